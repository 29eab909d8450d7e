//! `ferrule convert` exits 0 only where adopting changes nothing and makes nothing twice.

use crate::terraform::{converted, state};
use ferrule_harness::*;
use serde_json::{Value, json};

const GROUP: &str = r#"
resource "aws_security_group" "nodes" {
  name   = "nodes"
  vpc_id = "vpc-0a1"
}
"#;

const RULE: &str = r#"
resource "aws_security_group_rule" "peer" {
  security_group_id        = aws_security_group.nodes.id
  type                     = "ingress"
  protocol                 = "tcp"
  from_port                = 443
  to_port                  = 443
  source_security_group_id = "210987654321/sg-0b1"
}
"#;

fn alone(main: &str) -> Printed {
    converted(&[("main.tf", main)], &[])
}

fn with_state(main: &str, resources: &[(&str, &str, Value)]) -> Printed {
    converted(&[("main.tf", main), ("terraform.tfstate", &state(resources))], &["--secrets"])
}

#[test]
fn a_group_of_another_account_is_named_by_its_id() {
    let printed = alone(&format!("{GROUP}{RULE}"));
    assert_eq!(printed.code, 0, "{}", printed.errors);
    assert_eq!(
        printed.manifest("SecurityGroup/nodes")["spec"]["forProvider"]["ingress"],
        json!([{"ipProtocol": "tcp", "fromPort": 443, "toPort": 443, "referencedGroupId": "sg-0b1"}])
    );
}

#[test]
fn an_argument_that_terraform_never_sends_is_left_out() {
    let printed = alone(
        r#"
resource "aws_ssm_parameter" "motd" {
  name   = "motd"
  type   = "String"
  value  = "hello"
  key_id = "alias/settings"
}
resource "aws_sqs_queue" "jobs" {
  name                              = "jobs"
  kms_data_key_reuse_period_seconds = 600
}"#,
    );
    printed.assert_fields("Parameter/motd", "type: String, value: hello");
    printed.assert_fields("Queue/jobs", "maximumMessageSize: 262144");
    assert_mentions(&printed.errors, &["key_id is not needed"]);
    assert_eq!(printed.code, 0);
}

#[test]
fn a_list_is_shared_unless_terraform_owned_it_whole() {
    let shared = |printed: Printed| {
        assert_eq!(printed.code, 0, "{}", printed.errors);
        printed.manifest("SecurityGroup/nodes")["spec"]["sharedLists"].take()
    };
    assert_eq!(shared(alone(&format!("{GROUP}{RULE}"))), json!(["egress", "ingress"]));
    let inline = "egress = []\ningress {\nprotocol = \"-1\"\nself = true\n}\nvpc_id";
    assert_eq!(shared(alone(&GROUP.replace("vpc_id", inline))), Value::Null);

    let rule = |port: u16, description: &str| json!({"protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": ["10.0.0.0/8"], "description": description});
    let rules = [rule(443, "own"), rule(8080, "elbv2.k8s.aws/targetGroupBinding=shared")];
    let group = json!({"id": "sg-0a1", "name": "nodes", "vpc_id": "vpc-0a1", "description": "Nodes", "ingress": rules, "egress": []});
    let printed = convert(&["-"], state(&[("aws_security_group", "nodes", group)]));
    assert_eq!(
        printed.manifest("SecurityGroup/nodes")["spec"]["forProvider"]["ingress"],
        json!([{"ipProtocol": "tcp", "fromPort": 443, "toPort": 443, "cidrIpv4": "10.0.0.0/8", "description": "own"}])
    );
    assert_eq!(shared(printed), json!(["egress", "ingress"]));
}

#[test]
fn a_provider_of_another_account_gets_a_provider_config_of_its_own() {
    let providers = r#"
provider "aws" { region = "eu-west-1" }
provider "aws" {
  alias  = "near"
  region = "us-east-1"
}
provider "aws" {
  alias = "audit_logs"
  assume_role { role_arn = "arn:aws:iam::210987654321:role/deploy" }
}
"#;
    let queue = |provider: &str| {
        format!("resource \"aws_sqs_queue\" \"a\" {{\nname = \"a\"\nprovider = {provider}\n}}\n")
    };
    for (provider, code, config) in [
        ("aws.near", 0, Value::Null),
        ("aws.audit_logs", 0, json!({"name": "audit-logs"})),
        ("aws.absent", 2, json!({"name": "absent"})),
    ] {
        let printed = alone(&format!("{providers}{}", queue(provider)));
        assert_eq!(printed.code, code, "{}", printed.errors);
        assert_eq!(printed.manifest("Queue/a")["spec"]["providerConfigRef"], config);
    }
    let printed = alone(&format!("provider \"aws\" {{ profile = \"shop\" }}\n{}", queue("aws")));
    assert_eq!(printed.manifest("Queue/a")["spec"]["adoption"]["policy"], "Required");

    let role = |account: &str| json!({"name": "deploy", "assume_role_policy": "{}", "arn": format!("arn:aws:iam::{account}:role/deploy")});
    let roles = [
        ("aws_iam_role", "here", role("123456789012")),
        ("aws_iam_role", "there", role("210987654321")),
    ];
    let mut recorded: Value = state(&roles).parse().unwrap();
    recorded["resources"][1]["provider"] =
        "provider[\"registry.opentofu.org/hashicorp/aws\"].audit".into();
    let printed = convert(&["-"], recorded.to_string());
    let configs = ["Role/here", "Role/there"]
        .map(|object| printed.manifest(object)["spec"]["providerConfigRef"].take());
    assert_eq!(configs, [Value::Null, json!({"name": "audit"})]);
}

