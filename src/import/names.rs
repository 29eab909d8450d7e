//! Makes names that Kubernetes accepts, and that do not repeat.

use super::{Resource, aliases};
use std::collections::HashSet;

/// Short enough to be a label's value too.
const MAX_NAME: usize = 58;

/// One for each resource, in their order.
pub fn of_objects(resources: &[Resource]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |Resource { registered, seen }: &Resource| {
        let candidates = aliases(registered, seen).into_iter().map(|alias| dashed(readable(alias)));
        let stem = candidates
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_else(|| registered.kind.name.to_lowercase());
        unique(&stem, |name| taken.insert((&*registered.id, name.to_owned())))
    };
    resources.iter().map(name).collect()
}

/// `stem`, or else the first of `stem-2`, `stem-3` and so on that can be taken.
pub fn unique(stem: &str, mut take: impl FnMut(&str) -> bool) -> String {
    let mut candidates =
        (1..).map(|count| if count == 1 { stem.to_owned() } else { format!("{stem}-{count}") });
    candidates.find(|name| take(name)).expect("the numbers do not end")
}

/// Of an ARN, what follows the type.
fn readable(alias: &str) -> &str {
    let resource = alias.strip_prefix("arn:").and_then(|rest| rest.splitn(5, ':').nth(4));
    resource.map_or(alias, |resource| resource.split_once('/').map_or(resource, |(_, rest)| rest))
}

pub fn dashed(text: &str) -> String {
    let words: Vec<_> = text
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let joined = words.join("-").to_lowercase();
    joined[..joined.len().min(MAX_NAME)].trim_end_matches('-').to_owned()
}
