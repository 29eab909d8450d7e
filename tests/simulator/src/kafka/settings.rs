//! The settings of a cluster, in the layout of V1's ClusterInfo: their defaults and their rules.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{catalog, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{is_true, items, number, pick, strings, text, with_defaults};
use crate::random;
use crate::request::Request;

/// The members that V2 nests under `Provisioned`.
pub const PROVISIONED: &[&str] = &[
    "BrokerNodeGroupInfo",
    "ClientAuthentication",
    "CurrentBrokerSoftwareInfo",
    "EncryptionInfo",
    "EnhancedMonitoring",
    "LoggingInfo",
    "NumberOfBrokerNodes",
    "OpenMonitoring",
    "Rebalancing",
    "StorageMode",
    "ZookeeperConnectString",
    "ZookeeperConnectStringTls",
];

/// Pointers that work both in `ClientAuthentication` and in its multi-VPC counterpart.
pub const IAM: &str = "/Sasl/Iam/Enabled";
pub const SCRAM: &str = "/Sasl/Scram/Enabled";
pub const MUTUAL_TLS: &str = "/Tls/Enabled";
const SCHEMES: [&str; 3] = [IAM, SCRAM, MUTUAL_TLS];

const DEFAULT_VOLUME_SIZE: i64 = 1000;
const DEFAULT_SECURITY_GROUP: &str = "sg-0defa017000000000";

/// Answers questions about the settings of a provisioned cluster.
#[derive(Clone, Copy)]
pub struct Settings<'a>(pub &'a Value);

impl<'a> Settings<'a> {
    fn at(self, pointer: &str) -> &'a Value {
        static ABSENT: Value = Value::Null;
        self.0.pointer(pointer).unwrap_or(&ABSENT)
    }

    pub fn instance_type(self) -> &'a str {
        text(self.at("/BrokerNodeGroupInfo/InstanceType"))
    }

    pub fn version(self) -> &'a str {
        text(self.at("/CurrentBrokerSoftwareInfo/KafkaVersion"))
    }

    pub fn subnets(self) -> Vec<&'a str> {
        strings(self.at("/BrokerNodeGroupInfo/ClientSubnets"))
    }

    /// Subnets are not looked up, so each counts as a zone of its own.
    pub fn zones(self) -> i64 {
        self.subnets().len() as i64
    }

    pub fn brokers(self) -> i64 {
        number(self.at("/NumberOfBrokerNodes"))
    }

    pub fn volume(self) -> &'a Value {
        self.at("/BrokerNodeGroupInfo/StorageInfo/EbsStorageInfo")
    }

    pub fn connectivity(self) -> &'a Value {
        self.at("/BrokerNodeGroupInfo/ConnectivityInfo")
    }

    pub fn client_broker(self) -> &'a str {
        text(self.at("/EncryptionInfo/EncryptionInTransit/ClientBroker"))
    }

    pub fn uses(self, scheme: &str) -> bool {
        is_true(self.at(&format!("/ClientAuthentication{scheme}")))
    }

    pub fn uses_across_vpcs(self, scheme: &str) -> bool {
        self.connectivity()["VpcConnectivity"]["ClientAuthentication"]
            .pointer(scheme)
            .is_some_and(is_true)
    }

    pub fn is_multi_vpc(self) -> bool {
        SCHEMES.into_iter().any(|scheme| self.uses_across_vpcs(scheme))
    }

    pub fn is_public(self) -> bool {
        text(&self.connectivity()["PublicAccess"]["Type"]) != "DISABLED"
    }

    fn authenticates(self) -> bool {
        SCHEMES.into_iter().any(|scheme| self.uses(scheme))
    }

    pub fn allows_anonymous(self) -> bool {
        self.uses("/Unauthenticated/Enabled") || !self.authenticates()
    }

    /// The rules that hold after a create and after every update.
    pub fn check(self) -> Result<(), AwsError> {
        self.check_brokers()?;
        self.check_access()
    }

    fn check_brokers(self) -> Result<(), AwsError> {
        let instance_type = self.instance_type();
        let subnets = self.subnets();
        refuse_if(
            !(2..=3).contains(&subnets.len()),
            "Specify either two or three client subnets.",
        )?;
        refuse_if(
            subnets.iter().collect::<BTreeSet<_>>().len() != subnets.len(),
            "The list provided contains duplicate items.",
        )?;
        refuse_if(
            self.brokers() % self.zones() != 0,
            "The target number of broker nodes must be a multiple of the number of Availability Zones in the Client subnets parameter.",
        )?;
        let quota = if catalog::is_kraft(self.version()) { 60 } else { 30 };
        refuse_if(
            self.brokers() > quota,
            &format!("The number of broker nodes exceeds the limit of {quota} per cluster."),
        )?;
        refuse_if(
            !catalog::is_instance_type(instance_type),
            &format!("Unsupported InstanceType specified: {instance_type}."),
        )?;
        refuse_if(
            !catalog::VERSIONS.contains(&self.version()),
            &format!(
                "Unsupported KafkaVersion specified. Valid values: [{}]",
                catalog::VERSIONS.join(", ")
            ),
        )?;
        refuse_if(
            is_true(&self.volume()["ProvisionedThroughput"]["Enabled"])
                && !catalog::has_provisioned_throughput(instance_type),
            &format!("Provisioned throughput is not supported for {instance_type}."),
        )?;
        let express = catalog::is_express(instance_type);
        refuse_if(
            express && self.volume().is_object(),
            "Storage cannot be configured for Express brokers.",
        )?;
        refuse_if(
            !express && self.at("/Rebalancing").is_object(),
            "Rebalancing is only supported for Express brokers.",
        )
    }

    fn check_access(self) -> Result<(), AwsError> {
        let in_cluster = is_true(self.at("/EncryptionInfo/EncryptionInTransit/InCluster"));
        refuse_if(
            self.authenticates() && (self.client_broker() == "PLAINTEXT" || !in_cluster),
            "To turn on client authentication, you must also turn on in-cluster encryption and TLS between clients and brokers.",
        )?;
        refuse_if(
            !matches!(
                text(&self.connectivity()["PublicAccess"]["Type"]),
                "DISABLED" | "SERVICE_PROVIDED_EIPS"
            ),
            "The type of public access must be DISABLED or SERVICE_PROVIDED_EIPS.",
        )?;
        refuse_if(
            self.is_public() && (self.allows_anonymous() || self.client_broker() != "TLS"),
            "Public access needs unauthenticated access and plaintext traffic to be turned off.",
        )?;
        refuse_if(
            self.is_multi_vpc() && self.instance_type() == catalog::SMALLEST_INSTANCE_TYPE,
            "Multi-VPC private connectivity is not supported for kafka.t3.small.",
        )?;
        refuse_if(
            SCHEMES.into_iter().any(|scheme| self.uses_across_vpcs(scheme) && !self.uses(scheme)),
            "An authentication scheme must be enabled for the cluster before it is used for VPC connectivity.",
        )
    }
}

