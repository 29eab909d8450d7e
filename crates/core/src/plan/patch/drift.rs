//! Judges whether what AWS shows has drifted from a value that was declared.
//!
//! Resource handlers add defaults, reorder lists and respell values, and the schemas seldom say so. These
//! rules are loose enough to hide a small edit, so they never decide whether an edit is sent.

use crate::{
    Arn,
    plan::{compare, policy},
};
use ferrule_api::descriptor::{Compare, Field, Shape, Type};
use serde_json::{Map, Value};
use std::collections::HashMap;

/// Compares the values of one field of the spec.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub spec: &'a Type,
    pub field: &'a Field,
}

impl Judge<'_> {
    pub fn agrees(self, wanted: &Value, shown: Option<&Value>) -> bool {
        let has_rule = !matches!(self.field.compare, Compare::Exact | Compare::Set);
        has_rule && shown.is_some() && compare::same(self.field, wanted, shown)
            || self.value(&self.field.ty, wanted, shown)
    }

    fn value(self, ty: &Type, wanted: &Value, shown: Option<&Value>) -> bool {
        let ty = self.spec.unfolded(ty);
        match (&ty.shape, wanted, shown) {
            _ if Some(wanted) == shown => true,
            // An object without members is a choice, such as `block: {}`.
            (Shape::Object(_), Value::Object(members), None) if members.is_empty() => false,
            (Shape::Object(fields), Value::Object(members), _) => fields.iter().all(|field| {
                let shown = shown.and_then(|object| object.get(&field.name));
                members.get(&field.name).is_none_or(|wanted| {
                    is_write_only(field) || Judge { field, spec: self.spec }.agrees(wanted, shown)
                })
            }),
            (_, _, None) => compare::is_zero(wanted) || self.field.default.as_ref() == Some(wanted),
            (_, Value::Array(wanted), Some(Value::Array(shown))) => {
                self.items(ty.item().unwrap_or(ty), wanted, shown)
            }
            (_, Value::Object(_), Some(shown @ Value::Object(_)))
                if wanted.get("Statement").is_some() =>
            {
                policy::normalise(wanted.clone()) == policy::normalise(shown.clone())
            }
            (_, Value::Object(wanted), Some(Value::Object(shown))) => {
                self.entries(ty.item().unwrap_or(ty), wanted, shown)
            }
            (_, Value::Array(items), Some(lone)) if !items.is_empty() => {
                matches!(&items[..], [only] if self.value(ty.item().unwrap_or(ty), only, Some(lone)))
            }
            (_, _, Some(shown)) => match (document(wanted), document(shown)) {
                (None, None) => self.scalar(wanted, shown),
                (left, right) => {
                    let (wanted, shown) =
                        (left.as_ref().unwrap_or(wanted), right.as_ref().unwrap_or(shown));
                    self.value(&Shape::Json.into(), wanted, Some(shown))
                }
            },
        }
    }

    /// The keys are the user's, so one too many is drift.
    fn entries(self, ty: &Type, wanted: &Map<String, Value>, shown: &Map<String, Value>) -> bool {
        let is_harmless = |value: &Value| ty.shape == Shape::Json && compare::is_zero(value);
        wanted.iter().all(|(key, value)| self.value(ty, value, shown.get(key)))
            && shown.iter().all(|(key, value)| wanted.contains_key(key) || is_harmless(value))
    }

    /// In any order, each with a partner of its own.
    fn items(self, ty: &Type, wanted: &[Value], shown: &[Value]) -> bool {
        // Equal items pair off first, so that a long list of addresses costs no more than its length.
        let mut spare = HashMap::<&Value, usize>::new();
        shown.iter().for_each(|item| *spare.entry(item).or_default() += 1);
        let mut take = |item: &Value| {
            let count = spare.get(item).copied().filter(|count| *count > 0);
            count.inspect(|count| *spare.get_mut(item).expect("it is there") = count - 1).is_some()
        };
        let open = Vec::from_iter(wanted.iter().filter(|item| !take(item)));
        let left = Vec::from_iter(shown.iter().filter(|item| take(item)));
        let fits = |one: usize, other: usize| self.value(ty, open[one], Some(left[other]));
        let mut partners = vec![None; left.len()];
        open.len() == left.len()
            && (0..open.len())
                .all(|one| pair(one, &fits, &mut partners, &mut vec![false; left.len()]))
    }

    fn scalar(self, wanted: &Value, shown: &Value) -> bool {
        if let Some([only]) = shown.as_array().map(Vec::as_slice) {
            return self.scalar(wanted, only);
        }
        let [wanted, shown] = [wanted, shown].map(compare::text);
        let [a, b] =
            [&wanted, &shown].map(|text| text.trim().trim_end_matches(":*").trim_end_matches('.'));
        let is_version = self.field.name.to_ascii_lowercase().ends_with("version");
        let is_number = |text: &str| text.parse::<f64>().ok().filter(|_| text.len() < 16);
        a.eq_ignore_ascii_case(b)
            || !is_version && is_number(a).is_some_and(|number| is_number(b) == Some(number))
            || is_version && b.strip_prefix(a).is_some_and(|rest| rest.starts_with('.'))
            || is_version && a.eq_ignore_ascii_case("latest")
            || is_arn_of(a, b)
            || is_arn_of(b, a)
    }
}

