//! The functions that look at files and their paths.

use super::{
    eval::{Eval, error},
    exact_functions::{Call, Function},
    modules::Evaluator,
    types::Type,
    value::Value,
};
use ferrule_files as files;
use globset::GlobBuilder;
use std::{fs, path::PathBuf};
use walkdir::WalkDir;

/// A function's package is about the largest file that a configuration hashes.
const MAX_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 100_000;

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "file" => |call| call.evaluator.read_file(call.get(0)?).map(|(_, text)| text.into()),
        "fileexists" => |call| Ok(Value::Bool(call.evaluator.path_of(call.get(0)?)?.is_file())),
        "fileset" => fileset,
        "basename" => |call| {
            let path = call.text(0)?;
            let last = path.rsplit('/').find(|step| !step.is_empty());
            Ok(last.unwrap_or(if path.is_empty() { "." } else { "/" }).into())
        },
        "dirname" => |call| {
            let path = call.text(0)?;
            Ok(cleaned(&path[..path.rfind('/').map_or(0, |end| end + 1)]).into())
        },
        "abspath" => |call| {
            let path = std::path::absolute(call.evaluator.path_of(call.get(0)?)?.join("."));
            Ok(cleaned(&path.unwrap_or_default().to_string_lossy()).into())
        },
        "pathexpand" => |call| match call.text(0)? {
            path if path.starts_with('~') => Err("the home folder may be another one".into()),
            path => Ok(path.into()),
        },
        _ => return None,
    })
}

impl Evaluator<'_> {
    /// Paths start at the root module, where Terraform runs.
    pub fn path_of(&self, path: &Value) -> Eval<PathBuf> {
        Ok(self.module(0).config.folder.join(self.exact_text(path)?))
    }

    pub fn read_file(&self, path: &Value) -> Eval<(PathBuf, String)> {
        let path = self.existing(path)?;
        let text = files::read_text(&path).or_else(unreadable)?;
        Ok((path, text))
    }

    pub fn read_bytes(&self, path: &Value) -> Eval<Vec<u8>> {
        let path = self.existing(path)?;
        if path.metadata().or_else(unreadable)?.len() > MAX_BYTES {
            return Err(format!("a file is past the limit of {} MiB", MAX_BYTES >> 20).into());
        }
        fs::read(path).or_else(unreadable)
    }

    fn existing(&self, path: &Value) -> Eval<PathBuf> {
        let path = self.path_of(path)?;
        if path.is_file() { Ok(path) } else { unreadable("there is no such file") }
    }
}

/// The path may be a secret.
fn unreadable<T>(cause: impl std::fmt::Display) -> Eval<T> {
    error(format!("a file cannot be read: {cause}"))
}

fn fileset(call: &Call) -> Eval {
    let (folder, pattern) = (call.evaluator.path_of(call.get(0)?)?, cleaned(&call.text(1)?));
    let Ok(glob) = GlobBuilder::new(&pattern).literal_separator(true).build() else {
        return error("the pattern is not valid");
    };
    if pattern.starts_with('/') || pattern.starts_with("..") {
        return Err("fileset is supported only within its folder".into());
    }
    let depth = if pattern.contains("**") { usize::MAX } else { pattern.split('/').count() };
    let (matcher, mut found) = (glob.compile_matcher(), Vec::new());
    let entries = WalkDir::new(&folder).max_depth(depth).follow_links(true).into_iter().flatten();
    for (count, entry) in entries.enumerate() {
        if count == MAX_ENTRIES {
            return Err(format!(
                "fileset would look at more than the limit of {MAX_ENTRIES} files"
            )
            .into());
        }
        let relative = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
        if entry.file_type().is_file() && matcher.is_match(relative) {
            found.push(Value::from(&*relative.to_string_lossy()));
        }
    }
    Ok(Value::set(found).of(Type::Text))
}

/// The shortest spelling, without a look at the files.
fn cleaned(path: &str) -> String {
    let (is_absolute, mut steps) = (path.starts_with('/'), Vec::new());
    for step in path.split('/').filter(|step| !["", "."].contains(step)) {
        match steps.last() {
            Some(last) if step == ".." && *last != ".." => _ = steps.pop(),
            None if step == ".." && is_absolute => {}
            _ => steps.push(step),
        }
    }
    match steps.join("/") {
        joined if is_absolute => format!("/{joined}"),
        joined if joined.is_empty() => ".".into(),
        joined => joined,
    }
}
