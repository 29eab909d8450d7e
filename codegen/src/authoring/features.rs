//! Gives each pinned service its feature in the root `Cargo.toml`.

use super::lock::Lock;
use crate::load;
use anyhow::{Context, Result};
use std::{collections::BTreeSet, fs, path::Path};

/// Returns the services that had none. It follows generation: while a feature names a crate that
/// does not exist yet, cargo runs nothing, not even the generator.
pub fn add_features(root: &Path) -> Result<Vec<String>> {
    let (file, mut added) = (root.join("Cargo.toml"), Vec::new());
    let mut manifest = load::read_text(&file)?;
    for (service, pin) in Lock::read(root)?.services {
        if !manifest.contains(&format!("\"ferrule-generated/{service}\"")) {
            manifest = with_feature(&manifest, &service, &pin.sdk_crate)?;
            added.push(service);
        }
    }
    if !added.is_empty() {
        fs::write(file, manifest).context("cannot write Cargo.toml")?;
    }
    Ok(added)
}

/// Its crates are left unoptimised in the tests, which keeps their build short, and small in a release.
fn with_feature(manifest: &str, service: &str, sdk_crate: &str) -> Result<String> {
    let mut lines: Vec<_> = manifest.lines().map(String::from).collect();
    let mut insert = |line: String, is_sibling: &dyn Fn(&str) -> bool| {
        let first = lines
            .iter()
            .position(|other| is_sibling(other))
            .context("Cargo.toml lists no service to add this one to")?;
        let position = first
            + lines[first..].iter().take_while(|other| is_sibling(other) && **other < line).count();
        lines.insert(position, line);
        anyhow::Ok(())
    };
    insert(format!("{service} = [\"ferrule-generated/{service}\"]"), &|line| {
        line.contains("[\"ferrule-generated/")
    })?;
    let own_crate = format!("ferrule-{service}");
    for (name, profile) in [
        (sdk_crate, "{ opt-level = 0 }"),
        (&own_crate, "{ opt-level = 0 }"),
        (sdk_crate, r#"{ opt-level = "s", codegen-units = 16 }"#),
        (&own_crate, r#"{ opt-level = "s" }"#),
    ] {
        insert(format!("{name} = {profile}"), &|line| line.ends_with(profile))?;
    }
    let default = lines
        .iter_mut()
        .find(|line| line.starts_with("default = ["))
        .context("Cargo.toml has no default features")?;
    let features: BTreeSet<_> = default.split('"').skip(1).step_by(2).chain([service]).collect();
    *default = format!("default = {:?}", Vec::from_iter(features));
    Ok(lines.join("\n") + "\n")
}
