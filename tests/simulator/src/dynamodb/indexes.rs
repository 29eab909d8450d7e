//! Secondary indexes. Local ones are fixed at creation; global ones come and go one at a time.

use serde_json::{Value, json};

use super::tables::Table;
use super::{bad_value_if, capacity, in_use_if, keys, not_found, refusal};
use crate::error::AwsError;
use crate::json::{items, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;

const MAX_LOCAL: usize = 5;
const MAX_GLOBAL: usize = 20;

impl Table {
    pub(super) fn add_first_indexes(&mut self, request: &Request) -> Result<(), AwsError> {
        for member in ["LocalSecondaryIndexes", "GlobalSecondaryIndexes"] {
            let is_empty = request.input[member].as_array().is_some_and(Vec::is_empty);
            bad_value_if(is_empty, format!("List of {member} is empty"))?;
        }
        for given in items(&request.input["LocalSecondaryIndexes"]) {
            self.add_local(given)?;
        }
        for given in items(&request.input["GlobalSecondaryIndexes"]) {
            self.add_global(request, given)?;
        }
        Ok(())
    }

    fn add_local(&mut self, given: &Value) -> Result<(), AwsError> {
        let name = text(&given["IndexName"]);
        keys::check_table(&given["KeySchema"])?;
        let own = keys::names(&given["KeySchema"]);
        let table = keys::names(&self.fields["KeySchema"]);
        bad_value_if(
            table.len() < 2,
            "Table KeySchema does not have a range key, which is required when specifying a \
             LocalSecondaryIndex",
        )?;
        bad_value_if(
            own.len() < 2,
            format!("Index KeySchema does not have a range key for index: {name}"),
        )?;
        bad_value_if(
            own[0] != table[0],
            format!(
                "Index KeySchema does not have the same leading hash key as table KeySchema for \
                 index: {name}. index hash key: {}, table hash key: {}",
                own[0], table[0]
            ),
        )?;
        let mut all = items(&self.fields["LocalSecondaryIndexes"]).to_vec();
        bad_value_if(
            all.len() == MAX_LOCAL,
            format!("Number of LocalSecondaryIndexes exceeds per-table limit of {MAX_LOCAL}"),
        )?;
        all.push(self.new_index(given)?);
        self.fields["LocalSecondaryIndexes"] = all.into();
        Ok(())
    }

    fn add_global(&mut self, request: &Request, given: &Value) -> Result<(), AwsError> {
        keys::check(&given["KeySchema"], 4)?;
        let definitions = &request.input["AttributeDefinitions"];
        keys::check_defined(definitions, &keys::names(&given["KeySchema"]))?;
        bad_value_if(
            self.indexes.len() == MAX_GLOBAL,
            format!("GlobalSecondaryIndex count exceeds the per-table limit of {MAX_GLOBAL}"),
        )?;
        let mut fields = self.new_index(given)?;
        capacity::check_index_mode(text(&given["IndexName"]), given, self.is_on_demand())?;
        capacity::set(&mut fields, given, self.is_on_demand())?;
        self.indexes
            .push(Record { fields, life: Lifecycle::passing(request, "CREATING", "ACTIVE") });
        Ok(())
    }

    /// The members that both kinds of index have.
    fn new_index(&self, given: &Value) -> Result<Value, AwsError> {
        let name = text(&given["IndexName"]);
        let local = items(&self.fields["LocalSecondaryIndexes"]).iter();
        let mut all = local.chain(self.indexes.iter().map(|index| &index.fields));
        let is_taken = all.any(|other| other["IndexName"] == name);
        bad_value_if(is_taken, format!("Duplicate index name: {name}"))?;

        let projection = &given["Projection"];
        let kind = text(&projection["ProjectionType"]);
        bad_value_if(kind.is_empty(), "Unknown ProjectionType: null")?;
        let has_attributes = !projection["NonKeyAttributes"].is_null();
        let how = if has_attributes { "specified" } else { "not specified" };
        bad_value_if(
            has_attributes != (kind == "INCLUDE"),
            format!("ProjectionType is {kind}, but NonKeyAttributes is {how}"),
        )?;
        Ok(json!({
            "IndexName": name,
            "IndexArn": format!("{}/index/{name}", self.arn()),
            "KeySchema": given["KeySchema"],
            "Projection": projection,
            "IndexSizeBytes": 0,
            "ItemCount": 0,
        }))
    }

    pub(super) fn update_indexes(&mut self, request: &Request) -> Result<(), AwsError> {
        let mut named = Vec::new();
        for action in ["Update", "Delete", "Create"] {
            for given in actions(request, action) {
                let name = text(&given["IndexName"]);
                bad_value_if(
                    named.contains(&name),
                    format!(
                        "Only one global secondary index update per index is allowed \
                         simultaneously. Index: {name}"
                    ),
                )?;
                named.push(name);
            }
        }
        let (created, deleted) = (actions(request, "Create"), actions(request, "Delete"));
        let asked = created.len() + deleted.len();
        let is_busy = self.indexes.iter().any(|index| index.life.is_in(&["CREATING", "DELETING"]));
        if asked > 1 || (asked == 1 && is_busy) {
            return Err(refusal(
                "LimitExceededException",
                "Subscriber limit exceeded: Only 1 online index can be created or deleted \
                 simultaneously per table",
            ));
        }

        let is_on_demand = self.is_on_demand();
        for given in actions(request, "Update") {
            resize(self.active_index(given)?, request, given, is_on_demand)?;
        }
        // These outlast the table's own UPDATING, so an active table says nothing of its indexes.
        let later = Request { now: request.step_end(), ..*request };
        for given in deleted {
            self.active_index(given)?.life.vanish(&later, "DELETING");
        }
        for given in created {
            bad_value_if(
                self.indexes.iter().any(|index| index.fields["IndexName"] == given["IndexName"]),
                "Attempting to create an index which already exists",
            )?;
            self.add_global(&later, given)?;
            self.add_definitions(&request.input["AttributeDefinitions"]);
        }
        Ok(())
    }

    /// An attribute that is already defined keeps its type.
    fn add_definitions(&mut self, given: &Value) {
        let mut all = items(&self.fields["AttributeDefinitions"]).to_vec();
        for definition in items(given) {
            if all.iter().all(|known| known["AttributeName"] != definition["AttributeName"]) {
                all.push(definition.clone());
            }
        }
        self.fields["AttributeDefinitions"] = all.into();
        self.drop_unused_definitions();
    }

    fn active_index(&mut self, given: &Value) -> Result<&mut Record, AwsError> {
        let name = text(&given["IndexName"]);
        let index = self
            .indexes
            .iter_mut()
            .find(|index| index.fields["IndexName"] == name)
            .ok_or_else(|| not_found(&format!("Index: {name}")))?;
        in_use_if(!index.life.is_in(&["ACTIVE"]), format!("Index is being changed: {name}"))?;
        Ok(index)
    }
}

fn resize(
    index: &mut Record,
    request: &Request,
    given: &Value,
    is_on_demand: bool,
) -> Result<(), AwsError> {
    let name = text(&given["IndexName"]);
    let has = |member: &str| !given[member].is_null();
    bad_value_if(
        !has("ProvisionedThroughput") && !has("OnDemandThroughput") && !has("WarmThroughput"),
        format!("A throughput must be specified to update index: {name}"),
    )?;
    if has("ProvisionedThroughput") {
        capacity::check_index_mode(name, given, is_on_demand)?;
        capacity::refuse_unchanged(&format!("index {name}"), &index.fields, given)?;
    }
    index.life = Lifecycle::passing(request, "UPDATING", "ACTIVE");
    capacity::set(&mut index.fields, given, is_on_demand)
}

/// The request's index updates of one kind: `Create`, `Update` or `Delete`.
pub(super) fn actions<'a>(request: &Request<'a>, action: &str) -> Vec<&'a Value> {
    let input: &'a Value = request.input;
    items(&input["GlobalSecondaryIndexUpdates"])
        .iter()
        .filter_map(|each| each.get(action))
        .collect()
}
