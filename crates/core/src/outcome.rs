//! How a reconcile ends, and when the next should follow.

use serde::Serialize;
use std::fmt;

macro_rules! reasons {
    ($($name:ident),* $(,)?) => {
        /// What conditions and Events say. Users match on these names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum Reason { $($name),* }

        impl Reason {
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }
        }
    };
}

reasons! {
    Adopting,
    AlreadyExists,
    Available,
    AwsError,
    ChangeRefused,
    Conflict,
    CrdMismatch,
    Creating,
    Deleting,
    Drifted,
    FieldsPruned,
    Forbidden,
    InUse,
    InvalidSpec,
    Kept,
    KubernetesError,
    LeftInPlace,
    Moved,
    NotFound,
    Paused,
    Replacing,
    Restoring,
    SecretConflict,
    Superseded,
    Unavailable,
    UpdateLoop,
    UpdateWithoutEffect,
    Updating,
    VersionNotServed,
    WaitingForProviderConfig,
    WaitingForReference,
    WaitingForSecret,
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// For a stored condition, whose reason may be one that this release does not know.
impl PartialEq<Reason> for String {
    fn eq(&self, reason: &Reason) -> bool {
        self == reason.as_str()
    }
}

pub type Result<T = (), E = Blocked> = std::result::Result<T, E>;

pub type Outcome = Result<Progress>;

#[derive(Clone, Debug)]
pub enum Progress {
    /// The resource is in sync, or the object is gone.
    Done,
    /// A step was made, and the next reconcile can follow at once.
    Step(Reason, String),
}

/// What keeps a reconcile from going on.
///
/// The message is safe to show: AWS's words are redacted before they get here.
#[derive(Clone, Debug, PartialEq)]
pub struct Blocked {
    pub reason: Reason,
    pub message: String,
    pub retry: Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// The object changed under the reconcile, so there is nothing to report.
    Outdated,
    /// AWS is working.
    Busy,
    /// A call failed in a way that passes by itself.
    Failing,
    /// A watch says when to go on. The poll is only a safety net.
    Watched,
    /// It needs a person, and looking again costs no write.
    Stalled,
    /// It needs a person, and AWS is not asked again until the backoff ends or an input changes.
    Refused,
}

impl Retry {
    pub fn because(self, reason: Reason, message: impl Into<String>) -> Blocked {
        Blocked { reason, message: message.into(), retry: self }
    }

    pub fn needs_person(self) -> bool {
        matches!(self, Self::Stalled | Self::Refused)
    }

    /// Ends the reconcile if there is any problem.
    pub fn unless_empty(self, reason: Reason, problems: &[String]) -> Result {
        if problems.is_empty() { Ok(()) } else { Err(self.because(reason, problems.join("; "))) }
    }
}

impl Blocked {
    pub fn outdated() -> Self {
        Retry::Outdated.because(Reason::KubernetesError, "the object changed meanwhile")
    }
}

/// Cuts text to at most `limit` bytes, and marks the cut.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    format!("{}...", &text[..text.floor_char_boundary(limit - 3)])
}
