//! `spec.replacement`. The property tests crash it at every write, for every kind.

use crate::plan::{actions, change};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault, Target};
use serde_json::{Value, json};

fn network() -> [Value; 3] {
    [
        manifest("ec2.Vpc/main", "forProvider: {cidrBlock: 10.0.0.0/16}"),
        manifest(
            "ec2.Subnet/a",
            "forProvider: {vpcIdRef: {name: main}, cidrBlock: 10.0.0.0/24, availabilityZone: eu-west-1a}",
        ),
        manifest(
            "ec2.RouteTable/main",
            "forProvider: {vpcIdRef: {name: main}, associations: [{subnetIdRef: {name: a}}]}",
        ),
    ]
}

fn replacing(manifest: &Value, text: &str, field: &str, value: impl Into<Value>) -> Value {
    let mut edited = manifest.clone();
    (edited["spec"]["replacement"], edited["spec"]["forProvider"][field]) =
        (text.into(), value.into());
    edited
}

fn apply(stage: &Stage, manifests: &[Value]) -> Vec<Managed> {
    let objects = Vec::from_iter(manifests.iter().map(|manifest| stage.put(manifest)));
    objects.iter().for_each(|object| _ = object.wait_synced());
    objects
}

#[test]
fn the_new_one_comes_first_and_referrers_move_whichever_write_the_operator_dies_at() {
    let mut stage = Stage::start();
    let objects = apply(&stage, &network());
    for (number, moment) in [(1, Effect::HangBefore), (2, Effect::HangAfter)] {
        let range = format!("10.0.{number}.0/24");
        stage.put(&replacing(&network()[1], &number.to_string(), "cidrBlock", &*range));
        let fault = stage
            .crash_until(Fault::new(Target::Writes, moment).once_per_request(), |_| {
                objects[1].check_synced()
            });
        assert!(fault.hits() >= 4, "{}", fault.hits());
        let subnet = stage.aws.only("Subnet").state;
        assert_eq!(subnet["CidrBlock"], range);
        assert_eq!(objects[2].observed("associations.0.subnetId"), subnet["SubnetId"]);
    }
    stage.assert_quiet(&[&objects[1], &objects[2]]);

    // The text is spent, and a new one without an immutable edit does nothing.
    let (start, third) =
        (stage.aws.call_count(), replacing(&network()[1], "2", "cidrBlock", "10.0.3.0/24"));
    assert_mentions(
        &stage.try_put(&third).err().unwrap(),
        &["immutable", "give spec.replacement a new text"],
    );
    objects[1].patch(json!({"spec": {"replacement": "3"}})).wait_synced();
    assert!(stage.aws.writes_since(start).is_empty());
}

#[test]
fn the_plan_shows_it_with_the_referrers_that_change_and_those_that_stall() {
    let stage = Stage::start();
    let before = network();
    let objects = apply(&stage, &before);
    let subnet = [
        before[0].clone(),
        replacing(&before[1], "wider", "cidrBlock", "10.0.4.0/22"),
        before[2].clone(),
    ];
    let vpc = [
        replacing(&before[0], "other", "cidrBlock", "10.0.0.0/17"),
        before[1].clone(),
        before[2].clone(),
    ];
    for has_cluster in [false, true] {
        let (code, plan) = change(&stage, has_cluster, &before, &subnet);
        assert_eq!(
            (code, actions(&plan)),
            (2, ["a replace", "main none", "main update"].map(String::from).into()),
            "{plan:#}"
        );
        let (code, plan) = change(&stage, has_cluster, &before, &vpc);
        assert_eq!(
            (code, actions(&plan)),
            (1, ["a refuse", "main refuse", "main replace"].map(String::from).into()),
            "{plan:#}"
        );
    }
    let (start, planned) = (stage.aws.call_count(), stage.plan(&subnet[1..2]));
    assert_eq!(planned_calls(&planned[..1]), ["CreateTags", "CreateSubnet", "DeleteSubnet"]);
    apply(&stage, &subnet);
    let (mut made, mut planned) = (
        Vec::from_iter(stage.aws.writes_since(start).into_iter().map(|call| call.operation)),
        planned_calls(&planned),
    );
    _ = (made.sort(), planned.sort());
    assert_eq!(made, planned);

    // The old VPC stays while its subnet and its table cannot move, and goes once they are replaced too.
    stage.put(&vpc[0]).wait_for_message("InUse", "ec2.Subnet \"a\"");
    for referrer in &objects[1..] {
        referrer.wait_for_message("ChangeRefused", "spec.replacement");
    }
    objects[1..]
        .iter()
        .for_each(|referrer| _ = referrer.patch(json!({"spec": {"replacement": "follow"}})));
    objects.iter().for_each(|object| _ = object.wait_synced());
    let id = stage.aws.only("Vpc").state["VpcId"].take();
    assert!(["Subnet", "RouteTable"].iter().all(|kind| stage.aws.only(kind).state["VpcId"] == id));
}

