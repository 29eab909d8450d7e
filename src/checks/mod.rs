//! Compares a cluster with what this binary needs, on start and for `ferrule doctor`.

pub mod crds;
pub mod rbac;

use std::fmt;

/// The first release in which CEL validation rules are stable.
const OLDEST_MINOR: u32 = 29;

/// Something that is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub what: String,
    pub remedy: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}", self.what, self.remedy)
    }
}

/// The cluster's version, if it will do.
pub async fn cluster_version(kube: &kube::Client) -> kube::Result<Result<String, Problem>> {
    Ok(judge_version(kube.apiserver_version().await?.git_version))
}

fn judge_version(version: String) -> Result<String, Problem> {
    let minor = version.strip_prefix("v1.").and_then(|rest| rest.split('.').next()?.parse().ok());
    match minor.is_some_and(|minor: u32| minor < OLDEST_MINOR) {
        true => Err(Problem {
            what: format!("Kubernetes {version} may not enforce the CRDs' validation rules"),
            remedy: format!("Upgrade the cluster to 1.{OLDEST_MINOR} or later"),
        }),
        false => Ok(version),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_as_numbers() {
        let versions = ["v1.9.1", "v1.28.15-eks-1a2b", "v1.29.0", "v1.100.2+k3s1", "v2.0.0"];
        assert_eq!(
            versions.map(|text| judge_version(text.into()).is_ok()),
            [false, false, true, true, true]
        );
    }
}
