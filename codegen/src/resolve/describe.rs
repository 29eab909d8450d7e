//! Writes each field's description from facts. AWS's prose is not used.

use super::ResolvedKind;
use ferrule_api::{
    descriptor::{Compare, Field, Kind, Mutability, OneWay, Shape, Type},
    path,
};

/// A longer list, such as that of the instance types, helps nobody.
const MAX_KNOWN_VALUES: usize = 60;

pub fn describe_fields(resolved: &mut ResolvedKind) {
    let doc = |at: &str| Some(resolved.declarations.get(at)?.text("doc")?.value);
    describe_kind(&mut resolved.descriptor, doc);
}

/// `doc` gives what a schema says of the field at a path.
pub fn describe_kind(kind: &mut Kind, doc: impl Fn(&str) -> Option<String>) {
    let describe = |(at, field): (String, &Field)| {
        let mut facts = Vec::from_iter(doc(&at));
        facts.extend(usage(kind, &at, field));
        facts.extend(limits(&field.ty));
        if !field.member.is_empty() {
            facts.extend(changes(kind, &at, field));
            facts.push(match &*field.description {
                "" => format!("AWS member {}.", field.member),
                link => format!("AWS member {}: {link}", field.member),
            });
        }
        (at, facts.join(" "))
    };
    let descriptions: Vec<_> = kind.spec.descendants().into_iter().map(describe).collect();
    for (at, description) in descriptions {
        if let Some(field) = kind.spec.field_mut(&at) {
            field.description = description;
        }
    }
}

fn usage(kind: &Kind, at: &str, field: &Field) -> Vec<String> {
    let mut facts = Vec::new();
    if kind.identity.name.as_deref() == Some(at) {
        facts.push(match &*kind.identity.prefix {
            "" => "Defaults to metadata.name.".into(),
            prefix => format!("Defaults to {prefix} followed by metadata.name."),
        });
    } else if let Some(follows) = &field.follows {
        let (sibling, path) = (&follows.sibling, &follows.path);
        facts.push(format!("When unset, follows {path} of the object that {sibling} references."));
    } else if field.required {
        facts.push("Required.".into());
    }
    facts.extend(field.default.iter().map(|default| format!("AWS's default is {default}.")));
    for choice in &field.ty.element().choices {
        let count = if choice.required { "exactly" } else { "at most" };
        facts.push(format!("Takes {count} one of {}.", choice.fields.join(", ")));
    }
    let parent = kind.spec.field(path::split_last(at).0).map_or(&kind.spec, |parent| &parent.ty);
    for secret in parent.fields().iter().filter_map(|sibling| sibling.secret.as_ref()) {
        if secret.flag.as_ref() == Some(&field.name) {
            facts.push(format!("Defaults to whether {} is used.", secret.key));
        }
    }
    match &field.ty.element().shape {
        Shape::Json => facts.push("Any value, or JSON text. Its keys keep their spelling.".into()),
        Shape::Like(other) => {
            facts.push(format!("Takes the fields of {other}, without references."))
        }
        _ => {}
    }
    match field.compare {
        Compare::Exact => {}
        Compare::Set => facts.push("Order does not matter.".into()),
        Compare::Json => facts.push("A JSON document, compared by meaning.".into()),
        Compare::Policy if field.ty.item().is_some() => {
            facts.push("IAM policy documents by name, compared by meaning.".into())
        }
        Compare::Policy => facts.push("An IAM policy document, compared by meaning.".into()),
        Compare::Caseless if field.ty.is_list() => {
            facts.push("Order and letter case do not matter.".into())
        }
        Compare::Caseless => facts.push("Letter case does not matter.".into()),
        Compare::Version => facts.push("Any version that starts with it matches.".into()),
        Compare::DnsName => facts.push("Letter case and the last dot do not matter.".into()),
        Compare::Url => {}
        Compare::Cidr if field.ty.is_list() => {
            facts.push("Address ranges in CIDR notation, in any order.".into())
        }
        Compare::Cidr => facts.push("An address range in CIDR notation.".into()),
        Compare::Yaml if kind.bundle => {}
        Compare::Yaml => facts.push("A YAML or JSON document, compared by meaning.".into()),
        Compare::NameOrArn => facts.push("A name or id and its ARN count as the same.".into()),
    }
    if !field.key.is_empty() {
        facts.push(format!("Items are matched by {}, in any order.", field.key.join(" and ")));
    }
    if field.shared {
        facts.push("Entries that others add are left alone.".into());
    }
    facts
}

fn limits(ty: &Type) -> Vec<String> {
    let unit = match ty.shape {
        Shape::String => " characters",
        Shape::List(_) | Shape::Map(_) => " entries",
        _ => "",
    };
    let range = match (ty.min.filter(|min| *min != 0 || unit.is_empty()), ty.max) {
        (Some(min), Some(max)) if min == max => Some(format!("Exactly {min}{unit}.")),
        (Some(min), Some(max)) => Some(format!("From {min} to {max}{unit}.")),
        (Some(min), None) => Some(format!("At least {min}{unit}.")),
        (None, Some(max)) => Some(format!("At most {max}{unit}.")),
        (None, None) => None,
    };
    let element = ty.element();
    let lead = if element.open { "Known values:" } else { "One of" };
    let is_endless = element.open && element.values.len() > MAX_KNOWN_VALUES;
    let values = (!element.values.is_empty() && !is_endless)
        .then(|| format!("{lead} {}.", element.values.join(", ")));
    range.into_iter().chain(values).collect()
}

fn changes(kind: &Kind, at: &str, field: &Field) -> Vec<String> {
    let mut facts = Vec::new();
    let operations = kind.operations_updating(at);
    if field.request_only {
        return vec![format!(
            "Sent with {}. Changing it causes no call.",
            kind.operations_carrying(at).join(", ")
        )];
    } else if !operations.is_empty() {
        facts.push(format!("Updated by {}.", operations.join(", ")));
    } else if field.mutability == Mutability::CreateOnly {
        facts.push("Used only on create.".into());
    } else {
        facts.push("Immutable.".into());
    }
    match &field.one_way {
        Some(OneWay::Up) => facts.push("Cannot go down.".into()),
        Some(OneWay::AtLeast) => facts.push("Cannot go down, and more in AWS is not drift.".into()),
        Some(OneWay::Through(order)) if order.len() == 1 => {
            facts.push("Once it is set, it stays.".into())
        }
        Some(OneWay::Through(order)) => {
            facts.push(format!("Only moves from {}.", order.join(" to ")))
        }
        None => {}
    }
    if field.read.is_none() && !field.ty.is_object() && !kind.bundle {
        facts.push("AWS does not return it.".into());
    }
    facts
}
