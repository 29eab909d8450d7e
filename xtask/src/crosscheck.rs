//! `cargo xtask crosscheck`: the Terraform AWS provider, which is tested against real AWS, judges
//! the simulator, and then what `ferrule convert` makes of its stack.

use crate::{demo::heading, round_trip, sandbox::Sandbox, tofu};
use anyhow::{Result, ensure};
use ferrule_sandbox::Tofu;
use ferrule_simulator::Options;
use std::{collections::BTreeSet, fs};

pub fn run() -> Result<()> {
    let ferrule = crate::cargo::build_tested()?;
    heading("Expressions");
    crate::expressions::compare(&ferrule)?;
    let sandbox = Sandbox::with(true, Options::default())?;
    let Sandbox { aws, runtime, .. } = &sandbox;
    tofu::check_arguments()?;
    let schemas = serde_json::json!(ferrule_toolcache::resource_schemas()?);
    let tofu = build(&sandbox, "tests/crosscheck/cloudcontrol", &format!("schemas = {schemas}"))?;
    heading("Destroy");
    tofu.summarise(&["destroy", "-auto-approve"])?;

    let tofu = build(&sandbox, "tests/crosscheck", "")?;
    round_trip::run(&sandbox, &tofu, &ferrule)?;
    heading("Destroy");
    tofu.summarise(&["destroy", "-auto-approve"])?;

    let left = runtime.block_on(aws.inventory());
    ensure!(left.is_empty(), "left in the simulator: {left:#?}");
    let journal = aws.journal();
    let is_gap = |code: &str| ["NotSimulated", "SimulatorBug"].contains(&code);
    let gaps: Vec<_> = journal
        .iter()
        .filter_map(|call| call.error.as_ref().filter(|error| is_gap(&error.code)))
        .collect();
    ensure!(gaps.is_empty(), "the provider tolerated these gaps in the simulator: {gaps:#?}");
    let operations: BTreeSet<_> =
        journal.iter().map(|call| (&call.service, &call.operation)).collect();
    println!(
        "\nThe provider agrees, after {} calls of {} operations.",
        journal.len(),
        operations.len()
    );
    Ok(())
}

/// Creates the stack and updates it. After each, the provider must plan no change.
fn build(sandbox: &Sandbox, stack: &str, variables: &str) -> Result<Tofu> {
    let tofu = Tofu::new(&sandbox.aws.endpoint())?;
    tofu.copy_in(&crate::root().join(stack))?;
    for (title, edited) in [("Create", false), ("Update", true)] {
        let values = format!("edited = {edited}\n{variables}\n");
        fs::write(tofu.folder().join("terraform.tfvars"), values)?;
        heading(&format!("{title} {stack}"));
        tofu.summarise(&["apply", "-auto-approve"])?;
        tofu.summarise(&["plan", "-detailed-exitcode"])?;
    }
    Ok(tofu)
}
