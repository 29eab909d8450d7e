//! Another tool's resource, in one form for all sources.

use super::report::Place;
use ferrule_api::descriptor::conversion::{Conversion, stem};
use ferrule_core::{Catalog, Registered};
use serde_json::{Map, Value};
use std::collections::{BTreeSet, HashMap};

pub type Mapping = (&'static Registered, &'static Conversion);

pub struct Foreign {
    /// Unique. Expressions name it by this.
    pub address: String,
    /// For people. The instances of one Terraform block share it.
    pub subject: String,
    pub place: Place,
    /// Empty if it is not supported.
    pub mappings: Vec<Mapping>,
    /// The best name for its object.
    pub name: String,
    pub namespace: Option<String>,
    /// The namespace of its object.
    pub home: Option<String>,
    pub region: Option<String>,
    /// That of its provider, where a state tells.
    pub account: Option<String>,
    /// They may hold symbols.
    pub arguments: Map<String, Value>,
    pub arguments_place: Place,
    /// Arguments that stand elsewhere than below that place.
    pub places: HashMap<Vec<String>, Place>,
    /// The arguments that the tool has filled with what it read, zeros and defaults included.
    pub recorded: BTreeSet<String>,
    /// What the tool knows of the resource in AWS. Null if nothing.
    pub state: Value,
    /// The same resource from the state alone, where this is from a configuration.
    pub reading: Option<Box<Foreign>>,
    /// The tool has a record of the resources that exist, and this is not among them.
    pub is_unapplied: bool,
    /// Creating it could make a second one, so its object only adopts.
    pub must_exist: bool,
    /// The tool refuses to destroy it.
    pub is_protected: bool,
    /// Where no argument gives the resource's name, this does. Without it, the tool makes one up.
    pub implied_name: Option<String>,
    /// Paths of arguments. The empty one is all.
    pub ignore_changes: Vec<Vec<String>>,
    /// Addresses.
    pub depends_on: Vec<String>,
    /// `metadata` and `spec`, as far as they carry over.
    pub envelope: Value,
    /// All of them, also the tool's own, since its selectors go by those.
    pub labels: Value,
    /// The tags by which the tool has marked the resource as this object's. Null if it sets none.
    pub own_tags: Value,
    /// It stands for a block whose instances are not known, and has none of that block's arguments.
    pub is_placeholder: bool,
    /// Its controlling owner, which a selector may ask to share.
    pub controller: Option<Value>,
}

impl Foreign {
    pub fn new(address: String, subject: String, place: Place, mappings: Vec<Mapping>) -> Self {
        let is_unsure = mappings.iter().any(|(_, one)| one.is_by_rule || one.only_adopts);
        Self {
            address,
            subject,
            arguments_place: place.clone(),
            place,
            mappings,
            name: String::new(),
            namespace: None,
            home: None,
            reading: None,
            region: None,
            account: None,
            arguments: Map::new(),
            places: HashMap::new(),
            recorded: BTreeSet::new(),
            state: Value::Null,
            is_unapplied: false,
            must_exist: is_unsure,
            is_protected: false,
            implied_name: None,
            ignore_changes: Vec::new(),
            depends_on: Vec::new(),
            envelope: Value::Null,
            labels: Value::Null,
            own_tags: Value::Null,
            is_placeholder: false,
            controller: None,
        }
    }

    pub fn place_of(&self, at: &[String]) -> Place {
        let nearest = (1..=at.len())
            .rev()
            .find_map(|length| Some(self.places.get(&at[..length])?.below(&at[length..])));
        nearest.unwrap_or_else(|| self.arguments_place.below(at))
    }
}

pub fn mappings(
    kinds: impl Iterator<Item = &'static Registered>,
    fits: impl Fn(&Registered, &Conversion) -> bool,
) -> Vec<Mapping> {
    let all = kinds.flat_map(|registered| {
        registered.kind.conversions.iter().map(move |conversion| (registered, conversion))
    });
    all.filter(|(registered, conversion)| fits(registered, conversion)).collect()
}

pub fn terraform_mappings(catalog: &'static Catalog, resource_type: &str) -> Vec<Mapping> {
    mappings(catalog.managing(resource_type), |_, conversion| {
        conversion.resource_type == resource_type
    })
}

pub fn argument<'f>(foreign: &'f Foreign, name: &str) -> Option<&'f Value> {
    let mut given = foreign.arguments.iter().filter(|(_, value)| !value.is_null() && **value != "");
    given.find(|(given, _)| stem(given) == stem(name)).map(|(_, value)| value)
}
