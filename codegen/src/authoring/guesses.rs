//! Guesses from a model's names and shapes which operation plays which role for a kind.

use super::unfold;
use crate::model::Model;
use anyhow::{Context, Result};
use ferrule_api::descriptor::{Field, Shape, Type};
use std::collections::BTreeSet;

pub struct Operation {
    pub name: String,
    pub request: Type,
    pub reply: Type,
}

pub struct Guesses<'m> {
    pub model: &'m Model,
    pub kind: String,
    pub create: Operation,
    pub delete: Operation,
    pub read: Operation,
    /// Where the read's reply has the resource, and what it says of it.
    pub from: String,
    pub observed: Type,
    /// Why some members cannot be fields.
    pub refusals: BTreeSet<String>,
}

impl<'m> Guesses<'m> {
    pub fn of(model: &'m Model, kind: &str) -> Result<Self> {
        let find = |role: &str, patterns: &[&str]| {
            named(model, kind, patterns).with_context(|| {
                let creates =
                    model.operations.keys().filter_map(|name| name.strip_prefix("Create"));
                let nearest = creates.min_by_key(|other| {
                    strsim::damerau_levenshtein(&other.to_lowercase(), &kind.to_lowercase())
                });
                let advice = nearest
                    .filter(|_| role == "create")
                    .map_or("write its schema by hand".into(), |nearest| {
                        format!("the nearest resource is {nearest}")
                    });
                format!("no operation seems to {role} a {kind}; {advice}")
            })
        };
        let create = find("create", &["Create@", "Put@", "Allocate@", "Register@"])?;
        let delete = find("delete", &["Delete@", "Deregister@", "Release@", "Schedule@Deletion"])?;
        let read = find("read", &["Describe@", "Describe@+", "Get@", "Get@Attributes", "Head@"])?;
        let shared = |ty: &Type| {
            ty.fields().iter().filter(|field| create.request.field(&field.name).is_some()).count()
        };
        let parts = read.reply.fields().iter().map(|field| {
            (
                format!("{}{}", field.member, if field.ty.is_list() { ".0" } else { "" }),
                field.ty.element(),
            )
        });
        let (from, observed) = parts
            .chain([(String::new(), &read.reply)])
            .filter(|(_, ty)| ty.is_object())
            .max_by_key(|(_, ty)| shared(ty))
            .context("the read has no reply")?;
        let sides = [&create, &read].into_iter().flat_map(|operation| {
            super::sides(model, [&operation.name])
                .map(|side| unfold(model, &operation.name, Some(side)).1)
        });
        let (observed, refusals) = (observed.clone(), sides.flatten().collect());
        Ok(Self { model, kind: kind.into(), create, delete, read, from, observed, refusals })
    }

    /// The field that names the resource.
    pub fn name(&self) -> Option<&Field> {
        let required = || {
            self.create
                .request
                .fields()
                .iter()
                .find(|field| field.required && field.member.ends_with("Name"))
        };
        member(&self.create.request, &self.kind, &["@Name", "Name", "@Identifier"])
            .or_else(required)
    }

    /// What the delete needs and the create is not given.
    pub fn assigned(&self) -> Option<&Field> {
        self.delete
            .request
            .fields()
            .iter()
            .find(|field| field.required && self.create.request.field(&field.name).is_none())
    }

    pub fn arn(&self) -> Option<&Field> {
        member(&self.observed, &self.kind, &["@Arn", "Arn"])
    }

    pub fn state(&self) -> Option<&Field> {
        member(&self.observed, &self.kind, &["@Status", "@State", "Status", "State"])
    }

    pub fn token(&self) -> Option<&Field> {
        member(
            &self.create.request,
            &self.kind,
            &["ClientToken", "ClientRequestToken", "IdempotencyToken"],
        )
    }

    pub fn tags(&self) -> Option<&Field> {
        self.create.request.field("tags")
    }

    pub fn operation(&self, patterns: &[&str]) -> Option<Operation> {
        named(self.model, &self.kind, patterns)
    }

    /// The writes that address the resource as its delete does.
    pub fn updates(&self) -> Vec<Operation> {
        let keys: Vec<_> = self.assigned().or(self.name()).into_iter().collect();
        let writes = self.model.operations.keys().filter(|name| {
            **name != self.create.name
                && ["Update", "Modify", "Put", "Set"].iter().any(|verb| name.starts_with(verb))
        });
        let addresses_it = |operation: &Operation| {
            keys.iter().any(|key| {
                operation.request.field(&key.name).is_some()
                    && (key.name != "name" || operation.name.contains(&self.kind))
            })
        };
        writes.map(|name| load(self.model, name)).filter(addresses_it).collect()
    }

    /// The first code with one of these words that the operation may fail with.
    pub fn error(&self, operation: &Operation, words: &[&str]) -> Option<String> {
        let errors = self.model.operations[&operation.name].errors.iter();
        let codes: Vec<_> = errors
            .map(|error| self.model.shape(error).error.code.clone().unwrap_or(error.shape.clone()))
            .collect();
        let mut fitting = codes.iter().filter(|code| words.iter().any(|word| code.contains(word)));
        fitting.clone().find(|code| code.contains(&self.kind)).or(fitting.next()).cloned()
    }
}

/// In a pattern, `@` is the kind and `@+` its plural. Letter case does not count.
fn spelled(kind: &str, pattern: &str) -> String {
    pattern.replace("@+", &crate::names::plural(kind)).replace('@', kind).to_lowercase()
}

fn named(model: &Model, kind: &str, patterns: &[&str]) -> Option<Operation> {
    let name = patterns.iter().find_map(|pattern| {
        model.operations.keys().find(|name| name.to_lowercase() == spelled(kind, pattern))
    })?;
    Some(load(model, name))
}

fn load(model: &Model, name: &str) -> Operation {
    let [request, reply] = [&model.operations[name].input, &model.operations[name].output]
        .map(|side| unfold(model, name, side.as_ref()).0);
    Operation { name: name.into(), request, reply }
}

/// The first text member that one of the patterns names.
pub fn member<'t>(ty: &'t Type, kind: &str, patterns: &[&str]) -> Option<&'t Field> {
    let texts = || ty.fields().iter().filter(|field| field.ty.element().shape == Shape::String);
    patterns.iter().find_map(|pattern| {
        texts().find(|field| field.member.to_lowercase() == spelled(kind, pattern))
    })
}
