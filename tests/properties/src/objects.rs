//! Objects as a reconcile has left them, for tests of what follows from the cache alone.

use crate::catalog;
use ferrule_core::{
    Digester, Location, Metadata, Object, lifecycle::Operator, ownership::Holder, record::Record,
};
use jiff::Timestamp;
use serde_json::{Value, json};

pub const ACCOUNT: &str = "123456789012";
pub const REGION: &str = "eu-west-1";

pub fn operator() -> Operator {
    let (holder, digester) = (Holder::unknown(), Digester::new(&[]));
    Operator { installation: String::new(), holder, digester, grace_period: None }
}

pub fn object(kind: &str, name: &str, spec: Value, status: Value) -> Object {
    let metadata = Metadata {
        namespace: "shop".into(),
        name: name.into(),
        uid: name.into(),
        ..Metadata::default()
    };
    Object::new(catalog().find(kind).unwrap(), metadata, spec, status)
}

/// One that holds the resource of this identity, and shows these values.
pub fn holding(kind: &str, name: &str, identity: Value, shown: Value) -> Object {
    let mut record = Record::new(format!("shop/{name}"));
    record.location = Some(Location { account: ACCOUNT.into(), region: REGION.into() });
    record.hold(serde_json::from_value(identity).unwrap(), Timestamp::default());
    object(kind, name, json!({"forProvider": {}}), json!({"atProvider": shown, "record": record}))
}
