//! Reads users' manifests from files, folders and standard input.

mod base;
mod git;
mod lines;
mod outline;
mod paths;
mod renames;

pub use base::{Base, is_stdin};

use ferrule_api::path;
use ferrule_core::yaml::{self, MAX_DEPTH, MAX_REPEATED, Part, weight};
use lines::Lines;
use serde::Serialize;
use serde_json::Value;
use std::{
    cell::OnceCell,
    fmt,
    path::{Path, PathBuf},
    rc::Rc,
};

const MIB: usize = 1 << 20;
const MAX_FILE: usize = 32 * MIB;
const MAX_OBJECTS: usize = 50_000;
/// How much the aliases of all files may add.
const MAX_GROWTH: usize = 16 * MIB;
/// A file with more is probably no manifest.
const MAX_BAD_DOCUMENTS: usize = 20;

/// A mistake in the files.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Such as `events.Rule "orders"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<String>,
    pub message: String,
    /// The API server would take the object, and the operator stall on it.
    pub is_admitted: bool,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let object = self.object.as_ref().map(|object| format!("{object}: ")).unwrap_or_default();
        write!(out, "{}{line}: {object}{}", self.file, self.message)
    }
}

/// Where an object was read.
#[derive(Clone)]
pub struct Source {
    pub file: Rc<str>,
    part: Rc<(Part, OnceCell<Lines>)>,
    /// The way to it in a `List`.
    within: Vec<String>,
}

impl Source {
    /// That of the value at this path, or of the nearest around it.
    pub fn line(&self, at: &[String]) -> usize {
        let (part, lines) = &*self.part;
        let line = lines.get_or_init(|| Lines::of(part)).find(&[&self.within, at].concat());
        line.map_or(part.line, |line| part.lines_before + line)
    }

    /// The paths of the keys without quotes that YAML 1.1, and so kubectl, takes for booleans.
    pub fn misread_keys(&self, object: &Value) -> Vec<Vec<String>> {
        let part = &self.part.0;
        let is_bare = |at: &Vec<String>| {
            let line =
                part.text.lines().nth(self.line(at) - part.lines_before - 1).unwrap_or_default();
            let mut words = line.split([' ', '{', ',']).filter_map(|word| word.strip_suffix(':'));
            words.any(|word| at.last().is_some_and(|key| key == word))
        };
        boolean_keys(object).into_iter().filter(is_bare).collect()
    }

    pub fn problem(&self, at: &[String], message: impl Into<String>) -> Problem {
        Problem {
            file: self.file.to_string(),
            line: Some(self.line(at)),
            message: message.into(),
            ..Problem::default()
        }
    }
}

#[derive(Default)]
pub struct Files {
    pub objects: Vec<(Source, Value)>,
    pub problems: Vec<Problem>,
    growth: usize,
    is_past_limit: bool,
    /// Of any other object, only what names it is kept.
    is_needed: Option<Need>,
}

/// Goes by no more than an object's `apiVersion` and `kind`, and whether it has a `spec.forProvider`.
pub type Need = fn(&Value) -> bool;

/// `-` stands for standard input.
pub fn read(given: &[PathBuf]) -> Files {
    parse(paths::contents(given, MAX_FILE))
}

/// The same, where an object that is not needed costs little memory, however large it is.
pub fn read_only(given: &[PathBuf], is_needed: Need) -> Files {
    Files { is_needed: Some(is_needed), ..Files::default() }.read_alike(given)
}

/// Texts by name, or why each could not be read.
pub fn parse(texts: impl Iterator<Item = (String, Result<String, String>)>) -> Files {
    Files::default().parse_alike(texts)
}

/// A file of any format, within the same limit.
pub fn read_text(path: &Path) -> Result<String, String> {
    paths::text(path, MAX_FILE)
}

impl Files {
    /// Other files, of which as much is kept as of these.
    fn read_alike(&self, given: &[PathBuf]) -> Self {
        self.parse_alike(paths::contents(given, MAX_FILE))
    }

    fn parse_alike(&self, texts: impl Iterator<Item = (String, Result<String, String>)>) -> Self {
        let mut files = Self { is_needed: self.is_needed, ..Self::default() };
        for (name, text) in texts {
            if let Err(message) = text.and_then(|text| files.add_file(name.as_str().into(), &text))
            {
                files.problems.push(Problem { file: name, message, ..Problem::default() });
            }
            if files.is_past_limit {
                files.objects.clear();
                break;
            }
        }
        files
    }

