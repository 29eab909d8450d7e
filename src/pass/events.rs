//! Tells people what happened, in the log and as a Kubernetes Event.

use super::{Pass, halt::shorten};
use k8s_openapi::{
    api::core::v1::{Event, EventSource, ObjectReference},
    apimachinery::pkg::apis::meta::v1::Time,
};
use kube::api::{Api, ObjectMeta, PostParams};

const MAX_MESSAGE: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub(super) enum Severity {
    Normal,
    Warning,
}

impl Pass<'_> {
    pub(super) async fn event(&self, severity: Severity, reason: &str, message: &str) {
        let (key, message) = (&self.object.key, shorten(message, MAX_MESSAGE));
        // As a field, the text is quoted, so a line break in it cannot forge a log line.
        match severity {
            Severity::Normal => tracing::info!(object = %key, detail = message, "{reason}"),
            Severity::Warning => tracing::warn!(object = %key, detail = message, "{reason}"),
        }
        let now = jiff::Timestamp::now();
        let stem = key.name[..key.name.floor_char_boundary(200)].trim_end_matches(['.', '-']);
        let event = Event {
            metadata: ObjectMeta {
                name: Some(format!("{stem}.{:x}", now.as_nanosecond())),
                ..ObjectMeta::default()
            },
            involved_object: ObjectReference {
                api_version: Some(self.kind.api_version()),
                kind: Some(self.kind.name.clone()),
                namespace: Some(key.namespace.clone()),
                name: Some(key.name.clone()),
                uid: Some(self.object.uid.clone()),
                ..ObjectReference::default()
            },
            type_: Some(format!("{severity:?}")),
            reason: Some(reason.to_owned()),
            message: Some(message),
            count: Some(1),
            first_timestamp: Some(Time(now)),
            last_timestamp: Some(Time(now)),
            source: Some(EventSource { component: Some(crate::NAME.into()), host: None }),
            ..Event::default()
        };
        // A namespace that is being deleted takes no Events, and that must not stop its deletion.
        let events = Api::<Event>::namespaced(self.context.kube.clone(), &key.namespace);
        if let Err(error) = events.create(&PostParams::default(), &event).await {
            tracing::debug!(object = %key, %error, "cannot write an Event");
        }
    }
}
