//! A table: its creation, its description and its end.

use std::time::Instant;

use serde_json::{Value, json};

use super::tags::Tags;
use super::{capacity, encryption, in_use_if, keys, refuse_if, refuse_unsimulated};
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, items, text};
use crate::kms::Kms;
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

const UNSIMULATED: &[&str] = &[
    "GlobalTableSettingsReplicationMode",
    "GlobalTableSourceArn",
    "ResourcePolicy",
    "VectorIndexes",
];

#[derive(Clone)]
pub(super) struct Table {
    pub fields: Value,
    pub life: Lifecycle,
    /// The global ones, each of which has a state of its own.
    pub indexes: Vec<Record>,
    /// Members that the description shows in place of the new ones, and until when.
    pub stale: Vec<(Instant, &'static str, Value)>,
    /// The attribute that holds the time to live, while that is on.
    pub expiry_attribute: Option<String>,
    /// The days of point-in-time recovery, while that is on.
    pub recovery_days: Option<i64>,
    pub tags: Tags,
}

impl Table {
    pub fn new(request: &Request, name: &str, kms: &Kms) -> Result<Self, AwsError> {
        refuse_unsimulated(request, UNSIMULATED)?;
        let input = request.input;
        keys::check_table(&input["KeySchema"])?;
        let mut table = Self {
            fields: json!({
                "TableName": name,
                "TableArn": request.arn(&format!("table/{name}")),
                "TableId": random::uuid(),
                "CreationDateTime": timestamp(),
                "AttributeDefinitions": input["AttributeDefinitions"],
                "KeySchema": input["KeySchema"],
                "ItemCount": 0,
                "TableSizeBytes": 0,
                "DeletionProtectionEnabled": is_true(&input["DeletionProtectionEnabled"]),
                "SSEDescription": encryption::description(request, kms)?,
            }),
            life: Lifecycle::passing(request, "CREATING", "ACTIVE"),
            indexes: Vec::new(),
            stale: Vec::new(),
            expiry_attribute: None,
            recovery_days: None,
            tags: Tags::default(),
        };
        let is_on_demand = request.text("BillingMode") == "PAY_PER_REQUEST";
        if is_on_demand {
            table.set_billing_mode("PAY_PER_REQUEST");
        }
        capacity::check_mode(input, is_on_demand)?;
        capacity::set(&mut table.fields, input, is_on_demand)?;
        table.add_first_indexes(request)?;
        keys::check_definitions(&input["AttributeDefinitions"], &table.key_attributes())?;
        if is_true(&input["StreamSpecification"]["StreamEnabled"]) {
            table.change_stream(&input["StreamSpecification"])?;
        }
        if let Some(class) = request.optional("TableClass") {
            table.fields["TableClassSummary"] = json!({ "TableClass": class });
        }
        table.tags.add(&input["Tags"])?;
        Ok(table)
    }

    pub fn name(&self) -> &str {
        text(&self.fields["TableName"])
    }

    pub fn arn(&self) -> &str {
        text(&self.fields["TableArn"])
    }

    pub fn is_on_demand(&self) -> bool {
        self.fields["BillingModeSummary"]["BillingMode"] == "PAY_PER_REQUEST"
    }

    pub fn set_billing_mode(&mut self, mode: &str) {
        let summary = &mut self.fields["BillingModeSummary"];
        summary["BillingMode"] = mode.into();
        if mode == "PAY_PER_REQUEST" {
            summary["LastUpdateToPayPerRequestDateTime"] = timestamp().into();
        }
    }

    /// Returns whether the table still exists.
    pub fn settle(&mut self, now: Instant) -> bool {
        self.stale.retain(|(until, _, _)| now < *until);
        let count = self.indexes.len();
        self.indexes.retain_mut(|index| index.life.settle(now));
        if self.indexes.len() < count {
            self.drop_unused_definitions();
        }
        self.life.settle(now)
    }

    pub fn drop_unused_definitions(&mut self) {
        let used = self.key_attributes();
        let kept: Value = items(&self.fields["AttributeDefinitions"])
            .iter()
            .filter(|definition| used.contains(text(&definition["AttributeName"])))
            .cloned()
            .collect();
        self.fields["AttributeDefinitions"] = kept;
    }

    fn current(&self) -> Value {
        let mut current = self.fields.clone();
        current["TableStatus"] = self.life.state().into();
        if !self.indexes.is_empty() {
            let views = self.indexes.iter().map(|index| {
                let mut view = index.view("IndexStatus");
                if index.life.is_in(&["CREATING"]) && self.life.is_in(&["ACTIVE"]) {
                    view["Backfilling"] = true.into();
                }
                view
            });
            current["GlobalSecondaryIndexes"] = views.collect();
        }
        current
    }

    pub fn view(&self) -> Value {
        let mut view = self.current();
        for (_, member, value) in &self.stale {
            view[*member] = value.clone();
        }
        view
    }

    pub fn truth(&self) -> Value {
        let mut truth = self.current();
        truth["TimeToLiveDescription"] = self.time_to_live();
        truth["PointInTimeRecoveryDescription"] = self.recovery();
        truth["Tags"] = self.tags.list();
        truth
    }

    pub fn require_active(&self) -> Result<(), AwsError> {
        let reason = match self.life.state() {
            "CREATING" => "Table is being created",
            "DELETING" => "Table is being deleted",
            _ => "Table is being updated",
        };
        in_use_if(!self.life.is_in(&["ACTIVE"]), format!("{reason}: {}", self.name()))
    }

    pub fn delete(&mut self, request: &Request) -> Outcome {
        refuse_if(
            is_true(&self.fields["DeletionProtectionEnabled"]),
            "Resource cannot be deleted as it is currently protected against deletion. Disable \
             deletion protection first.",
        )?;
        if self.life.is_in(&["CREATING", "UPDATING"]) {
            self.require_active()?;
        }
        in_use_if(!self.stale.is_empty(), format!("Table is being updated: {}", self.name()))?;
        in_use_if(
            self.indexes.iter().any(|index| !index.life.is_in(&["ACTIVE"])),
            "Cannot delete table while indexes are being created, updated, or deleted.",
        )?;
        self.life.vanish(request, "DELETING");
        Ok(json!({ "TableDescription": self.view() }))
    }
}
