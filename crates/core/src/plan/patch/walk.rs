//! Finds the fields that a patch must set or remove. A list or a map is one value.
//!
//! An edit is told by the record's digest, and sent unless AWS shows exactly that value. Otherwise only
//! drift is sent, and what AWS made of the last write is none.

use super::{
    change,
    drift::{Judge, is_write_only, unordered},
    marks::Mark,
    operations::{Edits, has_write_only},
    tags::tag_change,
};
use crate::{
    Digester, TAG_PREFIX,
    plan::{
        Applied, Change, Desired, Marks, Plan, compare, is_created, items, refusal_of_immutable,
    },
    redact::MASK,
};
use ferrule_api::{
    descriptor::{Edit, Field, Kind, Mutability, TAGS, Type},
    path::{self, FieldPath},
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

struct Walk<'a> {
    kind: &'a Kind,
    desired: &'a Desired,
    observed: Option<&'a Value>,
    before: &'a Applied,
    digester: &'a Digester,
    plan: Plan<'static>,
    edits: Edits,
}

pub(super) fn walk<'k>(
    kind: &Kind,
    desired: &Desired,
    observed: Option<&Value>,
    before: &Applied,
    digester: &Digester,
) -> (Plan<'k>, Edits) {
    let (plan, edits) = Default::default();
    let mut walk = Walk { kind, desired, observed, before, digester, plan, edits };
    walk.object(&kind.spec, &FieldPath::default(), Some(&desired.values));
    (walk.plan, walk.edits)
}

impl<'a> Walk<'a> {
    fn object(&mut self, ty: &Type, parent: &FieldPath, values: Option<&Value>) {
        for field in ty.fields() {
            let (at, wanted) =
                (parent.member(&field.name), values.and_then(|all| all.get(&field.name)));
            let is_within = |paths: &[FieldPath]| paths.iter().any(|one| path::is_within(&at, one));
            let is_tags = self.kind.tagged && at.as_str() == TAGS;
            if is_within(&self.desired.unresolved)
                || self.observed.is_some() && !is_tags && is_within(&self.desired.ignored)
            {
                self.remember_as_before(&at);
                continue;
            }
            match wanted {
                _ if is_tags => self.tags(wanted.unwrap_or(&Value::Null)),
                Some(Value::Object(members))
                    if field.ty.is_object()
                        && (!members.is_empty() || self.has_marks_below(&at)) =>
                {
                    self.object(&field.ty, &at, wanted)
                }
                Some(wanted) => self.declared(field, &at, wanted),
                None if self.recorded(&at).next().is_some() => self.removed(field, &at),
                None => {}
            }
        }
    }

    fn declared(&mut self, field: &Field, at: &FieldPath, wanted: &Value) {
        let sent = &self.digester.digest(at, &self.without_ignored(at, wanted, None));
        let is_hidden = is_write_only(field);
        let keys = self.own_keys(field, at, wanted);
        if self.observed.is_none() {
            let mark =
                if is_hidden { Mark::Shown(sent) } else { Mark::Awaited { sent, before: "" } };
            self.plan.applied.extend(keys.into_iter().chain([(at.to_string(), mark.stored())]));
            self.change(field, at, Edit::Set, Some(wanted), None);
            return;
        }
        let (shown, others) = self.own_part(field, at, wanted);
        let wanted = &self.without_ignored(at, wanted, shown.as_ref());
        let (mark, shown) = (self.mark(at), shown.as_ref());
        let is_mutable = field.mutability == Mutability::Updatable;
        let is_sent = mark.and_then(Mark::sent) == Some(sent);
        let is_edit = match mark {
            // An empty record is that of a resource which was found, and not written.
            None => !self.before.is_empty() && !self.desired.is_taking_over,
            Some(Mark::Foreign) => false,
            Some(_) => !is_sent,
        };
        let seen = &self.digest_of_shown(at, shown);
        let agrees = !is_hidden && Judge { spec: &self.kind.spec, field }.agrees(wanted, shown);
        let is_exact = shown.is_some_and(|shown| {
            compare::canonical(field, shown) == compare::canonical(field, wanted)
        });
        let settled = match mark {
            // Nothing could send it again, so one that was never sent is taken on trust.
            _ if is_hidden => (is_sent || !is_mutable && mark.and_then(Mark::sent).is_none())
                .then_some(Mark::Shown(sent)),
            _ if is_mutable && !is_sent && has_write_only(&field.ty, wanted) => None,
            _ if is_exact || agrees && (!is_edit || !is_mutable) => Some(Mark::Shown(sent)),
            Some(Mark::Accepted { shown, .. }) if is_sent && shown == seen => mark,
            // Long after the write, a new value is more likely another writer's. A switch has no other spelling.
            Some(Mark::Awaited { before, .. })
                if is_sent
                    && before != seen
                    && (self.desired.follows_a_write || !is_mutable)
                    && !shown.is_some_and(Value::is_boolean) =>
            {
                Some(Mark::Accepted { sent, shown: seen })
            }
            _ => None,
        };
        if let Some(mark) = settled {
            self.plan.applied.extend(keys.into_iter().chain([(at.to_string(), mark.stored())]));
            self.plan
                .respelled
                .extend(matches!(mark, Mark::Accepted { .. }).then(|| at.to_string()));
            self.plan.matched.extend((!is_mutable).then(|| at.to_string()));
            return;
        }
        // A value that stays as it is shows that the write had no effect, unless it may be AWS's spelling already.
        let before = match mark {
            Some(Mark::Awaited { before, .. }) if is_sent && !before.is_empty() => before,
            _ if shown.is_none() || agrees => "",
            _ if mark.and_then(Mark::sent).is_some() || shown.is_some_and(Value::is_number) => seen,
            _ => "",
        };
        let next = if is_hidden { Mark::Shown(sent) } else { Mark::Awaited { sent, before } };
        let mut marks = Marks::from_iter(self.recorded(at).map(|(path, _)| (path.clone(), None)));
        marks.extend(
            keys.into_iter().chain([(at.to_string(), next.stored())]).map(|(a, b)| (a, Some(b))),
        );
        self.remember_as_before(at);
        let change = self.change(field, at, Edit::Set, Some(wanted), shown);
        (change.is_visible, change.marks) = (!is_hidden && !agrees, marks);
        if is_mutable {
            self.edits.insert(at.clone(), Some(joined(wanted.clone(), others)));
        } else {
            change.refusal = Some(refusal_of_immutable(change));
        }
    }

