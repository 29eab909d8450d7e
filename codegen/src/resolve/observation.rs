//! Resolves the reads and the state: what is seen of a resource.

use super::{Resolver, inputs::Sources, paths};
use crate::{
    diagnostics::Text,
    model::attribute_type,
    names,
    syntax::{Block, Expr, Node},
};
use ferrule_api::{
    descriptor::{BeforeCreate, Field, Phase, Read, Shape, State, Type},
    path,
};

impl Resolver<'_, '_> {
    pub(super) fn needed_block(&self, name: &'static str) -> Option<Block> {
        let block = self.block.block(name);
        if block.is_none() {
            let message = format!("{} has no `{name}` block", self.kind.name);
            self.errors.error(self.block.site(), message, "add one");
        }
        block.cloned()
    }

    pub(super) fn build_observation(&mut self) -> Option<()> {
        self.needed_block("read")?;
        self.kind.observed = Shape::Object(Vec::new()).into();
        if self.kind.identity.arn_from_name {
            paths::add(
                &mut self.kind.observed,
                Field { name: "arn".into(), member: "Arn".into(), ..Field::default() },
            );
        }
        let reads: Vec<_> = self.block.blocks("read").map(|block| self.add_read(block)).collect();
        reads.into_iter().collect::<Option<()>>()?;
        for (member, node) in self.block.entries("derived") {
            self.add_derived(member, node);
        }

        // The runtime adds the identity to every observation, and the ARN under one name.
        let identity = self.block.block("identity")?;
        let parts = identity.texts("scope").into_iter().chain(identity.text("name"));
        let arn = identity.text("arn").map(|arn| {
            // In the letter case of the service's other members.
            arn.part(if arn.value.starts_with(char::is_lowercase) { "arn" } else { "Arn" })
        });
        let text_field = |member: Text| Field {
            name: names::field(&member.value),
            member: member.value,
            ..Field::default()
        };
        for member in parts.chain(identity.text("assigned")) {
            paths::add(&mut self.kind.observed, text_field(member));
        }
        let find = |key| paths::resolve(&self.kind.observed, &identity.text(key)?, self.errors);
        (self.kind.identity.arn, self.kind.identity.incarnation) =
            (find("arn"), find("incarnation"));
        if self.kind.identity.arn_from_name {
            self.kind.identity.arn = Some("arn".into());
        }
        if let Some(member) = arn {
            paths::add(&mut self.kind.observed, text_field(member));
        }
        for (member, node) in self.block.entries("managed") {
            let at = paths::resolve(&self.kind.observed, member, self.errors);
            let start = paths::literal(node, &Type::default(), self.errors);
            self.kind
                .managed
                .extend(at.zip(start.and_then(|start| start.as_str().map(String::from))));
        }

        for block in self.tag_blocks("read") {
            self.add_read(block)?;
        }
        self.kind.state = self.block.block("state").and_then(|block| self.state(block));
        Some(())
    }

    fn add_derived(&mut self, written: &Text, node: &Node) -> Option<()> {
        let ty = match &node.expr {
            Expr::Path(root, rest) => {
                let text = |value: &str| Text { value: value.to_owned(), site: node.site.clone() };
                let roots = [("spec", &self.kind.spec), ("observed", &self.kind.observed)];
                let root = self.errors.select(&text(root), "source", &roots)?;
                paths::find(root, &text(rest), self.errors)?.1.clone()
            }
            _ => attribute_type(node, self.errors),
        };
        let (parent, member) = path::split_last(&written.value);
        let observed = &mut self.kind.observed;
        let owner = match parent {
            "" => observed,
            _ => {
                let at = paths::resolve(observed, &written.part(parent), self.errors)?;
                observed.field_mut(&at)?.ty.element_mut()
            }
        };
        paths::add(
            owner,
            Field { name: names::field(member), member: member.into(), ty, ..Field::default() },
        );
        Some(())
    }

