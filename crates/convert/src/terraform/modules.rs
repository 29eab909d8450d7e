//! Gives names their values: variables, locals, modules and the instances of resources, each on first use.

use super::{
    budget::{Budget, MAX_COUNT, MAX_INSTANCES, MAX_MODULE_DEPTH},
    config::{Config, Item},
    eval::{Eval, Scope, Step, error},
    state::{State, key_suffix},
    value::Value,
};
use crate::{
    report::Report,
    symbols::{Symbol, Symbols},
};
use ferrule_api::path;
use ferrule_core::Catalog;
use ferrule_files as files;
use hcl::edit::expr::Expression;
use serde_json::Value as Json;
use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    path::PathBuf,
    rc::Rc,
};

pub struct Evaluator<'a> {
    pub catalog: &'static Catalog,
    pub symbols: &'a Symbols,
    pub report: &'a Report,
    pub state: &'a State,
    pub budget: Budget,
    /// The root module's variables.
    pub inputs: BTreeMap<String, Value>,
    modules: RefCell<Vec<Rc<Module>>>,
    instances: RefCell<Vec<Rc<Instance>>>,
    configs: RefCell<HashMap<PathBuf, Rc<Config>>>,
    /// By address. `None` while it is being evaluated.
    known: RefCell<HashMap<String, Option<Eval>>>,
}

pub struct Module {
    /// What comes before the addresses in it, such as `module.a[0].`.
    pub prefix: String,
    /// The names of the calls that lead to it.
    calls: Vec<String>,
    pub config: Rc<Config>,
    pub caller: Option<Instance>,
}

