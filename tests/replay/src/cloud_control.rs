//! Plans what was declared through CloudFormation against what Cloud Control showed afterwards.

use crate::Tally;
use ferrule::registry;
use ferrule_api::path;
use ferrule_aws::cloud_control::pack;
use ferrule_core::{
    Digester,
    plan::{self, Applied, Desired, patch},
};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeSet;

pub const FILE: &str = "cloudcontrol.jsonl";

/// The share of cases in which the general rules may see drift that is none.
const MAX_FALSE_DRIFT: f64 = 0.05;

/// Stands where the recorder did not know a declared value.
const UNRESOLVED: &str = "__cdkrd_corpus_unresolved__";

#[derive(Deserialize)]
struct Case {
    r#type: String,
    declared: Value,
    live: Value,
    /// The properties that were changed on purpose.
    #[serde(default)]
    drifted: Vec<String>,
}

/// Returns a line that sums it up.
pub fn replay(text: &str, tally: &mut Tally) -> String {
    let (mut cases, mut skipped, mut real, mut falsely_drifted) = (0, 0, 0, Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let place = format!("{FILE}:{number}");
        let Ok(case) = serde_json::from_str::<Case>(line)
            .map_err(|cause| tally.fail(&place, format!("it is no case: {cause}")))
        else {
            continue;
        };
        let packed = pack::KINDS.iter().find(|packed| packed.type_name == case.r#type);
        let Some(kind) =
            packed.and_then(|packed| registry::catalog().get(packed.id)).map(|one| &one.kind)
        else {
            skipped += 1;
            continue;
        };
        let mut declared = case.declared;
        drop_unresolved(&mut declared);
        let mut desired =
            Desired { values: patch::decode(kind, &kind.spec, &declared), ..Desired::default() };
        let (observed, digester) =
            (patch::decode(kind, &kind.observed, &case.live), Digester::new(b"replay"));
        let drift = |desired: &Desired, applied: &Applied| {
            let changes = plan::plan(kind, desired, Some(&observed), applied, &digester).changes;
            let property =
                |at: &str| Some(kind.spec.field(path::segments(at).next()?)?.member.clone());
            BTreeSet::from_iter(
                changes.iter().filter(|one| one.is_visible).filter_map(|one| property(&one.field)),
            )
        };
        let found = drift(&desired, &Applied::new());
        let drifted = BTreeSet::from_iter(
            case.drifted.iter().filter_map(|at| at.split(['.', '[']).next()).map(String::from),
        );
        for missed in drifted.difference(&found) {
            tally.fail(&place, format!("{}: the drift of {missed} was missed", case.r#type));
        }
        (cases, real) = (cases + 1, real + usize::from(!drifted.is_empty()));
        let extra = Vec::from_iter(found.difference(&drifted).cloned());
        falsely_drifted.extend(
            (!extra.is_empty()).then(|| format!("{place}: {}: {}", case.r#type, extra.join(", "))),
        );

        // As the operator would have it, had it made the create itself.
        desired.follows_a_write = true;
        let created = plan::plan(kind, &desired, None, &Applied::new(), &digester).applied;
        let settled = plan::plan(kind, &desired, Some(&observed), &created, &digester).applied;
        desired.follows_a_write = false;
        for left in drift(&desired, &settled).difference(&drifted) {
            tally.fail(&place, format!("{}: the digest does not settle {left}", case.r#type));
        }
    }
    let share = falsely_drifted.len() as f64 / f64::from(cases).max(1.0);
    for case in &falsely_drifted {
        match share > MAX_FALSE_DRIFT {
            true => tally.fail(case, "false drift"),
            false => {
                eprintln!("{case}: false drift by the general rules, which the digest settles")
            }
        }
    }
    format!(
        "Cloud Control: {cases} cases, of which {real} have real drift and {} ({:.1}%) false drift by the general rules. Skipped {skipped} of types without such a kind.",
        falsely_drifted.len(),
        share * 100.0
    )
}

/// A list goes whole, since an item that is left out would look like drift.
fn drop_unresolved(value: &mut Value) {
    if let Value::Object(members) = value {
        members.values_mut().for_each(drop_unresolved);
        members.retain(|_, member| member.is_object() || !member.to_string().contains(UNRESOLVED));
    }
}
