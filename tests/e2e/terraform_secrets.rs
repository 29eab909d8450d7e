//! `ferrule convert` prints no secret, also where no field is one.

use crate::terraform::{converted, state};
use ferrule_harness::*;
use serde_json::{Value, json};

#[track_caller]
fn assert_hidden(printed: &Printed) {
    assert!(!format!("{printed:?}").contains("planted"), "{printed:#?}");
}

#[test]
fn a_password_in_a_url_is_not_printed() {
    let main = r#"
resource "aws_sns_topic_subscription" "hook" {
  for_each  = toset(["https://till:planted@hooks.example/in"])
  topic_arn = "arn:aws:sns:eu-west-1:123456789012:orders"
  protocol  = "https"
  endpoint  = each.key
}
resource "aws_ssm_parameter" "database" {
  name  = "database"
  type  = "String"
  value = "postgres://till:planted@db.example/shop"
}
resource "aws_ssm_parameter" "unsure" {
  name  = "unsure"
  type  = uuid()
  value = "planted"
}"#;
    let printed = converted(&[("main.tf", main)], &[]);
    assert_hidden(&printed);
    assert_mentions(&printed.errors, &["a URL in it has a password"]);
    printed.assert_fields(
        "Parameter/database",
        "type: String, valueSecretRef: {name: database-parameter, key: value}",
    );
    assert_eq!(printed.code, 2);
}

#[test]
fn the_keys_of_a_sensitive_map_are_not_printed() {
    let with = |argument: &str| {
        let main = format!(
            "variable \"logins\" {{\nsensitive = true\ndefault = {{ planted = \"one\", zone = true }}\n}}\n\
             resource \"aws_cloudwatch_event_bus\" \"a\" {{\nname = \"a\"\n{argument}\n}}"
        );
        converted(&[("main.tf", &main)], &[])
    };
    for argument in [
        "description = join(\",\", keys(var.logins))",
        "description = \"%{for key, value in var.logins}${key}%{endfor}\"",
        "tags = { for key, value in var.logins : key => \"set\" }",
    ] {
        let printed = with(argument);
        assert_hidden(&printed);
        assert_eq!(printed.code, 2, "{argument}");
    }
    let reads = "[var.logins.planted, merge(var.logins, { planted = 2 }).planted, values(merge(var.logins, { q = 3 }))]";
    with(&format!("description = nonsensitive(jsonencode({reads}))"))
        .assert_fields("EventBus/a", r#"description: '["one",2,["one",3,true]]'"#);

    let bus = json!({"name": "a", "tags": {"planted": "one"}, "tags_all": {"planted": "one", "team": "shop"}});
    let mut recorded: Value = state(&[("aws_cloudwatch_event_bus", "a", bus)]).parse().unwrap();
    recorded["resources"][0]["instances"][0]["sensitive_attributes"] =
        json!([[{"type": "get_attr", "value": "tags"}]]);
    let printed = convert(&["-"], recorded.to_string());
    assert_hidden(&printed);
    printed.assert_fields("EventBus/a", "tags: {team: shop}");
}

#[test]
fn a_map_with_a_sensitive_value_becomes_a_map_of_references() {
    let attributes = json!({
        "id": "pay",
        "function_name": "pay",
        "role": "arn:aws:iam::123456789012:role/pay",
        "s3_bucket": "shop",
        "s3_key": "pay.zip",
        "environment": [{"variables": {"STAGE": "live", "STRIPE": "planted"}}],
    });
    let mut recorded: Value = state(&[("aws_lambda_function", "pay", attributes)]).parse().unwrap();
    let steps = [json!("environment"), json!(0), json!("variables"), json!("STRIPE")];
    recorded["resources"][0]["instances"][0]["sensitive_attributes"] =
        json!([steps.map(|step| json!({"value": step}))]);
    let printed = convert(&["-"], recorded.to_string());
    assert!(!format!("{printed:?}").contains("planted"));
    let environment = &printed.manifest("Function/pay")["spec"]["forProvider"]["environment"];
    assert_eq!(environment["variablesSecretRef"]["STRIPE"]["key"], "stripe", "{printed:#?}");
}
