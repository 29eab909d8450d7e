//! A call that has failed, as a back end has classified it.

use ferrule_api::descriptor::ErrorClass;
use std::fmt;

const SPENT_CREDENTIALS: &[&str] = &[
    "ExpiredToken",
    "ExpiredTokenException",
    "InvalidClientTokenId",
    "UnrecognizedClientException",
];

/// The code for tags that neither the tagging API nor a safe patch can change.
pub const TAGS_NOT_WRITABLE: &str = "TagsNotWritable";

/// The message is AWS's own, and may quote secrets until it is redacted.
#[derive(Clone, Debug)]
pub struct AwsError {
    pub operation: String,
    pub class: ErrorClass,
    pub code: Option<String>,
    pub message: String,
    pub request_id: Option<String>,
    /// The call may have taken effect.
    pub in_doubt: bool,
    /// The request itself is at fault, and not who sent it or when.
    pub is_invalid: bool,
}

impl AwsError {
    /// Its class, for logs and metrics.
    pub fn label(&self) -> &'static str {
        match self.class {
            ErrorClass::Absent => "absent",
            ErrorClass::Duplicate => "duplicate",
            ErrorClass::Busy => "busy",
            ErrorClass::Propagating => "propagating",
            ErrorClass::Unchanged => "unchanged",
            ErrorClass::Throttled => "throttled",
            ErrorClass::Transient => "transient",
            ErrorClass::Full | ErrorClass::NeedsUser => "refused",
        }
    }

    pub fn rejects_credentials(&self) -> bool {
        self.code.as_ref().is_some_and(|code| SPENT_CREDENTIALS.contains(&&**code))
    }

    pub fn is_denial(&self) -> bool {
        self.code.as_ref().is_some_and(|code| code.starts_with("AccessDenied"))
    }

    pub fn is_lack_of(&self, missing: &str) -> bool {
        self.message == Self::incomplete("", missing).message
    }

    /// A reply that lacks something needed. The next one may have it.
    pub fn incomplete(operation: &str, missing: &str) -> Self {
        Self {
            operation: operation.to_owned(),
            class: ErrorClass::Transient,
            code: None,
            message: format!("AWS did not report {missing}"),
            request_id: None,
            in_doubt: true,
            is_invalid: false,
        }
    }
}

impl fmt::Display for AwsError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", self.operation)?;
        if let Some(code) = &self.code {
            write!(out, "{code}: ")?;
        }
        write!(out, "{}", self.message)?;
        self.request_id.iter().try_for_each(|id| write!(out, " (request id {id})"))
    }
}
