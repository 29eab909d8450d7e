//! The kinds of Cloud Control that the value `kinds` chooses.

use super::{CHART, Release};
use ferrule_harness::*;
use ferrule_simulator::Options;

#[test]
fn a_hook_installs_them_with_an_account_of_its_own_and_no_upgrade_removes_one() {
    let cluster = Cluster::empty();
    let release =
        Release::with(&cluster, Aws::start(Options::default(), None).allowing("kinesis.Stream"));
    let (home, values) =
        (&release.home, "services: [events]\nkinds: [kinesis.Stream, 'elbv2.Listener*']");
    std::thread::scope(|scope| {
        scope.spawn(|| release.helm(&format!("install ferrule {CHART}"), values));
        // There is no kubelet, so the test runs the Job and says that it is done.
        eventually("the Job is there", || home.kubectl("get job/ferrule-crds"));
        outcome(&mut release.in_pod_of("job/ferrule-crds", None)).unwrap();
        let other =
            serde_json::json!(["crds", "--install", "--no-provider-configs", "lambda.Function"]);
        let refusal = outcome(&mut release.in_pod_of("job/ferrule-crds", Some(other)));
        assert_mentions(&refusal.unwrap_err(), &["forbidden"]);
        let now = "2026-01-01T00:00:00Z";
        let conditions = ["SuccessCriteriaMet", "Complete"]
            .map(|name| serde_json::json!({"type": name, "status": "True"}));
        let status = serde_json::json!({"status": {"startTime": now, "completionTime": now, "succeeded": 1, "conditions": conditions}});
        home.kubectl(&format!(
            "patch job/ferrule-crds --subresource=status --type=merge -p {status}"
        ))
        .unwrap();
    });
    assert!(home.kubectl("get serviceaccount/ferrule-crds").is_err());
    assert!(!release.can("create customresourcedefinitions"));

    cluster.apply(None, &documents(&read("examples/provider-config.yaml"))[0]).unwrap();
    let _pod = release.start_pod("ferrule");
    home.declare("kinesis.Stream/clicks", "forProvider: {shardCount: 1}").wait_synced();

    release.helm(&format!("upgrade ferrule {CHART}"), "services: [events]");
    let crds = home.kubectl("get crd -o name").unwrap();
    assert_mentions(&crds, &["streams.kinesis", "listeners.elbv2", "listenerrules.elbv2"]);
    let refusal = release.try_helm(&format!("upgrade ferrule {CHART}"), "kinds: [kinesis.Steam]");
    assert_mentions(&refusal.unwrap_err(), &["kinesis.Steam"]);
}
