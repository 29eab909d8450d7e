//! Drafts the schema of a kind, and adds its service if that is new.

use super::{
    REVIEW, SdkSource,
    guesses::{Guesses, Operation, member},
    lock::{Lock, Pin},
    plain_model,
};
use crate::{load, names};
use anyhow::{Context, Result, ensure};
use ferrule_api::descriptor::{Field, Shape, Type};
use std::{collections::BTreeSet, fs, path::Path};

/// The first words that a state's name has decide.
const PHASES: [(&str, &[&str]); 5] = [
    ("gone", &["deleted"]),
    ("failed", &["fail", "error"]),
    ("deleting", &["delet"]),
    ("ready", &["active", "available", "enabled", "ready", "running"]),
    ("busy", &["ing"]),
];

/// Returns the files that it has written. It replaces no schema.
pub fn new_kind(root: &Path, service: &str, kind: &str, sdks: SdkSource) -> Result<Vec<String>> {
    let is_name = kind.starts_with(|first: char| first.is_ascii_uppercase())
        && kind.chars().all(|letter| letter.is_ascii_alphanumeric());
    ensure!(
        is_name,
        "{kind:?} cannot name a kind; use letters and digits, starting with a capital"
    );
    let mut lock = Lock::read(root)?;
    let known = lock.services.get(service).cloned();
    let api_version = known.as_ref().map_or_else(
        || lock.botocore.newest_api_version(service),
        |pin| Ok(pin.api_version.clone()),
    )?;
    let (file, shared) =
        (format!("schemas/{service}.{}.hcl", names::snake(kind)), format!("schemas/{service}.hcl"));
    ensure!(!root.join(&file).exists(), "{file} exists already");
    let model = plain_model(&lock.botocore, service, &api_version)?;
    let mut draft = Draft { guesses: Guesses::of(&model, kind)?, operations: BTreeSet::new() };
    let mut files = vec![(file, draft.resource())];
    if !root.join(&shared).exists() {
        files.push((shared, draft.service()));
    }

    let sdk_crate =
        || format!("aws-sdk-{}", model.metadata.service_id.to_lowercase().replace([' ', '-'], ""));
    let mut pin = known.clone().unwrap_or_else(|| Pin {
        api_version,
        sdk_crate: sdk_crate(),
        ..Pin::default()
    });
    let sdk = sdks(&pin.sdk_crate, known.as_ref().map(|pin| &*pin.sdk_version))?;
    pin.skip.extend(sdk.lacks(&model, &draft.operations));
    pin.sdk_version = sdk.version;
    lock.services.insert(service.into(), pin);
    lock.write(root)?;
    files.iter().try_for_each(|(file, text)| {
        fs::write(root.join(file), text).with_context(|| format!("cannot write {file}"))
    })?;
    Ok(files.into_iter().map(|(file, _)| file).chain([format!("schemas/{}", load::LOCK)]).collect())
}

struct Draft<'m> {
    guesses: Guesses<'m>,
    operations: BTreeSet<String>,
}

