//! Unfolds a resource schema into a field table that a CRD can hold.

use crate::{
    model::{
        pattern,
        resource_types::{ResourceType, Target, items, members, texts},
    },
    names,
};
use ferrule_api::{
    descriptor::{Compare, Field, Mutability, Shape, Type},
    path,
};
use serde_json::Value;
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap},
};

/// Past this, each definition is unfolded only once. The API server stores no CRD above 1.5 MiB.
const MAX_FIELDS: usize = 1500;

/// A longer minimum would refuse a text that still has a `$(name)` in it.
const MAX_MIN_LENGTH: i64 = 4;

/// What each pattern is in RE2. Many recur, and checking one takes a while.
pub type Patterns = RefCell<HashMap<String, Option<String>>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Spec,
    Observed,
}

pub struct Table {
    pub ty: Type,
    /// By field path.
    pub targets: BTreeMap<String, Vec<Target>>,
}

/// The properties that one of the schema's lists points to, as dotted paths of members.
pub fn pointers(list: &Value) -> Vec<String> {
    let dotted = |pointer: &str| {
        let steps = pointer.trim_start_matches("/properties/").split('/');
        Vec::from_iter(steps.filter(|step| *step != "*")).join(".")
    };
    texts(list).map(dotted).collect()
}

pub fn unfold(resource: &ResourceType, section: Section, patterns: &Patterns) -> Table {
    let list = |name: &str| pointers(&resource.schema[name]);
    let attempt = |is_folded| {
        let mut walk = Walk {
            resource,
            section,
            patterns,
            read_only: list("readOnlyProperties"),
            write_only: list("writeOnlyProperties"),
            create_only: list("createOnlyProperties"),
            is_folded,
            unfolded: HashMap::new(),
            count: 0,
            targets: BTreeMap::new(),
        };
        let own = [&resource.schema];
        let ty = walk.object(
            &own,
            &alternatives(&resource.schema, &resource.schema, 0),
            "",
            &Place::default(),
        );
        (is_folded || walk.count <= MAX_FIELDS).then_some(Table { ty, targets: walk.targets })
    };
    attempt(false).or_else(|| attempt(true)).expect("a folded table always fits")
}

#[derive(Clone, Default)]
struct Place {
    members: String,
    fields: String,
    /// From the enclosing item.
    read: String,
}

struct Walk<'a> {
    resource: &'a ResourceType,
    section: Section,
    patterns: &'a Patterns,
    read_only: Vec<String>,
    write_only: Vec<String>,
    create_only: Vec<String>,
    is_folded: bool,
    /// The definitions that enclose the walk, or when folded all so far, each with its field path.
    unfolded: HashMap<&'a str, String>,
    count: usize,
    targets: BTreeMap<String, Vec<Target>>,
}

/// The schema itself and all that it refers to or combines.
fn alternatives<'v>(root: &'v Value, schema: &'v Value, depth: usize) -> Vec<&'v Value> {
    let combined = ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| items(&schema[key]));
    let inner = definition(root, schema).map(|(_, named)| named).into_iter().chain(combined);
    let inner = inner.filter(|_| depth < 8).flat_map(|inner| alternatives(root, inner, depth + 1));
    [schema].into_iter().chain(inner).collect()
}

fn definition<'v>(root: &'v Value, schema: &'v Value) -> Option<(&'v str, &'v Value)> {
    let pointer = schema["$ref"].as_str()?.trim_start_matches('#');
    Some((pointer.rsplit('/').next()?, root.pointer(pointer)?))
}

fn types_of(schema: &Value) -> Vec<&str> {
    let implied = [("properties", "object"), ("patternProperties", "object"), ("items", "array")];
    match &schema["type"] {
        // In this draft of JSON Schema, a reference overrides its siblings.
        _ if schema.get("$ref").is_some() => Vec::new(),
        Value::String(one) => vec![one],
        Value::Array(_) => texts(&schema["type"]).filter(|name| *name != "null").collect(),
        _ => implied
            .iter()
            .filter(|(key, _)| schema.get(key).is_some())
            .map(|(_, name)| *name)
            .collect(),
    }
}

