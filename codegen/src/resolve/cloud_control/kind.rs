//! Works out how a type's resources are tagged, named, found and called for.

use super::table::{field_path, pointers};
use crate::{
    model::resource_types::{ResourceType, items, members, texts},
    resolve::paths,
};
use ferrule_api::descriptor::{
    Binding, Call, Create, ErrorClass, ErrorRule, Field, Kind, Listing, Lookup, Mutability,
    Permission, Progress, Read, Repeated, Shape, Source, TAGS, Type, Update,
    cloud_control::{self, CloudControl, IDENTIFIER, TagProperty},
};
use serde_json::Value;
use std::collections::BTreeSet;

/// The API's own codes, and those of a request that has failed, which lack the `Exception`.
const ERRORS: &[(&str, ErrorClass)] = &[
    ("ResourceNotFoundException", ErrorClass::Absent),
    ("RequestTokenNotFoundException", ErrorClass::Absent),
    ("NotFound", ErrorClass::Absent),
    ("AlreadyExistsException", ErrorClass::Duplicate),
    ("AlreadyExists", ErrorClass::Duplicate),
    ("ConcurrentOperationException", ErrorClass::Busy),
    ("ResourceConflictException", ErrorClass::Busy),
    ("ResourceConflict", ErrorClass::Busy),
    ("NetworkFailureException", ErrorClass::Transient),
    ("NetworkFailure", ErrorClass::Transient),
    ("ServiceInternalErrorException", ErrorClass::Transient),
    ("ServiceInternalError", ErrorClass::Transient),
    ("ServiceTimeout", ErrorClass::Transient),
    // A role that IAM has yet to publish is reported so.
    ("GeneralServiceException", ErrorClass::Propagating),
];

const SERIES: [&str; 4] = ["Deployment", "Revision", "Snapshot", "Version"];

pub fn control(kind: &mut Kind) -> &mut CloudControl {
    kind.cloud_control.get_or_insert_default()
}

/// Makes the property that has the resource's tags the map `tags`. Returns whether a create takes them.
pub fn take_tags(kind: &mut Kind, schema: &Value) -> bool {
    let tagging = &schema["tagging"];
    let named =
        tagging["tagProperty"].as_str().map(|pointer| pointer.trim_start_matches("/properties/"));
    let found = [named, Some("Tags")]
        .into_iter()
        .flatten()
        .find_map(|member| field_path(&kind.spec, member));
    let Some(field) = found.and_then(|at| kind.spec.field(&at)).cloned() else { return true };
    let member = |end: &str| {
        let mut members = field.ty.fields().iter().filter(|one| one.ty.shape == Shape::String);
        members.find(|one| one.member.to_lowercase().ends_with(end)).map(|one| one.member.clone())
    };
    let pair = member("key").zip(member("value")).filter(|_| field.ty.is_list());
    let is_map = matches!(&field.ty.shape, Shape::Json)
        || !field.ty.is_list()
            && field.ty.item().is_some()
            && field.ty.element().shape == Shape::String;
    let others = field.ty.fields().iter().filter(|one| {
        one.required
            && pair.as_ref().is_some_and(|(key, value)| ![key, value].contains(&&one.member))
    });
    let (switches, rest): (Vec<_>, Vec<_>) = others.partition(|one| one.ty.shape == Shape::Boolean);
    let is_taken = field.name != TAGS && kind.spec.field(TAGS).is_some();
    if pair.is_none() && !is_map || !rest.is_empty() || is_taken {
        return true;
    }
    let is_readable = field.read.is_some();
    kind.tagged = is_readable && tagging["taggable"] != false && schema["taggable"] != false;
    let is_mutable = field.mutability == Mutability::Updatable;
    control(kind).tags = Some(TagProperty {
        pair,
        switches: switches.iter().map(|one| one.member.clone()).collect(),
        patchable: !kind.tagged || is_mutable && tagging["tagUpdatable"] != false,
    });
    let tags = Field {
        name: TAGS.into(),
        member: field.member.clone(),
        read: is_readable.then(|| TAGS.into()),
        mutability: if kind.tagged { Mutability::Updatable } else { field.mutability },
        required: field.required && !kind.tagged,
        shared: kind.tagged,
        ty: Shape::Map(Box::default()).into(),
        ..Field::default()
    };
    [&mut kind.spec, &mut kind.observed]
        .into_iter()
        .for_each(|table| paths::remove(table, &field.name));
    if is_readable {
        let (name, member, ty) = (tags.name.clone(), tags.member.clone(), tags.ty.clone());
        paths::add(&mut kind.observed, Field { name, member, ty, ..Field::default() });
    }
    paths::add(&mut kind.spec, tags);
    !kind.tagged || tagging["tagOnCreate"] != false || !is_mutable
}

