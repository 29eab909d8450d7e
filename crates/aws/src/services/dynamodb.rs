//! DynamoDB's kinds.

use super::{Health, Hooks, Obstacle, Related, items, items_mut, text};
use ferrule_api::{descriptor::Kind, path};
use ferrule_core::plan::{Desired, Step};
use serde_json::{Value, json};

const INDEXES: &str = "globalSecondaryIndexes";
const BILLING: &str = "billingModeSummary.billingMode";

/// Blocks of settings, each with its switch and with what AWS has only while that is on.
const SWITCHED: [[&str; 3]; 4] = [
    ["pointInTimeRecoverySpecification", "pointInTimeRecoveryEnabled", "recoveryPeriodInDays"],
    ["sseSpecification", "enabled", "kmsMasterKeyId"],
    ["streamSpecification", "streamEnabled", "streamViewType"],
    ["timeToLiveSpecification", "enabled", "attributeName"],
];

pub struct Table;

impl Hooks for Table {
    fn tidy_ignored(&self, table: &mut Value, ignore_changes: &[String]) {
        let is_scaled = ignore_changes.iter().any(|at| at.contains("provisionedThroughput"));
        if is_scaled && table["billingMode"] == "PAY_PER_REQUEST" {
            take_everywhere(table, "provisionedThroughput");
        }
    }

    fn tidy_desired(&self, table: &mut Value) -> Vec<String> {
        drop_switched_off(table);
        let hash_key = items(&table["keySchema"]).find(|key| key["keyType"] == "HASH").cloned();
        for keys in items_mut(table, "localSecondaryIndexes")
            .filter_map(|index| index.get_mut("keySchema")?.as_array_mut())
        {
            if keys.iter().all(|key| key["keyType"] != "HASH") {
                keys.splice(..0, hash_key.clone());
            }
        }
        let is_on_demand = table["billingMode"] == "PAY_PER_REQUEST";
        let misplaced = if is_on_demand { "provisionedThroughput" } else { "onDemandThroughput" };
        let has_it =
            items(&table[INDEXES]).chain([&*table]).any(|owner| owner.get(misplaced).is_some());
        let mode = table["billingMode"].as_str().filter(|_| has_it);
        Vec::from_iter(mode.map(|mode| format!("spec.forProvider.billingMode is {mode}, so neither the table nor an index takes {misplaced}")))
    }

    /// A table that was always provisioned does not say so, and one on demand reports a throughput of zero.
    fn tidy_observed(&self, table: &mut Value) {
        match path::text(table, BILLING) {
            None => path::set(table, BILLING, "PROVISIONED".into()),
            Some("PAY_PER_REQUEST") => take_everywhere(table, "provisionedThroughput"),
            Some(_) => {}
        }
    }

    /// While the billing mode changes, an index may show a throughput of zero, which no spec can have.
    fn tidy_imported(&self, _: &Kind, table: &mut Value) {
        for index in items_mut(table, INDEXES) {
            if index["provisionedThroughput"]["readCapacityUnits"] == 0 {
                path::take(index, "provisionedThroughput");
            }
        }
    }

