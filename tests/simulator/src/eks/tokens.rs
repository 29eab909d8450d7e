//! The webhook at which a cluster's API server has `k8s-aws-v1.` tokens checked.

use std::collections::BTreeMap;

use base64::prelude::*;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::backend::Backend;
use crate::json::text;
use crate::wire::{HttpReply, reply};
use crate::{lock, rest, signature};

/// The region and the cluster's name follow.
pub const WEBHOOK: &str = "/_authenticator/";

const MAX_TOKEN: usize = 4096;
const PARAMETERS: [&str; 9] = [
    "Action",
    "Version",
    "X-Amz-Algorithm",
    "X-Amz-Credential",
    "X-Amz-Date",
    "X-Amz-Expires",
    "X-Amz-Security-Token",
    "X-Amz-Signature",
    "X-Amz-SignedHeaders",
];

pub fn review_token(backend: &Backend, cluster: &str, body: &[u8]) -> HttpReply {
    let (region, name) = cluster.split_once('/').unwrap_or_default();
    let review: Value = serde_json::from_slice(body).unwrap_or_default();
    let user = signer(backend, name, text(&review["spec"]["token"])).and_then(|caller| {
        let mut world = lock(&backend.world);
        let groups = world.eks(region).and_then(|eks| eks.clusters.get(name)?.groups_of(&caller));
        Ok(json!({ "username": caller, "groups": groups.ok_or("the caller has no access entry")? }))
    });
    let status = match user {
        Ok(user) => json!({ "authenticated": true, "user": user }),
        Err(cause) => json!({ "authenticated": false, "error": cause }),
    };
    let review =
        json!({ "apiVersion": review["apiVersion"], "kind": "TokenReview", "status": status });
    reply(200, "application/json", review.to_string())
}

/// The ARN of whoever made the token for this cluster.
fn signer(backend: &Backend, cluster: &str, token: &str) -> Result<String, &'static str> {
    let require = |holds: bool, cause| if holds { Ok(()) } else { Err(cause) };
    require(token.len() <= MAX_TOKEN, "the token is too long")?;
    let url = token
        .strip_prefix("k8s-aws-v1.")
        .and_then(|encoded| BASE64_URL_SAFE_NO_PAD.decode(encoded).ok());
    let url = url.and_then(|url| String::from_utf8(url).ok()).ok_or("the token is malformed")?;
    let (host, query) = url
        .strip_prefix("https://")
        .and_then(|rest| rest.split_once("/?"))
        .ok_or("the URL is malformed")?;
    let pairs = rest::form(query);
    let query: BTreeMap<_, _> = pairs.iter().cloned().collect();
    let parameter = |name: &str| query.get(name).map_or("", String::as_str);
    let are_known = query.keys().all(|name| PARAMETERS.contains(&name.as_str()));
    require(are_known && query.len() == pairs.len(), "a parameter is unknown or repeated")?;
    require(parameter("Action") == "GetCallerIdentity", "the action is wrong")?;
    require(
        parameter("X-Amz-Expires").parse::<u16>().is_ok_and(|seconds| seconds <= 900),
        "X-Amz-Expires is out of range",
    )?;
    require(
        parameter("X-Amz-SignedHeaders") == "host;x-k8s-aws-id",
        "the cluster's name is not signed",
    )?;
    let [key, _, region, "sts", "aws4_request"] =
        parameter("X-Amz-Credential").split('/').collect::<Vec<_>>()[..]
    else {
        return Err("the credential scope is wrong");
    };
    require(
        host == format!("sts.{region}.amazonaws.com") || host == "sts.amazonaws.com",
        "the host is not STS",
    )?;

    let signed_at = DateTime::strptime("%Y%m%dT%H%M%SZ", parameter("X-Amz-Date"))
        .and_then(|time| TimeZone::UTC.to_timestamp(time));
    let age = Timestamp::now().duration_since(signed_at.map_err(|_| "the date is malformed")?);
    require(
        SignedDuration::try_from(backend.options.token_lifetime).is_ok_and(|most| age <= most),
        "the token has expired",
    )?;
    let caller = lock(&backend.sts).caller(key, &backend.options.account);
    require(caller.check("sts", &backend.options.account).is_ok(), "the credentials have ended")?;
    require(
        caller.expires.is_some() == query.contains_key("X-Amz-Security-Token"),
        "the session token is missing",
    )?;
    let expected =
        signature::presigned(&caller.secret, &query, &[("host", host), ("x-k8s-aws-id", cluster)]);
    require(
        parameter("X-Amz-Signature") == expected,
        "the signature is wrong, or for another cluster",
    )?;
    Ok(caller.arn)
}
