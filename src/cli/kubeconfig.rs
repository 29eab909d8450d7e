//! The cluster of a command that can do without one.

use anyhow::{Context, Result};
use std::{env, time::Duration};

const ADVICE: &str = "cannot use the kubeconfig. To do without a cluster, pass --no-cluster";

/// A kubeconfig that is broken must not pass for none, which gives another result.
pub async fn find() -> Result<Option<kube::Config>> {
    let usual = env::home_dir().map(|home| home.join(".kube/config").into_os_string());
    let files = env::var_os("KUBECONFIG").filter(|files| !files.is_empty()).or(usual);
    let is_filled = |file: std::path::PathBuf| file.metadata().is_ok_and(|file| file.len() > 0);
    if !env::split_paths(&files.unwrap_or_default()).any(is_filled) {
        return Ok(None);
    }
    let mut config = kube::Config::infer().await.context(ADVICE)?;
    config.connect_timeout = Some(Duration::from_secs(10));
    Ok(Some(config))
}

pub fn connect(config: kube::Config) -> Result<kube::Client> {
    config.try_into().context(ADVICE)
}

/// Where the operator may be, the likeliest first.
pub fn operator_namespaces(given: Option<&String>, own: &str) -> Vec<String> {
    given.map_or_else(|| vec!["ferrule-system".into(), own.into()], |given| vec![given.clone()])
}
