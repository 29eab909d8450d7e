//! Probes, metrics and logs, and the alerts and the dashboard that read them.

use crate::{
    chart,
    examples::{CONNECTION, SECRETS},
    specs::rule,
};
use ferrule_harness::*;
use ferrule_sandbox::{Scratch, Tool};
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};
use std::{collections::BTreeSet, fs, process::Command};

const ALERTS: &str = "deploy/ferrule/files/alerts.yaml";
const DASHBOARD: &str = "deploy/ferrule/files/dashboard.json";

fn promtool() -> Command {
    Command::new(Tool::Promtool.path().unwrap())
}

fn metric_names(text: &str) -> BTreeSet<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '_');
    words.filter(|word| word.starts_with("ferrule_")).collect()
}

#[test]
fn metrics_and_json_logs_tell_what_happened() {
    let mut stage = Stage::start();
    stage.kill();
    stage.aws.inject(Fault::on("PutRule", Effect::Throttle).times(1));
    stage.aws.inject(Fault::on("CreateConnection", Effect::Deny));
    let operator = stage.replica(&["--log-format=json", "--poll-interval=300ms"]);
    let rule = rule(&stage, "orders", "", "");
    let [_, connection] = stage.apply(CONNECTION);
    rule.wait_synced();
    connection.wait_for("AwsError");
    stage.aws.by_hand(
        "events:PutRule",
        json!({"Name": "orders", "EventPattern": r#"{"source":["other"]}"#}),
    );

    let page = operator.wait_for_page("/metrics", &[
        r#"ferrule_objects{kind="events.Rule"} 1"#,
        r#"ferrule_object_conditions{kind="events.Rule",condition="Synced",status="True",reason="Available"} 1"#,
        r#"ferrule_object_conditions{kind="events.Connection",condition="Stalled",status="True",reason="AwsError"} 1"#,
        r#"ferrule_aws_calls_total{service="events",operation="PutRule",result="throttled"} 1"#,
        r#"ferrule_aws_calls_total{service="events",operation="PutRule",result="success"} 2"#,
        r#"ferrule_aws_calls_total{service="events",operation="CreateConnection",result="refused"}"#,
        r#"ferrule_aws_throttled_total{service="events"} 1"#,
        r#"ferrule_drift_total{kind="events.Rule"} 1"#,
        r#"ferrule_time_to_ready_seconds_count{kind="events.Rule"} 1"#,
        "\nferrule_queue_depth 0",
    ]);
    for private in ["orders", "billing", &stage.namespace].iter().chain(&SECRETS) {
        assert!(!page.contains(private), "{private}");
    }
    let samples: String =
        page.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n");
    let readers = read(ALERTS) + &read(DASHBOARD);
    assert_eq!(&metric_names(&readers) - &metric_names(&samples), BTreeSet::new(), "not exported");
    let manual = read("docs/monitoring.md");
    let families = page.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    assert_eq!(
        families.filter(|name| !manual.contains(name)).collect::<Vec<_>>(),
        [""; 0],
        "not documented"
    );
    assert_eq!(["/healthz", "/readyz", "/other"].map(|path| operator.get(path).0), [200, 200, 404]);

    let log = operator.log();
    let whole_lines = log.rsplit_once('\n').unwrap().0.lines();
    let lines: Vec<Value> = whole_lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let call = stage.aws.calls("PutRule").remove(1);
    let line = lines.iter().find(|line| line["request_id"] == call.request_id).unwrap();
    let object = format!("events.Rule {}/orders", stage.namespace);
    assert_eq!([&line["level"], &line["object"], &line["operation"]], ["INFO", &object, "PutRule"]);
}

#[test]
fn promtool_accepts_the_alerts_and_the_dashboards_queries() {
    outcome(promtool().args(["test", "rules", "tests/deploy/alerts.test.yaml"])).unwrap();

    let switches = ["serviceMonitor", "alerts", "dashboard"]
        .map(|part| format!("--set=metrics.{part}.enabled=true"));
    let rendered = chart::render(&format!("--namespace=ops {}", switches.join(" "))).unwrap();
    let of_kind = |kind: &str| rendered.iter().find(|object| object["kind"] == kind).unwrap();
    let (monitor, service) = (&of_kind("ServiceMonitor")["spec"], of_kind("Service"));
    for (label, value) in monitor["selector"]["matchLabels"].as_object().unwrap() {
        assert_eq!(service["metadata"]["labels"][label], *value);
    }
    assert_eq!(monitor["endpoints"][0]["port"], service["spec"]["ports"][0]["name"]);

    let mut rules = of_kind("PrometheusRule")["spec"].clone();
    let alerts = rules["groups"][0]["rules"].as_array_mut().unwrap();
    let tested = read("tests/deploy/alerts.test.yaml");
    for alert in alerts.iter() {
        assert_mentions(alert["expr"].as_str().unwrap(), &[r#"namespace="ops",job=~"ferrule""#]);
        assert_mentions(&tested, &[alert["alert"].as_str().unwrap()]);
    }
    let dashboard: Value =
        serde_json::from_str(of_kind("ConfigMap")["data"]["ferrule.json"].as_str().unwrap())
            .unwrap();
    for panel in dashboard["panels"].as_array().unwrap() {
        let query = panel["targets"][0]["expr"].as_str().unwrap().replace("$__rate_interval", "5m");
        alerts.push(json!({"record": format!("panel_{}", panel["id"]), "expr": query}));
    }
    let scratch = Scratch::new().unwrap();
    let file = scratch.path().join("rules.json");
    fs::write(&file, rules.to_string()).unwrap();
    outcome(promtool().args(["check", "rules"]).arg(file)).unwrap();
}
