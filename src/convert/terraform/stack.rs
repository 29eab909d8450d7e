//! Gathers the resources of a configuration and of its state.

use super::{
    config::Item,
    modules::{Evaluator, Instance},
    state::{Recorded, State},
    value::Value,
};
use crate::{
    convert::{
        foreign::{self, Foreign},
        report::{Place, Report},
        symbols::{Failure, Symbol, Symbols},
    },
    import::names,
    plan::compare,
};
use ferrule_api::{
    descriptor::{
        TAGS,
        conversion::{Target, Tool},
    },
    path,
};
use hcl::edit::expr::Expression;
use serde_json::{Map, Value as Json};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Stack {
    pub resources: Vec<Foreign>,
    /// The addresses of each resource block's instances. `None` is those that could not be counted.
    pub blocks: BTreeMap<String, Vec<Option<String>>>,
}

impl Stack {
    pub fn add_module(&mut self, evaluator: &Evaluator, index: usize) {
        let module = evaluator.module(index);
        for (name, item) in
            module.config.items.iter().filter(|(_, item)| {
                item.block.has_ident("resource") || item.block.has_ident("module")
            })
        {
            match evaluator.expand(index, name) {
                Ok(instances) => each(&instances).into_iter().for_each(|instance| match instance {
                    Value::Module(index) => self.add_module(evaluator, index),
                    Value::Resource(index) => {
                        self.add(declared(evaluator, &evaluator.instance(index)))
                    }
                    _ => {}
                }),
                Err(failure) => self.add_uncounted(
                    evaluator,
                    &format!("{}{name}", module.prefix),
                    item,
                    failure,
                ),
            }
        }
    }

    fn add_uncounted(
        &mut self,
        evaluator: &Evaluator,
        address: &str,
        item: &Item,
        failure: Failure,
    ) {
        let (subject, place) =
            (split(address).0, failure.place.clone().unwrap_or_else(|| item.place()));
        let mut recorded = evaluator
            .state
            .range(address.to_owned()..)
            .map(|(other, _)| other)
            .take_while(|other| other.starts_with(address));
        if recorded.any(|other| path::is_within(other, address)) {
            return evaluator.report.note(
                &place,
                &subject,
                format!("it is taken from the state: {}", failure.cause),
            );
        }
        evaluator.report.lose(&place, &subject, format!("not converted: {}", failure.cause));
        self.blocks.entry(subject).or_default().push(None);
        // Its parent's list would lack it.
        let mut foreign = begin(address, item.label(0), place);
        foreign.mappings.retain(|(_, conversion)| !conversion.parent.is_empty());
        for (_, conversion) in &foreign.mappings {
            let keys = [&conversion.parent[0].0]
                .into_iter()
                .chain(conversion.fields.keys())
                .chain(conversion.when.keys());
            foreign
                .arguments
                .extend(keys.map(|key| (key.clone(), evaluator.symbols.unknown(failure.clone()))));
        }
        self.resources.extend((!foreign.mappings.is_empty()).then_some(foreign));
    }

    /// Those that the configuration has not given.
    pub fn add_recorded(
        &mut self,
        state: &State,
        symbols: &Symbols,
        report: &Report,
        has_configuration: bool,
    ) {
        let known: BTreeSet<_> =
            self.resources.iter().map(|foreign| foreign.address.clone()).collect();
        for (address, recorded) in state
            .iter()
            .filter(|(address, recorded)| recorded.is_managed && !known.contains(*address))
        {
            let mut foreign = begin(address, &recorded.resource_type, recorded.place.clone());
            if has_configuration && !foreign.mappings.is_empty() {
                report.note(
                    &foreign.place,
                    &foreign.subject,
                    "the configuration does not give all its instances, so the state does",
                );
            }
            foreign.arguments = recorded.attributes.as_object().cloned().unwrap_or_default();
            let all_tags = foreign
                .arguments
                .remove("tags_all")
                .filter(|all| !compare::is_zero(all) && is_tagged(&foreign));
            foreign.arguments.extend(all_tags.map(|all| (TAGS.into(), all)));
            foreign.arguments.retain(|name, _| !["id", "region", "timeouts"].contains(&&**name));
            (foreign.recorded, foreign.arguments_place) =
                (foreign.arguments.keys().cloned().collect(), recorded.attributes_place.clone());
            take_identity(&mut foreign, recorded, symbols);
            self.add(foreign);
        }
    }

    fn add(&mut self, foreign: Foreign) {
        self.blocks.entry(foreign.subject.clone()).or_default().push(Some(foreign.address.clone()));
        self.resources.push(foreign);
    }
}

