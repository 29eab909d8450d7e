//! DynamoDB's tables in one region, without their items.

mod capacity;
mod encryption;
mod indexes;
mod keys;
mod retention;
mod streams;
mod tables;
mod tags;
mod updates;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::kms::Kms;
use crate::lifecycle::Lifecycle;
use crate::request::Request;
use crate::world::Resource;
use tables::Table;

#[derive(Clone, Default)]
pub struct DynamoDb {
    /// By name.
    tables: BTreeMap<String, Table>,
}

impl DynamoDb {
    pub fn serve(&mut self, request: &Request, kms: &Kms) -> Outcome {
        match request.operation {
            "CreateTable" => self.create_table(request, kms),
            "DescribeTable" => Ok(json!({ "Table": self.named(request)?.view() })),
            "UpdateTable" => self.named(request)?.update(request, kms),
            "DeleteTable" => self.named(request)?.delete(request),
            "ListTables" => Ok(self.list_tables(request)),

            "DescribeTimeToLive" => self.named(request)?.describe_time_to_live(),
            "UpdateTimeToLive" => self.named(request)?.update_time_to_live(request),
            "DescribeContinuousBackups" => Ok(self.named(request)?.describe_backups()),
            "UpdateContinuousBackups" => self.named(request)?.update_backups(request),

            "ListTagsOfResource" | "TagResource" | "UntagResource" => self.serve_tags(request),
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        self.tables.retain(|_, table| table.settle(now));
    }

    pub fn life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        self.tables.values_mut().find(|table| table.arn() == arn).map(|table| &mut table.life)
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let tables = self.tables.iter();
        tables
            .map(|(name, table)| Resource::new("Table", name, table.arn(), table.truth()))
            .collect()
    }

    fn create_table(&mut self, request: &Request, kms: &Kms) -> Outcome {
        let name = table_name(request)?;
        let table = Table::new(request, name, kms)?;
        if self.tables.contains_key(name) {
            return Err(refusal("ResourceInUseException", format!("Table already exists: {name}")));
        }
        let reply = json!({ "TableDescription": table.view() });
        self.tables.insert(name.to_owned(), table);
        Ok(reply)
    }

    fn list_tables(&self, request: &Request) -> Value {
        let after = request.text("ExclusiveStartTableName");
        let asked = request.input["Limit"].as_u64().unwrap_or(100) as usize;
        let mut rest = self.tables.keys().filter(|name| name.as_str() > after);
        let names: Vec<&String> =
            rest.by_ref().take(asked.min(request.options.page_size)).collect();
        let last = rest.next().and(names.last());
        json!({ "TableNames": names, "LastEvaluatedTableName": last })
    }

    fn named(&mut self, request: &Request) -> Result<&mut Table, AwsError> {
        let name = table_name(request)?;
        self.tables.get_mut(name).ok_or_else(|| {
            if request.operation.ends_with("ContinuousBackups") {
                refusal("TableNotFoundException", format!("Table not found: {name}"))
            } else {
                not_found(&format!("Table: {name}"))
            }
        })
    }
}

/// The member may hold an ARN, so the model has no pattern for it.
fn table_name<'a>(request: &Request<'a>) -> Result<&'a str, AwsError> {
    let given = request.text("TableName");
    let name = given.strip_prefix(request.arn("table/").as_str()).unwrap_or(given);
    let is_valid = (3..=255).contains(&name.len())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.-".contains(letter));
    refuse_if(
        !is_valid,
        format!(
            "1 validation error detected: Value '{given}' at 'tableName' failed to satisfy \
             constraint: Member must have 3 to 255 characters that match [a-zA-Z0-9_.-]+"
        ),
    )?;
    Ok(name)
}

/// Refuses members whose effect would otherwise be lost without a word.
fn refuse_unsimulated(request: &Request, members: &[&str]) -> Result<(), AwsError> {
    match members.iter().find(|member| request.has(member)) {
        Some(member) => {
            Err(AwsError::not_simulated(format!("the simulator does not implement {member}")))
        }
        None => Ok(()),
    }
}

fn refusal(code: &str, message: impl Into<String>) -> AwsError {
    AwsError::new(400, code, message)
}

fn not_found(what: &str) -> AwsError {
    refusal("ResourceNotFoundException", format!("Requested resource not found: {what} not found"))
}

fn refuse_if(broken: bool, message: impl Into<String>) -> Result<(), AwsError> {
    if broken { Err(AwsError::invalid("dynamodb", message)) } else { Ok(()) }
}

fn bad_value_if(broken: bool, message: impl Into<String>) -> Result<(), AwsError> {
    let message: String = message.into();
    refuse_if(broken, format!("One or more parameter values were invalid: {message}"))
}

fn in_use_if(is_in_use: bool, reason: impl Into<String>) -> Result<(), AwsError> {
    let reason: String = reason.into();
    let message = format!("Attempt to change a resource which is still in use: {reason}");
    if is_in_use { Err(refusal("ResourceInUseException", message)) } else { Ok(()) }
}
