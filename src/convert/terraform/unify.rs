//! Gives values one type, where Terraform does: beside text, numbers and switches become text.

use super::{
    eval::{Eval, Scope},
    modules::Evaluator,
    value::Value,
};
use crate::convert::symbols::Symbol;
use hcl::edit::expr::{Conditional, Expression, FuncCall, TraversalOperator};
use std::rc::Rc;

/// They give a list, a set or a map, where brackets and braces give a tuple or an object.
const TYPING_FUNCTIONS: [&str; 7] =
    ["tolist", "toset", "tomap", "split", "sort", "distinct", "compact"];

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Null,
    Text,
    NumberOrSwitch,
    List,
    Map,
    Unknown,
    Other,
}

impl Evaluator<'_> {
    /// The branch that is not taken still decides the type.
    pub fn choose(&self, choice: &Conditional, scope: &Scope) -> Eval {
        let (taken, other) = if self.truth(&self.eval(&choice.cond_expr, scope)?)? {
            (&choice.true_expr, &choice.false_expr)
        } else {
            (&choice.false_expr, &choice.true_expr)
        };
        let value = self.eval(taken, scope)?;
        if !matches!(self.class(&value), Class::NumberOrSwitch | Class::List | Class::Map) {
            return Ok(value);
        }
        let rival = self.sample(other, scope).unwrap_or_else(|| match self.eval(other, scope) {
            Ok(rival) => rival,
            Err(failure) if failure.is_error => Value::Null,
            Err(failure) => self.unknown(failure),
        });
        if rival == Value::Null {
            return Ok(value);
        }
        let meets_a_set = matches!(rival, Value::Set(_)) && !self.is_typed(taken, scope);
        match self.unify(&[value, rival]).swap_remove(0) {
            // Beside a set, a tuple becomes one and a list does not.
            Value::List(items) if meets_a_set => {
                let set = Value::set(items.to_vec());
                if is_literal(taken) || set.items() == Some(&items[..]) {
                    Ok(set)
                } else {
                    Err("it is not known whether a conditional gives a list or a set".into())
                }
            }
            unified => Ok(unified),
        }
    }

    /// The arguments of a call, as the function gets them.
    pub fn as_parameters(
        &self,
        call: &FuncCall,
        mut arguments: Vec<Value>,
        scope: &Scope,
    ) -> Vec<Value> {
        let is_typed = |expression: &Expression| self.is_typed(expression, scope);
        match call.name.name.as_str() {
            "tolist" | "toset" | "tomap" | "distinct" | "chunklist" | "setproduct" => {
                arguments.iter().map(|argument| self.uniform(argument)).collect()
            }
            "setunion" | "setintersection" | "setsubtract" => self.unify_items(&arguments),
            "coalesce" => self.unify(&arguments),
            "compact" => {
                let as_texts = |list: &Value| {
                    with_parts(list, parts(list).iter().map(|item| self.as_text(item)).collect())
                };
                arguments.iter().map(as_texts).collect()
            }
            "concat" if call.args.iter().all(is_typed) => self.unify_items(&arguments),
            // One tuple among them keeps all as they are, and a value does not tell if it is one.
            "concat"
                if !call.args.iter().any(is_literal)
                    && self.unify_items(&arguments) != arguments
                    && arguments.iter().all(|list| self.uniform(list) == *list) =>
            {
                arguments.iter().map(untyped).collect()
            }
            "lookup" if arguments.len() == 3 && call.args.get(0).is_some_and(is_typed) => {
                let sample = call.args.get(0).and_then(|map| self.sample(map, scope));
                let member = parts(sample.as_ref().unwrap_or(&arguments[0])).pop();
                let pair = [arguments[2].clone(), member.unwrap_or_default()];
                arguments[2] = self.unify(&pair).swap_remove(0);
                arguments
            }
            _ => arguments,
        }
    }

    /// A list, a set or a map never equals what brackets or braces give.
    pub fn differ_in_type(&self, a: &Expression, b: &Expression, scope: &Scope) -> bool {
        is_literal(a) && self.is_typed(b, scope) || is_literal(b) && self.is_typed(a, scope)
    }

    /// The collection with one type for all its items.
    pub fn uniform(&self, collection: &Value) -> Value {
        with_parts(collection, self.unify(&parts(collection)))
    }

    /// Values that have no type in common stay as they are.
    fn unify(&self, values: &[Value]) -> Vec<Value> {
        let classes = Vec::from_iter(values.iter().map(|value| self.class(value)));
        let has = |class: Class| classes.contains(&class);
        let unified = match (has(Class::List), has(Class::Map)) {
            _ if has(Class::Other) => return values.to_vec(),
            (false, false) if has(Class::Text) => {
                return values.iter().map(|value| self.as_text(value)).collect();
            }
            (false, false) => values.to_vec(),
            (true, true) => return values.to_vec(),
            _ if has(Class::Text) || has(Class::NumberOrSwitch) => return values.to_vec(),
            _ => self.unify_positions(values).unwrap_or_else(|| self.unify_items(values)),
        };
        if has(Class::Unknown) { unified.iter().map(untyped).collect() } else { unified }
    }

    /// One type for the items of all these collections.
    fn unify_items(&self, values: &[Value]) -> Vec<Value> {
        let rows = Vec::from_iter(values.iter().map(parts));
        let mut all = self.unify(&rows.concat()).into_iter();
        values
            .iter()
            .zip(&rows)
            .map(|(value, row)| with_parts(value, all.by_ref().take(row.len()).collect()))
            .collect()
    }

    /// One type for each position or name. `None` unless all the collections have the same ones.
    fn unify_positions(&self, values: &[Value]) -> Option<Vec<Value>> {
        let mut shapes = values.iter().filter_map(|value| match value {
            Value::List(items) => Some((items.len(), Vec::new())),
            Value::Map(members) => {
                Some((members.len(), Vec::from_iter(members.keys().map(|key| self.plain_key(key)))))
            }
            _ => None,
        });
        let first = shapes.next()?;
        if shapes.any(|shape| shape != first)
            || values.iter().any(|value| matches!(value, Value::Set(_)))
        {
            return None;
        }
        let mut rows = Vec::from_iter(values.iter().map(parts));
        for position in 0..first.0 {
            let column = Vec::from_iter(rows.iter().filter_map(|row| row.get(position).cloned()));
            let cells = rows.iter_mut().filter_map(|row| row.get_mut(position));
            cells.zip(self.unify(&column)).for_each(|(cell, unified)| *cell = unified);
        }
        Some(values.iter().zip(rows).map(|(value, row)| with_parts(value, row)).collect())
    }

    fn class(&self, value: &Value) -> Class {
        match value {
            Value::Null => Class::Null,
            Value::Bool(_) | Value::Number(_) | Value::Rounded(_) => Class::NumberOrSwitch,
            Value::Untyped(_) => Class::Unknown,
            Value::List(_) | Value::Set(_) => Class::List,
            Value::Map(_) => Class::Map,
            Value::Resource(_) | Value::Module(_) => Class::Other,
            Value::Text(text) => {
                let Some(symbol) = self.symbols.lone(text) else { return Class::Text };
                match (self.symbols.meaning(&symbol), &*symbol) {
                    (Ok(meaning), _) if meaning.is_number() => Class::NumberOrSwitch,
                    (Ok(_), _) => Class::Text,
                    (_, Symbol::Attribute(attribute)) if attribute.is_an_id() => Class::Text,
                    _ => Class::Unknown,
                }
            }
        }
    }

    fn as_text(&self, value: &Value) -> Value {
        let is_converted =
            matches!(value, Value::Untyped(_)) || self.class(value) == Class::NumberOrSwitch;
        match is_converted.then(|| self.exact_text(value)) {
            Some(Ok(text)) => self.derived(text.into(), std::slice::from_ref(value)),
            _ => value.clone(),
        }
    }

    /// A value of the expression's type, where that is written down. Null and empty values do not show theirs.
    fn sample(&self, expression: &Expression, scope: &Scope) -> Option<Value> {
        match expression {
            Expression::StringTemplate(template) if template.iter().count() > 1 => Some("".into()),
            Expression::HeredocTemplate(_) => Some("".into()),
            Expression::FuncCall(call) if call.name.name.as_str() == "tostring" => Some("".into()),
            _ => sample_of_type(&self.declared_type(expression, scope)?),
        }
    }

    /// Whether it is surely a list, a set or a map.
    fn is_typed(&self, expression: &Expression, scope: &Scope) -> bool {
        let calls = |expression: &Expression, names: &[&str]| match expression {
            Expression::FuncCall(call) => names.contains(&call.name.name.as_str()),
            _ => false,
        };
        calls(expression, &TYPING_FUNCTIONS)
            || self
                .declared_type(expression, scope)
                .is_some_and(|ty| calls(&ty, &["list", "set", "map"]))
    }

    /// That of the variable that the expression reads whole.
    fn declared_type(&self, expression: &Expression, scope: &Scope) -> Option<Expression> {
        let Expression::Traversal(traversal) = expression else { return None };
        let ([operator], Expression::Variable(root)) = (&traversal.operators[..], &traversal.expr)
        else {
            return None;
        };
        let TraversalOperator::GetAttr(name) = operator.value() else { return None };
        let (module, name) = (self.module(scope.module), format!("var.{}", name.as_str()));
        let item = module.config.items.get(&name).filter(|_| root.as_str() == "var")?;
        item.get("type").cloned()
    }
}

