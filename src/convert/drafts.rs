//! The objects to be, each with its satellites folded in, and the ways to find one.

use super::{
    foreign::{Foreign, Mapping},
    mapping::{Mapper, Origins, merge},
    report::Report,
    symbols::{Attribute, Pointer, Symbol, Symbols},
};
use crate::{
    external::External,
    import::names,
    plan::{compare, item_key},
    registry::Registered,
};
use ferrule_api::{
    descriptor::{
        Compare, Field, Reference,
        conversion::{Conversion, Target, same_name, stem},
    },
    path,
};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap, HashSet};

pub struct Draft<'a> {
    pub foreign: &'a Foreign,
    pub registered: &'static Registered,
    pub conversion: &'static Conversion,
    pub name: String,
    pub external: Option<External>,
    /// By field name, with symbols.
    pub fields: Value,
    pub origins: Origins,
    /// Each with the top-level fields that it adds to.
    pub satellites: Vec<(&'a Foreign, Vec<String>)>,
}

pub struct Drafts<'a> {
    pub all: Vec<Draft<'a>>,
    pub symbols: &'a Symbols,
    report: &'a Report,
    by_address: HashMap<&'a str, usize>,
    /// By the name of the foreign object.
    by_name: HashMap<&'a str, Vec<usize>>,
    /// By each id, ARN and name that the resource has in AWS.
    by_value: HashMap<String, Vec<usize>>,
}

impl<'a> Drafts<'a> {
    pub fn of(resources: &'a [Foreign], symbols: &'a Symbols, report: &'a Report) -> Self {
        let (all, by_address, by_name, by_value) = Default::default();
        let mut drafts = Self { all, symbols, report, by_address, by_name, by_value };
        let mut applying = Vec::new();
        for foreign in resources {
            let before = applying.len();
            applying.extend(
                foreign
                    .mappings
                    .iter()
                    .filter(|(_, conversion)| drafts.applies(foreign, conversion))
                    .map(|mapping| (foreign, *mapping)),
            );
            if applying.len() == before {
                let deciding = foreign
                    .mappings
                    .iter()
                    .flat_map(|(_, conversion)| conversion.when.keys())
                    .next();
                let cause = deciding.map_or("Ferrule has no kind for it".into(), |argument| {
                    format!("its {argument} is not known")
                });
                report.lose(&foreign.place, &foreign.subject, format!("not converted: {cause}"));
            }
        }
        let (primaries, satellites): (Vec<_>, Vec<_>) =
            applying.into_iter().partition(|(_, (_, conversion))| conversion.parent.is_empty());
        let mut taken = HashSet::new();
        for (foreign, mapping) in primaries {
            let name = names::unique(&foreign.name, |name| {
                taken.insert((&mapping.0.id, &foreign.namespace, name.to_owned()))
            });
            drafts.add(foreign, mapping, name);
        }
        satellites.into_iter().for_each(|(foreign, mapping)| drafts.fold(foreign, mapping));
        (0..drafts.all.len()).for_each(|index| drafts.finish(index));
        drafts
    }

    fn applies(&self, foreign: &Foreign, conversion: &Conversion) -> bool {
        let has = |(name, wanted): (&String, &String)| {
            argument(foreign, name).is_some_and(|value| {
                self.symbols.holds_unknown(value) || self.symbols.settle(value) == **wanted
            })
        };
        conversion.when.iter().all(has)
            && conversion
                .only
                .iter()
                .all(|name| argument(foreign, name).is_some_and(|value| !compare::is_zero(value)))
    }

    fn add(
        &mut self,
        foreign: &'a Foreign,
        mapping @ (registered, conversion): Mapping,
        name: String,
    ) {
        let (kind, mut origins, index) = (&registered.kind, Origins::new(), self.all.len());
        let mut fields = Mapper {
            foreign,
            mapping,
            symbols: self.symbols,
            report: self.report,
            origins: &mut origins,
        }
        .run();
        let external = external_name(foreign, registered).filter(|_| conversion.only.is_none());
        // A spec must spell these as its external name does.
        for (field, value) in external.iter().flat_map(|external| &external.fields) {
            if kind.spec.field(field).is_some()
                && !fields[field].as_str().is_some_and(|text| self.symbols.are_in(text))
            {
                fields[field] = value.as_str().into();
            }
        }
        if let Some((field, name)) = kind
            .identity
            .name
            .as_ref()
            .zip(foreign.implied_name.as_ref())
            .filter(|(field, _)| fields[field].is_null())
        {
            fields[field] = name.as_str().into();
        }
        let draft = Draft {
            foreign,
            registered,
            conversion,
            name,
            external,
            fields,
            origins,
            satellites: Vec::new(),
        };
        let paths = kind
            .identity
            .named
            .iter()
            .rev()
            .take(usize::from(kind.identity.name.is_none()))
            .chain(&kind.identity.name)
            .chain(&kind.identity.assigned);
        let values: BTreeSet<_> = paths
            .map(String::as_str)
            .chain(["arn"])
            .filter_map(|at| self.known(&draft, at))
            .map(|value| compare::text(&value))
            .collect();
        values.into_iter().for_each(|value| self.by_value.entry(value).or_default().push(index));
        if conversion.only.is_none() {
            self.by_address.insert(&foreign.address, index);
        }
        self.by_name.entry(&foreign.name).or_default().push(index);
        self.all.push(draft);
    }

