//! Moves a foreign resource's arguments to the fields of a kind. Symbols stay as they are.

use super::{
    foreign::{Foreign, Mapping},
    report::{Place, Report},
    shaping::{as_entries, coerce, enable, merge, nest, parsed, positioned},
    symbols::{Attribute, Failure, Symbol, Symbols},
};
use base64::prelude::*;
use ferrule_api::{
    descriptor::{
        Field, Kind, Shape, TAGS, Type,
        conversion::{Conversion, Strategy, Target, declared, ends_with, same_name, stem},
    },
    path,
};
use ferrule_core::{manifest::usual, plan::compare};
use serde_json::{Map, Value, json};
use std::collections::{HashMap, HashSet};

/// Other tools put these on what they manage. They stay in AWS, as other writers' tags do.
const TOOLS_TAGS: [&str; 6] = [
    "aws:",
    "ferrule.dev/",
    "services.k8s.aws/",
    "crossplane-kind",
    "crossplane-name",
    "crossplane-providerconfig",
];

/// Where a text that holds symbols was written: the place, the subject and the argument.
pub type Origins = HashMap<String, (Place, String, String)>;

pub struct Mapper<'a> {
    pub foreign: &'a Foreign,
    pub mapping: Mapping,
    pub symbols: &'a Symbols,
    pub report: &'a Report,
    pub origins: &'a mut Origins,
}

