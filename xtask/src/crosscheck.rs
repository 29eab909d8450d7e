//! `cargo xtask crosscheck`: the Terraform AWS provider, which is tested against real AWS, judges
//! the simulator.

use crate::demo::heading;
use anyhow::{Context, Result, ensure};
use ferrule_sandbox::{Process, Scratch};
use ferrule_simulator::{Gateway, Options};
use std::{collections::BTreeSet, fs, path::Path, process::Command};
use tokio::runtime::Runtime;

const OPENTOFU: &str = "1.11.5";
const PROVIDER: &str = "6.46.0";

pub fn run() -> Result<()> {
    let packages =
        [&*format!("opentofu=={OPENTOFU}"), &format!("terraform-provider-aws=={PROVIDER}")];
    let tools = ferrule_toolcache::conda_env("terraform", &packages)?;
    let platforms = tools.join("../plugins/registry.terraform.io/hashicorp/aws").join(PROVIDER);
    let plugin =
        fs::read_dir(platforms)?.next().context("the provider's package is empty")??.path();
    let (runtime, scratch) = (Runtime::new()?, Scratch::new()?);
    let aws = runtime.block_on(Gateway::start(ferrule_sandbox::models()?, Options::default()))?;
    for file in fs::read_dir(crate::root().join("tests/crosscheck"))? {
        let file = file?;
        fs::copy(file.path(), scratch.path().join(file.file_name()))?;
    }
    // An override needs no `tofu init`, and so no registry.
    let settings = scratch.path().join("tofurc");
    let folder = serde_json::json!(plugin);
    fs::write(
        &settings,
        format!(
            "provider_installation {{\n dev_overrides {{ \"hashicorp/aws\" = {folder} }}\n}}\n"
        ),
    )?;

    let tofu = |title: &str, arguments: &[&str], edited: bool| -> Result<()> {
        heading(title);
        let mut command = Command::new(tools.join("tofu"));
        ferrule_sandbox::isolate(&mut command, Path::new("/dev/null"), &aws.endpoint());
        command.current_dir(scratch.path()).env("TF_CLI_CONFIG_FILE", &settings).args(arguments);
        command.args([
            "-input=false",
            "-no-color",
            "-compact-warnings",
            &format!("-var=edited={edited}"),
        ]);
        let mut process = Process::spawn(
            &command,
            &scratch.path().join(format!("{}-{edited}.log", arguments[0])),
        )?;
        let (status, printed) = (process.wait()?, process.log());
        let cause = &printed[printed.find("\nError: ").unwrap_or_default()..];
        ensure!(status.success(), "the provider disagrees with the simulator:\n{cause}");
        let is_summary =
            |line: &&str| line.contains(" complete! ") || line.starts_with("No changes.");
        println!("{}", printed.lines().find(is_summary).context("tofu printed no summary")?);
        Ok(())
    };
    for (title, edited) in [("Create", false), ("Update", true)] {
        tofu(title, &["apply", "-auto-approve"], edited)?;
        tofu("Plan again", &["plan", "-detailed-exitcode"], edited)?;
    }
    tofu("Destroy", &["destroy", "-auto-approve"], true)?;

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