impl Draft<'_> {
    fn resource(&mut self) -> String {
        let mut text = String::new();
        let (guesses, mut used) = (&self.guesses, Vec::new());
        let Guesses { kind, create, read, delete, from, observed, .. } = guesses;
        let (name, assigned, token) = (guesses.name(), guesses.assigned(), guesses.token());
        text += &guess(
            "say what it is for users, and add `holds_data = true` if losing it loses data",
            &format!("doc = \"A {}.\"", names::snake(kind).replace('_', " ")),
        );
        text.extend(
            guesses
                .refusals
                .iter()
                .map(|refusal| guess(&format!("{refusal}. Skip it in the service's file"), "")),
        );

        let (key, in_arn) = (
            assigned.or(name).map_or("id", |field| &field.member),
            names::snake(kind).replace('_', "-"),
        );
        let parts = [("name", name), ("assigned", assigned), ("arn", guesses.arn())];
        let mut identity: Vec<_> = parts
            .iter()
            .filter_map(|(part, field)| Some((*part, format!("{:?}", field.as_ref()?.member))))
            .collect();
        identity.push(("external", format!("[\"{{{key}}}\", \"arn:{in_arn}/{{{key}}}\"]")));
        text += &guess(
            "check the form of its ARN, and add `scope` if it has a parent",
            &block("identity", "", &identity),
        );

        if let Some(list) = guesses.operation(&["List@+", "Describe@+"]) {
            let items = list.reply.fields().iter().find(|field| field.ty.is_list());
            let id = items.and_then(|items| member(&items.ty, kind, &[key]));
            let keys = [("items", items), ("id", id)]
                .into_iter()
                .filter_map(|(key, field)| Some((key, format!("{:?}", field?.member))));
            let advice = if assigned.is_some() {
                "an assigned id needs a `lookup`, which can take this one's place"
            } else {
                "it must name every resource"
            };
            text += &guess(advice, &block("list", &list.name, &Vec::from_iter(keys)));
            used.push(list.name);
        }
        let duplicate = guesses.error(create, &["AlreadyExists", "InUse", "Duplicate", "Conflict"]);
        let mut creating = vec![(
            "repeated",
            if duplicate.is_some() { "\"refused\"" } else { "\"duplicates\"" }.to_owned(),
        )];
        creating.extend(token.map(|token| ("input", format!("{{ {} = token }}", token.member))));
        let id = assigned.and_then(|assigned| {
            create
                .reply
                .descendants()
                .into_iter()
                .find(|(at, field)| field.name == assigned.name && at.contains('.'))
        });
        creating.extend(id.map(|(at, _)| {
            ("id", format!("{:?}", crate::resolve::member_path(&create.reply, &at)))
        }));
        text += &guess(
            "what does a second, identical call do?",
            &block("create", &create.name, &creating),
        );
        let batch = member(&read.request, kind, &[&format!("{key}s"), &format!("{key}List")])
            .filter(|_| member(&read.request, kind, &[key]).is_none());
        let reading = batch
            .map(|batch| ("input", format!("{{ {} = [id.{key}] }}", batch.member)))
            .into_iter();
        let reading: Vec<_> =
            reading.chain((!from.is_empty()).then(|| ("from", format!("{from:?}")))).collect();
        text += &guess(
            "`omit` what keeps changing, such as counters",
            &block("read", &read.name, &reading),
        );

        let is_own = |field: &&Field| {
            [name, token, guesses.tags()].iter().flatten().all(|other| other.name != field.name)
        };
        let fields: Vec<_> = create.request.fields().iter().filter(is_own).collect();
        // A member that every call takes says where the resource is, and is not what a call changes.
        let changes = |update: &Operation, field: &Field| {
            update.request.field(&field.name).is_some()
                && delete.request.field(&field.name).is_none()
        };
        let is_complete = |update: &Operation| {
            update.request.fields().iter().all(|field| {
                !field.required
                    || create.request.field(&field.name).is_some()
                    || field.member == key
            })
        };
        let (updates, others): (Vec<_>, Vec<_>) =
            guesses.updates().into_iter().partition(|update| {
                is_complete(update) && fields.iter().any(|field| changes(update, field))
            });
        for update in &updates {
            let changed = Vec::from_iter(
                fields.iter().filter(|field| changes(update, field)).map(|field| &field.member),
            );
            let takes_others = fields.iter().any(|field| {
                update.request.field(&field.name).is_some() && !changes(update, field)
            });
            let limit = Vec::from_iter(takes_others.then(|| ("fields", format!("{changed:?}"))));
            text += &guess(
                "add `keeps_omitted = true` if AWS keeps what the call leaves out",
                &block("update", &update.name, &limit),
            );
        }
        if !others.is_empty() {
            let others = Vec::from_iter(others.iter().map(|other| &*other.name)).join(", ");
            text += &guess(
                &format!("these may set more, each for a `field` with `from`: {others}"),
                "",
            );
        }
        text +=
            &guess("it must need nothing but the identity", &block("delete", &delete.name, &[]));

        if let Some(state) = guesses.state() {
            text += &guess(
                "sort each value",
                &block("state", &state.member, &phases(&state.ty.values)),
            );
        }
        let absent = guesses.error(read, &["NotFound", "NoSuch", "DoesNotExist"]);
        for (code, class) in [(absent, "absent"), (duplicate, "duplicate")] {
            text.extend(code.map(|code| {
                guess(
                    "it must mean nothing else",
                    &block("error", &code, &[("class", format!("{class:?}"))]),
                )
            }));
        }
        for field in &fields {
            let is_read = |at: &String| observed.field(at).is_some();
            let leaves = field
                .ty
                .descendants()
                .into_iter()
                .map(|(at, _)| format!("{}.{at}", field.name))
                .chain([field.name.clone()]);
            let gaps = [
                ("immutable", !updates.iter().any(|update| changes(update, field))),
                (
                    "write_only",
                    field.secret.is_none() && !Vec::from_iter(leaves).iter().all(is_read),
                ),
            ];
            let gaps: Vec<_> = gaps
                .into_iter()
                .filter(|(_, applies)| *applies)
                .map(|(key, _)| (key, "true".to_owned()))
                .collect();
            text.extend((!gaps.is_empty()).then(|| {
                guess("no call was found that does the rest", &block("field", &field.member, &gaps))
            }));
        }
        text += &guess(
            "give values that AWS accepts",
            &format!("example = {}", example_of(fields.iter().copied())),
        );
        used.extend(
            [create, read, delete]
                .into_iter()
                .chain(&updates)
                .map(|operation| operation.name.clone()),
        );
        self.operations.extend(used);
        format!("resource {kind:?} {{\n{}}}\n", text.trim_start_matches('\n'))
    }

    fn service(&mut self) -> String {
        let (guesses, mut text) = (&self.guesses, String::new());
        let calls = [
            &["ListTagsForResource", "ListTagsOfResource", "ListTags"][..],
            &["UntagResource", "RemoveTagsFromResource"],
            &["TagResource", "AddTagsToResource"],
        ];
        if let (Some(tags), Some(arn), [read, Some(remove), Some(add)]) =
            (guesses.tags(), guesses.arn(), calls.map(|names| guesses.operation(names)))
        {
            let lists = |operation: &Operation, ty: fn(&Operation) -> &Type| {
                ty(operation)
                    .fields()
                    .iter()
                    .find(|field| field.ty.item().is_some())
                    .map(|field| field.member.clone())
                    .unwrap_or_default()
            };
            let input = |operation: &Operation, more: String| {
                let resource = operation
                    .request
                    .fields()
                    .iter()
                    .find(|field| field.required && field.ty.item().is_none());
                (
                    "input",
                    format!(
                        "{{ {} = observed.{}{more} }}",
                        resource.map_or("ResourceArn", |field| &field.member),
                        arn.member
                    ),
                )
            };
            let shapes = guesses.model.operations[&guesses.create.name]
                .input
                .iter()
                .map(|request| &guesses.model.shape(request).members[&tags.member].shape);
            text.extend(shapes.filter(|_| tags.ty.is_list()).map(|shape| {
                guess(
                    "it must be a list of keys and values",
                    &block("shape", shape, &[("codec", "\"pairs\"".into())]),
                )
            }));
            let each = [("each", format!("{:?}", tags.member)), ("batch", "50".into())];
            let mut blocks = Vec::from_iter(read.iter().map(|read| {
                let part = [
                    ("from", format!("{:?}", lists(read, |read| &read.reply))),
                    ("into", format!("{:?}", tags.member)),
                ];
                block("read", &read.name, &[&[input(read, String::new())], &part[..]].concat())
            }));
            let removing = [
                ("on", "[\"remove\"]".into()),
                input(&remove, format!(", {} = keys", lists(&remove, |remove| &remove.request))),
            ];
            blocks.push(block("update", &remove.name, &[&each[..], &removing].concat()));
            blocks.push(block(
                "update",
                &add.name,
                &[
                    &each[..],
                    &[input(&add, format!(", {} = items", lists(&add, |add| &add.request)))],
                ]
                .concat(),
            ));
            text += &guess(
                "check that these take the ARN, and 50 tags at once",
                &format!("tags {{\n{}}}", indented(&blocks.join("\n"))),
            );
            self.operations
                .extend(read.into_iter().chain([remove, add]).map(|operation| operation.name));
        }
        text += &guess(
            "class the errors that all kinds share, and add `unique_in = \"account\"` if it has no regions",
            "",
        );
        format!("service {{\n{}}}\n", text.trim_start_matches('\n'))
    }
}

