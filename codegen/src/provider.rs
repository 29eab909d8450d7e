//! The pinned names of the Terraform AWS provider's arguments, so that generating needs no provider.

use anyhow::{Context, Result};
use ferrule_api::path;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
    path::Path,
};

pub const LOCK: &str = "terraform.lock.json.gz";

/// A few types have recursive blocks, which the provider unrolls. What lies deeper in those is matched when it is met.
const MAX_ARGUMENTS: usize = 600;
const DEPTH_IN_LARGE_TYPE: usize = 3;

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
    /// From the output of `tofu providers schema -json`.
    pub fn of_schema(version: &str, schema: &Value) -> Result<Self> {
        let provider =
            members(&schema["provider_schemas"]).next().context("the schema has no provider")?.1;
        let resource = |(name, resource): (&String, &Value)| {
            let mut arguments = Arguments::new();
            add_block(&resource["block"], "", &mut arguments);
            let is_large = arguments.len() > MAX_ARGUMENTS;
            arguments.retain(|at, _| {
                !COMMON.iter().any(|common| path::is_within(at, common))
                    && (!is_large || path::segments(at).count() <= DEPTH_IN_LARGE_TYPE)
            });
            (name.clone(), arguments)
        };
        let resources = members(&provider["resource_schemas"]).map(resource).collect();
        Ok(Self { version: version.into(), resources })
    }

    pub fn read(lock: &Path) -> Result<Self> {
        Ok(serde_json::from_str(&io::read_to_string(GzDecoder::new(File::open(lock)?))?)?)
    }

    pub fn write(&self, lock: &Path) -> Result<()> {
        let mut encoder = GzEncoder::new(File::create(lock)?, Compression::best());
        encoder.write_all(serde_json::to_string_pretty(self)?.as_bytes())?;
        Ok(encoder.try_finish()?)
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
