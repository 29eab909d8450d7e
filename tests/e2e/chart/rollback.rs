//! The admission policy that keeps CRDs from losing fields.

use super::{CHART, Release, render, replace_in};
use ferrule_harness::*;
use serde_json::Value;
use std::fs;

const COUNT: &str = "ferrule.dev/field-count";
const RULES: &str = "crd/rules.events.aws.ferrule.dev";

#[test]
fn a_rollback_to_crds_with_fewer_fields_is_refused_until_it_is_meant() {
    let cluster = Cluster::empty();
    let release = Release::new(&cluster);
    let home = &release.home;
    // This chart has no policy and no counts, and its Rule lacks a field.
    let earlier = release.copy_chart();
    fs::remove_file(earlier.join("templates/crd-policy.yaml")).unwrap();
    for entry in fs::read_dir(earlier.join("files/crds")).unwrap() {
        replace_in(&entry.unwrap().path(), COUNT, "example.com/unused");
    }
    let rules = earlier.join("files/crds/rules.events.aws.ferrule.dev.yaml");
    replace_in(&rules, " scheduleExpression:", " retired:");
    let values = "services: [events]";
    for _ in 0..2 {
        release.helm(&format!("upgrade --install ferrule {}", earlier.display()), values);
    }
    for _ in 0..2 {
        release.helm(&format!("upgrade ferrule {CHART}"), values);
    }
    let object = eventually("the new field is served", || {
        let spec = "forProvider: {scheduleExpression: rate(1 hour)}";
        home.try_put(&manifest("events.Rule/hourly", spec))
    });
    let spec = object.get()["spec"].take();

    let crd = release.get(RULES);
    let count: u32 = crd["metadata"]["annotations"][COUNT].as_str().unwrap().parse().unwrap();
    let annotate = |change: &str| {
        home.kubectl(&format!("annotate {RULES} --overwrite --dry-run=server {COUNT}{change}"))
    };
    until("the policy is in force", || annotate("-").is_err());
    for change in ["-".to_owned(), format!("={}", count - 1), "=many".to_owned()] {
        assert_mentions(&annotate(&change).unwrap_err(), &["older than the installed one"]);
    }
    annotate(&format!("={}", count + 1)).unwrap();

    // The first revision fails in a hook, and the second among the ordinary resources.
    let way_out =
        format!("delete validatingadmissionpolicybinding {}.ferrule.crd-fields", home.namespace);
    for revision in [1, 2] {
        let refusal = release.try_helm(&format!("rollback ferrule {revision}"), "").unwrap_err();
        assert_mentions(&refusal, &["drop the newer fields", way_out.as_str()]);
        assert_eq!(release.get(RULES)["spec"], crd["spec"]);
        assert_eq!(object.get()["spec"], spec);
        release.helm("rollback ferrule 4", "");
    }
    release.helm("rollback ferrule 3", "");

    home.kubectl(&way_out).unwrap();
    until("the policy is lifted", || annotate("-").is_ok());
    release.helm("rollback ferrule 2", "");
    assert_eq!(release.get(RULES)["metadata"]["annotations"][COUNT], Value::Null);

    release.helm(&format!("upgrade ferrule {CHART}"), values);
    until("the policy is back", || annotate("-").is_err());
    home.kubectl(&format!("delete {RULES} --timeout=120s")).unwrap();
    release.helm("uninstall ferrule", "");
    let policies = release.get("validatingadmissionpolicies,validatingadmissionpolicybindings");
    assert_eq!(policies["items"].as_array().unwrap().len(), 0);
}

#[test]
fn policies_are_rendered_only_where_they_are_served_and_needed() {
    let count = |arguments: &str| {
        let rendered = render(&format!("--set=services={{events}} {arguments}")).unwrap();
        rendered.iter().filter(|object| object["kind"] == "ValidatingAdmissionPolicy").count()
    };
    assert_eq!(count("--kube-version=1.29.0 --set=crds.install=true --set=namespaces={sales}"), 0);
    assert_eq!(count("--kube-version=1.30.0"), 0);
    assert_eq!(count("--set=crds.install=true"), 1);
    assert_eq!(count("--kube-version=v1.30.2-eks-db838b0 --set=namespaces={sales}"), 1);
}
