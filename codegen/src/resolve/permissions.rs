//! The IAM actions that AWS wants of a caller besides the operation's own.

use crate::{diagnostics::Diagnostics, model::Model, syntax::Block};
use ferrule_api::descriptor::Permission;
use std::collections::BTreeMap;

/// The operations whose own action has another name.
pub fn actions(service: &Block, model: &Model, errors: &Diagnostics) -> BTreeMap<String, String> {
    let renamed = service.entries("actions").iter().filter_map(|(operation, node)| {
        let operation =
            errors.choose(operation, "operation", model.operations.keys().map(|name| &**name))?;
        if node.text().is_none() {
            errors.error(&node.site, "wrong type of value", "expected a string in quotes");
        }
        Some((operation.to_owned(), node.text()?.value))
    });
    renamed.collect()
}

pub fn permissions(owner: &Block, model: &Model, errors: &Diagnostics) -> Vec<Permission> {
    let resolve = |block: &Block| {
        let strings = |key| block.texts(key).into_iter().map(|text| text.value).collect();
        for action in block.texts("actions") {
            let is_word = |word: &str| {
                !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
            };
            if !action.value.split_once(':').is_some_and(|(a, b)| is_word(a) && is_word(b)) {
                errors.error(&action.site, "not one IAM action", "write it like `iam:PassRole`");
            }
        }
        let known = || model.operations.keys().map(|name| &**name);
        let condition = block.entries("when").iter().map(|(key, values)| {
            let texts: Vec<_> = values.texts().into_iter().map(|text| text.value).collect();
            if texts.is_empty() {
                errors.error(&key.site, "no value", "give a string or a list of strings");
            }
            (key.value.clone(), texts)
        });
        Permission {
            operations: (block.texts("operations").iter())
                .filter_map(|name| errors.choose(name, "operation", known()).map(String::from))
                .collect(),
            actions: strings("actions"),
            resources: strings("resources"),
            condition: condition.collect(),
        }
    };
    owner.blocks("permission").map(resolve).collect()
}
