//! Adds AWS's own description of each field to a CRD. Only release packaging asks for this.

use crate::model::{Member, Model};
use ferrule_api::descriptor::{Field, Kind, Type};
use regex::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

pub fn merge(crd: &mut Value, kind: &Kind, model: &Model, botocore_version: &str) {
    let credit = format!(
        "Text after \"AWS says\" is from botocore {botocore_version}, copyright Amazon.com, Inc. or its affiliates, under the Apache License 2.0."
    );
    crd["metadata"]["annotations"] = json!({"ferrule.dev/documentation": credit});
    let root = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"];
    let replies = kind
        .reads
        .iter()
        .filter_map(|read| model.operations.get(&read.call.operation)?.output.as_ref());
    describe(&mut root["spec"]["properties"]["forProvider"], &kind.spec, &[], model);
    describe(
        &mut root["status"]["properties"]["atProvider"],
        &kind.observed,
        &Vec::from_iter(replies),
        model,
    );
}

/// `within` is where a field that has no link of its own is looked for.
fn describe<'m>(schema: &mut Value, ty: &Type, within: &[&'m Member], model: &'m Model) {
    if let Some(item) = ty.item() {
        let key = if ty.is_list() { "items" } else { "additionalProperties" };
        return describe(&mut schema[key], item, within, model);
    }
    for field in ty.fields() {
        let source = linked(field, model).or_else(|| nearest(&field.member, within, model));
        let html = source.and_then(|member| {
            member.documentation.as_ref().or(model.shape(member).documentation.as_ref())
        });
        let prose = html.map(|html| plain_text(html)).filter(|text| !text.is_empty());
        let secret = field.secret.iter().map(|secret| &secret.key);
        for key in secret.chain([&field.name]) {
            let Some(member) = schema["properties"].get_mut(key) else { continue };
            if let Some(prose) = &prose {
                let facts = member["description"].as_str().unwrap_or_default();
                member["description"] = format!("{facts}\n\nAWS says: {prose}").into();
            }
            if *key == field.name {
                describe(member, &field.ty, source.as_slice(), model);
            }
        }
    }
}

/// A spec field's description ends in the link to the operation or the shape that it comes from.
fn linked<'m>(field: &Field, model: &'m Model) -> Option<&'m Member> {
    let owner = field.description.rsplit('/').next()?;
    let request = model.operations.get(owner).and_then(|call| call.input.as_ref());
    let mut shapes =
        request.map(|request| model.shape(request)).into_iter().chain(model.shapes.get(owner));
    shapes.find_map(|shape| shape.members.get(&field.member))
}

/// The member of this name that lies least deep. A read lifts members by a few levels at most.
fn nearest<'m>(name: &str, within: &[&'m Member], model: &'m Model) -> Option<&'m Member> {
    let below = |level: &Vec<&'m Member>| {
        Some(level.iter().flat_map(|member| model.shape(member).references()).collect())
    };
    let levels = std::iter::successors(Some(within.to_vec()), below).take(4);
    levels.flatten().find_map(|member| model.shape(member).members.get(name))
}

fn plain_text(html: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("</?([A-Za-z0-9]+)[^>]*>").unwrap());
    let text = TAG.replace_all(html, |tag: &regex::Captures| match &tag[1] {
        "li" if &tag[0] == "<li>" => " - ",
        "p" | "li" | "ul" | "ol" | "note" | "important" | "br" | "dt" | "dd" => " ",
        _ => "",
    });
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" . ", ". ");
    let text = text.strip_suffix(" .").map_or(text.clone(), |text| format!("{text}."));
    entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter))
}
