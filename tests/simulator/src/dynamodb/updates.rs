//! UpdateTable, which takes little more than one kind of change at a time.

use serde_json::json;

use super::indexes::actions;
use super::tables::Table;
use super::{bad_value_if, capacity, refuse_if, refuse_unsimulated};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, text};
use crate::kms::Kms;
use crate::lifecycle::Lifecycle;
use crate::request::{Request, timestamp};

const UNSIMULATED: &[&str] = &[
    "DisassociationProtectionEnabled",
    "GlobalTableSettingsReplicationMode",
    "GlobalTableWitnessUpdates",
    "MultiRegionConsistency",
    "ReplicaUpdates",
    "VectorIndexUpdates",
];

/// Changes that share a call with no other, and what the refusal calls them.
const SOLITARY: [(&str, &str); 4] = [
    ("SSESpecification", "Server-Side Encryption modification"),
    ("TableClass", "TableClass modification"),
    ("DeletionProtectionEnabled", "DeletionProtection modification"),
    ("WarmThroughput", "WarmThroughput"),
];

/// Members whose old values are still described while the table is updating.
const SLOW: [&str; 3] = ["BillingModeSummary", "ProvisionedThroughput", "TableClassSummary"];

impl Table {
    pub(super) fn update(&mut self, request: &Request, kms: &Kms) -> Outcome {
        refuse_unsimulated(request, UNSIMULATED)?;
        check_combination(request)?;
        self.require_active()?;

        // A refusal must leave nothing changed.
        let mut next = self.clone();
        next.update_capacity(request)?;
        next.update_indexes(request)?;
        if request.has("StreamSpecification") {
            next.change_stream(&request.input["StreamSpecification"])?;
        }
        if request.has("SSESpecification") {
            next.change_encryption(request, kms)?;
        }
        let class = self.fields["TableClassSummary"]["TableClass"].as_str().unwrap_or("STANDARD");
        if let Some(asked) = request.optional("TableClass").filter(|asked| *asked != class) {
            next.fields["TableClassSummary"] =
                json!({ "TableClass": asked, "LastUpdateDateTime": timestamp() });
        }
        copy(&mut next.fields, request.input, &["DeletionProtectionEnabled"]);

        let is_slow = SLOW.iter().any(|member| next.fields[*member] != self.fields[*member]);
        if is_slow || request.has("StreamSpecification") || adds_or_drops_index(request) {
            next.life = Lifecycle::passing(request, "UPDATING", "ACTIVE");
            let old = SLOW.map(|member| (request.step_end(), member, self.fields[member].clone()));
            next.stale.extend(old);
        }
        *self = next;
        Ok(json!({ "TableDescription": self.view() }))
    }

    fn update_capacity(&mut self, request: &Request) -> Result<(), AwsError> {
        let was_on_demand = self.is_on_demand();
        let mode = request.optional("BillingMode");
        let is_on_demand = mode.map_or(was_on_demand, |mode| mode == "PAY_PER_REQUEST");
        bad_value_if(
            mode == Some("PROVISIONED") && !request.has("ProvisionedThroughput"),
            "ProvisionedThroughput must be specified when BillingMode is PROVISIONED",
        )?;
        if request.has("ProvisionedThroughput") {
            capacity::check_mode(request.input, is_on_demand)?;
        }
        let resized = actions(request, "Update");
        if resized.is_empty() {
            capacity::refuse_unchanged("table", &self.fields, request.input)?;
        }
        capacity::set(&mut self.fields, request.input, is_on_demand)?;
        if is_on_demand == was_on_demand {
            return Ok(());
        }

        self.set_billing_mode(request.text("BillingMode"));
        let nothing = json!({});
        for index in self.indexes.iter_mut().filter(|index| !index.life.is_vanishing()) {
            let name = text(&index.fields["IndexName"]);
            let given = resized.iter().copied().find(|given| given["IndexName"] == name);
            capacity::check_index_mode(name, given.unwrap_or(&nothing), is_on_demand)?;
            capacity::set(&mut index.fields, &nothing, is_on_demand)?;
        }
        Ok(())
    }
}

fn adds_or_drops_index(request: &Request) -> bool {
    !actions(request, "Create").is_empty() || !actions(request, "Delete").is_empty()
}

/// Some of these refusals sound as if waiting would help. It does not.
fn check_combination(request: &Request) -> Result<(), AwsError> {
    let has_units = request.has("ProvisionedThroughput");
    let has_limits = request.has("OnDemandThroughput");
    let has_stream = request.has("StreamSpecification");
    let has_indexes = !items(&request.input["GlobalSecondaryIndexUpdates"]).is_empty();
    let others = [request.has("BillingMode"), has_units, has_limits, has_stream, has_indexes];
    let solitary = SOLITARY.map(|(member, _)| request.has(member));
    let count = others.into_iter().chain(solitary).filter(|is_given| *is_given).count();
    refuse_if(
        count == 0,
        "At least one of ProvisionedThroughput, BillingMode, UpdateStreamEnabled, \
         GlobalSecondaryIndexUpdates or SSESpecification or ReplicaUpdates is required",
    )?;
    for (member, change) in SOLITARY {
        bad_value_if(
            count > 1 && request.has(member),
            format!("{change} must be the only operation in the request"),
        )?;
    }
    let is_structural = adds_or_drops_index(request);
    bad_value_if(
        has_limits && (has_stream || is_structural),
        "OnDemandThroughput can only be combined with BillingMode in an UpdateTable request",
    )?;
    bad_value_if(
        has_units && has_stream,
        "You cannot modify stream status while updating table IOPS",
    )?;
    bad_value_if(
        has_units && is_structural,
        "You cannot create or delete index while updating table IOPS",
    )?;
    bad_value_if(
        has_stream && is_structural,
        "You cannot create or delete index while changing stream status",
    )
}
