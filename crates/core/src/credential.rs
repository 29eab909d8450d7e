//! Makes a random credential that a field accepts.

use crate::random_bytes;
use ferrule_api::descriptor::Type;
use regex_lite::Regex;

/// Oracle takes at most 30 characters. This many carry over 160 bits.
const LENGTH: i64 = 28;

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: &str = "0123456789";

/// The classes that a value draws from, in the order in which they are tried. Services ask for rules that their
/// models omit, such as a symbol, and the hyphen is the one that all take and that needs no escaping in a URL.
const FORMS: [&[&str]; 5] = [
    &[LOWER, UPPER, "-", DIGITS],
    &[LOWER, UPPER, DIGITS],
    &[LOWER, UPPER, "!", DIGITS],
    &[LOWER, DIGITS],
    &["abcdef", DIGITS],
];

/// `None` if the type takes none of the forms.
pub fn generate(ty: &Type) -> Option<String> {
    let length = LENGTH.min(ty.max.unwrap_or(LENGTH)).max(ty.min.unwrap_or(0)) as usize;
    let pattern = ty.pattern.as_ref().and_then(|pattern| Regex::new(pattern).ok());
    let forms = FORMS.into_iter().filter(|classes| length > classes.len() && ty.values.is_empty());
    forms
        .map(|classes| draw(classes, length))
        .find(|value| pattern.as_ref().is_none_or(|pattern| pattern.is_match(value)))
}

/// It starts with one of each class, and has no further symbol.
fn draw(classes: &[&str], length: usize) -> String {
    let rest = String::from_iter(classes.iter().copied().filter(|class| class.len() > 1));
    let pick = |class: &str| {
        let position = u64::from_le_bytes(random_bytes()) % class.len() as u64;
        char::from(class.as_bytes()[position as usize])
    };
    classes.iter().copied().chain(std::iter::repeat(&*rest)).take(length).map(pick).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_fits_the_fields_limits_and_pattern() {
        let value = |min, max, pattern: &str| {
            generate(&Type { min, max, pattern: Some(pattern.into()), ..Type::default() })
        };
        let usual = value(None, None, "").unwrap();
        assert!(
            Regex::new("^[a-z][A-Z]-[0-9][a-zA-Z0-9]{24}$").unwrap().is_match(&usual),
            "{usual}"
        );
        assert_ne!(Some(usual), value(None, None, ""));
        assert_eq!(value(Some(8), Some(16), "^[a-zA-Z0-9]+$").unwrap().len(), 16);
        assert_eq!(value(Some(64), None, "^[0-9a-f]+$").unwrap().len(), 64);
        assert_eq!(value(None, None, "^-----BEGIN"), None);
    }
}
