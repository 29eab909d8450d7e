//! Route 53's records, and the certificates that they validate.

use ferrule_harness::*;
use serde_json::json;

#[test]
fn a_certificate_is_validated_by_a_record_that_takes_its_values() {
    let mut stage = Stage::start();
    let certificate = stage.declare(
        "acm.Certificate/shop",
        "forProvider: {domainName: shop.test, subjectAlternativeNames: ['*.shop.test']}",
    );
    eventually("it says what it waits for", || {
        let ready = certificate.condition("Ready");
        ready.to_string().contains("validationRecords").then_some(()).ok_or(ready)
    });
    let value = |member: &str| {
        format!(
            "{member}: {{kind: acm.Certificate, name: shop, path: validationRecords.0.resourceRecord.{member}}}"
        )
    };
    let fields = "hostedZoneId: Z0A, name: $(name), type: CNAME, ttl: 300, resourceRecords: [{value: $(value)}]";
    let record = stage.declare(
        "route53.RecordSet/validation",
        &format!(
            "{{values: {{{}, {}}}, forProvider: {{{fields}}}}}",
            value("name"),
            value("value")
        ),
    );
    record.wait_synced();
    assert_eq!(certificate.observed("status"), "ISSUED");
    assert_eq!(certificate.observed("validationRecords").as_array().unwrap().len(), 1);
    stage.assert_quiet(&[&certificate, &record]);

    certificate.destroy();
    record.destroy().wait_gone();
    certificate.wait_gone();
    stage.aws.assert_empty();
}

#[test]
fn a_record_means_the_same_however_it_is_spelled() {
    let mut stage = Stage::start();
    let record = stage.declare(
        "route53.RecordSet/any",
        "forProvider: {hostedZoneId: Z0A, name: '*.Shop.example.com.', type: TXT, ttl: 60, resourceRecords: [{value: v=spf1 -all}]}",
    );
    record.wait_synced();
    assert_eq!(
        stage.aws.only("RecordSet").state["ResourceRecords"],
        json!([{"Value": "\"v=spf1 -all\""}])
    );
    stage.assert_quiet(&[&record]);
    assert_eq!(stage.aws.writes(), ["ChangeResourceRecordSets"]);
}

#[test]
fn a_record_that_another_made_is_not_overwritten() {
    let stage = Stage::start();
    let set = json!({"Name": "www.example.com", "Type": "A", "TTL": 60, "ResourceRecords": [{"Value": "192.0.2.1"}]});
    let batch = json!({"Changes": [{"Action": "CREATE", "ResourceRecordSet": set}]});
    stage.aws.by_hand(
        "route53:ChangeResourceRecordSets",
        json!({"HostedZoneId": "Z0A", "ChangeBatch": batch}),
    );
    let record = stage.declare(
        "route53.RecordSet/www",
        "forProvider: {hostedZoneId: Z0A, name: www.example.com, type: A, ttl: 60, resourceRecords: [{value: 192.0.2.2}]}",
    );
    until("it stalls", || record.is_stalled());
    record.delete().wait_gone();
    assert_eq!(stage.aws.writes(), [""; 0]);
}
