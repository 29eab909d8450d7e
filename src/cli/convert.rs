//! `ferrule convert`

use super::{print, region};
use crate::{printable, validate};
use anyhow::{Context, Result, anyhow, ensure};
use ferrule_convert as convert;
use ferrule_convert::{Converted, Options};
use ferrule_core::manifest::names::dns_label;
use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

const IS_PARTIAL: u8 = 2;
const REMOVED: &str = "removed.tf";

/// Expressions are evaluated by recursion, within a limit that the main thread's stack is too small for.
const STACK_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Convert {
    /// A Terraform folder, a state file or `terraform show -json`; Crossplane's or ACK's manifests; or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Written into each manifest [default: the object's own, if it has one]
    #[arg(short, long, value_parser = dns_label)]
    namespace: Option<String>,
    /// Write a file for each object and removed.tf into this folder [default: standard output]
    #[arg(short, long, value_name = "FOLDER", visible_aliases = ["output", "output-dir"])]
    out: Option<PathBuf>,
    /// Also write Secrets, with the secret values of the input in plain text
    #[arg(long)]
    secrets: bool,
    /// The folder's state, or `terraform show -json` [default: its terraform.tfstate]
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
    /// Sets a Terraform variable. May be repeated
    #[arg(long = "var", value_name = "NAME=VALUE")]
    variables: Vec<String>,
    /// Read after the folder's own tfvars. May be repeated
    #[arg(long = "var-file", value_name = "FILE")]
    variable_files: Vec<PathBuf>,
    /// For the resources whose region the input does not give [default: the provider config's]
    #[arg(long, value_parser = region::parse)]
    region: Option<String>,
    /// Keep references to objects that are not in the input
    #[arg(long)]
    allow_dangling: bool,
}

impl Convert {
    pub fn run(self) -> Result<ExitCode> {
        let Self {
            paths,
            namespace,
            out,
            secrets,
            state,
            variables,
            variable_files,
            region,
            allow_dangling,
        } = self;
        // clap would quote the value, which may be a secret.
        let variables = variables
            .iter()
            .map(|given| given.split_once('=').map(|(name, value)| (name.into(), value.into())));
        let variables = variables.collect::<Option<_>>().context("--var takes NAME=VALUE")?;
        let options = Options {
            catalog: crate::registry::catalog(),
            validate: |files| {
                let declared = validate::admit(files, "default");
                validate::check_links(&declared, false)
                    .into_iter()
                    .chain(declared.problems)
                    .collect()
            },
            namespace,
            region,
            secrets,
            allow_dangling,
            state,
            variables,
            variable_files,
        };
        let worker = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || convert::convert(&paths, &options))?;
        let converted = match worker.join().map_err(|_| anyhow!("the conversion failed"))? {
            Ok(converted) => converted,
            Err(problems) => {
                problems
                    .iter()
                    .for_each(|problem| eprintln!("error: {}", printable(&problem.to_string())));
                return Ok(ExitCode::FAILURE);
            }
        };
        match &out {
            Some(folder) => write_files(folder, &converted)?,
            None => print(&as_text(&converted))?,
        }
        let Converted { manifests, losses, notes, skipped, .. } = converted;
        for (label, problems) in [("note", &notes), ("warning", &losses)] {
            problems
                .iter()
                .for_each(|problem| eprintln!("{label}: {}", printable(&problem.to_string())));
        }
        let skipped = if skipped > 0 {
            format!(" Objects of other kinds, skipped: {skipped}.")
        } else {
            String::new()
        };
        let verdict =
            if losses.is_empty() { "" } else { " The result is partial: see the warnings." };
        eprintln!("Manifests written: {}.{skipped}{verdict}", manifests.len());
        Ok(if losses.is_empty() { ExitCode::SUCCESS } else { IS_PARTIAL.into() })
    }
}

fn as_text(Converted { manifests, removed, .. }: &Converted) -> String {
    let documents = Vec::from_iter(manifests.iter().map(|manifest| &*manifest.text)).join("---\n");
    documents + &removed_as_comment(removed)
}

pub fn removed_as_comment(removed: &str) -> String {
    let heading = (!removed.is_empty())
        .then_some("For Terraform, as removed.tf, in place of the blocks that it names:");
    let lines = heading.into_iter().chain(removed.lines());
    lines.map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}

/// Writes nothing if any file is there already.
fn write_files(folder: &Path, Converted { manifests, removed, .. }: &Converted) -> Result<()> {
    let objects = manifests.iter().map(|manifest| {
        (folder.join(format!("{}.yaml", manifest.name)), &manifest.text, manifest.is_secret)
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
