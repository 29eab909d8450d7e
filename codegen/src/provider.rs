//! The pinned names of the Terraform AWS provider's arguments, so that generating needs no provider.

use anyhow::{Context, Result};
use ferrule_api::path;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

pub const LOCK: &str = "terraform.lock.json";

/// Every resource has them, and they are read before any mapping.
const COMMON: [&str; 4] = ["id", "region", "tags_all", "timeouts"];

/// By dotted path.
pub type Arguments = BTreeMap<String, Role>;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Provider {
    pub version: String,
    pub resources: BTreeMap<String, Arguments>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Argument,
    /// An argument that the provider fills in when it is not set.
    Computed,
    Output,
}

impl Provider {
    /// These types, from the output of `tofu providers schema -json`.
    pub fn of_schema(version: &str, schema: &Value, types: &[String]) -> Result<Self> {
        let provider =
            members(&schema["provider_schemas"]).next().context("the schema has no provider")?.1;
        let resource = |name: &String| {
            let resource = provider["resource_schemas"]
                .get(name)
                .with_context(|| format!("the provider has no resource {name}"))?;
            let mut arguments = Arguments::new();
            add_block(&resource["block"], "", &mut arguments);
            arguments.retain(|at, _| !COMMON.iter().any(|common| path::is_within(at, common)));
            Ok((name.clone(), arguments))
        };
        Ok(Self {
            version: version.into(),
            resources: types.iter().map(resource).collect::<Result<_>>()?,
        })
    }
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn add_block(block: &Value, at: &str, arguments: &mut Arguments) {
    for (name, attribute) in members(&block["attributes"]) {
        let at = path::join(at, name);
        let role = match (attribute["computed"] == true, attribute["optional"] == true) {
            (true, false) => Role::Output,
            (true, true) => Role::Computed,
            (false, _) => Role::Argument,
        };
        if role != Role::Output {
            add_block(&attribute["nested_type"], &at, arguments);
            add_type(&attribute["type"], &at, arguments);
        }
        arguments.insert(at, role);
    }
    for (name, nested) in members(&block["block_types"]) {
        arguments.insert(path::join(at, name), Role::Argument);
        add_block(&nested["block"], &path::join(at, name), arguments);
    }
}

/// A type is written like `["set", ["object", {"name": "string"}]]`.
fn add_type(ty: &Value, at: &str, arguments: &mut Arguments) {
    if ty[1].is_array() {
        add_type(&ty[1], at, arguments);
    }
    for (name, member) in members(&ty[1]) {
        arguments.insert(path::join(at, name), Role::Argument);
        add_type(member, &path::join(at, name), arguments);
    }
}
