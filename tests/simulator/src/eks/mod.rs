//! Amazon EKS in one region. Everything lives in a cluster, and goes with it.

mod access;
mod addons;
mod catalog;
mod cluster_updates;
mod clusters;
mod fargate;
mod hosting;
mod nodegroups;
mod parts;
mod pod_identity;
mod tags;
mod tokens;
mod updates;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::{Value, json};

use crate::ec2::{Ec2, Tenant};
use crate::error::{AwsError, Outcome};
use crate::iam::Iam;
use crate::json::{strings, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::Request;
use crate::world::Resource;
use clusters::Cluster;
pub use hosting::{ApiServer, Hosting};
use parts::{ADDON, ASSOCIATION, ENTRY, NODEGROUP, PROFILE, Part};
pub use tokens::{WEBHOOK, review_token};

/// What EKS looks at outside itself.
pub struct Surroundings<'a> {
    pub ec2: &'a Ec2,
    pub iam: &'a Iam,
    /// The gateway's address.
    pub host: &'a str,
    /// The error for the next update, which takes it.
    pub failure: &'a mut Option<Value>,
}

/// Members that are kept and that no reply shows.
const HIDDEN: &[&str] =
    &["accessPolicies", "bootstrapSelfManagedAddons", "isAutomatic", "podIdentities"];

#[derive(Clone, Default)]
pub struct Eks {
    /// By name.
    clusters: BTreeMap<String, Cluster>,
    /// The first reply to each operation and input that had a token.
    replies: BTreeMap<String, Value>,
}

impl Eks {
    pub fn serve(&mut self, request: &Request, around: Surroundings) -> Outcome {
        // The model has no such limit.
        refuse_if(
            request
                .optional("clientRequestToken")
                .is_some_and(|token| !(33..=126).contains(&token.chars().count())),
            "The client request token parameter must be between 33 and 126 characters.",
        )?;
        let key = request
            .has("clientRequestToken")
            .then(|| format!("{} {}", request.operation, request.input));
        if let Some(reply) = key.as_ref().and_then(|key| self.replies.get(key)) {
            return Ok(reply.clone());
        }
        let reply = self.dispatch(request, around)?;
        self.replies.extend(key.map(|key| (key, reply.clone())));
        Ok(reply)
    }

    fn dispatch(&mut self, request: &Request, around: Surroundings) -> Outcome {
        match request.operation {
            "CreateCluster" => return self.create_cluster(request, &around),
            "ListClusters" => {
                return request.page(
                    "clusters",
                    self.clusters.keys().map(|name| (name, name)),
                    |name| json!(name),
                );
            }
            "DescribeClusterVersions" => return catalog::cluster_versions(request),
            "DescribeAddonVersions" => return catalog::addon_versions(request),
            "TagResource" | "UntagResource" | "ListTagsForResource" => {
                return self.serve_tags(request);
            }
            _ => {}
        }
        let name = request
            .optional("clusterName")
            .or(request.optional("name"))
            .ok_or_else(|| request.unsupported())?;
        let cluster = self
            .clusters
            .get_mut(name)
            .ok_or_else(|| not_found(format!("No cluster found for name: {name}.")))?;
        if request.operation.contains("Access") {
            cluster.check_access_entries()?;
        }
        match request.operation {
            "DescribeCluster" => Ok(json!({ "cluster": cluster.view() })),
            "DeleteCluster" => cluster.delete(request),
            "UpdateClusterConfig" => cluster.update_config(request, around),
            "UpdateClusterVersion" => cluster.update_version(request, around),
            "AssociateEncryptionConfig" => cluster.encrypt(request, around),
            "DescribeUpdate" => cluster.describe_update(request),

            "CreateNodegroup" => cluster.create_nodegroup(request, &around),
            "DescribeNodegroup" => cluster.describe(NODEGROUP, request),
            "ListNodegroups" => cluster.list(NODEGROUP, request),
            "UpdateNodegroupConfig" => cluster.update_nodegroup_config(request, around),
            "UpdateNodegroupVersion" => cluster.update_nodegroup_version(request, around),
            "DeleteNodegroup" => cluster.start_deleting(NODEGROUP, request),

            "CreateFargateProfile" => cluster.create_profile(request, &around),
            "DescribeFargateProfile" => cluster.describe(PROFILE, request),
            "ListFargateProfiles" => cluster.list(PROFILE, request),
            "DeleteFargateProfile" => cluster.delete_profile(request),

            "CreateAddon" => cluster.create_addon(request, &around),
            "DescribeAddon" => cluster.describe(ADDON, request),
            "ListAddons" => cluster.list(ADDON, request),
            "UpdateAddon" => cluster.update_addon(request, around),
            "DeleteAddon" => cluster.start_deleting(ADDON, request),

            "CreateAccessEntry" => cluster.create_entry(request, &around),
            "DescribeAccessEntry" => cluster.describe(ENTRY, request),
            "ListAccessEntries" => cluster.list(ENTRY, request),
            "UpdateAccessEntry" => cluster.update_entry(request),
            "DeleteAccessEntry" => cluster.remove(ENTRY, request).map(|_| json!({})),
            "AssociateAccessPolicy" | "DisassociateAccessPolicy" => cluster.change_policy(request),
            "ListAssociatedAccessPolicies" => cluster.list_policies(request),

            "CreatePodIdentityAssociation" => cluster.create_association(request, &around),
            "DescribePodIdentityAssociation" => cluster.describe(ASSOCIATION, request),
            "ListPodIdentityAssociations" => cluster.list_associations(request),
            "UpdatePodIdentityAssociation" => cluster.update_association(request, &around),
            "DeletePodIdentityAssociation" => cluster.remove(ASSOCIATION, request),
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        self.clusters.retain(|_, cluster| cluster.settle(now));
    }

    pub fn tenants(&self) -> Vec<Tenant> {
        self.clusters.values().flat_map(Cluster::tenants).collect()
    }

    pub fn life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        self.record(arn).map(|record| &mut record.life)
    }

