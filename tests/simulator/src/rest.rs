//! The parts of a REST call that live outside the body: routes, URI labels, query members, headers.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

use crate::model::{Kind, Route, Service, Shape};
use crate::wire::{HttpRequest, header};

pub type Pairs = Vec<(String, String)>;

/// The operation that a request is for, and the labels in its path.
pub fn route(model: &Service, http: &HttpRequest) -> Option<(String, Pairs)> {
    model
        .operations
        .iter()
        .filter(|(_, operation)| operation.http.method == http.method().as_str())
        .find_map(|(name, operation)| {
            Some((name.clone(), labels(&operation.http.request_uri, http.uri().path())?))
        })
}

fn labels(template: &str, path: &str) -> Option<Pairs> {
    if template.split('/').count() != path.split('/').count() {
        return None;
    }
    let mut found = Vec::new();
    for (expected, actual) in template.split('/').zip(path.split('/')) {
        match expected.strip_prefix('{').and_then(|label| label.strip_suffix('}')) {
            Some(label) => found.push((label.to_owned(), unescape(actual))),
            None if expected == actual => {}
            None => return None,
        }
    }
    Some(found)
}

/// Adds the members that are not in the body to `input`, which must be an object.
pub fn bind(
    model: &Service,
    shape: &Shape,
    http: &HttpRequest,
    labels: &[(String, String)],
    input: &mut Value,
) {
    let query = form(http.uri().query().unwrap_or_default());
    for (name, member) in &shape.members {
        let key = member.wire_name(name);
        let texts: Vec<&str> = match member.location.as_deref() {
            Some("uri") => values_of(labels, key),
            Some("querystring") => values_of(&query, key),
            Some("header") => header(http.headers(), key).into_iter().collect(),
            _ => Vec::new(),
        };
        let Some(&first) = texts.first() else { continue };
        input[name.as_str()] = match model.shape(Some(member)).kind {
            Kind::List => Value::from(texts),
            // Text that does not parse stays a string, which validation refuses.
            Kind::Integer | Kind::Double | Kind::Boolean => {
                first.parse::<Value>().unwrap_or_else(|_| Value::from(first))
            }
            _ => Value::from(first),
        };
    }
}

fn values_of<'a>(pairs: &'a [(String, String)], key: &str) -> Vec<&'a str> {
    pairs.iter().filter(|(name, _)| name == key).map(|(_, value)| value.as_str()).collect()
}

/// The path and query of a request: the reverse of `route` and `bind`.
pub fn uri(route: &Route, shape: &Shape, input: &Value) -> String {
    let mut path = route.request_uri.clone();
    let mut query = Vec::new();
    for (name, member) in &shape.members {
        let key = member.wire_name(name);
        let Some(given) = input.get(name) else { continue };
        match (member.location.as_deref(), given) {
            (Some("uri"), _) => path = path.replace(&format!("{{{key}}}"), &escape(given)),
            (Some("querystring"), Value::Array(list)) => {
                query.extend(list.iter().map(|item| format!("{key}={}", escape(item))));
            }
            (Some("querystring"), _) => query.push(format!("{key}={}", escape(given))),
            _ => {}
        }
    }
    if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) }
}

/// The pairs of a query string or a form body.
pub fn form(encoded: &str) -> Pairs {
    encoded
        .replace('+', " ")
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (unescape(name), unescape(value)))
        .collect()
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn escape(value: &Value) -> String {
    match value {
        Value::String(text) => utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
        other => other.to_string(),
    }
}
