//! Creating, reading and deleting provisioned and serverless clusters.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use serde_json::{Value, json};

use super::operations::Operation;
use super::settings::{self, PROVISIONED, Settings};
use super::tags::merged_tags;
use super::topics::Topic;
use super::{
    Kafka, brokers, catalog, check_arn, check_name_is_free, check_version, gone, is_v2, name_in,
    new_arn, new_version, refuse_if, replicators,
};
use crate::arn::Arn;
use crate::error::{AwsError, Outcome};
use crate::json::{merge, pick, text};
use crate::lifecycle::Lifecycle;
use crate::random;
use crate::request::{Request, timestamp};
use crate::world::Resource;

/// The members that V2 leaves at the top level.
const COMMON: &[&str] = &[
    "ActiveOperationArn",
    "ClusterArn",
    "ClusterName",
    "CreationTime",
    "CurrentVersion",
    "State",
    "StateInfo",
    "Tags",
];

#[derive(Clone)]
pub(super) struct Cluster {
    /// V1's ClusterInfo without the state. A serverless cluster has `Serverless` for its settings.
    pub info: Value,
    pub life: Lifecycle,
    pub operations: Vec<Operation>,
    /// What the next describe shows instead of the running operation.
    pub stale_view: Option<Value>,
    pub storage_cools_until: Option<Instant>,
    pub policy: Option<Value>,
    pub secrets: BTreeSet<String>,
    pub topics: BTreeMap<String, Topic>,
}

impl Cluster {
    pub fn arn(&self) -> &str {
        text(&self.info["ClusterArn"])
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.info)
    }

    pub fn is_serverless(&self) -> bool {
        self.info["Serverless"].is_object()
    }

    pub fn refuse_if_serverless(&self) -> Result<(), AwsError> {
        refuse_if(
            self.is_serverless(),
            "This operation cannot be performed on serverless clusters.",
        )
    }

    /// Refuses unless the brokers are serving clients.
    pub fn check_serving(&self) -> Result<(), AwsError> {
        let serving =
            self.life.is_in(&["ACTIVE", "UPDATING", "MAINTENANCE", "HEALING", "REBOOTING_BROKER"]);
        refuse_if(!serving, "Invalid cluster state.")
    }

    /// Returns whether the cluster still exists.
    pub fn settle(&mut self, now: Instant) -> bool {
        self.settle_operation(now);
        self.topics.retain(|_, topic| topic.life.settle(now));
        self.life.settle(now)
    }

    pub fn view(&self) -> Value {
        let mut view = self.info.clone();
        view["State"] = Value::from(self.life.state());
        if let Some(reason) = self.life.reason() {
            view["StateInfo"] = json!({ "Code": self.life.state(), "Message": reason });
        }
        if let Some(operation) = self.running_operation() {
            view["ActiveOperationArn"] = operation.info["OperationArn"].clone();
        }
        view
    }

    /// The cluster and everything that goes with it when it is deleted.
    pub fn inventory(&self) -> Vec<Resource> {
        let (arn, name) = (self.arn(), name_in(self.arn()));
        let mut resources = vec![if self.is_serverless() {
            Resource::new("ServerlessCluster", name, arn, nest_for_v2(&self.view()))
        } else {
            Resource::new("Cluster", name, arn, self.view())
        }];
        if let Some(policy) = &self.policy {
            let mut state = policy.clone();
            state["ClusterArn"] = Value::from(arn);
            resources.push(Resource::new("ClusterPolicy", name, arn, state));
        }
        for secret in &self.secrets {
            let secret_name = secret.rsplit(':').next().unwrap_or_default();
            let state = json!({ "ClusterArn": arn, "SecretArn": secret });
            resources.push(Resource::new("ScramSecret", secret_name, secret, state));
        }
        for (topic_name, topic) in &self.topics {
            let mut state = topic.view();
            state["ClusterArn"] = Value::from(arn);
            resources.push(Resource::new(
                "Topic",
                topic_name,
                text(&topic.fields["TopicArn"]),
                state,
            ));
        }
        resources
    }
}

impl Kafka {
    pub(super) fn create_cluster(&mut self, request: &Request) -> Outcome {
        let name = request.text("ClusterName");
        refuse_if(
            !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'),
            "The cluster name can contain only letters, digits and hyphens.",
        )?;
        refuse_if(
            is_v2(request) && request.has("Provisioned") == request.has("Serverless"),
            "Specify exactly one of Provisioned and Serverless.",
        )?;
        let (mut info, arn) = if request.has("Serverless") {
            let arn = request.arn(&format!("cluster/{name}/{}-s1", random::uuid()));
            (settings::serverless(&request.input["Serverless"])?, arn)
        } else {
            let given = if is_v2(request) { &request.input["Provisioned"] } else { request.input };
            let mut info = settings::provisioned(request, given)?;
            self.check_revision(&given["ConfigurationInfo"])?;
            let arn = new_arn(request, "cluster", name);
            if !catalog::is_kraft(Settings(&info).version()) {
                merge(&mut info, &brokers::zookeeper_strings(&arn));
            }
            (info, arn)
        };
        info["Tags"] = merged_tags(&Value::Null, &request.input["Tags"])?;
        check_name_is_free(&self.clusters, name)?;
        let identity = json!({ "ClusterArn": arn, "ClusterName": name, "CreationTime": timestamp(), "CurrentVersion": new_version() });
        merge(&mut info, &identity);
        let cluster = Cluster {
            info,
            life: Lifecycle::passing(request, "CREATING", "ACTIVE"),
            operations: Vec::new(),
            stale_view: None,
            storage_cools_until: None,
            policy: None,
            secrets: BTreeSet::new(),
            topics: BTreeMap::new(),
        };
        let reply = pick(
            &present(request, cluster.view()),
            &["ClusterArn", "ClusterName", "State", "ClusterType"],
        );
        self.clusters.insert(arn, cluster);
        Ok(reply)
    }

