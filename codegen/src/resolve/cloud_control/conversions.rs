//! Maps Terraform's types to the kinds of Cloud Control by their names, and Crossplane's and ACK's kinds too.

use super::{Generated, Schemas};
use crate::{
    diagnostics::{Diagnostics, Text},
    provider::{Arguments, Provider, Role},
    resolve::conversions::{aliases, check_names, declared, place, take_roles, unknown_type},
    syntax::Block,
};
use ferrule_api::{
    descriptor::{
        Field, Kind, Shape, Type,
        conversion::{Conversion, Tool, letters, same_name, stem},
    },
    path,
};
use heck::ToUpperCamelCase;
use std::collections::{BTreeMap, BTreeSet};

/// One tool ends a block's name in such a word, and the other in another or none.
const GENERIC_WORDS: [&str; 6] =
    ["configuration", "config", "setting", "specification", "option", "parameter"];

pub fn add_conversions(
    generated: &mut Generated,
    schemas: &Schemas,
    provider: &Provider,
    sdk_kinds: &[&Kind],
    errors: &Diagnostics,
) {
    let type_of =
        |kind: &Kind| Some(plain(kind.cloud_control.as_ref()?.type_name.strip_prefix("AWS::")?));
    let positions =
        generated.kinds.iter().zip(0..).filter_map(|((kind, _), at)| Some((type_of(kind)?, at)));
    let table = Table { schemas, errors, by_type: positions.collect() };
    let blocks = Vec::from_iter(schemas.files.iter().flat_map(|file| file.blocks("terraform")));
    let stated = blocks.iter().map(|block| &block.label);
    for name in stated.chain(schemas.table("terraform_types").map(|(name, _)| name)) {
        if !provider.resources.contains_key(&name.value) {
            unknown_type(name, provider, errors);
        }
    }
    let of_sdk =
        sdk_kinds.iter().flat_map(|kind| &kind.conversions).map(|one| one.resource_type.clone());
    let taken = BTreeSet::from_iter(
        of_sdk.chain(blocks.iter().flat_map(|block| block.texts("aliases")).map(|name| name.value)),
    );
    for (name, arguments) in provider.resources.iter().filter(|(name, _)| !taken.contains(*name)) {
        let mut own =
            Vec::from_iter(blocks.iter().filter(|block| block.label.value == *name).map(Some));
        own.extend(own.is_empty().then_some(None));
        for block in own.into_iter().map(Option::<&&Block>::copied) {
            match table.find(name, block) {
                Some((position, prefix)) => {
                    table.add(&mut generated.kinds[position].0, name, &prefix, block, arguments)
                }
                None => block.into_iter().for_each(|block| {
                    errors.error(block.site(), "no kind has this name", "give `type`")
                }),
            }
        }
    }
    for (kind, _) in &mut generated.kinds {
        let alike = |tool| Conversion {
            tool,
            kind: kind.name.clone(),
            is_by_rule: true,
            ..Conversion::default()
        };
        let others = [Tool::Ack, Tool::ProviderAws].map(alike);
        kind.conversions.extend(others);
        let of_service = sdk_kinds.iter().filter(|sdk| sdk.service == kind.service);
        let groups = of_service.flat_map(|sdk| &sdk.other_groups).chain(&kind.other_groups);
        kind.other_groups = Vec::from_iter(BTreeSet::from_iter(groups.cloned()));
    }
}

struct Table<'a> {
    schemas: &'a Schemas,
    errors: &'a Diagnostics,
    /// Positions of the kinds, by the letters of their types.
    by_type: BTreeMap<String, usize>,
}

