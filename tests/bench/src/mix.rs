//! The benchmark's resources, as manifests and as Terraform's blocks.
//!
//! Each team of 1,000 has a VPC, a topic and a policy. The rest are of eight kinds in turn, most of which refer to those.

use serde_json::{Value, json};

pub const REGION: &str = "eu-west-1";
pub const TEAM: usize = 1000;
pub const SHARED: [&str; 3] = ["ec2.Vpc", "sns.Topic", "iam.Policy"];
pub const IN_TURN: [&str; 8] = [
    "sqs.Queue",
    "sns.Subscription",
    "ec2.Subnet",
    "ec2.SecurityGroup",
    "iam.Role",
    "ssm.Parameter",
    "cloudwatch.Alarm",
    "athena.WorkGroup",
];
pub const OF_CLOUD_CONTROL: [&str; 2] = [IN_TURN[6], IN_TURN[7]];

const TRUST: &str = r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}"#;
const POLICY: &str = r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}"#;
const PASSWORD: &str = "a-password-for-the-benchmark";
const PORTS: [u16; 2] = [80, 443];

/// One resource, by its number.
#[derive(Clone, Copy)]
pub struct Item(pub usize);

pub fn secret() -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "shared"}, "stringData": {"password": PASSWORD}})
}

/// What any manifest of the kind starts with.
pub fn of_kind(kind: &str) -> Value {
    let (service, kind) = kind.split_once('.').unwrap();
    json!({"apiVersion": format!("{service}.aws.ferrule.dev/v1alpha1"), "kind": kind})
}

