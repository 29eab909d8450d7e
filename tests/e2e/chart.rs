//! The chart on a real API server. There is no kubelet, so the test runs each Deployment's command
//! line itself, with a token of its service account.

mod access;
mod compositions;
mod kinds;
mod namespaces;
mod rollback;
mod teams;

use crate::{
    credentials::{keys, own_config},
    examples::{CONNECTION, KAFKA},
    specs::{bus, rule},
};
use ferrule_harness::*;
use ferrule_sandbox::Scratch;
use serde_json::{Value, json};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const CHART: &str = "deploy/ferrule";

struct Release<'c> {
    /// Its namespace is the release's.
    home: Stage<'c>,
    scratch: Scratch,
}

impl<'c> Release<'c> {
    fn new(cluster: &'c Cluster) -> Self {
        Self::with(cluster, Aws::start(Stage::options(), None))
    }

    fn with(cluster: &'c Cluster, aws: Aws) -> Self {
        Self::at(Stage::stopped(cluster, aws))
    }

    fn at(home: Stage<'c>) -> Self {
        // The API server then warns of a Deployment whose pods it would refuse.
        home.kubectl(&format!(
            "label namespace {} pod-security.kubernetes.io/warn=restricted",
            home.namespace
        ))
        .unwrap();
        Self { home, scratch: Scratch::new().unwrap() }
    }

    #[track_caller]
    fn helm(&self, arguments: &str, values: &str) {
        self.try_helm(arguments, values).unwrap();
    }

    fn try_helm(&self, arguments: &str, values: &str) -> Result<(), String> {
        let file = self.scratch.path().join("values.yaml");
        fs::write(&file, values).unwrap();
        let mut helm = self.home.cluster.plane().helm().unwrap();
        helm.args(["--namespace", &self.home.namespace]).args(arguments.split(' '));
        let output = if values.is_empty() { &mut helm } else { helm.arg("--values").arg(file) }
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(!errors.contains("PodSecurity"), "{errors}");
        if output.status.success() { Ok(()) } else { Err(errors.into_owned()) }
    }

    /// A copy of the chart, to be made into an earlier one.
    fn copy_chart(&self) -> PathBuf {
        let copy = self.scratch.path().join("earlier");
        outcome(Command::new("cp").args(["-RL", CHART]).arg(&copy)).unwrap();
        copy
    }

    fn get(&self, object: &str) -> Value {
        serde_json::from_str(&self.home.kubectl(&format!("get {object} --output=json")).unwrap())
            .unwrap()
    }

    /// As in the pod, with these arguments or else the container's own.
    fn in_pod(&self, deployment: &str, arguments: Option<Value>) -> Command {
        self.in_pod_of(&format!("deployment/{deployment}"), arguments)
    }

    fn in_pod_of(&self, workload: &str, arguments: Option<Value>) -> Command {
        let pod = self.get(workload)["spec"]["template"]["spec"].take();
        let token = self
            .home
            .kubectl(&format!("create token {}", pod["serviceAccountName"].as_str().unwrap()));
        let (container, mut command) = (&pod["containers"][0], self.home.ferrule());
        command.env("KUBECONFIG", self.home.kubeconfig(Some(token.unwrap().trim())));
        for variable in container["env"].as_array().into_iter().flatten() {
            command.env(variable["name"].as_str().unwrap(), variable["value"].as_str().unwrap());
        }
        let arguments: Vec<String> =
            serde_json::from_value(arguments.unwrap_or(container["args"].clone())).unwrap();
        command.args(arguments.iter().filter(|argument| !argument.starts_with("--listen")));
        command
    }

    fn start_pod(&self, deployment: &str) -> Replica {
        let replica = Replica::start(
            self.in_pod(deployment, None).args(["--grace-period=2s", "--retry-delay=25ms"]),
        );
        replica.wait_for_log("Started");
        replica
    }

    /// Whether the service account `ferrule` may do so.
    fn can(&self, action: &str) -> bool {
        let account = format!("--as=system:serviceaccount:{}:ferrule", self.home.namespace);
        self.home.kubectl(&format!("auth can-i {account} {action}")).is_ok()
    }
}

#[track_caller]
fn replace_in(file: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from), "{} lacks {from:?}", file.display());
    fs::write(file, text.replace(from, to)).unwrap();
}

