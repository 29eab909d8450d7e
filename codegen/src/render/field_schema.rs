//! The structural OpenAPI schemas of `forProvider` and `atProvider`.

use super::rules;
use ferrule_api::{
    descriptor::{Compare, Field, Kind, Reference, Shape, Type},
    envelope::{CredentialRef, ObjectRef, Selector},
};
use schemars::{
    JsonSchema, Schema, generate::SchemaSettings, json_schema, transform::RecursiveTransform,
};
use serde_json::{Map, Value, json};

/// Kubernetes prices a rule in a list by the list's longest length, so each needs one.
const DEFAULT_MAX_OBJECTS: i64 = 100;

/// Lets a string that still holds a `$(name)` past its pattern.
const OR_HOLDS_VALUE: &str = r"|\$\([A-Za-z][A-Za-z0-9_]*\)";

/// The schema that a Rust type derives, in the subset that CRDs allow.
pub fn derived<T: JsonSchema>() -> Schema {
    let structural = RecursiveTransform(|schema: &mut Schema| {
        for key in ["title", "nullable"] {
            schema.remove(key);
        }
        if schema.get("additionalProperties") == Some(&Value::Bool(false)) {
            schema.remove("additionalProperties");
        }
        if schema.get("type").is_none() {
            schema.insert("type".into(), "object".into());
            schema.insert("x-kubernetes-preserve-unknown-fields".into(), true.into());
        }
    });
    let settings = SchemaSettings::openapi3().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    settings.with_transform(structural).into_generator().into_root_schema_for::<T>()
}

pub fn for_provider(kind: &Kind) -> Schema {
    schema(&kind.spec, if kind.cloud_control.is_some() { Section::Model } else { Section::Spec })
}

/// What Cloud Control shows often breaks its own schema, so that status is not validated.
pub fn at_provider(kind: &Kind) -> Schema {
    if kind.cloud_control.is_some() {
        free_object()
    } else {
        schema(&kind.observed, Section::Status)
    }
}

fn free_object() -> Schema {
    json_schema!({"type": "object", "x-kubernetes-preserve-unknown-fields": true})
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// Required fields are checked on the spec, which knows whether the object can create.
    Spec,
    Item,
    /// The same two for Cloud Control, whose lists nest too deeply for rules in them to fit the API server's budget.
    Model,
    ModelItem,
    Status,
}

fn schema(ty: &Type, place: Section) -> Schema {
    let within = match place {
        Section::Spec => Section::Item,
        Section::Model => Section::ModelItem,
        other => other,
    };
    let mut schema = match &ty.shape {
        Shape::String => json_schema!({"type": "string"}),
        Shape::Timestamp => json_schema!({"type": "string", "format": "date-time"}),
        Shape::Integer => json_schema!({"type": "integer", "format": "int64"}),
        Shape::Number => json_schema!({"type": "number"}),
        Shape::Boolean => json_schema!({"type": "boolean"}),
        Shape::Object(_) => object(ty, place),
        Shape::Json => json_schema!({"x-kubernetes-preserve-unknown-fields": true}),
        Shape::Like(_) => free_object(),
        Shape::List(item) => json_schema!({"type": "array", "items": schema(item, within)}),
        Shape::Map(item) => {
            json_schema!({"type": "object", "additionalProperties": schema(item, within)})
        }
    };
    let (min, max) = match ty.shape {
        Shape::String => ("minLength", "maxLength"),
        Shape::List(_) => ("minItems", "maxItems"),
        Shape::Map(_) => ("minProperties", "maxProperties"),
        _ => ("minimum", "maximum"),
    };
    let holds_objects = within == Section::Item && ty.item().is_some() && ty.element().is_object();
    let keywords = [
        (min, ty.min.map(Value::from)),
        (max, ty.max.or(holds_objects.then_some(DEFAULT_MAX_OBJECTS)).map(Value::from)),
        ("pattern", ty.pattern.as_ref().map(|pattern| format!("{pattern}{OR_HOLDS_VALUE}").into())),
        ("enum", (!ty.values.is_empty() && !ty.open).then(|| json!(ty.values))),
    ];
    for (keyword, value) in keywords {
        value.map(|value| schema.insert(keyword.into(), value));
    }
    schema
}

