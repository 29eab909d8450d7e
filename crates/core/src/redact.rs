//! Removes secret values from text that AWS wrote, before anyone can read it.

use base64::{Engine, prelude::*};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use secrecy::{ExposeSecret, SecretString};

pub const MASK: &str = "(redacted)";

const MAX_RETIRED: usize = 16;

pub(crate) const RFC_3986: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Default)]
pub struct Redactor(Vec<SecretString>);

impl Redactor {
    pub fn add(&mut self, secret: &str) {
        self.0.push(secret.into());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the current secrets, and keeps a few of those that they replace.
    pub fn renew(&mut self, current: Self) {
        let is_current = |old: &SecretString| {
            current.0.iter().any(|new| new.expose_secret() == old.expose_secret())
        };
        let retired: Vec<_> =
            self.0.drain(..).filter(|old| !is_current(old)).take(MAX_RETIRED).collect();
        self.0 = current.0.into_iter().chain(retired).collect();
    }

    pub fn redact(&self, text: &str) -> String {
        // Marking first keeps overlapping secrets from leaving parts of each other behind.
        let mut hidden = vec![false; text.len()];
        for form in self.0.iter().flat_map(|secret| forms(secret.expose_secret())) {
            for (start, found) in text.match_indices(&form) {
                hidden[start..start + found.len()].fill(true);
            }
        }
        let mut shown = String::new();
        for (index, letter) in text.char_indices() {
            if !hidden[index] {
                shown.push(letter);
            } else if index == 0 || !hidden[index - 1] {
                shown.push_str(MASK);
            }
        }
        shown
    }
}

/// The ways in which a service may quote a value.
fn forms(secret: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for value in [secret, secret.trim()].into_iter().filter(|value| !value.is_empty()) {
        let quoted = serde_json::Value::from(value).to_string();
        let json = &quoted[1..quoted.len() - 1];
        let percent = utf8_percent_encode(value, RFC_3986).to_string();
        let xml = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        forms.extend([
            value.to_owned(),
            json.to_owned(),
            escape_non_ascii(json),
            percent.replace("%20", "+"),
            percent,
            utf8_percent_encode(value, NON_ALPHANUMERIC).to_string(),
            xml.replace('"', "&quot;"),
            xml,
            BASE64_STANDARD_NO_PAD.encode(value),
            BASE64_URL_SAFE_NO_PAD.encode(value),
        ]);
    }
    forms
}

fn escape_non_ascii(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redactor(secrets: &[&str]) -> Redactor {
        let mut redactor = Redactor::default();
        secrets.iter().for_each(|secret| redactor.add(secret));
        redactor
    }

    #[test]
    fn a_secret_is_removed_in_every_encoding() {
        let redactor = redactor(&["p w\"é-1"]);
        for quoted in [
            "p w\"é-1",
            r#"p w\"é-1"#,
            r#"p w\"\u00e9-1"#,
            "p%20w%22%C3%A9-1",
            "p+w%22%C3%A9-1",
            "cCB3IsOpLTE",
        ] {
            assert_eq!(redactor.redact(&format!("bad '{quoted}'")), "bad '(redacted)'");
        }
    }

    #[test]
    fn overlapping_secrets_leave_nothing_behind() {
        assert_eq!(redactor(&["abcd", "cdef", ""]).redact("<abcdef>"), "<(redacted)>");
    }
}
