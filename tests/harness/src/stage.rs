//! One test's namespace, AWS account and operator.

use super::{
    Aws, Cluster, Managed, PATIENCE, Replica, block_on, documents, eventually, log_tail, manifest,
    outcome, read,
};
use base64::prelude::*;
use ferrule_sandbox::{EksHosting, Moto, Process, Scratch};
use ferrule_simulator::{Fault, FaultHandle, Options, Quirks};
use kube::api::ListParams;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    fs::File,
    io::{Seek, SeekFrom},
    path::PathBuf,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

/// Short waits, and the poll interval left at its default so that no test passes by polling.
const FLAGS: [(&str, &str); 5] = [
    ("--log-level", "trace"),
    ("--grace-period", "2s"),
    ("--retry-delay", "25ms"),
    ("--stalled-retry-delay", "500ms"),
    ("--rate-limit", "500"),
];

pub struct Stage<'c> {
    // Dropped first, so that it never outlives the servers whose ports it knows.
    operator: Option<Process>,
    pub cluster: &'c Cluster,
    pub namespace: String,
    pub aws: Arc<Aws>,
    own_config: Option<Managed>,
    flags: BTreeMap<&'static str, String>,
    scratch: Scratch,
    /// Where the audit log ended before this test.
    audit_start: u64,
}

impl Stage<'static> {
    pub fn start() -> Self {
        Self::with(Aws::start(Self::options(), None))
    }

    /// For a test that holds SQS against an implementation by others.
    pub fn start_with_moto() -> Self {
        Self::with(Aws::start(Self::options(), Some(Moto::reused().unwrap())))
    }

    pub fn options() -> Options {
        let quirks = Quirks {
            omitted_flag_means_secret: true,
            exclude_lists_filled: true,
            ..Quirks::default()
        };
        Options { step: Duration::from_millis(60), quirks, ..Options::default() }
    }

    /// Each EKS cluster gets an API server.
    pub fn start_with_eks(options: Options) -> (Self, Arc<EksHosting>) {
        let hosting = Arc::new(EksHosting::default());
        (
            Self::with(Aws::start(Options { hosting: Some(hosting.clone()), ..options }, None)),
            hosting,
        )
    }

    /// For many objects, or for what other tests' operators must not see.
    pub fn in_memory(aws: Aws) -> Self {
        Self::stopped(Cluster::in_memory(), aws).limited_to_its_namespace()
    }

    pub fn with(aws: Aws) -> Self {
        Self::stopped(Cluster::shared(), aws).limited_to_its_namespace()
    }

    /// Its operator knows only these kinds' services, and may call only what their IAM policy allows.
    pub fn for_kinds(cluster: &'static Cluster, kinds: Vec<String>, mut aws: Aws) -> Self {
        let services: Vec<_> = kinds.iter().map(|kind| kind.split_once('.').unwrap().0).collect();
        let flags = ["--services", "--read-services"].map(|flag| (flag, services.join(",")));
        aws.kinds = kinds;
        let mut stage = Self::stopped(cluster, aws);
        stage.flags.extend(flags);
        stage.limited_to_its_namespace()
    }

    fn limited_to_its_namespace(self) -> Self {
        let mut stage = self;
        stage.flags.insert("--namespace", stage.namespace.clone());
        stage.restart();
        stage
    }
}

impl<'c> Stage<'c> {
    /// Its operator will manage the whole cluster.
    pub fn stopped(cluster: &'c Cluster, aws: impl Into<Arc<Aws>>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let namespace = format!("test-{}", COUNT.fetch_add(1, Ordering::Relaxed));
        Self::in_namespace(cluster, aws.into(), namespace)
    }

    /// The same in a namespace of this name.
    pub fn in_namespace(cluster: &'c Cluster, aws: Arc<Aws>, namespace: String) -> Self {
        cluster
            .apply(
                None,
                &json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
            )
            .unwrap();
        let flags = FLAGS.into_iter().map(|(name, value)| (name, value.to_owned())).collect();
        Self {
            operator: None,
            cluster,
            namespace,
            aws,
            own_config: None,
            flags,
            scratch: Scratch::new().unwrap(),
            audit_start: if cluster.is_real() {
                cluster.plane().audit_position().unwrap()
            } else {
                0
            },
        }
    }

