//! Reads the files of one module.

use super::{
    json_syntax, overrides,
    source::{self, File},
};
use crate::report::{Place, Report};
use ferrule_files::Problem;
use hcl::edit::{expr::Expression, structure::Block};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

pub const ENDINGS: [&str; 4] = [".tf", ".tofu", ".tf.json", ".tofu.json"];

/// They say nothing about what is in AWS.
const WITHOUT_EFFECT: [&str; 6] = ["terraform", "moved", "removed", "import", "check", "ephemeral"];

pub struct Item {
    pub file: Rc<File>,
    pub block: Block,
}

impl Item {
    pub fn place(&self) -> Place {
        self.file.place(&self.block.ident)
    }

    pub fn get(&self, name: &str) -> Option<&Expression> {
        self.block.body.get_attribute(name).map(|attribute| &attribute.value)
    }

    pub fn alias(&self) -> Option<&str> {
        self.get("alias").and_then(Expression::as_str)
    }

    /// The folder of a module that is part of the configuration, and not installed.
    pub fn local_source(&self) -> Option<String> {
        let source = self.get("source")?.as_str()?.replace('\\', "/");
        [".", ".."].contains(&source.split('/').next()?).then_some(source)
    }

    pub fn label(&self, position: usize) -> &str {
        self.block.labels.get(position).map_or("", |label| label.as_str())
    }
}

#[derive(Default)]
pub struct Config {
    pub folder: PathBuf,
    /// By the way that expressions name them: `var.a`, `module.a`, `aws_vpc.a`, `data.aws_region.a`, and also `output.a`.
    pub items: BTreeMap<String, Rc<Item>>,
    pub locals: BTreeMap<String, (Rc<File>, Expression)>,
    pub providers: Vec<Rc<Item>>,
}

impl Config {
    /// `path` is a folder, or one file.
    pub fn read(path: &Path, report: &Report) -> Result<Self, Problem> {
        let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let mut config = Self { folder: folder.into(), ..Self::default() };
        let mut paths = if path.is_dir() { files_in(path, &ENDINGS) } else { vec![path.into()] };
        paths.sort_by_key(|path| overrides::is_override(path));
        for path in &paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // OpenTofu reads a.tofu in place of a.tf.
            let preferred = [(".tf", ".tofu"), (".tf.json", ".tofu.json")]
                .iter()
                .find_map(|(own, other)| Some(name.strip_suffix(own)?.to_owned() + other));
            if preferred.is_some_and(|other| paths.contains(&path.with_file_name(other))) {
                continue;
            }
            let (file, body) = if name.ends_with(".json") {
                json_syntax::parse(path)?
            } else {
                source::parse(path)?
            };
            if let Some(stray) = body.attributes().next() {
                return Err(file.place(&stray.key).problem(None, "an argument outside any block"));
            }
            let is_override = overrides::is_override(path);
            body.into_blocks().try_for_each(|block| {
                config.add(Rc::new(Item { file: file.clone(), block }), is_override, report)
            })?;
        }
        Ok(config)
    }

    fn add(&mut self, item: Rc<Item>, is_override: bool, report: &Report) -> Result<(), Problem> {
        let check = |is_declared: bool, place: Place, name: &str| match (is_declared, is_override) {
            (true, false) => Err(place.problem(None, format!("{name} is declared twice"))),
            (false, true) => Err(place.problem(None, format!("there is no {name} to override"))),
            _ => Ok(()),
        };
        let name = match (item.block.ident.as_str(), item.block.labels.len()) {
            ("resource", 2) => format!("{}.{}", item.label(0), item.label(1)),
            ("data", 2) => format!("data.{}.{}", item.label(0), item.label(1)),
            ("variable", 1) => format!("var.{}", item.label(0)),
            (kind @ ("module" | "output"), 1) => format!("{kind}.{}", item.label(0)),
            ("provider", 1) if item.label(0) != "aws" => return Ok(()),
            ("provider", 1) => {
                let mut others = self.providers.iter_mut().filter(|_| is_override);
                match others.find(|other| other.alias() == item.alias()) {
                    Some(base) => *base = overrides::merged(base, &item)?.into(),
                    None => self.providers.push(item),
                }
                return Ok(());
            }
            ("locals", 0) => {
                return item.block.body.attributes().try_for_each(|local| {
                    let (name, value) = (local.key.as_str(), local.value.clone());
                    let earlier = self.locals.insert(name.into(), (item.file.clone(), value));
                    check(earlier.is_some(), item.file.place(&local.key), &format!("local.{name}"))
                });
            }
            (kind, _) if WITHOUT_EFFECT.contains(&kind) => return Ok(()),
            (kind, _) => {
                report.lose(&item.place(), kind, "not read: this is no block that Terraform knows");
                return Ok(());
            }
        };
        if !item.block.labels.iter().all(|label| source::is_name(label.as_str())) {
            return Err(item
                .place()
                .problem(None, "a name may have only letters, digits, _ and -"));
        }
        let base = self.items.get(&name);
        check(base.is_some(), item.place(), &name)?;
        let merged = base.map(|base| overrides::merged(base, &item)).transpose()?;
        self.items.insert(name, merged.map_or(item, Rc::new));
        Ok(())
    }
}

/// The type of the blocks that it is, or makes.
pub fn name_of(block: &Block) -> &str {
    block
        .labels
        .first()
        .filter(|_| block.has_ident("dynamic"))
        .map_or(block.ident.as_str(), |label| label.as_str())
}

/// In the order of their names, except hidden ones and editors' copies.
pub fn files_in(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with(['.', '#'])
            && endings.iter().any(|ending| name.ends_with(ending))
            && !path.is_dir()
    };
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(is_wanted)
        .collect();
    paths.sort();
    paths
}