    /// A field that was in the spec and no longer is.
    fn removed(&mut self, field: &Field, at: &FieldPath) {
        let (shown, others) = self.own_part(field, at, &Value::Null);
        let is_mutable = |field: &Field| field.mutability == Mutability::Updatable;
        // Removing an object would take along what is create-only, or is not Ferrule's to remove.
        let must_stay = |(below, member): (String, &Field)| {
            let below = at.member(&below);
            !is_mutable(member)
                || self.desired.ignored.contains(&below)
                || self.desired.is_unresolved(&below)
        };
        if field.ty.is_object()
            && self.has_marks_below(at)
            && (shown.is_none() || field.ty.descendants().into_iter().any(must_stay))
        {
            return self.object(&field.ty, at, None);
        }
        let seen = self.digest_of_shown(at, shown.as_ref());
        let is_set =
            shown.as_ref().is_some_and(|one| field.ty.is_object() || !compare::is_zero(one));
        let stays = match self.mark(at) {
            Some(Mark::Removed(before)) => before == seen,
            // No patch can name what the read lacks.
            _ if is_write_only(field) => is_mutable(field),
            _ if !is_set => false,
            // What it names is still in use.
            _ if !is_mutable(field) => field.holds_reference(),
            _ => {
                let mut marks =
                    Marks::from_iter(self.recorded(at).map(|(path, _)| (path.clone(), None)));
                marks.insert(at.to_string(), Some(Mark::Removed(&seen).stored()));
                self.change(field, at, Edit::Clear, None, shown.as_ref()).marks = marks;
                self.edits.insert(at.clone(), Some(others).filter(|rest| !compare::is_zero(rest)));
                self.plan.dropped.push(at.to_string());
                return self.remember_as_before(at);
            }
        };
        if stays {
            self.plan.kept.push(at.to_string());
            self.remember_as_before(at);
        }
    }

    /// Others' tags stay, and Ferrule's own are never ignored.
    fn tags(&mut self, wanted: &Value) {
        if self.observed.is_none() && !is_created(self.kind, TAGS) {
            return;
        }
        let shown = self.observed.map_or(&Value::Null, |observed| &observed[TAGS]);
        let mut result = shown.as_object().cloned().unwrap_or_default();
        let declared = wanted.as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let recorded = self.recorded(TAGS).filter_map(|(at, _)| key_of(at, TAGS));
        let changes_before = self.plan.changes.len();
        for key in BTreeSet::from_iter(declared.chain(recorded)) {
            let (at, names) =
                (format!("{TAGS}[{key}]"), [TAGS.into(), format!("{TAGS}.{key}").into()]);
            let is_ignored = self.observed.is_some()
                && !key.starts_with(TAG_PREFIX)
                && names.iter().any(|name| self.desired.ignored.contains(name));
            let differs = !is_ignored && wanted.get(key) != shown.get(key);
            if differs || wanted.get(key).is_some() {
                self.plan.applied.insert(at, String::new());
            }
            if differs {
                self.plan.changes.push(tag_change(key, wanted.get(key), shown.get(key)));
                result.remove(key);
                result.extend(wanted.get(key).map(|value| (key.to_owned(), value.clone())));
            }
        }
        if self.plan.changes.len() > changes_before {
            self.edits.insert(TAGS.into(), Some(result.into()));
        }
    }

    fn is_shared(&self, field: &Field, at: &FieldPath) -> bool {
        field.shared || self.desired.shared.contains(at)
    }