/// Needs every permission on objects: a tenant's config and its Secret, Secret references, Events,
/// and a connection Secret that is made, repaired and withdrawn.
fn exercise(tenant: &Stage) {
    tenant.aws.add_user("TENANTKEY", "123456789012");
    let (keys, config) = (tenant.put(&keys("TENANTKEY")), tenant.put(&own_config("{}")));
    let own = rule(tenant, "own", "", "providerConfigRef: {kind: ProviderConfig, name: own}");
    let [_, connection] = tenant.apply(CONNECTION);
    let [cluster, configuration] = tenant.apply(KAFKA);
    let objects = [&own, &connection, &cluster, &configuration];
    objects.iter().for_each(|object| drop(object.wait_synced()));
    tenant.wait_for_event("AWS accepted CreateConnection");
    until("the config and its Secret are guarded", || {
        config.condition("Ready")["status"] == "True"
            && [&keys, &config]
                .iter()
                .all(|object| object.get()["metadata"]["finalizers"].is_array())
    });
    let (brokers, published) =
        (tenant.secret("shipments-brokers"), tenant.secret("shipments-brokers").data());
    brokers.patch(json!({"stringData": {"stray": "x"}}));
    until("the Secret is repaired", || brokers.data().keys().eq(published.keys()));
    cluster.patch(json!({"spec": {"writeConnectionSecretToRef": {"name": "moved"}}}));
    brokers.wait_gone();
    for object in objects {
        object.patch(json!({"spec": {"deletionPolicy": "Delete"}}));
    }
    let all = [&objects[..], &[&config, &keys]].concat();
    all.iter().for_each(|object| _ = object.delete());
    all.iter().for_each(|object| object.wait_gone());
}

