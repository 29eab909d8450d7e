//! `format`, with the verbs of Go's `printf` that Terraform has.

use super::{
    eval::{Eval, error},
    letters,
    modules::Evaluator,
    number::{self, INEXACT},
    value::Value,
};
use regex::Regex;
use std::sync::LazyLock;

static VERB: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([-+# 0]*)([1-9][0-9]*)?(?:\.([0-9]*))?(?:\[([1-9][0-9]*)\])?([a-zA-Z])")
        .expect("the pattern is valid")
});

/// Terraform's numbers have about 150 digits.
const MAX_PRECISION: usize = 100;

struct Verb<'p> {
    flags: &'p str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

impl Evaluator<'_> {
    pub fn format(
        &self,
        pattern: &Value,
        values: &[Value],
        room: &dyn Fn(usize) -> Eval<()>,
    ) -> Eval {
        let pattern = self.key(pattern)?;
        let (mut text, mut rest, mut next, mut used) = (String::new(), &*pattern, 0, 0);
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            if let Some(after) = after.strip_prefix('%') {
                (text, rest) = (text + "%", after);
                continue;
            }
            let Some(parts) = VERB.captures(after) else {
                return error("a verb of format is malformed");
            };
            let number = |group| {
                parts.get(group).map(|digits: regex::Match| match digits.as_str() {
                    "" => 0,
                    digits => digits.parse().unwrap_or(usize::MAX),
                })
            };
            let (width, precision) = (number(2).unwrap_or_default(), number(3));
            room(width.max(precision.unwrap_or_default()).saturating_add(text.len()))?;
            next = number(4).unwrap_or(next + 1);
            used = used.max(next);
            let Some(value) = values.get(next - 1) else {
                return error("format has too few arguments");
            };
            let letter = parts[5].chars().next().unwrap_or_default();
            text += &self.formatted(&Verb { flags: &parts[1], width, precision, letter }, value)?;
            rest = &after[parts[0].len()..];
        }
        if used < values.len() && !self.symbols.are_in(&pattern) {
            return error("format has too many arguments");
        }
        room(text.len() + rest.len()).map(|()| (text + rest).into())
    }

    fn formatted(&self, verb: &Verb, value: &Value) -> Eval<String> {
        let is_plain = verb.width == 0 && verb.precision.is_none();
        // A reference stays one as long as its length does not matter.
        let given = if is_plain && "svq".contains(verb.letter) {
            value.clone()
        } else {
            self.exact(value)?
        };
        let cut = |text: String| match verb.precision {
            Some(length @ 1..) => letters::of(&text).into_iter().take(length).collect(),
            _ => text,
        };
        let text = match (verb.letter, &given) {
            ('v', Value::Number(number)) if !verb.has('#') => verb.pad(number::shortest(*number)),
            ('v', Value::Text(text)) if !verb.has('#') => verb.pad(text.to_string()),
            ('v', Value::Untyped(_)) if !verb.has('#') => verb.pad(self.key(&given)?),
            ('v', _) => verb.pad(self.key(&self.encode(&given)?)?),
            ('s', _) => verb.pad(cut(self.key(&given)?)),
            ('q', _) => verb.pad(self.key(&self.encode(&cut(self.key(&given)?).into())?)?),
            ('t', _) => self.truth(&given)?.to_string(),
            ('d' | 'b' | 'o' | 'x' | 'X', _) => verb.whole(self.number(&given)?)?,
            ('f' | 'e' | 'E' | 'g' | 'G', _) => verb.fractional(self.roughly(&given)?)?,
            _ => return error("format has no such verb"),
        };
        match given == *value {
            true => Ok(text),
            false => self.key(&self.derived(text.into(), std::slice::from_ref(value))),
        }
    }
}

impl Verb<'_> {
    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn pad(&self, text: String) -> String {
        let filler = if self.has('0') { "0" } else { " " };
        let padding = filler.repeat(self.width.saturating_sub(letters::of(&text).len()));
        if self.has('-') { text + &padding } else { padding + &text }
    }

    fn signed(&self, number: f64, prefix: &str, digits: &str, takes_zeros: bool) -> String {
        let sign = match ['+', ' '].into_iter().find(|flag| self.has(*flag)) {
            _ if number < 0.0 => "-".into(),
            flag => String::from_iter(flag),
        };
        let missing = self.width.saturating_sub(sign.len() + prefix.len() + digits.len());
        match (self.has('0') && takes_zeros, self.has('-')) {
            (true, _) => format!("{sign}{prefix}{}{digits}", "0".repeat(missing)),
            (_, true) => format!("{sign}{prefix}{digits}{}", " ".repeat(missing)),
            _ => format!("{}{sign}{prefix}{digits}", " ".repeat(missing)),
        }
    }

    fn whole(&self, number: f64) -> Eval<String> {
        if number.fract() != 0.0 {
            return error(format!("%{} needs a whole number", self.letter));
        }
        let size = number.abs() as u64;
        let (prefix, digits) = match self.letter {
            'b' => ("0b", format!("{size:b}")),
            'o' => ("0", format!("{size:o}")),
            'x' => ("0x", format!("{size:x}")),
            'X' => ("0X", format!("{size:X}")),
            _ => ("", size.to_string()),
        };
        if size == 0 && self.precision == Some(0) {
            return Ok(String::new());
        }
        let zeros = "0".repeat(self.precision.unwrap_or_default().saturating_sub(digits.len()));
        let takes_zeros = self.precision.is_none() && !self.has('-');
        Ok(self.signed(
            number,
            if self.has('#') { prefix } else { "" },
            &(zeros + &digits),
            takes_zeros,
        ))
    }

    fn fractional(&self, (number, is_exact): (f64, bool)) -> Eval<String> {
        let (size, places) = (number.abs(), self.precision.unwrap_or(6));
        let digits = match self.letter {
            _ if places > MAX_PRECISION || number == 0.0 && !is_exact => None,
            'f' => rounded(size, is_exact, places),
            'g' | 'G' => (is_exact && self.precision.is_none()).then(|| number::shortest(size)),
            _ => scientific(size, places).filter(|_| is_exact),
        };
        let digits = digits.ok_or(INEXACT)?;
        let digits = if self.letter.is_uppercase() { digits.to_uppercase() } else { digits };
        Ok(self.signed(number, "", &digits, true))
    }
}

/// `None` where the digits that Ferrule lacks would decide.
fn rounded(size: f64, is_exact: bool, places: usize) -> Option<String> {
    let text = size.to_string();
    let (whole, given) = text.split_once('.').unwrap_or((&text, ""));
    if is_exact && given.len() <= places {
        let point = if places > 0 { "." } else { "" };
        return Some(format!("{whole}{point}{given}{}", "0".repeat(places - given.len())));
    }
    let is_binary = is_exact && (size * 1024.0).fract() == 0.0;
    let margin = if is_binary { 0.0 } else { size * if is_exact { 4e-16 } else { 1e-9 } };
    let [low, high] = [size - margin, size + margin].map(|near| format!("{near:.places$}"));
    (low == high).then_some(low)
}

fn scientific(size: f64, places: usize) -> Option<String> {
    let text = format!("{size:e}");
    let (mantissa, exponent) = text.split_once('e')?;
    let exponent = exponent.parse::<i32>().ok()?;
    // The mantissa alone does not say which way a tie goes.
    let is_tie = mantissa.len() == places + 3 && mantissa.ends_with('5');
    let mantissa = rounded(mantissa.parse().ok()?, true, places).filter(|_| !is_tie)?;
    (!mantissa.starts_with("10")).then(|| format!("{mantissa}e{exponent:+03}"))
}
