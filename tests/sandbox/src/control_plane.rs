//! A real Kubernetes control plane without nodes.

use std::fs;
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use serde_json::{Value, json};

use crate::credentials::Credentials;
use crate::isolation::isolated_command;
use crate::startup::{free_port, retry_if_port_taken, wait_until_ready};
use crate::tools::{KubernetesTools, Tool};
use crate::{Process, Scratch};

/// The two namespaces can appear after the server calls itself ready.
const READINESS_PATHS: [&str; 3] =
    ["/readyz", "/api/v1/namespaces/default", "/api/v1/namespaces/kube-system"];

/// Much of a short Go program's time would go to collecting garbage.
const SHORT_LIVED: [(&str, &str); 2] = [("GOGC", "off"), ("GOMEMLIMIT", "1GiB")];

/// Records every write request, even one that changes nothing.
const AUDIT_POLICY: &str = r#"{
  "apiVersion": "audit.k8s.io/v1", "kind": "Policy", "omitStages": ["RequestReceived"],
  "rules": [{"level": "Metadata", "verbs": ["create", "update", "patch", "delete"]}]
}"#;

/// etcd, kube-apiserver with RBAC, and a kube-controller-manager that only collects garbage,
/// deletes namespaces and aggregates roles.
#[derive(Debug)]
pub struct ControlPlane {
    // Fields drop in this order: each server before the one it uses, and their files last.
    controller_manager: Mutex<Process>,
    api_server: Mutex<Process>,
    _etcd: Process,
    site: Site,
}

impl ControlPlane {
    /// Installs the binaries if need be, and returns once the control plane is ready.
    pub fn start() -> Result<ControlPlane> {
        Self::start_with(None)
    }

    /// Its servers manage their memory as they do in production, so that they can hold many objects.
    pub fn start_large() -> Result<ControlPlane> {
        Self::launch(None, true)
    }

    /// Tokens that it does not know are reviewed at the URL `webhook`, every time.
    pub(crate) fn start_with(webhook: Option<&str>) -> Result<ControlPlane> {
        Self::launch(webhook, false)
    }

    fn launch(webhook: Option<&str>, is_large: bool) -> Result<ControlPlane> {
        let tools = KubernetesTools::install()?;
        retry_if_port_taken(|| {
            let site = Site::new(tools.clone(), webhook, is_large)?;
            let etcd = site.start_etcd()?;
            let api_server = site.start_api_server()?;
            let controller_manager = site.start_controller_manager()?;
            Ok(ControlPlane {
                controller_manager: Mutex::new(controller_manager),
                api_server: Mutex::new(api_server),
                _etcd: etcd,
                site,
            })
        })
    }

    pub(crate) fn endpoint(&self) -> String {
        format!("https://127.0.0.1:{}", self.site.api_port)
    }

    /// Such as `127.0.0.1:2379`.
    pub fn etcd_address(&self) -> &str {
        self.site.etcd_url.trim_start_matches("http://")
    }

    pub fn etcd_bytes(&self) -> Result<u64> {
        Ok(fs::metadata(self.site.scratch.path().join("etcd/member/snap/db"))?.len())
    }

    /// An administrator's kubeconfig.
    pub fn kubeconfig(&self) -> &Path {
        &self.site.credentials.kubeconfig
    }

    /// The API server's certificate and its authority's.
    pub fn certificate(&self) -> &Path {
        &self.site.credentials.certificate
    }

    /// The kubectl binary.
    pub fn kubectl_path(&self) -> &Path {
        &self.site.tools.kubectl
    }

    /// kubectl as the administrator, without the developer's settings or cache.
    pub fn kubectl(&self) -> Command {
        self.site.kubectl()
    }

    /// Helm, likewise.
    pub fn helm(&self) -> Result<Command> {
        let mut command = isolated_command(&Tool::Helm.path()?);
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HELM_"))
        {
            command.env_remove(name);
        }
        command.env("KUBECONFIG", self.kubeconfig()).envs(SHORT_LIVED);
        for name in ["HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "KUBECACHEDIR"] {
            command.env(name, self.site.scratch.path().join("helm"));
        }
        Ok(command)
    }

    /// Stops the API server cleanly, runs `meanwhile`, and starts it again on the same data.
    pub fn restart_api_server(&self, meanwhile: impl FnOnce()) -> Result<()> {
        let mut api_server = self.api_server.lock().unwrap_or_else(PoisonError::into_inner);
        // One that takes too long is killed, which will do.
        let _ = api_server.terminate();
        meanwhile();
        *api_server = retry_if_port_taken(|| self.site.start_api_server())?;
        Ok(())
    }

