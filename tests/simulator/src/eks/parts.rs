//! What all the things in a cluster have in common.

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::{HIDDEN, health, not_found};
use crate::error::{AwsError, Outcome};
use crate::json::{text, without};
use crate::lifecycle::Record;
use crate::request::{Request, timestamp};

/// A type of thing in a cluster.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    /// In the inventory, and after `Describe` and `Delete`.
    pub kind: &'static str,
    /// The member that holds one in a reply. With `Arn` after it, the one that holds its ARN.
    member: &'static str,
    /// The member that names one in its cluster.
    pub key: &'static str,
    /// The member of the reply to its List call.
    pub list: &'static str,
}

pub const NODEGROUP: &Part =
    &Part { kind: "Nodegroup", member: "nodegroup", key: "nodegroupName", list: "nodegroups" };
pub const PROFILE: &Part = &Part {
    kind: "FargateProfile",
    member: "fargateProfile",
    key: "fargateProfileName",
    list: "fargateProfileNames",
};
pub const ADDON: &Part = &Part { kind: "Addon", member: "addon", key: "addonName", list: "addons" };
pub const ENTRY: &Part = &Part {
    kind: "AccessEntry",
    member: "accessEntry",
    key: "principalArn",
    list: "accessEntries",
};
pub const ASSOCIATION: &Part = &Part {
    kind: "PodIdentityAssociation",
    member: "association",
    key: "associationId",
    list: "associations",
};

impl Part {
    pub fn arn<'a>(&self, fields: &'a Value) -> &'a str {
        text(&fields[format!("{}Arn", self.member)])
    }
}

impl Cluster {
    pub fn each<'a>(&'a self, part: &'a Part) -> impl Iterator<Item = (&'a String, &'a Record)> {
        self.parts
            .iter()
            .filter(move |((own, _), _)| *own == part)
            .map(|((_, key), record)| (key, record))
    }

    pub fn part(&self, part: &'static Part, request: &Request) -> Result<&Record, AwsError> {
        self.parts
            .get(&(part, request.text(part.key).to_owned()))
            .ok_or_else(|| no_such(part, request))
    }

    pub fn part_mut(
        &mut self,
        part: &'static Part,
        request: &Request,
    ) -> Result<&mut Record, AwsError> {
        self.parts
            .get_mut(&(part, request.text(part.key).to_owned()))
            .ok_or_else(|| no_such(part, request))
    }

    pub fn part_truth(&self, part: &Part, record: &Record) -> Value {
        let mut truth = record.fields.clone();
        if !record.life.state().is_empty() {
            truth["status"] =
                self.status(Some((part, text(&record.fields[part.key]))), &record.life).into();
            truth["health"] = health(&record.life);
        }
        if part == ADDON {
            self.complete_addon(&mut truth);
        }
        truth
    }

    pub fn reply(&self, part: &Part, record: &Record) -> Value {
        json!({ part.member: without(self.part_truth(part, record), HIDDEN) })
    }

    pub fn describe(&self, part: &'static Part, request: &Request) -> Outcome {
        Ok(self.reply(part, self.part(part, request)?))
    }

    pub fn list(&self, part: &Part, request: &Request) -> Outcome {
        request.page(part.list, self.each(part).map(|(key, _)| (key, key)), |key| json!(key))
    }

    /// `path` is what follows the cluster's name in its ARN.
    pub fn add(
        &mut self,
        request: &Request,
        part: &'static Part,
        path: &str,
        mut record: Record,
    ) -> Value {
        let arn_type =
            if part == ENTRY { "access-entry".to_owned() } else { part.kind.to_lowercase() };
        let fields = &mut record.fields;
        fields[format!("{}Arn", part.member)] =
            request.arn(&format!("{arn_type}/{}/{path}", self.name())).into();
        (fields["clusterName"], fields["createdAt"]) = (self.name().into(), timestamp().into());
        if part != PROFILE {
            fields["modifiedAt"] = timestamp().into();
        }
        if fields["tags"].is_null() {
            fields["tags"] = json!({});
        }
        let reply = self.reply(part, &record);
        self.parts.insert((part, text(&record.fields[part.key]).to_owned()), record);
        reply
    }

    pub fn remove(&mut self, part: &'static Part, request: &Request) -> Outcome {
        let reply = self.describe(part, request)?;
        self.parts.remove(&(part, request.text(part.key).to_owned()));
        Ok(reply)
    }

    pub fn start_deleting(&mut self, part: &'static Part, request: &Request) -> Outcome {
        self.part_mut(part, request)?.life.vanish(request, "DELETING");
        self.describe(part, request)
    }
}

fn no_such(part: &Part, request: &Request) -> AwsError {
    not_found(format!("No {} found for name: {}.", part.kind, request.text(part.key)))
}
