//! Evaluates expressions. hcl-rs's own evaluator needs every value beforehand, and knows no unknown ones.

use super::{
    modules::Evaluator,
    number::{self, INEXACT},
    source::File,
    template::Style,
    types::Type,
    value::Value,
};
use crate::symbols::{Failure, Symbol};
use hcl::edit::{
    expr::{
        BinaryOp, BinaryOperator, Expression, ForExpr, ObjectKey, TraversalOperator, UnaryOperator,
    },
    template::Element,
};
use std::{collections::BTreeMap, rc::Rc};

/// Rounded numbers that are closer than this may be in either order.
pub const TOLERANCE: f64 = 1e-6;

/// Past this, the error of a rounded number may be more than the tolerance.
const MAX_ROUNDED: f64 = 1e9;

pub type Eval<T = Value> = Result<T, Failure>;

/// A failure that Terraform would have too.
pub fn error<T>(cause: impl Into<String>) -> Eval<T> {
    Err(Failure { is_error: true, ..Failure::from(cause.into()) })
}

#[derive(Clone)]
pub struct Scope {
    pub module: usize,
    pub file: Rc<File>,
    /// `each`, `count` and the variables of loops, the innermost last.
    pub names: Vec<(String, Value)>,
}

impl Scope {
    pub fn with(&self, names: impl IntoIterator<Item = (String, Value)>) -> Self {
        Self { names: self.names.iter().cloned().chain(names).collect(), ..self.clone() }
    }
}

#[derive(Debug)]
pub enum Step {
    Key(Value),
    /// How many of the following steps go to each item.
    Splat(usize),
}

