//! Turns a draft's symbols into references, `$(values)`, Secrets and literals.
//!
//! A declared list is exact, so one with an item that cannot be written is left out whole.

use super::{
    SENSITIVE,
    drafts::{Draft, Drafts},
    report::Report,
    shaping::coerce,
    symbols::{Attribute, Failure, Piece, Symbol},
};
use ferrule_api::{
    descriptor::{Field, Secret, Shape, TAGS, Type},
    path,
};
use ferrule_core::{
    manifest::{names, passwords, spelled},
    plan::{compare, item_key},
    resolve::escape,
};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

const PASSWORD_IN_URL: &str = "a URL in it has a password, and the field cannot come from a Secret";

/// It has been reported.
pub struct Lost;

/// A string of the spec, whose literal text is escaped and whose `$(values)` are not.
#[derive(Default)]
struct Spelling {
    written: String,
    /// The text since the last value. It is escaped whole, since a `$(name)` may span several pieces.
    literal: String,
}

pub struct Linker<'a> {
    drafts: &'a Drafts<'a>,
    own: usize,
    /// The drafts that are not written, and so cannot be referred to.
    withheld: &'a BTreeSet<usize>,
    allow_dangling: bool,
    report: &'a Report,
    pub values: Map<String, Value>,
    /// The keys of the object's Secret, each with its value or why that is not known.
    pub secrets: BTreeMap<String, Result<String, Failure>>,
    /// The top-level fields that lack something.
    pub lost: BTreeSet<String>,
}

impl<'a> Linker<'a> {
    pub fn new(
        drafts: &'a Drafts<'a>,
        own: usize,
        withheld: &'a BTreeSet<usize>,
        allow_dangling: bool,
        report: &'a Report,
    ) -> Self {
        let (values, secrets, lost) = Default::default();
        Self { drafts, own, withheld, allow_dangling, report, values, secrets, lost }
    }

    fn draft(&self) -> &'a Draft<'a> {
        &self.drafts.all[self.own]
    }

    pub fn secret_name(&self) -> String {
        format!("{}-{}", self.draft().name, self.draft().registered.kind.name.to_lowercase())
    }

    pub fn for_provider(&mut self) -> Map<String, Value> {
        let draft = self.draft();
        self.object(&draft.registered.kind.spec, &draft.fields, "", "").unwrap_or_default()
    }

    /// `label` says which item of a list this is.
    fn object(
        &mut self,
        ty: &Type,
        members: &Value,
        at: &str,
        label: &str,
    ) -> Result<Map<String, Value>, Lost> {
        if members.is_string() {
            return Err(self.lose(members, at, None));
        }
        let (mut written, mut is_lost) = (Map::new(), false);
        let is_in_item = !at.is_empty()
            && self
                .draft()
                .registered
                .kind
                .spec
                .enclosing_collection(&path::join(at, "_"))
                .is_some();
        for field in ty
            .fields()
            .iter()
            .filter(|field| members.get(&field.name).is_some_and(|value| !value.is_null()))
        {
            let at = path::join(at, &field.name);
            match self.field(field, members, &at, label) {
                Ok(entries) => written.extend(entries),
                Err(Lost) => is_lost |= is_in_item || field.required && at.contains('.'),
            }
        }
        // A revision that another resource supplies follows the reference to it.
        for (field, follows) in
            ty.fields().iter().filter_map(|field| Some((field, field.follows.as_ref()?)))
        {
            let reference =
                ty.field(&follows.sibling).and_then(|sibling| sibling.reference.as_ref());
            if self.is_followed(field, &members[&field.name])
                && !reference.is_some_and(|reference| written.contains_key(&reference.key))
            {
                written.insert(
                    field.name.clone(),
                    self.literal(&field.ty, &members[&field.name], at)?,
                );
            }
        }
        if is_lost { Err(Lost) } else { Ok(written) }
    }

