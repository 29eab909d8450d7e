//! Evaluates a CRD's CEL rules, as on a create: those that compare with a stored object do not apply.

use cel::{Context, Program};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Default)]
pub struct Rules(HashMap<String, Program>);

impl Rules {
    /// The messages of the schema's own rules that `value` breaks.
    pub fn broken(&mut self, schema: &Value, value: &Value) -> Vec<String> {
        let rules = schema["x-kubernetes-validations"].as_array().into_iter().flatten();
        let mut rules = rules
            .filter_map(|rule| Some((rule["rule"].as_str()?, rule["message"].as_str())))
            .filter(|(rule, _)| !rule.contains("oldSelf"))
            .peekable();
        if rules.peek().is_none() {
            return Vec::new();
        }
        let mut context = Context::default();
        context.add_variable("self", with_escaped_names(value)).expect("JSON fits CEL");
        let judge = |(rule, message): (&str, Option<&str>)| {
            let program = self
                .0
                .entry(rule.into())
                .or_insert_with(|| Program::compile(rule).expect("a generated rule"));
            match program.execute(&context) {
                Ok(cel::Value::Bool(true)) => None,
                Ok(_) => {
                    Some(message.map_or_else(|| format!("it fails the rule {rule}"), String::from))
                }
                Err(_) => Some(format!("the rule {rule} cannot be evaluated")),
            }
        };
        rules.filter_map(judge).collect()
    }
}

/// Kubernetes calls a field that has the name of a CEL keyword `__name__`.
fn with_escaped_names(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(with_escaped_names).collect(),
        Value::Object(members) => members
            .iter()
            .map(|(name, member)| (ferrule_api::crd::cel_name(name), with_escaped_names(member)))
            .collect(),
        other => other.clone(),
    }
}
