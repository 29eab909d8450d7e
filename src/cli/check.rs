//! `ferrule validate` and `ferrule plan`

use super::{kubeconfig, print, region};
use crate::{
    preview::{self, Action, Palette, Surroundings},
    registry,
    settings::Settings,
    validate::{self, Declared},
};
use anyhow::{Result, anyhow, ensure};
use clap::{Args, ColorChoice, ValueEnum};
use ferrule_core::{Registered, manifest::names::dns_label};
use ferrule_files as files;
use ferrule_files::{Base, Files, Problem};
use serde_json::json;
use std::{
    env,
    io::{IsTerminal, stdout},
    path::PathBuf,
    process::ExitCode,
};

/// As `terraform plan -detailed-exitcode` has it.
const HAS_CHANGES: u8 = 2;

const NO_OBJECT: &str = "there is no object in these files";

#[derive(Args)]
pub struct Input {
    /// A file, a folder with all that is below it, or - for standard input. May be repeated
    #[arg(short = 'f', long = "filename", value_name = "PATH", required = true, num_args = 1..)]
    paths: Vec<PathBuf>,
    /// For the objects that name none [default: default, or in a plan the kubeconfig's]
    #[arg(short, long, value_parser = dns_label)]
    namespace: Option<String>,
    #[arg(short, long, default_value = "text")]
    output: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct Validate {
    #[command(flatten)]
    input: Input,
    /// Accept references to objects that are not in these files
    #[arg(long)]
    allow_dangling: bool,
}

#[derive(Args)]
pub struct Plan {
    #[command(flatten)]
    input: Input,
    /// The files' earlier version: a Git revision, or a path [default: the merge base with the default branch]
    #[arg(long, value_name = "REVISION|PATH")]
    base: Option<PathBuf>,
    /// Read no Kubernetes cluster, even if there is a kubeconfig
    #[arg(long)]
    no_cluster: bool,
    /// Read only the files' namespaces of the cluster and those that they refer to, as an operator with --namespace does
    #[arg(long, conflicts_with = "no_cluster")]
    confined: bool,
    /// The default region where no provider config is at hand
    #[arg(long, value_parser = region::parse)]
    region: Option<String>,
    /// The operator's flag of that name
    #[arg(long, default_value = "default", value_name = "NAME")]
    installation: String,
    /// The operator's flag of that name
    #[arg(long, value_name = "ID")]
    cluster_id: Option<String>,
    /// Where the operator keeps its digest key [default: ferrule-system, then the kubeconfig's]
    #[arg(long, value_name = "NAMESPACE", value_parser = dns_label)]
    operator_namespace: Option<String>,
    #[arg(long, default_value = "auto", value_name = "WHEN")]
    color: ColorChoice,
}

impl Input {
    fn admit(&self, files: Files, namespace: &str, is_whole: bool) -> Declared {
        let mut declared = validate::admit(files, self.namespace.as_deref().unwrap_or(namespace));
        // A file that could not be read may hold the targets.
        let is_whole = is_whole && declared.problems.iter().all(|problem| problem.object.is_some());
        let broken_links = validate::check_links(&declared, is_whole);
        declared.problems.extend(broken_links);
        declared.problems.sort();
        declared
    }

