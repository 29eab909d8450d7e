//! Folds a satellite, such as a route or a policy attachment, into its parent.

use super::{
    ADVICE,
    drafts::{Draft, Drafts},
    foreign::{Foreign, Mapping, argument},
    mapping::{Mapper, Origins},
    report::Report,
    shaping::merge,
    symbols::Symbol,
};
use ferrule_api::descriptor::{
    Field,
    conversion::{Conversion, same_name},
};
use ferrule_core::plan::compare;
use serde_json::{Value, json};

impl<'a> Drafts<'a> {
    pub(super) fn fold(
        &mut self,
        foreign: &'a Foreign,
        mapping @ (registered, conversion): Mapping,
    ) {
        if let Some((list, item)) = self.lacking_mark(foreign, conversion) {
            return self.report.lose(
                &foreign.place,
                &foreign.subject,
                format!("not converted: it is not the current one, since {list} lacks {item}"),
            );
        }
        let (mut origins, key) = (Origins::new(), &conversion.parent[0].0);
        let unheard = Report::default();
        let mut part = Mapper {
            foreign,
            mapping,
            symbols: self.symbols,
            report: if foreign.is_placeholder { &unheard } else { self.report },
            origins: &mut origins,
        }
        .run();
        self.check_applied(foreign, mapping, &part);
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
            if foreign.is_unapplied && !self.all[index].foreign.state.is_null() {
                self.report.lose(
                    &foreign.place,
                    &foreign.subject,
                    format!("it is not in the state, so adopting would add it; {ADVICE}"),
                );
            }
            let uncontested = self.uncontested(&self.all[index], foreign, part.clone());
            let draft = &mut self.all[index];
            merge(&mut draft.fields, uncontested);
            draft.origins.extend(origins.clone());
            draft.satellites.push((foreign, added.clone()));
        }
    }

    /// The list and the item that would show the satellite to be in force. AWS moves the item, so the state goes first.
    fn lacking_mark<'c>(
        &self,
        foreign: &Foreign,
        conversion: &'c Conversion,
    ) -> Option<(&'c String, &'c String)> {
        conversion.current.iter().find(|(list, item)| {
            let mut state = foreign.state.as_object().into_iter().flatten();
            let recorded = state.find(|(name, value)| same_name(name, list) && !value.is_null());
            let declared = argument(foreign, list).filter(|value| !compare::is_zero(value));
            recorded.map(|(_, value)| value).or(declared).is_some_and(|given| {
                let given = self.symbols.settle(given);
                !given
                    .as_array()
                    .into_iter()
                    .flatten()
                    .any(|one| one.as_str() == Some(item.as_str()))
            })
        })
    }

    /// Of two satellites that set the same field, AWS has the one that was applied last.
    fn uncontested(&self, draft: &Draft, foreign: &Foreign, mut part: Value) -> Value {
        let spec = &draft.registered.kind.spec;
        for (name, value) in part.as_object_mut().into_iter().flatten() {
            if spec.field(name).is_some_and(|field| field.ty.item().is_none())
                && let Some((rival, _)) =
                    draft.satellites.iter().find(|(_, added)| added.contains(name))
                && self.symbols.settle(value) != self.symbols.settle(&draft.fields[name])
            {
                let cause = format!("both {} and {} set {name}", rival.subject, foreign.subject);
                self.report.lose(&rival.place, &rival.subject, format!("not converted: {cause}"));
                self.report.lose(
                    &foreign.place,
                    &foreign.subject,
                    format!("not converted: {cause}"),
                );
                *value = self.symbols.unknown(cause);
            }
        }
        part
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
