//! Finds the passwords in URLs, which no schema marks as secrets.

use regex::Regex;
use std::sync::LazyLock;

/// What SNS shows in place of one.
const MASK: &str = "****";

static CREDENTIALS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"://([^\s/?#:"]*):([^\s/"]+)@"#).expect("the pattern is valid"));

pub fn are_in(text: &str) -> bool {
    CREDENTIALS.captures_iter(text).any(|parts| &parts[2] != MASK)
}

pub fn removed(text: &str) -> String {
    CREDENTIALS.replace_all(text, "://${1}@").into_owned()
}
