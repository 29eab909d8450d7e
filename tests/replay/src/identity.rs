//! Stands in for what the requests had, since those were not recorded.

use crate::player::{ACCOUNT, REGION};
use ferrule_api::{
    descriptor::{Call, Kind, Source},
    path,
};
use ferrule_core::{External, Identity};
use serde_json::{Value, json};

const EXAMPLE: &str = "example";

fn arn<'v>(kind: &Kind, shown: &'v Value) -> Option<&'v str> {
    path::text(shown, kind.identity.arn.as_ref()?)
}

pub fn region<'v>(kind: &Kind, shown: &'v Value) -> &'v str {
    let in_arn = arn(kind, shown).and_then(|arn| arn.split(':').nth(3));
    in_arn.filter(|region| !region.is_empty()).unwrap_or(REGION)
}

/// As far as `shown` tells it. A part that Ferrule takes from the reply itself is left out.
pub fn of(kind: &Kind, shown: &Value) -> Identity {
    let implied = arn(kind, shown).and_then(|arn| External::parse(kind, arn).ok());
    let mut identity = implied.map(|external| external.parts).unwrap_or_default();
    for part in kind.identity.named.iter().chain(&kind.identity.assigned) {
        let mut lifted = kind.reads[0].flatten.iter().filter_map(|at| path::get(shown, at));
        let text = path::text(shown, part).or(lifted.find_map(|inner| path::text(inner, part)));
        identity.extend(text.map(|text| (part.clone(), text.to_owned())));
    }
    if let Some(part) = kind.identity.assigned.as_ref().filter(|part| !identity.contains_key(*part))
    {
        identity.insert(part.clone(), made_up_id(kind, &identity, region(kind, shown)));
    }
    let is_sent = |part: &&String| {
        let read = &kind.reads[0];
        let mut sources = read.call.input.iter().chain(&read.matches);
        sources.any(|binding| binding.from == Source::Identity((*part).clone()))
            || kind.identity.name.as_ref() == Some(*part)
    };
    for part in kind.identity.named.iter().filter(is_sent) {
        let is_the_id = kind.identity.assigned.is_none() && kind.identity.named.len() == 1;
        let default = kind.spec.field(part).and_then(|field| field.default.as_ref()?.as_str());
        let stand_in = match is_the_id && External::parse(kind, EXAMPLE).is_err() {
            _ if let Some(default) = default => default.into(),
            true => made_up_id(kind, &identity, region(kind, shown)),
            false => EXAMPLE.into(),
        };
        identity.entry(part.clone()).or_insert(stand_in);
    }
    identity
}

/// In a form of the kind's external name, with the resource's own name where it has one.
fn made_up_id(kind: &Kind, identity: &Identity, region: &str) -> String {
    // A part's ARN may continue its parent's.
    let own = format!(":{}:", kind.service);
    let parents = identity.values().filter(|part| part.starts_with("arn:") && part.contains(&own));
    let mut continued = parents.map(|parent| format!("{parent}:{EXAMPLE}"));
    if let Some(id) = continued.find(|id| External::parse(kind, id).is_ok()) {
        return id;
    }
    let forms = kind.external_forms();
    let form = forms.iter().find(|form| form.starts_with("https://")).or(forms.first());
    let mut pieces = form.map_or(EXAMPLE, String::as_str).split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        let value = match name {
            "account" => ACCOUNT,
            "region" => region,
            "domain" => "amazonaws.com",
            _ => identity.values().next().map_or(EXAMPLE, String::as_str),
        };
        text + value + rest
    })
}

/// An identity and an observation that have all that the call takes from those.
pub fn enough_for(call: &Call) -> (Identity, Value) {
    let (mut identity, mut observed) = (Identity::new(), json!({}));
    for binding in &call.input {
        match &binding.from {
            Source::Identity(part) => drop(identity.insert(part.clone(), EXAMPLE.into())),
            Source::Observed(at) if at.to_lowercase().ends_with("revision") => {
                path::set(&mut observed, at, 1.into())
            }
            Source::Observed(at) => path::set(&mut observed, at, EXAMPLE.into()),
            _ => {}
        }
    }
    (identity, observed)
}
