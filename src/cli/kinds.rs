//! `ferrule kinds`

use super::selection;
use crate::registry;
use ferrule_aws::cloud_control::pack;
use ferrule_core::Registered;

/// A line for each kind, without a heading, so that the lines can be counted and cut.
pub fn list(patterns: &[String]) -> Result<String, String> {
    let mut kinds = Vec::from_iter(registry::kinds().iter().filter(|_| patterns.is_empty()));
    for pattern in patterns {
        kinds.extend(match registry::service(pattern) {
            Ok(service) => selection::matching(&format!("{service}.*"))?,
            Err(_) => selection::chosen(std::slice::from_ref(pattern))?,
        });
    }
    kinds.sort_by_key(|registered| &registered.id);
    kinds.dedup_by_key(|registered| &registered.id);
    let width = kinds.iter().map(|registered| registered.id.len()).max().unwrap_or(0);
    let line = |registered: &Registered| {
        let (backend, on_delete, review) = match pack::find(&registered.id) {
            Some(packed) if packed.is_reviewed => ("cloudcontrol", packed.on_delete, "reviewed"),
            Some(packed) => ("cloudcontrol", packed.on_delete, "-"),
            None => ("sdk", registered.kind.on_delete(), "reviewed"),
        };
        format!("{:<width$}  {backend:<12}  {on_delete:<11}  {review}\n", registered.id)
    };
    Ok(kinds.into_iter().map(line).collect())
}