fn guess(question: &str, hcl: &str) -> String {
    format!("\n{}", indented(&format!("{REVIEW} {question}\n{hcl}")))
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

fn block(name: &str, label: &str, keys: &[(&str, String)]) -> String {
    let head = if label.is_empty() { name.to_owned() } else { format!("{name} {label:?}") };
    let width = keys.iter().map(|(key, _)| key.len()).max().unwrap_or_default();
    match keys {
        [] => format!("{head} {{}}"),
        [(key, value)] => format!("{head} {{ {key} = {value} }}"),
        _ => format!(
            "{head} {{\n{}}}",
            String::from_iter(
                keys.iter().map(|(key, value)| format!("  {key:width$} = {value}\n"))
            )
        ),
    }
}

fn phases(values: &[String]) -> Vec<(&'static str, String)> {
    let phase = |value: &String| {
        let value = value.to_lowercase();
        let is_negated = ["in", "un", "not"].iter().any(|start| value.starts_with(start))
            && !value.ends_with("ing");
        PHASES
            .into_iter()
            .find(|(_, words)| !is_negated && words.iter().any(|word| value.contains(word)))
            .map_or("degraded", |(phase, _)| phase)
    };
    let of = |name: &'static str| {
        let values = Vec::from_iter(values.iter().filter(|value| phase(value) == name));
        (name == "ready" || !values.is_empty()).then(|| (name, format!("{values:?}")))
    };
    ["ready", "busy", "degraded", "failed", "deleting", "gone"].into_iter().filter_map(of).collect()
}

fn example_of<'f>(fields: impl Iterator<Item = &'f Field>) -> String {
    let member = |field: &Field| match &field.secret {
        Some(secret) => format!("{} = {{ name = \"example\", key = \"value\" }}", secret.key),
        None => format!("{} = {}", field.name, placeholder(&field.ty)),
    };
    let members = Vec::from_iter(fields.filter(|field| field.required).map(member));
    if members.is_empty() { "{}".into() } else { format!("{{ {} }}", members.join(", ")) }
}

fn placeholder(ty: &Type) -> String {
    match &ty.shape {
        Shape::Object(fields) => example_of(fields.iter()),
        Shape::List(item) => format!("[{}]", placeholder(item)),
        Shape::Map(item) => format!("{{ example = {} }}", placeholder(item)),
        Shape::Integer | Shape::Number => ty.min.unwrap_or(1).to_string(),
        Shape::Boolean => "false".into(),
        Shape::Json | Shape::Like(_) => "{}".into(),
        Shape::String | Shape::Timestamp => {
            format!("{:?}", ty.values.first().map_or("example", String::as_str))
        }
    }
}
