//! The command line.

mod check;
mod convert;
mod crds;
mod doctor;
mod doctor_feed;
mod explain;
mod handover;
mod iam_policy;
pub mod import;
mod kinds;
mod kubeconfig;
mod logging;
mod orphans;
pub mod region;
mod selection;
mod status;

use crate::{controller, settings::Settings};
use anyhow::{Context, Error, Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use ferrule_core::manifest::names::dns_label;
use logging::Logging;
use selection::Selection;
use std::{
    io::{ErrorKind, Write},
    process::ExitCode,
    sync::LazyLock,
};

/// Each thread has a heap of its own, so one per core would make memory depend on the node.
const THREADS: usize = 2;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let services: Vec<_> = ferrule_generated::SERVICES.iter().map(|service| service.name).collect();
    format!(
        "{} (models: {}; services: {})",
        crate::VERSION,
        ferrule_generated::MODELS,
        services.join(", ")
    )
});

/// A Kubernetes operator for AWS
#[derive(Parser)]
#[command(name = ferrule_core::NAME, version = &**VERSION)]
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
        #[command(flatten)]
        logging: Logging,
    },
    /// Check the cluster's version, CRDs, permissions and credentials. Takes the flags of `run`
    Doctor {
        /// Check as this service account, by impersonation [default: as yourself]
        #[arg(long, value_name = "NAMESPACE/NAME", value_parser = service_account)]
        service_account: Option<(String, String)>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Check manifests without a network. Exits 1 if they have a mistake
    Validate(check::Validate),
    /// Show what applying manifests would do in AWS. Exits 0 for no changes, 2 for changes, 1 for errors
    Plan(check::Plan),
    /// Show what waits for what, root causes first. Exits 0 if every object is Ready and Synced, 2 if not, 1 for errors
    Status(status::Status),
    /// Print manifests that adopt what exists in AWS
    Import(import::Import),
    /// List the resources that stayed in AWS when their objects were deleted
    Orphans(orphans::Orphans),
    /// Turn Terraform's, Crossplane's or ACK's resources into manifests that adopt them. Exits 2 if the result is partial
    Convert(convert::Convert),
    /// Print the CRDs of some kinds and of Ferrule's own, or install them
    Crds {
        #[command(flatten)]
        selection: Selection,
        /// Apply them to the cluster, and wait until they are established
        #[arg(long)]
        install: bool,
        /// Even over newer CRDs, whose objects then lose fields
        #[arg(long, requires = "install")]
        force: bool,
        /// Leave out the CRDs of the provider configs, Output and ReferenceGrant, as where the chart owns them
        #[arg(long)]
        no_provider_configs: bool,
    },
    /// List the kinds, each with its back end, what deleting its object does to the resource, and whether it is reviewed
    Kinds {
        /// Such as lambda, or '*.Cluster' [default: all]
        #[arg(value_name = "PATTERN")]
        patterns: Vec<String>,
    },
    /// Show a kind's fields and how each maps to AWS, its status and its connection keys
    Explain {
        /// Such as events.Connection, Connection.authParameters, Queue.spec.values or Output [default: list the SDK kinds]
        #[arg(value_name = "KIND[.path]")]
        subject: Option<String>,
    },
    /// Print the IAM policy that the operator needs
    IamPolicy {
        #[command(flatten)]
        selection: Selection,
        /// Only what objects that observe need
        #[arg(long)]
        observe_only: bool,
        /// Also allow reading this queue of a change feed. May be repeated
        #[arg(long, value_name = "QUEUE_ARN", value_parser = iam_policy::queue_arn, conflicts_with = "observe_only")]
        change_feed: Vec<String>,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    crate::trust::prefer_x25519();
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        // For these, clap's 2 would read as "there are changes", "partial" or "not Ready".
        Err(error)
            if error.use_stderr()
                && std::env::args_os().nth(1).is_some_and(|name| {
                    ["plan", "validate", "convert", "status"].iter().any(|own| name == *own)
                }) =>
        {
            let _ = error.print();
            return ExitCode::FAILURE;
        }
        Err(error) => error.exit(),
    };
    let logs_json = matches!(&command, Command::Run { logging, .. } if logging.is_json());
    match execute(command) {
        Ok(code) => return code,
        Err(error) if logs_json && tracing::enabled!(tracing::Level::ERROR) => {
            tracing::error!(detail = describe(&error), "Cannot go on")
        }
        Err(error) => eprintln!("error: {}", describe(&error)),
    }
    ExitCode::FAILURE
}

fn execute(command: Command) -> Result<ExitCode> {
    let done = match command {
        Command::Validate(validate) => return validate.run(),
        Command::Plan(plan) => return plan.run(),
        Command::Convert(convert) => return convert.run(),
        Command::Status(status) => return with_cluster(None, async |kube| status.run(kube).await),
        Command::Import(import) => import.run(),
        Command::Orphans(orphans) => orphans.run(),
        Command::Run { settings, logging } => {
            logging.start();
            with_cluster(None, async |kube| controller::run(kube, settings).await)
        }
        Command::Doctor { service_account, settings } => {
            let examine =
                async |kube| doctor::examine(kube, &settings, service_account.is_some()).await;
            let report = with_cluster(service_account.as_ref(), examine)?;
            print(&report.text)?;
            ensure!(report.problems == 0, "{} of the checks failed", report.problems);
            Ok(())
        }
        Command::Crds { selection, install, force, no_provider_configs } => {
            let names = crds::names(&selection.kinds()?, !no_provider_configs);
            print(&match install {
                true => with_cluster(None, async |kube| crds::install(kube, &names, force).await)?,
                false => crds::as_yaml(&names),
            })
        }
        Command::Kinds { patterns } => print(&kinds::list(&patterns).map_err(Error::msg)?),
        Command::Explain { subject } => {
            print(&explain::explain(subject.as_deref()).map_err(Error::msg)?)
        }
        Command::IamPolicy { selection, observe_only, change_feed } => {
            let policy = iam_policy::policy(&selection.kinds()?, observe_only, &change_feed);
            let (length, limit) = (policy.to_string().len(), iam_policy::MAX_POLICY_LENGTH);
            if length > limit {
                eprintln!(
                    "warning: this has {length} characters, and a managed policy holds {limit}. Print one for each service"
                );
            }
            print(&format!("{policy:#}\n"))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), ferrule_core::NAME, &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn service_account(text: &str) -> Result<(String, String), String> {
    let (namespace, name) = text.split_once('/').ok_or("write it like ferrule-system/ferrule")?;
    name.split('.').try_for_each(|label| dns_label(label).map(drop))?;
    Ok((dns_label(namespace)?, name.to_owned()))
}

fn with_cluster<T>(
    service_account: Option<&(String, String)>,
    work: impl AsyncFnOnce(kube::Client) -> Result<T>,
) -> Result<T> {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        runtime.worker_threads(THREADS);
    }
    runtime.enable_all().build()?.block_on(async {
        let config = kube::Config::infer().await;
        let mut config =
            config.context("cannot find a Kubernetes cluster; set KUBECONFIG, or run in a pod")?;
        if let Some((namespace, name)) = service_account {
            config.auth_info.impersonate =
                Some(format!("system:serviceaccount:{namespace}:{name}"));
            config.default_namespace = namespace.clone();
        }
        work(config.try_into().context("cannot use the Kubernetes cluster's settings")?).await
    })
}

/// The causes in one line. Many errors repeat their cause in their own text.
fn describe(error: &Error) -> String {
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
