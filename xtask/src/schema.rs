//! `cargo xtask schema`

use crate::cargo::cargo;
use anyhow::{Context, Result};
use ferrule_codegen::authoring::{self, REVIEW, Sdk};
use ferrule_sandbox::{Scratch, output_of};
use ferrule_toolcache::Botocore;
use serde_json::Value;
use std::{fs, path::Path};

#[derive(clap::Subcommand)]
pub enum Schema {
    /// Draft a kind's schema from the model, and add its service if that is new
    New {
        /// As botocore names it, such as ecr
        service: String,
        /// Such as Repository
        kind: String,
    },
    /// Pin the newest models and SDK crates, and list what changes for the kinds
    Update {
        /// Pin this release of the models instead
        #[arg(long, value_name = "VERSION")]
        botocore: Option<String>,
    },
    /// List the resources and members that no kind manages
    Coverage {
        /// Only these services [default: all that have schemas]
        #[arg(value_name = "SERVICE")]
        services: Vec<String>,
    },
    /// List the Create inputs of all AWS services that the generator cannot render whole
    Survey,
}

impl Schema {
    pub fn run(self) -> Result<()> {
        let root = crate::root();
        match self {
            Self::New { service, kind } => {
                let files = authoring::new_kind(&root, &service, &kind, &fetch_sdk)?;
                println!(
                    "Wrote {}.\nSettle and remove each `{REVIEW}` line, and run `cargo xtask codegen`.",
                    files.join(", ")
                );
            }
            Self::Update { botocore } => {
                let report =
                    authoring::update(&root, Botocore::release(botocore.as_deref())?, &fetch_sdk)?;
                println!(
                    "{report}\nWrote the lock. Run `cargo xtask codegen`, and then `cargo xtask baseline`."
                );
            }
            Self::Coverage { services } => print!("{}", authoring::coverage(&root, &services)?),
            Self::Survey => {
                let survey = authoring::survey(&root)?;
                survey.refused.iter().for_each(|(operation, refusals)| {
                    println!("{operation}: {}", refusals.join("; "))
                });
                println!("\n{}", survey.summary());
            }
        }
        Ok(())
    }
}

/// Through a package of its own, so that cargo picks a version that this Rust can build.
fn fetch_sdk(name: &str, version: Option<&str>) -> Result<Sdk> {
    let (scratch, wanted) =
        (Scratch::new()?, version.map_or("*".into(), |version| format!("={version}")));
    let manifest = scratch.path().join("Cargo.toml");
    let package = format!(
        "[package]\nname = \"probe\"\nedition = \"2024\"\nrust-version = {:?}\n[lib]\npath = \"lib.rs\"\n[workspace]",
        env!("CARGO_PKG_RUST_VERSION")
    );
    fs::write(
        &manifest,
        format!(
            "{package}\n[dependencies]\n{name:?} = {{ version = {wanted:?}, default-features = false }}\n"
        ),
    )?;
    let metadata: Value = output_of(
        cargo()
            .args(["metadata", "--quiet", "--format-version=1", "--manifest-path"])
            .arg(&manifest),
    )?
    .parse()?;
    let found = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["name"] == name);
    let sdk = found.and_then(|package| {
        Some(Sdk {
            version: package["version"].as_str()?.into(),
            folder: Path::new(package["manifest_path"].as_str()?).parent()?.into(),
        })
    });
    sdk.with_context(|| format!("cargo did not fetch {name}"))
}
