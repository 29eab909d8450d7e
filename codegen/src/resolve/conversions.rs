//! Resolves the mappings from other tools, and holds those from Terraform against its provider's schema.

use super::{ResolvedKind, ServiceSchema, paths};
use crate::{
    diagnostics::{Diagnostics, Text},
    provider::{Arguments, Provider, Role},
    syntax::Block,
};
use ferrule_api::{
    descriptor::{
        Kind, Shape, Type,
        conversion::{Conversion, Strategy, Target, Tool, ends_with},
    },
    path,
};
use heck::ToUpperCamelCase;
use serde_json::json;
use std::collections::BTreeMap;

const TOOLS: [(&str, Tool); 3] =
    [("terraform", Tool::Terraform), ("provider_aws", Tool::ProviderAws), ("ack", Tool::Ack)];

const STRATEGIES: [(&str, Strategy); 11] = [
    ("base64", Strategy::Base64),
    ("lines", Strategy::Lines),
    ("own-id", Strategy::OwnId),
    ("owner", Strategy::Owner),
    ("enables", Strategy::Enables),
    ("omits", Strategy::Omits),
    ("positive", Strategy::Positive),
    ("present", Strategy::Present),
    ("keeps-empty", Strategy::KeepsEmpty),
    ("restores", Strategy::Restores),
    ("without-account", Strategy::WithoutAccount),
];

pub fn resolve(
    kind: &mut ResolvedKind,
    schema: &ServiceSchema,
    provider: &Provider,
    errors: &Diagnostics,
) {
    let prefix = schema
        .shared
        .text("terraform_prefix")
        .map_or_else(|| format!("aws_{}_", schema.name), |prefix| prefix.value);
    for (name, tool) in TOOLS {
        for block in kind.block.blocks(name) {
            let mut conversion = declared(block, tool, &kind.descriptor, errors);
            if tool == Tool::Terraform {
                let derived =
                    || block.label.value.trim_start_matches(&prefix).to_upper_camel_case();
                conversion.kind = block.text("upjet").map_or_else(derived, |kind| kind.value);
                conversion.resource_type = block.label.value.clone();
                match provider.resources.get(&block.label.value) {
                    Some(arguments) => {
                        check_names(block, arguments, errors);
                        take_roles(&mut conversion, arguments);
                        let no_field = |argument: &str, _: &Type, _: &mut Conversion| {
                            errors.error(
                                block.site(),
                                format!("the argument `{argument}` has no field"),
                                "name one in `fields`, or give the reason in `unsupported` or `ignored`",
                            )
                        };
                        let places = place(&mut conversion, &kind.descriptor, arguments, no_field);
                        kind.renamed.extend(places.into_iter().filter_map(|(argument, to, at)| {
                            let is_renamed =
                                !ends_with(&to, path::split_last(&argument).1) || to.contains('.');
                            is_renamed.then(|| [block.label.value.clone(), argument, at])
                        }));
                    }
                    None => unknown_type(&block.label, provider, errors),
                }
            }
            kind.descriptor.conversions.extend(aliases(block, &conversion));
            kind.descriptor.conversions.push(conversion);
        }
    }
    if !kind.descriptor.conversions.is_empty() {
        kind.descriptor.other_groups =
            schema.shared.texts("other_groups").into_iter().map(|name| name.value).collect();
    }
}

pub fn unknown_type(name: &Text, provider: &Provider, errors: &Diagnostics) {
    errors.choose(name, "Terraform type", provider.resources.keys().map(String::as_str));
}

pub fn aliases(block: &Block, conversion: &Conversion) -> Vec<Conversion> {
    let named = |name: Text| Conversion { resource_type: name.value, ..conversion.clone() };
    block.texts("aliases").into_iter().map(named).collect()
}

pub fn declared(block: &Block, tool: Tool, kind: &Kind, errors: &Diagnostics) -> Conversion {
    let texts = |key| block.texts(key).into_iter().map(|text| text.value).collect();
    let plain = |key| table(block, key, errors, |text| Some(text.value.clone())).collect();
    let fields = |key| table(block, key, errors, |to| anywhere(&kind.spec, to, errors)).collect();
    let observed = |key| table(block, key, errors, |at| paths::resolve(&kind.observed, at, errors));
    let literals = |key| {
        block
            .entries(key)
            .iter()
            .filter_map(|(name, node)| Some((name.value.clone(), node.literal()?)))
            .collect()
    };
    let spec_literal = |node| paths::literal(node, &kind.spec, errors);
    let always = block.get("always").and_then(spec_literal);
    let sets = block.entries("sets").iter();
    let mut conversion = Conversion {
        tool,
        id: block.text("id").map(|text| text.value),
        only_adopts: block.is_on("only_adopts"),
        values: literals("values"),
        sets: sets
            .filter_map(|(name, node)| Some((name.value.clone(), spec_literal(node)?)))
            .collect(),
        always: always.and_then(|fields| serde_json::from_value(fields).ok()).unwrap_or_default(),
        kind: block.label.value.clone(),
        name_is_argument: block.is_on("name_is_argument"),
        when: plain("when"),
        only: block.text("only").map(|text| text.value),
        parent: observed("parent").collect(),
        into: block.text("into").and_then(|at| paths::resolve(&kind.spec, &at, errors)),
        fields: fields("fields"),
        first: fields("first"),
        via: table(block, "via", errors, |name| errors.select(name, "strategy", &STRATEGIES))
            .collect(),
        stated: plain("stated"),
        mirrored: texts("mirrored"),
        spread: texts("spread"),
        entry: texts("entry"),
        wraps: literals("wraps"),
        defaults: literals("defaults"),
        unset: literals("unset"),
        unsent: literals("unsent"),
        current: plain("current"),
        zero: fields("zero"),
        computed: texts("computed"),
        attributes: observed("attributes").collect(),
        unsupported: plain("unsupported"),
        ignored: plain("ignored"),
        ..Conversion::default()
    };
    for (list, arguments) in block.entries("pairs") {
        let Some(at) = paths::resolve(&kind.spec, list, errors) else { continue };
        for (argument, key) in arguments.entries() {
            conversion.fields.insert(argument.value.clone(), at.clone());
            conversion
                .wraps
                .insert(argument.value.clone(), json!({"key": key.literal(), "value": "$"}));
        }
    }
    conversion
}

