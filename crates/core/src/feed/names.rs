//! What an event may call an object's resource.

use crate::{Object, cache::links::ids_in, hash, plan::view, record::Record};
use ferrule_api::descriptor::cloud_control::SEPARATOR;
use serde_json::Value;
use std::collections::HashSet;

/// Shorter texts are words, and no ids that AWS has assigned.
const SHORTEST_ID: usize = 8;

/// As hashes, each with the resource's account and region.
#[derive(Default)]
pub struct Names {
    numbers: Box<[u64]>,
    /// This many at the start name the resource only together. Each of the others does so alone.
    joint: u8,
}

/// Services differ in whether they keep letter case, and a domain's final dot.
pub(super) fn number(account: &str, region: &str, text: &str) -> u64 {
    hash((account, region, text.trim_end_matches('.').to_lowercase()))
}

impl Names {
    pub fn of(object: &Object, record: &Record) -> Self {
        let (kind, shown) = (&object.registered.kind, object.status.at_provider.as_ref());
        // A resource can be changed by its name before the record of its create is stored.
        let intended = record.intent.iter().filter(|_| kind.identity.name.is_some());
        let held = record.resource.iter().map(|held| &held.identity);
        let identity = held.chain(intended.map(|intent| &intent.identity)).next();
        let Some((identity, location)) = identity.zip(record.location.as_ref()) else {
            return Self::default();
        };
        let (place, shown) = (location.scope_of(kind), shown.unwrap_or(&Value::Null));
        let own = kind.identity.assigned.iter().chain(&kind.identity.name);
        let mut alone = Vec::from_iter(own.filter_map(|part| Some(identity.get(part)?.as_str())));
        // A parent's id alone must not name each of its parts.
        let mut joint = match alone.iter().find(|id| id.contains(SEPARATOR)) {
            Some(compound) => Vec::from_iter(compound.split(SEPARATOR)),
            None if alone.is_empty() => identity.values().map(String::as_str).collect(),
            None => Vec::new(),
        };
        joint.retain(|part| !part.is_empty());
        alone.extend(shown["arn"].as_str());

        let mut children = Vec::new();
        add_child_ids(shown, false, &mut children);
        if !children.is_empty() {
            let used = ids_in(&kind.spec, &view::project(&kind.spec, shown));
            let used: HashSet<_> = used.iter().map(|(_, id)| id.as_str()).collect();
            alone.extend(
                children.into_iter().filter(|id| *id != place.account && !used.contains(id)),
            );
        }
        let [joint, mut alone] = [joint, alone].map(|texts| {
            Vec::from_iter(
                texts.into_iter().map(|text| number(&place.account, &place.region, text)),
            )
        });
        alone.sort_unstable();
        alone.dedup();
        Self { joint: joint.len() as u8, numbers: [joint, alone].concat().into() }
    }

    pub fn all(&self) -> &[u64] {
        &self.numbers
    }

    pub fn are_among(&self, mentioned: &HashSet<u64>) -> bool {
        let (joint, alone) = self.numbers.split_at(self.joint.into());
        let is_there = |number| mentioned.contains(number);
        alone.iter().any(is_there) || !joint.is_empty() && joint.iter().all(is_there)
    }
}

/// Those of list items, such as a rule or an association, which some calls name without their resource.
fn add_child_ids<'v>(value: &'v Value, is_item: bool, ids: &mut Vec<&'v str>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add_child_ids(item, true, ids)),
        Value::Object(members) => {
            for (name, member) in members {
                match member.as_str() {
                    Some(id) if is_item && name.ends_with("Id") && id.len() >= SHORTEST_ID => {
                        ids.push(id)
                    }
                    _ => add_child_ids(member, false, ids),
                }
            }
        }
        _ => {}
    }
}