impl<'a> Walk<'a> {
    /// `schemas` are alternatives. Only where there is one do its limits hold.
    fn ty(&mut self, schemas: &[&'a Value], name: &'a str, at: &Place) -> Type {
        let root = &self.resource.schema;
        let all = Vec::from_iter(schemas.iter().flat_map(|schema| alternatives(root, schema, 0)));
        let named = |schema: &&'a Value| definition(root, schema);
        let chain = std::iter::successors(Some(schemas[0]), |schema| Some(named(schema)?.1));
        let own = Vec::from_iter(chain.take(if schemas.len() == 1 { 8 } else { 0 }));
        let keyword =
            |key: &str| own.iter().find_map(|schema| schema.get(key)).unwrap_or(&Value::Null);
        let whole = |key: &str| {
            keyword(key)
                .as_f64()
                .filter(|bound| bound.fract() == 0.0 && bound.abs() < 1e15)
                .map(|bound| bound as i64)
        };
        let limited = |shape: Shape, min: &str, max: &str| Type {
            min: whole(min),
            max: whole(max),
            ..shape.into()
        };
        let inner = Place { read: String::new(), ..at.clone() };
        match Vec::from_iter(BTreeSet::from_iter(all.iter().flat_map(|schema| types_of(schema))))[..]
        {
            ["string"] => {
                let mut ty = limited(Shape::String, "minLength", "maxLength");
                ty.min = ty.min.filter(|min| *min > 0).map(|min| min.min(MAX_MIN_LENGTH));
                ty.values = texts(keyword("enum")).map(String::from).collect();
                if let Some(java) = keyword("pattern")
                    .as_str()
                    .filter(|_| self.section == Section::Spec && ty.values.is_empty())
                {
                    let mut patterns = self.patterns.borrow_mut();
                    ty.pattern = patterns
                        .entry(java.into())
                        .or_insert_with(|| pattern::searched(java))
                        .clone();
                }
                ty
            }
            ["integer"] => limited(Shape::Integer, "minimum", "maximum"),
            ["number"] | ["integer", "number"] => limited(Shape::Number, "minimum", "maximum"),
            ["boolean"] => Shape::Boolean.into(),
            ["array"] => {
                let items = Vec::from_iter(all.iter().filter_map(|schema| schema.get("items")));
                let item = if items.is_empty() {
                    Shape::Json.into()
                } else {
                    self.inner(&items, name, &inner)
                };
                limited(Shape::List(item.into()), "minItems", "maxItems")
            }
            ["object"]
                if all.iter().any(|schema| members(&schema["properties"]).next().is_some()) =>
            {
                let definition = own.iter().rev().find_map(named).or(all.iter().find_map(named));
                let Some((definition, _)) = definition else {
                    return self.object(&own, &all, name, at);
                };
                if let Some(first) = self.unfolded.get(definition) {
                    return Shape::Like(first.clone()).into();
                }
                self.unfolded.insert(definition, at.fields.clone());
                let ty = self.object(&own, &all, definition, at);
                // The resource's own tags become a map, so nothing can stand for their items.
                let is_tag =
                    ty.fields().iter().any(|one| one.member.to_lowercase().ends_with("key"))
                        && ty.fields().iter().all(|one| one.ty.shape == Shape::String);
                if !self.is_folded || is_tag {
                    self.unfolded.remove(definition);
                }
                ty
            }
            ["object"] => {
                let patterned = all.iter().flat_map(|schema| members(&schema["patternProperties"]));
                let others = all
                    .iter()
                    .map(|schema| &schema["additionalProperties"])
                    .filter(|one| one.is_object());
                match Vec::from_iter(patterned.map(|(_, value)| value).chain(others)) {
                    values if !values.is_empty() => {
                        let item = self.inner(&values, name, &inner);
                        limited(Shape::Map(item.into()), "minProperties", "maxProperties")
                    }
                    _ if keyword("additionalProperties") == false => {
                        Shape::Object(Vec::new()).into()
                    }
                    _ => Shape::Json.into(),
                }
            }
            _ => Shape::Json.into(),
        }
    }

    /// A collection can hold itself without any object in between.
    fn inner(&mut self, schemas: &[&'a Value], name: &'a str, at: &Place) -> Type {
        let deeper = Place { members: format!("{}*", at.members), ..at.clone() };
        match at.members.ends_with("****") {
            true => Shape::Json.into(),
            false => self.ty(schemas, name, &deeper),
        }
    }

    /// The alternatives' properties are merged, and only `own` says which are required.
    fn object(
        &mut self,
        own: &[&'a Value],
        all: &[&'a Value],
        owner: &str,
        parent: &Place,
    ) -> Type {
        let mut properties = BTreeMap::<&String, Vec<&Value>>::new();
        for (member, schema) in all.iter().flat_map(|schema| members(&schema["properties"])) {
            let schemas = properties.entry(member).or_default();
            // An alternative may only narrow a property that the object itself has.
            if !schemas.contains(&schema)
                && !own.iter().any(|one| schemas.contains(&&one["properties"][member]))
            {
                schemas.push(schema);
            }
        }
        let mut fields: Vec<Field> = Vec::new();
        for (member, schemas) in properties {
            let mut name = match names::field(member) {
                name if name == "region" && parent.fields.is_empty() => "resourceRegion".into(),
                name => name,
            };
            while name.is_empty() || fields.iter().any(|other| other.name == name) {
                name += "Value";
            }
            let at = Place {
                members: path::join(parent.members.trim_end_matches('*'), member),
                fields: path::join(&parent.fields, &name),
                read: path::join(&parent.read, &name),
            };
            let is_in = |list: &[String]| list.iter().any(|one| path::is_within(&at.members, one));
            let (is_write_only, is_create_only) =
                (is_in(&self.write_only), is_in(&self.create_only));
            let is_absent =
                if self.section == Section::Spec { is_in(&self.read_only) } else { is_write_only };
            if is_absent || !self.is_folded && self.count > MAX_FIELDS {
                continue;
            }
            self.count += 1;
            let mut field = Field {
                name,
                member: member.clone(),
                ty: self.ty(&schemas, member, &at),
                ..Field::default()
            };
            let is_below = |one: &String| path::is_within(one, &at.members);
            let has_only_outputs = field.ty.element().is_object()
                && field.ty.fields().is_empty()
                && self.read_only.iter().any(is_below);
            if self.section == Section::Spec && field.ty.is_list() && has_only_outputs {
                continue;
            }
            if self.section == Section::Observed {
                field.ty = Type::from(field.ty.shape);
            } else {
                let all = alternatives(&self.resource.schema, schemas[0], 0);
                let says = |key: &str, value: bool| all.iter().any(|schema| schema[key] == value);
                field.required =
                    own.iter().any(|schema| texts(&schema["required"]).any(|one| one == member));
                field.read = (!is_write_only && !field.ty.is_object()).then(|| at.read.clone());
                if is_create_only || self.resource.schema["handlers"].get("update").is_none() {
                    field.mutability = Mutability::Immutable;
                }
                let has_texts = field.ty.is_list()
                    && field.ty.item().is_some_and(|item| item.shape == Shape::String);
                if has_texts && says("insertionOrder", false) && says("uniqueItems", true) {
                    field.compare = Compare::Set;
                }
                let targets = self.resource.targets.get(&(owner.to_owned(), member.clone()));
                self.targets.extend(targets.map(|targets| (at.fields, targets.clone())));
            }
            fields.push(field);
        }
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        Shape::Object(fields).into()
    }
}

/// The field path of a dotted path of members.
pub fn field_path(root: &Type, members: &str) -> Option<String> {
    let (mut at, mut ty) = (String::new(), root);
    for member in members.split('.') {
        let field = ty.fields().iter().find(|field| field.member == member)?;
        (at, ty) = (path::join(&at, &field.name), &field.ty);
    }
    Some(at)
}
