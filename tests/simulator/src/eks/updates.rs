//! Updates of a cluster, node group or add-on. The old values are read until one is over.

use std::time::Instant;

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::{ADDON, NODEGROUP, Part, Surroundings, not_found};
use crate::error::Outcome;
use crate::json::text;
use crate::lifecycle::Lifecycle;
use crate::random;
use crate::request::{Request, timestamp};

/// A part and its name, or none for the cluster itself.
type Subject<'a> = Option<(&'a Part, &'a str)>;

#[derive(Clone)]
pub(super) struct Update {
    fields: Value,
    subject: Option<(&'static Part, String)>,
    /// The members that it replaces, or its error.
    outcome: Result<Value, Value>,
    /// The subject's status lags.
    shows_at: Instant,
    is_showing: bool,
    ends_at: Instant,
}

impl Update {
    fn is_of(&self, subject: Subject) -> bool {
        self.subject.as_ref().map(|(part, name)| (*part, name.as_str())) == subject
    }

    fn is_running(&self) -> bool {
        self.fields["status"] == "InProgress"
    }
}

impl Cluster {
    pub(super) fn running(&self, subject: Subject) -> Option<&Update> {
        self.updates.iter().find(|update| update.is_running() && update.is_of(subject))
    }

    pub(super) fn status<'a>(&self, subject: Subject, life: &'a Lifecycle) -> &'a str {
        let is_updating = self.running(subject).is_some_and(|update| update.is_showing);
        if is_updating && !life.is_vanishing() { "UPDATING" } else { life.state() }
    }

    /// The request names the subject.
    pub(super) fn start_update(
        &mut self,
        request: &Request,
        around: Surroundings,
        kind: &str,
        changes: Value,
    ) -> Outcome {
        let fields = json!({
            "id": random::uuid(),
            "type": kind,
            "status": "InProgress",
            "createdAt": timestamp(),
            "params": [],
            "errors": [],
        });
        self.updates.push(Update {
            fields: fields.clone(),
            subject: subject(request).map(|(part, name)| (part, name.to_owned())),
            outcome: around.failure.take().map_or(Ok(changes), Err),
            shows_at: request.now + request.options.step / 3,
            is_showing: false,
            ends_at: request.step_end(),
        });
        Ok(json!({ "update": fields }))
    }

    pub(super) fn describe_update(&self, request: &Request) -> Outcome {
        let id = request.text("updateId");
        let update = self
            .updates
            .iter()
            .find(|update| update.fields["id"] == id && update.is_of(subject(request)));
        Ok(
            json!({ "update": update.ok_or_else(|| not_found(format!("No update found for ID: {id}.")))?.fields }),
        )
    }

    pub(super) fn finish_updates(&mut self, now: Instant) {
        for update in self.updates.iter_mut().filter(|update| update.is_running()) {
            update.is_showing = update.shows_at <= now;
            if now < update.ends_at {
                continue;
            }
            let record =
                update.subject.as_ref().map_or(Some(&mut self.own), |key| self.parts.get_mut(key));
            let Some(record) = record.filter(|record| !record.life.is_vanishing()) else {
                update.fields["status"] = "Cancelled".into();
                continue;
            };
            let is_addon = update.subject.as_ref().is_some_and(|(part, _)| *part == ADDON);
            match &update.outcome {
                Ok(changes) => {
                    for (member, value) in changes.as_object().into_iter().flatten() {
                        record.fields[member] = value.clone();
                    }
                    update.fields["status"] = "Successful".into();
                    if is_addon {
                        record.life = Lifecycle::steady("ACTIVE", None);
                    }
                }
                Err(error) => {
                    let (code, message) = (text(&error["ErrorCode"]), text(&error["ErrorString"]));
                    update.fields["status"] = "Failed".into();
                    update.fields["errors"] =
                        json!([{ "errorCode": code, "errorMessage": message }]);
                    if is_addon {
                        record.life =
                            Lifecycle::steady("UPDATE_FAILED", Some(&format!("{code}: {message}")));
                    }
                }
            }
        }
    }
}

fn subject<'a>(request: &Request<'a>) -> Option<(&'static Part, &'a str)> {
    [NODEGROUP, ADDON].into_iter().find_map(|part| Some((part, request.optional(part.key)?)))
}
