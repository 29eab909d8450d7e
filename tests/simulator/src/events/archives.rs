//! Archives, each with the managed rule that feeds it and keeps its bus from being deleted.

use std::time::Instant;

use serde_json::{Value, json};

use super::expressions::check_pattern;
use super::rules::Rule;
use super::{Events, already_exists, busy, not_found, refuse_if, with_prefix};
use crate::error::{AwsError, Outcome};
use crate::json::{pick, text, with_defaults};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::{Request, timestamp};

impl Events {
    pub(super) fn create_archive(&mut self, request: &Request) -> Outcome {
        let name = request.text("ArchiveName");
        let pattern = check_pattern(request)?;
        self.bus(request, "EventSourceArn")?;
        if self.archives.contains_key(name) {
            return Err(already_exists(format!("Archive {name} already exists.")));
        }
        let assigned = json!({
            "ArchiveArn": request.arn(&format!("archive/{name}")),
            "CreationTime": timestamp(),
            "EventCount": 0,
            "SizeBytes": 0,
        });
        let mut fields = with_defaults(request.input, assigned);
        fields["EventPattern"] = pattern;
        self.store_archive(request, fields)
    }

    pub(super) fn describe_archive(&mut self, request: &Request) -> Outcome {
        Ok(self.archive(request)?.view("State"))
    }

    pub(super) fn update_archive(&mut self, request: &Request) -> Outcome {
        let settings = ["Description", "EventPattern", "RetentionDays", "KmsKeyIdentifier"];
        refuse_if(
            !settings.iter().any(|member| request.has(member)),
            "At least one of EventPattern, RetentionDays or Description must be provided.",
        )?;
        let pattern = check_pattern(request)?;
        let archive = self.archive(request)?;
        if archive.life.is_vanishing() {
            return Err(busy("Archive", request.text("ArchiveName"), &archive.life));
        }
        let mut fields = archive.fields.clone();
        request.update_or_reset(&mut fields, &["Description", "RetentionDays"]);
        if request.has("EventPattern") {
            fields["EventPattern"] = pattern;
        }
        if let Some(key) = request.input["KmsKeyIdentifier"].as_str() {
            fields["KmsKeyIdentifier"] = Some(key).filter(|key| !key.is_empty()).into();
        }
        self.store_archive(request, fields)
    }

    /// There is no DELETING state: the archive looks healthy until it is gone.
    pub(super) fn delete_archive(&mut self, request: &Request) -> Outcome {
        self.archive(request)?.life.vanish(request, "ENABLED");
        Ok(json!({}))
    }

    pub(super) fn list_archives(&self, request: &Request) -> Outcome {
        let matching = with_prefix(request, &self.archives).filter(|(_, archive)| {
            request.admits("State", archive.life.state())
                && request.admits("EventSourceArn", text(&archive.fields["EventSourceArn"]))
        });
        let members = [
            "ArchiveName",
            "EventSourceArn",
            "State",
            "RetentionDays",
            "SizeBytes",
            "EventCount",
            "CreationTime",
        ];
        request.page("Archives", matching, |archive| pick(&archive.view("State"), &members))
    }

    pub(super) fn settle_archives(&mut self, now: Instant) {
        let buses = &mut self.buses;
        self.archives.retain(|name, archive| {
            let exists = archive.life.settle(now);
            if !exists && let Some(bus) = buses.get_mut(source_bus(&archive.fields)) {
                bus.rules.remove(&rule_name(name));
            }
            exists
        });
    }

    fn store_archive(&mut self, request: &Request, mut fields: Value) -> Outcome {
        let name = request.text("ArchiveName");
        if fields["RetentionDays"].is_null() {
            fields["RetentionDays"] = json!(0);
        }
        let mut pattern: Value = text(&fields["EventPattern"]).parse().unwrap_or_default();
        pattern["replay-name"] = json!([{ "exists": false }]);

        let bus = self.bus_named(source_bus(&fields))?;
        let id = rule_name(name);
        let mut rule = Rule::new(request, bus, &id);
        rule.fields["EventPattern"] = Value::from(pattern.to_string());
        rule.fields["ManagedBy"] = json!("prod.vhs.events.aws.internal");
        let target = json!({ "Id": id, "Arn": format!("arn:aws:events:{}:::", request.region) });
        rule.targets.insert(id.clone(), target);
        bus.rules.insert(id, rule);

        let archive = Record { fields, life: Lifecycle::steady("ENABLED", None) };
        let reply = pick(&archive.view("State"), &["ArchiveArn", "State", "CreationTime"]);
        self.archives.insert(name.to_owned(), archive);
        Ok(reply)
    }

    fn archive(&mut self, request: &Request) -> Result<&mut Record, AwsError> {
        let name = request.text("ArchiveName");
        self.archives
            .get_mut(name)
            .ok_or_else(|| not_found(format!("Archive {name} does not exist.")))
    }
}

fn rule_name(archive: &str) -> String {
    format!("Events-Archive-{archive}")
}

fn source_bus(fields: &Value) -> &str {
    text(&fields["EventSourceArn"]).split_once('/').map_or("", |(_, name)| name)
}