impl Item {
    pub fn kind(self) -> &'static str {
        let place = self.0 % TEAM;
        SHARED.get(place).unwrap_or_else(|| &IN_TURN[(place - SHARED.len()) % IN_TURN.len()])
    }

    pub fn name(self) -> String {
        format!("{}-{:06}", self.kind().split_once('.').unwrap().1.to_lowercase(), self.0)
    }

    pub fn namespace(self) -> String {
        format!("team-{}", self.0 / TEAM)
    }

    /// The names of its team's VPC, topic and policy, and of the item before it.
    fn targets(self) -> [String; 4] {
        let first = self.0 - self.0 % TEAM;
        [first, first + 1, first + 2, self.0.saturating_sub(1)].map(|number| Self(number).name())
    }

    fn range(self) -> String {
        format!("10.0.{}.0/24", self.0 % TEAM / IN_TURN.len())
    }

    pub fn manifest(self, config: &str) -> Value {
        let [vpc, topic, policy, queue] = self.targets().map(|name| json!({"name": name}));
        let rule = |port| json!({"ipProtocol": "tcp", "fromPort": port, "toPort": port, "cidrIpv4": "10.0.0.0/16"});
        let mut fields = match self.kind() {
            "ec2.Vpc" => json!({"cidrBlock": "10.0.0.0/16"}),
            "sns.Topic" => json!({}),
            "iam.Policy" => json!({"policyDocument": POLICY}),
            "sqs.Queue" => json!({"visibilityTimeout": 60}),
            "sns.Subscription" => {
                json!({"topicArnRef": topic, "protocol": "sqs", "endpointRef": {"kind": "sqs.Queue", "name": queue["name"]}})
            }
            "ec2.Subnet" => {
                json!({"vpcIdRef": vpc, "cidrBlock": self.range(), "availabilityZone": "eu-west-1a"})
            }
            "ec2.SecurityGroup" => {
                json!({"vpcIdRef": vpc, "description": "web", "ingress": PORTS.map(rule)})
            }
            "iam.Role" => {
                json!({"assumeRolePolicyDocument": TRUST, "managedPolicyArnRefs": [policy]})
            }
            "ssm.Parameter" => {
                json!({"type": "SecureString", "valueSecretRef": {"name": "shared", "key": "password"}})
            }
            "cloudwatch.Alarm" => json!({
                "namespace": "AWS/SQS", "metricName": "ApproximateAgeOfOldestMessage", "statistic": "Maximum", "period": 60,
                "evaluationPeriods": 5, "comparisonOperator": "GreaterThanThreshold", "threshold": 600, "alarmActionRefs": [topic],
            }),
            _ => json!({"description": "reports", "state": "ENABLED"}),
        };
        if self.kind() != "sns.Subscription" {
            fields["tags"] = json!({"team": "shop"});
        }
        let mut manifest = of_kind(self.kind());
        manifest["metadata"] = json!({"name": self.name()});
        manifest["spec"] = json!({"forProvider": fields, "providerConfigRef": {"name": config}});
        manifest
    }

    /// Its type and its arguments.
    pub fn block(self) -> (&'static str, Value) {
        let ([vpc, topic, policy, queue], name, tags) =
            (self.targets(), self.name(), json!({"team": "shop"}));
        let (vpc, topic) =
            (format!("${{aws_vpc.{vpc}.id}}"), format!("${{aws_sns_topic.{topic}.arn}}"));
        let rule = |port| {
            json!({
                "protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": ["10.0.0.0/16"],
                "description": null, "ipv6_cidr_blocks": null, "prefix_list_ids": null, "security_groups": null, "self": null,
            })
        };
        // With a schema of its own, the provider does not ask CloudFormation for one.
        let generic = |type_name: &str, mut model: Value| {
            model["Tags"] = json!([{"Key": "team", "Value": "shop"}]);
            let schema = json!({"typeName": type_name, "properties": {}});
            let arguments = json!({"type_name": type_name, "schema": schema.to_string(), "desired_state": model.to_string()});
            ("aws_cloudcontrolapi_resource", arguments)
        };
        match self.kind() {
            "ec2.Vpc" => ("aws_vpc", json!({"cidr_block": "10.0.0.0/16", "tags": tags})),
            "sns.Topic" => ("aws_sns_topic", json!({"name": name, "tags": tags})),
            "iam.Policy" => {
                ("aws_iam_policy", json!({"name": name, "policy": POLICY, "tags": tags}))
            }
            "sqs.Queue" => (
                "aws_sqs_queue",
                json!({"name": name, "visibility_timeout_seconds": 60, "tags": tags}),
            ),
            "sns.Subscription" => (
                "aws_sns_topic_subscription",
                json!({"topic_arn": topic, "protocol": "sqs", "endpoint": format!("${{aws_sqs_queue.{queue}.arn}}")}),
            ),
            "ec2.Subnet" => (
                "aws_subnet",
                json!({"vpc_id": vpc, "cidr_block": self.range(), "availability_zone": "eu-west-1a", "tags": tags}),
            ),
            "ec2.SecurityGroup" => (
                "aws_security_group",
                json!({"name": name, "vpc_id": vpc, "description": "web", "ingress": PORTS.map(rule), "tags": tags}),
            ),
            "iam.Role" => (
                "aws_iam_role",
                json!({"name": name, "assume_role_policy": TRUST, "managed_policy_arns": [format!("${{aws_iam_policy.{policy}.arn}}")], "tags": tags}),
            ),
            "ssm.Parameter" => (
                "aws_ssm_parameter",
                json!({"name": name, "type": "SecureString", "value": PASSWORD, "tags": tags}),
            ),
            "cloudwatch.Alarm" => generic(
                "AWS::CloudWatch::Alarm",
                json!({
                    "AlarmName": name, "Namespace": "AWS/SQS", "MetricName": "ApproximateAgeOfOldestMessage", "Statistic": "Maximum", "Period": 60,
                    "EvaluationPeriods": 5, "ComparisonOperator": "GreaterThanThreshold", "Threshold": 600, "AlarmActions": [topic],
                }),
            ),
            _ => generic(
                "AWS::Athena::WorkGroup",
                json!({"Name": name, "Description": "reports", "State": "ENABLED"}),
            ),
        }
    }
}
