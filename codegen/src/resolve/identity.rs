//! Resolves the identity: how a resource is addressed, and the forms of its external name.

use super::{Resolver, paths};
use crate::{diagnostics::Text, names, syntax::Block};
use ferrule_api::descriptor::Shape;

impl Resolver<'_, '_> {
    pub(super) fn name_identity(&mut self) -> Option<()> {
        let block = self.needed_block("identity")?;
        let (spec, identity) = (&self.kind.spec, &mut self.kind.identity);
        identity.name =
            block.text("name").and_then(|name| paths::resolve(spec, &name, self.errors));
        identity.named = paths::resolve_all(spec, &block.texts("scope"), self.errors);
        identity.named.extend(identity.name.clone());
        identity.prefix = block.text("prefix").map(|prefix| prefix.value).unwrap_or_default();
        identity.arn_from_name = block.is_on("arn_from_name");
        if identity.name.is_none() && (identity.arn_from_name || !identity.prefix.is_empty()) {
            self.errors.error(
                block.site(),
                "`prefix` and `arn_from_name` need a name",
                "give `name`",
            );
        }
        identity.assigned = block.text("assigned").map(|member| names::field(&member.value));
        let is_part = |part: &String| {
            !part.contains('.')
                && spec.field(part).is_some_and(|field| field.ty.shape == Shape::String)
        };
        if !identity.named.iter().all(is_part) {
            let help = "`name` and `scope` take top-level string fields";
            self.errors.error(block.site(), "this cannot be part of an identity", help);
        }
        if identity.named.is_empty() && identity.assigned.is_none() {
            self.errors.error(
                block.site(),
                "the identity is empty",
                "give `name`, `scope` or `assigned`",
            );
            return None;
        }
        self.kind.identity.alias_prefix = block.text("alias_prefix").map(|text| text.value);
        self.name_external_forms(&block);
        Some(())
    }

    fn name_external_forms(&mut self, block: &Block) {
        let identity = &self.kind.identity;
        let parts = identity.named.iter().chain(&identity.assigned);
        let members: Vec<_> = parts.map(|part| (self.part_member(part), part)).collect();
        let options: Vec<_> =
            members.iter().map(|(member, part)| (&**member, (*part).clone())).collect();
        let part = |member: &Text| self.errors.select(member, "part of the identity", &options);
        let respell = |form: &Text| {
            let mut pieces = form.value.split('{');
            let mut respelled = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                let (name, rest) = piece.split_at(piece.find(['*', '}']).unwrap_or(0));
                if name.is_empty() || !rest.trim_start_matches('*').starts_with('}') {
                    self.errors.error(
                        &form.site,
                        "a placeholder is malformed",
                        "write `{Name}` or `{name*}`",
                    );
                }
                let is_part = name.starts_with(|first: char| first.is_ascii_uppercase());
                let name = is_part.then(|| part(&form.part(name))).flatten().unwrap_or(name.into());
                respelled += &format!("{{{name}{rest}");
            }
            respelled
        };
        let external = block.texts("external").iter().map(respell).collect();
        let composed = block.entries("composed").iter().filter_map(|(member, node)| {
            let form = node.text();
            if form.is_none() {
                self.errors.error(&node.site, "wrong type of value", "expected a string");
            }
            let field = self.kind.spec.fields().iter().find(|field| field.member == member.value);
            Some((field.map(|field| field.name.clone()).or_else(|| part(member))?, respell(&form?)))
        });
        (self.kind.identity.external, self.kind.identity.composed) = (external, composed.collect());
    }
}
