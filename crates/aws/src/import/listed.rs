//! Reads the resources that another tool has on record.

use super::{Resource, aliases, details, is_vacant, reason_to_skip};
use crate::{
    Findings, Inventory,
    inventory::{CONCURRENT_READS, patiently},
};
use ferrule_api::{descriptor::ErrorClass, path};
use ferrule_core::{AwsError, Key, Observation, manifest::Listed};
use futures::{StreamExt, stream};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

#[derive(Default)]
pub struct Reading {
    pub resources: Vec<Resource>,
    /// The positions of those listed for which a manifest stands.
    pub imported: BTreeSet<usize>,
    /// Addresses, each with the reason.
    pub skipped: Vec<(String, String)>,
    pub failures: Vec<String>,
}

/// The inventory's region is that of the resources which have none on record.
pub async fn read(inventory: &Inventory<'_>, listed: &[Listed]) -> Reading {
    let (mut reading, mut groups) = (Reading::default(), BTreeMap::<_, Vec<_>>::new());
    for (position, one) in listed.iter().enumerate() {
        let region = one.region.as_deref().unwrap_or(inventory.region);
        match one.account.as_deref().filter(|account| *account != inventory.signed_in.account()) {
            Some(other) => reading.skip(one, format!("it is in the account {other}")),
            None => groups.entry((region, &one.registered.id)).or_default().push(position),
        }
    }
    let (mut found, mut findings, mut done) = (Vec::new(), HashMap::<_, Findings>::new(), 0);
    let total: usize = groups.values().map(Vec::len).sum();
    for ((region, kind), positions) in groups {
        let there = Inventory { region, signed_in: inventory.signed_in.clone(), ..*inventory };
        let reads = stream::iter(&positions).map(|position| observe(&there, &listed[*position]));
        let outcomes: Vec<_> = reads.buffered(CONCURRENT_READS).collect().await;
        let mut listing = None;
        for (position, outcome) in positions.iter().zip(outcomes) {
            let (one, findings) = (&listed[*position], findings.entry(region).or_default());
            let seen = match outcome {
                Ok(Some(seen)) => Some(Arc::new(seen)),
                Ok(None) if parent_field(one).is_some() => None,
                Ok(None) => {
                    if listing.is_none() && can_be_listed(one) {
                        listing = Some(by_name(there.all(one.registered, findings).await, one));
                    }
                    listing.as_ref().and_then(|all| pick(all, one))
                }
                Err(error) => {
                    reading.failures.push(format!("cannot read {}: {error}", one.address));
                    continue;
                }
            };
            match seen {
                Some(seen) => found.push((*position, region, seen)),
                None if let Some(parent) = one
                    .registered
                    .kind
                    .parent_reference()
                    .filter(|_| parent_field(one).is_some()) =>
                {
                    reading.skip(
                        one,
                        format!(
                            "it is a part that only the manifest of its {} can have",
                            parent.targets()
                        ),
                    )
                }
                None => reading.skip(one, format!("AWS has no {kind} by the id on record")),
            }
        }
        done += positions.len();
        (inventory.progress)(format!(
            "Read {done} of {total}: {} of {kind} in {region}",
            positions.len()
        ));
    }
    reading.failures.extend(findings.into_values().flat_map(|findings| findings.failures));
    reading.take(listed, found);
    reading.failures.extend(details::add(inventory, &mut reading.resources).await);
    reading
}

impl Reading {
    fn skip(&mut self, listed: &Listed, why: String) {
        self.skipped.push((listed.address.clone(), why));
    }

