//! Puts a kind's schemas inside the envelope's, and that inside a CustomResourceDefinition.

use super::{docs, field_schema, rules};
use ferrule_api::{
    OwnKind,
    descriptor::Kind,
    envelope::{ProviderConfigKind, Spec, Status},
    grant::GrantSpec,
    output::{OutputSpec, OutputStatus},
    provider_config::{self, ProviderConfigSpec, ProviderConfigStatus},
};
use serde_json::{Value, json};
use std::sync::LazyLock;

static SPEC: LazyLock<Value> = LazyLock::new(|| field_schema::derived::<Spec>().to_value());
static STATUS: LazyLock<Value> = LazyLock::new(|| field_schema::derived::<Status>().to_value());

pub fn kind(kind: &Kind) -> Value {
    let mut spec = SPEC.clone();
    embed(&mut spec["properties"]["forProvider"], field_schema::for_provider(kind).into());
    spec["properties"]["forProvider"]["properties"]["region"] = json!({
        "description": docs::region_note(kind),
        "type": "string",
        "maxLength": 32,
        "pattern": provider_config::REGION,
    });
    spec["properties"]["forProvider"]["default"] = json!({});
    spec[rules::KEYWORD] = rules::on_spec(kind).into();

    let mut status = STATUS.clone();
    embed(&mut status["properties"]["atProvider"], field_schema::at_provider(kind).into());

    let mut root = root_schema(&kind.description, spec);
    root["properties"]["status"] = with_conditions(status);
    root[rules::KEYWORD] = rules::on_root(kind).into();

    let columns = [
        column("SYNCED", &condition("Synced", "status")),
        column("READY", &condition("Ready", "status")),
        column("REASON", &condition("Synced", "reason")),
        column("EXTERNAL-NAME", ".status.externalName"),
        age_column(),
        message_column("Synced"),
    ];
    let version = json!({"schema": {"openAPIV3Schema": root}, "additionalPrinterColumns": columns, "subresources": {"status": {}}});
    let names = json!({"kind": kind.name, "plural": kind.plural, "categories": ["ferrule", "managed", "aws"]});
    definition(&kind.group(), names, "Namespaced", version)
}

pub fn own(kind: OwnKind) -> Value {
    let version = match kind {
        OwnKind::Config(kind) => provider_config(kind),
        OwnKind::Grant => grant(),
        OwnKind::Output => output(),
    };
    let names =
        json!({"kind": kind.name(), "plural": kind.plural(), "categories": ["ferrule", "aws"]});
    let scope = if kind.is_namespaced() { "Namespaced" } else { "Cluster" };
    definition(ferrule_api::GROUP, names, scope, version)
}

fn grant() -> Value {
    let spec = field_schema::derived::<GrantSpec>().to_value();
    let root = root_schema("Lets objects of other namespaces refer to some of this one's.", spec);
    json!({"schema": {"openAPIV3Schema": root}})
}

fn output() -> Value {
    let mut spec = field_schema::derived::<OutputSpec>().to_value();
    spec[rules::KEYWORD] = rules::on_output().into();
    let mut root = root_schema(
        "A ConfigMap and a Secret with values from other objects, under an application's own keys.",
        spec,
    );
    root["properties"]["status"] =
        with_conditions(field_schema::derived::<OutputStatus>().to_value());
    let columns = [
        column("SYNCED", &condition("Synced", "status")),
        column("READY", &condition("Ready", "status")),
        column("REASON", &condition("Synced", "reason")),
        age_column(),
        message_column("Synced"),
    ];
    json!({"schema": {"openAPIV3Schema": root}, "additionalPrinterColumns": columns, "subresources": {"status": {}}})
}

fn with_conditions(mut status: Value) -> Value {
    // Without this, the default of observedGeneration would not apply to a new object.
    status["default"] = json!({});
    status["properties"]["conditions"]["x-kubernetes-list-type"] = "map".into();
    status["properties"]["conditions"]["x-kubernetes-list-map-keys"] = json!(["type"]);
    status
}

fn provider_config(kind: ProviderConfigKind) -> Value {
    let mut spec = field_schema::derived::<ProviderConfigSpec>().to_value();
    spec[rules::KEYWORD] = rules::on_provider_config(kind.is_namespaced()).into();
    let mut root =
        root_schema("The credentials and the defaults with which Ferrule reaches AWS.", spec);
    root["properties"]["status"] = field_schema::derived::<ProviderConfigStatus>().to_value();
    let columns = [
        column("READY", &condition("Ready", "status")),
        column("ACCOUNT", ".status.accountId"),
        column("REGION", ".spec.region"),
        column("SOURCE", ".spec.credentials.source"),
        age_column(),
        message_column("Ready"),
    ];
    json!({"schema": {"openAPIV3Schema": root}, "additionalPrinterColumns": columns, "subresources": {"status": {}}})
}

fn condition(name: &str, part: &str) -> String {
    format!(".status.conditions[?(@.type=='{name}')].{part}")
}

/// Shown by `-o wide`.
fn message_column(of: &str) -> Value {
    let mut message = column("MESSAGE", &condition(of, "message"));
    message["priority"] = 1.into();
    message
}

/// Replaces the envelope's placeholder, and keeps its description.
fn embed(placeholder: &mut Value, mut schema: Value) {
    schema["description"] = placeholder["description"].take();
    *placeholder = schema;
}

fn root_schema(description: &str, spec: Value) -> Value {
    json!({
        "description": description,
        "type": "object",
        "required": ["spec"],
        "properties": {
            "apiVersion": {"type": "string"},
            "kind": {"type": "string"},
            "metadata": {"type": "object"},
            "spec": spec,
        },
    })
}

fn column(name: &str, path: &str) -> Value {
    json!({"name": name, "type": "string", "jsonPath": path})
}

fn age_column() -> Value {
    json!({"name": "AGE", "type": "date", "jsonPath": ".metadata.creationTimestamp"})
}

fn definition(group: &str, names: Value, scope: &str, mut version: Value) -> Value {
    version["name"] = ferrule_api::VERSION.into();
    version["served"] = true.into();
    version["storage"] = true.into();
    let mut crd = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{}.{group}", names["plural"].as_str().unwrap_or_default())},
        "spec": {"group": group, "names": names, "scope": scope, "versions": [version]},
    });
    // No release has fewer fields than the last, so the chart refuses a rollback by this.
    let count = ferrule_api::crd::fields(&crd).len().to_string();
    crd["metadata"]["annotations"] = json!({ferrule_api::crd::FIELD_COUNT: count});
    crd
}
