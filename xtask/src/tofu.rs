//! Records the arguments of the Terraform AWS provider.

use anyhow::{Result, ensure};
use ferrule_codegen::provider::{LOCK, Provider};
use ferrule_sandbox::Tofu;
use std::fs;

/// `cargo xtask terraform-schema`
pub fn record_arguments() -> Result<()> {
    arguments()?.write(&crate::root().join("schemas").join(LOCK))?;
    println!("Wrote schemas/{LOCK}.");
    Ok(())
}

pub fn check_arguments() -> Result<()> {
    let recorded = Provider::read(&crate::root().join("schemas").join(LOCK))?;
    ensure!(
        recorded == arguments()?,
        "schemas/{LOCK} is not the provider's; run `cargo xtask terraform-schema`"
    );
    Ok(())
}

fn arguments() -> Result<Provider> {
    // Printing the schema configures no provider, so nothing is called.
    let tofu = Tofu::new("")?;
    fs::copy(crate::root().join("tests/crosscheck/main.tf"), tofu.folder().join("main.tf"))?;
    let schema = tofu.output(&["providers", "schema", "-json"])?.parse()?;
    Provider::of_schema(Tofu::PROVIDER, &schema)
}
