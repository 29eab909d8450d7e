//! Works out at once the calls that the operator finds one reconcile at a time.

use crate::{
    hooks::{Hooks, Obstacle, Related},
    plan::Step,
};
use ferrule_api::{descriptor::Source, path};
use serde_json::Value;

/// No field takes more calls to get anywhere.
const MAX_STAGES: usize = 20;

/// One step for each value that the hook sends on the way to the spec's.
pub fn stages(
    hooks: &dyn Hooks,
    goal: Step<'static>,
    observed: &Value,
    related: &Related,
    obstacles: &mut Vec<Obstacle>,
) -> Vec<Step<'static>> {
    let (mut observed, mut steps) = (observed.clone(), Vec::new());
    while steps.len() < MAX_STAGES {
        let mut step = goal.clone();
        if let Err(obstacle) = hooks.refine(&mut step, &observed, related) {
            steps.extend(matches!(obstacle, Obstacle::Wait(_)).then_some(goal));
            obstacles.push(obstacle);
            break;
        }
        // The hook's value was the goal in other words, and no stage on the way.
        if steps.last().is_some_and(|last: &Step| last.request == step.request) {
            break;
        }
        let halfway = goal.call.input.iter().find_map(|binding| {
            let Source::Spec(field) = &binding.from else { return None };
            let (sent, at) = (
                path::get(&step.request, &binding.to)?,
                related.kind.spec.field(field)?.read.as_ref()?,
            );
            let is_halfway = [path::get(&goal.request, &binding.to), path::get(&observed, at)]
                .iter()
                .all(|end| *end != Some(sent));
            (goal.paths.contains(&field.to_string()) && is_halfway).then(|| (at, sent.clone()))
        });
        steps.push(step);
        let Some((at, value)) = halfway else { break };
        path::set(&mut observed, at, value);
    }
    steps
}
