//! Reads the settings that a reconcile reads only where they are declared.

use super::Resource;
use crate::{
    Inventory,
    inventory::{CONCURRENT_READS, patiently},
};
use ferrule_api::descriptor::ErrorClass;
use ferrule_core::Key;
use futures::{StreamExt, stream};
use std::sync::Arc;

/// Returns the failures. A setting that may not be read is left out, and so left alone.
pub async fn add(inventory: &Inventory<'_>, resources: &mut [Resource]) -> Vec<String> {
    let reads = stream::iter(resources).map(|resource| add_to(inventory, resource));
    reads.buffered(CONCURRENT_READS).concat().await
}

async fn add_to(inventory: &Inventory<'_>, resource: &mut Resource) -> Vec<String> {
    let (registered, mut failures) = (resource.registered, Vec::new());
    let reads = registered.kind.reads.iter().enumerate();
    for (position, read) in reads.filter(|(_, read)| !read.for_fields.is_empty()) {
        let (key, seen) = (Key::new(&registered.id, "", ""), resource.seen.clone());
        let session =
            inventory.aws.session_as(&inventory.signed_in, registered, key, &resource.region).await;
        let attempt = || async {
            let mut values = seen.values.clone();
            session.read_details(&seen.identity, &mut values, &[position]).await.map(|()| values)
        };
        match patiently(attempt).await {
            Ok(values) => Arc::make_mut(&mut resource.seen).values = values,
            Err(error) => {
                let (name, field) = (seen.external_name(&registered.kind), &read.for_fields[0]);
                let message = format!("{} {name}: {field} is left out: {error}", registered.id);
                // A refusal is final, as where the policy is older than the field, or the region lacks the setting.
                match error.in_doubt || error.class == ErrorClass::Throttled {
                    true => failures.push(message),
                    false => (inventory.progress)(message),
                }
            }
        }
    }
    failures
}
