//! Chooses how an object finds its resource. Only what is whole, and cannot be made twice, may be created.

use super::{
    drafts::{Draft, Drafts},
    foreign::argument,
    report::Report,
};
use ferrule_api::descriptor::{Repeated, TAGS, conversion::Strategy};
use ferrule_core::{EXTERNAL_NAME, plan::compare};
use serde_json::{Map, Value, json};
use std::collections::{BTreeSet, HashMap};

/// The drafts that nothing but an id would tell from another.
pub fn lookalikes(drafts: &Drafts) -> BTreeSet<usize> {
    let mut by_looks = HashMap::<_, Vec<_>>::new();
    for (index, Draft { foreign, registered, fields, .. }) in
        drafts.all.iter().enumerate().filter(|(_, draft)| needs_id(draft))
    {
        let looks: Value = registered
            .kind
            .identity
            .named
            .iter()
            .map(String::as_str)
            .chain([TAGS])
            .map(|name| drafts.symbols.settle(&fields[name]))
            .collect();
        by_looks
            .entry((&registered.id, &foreign.region, looks.to_string()))
            .or_default()
            .push(index);
    }
    by_looks.into_values().filter(|group| group.len() > 1).flatten().collect()
}

fn needs_id(draft: &Draft) -> bool {
    draft.external.is_none()
        && draft
            .registered
            .kind
            .create
            .as_ref()
            .is_some_and(|create| create.repeated == Repeated::Duplicates)
}

/// Whether the tags of its tool can find the resource, where neither its id nor its name is known.
pub fn has_own_tags(Draft { foreign, registered, external, .. }: &Draft) -> bool {
    let kind = &registered.kind;
    let can_search =
        kind.tagged && kind.lookup.as_ref().is_some_and(|lookup| lookup.items.is_some());
    can_search && external.is_none() && !foreign.own_tags.is_null()
}

/// `spec.adoption`. `None` if nothing would find the resource, which has been reported.
pub fn choose(
    draft: &Draft,
    fields: &Map<String, Value>,
    is_partial: bool,
    has_lookalike: bool,
    report: &Report,
) -> Option<Value> {
    let foreign = draft.foreign;
    let exists = !foreign.state.is_null() && draft.registered.kind.create.is_some();
    let is_restored = draft.conversion.via.iter().any(|(name, strategy)| {
        *strategy == Strategy::Restores
            && argument(foreign, name).is_some_and(|value| !compare::is_zero(value))
    });
    // Tags whose changes are ignored may be others in AWS, and then they find nothing.
    let may_miss = needs_id(draft)
        && foreign
            .ignore_changes
            .iter()
            .any(|at| at.first().is_none_or(|name| name.starts_with(TAGS)));
    let kind = &draft.registered.kind;
    // Such as a function's code, which Terraform takes from a local file.
    let lacks_required = kind.cloud_control.is_some()
        && kind
            .spec
            .fields()
            .iter()
            .any(|field| field.required && draft.fields[&field.name].is_null());
    let only_adopts =
        is_partial || lacks_required || exists || is_restored || may_miss || foreign.must_exist;
    let policy = if only_adopts { "Required" } else { "IfExists" };
    let by_own_tags = || {
        let message = "its id is not known, so it is found by Crossplane's tags";
        report.note(&foreign.place, &foreign.subject, message);
        Some(json!({"policy": "Required", "matchTags": foreign.own_tags}))
    };
    let lacks_name = kind.identity.name.as_ref().is_some_and(|name| draft.fields[name].is_null());
    if lacks_name && has_own_tags(draft) {
        return by_own_tags();
    }
    if !needs_id(draft) {
        if foreign.is_unapplied && !only_adopts {
            report.note(
                &foreign.place,
                &foreign.subject,
                "it is not in the state, so Ferrule creates it unless it exists",
            );
        }
        return Some(json!({"policy": policy}));
    }
    let mut tags = fields.get(TAGS).and_then(Value::as_object).cloned().unwrap_or_default();
    tags.retain(|_, value| value.as_str().is_some_and(|text| !text.contains("$(")));
    let cause = match tags.is_empty() {
        _ if foreign.is_unapplied => "it is not in the state",
        is_bare if (is_bare || has_lookalike) && has_own_tags(draft) => return by_own_tags(),
        true => "neither its id nor a tag is known",
        false if has_lookalike => "its id is not known and another has the same tags",
        false => {
            report.note(
                &foreign.place,
                &foreign.subject,
                "its id is not known, so it is found by its tags",
            );
            return Some(json!({"policy": policy, "matchTags": tags}));
        }
    };
    let advice = format!(
        "{cause}, so it finds nothing; give a state that has it, or the object as its cluster has it, or set {EXTERNAL_NAME}"
    );
    report.lose(&foreign.place, &foreign.subject, advice);
    None
}
