//! Keeps a part that is its own kind, such as one rule of a security group, from fighting its parent's field.

use super::State;
use crate::{
    Object, Observation, Reason, Registered, Result, Retry,
    plan::{Desired, compare, item_key},
    resolve::{self, Secrets},
};
use ferrule_api::{
    descriptor::cloud_control::Part,
    envelope::Spec,
    path::{self, FieldPath},
};
use serde_json::{Value, json};

fn part_of(registered: &'static Registered) -> Option<&'static Part> {
    registered.kind.cloud_control.as_ref()?.part.as_ref()
}

fn declares(spec: &Spec, at: &FieldPath) -> bool {
    !spec.only_observes() && path::get(&spec.for_provider, at).is_some()
}

impl State<'_> {
    /// For a parent. Fails if it has come to declare a whole value that a part holds.
    pub(super) fn spare_parts(
        &self,
        spec: &Spec,
        desired: &mut Desired,
        resource: &Observation,
    ) -> Result {
        for other in self.cache.parts_of(&self.object.key) {
            let Some(part) = part_of(other.registered) else { continue };
            let other = other.open();
            let (own, record) = (&other.registered.kind, other.record().unwrap_or_default());
            let Some(theirs) = other.spec.as_ref().ok().filter(|_| record.may_hold_resource())
            else {
                continue;
            };
            // Its spec tells of an item that is on its way in, and its status of one on its way out.
            let declared = resolve::resolve(
                &other,
                theirs,
                &record,
                &Default::default(),
                &Secrets::new(),
                self.cache,
            );
            let id = own
                .parent_reference()
                .and_then(|to| path::get(&resource.values, to.path_in(self.object.key.kind)));
            let is_here = |values: &&Value| {
                let named = own.part_of.as_ref().and_then(|at| path::get(values, at));
                named.is_some() && (named == id || named == resource.values.get("arn"))
            };
            let versions = [&declared.desired.values].into_iter().chain(&other.status.at_provider);
            for values in versions.filter(is_here).filter(|_| !theirs.only_observes()) {
                if !part.is_whole_value() {
                    desired
                        .spared
                        .entry(part.field.clone())
                        .or_default()
                        .extend(self.key_of(part, values));
                } else if declares(spec, &part.field)
                    && !self.record.applied.contains_key(&*part.field)
                {
                    return Err(conflict(&format!("spec.forProvider.{}", part.field), &other));
                }
            }
        }
        Ok(())
    }

    /// The key of the parent's item that a part with these values stands for.
    fn key_of(&self, part: &Part, values: &Value) -> Option<String> {
        if let Some(key) = &part.key {
            return path::get(values, key).map(compare::text);
        }
        let mut item = json!({});
        for (member, from) in &part.item {
            path::get(values, from).inspect(|value| path::set(&mut item, member, (*value).clone()));
        }
        // The hooks give it the form that the parent's own items have.
        let mut alone = json!({});
        path::set(&mut alone, &part.field, json!([item]));
        self.object.registered.hooks.tidy_desired(&mut alone);
        Some(item_key(self.kind.spec.field(&part.field)?, path::get(&alone, &part.field)?.get(0)?))
    }

    /// For a part. Fails if its parent has the same whole value, or has asked for that first.
    pub fn yield_to_parent(&self) -> Result {
        let Some(part) = part_of(self.object.registered).filter(|part| part.is_whole_value())
        else {
            return Ok(());
        };
        for parent in self.cache.parents_of(&self.object.key).iter().map(|cached| cached.open()) {
            let has_applied =
                parent.record().is_ok_and(|record| record.applied.contains_key(&*part.field));
            let has_declared = parent.spec.as_ref().is_ok_and(|spec| declares(spec, &part.field));
            if has_applied || has_declared && !self.record.may_hold_resource() {
                return Err(conflict(&format!("the parent's {}", part.field), &parent));
            }
        }
        Ok(())
    }
}

fn conflict(value: &str, other: &Object) -> crate::Blocked {
    let message = format!(
        "{} manages {value} already, and AWS keeps only one. Declare it in one of the two objects",
        other.key.without_namespace()
    );
    Retry::Stalled.because(Reason::Conflict, message)
}
