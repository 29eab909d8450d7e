//! Gathers the resources of a configuration and of its state.

use super::{
    config::Item,
    modules::{Evaluator, Instance},
    providers, recorded,
    release::{self, Blocks, Remnant},
    state::{Recorded, State},
    value::Value,
};
use crate::{
    ADVICE,
    foreign::{self, Foreign},
    report::{Place, Report},
    symbols::{Failure, Symbols},
};
use ferrule_api::{descriptor::TAGS, path};
use ferrule_core::{
    Arn, Catalog,
    manifest::{names, passwords},
    plan::compare,
};
use hcl::edit::expr::Expression;
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

/// Types that have nothing in AWS, and starts of such types. They only give values.
const HELPERS: [&str; 7] = [
    "null_resource",
    "terraform_data",
    "random_",
    "time_",
    "local_file",
    "local_sensitive_file",
    "aws_vpc_ipam_preview_next_cidr",
];

#[derive(Default)]
pub struct Stack {
    pub resources: Vec<Foreign>,
    pub blocks: Blocks,
    /// There are blocks of resources or modules, though they may have no instances.
    pub has_blocks: bool,
}

impl Stack {
    pub fn add_module(&mut self, evaluator: &Evaluator, index: usize) {
        let module = evaluator.module(index);
        for (name, item) in
            module.config.items.iter().filter(|(_, item)| {
                item.block.has_ident("resource") || item.block.has_ident("module")
            })
        {
            let address = format!("{}{name}", module.prefix);
            let instances = evaluator.expand(index, name);
            self.has_blocks = true;
            if item.block.has_ident("module") && item.local_source().is_some() {
                self.blocks.local_modules.insert(split(&address).0);
            }
            if item.block.has_ident("resource") && is_helper(item.label(0)) {
                if !instances.is_ok_and(|instances| each(&instances).is_empty()) {
                    lose_provisioners(item, &split(&address).0, evaluator.report);
                    if release::is_generator(item.label(0)) {
                        self.blocks.generators.entry(split(&address).0).or_default();
                    }
                }
                continue;
            }
            match instances {
                Ok(instances) => each(&instances).into_iter().for_each(|instance| match instance {
                    Value::Module(index) => self.add_module(evaluator, index),
                    Value::Resource(index) => {
                        self.add(declared(evaluator, &evaluator.instance(index)))
                    }
                    _ => {}
                }),
                Err(failure) => self.add_uncounted(evaluator, &address, item, failure),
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
        self.blocks.instances.entry(subject).or_default().push(None);
        // Its parent's list would lack it.
        let mut foreign = begin(evaluator.catalog, address, item.label(0), place);
        foreign.is_placeholder = true;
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
        catalog: &'static Catalog,
        state: &State,
        symbols: &Symbols,
        report: &Report,
        has_configuration: bool,
    ) {
        let known: BTreeSet<_> =
            self.resources.iter().map(|foreign| foreign.address.clone()).collect();
        let elsewhere = providers::in_other_accounts(catalog, state);
        let accounts = providers::accounts(catalog, state);
        let managed = state.iter().filter(|(_, one)| one.is_managed);
        for (address, recorded) in managed.clone() {
            if is_helper(&recorded.resource_type) && release::is_generator(&recorded.resource_type)
            {
                self.blocks.generators.entry(split(address).0).or_default().push(address.clone());
            }
            let name = object_name(address, &recorded.resource_type);
            let remnant = Remnant::of(address, name, recorded, symbols);
            self.blocks.remnants.extend(remnant.map(|remnant| (address.clone(), remnant)));
        }
        let in_aws = managed.filter(|(_, one)| !is_helper(&one.resource_type));
        let others: Vec<_> = in_aws
            .filter(|(address, _)| !known.contains(*address))
            .map(|(address, recorded)| {
                let mut foreign = reading(catalog, address, recorded, symbols);
                foreign.account = accounts.get(recorded.alias.as_str()).map(ToString::to_string);
                if elsewhere.contains(&recorded.alias.as_str()) && !foreign.mappings.is_empty() {
                    providers::use_config(&mut foreign, &recorded.alias, report);
                }
                foreign
            })
            .collect();
        let type_of = |foreign: &Foreign| {
            foreign.mappings.first().map(|(_, conversion)| &conversion.resource_type)
        };
        let unapplied: BTreeMap<_, _> = self
            .resources
            .iter()
            .filter(|foreign| foreign.is_unapplied)
            .map(|foreign| (type_of(foreign), foreign.address.clone()))
            .collect();
        for foreign in others {
            match unapplied.get(&type_of(&foreign)) {
                Some(new) => report.lose(&foreign.place, &foreign.subject, format!("{} is only in the state and {new} only in the configuration, so one may have moved; {ADVICE}", foreign.address)),
                None if has_configuration && type_of(&foreign).is_some() => report.note(&foreign.place, &foreign.subject, "the configuration does not give all its instances, so the state does"),
                None => {}
            }
            self.add(foreign);
        }
    }

    fn add(&mut self, foreign: Foreign) {
        self.blocks
            .instances
            .entry(foreign.subject.clone())
            .or_default()
            .push(Some(foreign.address.clone()));
        self.resources.push(foreign);
    }
}

fn is_helper(resource_type: &str) -> bool {
    HELPERS.iter().any(|start| resource_type.starts_with(start))
}

fn lose_provisioners(item: &Item, subject: &str, report: &Report) {
    for block in item.block.body.get_blocks("provisioner") {
        let message = "a provisioner is left out: Ferrule runs no commands";
        report.lose(&item.file.place(&block.ident), subject, message);
    }
}

fn begin(catalog: &'static Catalog, address: &str, resource_type: &str, place: Place) -> Foreign {
    let (block, mappings) = (
        split(&passwords::removed(address)).0,
        foreign::terraform_mappings(catalog, resource_type),
    );
    Foreign {
        name: object_name(address, resource_type),
        ..Foreign::new(address.into(), block, place, mappings)
    }
}

fn object_name(address: &str, resource_type: &str) -> String {
    let words = split(&passwords::removed(address)).1;
    // Modules call their main resource "this".
    let is_telling = |word: &&String| {
        !["module", resource_type].contains(&word.as_str())
            && (*word != "this" || !address.starts_with("module."))
    };
    let name = names::dashed(
        &Vec::from_iter(words.iter().filter(is_telling).map(String::as_str)).join(" "),
    );
    if name.is_empty() { names::dashed(resource_type) } else { name }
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
    let mut foreign = begin(evaluator.catalog, address, item.label(0), item.place());
    if foreign.mappings.is_empty() {
        return foreign;
    }
    foreign.arguments = evaluator.arguments(instance, &mut foreign.places);
    let provider = evaluator.provider(instance);
    evaluator.place_in_account(&mut foreign, &provider);
    let mut provider = provider.settings.unwrap_or_default();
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
            let reading = reading(evaluator.catalog, address, recorded, symbols);
            if foreign
                .region
                .as_ref()
                .zip(reading.region.as_ref())
                .is_some_and(|(own, theirs)| own != theirs)
            {
                report.lose(
                    &foreign.place,
                    &foreign.subject,
                    format!("its region is not the state's; {ADVICE}"),
                );
            }
            (foreign.region, foreign.state) =
                (reading.region.clone().or(foreign.region), reading.state.clone());
            // It is only compared with, so AWS's defaults stay in it.
            foreign.reading = Some(Box::new(Foreign { recorded: BTreeSet::new(), ..reading }));
            recorded::check(&foreign, recorded, symbols, report);
            recorded::complete(&mut foreign, recorded, symbols, report);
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

    lose_provisioners(item, &foreign.subject, report);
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
            ("prevent_destroy", Expression::Bool(on)) if !*on.value() => {}
            ("prevent_destroy", _) => {
                foreign.is_protected = true;
                report.note(
                    &item.file.place(&setting.key),
                    &foreign.subject,
                    "prevent_destroy becomes deletionPolicy: Orphan, so leave that in the manifest",
                )
            }
            ("create_before_destroy" | "replace_triggered_by", _) => report.note(
                &item.file.place(&setting.key),
                &foreign.subject,
                format!(
                    "{} is not needed: Ferrule replaces a resource only when spec.replacement asks",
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
    // The budget keeps the refusal.
    let _ = evaluator.budget.depend(foreign.depends_on.len(), || foreign.place.clone());
    foreign
}

/// The resource from the state alone.
fn reading(
    catalog: &'static Catalog,
    address: &str,
    recorded: &Recorded,
    symbols: &Symbols,
) -> Foreign {
    let mut foreign = begin(catalog, address, &recorded.resource_type, recorded.place.clone());
    foreign.arguments = recorded.attributes.as_object().cloned().unwrap_or_default();
    let all_tags = foreign
        .arguments
        .remove("tags_all")
        .filter(|all| !compare::is_zero(all) && is_tagged(&foreign));
    foreign.arguments.extend(all_tags.map(|all| (TAGS.into(), all)));
    foreign.arguments.retain(|name, _| !["id", "region", "timeouts"].contains(&&**name));
    (foreign.recorded, foreign.arguments_place) =
        (foreign.arguments.keys().cloned().collect(), recorded.attributes_place.clone());
    foreign.state = recorded.attributes.clone();
    let in_arn = path::text(&foreign.state, "arn").and_then(Arn::parse).map(|arn| arn.region);
    let mut regions = path::text(&foreign.state, "region").into_iter().chain(in_arn);
    foreign.region =
        regions.find(|region| !region.is_empty() && !symbols.are_in(region)).map(String::from);
    foreign
}
