//! S3 buckets and ECR repositories, and the simple kinds on plain moto.

use crate::credentials::own_config;
use ferrule_harness::*;
use ferrule_sandbox::Moto;
use ferrule_simulator::{AwsError, Effect, Fault, Options};
use serde_json::json;

const IN_IRELAND: &str = "forProvider: {region: eu-west-1}";

#[test]
fn a_setting_that_is_not_configured_is_absent_and_the_bucket_is_not() {
    let mut stage = Stage::start();
    let bucket = stage.declare("s3.Bucket/shop", IN_IRELAND);
    assert_eq!(bucket.observed("arn"), "arn:aws:s3:::shop");
    let legacy = AwsError::new(404, "ServerSideEncryptionConfigurationNotFoundError", "not found");
    stage.aws.inject(Fault::on("GetBucketEncryption", Effect::Error(legacy)));
    stage.poll_times(2, &[&bucket]);
    for (setting, read) in [
        ("serverSideEncryptionConfiguration", "GetBucketEncryption"),
        ("policy", "GetBucketPolicy"),
        ("corsConfiguration", "GetBucketCors"),
        ("lifecycleConfiguration", "GetBucketLifecycleConfiguration"),
    ] {
        assert_eq!(stage.aws.calls(read).pop().unwrap().error.unwrap().status, 404);
        assert_eq!(bucket.observed(setting), json!(null));
    }
    assert_eq!(stage.aws.writes(), ["CreateBucket"]);

    stage.aws.by_hand("s3:DeleteBucketTagging", json!({"Bucket": "shop"}));
    stage.restart();
    assert_mentions(&bucket.wait_for("AlreadyExists"), &["lacks its owner tag"]);
}

