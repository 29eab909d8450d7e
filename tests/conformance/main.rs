//! Holds every kind to the same guarantees: on a real API server, and in bad weather on one in memory.
//!
//! The tests are made from the registry, so a new kind is covered once it has a file in `kinds/`,
//! and fails until then. They judge by AWS's state and the gateway's journal.

mod admission;
mod adoption;
mod checks;
mod coverage;
mod lists;
mod previews;
mod run;
mod truth;
mod values;

use ferrule::registry;
use ferrule_api::descriptor::{Kind, Source, TAGS};
use ferrule_core::{Registered, plan};
use ferrule_harness::fixture::{self, Fixture};
use ferrule_simulator::Effect;
use libtest_mimic::{Arguments, Trial};
use run::{Run, Weather};
use std::{collections::BTreeSet, env, process::ExitCode};

type Check = fn(&Fixture);

const CHECKS: &[(&str, Check)] = &[
    ("the_stories_cover_every_field", coverage::check),
    ("minimal_is_created_and_then_quiet", checks::minimal),
    ("every_edit_reaches_aws", checks::edits),
    ("undeclared_fields_are_left_alone", checks::undeclared),
    ("immutable_fields_are_refused", checks::immutables),
    ("drift_is_repaired", checks::drift),
    ("adopted_by_external_name", adoption::by_external_name),
    ("a_kept_resource_is_taken_back", adoption::taken_back),
    ("a_new_cluster_takes_over", adoption::failover),
    ("validate_agrees_with_the_api_server", admission::check),
    ("the_plan_is_what_happens", previews::plans),
    ("an_import_is_only_adopted", previews::import),
    ("optional_members_absent", |kind| endure(kind, Weather::OddReplies(Effect::OmitOptional))),
    ("unknown_enum_values", |kind| endure(kind, Weather::OddReplies(Effect::UnknownEnums))),
];

/// These are slow, and test the lifecycle more than the kind. `tests/properties` has them for every kind.
const SWEEPS: &[(&str, Check)] = &[
    ("crash_before_every_write", |kind| endure(kind, Weather::Crashes(Effect::HangBefore))),
    ("crash_after_every_write", |kind| endure(kind, Weather::Crashes(Effect::HangAfter))),
    ("every_reply_lost", |kind| endure(kind, Weather::Faults(Effect::LoseReply))),
    ("throttling", |kind| endure(kind, Weather::Faults(Effect::Throttle))),
    ("server_errors", |kind| endure(kind, Weather::Faults(Effect::ServerError))),
    ("lagging_reads", |kind| endure(kind, Weather::Lag)),
];

const LISTS: &[(&str, Check)] = &[
    ("a_refused_item_replaces_none", lists::refusals),
    ("a_full_list_is_swapped_item_by_item", lists::quotas),
    ("a_shared_list_keeps_others_items", lists::sharing),
];

const VANISHING: (&str, Check) = ("vanishing_is_mended_or_reported", checks::vanishing);

const SURVEYS: (&str, Check) = ("a_survey_agrees_with_a_read", checks::surveys);

fn endure(fixture: &Fixture, weather: Weather) {
    checks::lifecycles(Run::start(fixture, weather));
}

/// What decides how a kind's resource is created, found again and updated.
fn strategy(kind: &Kind) -> impl Ord + use<> {
    let create = kind.create.as_ref();
    let takes_token = create
        .is_some_and(|create| create.call.input.iter().any(|input| input.from == Source::Token));
    (
        create.map(|create| create.repeated as u8),
        kind.identity.assigned.is_some(),
        kind.tagged.then(|| plan::is_created(kind, TAGS)),
        takes_token,
        kind.progress.is_some(),
    )
}

fn fixture_of(registered: &Registered) -> Fixture {
    Fixture::load(&registered.id, |id| &registry::find(id).unwrap().kind)
}

/// The kind of each strategy that takes the fewest steps, or with `FERRULE_FULL_SWEEP` set, every kind.
fn swept() -> Vec<&'static str> {
    let (is_full, mut strategies) = (env::var_os("FERRULE_FULL_SWEEP").is_some(), BTreeSet::new());
    let mut kinds = Vec::from_iter(registry::sdk_kinds().filter(|one| !one.kind.bundle));
    kinds.sort_by_cached_key(|registered| {
        let fixture = fixture_of(registered);
        fixture.stories().concat().len()
            + fixture.surroundings().len()
            + registered.kind.updates.len()
    });
    kinds.retain(|registered| strategies.insert(strategy(&registered.kind)) || is_full);
    kinds.into_iter().map(|registered| &*registered.id).collect()
}

fn main() -> ExitCode {
    let trial = |registered: &'static Registered, &(name, check): &(&str, Check)| {
        Trial::test(format!("conformance::{}::{name}", registered.id), move || {
            check(&fixture_of(registered));
            Ok(())
        })
    };
    let swept = swept();
    let trials = registry::sdk_kinds()
        // A bundle has no resource in AWS. `tests/e2e/bundles.rs` holds it to the same guarantees.
        .filter(|registered| !registered.kind.bundle)
        .flat_map(|registered| {
            let surveys = registered.kind.reads[0].surveys.first().map(|_| &SURVEYS);
            let has_lists = registered.kind.updates.iter().any(|update| update.each.is_some());
            let lists = LISTS.iter().filter(move |_| has_lists);
            let sweeps = if swept.contains(&&*registered.id) { SWEEPS } else { &[] };
            CHECKS
                .iter()
                .chain(sweeps)
                .chain(surveys)
                .chain((!registered.kind.comes_with_parent()).then_some(&VANISHING))
                .chain(lists)
                .map(move |check| trial(registered, check))
        });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
