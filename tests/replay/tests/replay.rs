//! The command on small recordings that are written here.

use ferrule_sandbox::{Scratch, isolate};
use serde_json::{Value, json};
use std::{env, fs, path::Path, process::Command};

/// Whether it passed, and what it printed.
fn replay(files: &[(&str, &[Value])]) -> (bool, String) {
    let folder = Scratch::new().unwrap();
    fs::create_dir(folder.path().join("replies")).unwrap();
    for (name, lines) in files {
        let text = String::from_iter(lines.iter().map(|line| format!("{line}\n")));
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env::var_os("CARGO_BIN_EXE_ferrule-replay").unwrap());
    isolate(&mut command, Path::new("/dev/null"), "");
    let output = command.arg(folder.path()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn recording(operation: &str, status: u16, reply: Value) -> Value {
    json!({"case": "shop", "operation": operation, "n": 1, "status": status, "reply": reply})
}

fn rule(state: &str) -> Value {
    let arn = "arn:aws:events:eu-west-1:123456789012:rule/nightly";
    let rule = json!({"Name": "nightly", "Arn": arn, "ScheduleExpression": "rate(1 day)", "State": state, "EventBusName": "default"});
    recording("DescribeRule", 200, rule)
}

fn error(status: u16, code: &str) -> Value {
    recording(
        "DescribeRule",
        status,
        json!({"Error": {"Code": code, "Message": "It is not there."}}),
    )
}

#[test]
fn sound_replies_pass_and_the_rest_is_counted() {
    let target = json!({"Id": "a", "Arn": "arn:aws:sqs:eu-west-1:123456789012:jobs"});
    let replies = [
        recording("ListTargetsByRule", 200, json!({"Targets": [target]})),
        rule("ENABLED"),
        error(400, "ResourceNotFoundException"),
        recording("PutEvents", 200, json!({})),
    ];
    let (passes, printed) = replay(&[
        ("replies/events.jsonl", &replies),
        ("replies/glue.jsonl", &[]),
        ("README.md", &[]),
    ]);
    assert!(passes, "{printed}");
    assert_eq!(
        printed.trim(),
        "Replayed 2 replies and 1 errors, and planned 2 resources. Skipped 0 resources that import leaves out, 0 edited or partial ones, 1 replies of other operations and 2 files. Failures: 0"
    );
    assert!(replay(&[]).0);
}

#[test]
fn each_failure_has_a_line_that_names_its_place() {
    let replies = [rule("DOZING"), error(404, "NoSuchRule"), json!({"operation": "DescribeRule"})];
    let (passes, printed) = replay(&[("replies/events.jsonl", &replies)]);
    let lines = Vec::from_iter(printed.lines());
    assert!(!passes && lines.len() == 4 && lines[3].ends_with("Failures: 3"), "{printed}");
    for (number, words) in (1..).zip(["validate refuses", "not absence", "it is no recording"]) {
        let line = lines[number - 1];
        assert!(
            line.starts_with(&format!("replies/events.jsonl:{number}:")) && line.contains(words),
            "{line}"
        );
    }
}

#[test]
fn a_partial_reply_is_named_and_counted_and_a_mere_lack_is_a_failure() {
    let key = |metadata: Value| recording("DescribeKey", 200, json!({"KeyMetadata": metadata}));
    let arn = "arn:aws:kms:eu-west-1:123456789012:key/1";
    let (passes, printed) =
        replay(&[("replies/kms.jsonl", &[key(json!({"KeyId": "1", "Arn": arn}))])]);
    assert!(passes && printed.contains("1 edited or partial ones"), "{printed}");
    assert!(printed.contains("kms.jsonl:1: DescribeKey: kms.Key: skipped"), "{printed}");

    let without_arn = key(json!({"KeyId": "1", "KeyState": "Enabled", "Origin": "AWS_KMS"}));
    assert!(!replay(&[("replies/kms.jsonl", &[without_arn])]).0);
}

#[test]
fn cloud_control_cases_fail_for_missed_drift_and_for_too_much_false_drift() {
    let case = |live: i64, drifted: &[&str]| {
        let (declared, live) = (json!({"ShardCount": 1}), json!({"ShardCount": live, "Name": "a"}));
        json!({"type": "AWS::Kinesis::Stream", "declared": declared, "live": live, "drifted": drifted})
    };
    let of_sdk_kind = json!({"type": "AWS::SQS::Queue", "declared": {}, "live": {}});
    let sound = [case(1, &[]), case(2, &["ShardCount"]), of_sdk_kind];
    for (cases, should_pass, fragment) in [
        (&sound[..], true, "2 cases, of which 1 have real drift and 0 (0.0%) false drift"),
        (&[case(1, &["ShardCount"])], false, "the drift of ShardCount was missed"),
        (&[case(2, &[])], false, "false drift"),
    ] {
        let (passes, printed) = replay(&[("cloudcontrol.jsonl", cases)]);
        assert!(passes == should_pass && printed.contains(fragment), "{printed}");
    }
}
