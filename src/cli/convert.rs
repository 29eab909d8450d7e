//! `ferrule convert`

use super::{handover, region};
use crate::{printable, validate};
use anyhow::{Context, Result, anyhow};
use ferrule_convert as convert;
use ferrule_convert::{Converted, Options};
use ferrule_core::manifest::names::dns_label;
use std::{path::PathBuf, process::ExitCode};

const IS_PARTIAL: u8 = 2;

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
        let Converted { manifests, removed, losses, notes, skipped } = converted;
        handover::write(out.as_deref(), &manifests, &removed)?;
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
