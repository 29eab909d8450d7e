//! Replicators. Requests name clusters by ARN or id, while replies name them by alias.

use regex::Regex;
use serde_json::{Value, json};

use super::tags::merged_tags;
use super::{
    Kafka, bad_request, check_arn, check_name_is_free, check_state, check_version, gone, name_in,
    new_arn, new_version, refuse_if,
};
use crate::arn::{Arn, last_segment};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, items, merge, pick, strings, text, with_defaults};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::{Request, timestamp};

const BLOCKS: &[&str] = &["TopicReplication", "ConsumerGroupReplication"];

impl Kafka {
    pub(super) fn create_replicator(&mut self, request: &Request, existing: &[&str]) -> Outcome {
        let name = request.text("ReplicatorName");
        let given = items(&request.input["KafkaClusters"]);
        let ([first, second], [flow]) = (given, items(&request.input["ReplicationInfoList"]))
        else {
            return Err(bad_request(
                "Specify exactly two Kafka clusters and one replication flow.",
            ));
        };
        refuse_if(
            cluster_id(first) == cluster_id(second),
            "Kafka cluster list contains duplicate cluster ARNs.",
        )?;
        let role = Arn::parse(request.text("ServiceExecutionRoleArn"))
            .ok_or_else(|| bad_request("The service execution role ARN is not valid."))?;
        if role.account != request.options.account {
            return Err(AwsError::denied("Cross-account pass role is not allowed."));
        }
        refuse_if(
            flow["TargetKafkaClusterArn"]
                .as_str()
                .and_then(Arn::parse)
                .is_some_and(|arn| arn.region != request.region),
            "The replicator must be in the region of its target cluster.",
        )?;
        check_expressions(flow)?;

        let clusters: Vec<Value> = given.iter().map(describe_cluster).collect();
        let described_flow = describe_flow(request, &clusters, flow)?;
        let tags = merged_tags(&Value::Null, &request.input["Tags"])?;
        check_name_is_free(&self.replicators, name)?;
        let arn = new_arn(request, "replicator", name);
        let mut fields = json!({
            "ReplicatorArn": arn,
            "ReplicatorResourceArn": arn,
            "ReplicatorDescription": request.input["Description"],
            "IsReplicatorReference": false,
            "CreationTime": timestamp(),
            "CurrentVersion": new_version(),
            "KafkaClusters": clusters,
            "ReplicationInfoList": [described_flow],
            "Tags": tags,
        });
        copy(
            &mut fields,
            request.input,
            &["ReplicatorName", "ServiceExecutionRoleArn", "LogDelivery"],
        );

        // A missing cluster is accepted, and only found out a step later.
        let missing = given
            .iter()
            .filter_map(|cluster| cluster["AmazonMskCluster"]["MskClusterArn"].as_str())
            .find(|cluster| !existing.contains(cluster));
        let life = match missing {
            Some(cluster) => Lifecycle::failing(
                request,
                "CREATING",
                "FAILED",
                &format!("The cluster {cluster} was not found."),
            ),
            None => Lifecycle::passing(request, "CREATING", "RUNNING"),
        };
        let reply =
            json!({ "ReplicatorArn": arn, "ReplicatorName": name, "ReplicatorState": "CREATING" });
        self.replicators.insert(arn, Record { fields, life });
        Ok(reply)
    }

    pub(super) fn describe_replicator(&mut self, request: &Request) -> Outcome {
        Ok(view(self.replicator(request)?))
    }

    pub(super) fn update_replicator(&mut self, request: &Request) -> Outcome {
        let replicator = self.replicator(request)?;
        check_version(request, &replicator.fields, "replicator")?;
        check_state(&replicator.life, &["RUNNING"])?;
        check_expressions(request.input)?;
        let clusters = items(&replicator.fields["KafkaClusters"]);
        let source = alias_of(clusters, request.input, "Source")?;
        let target = alias_of(clusters, request.input, "Target")?;
        let flow = &mut replicator.fields["ReplicationInfoList"][0];
        refuse_if(
            flow["SourceKafkaClusterAlias"] != source || flow["TargetKafkaClusterAlias"] != target,
            "The replicator has no flow from this source to this target.",
        )?;
        refuse_if(
            BLOCKS.iter().all(|block| !request.has(block)) && !request.has("LogDelivery"),
            "The request does not include any updates to the replicator.",
        )?;
        merge(flow, &pick(request.input, BLOCKS));
        copy(&mut replicator.fields, request.input, &["LogDelivery"]);
        replicator.fields["CurrentVersion"] = new_version();
        replicator.life = Lifecycle::passing(request, "UPDATING", "RUNNING");
        Ok(receipt(replicator))
    }

    pub(super) fn delete_replicator(&mut self, request: &Request) -> Outcome {
        let replicator = self.replicator(request)?;
        check_version(request, &replicator.fields, "replicator")?;
        check_state(&replicator.life, &["RUNNING", "FAILED"])?;
        replicator.life.vanish(request, "DELETING");
        Ok(receipt(replicator))
    }

    pub(super) fn list_replicators(&self, request: &Request) -> Outcome {
        let prefix = request.text("ReplicatorNameFilter");
        let matching = self.replicators.iter().filter(|(arn, _)| name_in(arn).starts_with(prefix));
        request.page("Replicators", matching, summary)
    }

