//! The generated kinds, with their hooks.

use crate::{
    cloud_control::{self, pack},
    services,
};
use ferrule_api::service::Service;
use ferrule_core::{Catalog, Registered};
use ferrule_generated::SERVICES;
use std::sync::LazyLock;

pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let of_service = |service: &&'static Service| {
            let name = service.name;
            service
                .kinds
                .iter()
                .map(move |entry| Registered::new(name, entry, services::hooks, catalog))
        };
        let unpacked = |packed: &'static pack::Packed| {
            let (service, name) = packed.id.split_once('.').expect("a generated id");
            Registered::untyped([service, name, packed.plural], || packed.descriptor(), catalog)
                .known_as(packed.type_name, packed.terraform_types)
        };
        let all = SERVICES.iter().flat_map(of_service).chain(pack::KINDS.iter().map(unpacked));
        Catalog::new(all.collect())
    });
    &CATALOG
}

pub fn kinds() -> &'static [Registered] {
    catalog().kinds()
}

/// The kinds that are installed unless others are asked for.
pub fn sdk_kinds() -> impl Iterator<Item = &'static Registered> + Clone {
    catalog().sdk_kinds()
}

/// See [`Catalog::find`].
pub fn find(name: &str) -> Result<&'static Registered, String> {
    catalog().find(name)
}

pub(crate) fn service(registered: &Registered) -> &'static Service {
    if !registered.is_sdk() {
        return &cloud_control::SERVICE;
    }
    SERVICES
        .iter()
        .find(|service| service.name == registered.service)
        .expect("the kind came from it")
}
