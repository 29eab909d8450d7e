//! `ferrule convert` from Crossplane and ACK.

use ferrule_harness::*;
use serde_json::json;

fn converted(file: &str) -> Printed {
    let printed = convert(&[&format!("tests/e2e/foreign/{file}.yaml")], "");
    assert_eq!(printed.code, 0, "{}", printed.errors);
    printed
}

#[test]
fn a_terrajet_connection_reaches_aws_with_every_value() {
    let stage = Stage::start();
    let source = read("tests/e2e/foreign/terrajet.yaml").replace("sales", &stage.namespace);
    let printed = convert(&["-", "--namespace", &stage.namespace], &source);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    stage.apply_all("{apiVersion: v1, kind: Secret, metadata: {name: ledger}, stringData: {client: client-41, phrase: 'a \"phrase\"'}}");
    stage.put(&printed.manifest("Connection/ledger")).wait_synced();
    let expected = json!({
        "AuthorizationEndpoint": "https://id.example.com/token",
        "HttpMethod": "POST",
        "ClientParameters": {"ClientID": "ledger", "ClientSecret": "client-41"},
        "OAuthHttpParameters": {"BodyParameters": [
            {"Key": "password", "Value": "a \"phrase\"", "IsValueSecret": true},
            {"Key": "audience", "Value": "books", "IsValueSecret": false},
        ]},
    });
    assert_eq!(stage.aws.writes_since(0)[0].input["AuthParameters"]["OAuthParameters"], expected);

    let elsewhere = convert(&["-", "--namespace", "other"], &source);
    assert!(
        elsewhere.code == 2 && elsewhere.errors.contains("must be in the object's namespace"),
        "{elsewhere:#?}"
    );
}

#[test]
fn upjet_with_and_without_lists_of_one() {
    let printed = converted("upjet");
    let vpc = printed.manifest("Vpc/main");
    assert_eq!(
        vpc["metadata"],
        json!({"name": "main", "labels": {"tier": "core"}, "annotations": {"ferrule.dev/external-name": "vpc-0aa1"}})
    );
    assert_eq!(
        [
            &vpc["spec"]["adoption"]["policy"],
            &vpc["spec"]["deletionPolicy"],
            &vpc["spec"]["forProvider"]["region"]
        ],
        ["Required", "Orphan", "eu-west-1"]
    );
    printed.assert_fields("Vpc/main", "cidrBlock: 10.0.0.0/16, tags: {Name: main}");
    let rule = "ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4";
    printed.assert_fields("SecurityGroup/web", &format!("vpcIdRef: {{name: main}}, description: Managed by Terraform, ingress: [{{{rule}: 10.0.0.0/8}}, {{{rule}: 192.0.2.0/24}}]"));
    printed.assert_fields("Role/nodes", "roleName: EksNodes, assumeRolePolicyDocument: '{}', managedPolicyArns: ['arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy']");
    printed.assert_fields("Nodegroup/listed", "clusterName: main, nodeRoleRef: {name: nodes}, subnets: [subnet-0bb1], scalingConfig: {minSize: 0, maxSize: 3, desiredSize: 2}");
    assert_eq!(
        printed.manifest("Nodegroup/listed")["spec"]["ignoreChanges"],
        json!(["scalingConfig.desiredSize"])
    );
    printed.assert_fields("Rule/orders", "scheduleExpression: rate(1 day), targets: [{id: queue, arn: 'arn:aws:sqs:eu-west-1:123456789012:orders.fifo', sqsParameters: {messageGroupId: all}}]");
    assert_mentions(&printed.errors, &["skipped: 1"]);
}

#[test]
fn provider_aws() {
    let printed = converted("provider-aws");
    printed.assert_fields(
        "Vpc/main",
        "cidrBlock: 10.0.0.0/16, enableDnsHostnames: true, tags: {Name: main}",
    );
    let ports = "ipProtocol: tcp, fromPort: 443, toPort: 443";
    let rules = format!(
        "[{{{ports}, cidrIpv4: 10.0.0.0/8, description: office}}, {{{ports}, referencedGroupIdRef: {{name: web}}}}]"
    );
    printed.assert_fields(
        "SecurityGroup/web",
        &format!("vpcIdRef: {{name: main}}, description: the shop, ingress: {rules}"),
    );
    printed.assert_fields(
        "Role/worker",
        r#"assumeRolePolicyDocument: '{}', inlinePolicies: {logs: '{"Version":"2012-10-17"}'}"#,
    );
    printed.assert_fields(
        "Configuration/settings",
        r#"name: tuned, serverProperties: "num.partitions=3\nlog.retention.hours=1""#,
    );
}

