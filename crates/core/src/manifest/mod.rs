//! What `import` and `convert` both need to write a short, safe manifest.

mod listed;
pub mod names;
pub mod passwords;
pub mod sharing;
pub mod usual;

pub use listed::Listed;

use crate::resolve;
use ferrule_api::descriptor::{Compare, Field};
use serde_json::Value;

/// A JSON document gets a line for each member, unless it is short.
pub fn spelled(field: &Field, value: &Value) -> Value {
    let text = value
        .as_str()
        .filter(|text| text.len() > 60 && matches!(field.compare, Compare::Json | Compare::Policy));
    // Printing would respell numbers that are not small integers.
    let document = text.filter(|text| {
        text.parse::<Value>()
            .is_ok_and(|parsed| parsed.to_string().len() == resolve::compact(text).len())
    });
    document
        .and_then(|text| text.parse::<Value>().ok())
        .map_or_else(|| value.clone(), |document| format!("{document:#}\n").into())
}