    fn record(&mut self, arn: &str) -> Option<&mut Record> {
        self.clusters.values_mut().find_map(|cluster| {
            let mut parts = cluster.parts.iter_mut();
            let part = parts
                .find(|((part, _), record)| part.arn(&record.fields) == arn)
                .map(|(_, record)| record);
            part.or((cluster.own.fields["arn"] == arn).then_some(&mut cluster.own))
        })
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for (name, cluster) in &self.clusters {
            resources.push(Resource::new("Cluster", name, cluster.arn(), cluster.truth()));
            let own =
                cluster.parts.iter().filter(|(_, record)| record.fields["isAutomatic"] != true);
            resources.extend(own.map(|((part, key), record)| {
                Resource::new(
                    part.kind,
                    key,
                    part.arn(&record.fields),
                    cluster.part_truth(part, record),
                )
            }));
        }
        resources
    }
}

impl Surroundings<'_> {
    /// Whether the role exists and its trust policy names the service.
    fn trusts(&self, role: &Value, service: &str) -> bool {
        let policy = self.iam.trust_of(text(role));
        policy.is_some_and(|policy| policy.contains(&format!("\"{service}.amazonaws.com\"")))
    }

    /// The members of each subnet or security group, which must all be in `vpc` if that is given.
    fn network(&self, ids: &Value, vpc: &Value) -> Result<Vec<&Value>, AwsError> {
        let find = |id| {
            let found = self
                .ec2
                .find(id)
                .ok_or_else(|| invalid(format!("The ID '{id}' does not exist")))?;
            refuse_if(
                !vpc.is_null() && found["VpcId"] != *vpc,
                &format!("{id} is not in the cluster's VPC."),
            )?;
            Ok(found)
        };
        strings(ids).into_iter().map(find).collect()
    }
}

/// A reason is written `Code: message`.
fn health(life: &Lifecycle) -> Value {
    let issue =
        life.reason().map(|reason| reason.split_once(": ").unwrap_or(("InternalFailure", reason)));
    json!({ "issues": Vec::from_iter(issue.map(|(code, message)| json!({ "code": code, "message": message }))) })
}

fn not_found(message: String) -> AwsError {
    AwsError::new(404, "ResourceNotFoundException", message)
}

fn invalid(message: impl Into<String>) -> AwsError {
    AwsError::invalid("eks", message)
}

fn refuse_if(broken: bool, message: &str) -> Result<(), AwsError> {
    if broken { Err(invalid(message)) } else { Ok(()) }
}

fn in_use_if(is_in_use: bool, message: &str) -> Result<(), AwsError> {
    if is_in_use { Err(AwsError::new(409, "ResourceInUseException", message)) } else { Ok(()) }
}

fn bad_request_if(broken: bool, message: &str) -> Result<(), AwsError> {
    if broken { Err(AwsError::new(400, "InvalidRequestException", message)) } else { Ok(()) }
}
