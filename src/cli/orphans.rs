//! `ferrule orphans`

use super::{check::Format, import, kubeconfig, print, region};
use crate::{printable, registry, releases::Releases};
use anyhow::{Result, ensure};
use ferrule_api::descriptor::{Phase, TAGS};
use ferrule_aws::{Aws, Findings, Inventory, Session, SignedIn};
use ferrule_core::{
    HOLDER_TAG, Key, OWNER_TAG, Observation, Registered, Release, lock, manifest::names::dns_label,
    ownership::REPLACED,
};
use serde::Serialize;
use serde_json::{Value, json};
use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

#[derive(clap::Args)]
pub struct Orphans {
    /// Such as s3.Bucket, s3 for its SDK kinds, or 'efs.*' [default: every kind]
    #[arg(value_name = "KIND|SERVICE")]
    subjects: Vec<String>,
    /// [default: that of the environment or the AWS profile]
    #[arg(long, value_parser = region::parse)]
    region: Option<String>,
    /// The operator's flag of that name
    #[arg(long, default_value = "default", value_name = "NAME")]
    installation: String,
    /// Read no Kubernetes cluster, and so leave out the kinds that take no tags
    #[arg(long)]
    no_cluster: bool,
    /// Where the operator runs [default: ferrule-system and the kubeconfig's]
    #[arg(long, value_name = "NAMESPACE", value_parser = dns_label)]
    operator_namespace: Option<String>,
    #[arg(short, long, default_value = "text")]
    output: Format,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Orphan {
    kind: &'static str,
    external_name: String,
    /// Of the object that released it.
    namespace: String,
    name: String,
    /// That object has another resource in its place.
    is_replaced: bool,
    take_back: String,
    delete: String,
}

impl Orphans {
    pub fn run(self) -> Result<()> {
        tokio::runtime::Runtime::new()?.block_on(self.list())
    }

    async fn list(self) -> Result<()> {
        let mut kinds = import::kinds_in_aws(&self.subjects)?;
        let (aws, signed_in, region) = import::sign_in(&kinds, self.region.clone()).await?;
        let account = signed_in.account().to_owned();
        eprintln!("Reading account {account} in {region}");
        let (mut findings, mut orphans) = (Findings::default(), Vec::new());
        let releases = match kinds.iter().all(|registered| registered.kind.tagged) {
            true => Vec::new(),
            false => self.releases(&mut findings.failures).await?,
        };

        if self.subjects.is_empty() {
            kinds.extend(
                self.kinds_on_request(&aws, &signed_in, &region, &releases, &mut findings.failures)
                    .await,
            );
        }
        let inventory = Inventory { aws: &aws, signed_in, region: &region, progress: &drop };
        for registered in kinds {
            let mut add = |owner: &str, seen: &Observation| {
                orphans.extend(self.describe(registered, owner, seen));
            };
            if registered.kind.tagged {
                for seen in inventory.all(registered, &mut findings).await {
                    former_owner(&seen.values[TAGS]).inspect(|owner| add(owner, &seen));
                }
                continue;
            }
            let key = Key { kind: &registered.id, namespace: String::new(), name: String::new() };
            let session = aws.session_as(&inventory.signed_in, registered, key, &region).await;
            let is_here =
                |one: &&Release| one.kind == registered.id && one.location == session.location;
            for release in releases.iter().filter(is_here) {
                match still_there(&session, registered, release).await {
                    Ok(seen) => seen.iter().for_each(|seen| add(&release.owner, seen)),
                    Err(cause) => findings.failures.push(cause),
                }
            }
        }

        print(&match self.output {
            Format::Json => {
                let failures = &findings.failures;
                format!(
                    "{:#}\n",
                    json!({"account": account, "region": region, "orphans": orphans, "failures": failures})
                )
            }
            Format::Text => as_text(&orphans),
        })?;
        findings.failures.iter().for_each(|failure| eprintln!("error: {}", printable(failure)));
        ensure!(findings.failures.is_empty(), "the result is partial");
        Ok(())
    }

    /// There are too many kinds of Cloud Control to list each, so the owner tags and the releases say which to.
    async fn kinds_on_request(
        &self,
        aws: &Aws,
        signed_in: &Arc<SignedIn>,
        region: &str,
        releases: &[Release],
        failures: &mut Vec<String>,
    ) -> Vec<&'static Registered> {
        let ids = Mutex::new(BTreeSet::from_iter(releases.iter().map(|one| one.kind.clone())));
        let note = |tags: &Value| {
            lock(&ids).extend(
                former_owner(tags).and_then(|owner| owner.split('/').nth(1)).map(String::from),
            );
            false
        };
        let any = &registry::kinds()[0];
        let key = Key { kind: &any.id, namespace: String::new(), name: String::new() };
        let session = aws.session_as(signed_in, any, key, region).await;
        if let Err(error) = aws.has_tagged(&session, any, OWNER_TAG, note).await {
            failures.push(format!(
                "cannot tell which kinds of Cloud Control have released resources: {error}"
            ));
        }
        let kinds = lock(&ids).clone().into_iter().filter_map(|id| registry::catalog().get(&id));
        kinds.filter(|registered| !registered.is_sdk()).collect()
    }

