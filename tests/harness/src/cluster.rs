//! A control plane, and a client for any kind of object.

use super::{Managed, aws::REGION, block_on, ferrule, outcome, read};
use ferrule_sandbox::{ControlPlane, ObjectStore};
use kube::{
    Api, Client, Config,
    api::{ApiResource, DynamicObject, Patch, PatchParams},
    config::{KubeConfigOptions, Kubeconfig},
    core::{GroupVersion, GroupVersionKind},
};
use serde_json::{Value, json};
use std::{
    collections::BTreeSet,
    path::Path,
    process::Command,
    sync::{LazyLock, Mutex},
};

pub struct Cluster {
    server: Server,
    client: Client,
    /// The kinds of Cloud Control that [`Self::add_kind`] has installed.
    added: Mutex<BTreeSet<String>>,
}

enum Server {
    Real(Box<ControlPlane>),
    InMemory(ObjectStore),
}

impl Server {
    fn kubeconfig_and_certificate(&self) -> (&Path, &Path) {
        match self {
            Self::Real(plane) => (plane.kubeconfig(), plane.certificate()),
            Self::InMemory(store) => (store.kubeconfig(), store.certificate()),
        }
    }
}

impl Cluster {
    /// Has what [`Cluster::shared`] has, and costs a fraction. It cannot show what Kubernetes refuses.
    pub fn in_memory() -> &'static Self {
        static IN_MEMORY: LazyLock<Cluster> = LazyLock::new(|| {
            let cluster = Cluster::on(Server::InMemory(block_on(ObjectStore::start()).unwrap()));
            let system =
                "{apiVersion: v1, kind: Namespace, metadata: {name: kube-system}}".to_owned();
            for yaml in [
                system,
                outcome(ferrule().arg("crds")).unwrap(),
                read("examples/provider-config.yaml"),
            ] {
                documents(&yaml).iter().for_each(|manifest| cluster.apply(None, manifest).unwrap());
            }
            cluster
        });
        &IN_MEMORY
    }

    pub(super) fn is_real(&self) -> bool {
        matches!(self.server, Server::Real(_))
    }

    #[track_caller]
    pub fn plane(&self) -> &ControlPlane {
        let Server::Real(plane) = &self.server else { panic!("this needs a real API server") };
        plane
    }

    /// The binary, which can reach this cluster and this AWS and nothing else.
    pub fn ferrule(&self, aws_endpoint: &str) -> Command {
        let (mut command, (kubeconfig, certificate)) =
            (ferrule(), self.server.kubeconfig_and_certificate());
        ferrule_sandbox::isolate(&mut command, kubeconfig, aws_endpoint);
        // Reading the system's authorities is a tenth of the operator's start.
        command.env_remove("SSL_CERT_DIR").env("SSL_CERT_FILE", certificate);
        command
    }

    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::prepared);
        &SHARED
    }

    /// Made after the shared one, and so with a higher epoch.
    pub fn newer() -> &'static Self {
        static NEWER: LazyLock<Cluster> = LazyLock::new(|| {
            Cluster::shared();
            std::thread::sleep(std::time::Duration::from_secs(1));
            Cluster::prepared()
        });
        &NEWER
    }

    /// Has the CRDs and the default provider config.
    pub fn prepared() -> Self {
        let cluster = Cluster::with_services("");
        cluster.plane().discover_crds().unwrap();
        cluster
    }

    /// The same with only these services' CRDs, whose garbage is not collected at once.
    pub fn with_services(services: &str) -> Self {
        let cluster = Cluster::empty();
        cluster.install_crds(services);
        cluster.apply(None, &documents(&read("examples/provider-config.yaml"))[0]).unwrap();
        cluster
    }

    pub fn empty() -> Self {
        Self::on(Server::Real(Box::new(ControlPlane::start().unwrap())))
    }

    /// An empty one with room for a hundred thousand objects.
    pub fn large() -> Self {
        Self::on(Server::Real(Box::new(ControlPlane::start_large().unwrap())))
    }

    fn on(server: Server) -> Self {
        let client = block_on(async {
            let kubeconfig = Kubeconfig::read_from(server.kubeconfig_and_certificate().0).unwrap();
            let config =
                Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions::default()).await;
            let mut config = config.unwrap();
            config.proxy_url = None;
            Client::try_from(config).unwrap()
        });
        Self { server, client, added: Mutex::default() }
    }

    /// No service means all.
    pub fn install_crds(&self, services: &str) {
        // The command makes no AWS call.
        let mut command = self.ferrule("");
        outcome(command.args(["crds", "--install"]).args(services.split_whitespace())).unwrap();
    }

    /// Installs the CRD of a kind of Cloud Control, once.
    pub fn add_kind(&self, kind: &str) {
        let mut added = self.added.lock().unwrap();
        match self.server {
            _ if !added.insert(kind.into()) => {}
            Server::Real(_) => self.install_crds(kind),
            Server::InMemory(_) => {
                let crds = documents(&outcome(ferrule().args(["crds", kind])).unwrap());
                let own = crds.iter().filter(|crd| crd["spec"]["group"] != "aws.ferrule.dev");
                own.for_each(|crd| self.apply(None, crd).unwrap());
            }
        }
    }

    /// Applies as a GitOps tool does, so fields that the manifest no longer has are removed.
    pub fn apply(&self, namespace: Option<&str>, manifest: &Value) -> Result<(), String> {
        let params = PatchParams::apply("test").force().validation_strict();
        let (api, name) =
            (self.api(namespace, manifest), manifest["metadata"]["name"].as_str().unwrap());
        block_on(api.patch(name, &params, &Patch::Apply(manifest))).map(drop).map_err(refusal)
    }

    /// Whether the API server would create it, as `kubectl create` asks.
    pub fn admits(&self, namespace: &str, manifest: &Value) -> Result<(), String> {
        self.admits_in(Some(namespace), manifest)
    }

    /// Without a namespace, for an object of the whole cluster.
    pub fn admits_in(&self, namespace: Option<&str>, manifest: &Value) -> Result<(), String> {
        let url = format!(
            "{}?dryRun=All&fieldValidation=Strict",
            self.api(namespace, manifest).resource_url()
        );
        let request = hyper::Request::post(url)
            .header("content-type", "application/json")
            .body(manifest.to_string().into_bytes());
        block_on(self.client.request::<Value>(request.unwrap())).map(drop).map_err(refusal)
    }

    pub fn object(&self, namespace: &str, manifest: &Value) -> Managed {
        let name = manifest["metadata"]["name"].as_str().unwrap().to_owned();
        let kind = manifest["kind"].as_str().unwrap().to_owned();
        Managed { api: self.api(Some(namespace), manifest), kind, name }
    }

    /// For objects of the kind that `manifest` has.
    pub fn api(&self, namespace: Option<&str>, manifest: &Value) -> Api<DynamicObject> {
        let version: GroupVersion = manifest["apiVersion"].as_str().unwrap().parse().unwrap();
        let kind: GroupVersionKind = version.with_kind(manifest["kind"].as_str().unwrap());
        match namespace {
            Some(namespace) => {
                Api::namespaced_with(self.client.clone(), namespace, &ApiResource::from_gvk(&kind))
            }
            None => Api::all_with(self.client.clone(), &ApiResource::from_gvk(&kind)),
        }
    }
}

pub(super) fn refusal(error: kube::Error) -> String {
    match error {
        kube::Error::Api(status) => status.message,
        other => panic!("{other}"),
    }
}

pub fn documents(yaml: &str) -> Vec<Value> {
    serde_saphyr::from_multiple(yaml).unwrap()
}

/// An object, written `events.Rule/orders`, with this YAML as its spec and in the tests' region.
pub fn manifest(object: &str, spec: &str) -> Value {
    let (kind, name) = object.split_once('/').unwrap();
    let (service, kind) = kind.split_once('.').unwrap();
    let mut spec = documents(spec).remove(0);
    if spec["forProvider"]["region"].is_null() {
        spec["forProvider"]["region"] = REGION.into();
    }
    let version = format!("{service}.aws.ferrule.dev/v1alpha1");
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}
