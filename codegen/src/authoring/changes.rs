//! Moves the pins, and says what that does to the kinds.

use super::{
    SdkSource,
    lock::{Lock, Pin},
    members_below, plain_model, sides, with_services,
};
use crate::model::{Member, Model};
use anyhow::Result;
use ferrule_toolcache::Botocore;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

/// Pins these models and the newest SDK crates. The lock is written last, so a failure changes nothing.
pub fn update(root: &Path, botocore: Botocore, sdks: SdkSource) -> Result<String> {
    let old = Lock::read(root)?;
    let mut report = format!("botocore {} -> {}\n", old.botocore.version, botocore.version);
    let mut new = Lock { botocore, services: old.services.clone() };
    with_services(root, |services| {
        for service in services {
            let (name, was) = (&service.schema.name, &old.services[&service.schema.name]);
            let [before, after] = [&old.botocore, &new.botocore]
                .map(|botocore| plain_model(botocore, name, &was.api_version));
            let (before, after, sdk) = (before?, after?, sdks(&was.sdk_crate, None)?);
            let skip = sdk.lacks(
                &after,
                &service.kinds.iter().flat_map(|kind| kind.operations.clone()).collect(),
            );
            report += &format!("\n{} {} -> {}\n", was.sdk_crate, was.sdk_version, sdk.version);
            let mut kinds_by_change = BTreeMap::<_, Vec<_>>::new();
            for kind in &service.kinds {
                for change in changes(&kind.operations, (&before, &was.skip), (&after, &skip)) {
                    kinds_by_change.entry(change).or_default().push(&*kind.descriptor.name);
                }
            }
            report.extend(kinds_by_change.iter().map(|((change, need), kinds)| {
                format!("  {change} ({})\n    {need}\n", kinds.join(", "))
            }));
            new.services
                .insert(name.clone(), Pin { sdk_version: sdk.version, skip, ..was.clone() });
        }
        Ok(())
    })?;
    new.write(root)?;
    Ok(report)
}

type Release<'a> = (&'a Model, &'a BTreeSet<String>);

/// Each with what it needs.
fn changes(
    operations: &BTreeSet<String>,
    (before, was_skipped): Release,
    (after, skipped): Release,
) -> Vec<(String, &'static str)> {
    let old = members_below(before, sides(before, operations), &|name| was_skipped.contains(name));
    let new = members_below(after, sides(after, operations), &|name| skipped.contains(name));
    let inputs = operations.iter().filter_map(|name| after.operations.get(name)?.input.as_ref());
    let sent = members_below(after, inputs, &|_| false);
    let gone = operations.iter().filter(|name| !after.operations.contains_key(*name));
    let mut changes: Vec<_> = gone
        .map(|name| (format!("removed operation {name}"), "Name another in the kind's schema."))
        .collect();
    // The members of a whole shape go without saying.
    let is_in = |model: &Model, name: &str| {
        name.split_once('.').is_some_and(|(shape, _)| model.shapes.contains_key(shape))
    };
    for (name, member) in new.iter().filter(|(name, _)| is_in(before, name)) {
        let earlier = old.get(name).filter(|_| !was_skipped.contains(name));
        changes.extend(match (earlier, skipped.contains(name), sent.contains_key(name)) {
            (_, true, _) if was_skipped.contains(name) => None,
            (_, true, _) => Some((format!("new {name}"), "Nothing yet: the SDK lacks it, so the lock skips it.")),
            (None, _, true) => Some((format!("new {name}"), "If it becomes a field, codegen asks how it is updated and read.")),
            (None, _, false) => Some((format!("new {name}"), "Nothing: it may appear in status. Omit it if it keeps changing.")),
            (Some(earlier), _, is_sent) => {
                let pairs = facts(before, name, earlier).into_iter().zip(facts(after, name, member));
                let what = Vec::from_iter(pairs.filter(|(a, b)| a != b).map(|((what, _), _)| what)).join(", ");
                let need = match is_sent {
                    true => "If codegen says that stored objects would be rejected, keep the old rule in a `member` block.",
                    false => "If it is a state, codegen asks what its new values mean.",
                };
                (!what.is_empty()).then(|| (format!("changed {name}: {what}"), need))
            }
        });
    }
    let removed = old.keys().filter(|name| {
        !new.contains_key(*name) && !was_skipped.contains(*name) && is_in(after, name)
    });
    changes.extend(removed.map(|name| {
        (format!("removed {name}"), "If it is a field, stored objects need a migration.")
    }));
    changes
}

fn facts(model: &Model, name: &str, member: &Member) -> [(&'static str, String); 6] {
    let shape = model.shape(member);
    let item =
        shape.member.as_ref().or(shape.value.as_ref()).map_or(shape, |item| model.shape(item));
    let is_required = name.split_once('.').is_some_and(|(owner, name)| {
        model.shapes[owner].required.iter().any(|required| required == name)
    });
    [
        ("type", format!("{} {}", shape.r#type, item.r#type)),
        ("required", is_required.to_string()),
        ("limits", format!("{:?}", [shape.min, shape.max, item.min, item.max])),
        ("pattern", format!("{:?}", item.pattern)),
        ("values", format!("{:?}", BTreeSet::from_iter(&item.r#enum))),
        ("sensitive", (shape.sensitive || item.sensitive).to_string()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn model(request: Value, reply: Value) -> Model {
        let structure = |members| json!({"type": "structure", "members": members});
        let shapes = json!({"In": structure(request), "Out": structure(reply), "Text": {"type": "string"}, "Short": {"type": "string", "max": 3}});
        let operations =
            json!({"CreateThing": {"input": {"shape": "In"}, "output": {"shape": "Out"}}});
        Model::parse(
            &json!({"metadata": {"protocol": "json"}, "operations": operations, "shapes": shapes})
                .to_string(),
        )
        .unwrap()
    }

    #[test]
    fn new_changed_and_removed_members_are_listed() {
        let text = json!({"shape": "Text"});
        let before = model(json!({"Name": text, "Old": text, "Awaited": text}), json!({}));
        let after = model(
            json!({"Name": {"shape": "Short"}, "Awaited": text, "Early": text}),
            json!({"Arn": text}),
        );
        let [operations, was_skipped, skipped] =
            ["CreateThing", "In.Awaited", "In.Early"].map(|name| BTreeSet::from([name.to_owned()]));
        let found = changes(&operations, (&before, &was_skipped), (&after, &skipped));
        let expected = [
            ("new In.Awaited", "If it becomes"),
            ("new In.Early", "the SDK lacks it"),
            ("changed In.Name: limits", "rejected"),
            ("new Out.Arn", "status"),
            ("removed In.Old", "migration"),
        ];
        assert_eq!(
            Vec::from_iter(found.iter().map(|(change, _)| &**change)),
            expected.map(|(change, _)| change)
        );
        assert!(
            found.iter().zip(expected).all(|((_, need), (_, words))| need.contains(words)),
            "{found:?}"
        );
    }
}
