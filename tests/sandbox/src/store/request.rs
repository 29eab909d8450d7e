//! What a request to the Kubernetes API asks for.

use hyper::Method;
use hyper::http::request::Parts;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

/// In a list or a watch, an empty namespace or name stands for all.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// As a CRD is named: `rules.events.aws.ferrule.dev`, or `secrets.`.
    pub resource: String,
    pub namespace: String,
    pub name: String,
}

pub struct Call {
    pub method: Method,
    pub key: Key,
    pub is_list: bool,
    pub is_status: bool,
    pub watch_since: Option<u64>,
    pub content_type: String,
    pub body: Value,
    wants_only_metadata: bool,
}

impl Call {
    pub fn new(head: &Parts, body: &[u8]) -> Self {
        let segments: Vec<_> = head.uri.path().split('/').skip(1).collect();
        let (group, rest) = match &segments[..] {
            ["api", _, rest @ ..] => ("", rest),
            ["apis", group, _, rest @ ..] => (*group, rest),
            other => ("", other),
        };
        let (namespace, rest) = match rest {
            ["namespaces", namespace, rest @ ..] if !rest.is_empty() => (*namespace, rest),
            _ => ("", rest),
        };
        let query = percent_decode_str(head.uri.query().unwrap_or_default()).decode_utf8_lossy();
        let parameter = |start: &str| query.split('&').find_map(|pair| pair.strip_prefix(start));
        let header = |name: &str| {
            head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
        };
        let name =
            rest.get(1).copied().or(parameter("fieldSelector=metadata.name=")).unwrap_or_default();
        Self {
            method: head.method.clone(),
            key: Key {
                resource: format!("{}.{group}", rest.first().unwrap_or(&"")),
                namespace: namespace.into(),
                name: name.into(),
            },
            is_list: rest.len() == 1,
            is_status: rest.get(2) == Some(&"status"),
            watch_since: parameter("watch=true")
                .and(parameter("resourceVersion="))
                .and_then(|version| version.parse().ok()),
            content_type: header("content-type").into(),
            body: serde_json::from_slice(body).unwrap_or_default(),
            wants_only_metadata: header("accept").contains("PartialObjectMetadata"),
        }
    }

    pub fn selects(&self, key: &Key) -> bool {
        let fits = |wanted: &str, actual: &str| wanted.is_empty() || wanted == actual;
        self.key.resource == key.resource
            && fits(&self.key.namespace, &key.namespace)
            && fits(&self.key.name, &key.name)
    }

    pub fn view(&self, object: &Value) -> Value {
        if self.wants_only_metadata {
            json!({"metadata": object["metadata"]})
        } else {
            object.clone()
        }
    }
}
