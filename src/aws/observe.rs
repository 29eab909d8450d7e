//! Reads a resource.

use super::{AwsError, Session};
use crate::{
    plan::{
        compare,
        request::{self, Known},
    },
    record::Identity,
    services::Health,
};
use ferrule_api::{
    descriptor::{ErrorClass, Kind, Phase, Read, TAGS},
    path,
};
use serde_json::{Map, Value, json};

/// What AWS says of a resource. Has no `Debug`: some services echo secrets.
pub struct Observation {
    pub identity: Identity,
    pub values: Value,
    /// What its parts show that its state does not.
    pub health: Option<Health>,
}

impl Observation {
    /// `None` when the state is missing or newer than this build.
    pub fn phase(&self, kind: &Kind) -> Option<Phase> {
        let phase = match &kind.state {
            Some(state) => *state.phases.get(path::text(&self.values, &state.path)?)?,
            None => Phase::Ready,
        };
        Some(match (phase, &self.health) {
            (Phase::Ready, Some(Health::Busy(_))) => Phase::Busy,
            (Phase::Ready, Some(_)) => Phase::Degraded,
            _ => phase,
        })
    }

    /// The state and AWS's reason for it, for people.
    pub fn describe_state(&self, kind: &Kind, with_reason: bool) -> String {
        if let Some(Health::Busy(cause) | Health::Recovering(cause) | Health::Broken(cause)) =
            &self.health
        {
            return cause.clone();
        }
        let text =
            |at: Option<&String>| path::text(&self.values, at?).filter(|text| !text.is_empty());
        let state = text(kind.state.as_ref().map(|state| &state.path)).unwrap_or("no state");
        match text(kind.state.as_ref().and_then(|state| state.reason.as_ref()))
            .filter(|_| with_reason)
        {
            Some(reason) => format!("AWS reports {state}: {reason}"),
            None => format!("AWS reports {state}"),
        }
    }

    /// Whether an AWS service keeps it for itself.
    pub fn is_managed_by_aws(&self, kind: &Kind) -> bool {
        kind.managed.iter().any(|(at, start)| {
            path::text(&self.values, at)
                .is_some_and(|value| !value.is_empty() && value.starts_with(start))
        })
    }

    pub fn external_name(&self, kind: &Kind) -> &str {
        kind.identity.external_name(&self.identity)
    }

    pub fn incarnation(&self, kind: &Kind) -> Option<String> {
        path::get(&self.values, kind.identity.incarnation.as_ref()?).map(compare::text)
    }
}

impl Session {
    pub async fn observe(&self, identity: &Identity) -> Result<Option<Observation>, AwsError> {
        let mut values = json!({});
        for read in self.kind.reads.iter().filter(|read| read.is_routine()) {
            match self.read(read, Known { observed: &values, ..Known::identity(identity) }).await? {
                Some(part) => merge(&mut values, read, part),
                None if read.optional => {}
                None => return Ok(None),
            }
            for (part, value) in identity {
                add_missing(&mut values, part, value.as_str().into());
            }
            if let Some(arn) = self.kind.identity.arn.as_ref().and_then(|at| path::get(&values, at))
            {
                values["arn"] = arn.clone();
            }
        }
        // A reply without the ARN, or with a mere id in its place, is not to be trusted about the rest.
        let has_arn = path::text(&values, "arn").is_some_and(|arn| arn.starts_with("arn:"));
        if let Some(arn) = self.kind.identity.arn.as_ref().filter(|_| !has_arn) {
            return Err(AwsError::incomplete(&self.kind.reads[0].call.operation, arn));
        }
        self.hooks.inspect(|hooks| hooks.tidy_observed(&mut values));
        let health = self.hooks.and_then(|hooks| hooks.health(&values));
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
        let observation = Observation { identity, values, health };
        Ok(Some(observation).filter(|seen| seen.phase(self.kind) != Some(Phase::Gone)))
    }

    /// Adds to `values` what the wanted reads yield, until one finds nothing.
    pub async fn look_around(
        &self,
        identity: &Identity,
        values: &mut Value,
        is_wanted: impl Fn(&Read) -> bool,
    ) -> Result<(), AwsError> {
        for read in self.kind.reads.iter().filter(|read| is_wanted(read)) {
            match self.read(read, Known { observed: values, ..Known::identity(identity) }).await? {
                Some(part) => merge(values, read, part),
                None if read.optional => {}
                None => break,
            }
        }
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

    async fn read(&self, read: &Read, known: Known<'_>) -> Result<Option<Value>, AwsError> {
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
        let reply = match self.send_for(&read.call, request, known, needed).await {
            Err(error) if error.class == ErrorClass::Absent => return Ok(None),
            other => other?,
        };
        // An empty list says that the resource is absent. A reply without the list says nothing.
        let (list, position) = path::split_last(&read.from);
        let is_list_item = position.parse::<usize>().is_ok() && path::get(&reply, list).is_some();
        match path::get(&reply, &read.from) {
            Some(Value::Array(items)) if let Some(member) = &read.pluck => {
                Ok(Some(items.iter().filter_map(|item| path::get(item, member).cloned()).collect()))
            }
            Some(part) => Ok(Some(part.clone())),
            None if is_list_item || read.optional => Ok(None),
            None => Err(AwsError::incomplete(&read.call.operation, &read.from)),
        }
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
