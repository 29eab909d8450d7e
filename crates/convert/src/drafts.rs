//! The objects to be, each with its satellites folded in, and the ways to find one.

use super::{
    foreign::argument,
    foreign::{Foreign, Mapping},
    mapping::{Mapper, Origins},
    report::Report,
    symbols::{Attribute, Pointer, Symbols},
};
use ferrule_api::{
    descriptor::{
        Compare, Field, Reference,
        cloud_control::SEPARATOR,
        conversion::{Conversion, Target, same_name},
    },
    path,
};
use ferrule_core::{External, Registered, manifest::names, plan::compare};
use serde_json::Value;
use std::collections::{BTreeSet, HashMap, HashSet};

pub struct Draft<'a> {
    pub foreign: &'a Foreign,
    pub registered: &'static Registered,
    pub conversion: &'static Conversion,
    pub name: String,
    pub external: Option<External>,
    /// By field name, with symbols.
    pub fields: Value,
    /// The top-level fields that the resource's own arguments declare, and the tool has not just read.
    pub owned: BTreeSet<String>,
    /// Those of its lists that the tool did not own whole.
    pub shared_lists: Vec<&'static str>,
    pub origins: Origins,
    /// Each with the top-level fields that it adds to.
    pub satellites: Vec<(&'a Foreign, Vec<String>)>,
}

pub struct Drafts<'a> {
    pub all: Vec<Draft<'a>>,
    pub symbols: &'a Symbols,
    pub report: &'a Report,
    /// The addresses of satellites that have not reached all their parents.
    pub incomplete: BTreeSet<&'a str>,
    by_address: HashMap<&'a str, usize>,
    /// By the name of the foreign object.
    by_name: HashMap<&'a str, Vec<usize>>,
    /// By each id, ARN and name that the resource has in AWS.
    by_value: HashMap<String, Vec<usize>>,
}

