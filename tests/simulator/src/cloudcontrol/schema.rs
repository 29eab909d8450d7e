//! A CloudFormation resource schema, as AWS publishes it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use serde_json::Value;

use crate::error::AwsError;
use crate::json::{items, strings, text};

pub struct Schema(pub Value);

pub fn invalid(message: impl Into<String>) -> AwsError {
    AwsError::new(400, "ValidationException", message)
}

impl Schema {
    pub fn of(type_name: &str) -> Result<Arc<Self>, AwsError> {
        static FOLDER: LazyLock<PathBuf> =
            LazyLock::new(|| ferrule_toolcache::resource_schemas().expect("the pinned schemas"));
        static READ: LazyLock<Mutex<HashMap<String, Arc<Schema>>>> = LazyLock::new(Mutex::default);
        let mut read = crate::lock(&READ);
        if !read.contains_key(type_name) {
            let file = FOLDER.join(type_name.to_lowercase().replace("::", "_") + ".json");
            let schema = std::fs::read_to_string(file).ok().and_then(|text| text.parse().ok());
            let unknown = || {
                AwsError::new(
                    400,
                    "TypeNotFoundException",
                    format!("The type '{type_name}' cannot be found."),
                )
            };
            read.insert(type_name.into(), Self(schema.ok_or_else(unknown)?).into());
        }
        Ok(read[type_name].clone())
    }

    /// The JSON pointers into a model that one of the schema's lists has. A star stands for each item.
    pub fn pointers(&self, list: &str) -> Vec<&str> {
        strings(&self.0[list])
            .into_iter()
            .filter_map(|pointer| pointer.strip_prefix("/properties"))
            .collect()
    }

    pub fn has_handler(&self, name: &str) -> bool {
        self.0["handlers"].get(name).is_some()
    }

    pub fn tag_property(&self) -> &str {
        self.0["tagging"]["tagProperty"]
            .as_str()
            .map_or("Tags", |at| at.trim_start_matches("/properties/"))
    }

    pub fn resolved<'a>(&'a self, node: &'a Value) -> &'a Value {
        let named = node["$ref"].as_str().and_then(|pointer| self.0.pointer(&pointer[1..]));
        named.map_or(node, |named| self.resolved(named))
    }

    pub fn node(&self, pointer: &str) -> &Value {
        pointer
            .split('/')
            .skip(1)
            .fold(&self.0, |node, name| self.resolved(&node["properties"][name]))
    }

    /// Checks types, enums, and required and unknown properties. A union is only checked as far as its base goes.
    pub fn check(&self, node: &Value, value: &Value, at: &str) -> Result<(), AwsError> {
        let node = self.resolved(node);
        let refuse =
            |problem: String| Err(invalid(format!("Model validation failed (#{at}: {problem})")));
        let fits = |name: &str| match name {
            "string" => value.is_string(),
            "integer" => value.is_i64(),
            "number" => value.is_number(),
            "boolean" => value.is_boolean(),
            "array" => value.is_array(),
            _ => value.is_object(),
        };
        let types = [node["type"].as_str().into_iter().collect(), strings(&node["type"])].concat();
        if !types.is_empty() && !types.iter().any(|name| fits(name)) {
            return refuse(format!("expected type: {}", types.join(" or ")));
        }
        if value.is_string() && node.get("enum").is_some_and(|known| !items(known).contains(value))
        {
            return refuse(format!("{value} is not a valid enum value"));
        }
        for (position, item) in items(value).iter().enumerate() {
            self.check(&node["items"], item, &format!("{at}/{position}"))?;
        }
        let Some(members) = value.as_object() else { return Ok(()) };
        if let Some(name) =
            strings(&node["required"]).into_iter().find(|name| !members.contains_key(*name))
        {
            return refuse(format!("required key [{name}] not found"));
        }
        let is_open = ["patternProperties", "oneOf", "anyOf", "allOf"]
            .iter()
            .any(|key| node.get(key).is_some());
        for (name, member) in members {
            match node["properties"].get(name) {
                Some(inner) => self.check(inner, member, &format!("{at}/{name}"))?,
                None if node["additionalProperties"] == false && !is_open => {
                    return refuse(format!("extraneous key [{name}] is not permitted"));
                }
                None => {}
            }
        }
        Ok(())
    }

