//! Applies a service's `member` and `shape` blocks, and the lock's skip list, to its model.

use super::Model;
use crate::{
    diagnostics::{Diagnostics, Text},
    names,
    syntax::{Block, Expr, Node},
};
use ferrule_api::descriptor::{Field, Shape, Type};
use serde_json::Value;

/// In the limits, `Some(None)` removes the model's.
#[derive(Default)]
pub struct Correction {
    pub sensitive: Option<bool>,
    pub plain: bool,
    pub json: bool,
    pub secret_flag: Option<String>,
    /// The SDK's habit of omitting `false` must be undone.
    pub send_false: bool,
    pub required: Option<bool>,
    pub min: Option<Option<i64>>,
    pub max: Option<Option<i64>>,
    pub pattern: Option<Option<String>>,
    pub open: bool,
    pub codec: Option<Codec>,
}

pub enum Codec {
    /// The item's key and value members.
    Pairs(String, String),
    Attributes(Type),
    Base64Json,
    Percent,
    Presence,
}

impl Model {
    pub fn correct(&mut self, pin: &Block, service: &Block, errors: &Diagnostics) {
        for block in service.blocks("member") {
            self.correct_member(block, errors);
        }
        for block in service.blocks("shape") {
            self.recode_shape(block, errors);
        }
        for name in service.texts("skip") {
            let members = self.shapes.values().flat_map(|shape| shape.members.keys());
            errors.choose(&name, "member", members.map(|member| &**member));
            self.shapes.values_mut().for_each(|shape| _ = shape.members.remove(&name.value));
        }
        let unwanted = service.blocks("member").filter(|block| block.is_on("skip"));
        for name in unwanted.map(|block| block.label.clone()).chain(pin.texts("skip")) {
            if let Some((shape, member)) = self.find_member(&name, errors) {
                self.shapes.entry(shape).or_default().members.remove(&member);
            }
        }
    }

    fn find_member(&self, name: &Text, errors: &Diagnostics) -> Option<(String, String)> {
        let (shape, member) = name.value.split_once('.').unwrap_or((&name.value, ""));
        let shape = errors.choose(&name.part(shape), "shape", self.shapes.keys().map(|s| &**s))?;
        let members = self.shapes[shape].members.keys().map(|member| &**member);
        let member = errors.choose(&name.part(member), &format!("{shape} member"), members)?;
        Some((shape.to_owned(), member.to_owned()))
    }

    fn correct_member(&mut self, block: &Block, errors: &Diagnostics) -> Option<()> {
        let (shape, member) = self.find_member(&block.label, errors)?;
        let secret_flag = block.text("secret_flag").and_then(|flag| {
            if !self.metadata.protocol.ends_with("json") {
                errors.error(&flag.site, "`secret_flag` needs a JSON protocol", "use `plain`");
            }
            let members = self.shapes[&shape].members.iter();
            let flags = members.filter(|(_, member)| self.shape(member).r#type == "boolean");
            errors.choose(&flag, "boolean member", flags.map(|(name, _)| &**name)).map(String::from)
        });
        let codec = block.text("codec").and_then(|codec| {
            if self.shape(&self.shapes[&shape].members[&member]).r#type != "string" {
                errors.error(&codec.site, format!("{member} is not a string"), "remove `codec`");
            }
            let name = errors.choose(&codec, "member codec", ["base64-json", "percent"])?;
            Some(if name == "percent" { Codec::Percent } else { Codec::Base64Json })
        });
        let members = &mut self.shapes.get_mut(&shape)?.members;
        if let Some(flag) = &secret_flag {
            members.get_mut(flag)?.correction.send_false = true;
        }
        let correction = &mut members.get_mut(&member)?.correction;
        *correction = Correction {
            sensitive: block.switch("sensitive"),
            plain: block.is_on("plain") || secret_flag.is_some(),
            json: block.is_on("json"),
            secret_flag,
            send_false: correction.send_false,
            required: block.switch("required"),
            min: nullable(block, "min", Value::as_i64, errors),
            max: nullable(block, "max", Value::as_i64, errors),
            pattern: nullable(block, "pattern", |text| text.as_str().map(String::from), errors),
            open: block.is_on("open"),
            codec,
        };
        Some(())
    }

    fn recode_shape(&mut self, block: &Block, errors: &Diagnostics) -> Option<()> {
        let name = errors.choose(&block.label, "shape", self.shapes.keys().map(|s| &**s))?;
        let shape = &self.shapes[name];
        let written = block.text("codec")?;
        let codec =
            match errors.choose(&written, "shape codec", ["pairs", "attributes", "presence"])? {
                "presence" => (shape.r#type == "structure" && shape.members.is_empty())
                    .then_some(Codec::Presence),
                "pairs" => shape.member.as_ref().and_then(|item| {
                    let members = &self.shape(item).members;
                    let named =
                        |suffix| members.keys().find(|name| name.to_lowercase().ends_with(suffix));
                    Some(Codec::Pairs(named("key")?.clone(), named("value")?.clone()))
                }),
                _ => shape.key.as_ref().zip(block.get("members")).map(|(key, members)| {
                    let known = &self.shape(key).r#enum;
                    for (key, _) in members.entries().iter().filter(|_| !known.is_empty()) {
                        errors.choose(key, "attribute", known.iter().map(|name| &**name));
                    }
                    Codec::Attributes(attribute_type(members, errors))
                }),
            };
        if codec.is_none() {
            let help = "`pairs` needs a list of keys and values, `attributes` a map and `members`, `presence` an empty object";
            errors.error(&written.site, format!("this codec does not fit {name}"), help);
        }
        let name = name.to_owned();
        self.shapes.get_mut(&name)?.codec = codec;
        Some(())
    }
}

fn nullable<T>(
    block: &Block,
    key: &str,
    convert: impl Fn(&Value) -> Option<T>,
    errors: &Diagnostics,
) -> Option<Option<T>> {
    let value = block.literal(key)?;
    let converted = convert(&value);
    if converted.is_none() && !value.is_null() {
        let help = "`min` and `max` take a whole number, `pattern` a string, and each `null`";
        errors.error(&block.get(key)?.site, format!("wrong type of value for `{key}`"), help);
    }
    Some(converted)
}

pub fn attribute_type(node: &Node, errors: &Diagnostics) -> Type {
    if let Expr::Object(entries) = &node.expr {
        let fields = entries.iter().map(|(member, node)| Field {
            name: names::field(&member.value),
            member: member.value.clone(),
            ty: attribute_type(node, errors),
            ..Field::default()
        });
        return Shape::Object(fields.collect()).into();
    }
    if let Some(Ok((min, max))) = node.literal().map(serde_json::from_value) {
        return Type { min: Some(min), max: Some(max), ..Shape::Integer.into() };
    }
    let name = node.text().unwrap_or(Text { value: String::new(), site: node.site.clone() });
    let options = [
        ("string", Shape::String),
        ("integer", Shape::Integer),
        ("boolean", Shape::Boolean),
        ("strings", Shape::List(Box::default())),
    ];
    errors.select(&name, "attribute type", &options).unwrap_or_default().into()
}
