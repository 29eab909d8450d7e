//! Keeps an object for one tag away from the tags that say who holds a resource.

use crate::services::text;
use ferrule_core::{TAG_PREFIX, hooks::Hooks};
use serde_json::Value;

pub struct Tag;

impl Hooks for Tag {
    fn tidy_desired(&self, tag: &mut Value) -> Vec<String> {
        let reserved = [TAG_PREFIX, "aws:"].into_iter();
        let broken = reserved.filter(|start| text(&tag["key"]).starts_with(start));
        broken
            .map(|start| format!("spec.forProvider.key: tags that start with {start} are reserved"))
            .collect()
    }

    fn undeletable_reason(&self, tag: &Value) -> Option<&'static str> {
        text(&tag["key"]).starts_with(TAG_PREFIX).then_some("it is one of Ferrule's own tags")
    }
}
