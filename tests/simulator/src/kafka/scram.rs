//! SCRAM secret associations. Single secrets fail with HTTP 200, while the others still apply.

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::settings::SCRAM;
use super::{Kafka, refuse_if};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::strings;
use crate::request::Request;

const MAX_PER_CALL: usize = 10;
const MAX_PER_CLUSTER: usize = 1000;

impl Kafka {
    pub(super) fn associate_secrets(&mut self, request: &Request) -> Outcome {
        let cluster = self.scram_cluster(request)?;
        cluster.check_serving()?;
        let given = strings(&request.input["SecretArnList"]);
        let added = given.iter().filter(|secret| !cluster.secrets.contains(**secret)).count();
        refuse_if(
            cluster.secrets.len() + added > MAX_PER_CLUSTER,
            "A cluster can have at most 1000 SCRAM secrets.",
        )?;
        let own_secrets = format!(
            "arn:aws:secretsmanager:{}:{}:secret:",
            request.region, request.options.account
        );
        let mut failed = Vec::new();
        for secret in given {
            let problem = match secret.strip_prefix(own_secrets.as_str()) {
                None => {
                    Some("The provided secret must be in the account and region of the cluster.")
                }
                Some(name) if !name.starts_with("AmazonMSK_") => Some(
                    "The provided secret name is invalid. It must start with the prefix AmazonMSK_.",
                ),
                Some(_) => {
                    let repeated = !cluster.secrets.insert(secret.to_owned());
                    (repeated && request.options.quirks.repeated_association_fails)
                        .then_some("The provided secret is already associated with this cluster.")
                }
            };
            failed.extend(problem.map(|message| unprocessed(secret, message)));
        }
        Ok(json!({ "ClusterArn": cluster.arn(), "UnprocessedScramSecrets": failed }))
    }

    pub(super) fn disassociate_secrets(&mut self, request: &Request) -> Outcome {
        let cluster = self.scram_cluster(request)?;
        let mut failed = Vec::new();
        for secret in strings(&request.input["SecretArnList"]) {
            if !cluster.secrets.remove(secret) {
                failed.push(unprocessed(
                    secret,
                    "The provided secret is not associated with this cluster.",
                ));
            }
        }
        Ok(json!({ "ClusterArn": cluster.arn(), "UnprocessedScramSecrets": failed }))
    }

    pub(super) fn list_secrets(&mut self, request: &Request) -> Outcome {
        let cluster = self.provisioned_cluster(request)?;
        cluster.check_serving()?;
        let secrets = cluster.secrets.iter().map(|secret| (secret, secret.as_str()));
        request.page("SecretArnList", secrets, Value::from)
    }

    /// The cluster, after the checks that fail a whole batch call.
    fn scram_cluster(&mut self, request: &Request) -> Result<&mut Cluster, AwsError> {
        let cluster = self.provisioned_cluster(request)?;
        let secrets = strings(&request.input["SecretArnList"]);
        refuse_if(
            !(1..=MAX_PER_CALL).contains(&secrets.len()),
            "Specify between 1 and 10 secrets.",
        )?;
        refuse_if(
            secrets
                .iter()
                .any(|secret| Arn::parse(secret).is_none_or(|arn| arn.service != "secretsmanager")),
            "The provided secret ARN is invalid.",
        )?;
        refuse_if(
            !cluster.settings().uses(SCRAM),
            "SASL/SCRAM client authentication must be enabled for the cluster.",
        )?;
        Ok(cluster)
    }
}

fn unprocessed(secret: &str, message: &str) -> Value {
    json!({ "SecretArn": secret, "ErrorCode": "InvalidSecretArn", "ErrorMessage": message })
}
