//! Key schemas, and the attribute definitions that must match them.

use std::collections::BTreeSet;

use serde_json::Value;

use super::tables::Table;
use super::{bad_value_if, refuse_if};
use crate::error::AwsError;
use crate::json::{items, text};

impl Table {
    /// The attributes in the key of the table or of any index.
    pub(super) fn key_attributes(&self) -> BTreeSet<String> {
        let local = items(&self.fields["LocalSecondaryIndexes"]).iter();
        let global = self.indexes.iter().map(|index| &index.fields);
        let keyed = local.chain(global).chain([&self.fields]);
        keyed.flat_map(|owner| names(&owner["KeySchema"])).map(str::to_owned).collect()
    }
}

/// The attributes in a key schema or a list of definitions.
pub(super) fn names(list: &Value) -> Vec<&str> {
    items(list).iter().map(|item| text(&item["AttributeName"])).collect()
}

/// The key of a table or of a local index.
pub(super) fn check_table(schema: &Value) -> Result<(), AwsError> {
    refuse_if(schema.is_null(), "The parameter 'KeySchema' is required but was not present")?;
    check(schema, 1)
}

/// `most` is how many attributes the partition key and the sort key may each have.
pub(super) fn check(schema: &Value, most: usize) -> Result<(), AwsError> {
    let elements = items(schema);
    let hashes = elements.iter().take_while(|element| element["KeyType"] == "HASH").count();
    refuse_if(hashes == 0, "Invalid KeySchema: The first KeySchemaElement is not a HASH key type")?;
    refuse_if(
        hashes > most || elements[hashes..].iter().any(|element| element["KeyType"] != "RANGE"),
        "Invalid KeySchema: The second KeySchemaElement is not a RANGE key type",
    )?;
    refuse_if(elements.len() - hashes > most, "Invalid KeySchema: Too many KeySchemaElements")?;
    let distinct: BTreeSet<&str> = names(schema).into_iter().collect();
    refuse_if(
        distinct.len() < elements.len(),
        "Both the Hash Key and the Range Key element in the KeySchema have the same name",
    )
}

pub(super) fn check_defined(definitions: &Value, keys: &[&str]) -> Result<(), AwsError> {
    let defined = names(definitions);
    bad_value_if(
        keys.iter().any(|key| !defined.contains(key)),
        format!(
            "Some index key attributes are not defined in AttributeDefinitions. Keys: [{}], \
             AttributeDefinitions: [{}]",
            keys.join(", "),
            defined.join(", ")
        ),
    )
}

/// A new table defines each key attribute once, and nothing else.
pub(super) fn check_definitions(
    definitions: &Value,
    used: &BTreeSet<String>,
) -> Result<(), AwsError> {
    let keys: Vec<&str> = used.iter().map(String::as_str).collect();
    check_defined(definitions, &keys)?;
    bad_value_if(
        items(definitions).len() != keys.len(),
        "Number of attributes in KeySchema does not exactly match number of attributes defined in \
         AttributeDefinitions",
    )
}
