//! Why a pass ended before the resource was in sync, and when to try again.

/// The reasons that conditions and Events carry.
pub mod reason {
    pub const ADOPTING: &str = "Adopting";
    pub const ALREADY_EXISTS: &str = "AlreadyExists";
    pub const AVAILABLE: &str = "Available";
    pub const AWS_ERROR: &str = "AwsError";
    pub const CHANGE_REFUSED: &str = "ChangeRefused";
    pub const CONFLICT: &str = "Conflict";
    pub const CREATING: &str = "Creating";
    pub const DELETING: &str = "Deleting";
    pub const DRIFTED: &str = "Drifted";
    pub const FORBIDDEN: &str = "Forbidden";
    pub const IN_USE: &str = "InUse";
    pub const INVALID_SPEC: &str = "InvalidSpec";
    pub const KUBERNETES_ERROR: &str = "KubernetesError";
    pub const NOT_FOUND: &str = "NotFound";
    pub const NOT_SERVED: &str = "VersionNotServed";
    pub const PAUSED: &str = "Paused";
    pub const SECRET_CONFLICT: &str = "SecretConflict";
    pub const SUPERSEDED: &str = "Superseded";
    pub const UNAVAILABLE: &str = "Unavailable";
    pub const UPDATE_LOOP: &str = "UpdateLoop";
    pub const UPDATING: &str = "Updating";
    pub const WAITING_FOR_PROVIDER_CONFIG: &str = "WaitingForProviderConfig";
    pub const WAITING_FOR_REFERENCE: &str = "WaitingForReference";
    pub const WAITING_FOR_SECRET: &str = "WaitingForSecret";
    pub const WITHOUT_EFFECT: &str = "UpdateWithoutEffect";
}

pub type Flow<T = ()> = Result<T, Halt>;

/// The message is safe to show: AWS's words are redacted before they get here.
#[derive(Clone, Debug)]
pub struct Halt {
    pub reason: &'static str,
    pub message: String,
    pub retry: Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// A step was made, and the next can follow.
    Now,
    /// The object changed under the pass, so there is nothing to report.
    Outdated,
    /// AWS is working.
    Busy,
    /// A call failed in a way that passes.
    Failing,
    /// A watch says when to go on. The poll is only a safety net.
    Watched,
    /// It needs a person, and looking again costs no write.
    Stalled,
    /// It needs a person, and AWS is not asked again until the backoff ends or an input changes.
    Refused,
}

impl Retry {
    pub fn because(self, reason: &'static str, message: impl Into<String>) -> Halt {
        Halt { reason, message: message.into(), retry: self }
    }

    pub fn needs_person(self) -> bool {
        matches!(self, Self::Stalled | Self::Refused)
    }

    /// Ends the pass if there is any problem.
    pub fn unless_empty(self, reason: &'static str, problems: &[String]) -> Flow {
        if problems.is_empty() { Ok(()) } else { Err(self.because(reason, problems.join("; "))) }
    }
}

impl Halt {
    pub fn outdated() -> Self {
        Retry::Outdated.because(reason::KUBERNETES_ERROR, "the object changed meanwhile")
    }

    pub fn kubernetes(action: &str, error: &kube::Error) -> Self {
        let cause = crate::kubernetes_cause(error);
        Retry::Failing.because(reason::KUBERNETES_ERROR, format!("cannot {action}: {cause}"))
    }
}

/// Cuts text to at most `limit` bytes, and marks the cut.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    format!("{}...", &text[..text.floor_char_boundary(limit - 3)])
}
