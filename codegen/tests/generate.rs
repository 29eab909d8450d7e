//! The generator as its users meet it: a checkout in, files or mistakes out.

mod common;

use common::{checkout, mistakes};
use ferrule_codegen::{
    Baseline, Difference, Output, generate, generate_for_release, generate_from,
};
use serde_json::{Value, json};
use std::{fs, path::Path};

/// Returns the line of the change.
fn replace(root: &Path, file: &str, from: &str, to: &str) -> usize {
    let text = fs::read_to_string(root.join(file)).unwrap();
    fs::write(root.join(file), text.replacen(from, to, 1)).unwrap();
    text[..text.find(from).unwrap()].matches('\n').count() + 1
}

#[test]
fn the_same_inputs_give_the_same_bytes_however_they_were_saved() {
    let root = checkout(&["schemas", "templates"]);
    let clean = generate(root.path()).unwrap();
    let paths =
        fs::read_dir(root.path().join("schemas")).unwrap().map(|entry| entry.unwrap().path());
    for (index, path) in paths.filter(|path| path.extension() == Some("hcl".as_ref())).enumerate() {
        let windows =
            format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
        let utf16 = || windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(&path, if index % 2 == 0 { utf16() } else { windows.clone().into_bytes() })
            .unwrap();
    }
    assert!(generate(root.path()).unwrap() == clean);
}

#[test]
fn each_terraform_argument_needs_a_field_or_a_reason() {
    let root = checkout(&["schemas", "templates"]);
    replace(root.path(), "schemas/ec2.nat_gateway.hcl", "{ private_ip =", "{ private_pi =");
    let found = mistakes(generate(root.path()));
    for words in ["the argument `private_ip` has no field", "unknown argument `private_pi`"] {
        assert!(found.contains(words), "{found}");
    }
}

