//! An account in memory that loses replies, delays requests and answers reads from the past.
//!
//! A delay and a read's age together stay within the grace period, as AWS's are taken to.

use crate::{
    chance::{Chance, GRACE},
    resource::Resource,
};
use ferrule_api::{
    descriptor::{ErrorClass, Kind, Phase, Repeated, Source, TAGS},
    path,
};
use ferrule_core::{
    AwsError, Identity, Location, Observation, Parts,
    plan::{Step, request::Known},
    reconcile::{Accepted, Backend, Operation},
};
use jiff::Timestamp;
use serde_json::Value;
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

pub struct Account<'a> {
    pub kind: &'static Kind,
    pub chance: &'a Chance,
    pub location: Location,
    /// Each resource that has ever existed.
    resources: RefCell<Vec<Life>>,
    /// Writes that have timed out, and are still on their way.
    delayed: RefCell<Vec<(Timestamp, Request)>>,
    /// Writes end after their reply, as through Cloud Control.
    is_asynchronous: bool,
    /// How each such write has ended, if it has.
    operations: RefCell<Vec<Option<Result<Accepted, AwsError>>>>,
    pub writes: Cell<usize>,
}

struct Life {
    identity: Identity,
    token: String,
    /// Each state and since when. `None` once it is deleted.
    states: Vec<(Timestamp, Option<Resource>)>,
}

impl Life {
    fn at(&self, time: Timestamp) -> Option<&Resource> {
        self.states.iter().rev().find(|(since, _)| *since <= time)?.1.as_ref()
    }

    fn has(&self, parts: &Identity) -> bool {
        parts.iter().all(|(part, value)| self.identity.get(part) == Some(value))
    }
}

struct Request {
    step: Step<'static>,
    identity: Identity,
    token: String,
    operation: Option<usize>,
}

fn error(step: &Step, class: ErrorClass) -> AwsError {
    AwsError {
        class,
        in_doubt: class == ErrorClass::Transient,
        ..AwsError::incomplete(&step.call.operation, "success")
    }
}

impl<'a> Account<'a> {
    pub fn new(kind: &'static Kind, chance: &'a Chance) -> Self {
        let location = Location { account: "123456789012".into(), region: "us-east-1".into() };
        let (resources, delayed, operations, writes) = Default::default();
        let is_asynchronous = chance.below(4) == 0;
        Self { kind, chance, location, resources, delayed, is_asynchronous, operations, writes }
    }

    /// For a kind that only adds items to a resource which is there already.
    pub fn add_existing(&self, identity: Identity) {
        let states = vec![(Timestamp::UNIX_EPOCH, Some(Resource::new(self.kind)))];
        self.resources.borrow_mut().push(Life { identity, token: String::new(), states });
    }

    /// What exists at this moment, whatever a read would say.
    pub fn truth(&self) -> Vec<Observation> {
        self.deliver();
        self.shown_at(self.chance.now.get(), &Identity::new())
    }

    pub fn ever_made(&self) -> usize {
        self.resources.borrow().len()
    }

    fn shown_at(&self, time: Timestamp, parts: &Identity) -> Vec<Observation> {
        let show = |(number, life): (usize, &Life)| {
            let (mut values, identity) = (life.at(time)?.observe(), life.identity.clone());
            identity.iter().for_each(|(part, value)| values[part] = value.as_str().into());
            if let Some(at) = &self.kind.identity.incarnation
                && !identity.contains_key(at.as_str())
            {
                path::set(&mut values, at, number.to_string().into());
            }
            if let Some(state) = &self.kind.state {
                let (ready, _) = state.phases.iter().find(|(_, phase)| **phase == Phase::Ready)?;
                path::set(&mut values, &state.path, ready.as_str().into());
            }
            Some(Observation { identity, values, health: None, hides_tags: false })
        };
        self.resources
            .borrow()
            .iter()
            .enumerate()
            .filter(|(_, life)| life.has(parts))
            .filter_map(show)
            .collect()
    }

    fn read(&self, parts: &Identity) -> Vec<Observation> {
        self.deliver();
        let age =
            if self.chance.strikes(3) { self.chance.up_to(GRACE / 2) } else { Default::default() };
        self.shown_at(self.chance.now.get() - age, parts)
    }

    fn deliver(&self) {
        let mut delayed = self.delayed.borrow_mut();
        delayed.sort_by_key(|(arrival, _)| *arrival);
        for (arrival, request) in
            delayed.extract_if(.., |(arrival, _)| *arrival <= self.chance.now.get())
        {
            let mut ending = self.serve(&request, arrival);
            let Some(operation) = request.operation else { continue };
            // What fails late is not rolled back.
            if ending.is_ok() && self.chance.strikes(6) {
                ending = Err(error(&request.step, ErrorClass::Transient));
            }
            self.operations.borrow_mut()[operation] = Some(ending);
        }
    }

