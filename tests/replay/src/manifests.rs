//! Imports each observed resource, validates its manifest, and plans that against the resource.

use crate::{Tally, identity, reads::Found};
use anyhow::Result;
use ferrule::validate;
use ferrule_aws::import::{self, Resource};
use ferrule_core::{
    Digester, EXTERNAL_NAME, External, Object,
    cache::Cache,
    hooks::Obstacle,
    lifecycle::{ObjectState, Operator, State},
    ownership::Holder,
    record::Record,
    resolve::{self, Secrets},
};
use ferrule_files as files;
use ferrule_sandbox::Scratch;
use std::{collections::BTreeMap, sync::Arc};

/// How many manifests are validated at once, since each batch parses the CRDs again.
const BATCH: usize = 1000;

pub fn check(found: &[Found], tally: &mut Tally) -> Result<()> {
    let (wanted, skipped): (Vec<_>, Vec<_>) =
        found.iter().partition(|one| import::reason_to_skip(one.registered, &one.seen).is_none());
    tally.not_imported += skipped.len();
    wanted.chunks(BATCH).try_for_each(|batch| check_batch(batch, tally))
}

fn check_batch(batch: &[&Found], tally: &mut Tally) -> Result<()> {
    let (scratch, mut by_file) = (Scratch::new()?, BTreeMap::new());
    for (number, &found) in batch.iter().enumerate() {
        let region = identity::region(&found.registered.kind, &found.seen.values).into();
        let (registered, seen) = (found.registered, Arc::new(found.seen.clone()));
        let resource = Resource { registered, seen, region, shared_lists: Vec::new() };
        let (_, manifest) = import::write(&[resource], Some(&format!("copy-{number}"))).0.remove(0);
        let file = scratch.path().join(format!("{number}.yaml"));
        std::fs::write(&file, manifest)?;
        by_file.insert(file.display().to_string(), found);
    }
    let declared = validate::admit(files::read(&[scratch.path().into()]), "default");
    for problem in &declared.problems {
        let place = by_file.get(&problem.file).map_or(&problem.file, |found| &found.place);
        tally.fail(place, format!("validate refuses its manifest: {}", problem.message));
    }
    for (source, object) in &declared.objects {
        let found = by_file[&source.file.to_string()];
        let name = found.seen.external_name(&found.registered.kind);
        for difference in differences(object, found) {
            tally.fail(&found.place, format!("{name}: {difference}"));
        }
    }
    tally.planned += batch.len();
    Ok(())
}

fn differences(object: &Object, found: &Found) -> Vec<String> {
    let named = External::parse(
        &found.registered.kind,
        object.annotation(EXTERNAL_NAME).unwrap_or_default(),
    );
    let (spec, external) = match (&object.spec, named) {
        (Ok(spec), Ok(external)) => (spec, external),
        (Err(cause), _) => return vec![format!("its spec is invalid: {cause}")],
        (_, Err(cause)) => return vec![format!("its external name is refused: {cause}")],
    };
    let resolution = resolve::resolve(
        object,
        spec,
        &Record::default(),
        &external.fields,
        &Secrets::new(),
        &Cache::new(()),
    );
    if !resolution.mistakes.is_empty() {
        return resolution.mistakes;
    }
    let (holder, digester) = (Holder::unknown(), Digester::new(&[]));
    let operator = Operator { installation: String::new(), holder, digester, grace_period: None };
    let (cache, mut memory) = (Cache::new(()), ObjectState::default());
    let state = State::new(&operator, &cache, object, &mut memory, Default::default());
    let (plan, obstacles) = state.plan_with_hooks(&resolution.desired, &found.seen.values, true);
    let changes = plan.changes.iter().filter(|change| change.is_visible).map(|change| {
        format!(
            "the plan changes {} from {:?} to {:?}",
            change.path, change.observed, change.desired
        )
    });
    let refusals = obstacles.into_iter().filter_map(|obstacle| match obstacle {
        Obstacle::Refusal(cause) => Some(format!("the plan refuses it: {cause}")),
        Obstacle::Wait(_) => None,
    });
    changes.chain(refusals).collect()
}
