//! Prepares a string of the spec: `$(name)` is replaced, and a JSON document is checked and compacted.

use super::{Place, Resolver, references::Need};
use crate::{plan::compare, registry};
use ferrule_api::{
    descriptor::{Compare, Field},
    envelope::ValueRef,
    path,
};
use serde_json::Value;

impl Resolver<'_> {
    pub(super) fn text(&mut self, field: &Field, at: &Place, written: &str) -> Option<String> {
        let is_document = matches!(field.compare, Compare::Json | Compare::Policy);
        let text = self.substitute(at, written, is_document)?;
        if !is_document || text.is_empty() {
            return Some(text);
        }
        let text = text.trim_start_matches('\u{feff}');
        if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text) {
            self.found.mistakes.push(format!("{} is not valid JSON: {error}", at.label()));
        }
        Some(compact(text))
    }

    /// Only declared names are replaced, and what is written in is not searched again.
    fn substitute(&mut self, at: &Place, written: &str, is_document: bool) -> Option<String> {
        let mut pieces = written.split("$(");
        let mut text = pieces.next().map(str::to_owned);
        for piece in pieces {
            let declared = piece
                .split_once(')')
                .and_then(|(name, rest)| Some((self.spec.values.get_key_value(name)?, rest)));
            let addition = match declared {
                Some(((name, source), rest)) => self.value(at, name, source).map(|value| {
                    let value = if is_document { escape_for_json(&value) } else { value };
                    value + rest
                }),
                None => Some(format!("$({piece}")),
            };
            text = text.zip(addition).map(|(text, addition)| text + &addition);
        }
        text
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

fn escape_for_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// Drops the space between tokens, which counts against AWS's size limits. Parsing and printing
/// would also reorder keys and respell numbers.
fn compact(json: &str) -> String {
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
