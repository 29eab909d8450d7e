//! A namespace of EventBridge rules, with an AWS account of its own.

use ferrule_harness::{Cluster, Replica, block_on};
use ferrule_simulator::{Gateway, Options};
use futures::{StreamExt, stream};
use kube::api::{Api, DeleteParams, DynamicObject, Patch, PatchParams, PostParams};
use serde_json::{Value, json};
use std::{
    collections::HashMap,
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};
use tokio::runtime::{Builder, Runtime};

const PATTERN: &str = r#"{"source":["com.example.shop"]}"#;
const TARGET: &str = "arn:aws:sqs:eu-west-1:123456789012:orders";

/// As high as the operator can go here.
pub const NO_RATE_LIMIT: &str = "--rate-limit=100000";

const CONCURRENT_REQUESTS: usize = 8;
const PATIENCE: Duration = Duration::from_hours(1);

pub struct Fleet<'c> {
    cluster: &'c Cluster,
    pub namespace: String,
    pub aws: Gateway,
    rules: Api<DynamicObject>,
}

/// A new description, and when it was sent to the API server.
pub struct Edit {
    text: String,
    pub at: Instant,
}

pub fn name(number: usize) -> String {
    format!("rule-{number:06}")
}

fn rule(name: &str, has_target: bool) -> Value {
    let mut fields =
        json!({"region": "eu-west-1", "eventPattern": PATTERN, "tags": {"team": "shop"}});
    if has_target {
        fields["targets"] = json!([{"id": "queue", "arn": TARGET}]);
    }
    json!({
        "apiVersion": "events.aws.ferrule.dev/v1alpha1",
        "kind": "Rule",
        "metadata": {"name": name},
        "spec": {"forProvider": fields},
    })
}

/// Asks seldom, since the asking takes from the same cores.
pub fn wait_until(goal: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {goal}");
        sleep((start.elapsed() / 50).clamp(Duration::from_millis(20), Duration::from_secs(1)));
    }
}

pub fn synced(operator: &Replica) -> usize {
    operator.metric(&["ferrule_object_conditions", r#"condition="Synced",status="True""#])
}

impl<'c> Fleet<'c> {
    pub fn new(cluster: &'c Cluster, namespace: &str) -> Self {
        let manifest =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}});
        cluster.apply(None, &manifest).unwrap();
        let aws = account(Options::default().account);
        let rules = cluster.api(Some(namespace), &rule("", false));
        Self { cluster, namespace: namespace.to_owned(), aws, rules }
    }

    pub fn operator(&self, flags: &[&str]) -> Replica {
        start_operator(self.cluster, &self.aws, flags)
    }

    pub fn create(&self, names: impl Iterator<Item = String>, has_target: bool) {
        create_all(names.map(|name| (self.rules.clone(), rule(&name, has_target))));
    }

    pub fn edit(&self, name: &str) -> Edit {
        let (at, text) = (Instant::now(), format!("{name} at {:?}", Instant::now()));
        let patch = Patch::Merge(json!({"spec": {"forProvider": {"description": text}}}));
        block_on(self.rules.patch(name, &PatchParams::default(), &patch)).unwrap();
        Edit { text, at }
    }

    pub fn delete(&self, name: &str) {
        block_on(self.rules.delete(name, &DeleteParams::default())).unwrap();
    }

    pub fn objects(&self) -> usize {
        block_on(self.rules.list_metadata(&Default::default())).unwrap().items.len()
    }

    pub fn resources(&self) -> usize {
        block_on(self.aws.inventory()).len()
    }

    /// Waits until AWS has accepted each edit, and says when it did. `start` is a position in the
    /// journal from before the first.
    pub fn arrivals(&self, edits: &[Edit], start: usize) -> Vec<Instant> {
        let mut arrived = HashMap::new();
        wait_until("the edits are in AWS", || {
            // A call that is still being served has no error yet.
            let served = self.aws.call_count();
            sleep(Duration::from_millis(100));
            let calls = self.aws.journal_since(start).into_iter().take(served - start);
            for call in calls.filter(|call| call.operation == "PutRule" && call.error.is_none()) {
                let text = call.input["Description"].as_str().unwrap_or_default().to_owned();
                arrived.entry(text).or_insert(call.at);
            }
            edits.iter().all(|edit| arrived.contains_key(&edit.text))
        });
        edits.iter().map(|edit| arrived[&edit.text]).collect()
    }
}

/// With pages as long as most of AWS's.
pub fn account(id: String) -> Gateway {
    // A busy account blocks the threads that wait for it, which must delay neither other accounts nor the timed edits.
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        Builder::new_multi_thread().worker_threads(8).enable_all().build().unwrap()
    });
    let options = Options { account: id, page_size: 100, ..Options::default() };
    RUNTIME.block_on(Gateway::start(ferrule_sandbox::models().unwrap(), options)).unwrap()
}

/// With every service, the chart's log format, and the system's certificate authorities.
pub fn start_operator(cluster: &Cluster, aws: &Gateway, flags: &[&str]) -> Replica {
    let mut command = cluster.ferrule(&aws.endpoint());
    command.env_remove("SSL_CERT_FILE").args(["run", "--log-format=json"]).args(flags);
    Replica::start(&mut command)
}

pub fn create_all(manifests: impl Iterator<Item = (Api<DynamicObject>, Value)>) {
    let create = async |(api, manifest): (Api<DynamicObject>, Value)| {
        let object = serde_json::from_value(manifest).unwrap();
        api.create(&PostParams::default(), &object).await.unwrap();
    };
    block_on(stream::iter(manifests).for_each_concurrent(CONCURRENT_REQUESTS, &create));
}
