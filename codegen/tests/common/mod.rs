//! What the generator's tests share.

use ferrule_codegen::Output;
use std::{fs, path::Path};
use tempfile::TempDir;

/// The services whose SDK kinds are settings of a kind of Cloud Control.
const WITH_PARENTS_THERE: [&str; 2] = ["elbv2.", "route53."];

/// A copy of these folders of the repository.
pub fn checkout(folders: &[&str]) -> TempDir {
    let root = TempDir::new().unwrap();
    for folder in folders {
        fs::create_dir(root.path().join(folder)).unwrap();
        let entries = fs::read_dir(Path::new("..").join(folder)).unwrap().map(Result::unwrap);
        // Without the folder of Cloud Control, only the SDK kinds are generated, which is quick.
        let is_kept = |name: &str| !WITH_PARENTS_THERE.iter().any(|start| name.starts_with(start));
        let files = entries.filter(|entry| entry.path().is_file());
        for entry in files.filter(|entry| is_kept(entry.file_name().to_str().unwrap())) {
            let mut bytes = fs::read(entry.path()).unwrap();
            if let Ok(text) = str::from_utf8(&bytes) {
                bytes = without_references_to_cloud_control(text).into();
            }
            fs::write(root.path().join(folder).join(entry.file_name()), bytes).unwrap();
        }
    }
    root
}

fn without_references_to_cloud_control(text: &str) -> String {
    let index = include_str!("../../../generated/cloudcontrol/index.tsv");
    let is_of_cloud_control = |target: &str| {
        let id = Vec::from_iter(target.split('.').take(2)).join(".");
        index.lines().any(|row| row.split('\t').next() == Some(&id))
    };
    let mut is_dropped = false;
    let stays = |line: &&str| {
        let target = line.split_once("references").and_then(|(_, rest)| rest.split('"').nth(1));
        is_dropped = is_dropped
            && ["reference_path", "changes_target"].iter().any(|key| line.contains(key))
            || target.is_some_and(is_of_cloud_control);
        !is_dropped
    };
    text.split_inclusive('\n').filter(stays).collect()
}

pub fn mistakes(result: anyhow::Result<Output>) -> String {
    format!("{:#}", result.map(drop).unwrap_err())
}