    /// The marks by which the items of a shared collection are known to have been declared.
    fn own_keys(&self, field: &Field, at: &FieldPath, wanted: &Value) -> Vec<(String, String)> {
        let keyed =
            if self.is_shared(field, at) { items::keyed(field, wanted) } else { Vec::new() };
        keyed.into_iter().map(|(key, _)| (format!("{at}[{key}]"), String::new())).collect()
    }

    /// What AWS shows of a field without the items that are others', and then those.
    fn own_part(
        &mut self,
        field: &Field,
        at: &FieldPath,
        wanted: &Value,
    ) -> (Option<Value>, Value) {
        let shown = self.observed.and_then(|observed| path::get(observed, at));
        let was_shared = field.ty.item().is_some() && wanted.is_null() && self.has_marks_below(at);
        let (is_shared, spared) =
            (self.is_shared(field, at) || was_shared, self.desired.spared.get(at));
        let Some(shown) = shown.filter(|_| is_shared || spared.is_some()) else {
            return (shown.cloned(), Value::Null);
        };
        let declared =
            BTreeSet::from_iter(items::keyed(field, wanted).into_iter().map(|(key, _)| key));
        let is_own = |(key, _): &(String, Value)| {
            declared.contains(key)
                || !spared.is_some_and(|keys| keys.contains(key))
                    && (!is_shared || self.before.contains_key(&format!("{at}[{key}]")))
        };
        let all = items::keyed(field, shown).into_iter().map(|(key, item)| (key, item.clone()));
        let (own, others): (Vec<_>, Vec<_>) = all.partition(is_own);
        if self.desired.shared.contains(at) {
            self.plan.others_items.extend(others.iter().map(|(key, _)| format!("{at}[{key}]")));
        }
        let [own, others] = [own, others].map(|part| items::collect(field, part.into_iter()));
        (Some(own), others)
    }

    /// The value with AWS's own in each ignored place within it, or with none there.
    fn without_ignored(&self, at: &FieldPath, wanted: &Value, shown: Option<&Value>) -> Value {
        let mut wanted = wanted.clone();
        for below in
            self.desired.ignored.iter().filter_map(|one| one.strip_prefix(&format!("{at}.")))
        {
            overlay(&mut wanted, shown, below);
        }
        wanted
    }

    fn change(
        &mut self,
        field: &Field,
        at: &FieldPath,
        edit: Edit,
        wanted: Option<&Value>,
        shown: Option<&Value>,
    ) -> &mut Change {
        let mask = json!(MASK);
        let [wanted, shown] = [wanted, shown]
            .map(|value| value.map(|one| if field.holds_secret() { &mask } else { one }));
        self.plan.changes.push_mut(change(at, edit, wanted, shown))
    }

    fn digest_of_shown(&self, at: &FieldPath, shown: Option<&Value>) -> String {
        self.digester.digest(at, &shown.map(unordered).unwrap_or_default())
    }

    fn mark(&self, at: &FieldPath) -> Option<Mark<'a>> {
        self.before.get(at.as_str()).map(|text| Mark::parse(text, self.digester))
    }

    /// The marks of the field and of all that is in it.
    fn recorded(&self, at: &str) -> impl Iterator<Item = (&'a String, &'a String)> + use<'a> {
        let (from_here, start, at) =
            (self.before.range(at.to_owned()..), at.to_owned(), at.to_owned());
        let near = from_here.take_while(move |(path, _)| path.starts_with(&start));
        near.filter(move |(path, _)| path::is_within(path, &at))
    }

    fn has_marks_below(&self, at: &FieldPath) -> bool {
        self.recorded(at).any(|(path, _)| path != at.as_str())
    }

    fn remember_as_before(&mut self, at: &FieldPath) {
        let marks = self.recorded(at).map(|(path, mark)| (path.clone(), mark.clone()));
        self.plan.applied.extend(marks);
    }
}

fn key_of<'p>(item: &'p str, collection: &str) -> Option<&'p str> {
    item.strip_prefix(collection)?.strip_prefix('[')?.strip_suffix(']')
}

fn joined(mut own: Value, others: Value) -> Value {
    match (&mut own, others) {
        (Value::Array(items), Value::Array(more)) => items.extend(more),
        (Value::Object(entries), Value::Object(more)) => entries.extend(more),
        _ => {}
    }
    own
}

/// Items go by their position. A map's key may have dots.
fn overlay(wanted: &mut Value, shown: Option<&Value>, at: &str) {
    match (wanted, at.split_once('.')) {
        (Value::Array(items), _) => {
            for (position, item) in items.iter_mut().enumerate() {
                // An item that AWS lacks has no value to leave alone.
                match shown.map(|all| all.get(position)) {
                    Some(None) => {}
                    partner => overlay(item, partner.flatten(), at),
                }
            }
        }
        (Value::Object(members), Some((first, rest))) if members.contains_key(first) => {
            overlay(&mut members[first], shown.and_then(|object| object.get(first)), rest)
        }
        (Value::Object(members), _) => {
            members.remove(at);
            members.extend(
                shown.and_then(|object| object.get(at)).map(|one| (at.into(), one.clone())),
            );
        }
        _ => {}
    }
}
