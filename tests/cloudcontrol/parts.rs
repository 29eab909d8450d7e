//! A part that is its own kind, beside its parent's field for the same thing.

use ferrule_harness::*;
use serde_json::json;

const GROUPS: &str = "ec2.Vpc ec2.SecurityGroup ec2.SecurityGroupIngress";
const POLICIES: &str = "s3.Bucket s3.BucketPolicy";

const POLICY: &str = r#"{"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Principal": "*", "Action": "s3:DeleteBucket", "Resource": "arn:aws:s3:::shop-files"}]}"#;

fn group(stage: &Stage) -> Managed {
    stage.declare("ec2.Vpc/main", "forProvider: {cidrBlock: 10.0.0.0/16}");
    let rules = "[{ipProtocol: tcp, fromPort: 80, toPort: 80, cidrIpv4: 10.0.0.0/16}]";
    let fields = format!("{{vpcIdRef: {{name: main}}, description: web, ingress: {rules}}}");
    stage.declare("ec2.SecurityGroup/web", &format!("forProvider: {fields}"))
}

fn ingress(stage: &Stage, group: &str) -> Managed {
    let rule = "ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIp: 10.1.0.0/16";
    stage.declare("ec2.SecurityGroupIngress/tls", &format!("forProvider: {{{group}, {rule}}}"))
}

fn open_ports(stage: &Stage) -> Vec<i64> {
    let groups = stage.aws.by_hand(
        "ec2:DescribeSecurityGroups",
        json!({"GroupIds": [stage.aws.only("SecurityGroup").name]}),
    );
    let permissions = groups["SecurityGroups"][0]["IpPermissions"].as_array().unwrap();
    let mut ports = Vec::from_iter(permissions.iter().map(|one| one["FromPort"].as_i64().unwrap()));
    ports.sort();
    ports
}