fn begin(address: &str, resource_type: &str, place: Place) -> Foreign {
    let mappings = foreign::mappings(|_, conversion| {
        conversion.tool == Tool::Terraform && conversion.resource_type == resource_type
    });
    let (block, words) = split(address);
    // Modules call their main resource "this".
    let is_telling = |word: &&String| {
        !["module", resource_type].contains(&word.as_str())
            && (*word != "this" || !address.starts_with("module."))
    };
    let name = names::dashed(
        &Vec::from_iter(words.iter().filter(is_telling).map(String::as_str)).join(" "),
    );
    Foreign {
        name: if name.is_empty() { names::dashed(resource_type) } else { name },
        ..Foreign::new(address.into(), block, place, mappings)
    }
}

/// The address without keys, and all its names and keys.
fn split(address: &str) -> (String, Vec<String>) {
    let (mut block, mut words) = (String::new(), vec![String::new()]);
    let (mut is_key, mut is_quoted, mut is_escaped) = (false, false, false);
    for letter in address.chars() {
        is_quoted ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_key |= letter == '[';
        block.extend((!is_key).then_some(letter));
        is_key &= is_quoted || letter != ']';
        match words.last_mut() {
            Some(word) if is_quoted || !".[".contains(letter) => word.push(letter),
            _ => words.push(String::new()),
        }
    }
    (block, words)
}

fn each(instances: &Value) -> Vec<Value> {
    instances.entries().map_or_else(
        || vec![instances.clone()],
        |entries| entries.into_iter().map(|(_, instance)| instance).collect(),
    )
}

fn is_tagged(foreign: &Foreign) -> bool {
    foreign
        .mappings
        .iter()
        .any(|(registered, conversion)| registered.kind.tagged && conversion.parent.is_empty())
}

fn declared(evaluator: &Evaluator, instance: &Instance) -> Foreign {
    let (Instance { address, item, scope }, Evaluator { symbols, report, state, .. }) =
        (instance, evaluator);
    let mut foreign = begin(address, item.label(0), item.place());
    if foreign.mappings.is_empty() {
        return foreign;
    }
    foreign.arguments = evaluator.arguments(instance, &mut foreign.places);
    let mut provider = Json::from(evaluator.provider(instance).unwrap_or_default());
    if !provider["assume_role"].is_null() || !provider["profile"].is_null() {
        report.note(&foreign.place, &foreign.subject, "its provider has a role or a profile of its own, so check that Ferrule's provider config reaches that account");
    }
    let defaults = if provider["default_tags"].is_array() {
        provider["default_tags"][0][TAGS].take()
    } else {
        provider["default_tags"].take()
    };
    if is_tagged(&foreign) && !defaults.is_null() {
        let tags = foreign.arguments.entry(TAGS).or_insert(Json::Null);
        match (defaults, &mut *tags) {
            (Json::Object(defaults), Json::Object(own)) => {
                defaults.into_iter().for_each(|(key, value)| _ = own.entry(key).or_insert(value))
            }
            (defaults, Json::Null | Json::Object(_)) => *tags = defaults,
            _ => {}
        }
    }
    foreign.arguments.remove("tags_all");
    let region = foreign
        .arguments
        .remove("region")
        .filter(|region| !region.is_null())
        .unwrap_or(provider["region"].take());
    let region = symbols.reveal(&region);
    foreign.region = region.as_ref().ok().and_then(Json::as_str).map(String::from);
    match state.get(address) {
        Some(recorded) => {
            take_identity(&mut foreign, recorded, symbols);
            complete(&mut foreign, recorded, symbols, report);
        }
        None => foreign.is_unapplied = !state.is_empty(),
    }
    if let (Err(failure), None) = (region, &foreign.region) {
        report.lose(
            failure.place.as_ref().unwrap_or(&foreign.place),
            &foreign.subject,
            format!("its region is left out: {}", failure.cause),
        );
    }

    for block in item.block.body.blocks().filter(|block| block.has_ident("provisioner")) {
        report.lose(
            &item.file.place(&block.ident),
            &foreign.subject,
            "a provisioner is left out: Ferrule runs no commands",
        );
    }
    for setting in item.block.body.get_blocks("lifecycle").flat_map(|block| block.body.attributes())
    {
        match (setting.key.as_str(), &setting.value) {
            ("ignore_changes", Expression::Array(paths)) => {
                foreign.ignore_changes.extend(paths.iter().map(|path| {
                    split(path.to_string().trim().trim_matches('"'))
                        .1
                        .iter()
                        .map(|step| step.trim_matches(['"', ']']).into())
                        .collect()
                }))
            }
            ("ignore_changes", _) => foreign.ignore_changes.push(Vec::new()),
            ("prevent_destroy", _) => {}
            ("create_before_destroy" | "replace_triggered_by", _) => report.note(
                &item.file.place(&setting.key),
                &foreign.subject,
                format!(
                    "{} is not needed: Ferrule never replaces a resource",
                    setting.key.as_str()
                ),
            ),
            (other, _) => report.lose(
                &item.file.place(&setting.key),
                &foreign.subject,
                format!("lifecycle.{other} is left out: it is not supported"),
            ),
        }
    }
    let awaited = item
        .get("depends_on")
        .and_then(|list| evaluator.eval(list, scope).ok())
        .unwrap_or_default();
    for target in awaited.items().into_iter().flatten().flat_map(each) {
        if let Value::Resource(index) = target {
            foreign.depends_on.push(evaluator.instance(index).address.clone());
        }
    }
    foreign
}