    /// What the resource has at an observed path, as far as the input tells.
    pub fn known(&self, draft: &Draft, at: &str) -> Option<Value> {
        let identity = &draft.registered.kind.identity;
        let at = if identity.arn.as_deref() == Some(at) { "arn" } else { at };
        let part = draft.external.as_ref().and_then(|external| match at {
            "arn" => external.is_arn.then_some(&external.text),
            _ if identity.assigned.as_deref() == Some(at) => {
                Some(external.parts.get(at).unwrap_or(&external.text))
            }
            _ => None,
        });
        let recorded = draft.foreign.state.get(at).filter(|_| at == "arn");
        let declared = || path::get(&draft.fields, at).map(|value| self.symbols.settle(value));
        part.map(|text| text.as_str().into()).or(recorded.cloned()).or_else(declared)
    }

    /// The draft that an attribute is of, and its observed path there.
    pub fn observed(&self, attribute: &Attribute) -> Option<(usize, Option<String>)> {
        let index = *self.by_address.get(&*attribute.address)?;
        let Draft { registered: Registered { kind, .. }, conversion, .. } = &self.all[index];
        let written = attribute.path.join(".");
        let as_argument = || match conversion.target(kind, &written, &kind.spec) {
            Target::Field(at) => kind.observed.field(at).map(|_| at.to_owned()),
            _ => None,
        };
        let by_name = || {
            let (mut at, mut ty) = (String::new(), &kind.observed);
            for step in &attribute.path {
                if step.parse::<usize>().is_err() {
                    let field = ty.fields().iter().find(|field| same_name(&field.name, step))?;
                    (at, ty) = (path::join(&at, &field.name), &field.ty);
                } else if let Some(item) = ty.item() {
                    (at, ty) = (path::join(&at, step), item);
                }
            }
            (ty.item().is_none() && !ty.is_object()).then_some(at)
        };
        let at = match conversion.attributes.get(&written) {
            // With a parent, Terraform's id is the names of both.
            None if written == "id" => kind.identity.assigned.clone().or(kind
                .identity
                .name
                .clone()
                .filter(|_| kind.identity.named.len() == 1)),
            None => {
                by_name().or_else(|| as_argument().filter(|at| kind.identity.named.contains(at)))
            }
            declared => declared.cloned(),
        };
        Some((index, at))
    }

    /// Whether a reference to this draft gives what it has at `at`.
    pub fn serves(&self, index: usize, at: &str, field: &Field, reference: &Reference) -> bool {
        let Registered { id, kind, .. } = self.all[index].registered;
        let is_arn = |at: &str| at == "arn" || kind.identity.arn.as_deref() == Some(at);
        let is_name = |at: &str| is_arn(at) || kind.identity.name.as_deref() == Some(at);
        (reference.kinds.is_empty() || reference.kinds.contains(id))
            && (at == reference.path
                || is_arn(at) && is_arn(&reference.path)
                || field.compare == Compare::NameOrArn && is_name(at))
    }

    /// The drafts that have this id, ARN or name. A name counts only in the same region.
    pub fn having(&self, value: &Value, user: &Foreign) -> impl Iterator<Item = usize> {
        let text = compare::text(value);
        self.by_value.get(&text).into_iter().flatten().copied().filter(move |index| {
            let other = &self.all[*index];
            text.starts_with("arn:")
                || other.registered.kind.global
                || other
                    .foreign
                    .region
                    .as_ref()
                    .zip(user.region.as_ref())
                    .is_none_or(|(a, b)| a == b)
        })
    }