impl Table<'_> {
    /// The kind's position, and how much of the Terraform type names its service.
    fn find(&self, name: &str, block: Option<&Block>) -> Option<(usize, String)> {
        let mut prefixes = Vec::from_iter(
            self.schemas
                .table("terraform_prefixes")
                .filter(|(prefix, _)| name.starts_with(&prefix.value)),
        );
        prefixes.sort_by_key(|(prefix, _)| std::cmp::Reverse(prefix.value.len()));
        let first_word = String::from_iter(name.split_inclusive('_').take(2));
        let longest = prefixes
            .first()
            .map(|(prefix, _)| &prefix.value)
            .filter(|one| one.len() > first_word.len());
        let prefix = longest.unwrap_or(&first_word).clone();
        let listed = self.schemas.table("terraform_types").find(|(key, _)| key.value == name);
        let known = |written: Text| {
            let found = self.by_type.get(&plain(&written.value));
            if found.is_none() {
                self.errors.error(
                    &written.site,
                    "this type has no kind",
                    "docs/reference/cloudcontrol.md says why",
                );
            }
            Some((*found?, prefix.clone()))
        };
        match (block.and_then(|block| block.text("type")), listed) {
            (Some(written), _) => return known(written),
            (_, Some((_, node))) => return known(node.text()?),
            _ => {}
        }
        let by_prefix = prefixes.iter().flat_map(|(start, types)| {
            types.texts().into_iter().map(|ty| plain(&(ty.value + &name[start.value.len()..])))
        });
        let mut candidates = [plain(name.strip_prefix("aws_")?)].into_iter().chain(by_prefix);
        Some((*candidates.find_map(|letters| self.by_type.get(&letters))?, prefix))
    }

    fn add(
        &self,
        kind: &mut Kind,
        name: &str,
        prefix: &str,
        block: Option<&Block>,
        arguments: &Arguments,
    ) {
        let mut conversion = match block {
            Some(block) => {
                check_names(block, arguments, self.errors);
                declared(block, Tool::Terraform, kind, self.errors)
            }
            None => Conversion { is_by_rule: true, ..Conversion::default() },
        };
        let stated = block.and_then(|block| block.text("upjet")).map(|text| text.value);
        conversion.kind =
            stated.unwrap_or_else(|| name.trim_start_matches(prefix).to_upper_camel_case());
        conversion.resource_type = name.into();
        conversion.name_is_argument |= kind.identity.assigned.is_some();
        take_roles(&mut conversion, arguments);
        if conversion.id.is_none() && conversion.parent.is_empty() {
            conversion.id = identifier(kind, arguments);
        }
        let is_block =
            |argument: &str| arguments.keys().any(|other| path::split_last(other).0 == argument);
        let no_field = |argument: &str, within: &Type, conversion: &mut Conversion| {
            let holds_block = |to: &String| {
                within.field(to).is_some_and(|field| {
                    field.ty.element().is_object()
                        || matches!(field.ty.element().shape, Shape::Json | Shape::Like(_))
                        || !field.ty.is_list() && field.ty.item().is_some()
                })
            };
            let to = similar(path::split_last(argument).1, within, &kind.name);
            if let Some(to) = to.filter(|to| !is_block(argument) || holds_block(to)) {
                conversion.fields.insert(argument.into(), to);
            } else if let Some(reason) = self.reason_to_ignore(argument, arguments) {
                conversion.ignored.insert(argument.into(), reason);
            }
        };
        for (argument, _, at) in place(&mut conversion, kind, arguments, no_field) {
            let is_free_form =
                kind.spec.field(&at).is_some_and(|field| field.ty.element().shape == Shape::Json);
            if is_block(&argument) && is_free_form && conversion.entry.is_empty() {
                let reason = "its field is free-form, and is not managed from a block";
                conversion.unsupported.insert(argument, reason.into());
            }
        }
        let group = plain(prefix.trim_start_matches("aws_"));
        kind.other_groups.extend([format!("{group}s"), group]);
        kind.conversions.extend(block.into_iter().flat_map(|block| aliases(block, &conversion)));
        kind.conversions.push(conversion);
    }

    fn reason_to_ignore(&self, argument: &str, arguments: &Arguments) -> Option<String> {
        let named = argument.strip_suffix("_prefix").and_then(|name| arguments.get(name));
        if named == Some(&Role::Computed) {
            return Some("the name that it gave is used".into());
        }
        let mut reasons = self.schemas.table("terraform_ignored");
        let (reason, _) =
            reasons.find(|(_, names)| names.texts().iter().any(|name| name.value == argument))?;
        Some(reason.value.clone())
    }
}

fn plain(name: &str) -> String {
    letters(name).collect()
}

