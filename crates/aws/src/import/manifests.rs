//! Turns observations into short manifests.

use super::{Resource, aliases};
use ferrule_api::{
    descriptor::{Compare, Field, Mutability, Reference, Shape, TAGS, Type},
    path,
};
use ferrule_core::{
    Arn, EXTERNAL_NAME, External, TAG_PREFIX,
    manifest::{names, passwords, sharing, spelled, usual},
    plan::{compare, view},
    resolve, yaml,
};
use serde_json::{Map, Value, json};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Each manifest with a name for its file, and for each Secret that a person must make, its name and keys.
pub fn write(
    resources: &[Resource],
    namespace: Option<&str>,
) -> (Vec<(String, String)>, Vec<String>) {
    let (names, by_text) = (object_names(resources), by_text(resources));
    let (mut documents, mut secrets) = (Vec::new(), Vec::new());
    for (resource, name) in resources.iter().zip(&names) {
        let kind = &resource.registered.kind;
        let secret = format!("{name}-{}", kind.name.to_lowercase());
        let mut writer = Writer {
            all: resources,
            names: &names,
            own: resource,
            by_text: &by_text,
            secret,
            secret_keys: BTreeSet::new(),
        };
        let id = resource.seen.external_name(kind);
        let mut values = declarable(resource, id);
        let shared_lists = Vec::from_iter(sharing::lists(kind).filter(|list| {
            values.get_mut(*list).is_some_and(sharing::drop_others)
                || resource.shared_lists.contains(list)
        }));
        let mut fields = writer.object(&kind.spec, "", &values, &[], "");
        for list in &shared_lists {
            fields.entry(*list).or_insert_with(|| json!([]));
        }
        let mut comments = String::new();
        fields.retain(|field, value| {
            let has_password = passwords::are_in(&value.to_string());
            if has_password {
                comments += &format!("# {field} is left out, since a URL in it has a password.\n");
            }
            !has_password
        });
        fields.retain(|field, value| kind.identity.name.as_ref() != Some(field) || value != name);
        fields.extend((!kind.global).then(|| ("region".into(), resource.region.as_str().into())));
        resolve::escape_all(kind.spec.fields(), &mut fields);
        let mut metadata = json!({"name": name, "annotations": {EXTERNAL_NAME: id}});
        namespace.inspect(|namespace| metadata["namespace"] = (*namespace).into());
        let mut spec = json!({"adoption": {"policy": "Required"}, "deletionPolicy": "Orphan", "forProvider": fields});
        if !shared_lists.is_empty() {
            spec["sharedLists"] = json!(shared_lists);
        }
        let mut document = yaml::print(
            &json!({"apiVersion": kind.api_version(), "kind": kind.name, "metadata": metadata, "spec": spec}),
        );
        if !writer.secret_keys.is_empty() {
            let needed = format!(
                "Secret {} with the keys {}",
                writer.secret,
                Vec::from_iter(writer.secret_keys).join(", ")
            );
            document =
                format!("# Needs a {needed}. Adopting sends their values to AWS.\n{document}");
            secrets.push(needed);
        }
        documents.push((format!("{}.{name}", kind.id().to_lowercase()), comments + &document));
    }
    (documents, secrets)
}

/// The observation in the shape of the spec, without what is not the user's to declare.
fn declarable(Resource { registered, seen, .. }: &Resource, id: &str) -> Value {
    let kind = &registered.kind;
    let mut observed = seen.values.clone();
    registered.hooks.tidy_imported(kind, &mut observed);
    let mut values = view::project(&kind.spec, &observed);
    // A spec must spell these as its external name does.
    let named = External::parse(kind, id).map(|external| external.fields).unwrap_or_default();
    for (field, value) in
        seen.identity.iter().chain(&named).filter(|(field, _)| kind.spec.field(field).is_some())
    {
        values[field] = value.as_str().into();
    }
    kind.not_imported.iter().for_each(|at| _ = path::take(&mut values, at));
    if let Some(Value::Object(tags)) = values.get_mut(TAGS) {
        tags.retain(|key, _| !key.starts_with(TAG_PREFIX) && !key.starts_with("aws:"));
    }
    values
}

struct Writer<'a> {
    all: &'a [Resource],
    names: &'a [String],
    own: &'a Resource,
    by_text: &'a ByText<'a>,
    secret: String,
    secret_keys: BTreeSet<String>,
}

