//! Resolves the update calls, and works out which fields each one covers.

use super::{Operation, Resolver, inputs::Sources, paths};
use crate::syntax::Block;
use ferrule_api::{
    descriptor::{Binding, Clear, Edit, Field, Mutability, Progress, Source, TAGS, Update},
    path,
};
use std::collections::BTreeMap;

impl Resolver<'_, '_> {
    pub(super) fn resolve_updates(&mut self) {
        let progress = self.block.block("progress");
        // Tags go first: they carry the ownership that every other write relies on.
        for block in self.tag_blocks("update").into_iter().chain(self.block.blocks("update")) {
            match self.updates(block, progress) {
                Some(updates) => self.kind.updates.extend(updates),
                None => self.calls_complete = false,
            }
        }
        self.kind.progress = progress.and_then(|block| self.progress(block));

        // A call of its own for clearing needs no value.
        for update in self.kind.updates.iter().filter(|update| update.on == [Edit::Clear]) {
            for at in &update.covers {
                if let Some(field) = self.kind.spec.field_mut(at) {
                    field.clear = Some(Clear::Omit);
                }
            }
        }
    }

    /// One, or with `attribute` one for each field.
    fn updates(&mut self, block: &Block, progress: Option<&Block>) -> Option<Vec<Update>> {
        let operation = self.operation(&block.label)?;
        let only = paths::resolve_all(&self.kind.spec, &block.texts("fields"), self.errors);
        let Some(node) = block.get("attribute") else {
            return Some(vec![self.update(block, &operation, only, None, progress)?]);
        };
        if only.is_empty() {
            self.errors.error(&node.site, "this sets no attribute", "name them in `fields`");
        }
        let [name, value] = node
            .text_entries(["name", "value"], self.errors)?
            .map(|member| paths::resolve(&operation.request, &member, self.errors));
        let members = [name?, value?];
        only.into_iter()
            .map(|at| self.update(block, &operation, vec![at], Some(&members), progress))
            .collect()
    }

    fn update(
        &mut self,
        block: &Block,
        operation: &Operation,
        only: Vec<String>,
        attribute: Option<&[String; 2]>,
        progress: Option<&Block>,
    ) -> Option<Update> {
        let spec = &self.kind.spec;
        let each = match block.text("each") {
            Some(each) => Some(paths::resolve(spec, &each, self.errors)?),
            None => None,
        };
        let collection = each.as_ref().and_then(|each| spec.field(each));
        if collection.is_some_and(|field| field.ty.item().is_none()) {
            self.errors.error(
                &block.get("each")?.site,
                "this is not a list or a map",
                "remove `each`",
            );
            return None;
        }
        let attribute = attribute.and_then(|members| Some((spec.field(&only[0])?, members)));
        let when = block.entries("when").iter().filter_map(|(member, node)| {
            let (at, ty) = paths::find(spec, member, self.errors)?;
            Some((at, paths::literal(node, ty, self.errors)?))
        });
        let when = BTreeMap::from_iter(when);
        let along = paths::resolve_all(spec, &block.texts("along"), self.errors);
        let within =
            |at: &str, roots: &[String]| roots.iter().any(|root| path::is_within(at, root));
        let on = self.edits(block, each.is_some());
        let only_clears = on == [Edit::Clear];
        let allowed = |at: &str, field: &Field| {
            !only_clears
                && (can_change(field) || field.request_only)
                && (only.is_empty()
                    || field.request_only
                    || within(at, &only)
                    || within(at, &along))
        };
        let found = each.as_ref().and_then(|each| {
            let declared = self.declarations.get(each).and_then(|block| block.text("read"));
            let at = declared.map_or(each.clone(), |read| manifest_path(&read.value));
            self.kind.observed.field(&at).map(|list| &list.ty)
        });
        let sources = Sources {
            spec: Some(&allowed),
            observed: true,
            each: collection,
            found,
            attribute,
            ..Sources::default()
        };
        let call = self.call(block, operation, &sources);

        let mut covers: Vec<String> = (call.input.iter())
            .flat_map(|binding| self.carried(binding, operation, each.as_deref()))
            .filter(|at| !within(at, &along) && Some(at) != each.as_ref())
            .collect();
        if on.contains(&Edit::Add) || on.contains(&Edit::Remove) {
            covers.extend(each.clone());
        }
        covers.extend(when.keys().cloned());
        if let Some((field, _)) = attribute {
            covers.extend(field.ty.descendants().iter().map(|(at, _)| path::join(&field.name, at)));
        }
        if only_clears {
            covers.extend(only);
        }
        covers.retain(|at| spec.field(at).is_some_and(|f| f.mutability == Mutability::Updatable));
        // A call that can also create carries the tags, and does not change them.
        let replaces = block.is_on("replaces");
        covers.retain(|at| at != TAGS || !self.kind.tagged || each.is_some() || replaces);
        covers.sort();
        covers.dedup();
        if covers.is_empty() {
            let message = format!("this {} changes no field", operation.name);
            self.errors.error(block.site(), message, "map one in `input`, or remove the block");
        }

        for at in covers.iter().filter(|_| block.is_on("resets")) {
            let field = self.kind.spec.field_mut(at).expect("it covers only fields");
            if field.default.is_none() && !field.ty.is_object() {
                field.clear.get_or_insert(Clear::Omit);
            }
        }

        let batch = block.count("batch").map_or(1, |batch| batch as usize);
        let is_for_one_item = |binding: &Binding| match binding.from {
            Source::Item(_) | Source::Found(_) => !path::segments(&binding.to).any(|at| at == "0"),
            _ => binding.from == Source::Key,
        };
        if batch > 1 && call.input.iter().any(is_for_one_item) {
            let help = "take `items` or `keys`, or put what comes from one item in a list";
            self.errors.error(block.site(), "this call has room for one item only", help);
        }

        let id = progress.and_then(|block| block.text("id")).map(|id| manifest_path(&id.value));
        Some(Update {
            call,
            covers: covers.into_iter().map(Into::into).collect(),
            on,
            along: along.into_iter().map(Into::into).collect(),
            each: each.map(Into::into),
            batch,
            keeps_omitted: block.is_on("keeps_omitted") || block.is_on("only_changed"),
            only_changed: block.is_on("only_changed"),
            replaces,
            when,
            accumulates: block.is_on("accumulates"),
            operation_id: id.filter(|id| operation.reply.field(id).is_some()),
            first: self.sweeps(block),
        })
    }

