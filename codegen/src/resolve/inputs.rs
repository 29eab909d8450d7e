//! Decides where each member of a request comes from.
//!
//! The `input` of a block goes first. The remaining members map by name: to a part of the
//! identity, then to a field of the item or of the spec.

use super::{Operation, Resolver, paths};
use crate::{
    diagnostics::Text,
    syntax::{Block, Expr, Node},
};
use ferrule_api::{
    descriptor::{Binding, Call, Clear, Field, ItemFailures, Paging, Shape, Source, Type},
    path,
};

type FieldFilter<'s> = &'s dyn Fn(&str, &Field) -> bool;

/// Which sources a call may draw on, besides the identity and literals.
#[derive(Default)]
pub struct Sources<'s> {
    /// Whether the spec field at a path may be sent. `None` when no field may.
    pub spec: Option<FieldFilter<'s>>,
    pub observed: bool,
    /// The collection that the call works on.
    pub each: Option<&'s Field>,
    /// That collection in the observation.
    pub found: Option<&'s Type>,
    /// The call precedes the assigned id.
    pub before_create: bool,
    /// The member that takes the running operation's id.
    pub operation: Option<&'s str>,
    /// The one field that the call sets, and the members that take its name and its value.
    pub attribute: Option<(&'s Field, &'s [String; 2])>,
}

impl Resolver<'_, '_> {
    pub(super) fn call(&self, block: &Block, operation: &Operation, sources: &Sources) -> Call {
        let request = &operation.request;
        let mut input = Vec::new();
        let mut stated = match block.name {
            "create" | "update" | "delete" => {
                paths::resolve_all(request, &block.texts("omit"), self.errors)
            }
            _ => Vec::new(),
        };
        for (member, node) in block.entries("input") {
            if let Some((to, ty)) = paths::find(request, member, self.errors) {
                self.bind(&to, ty, node, sources, &mut input);
                stated.push(to);
            }
        }

        if let Some((field, [name, value])) = sources.attribute {
            stated.push(name.clone());
            input.push(Binding {
                to: name.clone(),
                from: Source::Literal(field.member.as_str().into()),
            });
            input.push(Binding {
                to: value.clone(),
                from: Source::Spec(field.name.as_str().into()),
            });
        }

        let flatten = match block.name {
            "read" => Vec::new(),
            _ => paths::resolve_all(request, &block.texts("flatten"), self.errors),
        };
        for (to, member) in paths::flattened(request, &flatten) {
            if stated.contains(&to) {
                continue;
            }
            let before = input.len();
            self.bind_by_name(&to, member, sources, &mut input);
            let partly_stated = stated.iter().any(|other| path::is_within(other, &to));
            if member.required && input.len() == before && !partly_stated {
                let message =
                    format!("{} needs {}, and nothing supplies it", operation.name, member.member);
                self.errors.error(block.site(), message, "add it to `input`");
            }
        }
        Call {
            operation: operation.name.clone(),
            input,
            paging: paging(operation).filter(|_| !block.is_on("one_page")),
            failures: self.failures(block, &operation.reply),
        }
    }

    /// What the members of a `candidate` must equal.
    pub(super) fn matches(
        &self,
        block: &Block,
        candidate: &Type,
        sources: &Sources,
    ) -> Vec<Binding> {
        let mut matches = Vec::new();
        for (member, node) in block.entries("match") {
            if let Some((at, ty)) = paths::find(candidate, member, self.errors) {
                self.bind(&at, ty, node, sources, &mut matches);
            }
        }
        matches
    }

    fn identity_parts(&self, sources: &Sources) -> Vec<&String> {
        let identity = &self.kind.identity;
        let assigned = identity.assigned.iter().filter(|_| !sources.before_create);
        identity.named.iter().chain(assigned).collect()
    }

