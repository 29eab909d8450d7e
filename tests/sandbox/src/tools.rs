//! The programs that the sandbox runs, and their pinned versions.

use std::path::{Path, PathBuf};

use anyhow::Result;
use ferrule_toolcache::{conda_env, debian_program, python_env};

const KUBERNETES_PACKAGES: &[&str] =
    &["etcd==3.4.16", "kubernetes-server==1.34.3", "kubernetes-client==1.34.3"];

/// moto's `server` extra would add what every service needs. Serving takes only Flask.
const MOTO_PACKAGES: &[&str] = &["moto[events]==5.2.7", "flask==3.1.3", "flask-cors==6.0.5"];

/// Installs the Kubernetes binaries, and moto if asked, without starting anything.
pub fn install_tools(with_moto: bool) -> Result<()> {
    KubernetesTools::install()?;
    if with_moto {
        moto_python()?;
    }
    Ok(())
}

/// Other people's programs, which judge the chart and what goes with it.
#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Actionlint,
    Helm,
    /// Of the version that Argo CD implements.
    Lua,
    Promtool,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Actionlint, Self::Helm, Self::Lua, Self::Promtool];

    /// Installs it if need be.
    pub fn path(self) -> Result<PathBuf> {
        let (program, package) = match self {
            Self::Actionlint => ("actionlint", "actionlint==1.7.12"),
            Self::Helm => ("helm", "kubernetes-helm==4.2.0"),
            Self::Lua => ("lua", "lua==5.1.5"),
            // conda-forge's Prometheus comes without it.
            Self::Promtool => return debian_program("promtool", &["promtool", "prometheus"]),
        };
        Ok(conda_env(program, &[package])?.join(program))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct KubernetesTools {
    pub(crate) etcd: PathBuf,
    pub(crate) api_server: PathBuf,
    pub(crate) controller_manager: PathBuf,
    pub(crate) kubectl: PathBuf,
}

impl KubernetesTools {
    pub(crate) fn install() -> Result<Self> {
        Ok(Self {
            etcd: kubernetes_binary("etcd")?,
            api_server: kubernetes_binary("kube-apiserver")?,
            controller_manager: kubernetes_binary("kube-controller-manager")?,
            kubectl: kubernetes_binary("kubectl")?,
        })
    }
}

/// `KUBEBUILDER_ASSETS` wins binary by binary, because envtest's set has no controller manager.
fn kubernetes_binary(name: &str) -> Result<PathBuf> {
    if let Some(assets) = std::env::var_os("KUBEBUILDER_ASSETS") {
        let binary = Path::new(&assets).join(name);
        if binary.is_file() {
            return Ok(std::path::absolute(binary)?);
        }
    }
    Ok(conda_env("kubernetes", KUBERNETES_PACKAGES)?.join(name))
}

/// A Python that can import moto's server.
pub(crate) fn moto_python() -> Result<PathBuf> {
    Ok(python_env("moto", MOTO_PACKAGES)?.join("python"))
}
