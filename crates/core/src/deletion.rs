//! Decides whether deleting an object deletes its resource, as far as the object alone can say.
//!
//! What keeps a resource through others is worked out in `cache::keepers`.

use crate::{
    EXTERNAL_NAME, Object,
    record::{Origin, Record},
};
use ferrule_api::{
    descriptor::Kind,
    envelope::{AdoptionPolicy, DeletionPolicy, ManagementPolicy},
    provider_config::ProviderConfigSpec,
};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Keep(Cause),
    /// The object or its provider config says so.
    Delete,
    /// It is deleted unless a kept resource needs it.
    Default,
}

/// Why a resource stays in AWS.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Policy,
    ConfigPolicy,
    MayNotDelete,
    Data,
    Adopted,
    /// These name the kept resource or its object.
    UsedBy(String),
    PartOf(String),
    CrdDeleted,
    /// This object takes it over.
    Moved(String),
    /// This object of another namespace uses it, and its grant is gone.
    UsedElsewhere(String),
    UnseenUsers,
}

impl Cause {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Policy | Self::ConfigPolicy | Self::MayNotDelete => "Policy",
            Self::Data => "HoldsData",
            Self::Adopted => "Adopted",
            Self::UsedBy(_) => "UsedByKept",
            Self::PartOf(_) => "PartOfKept",
            Self::CrdDeleted => "CrdDeleted",
            Self::Moved(_) => "Moved",
            Self::UsedElsewhere(_) | Self::UnseenUsers => "UsedElsewhere",
        }
    }

    /// Whether it also holds against `deletionPolicy: Delete`.
    pub fn overrides_policy(&self) -> bool {
        matches!(self, Self::Moved(_) | Self::UsedElsewhere(_) | Self::UnseenUsers)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Policy => write!(out, "its deletionPolicy is Orphan"),
            Self::ConfigPolicy => write!(out, "its provider config's deletionPolicy is Orphan"),
            Self::MayNotDelete => write!(out, "the object may not delete"),
            Self::Data => write!(out, "it holds data"),
            Self::Adopted => write!(out, "it was adopted"),
            Self::UsedBy(user) => write!(out, "it is used by {user}, which is kept"),
            Self::PartOf(parent) => write!(out, "it is part of {parent}, which is kept"),
            Self::CrdDeleted => write!(out, "its object goes with its CRD"),
            Self::Moved(heir) => write!(out, "it moves to {heir}"),
            Self::UsedElsewhere(user) => {
                write!(out, "it is used by {user}, under a grant that has gone")
            }
            Self::UnseenUsers => {
                write!(out, "it was granted to a namespace that this operator does not read")
            }
        }
    }
}

/// What an object and its record say about that, small enough to keep for every object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts {
    pub policy: Option<DeletionPolicy>,
    may_delete: bool,
    origin: Option<Origin>,
    adoption: Option<AdoptionPolicy>,
    has_external_name: bool,
}

impl Facts {
    pub fn of(object: &Object, record: &Record) -> Self {
        let spec = object.spec.as_ref().ok();
        let origin = match &record.resource {
            Some(held) => held.origin.or(held.created.then_some(Origin::Created)),
            None => record.intent.as_ref().map(|_| Origin::Created),
        };
        Self {
            policy: spec.and_then(|spec| spec.deletion_policy),
            may_delete: spec.is_some_and(|spec| spec.allows(ManagementPolicy::Delete)),
            origin,
            adoption: spec.and_then(|spec| spec.adoption.as_ref()?.policy),
            has_external_name: object.annotation(EXTERNAL_NAME).is_some(),
        }
    }

    pub fn rule(&self, kind: &Kind, config: Option<&ProviderConfigSpec>) -> Rule {
        if !self.may_delete || config.is_some_and(|config| config.observe_only) {
            return Rule::Keep(Cause::MayNotDelete);
        }
        match (self.policy, config.and_then(|config| config.deletion_policy)) {
            (Some(DeletionPolicy::Orphan), _) => Rule::Keep(Cause::Policy),
            (None, Some(DeletionPolicy::Orphan)) => Rule::Keep(Cause::ConfigPolicy),
            (Some(DeletionPolicy::Delete), _) | (None, Some(DeletionPolicy::Delete)) => {
                Rule::Delete
            }
            (None, None) if kind.is_setting || kind.bundle => Rule::Default,
            (None, None) if kind.holds_data => Rule::Keep(Cause::Data),
            (None, None) if self.is_adopted(config) => Rule::Keep(Cause::Adopted),
            (None, None) => Rule::Default,
        }
    }

    /// Whether an object with these settings counts as adopted where the origin is unknown.
    pub fn may_adopt(&self, config: Option<&ProviderConfigSpec>) -> bool {
        let policy = self.adoption.or(config.map(|config| config.adoption.policy));
        self.has_external_name
            || matches!(policy, Some(AdoptionPolicy::IfExists | AdoptionPolicy::Required))
    }

    fn is_adopted(&self, config: Option<&ProviderConfigSpec>) -> bool {
        self.origin.map_or_else(|| self.may_adopt(config), |origin| origin == Origin::Adopted)
    }
}
