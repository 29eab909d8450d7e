//! Reads a resource, and finds the ids of resources by name.

use super::{AwsError, Session};
use crate::{
    plan::{
        compare,
        request::{self, Known},
    },
    record::Identity,
};
use ferrule_api::{
    descriptor::{ErrorClass, Kind, Lookup, Phase, Read},
    path,
};
use serde_json::{Value, json};

/// What AWS says of a resource. Has no `Debug`: some services echo secrets.
pub struct Observation {
    pub identity: Identity,
    pub values: Value,
}

impl Observation {
    /// `None` when the state is missing or newer than this build.
    pub fn phase(&self, kind: &Kind) -> Option<Phase> {
        match &kind.state {
            Some(state) => state.phases.get(path::text(&self.values, &state.path)?).copied(),
            None => Some(Phase::Ready),
        }
    }

    /// The state and AWS's reason for it, for people.
    pub fn describe_state(&self, kind: &Kind, with_reason: bool) -> String {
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
        for read in &self.kind.reads {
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
        // A reply without the ARN is not to be trusted about what else it lacks.
        if let Some(arn) = self.kind.identity.arn.as_ref().filter(|_| values.get("arn").is_none()) {
            return Err(AwsError::incomplete(&self.kind.reads[0].call.operation, arn));
        }
        let observation = Observation { identity: identity.clone(), values };
        Ok(Some(observation).filter(|seen| seen.phase(self.kind) != Some(Phase::Gone)))
    }

    async fn read(&self, read: &Read, known: Known<'_>) -> Result<Option<Value>, AwsError> {
        let reply = match self.call(&read.call, known).await {
            Err(error) if error.class == ErrorClass::Absent => return Ok(None),
            other => other?,
        };
        let is_list_item = path::split_last(&read.from).1.parse::<usize>().is_ok();
        match path::get(&reply, &read.from) {
            Some(part) => Ok(Some(part.clone())),
            None if is_list_item || read.optional => Ok(None),
            None => Err(AwsError::incomplete(&read.call.operation, &read.from)),
        }
    }

    /// Every resource that has these named parts of an identity.
    pub async fn search(&self, named: &Identity) -> Result<Vec<Observation>, AwsError> {
        let Some((lookup, assigned)) =
            self.kind.lookup.as_ref().zip(self.kind.identity.assigned.as_ref())
        else {
            return Ok(self.observe(named).await?.into_iter().collect());
        };
        let mut found = Vec::new();
        for id in self.look_up(lookup, named).await? {
            let mut identity = named.clone();
            identity.insert(assigned.clone(), id);
            found.extend(self.observe(&identity).await?);
        }
        Ok(found)
    }

    async fn look_up(&self, lookup: &Lookup, named: &Identity) -> Result<Vec<String>, AwsError> {
        let incomplete = |missing: &str| AwsError::incomplete(&lookup.call.operation, missing);
        let known = Known::identity(named);
        let reply = match self.call(&lookup.call, known).await {
            Err(error) if error.class == ErrorClass::Absent => return Ok(Vec::new()),
            other => other?,
        };
        let candidates = match &lookup.items {
            Some(items) => {
                path::get(&reply, items).and_then(Value::as_array).map_or(&[][..], Vec::as_slice)
            }
            None => std::slice::from_ref(&reply),
        };
        let wanted =
            request::complete(json!({}), &lookup.matches, known).map_err(|at| incomplete(&at))?;
        let matches = |candidate: &&Value| {
            lookup
                .matches
                .iter()
                .all(|wish| path::get(candidate, &wish.to) == path::get(&wanted, &wish.to))
        };
        let id = |candidate| {
            path::text(candidate, &lookup.id)
                .map(String::from)
                .ok_or_else(|| incomplete(&lookup.id))
        };
        candidates.iter().filter(matches).map(id).collect()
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