    fn take(&mut self, listed: &[Listed], mut found: Vec<(usize, &str, Arc<Observation>)>) {
        // A parent goes first, since its manifest has its parts.
        found.sort_by_key(|(position, ..)| (parent_field(&listed[*position]).is_some(), *position));
        let (mut taken, mut names) = (HashSet::new(), HashSet::new());
        for (position, region, seen) in found {
            let one @ Listed { registered, .. } = &listed[position];
            if let Some(why) = reason_to_skip(registered, &seen) {
                self.skip(one, why);
                continue;
            }
            self.imported.insert(position);
            let parents = registered.kind.parent_reference().into_iter().flat_map(|to| &to.kinds);
            let parent = parent_field(one).and_then(|at| path::text(&seen.values, at));
            let is_in_parent =
                parents.zip(parent).any(|(kind, name)| names.contains(&(kind, name.to_owned())));
            let is_new = taken.insert((&registered.id, region, seen.identity.clone()));
            if is_new && !is_in_parent && !is_vacant(registered, &seen) {
                names.extend(
                    aliases(registered, &seen)
                        .into_iter()
                        .map(|name| (&registered.id, name.to_owned())),
                );
                let (region, shared_lists) = (region.to_owned(), one.shared_lists.clone());
                self.resources.push(Resource { registered, seen, region, shared_lists });
            }
        }
    }
}

/// For a kind that manages what its parent has a field for.
fn parent_field(listed: &Listed) -> Option<&'static str> {
    let kind = &listed.registered.kind;
    kind.cloud_control.as_ref()?.part.as_ref().and(kind.part_of.as_deref())
}

fn can_be_listed(Listed { registered, .. }: &Listed) -> bool {
    let kind = &registered.kind;
    let needs_more =
        kind.cloud_control.as_ref().is_some_and(|control| !control.list_needs.is_empty());
    (kind.listing.is_some() || kind.lookup.is_some())
        && (!needs_more || kind.listed_within.is_some())
}

/// `None` too where the record lacks a part of the identity, or has it in another form.
async fn observe(
    inventory: &Inventory<'_>,
    listed: &Listed,
) -> Result<Option<Observation>, AwsError> {
    let Listed { registered, identity, .. } = listed;
    let key = Key::new(&registered.id, "", "");
    let session =
        inventory.aws.session_as(&inventory.signed_in, registered, key, inventory.region).await;
    let (parts, mut identity) = (&registered.kind.identity, identity.clone());
    session.complete_identity(&mut identity, &Default::default());
    let needed = parts.assigned.as_ref().map_or(&parts.named[..], std::slice::from_ref);
    if !needed.iter().all(|part| identity.contains_key(part)) {
        return Ok(None);
    }
    match patiently(|| session.observe(&identity)).await {
        Err(error) if error.is_invalid || error.class == ErrorClass::Absent => Ok(None),
        outcome => outcome,
    }
}

type ByName = HashMap<String, Vec<Arc<Observation>>>;

/// By all that identifies each. A `Name` tag does not.
fn by_name(all: Vec<Arc<Observation>>, like: &Listed) -> ByName {
    let mut index = ByName::new();
    for seen in all {
        let whole = [seen.external_name(&like.registered.kind)]
            .into_iter()
            .chain(seen.values["arn"].as_str());
        let parts = seen.identity.values().flat_map(|value| value.split('|'));
        for name in BTreeSet::from_iter(whole.chain(parts)) {
            index.entry(name.to_owned()).or_default().push(seen.clone());
        }
    }
    index
}

/// The one resource that has a recorded name, or each part of one such as `cluster/group`.
fn pick(all: &ByName, listed: &Listed) -> Option<Arc<Observation>> {
    let only = |parts: Vec<&str>| {
        let mut lists = parts.iter().map(|part| all.get(*part)).collect::<Option<Vec<_>>>()?;
        lists.sort_by_key(|list| list.len());
        let is_in_all = |seen: &&Arc<Observation>| {
            lists.iter().all(|list| list.iter().any(|other| Arc::ptr_eq(seen, other)))
        };
        let mut fitting = lists[0].iter().filter(is_in_all);
        fitting.next().filter(|_| fitting.next().is_none()).cloned()
    };
    listed
        .names
        .iter()
        .find_map(|name| only(vec![name]).or_else(|| only(name.split(['|', '/']).collect())))
}