#[test]
fn prevent_destroy_is_told_in_the_manifest_and_in_a_note() {
    let printed = alone(&GROUP.replace("vpc_id", "lifecycle { prevent_destroy = true }\nvpc_id"));
    assert_mentions(&printed.errors, &["main.tf:4: aws_security_group.nodes: prevent_destroy"]);
    assert_mentions(&printed.out, &["# It had prevent_destroy, so keep deletionPolicy: Orphan."]);
}

#[test]
fn a_block_that_lost_an_argument_stays_in_terraform() {
    let queue = |name: &str, more: &str| {
        format!("resource \"aws_sqs_queue\" \"{name}\" {{\nname = \"{name}\"\n{more}\n}}\n")
    };
    for more in ["policy = uuid()", "colour = 1", "provisioner \"local-exec\" {}"] {
        let printed = alone(&(queue("whole", "") + &queue("lacking", more)));
        assert_mentions(&printed.out, &["name: lacking", "from = aws_sqs_queue.whole"]);
        assert!(
            printed.code == 2 && !printed.out.contains("from = aws_sqs_queue.lacking"),
            "{more}"
        );
    }
    let files = [("main.tf", &*queue("whole", "")), ("override.tf", &queue("whole", "colour = 1"))];
    let overridden = converted(&files, &[]);
    assert!(overridden.code == 2 && !overridden.out.contains("removed {"), "{overridden:#?}");
}

#[test]
fn an_edit_that_was_not_applied_makes_the_result_partial() {
    let main = r#"
resource "aws_sqs_queue" "a" {
  name          = "a"
  delay_seconds = 5
  tags          = { team = "shop" }
  lifecycle { ignore_changes = [] }
}
resource "aws_sqs_queue_redrive_allow_policy" "a" {
  queue_url            = aws_sqs_queue.a.id
  redrive_allow_policy = jsonencode({ redrivePermission = "denyAll" })
}"#;
    let url = "https://sqs.eu-west-1.amazonaws.com/123456789012/a";
    let recorded = [
        (
            "aws_sqs_queue",
            "a",
            json!({"id": url, "name": "a", "delay_seconds": 5, "kms_master_key_id": "", "tags": {"team": "shop"}}),
        ),
        (
            "aws_sqs_queue_redrive_allow_policy",
            "a",
            json!({"queue_url": url, "redrive_allow_policy": "{ \"redrivePermission\": \"denyAll\" }"}),
        ),
    ];
    let ignored = main.replace("= 5", "= 6").replace("[]", "[delay_seconds]");
    for printed in [with_state(main, &recorded), with_state(&ignored, &recorded)] {
        assert_eq!(printed.code, 0, "{}", printed.errors);
    }
    for (old, new, field) in [
        ("= 5", "= 6", "delaySeconds"),
        ("shop", "till", "tags"),
        ("  tags", "kms_master_key_id = \"alias/a\"\ntags", "kmsMasterKeyId"),
        ("denyAll", "allowAll", "redrivePermission"),
    ] {
        let printed = with_state(&main.replace(old, new), &recorded);
        assert_mentions(&printed.errors, &[&format!("{field} is not the state's")]);
        assert_eq!(printed.code, 2);
    }
}

#[test]
fn only_the_current_version_of_a_secret_is_taken() {
    let secret = "resource \"aws_secretsmanager_secret\" \"a\" { name = \"a\" }\n";
    let version = |name: &str| {
        format!(
            "resource \"aws_secretsmanager_secret_version\" \"{name}\" {{\nsecret_id = aws_secretsmanager_secret.a.id\nsecret_string = \"{name}-value\"\n}}\n"
        )
    };
    let main = format!("{secret}{}{}", version("new"), version("old"));
    let arn = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:a-AbCdEf";
    let staged = |name: &str, stage: &str| json!({"secret_id": arn, "secret_string": format!("{name}-value"), "version_stages": [stage]});
    let recorded = [
        ("aws_secretsmanager_secret", "a", json!({"id": arn, "arn": arn, "name": "a"})),
        ("aws_secretsmanager_secret_version", "new", staged("new", "AWSCURRENT")),
        ("aws_secretsmanager_secret_version", "old", staged("old", "AWSPREVIOUS")),
    ];
    for printed in [with_state(&main, &recorded), convert(&["-", "--secrets"], state(&recorded))] {
        assert_mentions(
            &printed.errors,
            &["secret_version.old: not converted: it is not the current"],
        );
        assert!(printed.out.contains("new-value") && !printed.out.contains("old-value"));
        assert_eq!(printed.code, 2);
    }
    let undecided = converted(&[("main.tf", &main)], &["--secrets"]);
    assert!(undecided.code == 2 && !undecided.out.contains("-value"), "{undecided:#?}");
}