    /// What a read shows: no write-only value, the defaults, and lists in another order where the schema allows that.
    pub fn shown(&self, model: &Value) -> Value {
        let mut shown = model.clone();
        self.embellish(&self.0, &mut shown);
        self.pointers("writeOnlyProperties").into_iter().for_each(|at| remove(&mut shown, at));
        shown
    }

    fn embellish(&self, node: &Value, value: &mut Value) {
        let is_unordered =
            node["insertionOrder"] == false || self.resolved(node)["insertionOrder"] == false;
        let node = self.resolved(node);
        match value {
            Value::Array(all) => {
                all.iter_mut().for_each(|item| self.embellish(&node["items"], item));
                if is_unordered {
                    all.sort_by_cached_key(|item| std::cmp::Reverse(item.to_string()));
                }
            }
            Value::Object(members) => {
                for (name, inner) in node["properties"].as_object().into_iter().flatten() {
                    let default =
                        inner.get("default").filter(|one| self.check(inner, one, "").is_ok());
                    match members.get_mut(name) {
                        Some(member) => self.embellish(inner, member),
                        None => members.extend(default.map(|one| (name.clone(), one.clone()))),
                    }
                }
            }
            _ => {}
        }
    }

    pub fn identifier(&self, model: &Value) -> Option<String> {
        let part = |at: &str| {
            model.pointer(at).map(|one| one.as_str().map_or(one.to_string(), String::from))
        };
        let parts: Option<Vec<_>> =
            self.pointers("primaryIdentifier").into_iter().map(part).collect();
        parts.map(|parts| parts.join("|"))
    }

    /// An output within an object that has required members shows only when the object is given.
    fn is_in_unused_setting(&self, model: &Value, at: &str) -> bool {
        let (parent, _) = at.rsplit_once('/').unwrap_or_default();
        model.pointer(parent).is_none()
            && self.node(parent).get("required").is_some()
            && !self.pointers("primaryIdentifier").contains(&at)
    }

    /// Gives a new resource its outputs, and makes up the parts of its identifier that it lacks.
    pub fn assign(&self, model: &mut Value, place: &str, serial: u64) {
        let type_name = text(&self.0["typeName"]).to_lowercase();
        let [_, service, name] = Vec::from_iter(type_name.split("::"))[..] else { return };
        let outputs = self
            .pointers("readOnlyProperties")
            .into_iter()
            .chain(self.pointers("primaryIdentifier"));
        for at in outputs.filter(|at| !at.contains('*')) {
            let value = match self.node(at)["type"].as_str() {
                _ if model.pointer(at).is_some() || self.is_in_unused_setting(model, at) => {
                    continue;
                }
                Some("integer" | "number") => serial.into(),
                Some("object" | "array" | "boolean") | None
                    if !self.pointers("primaryIdentifier").contains(&at) =>
                {
                    continue;
                }
                _ if at.to_lowercase().ends_with("arn") => {
                    format!("arn:aws:{service}:{place}:{name}/{serial:08x}").into()
                }
                _ => self.node(at)["enum"]
                    .get(0)
                    .cloned()
                    .unwrap_or(format!("{name}-{serial:08x}").into()),
            };
            *at.split('/').skip(1).fold(&mut *model, |object, name| &mut object[name]) = value;
        }
    }
}

/// The values at a pointer.
pub fn select<'v>(value: &'v Value, pointer: &str) -> Vec<&'v Value> {
    pointer.split('/').skip(1).fold(vec![value], |found, step| {
        let inner = |one: &'v Value| {
            if step == "*" { items(one).iter().collect() } else { Vec::from_iter(one.get(step)) }
        };
        found.into_iter().flat_map(inner).collect()
    })
}

pub fn remove(value: &mut Value, pointer: &str) {
    let (step, rest) =
        pointer[1..].find('/').map_or((&pointer[1..], ""), |end| pointer[1..].split_at(end));
    match value {
        // Some schemas leave the star out.
        Value::Array(all) if !rest.is_empty() || step != "*" => {
            all.iter_mut().for_each(|item| remove(item, if step == "*" { rest } else { pointer }))
        }
        Value::Object(members) if rest.is_empty() => _ = members.remove(step),
        Value::Object(members) => {
            members.get_mut(step).into_iter().for_each(|one| remove(one, rest))
        }
        _ => {}
    }
}
