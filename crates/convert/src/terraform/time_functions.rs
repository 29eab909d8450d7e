//! The functions on times, which are RFC 3339 text.

use super::{
    eval::{Eval, error},
    exact_functions::{Call, Function},
    value::Value,
};
use jiff::{SignedDuration, Timestamp, Zoned, fmt::temporal::Pieces, tz::TimeZone};
use regex::Regex;
use std::sync::LazyLock;

static TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^[0-9]{4}(-[0-9]{2}){2}T[0-9]{2}(:[0-5][0-9]){2}(\.[0-9]+)?(Z|[-+][0-9]{2}:[0-9]{2})$",
    )
    .expect("the pattern is valid")
});

static SPAN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|ms|s|m|h)").expect("the pattern is valid")
});

/// What `formatdate` takes, each with its spelling for `strftime`.
const PARTS: [(&str, &str); 22] = [
    ("YYYY", "%Y"),
    ("YY", "%y"),
    ("MMMM", "%B"),
    ("MMM", "%b"),
    ("MM", "%m"),
    ("M", "%-m"),
    ("DD", "%d"),
    ("D", "%-d"),
    ("EEEE", "%A"),
    ("EEE", "%a"),
    ("hh", "%H"),
    ("h", "%-H"),
    ("HH", "%I"),
    ("H", "%-I"),
    ("AA", "%p"),
    ("aa", "%P"),
    ("mm", "%M"),
    ("m", "%-M"),
    ("ss", "%S"),
    ("s", "%-S"),
    ("ZZZZZ", "%:z"),
    ("ZZZZ", "%z"),
];

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "formatdate" => |call| format(&call.text(0)?, &time(call, 1)?),
        "timeadd" => |call| {
            let sum = time(call, 0)?.checked_add(duration(&call.text(1)?)?);
            format("YYYY-MM-DD'T'hh:mm:ssZ", &sum.map_err(|_| "the time is too far off")?)
        },
        "timecmp" => |call| Ok(Value::Number((time(call, 0)?.cmp(&time(call, 1)?) as i8).into())),
        _ => return None,
    })
}

/// It keeps its offset.
fn time(call: &Call, position: usize) -> Eval<Zoned> {
    let text = call.text(position)?;
    let offset = Pieces::parse(&text).ok().and_then(|pieces| pieces.to_numeric_offset());
    match (text.parse::<Timestamp>(), offset) {
        (Ok(instant), Some(offset)) if TIME.is_match(&text) => {
            Ok(instant.to_zoned(TimeZone::fixed(offset)))
        }
        _ => error("a time in the format of RFC 3339 is expected"),
    }
}

fn duration(written: &str) -> Eval<SignedDuration> {
    let (mut rest, mut nanoseconds) = (written.strip_prefix(['-', '+']).unwrap_or(written), 0.0);
    if rest == "0" {
        return Ok(SignedDuration::ZERO);
    }
    loop {
        let Some(parts) = SPAN.captures(rest) else { return error("the duration is not valid") };
        let units = [("h", 3600e9), ("m", 60e9), ("s", 1e9), ("ms", 1e6), ("ns", 1.0)];
        let unit = units.iter().find(|(name, _)| *name == &parts[2]).map_or(1e3, |(_, unit)| *unit);
        nanoseconds += parts[1].parse::<f64>().unwrap_or_default() * unit;
        rest = &rest[parts[0].len()..];
        if nanoseconds >= i64::MAX as f64 {
            return error("the duration is too long");
        }
        if rest.is_empty() {
            let length = SignedDuration::from_nanos(nanoseconds.round() as i64);
            return Ok(if written.starts_with('-') { -length } else { length });
        }
    }
}

fn format(pattern: &str, time: &Zoned) -> Eval {
    let (mut text, mut rest, mut is_quoted) = (String::new(), pattern, false);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            '\'' if rest.starts_with("''") => (text, length) = (text + "'", 2),
            '\'' => is_quoted = !is_quoted,
            _ if is_quoted || !letter.is_ascii_alphabetic() => text.push(letter),
            _ => {
                length = rest.len() - rest.trim_start_matches(letter).len();
                let spelling = match (&rest[..length], time.offset().is_zero()) {
                    ("Z", true) => "Z",
                    ("ZZZ", true) => "UTC",
                    ("Z", false) => "%:z",
                    ("ZZZ", false) => "%z",
                    (part, _) => match PARTS.iter().find(|(known, _)| *known == part) {
                        Some((_, spelling)) => spelling,
                        None => return error("the format of the date is not valid"),
                    },
                };
                text += &time.strftime(spelling).to_string();
            }
        }
        rest = &rest[length..];
    }
    if is_quoted {
        error("a quote in the format of the date is not closed")
    } else {
        Ok(text.into())
    }
}
