//! Joins the schemas with the models into checked descriptors.
//!
//! A pass that meets a mistake reports it and leaves its part out, so the others still run.

mod calls;
pub mod cloud_control;
mod conversions;
mod describe;
mod example;
mod fields;
mod identity;
mod inputs;
mod links;
mod observation;
mod paths;
mod permissions;
mod shortcuts;
mod table;
mod updates;

pub use paths::members as member_path;

use crate::{
    diagnostics::{Diagnostics, Text},
    model::Model,
    names,
    provider::Provider,
    syntax::Block,
};
use ferrule_api::descriptor::{ErrorClass, ErrorRule, Kind, TAGS, Type};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// A service's inputs.
pub struct ServiceSchema {
    pub name: String,
    pub pin: Block,
    pub shared: Block,
    pub resources: Vec<Block>,
    pub model: Model,
}

pub struct Service<'a> {
    pub schema: &'a ServiceSchema,
    pub kinds: Vec<ResolvedKind<'a>>,
}

pub struct ResolvedKind<'a> {
    pub descriptor: Kind,
    pub block: &'a Block,
    /// Every operation that the descriptor names.
    pub operations: BTreeSet<String>,
    /// Terraform types, with each argument whose field has another name, and that field.
    pub renamed: Vec<[String; 3]>,
    /// `field` blocks by resolved path.
    declarations: BTreeMap<String, &'a Block>,
}

impl ResolvedKind<'_> {
    pub fn example(&self) -> Value {
        self.block.literal("example").unwrap_or_default()
    }
}

pub fn resolve<'a>(
    schemas: &'a [ServiceSchema],
    types: &cloud_control::Schemas,
    provider: &Provider,
    errors: &Diagnostics,
) -> (Vec<Service<'a>>, cloud_control::Generated) {
    let resolve_service = |schema: &'a ServiceSchema| {
        let shared_rules = error_rules(&schema.shared, &schema.model, errors);
        let shared_permissions = permissions::permissions(&schema.shared, &schema.model, errors);
        let actions = permissions::actions(&schema.shared, &schema.model, errors);
        let kinds = schema.resources.iter().filter_map(|block| {
            let mut kind = Resolver::new(schema, block, errors).run()?;
            kind.descriptor.errors.extend(shared_rules.iter().cloned());
            let advice =
                |block: &Block| Some((block.label.value.clone(), block.text("advice")?.value));
            kind.descriptor.advice = schema
                .shared
                .blocks("error")
                .chain(block.blocks("error"))
                .filter_map(advice)
                .collect();
            kind.descriptor.actions = actions.clone();
            kind.descriptor.actions.retain(|operation, _| kind.operations.contains(operation));
            let needed = &mut kind.descriptor.permissions;
            needed.extend(shared_permissions.iter().cloned());
            needed.retain_mut(|permission| {
                permission.operations.retain(|name| kind.operations.contains(name));
                !permission.operations.is_empty()
            });
            let Kind { errors: rules, reads, .. } = &kind.descriptor;
            let reads_a_list = reads
                .first()
                .is_some_and(|read| read.from.ends_with(".0") || !read.matches.is_empty());
            if !reads_a_list && rules.iter().all(|rule| rule.class != ErrorClass::Absent) {
                errors.error(
                    block.site(),
                    "no error says that the resource is absent",
                    "add an `error` with `class = \"absent\"`",
                );
            }
            Some(kind)
        });
        Service { schema, kinds: kinds.collect() }
    };
    let mut services: Vec<_> = schemas.iter().map(resolve_service).collect();
    let sdk_kinds =
        Vec::from_iter(services.iter().flat_map(|one| &one.kinds).map(|one| &one.descriptor));
    let mut generated = cloud_control::resolve(types, &sdk_kinds, errors);
    links::resolve_references(&mut services, &generated, errors);
    for service in &mut services {
        for kind in &mut service.kinds {
            example::check(kind, errors);
            describe::describe_fields(kind);
            conversions::resolve(kind, service.schema, provider, errors);
            kind.descriptor.cloudformation_types =
                generated.sdk_types.remove(&kind.descriptor.id()).unwrap_or_default();
        }
    }
    let sdk_kinds =
        Vec::from_iter(services.iter().flat_map(|one| &one.kinds).map(|one| &one.descriptor));
    cloud_control::add_conversions(&mut generated, types, provider, &sdk_kinds, errors);
    (services, generated)
}

/// Builds one kind's descriptor.
struct Resolver<'a, 'e> {
    schema: &'a ServiceSchema,
    block: &'a Block,
    errors: &'e Diagnostics,
    kind: Kind,
    operations: BTreeSet<String>,
    declarations: BTreeMap<String, &'a Block>,
    /// Members of the observation that stay out of status.
    hidden: Vec<String>,
    /// Each read's block, and the type of what it yields.
    yields: Vec<(Block, Type)>,
    /// False once a call could not be resolved, when gaps in the field table mean nothing.
    calls_complete: bool,
}

/// An operation's name and its unfolded request and reply.
struct Operation {
    name: String,
    request: Type,
    reply: Type,
}

