//! Records the arguments of the Terraform AWS provider.

use anyhow::{Result, ensure};
use ferrule_codegen::provider::{LOCK, Provider};
use ferrule_sandbox::Tofu;
use std::fs;

/// `cargo xtask terraform-schema`
pub fn record_arguments() -> Result<()> {
    fs::write(crate::root().join("schemas").join(LOCK), arguments()?)?;
    println!("Wrote schemas/{LOCK}.");
    Ok(())
}

pub fn check_arguments() -> Result<()> {
    let recorded = fs::read_to_string(crate::root().join("schemas").join(LOCK))?;
    ensure!(
        recorded == arguments()?,
        "schemas/{LOCK} is not the provider's; run `cargo xtask terraform-schema`"
    );
    Ok(())
}

fn arguments() -> Result<String> {
    // Printing the schema configures no provider, so nothing is called.
    let tofu = Tofu::new("")?;
    fs::copy(crate::root().join("tests/crosscheck/main.tf"), tofu.folder().join("main.tf"))?;
    let schema = tofu.output(&["providers", "schema", "-json"])?.parse()?;
    let provider = Provider::of_schema(
        Tofu::PROVIDER,
        &schema,
        &ferrule_codegen::terraform_types(&crate::root())?,
    )?;
    Ok(serde_json::to_string_pretty(&provider)? + "\n")
}
