//! The AWS calls of a change follow its size, and not the number of its neighbours.

use crate::specs::vpc;
use ferrule_harness::*;
use ferrule_simulator::{Call, Options};
use serde_json::json;
use std::cell::Cell;

const TRUST: &str = r#"{"Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}"#;
const POLICY: &str = r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}"#;

struct Scene {
    operator: Replica,
    stage: Stage<'static>,
    /// Where the journal ended when all was last at rest.
    position: Cell<usize>,
}

impl Scene {
    fn with_pages_of(page_size: usize) -> Self {
        let aws = Aws::start(Options { page_size, ..Stage::options() }, None);
        let stage = Stage::stopped(Cluster::in_memory(), aws);
        let namespace = format!("--namespace={}", stage.namespace);
        let operator = stage.replica(&[&namespace, "--log-level=info", "--rate-limit=5000"]);
        Self { operator, stage, position: Cell::new(0) }
    }

    /// `kind` is written `sqs.Queue`, and `fields` gives the YAML flow entries for each number.
    fn declare(
        &self,
        kind: &str,
        numbers: std::ops::Range<usize>,
        fields: impl Fn(usize) -> String,
    ) -> Vec<Managed> {
        let declare = |number| {
            let mut object = manifest(
                &format!("{kind}/n{number}"),
                &format!("forProvider: {{{}}}", fields(number)),
            );
            if kind.starts_with("iam.") {
                object["spec"]["forProvider"].as_object_mut().unwrap().remove("region");
            }
            self.stage.put(&object)
        };
        numbers.map(declare).collect()
    }

    /// The calls since the last time, once these are in sync and all that they woke has run.
    fn calls(&self, objects: &[Managed]) -> Vec<Call> {
        objects.iter().for_each(|object| _ = object.wait_synced());
        let mut last = None;
        until("the operator is at rest", || {
            let busy = ["ferrule_queue_depth", "ferrule_reconciles_running"]
                .map(|name| self.operator.metric(&[name]));
            let now = Some(self.operator.metric(&["ferrule_reconciles_total"]))
                .filter(|_| busy == [0, 0]);
            now.is_some() && std::mem::replace(&mut last, now) == now
        });
        let calls = self.stage.aws.journal_since(self.position.get());
        self.position.set(self.position.get() + calls.len());
        calls
    }

    fn tag(&self, object: &Managed) -> Vec<Call> {
        self.calls(std::slice::from_ref(object.edit(json!({"tags": {"team": "shop"}}))))
    }
}

fn operations(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| &*call.operation).collect()
}

fn subnet(number: usize) -> String {
    format!("vpcIdRef: {{name: main}}, cidrBlock: 10.0.{number}.0/24, availabilityZone: eu-west-1a")
}

fn group(_: usize) -> String {
    "vpcIdRef: {name: main}, description: web".into()
}

fn subscription(number: usize) -> String {
    format!(
        "topicArnRef: {{name: n0}}, protocol: sqs, endpointRef: {{kind: sqs.Queue, name: n{number}}}"
    )
}

#[test]
fn a_change_to_what_is_shared_costs_no_call_for_its_dependants() {
    let scene = Scene::with_pages_of(100);
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "shared"}, "stringData": {"key": "first"}});
    let (secret, vpc) = (scene.stage.put(&secret), vpc(&scene.stage));
    let topic = scene.declare("sns.Topic", 0..1, |_| String::new());
    let policy = scene.declare("iam.Policy", 0..1, |_| format!("policyDocument: '{POLICY}'"));
    let queues = scene.declare("sqs.Queue", 0..200, |_| String::new());
    queues[..5].iter().for_each(|queue| _ = queue.label("own", Some(&queue.name)));
    let selecting = |number| {
        format!(
            "topicArnRef: {{name: n0}}, protocol: sqs, endpointSelector: {{kind: sqs.Queue, matchLabels: {{own: n{number}}}}}"
        )
    };
    let dependants = [
        scene.declare("sns.Subscription", 0..5, selecting),
        scene.declare("ec2.Subnet", 0..5, subnet),
        scene.declare("ec2.SecurityGroup", 0..5, group),
        scene.declare("iam.Role", 0..5, |_| {
            format!("assumeRolePolicyDocument: '{TRUST}', managedPolicyArnRefs: [{{name: n0}}]")
        }),
        scene.declare("ssm.Parameter", 0..5, |_| {
            "type: SecureString, valueSecretRef: {name: shared, key: key}".into()
        }),
    ];
    scene.calls(&[queues.clone(), dependants.concat()].concat());

    let calls = scene.tag(&queues[199]);
    assert!(
        calls.len() < 10 && calls.iter().all(|call| call.service == "sqs"),
        "{:?}",
        operations(&calls)
    );
    let of_dependants = ["Subnet", "SecurityGroup", "Subscription", "Role", "Parameter"];
    for shared in [&vpc, &topic[0], &policy[0], &queues[0]] {
        let calls = scene.tag(shared);
        let is_own = |operation: &&str| !of_dependants.iter().any(|noun| operation.contains(noun));
        assert!(
            calls.len() < 20 && operations(&calls).iter().all(is_own),
            "{:?}",
            operations(&calls)
        );
    }
    let spared =
        || scene.operator.metric(&["ferrule_reconciles_total", "ssm.Parameter", "SameInputs"]);
    let before = spared();
    secret.annotate("note", Some("new"));
    until("each user has looked", || spared() >= before + 5);
    assert_eq!(operations(&scene.calls(&[])), [""; 0]);

    secret.patch(json!({"stringData": {"key": "second"}}));
    until("a new value reaches them all", || scene.stage.aws.calls("PutParameter").len() == 10);
}