impl<'a, 'e> Resolver<'a, 'e> {
    fn new(schema: &'a ServiceSchema, block: &'a Block, errors: &'e Diagnostics) -> Self {
        let name = &block.label.value;
        let is_kind_name = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric());
        if !is_kind_name {
            let help = "use letters and digits, starting with a capital";
            errors.error(block.site(), format!("`{name}` cannot name a kind"), help);
        }
        let unique_in = (schema.shared.text("unique_in"))
            .and_then(|scope| errors.choose(&scope, "scope", ["account", "partition"]));
        let kind = Kind {
            service: schema.name.clone(),
            name: name.clone(),
            plural: names::plural(name),
            description: block.text("doc").map(|doc| doc.value).unwrap_or_default(),
            holds_data: block.is_on("holds_data"),
            global: unique_in == Some("account"),
            bare_arns: unique_in == Some("partition"),
            bundle: block.is_on("bundle"),
            checks_parent: block.is_on("checks_parent"),
            imported_on_request: block.is_on("imported_on_request"),
            grace_seconds: block.count("grace_seconds").unwrap_or(60),
            errors: error_rules(block, &schema.model, errors),
            action_prefix: schema.model.metadata.action_prefix().to_owned(),
            permissions: permissions::permissions(block, &schema.model, errors),
            ..Kind::default()
        };
        let (operations, declarations, hidden, yields) = Default::default();
        Self {
            schema,
            block,
            errors,
            kind,
            operations,
            declarations,
            hidden,
            yields,
            calls_complete: true,
        }
    }

    fn run(mut self) -> Option<ResolvedKind<'a>> {
        let resolved = self.build_spec().and_then(|()| self.name_identity());
        if resolved.and_then(|()| self.build_observation()).is_none() {
            // Without a spec and an observation, only the operations' names can be checked.
            for role in ["parent", "lookup", "read", "update", "progress", "delete"] {
                for block in self.block.blocks(role) {
                    self.operation(&block.label);
                }
            }
            return None;
        }
        self.apply_declarations();
        self.resolve_calls();
        self.resolve_updates();
        self.check_field_table();
        self.resolve_shortcuts();
        let Self { kind, block, operations, declarations, .. } = self;
        Some(ResolvedKind {
            descriptor: kind,
            block,
            operations,
            renamed: Vec::new(),
            declarations,
        })
    }

    fn operation(&mut self, label: &Text) -> Option<Operation> {
        let model = &self.schema.model;
        let what = format!("{} operation", self.schema.name);
        let Some(name) = self.errors.choose(label, &what, model.operations.keys().map(|n| &**n))
        else {
            self.calls_complete = false;
            return None;
        };
        self.operations.insert(name.to_owned());
        let operation = &model.operations[name];
        Some(Operation {
            name: name.to_owned(),
            request: model.expand(name, operation.input.as_ref(), &label.site, self.errors),
            reply: model.expand(name, operation.output.as_ref(), &label.site, self.errors),
        })
    }

    fn tag_calls(&self) -> Option<&'a Block> {
        self.block.block(TAGS).or(self.schema.shared.block(TAGS))
    }

    /// The tag calls in one role, if this kind has tags.
    fn tag_blocks(&self, role: &'static str) -> Vec<&'a Block> {
        let tags = self.tag_calls().filter(|_| self.kind.tagged);
        tags.into_iter().flat_map(|tags| tags.blocks(role)).collect()
    }
}

fn error_rules(owner: &Block, model: &Model, errors: &Diagnostics) -> Vec<ErrorRule> {
    let classes = [
        ("absent", ErrorClass::Absent),
        ("duplicate", ErrorClass::Duplicate),
        ("busy", ErrorClass::Busy),
        ("propagating", ErrorClass::Propagating),
        ("full", ErrorClass::Full),
        ("unchanged", ErrorClass::Unchanged),
        ("throttled", ErrorClass::Throttled),
        ("transient", ErrorClass::Transient),
        ("needs-user", ErrorClass::NeedsUser),
    ];
    let mut rules = Vec::new();
    for block in owner.blocks("error") {
        let known = || model.operations.keys().map(|name| &**name);
        let operations: Vec<String> = (block.texts("operations").iter())
            .filter_map(|name| errors.choose(name, "operation", known()).map(String::from))
            .collect();
        let class = block.text("class").and_then(|class| errors.select(&class, "class", &classes));
        let mut messages: Vec<_> =
            block.texts("message").into_iter().map(|m| Some(m.value)).collect();
        if messages.is_empty() {
            messages.push(None);
        }
        // EC2's model lists no errors at all.
        if !block.is_on("unmodelled") && model.error_codes().next().is_some() {
            errors.choose(
                &block.label,
                "error code (if AWS sends it, add `unmodelled = true`)",
                model.error_codes(),
            );
        }
        rules.extend(messages.into_iter().filter_map(|message| {
            let (code, operations) = (block.label.value.clone(), operations.clone());
            Some(ErrorRule { code, message, operations, class: class? })
        }));
    }
    rules
}
