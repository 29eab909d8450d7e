//! Gathers what the lifecycle needs to decide, and carries its decisions out.
//!
//! Every write is on record before it is sent. A reconcile never sleeps on AWS: it makes the steps that
//! are possible now, and its outcome says when to come back.

mod connect;
mod continuation;
mod create;
mod credentials;
mod delete;
mod kept_users;
mod locate;
mod manage;
mod moving;
mod operations;
mod parent;
mod release;
mod replacement;
mod seams;
mod succession;
mod swap;
mod write;

pub use seams::{Accepted, Backend, Environment, Namespace, Operation};

use crate::{
    Parts, Result,
    lifecycle::{Event, State},
};

pub struct Reconcile<'a, E> {
    pub state: State<'a>,
    pub env: E,
    /// What the last look at the recorded resource yielded.
    pub seen_parts: Parts,
    /// What the next look need not read.
    known_parts: Parts,
    /// Set when the reconcile may go on by itself, with these as its known parts.
    continuation: Option<Parts>,
    /// How often it has.
    continuations: u8,
    /// Tags that were read in this reconcile show no successor.
    is_confirmed: bool,
    /// A first create follows unless the resource is found, so [`Backend::find_quickly`] will do.
    looks_quickly: bool,
}

impl<'a, E: Environment> Reconcile<'a, E> {
    pub fn new(state: State<'a>, env: E) -> Self {
        let (seen_parts, known_parts, continuation) = Default::default();
        Self {
            state,
            env,
            seen_parts,
            known_parts,
            continuation,
            continuations: 0,
            is_confirmed: false,
            looks_quickly: false,
        }
    }

    /// Stores the record ahead of a write to AWS.
    pub async fn journal(&mut self) -> Result {
        if self.state.set_aside.is_none() {
            return self.env.journal(&self.state).await;
        }
        self.state.turn_back();
        let stored = self.env.journal(&self.state).await;
        self.state.turn_to_replaced();
        stored
    }

    /// Follows each wait for AWS, since the lifecycle has no clock.
    fn tick(&mut self) {
        self.state.now = self.env.now();
    }

    async fn announce_decided(&mut self) {
        for event in std::mem::take::<Vec<Event>>(&mut self.state.events) {
            self.env.announce(event).await;
        }
    }
}
