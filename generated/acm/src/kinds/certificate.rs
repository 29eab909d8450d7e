// Generated from schemas/acm.certificate.hcl by `cargo xtask codegen`. Do not edit.
//! `spec.forProvider` and `status.atProvider` of acm.Certificate.

use ferrule_api::service::{KindEntry, through};

pub const KIND: KindEntry = KindEntry {
    name: "Certificate",
    plural: "certificates",
    descriptor: include_str!("certificate.json"),
    for_provider: through::<ForProvider>,
    at_provider: through::<AtProvider>,
};

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForProvider {
    #[serde(rename = "region", skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(rename = "certificateAuthorityArn", skip_serializing_if = "Option::is_none")]
    pub certificate_authority_arn: Option<String>,
    #[serde(rename = "certificateAuthorityArnRef", skip_serializing_if = "Option::is_none")]
    pub certificate_authority_arn_ref: Option<ferrule_api::envelope::ObjectRef>,
    #[serde(rename = "certificateAuthorityArnSelector", skip_serializing_if = "Option::is_none")]
    pub certificate_authority_arn_selector: Option<ferrule_api::envelope::Selector>,
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "domainValidationOptions", skip_serializing_if = "Option::is_none")]
    pub domain_validation_options: Option<Vec<DomainValidationOptions>>,
    #[serde(rename = "keyAlgorithm", skip_serializing_if = "Option::is_none")]
    pub key_algorithm: Option<String>,
    #[serde(rename = "options", skip_serializing_if = "Option::is_none")]
    pub options: Option<Options>,
    #[serde(rename = "subjectAlternativeNames", skip_serializing_if = "Option::is_none")]
    pub subject_alternative_names: Option<Vec<String>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DomainValidationOptions {
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "validationDomain", skip_serializing_if = "Option::is_none")]
    pub validation_domain: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    #[serde(
        rename = "certificateTransparencyLoggingPreference",
        skip_serializing_if = "Option::is_none"
    )]
    pub certificate_transparency_logging_preference: Option<String>,
    #[serde(rename = "export", skip_serializing_if = "Option::is_none")]
    pub export: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AtProvider {
    #[serde(rename = "acmeAccountId", skip_serializing_if = "Option::is_none")]
    pub acme_account_id: Option<String>,
    #[serde(rename = "acmeEndpointArn", skip_serializing_if = "Option::is_none")]
    pub acme_endpoint_arn: Option<String>,
    #[serde(rename = "arn", skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    #[serde(rename = "certificateArn", skip_serializing_if = "Option::is_none")]
    pub certificate_arn: Option<String>,
    #[serde(rename = "certificateAuthorityArn", skip_serializing_if = "Option::is_none")]
    pub certificate_authority_arn: Option<String>,
    #[serde(rename = "certificateKeyPairOrigin", skip_serializing_if = "Option::is_none")]
    pub certificate_key_pair_origin: Option<String>,
    #[serde(rename = "createdAt", skip_serializing_if = "Option::is_none")]
    pub created_at: Option<String>,
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "domainValidationOptions", skip_serializing_if = "Option::is_none")]
    pub domain_validation_options: Option<Vec<ObservedDomainValidationOptions>>,
    #[serde(rename = "extendedKeyUsages", skip_serializing_if = "Option::is_none")]
    pub extended_key_usages: Option<Vec<ObservedExtendedKeyUsages>>,
    #[serde(rename = "failureReason", skip_serializing_if = "Option::is_none")]
    pub failure_reason: Option<String>,
    #[serde(rename = "importedAt", skip_serializing_if = "Option::is_none")]
    pub imported_at: Option<String>,
    #[serde(rename = "inUseBy", skip_serializing_if = "Option::is_none")]
    pub in_use_by: Option<Vec<String>>,
    #[serde(rename = "issuedAt", skip_serializing_if = "Option::is_none")]
    pub issued_at: Option<String>,
    #[serde(rename = "issuer", skip_serializing_if = "Option::is_none")]
    pub issuer: Option<String>,
    #[serde(rename = "keyAlgorithm", skip_serializing_if = "Option::is_none")]
    pub key_algorithm: Option<String>,
    #[serde(rename = "keyUsages", skip_serializing_if = "Option::is_none")]
    pub key_usages: Option<Vec<ObservedKeyUsages>>,
    #[serde(rename = "managedBy", skip_serializing_if = "Option::is_none")]
    pub managed_by: Option<String>,
    #[serde(rename = "notAfter", skip_serializing_if = "Option::is_none")]
    pub not_after: Option<String>,
    #[serde(rename = "notBefore", skip_serializing_if = "Option::is_none")]
    pub not_before: Option<String>,
    #[serde(rename = "options", skip_serializing_if = "Option::is_none")]
    pub options: Option<ObservedOptions>,
    #[serde(rename = "renewalEligibility", skip_serializing_if = "Option::is_none")]
    pub renewal_eligibility: Option<String>,
    #[serde(rename = "renewalSummary", skip_serializing_if = "Option::is_none")]
    pub renewal_summary: Option<ObservedRenewalSummary>,
    #[serde(rename = "revocationReason", skip_serializing_if = "Option::is_none")]
    pub revocation_reason: Option<String>,
    #[serde(rename = "revokedAt", skip_serializing_if = "Option::is_none")]
    pub revoked_at: Option<String>,
    #[serde(rename = "serial", skip_serializing_if = "Option::is_none")]
    pub serial: Option<String>,
    #[serde(rename = "signatureAlgorithm", skip_serializing_if = "Option::is_none")]
    pub signature_algorithm: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "subject", skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(rename = "subjectAlternativeNames", skip_serializing_if = "Option::is_none")]
    pub subject_alternative_names: Option<Vec<String>>,
    #[serde(rename = "tags", skip_serializing_if = "Option::is_none")]
    pub tags: Option<std::collections::BTreeMap<String, String>>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "updateSummary", skip_serializing_if = "Option::is_none")]
    pub update_summary: Option<ObservedUpdateSummary>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
    #[serde(rename = "validationRecords", skip_serializing_if = "Option::is_none")]
    pub validation_records: Option<Vec<ObservedValidationRecords>>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDomainValidationOptions {
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "httpRedirect", skip_serializing_if = "Option::is_none")]
    pub http_redirect: Option<ObservedDomainValidationOptionsHttpRedirect>,
    #[serde(rename = "resourceRecord", skip_serializing_if = "Option::is_none")]
    pub resource_record: Option<ObservedDomainValidationOptionsResourceRecord>,
    #[serde(rename = "validationDomain", skip_serializing_if = "Option::is_none")]
    pub validation_domain: Option<String>,
    #[serde(rename = "validationEmails", skip_serializing_if = "Option::is_none")]
    pub validation_emails: Option<Vec<String>>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
    #[serde(rename = "validationStatus", skip_serializing_if = "Option::is_none")]
    pub validation_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDomainValidationOptionsHttpRedirect {
    #[serde(rename = "redirectFrom", skip_serializing_if = "Option::is_none")]
    pub redirect_from: Option<String>,
    #[serde(rename = "redirectTo", skip_serializing_if = "Option::is_none")]
    pub redirect_to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedDomainValidationOptionsResourceRecord {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedExtendedKeyUsages {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "oid", skip_serializing_if = "Option::is_none")]
    pub oid: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedKeyUsages {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedOptions {
    #[serde(
        rename = "certificateTransparencyLoggingPreference",
        skip_serializing_if = "Option::is_none"
    )]
    pub certificate_transparency_logging_preference: Option<String>,
    #[serde(rename = "export", skip_serializing_if = "Option::is_none")]
    pub export: Option<String>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRenewalSummary {
    #[serde(rename = "domainValidationOptions", skip_serializing_if = "Option::is_none")]
    pub domain_validation_options: Option<Vec<ObservedRenewalSummaryDomainValidationOptions>>,
    #[serde(rename = "renewalStatus", skip_serializing_if = "Option::is_none")]
    pub renewal_status: Option<String>,
    #[serde(rename = "renewalStatusReason", skip_serializing_if = "Option::is_none")]
    pub renewal_status_reason: Option<String>,
    #[serde(rename = "updatedAt", skip_serializing_if = "Option::is_none")]
    pub updated_at: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRenewalSummaryDomainValidationOptions {
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "httpRedirect", skip_serializing_if = "Option::is_none")]
    pub http_redirect: Option<ObservedRenewalSummaryDomainValidationOptionsHttpRedirect>,
    #[serde(rename = "resourceRecord", skip_serializing_if = "Option::is_none")]
    pub resource_record: Option<ObservedRenewalSummaryDomainValidationOptionsResourceRecord>,
    #[serde(rename = "validationDomain", skip_serializing_if = "Option::is_none")]
    pub validation_domain: Option<String>,
    #[serde(rename = "validationEmails", skip_serializing_if = "Option::is_none")]
    pub validation_emails: Option<Vec<String>>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
    #[serde(rename = "validationStatus", skip_serializing_if = "Option::is_none")]
    pub validation_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRenewalSummaryDomainValidationOptionsHttpRedirect {
    #[serde(rename = "redirectFrom", skip_serializing_if = "Option::is_none")]
    pub redirect_from: Option<String>,
    #[serde(rename = "redirectTo", skip_serializing_if = "Option::is_none")]
    pub redirect_to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedRenewalSummaryDomainValidationOptionsResourceRecord {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedUpdateSummary {
    #[serde(
        rename = "domainValidationMethodUpdateSummary",
        skip_serializing_if = "Option::is_none"
    )]
    pub domain_validation_method_update_summary:
        Option<ObservedUpdateSummaryDomainValidationMethodUpdateSummary>,
    #[serde(rename = "requestedAt", skip_serializing_if = "Option::is_none")]
    pub requested_at: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "updatedAt", skip_serializing_if = "Option::is_none")]
    pub updated_at: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedUpdateSummaryDomainValidationMethodUpdateSummary {
    #[serde(rename = "from", skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(rename = "to", skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedValidationRecords {
    #[serde(rename = "domainName", skip_serializing_if = "Option::is_none")]
    pub domain_name: Option<String>,
    #[serde(rename = "httpRedirect", skip_serializing_if = "Option::is_none")]
    pub http_redirect: Option<ObservedValidationRecordsHttpRedirect>,
    #[serde(rename = "resourceRecord", skip_serializing_if = "Option::is_none")]
    pub resource_record: Option<ObservedValidationRecordsResourceRecord>,
    #[serde(rename = "validationDomain", skip_serializing_if = "Option::is_none")]
    pub validation_domain: Option<String>,
    #[serde(rename = "validationEmails", skip_serializing_if = "Option::is_none")]
    pub validation_emails: Option<Vec<String>>,
    #[serde(rename = "validationMethod", skip_serializing_if = "Option::is_none")]
    pub validation_method: Option<String>,
    #[serde(rename = "validationStatus", skip_serializing_if = "Option::is_none")]
    pub validation_status: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedValidationRecordsHttpRedirect {
    #[serde(rename = "redirectFrom", skip_serializing_if = "Option::is_none")]
    pub redirect_from: Option<String>,
    #[serde(rename = "redirectTo", skip_serializing_if = "Option::is_none")]
    pub redirect_to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ObservedValidationRecordsResourceRecord {
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}
