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
use std::collections::BTreeMap;

const TOOLS: [(&str, Tool); 3] =
    [("terraform", Tool::Terraform), ("provider_aws", Tool::ProviderAws), ("ack", Tool::Ack)];

const STRATEGIES: [(&str, Strategy); 10] = [
    ("base64", Strategy::Base64),
    ("lines", Strategy::Lines),
    ("own-id", Strategy::OwnId),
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
                    Some(arguments) => kind.renamed.extend(check(
                        block,
                        &mut conversion,
                        &kind.descriptor,
                        arguments,
                        errors,
                    )),
                    None => errors.error(
                        block.site(),
                        "schemas/terraform.lock.json lacks this type",
                        "run `cargo xtask terraform-schema`",
                    ),
                }
            }
            kind.descriptor.conversions.push(conversion);
        }
    }
    if !kind.descriptor.conversions.is_empty() {
        kind.descriptor.other_groups =
            schema.shared.texts("other_groups").into_iter().map(|name| name.value).collect();
    }
}

fn declared(block: &Block, tool: Tool, kind: &Kind, errors: &Diagnostics) -> Conversion {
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
    Conversion {
        tool,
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
    }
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

/// Returns the type, argument and field wherever the names differ.
fn check(
    block: &Block,
    conversion: &mut Conversion,
    kind: &Kind,
    arguments: &Arguments,
    errors: &Diagnostics,
) -> Vec<[String; 3]> {
    let having =
        |role| arguments.iter().filter(move |(_, own)| **own == role).map(|(name, _)| name.clone());
    conversion.outputs.extend(having(Role::Output));
    conversion.computed.extend(having(Role::Computed));
    let tables = [
        "when",
        "parent",
        "fields",
        "first",
        "via",
        "wraps",
        "defaults",
        "unset",
        "unsent",
        "current",
        "zero",
        "attributes",
        "unsupported",
        "ignored",
    ];
    let named = tables.into_iter().flat_map(|key| block.entries(key)).map(|(name, _)| name.clone());
    for name in
        named.chain(["spread", "entry", "computed"].into_iter().flat_map(|key| block.texts(key)))
    {
        if !arguments.keys().any(|argument| ends_with(argument, &name.value)) {
            errors.choose(&name, "argument", arguments.keys().map(String::as_str));
        }
    }

    // Where each argument goes. A block comes before its own.
    let mut places = BTreeMap::from([("", conversion.into.clone().unwrap_or_default())]);
    let mut renamed = Vec::new();
    for argument in arguments.keys().filter(|argument| !conversion.is_routing(argument)) {
        let (parent, name) = path::split_last(argument);
        let Some(around) = places.get(parent) else { continue };
        let within = kind.spec.field(around).map_or(&kind.spec, |field| &field.ty);
        match conversion.target(kind, argument, within) {
            Target::Field(to) => {
                let at = path::join(around, to);
                if !ends_with(to, name) || to.contains('.') {
                    renamed.push([block.label.value.clone(), argument.clone(), at.clone()]);
                }
                places.insert(argument, at);
            }
            Target::Unknown
                if matches!(within.shape, Shape::Map(_))
                    && conversion.entry.iter().any(|part| part == name) => {}
            Target::Unknown => errors.error(
                block.site(),
                format!("the argument `{argument}` has no field"),
                "name one in `fields`, or give the reason in `unsupported` or `ignored`",
            ),
            Target::Ignored(_) | Target::Unsupported(_) | Target::Output => {}
        }
    }
    renamed
}
