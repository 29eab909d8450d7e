//! Writes the blocks that make Terraform let go of what has moved.
//!
//! Terraform forgets a block with all its instances, and only once the configuration lacks it. A module that
//! is not the user's own can therefore only be forgotten whole. The rest of it is imported again, or moved out of it.

use super::{
    source::{is_name, quoted},
    state::Recorded,
};
use crate::symbols::Symbols;
use ferrule_api::path;
use ferrule_core::{
    manifest::{names, passwords},
    plan::compare,
};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Types whose value exists only in the state, each with the argument that its block requires.
const GENERATORS: [(&str, &str); 4] = [
    ("random_bytes", "length"),
    ("random_password", "length"),
    ("random_string", "length"),
    ("tls_private_key", "algorithm"),
];

/// Types that are not imported by their `id`, but by those of these attributes that are set, and a separator.
const IMPORT_IDS: [(&str, &str, &str); 9] = [
    ("aws_cloudwatch_event_target", "event_bus_name rule target_id", "/"),
    ("aws_ecs_task_definition", "arn", ""),
    ("aws_iam_group_policy_attachment", "group policy_arn", "/"),
    ("aws_iam_role_policy_attachment", "role policy_arn", "/"),
    ("aws_iam_user_policy_attachment", "user policy_arn", "/"),
    ("aws_lambda_permission", "function_name statement_id", "/"),
    (
        "aws_route",
        "route_table_id destination_cidr_block destination_ipv6_cidr_block destination_prefix_list_id",
        "_",
    ),
    ("aws_route_table_association", "subnet_id gateway_id route_table_id", "/"),
    (
        "aws_security_group_rule",
        "security_group_id type protocol from_port to_port cidr_blocks ipv6_cidr_blocks prefix_list_ids source_security_group_id",
        "_",
    ),
];

#[derive(Default)]
pub struct Blocks {
    /// The instances of each resource block. `None` is what could not be counted or read.
    pub instances: BTreeMap<String, Vec<Option<String>>>,
    /// The calls of modules whose files the user can edit.
    pub local_modules: BTreeSet<String>,
    /// By the address of an instance.
    pub remnants: BTreeMap<String, Remnant>,
    /// The blocks of helpers whose values must outlive their module, each with the instances that a state has.
    pub generators: BTreeMap<String, Vec<String>>,
}

/// What Terraform needs to keep a resource outside its module.
pub struct Remnant {
    resource_type: String,
    name: String,
    way: Way,
}

enum Way {
    /// `alias` is that of its provider, or empty.
    Import { id: String, alias: String },
    /// For what an import would not bring back whole. It has the arguments of the new block, where they are known.
    Move(String),
}

pub fn is_generator(resource_type: &str) -> bool {
    GENERATORS.iter().any(|(one, _)| *one == resource_type)
}

impl Blocks {
    /// `has_moved` takes a block and one of its instances.
    pub fn release(&self, has_moved: impl Fn(&str, &str) -> bool) -> String {
        let is_whole = |block: &str, instances: &[Option<String>]| {
            instances
                .iter()
                .all(|one| one.as_ref().is_some_and(|address| has_moved(block, address)))
        };
        let staying =
            self.instances.iter().filter(|(block, instances)| !is_whole(block, instances));
        let partial = BTreeSet::from_iter(staying.flat_map(|(block, _)| calls(block)));
        let mut units = BTreeMap::<&str, Vec<_>>::new();
        for (block, instances) in &self.instances {
            let is_indivisible =
                |call: &&str| !partial.contains(call) || !self.local_modules.contains(*call);
            let unit = calls(block).into_iter().find(is_indivisible).unwrap_or(block);
            units.entry(unit).or_default().push((block, instances, is_whole(block, instances)));
        }
        let (mut sections, mut taken) = (Vec::new(), BTreeSet::new());
        // An address from a state is any text.
        for (unit, blocks) in units.into_iter().filter(|(unit, _)| unit.split('.').all(is_name)) {
            if !blocks.iter().any(|(.., is_whole)| *is_whole) {
                continue;
            }
            let all = blocks
                .iter()
                .flat_map(|(block, all, _)| all.iter().map(|one| (block.as_str(), one.as_ref())));
            let rest =
                all.filter(|(block, one)| !one.is_some_and(|address| has_moved(block, address)));
            let generators = self.generators.range(format!("{unit}.")..format!("{unit}/"));
            let remnants = (rest.map(|(_, address)| address))
                .chain(generators.flat_map(|(_, all)| {
                    all.iter().map(Some).chain(all.is_empty().then_some(None))
                }))
                .map(|address| self.remnants.get_key_value(address?));
            let Some(remnants) = remnants.collect::<Option<Vec<_>>>() else {
                sections.push(format!("# {unit} has moved in part. It can be released once a state gives the ids of the rest.\n"));
                continue;
            };
            sections.push(format!(
                "removed {{\n  from = {unit}\n  lifecycle {{\n    destroy = false\n  }}\n}}\n"
            ));
            if !remnants.is_empty() {
                sections.push(format!("# The rest of {unit} stays in Terraform. `plan -generate-config-out=rest.tf` writes the blocks of what is imported.\n"));
            }
            sections
                .extend(remnants.into_iter().map(|(address, one)| one.blocks(address, &mut taken)));
        }
        sections.join("\n")
    }
}

