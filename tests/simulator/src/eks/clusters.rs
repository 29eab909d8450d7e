//! Clusters: their making, their settings and their end.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Instant;

use base64::prelude::*;
use serde_json::{Value, json};

use super::catalog::{DEFAULT_VERSION, minor};
use super::hosting::{ApiServer, Job, spawn};
use super::updates::Update;
use super::{ADDON, Eks, HIDDEN, NODEGROUP, PROFILE, Part, Surroundings, WEBHOOK};
use super::{bad_request_if, health, in_use_if, refuse_if};
use crate::ec2::Tenant;
use crate::error::{AwsError, Outcome};
use crate::json::{items, strings, text, with_defaults, without};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

const LOG_TYPES: [&str; 5] = ["api", "audit", "authenticator", "controllerManager", "scheduler"];
const CREATOR_IS_ADMIN: &str = "bootstrapClusterCreatorAdminPermissions";

#[derive(Clone)]
pub(super) struct Cluster {
    /// Its `logging` has only what is enabled.
    pub own: Record,
    pub parts: BTreeMap<(&'static Part, String), Record>,
    pub updates: Vec<Update>,

    pub server: Option<Job<Arc<dyn ApiServer>>>,
    /// By add-on.
    pub installations: BTreeMap<String, Job<()>>,
}

impl Eks {
    pub(super) fn create_cluster(&mut self, request: &Request, around: &Surroundings) -> Outcome {
        let name = request.text("name");
        in_use_if(
            self.clusters.contains_key(name),
            &format!("Cluster already exists with name: {name}"),
        )?;
        let role = &request.input["roleArn"];
        refuse_if(
            around.iam.trust_of(text(role)).is_none(),
            &format!("Role with arn: {role} does not exist"),
        )?;
        refuse_if(
            !around.trusts(role, "eks"),
            "Role could not be assumed because the trusted entity is not correct",
        )?;

        let mut fields = with_defaults(
            &without(request.input.clone(), &["clientRequestToken"]),
            defaults(request),
        );
        minor(&fields["version"])?;
        fields["resourcesVpcConfig"]["vpcId"] =
            check_network(&fields["resourcesVpcConfig"], around)?;
        check_endpoints(&fields["resourcesVpcConfig"])?;
        check_auto_mode(&fields, request.input)?;
        fields["logging"] = logging(&Value::Null, &request.input["logging"]);
        if fields["kubernetesNetworkConfig"]["ipFamily"] == "ipv6" {
            fields["kubernetesNetworkConfig"]["serviceIpv6Cidr"] = "fd00:ec2::/108".into();
        }
        let is_admin = fields["accessConfig"][CREATOR_IS_ADMIN] == true;
        refuse_if(
            !is_admin && fields["accessConfig"]["authenticationMode"] == "CONFIG_MAP",
            "bootstrapClusterCreatorAdminPermissions must be true if the authentication mode is CONFIG_MAP",
        )?;

        let (owned, webhook) =
            (name.to_owned(), format!("http://{}{WEBHOOK}{}/{name}", around.host, request.region));
        let mut cluster = Cluster {
            own: Record { fields, life: Lifecycle::passing(request, "CREATING", "ACTIVE") },
            parts: BTreeMap::new(),
            updates: Vec::new(),

            server: request
                .options
                .hosting
                .clone()
                .map(|hosting| spawn(move || hosting.start(&owned, &webhook))),
            installations: BTreeMap::new(),
        };
        if is_admin {
            cluster.admit_creator(request);
        }
        let reply = json!({ "cluster": cluster.view() });
        self.clusters.insert(name.to_owned(), cluster);
        Ok(reply)
    }
}

impl Cluster {
    pub fn name(&self) -> &str {
        text(&self.own.fields["name"])
    }

    pub fn arn(&self) -> &str {
        text(&self.own.fields["arn"])
    }

    pub fn vpc(&self) -> &Value {
        &self.own.fields["resourcesVpcConfig"]["vpcId"]
    }

    pub fn truth(&self) -> Value {
        let mut truth = self.own.fields.clone();
        (truth["status"], truth["health"]) =
            (self.status(None, &self.own.life).into(), health(&self.own.life));
        if let Some(Ok(server)) = self.server.as_ref().and_then(|job| job.get()) {
            truth["endpoint"] = server.endpoint().into();
            truth["certificateAuthority"]["data"] =
                BASE64_STANDARD.encode(server.certificate_authority()).into();
        }
        truth
    }

