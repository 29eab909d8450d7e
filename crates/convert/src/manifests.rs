//! Writes the drafts as manifests, and withholds those that would not be valid.

use super::{
    Options, adoption,
    drafts::{Draft, Drafts},
    ignored,
    linking::Linker,
    report::Report,
};
use ferrule_core::{EXTERNAL_NAME, yaml};
use ferrule_files as files;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

pub struct Manifest {
    /// For its file.
    pub name: String,
    pub text: String,
    pub is_secret: bool,
}

#[derive(Default)]
pub struct Written {
    pub manifests: Vec<Manifest>,
    /// The addresses of the foreign resources that they stand for.
    pub covered: BTreeSet<String>,
    pub report: Report,
}

/// What refers to a withheld object is written again without it, and may fail in turn.
pub fn write(drafts: &Drafts, options: &Options, report: &Report) -> Written {
    let (mut withheld, lookalikes) = (BTreeSet::new(), adoption::lookalikes(drafts));
    loop {
        let mut attempt = Attempt {
            drafts,
            options,
            withheld: &withheld,
            lookalikes: &lookalikes,
            written: Written::default(),
            refusals: Vec::new(),
        };
        let texts: Vec<_> = (0..drafts.all.len())
            .filter(|index| !withheld.contains(index))
            .map(|index| (index.to_string(), Ok(attempt.add(index))))
            .collect();
        let Attempt { written, mut refusals, .. } = attempt;
        let problems = (options.validate)(files::parse(texts.into_iter())).into_iter();
        refusals
            .extend(problems.filter_map(|problem| {
                Some((problem.file.parse::<usize>().ok()?, problem.message))
            }));
        if refusals.is_empty() {
            return written;
        }
        let subjects: BTreeSet<_> =
            refusals.iter().flat_map(|(index, _)| subjects(&drafts.all[*index])).collect();
        let causes = written.report.losses.take().into_iter().filter(|loss| {
            loss.object.as_deref().is_some_and(|subject| subjects.contains(subject))
        });
        report.losses.borrow_mut().extend(causes);
        for (index, cause) in refusals {
            let Draft { foreign, satellites, .. } = &drafts.all[index];
            report.lose(&foreign.place, &foreign.subject, format!("not converted: {cause}"));
            for (satellite, _) in satellites {
                report.lose(
                    &satellite.place,
                    &satellite.subject,
                    format!("not converted, since {} is not", foreign.subject),
                );
            }
            withheld.insert(index);
        }
    }
}

fn subjects<'d>(draft: &'d Draft) -> impl Iterator<Item = &'d str> {
    draft
        .satellites
        .iter()
        .map(|(satellite, _)| *satellite)
        .chain([draft.foreign])
        .map(|foreign| &*foreign.subject)
}

struct Attempt<'a> {
    drafts: &'a Drafts<'a>,
    options: &'a Options,
    withheld: &'a BTreeSet<usize>,
    lookalikes: &'a BTreeSet<usize>,
    written: Written,
    refusals: Vec<(usize, String)>,
}