    /// Only the cluster knows who released a resource that takes no tags.
    async fn releases(&self, failures: &mut Vec<String>) -> Result<Vec<Release>> {
        let found = if self.no_cluster { None } else { kubeconfig::find().await? };
        let Some(kube) = found.map(kubeconfig::connect).transpose()? else {
            eprintln!("Without a cluster, the kinds that take no tags are left out.");
            return Ok(Vec::new());
        };
        let given = self.operator_namespace.as_ref();
        let mut namespaces = kubeconfig::operator_namespaces(given, kube.default_namespace());
        namespaces.dedup();
        let mut all = Vec::new();
        for namespace in namespaces {
            match Releases::new(kube.clone(), &namespace).all().await {
                Ok(found) => all.extend(found),
                Err(error) => failures.push(format!(
                    "cannot list the ConfigMaps in {namespace}, which name what is kept without tags: {}",
                    ferrule_kube::cause(&error)
                )),
            }
        }
        Ok(all)
    }

    /// `None` for another installation's or kind's, and for what is being deleted.
    fn describe(
        &self,
        registered: &'static Registered,
        owner: &str,
        seen: &Observation,
    ) -> Option<Orphan> {
        let kind = &registered.kind;
        let object = owner.strip_prefix(&format!("{}/{}/", self.installation, registered.id))?;
        let (namespace, name) = object.split_once('/')?;
        let (name, is_replaced) =
            name.strip_suffix(REPLACED).map_or((name, false), |name| (name, true));
        // Anyone who may tag can write the owner, and people will paste these commands.
        let is_plain = |text: &str| text.split('.').all(|part| dns_label(part).is_ok());
        let target = match is_plain(namespace) && is_plain(name) && !is_replaced {
            true => format!("{} {name} --namespace {namespace}", kind.crd_name()),
            false => format!("{} NAME --namespace NAMESPACE", kind.crd_name()),
        };
        let id = kind.usable_arn(&seen.values).unwrap_or(seen.external_name(kind));
        let manifest = match is_replaced {
            false => "its manifest again, or one in that namespace with",
            true if seen.values[TAGS][HOLDER_TAG].is_null() => {
                "its earlier manifest under another name, with"
            }
            true => {
                "its earlier manifest under another name, unless the replacement is still under way, with adoption.force and"
            }
        };
        (seen.phase(kind) != Some(Phase::Deleting)).then(|| Orphan {
            kind: &registered.id,
            external_name: seen.external_name(kind).to_owned(),
            namespace: namespace.to_owned(),
            name: name.to_owned(),
            is_replaced,
            take_back: format!("apply {manifest} the annotation ferrule.dev/external-name: {id}"),
            delete: format!(
                r#"take it back, and run: kubectl patch {target} --type merge --patch '{{"spec":{{"deletionPolicy":"Delete"}}}}' && kubectl delete {target}"#
            ),
        })
    }
}

/// A replaced resource counts while it is held, too: a cluster that is lost meanwhile never releases it.
fn former_owner(tags: &Value) -> Option<&str> {
    tags[OWNER_TAG].as_str().filter(|owner| tags[HOLDER_TAG].is_null() || owner.ends_with(REPLACED))
}

async fn still_there(
    session: &Session,
    registered: &Registered,
    release: &Release,
) -> Result<Option<Observation>, String> {
    let seen = session.observe(&release.identity).await;
    let seen = seen.map_err(|error| format!("cannot read a {}: {error}", registered.id))?;
    Ok(seen.filter(|seen| seen.incarnation(&registered.kind) == release.incarnation))
}

fn as_text(orphans: &[Orphan]) -> String {
    let lines = orphans.iter().flat_map(|orphan| {
        let Orphan { kind, external_name, namespace, name, is_replaced, take_back, delete } =
            orphan;
        let verb = if *is_replaced { "replaced" } else { "released" };
        [
            format!("{kind} {external_name}, {verb} by {namespace}/{name}"),
            format!("  To take it back: {take_back}"),
            format!("  To delete it: {delete}"),
            String::new(),
        ]
    });
    let lines = lines.chain([format!("Released resources: {}", orphans.len())]);
    lines.map(|line| printable(&line) + "\n").collect()
}
