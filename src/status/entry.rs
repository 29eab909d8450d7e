//! What `ferrule status` keeps of an object.

use ferrule_api::envelope::{Condition, Drift};
use ferrule_core::{
    Key, Object,
    output::Output,
    resolve::{self, Dependency},
};
use std::collections::BTreeSet;

/// The reason of an object whose status is about an earlier generation, or about none.
pub const NOT_SEEN: &str = "NotSeen";

#[derive(Clone)]
pub struct Entry {
    pub key: Key,
    pub is_ready: bool,
    pub is_synced: bool,
    pub is_stalled: bool,
    pub is_deleting: bool,
    pub reason: String,
    pub message: String,
    pub last_drift: Option<Drift>,
    /// These two are empty while it is healthy.
    pub dependencies: BTreeSet<Dependency>,
    /// The names of the Secrets that it writes or generates.
    pub secrets: BTreeSet<String>,
}

impl Entry {
    pub fn of_object(object: Object) -> Self {
        let mut entry = Self::new(
            object.key.clone(),
            object.generation,
            object.is_deleting,
            &object.status.conditions,
        );
        if !entry.is_healthy() {
            (entry.dependencies, entry.secrets) =
                (resolve::dependencies(&object), resolve::generated_secrets(&object));
            let connection =
                object.spec.iter().filter_map(|spec| spec.write_connection_secret_to_ref.as_ref());
            entry.secrets.extend(connection.map(|target| target.name.clone()));
        }
        Self { last_drift: object.status.last_drift, ..entry }
    }

    pub fn of_output(output: Output) -> Self {
        let entry =
            Self::new(output.key, output.generation, output.is_deleting, &output.status.conditions);
        let secrets = output.spec.into_iter().filter_map(|spec| Some(spec.secret?.name)).collect();
        Self { dependencies: output.dependencies, secrets, ..entry }
    }

    fn new(key: Key, generation: i64, is_deleting: bool, conditions: &[Condition]) -> Self {
        let find = |name: &str| conditions.iter().find(|condition| condition.r#type == name);
        let holds = |name| find(name).is_some_and(|condition| condition.status == "True");
        let synced = find("Synced").filter(|synced| synced.observed_generation == generation);
        let telling =
            if holds("Synced") && !holds("Ready") { synced.and(find("Ready")) } else { synced };
        let (reason, message) = match telling {
            Some(condition) => (condition.reason.clone(), condition.message.clone()),
            None => (NOT_SEEN.into(), "the operator has not seen its spec yet".into()),
        };
        Self {
            key,
            is_ready: holds("Ready"),
            is_synced: synced.is_some() && holds("Synced"),
            is_stalled: synced.is_some() && holds("Stalled"),
            is_deleting,
            reason,
            message,
            last_drift: None,
            dependencies: BTreeSet::new(),
            secrets: BTreeSet::new(),
        }
    }

    pub fn is_healthy(&self) -> bool {
        self.is_ready && self.is_synced && !self.is_deleting
    }
}
