//! Every kind as its descriptor alone defines it, with neither its hooks nor the SDK.

pub mod aws;
pub mod chance;
pub mod cluster;
pub mod objects;
pub mod resource;
pub mod specs;

use ferrule_api::{descriptor::Kind, service::KindEntry};
use ferrule_core::{Catalog, Registered, hooks::NoHooks};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

/// Every named part of an identity.
pub const NAME: &str = "name";

/// The generator's output. Tests run in their crate's folder.
pub const GENERATED: &str = "../../generated";

pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let folders =
            files_in(Path::new(GENERATED)).into_iter().map(|service| service.join("src/kinds"));
        let files = folders.filter(|folder| folder.is_dir()).flat_map(|folder| files_in(&folder));
        let descriptors = files.filter(|file| file.extension().is_some_and(|end| end == "json"));
        Catalog::new(
            descriptors.map(|file| register(fs::read_to_string(file).unwrap().leak())).collect(),
        )
    });
    &CATALOG
}

/// Those that have a resource in AWS.
pub fn kinds() -> impl Iterator<Item = &'static Registered> {
    catalog().kinds().iter().filter(|registered| !registered.kind.bundle)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

fn register(descriptor: &'static str) -> Registered {
    let Kind { service, name, plural, .. } = serde_json::from_str(descriptor).unwrap();
    let entry = KindEntry {
        name: name.leak(),
        plural: plural.leak(),
        descriptor,
        for_provider: |value| Ok(value.clone()),
        at_provider: |value| Ok(value.clone()),
    };
    Registered::new(service.leak(), Box::leak(entry.into()), |_| &NoHooks, catalog)
}