    fn add_file(&mut self, file: Rc<str>, text: &str) -> Result<(), String> {
        let (parts, mut bad_documents) = (Vec::from_iter(yaml::parts(text)), 0);
        self.check_limits(parts.len())?;
        for shared in parts.into_iter().map(|part| Rc::new((part, OnceCell::new()))) {
            let (source, part) = (
                Source { file: file.clone(), part: shared.clone(), within: Vec::new() },
                &shared.0,
            );
            let outline = self.is_needed.and_then(|is_needed| outline::unless(part, is_needed));
            match outline
                .map_or_else(|| yaml::parse(&part.text, part.lines_before), Ok)
                .or_else(|cause| as_json(&part.text).ok_or(cause))
            {
                Ok(value) => {
                    self.growth += weight(&value).saturating_sub(2 * part.text.len());
                    self.add(source, value);
                }
                Err(cause) => {
                    bad_documents += 1;
                    self.problems.push(unreadable(&file, part, &cause));
                }
            }
            self.check_limits(0)?;
            if bad_documents == MAX_BAD_DOCUMENTS {
                return Err(format!(
                    "the rest is not read, after {MAX_BAD_DOCUMENTS} documents that are not valid YAML"
                ));
            }
        }
        Ok(())
    }

    /// `unread` is the number of documents that are to follow.
    fn check_limits(&mut self, unread: usize) -> Result<(), String> {
        let refusal = if self.growth > MAX_GROWTH {
            format!("aliases expand past the limit of {} MiB", MAX_GROWTH / MIB)
        } else if self.objects.len() + unread > MAX_OBJECTS {
            format!("there are more than the limit of {MAX_OBJECTS} objects")
        } else {
            return Ok(());
        };
        self.is_past_limit = true;
        Err(refusal)
    }

    fn add(&mut self, mut source: Source, mut value: Value) {
        if path::text(&value, "kind").is_some_and(|kind| kind.ends_with("List"))
            && value.get("items").is_some()
        {
            source.within.push("items".into());
            value = value["items"].take();
        }
        match value {
            Value::Null => {}
            Value::Array(items) => {
                for (index, item) in items.into_iter().enumerate() {
                    self.add(
                        Source {
                            within: [&source.within[..], &[index.to_string()]].concat(),
                            ..source.clone()
                        },
                        item,
                    );
                }
            }
            object if self.is_needed.is_some_and(|is_needed| !is_needed(&object)) => {
                self.objects.push((source, outline::of(&object)))
            }
            object => self.objects.push((source, object)),
        }
    }
}

fn boolean_keys(value: &Value) -> Vec<Vec<String>> {
    let members =
        value.as_object().into_iter().flatten().map(|(key, member)| (key.clone(), member));
    let items = value
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(index, item)| (index.to_string(), item));
    let mut found = Vec::new();
    for (key, inside) in members.chain(items) {
        found.extend(boolean_keys(inside).into_iter().map(|at| [vec![key.clone()], at].concat()));
        let is_spelled = |word: &&str| {
            [word.to_string(), word.to_uppercase(), word[..1].to_uppercase() + &word[1..]]
                .contains(&key)
        };
        if key.len() <= 3 && ["y", "n", "yes", "no", "on", "off"].iter().any(is_spelled) {
            found.push(vec![key]);
        }
    }
    found
}

/// JSON has what YAML lacks: surrogate pairs, and several values in a row.
fn as_json(text: &str) -> Option<Value> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    values.collect::<Result<Value, _>>().ok().filter(|values| depth(values) <= MAX_DEPTH)
}

fn unreadable(file: &str, part: &Part, cause: &str) -> Problem {
    let named = cause.split_once("line ").and_then(|(_, rest)| {
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    });
    let lower = cause.to_lowercase();
    let message = if lower.contains("replay") {
        format!("aliases repeat more than the limit of {MAX_REPEATED} values")
    } else if ["depth", "recursion", "nesting"].iter().any(|word| lower.contains(word))
        && (lower.contains("limit") || lower.contains("budget"))
    {
        format!("it is nested deeper than the limit of {MAX_DEPTH} levels")
    } else {
        format!(
            "not valid YAML: {}",
            cause.replace(", set DuplicateKeyPolicy in Options if acceptable", "")
        )
    };
    Problem { file: file.into(), line: named.or(Some(part.line)), message, ..Problem::default() }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or_default(),
        Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or_default(),
        _ => 0,
    }
}
