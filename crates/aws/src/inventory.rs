//! Lists and reads every resource of a kind.

use crate::{Aws, SignedIn, registry};
use ferrule_api::{descriptor::ErrorClass, path};
use ferrule_core::{AwsError, Identity, Key, Observation, Registered};
use futures::{StreamExt, stream};
use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
    time::Duration,
};

pub(crate) const CONCURRENT_READS: usize = 8;
const ATTEMPTS: u32 = 5;

/// One account and region. It tells `progress` what it does.
pub struct Inventory<'a> {
    pub aws: &'a Aws,
    pub signed_in: Arc<SignedIn>,
    pub region: &'a str,
    pub progress: &'a (dyn Fn(String) + Sync),
}

#[derive(Default)]
pub struct Findings {
    /// Why the lists are not complete.
    pub failures: Vec<String>,
    /// The errors of AWS behind them, each with its resource unless a whole list failed.
    pub errors: Vec<(Option<Identity>, AwsError)>,
    /// Whole lists, by kind, since a parent serves several.
    listed: HashMap<&'static str, Vec<Arc<Observation>>>,
}

impl Inventory<'_> {
    pub async fn all(
        &self,
        registered: &'static Registered,
        findings: &mut Findings,
    ) -> Vec<Arc<Observation>> {
        if let Some(known) = findings.listed.get(&*registered.id) {
            return known.clone();
        }
        let (kind, mut all) = (&registered.kind, Vec::new());
        let key = Key { kind: &registered.id, namespace: String::new(), name: String::new() };
        let session = self.aws.session_as(&self.signed_in, registered, key, self.region).await;
        for scope in self.scopes(registered, findings).await {
            let outcomes: Vec<_> = match &kind.listing {
                None if let Some(resources) = session.resources() => {
                    vec![(None, resources.list(&scope).await.map(|_| Vec::new()))]
                }
                Some(listing) => match patiently(|| session.list(listing, &scope)).await {
                    Ok(identities) => {
                        let session = &session;
                        let observe = |identity: Identity| async move {
                            let seen = patiently(|| session.observe(&identity)).await;
                            (Some(identity), seen.map(Vec::from_iter))
                        };
                        stream::iter(identities)
                            .map(observe)
                            .buffered(CONCURRENT_READS)
                            .collect()
                            .await
                    }
                    Err(error) => vec![(None, Err(error))],
                },
                None => {
                    let any = BTreeMap::new();
                    // Such as a subnet without an IPv4 range, which no manifest could describe.
                    let skip = |id: &str, error: AwsError| {
                        let mut named = kind.identity.named.iter();
                        let part = named.find(|part| error.is_lack_of(part)).ok_or(error)?;
                        (self.progress)(format!(
                            "{} {id}: skipped, since it has no {part}",
                            registered.id
                        ));
                        Ok(())
                    };
                    vec![(None, patiently(|| session.search_but(&scope, &any, skip)).await)]
                }
            };
            for (identity, outcome) in outcomes {
                match outcome {
                    Ok(found) => all.extend(found.into_iter().map(Arc::new)),
                    // The parent has gone meanwhile, or is in a mode that has no such things.
                    Err(error)
                        if matches!(error.class, ErrorClass::Absent | ErrorClass::Propagating) => {}
                    Err(error) => {
                        let place: String =
                            scope.values().map(|parent| format!(" in {parent}")).collect();
                        findings
                            .failures
                            .push(format!("cannot read every {}{place}: {error}", registered.id));
                        findings.errors.push((identity, error));
                    }
                }
            }
        }
        all.sort_by(|a, b| a.identity.cmp(&b.identity));
        findings.listed.insert(&registered.id, all.clone());
        all
    }

    /// One for each parent.
    async fn scopes(&self, registered: &Registered, findings: &mut Findings) -> Vec<Identity> {
        let field = registered
            .kind
            .listed_within
            .as_ref()
            .and_then(|part| registered.kind.spec.field(part));
        let Some((part, reference)) =
            field.and_then(|field| Some((&field.name, field.reference.as_ref()?)))
        else {
            return vec![Identity::new()];
        };
        let mut scopes = Vec::new();
        // A further kind of another service only stands for one of the others.
        let kinds = reference.kinds.iter().flat_map(|kind| registry::find(kind)).enumerate();
        let kinds =
            kinds.filter(|(position, kind)| *position == 0 || kind.service == registered.service);
        for (_, parent) in Vec::from_iter(kinds) {
            let found = Box::pin(self.all(parent, findings)).await;
            let names = found
                .iter()
                .filter_map(|seen| path::text(&seen.values, reference.path_in(&parent.id)));
            scopes.extend(names.map(|name| [(part.clone(), name.to_owned())].into()));
        }
        scopes
    }
}

pub(crate) async fn patiently<T, F>(read: impl Fn() -> F) -> Result<T, AwsError>
where
    F: Future<Output = Result<T, AwsError>>,
{
    for attempt in 1..ATTEMPTS {
        match read().await {
            Err(error) if matches!(error.class, ErrorClass::Throttled | ErrorClass::Transient) => {
                tokio::time::sleep(Duration::from_millis(100) * 2_u32.pow(attempt)).await;
            }
            outcome => return outcome,
        }
    }
    read().await
}