/// `listed_by` are fields that a list call needs, besides those that the schema names.
pub fn identify(
    kind: &mut Kind,
    resource: &ResourceType,
    listed_by: Vec<String>,
) -> Result<(), String> {
    let parts = pointers(&resource.schema["primaryIdentifier"]).into_iter();
    let parts = parts.map(|member| {
        field_path(&kind.observed, &member)
            .ok_or(format!("its identifier has {member}, which a read lacks"))
    });
    let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
    let spec = &mut kind.spec;
    let is_text = |spec: &Type, at: &String| {
        !at.contains('.') && spec.field(at).is_some_and(|field| field.ty.shape == Shape::String)
    };
    let is_required = |spec: &Type, at: &String| spec.field(at).is_some_and(|field| field.required);

    // A name that the user leaves out must not be left to AWS, or the resource could not be found by it.
    let optional = Vec::from_iter(parts.iter().filter(|at| !is_required(spec, at)));
    let is_name = |at: &&String| {
        let stem = ["name", "identifier", "id"]
            .iter()
            .find_map(|end| at.to_lowercase().strip_suffix(end).map(String::from));
        let is_own = |stem: String| {
            stem.is_empty() && *at != "id"
                || !stem.is_empty()
                    && (stem.ends_with(&kind.name.to_lowercase())
                        || kind.name.to_lowercase().ends_with(&stem))
        };
        stem.is_some_and(is_own) && spec.field(at).is_some_and(|field| field.ty.values.is_empty())
    };
    let name = parts
        .iter()
        .rfind(is_name)
        .or(optional.first().copied().filter(|at| parts.len() == 1 && at.ends_with("Name")));
    let is_chosen =
        parts.iter().all(|at| is_text(spec, at)) && optional.iter().all(|at| Some(*at) == name);

    let list = &resource.schema["handlers"]["list"]["handlerSchema"];
    let as_field = |member: &str| field_path(spec, member).unwrap_or_else(|| member.to_owned());
    let alternative = ["oneOf", "anyOf"]
        .iter()
        .flat_map(|key| items(&list[key]))
        .take(1)
        .filter(|_| listed_by.is_empty());
    let needs =
        alternative.chain([list]).flat_map(|schema| texts(&schema["required"])).map(as_field);
    let needs = BTreeSet::from_iter(needs.chain(listed_by.iter().cloned()));
    let input = BTreeSet::from_iter(
        members(&list["properties"]).map(|(member, _)| as_field(member)).chain(needs.clone()),
    );
    let name = name.cloned();
    for at in &listed_by {
        spec.field_mut(at).into_iter().for_each(|field| field.required = true);
    }
    if is_chosen {
        (kind.identity.named, kind.identity.name) = (parts.clone(), name);
    } else {
        // Without what a list call needs, the resource could not be found again.
        if needs.iter().all(|at| is_text(spec, at)) {
            for at in &needs {
                let field = spec.field_mut(at).expect("it is a text field");
                (field.required, field.mutability) = (true, Mutability::Immutable);
            }
        }
        let is_fixed = |at: &&String| {
            let is_immutable =
                spec.field(at).is_some_and(|field| field.mutability == Mutability::Immutable);
            is_text(spec, at) && is_required(spec, at) && (is_immutable || parts.contains(at))
        };
        let known = BTreeSet::from_iter(parts.iter().chain(&input).filter(is_fixed));
        kind.identity.named = known.into_iter().cloned().collect();
        kind.identity.assigned = Some(IDENTIFIER.into());
    }
    // Some schemas let an update change the identifier, after which the resource would be lost.
    for at in &parts {
        spec.field_mut(at).into_iter().for_each(|field| field.mutability = Mutability::Immutable);
    }
    for at in &kind.identity.named {
        let field = spec.field_mut(at).expect("it is a field");
        (field.mutability, field.required) =
            (Mutability::Immutable, kind.identity.name.as_ref() != Some(at));
    }
    let input = input.into_iter().filter(|at| kind.identity.named.contains(at)).collect();
    let control = control(kind);
    (control.identifier, control.list_input, control.list_needs) =
        (parts, input, needs.into_iter().collect());
    find_arn(kind, resource);
    // The tagging API needs an ARN.
    let is_patchable = self::control(kind).tags.as_ref().is_none_or(|tags| tags.patchable);
    if !is_patchable && kind.observed.field("arn").is_none() {
        let tags = kind.spec.field_mut(TAGS);
        tags.into_iter().for_each(|field| field.mutability = Mutability::Immutable);
    }
    Ok(())
}

