//! Reads `replies/SERVICE.jsonl`, which has one reply on each line.

use crate::Tally;
use anyhow::{Context, Result};
use ferrule::registry;
use ferrule_files as files;
use serde::Deserialize;
use serde_json::Value;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

pub const TAGGING: &str = "tagging";

#[derive(Deserialize)]
pub struct Recording {
    /// Its file, line and operation.
    #[serde(skip)]
    pub place: String,
    pub operation: String,
    pub status: u16,
    /// With the model's member names, as botocore parses it.
    pub reply: Value,
}

pub struct Recordings {
    pub by_service: BTreeMap<String, Vec<Recording>>,
    pub skipped_files: usize,
}

pub fn read(folder: &Path, tally: &mut Tally) -> Result<Recordings> {
    let mut found = Recordings { by_service: BTreeMap::new(), skipped_files: 0 };
    for path in files_in(folder)? {
        let relative = path.strip_prefix(folder)?.to_string_lossy().into_owned();
        let service =
            relative.strip_prefix("replies/").and_then(|name| name.strip_suffix(".jsonl"));
        let is_known = |name: &&str| {
            *name == TAGGING || registry::sdk_kinds().any(|one| one.kind.service == *name)
        };
        let Some(service) = service.filter(is_known) else {
            found.skipped_files += usize::from(relative != crate::cloud_control::FILE);
            continue;
        };
        let text = files::read_text(&path).unwrap_or_else(|cause| {
            tally.fail(&relative, cause);
            String::new()
        });
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match serde_json::from_str::<Recording>(line) {
                Ok(mut recording) => {
                    recording.place = format!("{relative}:{number}: {}", recording.operation);
                    found.by_service.entry(service.into()).or_default().push(recording);
                }
                Err(cause) => tally
                    .fail(&format!("{relative}:{number}"), format!("it is no recording: {cause}")),
            }
        }
    }
    Ok(found)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() { all.extend(files_in(&path)?) } else { all.push(path) }
    }
    Ok(all)
}
