//! What names an object. Parsed whole, one takes up to a hundred times the memory of its text.

use super::Need;
use ferrule_core::yaml::{self, Part};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A smaller document is parsed whole at once, since most are needed.
const MIN_BYTES: usize = 64 << 10;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Outline {
    api_version: Option<String>,
    kind: Option<String>,
    metadata: Option<Metadata>,
    spec: Option<Spec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<Outline>>,
}

#[derive(Deserialize, Serialize)]
struct Metadata {
    name: Option<Value>,
    namespace: Option<Value>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    for_provider: Option<AnyMap>,
}

#[derive(Deserialize, Serialize)]
struct AnyMap {}

pub fn of(object: &Value) -> Value {
    let metadata = &object["metadata"];
    let metadata = json!({"name": metadata["name"], "namespace": metadata["namespace"]});
    json!({"apiVersion": object["apiVersion"], "kind": object["kind"], "metadata": metadata})
}

/// That of a large document, unless it has an object that is needed.
pub fn unless(part: &Part, is_needed: Need) -> Option<Value> {
    fn needs_any(outline: &Value, is_needed: Need) -> bool {
        let mut items = outline["items"].as_array().into_iter().flatten();
        is_needed(outline) || items.any(|item| needs_any(item, is_needed))
    }
    let text = Some(&part.text).filter(|text| text.len() >= MIN_BYTES)?;
    let outline = json!(yaml::parse::<Outline>(text, 0).ok()?);
    (!needs_any(&outline, is_needed)).then_some(outline)
}