impl Mapper<'_> {
    /// All or part of a `forProvider`, by field name.
    pub fn run(&mut self) -> Value {
        let (foreign, conversion, kind) = (self.foreign, self.conversion(), self.kind());
        let is_taken = |name: &str, by: &Conversion| {
            by.only.as_ref().is_some_and(|only| stem(only) == stem(name))
        };
        let mut arguments = foreign.arguments.clone();
        arguments.retain(|name, _| match conversion.only {
            _ if conversion.is_routing(name) => false,
            Some(_) => is_taken(name, conversion),
            None => !foreign.mappings.iter().any(|(_, other)| is_taken(name, other)),
        });
        arguments.retain(|name, _| {
            !foreign.recorded.contains(name) || !conversion.mirrored.contains(name)
        });
        for (argument, attribute) in &conversion.stated {
            let mut state = foreign.state.as_object().into_iter().flatten();
            let stated =
                state.find(|(name, value)| same_name(name, attribute) && value.is_string());
            let given = arguments.iter_mut().find(|(name, _)| same_name(name, argument));
            if let Some(((_, given), (_, stated))) = given.zip(stated) {
                *given = stated.clone();
            }
        }
        if conversion.only.is_some() {
            arguments.insert("id".into(), self.id_of(&foreign.address));
        }
        let mut fields =
            match conversion.into.as_ref().and_then(|at| Some((at, kind.spec.field(at)?))) {
                Some((at, field)) => {
                    let items = match &field.ty.shape {
                        Shape::Map(item) => {
                            self.map(json!([arguments]), &[], item).unwrap_or_default()
                        }
                        Shape::Object(_) => self.members(arguments, &[], &field.ty, at).into(),
                        _ => self.items(arguments.into(), &[], field.ty.element(), at).into(),
                    };
                    nest(&kind.spec, at, items)
                }
                None => self.members(arguments, &[], &kind.spec, "").into(),
            };
        for (argument, others) in &conversion.sets {
            if super::foreign::argument(foreign, argument)
                .is_some_and(|given| !compare::is_zero(given))
            {
                merge(&mut fields, others.clone());
            }
        }
        conversion.always.iter().for_each(|(name, value)| fields[name] = value.clone());
        if let Some(Value::Object(tags)) = fields.get_mut(TAGS) {
            tags.retain(|key, _| !TOOLS_TAGS.iter().any(|start| key.starts_with(start)));
        }
        fields
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|name, value| name != TAGS || *value != json!({})));
        fields
    }

    fn kind(&self) -> &'static Kind {
        &self.mapping.0.kind
    }

    fn conversion(&self) -> &'static Conversion {
        self.mapping.1
    }

    /// `from` is the path among the arguments, and `at` the one among the fields.
    fn members(
        &mut self,
        mut source: Map<String, Value>,
        from: &[String],
        ty: &'static Type,
        at: &str,
    ) -> Map<String, Value> {
        let (conversion, kind) = (self.conversion(), self.kind());
        // An object's own defaults wait until its satellites are in.
        for (argument, default) in conversion.defaults.iter().filter(|_| conversion.into.is_some())
        {
            let (block, name) = path::split_last(argument);
            let is_given =
                source.iter().any(|(own, given)| same_name(own, name) && !given.is_null());
            if same_name(block, &argument_of(from)) && !is_given {
                source.insert(name.to_owned(), default.clone());
            }
        }
        let (mut written, mut omitted) = (json!({}), Vec::new());
        for (name, value) in source.into_iter().filter(|(_, value)| !value.is_null()) {
            let from = [from, &[name]].concat();
            let (argument, is_recorded) =
                (argument_of(&from), self.foreign.recorded.contains(&from[0]));
            if value == "" && declared(&conversion.via, &argument) != Some(&Strategy::KeepsEmpty)
                || declared(&conversion.unset, &argument) == Some(&value)
            {
                continue;
            }
            let is_filled_in = is_recorded
                && conversion.computed.iter().any(|computed| ends_with(&argument, computed));
            let (subject, place) = (&self.foreign.subject, self.foreign.place_of(&from));
            if let Some(deciding) = self.reason_not_to_send(&argument) {
                if !is_recorded && !compare::is_zero(&value) {
                    self.report.note(
                        &place,
                        subject,
                        format!(
                            "{argument} is not needed: with this {deciding}, AWS never gets it"
                        ),
                    );
                }
                continue;
            }
            match conversion.target(kind, &argument, ty) {
                Target::Field(to)
                    if declared(&conversion.via, &argument) == Some(&Strategy::Omits) =>
                {
                    omitted.extend((value == true).then_some(to))
                }
                Target::Field("") => {
                    let inside = self.object(value, &from, ty, at);
                    merge(&mut written, inside.unwrap_or_default());
                }
                Target::Field(to)
                    if is_filled_in && kind.not_imported.contains(&path::join(at, to).into()) => {}
                // A state has the provider's default for settings that this sort of resource does not take.
                Target::Field(_)
                    if is_recorded
                        && kind.cloud_control.is_some()
                        && declared(&conversion.wraps, &argument).is_some() => {}
                Target::Field(to) => {
                    for (to, value) in self.arrange(&argument, to, value) {
                        let (Some(field), whole) = (ty.field(&to), path::join(at, &to)) else {
                            continue;
                        };
                        // What a wrapped item has are no arguments.
                        let value =
                            match declared(&conversion.wraps, &argument).filter(|_| field.shared) {
                                Some(_) => Some(self.pairs(value, &from)),
                                None => self.value(field, value, &from, &whole),
                            };
                        let is_kept = usual::is_flag(ty, &field.name)
                            || declared(&conversion.defaults, &argument).is_some();
                        if let Some(value) = value.filter(|value| {
                            !is_recorded || is_kept || self.says_something(field, &whole, value)
                        }) {
                            merge(&mut written, nest(ty, &to, value));
                        }
                    }
                    if declared(&conversion.via, &argument) == Some(&Strategy::Enables) {
                        enable(&mut written, path::split_last(to).0, path::split_last(to).1);
                    }
                }
                Target::Output => {}
                _ if compare::is_zero(&value) => {}
                Target::Ignored(reason) => {
                    self.report.note(&place, subject, format!("{argument} is not needed: {reason}"))
                }
                Target::Unsupported(reason) if is_filled_in => self.report.note(
                    &place,
                    subject,
                    format!("{argument}, which AWS may have chosen, is left out: {reason}"),
                ),
                Target::Unsupported(reason) => {
                    self.report.lose(&place, subject, format!("{argument} is left out: {reason}"))
                }
                Target::Unknown => self.report.lose(
                    &place,
                    subject,
                    format!("{argument} is left out: {} has no such field", kind.id()),
                ),
            }
        }
        // A reading may have an item both by itself and in its list.
        for to in conversion.wraps.keys().filter_map(|argument| conversion.fields.get(argument)) {
            if let Some(Value::Array(items)) = written.get_mut(to) {
                let mut seen = HashSet::new();
                items.retain(|item| seen.insert(item.to_string()));
            }
        }
        omitted.into_iter().for_each(|at| _ = path::take(&mut written, at));
        // A reading has both ways to say one thing, such as a launch template's id and name.
        let mut kept = Map::new();
        for (name, value) in written.as_object_mut().map(std::mem::take).unwrap_or_default() {
            if self.foreign.recorded.is_empty() || !usual::has_rival(ty, &name, &kept) {
                kept.insert(name, value);
            }
        }
        kept
    }

    /// The other argument whose value keeps the tool from sending this one.
    fn reason_not_to_send(&self, argument: &str) -> Option<&'static String> {
        let conditions = declared(&self.conversion().unsent, argument)?.as_object()?;
        let is_met = |(name, values): &(&String, &Value)| {
            let given = super::foreign::argument(self.foreign, name).unwrap_or(&Value::Null);
            let given = compare::text(&self.symbols.settle(given));
            values.as_array().into_iter().flatten().any(|value| compare::text(value) == given)
        };
        conditions.iter().find(is_met).map(|(name, _)| name)
    }

    /// In a sensitive value the names of arguments are symbols, though they are the provider's.
    fn with_plain_names(&self, members: Map<String, Value>) -> Map<String, Value> {
        let plain = |(name, value): (String, Value)| {
            (self.symbols.reveal_text(&name).unwrap_or(name), value)
        };
        members.into_iter().map(plain).collect()
    }

    /// The id out of `ACCOUNT/ID`. Any other value as it is.
    fn without_account(&self, value: Value) -> Value {
        let is_secret = self.symbols.holds_secret(&value);
        let id = |given: &Value| Some(Value::from(given.as_str()?.split_once('/')?.1));
        id(&value)
            .or_else(|| id(&self.symbols.settle(&value)).filter(|_| !is_secret))
            .unwrap_or(value)
    }

    /// The id of the resource that `value` is an attribute of. A state has given any other value already.
    fn owner(&self, value: Value) -> Value {
        match self.symbols.lone_in(&value).as_deref() {
            Some(Symbol::Attribute(Attribute { address, .. })) => self.id_of(address),
            _ if !self.foreign.state.is_null() || self.symbols.holds_unknown(&value) => value,
            Some(Symbol::Pointer(_)) => value,
            _ => self.symbols.unknown("only a state says what it belongs to"),
        }
    }

    fn id_of(&self, address: &str) -> Value {
        let id =
            Attribute { address: address.into(), path: vec!["id".into()], ..Default::default() };
        self.symbols.mark(Symbol::Attribute(id)).into()
    }

    fn says_something(&self, field: &Field, at: &str, value: &Value) -> bool {
        let kind = self.kind();
        let (parent, name) = path::split_last(at);
        let is_key =
            kind.spec.field(parent).is_some_and(|list| list.key.iter().any(|key| key == name));
        let is_too_small = *value == 0 && field.ty.min.is_some_and(|min| min > 0);
        let region = self.foreign.region.as_deref().unwrap_or_default();
        let is_needed = (field.required && !parent.is_empty() || is_key)
            && *value != json!([])
            && *value != json!({});
        !is_too_small && (is_needed || !usual::is_usual(kind, region, field, at, value))
    }

    /// Applies the argument's strategy. Returns each field with its value.
    fn arrange(&self, argument: &str, to: &str, value: Value) -> Vec<(String, Value)> {
        let conversion = self.conversion();
        if let Some(switch) = declared(&conversion.zero, argument).filter(|_| value == 0) {
            return vec![(switch.clone(), true.into())];
        }
        let respelled = declared(&conversion.values, argument)
            .and_then(|values| values.get(compare::text(&self.symbols.settle(&value))));
        let value = match (declared(&conversion.via, argument), respelled.cloned().unwrap_or(value))
        {
            (Some(Strategy::Base64), Value::String(text)) => {
                let decoded = BASE64_STANDARD
                    .decode(text.split_whitespace().collect::<String>())
                    .ok()
                    .and_then(|bytes| String::from_utf8(bytes).ok());
                decoded
                    .map_or_else(|| self.symbols.unknown("it is not text in base64"), Value::from)
            }
            (Some(Strategy::Lines), Value::Array(lines)) => {
                Vec::from_iter(lines.iter().map(compare::text)).join("\n").into()
            }
            (Some(Strategy::WithoutAccount), value) => self.without_account(value),
            (Some(Strategy::Owner), value) => self.owner(value),
            (Some(Strategy::Present), block) => (block != json!([])).into(),
            (Some(Strategy::OwnId), value) if value == true || value == "true" => {
                self.symbols.mark(Symbol::OwnId).into()
            }
            (Some(Strategy::OwnId | Strategy::Positive | Strategy::Enables), value)
                if compare::is_zero(&value) || value == "false" =>
            {
                return Vec::new();
            }
            (_, value) => value,
        };
        let value = match declared(&conversion.wraps, argument) {
            Some(Value::Object(item)) => json!([item
                .iter()
                .map(|(name, member)| (
                    name,
                    if member == "$" { value.clone() } else { member.clone() }
                ))
                .collect::<Value>()]),
            _ => value,
        };
        match (declared(&conversion.first, argument), value) {
            (Some(first), Value::Array(mut items)) if !items.is_empty() => {
                let first = (first.clone(), items.remove(0));
                [first]
                    .into_iter()
                    .chain((!items.is_empty()).then(|| (to.into(), items.into())))
                    .collect()
            }
            (_, value) => vec![(to.into(), value)],
        }
    }

    /// `None` where it says nothing.
    fn value(
        &mut self,
        field: &'static Field,
        source: Value,
        from: &[String],
        at: &str,
    ) -> Option<Value> {
        let is_scalar = field.ty.item().is_none() && !field.ty.is_object();
        let source = match self.symbols.lone_in(&source).as_deref() {
            Some(Symbol::Unknown(_) | Symbol::Pointer(_)) => return Some(self.leaf(source, from)),
            Some(Symbol::Attribute(attribute)) if !is_scalar && !field.ty.is_list() => attribute
                .known()
                .cloned()
                .unwrap_or_else(|| self.symbols.unknown(attribute.missing())),
            _ => source,
        };
        match &field.ty.shape {
            Shape::Object(_) => {
                self.object(source, from, &field.ty, at).filter(|object| *object != json!({}))
            }
            Shape::List(item) if let Some(entries) = as_entries(item, &source) => {
                Some(self.pairs(entries, from))
            }
            Shape::List(item) => {
                // Some tools take a list of objects as JSON.
                let document = source.as_str().filter(|_| item.is_object());
                let document = document.and_then(|text| text.parse::<Value>().ok());
                let source = document.filter(Value::is_array).unwrap_or(source);
                let was_empty = source == json!([]) && field.ty.min.unwrap_or_default() == 0;
                let items = positioned(source, from).into_iter();
                let items: Vec<_> = match item.is_object() {
                    true => items
                        .flat_map(|(from, source)| self.items(source, &from, item, at))
                        .collect(),
                    false => items
                        .filter(|(_, item)| !item.is_null())
                        .map(|(from, source)| self.scalar(item, source, &from))
                        .collect(),
                };
                (was_empty || !items.is_empty()).then(|| items.into())
            }
            Shape::Map(item) => self.map(source, from, item),
            Shape::Json if source.is_array() && !self.conversion().entry.is_empty() => {
                self.map(source, from, &Type::default())
            }
            _ => Some(self.scalar(&field.ty, source, from)),
        }
    }

    /// A list of objects whose members are all text.
    fn pairs(&mut self, mut items: Value, from: &[String]) -> Value {
        let objects = items.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut);
        for member in objects.flat_map(Map::values_mut) {
            *member = self.scalar(&Type::default(), member.take(), from);
        }
        items
    }

    /// From an object, a list of one, JSON, or the value of its only member.
    fn object(
        &mut self,
        source: Value,
        from: &[String],
        ty: &'static Type,
        at: &str,
    ) -> Option<Value> {
        match parsed(source) {
            Value::Object(members) => {
                let members = self.with_plain_names(members);
                Some(self.members(members, from, ty, at).into())
            }
            Value::Array(mut items) if items.len() <= 1 => {
                self.object(items.pop()?, &[from, &["0".into()]].concat(), ty, at)
            }
            Value::Null => None,
            other
                if let [only] = ty.fields()
                    && only.ty.shape == Shape::String =>
            {
                Some(json!({&only.name: self.scalar(&only.ty, other, from)}))
            }
            other => Some(self.misfit(other, from, "one block")),
        }
    }

    fn items(&mut self, source: Value, from: &[String], ty: &'static Type, at: &str) -> Vec<Value> {
        let Value::Object(shared) = source else {
            return Vec::from_iter(self.object(source, from, ty, at));
        };
        let mut shared = self.with_plain_names(shared);
        let is_spread = |name: &&String| {
            self.conversion().spread.iter().any(|spread| stem(spread) == stem(name))
        };
        let mut variants = Vec::new();
        for name in Vec::from_iter(shared.keys().filter(is_spread).cloned()) {
            let values = positioned(shared.remove(&name).unwrap_or_default(), &[])
                .into_iter()
                .map(|(_, value)| value);
            let values = values
                .flat_map(|value| self.symbols.each_pointer(value))
                .filter(|value| !compare::is_zero(value) && *value != "false");
            variants.extend(values.map(|value| Some((name.clone(), value))));
        }
        if variants.is_empty() {
            variants.push(None);
        }
        let items = variants
            .into_iter()
            .map(|own| self.members(shared.clone().into_iter().chain(own).collect(), from, ty, at));
        let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
        items.into_iter().map(|item| self.with_keys(item, from, at).into()).collect()
    }

    /// A key that the provider makes up is not known without a state. That costs the list, and not the object.
    fn with_keys(
        &mut self,
        mut item: Map<String, Value>,
        from: &[String],
        at: &str,
    ) -> Map<String, Value> {
        for key in self.kind().spec.field(at).into_iter().flat_map(|list| &list.key) {
            let own = [from, std::slice::from_ref(key)].concat();
            let is_made_up = self.conversion().computed.contains(&argument_of(&own));
            if is_made_up && !from.is_empty() && !item.contains_key(key) {
                let unknown =
                    self.symbols.unknown("the provider makes it up, so only a state has it");
                item.insert(key.clone(), self.leaf(unknown, &own));
            }
        }
        item
    }

    /// From an object, a list of entries, or JSON.
    fn map(&mut self, source: Value, from: &[String], item: &Type) -> Option<Value> {
        let entries: Vec<_> = match parsed(source) {
            Value::Object(members) => members.into_iter().collect(),
            Value::Array(items) => {
                let declared = &self.conversion().entry;
                let mut entries = Vec::new();
                for mut entry in items {
                    let [key, value] = match &declared[..] {
                        [key, value] if entry.get("key").is_none() => [&**key, value],
                        _ => ["key", "value"],
                    };
                    let implied = self.foreign.implied_name.as_deref().filter(|_| from.is_empty());
                    match (
                        path::text(&entry, key)
                            .filter(|key| !key.is_empty())
                            .or(implied)
                            .map(String::from),
                        path::take(&mut entry, value),
                    ) {
                        (Some(key), value) => {
                            entries.push((key, value.unwrap_or_else(|| "".into())))
                        }
                        (None, None | Some(Value::Null)) if entry.is_object() => {}
                        (None, Some(value)) if value == "" => {}
                        (None, _) => {
                            return Some(self.misfit(
                                entry,
                                from,
                                &format!("a {key}, which a state would give"),
                            ));
                        }
                    }
                }
                entries
            }
            other => return Some(self.misfit(other, from, "a map")),
        };
        let entries = entries.into_iter().filter(|(_, value)| !value.is_null());
        let entry = |(key, value): (String, Value)| {
            self.leaf(key.as_str().into(), from);
            (key, self.scalar(item, value, from))
        };
        Some(entries.map(entry).collect())
    }

    fn scalar(&mut self, ty: &Type, source: Value, from: &[String]) -> Value {
        match source {
            _ if ty.shape == Shape::Json => {
                let document = source.as_str().and_then(|text| text.parse::<Value>().ok());
                let document = document.filter(|parsed| parsed.is_object() || parsed.is_array());
                self.leaves(document.unwrap_or(source), from)
            }
            _ if matches!(ty.shape, Shape::Like(_)) => self.leaf(
                self.symbols.unknown("blocks of its own type within it are not managed"),
                from,
            ),
            Value::Array(mut items) if items.len() == 1 && !items[0].is_object() => {
                self.scalar(ty, items.remove(0), from)
            }
            // Some tools take a document as YAML.
            Value::Object(_) if ty.shape == Shape::String => {
                self.leaf(source.to_string().into(), from)
            }
            Value::Array(_) | Value::Object(_) => self.misfit(source, from, "one value"),
            _ => self.leaf(coerce(ty, source), from),
        }
    }

    fn misfit(&mut self, source: Value, from: &[String], expected: &str) -> Value {
        let failure = match self.symbols.reveal(&source) {
            Err(failure) => failure,
            Ok(_) if self.symbols.holds_secret(&source) && source.is_string() => {
                Failure::from(super::SENSITIVE)
            }
            Ok(_) => format!("it needs {expected}").into(),
        };
        self.leaf(self.symbols.unknown(failure), from)
    }

    fn leaves(&mut self, value: Value, from: &[String]) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(|item| self.leaves(item, from)).collect(),
            Value::Object(members) => {
                members.into_iter().map(|(key, member)| (key, self.leaves(member, from))).collect()
            }
            other => self.leaf(other, from),
        }
    }

    fn leaf(&mut self, value: Value, from: &[String]) -> Value {
        if let Some(text) = value.as_str().filter(|text| self.symbols.are_in(text)) {
            self.origins.insert(
                text.to_owned(),
                (self.foreign.place_of(from), self.foreign.subject.clone(), argument_of(from)),
            );
        }
        value
    }
}

pub fn argument_of(from: &[String]) -> String {
    Vec::from_iter(from.iter().map(String::as_str).filter(|step| step.parse::<usize>().is_err()))
        .join(".")
}
