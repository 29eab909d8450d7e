//! The kinds that are managed through the Cloud Control API: every one in memory, and a sample on real servers.

mod account;
mod applications;
mod commands;
mod crds;
mod descriptors;
mod every_kind;
mod parts;
mod requests;
mod reviewed;
mod secrets;
mod specs;

use ferrule_core::Registered;
use ferrule_harness::{Aws, Cluster, Stage, outcome};
use ferrule_sandbox::Moto;
use std::sync::LazyLock;

fn kinds() -> impl Iterator<Item = &'static Registered> {
    ferrule::registry::catalog().kinds().iter().filter(|registered| !registered.is_sdk())
}

/// Has the CRDs of the SDK kinds and of those that the tests use.
fn prepared() -> Cluster {
    let cluster = Cluster::with_services("");
    let files = [
        "-f",
        "generated/cloudcontrol/examples",
        "examples/web-service.yaml",
        "examples/serverless.yaml",
    ];
    outcome(
        cluster
            .ferrule("")
            .args(["crds", "--install", "s3.BucketPolicy", "ec2.Route", "glue.Connection"])
            .args(["ec2.VpcCidrBlock", "ec2.*RouteTableAssociation", "ec2.VpcGatewayAttachment"])
            .arg("apigatewayv2.Deployment")
            .args(files),
    )
    .unwrap();
    cluster
}

fn cluster() -> &'static Cluster {
    static CLUSTER: LazyLock<Cluster> = LazyLock::new(prepared);
    &CLUSTER
}

/// Its operator may call only what the IAM policy of these kinds allows.
fn stage(kinds: &str) -> Stage<'static> {
    let moto = kinds.contains("sqs.").then(|| Moto::reused().unwrap());
    let kinds = kinds.split_whitespace().map(String::from).collect();
    Stage::for_kinds(cluster(), kinds, Aws::start(Stage::options(), moto))
}
