//! Prepares the reference pages and the minimal examples.

use crate::{resolve::ResolvedKind, syntax::grammar::Rule};
use ferrule_api::{
    descriptor::{Kind, Type},
    path,
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Example {
    pub documents: Vec<Value>,
    /// The objects that it references, as `service.Kind name`.
    pub needs: Vec<String>,
}

pub fn example(kind: &Kind, for_provider: Value) -> Example {
    let (mut secrets, mut needs) = Default::default();
    collect_pointers(&kind.spec, &for_provider, &mut secrets, &mut needs);
    let secrets = secrets.into_iter().map(|(name, data)| {
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "stringData": data})
    });
    let object = json!({
        "apiVersion": kind.api_version(),
        "kind": kind.name,
        "metadata": {"name": "example"},
        "spec": {"forProvider": for_provider},
    });
    Example { documents: secrets.chain([object]).collect(), needs }
}

fn collect_pointers(
    ty: &Type,
    value: &Value,
    secrets: &mut BTreeMap<String, Value>,
    needs: &mut Vec<String>,
) {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    for object in each(value) {
        for field in ty.fields() {
            for pointer in field.secret.iter().flat_map(|secret| each(&object[&secret.key])) {
                secrets.entry(text(&pointer["name"])).or_default()[text(&pointer["key"])] =
                    "replace-me".into();
            }
            if let Some(reference) = &field.reference {
                for pointer in each(&object[&reference.key]) {
                    let kind =
                        pointer["kind"].as_str().or(reference.default_kind()).unwrap_or_default();
                    needs.push(format!("{kind} {}", pointer["name"]));
                }
            }
            collect_pointers(&field.ty, &object[&field.name], secrets, needs);
        }
    }
}

/// A list's items, or else the value itself.
fn each(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        other => std::slice::from_ref(other),
    }
}

/// Text for one cell of a Markdown table.
pub fn cell(text: &str) -> String {
    text.replace('|', "\\|").replace('<', "&lt;").replace('\n', " ")
}

pub fn region_note(kind: &Kind) -> &'static str {
    if kind.global {
        "Has no effect: the resource belongs to the whole account."
    } else {
        "The AWS region. Defaults to the provider config's. Immutable."
    }
}

pub fn page(resolved: &ResolvedKind, origin: &str, example: &str) -> Value {
    let kind = &resolved.descriptor;
    let fields = kind.spec.descendants().into_iter().map(|(at, field)| {
        let (facts, link) =
            field.description.rsplit_once(" AWS member ").unwrap_or((&field.description, ""));
        let mut facts = cell(facts);
        if let Some(reference) = &field.reference {
            facts += &format!(" Can reference {}.", reference.targets());
        }
        json!({
            "parent": path::split_last(&at).0,
            "keys": field.spellings(),
            "type": if field.has_plain_form() { field.ty.label() } else { "secret".into() },
            "member": field.member,
            "link": link.split_once(": ").map(|(_, url)| url),
            "facts": facts,
        })
    });
    let mut sections = BTreeMap::<String, Vec<Value>>::new();
    for field in fields {
        let heading = path::join("forProvider", field["parent"].as_str().unwrap_or_default());
        sections.entry(heading).or_default().push(field);
    }
    let connection = kind.connection.keys();
    let example: Vec<_> = example.lines().skip(1).collect();
    json!({
        "origin": origin,
        "id": kind.id(),
        "api_version": kind.api_version(),
        "description": cell(&kind.description),
        "tagged": kind.tagged,
        "bundle": kind.bundle,
        "has_parent": kind.parent.is_some(),
        "external_names": kind.external_forms(),
        "region": region_note(kind),
        "creates": kind.create.is_some(),
        "holds_data": kind.holds_data,
        "part_of": kind.part_of,
        "is_setting": kind.is_setting,
        "operations": resolved.operations,
        "sections": sections,
        "observed": kind.observed.fields().iter().map(|field| &field.name).collect::<Vec<_>>(),
        "connection": connection.collect::<Vec<_>>(),
        "example": example.join("\n"),
    })
}

/// Each block of the grammar once, in the order that it first appears.
pub fn grammar(files: &[&'static Rule]) -> Value {
    fn visit(rule: &'static Rule, all: &mut Vec<&'static Rule>) {
        for child in rule.blocks {
            if !all.iter().any(|seen| std::ptr::eq(*seen, *child)) {
                all.push(child);
                visit(child, all);
            }
        }
    }
    let mut blocks = Vec::new();
    files.iter().for_each(|file| visit(file, &mut blocks));
    json!({"origin": "codegen/src/syntax/grammar/", "blocks": blocks})
}