    fn bind_by_name(&self, to: &str, member: &Field, sources: &Sources, input: &mut Vec<Binding>) {
        let name = &member.name;
        let from = if self.identity_parts(sources).contains(&name) {
            Source::Identity(name.clone())
        } else if sources.operation == Some(name) {
            Source::Operation
        } else if sources.each.is_some_and(|each| each.ty.field(name).is_some()) {
            Source::Item(name.clone())
        } else {
            if sources.each.is_none() {
                self.bind_spec(to, &member.ty, name, sources, input);
            }
            return;
        };
        input.push(Binding { to: to.to_owned(), from });
    }

    /// Binds objects field by field, so that a call carries only what it may.
    fn bind_spec(
        &self,
        to: &str,
        target: &Type,
        from: &str,
        sources: &Sources,
        input: &mut Vec<Binding>,
    ) {
        let Some((field, allowed)) = self.kind.spec.field(from).zip(sources.spec) else {
            return;
        };
        // The empty object that clears such a field has no members to bind.
        let whole = field.clear == Some(Clear::Send(serde_json::json!({})));
        if field.ty.is_object() && !whole {
            for member in target.fields() {
                let (to, from) = (path::join(to, &member.name), path::join(from, &member.name));
                self.bind_spec(&to, &member.ty, &from, sources, input);
            }
        } else if paths::fits(&field.ty, target) && allowed(from, field) {
            input.push(Binding { to: to.to_owned(), from: Source::Spec(from.into()) });
        }
    }

    fn bind(
        &self,
        to: &str,
        target: &Type,
        node: &Node,
        sources: &Sources,
        input: &mut Vec<Binding>,
    ) {
        let from = match &node.expr {
            Expr::List(items) if node.literal().is_none() && target.is_list() => {
                for (index, (node, item)) in
                    items.iter().zip(std::iter::repeat(target.item()).flatten()).enumerate()
                {
                    self.bind(&path::join(to, &index.to_string()), item, node, sources, input);
                }
                None
            }
            Expr::Object(entries) if node.literal().is_none() && target.is_object() => {
                for (member, node) in entries {
                    if let Some((at, ty)) = paths::find(target, member, self.errors) {
                        self.bind(&path::join(to, &at), ty, node, sources, input);
                    }
                }
                None
            }
            // One pair, whose key is not known before the call.
            Expr::Object(entries)
                if node.literal().is_none()
                    && let Shape::Map(item) = &target.shape =>
            {
                for (member, node) in entries {
                    if let Some(half) = self.errors.choose(member, "half", ["Key", "Value"]) {
                        let to = format!("{to}.0.{}", half.to_lowercase());
                        self.bind(&to, item, node, sources, input);
                    }
                }
                None
            }
            Expr::Path(root, rest) => {
                let text = |value: &str| Text { value: value.to_owned(), site: node.site.clone() };
                self.source(&text(root), &text(rest), sources).and_then(|(from, ty)| {
                    if !paths::fits(&ty, target) {
                        let help =
                            format!("it is {}, and the member is {}", ty.label(), target.label());
                        self.errors.error(&node.site, "wrong type of source", help);
                    }
                    match from {
                        // A path through one item of a list only addresses what the call is about.
                        Source::Spec(from) if self.kind.spec.field(&from).is_some() => {
                            self.bind_spec(to, target, &from, sources, input);
                        }
                        other => return Some(other),
                    }
                    None
                })
            }
            _ => paths::literal(node, target, self.errors).map(Source::Literal),
        };
        input.extend(from.map(|from| Binding { to: to.to_owned(), from }));
    }

