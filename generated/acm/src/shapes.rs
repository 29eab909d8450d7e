// Generated from schemas/acm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! Conversions between JSON and the SDK types that those operations reach.

// Which of these a service needs depends on its shapes.
#![allow(unused_imports)]

use crate::{Input, Output, Sdk};
use aws_sdk_acm::types;
use ferrule_api::{
    bind::{self, Built, FromJson, ToJson},
    service::Failure,
};
use serde_json::Value;

pub const TAG_LIST: bind::Codec = bind::Codec::Pairs { key: "key", value: "value" };

ferrule_api::bind_enums!(Sdk:
    types::CertificateExport,
    types::CertificateKeyPairOrigin,
    types::CertificateManagedBy,
    types::CertificateStatus,
    types::CertificateTransparencyLoggingPreference,
    types::CertificateType,
    types::DomainStatus,
    types::ExtendedKeyUsageName,
    types::FailureReason,
    types::KeyAlgorithm,
    types::KeyUsageName,
    types::RecordType,
    types::RenewalEligibility,
    types::RenewalStatus,
    types::RevocationReason,
    types::SortBy,
    types::SortOrder,
    types::UpdateStatus,
    types::UpdateType,
    types::ValidationMethod,
);

impl FromJson<Sdk> for types::CertificateOptions {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_certificate_transparency_logging_preference(
                input.get("certificateTransparencyLoggingPreference")?,
            )
            .set_export(input.get("export")?)
            .set_validation_method(input.get("validationMethod")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::DomainValidationOption {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_domain_name(input.get("domainName")?)
            .set_validation_domain(input.get("validationDomain")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Filters {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder()
            .set_export_option(input.get("exportOption")?)
            .set_extended_key_usage(input.get("extendedKeyUsage")?)
            .set_key_types(input.get("keyTypes")?)
            .set_key_usage(input.get("keyUsage")?)
            .set_managed_by(input.get("managedBy")?)
            .build()
            .built()
    }
}

impl FromJson<Sdk> for types::Tag {
    fn from_json(value: &Value) -> Result<Self, Failure> {
        let input = Input::new(value);
        Self::builder().set_key(input.get("key")?).set_value(input.get("value")?).build().built()
    }
}

impl ToJson<Sdk> for types::CertificateDetail {
    fn to_json(&self) -> Value {
        Output::default()
            .with("acmeAccountId", &self.acme_account_id)
            .with("acmeEndpointArn", &self.acme_endpoint_arn)
            .with("certificateArn", &self.certificate_arn)
            .with("certificateAuthorityArn", &self.certificate_authority_arn)
            .with("certificateKeyPairOrigin", &self.certificate_key_pair_origin)
            .with("createdAt", &self.created_at)
            .with("domainName", &self.domain_name)
            .with("domainValidationOptions", &self.domain_validation_options)
            .with("extendedKeyUsages", &self.extended_key_usages)
            .with("failureReason", &self.failure_reason)
            .with("importedAt", &self.imported_at)
            .with("inUseBy", &self.in_use_by)
            .with("issuedAt", &self.issued_at)
            .with("issuer", &self.issuer)
            .with("keyAlgorithm", &self.key_algorithm)
            .with("keyUsages", &self.key_usages)
            .with("managedBy", &self.managed_by)
            .with("notAfter", &self.not_after)
            .with("notBefore", &self.not_before)
            .with("options", &self.options)
            .with("renewalEligibility", &self.renewal_eligibility)
            .with("renewalSummary", &self.renewal_summary)
            .with("revocationReason", &self.revocation_reason)
            .with("revokedAt", &self.revoked_at)
            .with("serial", &self.serial)
            .with("signatureAlgorithm", &self.signature_algorithm)
            .with("status", &self.status)
            .with("subject", &self.subject)
            .with("subjectAlternativeNames", &self.subject_alternative_names)
            .with("type", &self.r#type)
            .with("updateSummary", &self.update_summary)
            .finish()
    }
}

impl ToJson<Sdk> for types::CertificateOptions {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "certificateTransparencyLoggingPreference",
                &self.certificate_transparency_logging_preference,
            )
            .with("export", &self.export)
            .with("validationMethod", &self.validation_method)
            .finish()
    }
}

impl ToJson<Sdk> for types::CertificateSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("certificateArn", &self.certificate_arn)
            .with("certificateKeyPairOrigin", &self.certificate_key_pair_origin)
            .with("createdAt", &self.created_at)
            .with("domainName", &self.domain_name)
            .with("exportOption", &self.export_option)
            .with("exported", &self.exported)
            .with("extendedKeyUsages", &self.extended_key_usages)
            .with(
                "hasAdditionalSubjectAlternativeNames",
                &self.has_additional_subject_alternative_names,
            )
            .with("importedAt", &self.imported_at)
            .with("inUse", &self.in_use)
            .with("issuedAt", &self.issued_at)
            .with("keyAlgorithm", &self.key_algorithm)
            .with("keyUsages", &self.key_usages)
            .with("managedBy", &self.managed_by)
            .with("notAfter", &self.not_after)
            .with("notBefore", &self.not_before)
            .with("renewalEligibility", &self.renewal_eligibility)
            .with("revokedAt", &self.revoked_at)
            .with("status", &self.status)
            .with("subjectAlternativeNameSummaries", &self.subject_alternative_name_summaries)
            .with("type", &self.r#type)
            .finish()
    }
}

impl ToJson<Sdk> for types::DomainValidation {
    fn to_json(&self) -> Value {
        Output::default()
            .with("domainName", &self.domain_name)
            .with("httpRedirect", &self.http_redirect)
            .with("resourceRecord", &self.resource_record)
            .with("validationDomain", &self.validation_domain)
            .with("validationEmails", &self.validation_emails)
            .with("validationMethod", &self.validation_method)
            .with("validationStatus", &self.validation_status)
            .finish()
    }
}

impl ToJson<Sdk> for types::DomainValidationMethodUpdateSummary {
    fn to_json(&self) -> Value {
        Output::default().with("from", &self.from).with("to", &self.to).finish()
    }
}

impl ToJson<Sdk> for types::ExtendedKeyUsage {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).with("oid", &self.oid).finish()
    }
}

