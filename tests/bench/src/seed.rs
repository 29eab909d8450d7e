//! Fills a real API server with more objects than it could take one write at a time.
//!
//! An operator creates them against the store in memory. They then go straight into etcd.

use crate::{
    estate::Estate,
    fleet::{synced, wait_until},
    mix::{self, Item},
};
use base64::prelude::*;
use ferrule_harness::{Cluster, block_on};
use serde_json::{Value, json};
use std::{
    io::{self, Write},
    net::TcpStream,
    time::Duration,
};

/// etcd takes 128 writes in a transaction.
const BATCH: usize = 100;

/// `cluster` has no CRD yet, so that the API server reads them all in one go once it does.
pub fn fill(cluster: &Cluster, estate: &Estate) {
    let store = Cluster::in_memory();
    mix::OF_CLOUD_CONTROL.iter().for_each(|kind| store.add_kind(kind));
    estate.prepare(store);
    let operator = estate.operator(store, Duration::from_hours(24));
    for team in estate.teams() {
        estate.create(store, team.clone());
        wait_until("the teams before it are in sync", || {
            synced(&operator) + 3 * mix::TEAM >= team.start
        });
        eprint!("Seeding {} of {}\r", team.end, estate.size);
    }
    wait_until("all are in sync", || synced(&operator) == estate.size);
    wait_until("the passes have ended", || operator.metric(&["ferrule_reconciles_running"]) == 0);
    drop(operator);

    let list = |namespace: &str, manifest: &Value| {
        let api = store.api(Some(namespace), manifest);
        (block_on(api.list(&Default::default())).unwrap().items, api.resource_url().to_owned())
    };
    // The records' digests were made with this key.
    for secret in list("default", &mix::secret()).0 {
        let (metadata, data) = (json!({"name": secret.metadata.name}), &secret.data["data"]);
        let copy =
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data});
        cluster.apply(Some("default"), &copy).unwrap();
    }
    for namespace in estate.teams().map(|team| Item(team.start).namespace()) {
        for kind in mix::SHARED.into_iter().chain(mix::IN_TURN) {
            let (objects, url) = list(&namespace, &mix::of_kind(kind));
            let [_, _, group, .., plural] = Vec::from_iter(url.split('/'))[..] else {
                panic!("{url}")
            };
            let put = |object: &kube::api::DynamicObject| {
                let key = format!(
                    "/registry/{group}/{plural}/{namespace}/{}",
                    object.metadata.name.as_ref().unwrap()
                );
                let [key, value] = [key, as_stored(json!(object)).to_string()]
                    .map(|text| BASE64_STANDARD.encode(text));
                json!({"requestPut": {"key": key, "value": value}})
            };
            for batch in objects.chunks(BATCH) {
                transact(
                    cluster.plane().etcd_address(),
                    &json!({"success": Vec::from_iter(batch.iter().map(put))}),
                );
            }
        }
    }
}

/// With the managed fields that the API server would have added, which are much of its size.
fn as_stored(mut object: Value) -> Value {
    fn fields(value: &Value) -> Value {
        let members = value.as_object().into_iter().flatten();
        members.map(|(name, member)| (format!("f:{name}"), fields(member))).collect()
    }
    let metadata = &object["metadata"];
    let own = json!({"annotations": metadata["annotations"], "finalizers": metadata["finalizers"]});
    let parts = [
        ("kubectl", "spec", &object["spec"]),
        ("ferrule", "metadata", &own),
        ("ferrule", "status", &object["status"]),
    ];
    let entries = parts.map(|(manager, name, part)| {
        json!({
            "manager": manager,
            "operation": "Update",
            "apiVersion": object["apiVersion"],
            "time": metadata["creationTimestamp"],
            "fieldsType": "FieldsV1",
            "fieldsV1": fields(&json!({name: part})),
            "subresource": if name == "status" { name } else { "" },
        })
    });
    object["metadata"]["managedFields"] = entries.into();
    object["metadata"].as_object_mut().unwrap().remove("resourceVersion");
    object
}

fn transact(address: &str, transaction: &Value) {
    let (mut stream, body) = (TcpStream::connect(address).unwrap(), transaction.to_string());
    let request = format!(
        "POST /v3/kv/txn HTTP/1.0\r\nHost: {address}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).unwrap();
    let reply = io::read_to_string(stream).unwrap();
    assert!(reply.split(' ').nth(1) == Some("200"), "etcd refuses: {reply}");
}
