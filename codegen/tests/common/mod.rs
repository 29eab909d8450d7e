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
            fs::copy(entry.path(), root.path().join(folder).join(entry.file_name())).unwrap();
        }
    }
    root
}

pub fn mistakes(result: anyhow::Result<Output>) -> String {
    format!("{:#}", result.map(drop).unwrap_err())
}
