//! States that change with time. Nothing runs in the background: each request settles them first.

use std::time::Instant;

use serde_json::Value;

use crate::request::Request;

#[derive(Clone)]
enum Next {
    State(&'static str, Option<String>),
    Gone,
}

/// The state of a resource, and the one that follows it a step later.
#[derive(Clone)]
pub struct Lifecycle {
    state: String,
    reason: Option<String>,
    next: Option<(Instant, Next)>,
}

impl Lifecycle {
    pub fn steady(state: &str, reason: Option<&str>) -> Self {
        Self { state: state.to_owned(), reason: reason.map(str::to_owned), next: None }
    }

    pub fn passing(request: &Request, state: &str, then: &'static str) -> Self {
        Self::until(request, state, Next::State(then, None))
    }

    pub fn failing(request: &Request, state: &str, then: &'static str, reason: &str) -> Self {
        Self::until(request, state, Next::State(then, Some(reason.to_owned())))
    }

    fn until(request: &Request, state: &str, next: Next) -> Self {
        Self { state: state.to_owned(), reason: None, next: Some((request.step_end(), next)) }
    }

    /// Starts a deletion. Repeating it does not put off the end.
    pub fn vanish(&mut self, request: &Request, state: &str) {
        if !self.is_vanishing() {
            *self = Self::until(request, state, Next::Gone);
        }
    }

    /// Moves on if it is time, and returns whether the resource still exists.
    pub fn settle(&mut self, now: Instant) -> bool {
        match self.next.take_if(|(at, _)| *at <= now) {
            Some((_, Next::Gone)) => false,
            Some((_, Next::State(state, reason))) => {
                self.state = state.to_owned();
                self.reason = reason;
                true
            }
            None => true,
        }
    }

    pub fn state(&self) -> &str {
        &self.state
    }

    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    pub fn is_in(&self, states: &[&str]) -> bool {
        states.contains(&self.state())
    }

    pub fn is_vanishing(&self) -> bool {
        matches!(self.next, Some((_, Next::Gone)))
    }
}

/// A resource that is no more than its members and a state.
#[derive(Clone)]
pub struct Record {
    pub fields: Value,
    pub life: Lifecycle,
}

impl Record {
    pub fn steady(fields: Value) -> Self {
        Self { fields, life: Lifecycle::steady("", None) }
    }

    /// The members, with the state under this kind's name for it, and any `StateReason`.
    pub fn view(&self, state_member: &str) -> Value {
        let mut view = self.fields.clone();
        view[state_member] = Value::from(self.life.state());
        if let Some(reason) = self.life.reason() {
            view["StateReason"] = Value::from(reason);
        }
        view
    }
}
