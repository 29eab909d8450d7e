//! Amazon MSK in one region. Resources are addressed by ARNs that a client cannot compute.

mod brokers;
mod catalog;
mod clusters;
mod configurations;
mod operations;
mod policies;
mod replicators;
mod scram;
mod settings;
mod tags;
mod topics;
mod updates;
mod vpc_connections;

use std::collections::BTreeMap;
use std::time::Instant;

use serde_json::Value;

use crate::arn::{Arn, last_segment};
use crate::ec2::Tenant;
use crate::error::{AwsError, Outcome};
use crate::json::text;
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::Request;
use crate::world::Resource;
use clusters::Cluster;
use configurations::Configuration;

/// Each map is keyed by ARN.
#[derive(Clone, Default)]
pub struct Kafka {
    clusters: BTreeMap<String, Cluster>,
    configurations: BTreeMap<String, Configuration>,
    vpc_connections: BTreeMap<String, Record>,
    replicators: BTreeMap<String, Record>,
}

impl Kafka {
    /// `existing` lists those of the input's `KafkaClusters` that exist, in whatever region.
    /// `failure` is the ErrorInfo for the next cluster operation, which takes it.
    pub fn serve(
        &mut self,
        request: &Request,
        existing: &[&str],
        failure: &mut Option<Value>,
    ) -> Outcome {
        match request.operation {
            "CreateCluster" | "CreateClusterV2" => self.create_cluster(request),
            "DescribeCluster" | "DescribeClusterV2" => self.describe_cluster(request),
            "ListClusters" | "ListClustersV2" => self.list_clusters(request),
            "DeleteCluster" => self.delete_cluster(request),

            "UpdateBrokerCount" => self.update_cluster(request, failure, updates::broker_count),
            "UpdateBrokerType" => self.update_cluster(request, failure, updates::broker_type),
            "UpdateBrokerStorage" => self.update_cluster(request, failure, updates::broker_storage),
            "UpdateStorage" => self.update_cluster(request, failure, updates::storage),
            "UpdateClusterConfiguration" => {
                self.update_cluster(request, failure, updates::configuration)
            }
            "UpdateClusterKafkaVersion" => {
                self.update_cluster(request, failure, updates::kafka_version)
            }
            "UpdateMonitoring" => self.update_cluster(request, failure, updates::monitoring),
            "UpdateSecurity" => self.update_cluster(request, failure, updates::security),
            "UpdateConnectivity" => self.update_cluster(request, failure, updates::connectivity),
            "UpdateRebalancing" => self.update_cluster(request, failure, updates::rebalancing),
            "RebootBroker" => self.reboot_broker(request, failure),
            "DescribeClusterOperation" | "DescribeClusterOperationV2" => {
                self.describe_operation(request)
            }
            "ListClusterOperations" | "ListClusterOperationsV2" => self.list_operations(request),

            "GetBootstrapBrokers" => self.bootstrap_brokers(request),
            "ListNodes" => self.list_nodes(request),
            "GetCompatibleKafkaVersions" => self.compatible_versions(request),
            "ListKafkaVersions" => brokers::list_versions(request),

            "CreateConfiguration" => self.create_configuration(request),
            "DescribeConfiguration" => self.describe_configuration(request),
            "DescribeConfigurationRevision" => self.describe_revision(request),
            "UpdateConfiguration" => self.update_configuration(request),
            "DeleteConfiguration" => self.delete_configuration(request),
            "ListConfigurations" => self.list_configurations(request),
            "ListConfigurationRevisions" => self.list_revisions(request),

            "GetClusterPolicy" => self.get_policy(request),
            "PutClusterPolicy" => self.put_policy(request),
            "DeleteClusterPolicy" => self.delete_policy(request),

            "BatchAssociateScramSecret" => self.associate_secrets(request),
            "BatchDisassociateScramSecret" => self.disassociate_secrets(request),
            "ListScramSecrets" => self.list_secrets(request),

            "CreateVpcConnection" => self.create_vpc_connection(request),
            "DescribeVpcConnection" => self.describe_vpc_connection(request),
            "DeleteVpcConnection" => self.delete_vpc_connection(request),
            "RejectClientVpcConnection" => self.reject_vpc_connection(request),
            "ListVpcConnections" => self.list_vpc_connections(request),
            "ListClientVpcConnections" => self.list_client_vpc_connections(request),

            "CreateReplicator" => self.create_replicator(request, existing),
            "DescribeReplicator" => self.describe_replicator(request),
            "UpdateReplicationInfo" => self.update_replicator(request),
            "DeleteReplicator" => self.delete_replicator(request),
            "ListReplicators" => self.list_replicators(request),

            "CreateTopic" => self.create_topic(request),
            "DescribeTopic" => self.describe_topic(request),
            "UpdateTopic" => self.update_topic(request),
            "DeleteTopic" => self.delete_topic(request),
            "ListTopics" => self.list_topics(request),

            "TagResource" => self.tag_resource(request),
            "UntagResource" => self.untag_resource(request),
            "ListTagsForResource" => self.list_tags(request),
            _ => Err(request.unsupported()),
        }
    }

