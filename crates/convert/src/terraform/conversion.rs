//! Converts values between types, where Terraform does: in variables, conditionals and function calls.

use super::{
    eval::{Eval, Scope},
    modules::Evaluator,
    types::{Type, attribute_name},
    value::Value,
};
use crate::symbols::Symbol;
use hcl::edit::expr::{Conditional, Expression};
use std::rc::Rc;

impl Evaluator<'_> {
    pub fn type_of(&self, value: &Value) -> Type {
        match (value, value.item_type().cloned()) {
            (Value::Null(ty), _) => ty.clone(),
            (Value::Bool(_), _) => Type::Bool,
            (Value::Number(_) | Value::Rounded(_), _) => Type::Number,
            (Value::Untyped(_) | Value::Resource(_) | Value::Module(_), _) => Type::Unknown,
            (Value::Text(text), _) => self.type_of_text(text),
            (Value::Set(_), item) => Type::set(item.unwrap_or_default()),
            (Value::List(_), Some(item)) => Type::list(item),
            (Value::Map(_), Some(item)) => Type::map(item),
            (Value::List(items), None) => {
                Type::Tuple(items.iter().map(|item| self.type_of(item)).collect())
            }
            (Value::Map(members), None) => Type::Object(
                members
                    .iter()
                    .map(|(key, member)| (self.plain_key(key), self.type_of(member)))
                    .collect(),
            ),
        }
    }

    fn type_of_text(&self, text: &str) -> Type {
        let Some(symbol) = self.symbols.lone(text) else { return Type::Text };
        match (self.symbols.meaning(&symbol), &*symbol) {
            (Ok(meaning), _) if meaning.is_number() => Type::Number,
            (Ok(_), _) => Type::Text,
            (_, Symbol::Attribute(attribute)) if attribute.is_an_id() => Type::Text,
            _ => Type::Unknown,
        }
    }

    /// The type that all these values can be given.
    pub fn common_type(&self, values: &[Value]) -> Eval<Type> {
        common(&Vec::from_iter(values.iter().map(|value| self.type_of(value))))
    }

    /// A value of another shape stays as it is, for whatever uses it to refuse.
    pub fn convert(&self, value: &Value, ty: &Type) -> Eval {
        Ok(match (ty, value) {
            (Type::Any, _) => value.clone(),
            (Type::Object(_) | Type::Map(_), Value::Module(_)) => {
                self.convert(&self.opened(value.clone()), ty)?
            }
            (_, Value::Null(own)) if *own != Type::Any && ty.holds(&Type::Any) => {
                Value::Null(Type::common(&[own, ty]).unwrap_or(Type::Unknown))
            }
            (_, Value::Null(_)) => Value::Null(ty.clone()),
            (Type::Unknown, _) => untyped(value),
            (Type::Text, Value::Bool(_) | Value::Number(_) | Value::Untyped(_)) => {
                self.key(value)?.into()
            }
            (Type::Text, Value::Text(text)) if self.type_of_text(text) == Type::Number => {
                self.derived(self.exact_text(value)?.into(), std::slice::from_ref(value))
            }
            (_, Value::Text(text)) if self.symbols.are_in(text) => value.clone(),
            (Type::Number, Value::Text(_) | Value::Untyped(_)) => {
                Value::Number(self.number(value)?)
            }
            (Type::Bool, Value::Text(_) | Value::Untyped(_)) => Value::Bool(self.truth(value)?),
            (Type::List(item), Value::List(items) | Value::Set(items)) => {
                let (items, item) = self.convert_items(value, items, item)?;
                Value::list(items).of(item)
            }
            (Type::Set(item), Value::List(items) | Value::Set(items)) => {
                let (items, item) = self.convert_items(value, items, item)?;
                Value::set(items).of(item)
            }
            (Type::Map(item), Value::Map(members)) => {
                let (items, item) = self.convert_items(value, &value.parts(), item)?;
                Value::map(members.keys().cloned().zip(items)).of(item)
            }
            (Type::Tuple(types), Value::List(items)) => {
                let items = items.iter().zip(types).map(|(item, ty)| self.convert(item, ty));
                Value::list(items.collect::<Eval<Vec<_>>>()?)
            }
            (Type::Object(types), Value::Map(members)) => {
                // The keys of a sensitive object stay secret.
                let given = members.iter().filter_map(|(key, member)| {
                    let ty = types.get(&self.plain_key(key))?;
                    Some(self.convert(member, ty).map(|member| (key.clone(), member)))
                });
                let missing = types.iter().filter(|(name, _)| self.member(members, name).is_none());
                let missing = missing.map(|(name, ty)| Ok((name.clone(), Value::Null(ty.clone()))));
                Value::map(given.chain(missing).collect::<Eval<Vec<_>>>()?)
            }
            _ => value.clone(),
        })
    }

    /// Where `wanted` leaves a type open, the items decide it.
    fn convert_items(
        &self,
        collection: &Value,
        items: &[Value],
        wanted: &Type,
    ) -> Eval<(Vec<Value>, Type)> {
        let all = |items: &[Value], ty| {
            items.iter().map(|item| self.convert(item, ty)).collect::<Eval<Vec<_>>>()
        };
        if let Some(own) =
            collection.item_type().filter(|own| [own, &&Type::Any].contains(&&wanted))
        {
            return Ok((items.to_vec(), own.clone()));
        }
        let items = all(items, wanted)?;
        if items.is_empty() || !wanted.holds(&Type::Any) {
            return Ok((items, wanted.clone()));
        }
        let ty = self.common_type(&items)?;
        Ok((all(&items, &ty)?, ty))
    }

    /// Fills in the defaults of a variable's optional attributes, and gives the value its type.
    pub fn conform(&self, value: Value, written: &Expression, scope: &Scope) -> Eval {
        self.convert(&self.with_defaults(value, written, scope)?, &Type::parse(written))
    }

    fn with_defaults(&self, value: Value, written: &Expression, scope: &Scope) -> Eval {
        let Expression::FuncCall(call) = written else { return Ok(value) };
        let filled = |(part, ty)| self.with_defaults(part, ty, scope);
        let parts = value.parts().into_iter();
        let parts = match (call.name.name.as_str(), &Vec::from_iter(&call.args)[..], &value) {
            ("optional", [ty, default], Value::Null(_)) => {
                return self.conform(self.eval(default, scope)?, ty, scope);
            }
            ("optional", [ty, ..], _) => return filled((value, ty)),
            ("list" | "set" | "map", [ty @ Expression::FuncCall(_)], _) => {
                parts.zip(std::iter::repeat(*ty)).map(filled).collect::<Eval<Vec<_>>>()?
            }
            ("tuple", [Expression::Array(types)], _) => {
                parts.zip(types).map(filled).collect::<Eval<Vec<_>>>()?
            }
            ("object", [Expression::Object(types)], Value::Map(members)) => {
                let members = types.iter().map(|(key, ty)| {
                    let name = attribute_name(key);
                    let given = self.member(members, &name).cloned().unwrap_or_default();
                    Ok((name, filled((given, ty.expr()))?))
                });
                return Ok(Value::map(members.collect::<Eval<Vec<_>>>()?));
            }
            _ => return Ok(value),
        };
        // The items may have new attributes, so the type that they had no longer holds.
        Ok(value.with_parts(parts).of(None))
    }

    /// The branch that is not taken still decides the type.
    pub fn choose(&self, choice: &Conditional, scope: &Scope) -> Eval {
        let (taken, other) = if self.truth(&self.eval(&choice.cond_expr, scope)?)? {
            (&choice.true_expr, &choice.false_expr)
        } else {
            (&choice.false_expr, &choice.true_expr)
        };
        let value = self.eval(taken, scope)?;
        let own = self.type_of(&value);
        if matches!(own, Type::Text | Type::Unknown) {
            return Ok(value);
        }
        match self.type_of_branch(other, scope) {
            other if other == own || other == Type::Any => Ok(value),
            other => self.convert(&value, &common(&[own, other])?),
        }
    }

    /// Some expressions have a type even where they fail.
    fn type_of_branch(&self, branch: &Expression, scope: &Scope) -> Type {
        let failure = match self.eval(branch, scope) {
            Ok(value) => return self.type_of(&value),
            Err(failure) => failure,
        };
        match branch {
            Expression::StringTemplate(template) if template.iter().count() > 1 => Type::Text,
            Expression::HeredocTemplate(_) => Type::Text,
            Expression::BinaryOp(_) | Expression::UnaryOp(_) => Type::Any,
            Expression::Parenthesis(inner) => self.type_of_branch(inner.inner(), scope),
            Expression::Array(items) => {
                Type::Tuple(items.iter().map(|item| self.type_of_branch(item, scope)).collect())
            }
            Expression::Traversal(_) | Expression::FuncCall(_) | Expression::ForExpr(_)
                if failure.is_error =>
            {
                Type::Any
            }
            _ => Type::Unknown,
        }
    }
}

pub fn common(types: &[Type]) -> Eval<Type> {
    Type::common(&Vec::from_iter(types)).ok_or_else(|| "its values have no type in common".into())
}

fn untyped(value: &Value) -> Value {
    match value {
        Value::Bool(_) | Value::Number(_) => Value::Untyped(Rc::new(value.clone())),
        Value::Null(_) => Value::Null(Type::Unknown),
        _ => value.with_parts(value.parts().iter().map(untyped).collect()).of(Type::Unknown),
    }
}
