// Generated from schemas/acm.*hcl and botocore 1.45.8 by `cargo xtask codegen`. Do not edit.
//! One function per operation that the acm kinds use.

use crate::{Input, Output, Sdk};
use ferrule_api::{
    bind,
    service::{Calling, Client, Failure, Outcome},
};
use serde_json::Value;

impl Client for Sdk {
    fn call<'a>(&'a self, operation: &'a str, input: &'a Value) -> Calling<'a> {
        let input = Input::new(input);
        match operation {
            "AddTagsToCertificate" => Box::pin(self.add_tags_to_certificate(input)),
            "DeleteCertificate" => Box::pin(self.delete_certificate(input)),
            "DescribeCertificate" => Box::pin(self.describe_certificate(input)),
            "ListCertificates" => Box::pin(self.list_certificates(input)),
            "ListTagsForCertificate" => Box::pin(self.list_tags_for_certificate(input)),
            "RemoveTagsFromCertificate" => Box::pin(self.remove_tags_from_certificate(input)),
            "RequestCertificate" => Box::pin(self.request_certificate(input)),
            "UpdateCertificateOptions" => Box::pin(self.update_certificate_options(input)),
            _ => Box::pin(
                async move { Err(Failure::NotSent(format!("{operation} has no binding"))) },
            ),
        }
    }
}

impl Sdk {
    async fn add_tags_to_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .add_tags_to_certificate()
            .set_certificate_arn(input.get("certificateArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn delete_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .delete_certificate()
            .set_certificate_arn(input.get("certificateArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn describe_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .describe_certificate()
            .set_certificate_arn(input.get("certificateArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("certificate", &output.certificate).reply(&output)
    }

    async fn list_certificates(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_certificates()
            .set_certificate_key_pair_origins(input.get("certificateKeyPairOrigins")?)
            .set_certificate_statuses(input.get("certificateStatuses")?)
            .set_includes(input.get("includes")?)
            .set_max_items(input.get("maxItems")?)
            .set_next_token(input.get("nextToken")?)
            .set_sort_by(input.get("sortBy")?)
            .set_sort_order(input.get("sortOrder")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default()
            .with("certificateSummaryList", &output.certificate_summary_list)
            .with("nextToken", &output.next_token)
            .reply(&output)
    }

    async fn list_tags_for_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .list_tags_for_certificate()
            .set_certificate_arn(input.get("certificateArn")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().decode("tags", &output.tags, &crate::shapes::TAG_LIST).reply(&output)
    }

    async fn remove_tags_from_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .remove_tags_from_certificate()
            .set_certificate_arn(input.get("certificateArn")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }

    async fn request_certificate(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .request_certificate()
            .set_certificate_authority_arn(input.get("certificateAuthorityArn")?)
            .set_domain_name(input.get("domainName")?)
            .set_domain_validation_options(input.get("domainValidationOptions")?)
            .set_idempotency_token(input.get("idempotencyToken")?)
            .set_key_algorithm(input.get("keyAlgorithm")?)
            .set_managed_by(input.get("managedBy")?)
            .set_options(input.get("options")?)
            .set_subject_alternative_names(input.get("subjectAlternativeNames")?)
            .set_tags(input.encode("tags", &crate::shapes::TAG_LIST)?)
            .set_validation_method(input.get("validationMethod")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().with("certificateArn", &output.certificate_arn).reply(&output)
    }

    async fn update_certificate_options(&self, input: Input<'_>) -> Outcome {
        let output = self
            .0
            .update_certificate_options()
            .set_certificate_arn(input.get("certificateArn")?)
            .set_options(input.get("options")?)
            .send()
            .await
            .map_err(bind::failure)?;
        Output::default().reply(&output)
    }
}