    /// Ends the operator with SIGKILL.
    pub fn kill(&mut self) {
        self.operator = None;
    }

    pub fn terminate(&mut self) -> std::process::ExitStatus {
        self.operator.take().unwrap().terminate().unwrap()
    }

    pub fn restart(&mut self) {
        self.kill();
        let command = self.operator_command(&[]);
        self.operator = Some(Process::spawn(&command, &self.scratch.path().join("log")).unwrap());
    }

    /// One more operator, whose own namespace is this stage's. `flags` are written `--name=value`.
    pub fn replica(&self, flags: &[&str]) -> Replica {
        let mut command = self.operator_command(flags);
        if self.cluster.is_real() {
            command.env("KUBECONFIG", self.kubeconfig(None));
        }
        Replica::start(&mut command)
    }

    fn operator_command(&self, flags: &[&str]) -> Command {
        let is_replaced =
            |name: &str| flags.iter().any(|flag| flag.starts_with(&format!("{name}=")));
        let own = self.flags.iter().filter(|(name, _)| !is_replaced(name));
        let mut command = self.ferrule();
        command.arg("run").args(own.flat_map(|(name, value)| [*name, value])).args(flags);
        command
    }

    /// The binary, which can reach this stage's servers and nothing else.
    pub fn ferrule(&self) -> Command {
        self.cluster.ferrule(&self.aws.endpoint())
    }

    /// With this stage's namespace as the default, and this token or else the administrator's.
    pub fn kubeconfig(&self, token: Option<&str>) -> PathBuf {
        let mut config =
            documents(&read(self.cluster.plane().kubeconfig().to_str().unwrap())).remove(0);
        config["contexts"][0]["context"]["namespace"] = self.namespace.as_str().into();
        token.inspect(|token| config["users"][0]["user"]["token"] = (*token).into());
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let file = self
            .scratch
            .path()
            .join(format!("kubeconfig-{}", COUNT.fetch_add(1, Ordering::Relaxed)));
        std::fs::write(&file, config.to_string()).unwrap();
        file
    }

    pub fn restart_with(&mut self, flag: &'static str, value: &str) {
        self.flags.insert(flag, value.to_owned());
        self.restart();
    }

    /// Of every operator that this stage has run.
    pub fn log(&self) -> String {
        self.log_from(0)
    }

    fn log_from(&self, start: usize) -> String {
        let Ok(mut file) = File::open(self.scratch.path().join("log")) else {
            return String::new();
        };
        file.seek(SeekFrom::Start(start as u64)).unwrap();
        std::io::read_to_string(file).unwrap_or_default()
    }

    /// Applies `N` YAML documents.
    #[track_caller]
    pub fn apply<const N: usize>(&self, yaml: &str) -> [Managed; N] {
        self.apply_all(yaml)
            .try_into()
            .unwrap_or_else(|_| panic!("the YAML does not have {N} documents"))
    }

    /// Applies every YAML document.
    #[track_caller]
    pub fn apply_all(&self, yaml: &str) -> Vec<Managed> {
        documents(yaml).iter().map(|manifest| self.put(manifest)).collect()
    }

    /// Applies a [`manifest`].
    #[track_caller]
    pub fn declare(&self, object: &str, spec: &str) -> Managed {
        self.put(&manifest(object, spec))
    }

    /// Applies a provider config, which the objects applied from now on use unless they name another.
    pub fn configure(&mut self, spec: &str) -> Managed {
        let mut config = documents(&read("examples/provider-config.yaml")).remove(0);
        config["metadata"]["name"] = self.namespace.as_str().into();
        config["spec"].as_object_mut().unwrap().append(documents(spec)[0].as_object_mut().unwrap());
        self.cluster.apply(None, &config).unwrap();
        let (api, kind) = (self.cluster.api(None, &config), "ClusterProviderConfig".into());
        let config = Managed { api, kind, name: self.namespace.clone() };
        self.own_config.insert(config).clone()
    }