#[test]
fn ack() {
    let printed = converted("ack");
    printed.assert_fields(
        "Vpc/main",
        "cidrBlock: 10.0.0.0/16, secondaryCidrBlocks: [100.64.0.0/16], enableDnsHostnames: true",
    );
    printed.assert_fields("RouteTable/private", "vpcIdRef: {name: main}, routes: [{destinationCidrBlock: 0.0.0.0/0, natGatewayId: nat-0cc1}], associations: [{subnetIdRef: {name: zone-a}}]");
    assert_eq!(
        printed.manifest("RouteTable/private")["metadata"],
        json!({"name": "private", "namespace": "net", "annotations": {"ferrule.dev/external-name": "rtb-0dd1"}})
    );
    printed.assert_fields("Queue/jobs", "queueName: jobs.fifo, fifoQueue: true, delaySeconds: 5, redrivePolicy: {deadLetterTargetArn: 'arn:aws:sqs:us-west-2:123456789012:lost.fifo', maxReceiveCount: 3}");
    assert_eq!(printed.manifest("Queue/jobs")["spec"]["forProvider"]["region"], "us-west-2");
    printed.assert_fields("Configuration/tuned", "serverProperties: num.partitions=3");
    printed.assert_fields("ScramSecretAssociation/orders", "clusterArnRef: {name: orders}, secretArnList: ['arn:aws:secretsmanager:eu-west-1:123456789012:secret:AmazonMSK_a']");
}

#[test]
fn namesakes_from_two_namespaces_keep_their_own_references() {
    let source = read("tests/e2e/foreign/ack.yaml");
    let both = format!(
        "{source}---\n{}",
        source.replace("namespace: net", "namespace: other").replace("-0", "-1")
    );
    let printed = convert(&["-", "--namespace=shop"], both);
    assert_eq!(
        printed.manifest("Subnet/zone-a-2")["spec"]["forProvider"]["vpcIdRef"]["name"],
        "main-2"
    );
}

#[test]
fn what_crossplane_leaves_alone_stays_so() {
    let source = read("tests/e2e/foreign/provider-aws.yaml")
        .replace("    ingress:", "    ignoreIngress: true\n    ingress:");
    convert(&["-"], source)
        .assert_fields("SecurityGroup/web", "vpcIdRef: {name: main}, description: the shop");
    let source = read("tests/e2e/foreign/upjet.yaml")
        .replace("{name: worker}\nspec:", "{name: worker}\nspec:\n  managementPolicies: [Observe]");
    let printed = convert(&["-"], source.replace("name: web, ", ""));
    printed.assert_fields("Role/nodes", "roleName: EksNodes, assumeRolePolicyDocument: '{}'");
    assert_mentions(&printed.errors, &["it is only observed", "it is found by Crossplane's tags"]);
}

#[test]
fn what_is_left_out_is_named_with_its_line() {
    let source = read("tests/e2e/foreign/provider-aws.yaml");
    for (old, new, expected) in [
        (
            "enableDnsHostNames",
            "ipv6Pool",
            ":10: VPC.ec2.aws.crossplane.io \"main\": ipv6Pool is left out",
        ),
        (
            "kind: Configuration",
            "kind: Thing",
            ":43: Thing.kafka.aws.crossplane.io \"settings\": not converted",
        ),
        (
            "roleNameRef: {name: worker}",
            "roleName: other",
            ":40: RolePolicy.iam.aws.crossplane.io \"logs\": not converted: it is part of the iam.Role",
        ),
        (
            "groupIdRef: {name: web}",
            "groupIdRef: {name: absent}",
            ":27: SecurityGroup.ec2.aws.crossplane.io \"web\": ingress.userIdGroupPairs.groupId is left out, and with it all ingress",
        ),
        (
            "cidrBlock: 10.0.0.0/16",
            "cidrBlock: wide",
            ":1: VPC.ec2.aws.crossplane.io \"main\": not converted: spec.forProvider.cidrBlock",
        ),
    ] {
        let printed = convert(&["-"], source.replace(old, new));
        assert!(
            printed.code == 2 && printed.errors.contains(&format!("warning: (stdin){expected}")),
            "{new}: {}",
            printed.errors
        );
        assert_eq!(
            printed.manifest("SecurityGroup/web")["spec"]["forProvider"]["ingress"].is_null(),
            new.contains("absent")
        );
    }
    for (arguments, input) in [
        (&["-"][..], "a: ["),
        (&["-"], "kind: ConfigMap"),
        (&["absent"], ""),
        (&["-", "--bad"], ""),
        (&[], ""),
    ] {
        assert_eq!(convert(arguments, input).code, 1, "{arguments:?} {input}");
    }
}