fn take_identity(foreign: &mut Foreign, recorded: &Recorded, symbols: &Symbols) {
    foreign.state = recorded.attributes.clone();
    let in_arn = path::text(&foreign.state, "arn").and_then(|arn| arn.split(':').nth(3));
    let regions = path::text(&foreign.state, "region").into_iter().chain(in_arn);
    let region = regions.into_iter().find(|region| !region.is_empty() && !symbols.are_in(region));
    foreign.region = foreign.region.take().or(region.map(String::from));
}

/// Takes from the state what the configuration does not tell: names that were made up, and values that are not known.
fn complete(foreign: &mut Foreign, recorded: &Recorded, symbols: &Symbols, report: &Report) {
    for (name, value) in
        recorded.attributes.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        let identifies = foreign.mappings.iter().any(|(registered, conversion)| {
            let list = conversion.into.as_ref().and_then(|at| registered.kind.spec.field(at));
            let keys = list.map_or(&registered.kind.identity.named, |list| &list.key);
            conversion.computed.contains(name)
                && match conversion.target(
                    &registered.kind,
                    name,
                    list.map_or(&registered.kind.spec, |list| &list.ty),
                ) {
                    Target::Field(at) => {
                        keys.iter().any(|key| key == at)
                            || !conversion.parent.is_empty() && list.is_none()
                    }
                    _ => conversion.entry.first() == Some(name),
                }
        });
        let place = foreign.place_of(std::slice::from_ref(name));
        match foreign.arguments.get_mut(name).filter(|own| !own.is_null()) {
            Some(own) => {
                let theirs = recorded
                    .attributes
                    .get("tags_all")
                    .filter(|all| name == TAGS && !compare::is_zero(all))
                    .unwrap_or(value);
                let mut taken = Vec::new();
                fill(own, theirs, symbols, &mut taken);
                foreign
                    .recorded
                    .extend(taken.iter().any(|(_, is_block)| *is_block).then(|| name.clone()));
                for failure in taken.into_iter().filter_map(|(failure, _)| failure) {
                    report.note(
                        failure.place.as_ref().unwrap_or(&place),
                        &foreign.subject,
                        format!("{name} is taken from the state: {}", failure.cause),
                    );
                }
            }
            None if identifies => _ = foreign.arguments.insert(name.clone(), value.clone()),
            None => {}
        }
    }
}

/// Notes for each replacement why, and whether it was of a whole collection.
fn fill(
    own: &mut Json,
    theirs: &Json,
    symbols: &Symbols,
    taken: &mut Vec<(Option<Failure>, bool)>,
) {
    let is_open = |value: &Json| {
        symbols.any(value, &|symbol| {
            matches!(symbol, Symbol::Unknown(_) | Symbol::Secret { value: None, .. })
        })
    };
    if !is_open(own) || theirs.is_null() {
        return;
    }
    // The provider sorts sets its own way, so an item is told by its known members.
    let agrees = |own: &Map<String, Json>, theirs: &&Json| {
        let is_telling = |value: &Json| {
            !value.is_null() && !value.is_array() && !value.is_object() && !is_open(value)
        };
        own.iter().filter(|(_, value)| is_telling(value)).all(|(name, value)| {
            compare::text(&symbols.settle(value)) == compare::text(&symbols.settle(&theirs[name]))
        })
    };
    match (&mut *own, theirs) {
        (Json::Object(members), Json::Object(_)) => members
            .iter_mut()
            .for_each(|(name, member)| fill(member, &theirs[name], symbols, taken)),
        (Json::Array(items), Json::Array(others)) => {
            for item in items {
                let matching = Vec::from_iter(others.iter().filter(|other| {
                    item.as_object().is_some_and(|own| others.len() == 1 || agrees(own, other))
                }));
                if let [other] = matching[..] {
                    fill(item, other, symbols, taken);
                }
            }
        }
        _ => {}
    }
    if is_open(own) && !own.is_object() {
        let is_secret = symbols.holds_secret(own);
        taken.push((
            symbols.reveal(own).err().filter(|_| !is_secret),
            theirs.is_array() || theirs.is_object(),
        ));
        *own = theirs.clone();
        if is_secret {
            symbols.conceal(own, false);
        }
    }
}