    fn source(&self, root: &Text, rest: &Text, sources: &Sources) -> Option<(Source, Type)> {
        let roots = [
            ("id", true),
            ("spec", sources.spec.is_some()),
            ("observed", sources.observed),
            ("if_observed", sources.observed),
            ("item", sources.each.is_some()),
            ("item_id", sources.each.is_some()),
            ("found", sources.found.is_some()),
            ("key", sources.each.is_some()),
            ("items", sources.each.is_some()),
            ("keys", sources.each.is_some()),
            ("token", sources.before_create),
            ("operation", sources.operation.is_some()),
            ("account", true),
            ("region", true),
            ("location", true),
        ];
        let available = roots.iter().filter(|(_, available)| *available).map(|(name, _)| *name);
        let below = |ty: &Type, source: fn(String) -> Source| {
            paths::find(ty, rest, self.errors).map(|(at, ty)| (source(at), ty.clone()))
        };
        let text = Type::default();
        match self.errors.choose(root, "source", available)? {
            "id" if rest.value.is_empty()
                && let Some(assigned) = &self.kind.identity.assigned =>
            {
                Some((Source::Identity(assigned.clone()), text))
            }
            "id" => {
                let parts = self.identity_parts(sources).into_iter();
                let members: Vec<_> = parts.map(|part| (self.part_member(part), part)).collect();
                let options: Vec<_> =
                    members.iter().map(|(member, part)| (&**member, *part)).collect();
                let part = self.errors.select(rest, "part of the identity", &options)?;
                Some((Source::Identity(part.clone()), text))
            }
            "spec" => below(&self.kind.spec, |at| Source::Spec(at.into())),
            "observed" => below(&self.kind.observed, Source::Observed),
            "if_observed" => below(&self.kind.observed, Source::IfObserved),
            "found" => below(sources.found?, Source::Found),
            "item_id" => Some((Source::ItemId, text)),
            "item" if rest.value.is_empty() => {
                Some((Source::Item(String::new()), sources.each?.ty.item()?.clone()))
            }
            "item" => below(&sources.each?.ty, Source::Item),
            "items" => Some((Source::Items, sources.each?.ty.clone())),
            "keys" => Some((Source::Keys, Shape::List(Box::new(text)).into())),
            "key" => Some((Source::Key, text)),
            "account" => Some((Source::Account, text)),
            "region" => Some((Source::Region, text)),
            "location" => Some((Source::Location, text)),
            "token" => Some((Source::Token, text)),
            _ => Some((Source::Operation, text)),
        }
    }

    pub(super) fn part_member(&self, part: &str) -> String {
        match self.kind.spec.field(part) {
            Some(field) => field.member.clone(),
            None => {
                let assigned =
                    self.block.block("identity").and_then(|block| block.text("assigned"));
                assigned.map(|member| member.value).unwrap_or_default()
            }
        }
    }

    fn failures(&self, block: &Block, reply: &Type) -> Option<ItemFailures> {
        let [list, item, code, message] = block
            .get("failures")?
            .text_entries(["list", "item", "code", "message"], self.errors)?;
        let (list, entries) = paths::find(reply, &list, self.errors)?;
        let [item, code, message] =
            [item, code, message].map(|member| paths::resolve(entries, &member, self.errors));
        Some(ItemFailures { list, item: item?, code: code?, message: message? })
    }
}

/// Pages are followed by their token member, since not every service has paginators.
fn paging(operation: &Operation) -> Option<Paging> {
    let pairs = [
        ("nextToken", "nextToken"),
        ("marker", "nextMarker"),
        ("marker", "marker"),
        ("continuationToken", "nextContinuationToken"),
        ("continuationToken", "continuationToken"),
        ("startRecordName", "nextRecordName"),
        ("exclusiveStartTableName", "lastEvaluatedTableName"),
    ];
    let (request, reply) = pairs.into_iter().find(|(request, reply)| {
        operation.request.field(request).is_some() && operation.reply.field(reply).is_some()
    })?;
    let more = operation.request.fields().iter().filter_map(|field| {
        let next = format!("next{}", field.name.strip_prefix("start")?);
        (next != reply && operation.reply.field(&next).is_some())
            .then(|| (field.name.clone(), next))
    });
    Some(Paging { more: more.collect(), ..Paging::by(request, reply) })
}