impl Attempt<'_> {
    /// Returns the object's manifest.
    fn add(&mut self, index: usize) -> String {
        let draft @ Draft { foreign, registered, name, .. } = &self.drafts.all[index];
        let (kind, report) = (&registered.kind, &self.written.report);
        let mut linker =
            Linker::new(self.drafts, index, self.withheld, self.options.allow_dangling, report);
        let mut fields = linker.for_provider();
        ferrule_core::resolve::trim_escapes(kind.spec.fields(), &mut fields, &linker.values);
        let is_missing = |part: &&String| {
            let is_given = kind.spec.field(part).is_some_and(|field| {
                field.spellings().iter().any(|key| fields.contains_key(*key))
                    || field.default.is_some()
            });
            let is_spared =
                kind.identity.name.as_ref() == Some(part) && adoption::has_own_tags(draft);
            linker.lost.contains(*part) || !is_given && !is_spared
        };
        if let Some(part) =
            kind.identity.named.iter().find(is_missing).filter(|_| draft.external.is_none())
        {
            self.refusals.push((index, format!("its {part} is not known, so it cannot be found; give the state, or the object as its cluster has it")));
        }
        fields.retain(|field, value| kind.identity.name.as_ref() != Some(field) || value != name);
        fields.extend(
            foreign
                .region
                .as_ref()
                .or(self.options.region.as_ref())
                .filter(|_| !kind.global)
                .map(|region| ("region".into(), region.as_str().into())),
        );

        let mut document = json!({"apiVersion": kind.api_version(), "kind": kind.name, "metadata": {"name": name}, "spec": {"deletionPolicy": "Orphan"}});
        if draft.conversion.only.is_none() {
            super::shaping::merge(&mut document, foreign.envelope.clone());
        } else if let Some(policies) = foreign.envelope["spec"].get("managementPolicies") {
            document["spec"]["managementPolicies"] = policies.clone();
        }
        let namespace = foreign.home.as_ref();
        namespace
            .inspect(|namespace| document["metadata"]["namespace"] = namespace.as_str().into());
        draft.external.as_ref().inspect(|external| {
            document["metadata"]["annotations"][EXTERNAL_NAME] = external.text.as_str().into()
        });
        let spec = &mut document["spec"];
        let adoption = adoption::choose(
            draft,
            &fields,
            !linker.lost.is_empty(),
            self.lookalikes.contains(&index),
            report,
        );
        spec["adoption"] = adoption.clone().unwrap_or(json!({"policy": "Required"}));
        let dependencies = foreign
            .depends_on
            .iter()
            .filter_map(|address| self.drafts.at_address(address))
            .filter(|other| *other != index && !self.withheld.contains(other));
        let dependency = |other: usize| json!({"kind": self.drafts.all[other].registered.id, "name": self.drafts.all[other].name});
        let shared_lists = draft.shared_lists.iter().filter(|list| !linker.lost.contains(**list));
        for (key, value) in [
            ("dependsOn", dependencies.map(dependency).collect()),
            ("ignoreChanges", ignored::of_draft(draft, self.drafts.symbols, report)),
            ("sharedLists", shared_lists.copied().collect()),
            ("values", json!(linker.values)),
        ] {
            if !ferrule_core::plan::compare::is_zero(&value) {
                spec[key] = value;
            }
        }
        spec["forProvider"] = fields.into();

        let stem = [
            foreign
                .home
                .as_deref()
                .filter(|_| self.options.namespace.is_none())
                .unwrap_or_default(),
            &kind.service,
            &kind.name.to_lowercase(),
            name,
        ]
        .join(".");
        let (stem, mut text) = (stem.trim_start_matches('.'), yaml::print(&document));
        if foreign.is_protected || draft.satellites.iter().any(|(part, _)| part.is_protected) {
            text = format!("# It had prevent_destroy, so keep deletionPolicy: Orphan.\n{text}");
        }
        if !linker.secrets.is_empty() {
            let (secret, mut data) = (linker.secret_name(), BTreeMap::new());
            let needed = format!(
                "Secret {secret} with the keys {}",
                Vec::from_iter(linker.secrets.keys().cloned()).join(", ")
            );
            for (key, value) in linker.secrets.iter().filter(|_| self.options.secrets) {
                match value {
                    Ok(value) => _ = data.insert(key, value),
                    Err(failure) => report.lose(
                        &foreign.place,
                        &foreign.subject,
                        format!(
                            "the Secret {secret} is not written, since its {key} is not known: {}",
                            failure.cause
                        ),
                    ),
                }
            }
            if data.len() == linker.secrets.len() {
                let mut manifest = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": secret}, "stringData": data});
                namespace.inspect(|namespace| {
                    manifest["metadata"]["namespace"] = namespace.as_str().into()
                });
                self.written.manifests.push(Manifest {
                    name: format!("{stem}.secret"),
                    text: yaml::print(&manifest),
                    is_secret: true,
                });
            } else {
                text = format!("# Needs a {needed}. Adopting sends their values to AWS.\n{text}");
                report.note(
                    &foreign.place,
                    &foreign.subject,
                    format!("it needs a {needed}, which --secrets writes"),
                );
            }
        }
        let whole = draft
            .satellites
            .iter()
            .filter(|(_, fields)| fields.iter().all(|field| !linker.lost.contains(field)));
        self.written.covered.extend(
            whole
                .map(|(satellite, _)| *satellite)
                .chain(draft.owned.is_disjoint(&linker.lost).then_some(*foreign))
                .map(|foreign| foreign.address.clone())
                .filter(|address| {
                    adoption.is_some() && !self.drafts.incomplete.contains(&**address)
                }),
        );
        self.written.manifests.push(Manifest {
            name: stem.into(),
            text: text.clone(),
            is_secret: false,
        });
        text
    }
}
