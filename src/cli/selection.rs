//! The kinds that a command's arguments choose.

use crate::{printable, registry, validate};
use anyhow::{Error, Result, bail, ensure};
use ferrule_core::Registered;
use regex_lite::Regex;
use std::{collections::HashSet, path::PathBuf};

#[derive(clap::Args)]
pub struct Selection {
    /// A service for its SDK kinds, a kind such as lambda.Function, or a pattern such as 'elbv2.*' [default: the SDK kinds]
    #[arg(value_name = "SERVICE|KIND|PATTERN")]
    subjects: Vec<String>,
    /// Also the kinds of the objects in this file or folder, or in standard input for -. May be repeated
    #[arg(short = 'f', long = "filename", value_name = "PATH", num_args = 1..)]
    paths: Vec<PathBuf>,
}

impl Selection {
    pub fn kinds(&self) -> Result<Vec<&'static Registered>> {
        let mut kinds = match self.subjects.is_empty() && !self.paths.is_empty() {
            true => Vec::new(),
            false => chosen(&self.subjects).map_err(Error::msg)?,
        };
        let declared = validate::admit(validate::read_files(&self.paths), "default");
        // A mistake in an object does not hide its kind.
        if let Some(problem) = declared.problems.iter().find(|problem| problem.object.is_none()) {
            bail!("{}", printable(&problem.to_string()));
        }
        ensure!(
            self.paths.is_empty() || declared.checked + declared.skipped > 0,
            "there is no object in these files"
        );
        kinds.extend(declared.kinds());
        Ok(distinct(kinds))
    }
}

/// No subject means the SDK kinds.
pub fn chosen(subjects: &[String]) -> Result<Vec<&'static Registered>, String> {
    let mut kinds = Vec::from_iter(registry::sdk_kinds().filter(|_| subjects.is_empty()));
    for subject in subjects {
        let of_service =
            registry::sdk_kinds().filter(|one| one.service.eq_ignore_ascii_case(subject));
        match Vec::from_iter(of_service) {
            _ if subject.contains('*') => kinds.extend(matching(subject)?),
            all if !all.is_empty() => kinds.extend(all),
            _ => kinds.push(registry::find(subject).map_err(|cause| match registry::service(subject) {
                Ok(service) => format!(
                    "{service} has only kinds of Cloud Control, which a pattern chooses: '{service}.*', or one of those that `ferrule kinds {service}` lists"
                ),
                Err(_) if subject.contains(|c: char| c == '.' || c.is_uppercase()) => cause,
                Err(cause) => cause,
            })?),
        }
    }
    Ok(distinct(kinds))
}

/// A star stands for any text, and letter case does not count.
pub fn matching(pattern: &str) -> Result<Vec<&'static Registered>, String> {
    let pieces = Vec::from_iter(pattern.split('*').map(regex_lite::escape));
    let form =
        Regex::new(&format!("(?i)^{}$", pieces.join(".*"))).map_err(|error| error.to_string())?;
    let found = Vec::from_iter(registry::kinds().iter().filter(|one| form.is_match(&one.id)));
    let service = pattern.split('.').next().filter(|service| !service.contains('*'));
    match service.map(registry::service) {
        _ if !found.is_empty() => Ok(found),
        Some(Err(cause)) => Err(cause),
        _ => Err(format!("no kind matches {pattern:?}; `ferrule kinds` lists them all")),
    }
}

fn distinct(mut kinds: Vec<&'static Registered>) -> Vec<&'static Registered> {
    let mut seen = HashSet::new();
    kinds.retain(|registered| seen.insert(&registered.id));
    kinds
}