    fn edits(&self, block: &Block, is_per_item: bool) -> Vec<Edit> {
        let options = [
            ("set", Edit::Set),
            ("clear", Edit::Clear),
            ("off", Edit::Off),
            ("add", Edit::Add),
            ("remove", Edit::Remove),
        ];
        let written = block.texts("on");
        let mut on: Vec<_> = written
            .iter()
            .filter_map(|on| self.errors.select(on, "difference", &options))
            .collect();
        if on.is_empty() {
            on = vec![Edit::Set, Edit::Clear];
            on.extend(is_per_item.then_some(Edit::Add));
        }
        // A call that sends whole lists adds and removes their items by setting them.
        if !is_per_item && on.contains(&Edit::Set) {
            on.extend([Edit::Add, Edit::Remove]);
        }
        on
    }

    /// The spec fields that reach AWS through one binding: those that the request has too.
    fn carried(&self, binding: &Binding, operation: &Operation, each: Option<&str>) -> Vec<String> {
        let from = match (&binding.from, each) {
            (Source::Spec(from), _) => from.to_string(),
            (Source::Item(member), Some(each)) => path::join(each, member),
            (Source::Items, Some(each)) => each.to_owned(),
            _ => return Vec::new(),
        };
        let below = operation
            .request
            .field(&paths::without_positions(&binding.to))
            .map(|member| member.ty.descendants());
        let below = below.into_iter().flatten().map(|(at, _)| path::join(&from, &at));
        below.chain([from.clone()]).collect()
    }

    fn progress(&mut self, block: &Block) -> Option<Progress> {
        let operation = self.operation(&block.label)?;
        let id = block.text("id")?;
        if self.calls_complete
            && self.kind.updates.iter().all(|update| update.operation_id.is_none())
        {
            // Resolved for the sake of the suggestion.
            let first = self.operation(&self.block.block("update")?.label)?;
            paths::resolve(&first.reply, &id, self.errors);
        }
        let member = manifest_path(path::split_last(&id.value).1);
        let call = self.call(
            block,
            &operation,
            &Sources { operation: Some(&member), ..Sources::default() },
        );
        let [state, code, message] = ["state", "code", "message"]
            .map(|key| paths::resolve(&operation.reply, &block.text(key)?, self.errors));
        let [done, failed] = ["done", "failed"]
            .map(|key| block.texts(key).into_iter().map(|text| text.value).collect());
        Some(Progress { call, state: state?, done, failed, code: code?, message: message? })
    }
}

fn can_change(field: &Field) -> bool {
    field.mutability == Mutability::Updatable || field.ty.fields().iter().any(can_change)
}

fn manifest_path(members: &str) -> String {
    path::segments(members).map(crate::names::field).collect::<Vec<_>>().join(".")
}
