//! The functions that look into their arguments, which must therefore be known.

use super::{
    encoding_functions,
    eval::{Eval, TOLERANCE, error},
    file_functions, letters,
    modules::Evaluator,
    network_functions,
    number::{self, INEXACT},
    time_functions,
    types::Type,
    value::Value,
};
use ferrule_core::Arn;
use hcl::edit::expr::BinaryOperator;
use regex::{Captures, Regex};
use std::{collections::BTreeMap, num::IntErrorKind};

/// Terraform's own limit.
const MAX_RANGE: usize = 1024;

pub struct Call<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub name: &'a str,
    pub arguments: &'a [Value],
    /// Fails for a result of this many bytes, if that is too many.
    pub room: &'a dyn Fn(usize) -> Eval<()>,
}

pub type Function = fn(&Call) -> Eval;

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "lower" => |call| Ok(letters::lower(&call.text(0)?).into()),
        "upper" => |call| Ok(letters::upper(&call.text(0)?)?.into()),
        "title" => |call| Ok(letters::title(&call.text(0)?)?.into()),
        "trimspace" => |call| Ok(call.text(0)?.trim().into()),
        "chomp" => |call| Ok(call.text(0)?.trim_end_matches(['\n', '\r']).into()),
        "trim" => {
            |call| Ok(call.text(0)?.trim_matches(&Vec::from_iter(call.text(1)?.chars())[..]).into())
        }
        "trimprefix" => {
            |call| call.texts().map(|(text, part)| text.strip_prefix(&part).unwrap_or(&text).into())
        }
        "trimsuffix" => {
            |call| call.texts().map(|(text, part)| text.strip_suffix(&part).unwrap_or(&text).into())
        }
        "startswith" => {
            |call| call.texts().map(|(text, part)| Value::Bool(text.starts_with(&part)))
        }
        "endswith" => |call| call.texts().map(|(text, part)| Value::Bool(text.ends_with(&part))),
        "strcontains" => |call| call.texts().map(|(text, part)| Value::Bool(text.contains(&part))),
        "split" => |call| {
            call.texts().map(|(separator, text)| {
                Value::list(
                    text.split(&separator)
                        .filter(|piece| !separator.is_empty() || !piece.is_empty())
                        .map(Value::from),
                )
            })
        },
        "strrev" => {
            |call| Ok(String::from_iter(letters::of(&call.text(0)?).into_iter().rev()).into())
        }
        "length" => |call| Ok(letters::of(&call.text(0)?).len().into()),
        "substr" => |call| {
            let (text, start, length) = (call.text(0)?, call.number(1)?, call.number(2)?);
            let all = letters::of(&text);
            // From a negative offset, Terraform takes a length of zero for the rest too.
            let is_open = length < 0.0 || length == 0.0 && start < 0.0;
            let start = if start < 0.0 { start + all.len() as f64 } else { start };
            let length = if is_open { usize::MAX } else { length as usize };
            Ok(String::from_iter(all.into_iter().skip(start as usize).take(length)).into())
        },
        "replace" => |call| {
            let ((text, part), instead) = (call.texts()?, call.text(2)?);
            let pattern = part
                .strip_prefix('/')
                .and_then(|rest| rest.strip_suffix('/'))
                .map(|written| pattern(written, &text))
                .transpose()?;
            let count = pattern.as_ref().map_or_else(
                || text.matches(&part).count(),
                |pattern| pattern.find_iter(&text).count(),
            );
            (call.room)(
                count
                    .saturating_mul(instead.len())
                    .max(text.len().saturating_mul(instead.matches('$').count())),
            )?;
            Ok(pattern
                .map_or_else(
                    || text.replace(&part, &instead),
                    |pattern| pattern.replace_all(&text, &instead).into(),
                )
                .into())
        },
        "regex" | "regexall" => |call| {
            let (written, text) = call.texts()?;
            let pattern = pattern(&written, &text)?;
            let mut found =
                pattern.captures_iter(&text).map(|captures| captured(&pattern, &captures));
            if call.name == "regexall" {
                Ok(Value::list(found))
            } else {
                found.next().map_or_else(|| error("the pattern does not match"), Ok)
            }
        },

        "tonumber" | "tobool" => |call| match call.get(0)? {
            null @ Value::Null(_) => Ok(null.clone()),
            value if call.name == "tobool" => call.evaluator.truth(value).map(Value::Bool),
            _ => call.number(0).map(Value::Number),
        },
        "abs" => |call| Ok(Value::Number(call.number(0)?.abs())),
        "signum" => |call| match call.number(0)? {
            number if number.fract() != 0.0 => error("signum needs a whole number"),
            number => Ok(Value::Number(if number == 0.0 { 0.0 } else { number.signum() })),
        },
        "pow" => |call| {
            let (base, exponent) = (call.number(0)?, call.number(1)?);
            approximately(base.powf(exponent), base.fract() == 0.0 && exponent.fract() == 0.0)
        },
        "log" => |call| approximately(call.number(0)?.ln() / call.number(1)?.ln(), false),
        "parseint" => |call| match (call.get(0)?, call.number(1)?) {
            (Value::Text(digits), base @ 2.0..=36.0) if base.fract() == 0.0 => {
                match i64::from_str_radix(digits, base as u32) {
                    Ok(whole) => Ok(number::of(whole as f64)),
                    Err(cause)
                        if matches!(
                            cause.kind(),
                            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow
                        ) =>
                    {
                        Err(INEXACT.into())
                    }
                    Err(_) => error("it is no number in that base"),
                }
            }
            (Value::Text(_), 37.0..=62.0) => Err("a base above 36 is not supported".into()),
            _ => error("parseint needs text, and a base from 2 to 62"),
        },
        "ceil" => |call| call.whole(f64::ceil),
        "floor" => |call| call.whole(f64::floor),
        "min" => |call| call.reduce(call.arguments, f64::min),
        "max" => |call| call.reduce(call.arguments, f64::max),
        "sum" => |call| {
            let Some((first, rest)) = call.items(0)?.split_first() else {
                return error("sum needs a number");
            };
            let add = |total: f64, item: &Value| call.add(total, call.evaluator.number(item)?);
            rest.iter().try_fold(call.evaluator.number(first)?, add).map(Value::Number)
        },
        "range" => |call| {
            let (start, end) = if call.arguments.len() == 1 {
                (0.0, call.number(0)?)
            } else {
                (call.number(0)?, call.number(1)?)
            };
            let step =
                if call.arguments.len() > 2 { call.number(2)? } else { (end - start).signum() };
            let (mut all, mut next) = (Vec::new(), start);
            while if step < 0.0 { next > end } else { next < end } {
                if all.len() == MAX_RANGE {
                    return error(format!("range gives at most {MAX_RANGE} numbers"));
                }
                all.push(Value::Number(next));
                next = call.add(next, step)?;
            }
            Ok(Value::list(all))
        },

        "contains" => |call| call.position().map(|position| Value::Bool(position.is_some())),
        "index" => |call| {
            call.position()?
                .map_or_else(|| error("the list lacks the item"), |position| Ok(position.into()))
        },
        "sort" => |call| {
            let mut texts = call
                .items(0)?
                .iter()
                .map(|item| call.evaluator.key(item))
                .collect::<Eval<Vec<_>>>()?;
            texts.sort();
            Ok(Value::list(texts.into_iter().map(Value::from)))
        },
        "alltrue" | "anytrue" => |call| {
            let truths = call
                .items(0)?
                .iter()
                .map(|item| call.evaluator.truth(item))
                .collect::<Eval<Vec<_>>>()?;
            Ok(Value::Bool(if call.name == "alltrue" {
                !truths.contains(&false)
            } else {
                truths.contains(&true)
            }))
        },
        "setsubtract" | "setintersection" => |call| {
            let mut kept = call.items(0)?.to_vec();
            for position in 1..call.arguments.len() {
                let others: std::collections::HashSet<_> =
                    call.items(position)?.iter().map(Value::spelling).collect();
                kept.retain(|item| {
                    others.contains(&item.spelling()) == (call.name == "setintersection")
                });
            }
            Ok(Value::set(kept))
        },
        "transpose" => |call| {
            let mut turned = BTreeMap::<_, Vec<_>>::new();
            for (key, texts) in call.evaluator.members(call.get(0)?)? {
                for text in call.evaluator.items(texts)? {
                    turned.entry(call.evaluator.key(text)?).or_default().push(key.as_str().into());
                }
            }
            let lists = turned.into_iter().map(|(key, all)| (key, Value::list(all).of(Type::Text)));
            Ok(Value::map(lists).of(Type::list(Type::Text)))
        },

        "provider::aws::arn_build" => |call| {
            let parts = (0..5).map(|position| call.text(position)).collect::<Eval<Vec<_>>>()?;
            Ok(format!("arn:{}", parts.join(":")).into())
        },
        "provider::aws::arn_parse" => |call| {
            let text = call.text(0)?;
            let Some(arn) = Arn::parse(&text) else { return error("an ARN is expected") };
            let names = ["partition", "service", "region", "account_id", "resource"];
            let parts = [arn.partition, arn.service, arn.region, arn.account, arn.resource];
            Ok(Value::map(names.map(String::from).into_iter().zip(parts.map(Value::from))))
        },
        _ => {
            let others = [
                encoding_functions::find,
                file_functions::find,
                network_functions::find,
                time_functions::find,
            ];
            return others.into_iter().find_map(|find| find(name));
        }
    })
}