fn sample_of_type(ty: &Expression) -> Option<Value> {
    match ty {
        Expression::Variable(name) => match name.as_str() {
            "string" => Some("".into()),
            "number" => Some(Value::Number(0.0)),
            "bool" => Some(Value::Bool(false)),
            _ => None,
        },
        Expression::FuncCall(call) => {
            let item = sample_of_type(call.args.get(0)?)?;
            match call.name.name.as_str() {
                "list" => Some(Value::list([item])),
                "set" => Some(Value::set([item])),
                "map" => Some(Value::map([(String::new(), item)])),
                _ => None,
            }
        }
        _ => None,
    }
}

fn is_literal(expression: &Expression) -> bool {
    matches!(expression, Expression::Array(_) | Expression::Object(_) | Expression::ForExpr(_))
}

fn untyped(value: &Value) -> Value {
    match value {
        Value::Bool(_) | Value::Number(_) => Value::Untyped(Rc::new(value.clone())),
        _ => with_parts(value, parts(value).iter().map(untyped).collect()),
    }
}

/// A collection's items or members. Any other value has none.
fn parts(value: &Value) -> Vec<Value> {
    match value {
        Value::Map(members) => members.values().cloned().collect(),
        _ => value.items().unwrap_or_default().to_vec(),
    }
}

fn with_parts(value: &Value, parts: Vec<Value>) -> Value {
    match value {
        Value::List(_) => Value::list(parts),
        Value::Set(_) => Value::set(parts),
        Value::Map(members) => Value::map(members.keys().cloned().zip(parts)),
        other => other.clone(),
    }
}