#[test]
fn tags_whose_changes_are_ignored_never_lead_to_a_second_resource() {
    let printed = alone(
        "resource \"aws_vpc\" \"a\" {\ncidr_block = \"10.0.0.0/16\"\ntags = { a = 1 }\nlifecycle { ignore_changes = [tags] }\n}",
    );
    assert_eq!(printed.manifest("Vpc/a")["spec"]["adoption"]["policy"], "Required");
}

#[test]
fn literal_text_is_escaped_and_values_are_not() {
    let printed = alone(
        r#"
resource "aws_sqs_queue" "a" { name = "a" }
resource "aws_cloudwatch_event_bus" "b" {
  name        = "b"
  description = "$(date) $(${aws_sqs_queue.a.name}) $(queue_a_arn) ${aws_sqs_queue.a.arn}"
}"#,
    );
    printed
        .assert_fields("EventBus/b", "description: '$(date) $(a) $(queue_a_arn) $(queue_a_arn_2)'");
}

#[test]
fn what_terraform_may_write_otherwise_makes_the_result_partial() {
    for expression in [
        "9007199254740993",
        "\"a${12345678901234567890}\"",
        "999999999999 * 999999999999",
        "1 / 3",
        "1 - 0.9",
        "floor(1 / 3 * 3)",
        "jsonencode(jsondecode(\"[12345678901234567890]\"))",
        "tonumber(\"12345678901234567890\")",
        "jsonencode(true ? 1 : uuid())",
        "yamldecode(\"2001-12-14 21:59:43\")",
        r#"replace("é", "/\\w/", "-")"#,
        r#"upper("ᾀ")"#,
    ] {
        let printed = alone(&format!(
            "resource \"aws_cloudwatch_event_bus\" \"a\" {{\nname = \"a\"\ndescription = {expression}\n}}"
        ));
        assert_eq!(printed.code, 2, "{expression}");
        printed.assert_fields("EventBus/a", "");
    }
}

#[test]
fn a_null_and_an_empty_list_keep_their_types_through_locals() {
    let printed = alone(
        r#"variable "given" {
             type    = object({ port = optional(string), zones = optional(list(string), []) })
             default = {}
           }
           locals { given = var.given }
           resource "aws_cloudwatch_event_bus" "a" {
             name        = "a"
             description = jsonencode([
               coalesce(local.given.port, 443), true ? [1] : local.given.zones, local.given.zones == [],
             ])
           }"#,
    );
    printed.assert_fields("EventBus/a", r#"description: '["443",["1"],false]'"#);
}

#[test]
fn yaml_is_not_wrapped_around_an_arn_of_unknown_length() {
    let with = |text: &str| {
        alone(&format!(
            r#"resource "aws_sqs_queue" "a" {{ name = "a" }}
               resource "aws_cloudwatch_event_bus" "b" {{
                 name        = "b"
                 description = yamlencode({{ to = "{text}" }})
               }}"#
        ))
    };
    assert_eq!(with("send to ${aws_sqs_queue.a.arn}").code, 0);
    let printed = with("${aws_sqs_queue.a.arn} gets it");
    assert_eq!(printed.code, 2);
    assert_mentions(&printed.errors, &["where yamlencode breaks a line"]);
}

#[test]
fn what_the_state_lacks_or_has_more_of_makes_the_result_partial() {
    let logs = r#"resource "aws_cloudwatch_log_group" "a" {
                    name              = "a"
                    retention_in_days = 7
                  }"#;
    let recorded = json!({"id": "a", "name": "a", "retention_in_days": 0});
    let printed = with_state(logs, &[("aws_cloudwatch_log_group", "a", recorded)]);
    assert_eq!(printed.code, 2);
    assert_mentions(&printed.errors, &["retentionInDays is not the state's"]);

    let cluster = r#"resource "aws_eks_cluster" "a" {
                       name     = "a"
                       role_arn = "arn:aws:iam::123456789012:role/eks"
                       vpc_config {
                         subnet_ids          = ["subnet-0a", "subnet-0b"]
                         public_access_cidrs = ["192.0.2.0/24"]
                       }
                     }"#;
    let network = json!({"subnet_ids": ["subnet-0a", "subnet-0b"], "public_access_cidrs": ["192.0.2.0/24", "198.51.100.0/24"]});
    let recorded = json!({"id": "a", "name": "a", "vpc_config": [network]});
    let printed = with_state(cluster, &[("aws_eks_cluster", "a", recorded)]);
    assert_eq!(printed.code, 2);
    assert_mentions(&printed.errors, &["publicAccessCidrs is not the state's"]);
}
