//! The protocol of Route 53, and of S3 with the bucket in the path.

use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hyper::header::{HeaderName, HeaderValue};
use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::model::{Kind, Member, Service};
use crate::rest::{self, Pairs};
use crate::wire::{HttpReply, HttpRequest, reply};
use crate::{route53, s3, xml};

const CONTENT_TYPE: &str = "application/xml";
const NAMESPACE: &str = "http://s3.amazonaws.com/doc/2006-03-01/";

/// The operation and its input, or none if no route fits.
pub fn decode_request(model: &Service, http: &HttpRequest) -> Option<(String, Outcome)> {
    let (operation, labels) = route(model, http)?;
    let shape = model.input(operation);
    let mut input = json!({});
    if let Some(name) = shape.payload.as_deref()
        && let Some(member) = shape.members.get(name)
        && !http.body().is_empty()
    {
        match payload(model, member, name, http.body()) {
            Ok(value) => input[name] = value,
            Err(error) => return Some((operation.to_owned(), Err(error))),
        }
    }
    if shape.payload.is_none()
        && http.uri().path().starts_with(route53::ROOT)
        && !http.body().is_empty()
    {
        match roxmltree::Document::parse(&String::from_utf8_lossy(http.body())) {
            Ok(document) => input = xml::read(model, shape, document.root_element()),
            Err(error) => {
                return Some((
                    operation.to_owned(),
                    Err(AwsError::malformed_xml(&error.to_string())),
                ));
            }
        }
    }
    rest::bind(model, shape, http, &labels, &mut input);
    Some((operation.to_owned(), Ok(input)))
}

/// Many operations share a method and a path. The one that asks most of the request wins.
fn route<'a>(model: &'a Service, http: &HttpRequest) -> Option<(&'a str, Pairs)> {
    let keys: Vec<&str> = http.uri().query().unwrap_or_default().split('&').map(key_of).collect();
    let mut fitting = Vec::new();
    for (name, operation) in &model.operations {
        // A deprecated operation has the route of its successor.
        if operation.deprecated || operation.http.method != http.method().as_str() {
            continue;
        }
        let uri = operation.http.request_uri.as_str();
        let (path, query) = uri.split_once('?').unwrap_or((uri, ""));
        let Some(found) = labels(path, http.uri().path()) else { continue };
        let literals = query.split('&').filter(|pair| !pair.is_empty());
        let mut demands: Vec<bool> = literals.map(|pair| keys.contains(&key_of(pair))).collect();
        let shape = model.input(name);
        for (key, member) in shape.members.iter().filter(|(key, _)| shape.required.contains(key)) {
            let key = member.wire_name(key);
            match member.location.as_deref() {
                Some("querystring") => demands.push(keys.contains(&key)),
                Some("header") => demands.push(http.headers().contains_key(key)),
                _ => {}
            }
        }
        if !demands.contains(&false) {
            fitting.push(((found.len(), Reverse(demands.len())), name.as_str(), found));
        }
    }
    fitting.into_iter().min_by_key(|(rank, _, _)| *rank).map(|(_, name, found)| (name, found))
}

fn key_of(pair: &str) -> &str {
    pair.split_once('=').map_or(pair, |(key, _)| key)
}

/// A label that ends in `+` takes the rest of the path. A slash after the bucket means nothing.
fn labels(template: &str, path: &str) -> Option<Pairs> {
    let mut remaining = path.strip_prefix('/')?;
    let mut found = Vec::new();
    for expected in template.split('/').filter(|segment| !segment.is_empty()) {
        let split = remaining.split_once('/').filter(|_| !expected.ends_with("+}"));
        let (actual, after) = split.unwrap_or((remaining, ""));
        remaining = after;
        match expected.strip_prefix('{') {
            Some(label) if !actual.is_empty() => {
                found.push((label.trim_end_matches(['+', '}']).to_owned(), rest::unescape(actual)));
            }
            None if expected == actual => {}
            _ => return None,
        }
    }
    remaining.is_empty().then_some(found)
}

