//! The functions that hash, encode and decode.

use super::{
    eval::{Eval, error},
    exact_functions::{Call, Function},
    types::Type,
    value::Value,
    yaml_decode,
};
use base64::prelude::*;
use md5::Md5;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use regex::Regex;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha512};
use std::{collections::BTreeSet, sync::LazyLock};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b' ');

/// The namespaces of RFC 4122 differ in one digit.
const NAMESPACES: [(&str, char); 4] = [("dns", '0'), ("url", '1'), ("oid", '2'), ("x500", '4')];

pub fn find(name: &str) -> Option<Function> {
    Some(match name {
        "md5" | "sha1" | "sha256" | "sha512" | "base64sha256" | "base64sha512" => {
            |call| Ok(hash(call.name, call.text(0)?.as_bytes()))
        }
        "filemd5" | "filesha1" | "filesha256" | "filesha512" | "filebase64sha256"
        | "filebase64sha512" => {
            |call| Ok(hash(call.name, &call.evaluator.read_bytes(call.get(0)?)?))
        }
        "uuidv5" => uuid,
        "base64encode" => |call| Ok(BASE64_STANDARD.encode(call.text(0)?).into()),
        "filebase64" => {
            |call| Ok(BASE64_STANDARD.encode(call.evaluator.read_bytes(call.get(0)?)?).into())
        }
        "base64decode" => |call| as_text(decoded(call)?),
        "textencodebase64" => |call| {
            let text = call.text(0)?;
            let bytes = match is_wide(call)? {
                true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                false => text.into_bytes(),
            };
            Ok(BASE64_STANDARD.encode(bytes).into())
        },
        "textdecodebase64" => |call| match (is_wide(call)?, decoded(call)?) {
            (false, bytes) => as_text(bytes),
            (true, bytes) => {
                let (pairs, rest) = bytes.as_chunks();
                let units = Vec::from_iter(pairs.iter().copied().map(u16::from_le_bytes));
                let text = String::from_utf16(&units).ok().filter(|_| rest.is_empty());
                text.map_or_else(|| error("it is not text in UTF-16"), |text| Ok(text.into()))
            }
        },
        "urlencode" => |call| {
            Ok(utf8_percent_encode(&call.text(0)?, ESCAPED).to_string().replace(' ', "+").into())
        },
        "urldecode" => |call| {
            let text = call.text(0)?.replace('+', " ");
            let is_escape =
                |rest: &str| rest.get(..2).is_some_and(|pair| hex::decode(pair).is_ok());
            if !text.split('%').skip(1).all(is_escape) {
                return error("an escape is malformed");
            }
            let decoded = percent_decode_str(&text).decode_utf8();
            decoded.map(|text| (&*text).into()).map_err(|_| "the result is no text".into())
        },
        "jsondecode" => |call| {
            call.text(0)?
                .parse::<serde_json::Value>()
                .map_or_else(|_| error("it is not valid JSON"), |json| Ok((&json).into()))
        },
        "yamldecode" => |call| yaml_decode::decode(&call.text(0)?),
        "csvdecode" => table,
        _ => return None,
    })
}

/// The function's name says which, and how it is written.
fn hash(name: &str, bytes: &[u8]) -> Value {
    let digest = match name.rsplit_once("sha").map(|(_, bits)| bits) {
        Some("1") => Sha1::digest(bytes).to_vec(),
        Some("256") => Sha256::digest(bytes).to_vec(),
        Some(_) => Sha512::digest(bytes).to_vec(),
        None => Md5::digest(bytes).to_vec(),
    };
    if name.contains("base64") { BASE64_STANDARD.encode(digest) } else { hex::encode(digest) }
        .into()
}

fn uuid(call: &Call) -> Eval {
    let namespace = call.text(0)?;
    let digits = match NAMESPACES.iter().find(|(name, _)| *name == namespace) {
        Some((_, digit)) => format!("6ba7b81{digit}9dad11d180b400c04fd430c8"),
        None => namespace.replace('-', ""),
    };
    let Some(start) = hex::decode(digits).ok().filter(|bytes| bytes.len() == 16) else {
        return error("the namespace is not valid");
    };
    let mut bytes = Sha1::digest([start, call.text(1)?.into_bytes()].concat());
    (bytes[6], bytes[8]) = (bytes[6] & 0x0f | 0x50, bytes[8] & 0x3f | 0x80);
    Ok([0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex::encode(&bytes[part])).join("-").into())
}

fn decoded(call: &Call) -> Eval<Vec<u8>> {
    let text = call.text(0)?.replace(['\r', '\n'], "");
    BASE64_STANDARD.decode(text).or_else(|_| error("it is not base64"))
}

fn as_text(bytes: Vec<u8>) -> Eval {
    String::from_utf8(bytes)
        .map_or_else(|_| error("it is not text in UTF-8"), |text| Ok(text.into()))
}

fn is_wide(call: &Call) -> Eval<bool> {
    match &*call.text(1)?.to_uppercase() {
        "UTF-8" => Ok(false),
        "UTF-16LE" => Ok(true),
        _ => Err("only UTF-8 and UTF-16LE are supported".into()),
    }
}

fn table(call: &Call) -> Eval {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)(^|,)"([^"]|"")*""#).expect("the pattern is valid"));
    let text = call.text(0)?;
    // The reader would take it as it stands, and Terraform does not.
    if QUOTED.replace_all(&text, "").contains('"') {
        return error("it has a quote inside a field that is not quoted");
    }
    let rows =
        csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records();
    let Ok(rows) = rows.collect::<Result<Vec<_>, _>>() else { return error("it is not valid CSV") };
    let Some((header, rows)) = rows.split_first() else { return error("it has no header") };
    if BTreeSet::from_iter(header).len() < header.len() {
        return error("two columns have one name");
    }
    let names = || header.iter().map(String::from);
    let rows = rows.iter().map(|row| Value::map(names().zip(row.iter().map(Value::from))));
    Ok(Value::list(rows).of(Type::Object(names().map(|name| (name, Type::Text)).collect())))
}
