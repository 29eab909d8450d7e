//! Has the SDK parse each reply, and makes observations of those that describe a resource.

use crate::{
    Tally, altered, identity,
    player::Player,
    recordings::{Recording, TAGGING},
};
use ferrule::registry;
use ferrule_api::{
    descriptor::{Call, Kind, Phase, Read},
    path,
};
use ferrule_aws::{Session, tagging};
use ferrule_core::{
    AwsError, Identity, Observation, Parts, Registered,
    plan::request::{self, Known},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Found {
    pub place: String,
    pub registered: &'static Registered,
    pub seen: Observation,
}

/// A resource's identity and what its first read yielded, to go with the replies of its other reads.
type Example = (Identity, Value);

enum Outcome {
    Seen(Observation),
    Nothing,
    /// The reply is not what AWS answers to Ferrule's request.
    Altered(&'static str),
    Failed(String),
}

pub fn kinds_of(service: &str) -> impl Iterator<Item = &'static Registered> {
    registry::sdk_kinds().filter(move |one| one.kind.service == service && !one.kind.bundle)
}

/// The call, with stand-ins for all that it takes.
pub async fn call(session: &Session, call: &Call) -> Result<Value, AwsError> {
    let (identity, observed) = identity::enough_for(call);
    let known = Known { identity: &identity, observed: &observed, handle: "example" };
    session.send(call, request::for_item(call, &"example".into()), known).await
}

pub async fn replay(
    player: &Player,
    service: &str,
    replies: &[&Recording],
    tally: &mut Tally,
) -> Vec<Found> {
    let (mut found, mut examples) = (Vec::new(), BTreeMap::new());
    let is_first_read = |recording: &Recording| {
        kinds_of(service).any(|one| one.kind.reads[0].call.operation == recording.operation)
    };
    let mut replies = replies.to_vec();
    replies.sort_by_key(|recording| !is_first_read(recording));
    for recording in replies {
        let mut is_used = service == TAGGING && replay_tags(player, recording, tally).await;
        for registered in kinds_of(service) {
            let kind = &registered.kind;
            let Some(sent) =
                kind.reading_calls().find(|call| call.operation == recording.operation)
            else {
                continue;
            };
            is_used = true;
            let run = Run { player, session: player.session(registered).await, kind, recording };
            for outcome in run.observe(sent, examples.entry(&registered.id).or_default()).await {
                let place = format!("{}: {}", recording.place, registered.id);
                match outcome {
                    Outcome::Seen(seen) => found.push(Found { place, registered, seen }),
                    Outcome::Nothing => {}
                    Outcome::Altered(flaw) => tally.skip(&place, flaw),
                    Outcome::Failed(cause) => tally.fail(&place, cause),
                }
            }
        }
        *(if is_used { &mut tally.replies } else { &mut tally.unused }) += 1;
    }
    found
}

/// Returns whether Ferrule has a use for it.
async fn replay_tags(player: &Player, recording: &Recording, tally: &mut Tally) -> bool {
    if recording.operation != tagging::CALL.operation {
        return false;
    }
    let (registered, mut reply) = (&registry::kinds()[0], recording.reply.clone());
    path::take(&mut reply, "PaginationToken");
    player.serve(&tagging::CALL, reply);
    let session = player.session(registered).await;
    if let Err(error) = player.aws.has_tagged(&session, registered, "example", |_| false).await {
        tally.fail(&recording.place, error);
    }
    true
}

struct Run<'a> {
    player: &'a Player,
    session: Session,
    kind: &'static Kind,
    recording: &'a Recording,
}

