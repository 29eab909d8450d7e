//! How Terraform lets go of a module that the user cannot edit.

use crate::terraform::converted;
use ferrule_harness::*;
use serde_json::{Value, json};

const MODULE: &str = r#"
    resource "aws_sqs_queue" "this" { name = "jobs" }
    resource "aws_ami_copy" "this" { count = var.copies }
    variable "copies" {}
    output "name" { value = aws_sqs_queue.this.name }"#;

fn with_copies(copies: usize) -> Printed {
    let main = format!(
        r#"module "jobs" {{
          source = "example/jobs/aws"
          copies = {copies}
        }}
        resource "aws_sns_topic" "done" {{
          name = merge(module.jobs, {{}}).name
        }}"#
    );
    let resource = |ty: &str, instance: Value| json!({"module": "module.jobs", "mode": "managed", "type": ty, "name": "this", "instances": [instance]});
    let mut resources = vec![resource("aws_sqs_queue", json!({"attributes": {"name": "jobs"}}))];
    let copy = resource("aws_ami_copy", json!({"index_key": 0, "attributes": {"id": "ami-0a"}}));
    resources.extend(vec![copy; copies]);
    let state = json!({"version": 4, "terraform_version": "1.9.0", "resources": resources});
    converted(
        &[
            ("main.tf", &main),
            ("terraform.tfstate", &state.to_string()),
            (
                ".terraform/modules/modules.json",
                r#"{"Modules": [{"Key": "jobs", "Dir": ".terraform/modules/jobs"}]}"#,
            ),
            (".terraform/modules/jobs/main.tf", MODULE),
        ],
        &[],
    )
}

#[test]
fn a_whole_module_is_released_by_its_call() {
    let printed = with_copies(0);
    assert_eq!(printed.code, 0, "{}", printed.errors);
    assert_mentions(&printed.out, &["from = module.jobs\n"]);
    assert!(!printed.out.contains("module.jobs.aws") && !printed.out.contains("import {"));
    assert!(printed.manifest("Topic/done").to_string().contains("jobs"));
}

#[test]
fn the_rest_of_a_module_is_imported_again_outside_it() {
    let printed = with_copies(1);
    assert_eq!(printed.code, 2);
    assert_mentions(
        &printed.out,
        &["from = module.jobs\n", "to = aws_ami_copy.kept_", "id = \"ami-0a\""],
    );
}

#[test]
fn what_exists_only_in_the_state_is_moved_out_of_its_module() {
    let resource = |ty: &str, attributes: Value| json!({"module": "module.jobs[\"a\"]", "mode": "managed", "type": ty, "name": "this", "instances": [{"attributes": attributes}]});
    let resources = [
        resource("aws_sqs_queue", json!({"name": "jobs"})),
        resource("random_password", json!({"id": "none", "length": 16, "result": "planted"})),
        resource("tls_private_key", json!({"algorithm": "RSA", "private_key_pem": "planted"})),
        resource(
            "aws_iam_user_policy_attachment",
            json!({"id": "ci-2026", "user": "ci", "policy_arn": "arn:a"}),
        ),
    ];
    let state = json!({"version": 4, "terraform_version": "1.9.0", "resources": resources});
    let printed = convert(&["-"], state.to_string());
    assert_mentions(
        &printed.out,
        &[
            "from = module.jobs\n",
            "from = module.jobs[\"a\"].random_password.this\n",
            "length = 16",
            "algorithm = \"RSA\"",
            "id = \"ci/arn:a\"",
        ],
    );
    assert!(!format!("{printed:?}").contains("planted"));
}
