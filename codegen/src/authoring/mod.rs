//! What helps to write and keep schemas: `cargo xtask schema`.

mod changes;
mod coverage;
mod draft;
mod features;
mod guesses;
mod lock;
mod sdk;
mod survey;

pub use changes::update;
pub use coverage::coverage;
pub use draft::new_kind;
pub use features::add_features;
pub use sdk::{Sdk, SdkSource};
pub use survey::{SurveyReport, survey};

pub use crate::load::REVIEW;
use crate::{
    diagnostics::{Diagnostics, Site, SourceFile},
    load,
    model::{Member, Model},
    resolve::{self, Service},
};
use anyhow::Result;
use ferrule_api::descriptor::Type;
use ferrule_toolcache::Botocore;
use std::{collections::BTreeMap, fs, path::Path, rc::Rc};

/// Without the schemas' corrections.
fn plain_model(botocore: &Botocore, service: &str, api_version: &str) -> Result<Model> {
    Model::parse(&fs::read_to_string(botocore.model_file(service, api_version)?)?)
}

fn with_services<T>(root: &Path, work: impl FnOnce(&[Service]) -> Result<T>) -> Result<T> {
    let errors = Diagnostics::default();
    let inputs = load::load(root, &Botocore::model_file, &errors)?;
    let (services, _) =
        resolve::resolve(&inputs.services, &inputs.cloud_control, &inputs.provider, &errors);
    errors.finish()?;
    work(&services)
}

/// A request or a reply, and what of it cannot be a field.
fn unfold(model: &Model, operation: &str, side: Option<&Member>) -> (Type, Vec<String>) {
    let (errors, file) =
        (Diagnostics::default(), SourceFile { name: String::new(), text: String::new() });
    let ty = model.expand(operation, side, &Site { file: Rc::new(file), span: 0..0 }, &errors);
    (ty, errors.messages())
}

/// Each `Shape.Member` at any depth below these. It does not go through members that `stops` at.
fn members_below<'m>(
    model: &'m Model,
    roots: impl IntoIterator<Item = &'m Member>,
    stops: &dyn Fn(&str) -> bool,
) -> BTreeMap<String, &'m Member> {
    let (mut found, mut open) = (BTreeMap::new(), Vec::from_iter(roots));
    while let Some(owner) = open.pop() {
        let shape = model.shape(owner);
        open.extend(shape.member.iter().chain(&shape.value));
        for (name, member) in &shape.members {
            let name = format!("{}.{name}", owner.shape);
            let goes_on = !stops(&name);
            open.extend((found.insert(name, member).is_none() && goes_on).then_some(member));
        }
    }
    found
}

/// The requests and replies of those of these operations that the model has.
fn sides<'m>(
    model: &'m Model,
    operations: impl IntoIterator<Item = &'m String>,
) -> impl Iterator<Item = &'m Member> {
    operations
        .into_iter()
        .filter_map(|name| model.operations.get(name))
        .flat_map(|operation| operation.input.iter().chain(&operation.output))
}
