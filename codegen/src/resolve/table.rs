//! Completes and checks the field table, so that no edit can be accepted and then ignored.
//!
//! Every field is updatable by a named operation, immutable or create-only, and is read back or
//! write-only.

use super::{Resolver, observation, paths};
use crate::diagnostics::Site;
use ferrule_api::{
    descriptor::{Call, Create, Edit, Field, Mutability, Reading, Shape, Type},
    path,
};

impl Resolver<'_, '_> {
    pub(super) fn check_field_table(&mut self) {
        let mut spec = self.kind.spec.clone();
        // The bundle controller answers for its fields itself.
        let scope = Some(&self.kind.observed).filter(|_| !self.kind.bundle);
        self.assign_reads(&mut spec, "", scope, "");
        // A bundle's own fields stand for no AWS member.
        for (at, _) in self
            .declarations
            .iter()
            .filter(|(_, block)| self.kind.bundle && block.get("type").is_some())
        {
            spec.field_mut(at).into_iter().for_each(|field| field.member.clear());
        }
        self.kind.spec = spec;
        observation::strip_for_status(&mut self.kind.observed);
        self.hidden.iter().for_each(|member| paths::remove(&mut self.kind.observed, member));
        if !self.calls_complete || self.kind.bundle {
            return;
        }
        for (at, field) in self.kind.spec.descendants() {
            if !field.ty.is_object() {
                self.check_writes(&at, field);
            }
        }
        for at in self.kind.drain.iter().filter(|at| !self.handles_items(at, Edit::Remove)) {
            self.gap(at, "is drained, but no update removes its items", "on = [\"remove\"]");
        }
    }

    /// `scope` is the observation, or the observed item that these fields belong to.
    fn assign_reads(&self, ty: &mut Type, parent: &str, scope: Option<&Type>, prefix: &str) {
        for field in ty.fields_mut() {
            let at = path::join(parent, &field.name);
            let declared = self.declarations.get(&at).and_then(|block| block.text("read"));
            let read = match declared.as_ref().zip(scope) {
                Some((declared, scope)) => match paths::resolve(scope, declared, self.errors) {
                    Some(read) => read,
                    None => continue,
                },
                None => path::join(prefix, &field.name),
            };
            if field.ty.is_object() {
                self.assign_reads(&mut field.ty, &at, scope, &read);
                continue;
            }
            let is_write_only =
                self.is_declared(&at, "write_only") || field.request_only && declared.is_none();
            let observed = scope
                .and_then(|scope| scope.field(&paths::without_positions(&read)))
                .map(|observed| &observed.ty);
            let reading = observed.and_then(|observed| self.reading(&at, observed));
            let observed = reading
                .as_ref()
                .map(|(_, ty)| ty)
                .or(observed)
                .filter(|observed| paths::fits(observed, &field.ty) && !is_write_only);
            field.reading = reading.as_ref().map(|(reading, _)| reading.clone());
            let need_not_be_read = is_write_only
                || field.secret.is_some()
                || field.mutability == Mutability::CreateOnly;
            if observed.is_none() && scope.is_some() && !need_not_be_read {
                self.gap(
                    &at,
                    "is not returned by any read",
                    "read = \"Path\"` or `write_only = true",
                );
            }
            field.read = observed.map(|_| read);
            self.assign_reads(&mut field.ty, &at, observed, "");
        }
    }

    /// How the field follows from what is `observed`, and the type that this gives.
    fn reading(&self, at: &str, observed: &Type) -> Option<(Reading, Type)> {
        let block = self.declarations.get(at)?;
        if let Some(member) = block.text("pluck") {
            let (member, ty) = paths::find(observed, &member, self.errors)?;
            return Some((Reading::Pluck(member), Shape::List(ty.clone().into()).into()));
        }
        let states =
            block.get("true_when")?.texts().into_iter().filter_map(|state| {
                match &observed.values[..] {
                    [] => Some(state.value),
                    known => self
                        .errors
                        .choose(&state, "state", known.iter().map(String::as_str))
                        .map(String::from),
                }
            });
        Some((Reading::TrueWhen(states.collect()), Shape::Boolean.into()))
    }

    fn check_writes(&self, at: &str, field: &Field) {
        let kind = &self.kind;
        if field.mutability != Mutability::Updatable {
            let mut created = kind.create.iter().flat_map(Create::calls).flat_map(Call::spec_paths);
            let is_sent = created.any(|sent| path::is_within(at, sent))
                || kind.identity.named.iter().any(|part| part == at)
                || field.request_only && !kind.operations_carrying(at).is_empty()
                || kind.updates.iter().any(|update| {
                    update.on.contains(&Edit::Add)
                        && update.each.as_ref().is_some_and(|each| path::is_within(at, each))
                });
            if !is_sent {
                self.gap(
                    at,
                    "can never be set: the create call does not carry it",
                    "immutable = false",
                );
            }
        } else if !kind
            .updates
            .iter()
            .any(|update| update.covers.iter().any(|covered| covered.as_str() == at))
        {
            self.gap(
                at,
                "is not changed by any update",
                "immutable = true` or `create_only = true",
            );
        } else if self.handles_items(at, Edit::Add) && !self.handles_items(at, Edit::Remove) {
            self.gap(at, "gains items, but no update removes them", "on = [\"remove\"]");
        }
    }

    fn handles_items(&self, at: &str, edit: Edit) -> bool {
        self.kind
            .updates
            .iter()
            .any(|update| update.each.as_deref() == Some(at) && update.on.contains(&edit))
    }

    fn gap(&self, at: &str, problem: &str, declaration: &str) {
        let members = paths::members(&self.kind.spec, at);
        let site: &Site = self.declarations.get(at).map_or(self.block.site(), |block| block.site());
        let help =
            format!("add the call that is missing, or declare `{declaration}` for \"{members}\"");
        self.errors.error(site, format!("the field {members} {problem}"), help);
    }
}
