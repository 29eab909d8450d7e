//! Turns the models' Java patterns into the RE2 that Kubernetes checks, where RE2 can say them.

use regex::Regex;
use std::sync::LazyLock;

static UNICODE_ESCAPE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\u([0-9A-Fa-f]{4})").expect("a valid pattern"));

/// What the `regex` crate accepts and RE2 does not, or reads otherwise: class intersections, long
/// class names, possessive quantifiers and repeats above 1,000.
static NOT_RE2: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"&&|\\[pP]\{\w{3,}\}|[*+?}]\+[^\]]*$|\{(\d*,)?(100[1-9]|10[1-9]\d|1[1-9]\d\d|[2-9]\d{3}|\d{5,}),?\d*\}")
        .expect("a valid pattern")
});

pub fn to_re2(java: &str) -> Option<String> {
    let pattern = UNICODE_ESCAPE.replace_all(java, r"\x{$1}");
    if NOT_RE2.is_match(&pattern) || regex_syntax::parse(&pattern).is_err() {
        return None;
    }
    // Services match the whole value, and Kubernetes searches in it.
    let anchored = pattern.starts_with('^') || pattern.ends_with('$');
    Some(if anchored { pattern.into_owned() } else { format!("^(?:{pattern})$") })
}

#[cfg(test)]
mod tests {
    use super::to_re2;

    #[test]
    fn patterns_are_anchored_and_translated() {
        assert_eq!(to_re2(r"[\.\-_a-z]+").as_deref(), Some(r"^(?:[\.\-_a-z]+)$"));
        assert_eq!(to_re2(r"^[\u0020-\u007E]+$").as_deref(), Some(r"^[\x{0020}-\x{007E}]+$"));
        assert_eq!(to_re2("^a{1,1000}$").as_deref(), Some("^a{1,1000}$"));
    }

    #[test]
    fn what_re2_cannot_say_is_dropped() {
        for java in ["^(?!aws:).*", r"\p{Alpha}+", "[a-z&&[^b]]", "a{1,2048}", "a++", r"\uD800"] {
            assert_eq!(to_re2(java), None, "{java}");
        }
    }
}
