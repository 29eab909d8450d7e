//! The forms in which Terraform's configuration can be written.

use crate::terraform::{converted, state};
use ferrule_harness::*;
use serde_json::json;

#[test]
fn json_files_overrides_and_repeated_keys_are_read() {
    let queue =
        json!({"name": "jobs", "delay_seconds": 5, "tags": "${local.tags}", "//": "a comment"});
    let printed = converted(
        &[
            ("queue.tf.json", &json!({"resource": {"aws_sqs_queue": {"jobs": queue}}}).to_string()),
            ("main.tf", "locals {\n  tags = { team = \"a\", stage = \"test\", team = \"b\" }\n}"),
            ("a_override.tf", "resource \"aws_sqs_queue\" \"jobs\" { delay_seconds = 9 }"),
        ],
        &[],
    );
    assert_eq!(printed.code, 0, "{}", printed.errors);
    printed.assert_fields(
        "Queue/jobs",
        "delaySeconds: 9, maximumMessageSize: 262144, tags: {team: b, stage: test}",
    );
}

#[test]
fn a_helper_gives_its_value_and_costs_nothing_unless_it_provisions() {
    let main = r#"
        resource "random_pet" "name" {}
        resource "time_sleep" "pause" { create_duration = "1s" }
        resource "terraform_data" "delay" { input = 7 }
        resource "null_resource" "hook" {}
        resource "aws_sqs_queue" "jobs" {
          name          = "${random_pet.name.id}-jobs"
          delay_seconds = terraform_data.delay.output
          depends_on    = [time_sleep.pause]
        }"#;
    let recorded = state(&[
        ("random_pet", "name", json!({"id": "calm-owl"})),
        ("aws_sqs_queue", "jobs", json!({"name": "calm-owl-jobs", "delay_seconds": 7})),
    ]);
    let printed = converted(&[("main.tf", main), ("terraform.tfstate", &recorded)], &[]);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    printed.assert_fields(
        "Queue/jobs",
        "queueName: calm-owl-jobs, delaySeconds: 7, maximumMessageSize: 262144",
    );

    let main = main.replace("\"hook\" {}", "\"hook\" {\nprovisioner \"local-exec\" {}\n}");
    let printed = converted(&[("main.tf", &main), ("terraform.tfstate", &recorded)], &[]);
    assert!(printed.code == 2 && printed.errors.contains("provisioner"), "{printed:#?}");
}

#[test]
fn a_bucket_has_its_inline_settings_and_may_be_named_through_its_policy() {
    let main = r#"
        resource "aws_s3_bucket" "site" {
          bucket = "site"
          versioning { enabled = true }
        }
        resource "aws_s3_bucket_policy" "site" {
          bucket = aws_s3_bucket.site.id
          policy = "{}"
        }
        resource "aws_s3_bucket_website_configuration" "site" {
          bucket = aws_s3_bucket_policy.site.id
          index_document { suffix = "index.html" }
        }"#;
    let printed = converted(&[("main.tf", main)], &[]);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    printed.assert_fields(
        "Bucket/site",
        "policy: '{}', versioningConfiguration: {status: Enabled}, websiteConfiguration: {indexDocument: {suffix: index.html}}",
    );
}

#[test]
fn a_type_of_cloud_control_is_converted_by_its_names() {
    let main = r#"
        resource "aws_vpc" "main" {
          cidr_block = "10.0.0.0/16"
          tags       = { Name = "main" }
        }
        resource "aws_lb_target_group" "web" {
          name                 = "web"
          port                 = 80
          protocol             = "HTTP"
          vpc_id               = aws_vpc.main.id
          deregistration_delay = 10
          colour               = "red"
          health_check { path = "/ready" }
        }"#;
    let arn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/0a1b";
    let group = json!({"id": arn, "arn": arn, "name": "web"});
    let recorded = state(&[
        ("aws_vpc", "main", json!({"id": "vpc-0a"})),
        ("aws_lb_target_group", "web", group),
    ]);
    let printed = converted(&[("main.tf", main), ("terraform.tfstate", &recorded)], &[]);
    printed.assert_fields(
        "TargetGroup/web",
        "name: web, port: 80, protocol: HTTP, vpcIdRef: {name: main}, healthCheckPath: /ready, \
         targetGroupAttributes: [{key: deregistration_delay.timeout_seconds, value: '10'}]",
    );
    assert_eq!(
        printed.manifest("TargetGroup/web")["metadata"]["annotations"]["ferrule.dev/external-name"],
        arn
    );
    assert_mentions(&printed.errors, &["colour is left out: elbv2.TargetGroup has no such field"]);
}

#[test]
fn what_opentofu_refuses_is_refused() {
    let cases = [
        (r#"chunklist(["a"], -1)"#, "refused"),
        (r#"slice(["a"], -1, 1)"#, "refused"),
        (r#"indent(-1, "a")"#, "refused"),
        (r#"lookup({}, null, "a")"#, "refused"),
        (r#"csvdecode("a\nb\"c")"#, "refused"),
        (r#"csvdecode("a\n\"b,\"\"c\"")"#, r#"[{"a":"b,\"c"}]"#),
        (r#"[tobool("1"), can(tobool(1))]"#, "[true,false]"),
    ];
    let blocks = cases.iter().enumerate().map(|(number, (expression, _))| {
        format!("resource \"aws_sns_topic\" \"t{number}\" {{\n display_name = try(jsonencode({expression}), \"refused\")\n name = \"t{number}\"\n}}\n")
    });
    let printed = converted(&[("main.tf", &String::from_iter(blocks))], &[]);
    for (number, (expression, expected)) in cases.iter().enumerate() {
        let topic = printed.manifest(&format!("Topic/t{number}"));
        assert_eq!(topic["spec"]["forProvider"]["displayName"], *expected, "{expression}");
    }
}
