//! Evaluates the arguments of resources and data sources, and the attributes that expressions read.

use super::{
    config::name_of,
    eval::{Eval, Scope, error},
    modules::{Evaluator, Instance},
    number::INEXACT,
    policy,
    value::Value,
};
use crate::{
    foreign,
    report::Place,
    symbols::{Attribute, Symbol},
};
use hcl::edit::structure::{Block, Body};
use serde_json::{Map, Value as Json, json};
use std::collections::{BTreeSet, HashMap};

/// They are Terraform's, not the provider's.
const META_ARGUMENTS: [&str; 8] = [
    "count",
    "for_each",
    "depends_on",
    "provider",
    "lifecycle",
    "provisioner",
    "connection",
    "timeouts",
];

pub type Places = HashMap<Vec<String>, Place>;

impl Evaluator<'_> {
    /// All of them. What cannot be evaluated is a symbol.
    pub fn arguments(&self, instance: &Instance, places: &mut Places) -> Map<String, Json> {
        let body = &instance.item.block.body;
        let names = names_in(body).into_iter().filter(|name| !META_ARGUMENTS.contains(name));
        names
            .map(|name| {
                (name.to_owned(), self.argument(body, &[name.into()], &instance.scope, places))
            })
            .collect()
    }

    /// The last step of `at` is its name in `body`.
    pub fn argument(&self, body: &Body, at: &[String], scope: &Scope, places: &mut Places) -> Json {
        let name = at.last().map_or("", String::as_str);
        let outcome = match body.get_attribute(name) {
            Some(attribute) => {
                places.insert(at.into(), scope.file.place(&attribute.key));
                let value = self.eval(&attribute.value, scope).and_then(|value| {
                    self.budget.admit(value, || scope.file.place(&attribute.key))
                });
                value.and_then(|value| {
                    if value.holds(|part| matches!(part, Value::Rounded(_))) {
                        Err(INEXACT.into())
                    } else if value.is_data() {
                        Ok(value.to_json())
                    } else {
                        Err("a whole resource or module is no argument".into())
                    }
                })
            }
            None => self.blocks(body, at, scope, places),
        };
        outcome.unwrap_or_else(|failure| self.symbols.unknown(failure))
    }

    fn blocks(&self, body: &Body, at: &[String], scope: &Scope, places: &mut Places) -> Eval<Json> {
        let mut items = Vec::new();
        for block in
            body.blocks().filter(|block| at.last().is_some_and(|name| name == name_of(block)))
        {
            places.entry(at.into()).or_insert_with(|| scope.file.place(&block.ident));
            for (body, scope) in self.repetitions(block, scope)? {
                self.budget.spend(1, || scope.file.place(&block.ident))?;
                let at = [at, &[items.len().to_string()]].concat();
                let member = |name: &str| {
                    (
                        name.to_owned(),
                        self.argument(body, &[&at[..], &[name.into()]].concat(), &scope, places),
                    )
                };
                items.push(Json::from_iter(names_in(body).into_iter().map(member)));
            }
        }
        Ok(if items.is_empty() { Json::Null } else { items.into() })
    }

    fn repetitions<'b>(&self, block: &'b Block, scope: &Scope) -> Eval<Vec<(&'b Body, Scope)>> {
        if !block.has_ident("dynamic") {
            return Ok(vec![(&block.body, scope.clone())]);
        }
        let Some((collection, content)) =
            block.body.get_attribute("for_each").zip(block.body.get_blocks("content").next())
        else {
            return error("a dynamic block needs for_each and content");
        };
        let iterator = block
            .body
            .get_attribute("iterator")
            .and_then(|name| name.value.as_variable())
            .map_or(name_of(block), |name| name.as_str());
        let round = |(key, value)| {
            (
                &content.body,
                scope.with([(
                    iterator.to_owned(),
                    Value::map([("key".into(), key), ("value".into(), value)]),
                )]),
            )
        };
        Ok(self.entries(&self.eval(&collection.value, scope)?)?.into_iter().map(round).collect())
    }

    pub fn attribute(&self, index: usize, path: &[String]) -> Eval {
        let instance = self.instance(index);
        let (address, body) = (&instance.address, &instance.item.block.body);
        let walk = |start: &Json, path: &[String]| {
            let step = |value: Json, step: &String| match (&value, step.parse::<usize>()) {
                (Json::Array(items), Ok(position)) => items.get(position).cloned(),
                // The keys of a sensitive map are symbols.
                _ => value.get(step).cloned().or_else(|| {
                    let mut members = value.as_object()?.iter();
                    members
                        .find(|(key, _)| self.plain_key(key) == *step)
                        .map(|(_, member)| member.clone())
                }),
            };
            let (first, rest) = path.split_first()?;
            rest.iter().try_fold(start.get(first)?.clone(), step)
        };
        if let Some(argument) = self.echoed(&instance, &path[0]) {
            return self.attribute(index, &[&[argument.to_owned()], &path[1..]].concat());
        }
        let recorded = self.state.get(address).map(|recorded| walk(&recorded.attributes, path));
        let is_data = instance.item.block.has_ident("data");
        let own = self.once(format!("{address}.{}", path[0]), || {
            let provided = if is_data { self.provided(&instance, &path[0])? } else { None };
            Ok((&provided.unwrap_or_else(|| {
                self.argument(body, &path[..1], &instance.scope, &mut Places::new())
            }))
                .into())
        });
        let declared = own
            .as_ref()
            .ok()
            .and_then(|own| walk(&json!({&path[0]: own.to_json()}), path))
            .filter(|value| !value.is_null());
        let is_unknown = |value: &Json| self.symbols.holds_unknown(value);
        // The provider may spell a value otherwise than the configuration, and adds to blocks.
        let is_outdone = |declared: &Json, recorded: &Json| {
            let differs = || {
                self.symbols.reveal(declared).is_ok_and(|declared| {
                    self.symbols.reveal(recorded).is_ok_and(|recorded| declared != recorded)
                })
            };
            is_unknown(declared)
                || declared[0].is_object()
                || !is_data
                    && declared.is_string()
                    && !self.symbols.holds_secret(declared)
                    && differs()
        };
        let declared = declared.filter(|declared| {
            !recorded.iter().flatten().any(|recorded| is_outdone(declared, recorded))
        });
        if declared.is_none() && matches!(recorded, Some(None)) {
            return error(format!("{address} has no {}", path.join(".")));
        }
        let attribute = Attribute {
            address: address.clone(),
            path: path.into(),
            declared,
            recorded: recorded.flatten(),
            trim_prefix: None,
        };
        match attribute.known() {
            None if is_data => Err(own.err().unwrap_or_else(|| attribute.missing())),
            // A number that AWS chooses may be a revision to follow.
            Some(known)
                if is_data
                    || is_unknown(known)
                    || !(known.is_string() && *known != ""
                        || known.is_number() && attribute.declared.is_none()) =>
            {
                Ok(self.as_attribute(known.into()))
            }
            _ => Ok(self.symbols.mark(Symbol::Attribute(attribute)).into()),
        }
    }

    /// The argument that an attribute merely repeats.
    fn echoed(&self, instance: &Instance, attribute: &str) -> Option<&'static str> {
        let ty = instance.item.block.has_ident("resource").then(|| instance.item.label(0))?;
        if (ty, attribute) == ("terraform_data", "output") {
            return instance.item.get("input").map(|_| "input");
        }
        // A resource that is one setting of its parent has the parent's id.
        let (_, conversion) = *foreign::terraform_mappings(self.catalog, ty).first()?;
        let is_setting = attribute == "id" && conversion.into.is_none() && conversion.id.is_some();
        let named = conversion.id.as_deref()?.strip_prefix('{')?.strip_suffix('}')?;
        conversion.parent.first().filter(|(key, _)| is_setting && key == named).map(|_| named)
    }

    /// A whole module or resource as an object, where a function or a loop needs one. Any other value as it is.
    pub fn opened(&self, value: Value) -> Value {
        let lenient = |outcome: Eval| outcome.unwrap_or_else(|failure| self.unknown(failure));
        match value {
            Value::Module(index) => {
                let config = self.module(index).config.clone();
                let names = config.items.keys().filter_map(|name| name.strip_prefix("output."));
                Value::map(names.map(|name| (name.into(), lenient(self.output(index, name)))))
            }
            Value::Resource(index)
                if let Some(recorded) = self.state.get(&self.instance(index).address) =>
            {
                let names = recorded.attributes.as_object().into_iter().flatten();
                Value::map(names.map(|(name, _)| {
                    (name.clone(), lenient(self.attribute(index, std::slice::from_ref(name))))
                }))
            }
            other => other,
        }
    }

    /// What a data source gives without asking AWS.
    fn provided(&self, instance: &Instance, attribute: &str) -> Eval<Option<Json>> {
        let region = || {
            self.provider(instance)
                .settings
                .and_then(|settings| settings["region"].as_str().map(String::from))
        };
        let partition = || {
            region().map(|region| {
                [("cn-", "aws-cn"), ("us-gov-", "aws-us-gov")]
                    .into_iter()
                    .find(|(start, _)| region.starts_with(start))
                    .map_or("aws", |(_, name)| name)
            })
        };
        Ok(match (instance.item.label(0), attribute) {
            ("aws_iam_policy_document", "json" | "minified_json") => {
                let document = policy::document(
                    &self.arguments(instance, &mut Places::new()).into(),
                    self.symbols,
                )?;
                Some(self.encode(&(&document).into())?.to_json())
            }
            ("aws_region", "name" | "region" | "id") => {
                let mut given = self.arguments(instance, &mut Places::new());
                given.retain(|_, value| !value.is_null());
                match given.remove("region").or(given.remove("name")) {
                    None if given.is_empty() => region().map(Json::from),
                    stated => stated,
                }
            }
            ("aws_partition", "partition" | "id") => partition().map(Json::from),
            ("aws_partition", "dns_suffix") => partition().map(|name| {
                if name == "aws-cn" { "amazonaws.com.cn" } else { "amazonaws.com" }.into()
            }),
            _ => None,
        })
    }
}

fn names_in(body: &Body) -> BTreeSet<&str> {
    body.attributes()
        .map(|attribute| attribute.key.as_str())
        .chain(body.blocks().map(name_of))
        .collect()
}
