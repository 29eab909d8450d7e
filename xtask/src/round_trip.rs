//! Moves the stack that OpenTofu has applied to Ferrule, as the migration guide does.

use crate::{demo::heading, sandbox::Sandbox};
use anyhow::{Context, Result, ensure};
use ferrule_sandbox::{Process, Scratch, Tofu, output_of};
use serde_json::Value;
use std::{fs, path::Path};

pub fn run(sandbox: &Sandbox, tofu: &Tofu, ferrule: &Path) -> Result<()> {
    let scratch = Scratch::new()?;
    let [shown, converted] = ["shown.json", "converted"].map(|name| scratch.path().join(name));
    let command = |arguments: &[&str]| {
        let mut command = sandbox.command(ferrule);
        command.args(arguments);
        command
    };
    let kubectl = |arguments: &[&str]| {
        output_of(sandbox.kubernetes.kubectl().current_dir(crate::root()).args(arguments))
    };
    output_of(&mut command(&["crds", "--install"]))?;
    kubectl(&["apply", "-f", "examples/provider-config.yaml"])?;

    heading("Convert");
    tofu.summarise(&["apply", "-refresh-only", "-auto-approve"])?;
    fs::write(&shown, tofu.output(&["show", "-json"])?)?;
    for (title, source) in [
        ("state file", &*tofu.folder().join("terraform.tfstate")),
        ("show -json", &shown),
        ("folder", tofu.folder()),
    ] {
        let _ = fs::remove_dir_all(&converted);
        output_of(command(&["convert", "--secrets", "--out"]).arg(&converted).arg(source))?;
        output_of(command(&["validate", "-f"]).arg(&converted))?;
        let planned = command(&["plan", "-o", "json", "-f"]).arg(&converted).output()?;
        let plan: Value = serde_json::from_slice(&planned.stdout)
            .with_context(|| String::from_utf8_lossy(&planned.stderr).into_owned())?;
        let objects = plan["objects"].as_array().with_context(|| format!("no plan: {plan:#}"))?;
        let others: Value = objects.iter().filter(|object| !only_adopts(object)).cloned().collect();
        ensure!(
            others[0].is_null(),
            "from the {title}, Ferrule plans more than adoption: {others:#}"
        );
        println!("From the {title}: {} objects, and only adoption.", objects.len());
    }

    heading("Adopt");
    let start = sandbox.aws.journal().len();
    let operator = Process::spawn(&command(&["run"]), &scratch.path().join("operator.log"))?;
    kubectl(&["apply", "-f", &converted.to_string_lossy()])?;
    kubectl(&["wait", "managed", "--all", "--for=condition=Synced", "--timeout=120s"])
        .with_context(|| kubectl(&["get", "managed"]).unwrap_or_default())?;
    let writes: Vec<_> = sandbox
        .aws
        .journal()
        .split_off(start)
        .into_iter()
        .filter(|call| call.is_write)
        .map(|call| call.operation)
        .collect();
    let (tagging, others): (Vec<_>, Vec<_>) = writes
        .iter()
        .partition(|operation| operation.contains("Tag") && !operation.starts_with("Delete"));
    // AWS does not return a connection's secrets, nor a database's password.
    ensure!(
        others.iter().all(|operation| ["UpdateConnection", "ModifyDBInstance"].contains(&operation.as_str())),
        "adopting wrote {others:?}"
    );
    println!(
        "The operator wrote tags {} times, and secrets {} times.",
        tagging.len(),
        others.len()
    );
    drop(operator);
    tofu.summarise(&["plan", "-detailed-exitcode"])?;

    heading("Let go, with a copy of the state");
    let (copy, start) = (Tofu::new(&sandbox.aws.endpoint())?, sandbox.aws.journal().len());
    for (folder, file) in [
        (tofu.folder(), "main.tf"),
        (tofu.folder(), "terraform.tfvars"),
        (tofu.folder(), "terraform.tfstate"),
        (&converted, "removed.tf"),
    ] {
        fs::copy(folder.join(file), copy.folder().join(file))?;
    }
    copy.summarise(&["apply", "-auto-approve"])?;
    let left = copy.output(&["state", "list"])?;
    ensure!(left.trim().is_empty(), "still in the state:\n{left}");
    ensure!(
        sandbox.aws.journal()[start..].iter().all(|call| !call.is_write),
        "letting go wrote to AWS"
    );
    Ok(())
}

fn only_adopts(planned: &Value) -> bool {
    let is_expected = |change: &Value| {
        change["desired"] == "(redacted)"
            || change["path"].as_str().is_some_and(|path| path.starts_with("tags[ferrule.dev/"))
    };
    ["adopt", "none"].iter().any(|action| planned["action"] == *action)
        && planned["changes"].as_array().is_some_and(|changes| changes.iter().all(is_expected))
}
