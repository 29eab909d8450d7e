//! The functions that only rearrange values, and so keep references and secrets as they are.

use super::{
    eval::{Eval, Scope, Step, error},
    exact_functions,
    json_syntax::TEMPLATE,
    modules::Evaluator,
    source::File,
    value::Value,
};
use crate::symbols::{Attribute, Symbol};
use hcl::edit::expr::FuncCall;
use std::collections::HashSet;

/// They look at all of an object.
const OPENING: [&str; 8] =
    ["merge", "keys", "values", "length", "tomap", "jsonencode", "yamlencode", "templatefile"];

impl Evaluator<'_> {
    pub fn call(&self, call: &FuncCall, scope: &Scope) -> Eval {
        let words = call.name.namespace.iter().chain([&call.name.name]).map(|word| word.as_str());
        let name = Vec::from_iter(words).join("::");
        let name = name.trim_start_matches("core::");
        let mut outcomes = call.args.iter().map(|argument| self.eval(argument, scope));
        let is_caught = |outcome: &Eval| outcome.as_ref().is_err_and(|failure| failure.is_error);
        match name {
            "try" => {
                return outcomes
                    .find(|outcome| !is_caught(outcome))
                    .unwrap_or_else(|| error("every argument of try fails"));
            }
            "can" => {
                return outcomes
                    .next()
                    .filter(|outcome| !is_caught(outcome))
                    .transpose()
                    .map(|value| Value::Bool(value.is_some()));
            }
            _ => {}
        }
        let mut arguments = outcomes.collect::<Eval<Vec<_>>>()?;
        if call.args.expand_final() {
            let last = arguments.pop().unwrap_or_default();
            arguments.extend_from_slice(self.items(&last)?);
        }
        let place = || scope.file.place(&call.name.name);
        if OPENING.contains(&name) {
            arguments = arguments.into_iter().map(|argument| self.opened(argument)).collect();
        }
        let arguments = self.as_parameters(name, arguments)?;
        let arguments = &arguments[..];
        let with = |variables: &Value| {
            let names = self.members(variables)?.iter();
            let names = names.map(|(name, value)| (self.plain_key(name), value.clone())).collect();
            Eval::Ok(Scope { names, ..scope.clone() })
        };
        match (name, arguments) {
            (TEMPLATE, [Value::Text(text)]) => {
                return self.whole_template(File::made_at(place(), text), text, scope.clone());
            }
            ("templatefile", [path, variables]) => {
                let (path, text) = self.read_file(path)?;
                return self.whole_template(File::new(&path, &text), &text, with(variables)?);
            }
            ("templatestring", [template, variables]) => {
                let text = self.exact_text(template)?;
                let value =
                    self.whole_template(File::made_at(place(), &text), &text, with(variables)?)?;
                return Ok(self.derived(value, &arguments[..1]));
            }
            _ => {}
        }
        let room = |bytes: usize| self.budget.admit_size(bytes, place);
        if let Some(value) = self.rearrange(name, arguments, &room)? {
            return Ok(self.as_result(name, arguments, value));
        }
        // An unknown function is the better reason, so it is looked for first.
        let function = exact_functions::find(name)
            .ok_or_else(|| format!("the function {name} is not supported"))?;
        let exact =
            arguments.iter().map(|argument| self.exact(argument)).collect::<Eval<Vec<_>>>()?;
        self.budget.admit(Value::list(exact.clone()), place)?;
        let value = function(&exact_functions::Call {
            evaluator: self,
            name,
            arguments: &exact,
            room: &room,
        })?;
        Ok(self.derived(self.as_result(name, arguments, value), arguments))
    }

    fn rearrange(
        &self,
        name: &str,
        arguments: &[Value],
        room: &dyn Fn(usize) -> Eval<()>,
    ) -> Eval<Option<Value>> {
        let lists = |values| {
            Vec::from_iter(<[Value]>::iter(values).map(|list| self.items(list)))
                .into_iter()
                .collect::<Eval<Vec<_>>>()
        };
        let is_blank = |value: &Value| Ok(value.is_null() || self.are_equal(value, &"".into())?);
        let present = |values: &[Value]| {
            values
                .iter()
                .filter_map(|value| {
                    is_blank(value).map(|is_blank| (!is_blank).then(|| value.clone())).transpose()
                })
                .collect::<Vec<Eval>>()
        };
        Ok(Some(match (name, arguments) {
            ("tolist" | "toset" | "tomap" | "tostring", [null @ Value::Null(_)]) => null.clone(),
            ("tolist", [list]) => Value::list(self.items(list)?.to_vec()),
            ("toset", [list]) => Value::set(self.items(list)?.to_vec()),
            ("tomap", [map]) => self.members(map).map(|_| map.clone())?,
            ("tostring", [value]) => self.key(value)?.into(),
            ("sensitive", [value]) => self.conceal(value),
            ("nonsensitive", [value]) if self.symbols.holds_secret(&value.to_json()) => {
                self.exact(value)?
            }
            ("nonsensitive" | "ephemeralasnull", [value]) => value.clone(),
            ("matchkeys", [values, keys, wanted]) => {
                let (values, keys) = (self.items(values)?, self.exact(keys)?);
                if values.len() != self.items(&keys)?.len() {
                    return error("matchkeys needs as many values as keys");
                }
                let wanted = self.exact(wanted)?;
                let wanted =
                    HashSet::<_>::from_iter(self.items(&wanted)?.iter().map(Value::spelling));
                let pairs = values.iter().zip(self.items(&keys)?);
                let kept = pairs.filter(|(_, key)| wanted.contains(&key.spelling()));
                Value::list(kept.map(|(value, _)| value.clone()))
            }
            ("merge", maps) => {
                let maps = maps.iter().filter(|map| !map.is_null());
                self.merged(&maps.map(|map| self.members(map)).collect::<Eval<Vec<_>>>()?)
            }
            ("concat", all) => Value::list(lists(all)?.concat()),
            ("setunion", all) => Value::set(lists(all)?.concat()),
            ("setproduct", all) => {
                let all = lists(all)?;
                room(all.iter().fold(8 * all.len(), |size, list| size.saturating_mul(list.len())))?;
                let extend = |rows: Vec<Vec<Value>>, list: &&[Value]| {
                    rows.iter()
                        .flat_map(|row| {
                            list.iter().map(|item| [&row[..], std::slice::from_ref(item)].concat())
                        })
                        .collect()
                };
                let rows = all.iter().fold(vec![Vec::new()], extend).into_iter().map(Value::list);
                if arguments.iter().any(|list| matches!(list, Value::Set(_))) {
                    Value::set(rows)
                } else {
                    Value::list(rows)
                }
            }
            ("flatten", [list]) => Value::list(self.flattened(self.items(list)?)?),
            ("keys", [map]) => {
                Value::list(self.in_order(self.members(map)?).into_iter().map(|(key, _)| key))
            }
            ("values", [map]) => {
                Value::list(self.in_order(self.members(map)?).into_iter().map(|(_, member)| member))
            }
            ("zipmap", [keys, values]) => {
                let (keys, values) = (self.items(keys)?, self.items(values)?);
                if keys.len() != values.len() {
                    return error("zipmap needs as many values as keys");
                }
                let keys = keys.iter().map(|key| self.key(key)).collect::<Eval<Vec<_>>>()?;
                Value::map(keys.into_iter().zip(values.to_vec()))
            }
            ("lookup", [map, key, default @ ..]) => {
                match (self.follow(map.clone(), &[Step::Key(key.clone())]), default) {
                    (Err(failure), [default]) if failure.is_error && !map.is_null() => {
                        default.clone()
                    }
                    (found, _) => found?,
                }
            }
            ("element", [list, index]) => match self.items(list)? {
                [] => return error("element needs a list that is not empty"),
                items => items
                    [(self.number(index)? as i64).rem_euclid(items.len() as i64) as usize]
                    .clone(),
            },
            ("one", [list]) => match self.items(list)? {
                [_, _, ..] => return error("one needs a list of at most one item"),
                items => items.first().cloned().unwrap_or_default(),
            },
            ("length", [Value::List(items) | Value::Set(items)]) => items.len().into(),
            ("length", [Value::Map(members)]) => members.len().into(),
            ("slice", [list, start, end]) => Value::list(
                self.items(list)?
                    .get(self.number(start)? as usize..self.number(end)? as usize)
                    .map_or_else(|| error("the slice is past the end of its list"), Ok)?
                    .to_vec(),
            ),
            ("chunklist", [list, size]) => {
                let size = Some(self.number(size)? as usize)
                    .filter(|size| *size > 0)
                    .unwrap_or(usize::MAX);
                Value::list(self.items(list)?.chunks(size).map(|chunk| Value::list(chunk.to_vec())))
            }
            ("indent", [spaces, text]) => {
                let (spaces, text) = (self.number(spaces)? as usize, self.key(text)?);
                room(spaces.saturating_mul(text.lines().count() + 1))?;
                text.replace('\n', &format!("\n{}", " ".repeat(spaces))).into()
            }
            ("reverse", [list]) => Value::list(self.items(list)?.iter().rev().cloned()),
            ("distinct", [list]) => {
                let mut seen = HashSet::new();
                Value::list(
                    self.items(list)?.iter().filter(|item| seen.insert(item.spelling())).cloned(),
                )
            }
            ("compact", [list]) => {
                Value::list(present(self.items(list)?).into_iter().collect::<Eval<Vec<_>>>()?)
            }
            ("coalesce", all) => present(all)
                .into_iter()
                .next()
                .unwrap_or_else(|| error("every argument of coalesce is empty"))?,
            ("coalescelist", all) => match lists(all)?.iter().position(|list| !list.is_empty()) {
                Some(position) => all[position].clone(),
                None => return error("every list is empty"),
            },
            ("join", [separator, all @ ..]) => {
                let (separator, texts) = (
                    self.key(separator)?,
                    lists(all)?
                        .concat()
                        .iter()
                        .map(|item| self.key(item))
                        .collect::<Eval<Vec<_>>>()?,
                );
                room(separator.len().saturating_mul(texts.len()))?;
                texts.join(&separator).into()
            }
            ("format", [pattern, values @ ..]) => self.format(pattern, values, room)?,
            ("formatlist", [pattern, values @ ..]) => {
                let mut lengths = values.iter().filter_map(Value::items).map(<[_]>::len);
                let count = lengths.next().unwrap_or(1);
                if lengths.any(|length| length != count) {
                    return error("formatlist needs lists of one length");
                }
                let row =
                    |position| {
                        Vec::from_iter(values.iter().map(|value| {
                            value.items().map_or(value, |items| &items[position]).clone()
                        }))
                    };
                Value::list(
                    (0..count)
                        .map(|position| {
                            self.format(pattern, &row(position), &|bytes| {
                                room(bytes.saturating_mul(count))
                            })
                        })
                        .collect::<Eval<Vec<_>>>()?,
                )
            }
            ("jsonencode", [value]) => self.encode(value)?,
            ("yamlencode", [value]) => self.encode_yaml(value)?,
            ("trimprefix", [text, Value::Text(prefix)])
                if let Some(trimmed) = self.trimmed(text, prefix) =>
            {
                trimmed
            }
            // A URL has its scheme only at the start.
            ("replace", [text, Value::Text(prefix), Value::Text(instead)])
                if prefix.ends_with("://")
                    && instead.is_empty()
                    && let Some(trimmed) = self.trimmed(text, prefix) =>
            {
                trimmed
            }
            _ => return Ok(None),
        }))
    }

    fn flattened(&self, items: &[Value]) -> Eval<Vec<Value>> {
        let one = |item: &Value| match item.items() {
            Some(inside) => self.flattened(inside),
            // It may stand for a list of any length.
            None if matches!(item, Value::Text(_)) && self.is_unknown(item) => {
                self.mismatch(item, "a known value")
            }
            None => Ok(vec![item.clone()]),
        };
        Ok(items.iter().map(one).collect::<Eval<Vec<_>>>()?.concat())
    }

    fn trimmed(&self, text: &Value, prefix: &str) -> Option<Value> {
        let symbol = self.symbols.lone(&text.text()?).filter(|_| !self.symbols.are_in(prefix))?;
        let Symbol::Attribute(attribute @ Attribute { trim_prefix: None, .. }) = &*symbol else {
            return None;
        };
        Some(
            self.symbols
                .mark(Symbol::Attribute(Attribute {
                    trim_prefix: Some(prefix.into()),
                    ..attribute.clone()
                }))
                .into(),
        )
    }
}
