//! Keeps what AWS shows from overflowing the object.

use super::State;
use crate::{cache::links::ids_in, plan::view, yaml::weight};
use serde_json::Value;

/// Kubernetes stores 1.5 MiB for an object, and the largest spec with its record takes the rest. A
/// small spec leaves no more, since the API server would then refuse the edit that makes it large.
const MAX_OBSERVED: usize = 256 << 10;

impl State<'_> {
    /// The record takes the ids that only the dropped fields name, so that what they use is still kept.
    pub(super) fn fit_in_status(&mut self, mut shown: Value) -> Value {
        self.record.unshown_ids.clear();
        spell_as_stored(&mut shown);
        // No character takes more than six bytes of JSON.
        if weight(&shown) > MAX_OBSERVED / 6 {
            let spec = &self.kind.spec;
            let ids = |shown: &Value| ids_in(spec, &view::project(spec, shown));
            let (all, dropped) = (ids(&shown), drop_largest(&mut shown));
            let declared = self.object.spec.as_ref().map(|own| ids_in(spec, &own.for_provider));
            self.record.unshown_ids = &(&all - &ids(&shown)) - &declared.unwrap_or_default();
            self.notes
                .extend(dropped.iter().map(|name| format!("atProvider has no room for {name}")));
        }
        shown
    }
}

/// Kubernetes returns `2.0` as `2`, which would look like a change in every pass.
fn spell_as_stored(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(spell_as_stored),
        Value::Object(members) => members.values_mut().for_each(spell_as_stored),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().and_then(|float| float.to_string().parse::<i64>().ok());
            whole.into_iter().for_each(|whole| *number = whole.into());
        }
        _ => {}
    }
}

/// Takes out fields until the rest fits in the status, and returns their names.
fn drop_largest(shown: &mut Value) -> Vec<String> {
    let Some(fields) = shown.as_object_mut() else { return Vec::new() };
    let mut sizes =
        Vec::from_iter(fields.iter().map(|(name, value)| (value.to_string().len(), name)));
    sizes.sort_unstable();
    let mut total = 0;
    let dropped = sizes.into_iter().filter_map(|(size, name)| {
        total += size;
        (total > MAX_OBSERVED).then(|| name.clone())
    });
    let dropped = Vec::from_iter(dropped);
    fields.retain(|name, _| !dropped.contains(name));
    dropped
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn an_observation_that_is_too_large_loses_only_its_largest_fields() {
        let rules = |count| vec!["d".repeat(255); count];
        let mut shown = json!({"arn": "a", "egress": rules(900), "ingress": rules(1000)});
        assert_eq!(drop_largest(&mut shown), ["ingress"]);
        assert_eq!(shown, json!({"arn": "a", "egress": rules(900)}));
        assert_eq!(drop_largest(&mut shown), [""; 0]);
    }
}
