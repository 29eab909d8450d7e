//! Asks the lifecycle what the operator would do, notes each decision, and applies it to a copy.

mod bundle;
mod recall;
mod removal;
mod replacement;
mod resource;

use super::{Action, Call, Outcome, Purpose, Refusal};
use crate::reconciler::{self, Context, Reconciler};
use ferrule_api::envelope::Spec;
use ferrule_core::{
    Object, PAUSED, Reason, Result, Retry,
    deletion::Cause,
    lifecycle::{Horizon, Inputs, ObjectState, Seen},
    plan::Step,
    reconcile::Environment,
    resolve::{self, Dependency, named_objects},
    unknown::UNREAD_SECRET,
};
use serde_json::json;
use std::sync::Arc;

/// What would happen to `object`, and the object as its dependants would then see it.
pub async fn run(context: &Context, object: Arc<Object>, purpose: Purpose) -> (Outcome, Object) {
    let mut memory = ObjectState::default();
    let mut reconciler = reconciler::begin(context, &object, &mut memory);
    reconciler.state.horizon = Horizon::Settled;
    let mut simulation = Simulation {
        context,
        reconciler,
        outcome: Outcome::default(),
        purpose,
        is_forecast: false,
    };
    let blocked = simulation.run().await.err();
    let Simulation { reconciler, mut outcome, is_forecast, .. } = simulation;
    let state = reconciler.state;
    let is_waiting =
        blocked.as_ref().is_some_and(|blocked| blocked.reason == Reason::WaitingForReference);
    // What has only a change refused goes on serving.
    let is_ready =
        state.status.at_provider.is_some() && !(is_waiting && outcome.action == Action::Create);
    if let Some(blocked) = blocked {
        (outcome.action, outcome.also) = (Action::Refuse, None);
        outcome.refusal = Some(Refusal { reason: blocked.reason, message: blocked.message });
    }
    outcome.external_name = state.status.external_name.clone();
    let mut after = Object { status: state.status, is_forecast, ..(*object).clone() };
    after.status.record = Some(json!(state.record));
    after.set_ready(is_ready);
    (outcome, after)
}

/// Why deleting the object would keep its resource, as the cache now stands.
pub fn foreseen_cause(context: &Context, object: &Arc<Object>) -> Option<Cause> {
    let mut memory = ObjectState::default();
    let mut state = reconciler::begin(context, object, &mut memory).state;
    // A record that cannot be read names no kept user.
    let _ = state.load_record();
    state.foreseen_cause(false)
}

struct Simulation<'a> {
    context: &'a Context,
    reconciler: Reconciler<'a>,
    outcome: Outcome,
    purpose: Purpose,
    is_forecast: bool,
}

impl Simulation<'_> {
    async fn run(&mut self) -> Result {
        self.reconciler.state.load_record()?;
        let spec = self.reconciler.state.object.valid_spec()?;
        match self.purpose {
            Purpose::Apply { .. } => self.apply(spec).await,
            Purpose::Recall => self.recall(spec).await,
            Purpose::Remove => self.remove(spec).await,
        }
    }

    fn note(&mut self, text: impl Into<String>) {
        self.outcome.notes.push(text.into());
    }

    /// Those of the decisions so far.
    fn take_notes(&mut self) {
        self.outcome.notes.append(&mut self.reconciler.state.notes);
    }

    fn list_calls(&mut self, steps: &[Step]) {
        self.outcome.calls.extend(steps.iter().map(Call::of));
    }

    fn list_delete(&mut self, seen: &Seen) -> Result {
        let delete = self.reconciler.state.delete_step(seen.resource().expect("it was found"))?;
        self.list_calls(delete.as_slice());
        Ok(())
    }

    /// A missing Secret that another object generates is taken to be there.
    async fn gather(&mut self, spec: &Spec) -> Result<Inputs> {
        let (mut secrets, object) =
            (self.reconciler.env.read_secrets().await?, self.reconciler.state.object);
        let mut missing = resolve::secret_keys(object);
        missing.retain(|(name, _)| {
            !secrets.contains_key(name) && !resolve::generated_secrets(object).contains(name)
        });
        for (name, key) in missing {
            let secret = Dependency::Secret(object.key.namespace.clone(), name.clone());
            let users = self.context.cache.dependants(&secret, usize::MAX, |_| true);
            if users.iter().any(|user| resolve::generated_secrets(user).contains(&name)) {
                secrets.entry(name).or_default().insert(key, Vec::from(UNREAD_SECRET).into());
            }
        }
        Ok(self.reconciler.state.resolve(spec, &secrets))
    }

    async fn apply(&mut self, spec: &Spec) -> Result {
        let (object, is_bundle) = (self.reconciler.state.object, self.reconciler.state.kind.bundle);
        if object.is_deleting {
            return Err(
                Retry::Busy.because(Reason::Deleting, "the object in the cluster is being deleted")
            );
        }
        if object.is_paused() {
            self.note(format!("the annotation {PAUSED} is set, so nothing is read or written"));
            return Ok(());
        }
        self.reconciler.state.yield_to_heir()?;
        let spec = self.reconciler.take_config(spec).await?;
        if !spec.only_observes() && !is_bundle {
            self.reconciler.state.check_succession()?;
        }
        self.reconciler.state.take_adoption(&spec)?;
        let inputs = self.gather(&spec).await?;
        let resolution = &inputs.resolution;
        match is_bundle {
            true => self.bundle(&spec, resolution).await?,
            false => self.resource(&spec, &inputs).await?,
        }
        Retry::Watched.unless_empty(Reason::WaitingForReference, &resolution.awaited)?;
        // Once the edit is in AWS, what has left the spec holds up no deletion.
        if !is_bundle {
            let record = &mut self.reconciler.state.record;
            record.uses = named_objects(object, &resolution.selected);
            record.granted_uses.retain(|used| resolution.granted.contains(used));
        }
        Ok(())
    }
}