fn table<T>(
    block: &Block,
    key: &str,
    errors: &Diagnostics,
    read: impl Fn(&Text) -> Option<T>,
) -> std::vec::IntoIter<(String, T)> {
    let entries = block.entries(key).iter().filter_map(|(name, node)| {
        if node.text().is_none() {
            errors.error(&node.site, "wrong type of value", "expected a string in quotes");
        }
        Some((name.value.clone(), read(&node.text()?)?))
    });
    Vec::from_iter(entries).into_iter()
}

/// A path that starts at any depth of the spec.
fn anywhere(spec: &Type, written: &Text, errors: &Diagnostics) -> Option<String> {
    if written.value.is_empty() {
        return Some(String::new());
    }
    let starts: Vec<_> = [spec]
        .into_iter()
        .chain(spec.descendants().into_iter().map(|(_, field)| &field.ty))
        .collect();
    let member =
        |ty: &'_ Type, name: &str| ty.fields().iter().position(|field| field.member == name);
    let leads_there = |start: &&&Type| {
        written
            .value
            .split('.')
            .try_fold(**start, |ty, name| Some(&ty.fields()[member(ty, name)?].ty))
            .is_some()
    };
    paths::resolve(starts.iter().find(leads_there).unwrap_or(&spec), written, errors)
}

pub fn take_roles(conversion: &mut Conversion, arguments: &Arguments) {
    let having =
        |role| arguments.iter().filter(move |(_, own)| **own == role).map(|(name, _)| name.clone());
    conversion.outputs.extend(having(Role::Output));
    conversion.computed.extend(having(Role::Computed));
}

/// That the provider has each argument which the block names.
pub fn check_names(block: &Block, arguments: &Arguments, errors: &Diagnostics) {
    let tables = [
        "when",
        "parent",
        "fields",
        "first",
        "via",
        "stated",
        "wraps",
        "values",
        "sets",
        "defaults",
        "unset",
        "unsent",
        "current",
        "zero",
        "attributes",
        "unsupported",
        "ignored",
    ];
    let paired = block.entries("pairs").iter().flat_map(|(_, arguments)| arguments.entries());
    let named = tables.into_iter().flat_map(|key| block.entries(key)).chain(paired);
    let in_id = block.text("id").into_iter().flat_map(|id| {
        let names = id.value.split('{').filter_map(|section| Some(section.split_once('}')?.0));
        Vec::from_iter(
            names.filter(|name| !["id", "region"].contains(name)).map(|name| id.part(name)),
        )
    });
    for name in named.map(|(name, _)| name.clone()).chain(in_id).chain(
        ["spread", "entry", "computed", "mirrored"].into_iter().flat_map(|key| block.texts(key)),
    ) {
        if name.value != "id" && !arguments.keys().any(|argument| ends_with(argument, &name.value))
        {
            errors.choose(&name, "argument", arguments.keys().map(String::as_str));
        }
    }
}

/// Each argument that has a field, with its path from where the enclosing block goes, and from the top.
/// `no_field` gets any other with what its block goes to, and may mend the conversion.
pub fn place(
    conversion: &mut Conversion,
    kind: &Kind,
    arguments: &Arguments,
    no_field: impl Fn(&str, &Type, &mut Conversion),
) -> Vec<(String, String, String)> {
    // A block comes before its own arguments.
    let mut blocks = BTreeMap::from([("", conversion.into.clone().unwrap_or_default())]);
    let mut placed = Vec::new();
    for argument in arguments.keys() {
        let (parent, name) = path::split_last(argument);
        let is_taken = conversion.only.as_ref().is_none_or(|only| path::is_within(argument, only));
        let Some(around) =
            blocks.get(parent).filter(|_| is_taken && !conversion.is_routing(argument))
        else {
            continue;
        };
        let within = kind.spec.field(around).map_or(&kind.spec, |field| &field.ty);
        let is_entry = matches!(within.shape, Shape::Map(_) | Shape::Json)
            && conversion.entry.iter().any(|part| part == name);
        if conversion.target(kind, argument, within) == Target::Unknown && !is_entry {
            no_field(argument, within, conversion);
        }
        if let Target::Field(to) = conversion.target(kind, argument, within) {
            let at = path::join(around, to);
            placed.push((argument.clone(), to.to_owned(), at.clone()));
            blocks.insert(argument, at);
        }
    }
    placed
}
