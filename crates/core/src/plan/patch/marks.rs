//! What the record remembers of each value: a digest of what was sent, and one of what AWS made of it.

use crate::{Digester, plan::UNKNOWN};

const AWAITED: char = '>';
const ACCEPTED: char = '=';
const REMOVED: char = '!';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark<'a> {
    /// Another cluster or another key made it.
    Foreign,
    /// A write has begun, and is not known to have succeeded.
    InDoubt,
    /// AWS showed this value as it was sent.
    Shown(&'a str),
    /// It was sent, and has not been read since. What AWS showed before is no result of that.
    Awaited { sent: &'a str, before: &'a str },
    /// AWS showed it in a form of its own.
    Accepted { sent: &'a str, shown: &'a str },
    /// It left the spec, and AWS was told to remove this value.
    Removed(&'a str),
}

impl<'a> Mark<'a> {
    pub fn parse(text: &'a str, digester: &Digester) -> Self {
        match (text.split_once(AWAITED), text.split_once(ACCEPTED), text.strip_prefix(REMOVED)) {
            _ if text == UNKNOWN => Self::InDoubt,
            (.., Some(shown)) => Self::Removed(shown),
            _ if !digester.can_compare(text) => Self::Foreign,
            (Some((sent, before)), ..) => Self::Awaited { sent, before },
            (_, Some((sent, shown)), _) => Self::Accepted { sent, shown },
            _ => Self::Shown(text),
        }
    }

    /// Records have this, so its form must never change.
    pub fn stored(self) -> String {
        match self {
            Self::Foreign => String::new(),
            Self::InDoubt => UNKNOWN.into(),
            Self::Shown(sent) => sent.into(),
            Self::Awaited { sent, before } => format!("{sent}{AWAITED}{before}"),
            Self::Accepted { sent, shown } => format!("{sent}{ACCEPTED}{shown}"),
            Self::Removed(shown) => format!("{REMOVED}{shown}"),
        }
    }

    pub fn sent(self) -> Option<&'a str> {
        match self {
            Self::Shown(sent) | Self::Awaited { sent, .. } | Self::Accepted { sent, .. } => {
                Some(sent)
            }
            Self::Foreign | Self::InDoubt | Self::Removed(_) => None,
        }
    }
}