#[test]
fn a_list_that_satellites_make_is_shared() {
    let upjet = converted("upjet");
    let shared = |printed: &Printed, object| printed.manifest(object)["spec"]["sharedLists"].take();
    assert_eq!(shared(&upjet, "SecurityGroup/web"), json!(["ingress"]));
    assert_eq!(shared(&upjet, "Role/nodes"), json!(["managedPolicyArns"]));
    assert_eq!(shared(&converted("ack"), "RouteTable/private"), json!(["associations"]));
}

#[test]
fn what_crossplane_has_not_applied_is_not_applied_unasked() {
    let with = |old: &str, new: &str| {
        convert(&["-"], read("tests/e2e/foreign/upjet.yaml").replace(old, new))
    };
    let paused = with("name: vpc-0aa1}", "name: vpc-0aa1, crossplane.io/paused: 'true'}");
    assert_eq!(
        paused.manifest("Vpc/main")["metadata"]["annotations"]["ferrule.dev/paused"],
        "true"
    );
    let failing = with("status:", "status:\n  conditions: [{type: Synced, status: 'False'}]");
    assert!(failing.code == 2 && failing.errors.contains("has not applied"), "{failing:#?}");
    let own = with("{name: default}", "{kind: ProviderConfig, name: default}");
    assert_eq!(
        own.manifest("Vpc/main")["spec"]["providerConfigRef"],
        json!({"kind": "ProviderConfig", "name": "default"})
    );
}

#[test]
fn a_selector_goes_by_the_tool_s_own_labels_too() {
    let label = "{testing.upbound.io/example-name: main}";
    let object = |kind: &str, metadata: &str, fields: &str| {
        format!(
            "{{apiVersion: ec2.aws.upbound.io/v1beta1, kind: {kind}, metadata: {metadata}, spec: {{forProvider: {{region: eu-west-1, tags: {{Name: a}}, {fields}}}}}}}\n---\n"
        )
    };
    let source = object("VPC", "{name: other}", "cidrBlock: 10.1.0.0/16")
        .replace("Name: a", "Name: b")
        + &object("VPC", &format!("{{name: main, labels: {label}}}"), "cidrBlock: 10.0.0.0/16")
        + &object(
            "Subnet",
            "{name: a}",
            &format!("cidrBlock: 10.0.0.0/24, vpcIdSelector: {{matchLabels: {label}}}"),
        );
    let printed = convert(&["-"], source);
    printed.assert_fields(
        "Subnet/a",
        "cidrBlock: 10.0.0.0/24, vpcIdRef: {name: main}, tags: {Name: a}",
    );
    assert!(printed.code == 0 && !printed.out.contains("upbound"), "{printed:#?}");
}

#[test]
fn an_object_from_git_finds_its_resource_by_upjet_s_tags() {
    let mut stage = Stage::start();
    let tagged = |ty: &str, kind: &str, name: &str| {
        let tags = json!([{"Key": "crossplane-kind", "Value": format!("{kind}.ec2.aws.upbound.io")}, {"Key": "crossplane-name", "Value": name}]);
        json!([{"ResourceType": ty, "Tags": tags}])
    };
    let [_, vpc] = ["other", "main"].map(|name| {
        let vpc =
            json!({"CidrBlock": "10.0.0.0/16", "TagSpecifications": tagged("vpc", "vpc", name)});
        stage.aws.by_hand("ec2:CreateVpc", vpc)["Vpc"]["VpcId"].take()
    });
    let tags = tagged("security-group", "securitygroup", "web");
    let group = json!({"GroupName": "terraform-2041", "Description": "web", "VpcId": vpc, "TagSpecifications": tags});
    let group = stage.aws.by_hand("ec2:CreateSecurityGroup", group)["GroupId"].take();
    let source = "
        {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: main}, spec: {forProvider: {region: eu-west-1, cidrBlock: 10.0.0.0/16}}}\n---
        {apiVersion: ec2.aws.upbound.io/v1beta1, kind: SecurityGroup, metadata: {name: web}, spec: {forProvider: {region: eu-west-1, description: web, vpcIdRef: {name: main}}}}";
    let printed = convert(&["-"], source);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    let [network, web] = stage.apply(&printed.out);
    assert_eq!([network.observed("vpcId"), web.observed("groupId")], [vpc, group]);
    stage.assert_quiet(&[&network, &web]);
    assert_eq!(stage.aws.writes(), ["CreateTags"; 2]);
}
