//! The root module's variables, from where Terraform takes them and in its order.

use super::{
    config,
    eval::Scope,
    modules::Evaluator,
    source::{self, File},
    value::Value,
};
use crate::Options;
use ferrule_files as files;
use ferrule_files::Problem;
use hcl::edit::expr::Expression;
use std::{collections::BTreeMap, env, path::Path};

pub fn read(evaluator: &Evaluator, options: &Options) -> Result<BTreeMap<String, Value>, Problem> {
    let (root, mut inputs) = (evaluator.module(0), BTreeMap::new());
    for name in root.config.items.keys().filter_map(|name| name.strip_prefix("var.")) {
        if let Ok(text) = env::var(format!("TF_VAR_{name}")) {
            inputs.insert(
                name.to_owned(),
                from_text(evaluator, &format!("TF_VAR_{name}"), name, &text)?,
            );
        }
    }
    let folder = &root.config.folder;
    let usual = ["terraform.tfvars", "terraform.tfvars.json"]
        .map(|name| folder.join(name))
        .into_iter()
        .filter(|path| path.exists());
    for path in usual
        .chain(config::files_in(folder, &[".auto.tfvars", ".auto.tfvars.json"]))
        .chain(options.variable_files.iter().cloned())
    {
        inputs.extend(from_file(evaluator, &path)?);
    }
    for (name, text) in &options.variables {
        inputs.insert(name.clone(), from_text(evaluator, "--var", name, text)?);
    }
    Ok(inputs)
}

fn from_file(evaluator: &Evaluator, path: &Path) -> Result<Vec<(String, Value)>, Problem> {
    if path.extension().is_some_and(|ending| ending == "json") {
        let problem = |line, message| Problem {
            file: path.display().to_string(),
            line,
            message,
            ..Problem::default()
        };
        let text = files::read_text(path).map_err(|cause| problem(None, cause))?;
        let members: serde_json::Map<_, _> = serde_json::from_str(&text)
            .map_err(|cause| problem(Some(cause.line()), "not a valid JSON object".into()))?;
        return Ok(members.iter().map(|(name, value)| (name.clone(), value.into())).collect());
    }
    let (file, body) = source::parse(path)?;
    let scope = Scope { module: 0, file: file.clone(), names: Vec::new() };
    let read = |attribute: &hcl::edit::structure::Attribute| match evaluator
        .eval(&attribute.value, &scope)
    {
        Ok(value) => Ok((attribute.key.as_str().to_owned(), value)),
        Err(failure) => Err(evaluator
            .budget
            .refusal
            .take()
            .unwrap_or_else(|| file.place(&attribute.key).problem(None, failure.cause))),
    };
    body.attributes().map(read).collect()
}

/// It is HCL only for a variable whose type is a collection.
fn from_text(
    evaluator: &Evaluator,
    origin: &str,
    name: &str,
    text: &str,
) -> Result<Value, Problem> {
    let problem = |message| Problem { file: origin.into(), message, ..Problem::default() };
    let items = &evaluator.module(0).config.items;
    let declared = || items.keys().filter_map(|name| name.strip_prefix("var."));
    let item = items
        .get(&format!("var.{name}"))
        .ok_or_else(|| problem(ferrule_core::unknown_name("variable", name, declared())))?;
    if !matches!(item.get("type"), Some(Expression::FuncCall(_))) {
        return Ok(text.into());
    }
    let scope =
        Scope { module: 0, file: File::new(Path::new(origin), text.trim()), names: Vec::new() };
    let value = hcl::edit::parser::parse_expr(text.trim())
        .ok()
        .and_then(|expression| evaluator.eval(&expression, &scope).ok());
    value.ok_or_else(|| problem(format!("the value of {name} is not valid HCL")))
}
