//! Finds the files of a commit that are gone now, and that the given paths stand for.
//!
//! It goes by the objects in them. Git's own guess misses a file that changed much, or is not added yet.

use super::{
    Files,
    git::{Blobs, Entry, Tree},
    paths,
};
use serde_json::Value;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

pub struct Vanished<'a> {
    root: &'a Path,
    /// Each manifest, with its blob.
    files: Vec<(&'a Path, &'a str)>,
}

/// For each file, those of its objects that the current files have too.
pub type Shared<'a> = BTreeMap<&'a Path, BTreeSet<String>>;

impl<'a> Vanished<'a> {
    pub fn find(root: &'a Path, tree: &'a Tree) -> Self {
        let files = tree.iter().filter_map(|(path, entry)| match entry {
            Entry::File(id) if is_listed(path) && !root.join(path).exists() => {
                Some((path.as_path(), id.as_str()))
            }
            _ => None,
        });
        Self { root, files: files.collect() }
    }

    /// Those of each folder whose manifests are all given, as a shell gives them for `folder/*.yaml`.
    pub fn beside(&self, given: &BTreeSet<&Path>) -> Vec<PathBuf> {
        let is_whole = |folder: &&Path| {
            let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
            let names = entries.map(|entry| folder.join(entry.file_name()));
            let files: Vec<_> = names.filter(|file| is_listed(file)).collect();
            !files.is_empty() && files.iter().all(|file| given.contains(file.as_path()))
        };
        let folders: BTreeSet<&Path> = given.iter().filter_map(|path| path.parent()).collect();
        let whole: BTreeSet<&Path> = folders.into_iter().filter(is_whole).collect();
        let files = self.files.iter().map(|(file, _)| *file);
        let beside =
            files.filter(|file| file.parent().is_some_and(|folder| whole.contains(folder)));
        beside.map(Path::to_path_buf).collect()
    }

    pub fn sharing(&self, current: &Files, blobs: &mut Blobs) -> Shared<'a> {
        let (files, current, mut shared) = (current, names(current), Shared::new());
        for &(file, id) in &self.files {
            let own = names(&files.parse_alike(std::iter::once((String::new(), blobs.text(id)))));
            if !own.is_disjoint(&current) {
                shared.insert(file, &own & &current);
            }
        }
        shared
    }

    /// The vanished folder that is most like this new one: in its objects, its files and its name.
    pub fn former_folder(&self, new: &Path, shared: &Shared) -> Option<PathBuf> {
        let mut likeness = BTreeMap::<&Path, (BTreeSet<&String>, usize)>::new();
        for (file, objects) in shared {
            let folders = file.ancestors().skip(1);
            for folder in folders.take_while(|folder| !self.root.join(folder).exists()) {
                let is_there = |rest: &Path| self.root.join(new).join(rest).exists();
                let (all_objects, same_files) = likeness.entry(folder).or_default();
                all_objects.extend(objects);
                *same_files += usize::from(file.strip_prefix(folder).is_ok_and(is_there));
            }
        }
        let best = likeness.into_iter().max_by_key(|(folder, (objects, same_files))| {
            let has_same_name = folder.file_name() == new.file_name();
            (objects.len(), *same_files, has_same_name, Reverse(folder.iter().count()))
        });
        best.map(|(folder, _)| folder.to_path_buf())
    }
}

fn is_listed(file: &Path) -> bool {
    paths::is_manifest(file) && !file.file_name().is_some_and(paths::is_hidden)
}

fn names(files: &Files) -> BTreeSet<String> {
    let name = |object: &Value| {
        let (kind, metadata) = (&object["kind"], &object["metadata"]);
        let name = metadata["name"].as_str()?;
        Some(format!("{} {kind} {} {name}", object["apiVersion"], metadata["namespace"]))
    };
    files.objects.iter().filter_map(|(_, object)| name(object)).collect()
}