#[track_caller]
fn assert_never_denied(pod: &Replica) {
    let log = pod.log();
    let is_denial =
        |line: &&str| ["orbidden", "may not", "is missing"].iter().any(|word| line.contains(word));
    assert_eq!(log.lines().filter(is_denial).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn it_installs_upgrades_and_uninstalls_for_a_whole_cluster() {
    let cluster = Cluster::empty();
    let release = Release::new(&cluster);
    let tenant = Stage::stopped(&cluster, release.home.aws.clone());
    let crds = || release.get("crds")["items"].as_array().unwrap().len();

    // An earlier chart, whose Rule and provider config each lack a field.
    let earlier = release.copy_chart();
    for (plural, field) in
        [("rules.events", " scheduleExpression:"), ("clusterproviderconfigs", " observeOnly:")]
    {
        let file = earlier.join(format!("files/crds/{plural}.aws.ferrule.dev.yaml"));
        replace_in(&file, field, " retired:");
    }
    release.helm(&format!("install ferrule {}", earlier.display()), "services: [events]");
    assert_eq!(crds(), 10);
    let config = release.get("clusterproviderconfig/default");
    let pod = release.start_pod("ferrule");
    let waiting = rule(&tenant, "waiting", "", "");
    tenant.wait_for_event("CrdMismatch");
    assert!(!release.can("patch clusters.kafka.aws.ferrule.dev --all-namespaces"));
    drop(pod);

    let role = "arn:aws:iam::123456789012:role/ferrule";
    let values = format!(
        "{{services: [events, kafka], providerConfig: {{spec: {{region: eu-west-1}}}}, serviceAccount: {{annotations: {{eks.amazonaws.com/role-arn: '{role}'}}}}}}"
    );
    release.helm(&format!("upgrade ferrule {CHART}"), &values);
    assert_eq!(
        release.get("serviceaccount/ferrule")["metadata"]["annotations"]["eks.amazonaws.com/role-arn"],
        role
    );
    let upgraded = release.get("clusterproviderconfig/default");
    assert_eq!(
        (&upgraded["metadata"]["uid"], &upgraded["spec"]["region"]),
        (&config["metadata"]["uid"], &json!("eu-west-1"))
    );
    release.home.kubectl("delete lease ferrule").unwrap();
    let pod = release.start_pod("ferrule");
    waiting.wait_synced();
    exercise(&tenant);
    assert_never_denied(&pod);
    let account = format!("--service-account={}/ferrule", release.home.namespace);
    let report = outcome(tenant.ferrule().args([
        "doctor",
        "--leader-elect",
        "--lease=ferrule",
        "--services=events,kafka",
        &account,
    ]));
    assert_mentions(
        &report.unwrap(),
        &["ok    Kubernetes permissions", "18 of 18 CRDs", "says its status"],
    );
    for action in [
        "delete rules",
        "create rules",
        "update crds",
        "patch configmaps --namespace=default",
        "update leases/other",
        "create pods",
    ] {
        assert!(!release.can(action), "it may {action}");
    }

    // The first revision had the config and its CRD as hooks.
    drop(pod);
    release.helm("rollback ferrule 1", "");
    let restored = release.get("clusterproviderconfig/default");
    assert_eq!(
        [&restored["spec"], &restored["metadata"]["uid"]],
        [&config["spec"], &config["metadata"]["uid"]]
    );
    assert_mentions(
        &release.get("crd/clusterproviderconfigs.aws.ferrule.dev").to_string(),
        &["\"retired\""],
    );
    release.helm(&format!("upgrade ferrule {CHART}"), &values);

    release.helm("uninstall ferrule", "");
    assert_eq!(release.get("deployments,serviceaccounts,roles")["items"], json!([]));
    assert_eq!(crds(), 18);
    assert_eq!(
        release.get("clusterproviderconfig/default")["metadata"]["deletionTimestamp"],
        Value::Null
    );
    assert_eq!(waiting.get()["status"]["atProvider"]["arn"], tenant.aws.only("Rule").arn);

    // A new install picks up what the old one left.
    release.helm(&format!("install ferrule {CHART}"), &values);
    release.home.kubectl("delete lease ferrule").unwrap();
    let _pod = release.start_pod("ferrule");
    waiting.delete().wait_gone();
    tenant.aws.assert_empty();
}

#[test]
fn shards_that_are_limited_to_a_namespace_can_touch_no_other() {
    let release = Release::new(Cluster::shared());
    let [tenant, other] =
        [(); 2].map(|()| Stage::stopped(Cluster::shared(), release.home.aws.clone()));
    release.home.put(&keys("testing"));
    let credentials = json!({"source": "Secret", "secretRef": {"name": "keys", "namespace": release.home.namespace}});
    let values = json!({
        "crds": {"install": false},
        "namespaces": [tenant.namespace],
        "shards": [{"name": "events", "services": ["events"]}, {"name": "kafka", "services": ["kafka"]}],
        "providerConfig": {"name": "chart", "spec": {"credentials": credentials, "namespaceSelector": {}}},
    });
    release.helm(&format!("install ferrule {CHART}"), &values.to_string());
    let pods = ["ferrule-events", "ferrule-kafka"].map(|deployment| release.start_pod(deployment));
    let ignored = bus(&other, "ignored");
    exercise(&tenant);
    let selective = rule(&tenant, "selective", "", "providerConfigRef: {name: chart}");
    selective.wait_synced();
    selective.delete().wait_gone();
    pods.iter().for_each(assert_never_denied);

    tenant.aws.assert_empty();
    assert_eq!(ignored.get()["status"]["observedGeneration"], -1);
    let elsewhere = format!("--namespace={}", other.namespace);
    for action in [
        format!("get secrets {elsewhere}"),
        format!("list rules {elsewhere}"),
        "list secrets".into(),
        "list namespaces".into(),
        "patch clusterproviderconfigs".into(),
    ] {
        assert!(!release.can(&action), "it may {action}");
    }
    // Other tests' provider configs are in this cluster too, so it need not pass.
    let report = release.in_pod("ferrule-events", Some(json!(["doctor"]))).output().unwrap().stdout;
    assert_mentions(
        &String::from_utf8(report).unwrap(),
        &["ok    Kubernetes permissions", "10 of 10 CRDs"],
    );

    // The manual's way out for a namespace that is deleted without its binding.
    let last = rule(&tenant, "last", "", "");
    last.wait_synced();
    let (home, role) =
        (&release.home.namespace, format!("{}:ferrule:events:objects", release.home.namespace));
    tenant.kubectl(&format!("delete rolebinding {role}")).unwrap();
    until("it has lost its rights", || {
        !release.can(&format!("patch rules --namespace={}", tenant.namespace))
    });
    tenant.kubectl(&format!("delete namespace {} --wait=false", tenant.namespace)).unwrap();
    pods[0].wait_for_log("forbidden");
    tenant
        .kubectl(&format!(
            "create clusterrolebinding rescue --clusterrole={role} --serviceaccount={home}:ferrule"
        ))
        .unwrap();
    last.wait_gone();
    tenant.aws.assert_empty();
}

#[test]
fn a_kind_that_it_may_not_list_holds_up_the_deletion_of_what_it_can_name() {
    let release = Release::new(Cluster::shared());
    let stage = &release.home;
    let values = json!({"crds": {"install": false}, "providerConfig": {"create": false}, "namespaces": [stage.namespace]});
    release.helm(&format!("install ferrule {CHART}"), &values.to_string());
    let mut role = release.get(&format!("clusterrole/{}:ferrule:main:objects", stage.namespace));
    let whole = role["rules"].clone();
    let mut grant = |rules: Value| {
        role["metadata"] = json!({"name": role["metadata"]["name"]});
        role["rules"] = rules;
        stage.cluster.apply(None, &role).unwrap();
    };
    grant(
        whole
            .as_array()
            .unwrap()
            .iter()
            .filter(|rule| rule["apiGroups"][0] != "sqs.aws.ferrule.dev")
            .cloned()
            .collect(),
    );

    let pod = release.start_pod("ferrule");
    assert_mentions(&pod.log(), &["may not list, watch, get, patch queues of sqs.aws.ferrule.dev"]);
    assert_eq!(pod.get("/readyz"), (503, "not ready: cannot list sqs.Queue\n".into()));
    let bus = bus(stage, "orders");
    bus.wait_synced();
    let key = stage.declare("kms.Key/queues", "forProvider: {region: eu-west-1}");
    key.wait_synced();
    key.destroy().wait_for_message("KubernetesError", "cannot list sqs.Queue");
    bus.delete().wait_gone();
    grant(whole);
    key.wait_gone();
}

#[test]
fn a_packaged_chart_keeps_its_pods_to_the_images_architecture() {
    let release = Release::new(Cluster::shared());
    let chart = release.copy_chart();
    fs::write(chart.join("files/architecture"), "arm64").unwrap();
    let selector = |value: &str| {
        let mut helm = Cluster::shared().plane().helm().unwrap();
        helm.args(["template", "ferrule", "--set=crds.install=false", "--set", value]).arg(&chart);
        let mut objects = documents(&outcome(&mut helm).unwrap()).into_iter();
        let deployment = objects.find(|object| object["kind"] == "Deployment").unwrap();
        deployment["spec"]["template"]["spec"]["nodeSelector"].clone()
    };
    assert_eq!(
        selector("nodeSelector.pool=a"),
        json!({"pool": "a", "kubernetes.io/arch": "arm64"})
    );
    assert_eq!(
        selector(r"nodeSelector.kubernetes\.io/arch=amd64"),
        json!({"kubernetes.io/arch": "amd64"})
    );
}

pub fn render(arguments: &str) -> Result<Vec<Value>, String> {
    let mut helm = Cluster::shared().plane().helm().unwrap();
    let printed = outcome(
        helm.args(["template", "ferrule", CHART, "--set=crds.install=false"])
            .args(arguments.split_whitespace()),
    )?;
    Ok(documents(&printed))
}

#[test]
fn wrong_values_are_refused_by_name_and_text_stays_text() {
    for (value, named) in [
        ("services={kafak}", "unknown service \"kafak\"; this chart has acm, dynamodb, ec2, ecr"),
        ("replica=3", "'replica' not allowed"),
        ("namespaces={Sales}", "/namespaces/0"),
        ("pollInterval=soon", "/pollInterval"),
        ("shards[0].name=a,shards[1].name=a", "two shards are named \"a\""),
        (
            "shards[0].name=a,shards[1].name=b,shards[1].services={iam}",
            "would manage the same objects",
        ),
        ("selector=a>1", "/selector"),
        ("providerConfig.spec.regoin=eu-west-1", "providerConfig.spec has no \"regoin\""),
        ("rbac.aggregate=false,rbac.aggregateWrite=true", "rbac.aggregateWrite needs"),
        ("serviceAccount.create=false", "serviceAccount.name is needed"),
    ] {
        assert_mentions(&render(&format!("--set={value}")).unwrap_err(), &[named]);
    }
    let rendered = render(r##"--set-json=extraArgs=["a:\u0020\"#{{b}}\nc"] --set=shards[0].name=off,shards[0].replicas=0"##).unwrap();
    let deployment = rendered.iter().find(|object| object["kind"] == "Deployment").unwrap();
    let arguments =
        deployment["spec"]["template"]["spec"]["containers"][0]["args"].as_array().unwrap();
    assert_eq!(arguments.last().unwrap(), "a: \"#{{b}}\nc");
    assert_eq!(
        (&deployment["spec"]["replicas"], &deployment["metadata"]["labels"]["ferrule.dev/shard"]),
        (&json!(0), &json!("off"))
    );

    let chart = &documents(&read("deploy/ferrule/Chart.yaml"))[0];
    assert_eq!([&chart["version"], &chart["appVersion"]], [env!("CARGO_PKG_VERSION"); 2]);
    outcome(Cluster::shared().plane().helm().unwrap().args(["lint", "--strict", CHART])).unwrap();
}