#[test]
fn data_is_kept_and_a_rebuilt_cluster_finds_the_new_resource() {
    let mut old = Stage::start();
    old.configure("{}");
    let key = manifest("kms.Key/data", "forProvider: {keySpec: SYMMETRIC_DEFAULT}");
    let first = old.put(&key).observed("keyId");
    let edited = replacing(&key, "regions", "multiRegion", true);
    let second = old.put(&edited).observed("keyId");
    assert!(first != second && old.aws.calls("ScheduleKeyDeletion").is_empty());
    let [orphan] = &old.orphans("kms.Key --region eu-west-1")[..] else {
        panic!("there is not one orphan")
    };
    assert_eq!(
        [&orphan["externalName"], &orphan["name"], &orphan["isReplaced"]],
        [&first, &json!("data"), &json!(true)]
    );
    old.kill();

    let new = old.successor("adoption: {policy: IfOwned}");
    assert_eq!(new.put(&edited).observed("keyId"), second);
    assert_eq!(new.aws.calls("CreateKey").len(), 2);
}

#[test]
fn under_the_same_name_the_old_one_goes_first_only_if_it_may_be_deleted() {
    let stage = Stage::start();
    let group = manifest("logs.LogGroup/app", "forProvider: {logGroupClass: STANDARD}");
    stage.put(&group).wait_synced();
    let edited = replacing(&group, "cheaper", "logGroupClass", "INFREQUENT_ACCESS");
    let object = stage.put(&edited);
    assert_mentions(
        &object.wait_for("ChangeRefused"),
        &["must go first", "it holds data", "deletionPolicy: Delete"],
    );
    assert_eq!(stage.aws.writes(), ["CreateLogGroup"]);
    object.patch(json!({"spec": {"deletionPolicy": "Delete"}}));
    assert_eq!(object.observed("logGroupClass"), "INFREQUENT_ACCESS");
    assert_eq!(stage.aws.writes(), ["CreateLogGroup", "DeleteLogGroup", "CreateLogGroup"]);
}

#[test]
fn a_new_one_that_aws_refuses_costs_nothing_and_deleting_midway_leaves_nothing() {
    let stage = Stage::start();
    let objects = apply(&stage, &network()[..2]);
    let (id, outside) = (objects[1].observed("subnetId"), |text| {
        replacing(&network()[1], text, "cidrBlock", "10.9.0.0/24")
    });
    stage.put(&outside("first")).wait_for("AwsError");
    assert_eq!(stage.put(&network()[1]).observed("subnetId"), id);
    assert!(!stage.aws.only("Subnet").state.to_string().contains("@replaced"));

    stage.put(&outside("second")).wait_for("AwsError");
    objects.iter().for_each(|object| _ = object.delete());
    objects.iter().for_each(Managed::wait_gone);
    stage.aws.assert_empty();
}

#[test]
fn it_is_refused_under_an_external_name_or_required() {
    let stage = Stage::start();
    let mut vpc = replacing(&network()[0], "any", "cidrBlock", "10.0.0.0/16");
    vpc["metadata"]["annotations"] = json!({"ferrule.dev/external-name": "vpc-0123456789abcdef0"});
    stage.put(&vpc).wait_for_message("InvalidSpec", "spec.replacement");
    vpc["spec"]["adoption"] = json!({"policy": "Required"});
    assert_mentions(&stage.try_put(&vpc).err().unwrap(), &["spec.replacement", "Required"]);
}

#[test]
fn a_text_alone_never_lets_a_later_change_of_a_target_take_data() {
    let stage = Stage::start();
    let key = manifest("kms.Key/data", "forProvider: {}");
    let fields = "{encryptionConfiguration: {encryptionType: KMS, kmsKeyRef: {name: data}}}";
    let images = manifest(
        "ecr.Repository/images",
        &format!("{{deletionPolicy: Delete, forProvider: {fields}}}"),
    );
    let objects = apply(&stage, &[key.clone(), images]);
    objects[1].patch(json!({"spec": {"replacement": "early"}})).wait_synced();
    stage.put(&replacing(&key, "1", "multiRegion", true));
    objects[1].wait_for("ChangeRefused");
    assert!(!stage.aws.writes().contains(&"DeleteRepository".into()));
}

#[test]
fn a_name_that_cannot_be_had_twice_refuses_before_anything_is_written() {
    let stage = Stage::start();
    let bucket = manifest("s3.Bucket/assets", "forProvider: {region: us-east-2}");
    let trust = r#"'{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}}]}'"#;
    let role =
        manifest("iam.Role/node", &format!("forProvider: {{assumeRolePolicyDocument: {trust}}}"));
    let profile = manifest("iam.InstanceProfile/node", "forProvider: {roleNameRef: {name: node}}");
    let objects = apply(&stage, &[bucket.clone(), role.clone(), profile]);
    let writes = stage.aws.writes();
    stage.put(&replacing(&bucket, "1", "region", "us-west-2"));
    stage.put(&replacing(&role, "1", "path", "/nodes/"));
    objects[..2].iter().for_each(|one| _ = one.wait_for_message("ChangeRefused", "another name"));
    assert_eq!(stage.aws.writes(), writes);
}
