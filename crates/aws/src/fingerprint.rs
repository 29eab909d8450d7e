//! Sums up what a read has yielded in a number, which a survey's items come to as well.

use ferrule_api::{
    descriptor::{Read, Survey, TAGS},
    path,
};
use ferrule_core::Digester;
use serde_json::Value;

/// That of a read which only confirms that the resource exists.
pub const CONFIRMED: u64 = 1;

/// That of nothing is zero.
pub fn fingerprint(digester: &Digester, read: &Read, part: &Value) -> u64 {
    if read.confirms && !part.is_null() {
        return CONFIRMED;
    }
    if read.surveys.is_empty() && !part.is_null() {
        return digester.fingerprint(part);
    }
    sum(read.surveys.iter().map(|survey| match (survey, part) {
        (_, Value::Null) => 0,
        (Survey::Tags(_), _) if !read.into.is_empty() => digester.fingerprint(part),
        (Survey::Within { .. }, Value::Object(entries)) => {
            sum(entries.iter().map(|entry| digester.fingerprint(&entry)))
        }
        (Survey::Within { .. }, Value::Array(items)) => {
            sum(items.iter().map(|item| digester.fingerprint(item)))
        }
        // A survey has a list's items among those of other resources, in any order.
        (Survey::List { .. }, Value::Array(items)) => {
            sum(items.iter().map(|item| of_item(digester, read, survey, item)))
        }
        _ => of_item(digester, read, survey, part),
    }))
}

/// What one item of a survey adds to its resource's fingerprint.
pub(super) fn of_item(digester: &Digester, read: &Read, survey: &Survey, item: &Value) -> u64 {
    match survey {
        _ if read.confirms => CONFIRMED,
        Survey::Tags(_) => digester.fingerprint(&item[TAGS]),
        Survey::List { members, .. } => {
            digester.fingerprint(&Vec::from_iter(members.iter().map(|member| &item[member])))
        }
        Survey::Within { from, pluck, key, .. } => {
            let entries = path::get(item, from).and_then(Value::as_array).into_iter().flatten();
            sum(entries.map(|entry| match key {
                Some(key) => {
                    digester.fingerprint(&(path::get(entry, key), path::get(entry, pluck)))
                }
                None => digester.fingerprint(&path::get(entry, pluck)),
            }))
        }
    }
}

fn sum(prints: impl Iterator<Item = u64>) -> u64 {
    prints.fold(0, u64::wrapping_add)
}
