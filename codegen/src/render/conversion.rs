//! The reference page of what `ferrule convert` takes.

use super::docs::cell;
use crate::resolve::{ResolvedKind, Service, cloud_control::Generated};
use ferrule_api::descriptor::conversion::{Conversion, Tool};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

pub fn page(services: &[Service], generated: &Generated, provider_version: &str) -> Value {
    let titles = [
        (Tool::Terraform, "Terraform, Terrajet and Upjet"),
        (Tool::ProviderAws, "Crossplane's provider-aws"),
        (Tool::Ack, "ACK"),
    ];
    let tools = titles.map(|(tool, title)| {
        let kinds = services.iter().flat_map(|service| &service.kinds);
        let conversions = kinds.flat_map(|kind| {
            kind.descriptor.conversions.iter().map(move |conversion| (kind, conversion))
        });
        let rows = conversions
            .filter(|(_, conversion)| conversion.tool == tool)
            .map(|(kind, conversion)| row(kind, conversion));
        json!({"title": title, "rows": Vec::from_iter(rows)})
    });
    let of_kind = generated.kinds.iter().flat_map(|(kind, _)| {
        kind.conversions.iter().filter(|conversion| conversion.tool == Tool::Terraform).map(
            |conversion| {
                let id = conversion.id.as_ref().map(|id| format!("`{}`", id.replace('|', "\\|")));
                let (is_part, is_by_rule) = (!conversion.parent.is_empty(), conversion.is_by_rule);
                [
                    format!("`{}`", conversion.resource_type),
                    if is_part { format!("Part of {}", kind.id()) } else { kind.id() },
                    id.unwrap_or_default(),
                    if is_by_rule { "" } else { "yes" }.into(),
                ]
            },
        )
    });
    let others = BTreeSet::from_iter(of_kind);
    json!({"origin": "schemas/", "provider": provider_version, "tools": tools, "others": others})
}

fn row(kind: &ResolvedKind, conversion: &Conversion) -> [String; 5] {
    let Conversion { resource_type, when, only, parent, into, .. } = conversion;
    let name = if resource_type.is_empty() {
        format!("{} `{}`", kind.descriptor.service, conversion.kind)
    } else {
        format!("`{resource_type}`")
    };
    let conditions = when.iter().map(|(argument, value)| format!(" with `{argument}` {value}"));
    let source = name
        + &String::from_iter(
            only.iter().map(|argument| format!("'s `{argument}`")).chain(conditions),
        );
    let id = kind.descriptor.id();
    let result = match into {
        Some(field) => format!("An item of {id}'s `{field}`"),
        None if parent.is_empty() => id,
        None => format!("Part of {id}"),
    };
    let mut renamed: BTreeMap<_, _> = kind
        .renamed
        .iter()
        .filter(|[of, ..]| of == resource_type)
        .map(|[_, from, to]| (from, to))
        .collect();
    if resource_type.is_empty() {
        renamed.extend(conversion.fields.iter().filter(|(_, to)| !to.is_empty()));
    }
    let renamed = BTreeSet::from_iter(renamed.iter().map(|(from, to)| shortened(from, to)));
    let renamed = Vec::from_iter(renamed).join(", ");
    [source, result, renamed, reasons(&conversion.unsupported), reasons(&conversion.ignored)]
}

/// Without the blocks around the argument, which have their own entries.
fn shortened(argument: &str, field: &str) -> String {
    let (around, name) = (argument.matches('.').count(), ferrule_api::path::split_last(argument).1);
    let steps: Vec<_> = field.split('.').collect();
    format!("`{name}` → `{}`", steps[around.min(steps.len() - 1)..].join("."))
}

fn reasons(table: &BTreeMap<String, String>) -> String {
    let mut by_reason = BTreeMap::<_, Vec<_>>::new();
    table.iter().for_each(|(argument, reason)| {
        by_reason.entry(reason).or_default().push(format!("`{argument}`"))
    });
    Vec::from_iter(
        by_reason
            .iter()
            .map(|(reason, arguments)| format!("{}: {}.", arguments.join(", "), cell(reason))),
    )
    .join(" ")
}
