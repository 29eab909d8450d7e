//! Finds the properties that are secrets, and the keys of the connection Secret.

use ferrule_api::descriptor::{Field, Kind, Secret, Shape, TAGS, Type};
use std::collections::{BTreeMap, BTreeSet};

/// A property whose name ends so is a credential.
const CREDENTIALS: &[&str] = &[
    "accesstoken",
    "apikey",
    "apitoken",
    "authkey",
    "authtoken",
    "bearertoken",
    "jwttoken",
    "passphrase",
    "password",
    "passwords",
    "presharedkey",
    "privatekey",
    "privatekeypem",
    "refreshtoken",
    "secret",
    "secretaccesskey",
    "secretkey",
    "secretstring",
    "secrettoken",
    "sessiontoken",
    "tokenvalue",
];

/// Models mark these as sensitive because they may be personal, and not because they open anything.
const HARMLESS: &[&str] = &[
    "address",
    "alias",
    "arn",
    "arns",
    "at",
    "comment",
    "date",
    "description",
    "domain",
    "endpoint",
    "id",
    "identifier",
    "ids",
    "name",
    "names",
    "reason",
    "status",
    "time",
    "title",
    "type",
    "version",
];

/// How the name of an output ends that an application connects to.
const ADDRESSES: &[&str] = &["address", "dnsname", "domainname", "endpoint", "port", "uri", "url"];

#[derive(Clone, Copy)]
pub enum Secrecy {
    Public,
    /// A manifest may give it, and it is not shown.
    Sensitive,
    Secret,
}

fn ends_in(field: &Field, endings: &[&str]) -> bool {
    let name = field.member.to_lowercase();
    endings.iter().any(|end| name.ends_with(end))
}

/// `sensitive` has the members that the service's model marks. `stated` has the field paths that a file decides.
pub fn mark(kind: &mut Kind, sensitive: &BTreeSet<String>, stated: &BTreeMap<String, Secrecy>) {
    let identifier = kind.cloud_control.iter().flat_map(|control| &control.identifier);
    let names: BTreeSet<_> =
        identifier.chain(&kind.identity.named).cloned().chain([TAGS.into()]).collect();
    // Whether a manifest may still give the value itself.
    let judge = |(at, field): (String, &Field)| {
        let element = field.ty.element();
        let is_text = element.shape == Shape::String && element.values.is_empty();
        let is_arn = element.pattern.as_ref().is_some_and(|pattern| pattern.contains("arn:"));
        let is_plain = match stated.get(&at) {
            Some(Secrecy::Sensitive) => true,
            _ if !is_text || names.contains(&at) => return None,
            Some(Secrecy::Public) => return None,
            Some(Secrecy::Secret) => !field.ty.is_list() && field.ty.item().is_some(),
            None if field.member == "UserData" => true,
            None if field.reference.is_some() || is_arn => return None,
            None if ends_in(field, CREDENTIALS) => false,
            None => (sensitive.contains(&field.member.to_lowercase()) && !ends_in(field, HARMLESS))
                .then_some(true)?,
        };
        Some((at, is_plain))
    };
    let is_output = |(at, _): &(String, &Field)| kind.spec.field(at).is_none();
    let outputs = kind.observed.descendants().into_iter().filter(is_output);
    let found =
        BTreeMap::from_iter(kind.spec.descendants().into_iter().chain(outputs).filter_map(judge));
    for (at, plain) in found {
        let key = format!("{}SecretRef", ferrule_api::path::split_last(&at).1);
        for field in [&mut kind.spec, &mut kind.observed]
            .into_iter()
            .filter_map(|table| table.field_mut(&at))
        {
            field.secret = Some(Secret { key: key.clone(), plain, ..Secret::default() });
            field.reference = None;
        }
    }
}

/// Secret outputs always go there. `stated` takes the place of the addresses.
pub fn publish(kind: &mut Kind, stated: Option<Vec<String>>) {
    let (spec, observed) = (&kind.spec, &kind.observed);
    let is_wanted = |(at, field): &(String, &Field)| {
        let is_address = stated.is_none()
            && field.ty.item().is_none()
            && (ends_in(field, ADDRESSES) || at == "arn");
        let is_leaf = !field.ty.is_object() && observed.enclosing_collection(at).is_none();
        is_leaf && spec.field(at).is_none() && (is_address || field.holds_secret())
    };
    let found =
        Vec::from_iter(observed.descendants().into_iter().filter(is_wanted).map(|(at, _)| at));
    for at in found.into_iter().chain(stated.into_iter().flatten()) {
        if is_sent_secret(spec, &at) {
            kind.connection.secrets.push(at);
        } else {
            kind.connection.observed.insert(crate::names::field(&at), at);
        }
    }
}

fn is_sent_secret(spec: &Type, at: &str) -> bool {
    spec.field(at).is_some_and(|field| field.secret.is_some() && field.read.is_none())
}
