//! Tells without an AWS call whether an object that was in sync has anything new to send.

use super::begin;
use crate::reconciler::Context;
use ferrule_core::{Object, Result, lifecycle::ObjectState};
use std::sync::Arc;

/// `None` where its record cannot tell, as after a restore.
pub async fn has_new_inputs(context: &Context, object: &Arc<Object>) -> Option<bool> {
    let mut memory = ObjectState::default();
    let mut reconciler = begin(context, object, &mut memory);
    let is_as_synced = async {
        reconciler.state.load_record()?;
        let spec = reconciler.take_config(object.valid_spec()?).await?;
        if !reconciler.state.digester.can_compare(&reconciler.state.record.synced_inputs) {
            return Ok(None);
        }
        reconciler.state.take_adoption(&spec)?;
        let (inputs, state) = (reconciler.gather(&spec).await?, &reconciler.state);
        let (resolution, record) = (&inputs.resolution, &state.record);
        Result::<_>::Ok(Some(
            inputs.digest == record.synced_inputs
                && resolution.is_complete()
                && resolution.selected == record.selected
                && (spec.only_observes() || resolution.granted.is_subset(&record.granted_uses))
                && inputs
                    .followed
                    .iter()
                    .all(|(target, since)| record.followed.get(target) == Some(since))
                && state.heir().is_none()
                && (spec.only_observes() || reconciler.env.has_whole_details(state, &spec))
                && state.status.deletion_policy == Some(state.foreseen_policy()),
        ))
    };
    is_as_synced.await.unwrap_or(Some(false)).map(|is_same| !is_same)
}