#[test]
fn creating_keys_takes_under_ten_calls_each() {
    let scene = Scene::with_pages_of(100);
    let calls = scene.calls(&scene.declare("kms.Key", 0..100, |_| String::new()));
    assert!(calls.len() < 1000, "{} calls", calls.len());
    assert_eq!(scene.stage.aws.resources().len(), 100);
}

/// With pages of two, any list of the siblings would show in the count.
#[test]
fn a_create_or_a_read_lists_no_siblings() {
    let scene = Scene::with_pages_of(2);
    let shared = [vec![vpc(&scene.stage)], scene.declare("sns.Topic", 0..1, |_| String::new())];
    scene.calls(&[shared.concat(), scene.declare("sqs.Queue", 0..12, |_| String::new())].concat());
    let kinds = [
        ("ec2.Subnet", subnet as fn(usize) -> String),
        ("ec2.SecurityGroup", group),
        ("sns.Subscription", subscription),
    ];
    for (kind, fields) in kinds {
        scene.calls(&scene.declare(kind, 0..11, fields));
        let last = scene.declare(kind, 11..12, fields);
        let mut calls = scene.calls(&last);
        // Subscribe would take over a stranger's subscription, and only the topic's list shows one.
        calls.retain(|_| kind != "sns.Subscription");
        last[0].annotate("ferrule.dev/reconcile", Some("again"));
        until("it has been read", || scene.stage.aws.call_count() > scene.position.get());
        calls.extend(scene.calls(&last));
        let paged =
            Vec::from_iter(calls.into_iter().filter(|call| call.input["NextToken"].is_string()));
        assert_eq!(operations(&paged), [""; 0], "{kind}");
    }
}

#[test]
fn rules_go_in_batches_and_a_refused_one_holds_up_no_other() {
    let scene = Scene::with_pages_of(100);
    scene.calls(&[vpc(&scene.stage)]);
    let rule = |port: usize| json!({"ipProtocol": "tcp", "fromPort": port, "toPort": port, "cidrIpv4": "10.0.0.0/8"});
    let rules = |ports: std::ops::Range<usize>| Vec::from_iter(ports.map(rule));
    let web = scene.declare("ec2.SecurityGroup", 0..1, |_| {
        format!("{}, ingress: {}", group(0), json!(rules(1..61)))
    });
    let writes = || Vec::from_iter(scene.calls(&web).into_iter().filter(|call| call.is_write));
    assert_eq!(operations(&writes()), ["CreateSecurityGroup", "AuthorizeSecurityGroupIngress"]);
    web[0].edit(json!({"ingress": rules(1..3)}));
    assert_eq!(operations(&writes()), ["RevokeSecurityGroupIngress"]);

    let stranger = json!({"ipProtocol": "tcp", "fromPort": 1, "toPort": 1, "referencedGroupId": "sg-0123456789abcdef0"});
    web[0].edit(json!({"ingress": ([rules(1..6), vec![stranger]].concat())}));
    until("the others are there", || {
        scene.stage.aws.only("SecurityGroup").state["Ingress"].as_array().unwrap().len() == 5
    });
}