    pub fn view(&self) -> Value {
        let mut view = without(self.truth(), HIDDEN);
        view["accessConfig"][CREATOR_IS_ADMIN] = Value::Null;
        let on = strings(&view["logging"]["clusterLogging"][0]["types"]);
        let off: Vec<_> = LOG_TYPES.into_iter().filter(|kind| !on.contains(kind)).collect();
        let setups = [(true, on), (false, off)].into_iter().filter(|(_, types)| !types.is_empty());
        view["logging"]["clusterLogging"] =
            setups.map(|(enabled, types)| json!({ "enabled": enabled, "types": types })).collect();
        if view["status"] == "CREATING" {
            view["certificateAuthority"] = json!({});
            return without(view, &["endpoint", "identity"]);
        }
        view
    }

    /// Returns whether it still exists.
    pub fn settle(&mut self, now: Instant) -> bool {
        self.finish_updates(now);
        self.parts.retain(|(part, name), record| {
            settle_after(
                self.installations.get(name).filter(|_| *part == ADDON),
                &mut record.life,
                now,
            )
        });
        self.drop_orphaned_associations();
        settle_after(self.server.as_ref(), &mut self.own.life, now)
    }

    pub fn check_active(&self) -> Result<(), AwsError> {
        let message = format!("Cluster '{}' is not in ACTIVE status", self.name());
        bad_request_if(self.status(None, &self.own.life) != "ACTIVE", &message)
    }

    pub fn delete(&mut self, request: &Request) -> Outcome {
        in_use_if(self.each(NODEGROUP).next().is_some(), "Cluster has nodegroups attached")?;
        in_use_if(
            self.each(PROFILE).next().is_some(),
            "Cluster has Fargate Profiles in ACTIVE status",
        )?;
        in_use_if(
            self.running(None).is_some(),
            "Cannot delete because cluster currently has an update in progress",
        )?;
        bad_request_if(
            self.own.fields["deletionProtection"] == true,
            "The cluster has deletion protection enabled.",
        )?;
        self.own.life.vanish(request, "DELETING");
        Ok(json!({ "cluster": self.view() }))
    }