#[test]
fn a_survey_must_show_all_that_is_compared() {
    let root = checkout(&["schemas", "templates"]);
    for (rules, buses) in [
        (r#"survey "ListRules""#, r#"survey "ListEventBuses""#),
        (r#"      items = "Rules""#, r#"      items = "EventBuses""#),
    ] {
        replace(root.path(), "schemas/events.rule.hcl", rules, buses);
    }
    let found = mistakes(generate(root.path()));
    assert!(found.contains("without EventPattern, ListEventBuses would hide drift"), "{found}");
    // No field is read from it.
    assert!(!found.contains("without CreatedBy"), "{found}");
}

#[test]
fn stale_missing_and_extra_files_are_found_and_mended() {
    let root = checkout(&["schemas", "templates"]);
    let output = generate(root.path()).unwrap();
    output.write(root.path()).unwrap();
    fs::write(root.path().join("generated/src/lib.rs"), "not rust").unwrap();
    fs::write(root.path().join("generated/src/old.rs"), "").unwrap();
    fs::remove_file(root.path().join("generated/Cargo.toml")).unwrap();
    let expected = [
        Difference::Missing("generated/Cargo.toml".into()),
        Difference::Stale("generated/src/lib.rs".into()),
        Difference::Extra("generated/src/old.rs".into()),
    ];
    assert_eq!(output.differences(root.path()).unwrap(), expected);
    output.write(root.path()).unwrap();
    assert_eq!(output.differences(root.path()).unwrap(), []);
}

#[test]
fn one_run_reports_every_mistake_with_its_place_and_the_nearest_name() {
    let root = checkout(&["schemas", "templates"]);
    let cases = [
        ("schemas/events.connection.hcl", "UpdateConnection", "UpdateConection"),
        ("schemas/events.hcl", "ResourceNotFoundException", "ResourceNotFound"),
        ("schemas/kafka.cluster.hcl", "holds_data", "hold_data"),
        ("schemas/kafka.cluster.hcl", "kafka.Configuration", "kafka.Configuraton"),
        ("schemas/kafka.configuration.hcl", "KafkaVersions", "KafkaVersons"),
    ];
    let lines = cases.map(|(file, right, wrong)| replace(root.path(), file, right, wrong));
    let report = mistakes(generate(root.path()));
    assert!(report.starts_with("5 mistakes"), "{report}");
    for ((file, right, wrong), line) in cases.into_iter().zip(lines) {
        let parts = [
            format!("{file}:{line}:"),
            format!("`{wrong}`"),
            format!("nearest valid name is `{right}`"),
        ];
        assert!(
            report.split("\n\n").any(|mistake| parts.iter().all(|part| mistake.contains(part))),
            "{parts:?} in {report}"
        );
    }
}

const TOY: &str = r#"
resource "Widget" {
  doc     = "Says \"hi\": {{ x }} */ # \n ok"
  example = {}
  identity {
    name     = "Name"
    external = "{Name}"
  }
  create "Put" { repeated = "overwrites" }
  read "Get" {}
  error "Gone" { class = "absent" }
  update "Put" {}
  delete "Get" {}
}
"#;

/// Generates a kind whose requests and replies have these members besides its name.
fn toy(mut members: Value, schema: &str) -> anyhow::Result<Output> {
    members["Name"] = json!({"shape": "Text"});
    let call = |input| json!({"input": {"shape": input}, "output": {"shape": "Widget"}});
    let model = json!({
        "metadata": {"protocol": "json"},
        "operations": {"Put": call("Widget"), "Get": call("Named")},
        "shapes": {
            "Widget": {"type": "structure", "members": members},
            "Named": {"type": "structure", "members": {"Name": {"shape": "Text"}}},
            "Gone": {"type": "structure", "exception": true},
            "Text": {"type": "string"},
            "Hidden": {"type": "string", "sensitive": true},
            "HiddenList": {"type": "list", "member": {"shape": "Hidden"}},
            "Login": {"type": "structure", "members": {"Token": {"shape": "Hidden"}, "User": {"shape": "Text"}}},
            "Logins": {"type": "map", "key": {"shape": "Text"}, "value": {"shape": "Login"}},
            "Bytes": {"type": "blob"},
            "Time": {"type": "timestamp"},
            "Tree": {"type": "structure", "members": {"Child": {"shape": "Tree"}}},
            "Either": {"type": "structure", "union": true},
            "Anything": {"type": "structure", "document": true},
        },
    });
    let root = checkout(&["templates"]);
    let lock = "botocore {\n version = \"1\"\n sha256 = \"0\"\n}\nservice \"toy\" {\n api_version = \"1\"\n sdk_crate = \"toy\"\n sdk_version = \"1\"\n}\n";
    fs::create_dir(root.path().join("schemas"))?;
    for (name, text) in [
        ("models.lock.hcl", lock),
        ("toy.hcl", "service {}\n"),
        ("toy.widget.hcl", schema),
        ("model.json", &model.to_string()),
    ] {
        fs::write(root.path().join("schemas").join(name), text)?;
    }
    generate_from(root.path(), &|_, _, _| Ok(root.path().join("schemas/model.json")))
}

/// The properties of `forProvider` and of `atProvider`.
fn properties(output: &Output) -> [Value; 2] {
    let crd: Value =
        serde_saphyr::from_str(&output.0["generated/crds/widgets.toy.aws.ferrule.dev.yaml"])
            .unwrap();
    let root = &crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    assert_eq!(root["description"], "Says \"hi\": {{ x }} */ # \n ok");
    [("spec", "forProvider"), ("status", "atProvider")]
        .map(|(part, name)| root["properties"][part]["properties"][name]["properties"].clone())
}

fn keys(properties: &Value) -> Vec<&str> {
    properties.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn sensitive_members_become_secret_references_at_any_depth_and_stay_out_of_status() {
    let members = json!({"Password": {"shape": "Hidden"}, "Key": {"shape": "HiddenList"}, "Logins": {"shape": "Logins"}});
    let [spec, status] = properties(&toy(members, TOY).unwrap());
    assert_eq!(keys(&spec), ["keySecretRefs", "logins", "name", "passwordSecretRef", "region"]);
    assert_eq!(
        keys(&spec["logins"]["additionalProperties"]["properties"]),
        ["tokenSecretRef", "user"]
    );
    assert_eq!(keys(&status), ["logins", "name"]);
    assert_eq!(keys(&status["logins"]["additionalProperties"]["properties"]), ["user"]);
}

#[test]
fn blobs_timestamps_and_rust_keywords_are_handled() {
    let members =
        json!({"Type": {"shape": "Bytes"}, "Self": {"shape": "Time"}, "Match": {"shape": "Text"}});
    // The generator runs rustfmt, so Rust that does not parse would fail here.
    let [spec, _] = properties(&toy(members, TOY).unwrap());
    assert_eq!(keys(&spec), ["match", "name", "region", "self", "type"]);
    assert_eq!([&spec["type"]["type"], &spec["self"]["format"]], ["string", "date-time"]);
}

#[test]
fn shapes_that_a_crd_cannot_hold_are_refused_by_name() {
    let members =
        json!({"A": {"shape": "Tree"}, "B": {"shape": "Either"}, "C": {"shape": "Anything"}});
    let report = mistakes(toy(members, TOY));
    for refusal in [
        "Tree.Child: it is recursive (Tree)",
        "Widget.B: it is a union (Either)",
        "Widget.C: it is a document (Anything)",
    ] {
        assert!(report.contains(refusal), "{refusal} in {report}");
    }
}

#[test]
fn a_field_that_no_update_changes_must_be_declared() {
    let report =
        mistakes(toy(json!({"Colour": {"shape": "Text"}}), &TOY.replace("update \"Put\" {}", "")));
    assert!(
        report.contains("Colour is not changed by any update")
            && report.contains("immutable = true"),
        "{report}"
    );
}

#[test]
fn a_new_reference_breaks_no_baseline_and_a_new_requirement_does() {
    let root = checkout(&["schemas", "templates"]);
    let baseline = || Baseline::of(&generate(root.path()).unwrap()).unwrap();
    let released = baseline();
    let reference = "{\n references = \"events.EventBus\"\n clear = \"\"\n }";
    replace(
        root.path(),
        "schemas/events.archive.hcl",
        "\"Description\" { clear = \"\" }",
        &format!("\"Description\" {reference}"),
    );
    let wider = baseline();
    assert!(wider != released);
    assert_eq!(released.breaks(&wider), [""; 0]);

    let required = "service {\n  member \"CreateArchiveRequest.RetentionDays\" { required = true }";
    replace(root.path(), "schemas/events.hcl", "service {", required);
    replace(
        root.path(),
        "schemas/events.archive.hcl",
        "example = {",
        "example = { retentionDays = 1,",
    );
    let breaks = released.breaks(&baseline());
    assert!(
        breaks.len() == 1 && breaks[0].contains("has(self.forProvider.retentionDays)"),
        "{breaks:?}"
    );
}

/// The sweeps with odd replies run without an API server that would refuse them.
#[test]
fn status_admits_whatever_aws_reports() {
    let output = generate(Path::new("..")).unwrap();
    for (path, yaml) in output.0.iter().filter(|(path, _)| path.contains("crds/")) {
        let crd: Value = serde_saphyr::from_str(yaml).unwrap();
        let fields = ferrule_api::crd::fields(&crd);
        for (at, field) in fields.iter().filter(|(at, _)| at.starts_with("status.atProvider")) {
            let limits = ferrule_api::crd::keywords(field).map(|(keyword, _)| keyword.to_string());
            assert_eq!(
                Vec::from_iter(
                    limits.filter(|keyword| !["type", "format"].contains(&keyword.as_str()))
                ),
                [""; 0],
                "{path} {at}"
            );
        }
    }
}

#[test]
fn only_a_release_has_awss_prose_and_it_changes_nothing_else() {
    let root = Path::new("..");
    let (plain, release) = (generate(root).unwrap(), generate_for_release(root).unwrap());
    assert!(plain.0.values().all(|text| !text.contains("AWS says")));
    assert!(Baseline::of(&plain).unwrap() == Baseline::of(&release).unwrap());
    for (path, yaml) in release
        .0
        .iter()
        .filter(|(path, _)| {
            path.contains("crds/")
                && !ferrule_api::OwnKind::ALL.iter().any(|own| path.contains(&own.crd_name()))
        })
        // Its fields are Ferrule's own.
        .filter(|(path, _)| !path.contains("manifests."))
    {
        assert!(
            yaml.contains("AWS says: ") && yaml.contains("Apache License") && !yaml.contains("<p>"),
            "{path}"
        );
        // What `kubectl apply` can keep in its annotation.
        let crd: Value = serde_saphyr::from_str(yaml).unwrap();
        assert!(crd.to_string().len() < 256 * 1024, "{path}");
        for (at, field) in ferrule_api::crd::fields(&crd) {
            if ["spec.forProvider.eventPattern", "status.atProvider.eventPattern"].contains(&&*at) {
                assert!(
                    field["description"].as_str().unwrap().contains("AWS says: "),
                    "{path} {at}"
                );
            }
        }
    }
}