fn payload(model: &Service, member: &Member, name: &str, body: &[u8]) -> Outcome {
    let shape = model.shape(Some(member));
    if shape.kind == Kind::Blob {
        return Ok(Value::from(STANDARD.encode(body)));
    }
    let body = String::from_utf8_lossy(body).into_owned();
    if shape.kind == Kind::String {
        return Ok(Value::from(body));
    }
    let document = roxmltree::Document::parse(&body)
        .map_err(|error| AwsError::malformed_xml(&error.to_string()))?;
    let (root, expected) = (document.root_element(), member.wire_name(name));
    if root.tag_name().name() != expected {
        return Err(AwsError::malformed_xml(&format!("the root must be {expected}")));
    }
    Ok(xml::read(model, shape, root))
}

pub fn encode_reply(model: &Service, operation: &str, output: &Value) -> HttpReply {
    let status =
        model.operations.get(operation).and_then(|found| found.http.response_code).unwrap_or(200);
    let mut encoded = reply(status, CONTENT_TYPE, reply_body(model, operation, output));
    for (name, member) in &model.output(operation).members {
        let Some(given) = output.get(name) else { continue };
        let given = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
        if member.location.as_deref() == Some("header")
            && let Ok(key) = HeaderName::from_bytes(member.wire_name(name).as_bytes())
            && let Ok(value) = HeaderValue::from_str(&given)
        {
            encoded.headers_mut().insert(key, value);
        }
    }
    encoded
}

fn reply_body(model: &Service, operation: &str, output: &Value) -> String {
    let shape = model.output(operation);
    if let Some(name) = shape.payload.as_deref() {
        return match &output[name] {
            Value::Null => String::new(),
            Value::String(raw) => raw.clone(),
            value => {
                document(name, &xml::content(model, model.shape(shape.members.get(name)), value))
            }
        };
    }
    // SDKs check the name of the root, which botocore's model leaves out.
    let root = match operation {
        "GetBucketAccelerateConfiguration" => "AccelerateConfiguration",
        "GetBucketAcl" => "AccessControlPolicy",
        "GetBucketCors" => "CORSConfiguration",
        "GetBucketLifecycleConfiguration" => "LifecycleConfiguration",
        "GetBucketLocation" => {
            return document("LocationConstraint", text(&output["LocationConstraint"]));
        }
        "GetBucketLogging" => "BucketLoggingStatus",
        "GetBucketNotificationConfiguration" => "NotificationConfiguration",
        "GetBucketRequestPayment" => "RequestPaymentConfiguration",
        "GetBucketTagging" => "Tagging",
        "GetBucketVersioning" => "VersioningConfiguration",
        "GetBucketWebsite" => "WebsiteConfiguration",
        "ChangeResourceRecordSets" => "ChangeResourceRecordSetsResponse",
        "ListResourceRecordSets" => "ListResourceRecordSetsResponse",
        "ListBucketAnalyticsConfigurations" => "ListBucketAnalyticsConfigurationResult",
        "ListBucketIntelligentTieringConfigurations" => {
            "ListBucketIntelligentTieringConfigurationsOutput"
        }
        "ListBucketInventoryConfigurations" => "ListInventoryConfigurationsResult",
        "ListBucketMetricsConfigurations" => "ListMetricsConfigurationsResult",
        "ListBuckets" => "ListAllMyBucketsResult",
        "ListObjectsV2" => "ListBucketResult",
        "ListTagsForResource" => "ListTagsForResourceResult",
        _ => return String::new(),
    };
    document(root, &xml::content(model, shape, output))
}

fn document(root: &str, content: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?><{root} xmlns="{NAMESPACE}">{content}</{root}>"#
    )
}

pub fn encode_error(operation: &str, error: &AwsError) -> HttpReply {
    let message = xml::escape(&error.message);
    let mut body =
        format!("<Error><Code>{}</Code><Message>{message}</Message></Error>", error.code);
    if operation.starts_with("Head") {
        body.clear();
    } else if s3::is_control(operation) {
        body = xml::element("ErrorResponse", &body);
    }
    reply(error.status, CONTENT_TYPE, body)
}