impl Run<'_> {
    async fn observe(&self, sent: &Call, example: &mut Option<Example>) -> Vec<Outcome> {
        let parsed = match self.parse(sent).await {
            Ok(parsed) => parsed,
            Err(error) => return vec![Outcome::Failed(error.to_string())],
        };
        let mut outcomes = Vec::new();
        if self.kind.reads[0].call.operation == sent.operation {
            for (reply, shown) in one_by_one(&self.kind.reads[0], &self.recording.reply, &parsed) {
                outcomes.push(self.first_read(reply, &shown, example).await);
            }
        } else if let Some(example) = example {
            outcomes.push(self.later_read(example).await);
        }
        outcomes
    }

    async fn parse(&self, sent: &Call) -> Result<Value, AwsError> {
        self.player.serve(sent, self.recording.reply.clone());
        if let Some(listing) =
            self.kind.listing.as_ref().filter(|one| one.call.operation == sent.operation)
        {
            self.session.list(listing, &identity::enough_for(&listing.call).0).await?;
        }
        call(&self.session, sent).await
    }

    /// What the reads that were not recorded yield.
    fn nothing_else(&self) -> Parts {
        let nothing = |read: &Read| if read.into.is_empty() { json!({}) } else { Value::Null };
        self.kind.reads.iter().map(nothing).enumerate().skip(1).collect()
    }

    async fn first_read(
        &self,
        reply: Value,
        shown: &Value,
        example: &mut Option<Example>,
    ) -> Outcome {
        let (read, identity) = (&self.kind.reads[0], identity::of(self.kind, shown));
        self.player.serve(&read.call, reply);
        let seen = match self.session.observe_with(&identity, &mut self.nothing_else()).await {
            // `ferrule import` skips it, and says why.
            Err(error) if self.kind.identity.named.iter().any(|part| error.is_lack_of(part)) => {
                return Outcome::Nothing;
            }
            Err(error) => {
                let failure = Outcome::Failed(error.to_string());
                return altered::flaw(self.kind, shown).map_or(failure, Outcome::Altered);
            }
            Ok(seen) => seen,
        };
        let state = self
            .kind
            .state
            .as_ref()
            .and_then(|state| state.phases.get(path::text(shown, &state.path)?));
        match seen {
            None if state == Some(&Phase::Gone) => Outcome::Nothing,
            None => Outcome::Failed(format!(
                "{} is taken for absent",
                self.kind.identity.external_name(&identity)
            )),
            Some(seen) if let Some(flaw) = altered::flaw(self.kind, &seen.values) => {
                Outcome::Altered(flaw)
            }
            Some(seen) if seen.phase(self.kind).is_none() => Outcome::Failed(format!(
                "{}, which is no known state",
                seen.describe_state(self.kind, false)
            )),
            Some(seen) => {
                if example.is_none()
                    && seen.phase(self.kind) == Some(Phase::Ready)
                    && !seen.is_managed_by_aws(self.kind)
                {
                    *example = Some((seen.identity.clone(), shown.clone()));
                }
                Outcome::Seen(seen)
            }
        }
    }

    /// Where several reads make the same call, each for a part of its own, one of them must get its part.
    async fn later_read(&self, (identity, first): &Example) -> Outcome {
        let mut outcome = Outcome::Nothing;
        let is_it =
            |read: &Read| read.is_routine() && read.call.operation == self.recording.operation;
        for (position, read) in self.kind.reads.iter().enumerate().filter(|(_, read)| is_it(read)) {
            // These depend on other replies, and only a request would say which belong together.
            if read.each.is_some() || !read.matches.is_empty() {
                continue;
            }
            self.player.serve(&read.call, self.recording.reply.clone());
            let mut parts = self.nothing_else();
            parts.insert(0, first.clone());
            parts.remove(&position);
            outcome = match self.session.observe_with(identity, &mut parts).await {
                Ok(None) => Outcome::Failed("the resource is taken for absent".into()),
                Ok(Some(seen)) => return Outcome::Seen(seen),
                Err(error) => Outcome::Failed(error.to_string()),
            };
        }
        outcome
    }
}

/// For each resource of a reply: a reply with only that one, and the resource as the SDK has parsed it.
fn one_by_one(read: &Read, reply: &Value, parsed: &Value) -> Vec<(Value, Value)> {
    let list = read.from.strip_suffix(".0").or((!read.matches.is_empty()).then_some(&*read.from));
    let Some(list) = list else {
        return vec![(reply.clone(), path::get(parsed, &read.from).cloned().unwrap_or_default())];
    };
    let mut members = reply.as_object().into_iter().flatten();
    let Some((name, Value::Array(items))) =
        members.find(|(name, _)| name.eq_ignore_ascii_case(list))
    else {
        return Vec::new();
    };
    let alone =
        |(position, item): (usize, &Value)| (json!({name: [item]}), parsed[list][position].clone());
    items.iter().enumerate().map(alone).collect()
}
