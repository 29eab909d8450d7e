//! `ferrule explain`

use crate::registry;
use ferrule_api::{
    descriptor::{Field, Kind, Mutability, Type},
    path,
};
use ferrule_core::Registered;

pub fn explain(subject: Option<&str>) -> Result<String, String> {
    let Some(subject) = subject else {
        return Ok(registry::sdk_kinds()
            .map(|registered| format!("{:<30} {}\n", registered.id, registered.kind.description))
            .collect());
    };
    let (registered, written) = split(subject)?;
    let kind = &registered.kind;
    let written = ["spec", "forProvider"].iter().fold(written, |path, prefix| {
        match path.strip_prefix(prefix) {
            Some(rest) if rest.is_empty() || rest.starts_with('.') => rest.trim_start_matches('.'),
            _ => path,
        }
    });
    let at = if written == "region" {
        String::new()
    } else {
        registry::field_path(&kind.spec, written)?
    };

    let mut lines = vec![format!("KIND:   {} ({})", registered.id, kind.api_version())];
    lines.push(match &kind.cloud_control {
        Some(control) => format!(
            "VIA:    Cloud Control, as {}. `ferrule crds {} --install` installs it",
            control.type_name, registered.id
        ),
        None => "VIA:    the service's SDK".into(),
    });
    let ty = match kind.spec.field(&at) {
        Some(field) => {
            lines.push(format!("FIELD:  spec.forProvider.{at} <{}>", field.ty.label()));
            lines.extend([String::new(), field.description.clone(), String::new()]);
            lines.extend(facts(kind, field, &at));
            &field.ty
        }
        None if at.is_empty() => {
            lines.extend([String::new(), kind.description.clone()]);
            &kind.spec
        }
        None => return Err(format!("{written:?} goes into a map, whose keys are yours")),
    };
    if !ty.fields().is_empty() {
        lines.extend([String::new(), "FIELDS:".into()]);
        if at.is_empty() {
            lines.push("  region <string>  default: the provider config's; immutable".into());
        }
        tree(kind, ty, &at, 1, &mut lines);
    }
    Ok(lines.join("\n") + "\n")
}

/// The kind takes the first segment, or the first two when the first is a service.
fn split(subject: &str) -> Result<(&'static Registered, &str), String> {
    let (first, rest) = subject.split_once('.').unwrap_or((subject, ""));
    let is_service =
        registry::kinds().iter().any(|registered| registered.service.eq_ignore_ascii_case(first));
    let (second, below) = rest.split_once('.').unwrap_or((rest, ""));
    // `Connection.authParameters` must not be taken for a kind of a service of that name.
    let is_service = is_service
        && (registry::catalog().get(first).is_none() || !first.starts_with(char::is_uppercase));
    if is_service || second.starts_with(char::is_uppercase) && registry::find(first).is_err() {
        return Ok((registry::find(&path::join(first, second))?, below));
    }
    Ok((registry::find(first)?, rest))
}

fn tree(kind: &Kind, ty: &Type, parent: &str, depth: usize, lines: &mut Vec<String>) {
    for field in ty.fields() {
        let at = path::join(parent, &field.name);
        let facts = facts(kind, field, &at).join("; ");
        let name = field.spellings().first().copied().unwrap_or(&field.name);
        let label = if field.has_plain_form() { field.ty.label() } else { "{name, key}".into() };
        lines.push(format!("{}{name} <{label}>  {facts}", "  ".repeat(depth)));
        tree(kind, &field.ty, &at, depth + 1, lines);
    }
}

fn facts(kind: &Kind, field: &Field, at: &str) -> Vec<String> {
    let mut facts =
        Vec::from_iter((!field.member.is_empty()).then(|| format!("AWS: {}", field.member)));
    facts.extend(field.required.then(|| "required".into()));
    facts.extend(
        field
            .secret
            .iter()
            .flat_map(|secret| [&secret.key].into_iter().chain(&secret.json_key))
            .map(|key| format!("secret: {key} -> {}", field.member)),
    );
    facts.extend(
        field
            .reference
            .iter()
            .map(|to| format!("reference: {} or {} -> {}", to.key, to.selector_key, to.targets())),
    );
    match (field.mutability, kind.operations_updating(at)) {
        (Mutability::Immutable, _) => facts.push("immutable".into()),
        _ if field.request_only => {
            facts.push(format!("sent with: {}", kind.operations_carrying(at).join(", ")))
        }
        (Mutability::CreateOnly, _) => facts.push("only sent on create".into()),
        (Mutability::Updatable, operations) if !operations.is_empty() && !field.ty.is_object() => {
            facts.push(format!("update: {}", operations.join(", ")));
        }
        (Mutability::Updatable, _) => {}
    }
    facts
}
