//! Compares values by meaning, so that formatting and order never cause a write.

use super::{cidr, dns, policy};
use crate::Arn;
use ferrule_api::descriptor::{Compare, Field, Mutability, OneWay, Shape};
use jiff::Timestamp;
use serde_json::Value;
use std::cmp::Ordering;

/// AWS leaves out what is off, empty or at its default, so absent equals those.
pub fn same(field: &Field, desired: &Value, observed: Option<&Value>) -> bool {
    let Some(observed) = observed.or(field.default.as_ref()) else {
        return is_zero(desired);
    };
    match (field.compare, desired, observed) {
        _ if field.wildcard.as_ref() == Some(desired) => true,
        (Compare::Version, Value::String(start), Value::String(version)) => version
            .strip_prefix(start)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '-'])),
        (Compare::NameOrArn, Value::String(a), Value::String(b)) => {
            // AWS reports the key that an alias stood for, and only the create could have taken another.
            let is_resolved = field.mutability == Mutability::Immutable && is_alias_of_a_key(a, b);
            is_resolved || names(a, b) || names(b, a)
        }
        (_, Value::String(a), Value::String(b)) if field.ty.shape == Shape::Timestamp => {
            a == b || a.parse::<Timestamp>().is_ok_and(|instant| b.parse().ok() == Some(instant))
        }
        (_, Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64() == b.as_f64()
        }
        _ => canonical(field, desired) == canonical(field, observed),
    }
}

/// One spelling for all the values that mean the same.
pub fn canonical(field: &Field, value: &Value) -> Value {
    let document = || serde_json::from_str::<Value>(value.as_str()?).ok();
    let canonical = match field.compare {
        Compare::Set => value.as_array().map(|items| sorted_set(items.clone())),
        Compare::Json => document(),
        Compare::Policy => document().map(policy::normalise),
        Compare::Caseless => Some(match value {
            Value::Array(items) => {
                sorted_set(items.iter().map(|item| canonical(field, item)).collect())
            }
            one => text(one).to_lowercase().into(),
        }),
        Compare::DnsName => value.as_str().map(|name| dns::canonical(name).into()),
        Compare::Url => {
            value.as_str().and_then(|url| url.strip_prefix("https://")).map(Value::from)
        }
        Compare::Cidr => match value {
            Value::Array(items) => {
                Some(sorted_set(items.iter().map(|item| canonical(field, item)).collect()))
            }
            one => one.as_str().and_then(cidr::canonical).map(Value::from),
        },
        Compare::Yaml => value.as_str().and_then(|text| crate::yaml::parse(text, 0).ok()),
        Compare::Exact | Compare::NameOrArn | Compare::Version => None,
    };
    canonical.unwrap_or_else(|| value.clone())
}

pub(super) fn sorted_set(mut items: Vec<Value>) -> Value {
    items.sort_by_cached_key(Value::to_string);
    items.dedup();
    items.into()
}

pub fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(on) => !on,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.values().all(is_zero),
    }
}

/// Whether the first is a KMS alias, by name or ARN, and the second some key's ARN.
pub fn is_alias_of_a_key(alias: &str, key: &str) -> bool {
    (alias.starts_with("alias/") || alias.contains(":alias/")) && key.contains(":key/")
}

/// Whether `long` is `name`, or an ARN whose resource it names.
fn names(long: &str, name: &str) -> bool {
    let resource = Arn::parse(long).map(|arn| arn.resource);
    let after_type = resource.and_then(|resource| Some(resource.split_once(['/', ':'])?.1));
    long == name || resource == Some(name) || after_type == Some(name)
}

/// Where `a` stands against `b` in the direction that the field can move.
pub fn order(one_way: &OneWay, a: &Value, b: &Value) -> Option<Ordering> {
    if let OneWay::Through(values) = one_way {
        let position = |value: &Value| values.iter().position(|known| value == known);
        return Some(position(a)?.cmp(&position(b)?));
    }
    // Versions are not semver: `3.9.x.kraft` is 3.9, and RDS adds dates, as in `11.22-rds.20240418`.
    let numbers = |value: &Value| -> Vec<i64> {
        text(value)
            .split(|letter: char| !letter.is_ascii_digit())
            .filter_map(|run| run.parse().ok())
            .collect()
    };
    let (a, b) = (numbers(a), numbers(b));
    let shared = a.len().min(b.len());
    Some(a[..shared].cmp(&b[..shared]))
}

/// A string as it is, and anything else as JSON.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_name_equals_only_the_arn_that_ends_in_it() {
        let field = Field { compare: Compare::NameOrArn, ..Field::default() };
        let bus = json!("arn:aws:events:eu-west-1:1:event-bus/aws.partner/shop");
        assert!(same(&field, &json!("aws.partner/shop"), Some(&bus)));
        assert!(!same(&field, &json!("shop"), Some(&bus)));
        assert!(same(&field, &json!("alias/a"), Some(&json!("arn:aws:kms:eu-west-1:1:alias/a"))));
    }

    #[test]
    fn absent_is_off_unless_the_default_is_on() {
        assert!(same(&Field::default(), &json!(false), None));
        let on_by_default = Field { default: Some(json!(true)), ..Field::default() };
        assert!(!same(&on_by_default, &json!(false), None));
    }

    #[test]
    fn versions_are_ordered_by_their_numbers() {
        let order = |a, b| order(&OneWay::Up, &json!(a), &json!(b));
        assert_eq!(order("3.10.0", "3.9.x"), Some(Ordering::Greater));
        assert_eq!(order("2.8.2.tiered", "3.6.0"), Some(Ordering::Less));
        assert_eq!(order("3.9.x.kraft", "3.9.1"), Some(Ordering::Equal));
        assert_eq!(order("11.21", "11.22-rds.20240418"), Some(Ordering::Less));
        let oracle = ["19.0.0.0.ru-2022-10.rur-2022-10.r1", "19.0.0.0.ru-2023-01.rur-2023-01.r1"];
        assert_eq!(order(oracle[0], oracle[1]), Some(Ordering::Less));
    }

    #[test]
    fn times_are_compared_as_instants() {
        let field = Field { ty: Shape::Timestamp.into(), ..Field::default() };
        let is_midnight =
            |text: &str| same(&field, &json!(text), Some(&json!("2030-01-01T00:00:00Z")));
        assert!(
            is_midnight("2030-01-01T00:00:00.000Z") && is_midnight("2030-01-01T01:00:00+01:00")
        );
        assert!(!is_midnight("2030-01-02T00:00:00Z"));
    }
}
