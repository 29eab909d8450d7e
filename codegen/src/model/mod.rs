//! A botocore service model, with the schemas' corrections.

mod corrections;
mod expand;
pub mod pattern;
pub mod resource_types;

pub use corrections::{Codec, Correction, attribute_type};

use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Model {
    pub metadata: Metadata,
    /// The settings of its SDK client, by name.
    #[serde(default)]
    pub client_context_params: BTreeMap<String, serde::de::IgnoredAny>,
    pub operations: BTreeMap<String, Operation>,
    pub shapes: BTreeMap<String, Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Metadata {
    #[serde(default)]
    endpoint_prefix: String,
    signing_name: Option<String>,
    #[serde(default)]
    pub uid: String,
    pub protocol: String,
    #[serde(default)]
    pub service_id: String,
}

impl Metadata {
    pub fn action_prefix(&self) -> &str {
        self.signing_name.as_ref().unwrap_or(&self.endpoint_prefix)
    }
}

#[derive(Deserialize)]
pub struct Operation {
    pub input: Option<Member>,
    pub output: Option<Member>,
    #[serde(default)]
    pub errors: Vec<Member>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Shape {
    pub r#type: String,
    pub members: BTreeMap<String, Member>,
    pub required: Vec<String>,
    /// A list's items.
    pub member: Option<Member>,
    pub key: Option<Member>,
    pub value: Option<Member>,
    pub r#enum: Vec<String>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub pattern: Option<String>,
    pub sensitive: bool,
    pub union: bool,
    pub document: bool,
    pub eventstream: bool,
    pub streaming: bool,
    pub exception: bool,
    pub error: ErrorTraits,
    pub documentation: Option<String>,
    #[serde(skip)]
    pub codec: Option<Codec>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Member {
    pub shape: String,
    pub location_name: Option<String>,
    pub documentation: Option<String>,
    pub streaming: bool,
    #[serde(skip)]
    pub correction: Correction,
}

#[derive(Default, Deserialize)]
pub struct ErrorTraits {
    /// When it differs from the shape's name.
    pub code: Option<String>,
}

impl Model {
    pub fn error_codes(&self) -> impl Iterator<Item = &str> {
        let errors = self.shapes.iter().filter(|(_, shape)| shape.exception);
        errors.map(|(name, shape)| shape.error.code.as_deref().unwrap_or(name))
    }

    pub fn parse(json: &str) -> anyhow::Result<Self> {
        let model: Self = serde_json::from_str(json)?;
        let of_shapes = model.shapes.values().flat_map(Shape::references);
        let of_operations = model
            .operations
            .values()
            .flat_map(|call| call.input.iter().chain(&call.output).chain(&call.errors));
        let mut used = of_shapes.chain(of_operations);
        if let Some(missing) = used.find(|member| !model.shapes.contains_key(&member.shape)) {
            anyhow::bail!("the shape {} is used but not defined", missing.shape);
        }
        drop(used);
        Ok(model)
    }

    pub fn shape(&self, member: &Member) -> &Shape {
        &self.shapes[&member.shape]
    }

    pub fn codec<'a>(&'a self, member: &'a Member) -> Option<&'a Codec> {
        member.correction.codec.as_ref().or(self.shape(member).codec.as_ref())
    }

    /// AWS's reference page for an operation or a shape.
    pub fn link(&self, name: &str) -> String {
        format!("https://docs.aws.amazon.com/goto/WebAPI/{}/{name}", self.metadata.uid)
    }
}

impl Shape {
    /// Every use that this shape makes of another.
    pub fn references(&self) -> impl Iterator<Item = &Member> {
        self.members.values().chain(&self.member).chain(&self.key).chain(&self.value)
    }
}
