//! Reads a resource.

use crate::{Session, session::midway};
use ferrule_api::{
    descriptor::{ErrorClass, Phase, Read, Source, TAGS, Type},
    path,
};
use ferrule_core::{
    AwsError, Identity, Observation, Parts, phase_of,
    plan::{
        compare,
        request::{self, Known},
        restoration,
    },
};
use serde_json::{Map, Value, json};

impl Session {
    pub async fn observe(&self, identity: &Identity) -> Result<Option<Observation>, AwsError> {
        self.observe_with(identity, &mut Parts::new()).await
    }

    /// Makes only the reads that `parts` lacks, and adds what they yield for a kind that can use it.
    pub async fn observe_with(
        &self,
        identity: &Identity,
        parts: &mut Parts,
    ) -> Result<Option<Observation>, AwsError> {
        if let Some(resources) = self.resources() {
            return resources.observe(identity).await;
        }
        let Some(identity) = &self.without_alias(identity).await? else { return Ok(None) };
        let keeps_parts = self
            .kind
            .reads
            .iter()
            .any(|read| !read.surveys.is_empty() || read.starts_empty.is_some());
        let (mut values, mut hides_tags) = (json!({}), false);
        if let Some(name) = self
            .kind
            .identity
            .name
            .as_ref()
            .filter(|_| self.kind.identity.arn_from_name)
            .and_then(|part| identity.get(part))
        {
            values["arn"] = self.arn_of(&self.location.account, name).into();
        }
        for (position, read) in self.kind.reads.iter().enumerate() {
            if !read.is_routine() || !is_called_for(read, &values)? {
                hides_tags |= read.into == TAGS;
                continue;
            }
            if read.confirms && self.skips_confirmation {
                continue;
            }
            let known = Known { observed: &values, ..Known::identity(identity) };
            let attempt = || self.read(read, known);
            let part = match parts.remove(&position) {
                Some(part) => Some(part),
                None if position == 0 => attempt().await?,
                None => match midway(attempt).await {
                    Err(error) if error.is_invalid && self.skips_invalid_reads => {
                        // Where tags have a read of their own, it is the last.
                        let is_last = position + 1 == self.kind.reads.len();
                        hides_tags |= is_last && values.get(TAGS).is_none();
                        continue;
                    }
                    other => other?,
                },
            };
            parts.extend(
                part.iter()
                    .filter(|_| keeps_parts && !read.implied)
                    .map(|part| (position, part.clone())),
            );
            match part {
                Some(part) => merge(&mut values, read, part),
                None if read.optional => {}
                None if position == 0 || !read.matches.is_empty() => return Ok(None),
                // The first read found it, and will say so itself if it has gone since.
                None => {
                    let error =
                        AwsError::incomplete(&read.call.operation, "this part of the resource");
                    return Err(AwsError { class: ErrorClass::Busy, in_doubt: false, ..error });
                }
            }
            for (part, value) in identity {
                add_missing(&mut values, part, value.as_str().into());
            }
            self.add_unreported_arn(&mut values);
            if let Some(arn) = self.kind.identity.arn.as_ref().and_then(|at| path::get(&values, at))
            {
                values["arn"] = arn.clone();
            }
            // AWS may refuse the other reads of what has been deleted.
            if phase_of(self.kind, &values) == Some(Phase::Gone)
                || restoration(self.kind, &values).is_some()
            {
                break;
            }
        }
        // A reply without the ARN, or with a mere id in its place, is not to be trusted about the rest.
        let has_arn = path::text(&values, "arn").is_some_and(|arn| arn.starts_with("arn:"));
        if let Some(arn) = self.kind.identity.arn.as_ref().filter(|_| !has_arn) {
            return Err(AwsError::incomplete(&self.kind.reads[0].call.operation, arn));
        }
        self.hooks.tidy_observed(&mut values);
        let health = self.hooks.health(&values);
        let mut identity = identity.clone();
        for part in self
            .kind
            .identity
            .named
            .iter()
            .filter(|part| !identity.contains_key(*part))
            .collect::<Vec<_>>()
        {
            let shown = path::text(&values, part)
                .ok_or_else(|| AwsError::incomplete(&self.kind.reads[0].call.operation, part))?;
            identity.insert(part.clone(), shown.to_owned());
        }
        let observation = Observation { identity, values, health, hides_tags };
        Ok(Some(observation).filter(|seen| seen.phase(self.kind) != Some(Phase::Gone)))
    }