    /// The drafts of these kinds, or of any, that a pointer means. `None` unless all are in the input.
    pub fn pointed_at(&self, pointer: &Pointer, kinds: &[String]) -> Option<Vec<usize>> {
        let fits = |index: &usize| {
            let Draft { foreign, registered, conversion, .. } = &self.all[*index];
            (kinds.is_empty() || kinds.contains(&registered.id))
                && conversion.only.is_none()
                && foreign.namespace == pointer.namespace
        };
        if !pointer.names.is_empty() {
            return pointer
                .names
                .iter()
                .map(|name| self.by_name.get(&**name)?.iter().copied().find(fits))
                .collect();
        }
        let is_selected = |index: &usize| {
            let foreign = self.all[*index].foreign;
            pointer
                .labels
                .iter()
                .all(|(key, value)| foreign.envelope["metadata"]["labels"][key] == *value)
                && pointer
                    .controller
                    .as_ref()
                    .is_none_or(|own| own == foreign.controller.as_ref().unwrap_or(&Value::Null))
        };
        // What a selector has chosen once stays.
        let selected = Vec::from_iter((0..self.all.len()).filter(fits).filter(is_selected));
        (!selected.is_empty() && pointer.literal.is_none()).then_some(selected)
    }

    pub fn at_address(&self, address: &str) -> Option<usize> {
        self.by_address.get(address).copied()
    }

    fn fold(&mut self, foreign: &'a Foreign, mapping @ (registered, conversion): Mapping) {
        let mut origins = Origins::new();
        let mut part = Mapper {
            foreign,
            mapping,
            symbols: self.symbols,
            report: self.report,
            origins: &mut origins,
        }
        .run();
        let added =
            Vec::from_iter(part.as_object().into_iter().flatten().map(|(name, _)| name.clone()));
        let key = &conversion.parent[0].0;
        let mut parents = self.parents(foreign, mapping);
        let is_unsure = conversion.when.keys().any(|name| {
            argument(foreign, name).is_some_and(|value| self.symbols.holds_unknown(value))
        });
        if parents.is_empty() {
            let given = argument(foreign, key).cloned().unwrap_or_default();
            let is_unknown = self.symbols.holds_unknown(&given);
            let cause = if is_unknown {
                self.symbols.reveal(&given).err().map(|failure| failure.cause)
            } else {
                None
            };
            let cause = cause.unwrap_or_else(|| {
                format!(
                    "it is part of the {} that {key} names, which is not in the input",
                    registered.id
                )
            });
            self.report.lose(
                &foreign.place_of(std::slice::from_ref(key)),
                &foreign.subject,
                format!("not converted: {cause}"),
            );
            if !is_unknown {
                return;
            }
            // It may belong to any, and a list without it would remove it from AWS.
            parents.extend(
                (0..self.all.len()).filter(|index| self.all[*index].registered.id == registered.id),
            );
        }
        if is_unsure
            || argument(foreign, key).is_some_and(|value| self.symbols.holds_unknown(value))
        {
            part = added
                .iter()
                .map(|name| {
                    (name, self.symbols.unknown(format!("{} may add to it", foreign.subject)))
                })
                .collect();
        }
        for index in parents {
            let draft = &mut self.all[index];
            merge(&mut draft.fields, part.clone());
            draft.origins.extend(origins.clone());
            draft.satellites.push((foreign, added.clone()));
        }
    }

    fn parents(&self, foreign: &Foreign, (registered, conversion): Mapping) -> Vec<usize> {
        let [(key, at), others @ ..] = &conversion.parent[..] else { return Vec::new() };
        let spec = &registered.kind.spec;
        let agrees = |index: &usize, key: &String, at: &String| {
            let field = spec.field(at);
            let default = || field.and_then(|field| field.default.clone());
            let own =
                argument(foreign, key).map(|value| self.meaning(value, field)).or_else(default);
            let theirs = self
                .known(&self.all[*index], at)
                .map(|value| self.meaning(&value, field))
                .or_else(default);
            own == theirs
                || field
                    .zip(own)
                    .is_some_and(|(field, own)| compare::same(field, &own, theirs.as_ref()))
        };
        let of_kind = |index: &usize| self.all[*index].registered.id == registered.id;
        let of_one = |value: &Value| -> Vec<usize> {
            let mut chain = Vec::new();
            while let Some(symbol) = self.symbols.lone_in(chain.last().unwrap_or(value)) {
                match &*symbol {
                    Symbol::Attribute(attribute) => match (
                        self.at_address(&attribute.address).filter(of_kind),
                        &attribute.declared,
                    ) {
                        (Some(index), _) => return vec![index],
                        (None, Some(declared)) => chain.push(declared.clone()),
                        (None, None) => break,
                    },
                    Symbol::Pointer(pointer)
                        if let Some(found) =
                            self.pointed_at(pointer, std::slice::from_ref(&registered.id)) =>
                    {
                        return found;
                    }
                    _ => break,
                }
            }
            let settled = self.meaning(value, spec.field(at));
            let values = settled.as_array().map_or(std::slice::from_ref(&settled), Vec::as_slice);
            let mut found: Vec<_> =
                values.iter().flat_map(|value| self.having(value, foreign)).collect();
            if spec.field(at).is_some() && found.iter().all(|index| !of_kind(index)) {
                found.extend(
                    (0..self.all.len()).filter(|index| of_kind(index) && agrees(index, key, at)),
                );
            }
            found.retain(|index| {
                of_kind(index) && others.iter().all(|(key, at)| agrees(index, key, at))
            });
            if found.len() == values.len() { found } else { Vec::new() }
        };
        match argument(foreign, key) {
            Some(Value::Array(values)) => values.iter().flat_map(of_one).collect(),
            Some(value) => of_one(value),
            None => Vec::new(),
        }
    }