    fn is_followed(&self, field: &Field, value: &Value) -> bool {
        let Some((follows, symbol)) =
            field.follows.as_ref().zip(self.drafts.symbols.lone_in(value))
        else {
            return false;
        };
        matches!(&*symbol, Symbol::Attribute(attribute) if self.drafts.observed(attribute).is_some_and(|(_, at)| at.as_ref() == Some(&follows.path)))
    }

    fn field(
        &mut self,
        field: &Field,
        parent: &Value,
        at: &str,
        label: &str,
    ) -> Result<Vec<(String, Value)>, Lost> {
        let value = &parent[&field.name];
        if self.is_followed(field, value) {
            return Ok(Vec::new());
        }
        if let Some(secret) = &field.secret {
            return self.secret(field, secret, parent, at, label);
        }
        if let Some((reference, pointers)) =
            field.reference.as_ref().zip(self.pointers(field, value))
        {
            return Ok(vec![(reference.key.clone(), pointers)]);
        }
        Ok(vec![(field.name.clone(), self.plain(field, value, at, label)?)])
    }

    fn plain(
        &mut self,
        field: &Field,
        value: &Value,
        at: &str,
        label: &str,
    ) -> Result<Value, Lost> {
        let literal = match self.drafts.symbols.lone_in(value).as_deref() {
            Some(Symbol::Pointer(pointer)) => {
                let missing = || match field.reference.is_some() {
                    true => {
                        "what it refers to is not in the input, or not converted; convert them together, or pass --allow-dangling"
                    }
                    false => "this field takes no reference",
                };
                Some(
                    pointer
                        .literal
                        .clone()
                        .ok_or_else(|| self.lose(value, at, Some(missing().into())))?,
                )
            }
            _ => None,
        };
        match (&field.ty.shape, literal.as_ref().unwrap_or(value)) {
            (Shape::Object(_), members) => {
                self.object(&field.ty, members, at, label).map(Value::from)
            }
            (Shape::List(item), Value::Array(items)) => {
                let write = |source: &Value| match item.is_object() {
                    true => {
                        let key = self.drafts.symbols.settle(source);
                        let is_shown = field
                            .key
                            .iter()
                            .all(|part| !self.drafts.symbols.holds_secret(&source[part]));
                        let label = format!(
                            "{} {}",
                            field.name,
                            if is_shown { item_key(field, &key) } else { String::new() }
                        );
                        self.object(item, source, at, &label).map(Value::from)
                    }
                    false => self.scalar(field, item, source, at),
                };
                // Every item is tried, so that each failure is reported.
                Vec::from_iter(items.iter().map(write)).into_iter().collect()
            }
            (Shape::Map(item), Value::Object(entries)) => {
                let entry = |(key, value): (&String, &Value)| {
                    let key = self.literal(&Type::default(), &key.as_str().into(), at)?;
                    Ok((compare::text(&key), self.scalar(field, item, value, at)?))
                };
                let is_shared = field.shared || at == TAGS;
                Vec::from_iter(entries.iter().map(entry))
                    .into_iter()
                    .filter(|entry| entry.is_ok() || !is_shared)
                    .collect()
            }
            (Shape::Json, value) => self.free_form(value, at),
            (Shape::List(_) | Shape::Map(_), _) => Err(self.lose(value, at, None)),
            (_, value) => self.scalar(field, &field.ty, value, at),
        }
    }

    /// A part that is missing would make it another document.
    fn free_form(&mut self, value: &Value, at: &str) -> Result<Value, Lost> {
        match value {
            Value::Array(items) => items.iter().map(|item| self.free_form(item, at)).collect(),
            Value::Object(members) => {
                let member = |(key, member): (&String, &Value)| {
                    let key = self.literal(&Type::default(), &key.as_str().into(), at)?;
                    Ok((compare::text(&key), self.free_form(member, at)?))
                };
                members.iter().map(member).collect()
            }
            Value::String(_) => self.scalar(&Field::default(), &Type::default(), value, at),
            other => Ok(other.clone()),
        }
    }

