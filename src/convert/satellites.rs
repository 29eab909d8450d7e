//! Folds a satellite, such as a route or a policy attachment, into its parent.

use super::{
    drafts::Drafts,
    foreign::{Foreign, Mapping},
    mapping::{Mapper, Origins},
    shaping::merge,
    symbols::Symbol,
};
use crate::plan::compare;
use ferrule_api::descriptor::{Field, conversion::stem};
use serde_json::{Value, json};

impl<'a> Drafts<'a> {
    pub(super) fn fold(
        &mut self,
        foreign: &'a Foreign,
        mapping @ (registered, conversion): Mapping,
    ) {
        let (mut origins, key) = (Origins::new(), &conversion.parent[0].0);
        let mut part = Mapper {
            foreign,
            mapping,
            symbols: self.symbols,
            report: self.report,
            origins: &mut origins,
        }
        .run();
        let added =
            Vec::from_iter(part.as_object().into_iter().flatten().map(|(name, _)| name.clone()));
        let lose = |cause: &str| {
            self.report.lose(
                &foreign.place_of(std::slice::from_ref(key)),
                &foreign.subject,
                format!("not converted: {cause}"),
            )
        };
        let mut deciding =
            conversion.when.keys().chain([key]).filter_map(|name| argument(foreign, name));
        let unknown = deciding
            .find(|value| self.symbols.holds_unknown(value))
            .and_then(|value| self.symbols.reveal(value).err());
        let given = argument(foreign, key).unwrap_or(&Value::Null);
        let each = given
            .as_array()
            .map_or(std::slice::from_ref(given), Vec::as_slice)
            .iter()
            .map(|value| self.parents(foreign, mapping, value));
        let each: Vec<_> = each.collect();
        let mut parents: Vec<_> = each.iter().flatten().flatten().copied().collect();
        let doubt = match &unknown {
            Some(failure) => Some(failure.cause.clone()),
            None if foreign.envelope["spec"]["managementPolicies"] == json!(["Observe"])
                && conversion.only.is_none() =>
            {
                Some("it is only observed".into())
            }
            None => None,
        };
        if let Some(cause) = doubt {
            lose(&cause);
            // It may belong to any, and a list without it would remove it from AWS.
            if self.symbols.holds_unknown(given) {
                parents = (0..self.all.len())
                    .filter(|index| self.all[*index].registered.id == registered.id)
                    .collect();
            }
            part = added
                .iter()
                .map(|name| {
                    (name, self.symbols.unknown(format!("{} may add to it", foreign.subject)))
                })
                .collect();
        } else if each.is_empty() || each.contains(&None) {
            lose(&format!(
                "it is part of the {} that {key} names, and the input does not have exactly one",
                registered.id
            ));
            self.incomplete.insert(&foreign.address);
        }
        for index in parents {
            let draft = &mut self.all[index];
            merge(&mut draft.fields, part.clone());
            draft.origins.extend(origins.clone());
            draft.satellites.push((foreign, added.clone()));
        }
    }

    /// Those that one value of the first parent argument names. A pointer may name several.
    fn parents(
        &self,
        foreign: &Foreign,
        (registered, conversion): Mapping,
        value: &Value,
    ) -> Option<Vec<usize>> {
        let (((key, at), others), spec) = (conversion.parent.split_first()?, &registered.kind.spec);
        let of_kind = |index: &usize| self.all[*index].registered.id == registered.id;
        let mut next = self.symbols.lone_in(value);
        while let Some(symbol) = next {
            next = match &*symbol {
                Symbol::Attribute(attribute)
                    if let Some(index) = self.at_address(&attribute.address).filter(of_kind) =>
                {
                    return Some(vec![index]);
                }
                Symbol::Attribute(attribute) => {
                    attribute.declared.as_ref().and_then(|declared| self.symbols.lone_in(declared))
                }
                Symbol::Pointer(pointer)
                    if let Some(found) =
                        self.pointed_at(pointer, std::slice::from_ref(&registered.id)) =>
                {
                    return Some(found);
                }
                _ => None,
            };
        }
        let agrees = |index: &usize, own: Option<&Value>, at: &String| {
            let field = spec.field(at);
            let default = || field.and_then(|field| field.default.clone());
            let own = own.map(|value| self.meaning(value, field)).or_else(default);
            let theirs = self
                .known(&self.all[*index], at)
                .map(|value| self.meaning(&value, field))
                .or_else(default);
            own == theirs
                || field
                    .zip(own)
                    .is_some_and(|(field, own)| compare::same(field, &own, theirs.as_ref()))
        };
        let settled = self.meaning(value, spec.field(at));
        let values = settled.as_array().map_or(std::slice::from_ref(&settled), Vec::as_slice);
        let mut found: Vec<_> =
            values.iter().flat_map(|value| self.having(value, foreign)).filter(of_kind).collect();
        if found.is_empty() && spec.field(at).is_some_and(|field| field.reference.is_some()) {
            found.extend(
                (0..self.all.len())
                    .filter(|index| of_kind(index) && agrees(index, argument(foreign, key), at)),
            );
        }
        found.retain(|index| {
            others.iter().all(|(key, at)| agrees(index, argument(foreign, key), at))
        });
        (found.len() == values.len()).then_some(found)
    }

    /// One spelling for a literal, and for a reference to what has it.
    fn meaning(&self, value: &Value, field: Option<&Field>) -> Value {
        let target = field.and_then(|field| field.reference.as_ref()).and_then(|reference| {
            let index = match self.symbols.lone_in(value).as_deref()? {
                Symbol::Pointer(pointer) => *self.pointed_at(pointer, &reference.kinds)?.first()?,
                _ => return None,
            };
            Some(
                self.known(&self.all[index], &reference.path)
                    .unwrap_or_else(|| json!({"draft": index})),
            )
        });
        target.unwrap_or_else(|| self.symbols.settle(value))
    }
}

pub fn argument<'f>(foreign: &'f Foreign, name: &str) -> Option<&'f Value> {
    let mut given = foreign.arguments.iter().filter(|(_, value)| !value.is_null() && **value != "");
    given.find(|(given, _)| stem(given) == stem(name)).map(|(_, value)| value)
}
