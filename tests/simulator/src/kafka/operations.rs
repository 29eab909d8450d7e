//! The protocol that all cluster updates share: one at a time, each with the current version.
//!
//! The version changes when an update is accepted, and the settings only when it completes.

use std::time::Instant;

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::settings::{PROVISIONED, Settings, effective};
use super::updates::{Change, Update};
use super::{Kafka, check_arn, check_state, check_version, gone, is_v2, new_version, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, number, pick, replace, strings, text};
use crate::lifecycle::Lifecycle;
use crate::random;
use crate::request::{Request, timestamp};

const REBOOT: &str = "REBOOT_NODE";

#[derive(Clone)]
pub(super) struct Operation {
    /// V1's ClusterOperationInfo.
    pub info: Value,
    /// The cluster's settings once the operation has succeeded.
    pub target: Value,
    failure: Option<Value>,
    pending_until: Instant,
    ends: Instant,
}

impl Operation {
    fn set_phase(&mut self, phase: &str) {
        let verb = if text(&self.info["OperationType"]) == REBOOT { "REBOOT" } else { "UPDATE" };
        self.info["OperationState"] = Value::from(format!("{verb}_{phase}"));
    }

    fn is_running(&self) -> bool {
        self.info["EndTime"].is_null()
    }

    fn summary_v2(&self) -> Value {
        let mut summary = pick(
            &self.info,
            &["ClusterArn", "EndTime", "OperationArn", "OperationState", "OperationType"],
        );
        summary["ClusterType"] = json!("PROVISIONED");
        summary["StartTime"] = self.info["CreationTime"].clone();
        summary
    }
}

impl Cluster {
    pub fn running_operation(&self) -> Option<&Operation> {
        self.operations.last().filter(|operation| operation.is_running())
    }

    pub fn settle_operation(&mut self, now: Instant) {
        let Some(operation) = self.operations.last_mut().filter(|operation| operation.is_running())
        else {
            return;
        };
        if now >= operation.ends {
            match operation.failure.take() {
                Some(error_info) => {
                    operation.set_phase("FAILED");
                    operation.info["ErrorInfo"] = error_info;
                }
                None => {
                    operation.set_phase("COMPLETE");
                    replace(&mut self.info, &operation.target, PROVISIONED);
                    copy(&mut self.info, &operation.target, &["ZookeeperAccess"]);
                }
            }
            operation.info["EndTime"] = Value::from(timestamp());
            self.stale_view = None;
        } else if now >= operation.pending_until {
            operation.set_phase("IN_PROGRESS");
        }
    }

    fn check_idle(&self) -> Result<(), AwsError> {
        check_state(&self.life, &["ACTIVE"])?;
        // A test can force ACTIVE in the middle of an operation.
        refuse_if(self.running_operation().is_some(), "Invalid cluster state.")
    }

    fn start(
        &mut self,
        request: &Request,
        operation_type: &str,
        target: Value,
        failure: Option<Value>,
    ) -> Value {
        let arn = format!(
            "{}/{}",
            self.arn().replacen(":cluster/", ":cluster-operation/", 1),
            random::uuid()
        );
        let (before, after) = (mutable_info(&self.info), mutable_info(&target));
        let changed: Vec<&str> = after
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, _)| name.as_str())
            .filter(|name| before[*name] != after[*name])
            .collect();
        let info = json!({
            "ClientRequestId": random::uuid(),
            "ClusterArn": self.arn(),
            "CreationTime": timestamp(),
            "OperationArn": arn,
            "OperationState": "PENDING",
            "OperationType": operation_type,
            "SourceClusterInfo": pick(&before, &changed),
            "TargetClusterInfo": pick(&after, &changed),
        });
        if request.options.quirks.first_describe_stale {
            self.stale_view = Some(self.view());
        }
        let state = if operation_type == REBOOT { "REBOOTING_BROKER" } else { "UPDATING" };
        self.life = Lifecycle::passing(request, state, "ACTIVE");
        self.info["CurrentVersion"] = new_version();
        let pending_until = request.now + request.options.step / 3;
        self.operations.push(Operation {
            info,
            target,
            failure,
            pending_until,
            ends: request.step_end(),
        });
        json!({ "ClusterArn": self.arn(), "ClusterOperationArn": arn })
    }
}

