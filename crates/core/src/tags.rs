//! The tags that Ferrule writes on a resource.

pub const OWNER_TAG: &str = "ferrule.dev/owner";
pub const HOLDER_TAG: &str = "ferrule.dev/holder";
/// `adopted`, or `created` for an object that might have adopted.
pub const ORIGIN_TAG: &str = "ferrule.dev/origin";
/// A digest of the `spec.replacement` under which the resource was created.
pub const REPLACEMENT_TAG: &str = "ferrule.dev/replacement";
/// The kept resources that need this one, as many as fit.
pub const USED_BY_TAG: &str = "ferrule.dev/used-by";

/// Tag keys with this prefix are Ferrule's.
pub const TAG_PREFIX: &str = "ferrule.dev/";

/// AWS's own do not count towards its limit.
pub fn count_tags(tags: &serde_json::Value) -> usize {
    tags.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with("aws:")).count()
}
