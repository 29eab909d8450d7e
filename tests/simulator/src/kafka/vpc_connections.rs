//! VPC connections. They have no name, and their list rows have neither tags nor subnets.

use serde_json::{Value, json};

use super::settings::{IAM, MUTUAL_TLS, SCRAM};
use super::tags::merged_tags;
use super::{Kafka, bad_request, check_arn, gone, name_in, new_arn, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, pick, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::request::{Request, timestamp};

const IDENTITY: &[&str] = &["TargetClusterArn", "VpcId", "Authentication"];
const ROW: &[&str] = &["VpcConnectionArn", "Authentication", "CreationTime", "State"];

impl Kafka {
    pub(super) fn create_vpc_connection(&mut self, request: &Request) -> Outcome {
        let cluster_arn = request.text("TargetClusterArn");
        let (scheme, label) = match request.text("Authentication") {
            "SASL_IAM" => (IAM, "SASL/IAM"),
            "SASL_SCRAM" => (SCRAM, "SASL/SCRAM"),
            "TLS" => (MUTUAL_TLS, "TLS"),
            _ => return Err(bad_request("Authentication must be SASL_IAM, SASL_SCRAM or TLS.")),
        };
        let cluster = self.cluster_at(request, cluster_arn)?;
        cluster.refuse_if_serverless()?;
        cluster.check_serving()?;
        refuse_if(
            !cluster.settings().uses_across_vpcs(scheme),
            &format!("{label} client authentication must be enabled for the cluster."),
        )?;

        let mut fields = pick(request.input, IDENTITY);
        if !request.options.quirks.duplicate_vpc_connections
            && self.vpc_connections.values().any(|other| pick(&other.fields, IDENTITY) == fields)
        {
            return Err(AwsError::new(
                409,
                "ConflictException",
                "This VPC already has a connection to the cluster.",
            ));
        }
        let arn = new_arn(
            request,
            "vpc-connection",
            &format!("{}/{}", request.options.account, name_in(cluster_arn)),
        );
        copy(&mut fields, request.input, &["SecurityGroups"]);
        fields["Subnets"] = request.input["ClientSubnets"].clone();
        fields["Tags"] = merged_tags(&Value::Null, &request.input["Tags"])?;
        fields["VpcConnectionArn"] = Value::from(arn.as_str());
        fields["CreationTime"] = Value::from(timestamp());
        let connection =
            Record { fields, life: Lifecycle::passing(request, "CREATING", "AVAILABLE") };
        let mut reply = pick(&connection.view("State"), ROW);
        copy(&mut reply, request.input, &["VpcId", "ClientSubnets", "SecurityGroups", "Tags"]);
        self.vpc_connections.insert(arn, connection);
        Ok(reply)
    }

    pub(super) fn describe_vpc_connection(&mut self, request: &Request) -> Outcome {
        Ok(self.vpc_connection(request, "Arn")?.view("State"))
    }

    pub(super) fn delete_vpc_connection(&mut self, request: &Request) -> Outcome {
        let cluster_arn =
            text(&self.vpc_connection(request, "Arn")?.fields["TargetClusterArn"]).to_owned();
        if let Some(cluster) = self.clusters.get(&cluster_arn) {
            cluster.check_serving()?;
        }
        let connection = self.vpc_connection(request, "Arn")?;
        connection.life.vanish(request, "DELETING");
        Ok(pick(&connection.view("State"), &["VpcConnectionArn", "State"]))
    }

    pub(super) fn reject_vpc_connection(&mut self, request: &Request) -> Outcome {
        self.cluster(request)?;
        let connection = self.vpc_connection(request, "VpcConnectionArn")?;
        if connection.fields["TargetClusterArn"] != request.input["ClusterArn"]
            || connection.life.is_vanishing()
        {
            return Err(gone());
        }
        connection.life = Lifecycle::passing(request, "REJECTING", "REJECTED");
        Ok(json!({}))
    }

    pub(super) fn list_vpc_connections(&self, request: &Request) -> Outcome {
        request.page("VpcConnections", self.vpc_connections.iter(), |connection| {
            let mut row = pick(&connection.view("State"), ROW);
            copy(&mut row, &connection.fields, IDENTITY);
            row
        })
    }

    pub(super) fn list_client_vpc_connections(&mut self, request: &Request) -> Outcome {
        self.cluster(request)?;
        let matching = self.vpc_connections.iter().filter(|(_, connection)| {
            connection.fields["TargetClusterArn"] == request.input["ClusterArn"]
        });
        request.page("ClientVpcConnections", matching, |connection| {
            let mut row = pick(&connection.view("State"), ROW);
            row["Owner"] = Value::from(request.options.account.as_str());
            row
        })
    }

    fn vpc_connection(&mut self, request: &Request, member: &str) -> Result<&mut Record, AwsError> {
        let arn = request.text(member);
        check_arn(request, arn, "vpc-connection", "One or more of the parameters are not valid.")?;
        self.vpc_connections.get_mut(arn).ok_or_else(gone)
    }
}
