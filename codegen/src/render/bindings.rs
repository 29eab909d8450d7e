//! Prepares the JSON-to-SDK bindings of the operations that a service's kinds use.

use crate::{
    diagnostics::Text,
    model::{Codec, Member, Model},
    names,
    resolve::Service,
};
use ferrule_api::descriptor::{Shape, Type};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Serialize)]
pub struct Bindings {
    operations: Vec<Operation>,
    written: Vec<Structure>,
    read: Vec<Structure>,
    enums: BTreeSet<String>,
    /// Constant names and their Rust expressions.
    codecs: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Operation {
    name: String,
    method: String,
    request: Vec<Binding>,
    reply: Vec<Binding>,
    /// Wire paths of flags that must be sent even when false.
    false_flags: Vec<String>,
}

#[derive(Serialize)]
struct Structure {
    name: String,
    is_union: bool,
    members: Vec<Binding>,
}

#[derive(Serialize)]
struct Binding {
    key: String,
    variant: String,
    setter: String,
    field: String,
    codec: Option<String>,
}

pub fn bindings(service: &Service) -> Bindings {
    let model = &service.schema.model;
    let used: BTreeSet<_> = service.kinds.iter().flat_map(|kind| &kind.operations).collect();
    let mut collector = Collector { model, codecs: BTreeMap::new() };
    let (mut in_requests, mut in_replies) = (BTreeSet::new(), BTreeSet::new());
    let mut operations = Vec::new();
    for name in used {
        let operation = &model.operations[name];
        let mut side = |root: &Option<Member>, reached: &mut BTreeSet<String>| {
            let root = root.as_ref().map(|root| &root.shape);
            root.inspect(|root| reach(model, root, reached));
            root.map(|root| collector.members(root)).unwrap_or_default()
        };
        operations.push(Operation {
            name: name.clone(),
            method: names::identifier(&names::snake(name)),
            request: side(&operation.input, &mut in_requests),
            reply: side(&operation.output, &mut in_replies),
            false_flags: operation
                .input
                .iter()
                .flat_map(|input| false_flags(model, input))
                .collect(),
        });
    }
    let enums =
        in_requests.union(&in_replies).filter(|name| !model.shapes[*name].r#enum.is_empty());
    let enums = enums.map(|name| names::type_name(name)).collect();
    let unions = service.schema.shared.texts("sdk_unions");
    let [written, read] =
        [in_requests, in_replies].map(|shapes| collector.structures(&shapes, &unions));
    Bindings { operations, written, read, enums, codecs: collector.codecs }
}

fn reach(model: &Model, shape: &str, reached: &mut BTreeSet<String>) {
    for member in model.shapes[shape].references() {
        if reached.insert(member.shape.clone()) {
            reach(model, &member.shape, reached);
        }
    }
}

fn false_flags(model: &Model, owner: &Member) -> Vec<String> {
    let shape = model.shape(owner);
    let mut paths: Vec<_> = shape.member.iter().flat_map(|item| false_flags(model, item)).collect();
    for (name, member) in &shape.members {
        let wire = member.location_name.as_ref().unwrap_or(name);
        paths.extend(member.correction.send_false.then(|| wire.clone()));
        paths.extend(false_flags(model, member).into_iter().map(|below| format!("{wire}.{below}")));
    }
    paths
}

struct Collector<'a> {
    model: &'a Model,
    codecs: BTreeMap<String, String>,
}

impl Collector<'_> {
    fn structures(&mut self, shapes: &BTreeSet<String>, unions: &[Text]) -> Vec<Structure> {
        let model = self.model;
        let structures = shapes.iter().filter(|name| model.shapes[*name].r#type == "structure");
        structures
            .map(|name| Structure {
                name: names::type_name(name),
                is_union: unions.iter().any(|union| union.value == *name),
                members: self.members(name),
            })
            .collect()
    }

    fn members(&mut self, shape: &str) -> Vec<Binding> {
        let members = self.model.shapes[shape].members.iter();
        let bind = |(name, member): (&String, &Member)| Binding {
            key: names::field(name),
            variant: names::type_name(name),
            setter: format!("set_{}", names::sdk_member(name)),
            field: names::identifier(&names::sdk_member(name)),
            codec: self.codec(member),
        };
        members.map(bind).collect()
    }

    fn codec(&mut self, member: &Member) -> Option<String> {
        let of_shape = names::snake(&member.shape).to_uppercase();
        let (name, expression) = match self.model.codec(member)? {
            Codec::Pairs(key, value) => {
                let (key, value) = (names::field(key), names::field(value));
                (of_shape, format!("bind::Codec::Pairs {{ key: {key:?}, value: {value:?} }}"))
            }
            Codec::Attributes(ty) => {
                (of_shape, format!("bind::Codec::Attributes({})", attributes(ty)))
            }
            Codec::Presence => ("PRESENCE".into(), "bind::Codec::Presence".into()),
            Codec::Percent => ("PERCENT".into(), "bind::Codec::Percent".into()),
            Codec::Base64Json => ("BASE64_JSON".into(), "bind::Codec::Base64Json".into()),
        };
        self.codecs.insert(name.clone(), expression);
        Some(name)
    }
}

fn attributes(ty: &Type) -> String {
    let entries = ty.fields().iter().map(|field| {
        let attribute = match field.ty.shape {
            Shape::Integer => "Integer".into(),
            Shape::Boolean => "Boolean".into(),
            Shape::Object(_) => format!("Object({})", attributes(&field.ty)),
            Shape::List(_) => "Strings".into(),
            _ => "String".into(),
        };
        format!("({:?}, {:?}, bind::Attribute::{attribute})", field.name, field.member)
    });
    format!("&[{}]", entries.collect::<Vec<_>>().join(", "))
}