#[test]
fn a_group_spares_the_rule_that_another_object_holds_and_no_other() {
    let mut stage = crate::stage(GROUPS);
    let (group, rule) = (group(&stage), ingress(&stage, "groupIdRef: {name: web}"));
    rule.wait_synced();
    group.wait_synced();
    stage.assert_quiet(&[&group, &rule]);
    assert_eq!(open_ports(&stage), [80, 443]);

    let stray = json!({"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "IpRanges": [{"CidrIp": "0.0.0.0/0"}]});
    let input = json!({"GroupId": group.observed("groupId"), "IpPermissions": [stray]});
    stage.aws.by_hand("ec2:AuthorizeSecurityGroupIngress", input);
    stage.poll_times(3, &[&group]);
    assert_eq!(open_ports(&stage), [80, 443]);

    rule.delete().wait_gone();
    stage.assert_quiet(&[&group]);
    assert_eq!(open_ports(&stage), [80]);
}

#[test]
fn a_role_spares_the_inline_policy_that_another_object_holds() {
    let mut stage = crate::stage("iam.Role iam.RolePolicy");
    let allowed = json!({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sqs:ListQueues", "Resource": "*"}]});
    let trust = json!({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]});
    let fields = json!({"assumeRolePolicyDocument": trust.to_string(), "inlinePolicies": {"own": allowed.to_string()}});
    let role = stage.declare("iam.Role/app", &format!("forProvider: {fields}"));
    let fields = json!({"roleNameRef": {"name": "app"}, "policyDocument": allowed});
    let policy = stage.declare("iam.RolePolicy/queues", &format!("forProvider: {fields}"));
    policy.wait_synced();
    stage.assert_quiet(&[&role, &policy]);
    let listed = stage.aws.by_hand("iam:ListRolePolicies", json!({"RoleName": "app"}));
    assert_eq!(listed["PolicyNames"], json!(["own", "queues"]));
}

#[test]
fn of_two_claims_to_a_buckets_policy_the_later_one_stalls() {
    let stage = crate::stage(POLICIES);
    let part = format!("forProvider: {{bucketRef: {{name: files}}, policyDocument: {POLICY}}}");
    let bucket = stage.declare(
        "s3.Bucket/files",
        &format!("forProvider: {{bucket: shop-files, policy: '{POLICY}'}}"),
    );
    bucket.wait_synced();
    let policy = stage.declare("s3.BucketPolicy/files", &part);
    assert_mentions(&policy.wait_for("Conflict"), &["s3.Bucket \"files\""]);
    assert!(stage.aws.calls("CreateResource").is_empty());

    bucket.edit(json!({"policy": null})).wait_synced();
    policy.wait_synced();
    let start = stage.aws.journal().len();
    bucket.edit(json!({"policy": POLICY.replace("DeleteBucket", "DeleteObject")}));
    assert_mentions(&bucket.wait_for("Conflict"), &["s3.BucketPolicy \"files\""]);
    assert!(stage.aws.writes_since(start).is_empty() && policy.check_synced().is_ok());
}

#[test]
fn a_part_of_another_namespaces_resource_is_forbidden() {
    let owners = crate::stage(GROUPS);
    let id = group(&owners).wait_synced()["status"]["atProvider"]["groupId"].take();
    let mut others = Stage::stopped(crate::cluster(), owners.aws.clone());
    others.restart_with("--namespace", &others.namespace.clone());
    let rule = ingress(&others, &format!("groupId: {id}"));
    assert_mentions(&rule.wait_for("Forbidden"), &["groupId", "another namespace"]);
    assert_eq!(open_ports(&owners), [80]);
}

#[test]
fn a_route_table_refers_to_a_kind_of_cloud_control_and_spares_a_route() {
    let mut stage = crate::stage("ec2.Vpc ec2.RouteTable ec2.Route ec2.TransitGateway");
    stage.declare("ec2.Vpc/main", "forProvider: {cidrBlock: 10.0.0.0/16}");
    let to = |range| format!("destinationCidrBlock: {range}, transitGatewayIdRef: {{name: hub}}");
    let fields = format!("vpcIdRef: {{name: main}}, routes: [{{{}}}]", to("10.1.0.0/16"));
    let table = stage.declare("ec2.RouteTable/main", &format!("forProvider: {{{fields}}}"));
    let fields = format!("routeTableIdRef: {{name: main}}, {}", to("10.2.0.0/16"));
    let route = stage.declare("ec2.Route/other", &format!("forProvider: {{{fields}}}"));
    table.wait_for("WaitingForReference");
    let hub = stage.declare("ec2.TransitGateway/hub", "forProvider: {}");
    route.wait_synced();
    table.wait_synced();
    stage.assert_quiet(&[&table, &route]);
    let routes = stage.aws.only("RouteTable").state["Routes"].to_string();
    assert_eq!(routes.matches(hub.observed("id").as_str().unwrap()).count(), 2, "{routes}");
    assert_mentions(&hub.delete().wait_for("InUse"), &["ec2.RouteTable"]);
}

#[test]
fn a_network_spares_the_range_the_association_and_the_attachment_that_others_hold() {
    let parts = "ec2.VpcCidrBlock ec2.SubnetRouteTableAssociation ec2.VpcGatewayAttachment";
    let mut stage =
        crate::stage(&format!("ec2.Vpc ec2.Subnet ec2.RouteTable ec2.InternetGateway {parts}"));
    let vpc = "vpcIdRef: {name: main}";
    let objects = [
        ("ec2.Vpc/main", "cidrBlock: 10.0.0.0/16, secondaryCidrBlocks: [10.1.0.0/16]".into()),
        ("ec2.Subnet/a", format!("{vpc}, cidrBlock: 10.0.1.0/24")),
        ("ec2.Subnet/b", format!("{vpc}, cidrBlock: 10.0.2.0/24")),
        ("ec2.RouteTable/main", format!("{vpc}, associations: [{{subnetIdRef: {{name: a}}}}]")),
        ("ec2.InternetGateway/main", String::new()),
        ("ec2.VpcCidrBlock/more", format!("{vpc}, cidrBlock: 10.2.0.0/16")),
        (
            "ec2.SubnetRouteTableAssociation/b",
            "routeTableIdRef: {name: main}, subnetIdRef: {name: b}".into(),
        ),
        ("ec2.VpcGatewayAttachment/main", format!("{vpc}, internetGatewayIdRef: {{name: main}}")),
    ]
    .map(|(object, fields)| stage.declare(object, &format!("forProvider: {{{fields}}}")));
    objects.iter().for_each(|object| _ = object.wait_synced());
    stage.assert_quiet(&objects.each_ref());
    let count = |object: &Managed, list| object.observed(list).as_array().unwrap().len();
    assert_eq!(
        (count(&objects[0], "secondaryCidrBlocks"), count(&objects[3], "associations")),
        (2, 2)
    );
    assert_eq!(objects[4].observed("attachments.0.vpcId"), objects[0].observed("vpcId"));
    objects.iter().for_each(|object| _ = object.delete());
    objects.iter().for_each(Managed::wait_gone);
    stage.aws.assert_empty();
}