#[test]
fn deleting_never_empties_a_bucket_or_a_repository() {
    let stage = Stage::start();
    let [bucket, repository] =
        ["s3.Bucket/shop", "ecr.Repository/shop"].map(|object| stage.declare(object, IN_IRELAND));
    bucket.wait_synced();
    repository.wait_synced();
    let object = json!({"Bucket": "shop", "Key": "invoice"});
    stage.aws.by_hand("s3:PutObject", object.clone());
    stage.aws.by_hand(
        "ecr:PutImage",
        json!({"repositoryName": "shop", "imageManifest": "{}", "imageTag": "v1"}),
    );
    assert_mentions(
        &bucket.destroy().wait_for("AwsError"),
        &["BucketNotEmpty", "never empties", "Orphan"],
    );
    assert_mentions(
        &repository.destroy().wait_for("AwsError"),
        &["RepositoryNotEmpty", "forceDelete"],
    );

    stage.aws.by_hand("s3:DeleteObject", object);
    repository.edit(json!({"forceDelete": true})).wait_gone();
    bucket.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_name_that_is_taken_elsewhere_is_explained_and_never_created() {
    let stage = Stage::start();
    stage.aws.by_hand(
        "s3:CreateBucket",
        json!({"Bucket": "shop", "CreateBucketConfiguration": {"LocationConstraint": "eu-west-1"}}),
    );
    assert_mentions(
        &stage.declare("s3.Bucket/taken-shop", IN_IRELAND).wait_for("AwsError"),
        &["Another account"],
    );
    assert_mentions(
        &stage.declare("s3.Bucket/shop", "forProvider: {region: us-east-1}").wait_for("AwsError"),
        &["another region"],
    );
    assert_eq!(stage.aws.writes(), [""; 0]);
}

#[test]
fn other_writers_tags_survive_a_call_that_replaces_them_all() {
    let stage = Stage::start();
    let bucket =
        stage.declare("s3.Bucket/shop", "forProvider: {region: eu-west-1, tags: {team: a}}");
    bucket.wait_synced();
    let mut tagging = stage.aws.by_hand("s3:GetBucketTagging", json!({"Bucket": "shop"}));
    tagging["TagSet"].as_array_mut().unwrap().push(json!({"Key": "backup", "Value": "daily"}));
    stage.aws.by_hand("s3:PutBucketTagging", json!({"Bucket": "shop", "Tagging": tagging}));
    bucket.edit(json!({"tags": {"team": null, "cost": "b"}})).wait_synced();
    bucket.patch(json!({"spec": {"deletionPolicy": "Orphan"}})).delete().wait_gone();
    let tags = stage.aws.only("Bucket").state["Tags"].take();
    let keys: Vec<_> = tags.as_array().unwrap().iter().map(|tag| &tag["Key"]).collect();
    assert_eq!(keys, ["backup", "cost", "ferrule.dev/owner"]);
}

#[test]
fn a_denied_web_identity_is_tried_slowly_and_a_good_session_is_kept() {
    let mut stage = Stage::start();
    stage.restart_with("--retry-delay", "1m");
    let fault = stage.aws.inject(Fault::on("AssumeRoleWithWebIdentity", Effect::Deny));
    stage.apply::<1>(
        "{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {jwt: web-token}}",
    );
    stage.put(&own_config("credentials: {source: WebIdentity, webIdentity: {roleArn: 'arn:aws:iam::123456789012:role/web', tokenSecretRef: {name: token, key: jwt}}}"));
    let bucket = stage.declare(
        "s3.Bucket/shop",
        &format!("{{{IN_IRELAND}, providerConfigRef: {{kind: ProviderConfig, name: own}}}}"),
    );
    bucket.wait_for("AwsError");
    bucket.edit(json!({"tags": {"team": "a"}})).wait_for("AwsError");
    assert_eq!(fault.hits(), 1);

    fault.remove();
    stage.restart();
    bucket.wait_synced();
    bucket.edit(json!({"versioningConfiguration": {"status": "Enabled"}})).wait_synced();
    assert_eq!(stage.aws.calls("AssumeRoleWithWebIdentity").len(), 2);
}

/// moto was written by others, from their own reading of AWS. It describes a parameter without its ARN,
/// and drops the tags of a new bucket, which must then be adopted.
#[test]
fn the_core_kinds_live_and_die_on_plain_moto() {
    let forward =
        ["dynamodb", "ecr", "kms", "logs", "s3", "secretsmanager", "sns"].map(String::from).into();
    let mut stage = Stage::with(Aws::start(
        Options { forward, ..Stage::options() },
        Some(Moto::reused().unwrap()),
    ));
    stage.apply::<1>(
        "{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: hunter}}",
    );
    let objects = [
        ("kms.Key", "keyRotationEnabled: true"),
        ("secretsmanager.Secret", "secretStringSecretRef: {name: login, key: password}"),
        ("logs.LogGroup", "retentionInDays: 7"),
        ("ecr.Repository", "imageTagMutability: IMMUTABLE"),
        ("sns.Topic", "displayName: Shop"),
        ("s3.Bucket", "versioningConfiguration: {status: Enabled}, lifecycleConfiguration: {rules: [{id: a, status: Enabled, expiration: {days: 3}}]}"),
        ("dynamodb.Table", "billingMode: PAY_PER_REQUEST, keySchema: [{attributeName: id, keyType: HASH}], attributeDefinitions: [{attributeName: id, attributeType: S}], timeToLiveSpecification: {enabled: true, attributeName: until}"),
    ]
    .map(|(kind, fields)| {
        let policy = if kind == "s3.Bucket" { "IfExists" } else { "Never" };
        let spec = format!("{{adoption: {{policy: {policy}}}, forProvider: {{region: eu-west-1, {fields}}}}}");
        stage.declare(&format!("{kind}/shop"), &spec)
    });
    let untagged = [
        stage.declare("kms.Alias/shop", "forProvider: {region: eu-west-1, targetKeyIdRef: {name: shop}}"),
        stage.declare("sns.Subscription/shop", "forProvider: {region: eu-west-1, topicArnRef: {name: shop}, protocol: sqs, endpoint: 'arn:aws:sqs:eu-west-1:123456789012:shop'}"),
    ];
    for object in &objects {
        object.wait_synced();
        assert_eq!(object.edit(json!({"tags": {"team": "a"}})).observed("tags.team"), "a");
    }
    let all: Vec<_> = objects.iter().chain(&untagged).collect();
    all.iter().for_each(|object| _ = object.wait_synced());
    stage.assert_quiet(&all);
    stage.kubectl("delete managed --all --timeout=5m").unwrap();
    assert!(stage.aws.journal().iter().all(|call| !call.is_write || call.error.is_none()));
}

#[test]
fn a_rare_setting_of_a_bucket_is_read_only_while_it_is_declared() {
    let stage = Stage::start();
    let bucket = stage.declare("s3.Bucket/site", IN_IRELAND);
    bucket.wait_synced();
    assert!(stage.aws.calls("GetBucketWebsite").is_empty());
    bucket
        .edit(json!({"websiteConfiguration": {"indexDocument": {"suffix": "index.html"}}}))
        .wait_synced();
    bucket.edit(json!({"websiteConfiguration": null})).wait_synced();
    assert_eq!(stage.aws.writes(), ["CreateBucket", "PutBucketWebsite", "DeleteBucketWebsite"]);
    assert!(stage.aws.calls("GetBucketReplication").is_empty());
}

#[test]
fn a_filter_keeps_a_tag_without_a_value_and_a_size_of_zero() {
    let mut stage = Stage::start();
    let tag = json!({"Key": "expire", "Value": ""});
    let cases = [
        ("tags: {expire: ''}", json!({"Tag": tag})),
        ("prefix: logs/, tags: {expire: ''}", json!({"And": {"Prefix": "logs/", "Tags": [tag]}})),
        ("objectSizeGreaterThan: 0", json!({"ObjectSizeGreaterThan": 0})),
    ];
    let rules = Vec::from_iter(cases.iter().enumerate().map(|(id, (all, _))| {
        format!(
            "{{id: r{id}, status: Enabled, expiration: {{days: 1}}, filter: {{and: {{{all}}}}}}}"
        )
    }));
    let bucket = stage.declare(
        "s3.Bucket/shop",
        &format!("forProvider: {{lifecycleConfiguration: {{rules: [{}]}}}}", rules.join(", ")),
    );
    bucket.wait_synced();
    let sent = stage.aws.calls("PutBucketLifecycleConfiguration").pop().unwrap().input;
    for (position, (_, filter)) in cases.iter().enumerate() {
        assert_eq!(sent["LifecycleConfiguration"]["Rules"][position]["Filter"], *filter);
    }
    stage.assert_quiet(&[&bucket]);
}
