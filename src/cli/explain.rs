//! `ferrule explain`

use crate::registry;
use ferrule_api::{
    GROUP, OwnKind, VERSION, crd,
    descriptor::{Field, Kind, Mutability, Type},
    path,
};
use ferrule_core::Registered;
use serde_json::Value;

pub fn explain(subject: Option<&str>) -> Result<String, String> {
    let Some(subject) = subject else {
        return Ok(registry::sdk_kinds()
            .map(|registered| format!("{:<30} {}\n", registered.id, registered.kind.description))
            .collect());
    };
    let (first, rest) = subject.split_once('.').unwrap_or((subject, ""));
    if let Some(own) = OwnKind::ALL.into_iter().find(|own| own.name().eq_ignore_ascii_case(first)) {
        let heading = format!("KIND:   {} ({GROUP}/{VERSION})", own.name());
        return Ok(format!("{heading}\n{}", from_schema(&schema_of(&own.crd_name()), rest)?));
    }
    let (registered, whole) = split(subject)?;
    let (kind, root, written) = (&registered.kind, schema_of(&registered.crd_name()), whole);
    let heading = format!("KIND:   {} ({})", registered.id, kind.api_version());
    let written = ["spec", "forProvider"].iter().fold(written, |path, prefix| {
        match path.strip_prefix(prefix) {
            Some(rest) if rest.is_empty() || rest.starts_with('.') => rest.trim_start_matches('.'),
            _ => path,
        }
    });
    let at = match registry::field_path(&kind.spec, written) {
        _ if written == "region" => String::new(),
        Ok(at) => at,
        Err(cause) => {
            return Ok(format!(
                "{heading}\n{}",
                beside_for_provider(kind, &root, whole).ok_or(cause)??
            ));
        }
    };

    let mut lines = vec![heading];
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
    if at.is_empty() {
        let keys = Vec::from_iter(kind.connection.keys().map(|key| format!("  {key}")));
        for (title, section) in [
            ("ENVELOPE, in spec beside forProvider:", members(&root["properties"]["spec"], 1, 1)),
            ("STATUS:", members(&root["properties"]["status"], 1, 1)),
            (
                "OBSERVED, in status.atProvider, each a path for spec.values:",
                observed(&kind.observed, ""),
            ),
            ("CONNECTION KEYS, in the Secret of writeConnectionSecretToRef:", keys),
        ] {
            lines.extend([String::new(), title.into()]);
            lines.extend(if section.is_empty() { vec!["  none".into()] } else { section });
        }
    }
    Ok(lines.join("\n") + "\n")
}

/// `None` unless the path is in the envelope or in status.
fn beside_for_provider(kind: &Kind, root: &Value, written: &str) -> Option<Result<String, String>> {
    if let Some(rest) = written
        .strip_prefix("status.atProvider")
        .filter(|rest| rest.is_empty() || rest.starts_with('.'))
    {
        return Some(registry::field_path(&kind.observed, rest.trim_start_matches('.')).map(
            |at| {
                let lines = observed(&kind.observed, &at);
                format!("\nOBSERVED, in status.atProvider:\n{}\n", lines.join("\n"))
            },
        ));
    }
    let inner = written.strip_prefix("spec.").unwrap_or(written);
    match inner.split('.').next()? {
        "status" if inner == written => Some(from_schema(root, written)),
        first
            if first != "forProvider"
                && root["properties"]["spec"]["properties"].get(first).is_some() =>
        {
            Some(from_schema(root, &format!("spec.{inner}")))
        }
        _ => None,
    }
}

fn schema_of(crd_name: &str) -> Value {
    let crd = registry::crd(crd_name).expect("each kind has a generated CRD");
    crd::version(&crd)["schema"]["openAPIV3Schema"].clone()
}

/// The schema of the items of a list or a map, or else the schema itself.
fn element(schema: &Value) -> &Value {
    ["items", "additionalProperties"].iter().find_map(|key| schema.get(key)).map_or(schema, element)
}

fn label(schema: &Value) -> String {
    match (schema.get("items"), schema.get("additionalProperties")) {
        (Some(item), _) => format!("list of {}", label(item)),
        (_, Some(item)) => format!("map of {}", label(item)),
        _ => schema["type"].as_str().unwrap_or("object").into(),
    }
}

/// Explains a field by what its CRD says.
fn from_schema(root: &Value, written: &str) -> Result<String, String> {
    let mut schema = root;
    for step in written.split('.').filter(|step| !step.is_empty()) {
        let known = &element(schema)["properties"];
        let names = known.as_object().into_iter().flatten().map(|(name, _)| &**name);
        schema = known.get(step).ok_or_else(|| ferrule_core::unknown_name("field", step, names))?;
    }
    let mut lines = Vec::from_iter(
        (!written.is_empty()).then(|| format!("FIELD:  {written} <{}>", label(schema))),
    );
    lines.extend([String::new(), schema["description"].as_str().unwrap_or_default().into()]);
    let fields = members(schema, 1, usize::MAX);
    if !fields.is_empty() {
        lines.extend([String::new(), "FIELDS:".into()].into_iter().chain(fields));
    }
    Ok(lines.join("\n") + "\n")
}

/// Leaves out what has a section of its own, and what Kubernetes gives every object.
fn members(schema: &Value, depth: usize, deepest: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, member) in element(schema)["properties"].as_object().into_iter().flatten() {
        let is_standard = depth == 1
            && schema["properties"].get("spec").is_some()
            && !["spec", "status"].contains(&&**name);
        if depth <= deepest && !is_standard && !["forProvider", "atProvider"].contains(&&**name) {
            let description = member["description"].as_str().unwrap_or_default();
            lines.push(
                format!("{}{name} <{}>  {description}", "  ".repeat(depth), label(member))
                    .trim_end()
                    .into(),
            );
            lines.extend(members(member, depth + 1, deepest));
        }
    }
    lines
}

/// The fields that status shows, at or below `within`.
fn observed(root: &Type, within: &str) -> Vec<String> {
    let all = root.descendants();
    let hidden =
        Vec::from_iter(all.iter().filter(|(_, field)| field.secret.is_some()).map(|(at, _)| at));
    let is_shown = |at: &str| {
        (within.is_empty() || path::is_within(at, within))
            && !hidden.iter().any(|secret| path::is_within(at, secret))
    };
    all.iter()
        .filter(|(at, _)| is_shown(at))
        .map(|(at, field)| format!("  {at} <{}>", field.ty.label()))
        .collect()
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
