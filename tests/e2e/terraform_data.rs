//! `ferrule convert` from Terraform, for the kinds that hold data.

use crate::terraform::converted;
use ferrule_harness::*;

#[test]
fn a_secure_string_is_not_printed() {
    let parameters = r#"
resource "aws_ssm_parameter" "token" {
  name  = "token"
  type  = "SecureString"
  value = "planted-token"
}
resource "aws_ssm_parameter" "url" {
  name  = "url"
  type  = "String"
  value = "https://shop.example"
}"#;
    let printed = converted(&[("main.tf", parameters)], &[]);
    printed.assert_fields(
        "Parameter/token",
        "type: SecureString, valueSecretRef: {name: token-parameter, key: value}",
    );
    printed.assert_fields("Parameter/url", "type: String, value: 'https://shop.example'");
    assert!(!(printed.out + &printed.errors).contains("planted-token"));
}

#[test]
fn a_restored_database_is_never_created_empty() {
    let instance = |name: &str, extra: &str| {
        format!(
            "resource \"aws_db_instance\" \"{name}\" {{\nidentifier = \"{name}\"\nengine = \"postgres\"\ninstance_class = \"db.t4g.micro\"\n{extra}\n}}\n"
        )
    };
    let both = instance("copy", "snapshot_identifier = \"golden\"") + &instance("fresh", "");
    let printed = converted(&[("main.tf", &both)], &[]);
    let policy = |object| printed.manifest(object)["spec"]["adoption"]["policy"].take();
    assert_eq!([policy("DbInstance/copy"), policy("DbInstance/fresh")], ["Required", "IfExists"]);
}

#[test]
fn values_that_mean_unset_are_dropped_and_empty_ones_kept() {
    let stack = r#"
resource "aws_s3_bucket" "shop" { bucket = "shop" }
resource "aws_s3_bucket_versioning" "shop" {
  bucket = aws_s3_bucket.shop.id
  versioning_configuration { status = "Disabled" }
}
resource "aws_s3_bucket_logging" "shop" {
  bucket        = aws_s3_bucket.shop.id
  target_bucket = "logs"
  target_prefix = ""
}
resource "aws_s3_bucket_lifecycle_configuration" "shop" {
  bucket = aws_s3_bucket.shop.id
  rule {
    id     = "old"
    status = "Enabled"
    filter {
      tag {
        key   = "scratch"
        value = ""
      }
    }
    expiration {
      days                         = 30
      expired_object_delete_marker = false
    }
  }
}
resource "aws_secretsmanager_secret" "shop" {
  name                    = "shop"
  recovery_window_in_days = 0
}"#;
    let printed = converted(&[("main.tf", stack)], &[]);
    printed.assert_fields(
        "Bucket/shop",
        "loggingEnabled: {targetBucket: logs, targetPrefix: ''}, \
         lifecycleConfiguration: {rules: [{id: old, status: Enabled, filter: {tag: {key: scratch, value: ''}}, expiration: {days: 30}}]}",
    );
    printed.assert_fields("Secret/shop", "forceDeleteWithoutRecovery: true");
    assert_eq!(printed.code, 0, "{}", printed.errors);
}

#[test]
fn a_notification_without_an_id_costs_the_notifications_and_not_the_bucket() {
    let stack = r#"
resource "aws_s3_bucket" "shop" { bucket = "shop" }
resource "aws_s3_bucket_notification" "shop" {
  bucket = aws_s3_bucket.shop.id
  queue {
    queue_arn = "arn:aws:sqs:eu-west-1:123456789012:orders"
    events    = ["s3:ObjectCreated:*"]
  }
}"#;
    let printed = converted(&[("main.tf", stack)], &[]);
    printed.assert_fields("Bucket/shop", "notificationConfiguration: {}");
    assert_mentions(&printed.errors, &["queue.id", "only a state has it"]);
    assert_eq!(printed.code, 2);
}
