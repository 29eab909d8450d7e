//! The further certificates of listeners, which are taken to exist and to have a default one.

use std::collections::BTreeSet;

use serde_json::json;

use crate::error::{AwsError, Outcome};
use crate::json::{items, text};
use crate::request::Request;
use crate::world::Resource;

const MAX_CERTIFICATES: usize = 25;

#[derive(Clone, Default)]
pub struct Listeners {
    /// Each is the ARN of a listener and that of a certificate.
    certificates: BTreeSet<(String, String)>,
}

impl Listeners {
    pub fn serve(&mut self, request: &Request) -> Outcome {
        let listener = request.text("ListenerArn");
        let given = items(&request.input["Certificates"]).iter();
        let given = Vec::from_iter(
            given.map(|one| (listener.to_owned(), text(&one["CertificateArn"]).to_owned())),
        );
        let held = self.certificates.iter().filter(|(own, _)| own == listener);
        match request.operation {
            "DescribeListenerCertificates" => {
                let default = format!(
                    "arn:aws:acm:{}:{}:certificate/default",
                    request.region, request.options.account
                );
                let all = held.map(|(_, arn)| (arn.clone(), false)).chain([(default, true)]);
                let keyed =
                    all.map(|(arn, is_default)| (format!("{is_default} {arn}"), (arn, is_default)));
                request.page(
                    "Certificates",
                    keyed,
                    |(arn, is_default)| json!({ "CertificateArn": arn, "IsDefault": is_default }),
                )
            }
            "AddListenerCertificates" => {
                if BTreeSet::from_iter(held.chain(&given)).len() > MAX_CERTIFICATES {
                    let message = "You have reached the limit on the number of certificates.";
                    return Err(AwsError::new(400, "TooManyCertificatesException", message));
                }
                self.certificates.extend(given);
                Ok(json!({ "Certificates": request.input["Certificates"] }))
            }
            "RemoveListenerCertificates" => {
                self.certificates.retain(|pair| !given.contains(pair));
                Ok(json!({}))
            }
            _ => Err(request.unsupported()),
        }
    }

    pub fn using(&self, certificate: &str) -> Vec<&str> {
        let pairs = self.certificates.iter().filter(|(_, own)| own == certificate);
        pairs.map(|(listener, _)| listener.as_str()).collect()
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let resource = |(listener, certificate): &(String, String)| {
            let state = json!({ "ListenerArn": listener, "Certificates": [{ "CertificateArn": certificate }] });
            Resource::new(
                "ListenerCertificate",
                certificate,
                &format!("{listener} {certificate}"),
                state,
            )
        };
        self.certificates.iter().map(resource).collect()
    }
}
