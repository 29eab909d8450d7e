// Generated from schemas/elbv2.listener_certificate.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of elbv2.ListenerCertificate.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "ListenerCertificate",
    plural: "listenercertificates",
    descriptor: include_str!("listener_certificate.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "certificates", skip_serializing_if = "Option::is_none")]
    pub certificates: Option<Vec<Certificates>>,
    #[serde(rename = "listenerArn", skip_serializing_if = "Option::is_none")]
    pub listener_arn: Option<String>,
    #[serde(rename = "listenerArnRef", skip_serializing_if = "Option::is_none")]
    pub listener_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "listenerArnSelector", skip_serializing_if = "Option::is_none")]
    pub listener_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificates {
    #[serde(rename = "certificateArn", skip_serializing_if = "Option::is_none")]
    pub certificate_arn: Option<String>,
    #[serde(rename = "certificateArnRef", skip_serializing_if = "Option::is_none")]
    pub certificate_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "certificateArnSelector", skip_serializing_if = "Option::is_none")]
    pub certificate_arn_selector: Option<ferrule_api::envelope::Selector>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "certificates", skip_serializing_if = "Option::is_none")]
    pub certificates: Option<Vec<ObservedCertificates>>,
    #[serde(rename = "listenerArn", skip_serializing_if = "Option::is_none")]
    pub listener_arn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedCertificates {
    #[serde(rename = "certificateArn", skip_serializing_if = "Option::is_none")]
    pub certificate_arn: Option<String>,
    #[serde(rename = "isDefault", skip_serializing_if = "Option::is_none")]
    pub is_default: Option<bool>,
}
