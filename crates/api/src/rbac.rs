//! What the operator asks of Kubernetes. The chart grants this table, and `ferrule doctor` checks it.

use crate::{GROUP, OwnKind, descriptor::Kind, envelope::ProviderConfigKind};
use serde::Serialize;
use std::collections::BTreeMap;

/// The Secret in the operator's namespace that holds its digest key.
pub const DIGEST_KEY_SECRET: &str = "ferrule-digest-key";

/// Stands in `resource_names` for the name of the operator's Lease.
pub const OWN_LEASE: &str = "$lease";

/// Stands in `resource_names` for the namespaces that the operator is limited to.
pub const OWN_NAMESPACES: &str = "$namespaces";

/// Where a rule must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Reach {
    /// In each namespace whose objects the operator manages.
    Objects,
    /// There, and in each namespace that it only reads.
    Readable,
    Cluster,
    /// In the cluster, for an operator that sees several namespaces and not all.
    SeveralNamespaces,
    /// In the cluster, for an operator that is not limited to some namespaces.
    WholeCluster,
    /// In the operator's own namespace.
    Home,
    /// There too, with leader election.
    Election,
}

#[derive(Clone, Debug, Serialize)]
pub struct Grant {
    pub reach: Reach,
    /// Only an operator that manages this service needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service: Option<String>,
    pub rule: Rule,
}

/// As in a Role.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rule {
    pub api_groups: [String; 1],
    pub resources: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resource_names: Vec<String>,
    pub verbs: Vec<String>,
}

pub fn grants<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> Vec<Grant> {
    use Reach::*;
    let words = |text: &str| text.split_whitespace().map(String::from).collect();
    let grant = |reach, group: &str, resources: &str, verbs, names: &str| Grant {
        reach,
        service: None,
        rule: Rule {
            api_groups: [group.into()],
            resources: words(resources),
            resource_names: words(names),
            verbs: words(verbs),
        },
    };
    let [shared, tenants] = ProviderConfigKind::ALL.map(ProviderConfigKind::plural);
    let outputs = OwnKind::Output.plural();
    let mut all = vec![
        grant(Cluster, "apiextensions.k8s.io", "customresourcedefinitions", "list watch", ""),
        grant(Cluster, "", "namespaces", "get", &format!("kube-system {OWN_NAMESPACES}")),
        // Their labels say which grants admit them.
        grant(SeveralNamespaces, "", "namespaces", "list watch", ""),
        grant(Cluster, GROUP, shared, "list watch", ""),
        grant(WholeCluster, "", "namespaces", "get list watch", ""),
        grant(WholeCluster, GROUP, &format!("{shared} {shared}/status"), "patch", ""),
        grant(Home, "", "secrets", "create", ""),
        grant(Home, "", "secrets", "get", DIGEST_KEY_SECRET),
        grant(Home, "", "configmaps", "get list create update delete", ""),
        grant(Home, "", "events", "create", ""),
        grant(Election, "coordination.k8s.io", "leases", "create", ""),
        grant(Election, "coordination.k8s.io", "leases", "get update", OWN_LEASE),
        grant(Objects, "", "secrets", "get list watch create update patch delete", ""),
        grant(Objects, "", "events", "create", ""),
        grant(Objects, GROUP, tenants, "patch", ""),
        grant(Objects, GROUP, &format!("{tenants}/status {outputs}/status"), "patch", ""),
        grant(Objects, GROUP, outputs, "list watch", ""),
        grant(Objects, "", "configmaps", "get list watch create update delete", ""),
        grant(Readable, GROUP, &format!("{} {tenants}", OwnKind::Grant.plural()), "list watch", ""),
    ];
    let mut services = BTreeMap::<_, Vec<&str>>::new();
    for kind in kinds {
        services.entry((&kind.service, kind.group())).or_default().push(&kind.plural);
    }
    for ((service, group), plurals) in services {
        let (objects, statuses) = (plurals.join(" "), plurals.join("/status ") + "/status");
        // Another shard's objects may refer to this one's, and the other way round.
        all.push(grant(Readable, &group, &objects, "list watch", ""));
        for (resources, verbs) in [(objects, "get patch"), (statuses, "patch")] {
            let service = Some(service.clone());
            all.push(Grant { service, ..grant(Objects, &group, &resources, verbs, "") });
        }
    }
    all
}
