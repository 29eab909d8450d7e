//! What HCL cannot say about a kind, as pure functions. Nothing else in the runtime names a service.

mod acm;
mod dynamodb;
mod ec2;
mod ecr;
mod ecs;
mod eks;
mod elbv2;
mod events;
mod iam;
mod kafka;
mod logs;
mod rds;
mod route53;
mod s3;
mod scheduler;
mod secretsmanager;
mod sns;
mod sqs;
mod ssm;

pub use eks::access;

use ferrule_api::path;
use ferrule_core::{
    Health,
    hooks::{Hooks, NoHooks, Obstacle, Related},
    plan::{self, Desired},
};
use serde_json::Value;

pub fn hooks(kind: &str) -> &'static dyn Hooks {
    match kind {
        "acm.Certificate" => &acm::Certificate,
        "dynamodb.Table" => &dynamodb::Table,
        "ec2.InternetGateway" => &ec2::InternetGateway,
        "ec2.LaunchTemplate" => &ec2::LaunchTemplate,
        "ec2.NatGateway" => &ec2::NatGateway,
        "ec2.NetworkAcl" | "ec2.DefaultNetworkAcl" => &ec2::NetworkAcl,
        "ec2.RouteTable" | "ec2.DefaultRouteTable" => &ec2::RouteTable,
        "ec2.SecurityGroup" | "ec2.DefaultSecurityGroup" => &ec2::SecurityGroup,
        "ec2.Subnet" => &ec2::Subnet,
        "ec2.Tag" => &ec2::Tag,
        "ec2.Vpc" => &ec2::Vpc,
        "ecr.Repository" => &ecr::Repository,
        "ecs.TaskDefinition" => &ecs::TaskDefinition,
        "eks.AccessEntry" => &eks::AccessEntry,
        "eks.Addon" => &eks::Addon,
        "eks.Cluster" => &eks::Cluster,
        "eks.FargateProfile" => &eks::FargateProfile,
        "eks.Nodegroup" => &eks::Nodegroup,
        "elbv2.ListenerCertificate" => &elbv2::ListenerCertificate,
        "events.EventBus" => &events::EventBus,
        "iam.OpenIdConnectProvider" => &iam::OpenIdConnectProvider,
        "iam.Policy" => &iam::Policy,
        "iam.Role" => &iam::Role,
        "kafka.Cluster" => &kafka::Cluster,
        "kafka.Topic" => &kafka::Topic,
        "logs.LogGroup" => &logs::LogGroup,
        "rds.DbInstance" => &rds::DbInstance,
        "route53.RecordSet" => &route53::RecordSet,
        "s3.Bucket" => &s3::Bucket,
        "scheduler.Schedule" => &scheduler::Schedule,
        "secretsmanager.Secret" => &secretsmanager::Secret,
        "sns.Subscription" => &sns::Subscription,
        "sns.Topic" => &sns::Topic,
        "sqs.Queue" => &sqs::Queue,
        "ssm.Parameter" => &ssm::Parameter,
        _ => &NoHooks,
    }
}

/// For `adjust_comparison`: two JSON documents that `normalise` makes equal are no difference.
fn compare_document(
    desired: &Desired,
    observed: &mut Value,
    field: &str,
    normalise: fn(&mut Value),
) {
    let [wanted, shown] = [&desired.values, &*observed].map(|values| {
        let mut document = values[field].as_str()?.parse().ok()?;
        normalise(&mut document);
        Some(document)
    });
    if wanted.is_some() && wanted == shown {
        observed[field] = desired.values[field].clone();
    }
}

/// For `adjust_comparison`: only KMS could say whether an alias stands for the key that AWS shows. Returns whether it is such a pair.
fn trust_alias(desired: &mut Desired, observed: &Value, at: &str) -> bool {
    let pair = path::text(&desired.values, at).zip(path::text(observed, at));
    let pair = pair.filter(|(alias, key)| plan::compare::is_alias_of_a_key(alias, key));
    let remark = pair.map(|(alias, key)| format!("AWS shows {key}, which is taken for {alias}"));
    desired.remarks.extend(remark.clone());
    remark.is_some()
}

/// A list's items, or none.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn items_mut<'v>(
    object: &'v mut Value,
    list: &str,
) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    object.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

/// A string, or "" for anything else.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
