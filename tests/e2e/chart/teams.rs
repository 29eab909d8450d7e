//! `examples/teams`, under the chart's operator and two users who each have rights in one namespace.

use super::{CHART, Release, assert_never_denied};
use crate::{plan::stream, specs::moved};
use ferrule_harness::*;
use ferrule_sandbox::{Moto, Scratch};
use serde_json::{Value, json};
use std::sync::Arc;

const PASSWORD: &str = "rotated:p%ss&word-51ce";

struct Team<'c>(Stage<'c>);

impl Team<'_> {
    fn kubectl(&self, arguments: &str) -> Result<String, String> {
        self.0.kubectl(&format!("--as=someone --as-group={} {arguments}", self.0.namespace))
    }

    fn apply(&self, manifests: &[Value]) -> Result<String, String> {
        let scratch = Scratch::new().unwrap();
        let file = scratch.path().join("manifests.yaml");
        std::fs::write(&file, stream(manifests)).unwrap();
        self.kubectl(&format!("apply -f {}", file.display()))
    }

    fn get(&self, object: &str) -> Managed {
        self.0.object(&manifest(object, "{}"))
    }

    fn status(&self) -> Printed {
        let file = self.0.kubeconfig(None);
        let mut config = documents(&read(file.to_str().unwrap())).remove(0);
        let user = &mut config["users"][0]["user"];
        (user["as"], user["as-groups"]) = (json!("someone"), json!([self.0.namespace]));
        std::fs::write(&file, config.to_string()).unwrap();
        run(self.0.ferrule().env("KUBECONFIG", file).arg("status"), "")
    }

    #[track_caller]
    fn wait_healthy(&self) {
        eventually("every object is Ready", || {
            Some(self.status()).filter(|shown| shown.code == 0).ok_or_else(|| self.status())
        });
    }
}

