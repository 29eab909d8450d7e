//! What objects cost in calls and writes, and who goes first when there are many.

use crate::specs::{rule, target};
use ferrule_harness::*;
use ferrule_simulator::{Effect, Fault, Options};
use serde_json::json;
use std::collections::BTreeMap;

const TAGS: &str = "tags: {team: shop}";

/// With pages as long as AWS's, and this many rules in sync.
fn fleet(size: usize, fields: &str) -> (Stage<'static>, Vec<Managed>) {
    let stage = Stage::with(Aws::start(Options { page_size: 100, ..Stage::options() }, None));
    let rules: Vec<_> =
        (0..size).map(|number| rule(&stage, &format!("rule-{number:02}"), fields, "")).collect();
    rules.iter().for_each(|rule| _ = rule.wait_synced());
    (stage, rules)
}

fn operations_since(stage: &Stage, start: usize) -> Vec<String> {
    let calls = stage.aws.journal_since(start).into_iter().filter(|call| call.service != "sts");
    calls.map(|call| call.operation).collect()
}

fn drift_checks(operator: &Replica) -> usize {
    operator.metric(&["ferrule_reconciles_total", "Unchanged"])
}

/// The calls of a new operator, by operation, and how many of its polls found nothing changed.
fn sweep_thrice(stage: &mut Stage, size: usize) -> (BTreeMap<String, usize>, usize) {
    stage.kill();
    let start = stage.aws.call_count();
    let mut operator = stage.replica(&["--poll-interval=2s"]);
    let surveys =
        || operations_since(stage, start).iter().filter(|name| *name == "ListRules").count();
    until("it has swept thrice", || surveys() >= 3 && drift_checks(&operator) >= size * 3);
    operator.process.terminate().unwrap();
    let mut counts = BTreeMap::new();
    operations_since(stage, start)
        .into_iter()
        .for_each(|name| *counts.entry(name).or_default() += 1);
    let is_drift_check =
        |line: &&str| line.contains("Reconcile ended") && line.contains("Unchanged");
    (counts, operator.log().lines().filter(is_drift_check).count())
}

#[test]
fn a_create_takes_no_more_calls_than_terraforms_and_at_most_five_writes() {
    let plain = ["DescribeRule", "PutRule", "DescribeRule", "ListTagsForResource"];
    let with_target = [&plain[..], &["PutTargets", "ListTargetsByRule"]].concat();
    let targets = format!("targets: [{}]", target("queue"));
    for (fields, calls, writes) in [("", &plain[..], 4), (&targets, &with_target, 5)] {
        let (mut stage, rules) = fleet(1, &format!("{TAGS}, {fields}"));
        stage.terminate();
        assert_eq!(operations_since(&stage, 0), calls);
        let all = stage.cluster.plane().writes(&stage.namespace).unwrap();
        let own: Vec<_> =
            all.iter().filter(|write| write.contains("fieldManager=ferrule")).collect();
        assert_eq!(own.len(), writes, "{own:#?}");

        // A whole read agrees with what was stored without one.
        let stored = rules[0].get();
        stage.poll_times(2, &[&rules[0]]);
        assert_eq!(rules[0].get(), stored);
    }
}

#[test]
fn an_edit_during_a_create_stops_its_later_calls() {
    let stage = Stage::start();
    let slow = Fault::on("PutRule", Effect::Delay(std::time::Duration::from_secs(5))).times(1);
    let slow = stage.aws.inject(slow);
    let rule = rule(&stage, "orders", &format!("targets: [{}]", target("old")), "");
    until("the create is on its way", || slow.hits() == 1);
    rule.edit(json!({"targets": [documents(&target("new"))[0]]}));
    let edited = std::time::Instant::now();
    rule.wait_synced();
    let is_stale = |call: &&ferrule_simulator::Call| {
        call.at > edited && call.input["Targets"][0]["Id"] == "old"
    };
    assert_eq!(stage.aws.calls("PutTargets").iter().filter(is_stale).count(), 0);
    assert_eq!(stage.aws.calls("PutRule").len(), 1);
    assert_eq!(stage.aws.only("Rule").state["Targets"][0]["Id"], "new");
}

#[test]
fn a_sweep_shares_list_calls_and_still_finds_drift() {
    let (mut stage, rules) = fleet(40, &format!("{TAGS}, state: ENABLED"));
    let (calls, drift_checks) = sweep_thrice(&mut stage, 40);
    for read in ["DescribeRule", "ListTargetsByRule", "ListTagsForResource"] {
        assert_eq!(calls[read], 40, "only the first sweep reads each rule: {calls:?}");
    }
    assert_eq!(calls.len(), 5, "{calls:?}");
    assert!(
        (calls["ListRules"] + calls["GetResources"]) * 10 < drift_checks,
        "{calls:?} for {drift_checks}"
    );

    let operator = stage.replica(&["--poll-interval=500ms"]);
    until("it is surveying", || self::drift_checks(&operator) >= 80);
    let (start, arn) = (stage.aws.call_count(), rules[1].observed("arn"));
    stage.aws.by_hand("events:DisableRule", json!({"Name": "rule-00"}));
    stage.aws.by_hand("events:UntagResource", json!({"ResourceARN": arn, "TagKeys": ["team"]}));
    stage.aws.by_hand("events:DeleteRule", json!({"Name": "rule-02"}));
    until("all three are mended", || stage.aws.writes_since(start).len() >= 3);

    let (calls, mut mended) = (stage.aws.journal_since(start), Vec::new());
    for (position, write) in calls.iter().enumerate().filter(|(_, call)| call.is_write) {
        let name = write.input["Name"].as_str().unwrap_or("rule-01");
        let (operation, member) = match &*write.operation {
            "TagResource" => ("ListTagsForResource", "ResourceARN"),
            _ => ("DescribeRule", "Name"),
        };
        let mut reads = calls[..position].iter().filter(|call| call.operation == operation);
        assert!(
            reads.any(|read| read.input[member] == write.input[member]),
            "{name} was written unread"
        );
        mended.push(format!("{} {name}", write.operation));
    }
    mended.sort();
    assert_eq!(mended, ["PutRule rule-00", "PutRule rule-02", "TagResource rule-01"]);
}