impl Remnant {
    /// `None` where the state does not say enough, or only in secrets.
    pub fn of(address: &str, name: String, recorded: &Recorded, symbols: &Symbols) -> Option<Self> {
        let Recorded { resource_type, alias, attributes, .. } = recorded;
        let way = if resource_type.starts_with("aws_") {
            let id = import_id(resource_type, attributes).filter(|id| !symbols.are_in(id))?;
            Way::Import { id, alias: alias.clone() }
        } else if is_address(address) && !passwords::are_in(address) {
            let required = GENERATORS.iter().find(|(one, _)| one == resource_type);
            Way::Move(match required.map(|(_, name)| (name, &attributes[name])) {
                Some((name, Value::Number(number))) => format!("{name} = {number}"),
                Some((name, Value::String(text))) if !symbols.are_in(text) => {
                    format!("{name} = {}", quoted(text))
                }
                _ => "# Add the arguments that the plan asks for.".into(),
            })
        } else {
            return None;
        };
        is_name(resource_type).then(|| Self { resource_type: resource_type.clone(), name, way })
    }

    fn blocks(&self, address: &str, taken: &mut BTreeSet<String>) -> String {
        let name =
            names::unique(&format!("kept-{}", self.name), |name| taken.insert(name.to_owned()));
        let (ty, name) = (&self.resource_type, name.replace('-', "_"));
        match &self.way {
            Way::Import { id, alias } => {
                let provider = is_name(alias).then(|| format!("  provider = aws.{alias}\n"));
                let (id, provider) = (quoted(id), provider.unwrap_or_default());
                format!("import {{\n  to = {ty}.{name}\n  id = {id}\n{provider}}}\n")
            }
            Way::Move(arguments) => format!(
                "moved {{\n  from = {address}\n  to   = {ty}.{name}\n}}\n\nresource \"{ty}\" \"{name}\" {{\n  {arguments}\n  lifecycle {{\n    ignore_changes = all\n  }}\n}}\n"
            ),
        }
    }
}

fn import_id(resource_type: &str, attributes: &Value) -> Option<String> {
    let Some((_, names, separator)) = IMPORT_IDS.iter().find(|(one, ..)| *one == resource_type)
    else {
        return path::text(attributes, "id").map(String::from);
    };
    let parts = names.split(' ').flat_map(|name| match &attributes[name] {
        Value::Array(items) => &items[..],
        one => std::slice::from_ref(one),
    });
    let parts = parts.filter(|part| !part.is_null() && *part != "").map(compare::text);
    Some(Vec::from_iter(parts).join(separator)).filter(|id| !id.is_empty())
}

/// An address from a state is any text, and is written as it is.
fn is_address(text: &str) -> bool {
    text.parse::<hcl::edit::expr::Expression>().is_ok_and(|parsed| parsed.is_traversal())
        && !["\n", "${", "%{"].iter().any(|part| text.contains(part))
}

/// The module calls that a block is in, or is, the outermost first.
fn calls(block: &str) -> Vec<&str> {
    let (mut calls, mut rest) = (Vec::new(), block);
    while let Some(named) = rest.strip_prefix("module.") {
        rest = named.split_once('.').map_or("", |(_, rest)| rest);
        calls.push(block[..block.len() - rest.len()].trim_end_matches('.'));
    }
    calls
}
