//! Tells whether a CEL rule can refuse an object that the released rules admit.
//!
//! Such an object has none of the new fields, so `has()` of those is false. This understands the
//! forms that the generator writes, and takes any other new rule to be stricter.

pub use crate::render::RULES as KEYWORD;
use serde_json::Value;

/// Whether a path below the rule's object is missing from the baseline.
type IsNew<'a> = &'a dyn Fn(&str) -> bool;

/// A required field counts as a rule, which it becomes once it can be given by reference too.
pub fn with_required(rules: &[Value], required: &[Value]) -> Vec<Value> {
    let names = required.iter().filter_map(Value::as_str);
    let as_rules =
        names.map(|name| format!("has(self.{})", ferrule_api::crd::cel_name(name)).into());
    rules.iter().cloned().chain(as_rules).collect()
}

pub fn stricter<'a>(
    old: &'a [Value],
    new: &'a [Value],
    is_new: IsNew<'a>,
) -> impl Iterator<Item = &'a str> {
    let is_implied = move |rule: &str| {
        let Some(ways) = ways_to_pass(rule, is_new) else { return true };
        let mut released =
            old.iter().filter_map(Value::as_str).filter_map(|old| ways_to_pass(old, is_new));
        released.any(|released| released.iter().all(|way| ways.contains(way)))
    };
    new.iter().filter_map(Value::as_str).filter(move |rule| !is_implied(rule))
}

/// The rule's alternatives for an object without new fields. `None` when one always holds.
fn ways_to_pass(rule: &str, is_new: IsNew) -> Option<Vec<String>> {
    let is_false = |test: &str| {
        let tested = test.strip_prefix("has(").and_then(|test| test.strip_suffix(')'));
        // CEL escapes a name that is one of its keywords with two underscores on each side.
        tested
            .and_then(|path| path.split_once('.'))
            .is_some_and(|(_, path)| is_new(&path.replace("__", "")))
    };
    let mut ways = Vec::new();
    for way in operands(rule, " || ") {
        let negated = way.strip_prefix('!').map(|inner| operands(inner, " && "));
        if negated.is_some_and(|tests| tests.into_iter().any(is_false))
            && operands(way, " && ").len() == 1
        {
            return None;
        }
        match way.split_at_checked(way.len().saturating_sub(" <= 1".len())) {
            Some((sum, bound @ (" <= 1" | " == 1"))) if sum.starts_with("(has(") => {
                let mut terms = operands(sum, " + ");
                terms.retain(|term| {
                    !is_false(term.trim_start_matches('(').trim_end_matches(" ? 1 : 0)"))
                });
                if terms.len() < 2 && bound == " <= 1" {
                    return None;
                }
                ways.push(terms.join(" + ") + bound);
            }
            _ => ways.push(way.to_owned()),
        }
    }
    Some(ways)
}

/// Splits at `operator` outside parentheses, after dropping a pair around the whole.
fn operands<'a>(text: &'a str, operator: &str) -> Vec<&'a str> {
    let (mut depth, mut start, mut found, mut is_wrapped) =
        (0, 0, Vec::new(), text.starts_with('('));
    for (index, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        is_wrapped &= depth > 0 || index + 1 == text.len();
        if depth == 0 && index >= start && text[index..].starts_with(operator) {
            found.push(&text[start..index]);
            start = index + operator.len();
        }
    }
    if is_wrapped && text.ends_with(')') {
        return operands(&text[1..text.len() - 1], operator);
    }
    found.push(&text[start..]);
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_rule_that_concerns_released_fields_is_stricter() {
        let count = |names: &str, bound: &str| {
            let terms: Vec<_> =
                names.split(' ').map(|name| format!("(has(self.{name}) ? 1 : 0)")).collect();
            format!("{} {bound} 1", terms.join(" + "))
        };
        let old = ["has(self.a) || has(self.b)".to_owned(), count("a b", "<=")].map(Value::from);
        for (rule, expected) in [
            ("has(self.a) || has(self.new) || has(self.b)".to_owned(), false),
            ("has(self.a) || has(self.new)".into(), true),
            ("has(self.new)".into(), true),
            ("!(has(self.a) && has(self.new)) || has(self.new.x)".into(), false),
            ("!(has(self.a)) || has(self.new)".into(), true),
            ("!has(self.new) && has(self.a)".into(), true),
            (count("c new", "<="), false),
            (count("a new b", "<="), false),
            (count("a b c", "<="), true),
            (count("c new", "=="), true),
        ] {
            let new = [rule.as_str().into()];
            let found = stricter(&old, &new, &|at| at.starts_with("new")).count();
            assert_eq!(found == 1, expected, "{rule}");
        }
    }
}
