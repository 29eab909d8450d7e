//! Turns the published relationships, and a rule for parents, into references.

use crate::{model::resource_types::Target, names};
use ferrule_api::{
    descriptor::{Field, Kind, Mutability, Reference, Shape, Type},
    path,
};
use std::collections::BTreeMap;

/// How the name of a type ends that only sets something on its parent.
const SETTINGS: &[&str] = &[
    "Assignment",
    "Association",
    "Associations",
    "Attachment",
    "Grant",
    "Membership",
    "Permission",
    "Permissions",
    "Policy",
];

/// What a kind offers to references.
pub struct Offer {
    pub id: String,
    /// Its top-level texts, as AWS's name and the field's.
    texts: Vec<(String, String)>,
    name: Option<String>,
    id_field: Option<String>,
}

impl Offer {
    pub fn of(kind: &Kind) -> Self {
        let texts = kind.observed.fields().iter().filter(|field| field.ty.shape == Shape::String);
        let id_field = match kind.cloud_control.as_ref().map(|control| &control.identifier) {
            Some(parts) => {
                parts.iter().rfind(|part| !kind.identity.named.contains(part)).or(parts.last())
            }
            None => kind.identity.assigned.as_ref().or(kind.identity.name.as_ref()),
        };
        Self {
            id: kind.id(),
            texts: texts.map(|field| (field.member.clone(), field.name.clone())).collect(),
            name: kind.identity.name.clone(),
            id_field: id_field.cloned(),
        }
    }

    /// The field that has this property. An SDK kind may have another name for its ARN, id or name.
    pub fn path(&self, property: &str) -> Option<String> {
        let find =
            |is_it: &dyn Fn(&(String, String)) -> bool| self.texts.iter().find(|one| is_it(one));
        let lower = property.to_lowercase();
        let by_role = match () {
            _ if lower.ends_with("arn") => Some("arn"),
            _ if lower.ends_with("name") => self.name.as_deref().or(Some("name")),
            _ if lower.ends_with("id") || lower.ends_with("identifier") => self.id_field.as_deref(),
            _ => None,
        };
        let found = find(&|(member, _)| member.eq_ignore_ascii_case(property));
        found.or_else(|| find(&|(_, name)| Some(&**name) == by_role)).map(|(_, name)| name.clone())
    }
}

/// By the name of the CloudFormation type, without `AWS::`.
pub type Offers = BTreeMap<String, Offer>;

/// Each kind with the path of its value, for the field at `at`.
pub fn published(offers: &Offers, at: &str, targets: &[Target]) -> Vec<(String, String)> {
    let offer = |(name, property): &Target| {
        // A relationship names CloudFormation's id, which can be an ARN where the SDK kind's is a name.
        let wants_arn = (at.ends_with("Arn") || at.ends_with("Arns"))
            && !property.to_lowercase().ends_with("arn");
        let offer = offers.get(name)?;
        let arn = offer.path("Arn").filter(|_| wants_arn);
        Some((offer.id.clone(), arn.or_else(|| offer.path(property))?))
    };
    targets.iter().filter_map(offer).collect()
}

/// A property such as `ApiId` or `Cluster` names a resource of the same service.
pub fn sibling(offers: &Offers, type_name: &str, field: &Field) -> Option<(String, String)> {
    let (service, own) = type_name.split_once("::")?;
    let member =
        if field.ty.is_list() { names::singular(&field.member) } else { field.member.clone() };
    ["Arn", "ARN", "Id", "Identifier", "Name", ""].iter().find_map(|end| {
        let stem = member.strip_suffix(end).filter(|stem| !stem.eq_ignore_ascii_case(own))?;
        let start = format!("{service}::");
        let near = offers
            .range(start.clone()..)
            .map_while(|(name, offer)| Some((name.strip_prefix(&start)?, offer)));
        let (_, offer) = near.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(stem))?;
        let at = if end.is_empty() { offer.path("Id") } else { offer.path(&member) };
        // A bare `Policy` or `Template` is the document, and not the name of a resource.
        Some((offer.id.clone(), at?))
            .filter(|_| !end.is_empty() || field.mutability == Mutability::Immutable)
    })
}

/// Gives the field at `at` these targets, if it is a text or a list of texts and the keys are free.
pub fn attach(spec: &mut Type, at: &str, mut targets: Vec<(String, String)>) -> bool {
    let (parent, name) = path::split_last(at);
    let object = spec.field(parent).map_or(&*spec, |parent| &parent.ty);
    let (Some(field), Some((_, first))) = (object.field(name), targets.first().cloned()) else {
        return false;
    };
    let single = field.ty.item().filter(|_| field.ty.is_list()).unwrap_or(&field.ty);
    let [key, selector_key] = names::reference_keys(name, field.ty.is_list());
    let others = object.fields().iter().filter(|other| other.name != name);
    let is_taken =
        others.flat_map(Field::spellings).any(|other| other == key || other == selector_key);
    if single.shape != Shape::String || !single.values.is_empty() || is_taken {
        return false;
    }
    let mut kinds = Vec::new();
    targets.retain(|(kind, _)| {
        !kinds.contains(kind) && {
            kinds.push(kind.clone());
            true
        }
    });
    let other_paths = targets.into_iter().filter(|(_, path)| *path != first).collect();
    let reference =
        Reference { key, selector_key, kinds, path: first, other_paths, ..Reference::default() };
    spec.field_mut(at).map(|field| field.reference = Some(reference)).is_some()
}

/// A resource is a part of the one in its service that it is addressed or listed by, or without which it has no tags.
pub fn find_parent(kind: &mut Kind) {
    let own_service = format!("{}.", kind.service);
    let is_parent = |field: &&Field| {
        let is_near =
            field.reference.as_ref().is_some_and(|to| to.kinds[0].starts_with(&own_service));
        let is_fixed =
            field.required && field.mutability == Mutability::Immutable && !field.ty.is_list();
        is_near && is_fixed && (kind.identity.named.contains(&field.name) || !kind.tagged)
    };
    // `TablePolicy` belongs to its table, whatever else it names.
    let likeness = |field: &&Field| {
        let parent = field.reference.iter().flat_map(|to| to.kinds[0].split_once('.')).next();
        parent.map_or(0, |(_, name)| if kind.name.starts_with(name) { name.len() } else { 0 })
    };
    let parent = kind.spec.fields().iter().filter(is_parent).rev().max_by_key(likeness);
    kind.part_of = parent.map(|field| field.name.as_str().into());
    kind.is_setting = kind.part_of.is_some()
        && !kind.holds_data
        && SETTINGS.iter().any(|end| kind.name.ends_with(end));
}
