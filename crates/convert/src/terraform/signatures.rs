//! The types of functions' arguments and results.

use super::{
    eval::{Eval, error},
    modules::Evaluator,
    types::Type,
    value::Value,
};

impl Evaluator<'_> {
    /// The arguments of a call, as the function gets them.
    pub fn as_parameters(&self, name: &str, arguments: Vec<Value>) -> Eval<Vec<Value>> {
        let all = |values: &[Value], ty: &Type| {
            values.iter().map(|value| self.convert(value, ty)).collect::<Eval<Vec<_>>>()
        };
        let alike = |values: &[Value]| all(values, &self.common_type(values)?);
        let is_negative = |value: &Value| self.number(value).is_ok_and(|number| number < 0.0);
        match (name, &arguments[..]) {
            ("slice" | "chunklist", [_, counts @ ..]) | ("indent", [counts @ .., _])
                if counts.iter().any(is_negative) =>
            {
                error(format!("{name} takes no negative number"))
            }
            // Terraform gives a range, but not one inside the first.
            ("cidrsubnet" | "cidrsubnets", [_, counts @ ..]) if counts.iter().any(is_negative) => {
                Err(format!("{name} has a negative number").into())
            }
            ("lookup", [_, Value::Null(_), ..]) => error("lookup cannot look for null"),
            ("tolist" | "distinct" | "chunklist", [list, rest @ ..]) => {
                Ok([&[self.convert(list, &Type::list(Type::Any))?], rest].concat())
            }
            ("matchkeys", [_, _, _]) => {
                let lists = all(&arguments, &Type::list(Type::Any))?;
                Ok([&lists[..1], &alike(&lists[1..])?].concat())
            }
            ("toset", _) => all(&arguments, &Type::set(Type::Any)),
            ("tomap", _) => all(&arguments, &Type::map(Type::Any)),
            ("compact" | "sort", _) => all(&arguments, &Type::list(Type::Text)),
            ("tostring", [Value::Null(_)]) => Ok(vec![Value::Null(Type::Text)]),
            ("tonumber", [Value::Null(_)]) => Ok(vec![Value::Null(Type::Number)]),
            ("tobool", [Value::Null(_)]) => Ok(vec![Value::Null(Type::Bool)]),
            ("setunion" | "setintersection" | "setsubtract", _) => {
                alike(&all(&arguments, &Type::set(Type::Any))?)
            }
            ("setproduct", _) => {
                let typed = |list: &Value| match list {
                    Value::Set(_) => Ok(list.clone()),
                    _ => self.convert(list, &Type::list(Type::Any)),
                };
                arguments.iter().map(typed).collect()
            }
            ("length", [Value::Number(_) | Value::Bool(_)]) => {
                error("length needs text or a collection")
            }
            ("contains", [_, Value::Null(_)]) => error("contains cannot look for null"),
            ("concat", lists) if lists.iter().any(|list| matches!(list, Value::Set(_))) => {
                error("concat takes no set")
            }
            ("coalescelist", _) => {
                Ok(arguments.into_iter().filter(|list| !list.is_null()).collect())
            }
            ("coalesce", _) => alike(&arguments),
            // One tuple among them keeps all as they are, and so do lists that have no type in common.
            ("concat", lists) if lists.iter().all(|list| list.item_type().is_some()) => {
                Ok(alike(lists).unwrap_or(arguments))
            }
            ("lookup", [map, key, default]) if let Some(item) = map.item_type() => {
                Ok(vec![map.clone(), key.clone(), self.convert(default, item)?])
            }
            _ => Ok(arguments),
        }
    }

    /// Makes a list or a map of the tuple or object that a function has built, where Terraform gives one.
    pub fn as_result(&self, name: &str, arguments: &[Value], result: Value) -> Value {
        let item_of = |position: usize| arguments.get(position)?.item_type().cloned();
        match name {
            "split" | "formatlist" | "cidrsubnets" => result.of(Type::Text),
            "range" => result.of(Type::Number),
            "regexall" => self.as_list(result),
            "tolist" | "toset" | "distinct" | "compact" | "sort" | "slice" | "reverse"
            | "values" | "matchkeys" | "setunion" | "setintersection" | "setsubtract" => {
                result.of(item_of(0))
            }
            "keys" => result.of(item_of(0).map(|_| Type::Text)),
            "zipmap" => result.of(item_of(1)),
            "concat" | "merge" => {
                let mut types =
                    Vec::from_iter(arguments.iter().map(|one| one.item_type().cloned()));
                types.dedup();
                result.of(<[_; 1]>::try_from(types).ok().and_then(|[shared]| shared))
            }
            "chunklist" => {
                let chunks = result.parts().into_iter().map(|chunk| chunk.of(item_of(0)));
                Value::list(chunks).of(item_of(0).map(Type::list))
            }
            "setproduct" => {
                let items = (0..arguments.len()).map(|at| item_of(at).unwrap_or_default());
                result.of(Type::Tuple(items.collect()))
            }
            "one" if result == Value::default() => Value::Null(item_of(0).unwrap_or_default()),
            _ => result,
        }
    }

    /// For items that have one type, which none of them shows if there are none.
    pub fn as_list(&self, items: Value) -> Value {
        let common = self.common_type(&items.parts()).ok().filter(|ty| *ty != Type::Any);
        items.of(common.unwrap_or(Type::Unknown))
    }

    /// A provider's attributes are never tuples, and their nulls have types that only its schema gives.
    pub fn as_attribute(&self, value: Value) -> Value {
        let parts = value.parts().into_iter().map(|part| self.as_attribute(part));
        match value.with_parts(parts.collect()) {
            Value::Null(_) => Value::Null(Type::Unknown),
            list @ Value::List(_) => self.as_list(list),
            Value::Map(members) if members.is_empty() => Value::Map(members).of(Type::Unknown),
            other => other,
        }
    }
}
