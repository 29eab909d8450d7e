//! Runs cargo from inside `cargo xtask`.

use anyhow::{Context, Result, ensure};
use ferrule_sandbox::Tool;
use serde_json::Value;
use std::{
    env,
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::available_parallelism,
};

pub fn test(arguments: &[String]) -> Result<()> {
    // Up front, where progress shows. A test's output is captured.
    ferrule_sandbox::install_tools(true)?;
    Tool::ALL.into_iter().try_for_each(|tool| tool.path().map(drop))?;
    ferrule_sandbox::models()?;
    let mut command = cargo();
    command.args(["test", "--workspace", "--tests", "--no-fail-fast", "--"]).args(arguments);
    if !arguments.iter().any(|argument| argument.starts_with("--test-threads")) {
        // The end-to-end tests mostly wait.
        let cores = available_parallelism().map_or(1, usize::from);
        command.arg(format!("--test-threads={}", (cores * 4).min(16)));
    }
    let mut tests = command.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
    let failures = echo(BufReader::new(tests.stdout.take().expect("it is piped")))?;
    ensure!(tests.wait()?.success(), "the tests failed\n\n{failures}");
    Ok(())
}

/// Prints the tests' output. Returns what it says of failures, to repeat where a reader of a long log looks.
fn echo(output: impl BufRead) -> Result<String> {
    let (mut failures, mut is_failure) = (String::new(), false);
    for line in output.lines() {
        let line = line? + "\n";
        print!("{line}");
        is_failure = line == "failures:\n" || is_failure && !line.starts_with("test result:");
        failures += if is_failure { &line } else { "" };
    }
    Ok(failures)
}

/// The test that takes a sample of them takes them all.
pub fn check_crds() -> Result<()> {
    ferrule_sandbox::install_tools(false)?;
    let test = ["test", "--workspace", "--test=cloudcontrol", "--", "crds::", "--nocapture"];
    succeed(cargo().args(test).env("FERRULE_EVERY_CRD", "1"))
}

/// The benchmark is a crate of its own, so that the simulator in it is optimised too.
pub fn bench(arguments: &[String]) -> Result<()> {
    let mut command = cargo();
    command.args(["run", "--quiet", "--package=ferrule-bench", "--profile=test", "--"]);
    if !arguments.iter().any(|argument| ["-h", "--help", "help"].contains(&&**argument)) {
        ferrule_sandbox::install_tools(false)?;
        command.env("CARGO_BIN_EXE_ferrule", build_release(&[], "release")?);
    }
    succeed(command.args(arguments))
}

/// The program takes this process over, so that a signal reaches it and nothing ends before it has cleaned up.
pub fn acceptance(arguments: &[String]) -> Result<()> {
    let build = ["build", "--workspace", "--profile=test", "--test=acceptance"];
    let mut command = Command::new(built("ferrule-acceptance", cargo().args(build))?);
    command.args(arguments).env("FERRULE_CHECKOUT", crate::root());
    Err(command.exec()).context("cannot run the acceptance test")
}

/// It talks only to its own gateway, and so gets neither the user's credentials nor their endpoint.
pub fn replay(folder: &Path) -> Result<()> {
    let build = ["build", "--workspace", "--profile=test", "--test=replay"];
    let mut command = Command::new(built("ferrule-replay", cargo().args(build))?);
    ferrule_sandbox::isolate(&mut command, Path::new("/dev/null"), "");
    let status = command.arg(folder).status().context("cannot run the replay")?;
    // It has said why, and its counts stay the last line.
    std::process::exit(status.code().unwrap_or(1))
}

/// Builds the operator with only these services, and returns its path.
pub fn build_operator(services: &[&str]) -> Result<PathBuf> {
    let features: Vec<_> = services.iter().map(|service| format!("ferrule/{service}")).collect();
    // With the whole workspace selected, dependencies get the features that the tests need too.
    binary_of(cargo().args([
        "build",
        "--workspace",
        "--no-default-features",
        "--features",
        &features.join(","),
    ]))
}

/// Builds the operator with the features that it has in the tests, so that both share a build.
pub fn build_tested() -> Result<PathBuf> {
    binary_of(cargo().args(["build", "--workspace", "--profile=test", "--test=e2e"]))
}

/// Builds the operator as `cargo install` does. No service means all.
pub fn build_release(services: &[String], profile: &str) -> Result<PathBuf> {
    let mut command = cargo();
    command.args(["build", "--locked", "--package=ferrule", &format!("--profile={profile}")]);
    if !services.is_empty() {
        command.args(["--no-default-features", "--features", &services.join(",")]);
    }
    binary_of(&mut command)
}

fn binary_of(build: &mut Command) -> Result<PathBuf> {
    built("ferrule", build)
}

fn built(binary: &str, build: &mut Command) -> Result<PathBuf> {
    build.args(["--bin", binary, "--message-format=json-render-diagnostics"]);
    let output = build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "{binary} does not build");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    messages
        .filter(|message| message["target"]["name"] == binary)
        .filter_map(|message| message["executable"].as_str().map(PathBuf::from))
        .last()
        .context("cargo built no binary")
}

pub fn succeed(command: &mut Command) -> Result<()> {
    ensure!(command.status().context("cannot run cargo")?.success(), "cargo failed");
    Ok(())
}

pub fn target_folder() -> PathBuf {
    crate::root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(crate::root());
    // `cargo run` set these for xtask. Build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}
