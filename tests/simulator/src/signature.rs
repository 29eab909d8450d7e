//! Checks a presigned GET as STS would. It is written apart from the SDK's signer, so that it can disagree.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ring::digest::{SHA256, digest};
use ring::hmac;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The `X-Amz-Signature` of a request for the path `/` with this query and these headers.
pub fn presigned(
    secret: &str,
    query: &BTreeMap<String, String>,
    headers: &[(&str, &str)],
) -> String {
    let parameter = |name: &str| query.get(name).map_or("", String::as_str);
    let signed = query.iter().filter(|(name, _)| *name != "X-Amz-Signature");
    let pairs: Vec<_> = signed
        .map(|(name, value)| format!("{name}={}", utf8_percent_encode(value, RESERVED)))
        .collect();
    let lines: String = headers.iter().map(|(name, value)| format!("{name}:{value}\n")).collect();
    let names: Vec<_> = headers.iter().map(|(name, _)| *name).collect();
    let request =
        format!("GET\n/\n{}\n{lines}\n{}\n{}", pairs.join("&"), names.join(";"), sha256(""));

    let (_, scope) = parameter("X-Amz-Credential").split_once('/').unwrap_or_default();
    let statement =
        format!("AWS4-HMAC-SHA256\n{}\n{scope}\n{}", parameter("X-Amz-Date"), sha256(&request));
    let mac = |key: Vec<u8>, text: &str| {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), text.as_bytes()).as_ref().to_vec()
    };
    hex::encode(
        scope.split('/').chain([&*statement]).fold(format!("AWS4{secret}").into_bytes(), mac),
    )
}

fn sha256(text: &str) -> String {
    hex::encode(digest(&SHA256, text.as_bytes()))
}