    /// Only the first read takes an alias. `None` if that stands for nothing.
    async fn without_alias(&self, identity: &Identity) -> Result<Option<Identity>, AwsError> {
        let (mut identity, read) = (identity.clone(), &self.kind.reads[0]);
        if let Some(part) =
            self.kind.identity.assigned.as_ref().filter(|_| self.kind.identity.is_alias(&identity))
        {
            let Some(shown) = self.read(read, Known::identity(&identity)).await? else {
                return Ok(None);
            };
            let id = path::text(&shown, part)
                .ok_or_else(|| AwsError::incomplete(&read.call.operation, part))?;
            identity.insert(part.clone(), id.to_owned());
        }
        Ok(Some(identity))
    }

    fn add_unreported_arn(&self, values: &mut Value) {
        if let Some(at) = &self.kind.identity.arn
            && path::get(values, at).is_none()
            && let Some(resource) = self.hooks.arn_resource(values)
        {
            // A shared resource has its owner's account.
            let account = path::text(values, "ownerId").unwrap_or(&self.location.account);
            let arn = self.arn_of(account, &resource);
            path::set(values, at, arn.into());
        }
    }

    fn arn_of(&self, account: &str, resource: &str) -> String {
        let (partition, service) = (self.signed_in.partition(), &self.kind.service);
        match self.kind.bare_arns {
            true => format!("arn:{partition}:{service}:::{resource}"),
            false => {
                format!("arn:{partition}:{service}:{}:{account}:{resource}", self.location.region)
            }
        }
    }

    /// Adds to `values` what the reads at these positions yield, until one finds nothing.
    pub async fn read_details(
        &self,
        identity: &Identity,
        values: &mut Value,
        reads: &[usize],
    ) -> Result<(), AwsError> {
        for read in reads.iter().map(|position| &self.kind.reads[*position]) {
            if !is_called_for(read, values)? || has_nothing_to_read(read, values) {
                continue;
            }
            match self.read(read, Known { observed: values, ..Known::identity(identity) }).await? {
                Some(part) => merge(values, read, part),
                None if read.optional => {}
                None => break,
            }
        }
        self.hooks.tidy_details(values);
        Ok(())
    }

    /// Null for a kind without a parent, or when that is gone.
    pub async fn parent_tags(&self, identity: &Identity) -> Result<Value, AwsError> {
        let Some(call) = &self.kind.parent else {
            return Ok(Value::Null);
        };
        match self.call(call, Known::identity(identity)).await {
            Err(error) if error.class == ErrorClass::Absent => Ok(Value::Null),
            reply => Ok(reply?[TAGS].take()),
        }
    }

    pub async fn read(&self, read: &Read, known: Known<'_>) -> Result<Option<Value>, AwsError> {
        let Some(each) = &read.each else {
            return self.read_once(read, json!({}), known).await;
        };
        let mut entries = Map::new();
        for name in path::get(known.observed, each).and_then(Value::as_array).into_iter().flatten()
        {
            let entry = self.read_once(read, request::for_item(&read.call, name), known).await?;
            entries.extend(entry.map(|entry| (compare::text(name), entry)));
        }
        Ok(Some(entries.into()))
    }