impl<'a> Drafts<'a> {
    pub fn of(resources: &'a [Foreign], symbols: &'a Symbols, report: &'a Report) -> Self {
        let (all, incomplete, by_address, by_name, by_value) = Default::default();
        let mut drafts = Self { all, symbols, report, incomplete, by_address, by_name, by_value };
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
                taken.insert((&mapping.0.id, &foreign.home, name.to_owned()))
            });
            drafts.add(foreign, mapping, name);
        }
        satellites.into_iter().for_each(|(foreign, mapping)| drafts.fold(foreign, mapping));
        (0..drafts.all.len()).for_each(|index| drafts.finish(index));
        drafts
    }

    fn applies(&self, foreign: &Foreign, conversion: &Conversion) -> bool {
        let has = |(name, wanted): (&String, &String)| {
            // A switch that is not set is off.
            argument(foreign, name).map_or(wanted == "false", |value| {
                let given = self.symbols.settle(value);
                self.symbols.holds_unknown(value) || compare::text(&given) == *wanted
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
        self.check_applied(foreign, mapping, &fields);
        let owned = owned_fields(foreign, mapping, &fields);
        let external = external_name(foreign, mapping, self.symbols);
        if conversion.is_by_rule {
            let message = "its arguments go to the fields of their names, so check that the plan shows only adoption";
            self.report.note(&foreign.place, &foreign.subject, message);
        }
        // A spec must spell these as its external name does.
        for (field, value) in external.iter().flat_map(|external| &external.fields) {
            if kind.spec.field(field).is_some()
                && !fields[field].as_str().is_some_and(|text| self.symbols.are_in(text))
            {
                fields[field] = value.as_str().into();
            }
        }
        if let Some(field) = kind.identity.name.as_ref().filter(|field| fields[field].is_null()) {
            let recorded = foreign
                .state
                .as_object()
                .into_iter()
                .flatten()
                .find(|(name, _)| *name == "name" || same_name(name, field));
            let implied = foreign.implied_name.as_deref().filter(|_| !conversion.name_is_argument);
            let implied = implied
                .map(|name| kind.default_name(name.trim_start_matches(&kind.identity.prefix)));
            fields[field] =
                recorded.and_then(|(_, name)| name.as_str()).or(implied.as_deref()).into();
        }
        let draft = Draft {
            foreign,
            registered,
            conversion,
            name,
            external,
            fields,
            owned,
            shared_lists: Vec::new(),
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
            .chain(&kind.identity.assigned)
            .chain(kind.cloud_control.iter().flat_map(|control| &control.identifier));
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
        let control = draft.registered.kind.cloud_control.as_ref();
        let position =
            control.and_then(|control| control.identifier.iter().position(|part| part == at));
        let part = draft.external.as_ref().and_then(|external| match at {
            _ if let Some(position) = position => external.text.split(SEPARATOR).nth(position),
            "arn" => external.is_arn.then_some(&*external.text),
            _ if identity.assigned.as_deref() == Some(at) => {
                Some(external.parts.get(at).unwrap_or(&external.text).as_str())
            }
            _ => None,
        });
        let recorded = draft.foreign.state.get(at).filter(|_| at == "arn");
        let declared = || path::get(&draft.fields, at).map(|value| self.symbols.settle(value));
        part.map(Value::from).or(recorded.cloned()).or_else(declared)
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
            None if let Some(control) = &kind.cloud_control => {
                let mut parts = conversion.id.iter().flat_map(|id| id.split(SEPARATOR));
                let position = parts.position(|part| part == format!("{{{written}}}"));
                let mut candidates = control.identifier.iter().map(String::as_str).chain(["arn"]);
                let is_recorded = |at: &&str| {
                    attribute.recorded.is_some()
                        && self.known(&self.all[index], at) == attribute.recorded
                };
                match position.and_then(|position| control.identifier.get(position)) {
                    None if written == "id" => candidates.find(is_recorded).map(String::from),
                    part => part.cloned().or_else(by_name),
                }
                .filter(|at| kind.observed.field(at).is_some())
            }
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
            && (at == reference.path_in(id)
                || is_arn(at) && is_arn(reference.path_in(id))
                || field.compare == Compare::NameOrArn && is_name(at))
    }

    /// The drafts that have this id, ARN or name. A name counts only in the same region and provider config.
    pub fn having(&self, value: &Value, user: &Foreign) -> impl Iterator<Item = usize> {
        let text = compare::text(value);
        self.by_value.get(&text).into_iter().flatten().copied().filter(move |index| {
            let other = &self.all[*index];
            let config =
                |foreign: &Foreign| foreign.envelope["spec"]["providerConfigRef"]["name"].clone();
            let is_in_region = other.registered.kind.global
                || other
                    .foreign
                    .region
                    .as_ref()
                    .zip(user.region.as_ref())
                    .is_none_or(|(a, b)| a == b);
            text.starts_with("arn:") || is_in_region && config(other.foreign) == config(user)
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
            pointer.labels.iter().all(|(key, value)| foreign.labels[key] == *value)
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
}

fn owned_fields(
    foreign: &Foreign,
    (registered, conversion): Mapping,
    fields: &Value,
) -> BTreeSet<String> {
    let kind = &registered.kind;
    let mut owned =
        BTreeSet::from_iter(fields.as_object().into_iter().flatten().map(|(name, _)| name.clone()));
    for name in &foreign.recorded {
        if conversion.computed.iter().any(|computed| same_name(computed, name))
            && let Target::Field(at) = conversion.target(kind, name, &kind.spec)
        {
            owned.remove(at);
        }
    }
    owned
}

/// A kind whose spec names its resource needs none, but an ARN also pins the account and region.
fn external_name(
    foreign: &Foreign,
    (registered, conversion): Mapping,
    symbols: &Symbols,
) -> Option<External> {
    let kind = &registered.kind;
    let (state, assigned) = (foreign.state.as_object()?, kind.identity.assigned.as_deref());
    let attribute = |wanted: &str| {
        let value = state.iter().find(|(name, _)| same_name(name, wanted)).map(|(_, value)| value);
        // A state has a block as a list of one.
        let value = value.or_else(|| path::get(&foreign.state, &wanted.replace('.', ".0.")));
        let value =
            value.or(state.get(super::EXTERNAL_NAME_IN_STATE).filter(|_| wanted == "id"))?;
        Some(compare::text(value))
            .filter(|text| !value.is_null() && !text.is_empty() && !symbols.are_in(text))
    };
    let by_form =
        conversion.external_name(attribute).and_then(|text| External::parse(kind, &text).ok());
    if by_form.is_some() || conversion.only.is_some() {
        return by_form;
    }
    if let Some(control) = &kind.cloud_control {
        // Any text would pass for an identifier, so only the attributes of its own names are taken.
        let part = |at: &String| {
            attribute(if kind.identity.arn.as_ref() == Some(at) { "arn" } else { at })
        };
        let parts = control.identifier.iter().map(part).collect::<Option<Vec<_>>>()?;
        return External::parse(kind, &parts.join("|")).ok();
    }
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