#[test]
fn what_no_survey_shows_is_read_for_each() {
    let (mut stage, _rules) = fleet(20, &format!("targets: [{}]", target("queue")));
    stage.aws.inject(Fault::on("GetResources", Effect::Deny));
    let (calls, drift_checks) = sweep_thrice(&mut stage, 20);
    assert_eq!(calls["DescribeRule"], 20, "{calls:?}");
    for read in ["ListTargetsByRule", "ListTagsForResource"] {
        // Once by the first sweep, and then once in each interval, however often the object is polled.
        assert!((40..=20 + drift_checks).contains(&calls[read]), "{calls:?}");
        assert!(calls[read] <= 20 * (calls["ListRules"] + 3), "{calls:?}");
    }

    let operator = stage.replica(&["--poll-interval=300ms"]);
    until("it is surveying", || self::drift_checks(&operator) >= 60);
    let start = stage.aws.call_count();
    stage.aws.by_hand("events:RemoveTargets", json!({"Rule": "rule-07", "Ids": ["queue"]}));
    let mended = eventually("it is mended", || stage.aws.writes_since(start).pop().ok_or(()));
    assert_eq!((&*mended.operation, &mended.input["Rule"]), ("PutTargets", &json!("rule-07")));
    assert_eq!(operator.log().matches("GetResources is denied").count(), 1);
}

#[test]
fn a_survey_that_keeps_failing_is_tried_ever_less_often() {
    let (mut stage, _rules) = fleet(1, TAGS);
    stage.kill();
    stage.aws.inject(Fault::on("GetResources", Effect::ServerError));
    let operator = stage.replica(&["--poll-interval=100ms", "--survey-from=1"]);
    until("it has surveyed often", || stage.aws.calls("ListRules").len() >= 20);
    let (tries, periods) =
        (stage.aws.calls("GetResources").len() / 3, stage.aws.calls("ListRules").len());
    assert!(tries * 2 < periods, "{tries} in {periods}");
    assert!(stage.aws.calls("ListTagsForResource").len() >= 5);
    operator.wait_for_log("GetResources has failed");
}

#[test]
fn a_survey_that_costs_more_than_it_spares_is_given_up() {
    let mut stage = Stage::start();
    let rule = rule(&stage, "orders", "", "");
    rule.wait_synced();
    for number in 0..20 {
        let theirs =
            json!({"Name": format!("theirs-{number}"), "ScheduleExpression": "rate(1 day)"});
        stage.aws.by_hand("events:PutRule", theirs);
    }
    stage.kill();
    let start = stage.aws.call_count();
    let operator = stage.replica(&["--poll-interval=300ms", "--survey-from=1"]);
    let calls = eventually("it has listed, and then polled five times without", || {
        let mut calls = operations_since(&stage, start);
        calls.retain(|name| ["ListRules", "DescribeRule"].contains(&&**name));
        let since_listing = calls.iter().rev().position(|name| name == "ListRules");
        if since_listing >= Some(5) { Ok(calls) } else { Err(calls) }
    });
    until("four checks have ended", || drift_checks(&operator) >= 4);
    let pages = calls.iter().filter(|name| *name == "ListRules").count();
    assert_eq!(pages, 2, "it lists once, and stops after 2 of 10 pages: {calls:?}");
}

#[test]
fn a_restart_spreads_its_reads_and_serves_changes_first() {
    let (mut stage, rules) = fleet(70, "");
    stage.kill();
    let start = stage.aws.call_count();
    rules[68].edit(json!({"description": "edited while it was down"}));
    let operator = stage.replica(&[]);
    rules[68].wait_synced();
    until("each has been read", || {
        operator.metric(&["ferrule_reconciles_total", "Available"]) >= 70
    });

    let calls = stage.aws.journal_since(start);
    let (write, last) = (calls.iter().find(|call| call.is_write).unwrap(), calls.last().unwrap());
    assert!(write.input["Name"] == "rule-68" && last.input["Name"] != "rule-68");
    // A timer is never early, so a slow machine cannot fail this.
    assert!((last.at - calls[0].at).as_secs() >= 10);
    assert_eq!(calls.iter().filter(|call| call.is_write).count(), 1);
}
