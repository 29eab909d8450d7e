//! A resource that another tool has on record.

use crate::{Identity, Registered};

pub struct Listed {
    /// What that tool calls it.
    pub address: String,
    pub registered: &'static Registered,
    /// As much of it as is known.
    pub identity: Identity,
    /// Ids and ARNs, by which a listing of its kind may still find it.
    pub names: Vec<String>,
    pub region: Option<String>,
    pub account: Option<String>,
    /// Its lists of which that tool owned only some items.
    pub shared_lists: Vec<&'static str>,
}