/// The settings of a new provisioned cluster, with what the server fills in.
pub fn provisioned(request: &Request, given: &Value) -> Outcome {
    let key = format!(
        "arn:aws:kms:{}:{}:key/{}",
        request.region,
        request.options.account,
        random::uuid()
    );
    let defaults = json!({
        "BrokerNodeGroupInfo": {
            "BrokerAZDistribution": "DEFAULT",
            "ConnectivityInfo": {
                "NetworkType": "IPV4",
                "PublicAccess": { "Type": "DISABLED" },
                "VpcConnectivity": { "ClientAuthentication": no_authentication() },
            },
        },
        "CurrentBrokerSoftwareInfo": { "KafkaVersion": given["KafkaVersion"] },
        "EncryptionInfo": {
            "EncryptionAtRest": { "DataVolumeKMSKeyId": key },
            "EncryptionInTransit": { "ClientBroker": "TLS", "InCluster": true },
        },
        "StorageMode": "LOCAL",
    });
    let mut info = with_defaults(&pick(given, PROVISIONED), defaults);
    set_configuration(&mut info, &given["ConfigurationInfo"]);
    complete_monitoring(&mut info);
    complete_authentication(&mut info);

    let zones: Vec<String> =
        (1..=Settings(&info).zones()).map(|zone| zone_id(request.region, zone)).collect();
    info["BrokerNodeGroupInfo"]["ZoneIds"] = json!(zones);
    complete_security_groups(&mut info["BrokerNodeGroupInfo"]["SecurityGroups"]);
    if catalog::is_express(Settings(&info).instance_type()) {
        info["Rebalancing"] = with_defaults(&given["Rebalancing"], json!({ "Status": "ACTIVE" }));
    } else {
        let storage = &mut info["BrokerNodeGroupInfo"]["StorageInfo"];
        *storage = with_defaults(
            storage,
            json!({ "EbsStorageInfo": { "VolumeSize": DEFAULT_VOLUME_SIZE } }),
        );
    }
    // A key id reads back as an ARN.
    let key = &mut info["EncryptionInfo"]["EncryptionAtRest"]["DataVolumeKMSKeyId"];
    if !text(key).starts_with("arn:") {
        *key = Value::from(format!(
            "arn:aws:kms:{}:{}:key/{}",
            request.region,
            request.options.account,
            text(key)
        ));
    }

    let settings = Settings(&info);
    refuse_if(
        settings.is_public(),
        "When creating a cluster, the only valid value for the Type parameter in PublicAccess is DISABLED.",
    )?;
    refuse_if(
        settings.is_multi_vpc(),
        "When creating a cluster, all vpcConnectivity auth schemes must be disabled ('enabled' : false). \
         You can enable auth schemes after the cluster is created.",
    )?;
    settings.check()?;
    Ok(info)
}

