//! Runs a short command to its end.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs a command, and returns what it printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let described =
        format!("{} {:?}", command.get_program().display(), command.get_args().collect::<Vec<_>>());
    let output = command.output().with_context(|| format!("cannot run {described}"))?;
    let [printed, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    ensure!(output.status.success(), "{described} failed:\n{printed}{errors}");
    Ok(printed)
}
