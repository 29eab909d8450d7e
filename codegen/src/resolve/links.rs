//! Resolves what a field says about other kinds, once every kind is known.

use super::{Service, cloud_control::Generated, paths};
use crate::{diagnostics::Diagnostics, names, syntax::Block};
use ferrule_api::{
    descriptor::{Field, Follows, Reference, Shape, Type},
    path,
};
use std::collections::BTreeMap;

/// Each kind's `atProvider` by id. `None` for a kind that has mistakes of its own.
type Targets = BTreeMap<String, Option<Type>>;

pub fn resolve_references(services: &mut [Service], generated: &Generated, errors: &Diagnostics) {
    let mut targets = Targets::new();
    for service in services.iter() {
        for block in &service.schema.resources {
            let id = format!("{}.{}", service.schema.name, block.label.value);
            if targets.insert(id.clone(), None).is_some() {
                errors.error(block.site(), format!("a second kind named {id}"), "rename one");
            }
        }
        let kinds = service.kinds.iter().map(|kind| &kind.descriptor);
        targets.extend(kinds.map(|kind| (kind.id(), Some(kind.observed.clone()))));
    }
    targets
        .extend(generated.kinds.iter().map(|(kind, _)| (kind.id(), Some(kind.observed.clone()))));
    for kind in services.iter_mut().flat_map(|service| &mut service.kinds) {
        let spec = &mut kind.descriptor.spec;
        for (at, block) in &kind.declarations {
            if let Some(field) = spec.field_mut(at) {
                field.reference = reference(field, block, &targets, errors);
            }
        }
        for (at, block) in &kind.declarations {
            let follows = follows(spec, at, block, &targets, errors);
            if let Some(field) = spec.field_mut(at) {
                field.follows = follows;
            }
        }
        check_spellings(spec, kind.block, errors);
    }
}

fn reference(
    field: &Field,
    block: &Block,
    targets: &Targets,
    errors: &Diagnostics,
) -> Option<Reference> {
    let Some(site) = block.get("references").map(|node| &node.site) else {
        for node in ["reference_path", "id_is_enough", "changes_target"]
            .iter()
            .filter_map(|key| block.get(key))
        {
            errors.error(&node.site, "this has no effect", "add `references`, or remove it");
        }
        return None;
    };
    let single = field.ty.item().filter(|_| field.ty.is_list()).unwrap_or(&field.ty);
    if single.shape != Shape::String || field.secret.is_some() {
        errors.error(
            site,
            "this field cannot be a reference",
            "it must be a string or a list of strings",
        );
        return None;
    }
    let written: Vec<_> =
        block.texts("references").into_iter().filter(|kind| kind.value != "*").collect();
    let (mut kinds, mut found) = (Vec::new(), Vec::new());
    for whole in &written {
        let end = whole.value.match_indices('.').nth(1).map_or(whole.value.len(), |(at, _)| at);
        let name = &whole.part(&whole.value[..end]);
        let own = whole.value.get(end + 1..).map(|path| whole.part(path));
        let Some(kind) = errors.choose(name, "reference target", targets.keys().map(|id| &**id))
        else {
            continue;
        };
        let observed = targets[kind].as_ref();
        let arn =
            observed.and_then(|observed| observed.field("arn")).map_or("Arn", |arn| &arn.member);
        let member = own.or(block.text("reference_path")).unwrap_or(name.part(arn));
        let at = observed.and_then(|observed| paths::resolve(observed, &member, errors));
        found.extend(at.map(|at| (kind.to_owned(), at)));
        kinds.push(kind.to_owned());
    }
    let at = found.first().map_or("arn".into(), |(_, at)| at.clone());
    let [key, selector_key] = names::reference_keys(&field.name, field.ty.is_list());
    Some(Reference {
        key,
        selector_key,
        other_paths: found.into_iter().filter(|(_, own)| *own != at).collect(),
        kinds,
        path: at,
        id_is_enough: block.is_on("id_is_enough"),
        changes_target: block.is_on("changes_target"),
    })
}

fn follows(
    spec: &Type,
    at: &str,
    block: &Block,
    targets: &Targets,
    errors: &Diagnostics,
) -> Option<Follows> {
    let [sibling, member] = block.get("follows")?.text_entries(["sibling", "path"], errors)?;
    let parent = spec.field(path::split_last(at).0).map_or(spec, |parent| &parent.ty);
    let name = paths::resolve(parent, &sibling, errors)?;
    let Some(reference) = &parent.field(&name)?.reference else {
        errors.error(&sibling.site, "this sibling is no reference", "give it `references`");
        return None;
    };
    let observed = targets.get(reference.kinds.first()?)?.as_ref()?;
    Some(Follows { sibling: name, path: paths::resolve(observed, &member, errors)? })
}

/// A derived key such as `arnRef` must not collide with a member or with another derived key.
fn check_spellings(ty: &Type, block: &Block, errors: &Diagnostics) {
    let mut seen = BTreeMap::new();
    for field in ty.fields() {
        for key in field.spellings() {
            if let Some(other) = seen.insert(key, &field.member) {
                let message = format!("{other} and {} are both spelled `{key}`", field.member);
                errors.error(block.site(), message, "skip one of them");
            }
        }
        check_spellings(&field.ty, block, errors);
    }
}
