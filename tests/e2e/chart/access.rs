//! What the chart lets users do with Ferrule's kinds.

use super::{CHART, Release, replace_in};
use ferrule_harness::*;

const ROLES: [&str; 3] = ["view", "edit", "admin"];

/// Each of Kubernetes' own roles is bound to a user of its name.
fn release_with_users(cluster: &Cluster) -> Release<'_> {
    let release = Release::new(cluster);
    for role in ROLES {
        let binding = format!("create rolebinding {role} --clusterrole={role} --user={role}");
        release.home.kubectl(&binding).unwrap();
    }
    release
}

fn may(release: &Release<'_>, user: &str, action: &str) -> bool {
    release.home.kubectl(&format!("auth can-i --as={user} {action}")).is_ok()
}

#[track_caller]
fn wait_for_access(release: &Release<'_>, readers: &[&str], writers: &[&str]) {
    for (verb, expected) in [("list", readers), ("create", writers)] {
        for kind in ["rules", "providerconfigs"] {
            let action = format!("{verb} {kind}");
            eventually(&format!("only {expected:?} may {action}"), || {
                let allowed: Vec<&str> =
                    ROLES.into_iter().filter(|role| may(release, role, &action)).collect();
                if allowed == expected { Ok(()) } else { Err(allowed) }
            });
        }
    }
}

#[test]
fn edit_and_admin_may_write_only_when_the_installer_asks() {
    let cluster = Cluster::empty();
    let release = release_with_users(&cluster);
    release.helm(&format!("install ferrule {CHART}"), "services: [events]");
    wait_for_access(&release, &ROLES, &[]);

    let upgrade = format!("upgrade ferrule {CHART}");
    release.helm(&upgrade, "{services: [events], rbac: {aggregateWrite: true}}");
    wait_for_access(&release, &ROLES, &["edit", "admin"]);
    for action in ["patch rules --subresource=status", "create clusterproviderconfigs"] {
        assert!(!may(&release, "admin", action), "admin may {action}");
    }

    release.helm(&upgrade, "{services: [events], rbac: {aggregate: false}}");
    wait_for_access(&release, &[], &[]);
    let writer = format!("{}:ferrule-edit", release.home.namespace);
    let binding = format!("create rolebinding chosen --clusterrole={writer} --user=edit");
    release.home.kubectl(&binding).unwrap();
    wait_for_access(&release, &["edit"], &["edit"]);
}

#[test]
fn an_upgrade_that_reuses_values_takes_write_access_away() {
    let cluster = Cluster::empty();
    let release = release_with_users(&cluster);
    // In this chart, `aggregate` is the only switch, and it gives writing too.
    let earlier = release.copy_chart();
    replace_in(&earlier.join("values.yaml"), "  aggregateWrite: false\n", "");
    let roles = earlier.join("templates/user-roles.yaml");
    replace_in(&roles, ".Values.rbac.aggregateWrite", ".Values.rbac.aggregate");

    for flag in ["--reuse-values", "--reset-then-reuse-values"] {
        release.helm(
            &format!("upgrade --install ferrule {}", earlier.display()),
            "{services: [events], rbac: {aggregate: true}}",
        );
        wait_for_access(&release, &ROLES, &["edit", "admin"]);
        release.helm(&format!("upgrade ferrule {CHART} {flag}"), "");
        wait_for_access(&release, &ROLES, &[]);
    }
}
