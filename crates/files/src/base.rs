//! Finds the earlier version of the files, against which a plan shows what was removed.

use super::{
    Files,
    git::{Blobs, Checkout, Entry, Tree},
    paths::{self, STDIN},
    renames::Vanished,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Component, Path, PathBuf},
};

#[derive(Default)]
pub struct Base {
    /// `None` if there is no base.
    pub name: Option<String>,
    pub files: Files,
    /// Why removals from some or all of the files cannot be seen.
    pub gaps: Vec<String>,
    /// Those of the given paths that it has.
    pub known: BTreeSet<PathBuf>,
}

impl Base {
    /// `given` is a revision or a path. Fails only if that cannot be used.
    pub fn find(given: Option<&Path>, paths: &[PathBuf], current: &Files) -> Result<Self, String> {
        let has_stdin = paths.iter().any(|path| is_stdin(path));
        let mut files = paths.iter().filter(|path| !is_stdin(path));
        let checkout = files.find_map(|path| Checkout::around(&resolved(path)));
        let Some(given) = given else {
            let found = match &checkout {
                Some(checkout) => checkout.merge_base().and_then(|(commit, branch)| {
                    let name = format!("the merge base with {branch}");
                    Self::of_commit(checkout, &commit, &name, paths, current)
                }),
                None if has_stdin => Err("standard input has no base".into()),
                None => Err("the files are in no Git checkout".into()),
            };
            return Ok(found.unwrap_or_else(|gap| Self { gaps: vec![gap], ..Self::default() }));
        };
        // The revision comes first, so that a change cannot add a folder that stands in for it.
        let written = given.to_string_lossy();
        let commit = checkout.as_ref().map_or(Ok(None), |checkout| checkout.commit(&written));
        match (checkout, commit) {
            (Some(checkout), Ok(Some(commit))) => {
                Self::of_commit(&checkout, &commit, &written, paths, current)
            }
            _ if is_stdin(given) && has_stdin => Err("-f reads standard input already".into()),
            _ if is_stdin(given) || given.exists() => Ok(Self {
                name: Some(written.into_owned()),
                files: current.read_alike(&[given.to_owned()]),
                ..Self::default()
            }),
            (_, Err(cause)) => Err(cause),
            (Some(_), _) => Err("it is neither a path nor a revision of the files' checkout. A shallow clone has to fetch it first".into()),
            (None, _) => Err("there is no such path, and a revision needs files that are in a Git checkout".into()),
        }
    }

    fn of_commit(
        checkout: &Checkout,
        commit: &str,
        name: &str,
        paths: &[PathBuf],
        current: &Files,
    ) -> Result<Self, String> {
        let (tree, mut blobs) = (checkout.tree(commit)?, checkout.blobs()?);
        let (mut base, mut places) = (Self::default(), BTreeMap::new());
        for path in paths {
            let whole = resolved(path);
            let is_here = Checkout::around(&whole).as_ref() == Some(checkout);
            match whole.strip_prefix(&checkout.root) {
                _ if is_stdin(path) => base.gaps.push("standard input has no base".into()),
                Ok(place) if is_here => _ = places.insert(place.to_owned(), path),
                _ => base.gaps.push(format!("{} is outside the checkout", path.display())),
            }
        }
        let vanished = Vanished::find(&checkout.root, &tree);
        let mut starts = vanished.beside(&places.keys().map(PathBuf::as_path).collect());
        let mut new = Vec::new();
        for (place, path) in &places {
            if below(&tree, place).next().is_some() {
                base.known.insert(path.to_path_buf());
                starts.push(place.clone());
            } else {
                new.push(place.as_path());
            }
        }
        let mut has_base = !starts.is_empty();
        if !new.is_empty() {
            let (tracked, shared) = (checkout.tracked()?, vanished.sharing(current, &mut blobs));
            let is_file = |place: &Path| checkout.root.join(place).is_file();
            if new.iter().any(|place| is_file(place)) {
                starts.extend(shared.keys().map(|file| file.to_path_buf()));
            }
            for place in new {
                let former =
                    if is_file(place) { None } else { vanished.former_folder(place, &shared) };
                let next = tracked.range(place.to_owned()..).next();
                if former.is_some() || next.is_some_and(|file| file.starts_with(place)) {
                    has_base = true;
                } else {
                    // It may be rendered output, whose earlier version is not in any commit.
                    base.gaps.push(format!("{} is not in Git", places[place].display()));
                }
                starts.extend(former);
            }
        }
        let short = &commit[..commit.len().min(12)];
        base.name = (has_base || !starts.is_empty()).then(|| format!("{name} ({short})"));
        let manifests = manifests(&tree, starts, &mut blobs, &mut base.gaps);
        base.files = current.parse_alike(
            manifests
                .into_iter()
                .map(|(path, id)| (format!("{short}:{}", path.display()), blobs.text(id))),
        );
        Ok(base)
    }
}

/// What reading these paths would have found in the commit, with each file's blob.
fn manifests<'t>(
    tree: &'t Tree,
    mut starts: Vec<PathBuf>,
    blobs: &mut Blobs,
    gaps: &mut Vec<String>,
) -> BTreeMap<&'t Path, &'t str> {
    let (mut found, mut seen) = (BTreeMap::new(), BTreeSet::new());
    while let Some(start) = starts.pop() {
        if !seen.insert(start.clone()) {
            continue;
        }
        for (path, entry) in below(tree, &start) {
            if path.strip_prefix(&start).is_ok_and(|rest| rest.iter().any(paths::is_hidden)) {
                continue;
            }
            let is_manifest = *path == start || paths::is_manifest(path);
            match entry {
                Entry::File(id) if is_manifest => _ = found.insert(path.as_path(), id.as_str()),
                Entry::File(_) => {}
                Entry::Submodule => gaps.push(format!("{} is a submodule", path.display())),
                Entry::Link(id) => {
                    let target = blobs.text(id).ok().and_then(|target| followed(path, &target));
                    match target.filter(|target| below(tree, target).next().is_some()) {
                        Some(target) if is_manifest || !tree.contains_key(&target) => {
                            starts.push(target)
                        }
                        Some(_) => {}
                        None => {
                            gaps.push(format!("{} links to what is not in Git", path.display()))
                        }
                    }
                }
            }
        }
    }
    found
}

/// The file at this path, or all in the folder.
fn below<'t>(
    tree: &'t Tree,
    path: &Path,
) -> impl Iterator<Item = (&'t PathBuf, &'t Entry)> + use<'t> {
    let path = path.to_owned();
    tree.range(path.clone()..).take_while(move |(file, _)| file.starts_with(&path))
}

/// `None` if the link leaves the checkout.
fn followed(link: &Path, target: &str) -> Option<PathBuf> {
    let mut path = link.parent()?.to_owned();
    for step in Path::new(target).components() {
        match step {
            Component::Normal(name) => path.push(name),
            Component::CurDir => {}
            Component::ParentDir => path = path.parent()?.to_owned(),
            _ => return None,
        }
    }
    Some(path)
}

/// Absolute and without links, also where its end has been deleted.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let found = path.ancestors().find_map(|start| {
        let mut whole = start.canonicalize().ok()?;
        whole.extend(path.strip_prefix(start).ok()?);
        Some(whole)
    });
    found.unwrap_or(path)
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new(STDIN)
}
