//! Makes a kind of each CloudFormation resource type that Cloud Control can manage and no SDK kind covers.

mod conversions;
mod corrections;
mod kind;
mod references;
mod secrets;
mod table;

pub use conversions::add_conversions;

use super::{describe, paths};
use crate::{
    diagnostics::{Diagnostics, Text},
    model::resource_types::{ResourceType, ResourceTypes, short_name},
    names,
    syntax::{Block, Node},
};
use corrections::Corrections;
use ferrule_api::descriptor::Kind;
use references::{Offer, Offers};
use secrets::Secrecy;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use table::Section;

/// The names that the AWS CLI gives to botocore's services, where they differ.
const CLI_NAMES: [(&str, &str); 2] = [("codedeploy", "deploy"), ("config", "configservice")];

#[derive(Default)]
pub struct Schemas {
    /// The packages, for people.
    pub sources: Vec<String>,
    pub types: ResourceTypes,
    /// By botocore's services.
    pub sensitive: BTreeMap<String, BTreeSet<String>>,
    pub files: Vec<Block>,
}

impl Schemas {
    /// The entries of this key in every `types` block.
    fn table<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a (Text, Node)> {
        self.files
            .iter()
            .flat_map(|file| file.blocks("types"))
            .flat_map(move |block| block.entries(key))
    }
}

#[derive(Default)]
pub struct Generated {
    /// In the order of their ids, each with its example if it is reviewed.
    pub kinds: Vec<(Kind, Option<Value>)>,
    /// The types that have no kind, by the reason.
    pub skipped: BTreeMap<String, Vec<String>>,
    /// The types that SDK kinds manage, by the kind.
    pub sdk_types: BTreeMap<String, Vec<String>>,
}

struct Draft<'a> {
    name: &'a str,
    kind: Kind,
    model: String,
    targets: BTreeMap<String, Vec<crate::model::resource_types::Target>>,
}

struct Resolver<'a> {
    schemas: &'a Schemas,
    errors: &'a Diagnostics,
    corrections: BTreeMap<&'a str, Corrections<'a>>,
    patterns: table::Patterns,
}

pub fn resolve(schemas: &Schemas, sdk_kinds: &[&Kind], errors: &Diagnostics) -> Generated {
    let mut resolver =
        Resolver { schemas, errors, corrections: BTreeMap::new(), patterns: Default::default() };
    for block in schemas.files.iter().flat_map(|file| file.blocks("type")) {
        let name = resolver.known_type(&block.label.part(short_name(&block.label.value)));
        if name.is_some_and(|name| {
            resolver.corrections.insert(name, Corrections { block, errors }).is_some()
        }) {
            errors.error(block.site(), "a second block for this type", "merge the two");
        }
    }
    let (mut generated, mut drafts, mut offers) =
        (Generated::default(), Vec::<Draft>::new(), Offers::new());
    let (holding_data, mut ids) = (resolver.holding_data(), BTreeSet::new());
    for (name, resource) in &schemas.types {
        let (model, mut kind) = resolver.named(name);
        kind.holds_data = resource.holds_data || holding_data.contains(&**name);
        let stated = resolver
            .table("sdk_kinds")
            .find(|(key, _)| key.value == *name)
            .and_then(|(_, id)| id.text());
        let id = stated.map_or(kind.id(), |id| id.value);
        let sdk = sdk_kinds.iter().find(|sdk| sdk.id().eq_ignore_ascii_case(&id));
        sdk.inspect(|sdk| {
            generated.sdk_types.entry(sdk.id()).or_default().push(format!("AWS::{name}"))
        });
        let drafted = match sdk {
            _ if !resource.is_provisionable() => {
                Err("Cloud Control cannot create, read or delete it".to_owned())
            }
            Some(sdk) => {
                offers.insert(name.clone(), Offer::of(sdk));
                Err("An SDK kind manages it".to_owned())
            }
            None => resolver.draft(name, resource, kind, model),
        };
        match drafted {
            Ok(draft) if ids.insert(draft.kind.crd_name()) => drafts.push(draft),
            other => {
                let reason = other.err().unwrap_or("Another type of its group has its name".into());
                generated.skipped.entry(reason).or_default().push(name.clone());
            }
        }
    }
    offers.extend(drafts.iter().map(|draft| (draft.name.to_owned(), Offer::of(&draft.kind))));
    let by_id = offers.values().map(|offer| (&*offer.id, offer)).collect();
    drafts.iter_mut().for_each(|draft| resolver.finish(draft, &offers, &by_id));

    for (name, corrections) in &resolver.corrections {
        let Some(position) = drafts.iter().position(|draft| draft.name == *name) else {
            errors.error(
                corrections.block.site(),
                "this type gets no kind",
                "docs/reference/cloudcontrol.md says why",
            );
            continue;
        };
        let (kind, mut all) = (
            &drafts[position].kind,
            drafts.iter().map(|draft| &draft.kind).chain(sdk_kinds.iter().copied()),
        );
        let parent =
            kind.parent_reference().and_then(|to| all.find(|other| other.id() == to.kinds[0]));
        let part = corrections.part(kind, parent);
        drafts[position].kind.checks_parent |= part.is_some();
        kind::control(&mut drafts[position].kind).part = part;
    }
    let example = |name| resolver.corrections.get(name)?.block.literal("example");
    generated.kinds = drafts.into_iter().map(|draft| (draft.kind, example(draft.name))).collect();
    generated.kinds.sort_by_cached_key(|(kind, _)| kind.id());
    generated
}

impl<'a> Resolver<'a> {
    fn table(&self, key: &'a str) -> impl Iterator<Item = &'a (Text, Node)> + use<'a> {
        self.schemas.table(key)
    }

