//! The versions of Kubernetes and of the add-ons that are on offer. The add-ons' numbers are made up.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::invalid;
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::random;
use crate::request::Request;

const MINORS: RangeInclusive<i64> = 30..=35;
pub(super) const DEFAULT_VERSION: &str = "1.34";

/// Each add-on, how far its own minor version is below the cluster's, and by how much that may differ.
const ADDONS: [(&str, i64, i64); 5] = [
    ("aws-ebs-csi-driver", -10, 5),
    ("coredns", 22, 1),
    ("eks-pod-identity-agent", 30, 5),
    ("kube-proxy", 0, 1),
    ("vpc-cni", 14, 2),
];

/// The 34 of "1.34".
pub(super) fn minor(version: &Value) -> Result<i64, AwsError> {
    let minor = text(version).strip_prefix("1.").and_then(|minor| minor.parse().ok());
    minor
        .filter(|minor| MINORS.contains(minor))
        .ok_or_else(|| invalid(format!("unsupported Kubernetes version {version}")))
}

pub(super) fn cluster_versions(request: &Request) -> Outcome {
    request.page_in_order(
        "clusterVersions",
        MINORS.rev().map(|minor| format!("1.{minor}")),
        |version| {
            json!({
                "clusterType": "eks",
                "defaultVersion": version == DEFAULT_VERSION,
                "versionStatus": "STANDARD_SUPPORT",
                "clusterVersion": version,
            })
        },
    )
}

/// The versions of an add-on that fit a cluster, and which of them is the default. That is not the newest.
pub(super) fn offers(name: &str, cluster: i64) -> Vec<(String, bool)> {
    let known = ADDONS.into_iter().filter(|(known, ..)| *known == name);
    let minors = known.flat_map(|(_, offset, leeway)| {
        MINORS
            .filter(move |minor| minor.abs_diff(cluster) as i64 <= leeway)
            .map(move |minor| (minor - offset, minor == cluster))
    });
    let patches = |(own, is_own): (i64, bool)| {
        [(format!("v1.{own}.2-eksbuild.1"), is_own), (format!("v1.{own}.10-eksbuild.1"), false)]
    };
    minors.flat_map(patches).collect()
}

pub(super) fn addon_versions(request: &Request) -> Outcome {
    let names = ADDONS
        .into_iter()
        .map(|(name, ..)| (name, name))
        .filter(|(name, _)| request.admits("addonName", name));
    request.page("addons", names, |name| {
        let mut versions: Vec<Value> = Vec::new();
        for cluster in MINORS.filter(|minor| request.admits("kubernetesVersion", &format!("1.{minor}"))) {
            for (version, is_default) in offers(name, cluster) {
                let fit = json!({ "clusterVersion": format!("1.{cluster}"), "defaultVersion": is_default });
                let known = versions.iter_mut().find(|known| known["addonVersion"] == version);
                match known.and_then(|known| known["compatibilities"].as_array_mut()) {
                    Some(fits) => fits.push(fit),
                    None => versions.push(json!({ "addonVersion": version, "compatibilities": [fit] })),
                }
            }
        }
        random::shuffle(&mut versions);
        json!({ "addonName": name, "owner": "aws", "publisher": "eks", "addonVersions": versions })
    })
}