fn object(ty: &Type, place: Section) -> Schema {
    let mut properties = Map::new();
    for field in ty.fields() {
        for (key, mut schema, description) in spellings(field, place) {
            schema.insert("description".into(), description.into());
            // The rule that excludes its Secret can name only a field that has a type.
            if field.secret.is_some() && field.ty.shape == Shape::Json && key == field.name {
                schema.insert("type".into(), "object".into());
            }
            properties.insert(key.to_owned(), schema.into());
        }
    }
    let mut schema = json_schema!({"type": "object", "properties": properties});
    let mut validations = rules::exclusions(ty);
    if matches!(place, Section::Item | Section::ModelItem) {
        let (plain, spelled): (Vec<_>, Vec<_>) = (ty.fields().iter())
            .filter(|field| field.required)
            .partition(|field| field.spellings().len() == 1 && field.follows.is_none());
        if !plain.is_empty() {
            schema.insert(
                "required".into(),
                plain.iter().flat_map(|field| field.spellings()).collect(),
            );
        }
        validations.extend(spelled.into_iter().map(|field| rules::required_in_item(ty, field)));
        validations.extend(rules::required_choices_in_item(ty));
    }
    if !validations.is_empty() && place != Section::ModelItem {
        schema.insert(rules::KEYWORD.into(), validations.into());
    }
    schema
}

/// Each key under which a manifest can give the field, with its schema and description.
fn spellings(field: &Field, place: Section) -> Vec<(&str, Schema, String)> {
    let mut all = Vec::new();
    if place == Section::Status {
        return vec![(
            &field.name,
            schema(&field.ty, place),
            format!("AWS member {}.", field.member),
        )];
    }
    if field.has_plain_form() {
        let mut plain = schema(&field.ty, place);
        // Validation rules then compare it without regard to order, too.
        if field.compare == Compare::Set {
            plain.insert("x-kubernetes-list-type".into(), "set".into());
        }
        all.push((&*field.name, plain, field.description.clone()));
    }
    if let Some(secret) = &field.secret {
        let description =
            format!("Takes {} from a key of a Secret. {}", field.member, field.description);
        all.push((&secret.key, in_collections(&field.ty, derived::<CredentialRef>()), description));
        if let Some(key) = &secret.json_key {
            let description = format!(
                "Makes {} a JSON object, each member of which comes from a key of a Secret.",
                field.member
            );
            let mut members =
                in_collections(&Shape::Map(Box::default()).into(), derived::<CredentialRef>());
            members.insert("minProperties".into(), 1.into());
            all.push((key, members, description));
        }
    }
    if let Some(reference) = &field.reference {
        let takes = format!(
            "Takes {} from atProvider.{} of {}",
            field.name,
            reference.path,
            reference.targets()
        );
        let by_name = in_collections(&field.ty, pointer::<ObjectRef>(reference));
        all.push((&reference.key, by_name, format!("{takes}, by name.")));
        all.push((
            &reference.selector_key,
            pointer::<Selector>(reference),
            format!("{takes}, by labels."),
        ));
    }
    all
}

/// A reference or a selector, which must name a kind where any fits.
fn pointer<T: JsonSchema>(reference: &Reference) -> Schema {
    let mut schema = derived::<T>().to_value();
    if !reference.kinds.is_empty() {
        schema["properties"]["kind"]["enum"] = json!(reference.kinds);
    }
    if reference.default_kind().is_none() {
        let required = schema["required"].as_array().into_iter().flatten().cloned();
        schema["required"] = required.chain(["kind".into()]).collect();
    }
    schema.try_into().unwrap_or_default()
}

/// `element` inside the lists and maps of `ty`.
fn in_collections(ty: &Type, element: Schema) -> Schema {
    match &ty.shape {
        Shape::List(item) => {
            json_schema!({"type": "array", "items": in_collections(item, element)})
        }
        Shape::Map(item) => {
            json_schema!({"type": "object", "additionalProperties": in_collections(item, element)})
        }
        _ => element,
    }
}