    fn add_read(&mut self, block: &Block) -> Option<()> {
        let operation = self.operation(&block.label)?;
        let (each, list) = match block.text("each") {
            Some(each) => Some(self.observed_list(&each)?),
            None => None,
        }
        .unzip();
        let call = self.call(
            block,
            &operation,
            &Sources { observed: true, each: list.as_ref(), ..Sources::default() },
        );
        let (from, mut kept) = match block.text("from") {
            Some(from) => paths::find(&operation.reply, &from, self.errors)
                .map(|(at, ty)| (at, ty.clone()))?,
            None => (String::new(), operation.reply.clone()),
        };
        let mut matches = Vec::new();
        if let Some(node) = block.get("match") {
            let Some(item) = kept.item().cloned() else {
                self.errors.error(
                    &node.site,
                    "there is no list to pick from",
                    "name one in `from`",
                );
                return None;
            };
            matches = self.matches(block, &item, &Sources { observed: true, ..Sources::default() });
            kept = item;
        }
        let when = block.entries("when").iter().filter_map(|(member, node)| {
            let (at, ty) = paths::find(&self.kind.observed, member, self.errors)?;
            let known = |value: &Text| match &ty.values[..] {
                [] => Some(value.value.clone()),
                known => self
                    .errors
                    .choose(value, "value", known.iter().map(String::as_str))
                    .map(String::from),
            };
            Some((at, node.texts().iter().filter_map(known).collect()))
        });
        let when = when.collect();
        let for_secret = block
            .text("for_secret")
            .and_then(|at| paths::resolve(&self.kind.spec, &at, self.errors));
        let for_fields = paths::fields(&self.kind.spec, &block.texts("for_fields"), self.errors);
        if let Some(paging) = call.paging.as_ref().filter(|_| from.is_empty()) {
            paths::remove(&mut kept, &paging.reply);
        }
        for at in paths::resolve_all(&kept, &block.texts("omit"), self.errors) {
            paths::remove(&mut kept, &at);
        }
        let mut pluck = None;
        if let Some(member) = block.text("pluck") {
            let (at, ty) = paths::find(&kept, &member, self.errors)?;
            (pluck, kept) = (Some(at), Shape::List(ty.clone().into()).into());
        }
        if each.is_some() {
            kept = Shape::Map(kept.into()).into();
        }
        let on_delete = block.is_on("on_delete");
        let options = [("too", BeforeCreate::Too), ("only", BeforeCreate::Only)];
        let before_create = block
            .text("before_create")
            .and_then(|when| self.errors.select(&when, "timing", &options))
            .unwrap_or_default();
        let updates = self.block.blocks("update").map(|update| &*update.label.value);
        let before_update = block
            .text("before_update")
            .and_then(|name| self.errors.choose(&name, "update", updates))
            .map(String::from);
        let is_hidden = on_delete
            || before_update.is_some()
            || for_secret.is_some()
            || !for_fields.is_empty()
            || block.is_on("hidden")
            || before_create == BeforeCreate::Only;
        let flatten = paths::resolve_all(&kept, &block.texts("flatten"), self.errors);
        let into = block.text("into").map(|into| into.value);
        self.yields.push((block.clone(), kept.clone()));
        let fields = match &into {
            Some(member) => {
                vec![Field {
                    name: names::field(member),
                    member: member.clone(),
                    ty: kept,
                    ..Field::default()
                }]
            }
            None if !kept.is_object() || is_hidden || before_create == BeforeCreate::Too => {
                self.errors.error(block.site(), "this read yields no object", "add `into`");
                return None;
            }
            None => paths::flattened(&kept, &flatten).into_iter().map(|(_, f)| f.clone()).collect(),
        };
        fields.into_iter().for_each(|field| paths::add(&mut self.kind.observed, field));
        let into = into.as_deref().map(names::field).unwrap_or_default();
        self.hidden.extend(is_hidden.then(|| into.clone()));
        self.kind.reads.push(Read {
            call,
            from,
            into,
            flatten,
            optional: block.is_on("optional"),
            each,
            pluck,
            on_delete,
            before_create,
            before_update,
            for_secret,
            for_fields,
            when,
            matches,
            ..Read::default()
        });
        Some(())
    }

    fn state(&self, block: &Block) -> Option<State> {
        let (path, ty) = paths::find(&self.kind.observed, &block.label, self.errors)?;
        let reason = block.text("reason");
        let reason =
            reason.and_then(|reason| paths::resolve(&self.kind.observed, &reason, self.errors));
        let mut state = State { path, reason, ..State::default() };
        for (key, phase) in [
            ("ready", Phase::Ready),
            ("busy", Phase::Busy),
            ("degraded", Phase::Degraded),
            ("failed", Phase::Failed),
            ("deleting", Phase::Deleting),
            ("gone", Phase::Gone),
        ] {
            for value in block.texts(key) {
                let known = match ty.values.as_slice() {
                    [] => Some(&*value.value),
                    values => self.errors.choose(&value, "state", values.iter().map(|v| &**v)),
                };
                state.phases.extend(known.map(|known| (known.to_owned(), phase)));
            }
        }
        for value in ty.values.iter().filter(|value| !state.phases.contains_key(*value)) {
            let help = "add it to ready, busy, degraded, failed, deleting or gone";
            self.errors.error(block.site(), format!("the state {value} is not sorted"), help);
        }
        Some(state)
    }
}

/// Leaves what status may show: names and types, and nothing that the model marks sensitive.
pub fn strip_for_status(ty: &mut Type) {
    *ty = match std::mem::take(&mut ty.shape) {
        Shape::Object(fields) => {
            let public = fields.into_iter().filter(|field| field.secret.is_none());
            let bare = public.map(|Field { name, member, mut ty, .. }| {
                strip_for_status(&mut ty);
                Field { name, member, ty, ..Field::default() }
            });
            Shape::Object(bare.collect()).into()
        }
        mut shape => {
            if let Shape::List(item) | Shape::Map(item) = &mut shape {
                strip_for_status(item);
            }
            shape.into()
        }
    };
}
