//! A real control plane for each simulated EKS cluster.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use anyhow::{Result, ensure};
use ferrule_simulator::{ApiServer, Hosting};

use crate::ControlPlane;

/// Every cluster starts with it, and EKS owns its fields.
const AWS_NODE: &str = "
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: aws-node, namespace: kube-system}
spec:
  selector: {matchLabels: {k8s-app: aws-node}}
  template:
    metadata: {labels: {k8s-app: aws-node}}
    spec:
      containers:
        - {name: aws-node, image: amazon-k8s-cni, env: [{name: WARM_ENI_TARGET, value: '1'}]}
";

const ENI_CONFIGS: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: eniconfigs.crd.k8s.amazonaws.com}
spec:
  group: crd.k8s.amazonaws.com
  scope: Cluster
  names: {kind: ENIConfig, plural: eniconfigs}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
";

/// For `Options.hosting`. A control plane ends with its cluster.
#[derive(Debug, Default)]
pub struct EksHosting(Mutex<HashMap<String, Weak<ControlPlane>>>);

impl EksHosting {
    /// The control plane of the latest cluster of this name, once it is up and while it exists.
    pub fn plane(&self, cluster: &str) -> Option<Arc<ControlPlane>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(cluster)?.upgrade()
    }
}

impl Hosting for EksHosting {
    fn start(&self, cluster: &str, webhook: &str) -> Result<Arc<dyn ApiServer>> {
        let plane = Arc::new(ControlPlane::start_with(Some(webhook))?);
        apply_as_eks(&plane, AWS_NODE)?;
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(cluster.to_owned(), Arc::downgrade(&plane));
        Ok(plane)
    }
}

impl ApiServer for ControlPlane {
    fn endpoint(&self) -> String {
        ControlPlane::endpoint(self)
    }

    fn certificate_authority(&self) -> String {
        let chain = fs::read_to_string(self.certificate()).unwrap_or_default();
        chain[chain.rfind("-----BEGIN").unwrap_or_default()..].to_owned()
    }

    fn install(&self, addon: &str) -> Result<()> {
        if addon == "vpc-cni" { apply_as_eks(self, ENI_CONFIGS) } else { Ok(()) }
    }
}

fn apply_as_eks(plane: &ControlPlane, yaml: &str) -> Result<()> {
    let mut command = plane.kubectl();
    command.args([
        "apply",
        "--server-side",
        "--force-conflicts",
        "--validate=false",
        "--field-manager=eks",
        "--filename=-",
    ]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map(|mut input| input.write_all(yaml.as_bytes())).transpose()?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "kubectl failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