    async fn read_once(
        &self,
        read: &Read,
        request: Value,
        known: Known<'_>,
    ) -> Result<Option<Value>, AwsError> {
        let needed = path::segments(&read.from).next().filter(|_| !read.optional);
        // Later pages cannot change which item is picked.
        let has_item = |page: &Value| match path::get(page, &read.from) {
            Some(Value::Array(items)) if !read.matches.is_empty() => {
                matches!(pick(&self.kind.spec, read, items, known), Ok(Some(_)))
            }
            found => found.is_some() && read.from.ends_with(".0"),
        };
        let reply = match self.send_for(&read.call, request, known, needed, has_item).await {
            Err(error) if error.class == ErrorClass::Absent => return Ok(None),
            other => other?,
        };
        // An empty list says that the resource is absent. A reply without the list says nothing.
        let (list, position) = path::split_last(&read.from);
        let is_list_item = position.parse::<usize>().is_ok() && path::get(&reply, list).is_some();
        match path::get(&reply, &read.from) {
            Some(Value::Array(items)) if !read.matches.is_empty() => {
                pick(&self.kind.spec, read, items, known)
            }
            Some(Value::Array(items)) if let Some(member) = &read.pluck => {
                Ok(Some(items.iter().filter_map(|item| path::get(item, member).cloned()).collect()))
            }
            Some(part) => Ok(Some(part.clone())),
            None if is_list_item || read.optional => Ok(None),
            None => Err(AwsError::incomplete(&read.call.operation, &read.from)),
        }
    }
}

/// Whether an optional read before an update is about something that the resource does not have.
fn has_nothing_to_read(read: &Read, values: &Value) -> bool {
    let is_missing =
        |source: &Source| matches!(source, Source::Observed(at) if path::get(values, at).is_none());
    read.optional
        && read.before_update.is_some()
        && read.call.input.iter().any(|binding| is_missing(&binding.from))
}

fn is_called_for(read: &Read, values: &Value) -> Result<bool, AwsError> {
    read.when.iter().try_fold(true, |so_far, (at, wanted)| {
        let value =
            path::text(values, at).ok_or_else(|| AwsError::incomplete(&read.call.operation, at))?;
        Ok(so_far && wanted.iter().any(|wanted| wanted == value))
    })
}

/// The item that matches. One that lacks what is compared, or has a value there that this build does not know,
/// may be it, so that proves no absence.
fn pick(
    spec: &Type,
    read: &Read,
    items: &[Value],
    known: Known,
) -> Result<Option<Value>, AwsError> {
    let incomplete = |missing: &str| AwsError::incomplete(&read.call.operation, missing);
    let wanted =
        request::complete(json!({}), &read.matches, known).map_err(|at| incomplete(&at))?;
    let paths = || read.matches.iter().map(|wish| &wish.to);
    let agrees = |item: &Value, at: &str| match (spec.field(at), path::get(&wanted, at)) {
        (Some(field), Some(value)) => compare::same(field, value, path::get(item, at)),
        (_, value) => value == path::get(item, at),
    };
    let found = items.iter().find(|item| paths().all(|at| agrees(item, at)));
    let mut needed = paths().filter(|at| spec.field(at).is_none_or(|one| one.default.is_none()));
    let is_unclear = |item: &Value, at: &String| {
        let values = spec.field(at).map_or(&[][..], |field| &field.ty.values);
        path::get(item, at).is_none_or(|shown| {
            let is_unknown = !values.is_empty() && !values.iter().any(|value| shown == value);
            is_unknown && paths().all(|other| other == at || agrees(item, other))
        })
    };
    match needed.find(|at| items.iter().any(|item| is_unclear(item, at))) {
        Some(at) if found.is_none() => Err(incomplete(at)),
        _ => Ok(found.cloned()),
    }
}

/// An earlier read wins where two report the same member.
fn merge(values: &mut Value, read: &Read, mut part: Value) {
    if !read.into.is_empty() {
        return add_missing(values, &read.into, part);
    }
    let lifted: Vec<_> =
        read.flatten.iter().rev().filter_map(|at| path::take(&mut part, at)).collect();
    for object in [part].into_iter().chain(lifted) {
        if let Value::Object(members) = object {
            members.into_iter().for_each(|(name, value)| add_missing(values, &name, value));
        }
    }
}

fn add_missing(values: &mut Value, name: &str, value: Value) {
    if values.get(name).is_none() {
        values[name] = value;
    }
}
