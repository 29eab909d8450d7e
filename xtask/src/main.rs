//! Ferrule's developer commands.

mod cargo;
mod codegen;
mod crosscheck;
mod demo;
mod dist;
mod expressions;
mod round_trip;
mod sandbox;
mod schema;
mod tofu;

use anyhow::Result;
use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

/// Ferrule's developer commands
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the conformance stories in the AWS account of the environment. `acceptance --help` says more
    #[command(disable_help_flag = true)]
    Acceptance {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Have a real API server check the CRD of every kind of Cloud Control
    CheckCrds,
    /// Record today's CRDs as released, so that `codegen --check` guards all their fields
    Baseline {
        /// Write nothing, and fail if the baseline is behind
        #[arg(long)]
        check: bool,
        /// Even if they reject or drop something that the baseline admits
        #[arg(long, conflicts_with = "check")]
        accept_breaking: bool,
    },
    /// Measure an optimised operator in a sandbox, beside OpenTofu. `bench --help` says more
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Regenerate generated/ and docs/reference/ from schemas/
    Codegen {
        /// Write nothing, and fail on stale, missing or extra files, or a CRD that breaks the baseline
        #[arg(long)]
        check: bool,
    },
    /// Have the Terraform AWS provider create, update and destroy resources on the simulator, and Ferrule take them over
    Crosscheck,
    /// Show the operator at work in a sandbox
    Demo {
        /// Leave the sandbox and the examples up until Ctrl-C
        #[arg(long)]
        keep: bool,
    },
    /// Build the binary, the documented CRDs, the chart and the image into dist/
    Dist {
        /// Only these services [default: all]
        #[arg(long, value_name = "SERVICE", value_delimiter = ',', num_args = 1..)]
        services: Vec<String>,
        /// The Cargo profile
        #[arg(long, default_value = "release")]
        profile: String,
    },
    /// Read, import and plan replies that were recorded from real AWS
    Replay {
        /// It has `replies/SERVICE.jsonl`
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Keep a sandbox up until Ctrl-C, and print the environment that uses it
    Sandbox,
    /// Draft a kind, move the pins, or see what is not covered
    #[command(subcommand)]
    Schema(schema::Schema),
    /// Record the Terraform AWS provider's arguments for the types that schemas/ maps
    TerraformSchema,
    /// Run every test
    Test {
        /// For the test binaries, such as part of a test's name
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Have what `dist` built, and what cargo installs, do the operator's job in a sandbox
    VerifyDist {
        #[arg(value_enum, default_values = ["image", "archive", "git", "package"])]
        ways: Vec<dist::verify::Way>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Acceptance { arguments } => cargo::acceptance(&arguments),
        Task::Baseline { check, accept_breaking } => codegen::baseline(check, accept_breaking),
        Task::Bench { arguments } => cargo::bench(&arguments),
        Task::Codegen { check } => codegen::run(check),
        Task::Crosscheck => crosscheck::run(),
        Task::Demo { keep } => demo::run(keep),
        Task::Dist { services, profile } => dist::run(&services, &profile),
        Task::VerifyDist { ways } => dist::verify::run(&ways),
        Task::CheckCrds => cargo::check_crds(),
        Task::Replay { folder } => cargo::replay(&folder),
        Task::Sandbox => sandbox::Sandbox::start(true)?.stay_up("Then install the CRDs and start the operator, as docs/tutorial.md does:\n\n  export PATH=\"$PWD/target/debug:$PATH\"\n  ferrule crds --install\n  ferrule run"),
        Task::Schema(task) => task.run(),
        Task::TerraformSchema => tofu::record_arguments(),
        Task::Test { arguments } => cargo::test(&arguments),
    }
}

/// The checkout. Cargo's word at run time wins, since a kept target folder can outlive a checkout.
fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().map_or(xtask.clone(), Into::into)
}
