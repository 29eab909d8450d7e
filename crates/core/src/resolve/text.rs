//! Prepares a string of the spec: `$(name)` is replaced, and a JSON document is checked and compacted.

use super::{
    Resolver, SpecPath,
    sources::{self, Need},
    unknown,
};
use crate::plan::{cidr, compare};
use ferrule_api::{
    descriptor::{Compare, Field, TAGS, Type},
    envelope::{CredentialRef, SecretRef, ValueRef},
    path,
};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

impl Resolver<'_> {
    pub(super) fn text(&mut self, field: &Field, at: &SpecPath, written: &str) -> Option<String> {
        let is_exact = must_be_exact(field, written);
        if is_exact {
            for name in names_in(written) {
                if !self.spec.values.contains_key(name) {
                    self.found.mistakes.push(format!(
                        "{} has $({name}), which spec.values does not declare. To send that very text, write $$({name})",
                        at.label()
                    ));
                }
            }
        }
        match field.compare {
            Compare::Cidr => return self.address_range(at, written),
            Compare::Yaml => return self.yaml(at, written),
            _ => {}
        }
        let is_document = matches!(field.compare, Compare::Json | Compare::Policy);
        let text = self.substitute(at, written, is_document, is_exact)?;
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

    /// A free-form value. JSON text stands for its document, so that a value that is written in cannot break that.
    pub(super) fn document(
        &mut self,
        field: &Field,
        at: &SpecPath,
        written: &Value,
    ) -> Option<Value> {
        let text = written.as_str().map(|text| text.trim_start_matches('\u{feff}'));
        let parsed = text.and_then(|text| text.parse().ok()).filter(Value::is_object);
        self.strings_in(
            &Field { name: field.name.clone(), ..Field::default() },
            at,
            parsed.as_ref().unwrap_or(written),
        )
    }

    fn strings_in(&mut self, field: &Field, at: &SpecPath, value: &Value) -> Option<Value> {
        match value {
            Value::String(text) => self.text(field, at, text).map(Value::from),
            Value::Array(items) => {
                Vec::from_iter(items.iter().map(|item| self.strings_in(field, at, item)))
                    .into_iter()
                    .collect()
            }
            Value::Object(members) => {
                let member = |(key, member): (&String, _)| {
                    self.text(field, at, key).zip(self.strings_in(field, at, member))
                };
                Vec::from_iter(members.iter().map(member)).into_iter().collect()
            }
            other => Some(other.clone()),
        }
    }

    /// Refuses a secret where it would be stored or shown as a name: in an identity, a tag or an item's key.
    fn secret_value(&mut self, at: &SpecPath, name: &str, pointer: &SecretRef) -> Option<String> {
        let (kind, unit) = (&self.object.registered.kind, at.unit.as_str());
        let is_key = |list: &Field| {
            let is_by_item = kind.updates.iter().any(|update| update.each.as_deref() == Some(unit));
            let is_shared = list.shared || self.spec.shared_lists.iter().any(|list| list == unit);
            list.ty.is_list() && list.ty.fields().is_empty() && (is_by_item || is_shared)
        };
        let (parent, member) = path::split_last(&at.field);
        let is_name = unit == TAGS
            || kind.identity.named.iter().any(|part| part == unit)
            || kind.cloud_control.iter().flat_map(|one| &one.identifier).any(|part| part == unit)
            || kind.spec.field(parent).is_some_and(|list| list.key.iter().any(|key| key == member))
            || kind.spec.field(&at.field).is_some_and(|field| {
                is_key(field) || field.one_way.is_some() || field.reference.is_some()
            });
        if is_name || kind.bundle {
            self.found.mistakes.push(format!(
                "{} cannot take $({name}) from a Secret, since its value is stored or shown",
                at.label()
            ));
            return Some(String::new());
        }
        self.found.desired.secret.insert(unit.into());
        let SecretRef { name, key, namespace } = pointer.clone();
        let pointer = CredentialRef { name, key, namespace, generate: false };
        self.secret(at, &Type::default(), &pointer).map(|value| compare::text(&value))
    }

    fn address_range(&mut self, at: &SpecPath, written: &str) -> Option<String> {
        let text = self.substitute(at, written, false, false)?;
        let range = cidr::canonical(&text).or_else(|| unknown::is_in(&text).then(|| text.clone()));
        if range.is_none() {
            self.found
                .mistakes
                .push(format!("{}: {text:?} is no address range, such as 10.0.0.0/16", at.label()));
        }
        range
    }

    /// Values are written in after parsing, so that none can change the document's structure.
    fn yaml(&mut self, at: &SpecPath, written: &str) -> Option<String> {
        // `fill_in` must know each declared name, also one that is only ever escaped.
        for name in self.spec.values.keys() {
            self.found.values.entry(name.clone()).or_default();
        }
        self.substitute(at, written, false, false)?;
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

    /// `None` while a value is not known. Make and Kubernetes have a `$$(name)` of their own, so it is
    /// an escape only where `$(name)` would not stay as it is.
    fn substitute(
        &mut self,
        at: &SpecPath,
        written: &str,
        is_document: bool,
        is_exact: bool,
    ) -> Option<String> {
        let (spec, mut is_known) = (self.spec, true);
        let is_escaped = |name: &str| is_exact && is_name(name) || spec.values.contains_key(name);
        let text = replace_names(written, is_escaped, |name| {
            let value = self.value(at, name, spec.values.get(name)?);
            is_known &= value.is_some();
            let value = value.unwrap_or_default();
            self.found.values.insert(name.to_owned(), value.clone());
            Some(if is_document { escape_for_json(&value) } else { value })
        });
        is_known.then_some(text)
    }

    fn value(&mut self, at: &SpecPath, name: &str, source: &ValueRef) -> Option<String> {
        if let Some(pointer) = &source.secret_key_ref {
            let value =
                self.secret_value(at, name, pointer).map(|text| sources::shape(source, &text));
            return value.inspect(|value| self.found.redactor.add(value));
        }
        let key = sources::object_of(
            self.object.registered.catalog(),
            &self.object.key.namespace,
            source,
        );
        let key = key
            .map_err(|cause| self.found.mistakes.push(format!("spec.values.{name}: {cause}")))
            .ok()?;
        let value = self.observed_value(
            &key,
            &source.path,
            Need::Observed,
            at,
            &format!("$({name}) in {}", at.label()),
        )?;
        Some(sources::shape(source, &compare::text(&value)))
    }
}

/// Policies, patterns, ARNs and ids, in which a stray `$(name)` would match nothing and not be noticed.
fn must_be_exact(field: &Field, written: &str) -> bool {
    const ENDINGS: [&str; 10] = [
        "Arn",
        "Arns",
        "ArnList",
        "Id",
        "Ids",
        "IdList",
        "Identifier",
        "Pattern",
        "Policy",
        "PolicyText",
    ];
    let has_ending = |end: &&str| field.name.ends_with(end) || field.name.eq_ignore_ascii_case(end);
    field.compare == Compare::Policy
        || field.reference.is_some()
        || written.starts_with("arn:")
        || ENDINGS.iter().any(has_ending)
}

/// Also with spaces around it, which are an easy slip.
fn is_name(text: &str) -> bool {
    !text.trim().is_empty()
        && text.trim().chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
}

/// A text, cut before each `$(`.
struct Piece<'t> {
    /// What stands between that and the next `)`, and what follows.
    head: Option<(&'t str, &'t str)>,
    /// Without the `$(`.
    whole: &'t str,
    follows_dollar: bool,
}

