//! Ferrule's own kinds, which stand for no AWS resource and come with every selection of kinds.

use crate::{GROUP, envelope::ProviderConfigKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnKind {
    Config(ProviderConfigKind),
    Grant,
    Output,
}

impl OwnKind {
    pub const ALL: [Self; 4] = [
        Self::Config(ProviderConfigKind::ClusterProviderConfig),
        Self::Config(ProviderConfigKind::ProviderConfig),
        Self::Output,
        Self::Grant,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Config(kind) => kind.name(),
            Self::Grant => "ReferenceGrant",
            Self::Output => "Output",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Config(kind) => kind.plural(),
            Self::Grant => "referencegrants",
            Self::Output => "outputs",
        }
    }

    pub fn is_namespaced(self) -> bool {
        self != Self::Config(ProviderConfigKind::ClusterProviderConfig)
    }

    pub fn crd_name(self) -> String {
        format!("{}.{GROUP}", self.plural())
    }
}
