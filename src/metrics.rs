//! Prometheus metrics. No label names an object, so their number does not grow with the cluster.

use ferrule_aws::metrics::{self as aws, Labelled, short_durations};
use ferrule_core::cache::{Cached, label_value};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};
use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

type Census = Family<Vec<(&'static str, String)>, Gauge>;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    registry: Registry,
    pub leader: Gauge,
    pub queue_depth: Gauge,
    pub running: Gauge,
    pub watches_failing: Gauge,
    pub held: Labelled<2, Gauge>,
    pub reconciles: Labelled<2, Counter>,
    pub reconcile_seconds: Labelled<1, Histogram>,
    pub time_to_ready: Labelled<1, Histogram>,
    pub drift: Labelled<1, Counter>,
    pub kept: Labelled<2, Counter>,
    pub feed_messages: Labelled<1, Counter>,
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    #[rustfmt::skip]
    fn new() -> Self {
        let mut registry = Registry::with_prefix(ferrule_core::NAME);
        let to = &mut registry;
        let long = Labelled::new_with_constructor(|| Histogram::new(exponential_buckets(0.5, 2.0, 15)));
        add(to, "build_info", "The versions of Ferrule and of its AWS models", Labelled::<2, Gauge>::default())
            .get_or_create(&[("version", crate::VERSION), ("models", ferrule_generated::MODELS)])
            .set(1);
        add(to, "aws_calls", "AWS calls, by what came of them", aws::METRICS.aws_calls.clone());
        add(to, "aws_call_duration_seconds", "How long AWS takes to answer", aws::METRICS.aws_seconds.clone());
        add(to, "aws_throttled", "Calls that AWS throttled", aws::METRICS.throttled.clone());
        add(to, "aws_rate_limit_wait_seconds", "Time that calls waited for --rate-limit", aws::METRICS.gate_wait.clone());
        Self {
            leader: add(to, "leader", "Whether this replica is the one at work", Gauge::default()),
            queue_depth: add(to, "queue_depth", "Objects that are due and wait for a worker", Gauge::default()),
            running: add(to, "reconciles_running", "Reconciles in progress", Gauge::default()),
            watches_failing: add(to, "watches_failing", "Watches that cannot list their kind", Gauge::default()),
            held: add(to, "kind_held", "Whether a kind is not reconciled, for this cause", Family::default()),
            reconciles: add(to, "reconciles", "Reconciles, by the reason that they ended with", Family::default()),
            reconcile_seconds: add(to, "reconcile_duration_seconds", "How long a reconcile takes", short_durations()),
            time_to_ready: add(to, "time_to_ready_seconds", "From an object's creation until it is first Ready", long),
            drift: add(to, "drift", "Resources found changed in AWS", Family::default()),
            kept: add(to, "resources_kept", "Resources that stayed in AWS when their object was deleted", Family::default()),
            feed_messages: add(to, "change_feed_messages", "Messages of change feeds, by what came of them", Family::default()),
            registry,
        }
    }

    /// In the OpenMetrics text format. `configs` has each provider config's `Ready` status, and `feeds` each change feed's state.
    pub fn render(&self, objects: &[Arc<Cached>], configs: &[String], feeds: &[&str]) -> String {
        let mut census = Registry::with_prefix(ferrule_core::NAME);
        let mut gauge = |name, help| add(&mut census, name, help, Census::default());
        let totals = gauge("objects", "The objects that this replica manages");
        let conditions = gauge("object_conditions", "Those objects, by condition");
        let by_readiness = gauge("provider_configs", "Provider configs, by their Ready status");
        let by_state =
            gauge("change_feeds", "The change feeds of provider configs, by their state");
        let mut alike = HashMap::<_, i64>::new();
        for object in objects {
            *alike.entry((object.key.kind, &*object.conditions)).or_default() += 1;
        }
        for ((kind, lines), count) in alike {
            let kind = ("kind", kind.to_owned());
            totals.get_or_create(&vec![kind.clone()]).inc_by(count);
            for line in lines.lines() {
                let words = line.split(' ').map(String::from);
                let labels = ["condition", "status", "reason"].into_iter().zip(words);
                let labels = [kind.clone()].into_iter().chain(labels).collect();
                conditions.get_or_create(&labels).inc_by(count);
            }
        }
        for ready in configs {
            by_readiness.get_or_create(&vec![("ready", label_value(ready).to_owned())]).inc();
        }
        // So that the metric is there without a feed.
        by_state.get_or_create(&vec![("state", "Receiving".to_owned())]).set(0);
        for state in feeds {
            by_state.get_or_create(&vec![("state", (*state).to_owned())]).inc();
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode_registry(&mut text, &census)
            .and_then(|()| encode(&mut text, &self.registry))
            .expect("a string takes any text");
        text
    }
}
