//! Finds resources from as much of their identity as is known.

use super::{AwsError, Observation, Session};
use ferrule_api::{
    descriptor::{Binding, Call, Compare, ErrorClass, Listing, Lookup, Source, TAGS},
    path,
};
use ferrule_core::{
    External, Identity,
    plan::{compare, dns, request::Known},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

type Tags = BTreeMap<String, String>;

impl Session {
    /// Every resource that has these parts. With a lookup that lists, any may be left out.
    /// Where AWS searches by tag, those without `tags` are left out. Elsewhere that is the caller's job.
    pub async fn search(
        &self,
        parts: &Identity,
        tags: &Tags,
    ) -> Result<Vec<Observation>, AwsError> {
        self.search_but(parts, tags, |_, error| Err(error)).await
    }

    /// See `Backend::find_quickly`.
    pub(super) async fn search_quickly(
        &self,
        parts: &Identity,
        tags: &Tags,
    ) -> Result<Vec<Observation>, AwsError> {
        if let Some(owners) = &self.owners {
            return self.search_owned(owners, parts, tags).await;
        }
        let exact = self
            .kind
            .lookup
            .as_ref()
            .and_then(|lookup| Some(Lookup { call: lookup.exact.clone()?, ..lookup.clone() }));
        let lookup = exact.as_ref().or(self.kind.lookup.as_ref());
        self.search_by(lookup, parts, tags, |_, error| Err(error)).await
    }

    /// The same, where `skip` may let the search go on past the resource of an id that cannot be read.
    pub async fn search_but(
        &self,
        parts: &Identity,
        tags: &Tags,
        skip: impl Fn(&str, AwsError) -> Result<(), AwsError>,
    ) -> Result<Vec<Observation>, AwsError> {
        self.search_by(self.kind.lookup.as_ref(), parts, tags, skip).await
    }

    async fn search_by(
        &self,
        lookup: Option<&Lookup>,
        parts: &Identity,
        tags: &Tags,
        skip: impl Fn(&str, AwsError) -> Result<(), AwsError>,
    ) -> Result<Vec<Observation>, AwsError> {
        if let Some(resources) = self.resources() {
            return resources.find(parts).await;
        }
        let Some((lookup, assigned)) = lookup.zip(self.kind.identity.assigned.as_ref()) else {
            return Ok(self.observe(parts).await?.into_iter().collect());
        };
        let ids = match parts.get(assigned) {
            Some(id) => vec![id.clone()],
            None => self.look_up(lookup, parts, tags).await?,
        };
        let is_screened = lookup.screens && !parts.contains_key(assigned);
        let mut found = Vec::new();
        for id in ids {
            let mut identity = parts.clone();
            identity.insert(assigned.clone(), id.clone());
            if is_screened {
                let shown = self.read_tags(&identity).await?;
                if shown.is_null() || tags.iter().any(|(key, value)| shown[key] != *value) {
                    continue;
                }
            }
            match self.observe(&identity).await {
                Ok(seen) => found.extend(seen),
                Err(error) => skip(&id, error)?,
            }
        }
        // A list may not show what tells candidates apart, and an id may be another kind's.
        found.retain(|seen| {
            let is_named = |(part, value): (&String, &String)| {
                self.is_part(part, value, path::get(&seen.values, part))
            };
            let is_unopposed = |wish: &Binding| {
                path::get(&seen.values, &wish.to).is_none()
                    || self.grants(&seen.values, wish, parts)
            };
            let mut literals =
                lookup.matches.iter().filter(|wish| matches!(wish.from, Source::Literal(_)));
            literals.all(is_unopposed) && self.kind.identity.named_parts(parts).iter().all(is_named)
        });
        Ok(found)
    }

    /// Null where it is gone, or where its own policy keeps its tags from the caller.
    pub(super) async fn read_tags(&self, identity: &Identity) -> Result<Value, AwsError> {
        let call =
            &self.kind.reads.last().expect("a kind that screens ends with its tag read").call;
        let reply = match self
            .send_for(call, json!({}), Known::identity(identity), Some(TAGS), |_| false)
            .await
        {
            Err(error) if error.class == ErrorClass::Absent || error.is_denial() => {
                return Ok(Value::Null);
            }
            other => other?,
        };
        reply.get(TAGS).cloned().ok_or_else(|| AwsError::incomplete(&call.operation, TAGS))
    }

    /// The identities that the kind's listing names. `scope` is the parent's part, if it has one.
    pub async fn list(
        &self,
        listing: &Listing,
        scope: &Identity,
    ) -> Result<Vec<Identity>, AwsError> {
        if let Some(resources) = self.resources() {
            return resources.list(scope).await;
        }
        let identity = &self.kind.identity;
        let part = identity.assigned.iter().chain(&identity.name).chain(&identity.named).next();
        let reply = self.call(&listing.call, Known::identity(scope)).await?;
        let identify = |item| {
            let id = part
                .zip(path::text(item, &listing.id))
                .ok_or_else(|| AwsError::incomplete(&listing.call.operation, &listing.id))?;
            let implied =
                External::parse(self.kind, id.1).map(|external| external.parts).unwrap_or_default();
            let own = [(id.0.clone(), id.1.to_owned())];
            let mut parts =
                Identity::from_iter(own.into_iter().chain(implied).chain(scope.clone()));
            self.complete_identity(&mut parts, item);
            Ok(parts)
        };
        path::get(&reply, &listing.items)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .map(identify)
            .collect()
    }

    /// Adds the named parts that only a listed `item` or their default gives, and spells each as a spec's is.
    pub fn complete_identity(&self, parts: &mut Identity, item: &Value) {
        let identity = &self.kind.identity;
        let named = identity.named.iter().filter(|_| identity.assigned.is_none());
        for field in named.filter_map(|part| self.kind.spec.field(part)) {
            let shown = item.get(&field.name).or(field.default.as_ref()).and_then(Value::as_str);
            let Some(value) = parts.get(&field.name).map(String::as_str).or(shown) else {
                continue;
            };
            let is_domain = field.compare == Compare::DnsName;
            let value = if is_domain { dns::canonical(value) } else { value.to_owned() };
            parts.insert(field.name.clone(), value);
        }
    }

    pub(super) async fn look_up(
        &self,
        lookup: &Lookup,
        parts: &Identity,
        tags: &Tags,
    ) -> Result<Vec<String>, AwsError> {
        let call = narrowed(lookup, parts, tags);
        // AWS keeps a range in its canonical form, and a filter compares text.
        let spell = |(part, value): (&String, &String)| {
            let range = self.kind.spec.field(part).filter(|field| field.compare == Compare::Cidr);
            let range = range.map(|field| compare::text(&compare::canonical(field, &json!(value))));
            (part.clone(), range.unwrap_or_else(|| value.clone()))
        };
        let spelled = Identity::from_iter(parts.iter().map(spell));
        // "None" must not be guessed where the answer decides on a create that AWS would repeat.
        let needed = lookup.items.as_deref().filter(|_| lookup.goes_by_tags());
        let reply = match self
            .send_for(&call, json!({}), Known::identity(&spelled), needed, |_| false)
            .await
        {
            Err(error) if error.class == ErrorClass::Absent => return Ok(Vec::new()),
            other => other?,
        };
        let candidates = match &lookup.items {
            Some(items) if needed.is_some() && path::get(&reply, items).is_none() => {
                return Err(AwsError::incomplete(&call.operation, items));
            }
            Some(items) => {
                path::get(&reply, items).and_then(Value::as_array).map_or(&[][..], Vec::as_slice)
            }
            None => std::slice::from_ref(&reply),
        };
        let matches = |candidate: &&Value| {
            lookup.matches.iter().all(|wish| self.grants(candidate, wish, parts))
        };
        let id = |candidate| {
            let id = path::text(candidate, &lookup.id).map(String::from);
            id.ok_or_else(|| AwsError::incomplete(&call.operation, &lookup.id))
        };
        let mut ids = candidates.iter().filter(matches).map(id).collect::<Result<Vec<_>, _>>()?;
        // What cannot be addressed yet is listed with a word in place of its ARN.
        ids.retain(|id| !lookup.id.ends_with("Arn") || id.starts_with("arn:"));
        Ok(ids)
    }

    fn grants(&self, candidate: &Value, wish: &Binding, parts: &Identity) -> bool {
        let shown = path::get(candidate, &wish.to);
        match &wish.from {
            Source::Identity(part) => {
                parts.get(part).is_none_or(|value| self.is_part(part, value, shown))
            }
            Source::Literal(value) => shown == Some(value),
            _ => false,
        }
    }

    fn is_part(&self, part: &str, value: &str, shown: Option<&Value>) -> bool {
        self.kind.spec.field(part).is_some_and(|field| compare::same(field, &value.into(), shown))
    }
}

/// The lookup's call without what it would take from a missing part, and with a filter for each tag.
fn narrowed(lookup: &Lookup, parts: &Identity, tags: &Tags) -> Call {
    let mut call = lookup.call.clone();
    // A filter's name goes with its value.
    let unit = |binding: &Binding| binding.to.split('.').take(2).collect::<Vec<_>>().join(".");
    let is_missing = |binding: &&Binding| matches!(&binding.from, Source::Identity(part) if !parts.contains_key(part));
    let dropped: Vec<_> = call.input.iter().filter(is_missing).map(unit).collect();
    call.input.retain(|binding| !dropped.contains(&unit(binding)));
    if let Some(list) = &lookup.tag_filters {
        for (position, (key, value)) in (lookup.call.input.len()..).zip(tags) {
            let literal = value.replace('\\', r"\\").replace('*', r"\*").replace('?', r"\?");
            let filter = json!({"name": format!("tag:{key}"), "values": [literal]});
            call.input
                .push(Binding { to: format!("{list}.{position}"), from: Source::Literal(filter) });
        }
    }
    call
}