impl Call<'_> {
    pub fn get(&self, position: usize) -> Eval<&Value> {
        self.arguments
            .get(position)
            .map_or_else(|| error(format!("{} has too few arguments", self.name)), Ok)
    }

    pub fn text(&self, position: usize) -> Eval<String> {
        self.evaluator.key(self.get(position)?)
    }

    fn texts(&self) -> Eval<(String, String)> {
        Ok((self.text(0)?, self.text(1)?))
    }

    pub fn number(&self, position: usize) -> Eval<f64> {
        self.evaluator.number(self.get(position)?)
    }

    fn items(&self, position: usize) -> Eval<&[Value]> {
        self.evaluator.items(self.get(position)?)
    }

    fn whole(&self, round: fn(f64) -> f64) -> Eval {
        match self.evaluator.roughly(self.get(0)?)? {
            (near, false) if (near - near.round()).abs() < TOLERANCE => Err(INEXACT.into()),
            (given, _) => Ok(Value::Number(round(given))),
        }
    }

    fn add(&self, a: f64, b: f64) -> Eval<f64> {
        match number::calculate(BinaryOperator::Plus, a, b) {
            Value::Number(sum) => Ok(sum),
            _ => Err(INEXACT.into()),
        }
    }

    /// That of the second argument in the first.
    fn position(&self) -> Eval<Option<usize>> {
        let list = self.evaluator.definite(self.get(0)?)?;
        let wanted = self.evaluator.definite(self.get(1)?)?;
        let items = self.evaluator.items(list)?.iter();
        let mut matches = items.map(|item| self.evaluator.are_equal(item, wanted)).enumerate();
        let first = matches.find(|(_, is_equal)| !matches!(is_equal, Ok(false)));
        first.map(|(position, is_equal)| is_equal.map(|_| position)).transpose()
    }

    fn reduce(&self, values: &[Value], join: fn(f64, f64) -> f64) -> Eval {
        let numbers =
            values.iter().map(|value| self.evaluator.number(value)).collect::<Eval<Vec<_>>>()?;
        numbers.into_iter().reduce(join).map_or_else(
            || error(format!("{} needs a number", self.name)),
            |number| Ok(Value::Number(number)),
        )
    }
}