/// Finds a partner for `one`, and moves those that are paired already if that helps.
fn pair(
    one: usize,
    fits: &dyn Fn(usize, usize) -> bool,
    partners: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let count = partners.len();
    (one..count).chain(0..one).any(|other| {
        let is_taken = !tried[other] && fits(one, other) && {
            tried[other] = true;
            partners[other].is_none_or(|rival| pair(rival, fits, partners, tried))
        };
        if is_taken {
            partners[other] = Some(one);
        }
        is_taken
    })
}

/// AWS shows nothing of it.
pub(super) fn is_write_only(field: &Field) -> bool {
    match field.ty.is_object() {
        true => !field.ty.fields().is_empty() && field.ty.fields().iter().all(is_write_only),
        false => field.read.is_none(),
    }
}

fn document(value: &Value) -> Option<Value> {
    value.as_str()?.parse().ok().filter(|parsed: &Value| parsed.is_object() || parsed.is_array())
}

fn is_arn_of(arn: &str, name: &str) -> bool {
    let rest = Arn::parse(arn).and_then(|arn| arn.resource.strip_suffix(name));
    !name.is_empty() && rest.is_some_and(|rest| rest.is_empty() || rest.ends_with([':', '/']))
}

/// The same value whatever order AWS gives its lists.
pub(super) fn unordered(value: &Value) -> Value {
    match value {
        Value::Array(items) => compare::sorted_set(items.iter().map(unordered).collect()),
        Value::Object(members) => members.iter().map(|(key, one)| (key, unordered(one))).collect(),
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn agrees(name: &str, wanted: Value, shown: Value) -> bool {
        let field = Field { name: name.into(), ty: Shape::Json.into(), ..Field::default() };
        Judge { spec: &field.ty, field: &field }.agrees(&wanted, Some(&shown))
    }

    #[test]
    fn respellings_are_no_drift() {
        for (name, wanted, shown) in [
            ("port", json!(80), json!("80")),
            ("name", json!("Example.com"), json!("example.com.")),
            ("role", json!("app"), json!("arn:aws:iam::1:role/app")),
            ("engineVersion", json!("16"), json!("16.4")),
            ("platformVersion", json!("LATEST"), json!("1.4.0")),
            ("body", json!(r#"{"a": [1, 2]}"#), json!({"a": [2, 1]})),
            ("names", json!(["a", "arn:aws:s3:::a"]), json!(["arn:aws:s3:::A", "A"])),
        ] {
            assert!(agrees(name, wanted.clone(), shown), "{wanted}");
        }
    }

    #[test]
    fn real_changes_are() {
        let policy = |statement| json!({"Statement": [statement]});
        for (name, wanted, shown) in [
            ("size", json!("16"), json!("16.4")),
            ("engineVersion", json!("1.1"), json!("1.10")),
            ("role", json!("app"), json!("arn:aws:iam::1:role/other-app")),
            ("names", json!(["a", "a"]), json!(["a", "b"])),
            ("names", json!(["a"]), json!(["a", "b"])),
            ("variables", json!({"a": "1"}), json!({"a": "1", "b": "2"})),
            ("policy", policy(json!({"Resource": "a"})), policy(json!({"Resource": "A"}))),
        ] {
            assert!(!agrees(name, wanted.clone(), shown), "{wanted}");
        }
    }
}