    /// The write requests for a namespace so far, each as its verb and URL.
    pub fn writes(&self, namespace: &str) -> Result<Vec<String>> {
        self.writes_after(0, namespace)
    }

    /// Those after this position in the audit log.
    pub fn writes_after(&self, position: u64, namespace: &str) -> Result<Vec<String>> {
        self.audited(position, &format!("/namespaces/{namespace}/"), |_| true)
    }

    /// Where the audit log ends now.
    pub fn audit_position(&self) -> Result<u64> {
        Ok(fs::metadata(self.site.audit_log())?.len())
    }

    /// Likewise those of some users, anywhere.
    pub fn writes_of(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
        self.audited(0, "", |entry| entry["user"]["username"].as_str().is_some_and(&is_wanted))
    }

    fn audited(
        &self,
        position: u64,
        marker: &str,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Result<Vec<String>> {
        let mut file = fs::File::open(self.site.audit_log())?;
        file.seek(SeekFrom::Start(position))?;
        let log = std::io::read_to_string(file)?;
        // The last line may be half written.
        let entries = log
            .lines()
            .filter(|line| line.contains(marker))
            .flat_map(serde_json::from_str::<Value>);
        Ok(entries
            .filter(is_wanted)
            .map(|entry| format!("{} {}", entry["verb"], entry["requestURI"]))
            .collect())
    }

    /// Makes the garbage collector watch newly established CRDs now. Left alone, it looks for
    /// them every 30 seconds, and until then their objects' dependants linger.
    pub fn discover_crds(&self) -> Result<()> {
        let mut controller_manager =
            self.controller_manager.lock().unwrap_or_else(PoisonError::into_inner);
        controller_manager.kill();
        *controller_manager = self.site.start_controller_manager()?;
        Ok(())
    }
}

/// The binaries, ports and files that one control plane's servers are started with.
#[derive(Debug)]
struct Site {
    tools: KubernetesTools,
    etcd_url: String,
    api_port: u16,
    webhook: Option<String>,
    is_large: bool,
    credentials: Credentials,
    scratch: Scratch,
}

impl Site {
    fn new(tools: KubernetesTools, webhook: Option<&str>, is_large: bool) -> Result<Self> {
        let scratch = Scratch::new()?;
        let api_port = free_port()?;
        Ok(Self {
            tools,
            etcd_url: format!("http://127.0.0.1:{}", free_port()?),
            api_port,
            webhook: webhook.map(String::from),
            is_large,
            credentials: Credentials::generate(
                scratch.path(),
                &format!("https://127.0.0.1:{api_port}"),
            )?,
            scratch,
        })
    }

    fn start_etcd(&self) -> Result<Process> {
        let peer_url = format!("http://127.0.0.1:{}", free_port()?);
        let mut command = isolated_command(&self.tools.etcd);
        command
            .arg(path_flag("data-dir", &self.scratch.path().join("etcd")))
            .arg(format!("--listen-client-urls={}", self.etcd_url))
            .arg(format!("--advertise-client-urls={}", self.etcd_url))
            .arg(format!("--listen-peer-urls={peer_url}"))
            .arg(format!("--initial-advertise-peer-urls={peer_url}"))
            .arg(format!("--initial-cluster=default={peer_url}"))
            // The data is thrown away, and a lone member has nobody to wait for.
            .arg("--unsafe-no-fsync")
            .envs((!self.is_large).then_some(("GOGC", "400")))
            .args(["--heartbeat-interval=20", "--election-timeout=100"]);
        if cfg!(target_arch = "aarch64") {
            // etcd 3.4 refuses to start on Arm without it.
            command.env("ETCD_UNSUPPORTED_ARCH", "arm64");
        }
        self.start_server("etcd", &command, |etcd| {
            etcd.log().contains("ready to serve client requests")
        })
    }

