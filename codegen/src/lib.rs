//! Ferrule's generator: AWS's models and `schemas/*.hcl` in, CRDs, Rust and reference pages out.
//!
//! The pipeline is load, resolve, render, write. Only the two ends touch files, and nothing is
//! written unless every step succeeds. This crate never depends on what it generates.

pub mod authoring;
mod baseline;
mod diagnostics;
mod load;
mod model;
mod names;
mod output;
pub mod provider;
mod render;
mod resolve;
mod syntax;

pub use baseline::Baseline;
pub use output::{Difference, Output};

use anyhow::Result;
use ferrule_toolcache::Botocore;
use render::Prose;
use std::path::{Path, PathBuf};

/// Finds a service's `service-2.json`, given the pin, the service and its API version.
pub type ModelSource<'a> = &'a dyn Fn(&Botocore, &str, &str) -> Result<PathBuf>;

/// Renders everything for the checkout at `root`, in memory.
pub fn generate(root: &Path) -> Result<Output> {
    generate_from(root, &Botocore::model_file)
}

pub fn generate_from(root: &Path, models: ModelSource) -> Result<Output> {
    run(root, models, Prose::Omitted)
}

/// As [`generate`], with AWS's field documentation in the CRDs. That is shipped, and not committed.
pub fn generate_for_release(root: &Path) -> Result<Output> {
    run(root, &Botocore::model_file, Prose::Merged)
}

fn run(root: &Path, models: ModelSource, prose: Prose) -> Result<Output> {
    let errors = diagnostics::Diagnostics::default();
    let inputs = load::load(root, models, &errors)?;
    let (services, generated) =
        resolve::resolve(&inputs.services, &inputs.cloud_control, &inputs.provider, &errors);
    errors.finish()?;
    render::render(root, &inputs, &services, &generated, prose)
}