/// Go's last digit may be another, unless the result is sure to be whole.
fn approximately(result: f64, has_whole_operands: bool) -> Eval {
    match result {
        _ if !result.is_finite() => Err("the result is not a finite number".into()),
        _ if has_whole_operands && result.fract() == 0.0 && result != 0.0 => Ok(number::of(result)),
        _ => Ok(Value::Rounded(result)),
    }
}

/// For a search in `text`.
fn pattern(written: &str, text: &str) -> Eval<Regex> {
    // In Terraform, these classes know only ASCII.
    let has_classes = "wWdDsSbB".chars().any(|class| written.contains(&format!("\\{class}")));
    if has_classes && !text.is_ascii() {
        return Err("a class such as \\w is not supported on text that is not ASCII".into());
    }
    Regex::new(written).map_err(|_| "the pattern is not valid, or not supported".into())
}

fn captured(pattern: &Regex, captures: &Captures) -> Value {
    let text = |group: Option<regex::Match>| {
        group.map_or(Value::Null(Type::Text), |group| group.as_str().into())
    };
    match pattern.capture_names().flatten().next() {
        Some(_) => Value::map(
            pattern
                .capture_names()
                .flatten()
                .map(|name| (name.to_owned(), text(captures.name(name)))),
        ),
        None if captures.len() == 1 => text(captures.get(0)),
        None => Value::list(captures.iter().skip(1).map(text)),
    }
}
