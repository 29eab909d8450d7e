//! Tells people what happened, in the log and as a Kubernetes Event.

use super::Context;
use ferrule_core::{Key, Reason, lifecycle::Severity, shorten};
use k8s_openapi::{
    api::core::v1::{Event, EventSource, ObjectReference},
    apimachinery::pkg::apis::meta::v1::{MicroTime, OwnerReference, Time},
};
use kube::api::{Api, ApiResource, ObjectMeta, PostParams};

const MAX_MESSAGE: usize = 1024;

/// The object that Events are about.
pub(super) struct Subject<'a> {
    pub context: &'a Context,
    pub key: &'a Key,
    pub uid: &'a str,
    pub resource: ApiResource,
}

impl Subject<'_> {
    pub(super) async fn event(&self, severity: Severity, reason: Reason, message: &str) {
        self.post(&self.key.namespace, self.log(severity, reason, message)).await;
    }

    /// Goes to the operator's namespace if the object's takes none.
    pub(super) async fn lasting_event(&self, severity: Severity, reason: Reason, message: &str) {
        let event = self.log(severity, reason, message);
        if !self.post(&self.key.namespace, event.clone()).await {
            // Only with these may an Event be about an object of another namespace.
            let event = Event {
                message: Some(shorten(&format!("{}: {message}", self.key), MAX_MESSAGE)),
                event_time: Some(MicroTime(jiff::Timestamp::now())),
                action: Some("Delete".into()),
                reporting_component: Some(ferrule_core::NAME.into()),
                reporting_instance: Some(ferrule_core::NAME.into()),
                ..event
            };
            self.post(&self.context.home, event).await;
        }
    }

    /// The same object as the controller of what it writes.
    pub(super) fn as_owner(&self) -> OwnerReference {
        OwnerReference {
            api_version: self.resource.api_version.clone(),
            kind: self.resource.kind.clone(),
            name: self.key.name.clone(),
            uid: self.uid.into(),
            controller: Some(true),
            block_owner_deletion: None,
        }
    }

    /// A namespace that is being deleted takes no Events, and that must not stop its deletion.
    async fn post(&self, namespace: &str, event: Event) -> bool {
        let events = Api::<Event>::namespaced(self.context.kube.clone(), namespace);
        let created = events.create(&PostParams::default(), &event).await;
        created
            .inspect_err(
                |error| tracing::debug!(object = %self.key, %error, "cannot write an Event"),
            )
            .is_ok()
    }

    /// Writes the line, and returns the Event that says the same.
    fn log(&self, severity: Severity, reason: Reason, message: &str) -> Event {
        let (key, message) = (self.key, shorten(message, MAX_MESSAGE));
        // As a field, the text is quoted, so a line break in it cannot forge a log line.
        match severity {
            Severity::Normal => tracing::info!(object = %key, detail = message, "{reason}"),
            Severity::Warning => tracing::warn!(object = %key, detail = message, "{reason}"),
        }
        let now = jiff::Timestamp::now();
        let stem = key.name[..key.name.floor_char_boundary(200)].trim_end_matches(['.', '-']);
        Event {
            metadata: ObjectMeta {
                name: Some(format!("{stem}.{:x}", now.as_nanosecond())),
                ..ObjectMeta::default()
            },
            involved_object: ObjectReference {
                api_version: Some(self.resource.api_version.clone()),
                kind: Some(self.resource.kind.clone()),
                namespace: Some(key.namespace.clone()),
                name: Some(key.name.clone()),
                uid: Some(self.uid.into()),
                ..ObjectReference::default()
            },
            type_: Some(format!("{severity:?}")),
            reason: Some(reason.to_string()),
            message: Some(message),
            count: Some(1),
            first_timestamp: Some(Time(now)),
            last_timestamp: Some(Time(now)),
            source: Some(EventSource { component: Some(ferrule_core::NAME.into()), host: None }),
            ..Event::default()
        }
    }
}