impl ToJson<Sdk> for types::HttpRedirect {
    fn to_json(&self) -> Value {
        Output::default()
            .with("redirectFrom", &self.redirect_from)
            .with("redirectTo", &self.redirect_to)
            .finish()
    }
}

impl ToJson<Sdk> for types::KeyUsage {
    fn to_json(&self) -> Value {
        Output::default().with("name", &self.name).finish()
    }
}

impl ToJson<Sdk> for types::RenewalSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with("domainValidationOptions", &self.domain_validation_options)
            .with("renewalStatus", &self.renewal_status)
            .with("renewalStatusReason", &self.renewal_status_reason)
            .with("updatedAt", &self.updated_at)
            .finish()
    }
}

impl ToJson<Sdk> for types::ResourceRecord {
    fn to_json(&self) -> Value {
        Output::default()
            .with("name", &self.name)
            .with("type", &self.r#type)
            .with("value", &self.value)
            .finish()
    }
}

impl ToJson<Sdk> for types::Tag {
    fn to_json(&self) -> Value {
        Output::default().with("key", &self.key).with("value", &self.value).finish()
    }
}

impl ToJson<Sdk> for types::UpdateSummary {
    fn to_json(&self) -> Value {
        Output::default()
            .with(
                "domainValidationMethodUpdateSummary",
                &self.domain_validation_method_update_summary,
            )
            .with("requestedAt", &self.requested_at)
            .with("status", &self.status)
            .with("type", &self.r#type)
            .with("updatedAt", &self.updated_at)
            .finish()
    }
}
