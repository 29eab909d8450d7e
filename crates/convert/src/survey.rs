//! Tells `ferrule import` which resources a state has. Of their arguments, only those that identify them are used.

use crate::{
    drafts::{Draft, Drafts},
    report::Report,
    symbols::Symbols,
    terraform::{self, Blocks},
};
use ferrule_api::path;
use ferrule_core::{
    Arn, Catalog,
    manifest::{Listed, passwords},
};
use ferrule_files::Problem;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

pub struct Survey {
    pub resources: Vec<Listed>,
    /// Addresses, each with why it cannot be imported.
    pub skipped: Vec<(String, String)>,
    /// Addresses, each with the positions of the resources whose manifests stand for it.
    covered_by: BTreeMap<String, Vec<usize>>,
    blocks: Blocks,
}

impl Survey {
    /// `path` has a state, or the output of `terraform show -json`.
    pub fn of(path: &Path, catalog: &'static Catalog) -> Result<Self, Vec<Problem>> {
        let (symbols, report) = (Symbols::new(), Report::default());
        let stack = terraform::read_state(path, catalog, &symbols, &report)?;
        let drafts = Drafts::of(&stack.resources, &symbols, &report);
        let mut covered_by = BTreeMap::<_, Vec<_>>::new();
        for (position, draft) in drafts.all.iter().enumerate() {
            let parts = draft.satellites.iter().map(|(part, _)| *part);
            for foreign in parts
                .chain([draft.foreign])
                .filter(|one| !drafts.incomplete.contains(&*one.address))
            {
                covered_by.entry(foreign.address.clone()).or_default().push(position);
            }
        }
        let others =
            stack.resources.iter().filter(|foreign| !covered_by.contains_key(&foreign.address));
        let skipped = others.map(|foreign| {
            let why = match foreign.mappings.first() {
                Some((registered, _)) => {
                    format!("it is part of a {} that the state lacks", registered.id)
                }
                None => "Ferrule has no kind for it".into(),
            };
            (passwords::removed(&foreign.address), why)
        });
        let (skipped, resources) =
            (skipped.collect(), drafts.all.iter().map(|draft| listed(&drafts, draft)).collect());
        Ok(Self { resources, skipped, covered_by, blocks: stack.blocks })
    }

    /// The blocks that make Terraform let go, given the positions of the resources that were imported.
    pub fn release(&self, imported: &BTreeSet<usize>) -> String {
        self.blocks.release(|_, address| {
            self.covered_by
                .get(address)
                .is_some_and(|all| all.iter().all(|one| imported.contains(one)))
        })
    }
}

fn listed(drafts: &Drafts, draft: &Draft) -> Listed {
    let Draft { foreign, registered, conversion, external, .. } = draft;
    let is_plain = |text: &&str| !text.is_empty() && !drafts.symbols.are_in(text);
    let named = registered.kind.identity.named.iter().filter_map(|part| {
        let default = registered.kind.spec.field(part).and_then(|field| field.default.as_ref());
        let value = draft.fields[part].as_str().or(default.and_then(|value| value.as_str()));
        Some((part.clone(), value.filter(is_plain)?.to_owned()))
    });
    let own = ["arn", "id"].into_iter().filter(|_| conversion.only.is_none());
    let names = Vec::from_iter(
        own.filter_map(|name| path::text(&foreign.state, name)).filter(is_plain).map(String::from),
    );
    let in_arn = names.first().and_then(|arn| Arn::parse(arn)).map(|arn| arn.account);
    Listed {
        address: passwords::removed(&foreign.address),
        registered,
        identity: named
            .chain(external.iter().flat_map(|external| external.parts.clone()))
            .collect(),
        region: foreign.region.clone(),
        account: in_arn
            .filter(|account| !account.is_empty())
            .map(String::from)
            .or(foreign.account.clone()),
        names,
        shared_lists: draft.shared_lists.clone(),
    }
}
