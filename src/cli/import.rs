//! `ferrule import`

use super::{handover, region, selection};
use crate::{preview::read_only, printable, registry, settings::Settings};
use anyhow::{Context, Error, Result, anyhow, ensure};
use ferrule_aws::{
    Aws, Inventory, SignedIn,
    import::{self, Reading, Resource, Selection, stack},
};
use ferrule_convert::{Manifest, Survey};
use ferrule_core::{ProviderConfig, Registered, manifest::names::dns_label};
use ferrule_kube::Fence;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

const NO_REGION: &str = "there is no region; pass --region, or set AWS_REGION";

const STACK_STEPS: &str = "Once these objects are Synced, make the stack let go:
1. Give EVERY resource `DeletionPolicy: Retain`, in the nested stacks too. In CDK, that is `RemovalPolicies.of(app).retain()`.
   A policy, a route or a rule without it is deleted from the resource that you keep.
2. Update the stack, and check that its template in AWS has that policy on each resource.
3. Delete the stack. To keep it for what was skipped, remove only the imported resources and their parts from the template.";

#[derive(clap::Args)]
pub struct Import {
    /// Such as events.Rule, events for its SDK kinds, or 'lambda.*'. Ids become references among those named
    #[arg(
        value_name = "KIND|SERVICE",
        required_unless_present = "record",
        conflicts_with = "record"
    )]
    subjects: Vec<String>,
    /// What this Terraform state has, or the output of `terraform show -json`, or - for standard input
    #[arg(long, value_name = "FILE", group = "record", conflicts_with_all = ["names", "tags", "all"])]
    from_state: Option<PathBuf>,
    /// What this CloudFormation or CDK stack has, with its nested stacks
    #[arg(long, value_name = "NAME", group = "record", conflicts_with_all = ["names", "tags", "all"])]
    from_stack: Option<String>,
    /// Only what has this name, id, ARN or Name tag. May be repeated
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// Only what has this tag. May be repeated
    #[arg(long = "tag", value_name = "KEY=VALUE", value_parser = tag)]
    tags: Vec<(String, String)>,
    /// Everything of these kinds, which is the default
    #[arg(long, conflicts_with_all = ["names", "tags"])]
    all: bool,
    /// [default: that of the environment or the AWS profile]
    #[arg(long, value_parser = region::parse)]
    region: Option<String>,
    /// Written into each manifest [default: none]
    #[arg(short, long, value_parser = dns_label)]
    namespace: Option<String>,
    /// Write a file for each object, and for a state removed.tf, into this folder [default: standard output]
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Import {
    pub fn run(self) -> Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.import())
    }

    async fn import(self) -> Result<()> {
        let (resources, failures, removed) = match (&self.from_state, &self.from_stack) {
            (Some(path), _) => self.of_state(path).await?,
            (_, Some(name)) => self.of_stack(name).await?,
            _ => self.of_kinds().await?,
        };
        let (manifests, secrets) = import::write(&resources, self.namespace.as_deref());
        let manifests =
            manifests.into_iter().map(|(name, text)| Manifest { name, text, is_secret: false });
        handover::write(self.out.as_deref(), &Vec::from_iter(manifests), &removed)?;
        progress(format!("Manifests written: {}", resources.len()));
        secrets.iter().for_each(|needed| {
            progress(format!("AWS does not return some values. Create a {needed}"))
        });
        self.from_stack.inspect(|_| eprintln!("{STACK_STEPS}"));
        failures.iter().for_each(|failure| progress(format!("error: {failure}")));
        ensure!(failures.is_empty(), "the result is partial");
        Ok(())
    }

    async fn of_kinds(&self) -> Result<Found> {
        let kinds = kinds_in_aws(&self.subjects)?;
        let (aws, signed_in, region) = sign_in(&kinds, self.region.clone()).await?;
        let selection =
            Selection { names: self.names.clone(), tags: self.tags.iter().cloned().collect() };
        let (resources, failures) =
            import::find(&inventory(&aws, signed_in, &region), &kinds, &selection).await;
        Ok((resources, failures, String::new()))
    }

    async fn of_state(&self, path: &Path) -> Result<Found> {
        let survey = Survey::of(path, registry::catalog()).map_err(|problems| {
            anyhow!(
                Vec::from_iter(problems.iter().map(|problem| printable(&problem.to_string())))
                    .join("\n")
            )
        })?;
        let recorded = survey.resources.iter().find_map(|listed| listed.region.as_deref());
        let kinds = Vec::from_iter(survey.resources.iter().map(|listed| listed.registered));
        for region in survey.resources.iter().filter_map(|listed| listed.region.as_deref()) {
            region::parse(region)
                .map_err(|cause| anyhow!("the state has the region {region:?}: {cause}"))?;
        }
        let (aws, signed_in, region) =
            sign_in(&kinds, self.region.clone().or(recorded.map(String::from))).await?;
        let reading = import::read(&inventory(&aws, signed_in, &region), &survey.resources).await;
        report_skipped(&survey.skipped, &reading);
        Ok((reading.resources, reading.failures, survey.release(&reading.imported)))
    }

    async fn of_stack(&self, name: &str) -> Result<Found> {
        let region = region::or_default(self.region.clone()).await.context(NO_REGION)?;
        let (aws, signed_in) = sign_in_at(&region, None, []).await?;
        let inventory = inventory(&aws, signed_in, &region);
        let contents = stack::contents(&inventory, name).await;
        let contents = contents.map_err(|error| anyhow!("cannot list the stack: {error}"))?;
        let reading = import::read(&inventory, &contents.resources).await;
        report_skipped(&contents.skipped, &reading);
        Ok((reading.resources, reading.failures, String::new()))
    }
}

