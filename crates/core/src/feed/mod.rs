//! Matches the change feed's events with resources, by the texts in both. There is no table of event
//! names, so it serves every kind. An event is only ever a reason to read.

mod event;
mod names;

pub use event::{Change, Event};
pub use names::Names;

use crate::{Arn, Object, hash, record::Record};

/// One service in one account and region. A trail can cover one and miss the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope(u64);

impl Scope {
    /// The region is empty for what belongs to the whole account.
    pub fn new(account: &str, region: &str, service: &str) -> Self {
        Self(hash((account, region, service)))
    }

    /// That of the object's resource.
    pub fn of(object: &Object, record: &Record) -> Option<Self> {
        let place = record.location.as_ref()?.scope_of(&object.registered.kind);
        Some(Self::new(&place.account, &place.region, service_of(object)))
    }
}

/// What ARNs call the service, and with few exceptions, events. Those are only polled as without a feed.
pub fn service_of(object: &Object) -> &str {
    let arn = object.status.at_provider.as_ref().and_then(|shown| shown["arn"].as_str());
    arn.and_then(Arn::parse).map_or(object.registered.service, |arn| arn.service)
}