/// One repetition of a block.
pub struct Instance {
    pub address: String,
    pub item: Rc<Item>,
    pub scope: Scope,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        catalog: &'static Catalog,
        root: Config,
        state: &'a State,
        symbols: &'a Symbols,
        report: &'a Report,
    ) -> Self {
        let root = Module {
            prefix: String::new(),
            calls: Vec::new(),
            config: Rc::new(root),
            caller: None,
        };
        let (budget, inputs, instances, configs, known) = Default::default();
        Self {
            catalog,
            symbols,
            report,
            state,
            budget,
            inputs,
            modules: vec![Rc::new(root)].into(),
            instances,
            configs,
            known,
        }
    }

    pub fn module(&self, index: usize) -> Rc<Module> {
        self.modules.borrow()[index].clone()
    }

    pub fn instance(&self, index: usize) -> Rc<Instance> {
        self.instances.borrow()[index].clone()
    }

    pub fn once(&self, address: String, evaluate: impl FnOnce() -> Eval) -> Eval {
        if let Some(known) = self.known.borrow().get(&address) {
            return known
                .clone()
                .unwrap_or_else(|| Err(format!("{address} depends on itself").into()));
        }
        self.known.borrow_mut().insert(address.clone(), None);
        let outcome = evaluate();
        self.known.borrow_mut().insert(address, Some(outcome.clone()));
        outcome
    }

    /// The value of `root` followed by `steps`.
    pub fn named(&self, root: &str, steps: &[Step], scope: &Scope) -> Eval {
        if let Some((_, value)) = scope.names.iter().rev().find(|(name, _)| name == root) {
            return self.follow(value.clone(), steps);
        }
        let length = if root == "data" { 2 } else { 1 };
        let names = steps
            .iter()
            .take(length)
            .map_while(|step| if let Step::Key(name) = step { name.text() } else { None });
        let name = names.fold(root.to_owned(), |name, next| format!("{name}.{next}"));
        let module = self.module(scope.module);
        let start = || self.module(0).config.folder.clone();
        let local = name.strip_prefix("local.").and_then(|name| module.config.locals.get(name));
        let value = match (&*name, local, module.config.items.get(&name)) {
            ("path.module", ..) => match module.config.folder.strip_prefix(start()) {
                Ok(relative) if relative != "" => relative.display().to_string().into(),
                _ => ".".into(),
            },
            ("path.root", ..) => ".".into(),
            ("path.cwd", ..) => {
                start().join(".").canonicalize().unwrap_or_default().display().to_string().into()
            }
            ("terraform.workspace", ..) => super::workspace(&start()).into(),
            (_, Some((file, expression)), _) => {
                let scope = Scope { module: scope.module, file: file.clone(), names: Vec::new() };
                self.once(format!("{}{name}", module.prefix), || self.eval(expression, &scope))?
            }
            (_, _, Some(item)) if root == "var" => {
                self.once(format!("{}{name}", module.prefix), || self.variable(scope.module, item))?
            }
            (_, _, Some(_)) if root != "output" => self.expand(scope.module, &name)?,
            _ => return Err(format!("{name} is not declared").into()),
        };
        let rest = steps.get(length..).unwrap_or_default();
        // Each instance of a block may take its own item from the same splat.
        match rest.iter().any(|step| matches!(step, Step::Splat(_))) {
            true => {
                self.once(format!("{}{name} {rest:?}", module.prefix), || self.follow(value, rest))
            }
            false => self.follow(value, rest),
        }
    }

    pub fn scope_of(&self, module: usize, item: &Item) -> Scope {
        Scope { module, file: item.file.clone(), names: Vec::new() }
    }

    fn variable(&self, index: usize, item: &Item) -> Eval {
        let (name, scope) = (item.label(0), self.scope_of(index, item));
        let is_on = |key| item.get(key).and_then(Expression::as_bool);
        let given = match &self.module(index).caller {
            Some(caller) => caller
                .item
                .get(name)
                .map(|expression| self.eval(expression, &caller.scope))
                .transpose()?,
            None => self.inputs.get(name).cloned(),
        };
        let given = given.filter(|value| !value.is_null() || is_on("nullable") != Some(false));
        let value = match (given, item.get("default"), is_on("sensitive") == Some(true)) {
            (Some(value), ..) => value,
            (None, Some(default), _) => self.eval(default, &scope)?,
            (None, None, true) => {
                return Ok(self
                    .symbols
                    .mark(Symbol::Secret { value: None, is_by_name: false })
                    .into());
            }
            (None, None, false) => {
                return Err(format!("var.{name} has no value; pass --var or --var-file").into());
            }
        };
        let value =
            item.get("type").map_or(Ok(value.clone()), |ty| self.conform(value, ty, &scope))?;
        Ok(if is_on("sensitive") == Some(true) { self.conceal(&value) } else { value })
    }

    pub fn output(&self, index: usize, name: &str) -> Eval {
        let (module, name) = (self.module(index), format!("output.{name}"));
        let Some((item, expression)) =
            module.config.items.get(&name).and_then(|item| Some((item, item.get("value")?)))
        else {
            return error(format!("the module has no {name}"));
        };
        let value = self.once(format!("{}{name}", module.prefix), || {
            self.eval(expression, &self.scope_of(index, item))
        })?;
        Ok(if item.get("sensitive").and_then(Expression::as_bool) == Some(true) {
            self.conceal(&value)
        } else {
            value
        })
    }

    /// The instances of a resource or a module call: one, a list or a map.
    pub fn expand(&self, index: usize, name: &str) -> Eval {
        let module = self.module(index);
        let (item, block) = (&module.config.items[name], format!("{}{name}", module.prefix));
        let (scope, place) = (self.scope_of(index, item), || item.place());
        let limit = |count: usize| {
            self.budget.require(count <= MAX_COUNT, place, || {
                format!("{name} repeats more than the limit of {MAX_COUNT} times")
            })
        };
        let make = |key: Json, names: Option<(&str, Value)>| {
            let count = self.instances.borrow().len() + self.modules.borrow().len();
            self.budget.require(count <= MAX_INSTANCES, place, || {
                format!("there are more than the limit of {MAX_INSTANCES} resources and modules")
            })?;
            let scope = scope.with(names.map(|(name, value)| (name.to_owned(), value)));
            let instance =
                Instance { address: block.clone() + &key_suffix(&key), item: item.clone(), scope };
            if name.starts_with("module.") {
                return self.call_module(&module, instance);
            }
            self.instances.borrow_mut().push(Rc::new(instance));
            Ok(Value::Resource(self.instances.borrow().len() - 1))
        };
        self.once(block.clone(), || match (item.get("count"), item.get("for_each")) {
            (Some(count), _) => {
                let count = self.number(&self.eval(count, &scope)?)?;
                if count < 0.0 || count.fract() != 0.0 {
                    return error("count must be a whole number, and not negative");
                }
                limit(count as usize)?;
                let one = |index: usize| {
                    make(
                        index.into(),
                        Some(("count", Value::map([("index".into(), index.into())]))),
                    )
                };
                Ok(Value::list((0..count as usize).map(one).collect::<Eval<Vec<_>>>()?))
            }
            (_, Some(collection)) => {
                let entries = self.entries(&self.eval(collection, &scope)?)?;
                limit(entries.len())?;
                let one = |(key, value): (Value, Value)| {
                    if self.symbols.holds_secret(&key.to_json()) {
                        return error("for_each has a sensitive key");
                    }
                    let text = self.exact_text(&key)?;
                    Ok((
                        text.clone(),
                        make(
                            text.into(),
                            Some((
                                "each",
                                Value::map([("key".into(), key), ("value".into(), value)]),
                            )),
                        )?,
                    ))
                };
                Ok(Value::map(entries.into_iter().map(one).collect::<Eval<Vec<_>>>()?))
            }
            _ => make(Json::Null, None),
        })
    }

    fn call_module(&self, parent: &Module, caller: Instance) -> Eval {
        let (item, calls) =
            (&caller.item, [&parent.calls[..], &[caller.item.label(0).to_owned()]].concat());
        self.budget.require(
            calls.len() <= MAX_MODULE_DEPTH,
            || item.place(),
            || format!("modules are nested deeper than the limit of {MAX_MODULE_DEPTH}"),
        )?;
        let folder = match item.local_source() {
            Some(source) => parent.config.folder.join(source).components().collect(),
            None => self.installed(&calls.join(".")).ok_or(
                "its source is not a local folder; run `terraform init` first, or give the state",
            )?,
        };
        let identity = folder
            .canonicalize()
            .ok()
            .filter(|folder| folder.is_dir())
            .ok_or_else(|| format!("there is no folder {}", folder.display()))?;
        if !self.configs.borrow().contains_key(&identity) {
            let config = Config::read(&folder, self.report)
                .or_else(|problem| self.budget.refuse(problem))?;
            self.configs.borrow_mut().insert(identity.clone(), Rc::new(config));
        }
        let config = self.configs.borrow()[&identity].clone();
        self.modules.borrow_mut().push(Rc::new(Module {
            prefix: format!("{}.", caller.address),
            calls,
            config,
            caller: Some(caller),
        }));
        Ok(Value::Module(self.modules.borrow().len() - 1))
    }

    /// Where `terraform init` has put a module.
    fn installed(&self, key: &str) -> Option<PathBuf> {
        let root = self.module(0).config.folder.clone();
        let list: Json =
            files::read_text(&root.join(".terraform/modules/modules.json")).ok()?.parse().ok()?;
        let entry = list["Modules"].as_array()?.iter().find(|entry| entry["Key"] == key)?;
        Some(root.join(path::text(entry, "Dir")?))
    }
}