    /// The same namespace and AWS account on a newer cluster, with this provider config.
    pub fn successor(&self, config: &str) -> Stage<'static> {
        self.successor_on(Cluster::newer(), config)
    }

    pub fn successor_on<'n>(&self, newer: &'n Cluster, config: &str) -> Stage<'n> {
        assert!(self.own_config.is_some(), "both must name the same provider config");
        let mut stage = Stage::in_namespace(newer, self.aws.clone(), self.namespace.clone());
        stage.configure(config);
        stage.flags = self.flags.clone();
        stage.restart();
        stage
    }

    pub fn cluster_id(&self) -> String {
        let namespaces = self.cluster.api(None, &json!({"apiVersion": "v1", "kind": "Namespace"}));
        block_on(namespaces.get("kube-system")).unwrap().metadata.uid.unwrap()
    }

    #[track_caller]
    pub fn put(&self, manifest: &Value) -> Managed {
        self.try_put(manifest).unwrap()
    }

    pub fn try_put(&self, manifest: &Value) -> Result<Managed, String> {
        self.cluster
            .apply(Some(&self.namespace), &self.with_config(manifest))
            .map(|()| self.object(manifest))
    }

    pub(super) fn with_config(&self, manifest: &Value) -> Value {
        let mut manifest = manifest.clone();
        if self.own_config.is_some()
            && manifest["spec"].get("forProvider").is_some()
            && manifest["spec"]["providerConfigRef"].is_null()
        {
            manifest["spec"]["providerConfigRef"] = json!({"name": self.namespace});
        }
        manifest
    }

    pub fn object(&self, manifest: &Value) -> Managed {
        self.cluster.object(&self.namespace, manifest)
    }

    pub fn secret(&self, name: &str) -> Managed {
        self.object(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}}))
    }

    pub fn config_map(&self, name: &str) -> Managed {
        self.object(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}}))
    }

    /// Another namespace, which this stage's operator manages too.
    pub fn neighbour(&mut self) -> Stage<'c> {
        let other = Self::stopped(self.cluster, self.aws.clone());
        self.restart_with(
            "--namespace",
            &format!("{},{}", self.flags["--namespace"], other.namespace),
        );
        other
    }

    pub fn kubectl(&self, arguments: &str) -> Result<String, String> {
        outcome(
            self.cluster
                .plane()
                .kubectl()
                .args(["--namespace", &self.namespace])
                .args(arguments.split(' ')),
        )
    }

    /// Gives every object of the namespace `deletionPolicy: Delete`.
    #[track_caller]
    pub fn allow_deleting_data(&self) {
        let names = self.kubectl("get managed -o name").unwrap().replace('\n', " ");
        self.kubectl(&format!(
            r#"patch {names}--type=merge -p {{"spec":{{"deletionPolicy":"Delete"}}}}"#
        ))
        .unwrap();
    }

    /// What `ferrule orphans` lists for this stage's namespace.
    #[track_caller]
    pub fn orphans(&self, arguments: &str) -> Vec<Value> {
        let printed =
            outcome(self.ferrule().args(["orphans", "-o", "json"]).args(arguments.split(' ')));
        let all = printed.unwrap().parse::<Value>().unwrap()["orphans"].take();
        all.as_array()
            .unwrap()
            .iter()
            .filter(|one| one["namespace"] == *self.namespace)
            .cloned()
            .collect()
    }

    /// Each Event as `Type Reason: message`.
    pub fn events(&self) -> Vec<String> {
        let api =
            self.cluster.api(Some(&self.namespace), &json!({"apiVersion": "v1", "kind": "Event"}));
        let describe = |event: &Value| {
            let [severity, reason, message] =
                ["type", "reason", "message"].map(|key| event[key].as_str().unwrap());
            format!("{severity} {reason}: {message}")
        };
        block_on(api.list(&ListParams::default()))
            .unwrap()
            .iter()
            .map(|event| describe(&event.data))
            .collect()
    }

    #[track_caller]
    pub fn wait_for_event(&self, fragment: &str) -> String {
        eventually(&format!("an Event says {fragment:?}"), || {
            let events = self.events();
            events.iter().find(|event| event.contains(fragment)).cloned().ok_or(events)
        })
    }

    /// Waits for `check`. Whenever a call hangs on `fault`, the operator is killed and restarted.
    #[track_caller]
    pub fn crash_until<T>(
        &mut self,
        fault: Fault,
        mut check: impl FnMut(&Self) -> Result<T, String>,
    ) -> FaultHandle {
        let (fault, mut handled) = (self.aws.inject(fault), 0);
        // Each crash is progress, and renews the patience.
        while eventually("it has recovered or crashed", || {
            if fault.hits() > handled { Ok(true) } else { check(self).map(|_| false) }
        }) {
            handled = fault.hits();
            self.restart();
        }
        fault.remove();
        if fault.hits() > handled {
            self.restart();
        }
        fault
    }

    /// Has a new operator reconcile each object at least `count` times, by polling fast.
    pub fn poll_times(&mut self, count: usize, objects: &[&Managed]) {
        let start = self.restart_polling_fast();
        self.wait_for_reconciles(start, count, objects);
        self.restart();
    }

    /// Only for this run. Returns where it begins in the log.
    fn restart_polling_fast(&mut self) -> usize {
        self.kill();
        let (start, flags) = (self.log().len(), self.flags.clone());
        self.restart_with("--poll-interval", "20ms");
        self.flags = flags;
        start
    }

    fn wait_for_reconciles(&self, start: usize, count: usize, objects: &[&Managed]) {
        let marker = |object: &&Managed| {
            format!(
                "{}{} {}/{} ",
                if object.kind == "Output" { '=' } else { '.' },
                object.kind,
                self.namespace,
                object.name
            )
        };
        let (markers, since) = (Vec::from_iter(objects.iter().map(marker)), Instant::now());
        // Unlike `until`, this looks often, since the operator keeps a core busy meanwhile.
        loop {
            let log = self.log_from(start);
            let ends = Vec::from_iter(log.lines().filter(|line| line.contains("Reconcile ended")));
            let times = |marker: &String| ends.iter().filter(|line| line.contains(marker)).count();
            let Some(late) = markers.iter().find(|marker| times(marker) < count) else { return };
            assert!(since.elapsed() < *PATIENCE, "{late} was not reconciled {count} times");
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    /// Ten polls and a restart write nothing, by the servers' own records.
    #[track_caller]
    pub fn assert_quiet(&mut self, objects: &[&Managed]) {
        // The first lets the writes that follow a status, such as its Event, come to an end.
        let start = self.restart_polling_fast();
        self.wait_for_reconciles(start, 2, objects);
        let plane = self.cluster.plane();
        let before = (self.aws.call_count(), plane.audit_position().unwrap());
        self.wait_for_reconciles(self.log().len(), 10, objects);
        // A new operator has only the record to go by, in its first reconcile and in those that build on it.
        let start = self.restart_polling_fast();
        self.wait_for_reconciles(start, 3, objects);
        self.kill();
        self.restart();
        let in_aws = self.aws.writes_since(before.0).into_iter().map(|call| call.operation);
        assert_eq!(Vec::from_iter(in_aws), [""; 0], "AWS writes at rest");
        let in_kubernetes = |position| plane.writes_after(position, &self.namespace).unwrap();
        assert_eq!(in_kubernetes(before.1), [""; 0], "Kubernetes writes at rest");
        assert!(
            !in_kubernetes(self.audit_start).is_empty(),
            "the audit log lacks the test's own writes"
        );
    }

    /// Searches the log, the Events and the objects for these values in their usual encodings.
    #[track_caller]
    pub fn assert_hidden(&self, secrets: &[&str], objects: &[&Managed]) {
        let objects = objects.iter().map(|object| object.get().to_string());
        let visible =
            [self.log()].into_iter().chain(self.events()).chain(objects).collect::<String>();
        for secret in secrets {
            // The end is plain letters, and so survives any escaping.
            let end = &secret[secret.len() - 10..];
            let encoded = [
                BASE64_STANDARD_NO_PAD.encode(secret),
                utf8_percent_encode(secret, NON_ALPHANUMERIC).to_string(),
            ];
            for form in encoded.iter().map(String::as_str).chain([end]) {
                assert!(!visible.contains(form), "{form:?} leaked");
            }
        }
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        // Every later operator would read it.
        if let Some(config) = &self.own_config {
            let _ = block_on(config.api.delete(&config.name, &Default::default()));
        }
        if std::thread::panicking() {
            eprintln!("The operator's log ends with:\n{}", log_tail(&self.log()));
            let writes = self.aws.journal().into_iter().filter(|call| call.is_write);
            let writes: Vec<_> = writes
                .map(|call| format!("{} {} {:?}", call.operation, call.input, call.error))
                .collect();
            eprintln!(
                "The last AWS writes:\n{}",
                writes[writes.len().saturating_sub(8)..].join("\n")
            );
        }
    }
}
