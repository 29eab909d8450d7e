//! Route 53's records. Their zones are taken to exist, and have no records of their own.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::request::{Request, timestamp};
use crate::world::Resource;

/// How every path starts.
pub const ROOT: &str = "/2013-04-01/";

const POLICIES: [&str; 7] = [
    "Weight",
    "Region",
    "Failover",
    "GeoLocation",
    "GeoProximityLocation",
    "CidrRoutingConfig",
    "MultiValueAnswer",
];

/// A zone, the labels from the right, a type and a set's identifier, which is the order of a list.
type Key = [String; 4];

#[derive(Clone, Default)]
pub struct Route53 {
    records: BTreeMap<Key, Value>,
}

impl Route53 {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        match request.operation {
            "ChangeResourceRecordSets" => {
                // A batch takes effect whole or not at all.
                let mut changed = self.clone();
                for change in items(&request.input["ChangeBatch"]["Changes"]) {
                    changed.change(request.text("HostedZoneId"), change)?;
                }
                *self = changed;
                Ok(
                    json!({ "ChangeInfo": { "Id": "/change/C0", "Status": "PENDING", "SubmittedAt": timestamp() } }),
                )
            }
            "ListResourceRecordSets" => Ok(self.list(request)),
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(key, record): (&Key, &Value)| {
            let (mut state, name) = (record.clone(), text(&record["Name"]).trim_end_matches('.'));
            (state["HostedZoneId"], state["Name"]) = (key[0].as_str().into(), name.into());
            Resource::new("RecordSet", name, &key.join("/"), state)
        };
        self.records.iter().map(resource).collect()
    }

    /// Whether any zone has this record.
    pub fn resolves(&self, record: &Value) -> bool {
        self.records.values().any(|own| {
            own["Name"] == record["Name"] && own["ResourceRecords"][0]["Value"] == record["Value"]
        })
    }

    fn change(&mut self, zone: &str, change: &Value) -> Result<(), AwsError> {
        let record = checked(&change["ResourceRecordSet"])?;
        let [name, kind, set] =
            ["Name", "Type", "SetIdentifier"].map(|member| text(&record[member]));
        let (key, shown) = (key(zone, name, kind, set), format!("[name='{name}', type='{kind}']"));
        if change["Action"] == "DELETE" {
            let refusal = |why| format!("Tried to delete resource record set {shown} but {why}");
            let held = self.records.remove(&key);
            refuse_if(held.is_none(), refusal("it was not found"))?;
            let why = "the values provided do not match the current values";
            return refuse_if(held != Some(record), refusal(why));
        }
        refuse_if(
            change["Action"] == "CREATE" && self.records.contains_key(&key),
            format!("Tried to create resource record set {shown} but it already exists"),
        )?;
        let clashes = self.records.keys().filter(|other| other[..2] == key[..2]).any(|other| {
            match other[2] == kind {
                true => other[3].is_empty() != set.is_empty(),
                false => other[2] == "CNAME" || kind == "CNAME",
            }
        });
        refuse_if(
            clashes,
            format!("RRSet {shown} conflicts with other records of the same DNS name"),
        )?;
        self.records.insert(key, record);
        Ok(())
    }

    fn list(&self, request: &Request) -> Value {
        let [zone, name, kind, set] =
            ["HostedZoneId", "StartRecordName", "StartRecordType", "StartRecordIdentifier"]
                .map(|member| request.text(member));
        let start = key(zone, &spelled(name), kind, set);
        let rest = self.records.range(start..).take_while(|(key, _)| key[0] == zone);
        let mut rest = rest.map(|(_, record)| record);
        let size = request.text("MaxItems").parse().unwrap_or(300).min(request.options.page_size);
        let page = Vec::from_iter(rest.by_ref().take(size));
        let next = rest.next().unwrap_or(&Value::Null);
        json!({
            "ResourceRecordSets": page,
            "MaxItems": size.to_string(),
            "IsTruncated": next.is_object(),
            "NextRecordName": next["Name"],
            "NextRecordType": next["Type"],
            "NextRecordIdentifier": next["SetIdentifier"],
        })
    }
}

fn key(zone: &str, name: &str, kind: &str, set: &str) -> Key {
    let labels = Vec::from_iter(name.rsplit('.')).join(".");
    [zone, &labels, kind, set].map(String::from)
}

/// As Route 53 stores a name.
fn spelled(name: &str) -> String {
    format!("{}.", name.trim_end_matches('.').to_lowercase().replace('*', r"\052"))
}

fn checked(given: &Value) -> Outcome {
    let mut record = given.clone();
    record["Name"] = spelled(text(&given["Name"])).into();
    let has = |member: &str| !given[member].is_null();
    let is_whole = match has("AliasTarget") {
        true => !has("TTL") && !has("ResourceRecords"),
        false => has("TTL") && has("ResourceRecords"),
    };
    let policies = POLICIES.into_iter().filter(|policy| has(policy)).count();
    if !is_whole || policies != usize::from(has("SetIdentifier")) {
        let message = "Expected exactly one of AliasTarget, or TTL and ResourceRecords, and one routing policy with a SetIdentifier";
        return Err(AwsError::new(400, "InvalidInput", message));
    }
    if has("AliasTarget") {
        record["AliasTarget"]["DNSName"] = spelled(text(&given["AliasTarget"]["DNSName"])).into();
    }
    let is_bare = |item: &Value| !text(&item["Value"]).starts_with('"');
    refuse_if(
        given["Type"] == "TXT" && items(&given["ResourceRecords"]).iter().any(is_bare),
        "InvalidCharacterString (Value should be enclosed in quotation marks)".into(),
    )?;
    Ok(record)
}

fn refuse_if(broken: bool, message: String) -> Result<(), AwsError> {
    if broken {
        Err(AwsError::new(400, "InvalidChangeBatch", format!("[{message}]")))
    } else {
        Ok(())
    }
}