/// Publishes the ARN as `arn`: from the property that has it, or else by its published form.
fn find_arn(kind: &mut Kind, resource: &ResourceType) {
    let own = kind.name.to_lowercase();
    let is_own = |field: &&Field| {
        let stem = field.name.to_lowercase().strip_suffix("arn").map(String::from);
        let is_output = kind.spec.field(&field.name).is_none() && field.ty.shape == Shape::String;
        is_output && stem.is_some_and(|stem| own.ends_with(&stem) || stem.ends_with(&own))
    };
    let property =
        kind.observed.fields().iter().filter(is_own).min_by_key(|field| field.name.len());
    kind.identity.arn = property.map(|field| field.name.clone());
    control(kind).arn =
        resource.arn_template.as_ref().and_then(|template| arn_form(kind, template));
    if kind.identity.arn.is_some() || control(kind).arn.is_some() {
        paths::add(&mut kind.observed, Field { name: "arn".into(), ..Field::default() });
    }
}

/// `None` unless each placeholder is a part of the identifier. Where there is one of each, their names may differ.
fn arn_form(kind: &Kind, template: &str) -> Option<String> {
    let parts = &kind.cloud_control.as_ref()?.identifier;
    let mut sections = template.split("${");
    let (start, rest) = (
        sections.next()?.to_owned(),
        Vec::from_iter(sections.filter_map(|one| one.split_once('}'))),
    );
    let is_general = |name: &str| ["Partition", "Region", "Account"].contains(&name);
    let own = rest.iter().filter(|(name, _)| !is_general(name)).count();
    let is_usable =
        own == parts.len() && parts.iter().all(|part| !part.to_lowercase().ends_with("arn"));
    rest.into_iter().try_fold(Some(start).filter(|_| is_usable)?, |form, (name, text)| {
        let part = || parts.iter().find(|part| own == 1 || part.eq_ignore_ascii_case(name));
        let name = if is_general(name) { name.to_lowercase() } else { format!("{}*", part()?) };
        Some(format!("{form}{{{name}}}{text}"))
    })
}