impl<'t> Piece<'t> {
    fn name(self) -> Option<&'t str> {
        self.head.filter(|_| !self.follows_dollar).map(|(name, _)| name)
    }
}

/// Leaves out what comes before the first `$(`.
fn pieces(written: &str) -> impl Iterator<Item = Piece<'_>> {
    written.split("$(").zip(written.split("$(").skip(1)).map(|(before, whole)| Piece {
        head: whole.split_once(')'),
        whole,
        follows_dollar: before.ends_with('$'),
    })
}

/// Only names that have a value are replaced, and what is written in is not searched again.
fn replace_names(
    written: &str,
    is_escaped: impl Fn(&str) -> bool,
    mut value: impl FnMut(&str) -> Option<String>,
) -> String {
    let start = written.split("$(").next().unwrap_or_default().to_owned();
    pieces(written).fold(start, |text, Piece { head, whole, follows_dollar }| match head {
        Some((name, _)) if follows_dollar && is_escaped(name) => text + "(" + whole,
        Some((name, rest)) if let Some(value) = value(name) => text + &value + rest,
        _ => text + "$(" + whole,
    })
}

/// The names in a text that are no escapes.
pub(crate) fn names_in(written: &str) -> impl Iterator<Item = &str> {
    pieces(written).filter_map(Piece::name).filter(|name| is_name(name))
}

