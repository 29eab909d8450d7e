//! Adds AWS's own description of each field to a CRD. Only release packaging asks for this.

use crate::model::Model;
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
    describe(&mut root["spec"]["properties"]["forProvider"], &kind.spec, model);
    describe(&mut root["status"]["properties"]["atProvider"], &kind.observed, model);
}

fn describe(schema: &mut Value, ty: &Type, model: &Model) {
    if let Some(item) = ty.item() {
        let key = if ty.is_list() { "items" } else { "additionalProperties" };
        return describe(&mut schema[key], item, model);
    }
    for field in ty.fields() {
        let prose = documentation(field, model).map(plain_text).filter(|text| !text.is_empty());
        let secret = field.secret.iter().map(|secret| &secret.key);
        for key in secret.chain([&field.name]) {
            let Some(member) = schema["properties"].get_mut(key) else { continue };
            if let Some(prose) = &prose {
                let facts = member["description"].as_str().unwrap_or_default();
                member["description"] = format!("{facts}\n\nAWS says: {prose}").into();
            }
            if *key == field.name {
                describe(member, &field.ty, model);
            }
        }
    }
}

/// A field's description ends in the link to the operation or the shape that it comes from.
fn documentation<'m>(field: &Field, model: &'m Model) -> Option<&'m str> {
    let owner = field.description.rsplit('/').next()?;
    let messages = model
        .operations
        .get(owner)
        .into_iter()
        .flat_map(|call| call.input.iter().chain(&call.output));
    let mut shapes = messages.map(|message| model.shape(message)).chain(model.shapes.get(owner));
    let member = shapes.find_map(|shape| shape.members.get(&field.member))?;
    member.documentation.as_deref().or(model.shape(member).documentation.as_deref())
}

fn plain_text(html: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new("</?([A-Za-z0-9]+)[^>]*>").unwrap());
    let text = TAG.replace_all(html, |tag: &regex::Captures| match &tag[1] {
        "li" if &tag[0] == "<li>" => " - ",
        "p" | "li" | "ul" | "ol" | "note" | "important" | "br" | "dt" | "dd" => " ",
        _ => "",
    });
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter))
}