pub fn add_calls(kind: &mut Kind, schema: &Value, is_tagged_on_create: bool) {
    let call = |operation: &str| Call { operation: operation.into(), ..Call::default() };
    let created =
        kind.spec.fields().iter().filter(|field| is_tagged_on_create || field.name != TAGS);
    let input = created.map(|field| Binding {
        to: field.name.clone(),
        from: Source::Spec(field.name.as_str().into()),
    });
    let is_assigned = kind.identity.assigned.is_some();
    kind.create = Some(Create {
        variants: Vec::new(),
        call: Call { input: input.collect(), ..call(cloud_control::CREATE) },
        id: None,
        repeated: if is_assigned { Repeated::Duplicates } else { Repeated::Refused },
    });
    kind.reads = vec![Read { call: call(cloud_control::READ), ..Read::default() }];
    kind.delete = Some(call(cloud_control::DELETE));
    kind.progress = Some(Progress { call: call(cloud_control::POLL), ..Progress::default() });
    let has = |handler: &str| schema["handlers"].get(handler).is_some();
    let tagging = [cloud_control::TAG, cloud_control::UNTAG].into_iter().filter(|_| kind.tagged);
    kind.actions = tagging.clone().map(|name| (name.into(), format!("tag:{name}"))).collect();
    let updates = has("update").then_some(cloud_control::UPDATE).into_iter().chain(tagging);
    kind.updates = updates.map(|name| Update { call: call(name), ..Update::default() }).collect();
    if has("list") {
        let (call, items) = (call(cloud_control::LIST), "ResourceDescriptions".to_owned());
        let needs = control(kind).list_needs.clone();
        // One of these looks like every earlier one, so likeness cannot find it.
        let is_one_of_a_series = !kind.tagged && SERIES.iter().any(|end| kind.name.ends_with(end));
        if is_assigned
            && !is_one_of_a_series
            && needs.iter().all(|at| kind.identity.named.contains(at))
        {
            kind.lookup = Some(Lookup {
                call: call.clone(),
                items: Some(items.clone()),
                ..Lookup::default()
            });
        }
        kind.listing = Some(Listing { call, items, id: String::new() });
    }
    let rule = |(code, class): &(&str, ErrorClass)| ErrorRule {
        code: (*code).into(),
        message: None,
        // A read that fails so must not pass for one of a parent that has gone.
        operations: match class {
            ErrorClass::Propagating => {
                vec![cloud_control::CREATE.into(), cloud_control::UPDATE.into()]
            }
            _ => Vec::new(),
        },
        class: *class,
    };
    (kind.errors, kind.action_prefix) =
        (ERRORS.iter().map(rule).collect(), "cloudformation".into());

    // Handlers act with the caller's credentials.
    let handlers = [
        (cloud_control::CREATE, &schema["handlers"]["create"]),
        (cloud_control::READ, &schema["handlers"]["read"]),
        (cloud_control::LIST, &schema["handlers"]["list"]),
        (cloud_control::UPDATE, &schema["handlers"]["update"]),
        (cloud_control::DELETE, &schema["handlers"]["delete"]),
        (cloud_control::TAG, &schema["tagging"]),
    ];
    let permission = |(operation, handler): (&str, &Value)| Permission {
        operations: vec![operation.into()],
        actions: texts(&handler["permissions"])
            .filter(|action| action.contains(':'))
            .map(String::from)
            .collect(),
        ..Permission::default()
    };
    kind.permissions =
        handlers.into_iter().map(permission).filter(|one| !one.actions.is_empty()).collect();
}

/// Marks the switch under which AWS refuses the delete, and the lists of settings that AWS shows in full.
pub fn mark_common_fields(kind: &mut Kind) {
    for field in
        kind.spec.fields_mut().iter_mut().filter(|field| field.mutability == Mutability::Updatable)
    {
        let is_switch = field.ty.shape == Shape::Boolean && field.read.is_some();
        if is_switch && ["deletionProtection", "deletionProtectionEnabled"].contains(&&*field.name)
        {
            (field.default, kind.protection) =
                (Some(false.into()), Some(field.name.as_str().into()));
        }
        let names = Vec::from_iter(field.ty.fields().iter().map(|member| member.name.clone()));
        let is_settings = ["Attributes", "Settings"].iter().any(|end| field.name.ends_with(end));
        if is_settings
            && field.ty.is_list()
            && (names == ["key", "value"] || names == ["name", "value"])
        {
            (field.shared, field.key) = (true, names[..1].to_vec());
        }
    }
}