#[test]
fn two_teams_share_a_network_and_a_key_through_every_change() {
    let (cluster, aws) =
        (Cluster::empty(), Arc::new(Aws::start(Stage::options(), Some(Moto::reused().unwrap()))));
    let stage = |name: &str| Stage::in_namespace(&cluster, aws.clone(), name.into());
    let release = Release::at(stage("ferrule-system"));
    let values = "{services: [ec2, iam, kms, rds, s3, sqs], rateLimit: 500, providerConfig: {spec: {region: us-east-1}}}";
    release.helm(&format!("install ferrule {CHART}"), values);
    cluster.plane().discover_crds().unwrap();
    let pod = release.start_pod("ferrule");
    outcome(cluster.plane().kubectl().args(["apply", "-f", "examples/teams/namespaces.yaml"]))
        .unwrap();
    let [platform, shop] = ["platform", "shop"].map(|name| Team(stage(name)));
    // The stage has applied the namespace too, and must not have taken its label.
    assert_mentions(&shop.0.kubectl("get namespace shop --show-labels").unwrap(), &["team=shop"]);
    let [mut shared, mut own] =
        ["platform", "shop"].map(|name| documents(&read(&format!("examples/teams/{name}.yaml"))));

    // AWS would choose any zone, and lets no group give up the subnet that its database is in.
    let database = own.iter_mut().find(|manifest| manifest["kind"] == "DbInstance").unwrap();
    database["spec"]["forProvider"]["availabilityZone"] = "us-east-1a".into();

    eventually("the application team may apply", || shop.apply(&own));
    assert_mentions(&shop.kubectl("get vpcs --namespace=platform").unwrap_err(), &["forbidden"]);
    shop.get("rds.DbInstance/orders").wait_for("WaitingForReference");
    eventually("the status names the platform's objects", || {
        let shown = shop.status();
        let has = |cause: &str| {
            shown.out.contains(&format!("! {cause} does not exist, or is not granted to shop"))
        };
        (shown.code == 2 && has("kms.Key platform/data") && has("ec2.Vpc platform/main"))
            .then_some(())
            .ok_or(shown)
    });
    platform.apply(&shared).unwrap();
    shop.wait_healthy();

    let deployment: Value = shop.kubectl("get deployment shop -o json").unwrap().parse().unwrap();
    let sources = &deployment["spec"]["template"]["spec"]["containers"][0]["envFrom"];
    let map = shop.0.config_map(sources[0]["configMapRef"]["name"].as_str().unwrap());
    let secret = shop.0.secret(sources[1]["secretRef"]["name"].as_str().unwrap());
    let environment = json!({
        "BUCKET": "example-shop-invoices",
        "QUEUE_URL": shop.get("sqs.Queue/jobs").observed("queueUrl"),
        "ROLE_ARN": aws.only("Role").arn,
    });
    assert_eq!(map.get()["data"], environment);
    let database = aws.only("DbInstance").state;
    let url = |password: &str| {
        format!(
            "postgres://shop:{password}@{}/orders",
            database["Endpoint"]["Address"].as_str().unwrap()
        )
    };
    assert_eq!(
        secret.data()["DATABASE_URL"],
        url(database["MasterUserPassword"].as_str().unwrap())
    );
    assert_eq!(database["KmsKeyId"], aws.only("Key").arn);

    // The application team rotates its password.
    shop.kubectl(&format!(
        "patch secret orders-login -p {}",
        json!({"stringData": {"password": PASSWORD}})
    ))
    .unwrap();
    until("the URL has the new password", || {
        secret.data()["DATABASE_URL"] == url("rotated%3Ap%25ss%26word-51ce")
    });
    assert_eq!(aws.only("DbInstance").state["MasterUserPassword"], PASSWORD);

    // The platform team replaces a subnet, and the application's subnet group follows.
    let subnet = platform.get("ec2.Subnet/private-c");
    let old = subnet.observed("subnetId");
    shared[3]["spec"]["forProvider"]["cidrBlock"] = "10.0.8.0/22".into();
    assert_mentions(&platform.apply(&shared).unwrap_err(), &["immutable", "spec.replacement"]);
    shared[3]["spec"]["replacement"] = "larger".into();
    platform.apply(&shared).unwrap();
    let (new, group) = (subnet.observed("subnetId"), aws.only("DbSubnetGroup").state.to_string());
    assert!(
        new != old && group.contains(&new.to_string()) && !group.contains(&old.to_string()),
        "{group}"
    );
    assert_eq!([aws.calls("CreateSubnet").len(), aws.calls("DeleteSubnet").len()], [4, 1]);

    // The application team renames a queue in one commit.
    shop.wait_healthy();
    let (start, mut own) = (
        aws.call_count(),
        documents(&stream(&own).replace(r#""name":"jobs""#, r#""name":"work""#)),
    );
    own[1] = moved(own[1].take(), "work", "jobs");
    shop.apply(&own).unwrap();
    shop.kubectl("delete queue jobs --timeout=5m").unwrap();
    shop.wait_healthy();
    assert_eq!(
        Vec::from_iter(aws.writes_since(start).into_iter().map(|call| call.operation)),
        ["TagQueue"]
    );
    assert_eq!(map.get()["data"], environment);

    // Without the grant, the application changes nothing and goes on working.
    let start = aws.call_count();
    platform.kubectl("delete referencegrant shop").unwrap();
    let instance = shop.get("rds.DbInstance/orders");
    instance.wait_for_message("WaitingForReference", "granted");
    instance.edit(json!({"backupRetentionPeriod": 9})).wait_for("WaitingForReference");
    assert_eq!(instance.condition("Ready")["status"], "True");
    assert!(aws.writes_since(start).is_empty() && map.get()["data"] == environment);

    // The platform's namespace goes first, and takes nothing from under the application.
    let before = aws.resources().len();
    for (team, deleted) in [(&platform, 0), (&shop, 1)] {
        team.0.kubectl(&format!("delete namespace {} --timeout=5m", team.0.namespace)).unwrap();
        assert_eq!(aws.resources().len(), before - deleted, "after {}", team.0.namespace);
    }
    let others = aws.writes_since(start).into_iter().map(|call| call.operation);
    let others = Vec::from_iter(others.filter(|call| !call.to_lowercase().contains("tag")));
    assert_eq!(others, ["DeleteRolePolicy", "DeleteRole"]);
    assert!(!pod.log().contains("word-51ce"));
    assert_never_denied(&pod);
}

#[test]
fn a_shard_reads_the_namespaces_that_it_is_given_and_writes_nothing_there() {
    let release = Release::new(Cluster::shared());
    let [platform, shop] =
        [(); 2].map(|()| Stage::stopped(Cluster::shared(), release.home.aws.clone()));
    let shard = |name: &str, own: &Stage, other: &Stage| json!({"name": name, "namespaces": [own.namespace], "readNamespaces": [other.namespace]});
    let mut values = json!({"crds": {"install": false}, "providerConfig": {"create": false}, "services": ["events"]});
    values["shards"] = json!([shard("shop", &shop, &platform)]);
    release.helm(&format!("install ferrule {CHART}"), &values.to_string());
    let there = |action: &str| release.can(&format!("{action} --namespace={}", platform.namespace));
    until("it may read there", || there("list rules") && there("watch referencegrants"));
    assert!(!there("patch rules") && !there("get secrets") && !there("list configmaps"));

    values["shards"] =
        json!([shard("shop", &shop, &platform), shard("platform", &platform, &shop)]);
    release.helm(&format!("upgrade ferrule {CHART}"), &values.to_string());
    let pods = ["ferrule-shop", "ferrule-platform"].map(|deployment| release.start_pod(deployment));
    let bus = crate::specs::bus(&platform, "shared");
    platform.put(&crate::specs::grant(&shop.namespace, "{kind: events.EventBus}"));
    let fields = format!("eventBusNameRef: {{name: shared, namespace: {}}}", platform.namespace);
    let rule = crate::specs::rule(&shop, "orders", &fields, "");
    rule.wait_synced();
    bus.delete().wait_for_message("InUse", &format!("{}/orders", shop.namespace));
    rule.delete().wait_gone();
    bus.wait_gone();
    release.home.aws.assert_empty();
    pods.iter().for_each(assert_never_denied);
}