impl Writer<'_> {
    /// `key` has the members that tell a list's items apart, and `label` says which item this is.
    fn object(
        &mut self,
        ty: &Type,
        at: &str,
        values: &Value,
        key: &[String],
        label: &str,
    ) -> Map<String, Value> {
        let mut written = Map::new();
        let is_requested =
            self.own.registered.kind.spec.field(at).is_some_and(|parent| parent.request_only);
        for field in ty.fields() {
            if (field.mutability != Mutability::CreateOnly || field.request_only || is_requested)
                && !usual::is_flag(ty, &field.name)
                && !usual::has_rival(ty, &field.name, &written)
            {
                let is_needed = field.required && !at.is_empty() || key.contains(&field.name);
                written.extend(self.field(
                    field,
                    &path::join(at, &field.name),
                    values,
                    is_needed,
                    label,
                ));
            }
        }
        written
    }

    fn field(
        &mut self,
        field: &Field,
        at: &str,
        parent: &Value,
        is_needed: bool,
        label: &str,
    ) -> Option<(String, Value)> {
        let value = parent.get(&field.name);
        if let Some(secret) = &field.secret {
            let is_flagged =
                secret.flag.as_ref().is_some_and(|flag| parent[flag] == true || value.is_none());
            // What AWS can give back stays as it is without a Secret.
            let is_needed = field.required && !self.own.registered.kind.reads_as_secret(at, parent);
            let is_credential = |value: &Value| match value {
                Value::Object(all) if field.ty.item().is_some() => {
                    all.iter().any(|(name, one)| passwords::is_variable(name, &compare::text(one)))
                }
                // Where a flag says what is secret, a reference would change that flag.
                Value::String(one) if field.name == "value" && secret.flag.is_none() => {
                    passwords::is_variable(path::text(parent, "name").unwrap_or_default(), one)
                        && !label.is_empty()
                }
                _ => false,
            };
            if is_flagged || value.map_or(is_needed, |one| !secret.plain || is_credential(one)) {
                let mut pointer = |label: &str| {
                    let stem = Some(names::dashed(label)).filter(|stem| !stem.is_empty());
                    let key = names::unique(stem.as_ref().unwrap_or(&field.name), |key| {
                        self.secret_keys.insert(key.to_owned())
                    });
                    json!({"name": self.secret, "key": key})
                };
                let pointers = match value {
                    Some(Value::Object(all)) if field.ty.item().is_some() => {
                        all.keys().map(|name| (name, pointer(name))).collect()
                    }
                    _ => pointer(label),
                };
                return Some((secret.key.clone(), pointers));
            }
        }
        let value = match value? {
            any if field.ty.element().shape == Shape::Json => any.clone(),
            Value::Array(items) if !field.ty.fields().is_empty() => {
                let item = |item: &Value| {
                    let label =
                        format!("{} {}", field.name, ferrule_core::plan::item_key(field, item));
                    Value::from(self.object(field.ty.element(), at, item, &field.key, &label))
                };
                items.iter().map(item).collect()
            }
            object if field.ty.is_object() => self.object(&field.ty, at, object, &[], label).into(),
            Value::Object(entries) => {
                entries.iter().map(|(key, entry)| (key, spelled(field, entry))).collect()
            }
            other => spelled(field, other),
        };
        if !is_needed
            && usual::is_usual(&self.own.registered.kind, &self.own.region, field, at, &value)
        {
            return None;
        }
        let pointed = field.reference.as_ref().and_then(|reference| {
            let pointers = match &value {
                Value::Array(items) => {
                    items.iter().map(|item| self.pointer(field, reference, item)).collect()
                }
                one => self.pointer(field, reference, one),
            };
            Some((reference.key.clone(), pointers?))
        });
        pointed.or(Some((field.name.clone(), value)))
    }

    /// To the imported resource that has this id.
    fn pointer(&self, field: &Field, reference: &Reference, id: &Value) -> Option<Value> {
        let is_target = |position: &&usize| {
            let other = &self.all[**position];
            // A name may be another resource's in another region.
            let is_near = other.region == self.own.region
                || other.registered.kind.global
                || id.as_str().is_some_and(|id| id.starts_with("arn:"));
            let shown = path::get(&other.seen.values, reference.path_in(&other.registered.id));
            is_near
                && (reference.id_is_enough || !std::ptr::eq(other, self.own))
                && shown.is_some_and(|shown| {
                    shown == id
                        || field.compare == Compare::NameOrArn
                            && compare::same(field, id, Some(shown))
                })
        };
        let (text, any) = (id.as_str()?, reference.kinds.is_empty().then_some(ANY_KIND));
        let kinds = reference.kinds.iter().map(String::as_str).chain(any);
        let keys = kinds.flat_map(|kind| [(kind, text), (kind, last_part(text))]);
        let position = *keys.filter_map(|key| self.by_text.get(&key)).flatten().find(is_target)?;
        let (kind, name) = (&self.all[position].registered.id, &self.names[position]);
        Some(if reference.default_kind() == Some(kind) {
            json!({"name": name})
        } else {
            json!({"kind": kind, "name": name})
        })
    }
}

/// The positions of resources, by their kind and each text that may name them.
type ByText<'a> = HashMap<(&'a str, &'a str), Vec<usize>>;

const ANY_KIND: &str = "";

fn by_text(resources: &[Resource]) -> ByText<'_> {
    fn texts(value: &Value) -> Vec<&str> {
        match value {
            Value::Object(members) => members.values().flat_map(texts).collect(),
            other => other.as_str().into_iter().flat_map(|text| [text, last_part(text)]).collect(),
        }
    }
    let mut index = ByText::new();
    for (position, Resource { registered, seen, .. }) in resources.iter().enumerate() {
        let own = BTreeSet::from_iter(texts(&seen.values))
            .into_iter()
            .map(|text| (&*registered.id, text));
        for key in own.chain(seen.values["arn"].as_str().map(|arn| (ANY_KIND, arn))) {
            index.entry(key).or_default().push(position);
        }
    }
    index
}

/// Of an ARN, the name or the id that it ends in.
fn last_part(text: &str) -> &str {
    text.rsplit([':', '/']).next().unwrap_or(text)
}

/// One for each resource, in their order.
fn object_names(resources: &[Resource]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |Resource { registered, seen, .. }: &Resource| {
        let candidates =
            aliases(registered, seen).into_iter().map(|alias| names::dashed(readable(alias)));
        let stem = candidates
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| registered.kind.name.to_lowercase());
        names::unique(&stem, |name| taken.insert((&*registered.id, name.to_owned())))
    };
    resources.iter().map(name).collect()
}

/// Of an ARN, what follows the type.
fn readable(alias: &str) -> &str {
    let resource = Arn::parse(alias).map(|arn| arn.resource);
    resource.map_or(alias, |resource| resource.split_once('/').map_or(resource, |(_, rest)| rest))
}
