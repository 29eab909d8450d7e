//! How Helm's kstatus, Argo CD's health check and `kubectl wait` read each state.

use crate::credentials::{keys, own_config};
use ferrule_harness::*;
use ferrule_sandbox::{Scratch, Tool};
use ferrule_simulator::{Effect, Fault};
use serde_json::{Value, json};
use std::{fs, process::Command};

const HEALTH: &str = "deploy/argocd/health.lua";

fn lua(value: &Value) -> String {
    let text = |text: &str| {
        format!("\"{}\"", text.bytes().map(|byte| format!("\\{byte:03}")).collect::<String>())
    };
    let table = |entries: Vec<String>| format!("{{{}}}", entries.join(","));
    match value {
        Value::Null => "nil".into(),
        Value::String(value) => text(value),
        Value::Array(items) => table(items.iter().map(lua).collect()),
        Value::Object(members) => table(
            members.iter().map(|(key, value)| format!("[{}]={}", text(key), lua(value))).collect(),
        ),
        other => other.to_string(),
    }
}

/// As `Status: message`. Argo CD gives a script no string or system library.
fn argo(object: &Value) -> String {
    let script = format!(
        "local check = assert(loadfile('{HEALTH}'))
         local health = setfenv(check, {{obj = {}, ipairs = ipairs, pairs = pairs}})()
         io.write(health.status, ': ', health.message)",
        lua(object)
    );
    let scratch = Scratch::new().unwrap();
    let file = scratch.path().join("case.lua");
    fs::write(&file, script).unwrap();
    outcome(Command::new(Tool::Lua.path().unwrap()).arg(file)).unwrap()
}

struct Observers {
    stage: Stage<'static>,
    rule: Managed,
}

impl Observers {
    fn helm(&self, arguments: &str) -> Result<String, String> {
        let mut helm = self.stage.cluster.plane().helm().unwrap();
        outcome(
            helm.args(["--namespace", &self.stage.namespace]).args(arguments.split_whitespace()),
        )
    }

    fn upgrade(&self, description: &str, flags: &str) -> Result<String, String> {
        self.helm(&format!(
            "upgrade --install shop tests/deploy/workload --set=description={description} {flags}"
        ))
    }

    /// All three go on waiting, and kstatus says this.
    #[track_caller]
    fn assert_unfinished(&self, description: &str, kstatus: &str, health: &str) {
        // On a busy machine, Helm's time can run out before it has read the object.
        let refusal = eventually("Helm has read it", || {
            let refusal = self.upgrade(description, "--wait --timeout=1s").unwrap_err();
            if refusal.contains("status: ") && !refusal.contains("status: Unknown") {
                Ok(refusal)
            } else {
                Err(refusal)
            }
        });
        assert_mentions(&refusal, &[&format!("status: {kstatus}")]);
        assert_mentions(&argo(&self.rule.get()), &[health]);
        assert_mentions(
            &self.stage.kubectl("wait rule/orders --for=condition=Ready --timeout=0").unwrap_err(),
            &["condition not met"],
        );
    }

    #[track_caller]
    fn assert_finishes(&self, description: &str) {
        self.upgrade(description, "--wait --timeout=90s").unwrap();
        assert_eq!(self.stage.aws.only("Rule").state["Description"], description, "Helm was early");
        self.stage.kubectl("wait rule/orders --for=condition=Ready --timeout=0").unwrap();
        assert_eq!(argo(&self.rule.get()), "Healthy: Available: AWS matches the spec");
    }
}

#[test]
fn nobody_is_told_that_it_is_done_before_aws_has_it() {
    let stage = Stage::start();
    let rule = stage.object(&manifest("events.Rule/orders", "{}"));
    let mut tools = Observers { stage, rule: rule.clone() };
    tools.stage.kill();
    tools.assert_unfinished("first", "InProgress", "Progressing: Waiting for Ferrule");

    let failing = tools.stage.aws.inject(Fault::on("PutRule", Effect::ServerError));
    tools.stage.restart();
    rule.wait_for("AwsError");
    tools.assert_unfinished("first", "InProgress", "Progressing: AwsError");
    failing.remove();
    tools.stage.restart();
    tools.assert_finishes("first");

    // The resource is usable all through an update, so Ready stays true.
    let failing = tools.stage.aws.inject(Fault::on("PutRule", Effect::ServerError));
    tools.upgrade("second", "").unwrap();
    rule.wait_for("AwsError");
    assert_eq!(rule.condition("Ready")["status"], "True");
    tools.assert_unfinished("second", "InProgress", "Progressing: AwsError");

    let denial = tools.stage.aws.inject(Fault::on("PutRule", Effect::Deny));
    failing.remove();
    tools.stage.restart();
    rule.wait_for_message("AwsError", "AccessDenied");
    tools.assert_unfinished("second", "Failed", "Degraded: AwsError: PutRule: AccessDenied");

    rule.annotate("ferrule.dev/paused", Some("true")).wait_for("Paused");
    tools.assert_unfinished("second", "InProgress", "Suspended: Paused");
    denial.remove();
    rule.annotate("ferrule.dev/paused", None);
    tools.assert_finishes("second");

    // A pause with nothing left to do holds up no release.
    rule.annotate("ferrule.dev/paused", Some("true")).wait_for("Paused");
    tools.upgrade("second", "--wait --timeout=90s").unwrap();

    let failing = tools.stage.aws.inject(Fault::on("DeleteRule", Effect::ServerError).times(3));
    rule.annotate("ferrule.dev/paused", None).wait_synced();
    let mut deleting = rule.get();
    deleting["metadata"]["deletionTimestamp"] = "2030-01-01T00:00:00Z".into();
    assert_mentions(&argo(&deleting), &["Progressing"]);
    tools.helm("uninstall shop --wait --timeout=90s").unwrap();
    assert_eq!(failing.hits(), 3);
    tools.stage.aws.assert_empty();
}

#[test]
fn argo_reads_provider_configs_and_its_patch_has_the_same_script() {
    let stage = Stage::start();
    let config = stage.put(&own_config("{accountId: '210987654321'}"));
    let wait_for = |health: &str| {
        eventually(health, || {
            Some(argo(&config.get())).filter(|is| is.starts_with(health)).ok_or(config.get())
        })
    };
    wait_for("Progressing: WaitingForSecret");
    stage.put(&keys("testing"));
    wait_for("Degraded: InvalidSpec");
    config.patch(json!({"spec": {"accountId": null}}));
    wait_for("Healthy: Available");
    assert_eq!(
        argo(&json!({"kind": "ClusterProviderConfig", "metadata": {"generation": 1}})),
        "Healthy: Not checked"
    );

    let patch = documents(&read("deploy/argocd/argocd-cm.yaml")).remove(0);
    let customizations =
        documents(patch["data"]["resource.customizations"].as_str().unwrap()).remove(0);
    assert_eq!(customizations["*aws.ferrule.dev/*"]["health.lua"], read(HEALTH));
}

#[test]
fn actionlint_accepts_the_workflow() {
    outcome(Command::new(Tool::Actionlint.path().unwrap()).arg(".github/workflows/ci.yaml"))
        .unwrap();
}
