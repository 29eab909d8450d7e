//! Formats the rendered Rust, which also proves that it parses.

use crate::Output;
use anyhow::{Context, Result, ensure};
use std::{fs, process::Command};

/// The same as in the workspace's `rustfmt.toml`, so that `cargo fmt` agrees.
const SETTINGS: &str = "use_small_heuristics = \"Max\"\n";

/// Runs rustfmt once, on a copy of the crates: it follows each `lib.rs` to its modules.
pub fn format(output: &mut Output) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("rustfmt.toml"), SETTINGS)?;
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.current_dir(scratch.path()).args(["--edition", "2024"]);
    for (path, text) in output.0.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let copy = scratch.path().join(path);
        fs::create_dir_all(copy.parent().unwrap_or(scratch.path()))?;
        fs::write(&copy, text)?;
        if path.ends_with("/lib.rs") {
            rustfmt.arg(copy);
        }
    }
    let result =
        rustfmt.output().context("cannot run rustfmt; try `rustup component add rustfmt`")?;
    let complaint = String::from_utf8_lossy(&result.stderr);
    ensure!(result.status.success(), "rustfmt refuses what the templates rendered:\n{complaint}");
    for (path, text) in output.0.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        *text = fs::read_to_string(scratch.path().join(path))?;
    }
    Ok(())
}