impl Kafka {
    pub(super) fn update_cluster(
        &mut self,
        request: &Request,
        failure: &mut Option<Value>,
        update: Update,
    ) -> Outcome {
        let cluster = self.provisioned_cluster(request)?;
        // The loser of a race hears about the version, not about the state.
        check_version(request, &cluster.info, "cluster")?;
        cluster.check_idle()?;

        let cluster = &self.clusters[request.text("ClusterArn")];
        let mut target = cluster.info.clone();
        let Change { operation_type, subject } = update(self, cluster, request, &mut target)?;
        refuse_if(
            effective(&target) == effective(&cluster.info)
                && target["ZookeeperAccess"] == cluster.info["ZookeeperAccess"],
            &format!(
                "The request does not include any updates to the {subject} of the cluster. Verify the request, then try again."
            ),
        )?;
        Settings(&target).check()?;
        let grows =
            Settings(&target).volume()["VolumeSize"] != cluster.settings().volume()["VolumeSize"];

        let cluster = self.cluster(request)?;
        if grows && failure.is_none() {
            cluster.storage_cools_until =
                Some(request.step_end() + request.options.quirks.storage_cooldown);
        }
        Ok(cluster.start(request, operation_type, target, failure.take()))
    }

    pub(super) fn reboot_broker(
        &mut self,
        request: &Request,
        failure: &mut Option<Value>,
    ) -> Outcome {
        let cluster = self.provisioned_cluster(request)?;
        cluster.check_idle()?;
        let ids = strings(&request.input["BrokerIds"]);
        let brokers = 1..=cluster.settings().brokers();
        let valid = ids.len() == 1 && ids[0].parse::<i64>().is_ok_and(|id| brokers.contains(&id));
        refuse_if(!valid, "Specify the id of exactly one broker of the cluster.")?;
        let target = cluster.info.clone();
        Ok(cluster.start(request, REBOOT, target, failure.take()))
    }

    pub(super) fn describe_operation(&self, request: &Request) -> Outcome {
        let arn = request.text("ClusterOperationArn");
        check_arn(
            request,
            arn,
            "cluster-operation",
            "One or more of the parameters are not valid.",
        )?;
        let operation = self
            .clusters
            .values()
            .flat_map(|cluster| cluster.operations.iter())
            .find(|operation| text(&operation.info["OperationArn"]) == arn)
            .ok_or_else(gone)?;
        if !is_v2(request) {
            return Ok(json!({ "ClusterOperationInfo": operation.info }));
        }
        let mut info = operation.summary_v2();
        copy(&mut info, &operation.info, &["ErrorInfo"]);
        info["Provisioned"] = pick(&operation.info, &["SourceClusterInfo", "TargetClusterInfo"]);
        Ok(json!({ "ClusterOperationInfo": info }))
    }

    pub(super) fn list_operations(&mut self, request: &Request) -> Outcome {
        let operations = self.cluster(request)?.operations.iter();
        // Newest first, by a key that later operations do not shift.
        let keyed = operations
            .enumerate()
            .rev()
            .map(|(index, operation)| ((usize::MAX - index).to_string(), operation));
        request.page("ClusterOperationInfoList", keyed, |operation| {
            if is_v2(request) { operation.summary_v2() } else { operation.info.clone() }
        })
    }
}

/// The settings in the layout of MutableClusterInfo.
fn mutable_info(info: &Value) -> Value {
    let settings = Settings(info);
    let same = [
        "ClientAuthentication",
        "EncryptionInfo",
        "EnhancedMonitoring",
        "LoggingInfo",
        "NumberOfBrokerNodes",
        "OpenMonitoring",
        "Rebalancing",
        "StorageMode",
        "ZookeeperAccess",
    ];
    let mut mutable = pick(info, &same);
    mutable["InstanceType"] = Value::from(settings.instance_type());
    mutable["KafkaVersion"] = Value::from(settings.version());
    mutable["ConnectivityInfo"] = settings.connectivity().clone();
    mutable["BrokerEBSVolumeInfo"] = json!([{
        "KafkaBrokerNodeId": "All",
        "VolumeSizeGB": settings.volume()["VolumeSize"],
        "ProvisionedThroughput": settings.volume()["ProvisionedThroughput"],
    }]);
    let software = &info["CurrentBrokerSoftwareInfo"];
    if let Some(arn) = software["ConfigurationArn"].as_str() {
        mutable["ConfigurationInfo"] =
            json!({ "Arn": arn, "Revision": number(&software["ConfigurationRevision"]) });
    }
    mutable
}