    pub fn settle(&mut self, now: Instant) {
        self.clusters.retain(|_, cluster| cluster.settle(now));
        self.configurations.retain(|_, configuration| configuration.life.settle(now));
        self.vpc_connections.retain(|_, connection| connection.life.settle(now));
        self.replicators.retain(|_, replicator| replicator.life.settle(now));
        self.pass_on_broker_settings();
    }

    pub fn tenants(&self) -> Vec<Tenant> {
        let tenant = |cluster: &Cluster| {
            let brokers = &cluster.info["BrokerNodeGroupInfo"];
            Tenant::new(cluster.arn(), &brokers["ClientSubnets"], &brokers["SecurityGroups"])
        };
        self.clusters.values().map(tenant).collect()
    }

    pub fn has_cluster(&self, arn: &str) -> bool {
        self.clusters.contains_key(arn)
    }

    pub fn cluster_life(&mut self, arn: &str) -> Option<&mut Lifecycle> {
        self.clusters.get_mut(arn).map(|cluster| &mut cluster.life)
    }

    pub fn inventory(&self) -> Vec<Resource> {
        let mut resources = Vec::new();
        for cluster in self.clusters.values() {
            resources.extend(cluster.inventory());
        }
        for (arn, configuration) in &self.configurations {
            resources.push(Resource::new(
                "Configuration",
                name_in(arn),
                arn,
                configuration.truth(),
            ));
        }
        for (arn, connection) in &self.vpc_connections {
            resources.push(Resource::new(
                "VpcConnection",
                last_segment(arn),
                arn,
                connection.view("State"),
            ));
        }
        for (arn, replicator) in &self.replicators {
            resources.push(Resource::new(
                "Replicator",
                name_in(arn),
                arn,
                replicators::view(replicator),
            ));
        }
        resources
    }
}

/// The name in an ARN that ends in `TYPE/NAME/UUID`.
fn name_in(arn: &str) -> &str {
    let (_, path) = arn.split_once('/').unwrap_or_default();
    path.rsplit_once('/').map_or(path, |(name, _)| name)
}

fn new_arn(request: &Request, resource_type: &str, name: &str) -> String {
    request.arn(&format!("{resource_type}/{name}/{}-2", random::uuid()))
}

/// Authorisation runs before the lookup, so another account's ARN is denied rather than absent.
fn check_arn(
    request: &Request,
    arn: &str,
    resource_type: &str,
    if_malformed: &str,
) -> Result<(), AwsError> {
    let parts = Arn::parse(arn)
        .filter(|parts| {
            parts.service == "kafka" && parts.resource.split('/').next() == Some(resource_type)
        })
        .ok_or_else(|| bad_request(if_malformed))?;
    if parts.account == request.options.account {
        return Ok(());
    }
    let action = request.operation;
    Err(AwsError::denied(format!(
        "User is not authorized to perform: kafka:{action} on resource: {arn} \
         because no resource-based policy allows the kafka:{action} action"
    )))
}

fn check_name_is_free<T>(resources: &BTreeMap<String, T>, name: &str) -> Result<(), AwsError> {
    if resources.keys().any(|arn| name_in(arn) == name) {
        return Err(AwsError::new(
            409,
            "ConflictException",
            "A resource with this name already exists.",
        ));
    }
    Ok(())
}

fn new_version() -> Value {
    Value::from(format!("K{}", random::hex(13).to_uppercase()))
}

/// Refuses a `CurrentVersion` that differs from the one in `fields`. An absent one passes.
fn check_version(request: &Request, fields: &Value, kind: &str) -> Result<(), AwsError> {
    refuse_if(
        !request.admits("CurrentVersion", text(&fields["CurrentVersion"])),
        &format!(
            "The version of the {kind} isn’t current. Check the current version and try again."
        ),
    )
}

fn check_state(life: &Lifecycle, allowed: &[&str]) -> Result<(), AwsError> {
    refuse_if(
        !life.is_in(allowed),
        &format!(
            "This operation is only valid for resources that are in one of the following states :[{}]",
            allowed.join(", ")
        ),
    )
}

fn bad_request(message: impl Into<String>) -> AwsError {
    AwsError::invalid("kafka", message)
}

fn refuse_if(broken: bool, message: &str) -> Result<(), AwsError> {
    if broken { Err(bad_request(message)) } else { Ok(()) }
}

fn gone() -> AwsError {
    AwsError::new(404, "NotFoundException", "The requested resource doesn’t exist.")
}

/// Whether the caller wants the V2 form of a reply.
fn is_v2(request: &Request) -> bool {
    request.operation.ends_with("V2")
}
