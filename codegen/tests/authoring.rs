//! `cargo xtask schema`, with SDK crates that the tests make up.

mod common;

use common::{checkout, mistakes};
use ferrule_codegen::{
    authoring::{self, REVIEW, Sdk},
    generate,
};
use std::{fs, path::Path};

#[test]
fn every_create_input_of_every_service_is_rendered_or_refused_by_name() {
    let survey = authoring::survey(Path::new("..")).unwrap();
    assert!(
        survey.services > 400 && survey.rendered > 2 * survey.refused.len(),
        "{}",
        survey.summary()
    );
    let names_a_member = |refusal: &String| {
        refusal
            .strip_prefix("cannot generate ")
            .and_then(|rest| rest.split_once(": it is "))
            .is_some_and(|(member, _)| member.contains('.'))
    };
    assert!(survey.refused.values().flatten().all(names_a_member));
    assert!(
        survey.refused["wafv2.CreateWebACL"]
            .iter()
            .any(|refusal| refusal.contains("recursive (Statement)"))
    );
}

#[test]
fn a_drafted_kind_of_a_new_service_generates_once_it_is_reviewed() {
    let root = checkout(&["schemas", "templates"]);
    let (root, sdk) = (root.path(), tempfile::tempdir().unwrap());
    // As it was before ecr was added.
    let [manifest, lock] = ["../Cargo.toml", "../schemas/models.lock.hcl"]
        .map(|file| fs::read_to_string(file).unwrap());
    let lines = manifest
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("ecr =") && !line.contains("-ecr ="));
    fs::write(root.join("Cargo.toml"), String::from_iter(lines).replace("\"ecr\", ", "")).unwrap();
    let lock = String::from_iter(
        lock.split_inclusive("\n\n").filter(|block| !block.starts_with("service \"ecr\"")),
    );
    fs::write(root.join("schemas/models.lock.hcl"), &lock).unwrap();
    for file in ["ecr.hcl", "ecr.repository.hcl"] {
        fs::remove_file(root.join("schemas").join(file)).unwrap();
    }
    fs::create_dir_all(sdk.path().join("src/types")).unwrap();
    fs::write(
        sdk.path().join("src/types/_encryption_configuration.rs"),
        "pub encryption_type: EncryptionType,",
    )
    .unwrap();
    let fetch = |name: &str, _: Option<&str>| {
        assert_eq!(name, "aws-sdk-ecr");
        Ok(Sdk { version: "1.2.3".into(), folder: sdk.path().into() })
    };
    let files = authoring::new_kind(root, "ecr", "Repository", &fetch).unwrap();
    let read = |file: &str| fs::read_to_string(root.join(file)).unwrap();
    let added = "service \"ecr\" {\n  api_version = \"2015-09-21\"\n  sdk_crate   = \"aws-sdk-ecr\"\n  sdk_version = \"1.2.3\"\n  skip = [\n    \"EncryptionConfiguration.kmsKey\",\n  ]\n}\n\n";
    assert!(read("schemas/models.lock.hcl").contains(added));
    assert_eq!(read("schemas/models.lock.hcl").replace(added, ""), lock);
    assert!(
        !read("Cargo.toml").contains("ecr ="),
        "cargo would refuse a feature without its crate"
    );
    assert_eq!(authoring::add_features(root).unwrap(), ["ecr"]);
    assert_eq!(read("Cargo.toml"), manifest);
    assert!(mistakes(generate(root)).contains("a guess has not been reviewed"));
    for file in files {
        fs::write(
            root.join(&file),
            String::from_iter(
                read(&file).split_inclusive('\n').filter(|line| !line.contains(REVIEW)),
            ),
        )
        .unwrap();
    }
    let kind: serde_json::Value =
        generate(root).unwrap().0["generated/ecr/src/kinds/repository.json"].parse().unwrap();
    assert_eq!(
        [&kind["identity"]["name"], &kind["reads"][0]["from"]],
        ["repositoryName", "repositories.0"]
    );
    let updates = kind["updates"]
        .as_array()
        .unwrap()
        .iter()
        .map(|update| update["call"]["operation"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(updates),
        ["UntagResource", "TagResource", "PutImageScanningConfiguration", "PutImageTagMutability"]
    );

    let before = read("schemas/ecr.repository.hcl");
    for (service, kind, words) in [
        ("ecr", "Repository", "exists already"),
        ("ecr", "Repositry", "the nearest resource is Repository"),
        ("erc", "Repository", "no service `erc`"),
        ("ecr", "../a", "cannot name a kind"),
    ] {
        let error = format!("{:#}", authoring::new_kind(root, service, kind, &fetch).unwrap_err());
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(read("schemas/ecr.repository.hcl"), before);
}

#[test]
fn coverage_names_resources_members_and_operations() {
    let text = authoring::coverage(Path::new(".."), &["eks".into(), "iam".into()]).unwrap();
    for words in [
        " User,",
        "CreateCluster.outpostConfig",
        "CreatePodIdentityAssociation.workloadIdentityConfig",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(
        !text.contains("CreateCluster.roleArn")
            && !text.contains(" Nodegroup, members never sent (0)")
            && !text.contains("sqs"),
        "{text}"
    );
}