    fn replicator(&mut self, request: &Request) -> Result<&mut Record, AwsError> {
        let arn = request.text("ReplicatorArn");
        check_arn(request, arn, "replicator", "The provided value is not valid.")?;
        self.replicators.get_mut(arn).ok_or_else(gone)
    }
}

pub(super) fn view(replicator: &Record) -> Value {
    let mut view = replicator.fields.clone();
    view["ReplicatorState"] = Value::from(replicator.life.state());
    if let Some(reason) = replicator.life.reason() {
        view["StateInfo"] =
            json!({ "Code": "InvalidInput.InvalidKafkaCluster", "Message": reason });
    }
    view
}

pub(super) fn uses_cluster(replicator: &Record, arn: &str) -> bool {
    items(&replicator.fields["KafkaClusters"]).iter().any(|cluster| cluster_id(cluster) == arn)
}

fn receipt(replicator: &Record) -> Value {
    pick(&view(replicator), &["ReplicatorArn", "ReplicatorState"])
}

fn summary(replicator: &Record) -> Value {
    let fields = &replicator.fields;
    let abridged = |list: &str, members: &[&str]| {
        Value::Array(items(&fields[list]).iter().map(|entry| pick(entry, members)).collect())
    };
    let mut row = receipt(replicator);
    copy(
        &mut row,
        fields,
        &[
            "CreationTime",
            "CurrentVersion",
            "IsReplicatorReference",
            "ReplicatorName",
            "ReplicatorResourceArn",
        ],
    );
    row["KafkaClustersSummary"] =
        abridged("KafkaClusters", &["AmazonMskCluster", "ApacheKafkaCluster", "KafkaClusterAlias"]);
    row["ReplicationInfoSummaryList"] =
        abridged("ReplicationInfoList", &["SourceKafkaClusterAlias", "TargetKafkaClusterAlias"]);
    row
}

/// The ARN of an MSK cluster, or the id of a self-managed one.
fn cluster_id(cluster: &Value) -> &str {
    let own = cluster["AmazonMskCluster"]["MskClusterArn"].as_str();
    own.unwrap_or(text(&cluster["ApacheKafkaCluster"]["ApacheKafkaClusterId"]))
}

fn describe_cluster(cluster: &Value) -> Value {
    let id = cluster_id(cluster);
    let short_name: String = name_in(id).chars().take(12).collect();
    let alias = if short_name.is_empty() {
        id.to_owned()
    } else {
        format!("{short_name}-{}", last_segment(id))
    };
    let mut described = cluster.clone();
    described["KafkaClusterAlias"] = Value::from(alias);
    if cluster["VpcConfig"].is_object() {
        described["VpcConfig"] =
            with_defaults(&cluster["VpcConfig"], json!({ "SecurityGroupIds": [] }));
    }
    described
}

/// The alias of the cluster that `flow` names as its `Source` or `Target`.
fn alias_of(clusters: &[Value], flow: &Value, end: &str) -> Outcome {
    let named = flow[format!("{end}KafkaClusterArn")]
        .as_str()
        .or(flow[format!("{end}KafkaClusterId")].as_str());
    clusters
        .iter()
        .find(|cluster| Some(cluster_id(cluster)) == named)
        .map(|cluster| cluster["KafkaClusterAlias"].clone())
        .ok_or_else(|| {
            bad_request(format!("{end} cluster must be one of the replicator's Kafka clusters."))
        })
}

fn describe_flow(request: &Request, clusters: &[Value], flow: &Value) -> Outcome {
    let source = alias_of(clusters, flow, "Source")?;
    let target = alias_of(clusters, flow, "Target")?;
    refuse_if(source == target, "The source and target clusters must differ.")?;
    let filled = |names: [&str; 3]| {
        if request.options.quirks.exclude_lists_filled { json!(names) } else { json!([]) }
    };
    let defaults = json!({
        "SourceKafkaClusterAlias": source,
        "TargetKafkaClusterAlias": target,
        "TargetCompressionType": flow["TargetCompressionType"],
        "TopicReplication": {
            "CopyAccessControlListsForTopics": true,
            "CopyTopicConfigurations": true,
            "DetectAndCopyNewTopics": true,
            "StartingPosition": { "Type": "LATEST" },
            "TopicNameConfiguration": { "Type": "PREFIXED_WITH_SOURCE_CLUSTER_ALIAS" },
            "TopicsToExclude": filled([".*[\\-\\.]internal", ".*\\.replica", "__.*"]),
        },
        "ConsumerGroupReplication": {
            "ConsumerGroupOffsetSyncMode": "LEGACY",
            "ConsumerGroupsToExclude": filled(["console-consumer-.*", "connect-.*", "__.*"]),
            "DetectAndCopyNewConsumerGroups": true,
            "SynchroniseConsumerGroupOffsets": true,
        },
    });
    Ok(with_defaults(&pick(flow, BLOCKS), defaults))
}

/// Every list in the two blocks holds regular expressions.
fn check_expressions(flow: &Value) -> Result<(), AwsError> {
    for &block in BLOCKS {
        for (_, list) in flow[block].as_object().into_iter().flatten() {
            for expression in strings(list) {
                // Kafka uses Java's dialect, whose look-around this crate cannot judge.
                let broken = !expression.contains("(?") && Regex::new(expression).is_err();
                refuse_if(broken, &format!("{expression} is not a valid regular expression."))?;
            }
        }
    }
    Ok(())
}