/// The settings of a new serverless cluster, under the member `Serverless`.
pub fn serverless(given: &Value) -> Outcome {
    refuse_if(
        !given["ClientAuthentication"].pointer(IAM).is_some_and(is_true),
        "A serverless cluster must use SASL/IAM authentication.",
    )?;
    refuse_if(
        !(1..=5).contains(&items(&given["VpcConfigs"]).len()),
        "Specify between one and five VPC configurations.",
    )?;
    let mut settings =
        with_defaults(given, json!({ "ConnectivityInfo": { "NetworkType": "IPV4" } }));
    for vpc in settings["VpcConfigs"].as_array_mut().into_iter().flatten() {
        refuse_if(
            items(&vpc["SecurityGroupIds"]).len() > 5,
            "Specify at most five security groups for each VPC.",
        )?;
        complete_security_groups(&mut vpc["SecurityGroupIds"]);
    }
    Ok(json!({ "Serverless": settings }))
}

fn no_authentication() -> Value {
    json!({ "Sasl": { "Iam": { "Enabled": false }, "Scram": { "Enabled": false } }, "Tls": { "Enabled": false } })
}

/// Pins a configuration revision, if `configuration` gives one.
pub fn set_configuration(info: &mut Value, configuration: &Value) {
    if configuration.is_object() {
        info["CurrentBrokerSoftwareInfo"]["ConfigurationArn"] = configuration["Arn"].clone();
        info["CurrentBrokerSoftwareInfo"]["ConfigurationRevision"] =
            configuration["Revision"].clone();
    }
}

pub fn complete_monitoring(info: &mut Value) {
    let off = json!({ "EnabledInBroker": false });
    let defaults = json!({
        "EnhancedMonitoring": "DEFAULT",
        "OpenMonitoring": { "Prometheus": { "JmxExporter": off, "NodeExporter": off } },
    });
    *info = with_defaults(info, defaults);
}

/// Naming certificate authorities turns mutual TLS on unless the request says otherwise.
pub fn complete_authentication(info: &mut Value) {
    if let Some(tls) = info.pointer_mut("/ClientAuthentication/Tls")
        && tls.is_object()
        && tls["Enabled"].is_null()
    {
        let enabled = !items(&tls["CertificateAuthorityArnList"]).is_empty();
        tls["Enabled"] = Value::Bool(enabled);
    }
}

fn complete_security_groups(groups: &mut Value) {
    if items(groups).is_empty() {
        *groups = json!([DEFAULT_SECURITY_GROUP]);
    }
}

/// `use1-az2` for the second zone of `us-east-1`.
fn zone_id(region: &str, zone: i64) -> String {
    let (area, rest) = region.split_once('-').unwrap_or((region, ""));
    let initials: String = rest.split('-').filter_map(|word| word.chars().next()).collect();
    format!("{area}{initials}-az{zone}")
}

/// What the settings mean: disabled equals absent, and lists are sets.
pub fn effective(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            let disabled = ["Enabled", "EnabledInBroker"]
                .into_iter()
                .any(|switch| value[switch].as_bool() == Some(false));
            let kept: Map<String, Value> = members
                .iter()
                .map(|(name, member)| (name.clone(), effective(member)))
                .filter(|(_, member)| !member.is_null())
                .collect();
            if disabled || kept.is_empty() { Value::Null } else { Value::Object(kept) }
        }
        Value::Array(list) if list.is_empty() => Value::Null,
        Value::Array(list) => {
            let mut sorted = list.clone();
            sorted.sort_by_key(Value::to_string);
            Value::Array(sorted)
        }
        other => other.clone(),
    }
}
