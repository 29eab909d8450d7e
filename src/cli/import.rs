//! `ferrule import`

use super::{print, region, selection};
use crate::{preview::read_only, printable, settings::Settings};
use anyhow::{Context, Error, Result, anyhow, ensure};
use ferrule_aws::{
    Aws, Inventory, SignedIn,
    import::{self, Selection},
};
use ferrule_core::{ProviderConfig, Registered, manifest::names::dns_label};
use ferrule_kube::Fence;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Import {
    /// Such as events.Rule, events for its SDK kinds, or 'lambda.*'. Ids become references among those named
    #[arg(value_name = "KIND|SERVICE", required = true)]
    subjects: Vec<String>,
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
}

impl Import {
    pub fn run(self) -> Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.import())
    }

    async fn import(self) -> Result<()> {
        let kinds = kinds_in_aws(&self.subjects)?;
        let (aws, signed_in, region) = sign_in(&kinds, self.region).await?;
        let progress = |line: String| eprintln!("{}", printable(&line));
        progress(format!("Reading account {} in {region}", signed_in.account()));
        let selection = Selection { names: self.names, tags: self.tags.into_iter().collect() };
        let inventory = Inventory { aws: &aws, signed_in, region: &region, progress: &progress };
        let (resources, failures) = import::find(&inventory, &kinds, &selection).await;

        let (manifests, secrets) = import::write(&resources, &region, self.namespace.as_deref());
        print(&manifests)?;
        progress(format!("Manifests written: {}", resources.len()));
        secrets.iter().for_each(|needed| {
            progress(format!("AWS does not return some values. Create a {needed}"))
        });
        failures.iter().for_each(|failure| progress(format!("error: {failure}")));
        ensure!(failures.is_empty(), "the result is partial");
        Ok(())
    }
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
    let region = region.context("there is no region; pass --region, or set AWS_REGION")?;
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
