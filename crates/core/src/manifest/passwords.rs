//! Finds the passwords that no schema marks as secrets, in URLs and in variables.

use regex::{Captures, Regex};
use std::sync::LazyLock;

/// What SNS shows in place of one.
const MASK: &str = "****";

/// In each alternative, the first group is what goes before the password, and the second that itself.
const FORMS: [&str; 4] = [
    r#"(://[^\s/?#:"]*:)([^\s/"]+)@"#,
    // It may have a slash, unless it starts like a port.
    r#"(://[^\s/?#:"\[]*:)([0-9]*[^\s/"0-9$][^\s"@]*)@"#,
    // A web address with a user alone has a token there.
    r#"(https?://)([^\s/?#:"]+)@"#,
    r#"(://[^\s"]*?[?&](?i:[a-z_-]*(?:password|secret|token|api[_-]?key))=)([^\s&#"\\]+)"#,
];

static CREDENTIALS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&FORMS.join("|")).expect("the patterns are valid"));

/// What the match has before the password, and the password.
fn split<'t>(found: &Captures<'t>) -> [&'t str; 2] {
    found.extract().1
}

pub fn are_in(text: &str) -> bool {
    let is_real = |password: &str| password != MASK && !password.starts_with("$(");
    CREDENTIALS.captures_iter(text).any(|found| is_real(split(&found)[1]))
}

/// Whether a variable of this name and value is likely to be a credential, and not to name one.
pub fn is_variable(name: &str, value: &str) -> bool {
    const WORDS: [&str; 7] = ["credential", "key", "pass", "private", "pwd", "secret", "token"];
    let name = name.to_lowercase();
    are_in(value)
        || WORDS.iter().any(|word| name.contains(word))
            && !value.is_empty()
            && !value.starts_with("arn:")
}

pub fn removed(text: &str) -> String {
    let without = |found: &Captures| {
        let [before, password] = split(found);
        let after = &found[0][before.len() + password.len()..];
        format!("{}{after}", before.trim_end_matches(':'))
    };
    CREDENTIALS.replace_all(text, without).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_found_wherever_a_url_has_them() {
        for url in [
            "https://user:hunter2@example.com/x",
            "https://user:hun/hunter2@example.com/x",
            "https://hunter2@example.com/x",
            "https://example.com/x?a=1&access_token=hunter2",
        ] {
            assert!(are_in(url) && !removed(url).contains("hunter2"), "{url}");
        }
        for url in [
            "https://user:****@example.com",
            "https://example.com:8443/@shop",
            "ssh://git@example.com",
        ] {
            assert!(!are_in(url), "{url}");
        }
    }
}
