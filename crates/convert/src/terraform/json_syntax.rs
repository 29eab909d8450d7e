//! Reads a `.tf.json` file, by writing it in the native syntax.
//!
//! Only the provider's schema tells a nested block from an object. Both become objects here, which the mapping takes for either.

use super::source::{Composed, File, is_name, quoted};
use crate::report::Place;
use ferrule_files as files;
use ferrule_files::Problem;
use hcl::edit::{parser, structure::Body};
use serde_json::Value;
use std::{path::Path, rc::Rc};

/// The function that evaluates its argument as a template, where it stands.
pub const TEMPLATE: &str = "ferrule::template";

const COMMENT: &str = "//";

pub fn parse(path: &Path) -> Result<(Rc<File>, Body), Problem> {
    let mut files = files::read(&[path.into()]);
    if !files.problems.is_empty() {
        return Err(files.problems.remove(0));
    }
    let mut writer = Writer(Composed::default());
    for (source, document) in files.objects {
        writer.body("", &document, &Place::Within(source, Vec::new()))?;
    }
    writer.0.parse()
}

struct Writer(Composed);

impl Writer {
    /// `within` is the type of the enclosing block.
    fn body(&mut self, within: &str, body: &Value, place: &Place) -> Result<(), Problem> {
        for (name, value, place) in members(body, place)? {
            if !is_name(name) {
                return Err(place.problem(None, "a name may have only letters, digits, _ and -"));
            }
            match labels(within, name, value) {
                Some(count) => self.blocks(name, name, count, value, &place)?,
                None => {
                    let text = match (within, name) {
                        ("variable", "default") => expression(value, &quoted),
                        _ if is_bare(within, name) => bare(value).ok_or_else(|| {
                            place.problem(None, format!("{name} is not valid HCL"))
                        })?,
                        _ => expression(value, &template),
                    };
                    self.0.write(&format!("{name} = {text}"), &place)
                }
            }
        }
        Ok(())
    }

    /// `header` still lacks so many labels.
    fn blocks(
        &mut self,
        ty: &str,
        header: &str,
        labels: usize,
        value: &Value,
        place: &Place,
    ) -> Result<(), Problem> {
        match value {
            Value::Array(items) => items.iter().enumerate().try_for_each(|(position, item)| {
                self.blocks(ty, header, labels, item, &place.below(&[position.to_string()]))
            }),
            _ if labels > 0 => {
                members(value, place)?.into_iter().try_for_each(|(label, inside, place)| {
                    let header = format!("{header} {}", quoted(label));
                    self.blocks(ty, &header, labels - 1, inside, &place)
                })
            }
            _ => {
                self.0.write(&format!("{header} {{"), place);
                self.body(ty, value, place)?;
                self.0.write("}", place);
                Ok(())
            }
        }
    }
}

fn members<'v>(
    value: &'v Value,
    place: &Place,
) -> Result<Vec<(&'v str, &'v Value, Place)>, Problem> {
    let all = value.as_object().ok_or_else(|| place.problem(None, "an object is expected"))?;
    let meant = all.iter().filter(|(name, _)| *name != COMMENT);
    Ok(meant
        .map(|(name, member)| (&**name, member, place.below(std::slice::from_ref(name))))
        .collect())
}

/// How many a member has as a block. `None` for an argument.
fn labels(within: &str, name: &str, value: &Value) -> Option<usize> {
    match (within, name) {
        ("", "resource" | "data" | "ephemeral") => Some(2),
        ("", "variable" | "output" | "module" | "provider" | "check") => Some(1),
        ("", _) | ("resource" | "data", "lifecycle") | ("dynamic", "content") => Some(0),
        ("locals" | "variable" | "output" | "module" | "dynamic", _) => None,
        ("resource", "provisioner") => Some(1),
        (_, "dynamic") if value.is_object() || value.is_array() => Some(1),
        _ => has_dynamic_block(value).then_some(0),
    }
}

fn has_dynamic_block(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_dynamic_block),
        Value::Object(members) => members.iter().any(|(name, member)| {
            name == "dynamic" && (member.is_object() || member.is_array())
                || has_dynamic_block(member)
        }),
        _ => false,
    }
}

/// Whether its strings are expressions without `${}`.
fn is_bare(within: &str, name: &str) -> bool {
    matches!(
        (within, name),
        ("resource" | "data", "provider" | "depends_on")
            | ("module", "providers" | "depends_on")
            | ("variable", "type")
            | ("lifecycle", "ignore_changes" | "replace_triggered_by")
            | ("dynamic", "iterator")
    )
}

fn bare(value: &Value) -> Option<String> {
    let written = |text: &str| {
        // CDK for Terraform wraps them all the same.
        let inner = text.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')).unwrap_or(text);
        parser::parse_expr(inner.trim()).ok().map(|_| inner.trim().to_owned())
    };
    match value {
        Value::String(text) => written(text),
        Value::Array(items) => {
            Some(format!("[{}]", items.iter().map(bare).collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Value::Object(members) => {
            let pair = |(key, to): (&String, _)| Some(format!("{} = {}", written(key)?, bare(to)?));
            Some(format!(
                "{{{}}}",
                members.iter().map(pair).collect::<Option<Vec<_>>>()?.join(", ")
            ))
        }
        _ => None,
    }
}

fn expression(value: &Value, string: &dyn Fn(&str) -> String) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Array(items) => {
            format!(
                "[{}]",
                Vec::from_iter(items.iter().map(|item| expression(item, string))).join(", ")
            )
        }
        Value::Object(members) => {
            let pairs = members
                .iter()
                .map(|(key, member)| format!("({}) = {}", string(key), expression(member, string)));
            format!("{{{}}}", Vec::from_iter(pairs).join(", "))
        }
        other => other.to_string(),
    }
}

fn template(text: &str) -> String {
    match text.contains("${") || text.contains("%{") {
        true => format!("{TEMPLATE}({})", quoted(text)),
        false => quoted(text),
    }
}