    fn known_type(&self, name: &Text) -> Option<&'a str> {
        let types = &self.schemas.types;
        let exact = types.get_key_value(&name.value).map(|(name, _)| name.as_str());
        exact.or_else(|| self.errors.choose(name, "type", types.keys().map(String::as_str)))
    }

    fn holding_data(&self) -> BTreeSet<&'a str> {
        let of_service = |(service, types): &(Text, Node)| {
            Vec::from_iter(
                types
                    .texts()
                    .iter()
                    .map(|name| name.part(&format!("{}::{}", service.value, name.value))),
            )
        };
        self.table("holds_data")
            .flat_map(of_service)
            .filter_map(|name| self.known_type(&name))
            .collect()
    }

    /// The type's service in botocore, and a kind with its names.
    fn named(&self, type_name: &str) -> (String, Kind) {
        let (service, name) = type_name.split_once("::").unwrap_or_default();
        let applies =
            |start: &str| start == service || start.contains("::") && type_name.starts_with(start);
        let stated = self
            .table("groups")
            .filter(|(start, _)| applies(&start.value))
            .max_by_key(|(start, _)| start.value.len());
        let lower = service.to_lowercase();
        let alike =
            || self.schemas.sensitive.keys().find(|model| model.replace('-', "") == lower).cloned();
        let model = stated
            .and_then(|(_, name)| Some(name.text()?.value))
            .or_else(alike)
            .unwrap_or(lower.clone());
        let group =
            CLI_NAMES.iter().find(|(own, _)| *own == model).map_or(&*model, |(_, name)| name);
        let name = names::type_name(&names::field(name));
        let mut global = self
            .schemas
            .files
            .iter()
            .flat_map(|file| file.blocks("types"))
            .flat_map(|block| block.texts("global"));
        let page = format!("aws-resource-{}", type_name.replace("::", "-").to_lowercase());
        let mut kind = Kind {
            service: group.into(),
            plural: names::plural(&name),
            name,
            description: format!(
                "AWS::{type_name}, managed through Cloud Control: https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/{page}.html"
            ),
            global: global.any(|one| one.value == service),
            grace_seconds: 60,
            ..Kind::default()
        };
        kind::control(&mut kind).type_name = format!("AWS::{type_name}");
        (model, kind)
    }

    fn draft(
        &self,
        name: &'a str,
        resource: &ResourceType,
        mut kind: Kind,
        model: String,
    ) -> Result<Draft<'a>, String> {
        if resource.is_retired {
            return Err("AWS has shut its service down".into());
        }
        let left_out = self.table("left_out").find(|(key, _)| self.known_type(key) == Some(name));
        if let Some(reason) = left_out.and_then(|(_, reason)| reason.text()) {
            return Err(reason.value);
        }
        let table::Table { ty, targets } = table::unfold(resource, Section::Spec, &self.patterns);
        (kind.spec, kind.observed) =
            (ty, table::unfold(resource, Section::Observed, &self.patterns).ty);
        let stated = |kind: &Kind, key| {
            self.corrections.get(name).map(|one| one.fields(kind, key)).unwrap_or_default()
        };
        stated(&kind, "skip").iter().for_each(|at| paths::remove(&mut kind.spec, at));
        let (is_tagged_on_create, listed_by) =
            (kind::take_tags(&mut kind, &resource.schema), stated(&kind, "listed_by"));
        kind::identify(&mut kind, resource, listed_by)?;
        kind::add_calls(&mut kind, &resource.schema, is_tagged_on_create);
        kind::mark_common_fields(&mut kind);
        Ok(Draft { name, kind, model, targets })
    }

    /// What needs the other kinds to be known.
    fn finish(
        &self,
        Draft { name, kind, model, targets }: &mut Draft,
        offers: &Offers,
        by_id: &BTreeMap<&str, &Offer>,
    ) {
        let siblings = kind.spec.fields().iter().filter(|field| !targets.contains_key(&field.name));
        let siblings = siblings.filter_map(|field| {
            Some((field.name.clone(), vec![references::sibling(offers, name, field)?]))
        });
        let published = targets
            .iter()
            .map(|(at, targets)| (at.clone(), references::published(offers, at, targets)));
        for (at, targets) in Vec::from_iter(published.chain(siblings)) {
            if kind.identity.name.as_ref() != Some(&at) {
                references::attach(&mut kind.spec, &at, targets);
            }
        }
        let corrections = self.corrections.get(name);
        corrections.inspect(|stated| stated.properties(kind, by_id));
        let mut stated = corrections.map(|stated| stated.secrets(kind)).unwrap_or_default();
        for (key, secrecy) in [("secrets", Secrecy::Secret), ("sensitive", Secrecy::Sensitive)] {
            let listed = self.table(key).filter(|(key, _)| self.known_type(key) == Some(name));
            for written in listed.flat_map(|(_, properties)| properties.texts()) {
                stated
                    .extend(Corrections::path(kind, &written, self.errors).map(|at| (at, secrecy)));
            }
        }
        secrets::mark(kind, self.schemas.sensitive.get(model).unwrap_or(&BTreeSet::new()), &stated);
        secrets::publish(kind, corrections.and_then(|stated| stated.connection(kind)));
        references::find_parent(kind);
        corrections.inspect(|stated| stated.parent(kind));
        kind.checks_parent |= kind.is_setting;
        if let [only] = &kind::control(kind).list_needs.clone()[..] {
            kind.listed_within = kind
                .spec
                .field(only)
                .and_then(|field| field.reference.as_ref())
                .map(|_| only.clone());
        }
        corrections.inspect(|stated| stated.review(kind));
        describe::describe_kind(kind, |_| None);
    }
}