    fn scalar(&mut self, field: &Field, ty: &Type, value: &Value, at: &str) -> Result<Value, Lost> {
        if ty.shape == Shape::Json {
            return self.free_form(value, at);
        }
        // The schema lets a `$(name)` into any text but an enum.
        let takes_values = ty.shape == Shape::String && (ty.values.is_empty() || ty.open);
        match value.as_str().filter(|_| takes_values) {
            Some(text) => match self.text(text) {
                Ok(text) if passwords::are_in(&text) => {
                    Err(self.lose(value, at, Some(PASSWORD_IN_URL.into())))
                }
                Ok(text) => Ok(spelled(field, &text.into())),
                Err(failure) => Err(self.lose(value, at, Some(failure))),
            },
            None => self.literal(ty, value, at),
        }
    }

    fn literal(&mut self, ty: &Type, value: &Value, at: &str) -> Result<Value, Lost> {
        let symbols = self.drafts.symbols;
        let revealed =
            if symbols.holds_secret(value) { Err(SENSITIVE.into()) } else { symbols.reveal(value) };
        revealed
            .map(|value| coerce(ty, value))
            .map_err(|failure| self.lose(value, at, Some(failure)))
    }

    fn text(&mut self, text: &str) -> Result<String, Failure> {
        let mut spelling = Spelling::default();
        self.spell(text, &mut spelling)?;
        Ok(spelling.written + &escape(&spelling.literal))
    }

    fn spell(&mut self, text: &str, spelling: &mut Spelling) -> Result<(), Failure> {
        let symbols = self.drafts.symbols;
        for piece in symbols.pieces(text) {
            match piece {
                Piece::Text(text) => spelling.literal += text,
                Piece::Symbol(symbol) => match &*symbol {
                    Symbol::Attribute(attribute) => self.attribute(attribute, spelling)?,
                    Symbol::Secret { .. } => return Err(SENSITIVE.into()),
                    other => spelling.literal += &compare::text(&symbols.meaning(other)?),
                },
            }
        }
        Ok(())
    }

    /// What the configuration says, else what AWS will say, else what the state says.
    fn attribute(&mut self, attribute: &Attribute, spelling: &mut Spelling) -> Result<(), Failure> {
        let target =
            self.drafts.observed(attribute).filter(|(index, _)| !self.withheld.contains(index));
        let is_respelled = target.as_ref().is_some_and(|(index, _)| {
            self.drafts.all[*index].conversion.attributes.contains_key(&attribute.path.join("."))
        });
        let declared = attribute
            .declared
            .as_ref()
            .filter(|_| !is_respelled && attribute.trim_prefix.is_none());
        let symbols = self.drafts.symbols;
        match (declared, target) {
            (Some(declared), _) => self.spell(&compare::text(declared), spelling),
            _ if attribute.known().is_some_and(|known| symbols.holds_secret(known)) => {
                Err(SENSITIVE.into())
            }
            // A dollar sign before a value would escape it.
            (None, Some((index, Some(at))))
                if self.is_neighbour(index) && !spelling.literal.ends_with('$') =>
            {
                spelling.written += &escape(&std::mem::take(&mut spelling.literal));
                spelling.written += &self.value(index, &at, attribute.trim_prefix.as_deref());
                Ok(())
            }
            (None, target) => {
                let known = target
                    .and_then(|(index, at)| self.drafts.known(&self.drafts.all[index], &at?))
                    .filter(|_| attribute.known().is_none());
                let known = known.map_or_else(
                    || symbols.meaning(&Symbol::Attribute(attribute.clone())),
                    |known| symbols.reveal(&known),
                )?;
                spelling.literal += &compare::text(&known);
                Ok(())
            }
        }
    }

    /// Declares a value, under a name that the object's own text does not use.
    fn value(&mut self, index: usize, at: &str, trim_prefix: Option<&str>) -> String {
        let target = &self.drafts.all[index];
        let mut source = json!({"kind": target.registered.id, "name": target.name, "path": at});
        trim_prefix.inspect(|prefix| source["trimPrefix"] = (*prefix).into());
        let wish = names::dashed(&format!(
            "{} {} {}",
            target.registered.kind.name,
            target.name,
            path::split_last(at).1
        ));
        let own_text = self.draft().fields.to_string();
        let is_free = |name: &str| {
            let name = name.replace('-', "_");
            !own_text.contains(&format!("$({name})"))
                && *self.values.entry(name).or_insert_with(|| source.clone()) == source
        };
        format!("$({})", names::unique(&wish, is_free).replace('-', "_"))
    }

