//! Prepares a string of the spec: `$(name)` is replaced, and a JSON document is checked and compacted.

use super::{Place, Resolver, references::Need, unknown};
use crate::{
    plan::{cidr, compare},
    registry,
};
use ferrule_api::{
    descriptor::{Compare, Field},
    envelope::ValueRef,
    path,
};
use serde_json::Value;
use std::collections::BTreeMap;

impl Resolver<'_> {
    pub(super) fn text(&mut self, field: &Field, at: &Place, written: &str) -> Option<String> {
        match field.compare {
            Compare::Cidr => return self.address_range(at, written),
            Compare::Yaml => return self.yaml(at, written),
            _ => {}
        }
        let is_document = matches!(field.compare, Compare::Json | Compare::Policy);
        let text = self.substitute(at, written, is_document)?;
        if !is_document || text.is_empty() {
            return Some(text);
        }
        let text = text.trim_start_matches('\u{feff}');
        if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text)
            && !unknown::is_in(text)
        {
            self.found.mistakes.push(format!("{} is not valid JSON: {error}", at.label()));
        }
        Some(compact(text))
    }

    fn address_range(&mut self, at: &Place, written: &str) -> Option<String> {
        let text = self.substitute(at, written, false)?;
        let range = cidr::canonical(&text).or_else(|| unknown::is_in(&text).then(|| text.clone()));
        if range.is_none() {
            self.found
                .mistakes
                .push(format!("{}: {text:?} is no address range, such as 10.0.0.0/16", at.label()));
        }
        range
    }

    /// Values are written in after parsing, so that none can change the document's structure.
    fn yaml(&mut self, at: &Place, written: &str) -> Option<String> {
        self.substitute(at, written, false)?;
        if self.object.registered.kind.bundle {
            return Some(written.to_owned());
        }
        match crate::yaml::parse(written, 0) {
            Ok(Value::Null) => Some("{}".into()),
            Ok(document) => Some(fill_in(document, &self.found.values).to_string()),
            Err(cause) => {
                self.found
                    .mistakes
                    .push(format!("{} is not valid YAML or JSON: {cause}", at.label()));
                None
            }
        }
    }

    /// `None` while a value is not known.
    fn substitute(&mut self, at: &Place, written: &str, is_document: bool) -> Option<String> {
        let (spec, mut is_known) = (self.spec, true);
        let text = replace_names(written, |name| {
            let value = self.value(at, name, spec.values.get(name)?);
            is_known &= value.is_some();
            let value = value.unwrap_or_default();
            self.found.values.insert(name.to_owned(), value.clone());
            Some(if is_document { escape_for_json(&value) } else { value })
        });
        is_known.then_some(text)
    }

    fn value(&mut self, at: &Place, name: &str, source: &ValueRef) -> Option<String> {
        let checked = registry::find(&source.kind).and_then(|kind| {
            let members: Vec<_> =
                path::segments(&source.path).filter(|s| s.parse::<usize>().is_err()).collect();
            registry::field_path(&kind.kind.observed, &members.join(".")).map(|_| kind)
        });
        let kind = checked
            .map_err(|cause| self.found.mistakes.push(format!("spec.values.{name}: {cause}")))
            .ok()?;
        match self.observed_value(kind, &source.name, &source.path, Need::Observed) {
            Ok(value) => {
                let text = compare::text(&value);
                let trimmed =
                    source.trim_prefix.as_ref().and_then(|prefix| text.strip_prefix(prefix));
                Some(trimmed.unwrap_or(&text).to_owned())
            }
            Err(cause) => self.wait(at, format!("$({name}) in {} waits for {cause}", at.label())),
        }
    }
}

/// Only names that have a value are replaced, and what is written in is not searched again.
fn replace_names(written: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = written.split("$(");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let replaced = piece.split_once(')').and_then(|(name, rest)| Some(value(name)? + rest));
        text + &replaced.unwrap_or_else(|| format!("$({piece}"))
    })
}

/// Writes the values into each string and key of a parsed document.
pub fn fill_in(document: Value, values: &BTreeMap<String, String>) -> Value {
    let fill = |text: &str| replace_names(text, |name| values.get(name).cloned());
    match document {
        Value::String(text) => fill(&text).into(),
        Value::Array(items) => items.into_iter().map(|item| fill_in(item, values)).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(key, member)| (fill(&key), fill_in(member, values))).collect()
        }
        other => other,
    }
}

fn escape_for_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// Drops the space between tokens, which counts against AWS's size limits. Parsing and printing
/// would also reorder keys and respell numbers.
pub fn compact(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let keep = |letter: &char| {
        let keep = in_string || !letter.is_ascii_whitespace();
        in_string ^= *letter == '"' && !escaped;
        escaped = *letter == '\\' && !escaped;
        keep
    };
    json.chars().filter(keep).collect()
}

#[cfg(test)]
mod tests {
    use super::compact;

    #[test]
    fn compacting_keeps_order_numbers_and_strings() {
        let written = "{ \"z\": [1.50, \"a \\\" b\\\\\"],\r\n\t\"a\": \"< >\" }\n";
        assert_eq!(compact(written), r#"{"z":[1.50,"a \" b\\"],"a":"< >"}"#);
    }
}
