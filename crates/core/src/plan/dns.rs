//! One spelling for a domain name. Route 53 adds the last dot, and writes `*` as `\052`.

/// In lower case, without the last dot, and with only the escapes that a name cannot do without.
pub fn canonical(name: &str) -> String {
    let mut pieces = name.strip_suffix('.').unwrap_or(name).split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok());
        match code.filter(|code| code.is_ascii_graphic() && !b".\\".contains(code)) {
            Some(code) => plain += &format!("{}{}", char::from(code), &piece[3..]),
            None => plain += &format!("\\{piece}"),
        }
    }
    plain.to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::canonical;

    #[test]
    fn only_an_escape_that_would_change_the_labels_stays() {
        assert_eq!(canonical(r"\052.Example.com."), "*.example.com");
        assert_eq!(canonical(r"a\056b\040c\9.example"), r"a\056b\040c\9.example");
    }
}