    fn health(&self, table: &Value) -> Option<Health> {
        if let Some(status @ ("ENABLING" | "DISABLING" | "UPDATING")) =
            table["sseDescription"]["status"].as_str()
        {
            return Some(Health::Busy(format!("its encryption is {status}")));
        }
        let is_busy = |index: &&Value| index["indexStatus"] != "ACTIVE" && !is_filling(index);
        let index = items(&table[INDEXES]).find(is_busy)?;
        Some(Health::Busy(format!(
            "the index {} is {}",
            text(&index["indexName"]),
            text(&index["indexStatus"])
        )))
    }

    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        table: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        // They are not read in other states, which does not mean that they are off.
        if related.exists && !["ACTIVE", "UPDATING"].contains(&text(&table["tableStatus"])) {
            let unread = ["pointInTimeRecoverySpecification", "timeToLiveSpecification"];
            desired.ignored.extend(unread.map(Into::into));
        }
        // The call that switches the billing mode sees to the throughput of each index.
        if is_switching(&desired.values, table) {
            take_everywhere(table, "onDemandThroughput");
            for index in items_mut(table, INDEXES) {
                index["provisionedThroughput"] =
                    namesake(&desired.values, index)["provisionedThroughput"].clone();
            }
        }
        let is_retyped = |wanted: &&Value| {
            items(&table["attributeDefinitions"])
                .any(|held| held["attributeName"] == wanted["attributeName"] && held != *wanted)
        };
        match items(&desired.values["attributeDefinitions"]).find(is_retyped) {
            Some(attribute) => Err(Obstacle::Refusal(format!(
                "spec.forProvider.attributeDefinitions: the type of {} is immutable while it is in a key",
                attribute["attributeName"]
            ))),
            None => {
                items(&table[INDEXES]).find(|index| is_filling(index)).map_or(Ok(()), |index| {
                    Err(Obstacle::Wait(format!(
                        "the index {} is being filled",
                        text(&index["indexName"])
                    )))
                })
            }
        }
    }

    fn refine(&self, step: &mut Step, table: &Value, related: &Related) -> Result<(), Obstacle> {
        let request = &mut step.request;
        drop_switched_off(request);
        if let Some(index) = items(&table[INDEXES]).find(|index| is_filling(index)) {
            let change = &request["globalSecondaryIndexUpdates"][0];
            let calls_it_off = change["delete"]["indexName"] == index["indexName"];
            let is_structural = change["create"].is_object() || change["delete"].is_object();
            let is_about_it = change["update"]["indexName"] == index["indexName"];
            if is_structural && !calls_it_off || is_about_it || is_switching(related.desired, table)
            {
                return Err(Obstacle::Wait(format!("{} waits for that", step.paths.join(", "))));
            }
        }
        // An ignored capacity goes along as AWS has it, which is wrong on either side of a switch.
        if request["billingMode"] == "PAY_PER_REQUEST" {
            path::take(request, "provisionedThroughput");
        } else if request["billingMode"] == "PROVISIONED"
            && request["provisionedThroughput"].is_null()
        {
            request["provisionedThroughput"] = related.desired["provisionedThroughput"].clone();
        }
        if request["sseSpecification"]["enabled"] == true {
            request["sseSpecification"]["sseType"] = "KMS".into();
        }
        if request["timeToLiveSpecification"]["enabled"] == false {
            request["timeToLiveSpecification"]["attributeName"] =
                table["timeToLiveDescription"]["attributeName"].clone();
        }
        if request["streamSpecification"]["streamEnabled"] == true
            && table["streamSpecification"]["streamEnabled"] == true
        {
            return Err(Obstacle::Refusal(
                "spec.forProvider.streamSpecification.streamViewType: AWS changes it only with a new stream. Turn the stream off, and then on again".into(),
            ));
        }
        if related.exists
            && request["billingMode"] == "PROVISIONED"
            && is_switching(related.desired, table)
        {
            let update = |index: &Value| {
                // An index that stays only until its successor is filled gets the table's.
                let declared = Some(namesake(related.desired, index)).filter(|one| !one.is_null());
                let throughput =
                    declared.unwrap_or(related.desired).get("provisionedThroughput")?;
                Some(
                    json!({"update": {"indexName": index["indexName"], "provisionedThroughput": throughput}}),
                )
            };
            let updates: Vec<_> = items(&table[INDEXES]).filter_map(update).collect();
            request["globalSecondaryIndexUpdates"] =
                if updates.is_empty() { Value::Null } else { updates.into() };
        }
        Ok(())
    }
}

/// That can take hours, during which AWS takes most other updates.
fn is_filling(index: &Value) -> bool {
    index["indexStatus"] == "CREATING" && index["backfilling"] == true
}

fn drop_switched_off(owner: &mut Value) {
    for [block, switch, setting] in SWITCHED {
        if owner[block][switch] == false {
            path::take(&mut owner[block], setting);
        }
    }
}

/// From the table and from its indexes.
fn take_everywhere(table: &mut Value, member: &str) {
    path::take(table, member);
    items_mut(table, INDEXES).for_each(|index| _ = path::take(index, member));
}

fn is_switching(desired: &Value, table: &Value) -> bool {
    desired
        .get("billingMode")
        .zip(path::get(table, BILLING))
        .is_some_and(|(wanted, held)| wanted != held)
}

/// The declared index of this one's name, or null.
fn namesake<'v>(desired: &'v Value, index: &Value) -> &'v Value {
    items(&desired[INDEXES])
        .find(|other| other["indexName"] == index["indexName"])
        .unwrap_or(&Value::Null)
}
