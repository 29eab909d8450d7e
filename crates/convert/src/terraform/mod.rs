//! Reads a Terraform configuration and its state, without Terraform and without a provider.

mod budget;
mod config;
mod conversion;
mod encode;
mod encoding_functions;
mod eval;
mod exact_functions;
mod file_functions;
mod format;
mod functions;
mod inputs;
mod json_syntax;
mod letters;
mod modules;
mod network_functions;
mod number;
mod overrides;
mod policy;
mod providers;
mod recorded;
mod release;
mod resources;
mod sensitive;
mod signatures;
mod source;
mod stack;
mod state;
mod template;
mod time_functions;
mod types;
mod value;
mod yaml_decode;
mod yaml_encode;

pub use release::Blocks;
pub use state::is_state;

use super::{Options, report::Report, symbols::Symbols};
use config::Config;
use ferrule_core::Catalog;
use ferrule_files as files;
use ferrule_files::{Problem, Source};
use modules::Evaluator;
use serde_json::Value;
use stack::Stack;
use std::{
    env,
    path::{Path, PathBuf},
};

const EMPTY: &str = "this state has no resources; is it of the right workspace?";

pub fn is_configuration(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    config::ENDINGS.iter().any(|ending| name.ends_with(ending)) && !path.is_dir()
        || !config::files_in(path, &config::ENDINGS).is_empty()
}

/// The resources of a state alone.
pub fn read_state(
    path: &Path,
    catalog: &'static Catalog,
    symbols: &Symbols,
    report: &Report,
) -> Result<Stack, Vec<Problem>> {
    let (source, document) = state_in(path)?;
    let state = state::read(source, &document, symbols).map_err(|problem| vec![problem])?;
    if state.is_empty() {
        return Err(refuse(path, EMPTY));
    }
    let mut stack = Stack::default();
    stack.add_recorded(catalog, &state, symbols, report, false);
    Ok(stack)
}

fn state_in(path: &Path) -> Result<(Source, Value), Vec<Problem>> {
    let mut files = files::read(&[path.into()]);
    match &files.objects[..] {
        _ if !files.problems.is_empty() => Err(files.problems),
        [(_, object)] if is_state(object) => Ok(files.objects.remove(0)),
        _ => Err(refuse(path, "it is neither a state nor the output of `terraform show -json`")),
    }
}

fn refuse(path: &Path, message: &str) -> Vec<Problem> {
    vec![Problem {
        file: path.display().to_string(),
        message: message.into(),
        ..Problem::default()
    }]
}

/// There may be one configuration and one state, since addresses are unique only within those.
pub fn read(
    configurations: &[PathBuf],
    mut states: Vec<(Source, Value)>,
    options: &Options,
    symbols: &Symbols,
    report: &Report,
) -> Result<Stack, Vec<Problem>> {
    let one = |problem| vec![problem];
    if let Some(second) = configurations.get(1) {
        return Err(refuse(second, "convert takes one Terraform folder or file at a time"));
    }
    let root =
        configurations.first().map(|path| Config::read(path, report)).transpose().map_err(one)?;
    let beside = root
        .as_ref()
        .filter(|_| states.is_empty() && configurations[0].is_dir())
        .map(|root| local_state(&root.folder));
    // A remote backend leaves an empty file behind.
    if let Some(path) = options
        .state
        .clone()
        .or(beside.filter(|path| path.metadata().is_ok_and(|file| file.len() > 0)))
    {
        states.push(state_in(&path)?);
    }
    if let Some((second, _)) = states.get(1) {
        return Err(one(second.problem(&[], "convert takes one state at a time")));
    }
    let state = states
        .pop()
        .map(|(source, document)| state::read(source, &document, symbols))
        .transpose()
        .map_err(one)?
        .unwrap_or_default();

    if let Some(path) = options.state.as_ref().filter(|_| state.is_empty()) {
        return Err(refuse(path, EMPTY));
    }
    let mut stack = Stack::default();
    if let Some(root) = root {
        let mut evaluator = Evaluator::new(options.catalog, root, &state, symbols, report);
        evaluator.inputs = inputs::read(&evaluator, options).map_err(one)?;
        stack.add_module(&evaluator, 0);
        evaluator.budget.refusal.take().map_or(Ok(()), |problem| Err(one(problem)))?;
    }
    stack.add_recorded(options.catalog, &state, symbols, report, !configurations.is_empty());
    Ok(stack)
}

fn workspace(folder: &Path) -> String {
    let chosen = env::var("TF_WORKSPACE")
        .ok()
        .or_else(|| files::read_text(&folder.join(".terraform/environment")).ok());
    chosen
        .map(|name| name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .unwrap_or("default".into())
}

fn local_state(folder: &Path) -> PathBuf {
    match &*workspace(folder) {
        "default" => folder.join("terraform.tfstate"),
        name => folder.join("terraform.tfstate.d").join(name).join("terraform.tfstate"),
    }
}
