//! What a cluster says about its brokers: their addresses, and the versions they can run.

use serde_json::{Value, json};

use super::settings::{IAM, MUTUAL_TLS, SCRAM, Settings};
use super::{Kafka, catalog, name_in, refuse_if};
use crate::arn::{Arn, last_segment};
use crate::error::Outcome;
use crate::random;
use crate::request::Request;

impl Kafka {
    pub(super) fn bootstrap_brokers(&mut self, request: &Request) -> Outcome {
        let cluster = self.cluster(request)?;
        refuse_if(
            cluster.life.is_in(&["CREATING", "FAILED", "DELETING"]),
            &format!(
                "You can't get bootstrap broker nodes for a cluster in {} state.",
                cluster.life.state()
            ),
        )?;
        if cluster.is_serverless() {
            let host = format!(
                "boot-{}.c1.kafka-serverless.{}.amazonaws.com",
                short_id(cluster.arn()),
                request.region
            );
            return Ok(json!({ "BootstrapBrokerStringSaslIam": format!("{host}:9098") }));
        }
        let domain = domain(cluster.arn());
        let mut reply = json!({});
        for (suffix, label, port) in listeners(cluster.settings()) {
            let hosts = (1..=cluster.settings().brokers())
                .map(|id| format!("b-{id}{label}.{domain}:{port}"))
                .collect();
            reply[format!("BootstrapBrokerString{suffix}")] = any_three(hosts);
        }
        Ok(reply)
    }

    pub(super) fn list_nodes(&mut self, request: &Request) -> Outcome {
        let cluster = self.provisioned_cluster(request)?;
        let settings = cluster.settings();
        let subnets = settings.subnets();
        let domain = domain(cluster.arn());
        let count = if cluster.life.is_in(&["CREATING"]) { 0 } else { settings.brokers() as usize };
        request.page_in_order("NodeInfoList", 1..=count, |id| {
            let subnet = subnets[(id - 1) % subnets.len()];
            let endpoint = format!("b-{id}.{domain}");
            let arn = format!("{}/{id}", cluster.arn().replacen(":cluster/", ":broker/", 1));
            json!({
                "AddedToClusterTime": cluster.info["CreationTime"],
                "InstanceType": settings.instance_type().trim_start_matches("kafka."),
                "NodeARN": arn,
                "NodeType": "BROKER",
                "BrokerNodeInfo": {
                    "AttachedENIId": format!("eni-{id:017x}"),
                    "BrokerId": id,
                    "ClientSubnet": subnet,
                    "ClientVpcIpAddress": format!("10.0.0.{id}"),
                    "CurrentBrokerSoftwareInfo": cluster.info["CurrentBrokerSoftwareInfo"],
                    "Endpoints": [endpoint],
                },
            })
        })
    }

    pub(super) fn compatible_versions(&mut self, request: &Request) -> Outcome {
        let sources: Vec<&str> = if request.has("ClusterArn") {
            vec![self.provisioned_cluster(request)?.settings().version()]
        } else {
            catalog::VERSIONS.to_vec()
        };
        let rows: Vec<Value> = sources
            .into_iter()
            .map(|source| json!({ "SourceVersion": source, "TargetVersions": catalog::upgrade_targets(source) }))
            .collect();
        Ok(json!({ "CompatibleKafkaVersions": rows }))
    }
}

pub(super) fn list_versions(request: &Request) -> Outcome {
    request.page_in_order(
        "KafkaVersions",
        catalog::VERSIONS.iter(),
        |version| json!({ "Version": version, "Status": "ACTIVE" }),
    )
}

/// For each enabled listener: the end of its member's name, what its hosts add to `b-N`, its port.
fn listeners(settings: Settings<'_>) -> Vec<(&'static str, &'static str, u16)> {
    let anonymous = settings.allows_anonymous();
    let encrypted = settings.client_broker() != "PLAINTEXT";
    let public = settings.is_public();
    let all = [
        (anonymous && settings.client_broker() != "TLS", ("", "", 9092)),
        (encrypted && (anonymous || settings.uses(MUTUAL_TLS)), ("Tls", "", 9094)),
        (settings.uses(SCRAM), ("SaslScram", "", 9096)),
        (settings.uses(IAM), ("SaslIam", "", 9098)),
        (public && settings.uses(MUTUAL_TLS), ("PublicTls", "-public", 9194)),
        (public && settings.uses(SCRAM), ("PublicSaslScram", "-public", 9196)),
        (public && settings.uses(IAM), ("PublicSaslIam", "-public", 9198)),
        (settings.uses_across_vpcs(MUTUAL_TLS), ("VpcConnectivityTls", ".tls", 14001)),
        (settings.uses_across_vpcs(SCRAM), ("VpcConnectivitySaslScram", ".scram", 14001)),
        (settings.uses_across_vpcs(IAM), ("VpcConnectivitySaslIam", ".iam", 14001)),
    ];
    all.into_iter().filter(|(enabled, _)| *enabled).map(|(_, listener)| listener).collect()
}

/// Up to three of the hosts, chosen and ordered afresh on every call.
pub(super) fn any_three(mut hosts: Vec<String>) -> Value {
    random::shuffle(&mut hosts);
    hosts.truncate(3);
    Value::from(hosts.join(","))
}

pub(super) fn zookeeper_strings(cluster_arn: &str) -> Value {
    let domain = domain(cluster_arn);
    let hosts = |port: u16| [1, 2, 3].map(|id| format!("z-{id}.{domain}:{port}")).join(",");
    json!({ "ZookeeperConnectString": hosts(2181), "ZookeeperConnectStringTls": hosts(2182) })
}

fn domain(cluster_arn: &str) -> String {
    let name = name_in(cluster_arn).replace('-', "").to_lowercase();
    let region = Arn::parse(cluster_arn).map_or("", |arn| arn.region);
    format!("{name}.{}.c2.kafka.{region}.amazonaws.com", short_id(cluster_arn))
}

fn short_id(cluster_arn: &str) -> &str {
    last_segment(cluster_arn).get(..6).unwrap_or_default()
}
