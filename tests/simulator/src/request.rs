//! One validated call, as the simulated services see it.

use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::error::{AwsError, Outcome};
use crate::json::{copy, replace};
use crate::options::Options;

/// The members in which the services take the size of a page.
const PAGE_SIZES: [&str; 9] = [
    "MaxItems",
    "MaxResults",
    "maxResults",
    "Limit",
    "limit",
    "MaxRecords",
    "MaxBuckets",
    "MaxKeys",
    "ResourcesPerPage",
];

pub struct Request<'a> {
    pub service: &'a str,
    pub region: &'a str,
    pub operation: &'a str,
    pub input: &'a Value,
    pub options: &'a Options,
    pub now: Instant,
    /// The ARN of the user or session that signed it.
    pub caller: &'a str,
    /// Made through `Gateway::call`, which always sees the truth.
    pub from_console: bool,
}

impl<'a> Request<'a> {
    pub fn optional(&self, member: &str) -> Option<&'a str> {
        self.input.get(member).and_then(Value::as_str)
    }

    /// A string member, or "" if it is absent.
    pub fn text(&self, member: &str) -> &'a str {
        self.optional(member).unwrap_or_default()
    }

    pub fn has(&self, member: &str) -> bool {
        !self.input[member].is_null()
    }

    /// Whether `actual` passes an optional filter on equality.
    pub fn admits(&self, filter: &str, actual: &str) -> bool {
        self.optional(filter).is_none_or(|wanted| wanted == actual)
    }

    pub fn arn(&self, resource: &str) -> String {
        format!("arn:aws:{}:{}:{}:{resource}", self.service, self.region, self.options.account)
    }

    /// When a slow change that starts now is over.
    pub fn step_end(&self) -> Instant {
        self.now + self.options.step
    }

    /// Updates members for which it is unconfirmed whether leaving one out resets it.
    pub fn update_or_reset(&self, fields: &mut Value, members: &[&str]) {
        if self.options.quirks.omitted_fields_reset {
            replace(fields, self.input, members);
        } else {
            copy(fields, self.input, members);
        }
    }

    pub fn unsupported(&self) -> AwsError {
        AwsError::not_simulated(format!(
            "the simulator does not implement {}:{}",
            self.service, self.operation
        ))
    }

    /// One page of `entries`, which must be sorted by key. The token holds the last key served, so
    /// that a deletion between two pages hides nothing else.
    pub fn page<K: AsRef<str>, T>(
        &self,
        member: &str,
        entries: impl Iterator<Item = (K, T)>,
        row: impl Fn(T) -> Value,
    ) -> Outcome {
        let (token, next_token) = match self.service {
            "ecr" | "ecs" | "eks" | "logs" => ("nextToken", "nextToken"),
            "iam" | "rds" => ("Marker", "Marker"),
            "elasticloadbalancing" | "kms" => ("Marker", "NextMarker"),
            "s3" if self.operation == "ListBuckets" => ("ContinuationToken", "ContinuationToken"),
            "s3" => ("ContinuationToken", "NextContinuationToken"),
            "tagging" => ("PaginationToken", "PaginationToken"),
            _ => ("NextToken", "NextToken"),
        };
        let after = STANDARD
            .decode(self.text(token))
            .map_err(|_| AwsError::invalid(self.service, "The pagination token is not valid."))?;
        let asked = PAGE_SIZES.iter().find_map(|name| self.input[name].as_u64());
        let size = asked.map_or(usize::MAX, |asked| asked as usize).min(self.options.page_size);

        let mut reply = json!({});
        let mut rows = Vec::new();
        let mut last_key = String::new();
        for (key, entry) in entries {
            let key: &str = key.as_ref();
            if key.as_bytes() <= after.as_slice() {
                continue;
            }
            if rows.len() == size {
                reply[next_token] = Value::from(STANDARD.encode(&last_key));
                break;
            }
            key.clone_into(&mut last_key);
            rows.push(row(entry));
        }
        reply[member] = Value::Array(rows);
        let is_truncated = reply[next_token].is_string();
        match (self.service, self.operation) {
            ("s3", "ListBuckets") => {}
            ("iam" | "s3", _) => reply["IsTruncated"] = is_truncated.into(),
            ("tagging", _) if !is_truncated => reply[next_token] = "".into(),
            ("kms", _) => reply["Truncated"] = is_truncated.into(),
            _ => {}
        }
        Ok(reply)
    }

    /// One page of a list that only ever changes at its end.
    pub fn page_in_order<T>(
        &self,
        member: &str,
        entries: impl Iterator<Item = T>,
        row: impl Fn(T) -> Value,
    ) -> Outcome {
        let keyed = entries.enumerate().map(|(index, entry)| (format!("{index:08}"), entry));
        self.page(member, keyed, row)
    }
}

pub fn is_write(operation: &str) -> bool {
    !["AssumeRole", "Describe", "Get", "Head", "List", "Receive"]
        .iter()
        .any(|verb| operation.starts_with(*verb))
}

/// The time of day in RFC 3339, which the wire layer turns into the format that the model asks for.
pub fn timestamp() -> String {
    let now = Timestamp::now();
    Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now).to_string()
}
