//! Completes a request with what is known only when the call is made.

use crate::Identity;
use ferrule_api::{
    descriptor::{Binding, Call, Source},
    path,
};
use serde_json::Value;

#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub identity: &'a Identity,
    pub observed: &'a Value,
    /// The idempotency token of a create, or the id of a running operation.
    pub handle: &'a str,
}

impl<'a> Known<'a> {
    pub fn identity(identity: &'a Identity) -> Self {
        Self { identity, observed: &Value::Null, handle: "" }
    }
}

/// The members that come from the one item that a call is about.
pub fn for_item(call: &Call, item: &Value) -> Value {
    let mut request = Value::Object(Default::default());
    for Binding { to, from } in &call.input {
        let value = match from {
            Source::Item(member) => path::get(item, member).cloned(),
            Source::ItemId => item.as_str().and_then(|arn| arn.rsplit('/').next()).map(Value::from),
            _ => None,
        };
        value.into_iter().for_each(|value| path::set(&mut request, to, value));
    }
    request
}

/// Fails with the path of a value that AWS should have reported and did not.
pub fn complete(mut request: Value, bindings: &[Binding], known: Known) -> Result<Value, String> {
    for Binding { to, from } in bindings {
        let value = match from {
            // An optional part that is not set is empty.
            Source::Identity(part) => match known.identity.get(part).ok_or(part)?.as_str() {
                "" => continue,
                value => value.into(),
            },
            Source::Observed(at) => path::get(known.observed, at).ok_or(at)?.clone(),
            Source::IfObserved(at) if let Some(value) = path::get(known.observed, at) => {
                value.clone()
            }
            Source::Token | Source::Operation => known.handle.into(),
            Source::Literal(value) => value.clone(),
            _ => continue,
        };
        path::set(&mut request, to, value);
    }
    Ok(request)
}
