//! `ferrule convert`: Terraform's, Crossplane's and ACK's resources become manifests that adopt them.
//!
//! A reader gives each resource as a `Foreign`. `mapping` moves its arguments to fields, `satellites` folds
//! parts into their parents, `linking` makes references, and `manifests` writes what is valid.

mod adoption;
mod drafts;
mod foreign;
mod ignored;
mod kubernetes;
mod linking;
mod lists;
mod manifests;
mod mapping;
mod report;
mod satellites;
mod shaping;
mod survey;
mod symbols;
mod terraform;
mod unapplied;

pub use manifests::Manifest;
pub use survey::Survey;

use drafts::Drafts;
use ferrule_core::Catalog;
use ferrule_files as files;
use ferrule_files::{Files, Problem};
use report::Report;
use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
};
use symbols::Symbols;

const SENSITIVE: &str = "it is sensitive, and the field cannot come from a Secret";

const ADVICE: &str = "apply first, or pass the variables that were applied";

/// Where a `Foreign`'s state has Crossplane's annotation.
const EXTERNAL_NAME_IN_STATE: &str = "externalName";

pub struct Options {
    pub catalog: &'static Catalog,
    /// What `ferrule validate` finds wrong in these files.
    pub validate: fn(Files) -> Vec<Problem>,
    pub namespace: Option<String>,
    /// For the resources whose own is not known.
    pub region: Option<String>,
    /// Write Secrets for the secret values.
    pub secrets: bool,
    pub allow_dangling: bool,
    pub state: Option<PathBuf>,
    pub variables: Vec<(String, String)>,
    pub variable_files: Vec<PathBuf>,
}

pub struct Converted {
    pub manifests: Vec<Manifest>,
    /// Terraform's `removed` blocks. Empty for other sources.
    pub removed: String,
    pub losses: BTreeSet<Problem>,
    pub notes: BTreeSet<Problem>,
    /// Objects that belong to none of the tools.
    pub skipped: usize,
}

/// Fails where the input cannot be read at all, or is past a limit.
pub fn convert(paths: &[PathBuf], options: &Options) -> Result<Converted, Vec<Problem>> {
    let (symbols, report) = (Symbols::new(), Report::default());
    let (configurations, others): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| terraform::is_configuration(path));
    let files = files::read(&others);
    if !files.problems.is_empty() {
        return Err(files.problems);
    }
    let (states, objects): (Vec<_>, Vec<_>) =
        files.objects.into_iter().partition(|(_, object)| terraform::is_state(object));
    let stack = terraform::read(&configurations, states, options, &symbols, &report)?;
    let mut resources = stack.resources;

    let (reader, mut skipped, mut seen) =
        (kubernetes::Reader { symbols: &symbols, report: &report, options }, 0, HashMap::new());
    for (source, object) in objects {
        let Some(foreign) = reader.read(source, object) else {
            skipped += 1;
            continue;
        };
        match seen
            .insert(foreign.address.clone(), foreign.place.clone())
            .map(|first| first.problem(None, ""))
        {
            Some(Problem { file, line, .. }) => report.lose(
                &foreign.place,
                &foreign.subject,
                format!("not converted: it is also at {file}:{}", line.unwrap_or(1)),
            ),
            None => resources.push(foreign),
        }
    }
    if resources.is_empty() && !stack.has_blocks && report.losses.borrow().is_empty() {
        let file = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
        return Err(vec![Problem {
            file,
            message: "there is no resource of Terraform, Crossplane or ACK in it".into(),
            ..Problem::default()
        }]);
    }

    resources
        .iter_mut()
        .for_each(|foreign| foreign.home = options.namespace.clone().or(foreign.namespace.clone()));
    let written = manifests::write(&Drafts::of(&resources, &symbols, &report), options, &report);
    let losses: BTreeSet<_> =
        report.losses.take().into_iter().chain(written.report.losses.take()).collect();
    // A block that a warning names stays in Terraform.
    let lacking = BTreeSet::from_iter(losses.iter().filter_map(|loss| loss.object.as_deref()));
    let has_moved =
        |block: &str, address: &str| !lacking.contains(block) && written.covered.contains(address);
    Ok(Converted {
        removed: stack.blocks.release(has_moved),
        manifests: written.manifests,
        losses,
        notes: report.notes.take().into_iter().chain(written.report.notes.take()).collect(),
        skipped,
    })
}