    pub(super) fn describe_cluster(&mut self, request: &Request) -> Outcome {
        let arn = request.text("ClusterArn");
        if Arn::parse(arn).is_none() {
            let message = format!(
                "User is not authorized to perform: kafka:{} on resource: {arn}",
                request.operation
            );
            return Err(AwsError::denied(message));
        }
        let cluster = self.cluster(request)?;
        if !is_v2(request) {
            cluster.refuse_if_serverless()?;
        }
        let stale = if request.from_console { None } else { cluster.stale_view.take() };
        let view = present(request, stale.unwrap_or_else(|| cluster.view()));
        Ok(json!({ "ClusterInfo": view }))
    }

    pub(super) fn list_clusters(&self, request: &Request) -> Outcome {
        let wanted = if is_v2(request) {
            request.optional("ClusterTypeFilter").unwrap_or("ALL")
        } else {
            "PROVISIONED"
        };
        let matching = self.clusters.iter().filter(|(arn, cluster)| {
            name_in(arn).starts_with(request.text("ClusterNameFilter"))
                && (wanted == "ALL" || wanted == cluster_type(&cluster.info))
        });
        request.page("ClusterInfoList", matching, |cluster| present(request, cluster.view()))
    }

    pub(super) fn delete_cluster(&mut self, request: &Request) -> Outcome {
        let arn = request.text("ClusterArn");
        let has_dependants = self
            .vpc_connections
            .values()
            .any(|found| text(&found.fields["TargetClusterArn"]) == arn)
            || self.replicators.values().any(|found| replicators::uses_cluster(found, arn));
        let cluster = self.cluster(request)?;
        check_version(request, &cluster.info, "cluster")?;
        refuse_if(
            !cluster.life.is_in(&["ACTIVE", "FAILED"]),
            &format!("You can't delete cluster in {} state.", cluster.life.state()),
        )?;
        refuse_if(
            has_dependants && request.options.quirks.dependants_block_cluster_delete,
            "The cluster is in use by one or more VPC connections or replicators.",
        )?;
        cluster.life.vanish(request, "DELETING");
        Ok(json!({ "ClusterArn": arn, "State": "DELETING" }))
    }

    /// The cluster that the request's `ClusterArn` names.
    pub(super) fn cluster(&mut self, request: &Request) -> Result<&mut Cluster, AwsError> {
        self.cluster_at(request, request.text("ClusterArn"))
    }

    pub(super) fn cluster_at(
        &mut self,
        request: &Request,
        arn: &str,
    ) -> Result<&mut Cluster, AwsError> {
        check_arn(request, arn, "cluster", "One or more of the parameters are not valid.")?;
        self.clusters.get_mut(arn).ok_or_else(gone)
    }

    pub(super) fn provisioned_cluster(
        &mut self,
        request: &Request,
    ) -> Result<&mut Cluster, AwsError> {
        let cluster = self.cluster(request)?;
        cluster.refuse_if_serverless()?;
        Ok(cluster)
    }
}

fn cluster_type(info: &Value) -> &'static str {
    if info["Serverless"].is_object() { "SERVERLESS" } else { "PROVISIONED" }
}

/// A view as the caller gets it: in its API version, with ZooKeeper's hosts in any order.
fn present(request: &Request, mut view: Value) -> Value {
    // UpdateConnectivity sets this, but no describe returns it.
    view["ZookeeperAccess"] = Value::Null;
    for member in ["ZookeeperConnectString", "ZookeeperConnectStringTls"] {
        if view[member].is_string() {
            let hosts: Vec<String> = text(&view[member]).split(',').map(str::to_owned).collect();
            view[member] = brokers::any_three(hosts);
        }
    }
    if is_v2(request) { nest_for_v2(&view) } else { view }
}

fn nest_for_v2(view: &Value) -> Value {
    let mut nested = pick(view, COMMON);
    nested["ClusterType"] = Value::from(cluster_type(view));
    match view.get("Serverless") {
        Some(serverless) => nested["Serverless"] = serverless.clone(),
        None => nested["Provisioned"] = pick(view, PROVISIONED),
    }
    nested
}
