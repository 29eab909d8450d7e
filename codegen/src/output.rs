//! Compares rendered files with the checkout, and brings the checkout up to date.

use anyhow::{Context, Result};
use std::{collections::BTreeMap, fmt, fs, path::Path};

/// The generator owns these folders: whatever else is in them is removed.
const OWNED: [&str; 3] = ["generated", "docs/reference", "deploy/ferrule/generated"];

/// File contents by their path from the root, with forward slashes: the texts, and the compressed files.
#[derive(Debug, Default, PartialEq)]
pub struct Output(pub BTreeMap<String, String>, pub BTreeMap<String, Vec<u8>>);

#[derive(Debug, PartialEq)]
pub enum Difference {
    Stale(String),
    Missing(String),
    Extra(String),
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stale(path) => write!(out, "stale    {path}"),
            Self::Missing(path) => write!(out, "missing  {path}"),
            Self::Extra(path) => write!(out, "extra    {path}"),
        }
    }
}

impl Output {
    pub fn files(&self) -> BTreeMap<&String, &[u8]> {
        let texts = self.0.iter().map(|(path, text)| (path, text.as_bytes()));
        texts.chain(self.1.iter().map(|(path, bytes)| (path, &**bytes))).collect()
    }

    pub fn differences(&self, root: &Path) -> Result<Vec<Difference>> {
        let mut present = Vec::new();
        for folder in OWNED {
            list_files(root, folder, &mut present)?;
        }
        present.sort();
        let (files, mut differences) = (self.files(), Vec::new());
        for (&path, wanted) in &files {
            if present.binary_search(path).is_err() {
                differences.push(Difference::Missing(path.clone()));
            } else if fs::read(root.join(path))? != *wanted {
                differences.push(Difference::Stale(path.clone()));
            }
        }
        let extra = present.into_iter().filter(|path| !files.contains_key(path));
        differences.extend(extra.map(Difference::Extra));
        Ok(differences)
    }

    /// Touches only the files that differ, so that cargo rebuilds no more than it must.
    pub fn write(&self, root: &Path) -> Result<Vec<Difference>> {
        let (files, differences) = (self.files(), self.differences(root)?);
        for difference in &differences {
            match difference {
                Difference::Stale(path) | Difference::Missing(path) => {
                    let file = root.join(path);
                    (fs::create_dir_all(file.parent().unwrap_or(root)))
                        .and_then(|()| fs::write(&file, files[path]))
                        .with_context(|| format!("cannot write {path}"))?;
                }
                Difference::Extra(path) => {
                    let file = root.join(path);
                    fs::remove_file(&file).with_context(|| format!("cannot remove {path}"))?;
                    // Stops at the first folder that is not empty.
                    let _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
                }
            }
        }
        Ok(differences)
    }
}

fn list_files(root: &Path, folder: &str, files: &mut Vec<String>) -> Result<()> {
    if !root.join(folder).is_dir() {
        return Ok(());
    }
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list_files(root, &path, files)?;
        } else {
            files.push(path);
        }
    }
    Ok(())
}
