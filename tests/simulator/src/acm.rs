//! ACM's certificates in one region.
//!
//! A domain under `.test` is validated by a record in the simulated Route 53. Any other is taken to have one elsewhere.

use std::collections::BTreeMap;
use std::time::Instant;

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

use crate::elbv2::Listeners;
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, pick, strings, text, with_defaults};
use crate::random;
use crate::request::{Request, timestamp};
use crate::route53::Route53;
use crate::tag_set::TagSet;
use crate::world::Resource;

#[derive(Clone, Default)]
pub struct Acm {
    /// By ARN.
    certificates: BTreeMap<String, Certificate>,
}

#[derive(Clone)]
struct Certificate {
    fields: Value,
    tags: TagSet,
    /// ACM does not look for the records before then.
    earliest: Instant,
}

impl Acm {
    pub fn serve(&mut self, request: &Request, dns: &Route53, listeners: &Listeners) -> Outcome {
        self.certificates.values_mut().for_each(|one| one.validate(request.now, dns));
        match request.operation {
            "RequestCertificate" => return self.create(request),
            "ListCertificates" => return self.list(request),
            _ => {}
        }
        let arn = request.text("CertificateArn");
        let certificate = self.certificates.get_mut(arn).ok_or_else(|| {
            AwsError::new(
                400,
                "ResourceNotFoundException",
                format!("Could not find certificate {arn}."),
            )
        })?;
        let users = listeners.using(arn);
        match request.operation {
            "DescribeCertificate" => {
                let shown = with_defaults(&certificate.fields, json!({ "InUseBy": users }));
                Ok(json!({ "Certificate": shown }))
            }
            "UpdateCertificateOptions" => {
                let preference = ["CertificateTransparencyLoggingPreference"];
                copy(&mut certificate.fields["Options"], &request.input["Options"], &preference);
                Ok(json!({}))
            }
            "DeleteCertificate" if !users.is_empty() => Err(AwsError::new(
                400,
                "ResourceInUseException",
                format!("Certificate {arn} is in use."),
            )),
            "DeleteCertificate" => {
                self.certificates.remove(arn);
                Ok(json!({}))
            }
            "ListTagsForCertificate" => Ok(json!({ "Tags": certificate.tags.shuffled() })),
            "AddTagsToCertificate" => certificate.tags.add(request, "Tags"),
            "RemoveTagsFromCertificate" => certificate.tags.remove(request, "Tags"),
            _ => Err(request.unsupported()),
        }
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(arn, Certificate { fields, tags, .. }): (&String, &Certificate)| {
            let method = &fields["DomainValidationOptions"][0]["ValidationMethod"];
            let more = json!({ "Tags": tags.list(), "ValidationMethod": method });
            let mut state = with_defaults(fields, more);
            state["KeyAlgorithm"] = text(&fields["KeyAlgorithm"]).replace('-', "_").into();
            Resource::new("Certificate", text(&fields["DomainName"]), arn, state)
        };
        self.certificates.iter().map(resource).collect()
    }

    fn create(&mut self, request: &Request) -> Outcome {
        let (domain, is_private) =
            (request.text("DomainName").to_lowercase(), request.has("CertificateAuthorityArn"));
        let mut names = vec![&*domain];
        names.extend(
            strings(&request.input["SubjectAlternativeNames"])
                .into_iter()
                .filter(|name| *name != domain),
        );
        let method = request.optional("ValidationMethod").unwrap_or("EMAIL");
        // AWS promises no order.
        let validations = names.iter().rev().map(|name| validation(request, name, method));
        let arn = request.arn(&format!("certificate/{}", random::uuid()));
        let defaults =
            json!({ "CertificateTransparencyLoggingPreference": "ENABLED", "Export": "DISABLED" });
        let fields = json!({
            "CertificateArn": arn,
            "DomainName": domain,
            "SubjectAlternativeNames": names,
            "DomainValidationOptions": (!is_private).then(|| Vec::from_iter(validations)),
            "CertificateAuthorityArn": request.input["CertificateAuthorityArn"],
            // The one member that is not returned as it is given.
            "KeyAlgorithm": request.optional("KeyAlgorithm").unwrap_or("RSA_2048").replace('_', "-"),
            "Options": with_defaults(&request.input["Options"], defaults),
            "Type": if is_private { "PRIVATE" } else { "AMAZON_ISSUED" },
            "Status": "PENDING_VALIDATION",
            "CreatedAt": timestamp(),
        });
        let (tags, earliest) = (TagSet::given(request, "Tags")?, request.step_end());
        self.certificates.insert(arn.clone(), Certificate { fields, tags, earliest });
        Ok(json!({ "CertificateArn": arn }))
    }

    fn list(&self, request: &Request) -> Outcome {
        let asked = strings(&request.input["Includes"]["keyTypes"]);
        let types = if asked.is_empty() { vec!["RSA_1024", "RSA_2048"] } else { asked };
        let listed = self.certificates.iter().filter(|(_, one)| {
            types.contains(&&*text(&one.fields["KeyAlgorithm"]).replace('-', "_"))
        });
        request.page("CertificateSummaryList", listed, |one| {
            pick(&one.fields, &["CertificateArn", "DomainName", "Status", "Type"])
        })
    }
}

impl Certificate {
    fn validate(&mut self, now: Instant, dns: &Route53) {
        let is_proved = |one: &Value| {
            !text(&one["DomainName"]).ends_with(".test") || dns.resolves(&one["ResourceRecord"])
        };
        if now >= self.earliest
            && items(&self.fields["DomainValidationOptions"]).iter().all(is_proved)
        {
            self.fields["Status"] = "ISSUED".into();
            let domains = self.fields["DomainValidationOptions"].as_array_mut();
            domains
                .into_iter()
                .flatten()
                .for_each(|one| one["ValidationStatus"] = "SUCCESS".into());
        }
    }
}

/// A domain has the same record in every certificate of the account, and shares it with its wildcard.
fn validation(request: &Request, name: &str, method: &str) -> Value {
    let base = name.trim_start_matches("*.");
    let digest: String = digest(&SHA256, base.as_bytes())
        .as_ref()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let (label, value) = digest.split_at(32);
    let record = json!({ "Name": format!("_{label}.{base}."), "Type": "CNAME", "Value": format!("_{value}.acm-validations.aws.") });
    let mut given = items(&request.input["DomainValidationOptions"]).iter();
    let given = given.find(|option| option["DomainName"] == name);
    json!({
        "DomainName": name,
        "ValidationDomain": given.map_or(name, |option| text(&option["ValidationDomain"])),
        "ValidationMethod": method,
        "ValidationStatus": "PENDING_VALIDATION",
        "ResourceRecord": (method == "DNS").then_some(record),
    })
}