    fn start_api_server(&self) -> Result<Process> {
        let credentials = &self.credentials;
        let public_key = &credentials.service_account_public_key;
        let private_key = &credentials.service_account_private_key;
        let audit_policy = self.scratch.path().join("audit-policy.json");
        fs::write(&audit_policy, AUDIT_POLICY)?;
        let mut command = isolated_command(&self.tools.api_server);
        command
            .arg(path_flag("audit-policy-file", &audit_policy))
            .arg(path_flag("audit-log-path", &self.audit_log()))
            // In megabytes. A log that was rotated would be missing writes.
            .arg("--audit-log-maxsize=4000")
            // It is the busiest process in the tests, and much of that is collecting garbage.
            .envs([("GOGC", "500"), ("GOMEMLIMIT", "3GiB")].into_iter().filter(|_| !self.is_large))
            .arg(format!("--etcd-servers={}", self.etcd_url))
            .arg(format!("--secure-port={}", self.api_port))
            .arg(path_flag("tls-cert-file", &credentials.certificate))
            .arg(path_flag("tls-private-key-file", &credentials.certificate_key))
            .arg(path_flag("token-auth-file", &credentials.token_file))
            .arg(path_flag("service-account-key-file", public_key))
            .arg(path_flag("service-account-signing-key-file", private_key))
            .args([
                "--service-account-issuer=https://kubernetes.default.svc",
                "--authorization-mode=RBAC",
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                // The `kubernetes` Service cannot have a loopback endpoint.
                "--endpoint-reconciler-type=none",
                "--service-cluster-ip-range=10.0.0.0/24",
                "--enable-priority-and-fairness=false",
                "--profiling=false",
                // Otherwise an open watch holds up a clean stop for a minute.
                "--shutdown-watch-termination-grace-period=1s",
                "--shutdown-send-retry-after",
            ]);
        if let Some(url) = &self.webhook {
            let file = self.scratch.path().join("webhook.json");
            let config = json!({
                "apiVersion": "v1",
                "kind": "Config",
                "current-context": "webhook",
                "clusters": [{"name": "webhook", "cluster": {"server": url}}],
                "users": [{"name": "webhook", "user": {}}],
                "contexts": [{"name": "webhook", "context": {"cluster": "webhook", "user": "webhook"}}],
            });
            fs::write(&file, config.to_string())?;
            command.arg(path_flag("authentication-token-webhook-config-file", &file));
            command.args([
                "--authentication-token-webhook-version=v1",
                "--authentication-token-webhook-cache-ttl=0s",
            ]);
        }
        self.start_server("kube-apiserver", &command, |server| {
            // Each question starts kubectl, which would slow down the server that it waits for.
            server.log().contains("Serving securely") && {
                std::thread::sleep(std::time::Duration::from_millis(500));
                READINESS_PATHS.iter().all(|path| self.serves(path))
            }
        })
    }

    fn start_controller_manager(&self) -> Result<Process> {
        let mut command = isolated_command(&self.tools.controller_manager);
        command.arg(path_flag("kubeconfig", &self.credentials.kubeconfig)).args([
            "--controllers=garbagecollector,namespace,clusterrole-aggregation",
            "--leader-elect=false",
            "--secure-port=0",
            // Deleting a namespace takes a few requests for every kind.
            "--kube-api-qps=200",
            "--kube-api-burst=400",
        ]);
        self.start_server("kube-controller-manager", &command, |manager| {
            manager.log().contains("Caches are synced")
        })
    }

    fn start_server(
        &self,
        name: &str,
        command: &Command,
        is_ready: impl Fn(&Process) -> bool,
    ) -> Result<Process> {
        let log = self.scratch.path().join(format!("{name}.log"));
        // An earlier run's log would pass for readiness.
        fs::write(&log, "")?;
        let mut server = Process::spawn(command, &log)?;
        wait_until_ready(name, &mut server, is_ready)?;
        Ok(server)
    }

    fn audit_log(&self) -> PathBuf {
        self.scratch.path().join("audit.log")
    }

    fn serves(&self, path: &str) -> bool {
        self.kubectl()
            .args(["get", "--request-timeout=5s", "--raw", path])
            .output()
            .is_ok_and(|output| output.status.success())
    }

    fn kubectl(&self) -> Command {
        let mut command = isolated_command(&self.tools.kubectl);
        command
            .env("KUBECONFIG", &self.credentials.kubeconfig)
            .env("KUBECACHEDIR", self.scratch.path().join("kubectl-cache"))
            .env("KUBERC", "off")
            .envs(SHORT_LIVED);
        command
    }
}

fn path_flag(name: &str, path: &Path) -> String {
    format!("--{name}={}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kubectl(plane: &ControlPlane, arguments: &str) -> Result<String, String> {
        let output = plane.kubectl().args(arguments.split(' ')).output().unwrap();
        if output.status.success() {
            Ok(String::from_utf8(output.stdout).unwrap())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    #[test]
    fn enforces_rbac_and_deletes_namespaces_after_a_rediscovery() {
        let plane = ControlPlane::start().unwrap();

        kubectl(&plane, "create serviceaccount nobody").unwrap();
        let token = kubectl(&plane, "create token nobody").unwrap();
        let as_nobody = format!("get secrets --token={}", token.trim());
        let refusal = kubectl(&plane, &as_nobody).unwrap_err();
        assert!(refusal.contains("Forbidden"), "{refusal}");

        plane.discover_crds().unwrap();
        kubectl(&plane, "create namespace doomed").unwrap();
        kubectl(&plane, "delete namespace doomed --timeout=60s").unwrap();
    }
}