    /// One spelling for a literal, and for a reference to what has it.
    fn meaning(&self, value: &Value, field: Option<&Field>) -> Value {
        let target = field.and_then(|field| field.reference.as_ref()).and_then(|reference| {
            let index = match self.symbols.lone_in(value).as_deref()? {
                Symbol::Pointer(pointer) => *self.pointed_at(pointer, &reference.kinds)?.first()?,
                _ => return None,
            };
            Some(
                self.known(&self.all[index], &reference.path)
                    .unwrap_or_else(|| json!({"draft": index})),
            )
        });
        target.unwrap_or_else(|| self.symbols.settle(value))
    }

    /// Adds the tool's defaults, and drops the items that a state and a satellite both have.
    fn finish(&mut self, index: usize) {
        let Draft { foreign, registered, conversion, .. } = self.all[index];
        let kind = &registered.kind;
        for (name, default) in
            conversion.defaults.iter().filter(|(name, _)| argument(foreign, name).is_none())
        {
            // A manifest's satellites may well be in other files.
            if let Target::Field(at) = conversion.target(kind, name, &kind.spec)
                && self.all[index].fields[at].is_null()
                && (foreign.implied_name.is_none() || !default.is_array())
                && foreign
                    .state
                    .get(name)
                    .is_none_or(|recorded| !default.is_array() || recorded == default)
            {
                self.all[index].fields[at] = foreign
                    .state
                    .get(name)
                    .filter(|recorded| !recorded.is_null())
                    .unwrap_or(default)
                    .clone();
            }
        }
        let draft = &self.all[index];
        let own_id = kind.identity.assigned.as_ref().and_then(|at| self.known(draft, at));
        let mut settled = self.symbols.settle(&draft.fields);
        registered.hooks.inspect(|hooks| _ = hooks.tidy_desired(&mut settled));
        for field in kind.spec.fields().iter().filter(|field| {
            field.ty.is_list() && (!field.key.is_empty() || field.ty.fields().is_empty())
        }) {
            let Some((items, settled)) = self.all[index].fields[&field.name]
                .as_array()
                .zip(settled[&field.name].as_array())
                .filter(|(a, b)| a.len() == b.len())
            else {
                continue;
            };
            let key = |item: &Value| {
                let mut item = item.clone();
                for member in
                    item.as_object_mut().into_iter().flat_map(|members| members.values_mut())
                {
                    if matches!(self.symbols.lone_in(member).as_deref(), Some(Symbol::OwnId)) {
                        *member = own_id.clone().unwrap_or_default();
                    }
                }
                if field.key.is_empty() { compare::text(&item) } else { item_key(field, &item) }
            };
            // The later one wins, since a satellite has references where a state has ids.
            let last: HashMap<_, _> = settled.iter().map(key).zip(0..).collect();
            let kept = items.iter().zip(settled).zip(0..).filter(|((_, settled), position)| {
                key(settled).is_empty() || last[&key(settled)] == *position
            });
            self.all[index].fields[&field.name] = kept.map(|((item, _), _)| item.clone()).collect();
        }
    }
}

fn argument<'f>(foreign: &'f Foreign, name: &str) -> Option<&'f Value> {
    let mut given = foreign.arguments.iter().filter(|(_, value)| !value.is_null() && **value != "");
    given.find(|(given, _)| stem(given) == stem(name)).map(|(_, value)| value)
}

/// A kind whose spec names its resource needs none, but an ARN also pins the account and region.
fn external_name(foreign: &Foreign, Registered { kind, .. }: &Registered) -> Option<External> {
    let (state, assigned) = (foreign.state.as_object()?, kind.identity.assigned.as_deref());
    let ids =
        assigned.into_iter().flat_map(|assigned| [assigned, "id", super::EXTERNAL_NAME_IN_STATE]);
    let texts = ids
        .chain(["arn"])
        .filter_map(|wanted| state.iter().find(|(name, _)| same_name(name, wanted))?.1.as_str());
    // Upjet has such stand-ins until the resource exists.
    texts
        .filter(|text| !text.contains("-stub") || text.starts_with("arn:"))
        .find_map(|text| External::parse(kind, text).ok())
}