/// The resources, why they may not be all, and the blocks that make Terraform let go.
type Found = (Vec<Resource>, Vec<String>, String);

fn progress(line: String) {
    eprintln!("{}", printable(&line));
}

fn inventory<'a>(aws: &'a Aws, signed_in: Arc<SignedIn>, region: &'a str) -> Inventory<'a> {
    progress(format!("Reading account {} in {region}", signed_in.account()));
    Inventory { aws, signed_in, region, progress: &progress }
}

fn report_skipped(unread: &[(String, String)], reading: &Reading) {
    let all = BTreeSet::from_iter(unread.iter().chain(&reading.skipped));
    all.iter().for_each(|(address, why)| progress(format!("{address}: skipped, since {why}")));
    progress(format!("Skipped: {}", all.len()));
}

/// No subject means the SDK kinds.
pub fn kinds_in_aws(subjects: &[String]) -> Result<Vec<&'static Registered>> {
    let mut kinds = selection::chosen(subjects).map_err(Error::msg)?;
    kinds.retain(|registered| !registered.kind.bundle);
    ensure!(!kinds.is_empty(), "that kind has no resource in AWS");
    Ok(kinds)
}

/// With the credentials of the environment. Also returns the region.
pub async fn sign_in(
    kinds: &[&Registered],
    region: Option<String>,
) -> Result<(Aws, Arc<SignedIn>, String)> {
    let anywhere =
        kinds.iter().all(|registered| registered.kind.global).then(ferrule_aws::sign_in_region);
    let region = region::or_default(region).await.or(anywhere);
    let region = region.context(NO_REGION)?;
    let (aws, signed_in) = sign_in_at(&region, None, []).await?;
    Ok((aws, signed_in, region))
}

/// The same at this endpoint, and with these of the operator's flags.
pub async fn sign_in_at(
    region: &str,
    endpoint: Option<String>,
    flags: impl IntoIterator<Item = String>,
) -> Result<(Aws, Arc<SignedIn>)> {
    let aws = Aws::new(
        &Settings::with_flags(flags)?.aws(),
        read_only(None, Default::default()),
        Fence::default(),
    );
    let config = ProviderConfig::of_environment(Some(region));
    let mut spec = config.spec.clone().map_err(|cause| anyhow!("{cause}"))?;
    spec.endpoint = endpoint;
    let signed_in = aws.sign_in(&config, &spec).await.result;
    Ok((aws, signed_in.map_err(|trouble| anyhow!("cannot sign in to AWS: {trouble}"))?))
}

fn tag(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or("write it like team=shop")
}