    fn is_neighbour(&self, index: usize) -> bool {
        !self.withheld.contains(&index)
            && self.drafts.all[index].foreign.home == self.draft().foreign.home
    }

    /// The field's `Ref` or `Refs`, if all that it names are objects.
    fn pointers(&self, field: &Field, value: &Value) -> Option<Value> {
        let reference = field.reference.as_ref()?;
        let named = |kind: &str, name: &str| match reference.default_kind() == Some(kind) {
            true => json!({"name": name}),
            false => json!({"kind": kind, "name": name}),
        };
        let to = |index: usize| {
            self.is_neighbour(index)
                .then(|| named(&self.drafts.all[index].registered.id, &self.drafts.all[index].name))
        };
        let pointers: Vec<_> = match (self.drafts.symbols.lone_in(value).as_deref(), value) {
            (Some(Symbol::Pointer(pointer)), _) => {
                match (self.drafts.pointed_at(pointer, &reference.kinds), &pointer.literal) {
                    // A selector's kind is not in the manifest, and what takes any ARN takes none of IAM's.
                    (Some(found), _) if reference.kinds.is_empty() && found.len() > 1 => {
                        let is_target = |index: &usize| {
                            *index != self.own && !self.drafts.all[*index].registered.kind.global
                        };
                        found.into_iter().filter(is_target).map(to).collect::<Option<_>>()?
                    }
                    (Some(found), _) => found.into_iter().map(to).collect::<Option<_>>()?,
                    (None, Some(literal)) => return self.pointers(field, literal),
                    (None, None) if self.allow_dangling && !pointer.names.is_empty() => {
                        let kind = reference.default_kind()?;
                        pointer.names.iter().map(|name| named(kind, name)).collect()
                    }
                    (None, None) => return None,
                }
            }
            (_, Value::Array(items)) => {
                items.iter().map(|item| to(self.target(field, item)?)).collect::<Option<_>>()?
            }
            (_, one) => vec![to(self.target(field, one)?)?],
        };
        match &pointers[..] {
            [] => None,
            _ if field.ty.is_list() => Some(pointers.into()),
            [one] => Some(one.clone()),
            _ => None,
        }
    }

    fn target(&self, field: &Field, value: &Value) -> Option<usize> {
        let (drafts, reference) = (self.drafts, field.reference.as_ref()?);
        let found = match drafts.symbols.lone_in(value).as_deref() {
            Some(Symbol::OwnId) => Some(self.own),
            Some(Symbol::Attribute(attribute)) if attribute.trim_prefix.is_none() => {
                match drafts.observed(attribute) {
                    Some((index, Some(at))) if drafts.serves(index, &at, field, reference) => {
                        Some(index)
                    }
                    _ => self.target(field, attribute.known()?),
                }
            }
            _ => {
                let literal = drafts
                    .symbols
                    .reveal(value)
                    .ok()
                    .filter(|_| !drafts.symbols.holds_secret(value))?;
                let has_it = |index: &usize| {
                    let at = reference.path_in(&drafts.all[*index].registered.id);
                    let known = drafts.known(&drafts.all[*index], at);
                    drafts.serves(*index, at, field, reference)
                        && known.is_some_and(|known| compare::same(field, &literal, Some(&known)))
                };
                let found: Vec<_> =
                    drafts.having(&literal, self.draft().foreign).filter(has_it).collect();
                found.first().copied().filter(|_| found.len() == 1)
            }
        };
        found.filter(|index| *index != self.own || reference.id_is_enough)
    }

