//! The command line.

mod crds;
mod explain;

use crate::{controller, settings::Settings};
use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use std::{
    io::{ErrorKind, IsTerminal, Write},
    process::ExitCode,
};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

/// A Kubernetes operator for AWS
#[derive(Parser)]
#[command(name = crate::NAME, version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the operator. It honours KUBECONFIG and the AWS SDK's variables
    Run {
        #[command(flatten)]
        settings: Settings,
        /// off, error, warn, info, debug or trace. No level shows a secret
        #[arg(long, default_value = "info", value_name = "LEVEL")]
        log_level: LevelFilter,
    },
    /// Print the CRDs, or install them
    Crds {
        /// Only these services, and the provider config [default: all]
        #[arg(value_name = "SERVICE")]
        services: Vec<String>,
        /// Apply them to the cluster, and wait until they are established
        #[arg(long)]
        install: bool,
    },
    /// Show a kind's fields, and how each maps to AWS
    Explain {
        /// Such as events.Connection, or Connection.authParameters [default: list the kinds]
        #[arg(value_name = "KIND[.path]")]
        subject: Option<String>,
    },
}

pub fn main() -> ExitCode {
    match execute(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", describe(&error));
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> Result<()> {
    match command {
        Command::Run { settings, log_level } => {
            start_logging(log_level);
            with_cluster(async |kube| controller::run(kube, settings).await)
        }
        Command::Crds { services, install: false } => {
            print(&crds::chosen(&services)?.join("---\n"))
        }
        Command::Crds { services, install: true } => {
            let chosen = crds::chosen(&services)?;
            print(&with_cluster(async |kube| crds::install(kube, &chosen).await)?)
        }
        Command::Explain { subject } => {
            print(&explain::explain(subject.as_deref()).map_err(anyhow::Error::msg)?)
        }
    }
}

fn with_cluster<T>(work: impl AsyncFnOnce(kube::Client) -> Result<T>) -> Result<T> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let kube = kube::Client::try_default().await;
        work(kube.context("cannot find a Kubernetes cluster; set KUBECONFIG, or run in a pod")?)
            .await
    })
}

/// The causes in one line. Many errors repeat their cause in their own text.
fn describe(error: &anyhow::Error) -> String {
    error
        .chain()
        .map(ToString::to_string)
        .reduce(|text, cause| if text.contains(&cause) { text } else { format!("{text}: {cause}") })
        .unwrap_or_default()
}

/// A reader that stops early, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ => Ok(()),
    }
}

fn start_logging(level: LevelFilter) {
    // Libraries log request bodies, so only Ferrule's own lines are let through.
    let format = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    let format =
        format.with_ansi(std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none());
    tracing_subscriber::registry()
        .with(format)
        .with(Targets::new().with_target(crate::NAME, level))
        .init();
    // A panic's message can quote the value that caused it.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "Panic; please report it");
    }));
}