    fn report(&self, Declared { checked, skipped, problems, .. }: &Declared) -> Result<ExitCode> {
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let line = |problem: &Problem| crate::printable(&problem.to_string()) + "\n";
        print(&match self.output {
            Format::Json => format!(
                "{:#}\n",
                json!({"checked": checked, "skipped": skipped, "problems": problems})
            ),
            Format::Text => format!(
                "{}{} checked, {} of other kinds skipped: {}\n",
                String::from_iter(problems.iter().map(line)),
                counted(*checked, "object"),
                skipped,
                if problems.is_empty() {
                    "no problems".into()
                } else {
                    counted(problems.len(), "problem")
                }
            ),
        })?;
        Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn is_empty(declared: &Declared) -> bool {
    declared.checked + declared.skipped + declared.problems.len() == 0
}

fn advise_installing(state: &str, kinds: impl Iterator<Item = &'static Registered>) {
    let ids = Vec::from_iter(kinds.map(|registered| &*registered.id));
    if !ids.is_empty() {
        eprintln!(
            "note: some of these kinds {state}. Add them to the chart's `kinds`, or run: ferrule crds {} --install",
            ids.join(" ")
        );
    }
}

impl Validate {
    pub fn run(&self) -> Result<ExitCode> {
        let declared = self.input.admit(
            validate::read_files(&self.input.paths),
            "default",
            !self.allow_dangling,
        );
        ensure!(!is_empty(&declared), NO_OBJECT);
        advise_installing(
            "are installed only on request",
            declared.kinds().filter(|one| !one.is_sdk()),
        );
        let unchecked = validate::unchecked_namespaces(&declared);
        if !unchecked.is_empty() {
            eprintln!(
                "note: references to these namespaces are not checked, since the files have nothing of theirs: {}",
                crate::printable(&unchecked.join(", "))
            );
        }
        self.input.report(&declared)
    }
}

impl Plan {
    pub fn run(&self) -> Result<ExitCode> {
        tokio::runtime::Runtime::new()?.block_on(self.plan())
    }

    async fn plan(&self) -> Result<ExitCode> {
        let (settings, cluster) = (self.settings()?, self.cluster().await?);
        let home = cluster.as_ref().map_or("default", |kube| kube.default_namespace()).to_owned();
        let (files, Base { name, files: earlier, mut gaps, .. }) = self.read()?;
        let declared = self.input.admit(files, &home, cluster.is_none());
        if !declared.problems.is_empty() {
            return self.input.report(&declared);
        }
        let base =
            validate::admit_earlier(earlier, self.input.namespace.as_deref().unwrap_or(&home));
        ensure!(!is_empty(&declared) || base.checked > 0, NO_OBJECT);
        gaps.extend(base.problems.iter().map(|problem| format!("in the base, {problem}")));
        let has_cluster = cluster.is_some();
        if let Some(kube) = cluster.as_ref().filter(|_| declared.kinds().any(|one| !one.is_sdk())) {
            let installed = registry::installed_on_request(kube).await?;
            let is_missing = |one: &&Registered| {
                !one.is_sdk() && installed.iter().all(|other| other.id != one.id)
            };
            advise_installing(
                "are not installed in the cluster",
                declared.kinds().filter(is_missing),
            );
        }
        let operator_namespaces =
            kubeconfig::operator_namespaces(self.operator_namespace.as_ref(), &home);
        let region = region::or_default(self.region.clone()).await;
        match (has_cluster, &self.region, &region) {
            (true, Some(_), _) => {
                eprintln!("The cluster's provider configs give the region, not --region.\n")
            }
            (false, _, None) if declared.configs.is_empty() => {
                eprintln!("There is no default region. To set one, pass --region.\n")
            }
            _ => {}
        }
        let mut plan = Surroundings {
            cluster,
            settings,
            is_confined: self.confined,
            operator_namespaces,
            region,
        }
        .plan(declared, base)
        .await?;
        gaps.append(&mut plan.gaps);
        (plan.base, plan.gaps) = (name, gaps);

        if self.input.output == Format::Json {
            let mut document = preview::as_json(&plan);
            document["hasCluster"] = has_cluster.into();
            print(&format!("{document:#}\n"))?;
        } else {
            let is_wanted = stdout().is_terminal()
                && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
            let has_colour =
                self.color == ColorChoice::Always || self.color == ColorChoice::Auto && is_wanted;
            print(&preview::as_text(&plan, Palette { has_colour }))?;
        }
        let actions: Vec<_> = plan
            .objects
            .iter()
            .map(|planned| planned.outcome.action)
            .filter(|action| *action != Action::None)
            .collect();
        Ok(match actions.is_empty() {
            true => ExitCode::SUCCESS,
            false if actions.contains(&Action::Refuse) => ExitCode::FAILURE,
            false => HAS_CHANGES.into(),
        })
    }

    /// A path that is gone is no mistake if the base has it: all that it held is removed.
    fn read(&self) -> Result<(Files, Base)> {
        let paths = &self.input.paths;
        let (present, mut missing): (Vec<_>, Vec<_>) =
            paths.iter().cloned().partition(|path| files::is_stdin(path) || path.exists());
        let mut files = validate::read_files(&present);
        let base = Base::find(self.base.as_deref(), paths, &files).map_err(|cause| {
            anyhow!("cannot use --base {:?}: {cause}", self.base.clone().unwrap_or_default())
        })?;
        missing.retain(|path| !base.known.contains(path));
        files.problems.extend(files::read(&missing).problems);
        Ok((files, base))
    }

    fn settings(&self) -> Result<Settings> {
        let cluster_id = self.cluster_id.as_ref().map(|id| format!("--cluster-id={id}"));
        Settings::with_flags(
            cluster_id.into_iter().chain([format!("--installation={}", self.installation)]),
        )
    }

    async fn cluster(&self) -> Result<Option<kube::Client>> {
        let found = if self.no_cluster { None } else { kubeconfig::find().await? };
        let Some(config) = found else {
            eprintln!(
                "Planning without a cluster: secrets, stored deletion policies and which cluster holds a resource are not compared.\n"
            );
            return Ok(None);
        };
        eprintln!("Planning with the cluster at {}\n", config.cluster_url);
        kubeconfig::connect(config).map(Some)
    }
}
