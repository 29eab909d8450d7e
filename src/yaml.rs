//! Reads one YAML document as kubectl would.

use serde_json::Value;

/// Null for an empty one. An error's line counts `lines_before` too.
pub fn parse(text: &str, lines_before: usize) -> Result<Value, String> {
    // File modes are written 0644.
    let options = || serde_saphyr::options! { legacy_octal_numbers: true, with_snippet: false };
    let text = text.trim_start_matches('\u{feff}');
    serde_saphyr::from_str_with_options(text, options()).or_else(|_| {
        let placed = "\n".repeat(lines_before) + text;
        serde_saphyr::from_str_with_options(&placed, options()).map_err(|error| error.to_string())
    })
}

pub fn print(value: &Value) -> String {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX / 2 };
    // JSON is YAML too.
    serde_saphyr::to_string_with_options(value, options).unwrap_or_else(|_| value.to_string())
}