impl Evaluator<'_> {
    pub fn eval(&self, expression: &Expression, scope: &Scope) -> Eval {
        let place = || scope.file.place(expression);
        let builds = !matches!(
            expression,
            Expression::Traversal(_)
                | Expression::Variable(_)
                | Expression::Conditional(_)
                | Expression::Parenthesis(_)
        );
        let outcome = self.budget.nested(place, || self.evaluate(expression, scope));
        let outcome = outcome
            .and_then(|value| if builds { self.budget.admit(value, place) } else { Ok(value) });
        outcome.map_err(|failure| Failure {
            place: failure.place.or_else(|| Some(place())),
            ..failure
        })
    }

    /// What cannot be worked out becomes a symbol, so that the rest of a collection is still of use.
    pub fn lenient(&self, expression: &Expression, scope: &Scope) -> Eval {
        self.eval(expression, scope).or_else(|failure| {
            if failure.is_error { Err(failure) } else { Ok(self.unknown(failure)) }
        })
    }

    pub fn unknown(&self, failure: Failure) -> Value {
        self.symbols.mark(Symbol::Unknown(failure)).into()
    }

    fn evaluate(&self, expression: &Expression, scope: &Scope) -> Eval {
        Ok(match expression {
            Expression::Null(_) => Value::default(),
            Expression::Bool(on) => Value::Bool(*on.value()),
            // The parser has dropped the digits that do not fit, and the source still has them.
            Expression::Number(given) => {
                let parsed = number::of(given.value().as_f64().unwrap_or_default());
                number::parse(scope.file.source(expression).trim())
                    .filter(|written| matches!(written, Value::Rounded(_)))
                    .unwrap_or(parsed)
            }
            Expression::String(text) => text.as_str().into(),
            Expression::Array(items) => Value::list(
                items.iter().map(|item| self.lenient(item, scope)).collect::<Eval<Vec<_>>>()?,
            ),
            Expression::Object(members) => {
                let member = |(key, value): (&ObjectKey, &hcl::edit::expr::ObjectValue)| {
                    let key = match key {
                        ObjectKey::Ident(name) => name.to_string().trim().to_owned(),
                        ObjectKey::Expression(key) => self.key(&self.eval(key, scope)?)?,
                    };
                    Ok((key, self.lenient(value.expr(), scope)?))
                };
                Value::map(members.iter().map(member).collect::<Eval<Vec<_>>>()?)
            }
            Expression::StringTemplate(template) => match Vec::from_iter(template.iter())[..] {
                [Element::Interpolation(only)] => self.eval(&only.expr, scope)?,
                ref elements => self.template(elements, Style::Quoted, scope)?.into(),
            },
            Expression::HeredocTemplate(heredoc) => {
                let style = if scope.file.source(expression).starts_with("<<-") {
                    Style::Indented
                } else {
                    Style::Plain
                };
                self.template(&Vec::from_iter(&heredoc.template), style, scope)?.into()
            }
            Expression::Parenthesis(inner) => self.eval(inner.inner(), scope)?,
            Expression::Variable(name) => self.named(name.as_str(), &[], scope)?,
            Expression::Conditional(choice) => self.choose(choice, scope)?,
            Expression::FuncCall(call) => self.call(call, scope)?,
            Expression::Traversal(traversal) => {
                let operators: Vec<_> =
                    traversal.operators.iter().map(|operator| operator.value()).collect();
                let step = |(position, operator): (usize, &&TraversalOperator)| {
                    let rest = &operators[position + 1..];
                    Ok(match operator {
                        TraversalOperator::GetAttr(name) => Step::Key(name.as_str().into()),
                        TraversalOperator::Index(key) => Step::Key(self.eval(key, scope)?),
                        TraversalOperator::LegacyIndex(index) => {
                            Step::Key(Value::Number(*index.value() as f64))
                        }
                        TraversalOperator::FullSplat(_) => Step::Splat(rest.len()),
                        TraversalOperator::AttrSplat(_) => Step::Splat(
                            rest.iter()
                                .take_while(|next| {
                                    matches!(
                                        next,
                                        TraversalOperator::GetAttr(_)
                                            | TraversalOperator::LegacyIndex(_)
                                    )
                                })
                                .count(),
                        ),
                    })
                };
                let steps = operators.iter().enumerate().map(step).collect::<Eval<Vec<_>>>()?;
                match &traversal.expr {
                    Expression::Variable(name) => self.named(name.as_str(), &steps, scope)?,
                    start => self.follow(self.eval(start, scope)?, &steps)?,
                }
            }
            Expression::UnaryOp(operation) => {
                match (operation.operator.value(), self.eval(&operation.expr, scope)?) {
                    (UnaryOperator::Not, value) => Value::Bool(!self.truth(&value)?),
                    (UnaryOperator::Neg, value) => {
                        self.derived(Value::Number(-self.number(&value)?), &[value])
                    }
                }
            }
            Expression::BinaryOp(operation) => self.operate(operation, scope)?,
            Expression::ForExpr(repeat) => self.repeat(repeat, scope)?,
        })
    }

    pub fn follow(&self, value: Value, steps: &[Step]) -> Eval {
        let Some((step, rest)) = steps.split_first() else { return Ok(value) };
        match (step, &value) {
            (Step::Key(_), Value::Resource(instance)) => {
                let keys = steps
                    .iter()
                    .map_while(|step| if let Step::Key(key) = step { Some(key) } else { None });
                let path = keys.map(|key| self.exact_text(key)).collect::<Eval<Vec<_>>>()?;
                self.follow(self.attribute(*instance, &path)?, &steps[path.len()..])
            }
            (Step::Key(name), Value::Module(module)) => {
                self.follow(self.output(*module, &self.exact_text(name)?)?, rest)
            }
            (Step::Key(key), Value::Map(members)) => {
                let wanted = self.key(key)?;
                match members.get(&wanted).map_or_else(
                    || self.exact_text(key).map(|exact| self.member(members, &exact)),
                    |member| Ok(Some(member)),
                )? {
                    Some(member) => self.follow(member.clone(), rest),
                    None => error("an object lacks the attribute or key that is read"),
                }
            }
            (Step::Key(index), Value::List(items)) => match self
                .number(index)
                .map(|index| items.get(index as usize).filter(|_| index >= 0.0))?
            {
                Some(item) => self.follow(item.clone(), rest),
                None => error("an index is past the end of its list"),
            },
            (Step::Key(_), other) => self.mismatch(other, "an object or a list"),
            (Step::Splat(_), Value::Text(text))
                if self.symbols.lone(text).is_some() && self.exact(&value).is_err() =>
            {
                self.mismatch(&value, "a list")
            }
            (Step::Splat(length), _) => {
                let items = value.items().unwrap_or(if value.is_null() {
                    &[]
                } else {
                    std::slice::from_ref(&value)
                });
                let items = items
                    .iter()
                    .map(|item| self.follow(item.clone(), &rest[..*length]))
                    .collect::<Eval<Vec<_>>>()?;
                let items = Value::list(items);
                let is_list = value.items().and(value.item_type()).is_some();
                self.follow(if is_list { self.as_list(items) } else { items }, &rest[*length..])
            }
        }
    }

    fn operate(&self, operation: &BinaryOp, scope: &Scope) -> Eval {
        use BinaryOperator::*;
        let (operator, left, right) =
            (*operation.operator.value(), self.eval(&operation.lhs_expr, scope), || {
                self.eval(&operation.rhs_expr, scope)
            });
        if matches!(operator, And | Or) {
            // Either side can decide, though the other is not known.
            let (left, decisive) = (left.and_then(|left| self.truth(&left)), operator == Or);
            if left.as_ref().is_ok_and(|left| *left == decisive) {
                return Ok(Value::Bool(decisive));
            }
            let right = self.truth(&right()?)?;
            return if right == decisive { Ok(Value::Bool(right)) } else { left.map(Value::Bool) };
        }
        if matches!(operator, Eq | NotEq) {
            let are_equal = self.are_equal(&left?, &right()?)?;
            return Ok(Value::Bool(are_equal == (operator == Eq)));
        }
        let operands = [left?, right()?];
        let ((a, is_a_exact), (b, is_b_exact)) =
            (self.roughly(&operands[0])?, self.roughly(&operands[1])?);
        let is_exact = is_a_exact && is_b_exact;
        let result = match operator {
            Less | LessEq | Greater | GreaterEq if !is_exact && (a - b).abs() < TOLERANCE => {
                return Err(INEXACT.into());
            }
            Less => return Ok(Value::Bool(a < b)),
            LessEq => return Ok(Value::Bool(a <= b)),
            Greater => return Ok(Value::Bool(a > b)),
            GreaterEq => return Ok(Value::Bool(a >= b)),
            Div | Mod if b == 0.0 && is_b_exact => return error("a division by zero"),
            _ if is_exact => number::calculate(operator, a, b),
            Mod => return Err(INEXACT.into()),
            _ => Value::Rounded(number::approximate(operator, a, b)),
        };
        Ok(self.derived(result, &operands))
    }

    pub fn are_equal(&self, a: &Value, b: &Value) -> Eval<bool> {
        let is_blank = |value: &Value| value.is_null() || *value == "".into();
        // A resource's id is not blank, even where it is not known.
        let is_present = |value: &Value| match value {
            Value::Text(text) => {
                matches!(self.symbols.lone(text).as_deref(), Some(Symbol::Attribute(attribute)) if attribute.is_an_id())
            }
            other => !other.is_null(),
        };
        if is_blank(a) && is_present(b) || is_blank(b) && is_present(a) {
            return Ok(false);
        }
        let (a, b) = (self.definite(a)?, self.definite(b)?);
        if a == b && !self.is_unknown(a) {
            return Ok(true);
        }
        let (a, b) = (self.exact(a)?, self.exact(b)?);
        if a.is_null() || b.is_null() {
            return Ok(a.is_null() && b.is_null());
        }
        // A list never equals the tuple that has its items, nor a map such an object.
        let is_unsure = [&a, &b].iter().any(|side| self.type_of(side).holds(&Type::Unknown));
        if is_unsure && a.to_json() == b.to_json() {
            return Err("the result depends on a type that is not known".into());
        }
        Ok(a == b)
    }

    /// Fails unless it is sure to have Terraform's digits and types.
    pub fn definite<'v>(&self, value: &'v Value) -> Eval<&'v Value> {
        if value.holds(|part| matches!(part, Value::Rounded(_))) {
            Err(INEXACT.into())
        } else if value.holds(|part| matches!(part, Value::Untyped(_))) {
            Err("Terraform may have turned a number or a switch into text".into())
        } else {
            Ok(value)
        }
    }

    pub fn is_unknown(&self, value: &Value) -> bool {
        self.symbols.holds_unknown(&value.to_json())
    }

    fn repeat(&self, repeat: &ForExpr, scope: &Scope) -> Eval {
        let (mut items, mut members) = (Vec::new(), BTreeMap::<String, Vec<Value>>::new());
        let names = [
            repeat.intro.key_var.as_ref().map(|name| name.as_str()),
            Some(repeat.intro.value_var.as_str()),
        ];
        for scope in self.rounds(&repeat.intro.collection_expr, names, scope)? {
            if !repeat
                .cond
                .as_ref()
                .map_or(Ok(true), |condition| self.truth(&self.eval(&condition.expr, &scope)?))?
            {
                continue;
            }
            let value = self.lenient(&repeat.value_expr, &scope)?;
            match &repeat.key_expr {
                Some(key) => {
                    members.entry(self.key(&self.eval(key, &scope)?)?).or_default().push(value)
                }
                None => items.push(value),
            }
        }
        match repeat.key_expr {
            None => Ok(Value::list(items)),
            Some(_) if repeat.grouping => {
                Ok(Value::map(members.into_iter().map(|(key, group)| (key, Value::list(group)))))
            }
            Some(_) if members.values().any(|group| group.len() > 1) => {
                error("two items have the same key")
            }
            Some(_) => {
                Ok(Value::map(members.into_iter().map(|(key, mut group)| (key, group.remove(0)))))
            }
        }
    }

    /// A scope for each entry of a collection, with its key and value under these names.
    pub fn rounds(
        &self,
        collection: &Expression,
        names: [Option<&str>; 2],
        scope: &Scope,
    ) -> Eval<impl Iterator<Item = Scope>> {
        let entries = self.entries(&self.eval(collection, scope)?)?;
        Ok(entries.into_iter().map(move |(key, value)| {
            scope.with(
                names
                    .into_iter()
                    .zip([key, value])
                    .filter_map(|(name, value)| Some((name?.to_owned(), value))),
            )
        }))
    }

    /// Without symbols.
    pub fn exact(&self, value: &Value) -> Eval {
        let exact = match value {
            Value::Text(text) if self.symbols.are_in(text) => {
                return Ok((&self.symbols.reveal(&value.to_json())?).into());
            }
            Value::List(items) => {
                Value::list(items.iter().map(|item| self.exact(item)).collect::<Eval<Vec<_>>>()?)
            }
            Value::Set(items) => {
                Value::set(items.iter().map(|item| self.exact(item)).collect::<Eval<Vec<_>>>()?)
            }
            Value::Map(members) => Value::map(
                members
                    .iter()
                    .map(|(key, member)| Ok((self.symbols.reveal_text(key)?, self.exact(member)?)))
                    .collect::<Eval<Vec<_>>>()?,
            ),
            other => other.clone(),
        };
        Ok(exact.of(value.item_type().cloned()))
    }

    pub fn exact_text(&self, value: &Value) -> Eval<String> {
        self.key(&self.exact(value)?)
    }

    /// As text, with its symbols.
    pub fn key(&self, value: &Value) -> Eval<String> {
        value.text().map_or_else(|| self.mismatch(value, "text"), Ok)
    }

    pub fn truth(&self, value: &Value) -> Eval<bool> {
        match self.exact(value)? {
            Value::Text(digit) if ["0", "1"].contains(&&*digit) => Ok(&*digit == "1"),
            other => (other.text().and_then(|text| text.parse().ok()))
                .map_or_else(|| error("true or false is expected"), Ok),
        }
    }

    pub fn number(&self, value: &Value) -> Eval<f64> {
        match self.roughly(value)? {
            (exact, true) => Ok(exact),
            _ => Err(INEXACT.into()),
        }
    }

    /// The number within the tolerance, and whether it is exact.
    pub fn roughly(&self, value: &Value) -> Eval<(f64, bool)> {
        let given = self.exact(value)?;
        let parsed = match given {
            Value::Number(_) | Value::Rounded(_) => Some(given),
            other => other.text().and_then(|text| number::parse(&text)),
        };
        match parsed {
            Some(Value::Number(exact)) => Ok((exact, true)),
            Some(Value::Rounded(near)) if near.abs() < MAX_ROUNDED => Ok((near, false)),
            Some(Value::Rounded(_)) => Err(INEXACT.into()),
            _ => error("a number is expected"),
        }
    }

    pub fn items<'v>(&self, value: &'v Value) -> Eval<&'v [Value]> {
        value.items().map_or_else(|| self.mismatch(value, "a list"), Ok)
    }

    pub fn members<'v>(&self, value: &'v Value) -> Eval<&'v BTreeMap<String, Value>> {
        match value {
            Value::Map(members) => Ok(members),
            other => self.mismatch(other, "a map"),
        }
    }

    pub fn entries(&self, value: &Value) -> Eval<Vec<(Value, Value)>> {
        match &self.opened(value.clone()) {
            Value::Map(members) => Ok(self.in_order(members)),
            _ => value.entries().map_or_else(|| self.mismatch(value, "a collection"), Ok),
        }
    }

    /// A symbol may stand for the right type, and then Terraform would not fail.
    pub fn mismatch<T>(&self, value: &Value, expected: &str) -> Eval<T> {
        match value {
            Value::Resource(_) | Value::Module(_) => {
                Err("a whole resource or module cannot be used here".into())
            }
            Value::Rounded(_) => Err(INEXACT.into()),
            Value::Text(_) => {
                self.exact(value).and_then(|_| error(format!("{expected} is expected")))
            }
            _ => error(format!("{expected} is expected")),
        }
    }
}