    fn secret(
        &mut self,
        field: &Field,
        secret: &Secret,
        parent: &Value,
        at: &str,
        label: &str,
    ) -> Result<Vec<(String, Value)>, Lost> {
        let (symbols, value) = (self.drafts.symbols, &parent[&field.name]);
        let flag = secret.flag.as_ref().map(|flag| (flag, symbols.settle(&parent[flag])));
        let is_flagged = flag.as_ref().is_some_and(|(_, flag)| *flag != false && !flag.is_null())
            || self.may_read_as_secret(at, &symbols.settle(parent))
            || passwords::are_in(&compare::text(&symbols.settle(value)));
        // AWS shows a parameter that is not flagged to anyone who may read the resource.
        let is_hidden = |symbol: &Symbol| matches!(symbol, Symbol::Secret { is_by_name, .. } if !is_by_name || flag.is_none());
        let pointer = match symbols.lone_in(value).as_deref() {
            Some(Symbol::SecretKey(pointer)) => pointer.clone(),
            _ if field.ty.is_list()
                || secret.plain && !is_flagged && !symbols.any(value, &is_hidden) =>
            {
                let shown = if symbols.holds_secret(value) && !symbols.any(value, &is_hidden) {
                    symbols.settle(value)
                } else {
                    value.clone()
                };
                return Ok(vec![(field.name.clone(), self.plain(field, &shown, at, label)?)]);
            }
            _ if field.ty.item().is_some() => {
                let Some(all) =
                    value.as_object().filter(|all| !all.keys().any(|name| symbols.are_in(name)))
                else {
                    return Err(self.lose(
                        value,
                        at,
                        Some("its keys are secret or unknown".into()),
                    ));
                };
                all.iter().map(|(name, one)| (name, self.hide(field, name, one))).collect()
            }
            _ => self.hide(field, label, value),
        };
        // With a reference, the flag would default to true.
        let unset =
            flag.filter(|(_, flag)| flag.is_null()).map(|(name, _)| (name.clone(), false.into()));
        Ok([(secret.key.clone(), pointer)].into_iter().chain(unset).collect())
    }

    /// Puts the value into the object's Secret, and returns the reference to it.
    fn hide(&mut self, field: &Field, label: &str, value: &Value) -> Value {
        let stem = Some(names::dashed(label)).filter(|stem| !stem.is_empty());
        let stem = stem.as_ref().unwrap_or(&field.name);
        let key = names::unique(stem, |key| !self.secrets.contains_key(key));
        let revealed = self.drafts.symbols.reveal(value);
        self.secrets.insert(key.clone(), revealed.map(|value| compare::text(&value)));
        json!({"name": self.secret_name(), "key": key})
    }

    /// Also where the field that decides it is not known.
    fn may_read_as_secret(&self, at: &str, values: &Value) -> bool {
        let kind = &self.draft().registered.kind;
        let reads = kind.reads.iter().filter(|read| read.for_secret.as_deref() == Some(at));
        let is_open = |name: &String| {
            values[name].as_str().is_none_or(|text| self.drafts.symbols.are_in(text))
        };
        kind.reads_as_secret(at, values) || reads.flat_map(|read| read.when.keys()).any(is_open)
    }

    fn lose(&mut self, value: &Value, at: &str, failure: Option<Failure>) -> Lost {
        let draft = self.draft();
        let failure = failure
            .or_else(|| self.drafts.symbols.reveal(value).err())
            .unwrap_or_else(|| "it has the wrong type".into());
        let own = (draft.foreign.place.clone(), draft.foreign.subject.clone(), String::new());
        let (place, subject, argument) =
            value.as_str().and_then(|text| draft.origins.get(text)).unwrap_or(&own);
        let spec = &draft.registered.kind.spec;
        let list = spec
            .enclosing_collection(&path::join(at, "_"))
            .filter(|list| *list != TAGS)
            .map(String::from);
        let what = match list {
            Some(list) if argument.is_empty() => format!("{list} is left out"),
            Some(list) => format!("{argument} is left out, and with it all {list}"),
            None => format!("{} is left out", if argument.is_empty() { at } else { argument }),
        };
        self.report.lose(
            failure.place.as_ref().unwrap_or(place),
            subject,
            format!("{what}: {}", failure.cause),
        );
        self.lost.extend(path::segments(at).next().map(String::from));
        Lost
    }
}
