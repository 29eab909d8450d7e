//! `ferrule import`. The conformance suite imports each kind by itself.

use crate::{platform::example, specs::bus};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};

#[test]
fn a_platform_is_imported_with_references_for_its_ids_and_only_adopted() {
    let stage = Stage::start();
    let mut manifests = example();
    manifests.retain(|manifest| manifest["kind"] != "Manifest");
    let orphan = |manifest: &mut Value| {
        manifest["spec"]["deletionPolicy"] = "Orphan".into();
        manifest["spec"]["dependsOn"] = json!([]);
        stage.put(manifest)
    };
    let objects: Vec<_> = manifests.iter_mut().map(orphan).collect();
    objects.iter().for_each(|object| _ = object.wait_synced());
    stage.kubectl("delete managed --all --timeout=80s").unwrap();

    let mut imported = stage.import("ec2 eks iam kafka --region us-east-1");
    // EKS made it for the cluster's creator.
    assert_eq!(imported.extract_if(.., |manifest| manifest["kind"] == "AccessEntry").count(), 1);
    assert_eq!(imported.len(), manifests.len());
    let fields =
        json!(imported.iter().map(|manifest| &manifest["spec"]["forProvider"]).collect::<Vec<_>>())
            .to_string();
    for id in ["vpc", "subnet", "sg", "igw", "nat", "eipalloc"] {
        assert!(
            !fields.replace("{\"name\":\"", "").contains(&format!("\"{id}-0")),
            "a {id} is no reference: {fields}"
        );
    }
    let vpc = imported.iter().find(|manifest| manifest["kind"] == "Vpc").unwrap();
    let expected = "{region: us-east-1, cidrBlock: 10.20.0.0/16, secondaryCidrBlocks: [100.64.0.0/16], enableDnsHostnames: true, tags: {Name: platform}}";
    assert_eq!(
        vpc["spec"],
        json!({"adoption": {"policy": "Required"}, "deletionPolicy": "Orphan", "forProvider": documents(expected)[0]})
    );

    let (plan, start) = (stage.plan(&imported), stage.aws.journal().len());
    assert!(
        plan.iter().all(|object| object["action"] == "adopt" && object["calls"][1].is_null()),
        "{:#}",
        json!(plan)
    );
    let adopters: Vec<_> = imported.iter().map(|manifest| stage.put(manifest)).collect();
    adopters.iter().for_each(|object| _ = object.wait_synced());
    // The marks of kept users come off as those are held again.
    let writes = stage.aws.writes_since(start);
    let claims = writes.iter().filter(|call| call.input.to_string().contains("ferrule.dev/holder"));
    assert!(
        claims.count() == imported.len()
            && writes.iter().all(|call| call.operation.to_lowercase().contains("tag")),
        "{writes:#?}"
    );
}

#[test]
fn resources_are_chosen_by_name_or_tag_and_nothing_is_left_out_silently() {
    let stage = Stage::start();
    for (name, team) in [("Shop.Front", "a"), ("shop_front", "a"), ("till", "b")] {
        stage.aws.by_hand("events:CreateEventBus", json!({"Name": name, "Tags": [{"Key": "team", "Value": team}], "Description": "yes: \"no\" # $(x)"}));
    }
    bus(&stage, "managed").wait_synced();
    let names = |arguments: &str| {
        let found = stage.import(&format!("EventBus --region eu-west-1 {arguments}"));
        assert!(
            found
                .iter()
                .all(|bus| bus["spec"]["forProvider"]["description"] == "yes: \"no\" # $(x)")
        );
        found
            .iter()
            .map(|bus| bus["metadata"]["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("--all"), ["shop-front", "shop-front-2", "till"]);
    assert_eq!(names("--tag team=b"), ["till"]);
    assert_eq!(names("--name shop_front --tag team=a"), ["shop-front"]);

    stage.aws.inject(Fault::on("ListArchives", Effect::Deny));
    stage.aws.inject(Fault::on("ListEventBuses", Effect::Throttle).times(2));
    let partial = run(stage.ferrule().args(["import", "events", "--region=eu-west-1"]), "");
    let words = [
        "default: skipped",
        "/managed manages it",
        "cannot read every events.Archive",
        "AccessDenied",
        "the result is partial",
    ];
    assert_mentions(&partial.errors, &words);
    assert_eq!((partial.code, documents(&partial.out).len()), (1, 3));
    let misspelt =
        run(stage.ferrule().args(["import", "EventBus", "--region=eu-west-1", "--name=tll"]), "");
    assert!(misspelt.code == 1 && misspelt.errors.contains("named \"tll\""), "{misspelt:#?}");
}

#[test]
fn a_list_is_shared_only_where_another_controller_has_an_item() {
    let stage = Stage::start();
    let vpc =
        stage.aws.by_hand("ec2:CreateVpc", json!({"CidrBlock": "10.0.0.0/16"}))["Vpc"]["VpcId"]
            .take();
    for (name, second) in
        [("nodes", "elbv2.k8s.aws/targetGroupBinding=shared"), ("plain", "office")]
    {
        let group = json!({"GroupName": name, "Description": name, "VpcId": vpc});
        let id = stage.aws.by_hand("ec2:CreateSecurityGroup", group)["GroupId"].take();
        let rule = |port: u16, description: &str| json!({"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "IpRanges": [{"CidrIp": "10.0.0.0/8", "Description": description}]});
        let rules = json!({"GroupId": id, "IpPermissions": [rule(443, "own"), rule(8080, second)]});
        stage.aws.by_hand("ec2:AuthorizeSecurityGroupIngress", rules);
    }
    for (name, shared, count) in [("nodes", json!(["ingress"]), 1), ("plain", Value::Null, 2)] {
        let imported = stage.import(&format!("ec2.SecurityGroup --region eu-west-1 --name {name}"));
        let spec = &imported[0]["spec"];
        assert_eq!(spec["sharedLists"], shared);
        assert_eq!(spec["forProvider"]["ingress"].as_array().unwrap().len(), count);
    }
}

#[test]
fn a_password_in_a_url_is_not_imported() {
    let stage = Stage::start();
    let bus = json!({"Name": "shop", "Description": "see https://till:planted@wiki.example"});
    stage.aws.by_hand("events:CreateEventBus", bus);
    let printed = run(stage.ferrule().args(["import", "EventBus", "--region=eu-west-1"]), "");
    assert_mentions(&printed.out, &["# description is left out", "name: shop"]);
    assert!(printed.code == 0 && !format!("{printed:?}").contains("planted"), "{printed:#?}");
}
