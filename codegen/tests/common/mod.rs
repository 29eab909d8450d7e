//! What the generator's tests share.

use ferrule_codegen::Output;
use std::{fs, path::Path};
use tempfile::TempDir;

/// A copy of these folders of the repository.
pub fn checkout(folders: &[&str]) -> TempDir {
    let root = TempDir::new().unwrap();
    for folder in folders {
        fs::create_dir(root.path().join(folder)).unwrap();
        let entries = fs::read_dir(Path::new("..").join(folder)).unwrap().map(Result::unwrap);
        // Without the folder of Cloud Control, only the SDK kinds are generated, which is quick.
        for entry in entries.filter(|entry| entry.path().is_file()) {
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
    let mut is_dropped = false;
    let stays = |line: &&str| {
        let target = line.split_once("references").and_then(|(_, rest)| rest.split('"').nth(1));
        is_dropped = is_dropped && line.contains("reference_path")
            || target.is_some_and(|id| index.lines().any(|row| row.split('\t').next() == Some(id)));
        !is_dropped
    };
    text.split_inclusive('\n').filter(stays).collect()
}

pub fn mistakes(result: anyhow::Result<Output>) -> String {
    format!("{:#}", result.map(drop).unwrap_err())
}
