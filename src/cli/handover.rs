//! Writes the manifests of `convert` and `import`, with the blocks that make Terraform let go.

use super::print;
use anyhow::{Context, Result, ensure};
use ferrule_convert::Manifest;
use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::Path,
};

const REMOVED: &str = "removed.tf";

/// Without a folder, to standard output.
pub fn write(folder: Option<&Path>, manifests: &[Manifest], removed: &str) -> Result<()> {
    if let Some(folder) = folder {
        return write_files(folder, manifests, removed);
    }
    let documents = Vec::from_iter(manifests.iter().map(|manifest| &*manifest.text)).join("---\n");
    let heading = (!removed.is_empty())
        .then_some("For Terraform, as removed.tf, in place of the blocks that it names:");
    let lines = heading.into_iter().chain(removed.lines());
    let comment = lines.map(|line| format!("# {line}").trim_end().to_owned() + "\n");
    print(&(documents + &String::from_iter(comment)))
}

/// Writes nothing if any file is there already.
fn write_files(folder: &Path, manifests: &[Manifest], removed: &str) -> Result<()> {
    let objects = manifests.iter().map(|manifest| {
        (folder.join(format!("{}.yaml", manifest.name)), &*manifest.text, manifest.is_secret)
    });
    let files: Vec<_> = objects
        .chain((!removed.is_empty()).then(|| (folder.join(REMOVED), removed, false)))
        .collect();
    for (path, ..) in &files {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already, so nothing was written",
            path.display()
        );
    }
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (path, text, is_secret) in files {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if is_secret { 0o600 } else { 0o666 },
        );
        let written = options
            .write(true)
            .create_new(true)
            .open(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