fn only<T>(mut candidates: impl Iterator<Item = T>) -> Option<T> {
    candidates.next().filter(|_| candidates.next().is_none())
}

/// Whether `long` is `short` after a word of the kind's name, as a `CacheSubnetGroupName` is a `SubnetGroup`'s `name`.
fn is_qualified(long: &str, short: &str, kind: &str) -> bool {
    let (long, kind) = (plain(long), plain(kind));
    long.strip_suffix(&plain(short)).is_some_and(|start| {
        !start.is_empty()
            && (kind.ends_with(start) || start.ends_with(&kind) || kind.starts_with(start))
    })
}

/// The one field that an argument of another name can mean.
fn similar(name: &str, within: &Type, kind: &str) -> Option<String> {
    let gist = |name: &str| {
        let stem = stem(name);
        let word = GENERIC_WORDS
            .iter()
            .find_map(|word| stem.strip_suffix(word))
            .filter(|rest| !rest.is_empty());
        let rest = word.unwrap_or(&stem);
        rest.strip_prefix("enable")
            .filter(|rest| rest.len() > 1)
            .map_or(rest.into(), |rest| format!("{rest}enabled"))
    };
    let fields = || within.fields().iter();
    let by_name = |fits: &dyn Fn(&str) -> bool| {
        only(fields().filter(|field| fits(&field.name))).map(|field| field.name.clone())
    };
    // One word may mean something else a level down.
    let may_descend = name.contains('_') || fields().len() == 1;
    let below = fields().filter(|outer| may_descend && outer.ty.is_object()).flat_map(|outer| {
        let inner = outer.ty.fields().iter().filter(|inner: &&Field| same_name(&inner.name, name));
        inner.map(|inner| path::join(&outer.name, &inner.name))
    });
    by_name(&|field| is_qualified(field, name, kind) || is_qualified(name, field, kind))
        .or_else(|| by_name(&|field| gist(field) == gist(name)))
        .or_else(|| only(below))
}

/// Cloud Control's identifier, made of a state's attributes. `None` unless each part has one.
fn identifier(kind: &Kind, arguments: &Arguments) -> Option<String> {
    let form = |name: &str| {
        let name = plain(name);
        ["arn", "id"].into_iter().find(|ending| name.ends_with(ending))
    };
    let parts = &kind.cloud_control.as_ref()?.identifier;
    let attribute = |at: &String| {
        let part = path::split_last(at).1;
        let by = |fits: &dyn Fn(&str) -> bool| {
            only(
                arguments
                    .keys()
                    .map(String::as_str)
                    .filter(|name| !name.contains('.') && fits(name)),
            )
        };
        let is_own =
            |ending: &str| same_name(part, ending) || is_qualified(part, ending, &kind.name);
        let is_parents = |name: &str| {
            let (name, kind) = (plain(name), plain(&kind.name));
            name.strip_suffix(&plain(part))
                .is_some_and(|start| kind.starts_with(start) && !kind.ends_with(start))
        };
        let is_whole = |ending| parts.len() == 1 && form(part) == Some(ending);
        by(&|name| same_name(name, part))
            .or_else(|| {
                by(&|name| {
                    name == "arn" && (kind.identity.arn.as_ref() == Some(at) || is_own(name))
                })
            })
            .or_else(|| {
                by(&|name| {
                    name == "name" && (kind.identity.name.as_ref() == Some(at) || is_own(name))
                })
            })
            // A `VpcEndpoint`'s `vpc_id` is its parent's.
            .or_else(|| by(&|name| is_qualified(name, part, &kind.name) && !is_parents(name)))
            .or_else(|| by(&|name| stem(name) == stem(part) && form(name) == form(part)))
            .or_else(|| {
                by(&|name| name == "arn" && is_whole("arn") && kind.spec.field(at).is_none())
            })
            .or_else(|| {
                (is_own("id")
                    || is_own("identifier")
                    || is_whole("id") && kind.spec.field(at).is_none() && part != "accountId")
                    .then_some("id")
            })
    };
    let attributes = parts.iter().map(|at| Some(format!("{{{}}}", attribute(at)?)));
    Some(attributes.collect::<Option<Vec<_>>>()?.join("|"))
}