    fn serve(&self, request: &Request, now: Timestamp) -> Result<Accepted, AwsError> {
        let (Request { step, identity, token, .. }, mut all) =
            (request, self.resources.borrow_mut());
        let existing = all.iter().position(|life| life.has(identity) && life.at(now).is_some());
        let Some(create) =
            self.kind.create.as_ref().filter(|create| std::ptr::eq(&create.call, step.call))
        else {
            let life = &mut all[existing.ok_or_else(|| error(step, ErrorClass::Absent))?];
            let is_delete =
                self.kind.delete.as_ref().is_some_and(|delete| std::ptr::eq(delete, step.call));
            let mut state = life.at(now).cloned().filter(|_| !is_delete);
            state.iter_mut().for_each(|resource| resource.receive(step));
            life.states.push((now, state));
            return Ok(Accepted::default());
        };
        let takes_token = create.call.input.iter().any(|binding| binding.from == Source::Token);
        let same_token = all.iter().position(|life| takes_token && life.token == *token);
        let mut resource = Resource::new(self.kind);
        resource.receive(step);
        let position = match (same_token, existing, create.repeated) {
            (Some(position), ..) => position,
            (_, Some(_), Repeated::Refused) => return Err(error(step, ErrorClass::Duplicate)),
            (_, Some(position), Repeated::Overwrites) => {
                all[position].states.push((now, Some(resource)));
                position
            }
            _ => {
                let mut identity = identity.clone();
                identity.extend(
                    self.kind
                        .identity
                        .assigned
                        .clone()
                        .map(|part| (part, format!("id-{}", all.len()))),
                );
                all.push(Life {
                    identity,
                    token: token.clone(),
                    states: vec![(now, Some(resource))],
                });
                all.len() - 1
            }
        };
        let id =
            self.kind.identity.assigned.as_ref().map(|part| all[position].identity[part].clone());
        Ok(Accepted { id, operation: None })
    }

    fn begin(&self, request: Request) -> Accepted {
        let (chance, mut operations) = (self.chance, self.operations.borrow_mut());
        let operation = Some(operations.len());
        operations
            .push(chance.strikes(6).then(|| Err(error(&request.step, ErrorClass::Throttled))));
        if operations.last().is_some_and(Option::is_none) {
            let end = chance.now.get() + chance.up_to(GRACE / 2);
            self.delayed.borrow_mut().push((end, Request { operation, ..request }));
        }
        Accepted { id: None, operation: operation.map(|number| number.to_string()) }
    }

    /// The same step, with the kind's own calls in place of the borrowed ones.
    fn lasting(&self, step: &Step) -> Step<'static> {
        let call = self.kind.writing_calls().find(|call| std::ptr::eq(*call, step.call)).unwrap();
        let update = self
            .kind
            .updates
            .iter()
            .find(|own| step.update.is_some_and(|update| std::ptr::eq(*own, update)));
        Step { update, ..Step::new(call, step.request.clone(), Vec::new()) }
    }
}

impl Backend for &Account<'_> {
    fn location(&self) -> &Location {
        &self.location
    }

    fn partition(&self) -> &str {
        "aws"
    }

    fn caller(&self) -> &str {
        "arn:aws:iam::123456789012:role/ferrule"
    }

    fn skip_invalid_reads(&mut self) {}

    async fn find(
        &self,
        parts: &Identity,
        tags: &BTreeMap<String, String>,
    ) -> Result<Vec<Observation>, AwsError> {
        let mut found = self.read(parts);
        if self.kind.lookup.as_ref().is_some_and(|lookup| lookup.goes_by_tags()) {
            found.retain(|seen| tags.iter().all(|(key, value)| seen.values[TAGS][key] == *value));
        }
        Ok(found)
    }

    async fn observe(
        &self,
        identity: &Identity,
        _: &mut Parts,
    ) -> Result<Option<Observation>, AwsError> {
        Ok(self.read(identity).pop())
    }

    async fn read_details(&self, _: &Identity, _: &mut Value, _: &[usize]) -> Result<(), AwsError> {
        Ok(())
    }

    async fn parent_tags(&self, _: &Identity) -> Result<Value, AwsError> {
        Ok(Value::Null)
    }

    async fn execute(&self, step: &Step<'_>, known: Known<'_>) -> Result<Accepted, AwsError> {
        let (chance, token) = (self.chance, known.handle.to_owned());
        let identity = known.identity.clone();
        let request = Request { step: self.lasting(step), identity, token, operation: None };
        self.deliver();
        chance.may_crash().await;
        self.writes.set(self.writes.get() + 1);
        if chance.strikes(12) {
            return Err(error(step, ErrorClass::Throttled));
        }
        if chance.strikes(5) {
            self.delayed.borrow_mut().push((chance.now.get() + chance.up_to(GRACE / 2), request));
            return Err(error(step, ErrorClass::Transient));
        }
        let reply = match self.is_asynchronous {
            true => Ok(self.begin(request)),
            false => self.serve(&request, chance.now.get()),
        };
        chance.may_crash().await;
        if chance.strikes(4) { Err(error(step, ErrorClass::Transient)) } else { reply }
    }

    async fn poll(
        &self,
        _: &Identity,
        operation: &str,
    ) -> Result<(Operation, Option<String>), AwsError> {
        self.deliver();
        Ok(match &self.operations.borrow()[operation.parse::<usize>().unwrap()] {
            _ if self.chance.strikes(8) => (Operation::Unknown, None),
            None => (Operation::Running, None),
            Some(Ok(accepted)) => (Operation::Done, accepted.id.clone()),
            Some(Err(error)) => (Operation::Failed(error.clone()), None),
        })
    }
}