/// Writes the values into a text in which every name must have one.
pub(crate) fn fill_exactly(written: &str, values: &BTreeMap<&str, String>) -> String {
    replace_names(written, is_name, |name| values.get(name).cloned())
}

/// Escapes every name. [`trim_escapes`] then takes back those that a field does not need.
pub fn escape(text: &str) -> String {
    let start = text.split("$(").next().unwrap_or_default().to_owned();
    pieces(text).fold(start, |text, piece| {
        let is_named = piece.head.is_some_and(|(name, _)| is_name(name));
        text + if is_named { "$$(" } else { "$(" } + piece.whole
    })
}

/// Makes a `forProvider` without values say exactly its texts.
pub fn escape_all(fields: &[Field], for_provider: &mut Map<String, Value>) {
    rewrite(fields, for_provider, &|field, text| {
        if must_be_exact(field, text) { escape(text) } else { text.into() }
    });
}

/// For a `forProvider` in which every literal name is escaped.
pub fn trim_escapes(
    fields: &[Field],
    for_provider: &mut Map<String, Value>,
    values: &Map<String, Value>,
) {
    rewrite(fields, for_provider, &|field, text| {
        let is_needless =
            |name: &str| is_name(name) && !values.contains_key(name) && !must_be_exact(field, text);
        replace_names(text, is_needless, |_| None)
    });
}

/// Goes through each string in which values are looked for.
fn rewrite(
    fields: &[Field],
    for_provider: &mut Map<String, Value>,
    to: &dyn Fn(&Field, &str) -> String,
) {
    fn visit(field: &Field, ty: &Type, value: &mut Value, to: &dyn Fn(&Field, &str) -> String) {
        match (value, ty.item()) {
            (Value::String(text), _) => *text = to(field, text),
            (Value::Array(items), Some(item)) => {
                items.iter_mut().for_each(|one| visit(field, item, one, to))
            }
            (Value::Object(items), Some(item)) => {
                items.values_mut().for_each(|one| visit(field, item, one, to))
            }
            (Value::Object(members), None) => rewrite(ty.fields(), members, to),
            _ => {}
        }
    }
    for field in fields {
        if let Some(value) = for_provider.get_mut(&field.name) {
            visit(field, &field.ty, value, to);
        }
    }
}

/// Writes the values into each string and key of a parsed document.
pub fn fill_in(document: Value, values: &BTreeMap<String, String>) -> Value {
    let fill = |text: &str| {
        replace_names(text, |name| values.contains_key(name), |name| values.get(name).cloned())
    };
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
    use super::*;

    #[test]
    fn escaped_text_comes_back_as_it_was() {
        let resolve =
            |text: &str| replace_names(text, is_name, |name| (name == "a").then(|| "1".into()));
        assert_eq!(
            resolve("$(a) $$(a) $(b) $$(b) $$(ls -l) $(a)$(a"),
            "1 $(a) $(b) $(b) $$(ls -l) 1$(a"
        );
        for text in ["$(a)", "$$(a)", "$$$(b)$(a)", "$(", "$($(a))", "$(ls -l) $", ""] {
            assert_eq!(resolve(&escape(text)), text);
        }
    }

    #[test]
    fn compacting_keeps_order_numbers_and_strings() {
        let written = "{ \"z\": [1.50, \"a \\\" b\\\\\"],\r\n\t\"a\": \"< >\" }\n";
        assert_eq!(compact(written), r#"{"z":[1.50,"a \" b\\"],"a":"< >"}"#);
    }
}
