//! Evaluates a CRD's CEL rules, as on a create: those that compare with a stored object do not apply.

use kube_cel::{CompiledSchema, ErrorKind, ValidationError, Validator};
use serde_json::{Value, json};
use std::collections::HashMap;

const KEYWORD: &str = "x-kubernetes-validations";

#[derive(Default)]
pub struct Rules {
    validator: Validator,
    /// By the text of a schema's rules.
    compiled: HashMap<String, CompiledSchema>,
}

impl Rules {
    /// The messages of the schema's own rules that `value` breaks.
    pub fn broken(&mut self, schema: &Value, value: &Value) -> Vec<String> {
        let Some(rules) = schema[KEYWORD].as_array() else { return Vec::new() };
        let compiled = self.compiled.entry(schema[KEYWORD].to_string()).or_insert_with(|| {
            let on_create = |rule: &&Value| !rule["rule"].to_string().contains("oldSelf");
            kube_cel::compile_schema(
                &json!({KEYWORD: Vec::from_iter(rules.iter().filter(on_create))}),
            )
        });
        let describe = |error: ValidationError| match error.kind {
            ErrorKind::ValidationFailure => error.message,
            ErrorKind::CompilationFailure => panic!("a generated rule: {}", error.message),
            // The library's message may quote the value, which could be a secret in the wrong place.
            _ => format!("the rule {} cannot be evaluated", error.rule),
        };
        let errors = self.validator.validate_compiled(compiled, value, None).err();
        errors.into_iter().flat_map(|all| all.into_vec()).map(describe).collect()
    }
}