    pub fn tenants(&self) -> Vec<Tenant> {
        let network = &self.own.fields["resourcesVpcConfig"];
        let own_group = [network["clusterSecurityGroupId"].clone()];
        let groups = [items(&network["securityGroupIds"]), &own_group].concat().into();
        let mut plane = Tenant::new(self.arn(), &network["subnetIds"], &groups);
        let name = format!("eks-cluster-sg-{}-1", self.name());
        let tags = json!([{ "Key": "aws:eks:cluster-name", "Value": self.name() }]);
        plane.own_group = Some(
            json!({ "Arn": self.arn().replace(":eks:", ":ec2:").replace(&format!("cluster/{}", self.name()), &format!("security-group/{}", text(&own_group[0]))), "GroupId": own_group[0], "GroupName": name, "VpcId": self.vpc(), "Tags": tags }),
        );
        let nodes = self.each(NODEGROUP).map(|(_, group)| {
            let mut nodes = Tenant::new(
                NODEGROUP.arn(&group.fields),
                &group.fields["subnets"],
                &json!(own_group),
            );
            nodes.is_instance = true;
            nodes
        });
        nodes.chain([plane]).collect()
    }
}

/// Time does not pass for a resource whose job is running.
fn settle_after<T>(job: Option<&Job<T>>, life: &mut Lifecycle, now: Instant) -> bool {
    match job.filter(|_| life.is_in(&["CREATING"])).map(|job| job.get()) {
        Some(None) => true,
        Some(Some(Err(cause))) => {
            *life = Lifecycle::steady("FAILED", Some(&format!("InternalFailure: {cause}")));
            true
        }
        _ => life.settle(now),
    }
}

fn defaults(request: &Request) -> Value {
    let id = random::hex(32).to_uppercase();
    json!({
        "arn": request.arn(&format!("cluster/{}", request.text("name"))),
        "createdAt": timestamp(),
        "version": DEFAULT_VERSION,
        "platformVersion": "eks.1",
        "endpoint": format!("https://{id}.eks.invalid"),
        "certificateAuthority": { "data": BASE64_STANDARD.encode("no server") },
        "identity": { "oidc": { "issuer": format!("https://oidc.eks.{}.amazonaws.com/id/{id}", request.region) } },
        "tags": {},
        "resourcesVpcConfig": {
            "securityGroupIds": [],
            "clusterSecurityGroupId": format!("sg-0{}", random::hex(16)),
            "endpointPublicAccess": true,
            "endpointPrivateAccess": false,
            "publicAccessCidrs": ["0.0.0.0/0"],
            "controlPlaneEgressMode": "AWS_MANAGED",
        },
        "kubernetesNetworkConfig": {
            "ipFamily": "ipv4",
            "serviceIpv4Cidr": "172.20.0.0/16",
            "elasticLoadBalancing": { "enabled": false },
        },
        "accessConfig": { "authenticationMode": "CONFIG_MAP", CREATOR_IS_ADMIN: true },
        "bootstrapSelfManagedAddons": true,
        "upgradePolicy": { "supportType": "EXTENDED" },
        "deletionProtection": false,
        "controlPlaneScalingConfig": { "tier": "standard" },
        "kubeApiServerConfig": { "eventTtl": "60m", "serviceNodePortRange": { "minPort": 30000, "maxPort": 32767 } },
        "kubeSchedulerConfig": { "nodeResourcesFit": { "scoringStrategy": {
            "type": "LeastAllocated",
            "resources": [{ "name": "cpu", "weight": 1 }, { "name": "memory", "weight": 1 }],
        } } },
        "kubeControllerManagerConfig": {
            "podGcControllerConfig": { "terminatedPodGcThreshold": 12500 },
            "horizontalPodAutoscalerControllerConfig": { "horizontalPodAutoscalerSyncPeriod": "15s" },
        },
    })
}

/// Returns the VPC.
pub(super) fn check_network(network: &Value, around: &Surroundings) -> Outcome {
    let subnets = around.network(&network["subnetIds"], &network["vpcId"])?;
    let zones: BTreeSet<_> =
        subnets.iter().map(|subnet| text(&subnet["AvailabilityZone"])).collect();
    refuse_if(zones.len() < 2, "Subnets specified must be in at least two different AZs")?;
    let vpc = &subnets[0]["VpcId"];
    around.network(&network["subnetIds"], vpc)?;
    around.network(&network["securityGroupIds"], vpc)?;
    Ok(vpc.clone())
}

pub(super) fn check_endpoints(network: &Value) -> Result<(), AwsError> {
    let is_closed =
        network["endpointPublicAccess"] == false && network["endpointPrivateAccess"] == false;
    refuse_if(is_closed, "Private and public endpoint access cannot both be false")
}

pub(super) fn check_auto_mode(cluster: &Value, input: &Value) -> Result<(), AwsError> {
    let places = [
        "/computeConfig",
        "/storageConfig/blockStorage",
        "/kubernetesNetworkConfig/elasticLoadBalancing",
    ];
    // The Terraform provider creates clusters with some of them off and the rest unsaid. Only a create has a role.
    let unsaid = input.get("roleArn").map(|_| false);
    let [compute, storage, balancing] =
        places.map(|at| input.pointer(at).and_then(|part| part["enabled"].as_bool()).or(unsaid));
    refuse_if(
        compute != storage || compute != balancing,
        "For EKS Auto Mode, compute, block storage and load balancing must all be enabled or all be disabled.",
    )?;
    let given = &input["computeConfig"];
    let has_pools = !items(&given["nodePools"]).is_empty();
    refuse_if(
        given["nodeRoleArn"].is_string() && !has_pools,
        "When Compute Config nodeRoleArn is not null or empty, nodePool value(s) must be provided.",
    )?;
    refuse_if(compute == Some(false) && has_pools, "Node pools need compute to be enabled.")?;
    let lacks_entries = cluster["accessConfig"]["authenticationMode"] == "CONFIG_MAP";
    refuse_if(
        compute == Some(true) && lacks_entries,
        "EKS Auto Mode needs the authentication mode API or API_AND_CONFIG_MAP.",
    )
}

/// Types that the request does not name stay as they are.
pub(super) fn logging(current: &Value, request: &Value) -> Value {
    let is_on = |kind: &&str| {
        let setups =
            items(&current["clusterLogging"]).iter().chain(items(&request["clusterLogging"]));
        let last = setups.rev().find(|setup| strings(&setup["types"]).contains(kind));
        last.is_some_and(|setup| setup["enabled"] == true)
    };
    let on: Vec<_> = LOG_TYPES.into_iter().filter(is_on).collect();
    json!({ "clusterLogging": Vec::from_iter((!on.is_empty()).then(|| json!({ "enabled": true, "types": on }))) })
}
