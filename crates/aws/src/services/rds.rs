//! RDS's kinds.

use super::{
    Hooks, Obstacle, Related,
    ec2::{gateway_of, links_of, routes_of},
    items, text,
};
use ferrule_api::{
    descriptor::{Field, Kind},
    path,
};
use ferrule_core::plan::{Desired, Step, compare};
use serde_json::Value;
use std::cmp::Ordering;

/// AWS takes no snapshot in these states.
const BEYOND_SNAPSHOTS: [&str; 4] =
    ["failed", "incompatible-create", "incompatible-network", "incompatible-restore"];

/// Nor does it in these, until a person steps in.
const OUT_OF_SERVICE: [&str; 6] = [
    "inaccessible-encryption-credentials",
    "inaccessible-encryption-credentials-recoverable",
    "incompatible-option-group",
    "incompatible-parameters",
    "insufficient-capacity",
    "restore-error",
];

/// Nor in these, which only an instance that has been in service reaches, seen by Ferrule or not.
const HALTED: [&str; 3] = ["stopped", "storage-full", "upgrade-failed"];

const PARAMETER_GROUP: &str = "dbParameterGroups.0.dbParameterGroupName";

const CLUSTER: &str = "dbClusterIdentifier";
const SOURCE: &str = "sourceDbInstanceIdentifier";

/// An instance of a cluster shows these, and only the cluster can change them.
const OF_THE_CLUSTER: [&str; 19] = [
    "allocatedStorage",
    "backupRetentionPeriod",
    "databaseInsightsMode",
    "dbName",
    "deletionProtection",
    "enabledCloudwatchLogsExports",
    "engineLifecycleSupport",
    "engineVersion",
    "iamDatabaseAuthenticationEnabled",
    "iops",
    "kmsKeyId",
    "masterUsername",
    "multiAz",
    "networkType",
    "preferredBackupWindow",
    "storageEncrypted",
    "storageThroughput",
    "storageType",
    "vpcSecurityGroups",
];

pub struct DbInstance;

impl Hooks for DbInstance {
    /// While an option group is being replaced, AWS lists the old one too.
    fn tidy_observed(&self, instance: &mut Value) {
        if let Some(groups) =
            instance.get_mut("optionGroupMemberships").and_then(Value::as_array_mut)
        {
            groups.sort_by_key(|group| text(&group["status"]).contains("remov"));
        }
        // Any other cluster makes and deletes its instances itself.
        if !text(&instance["engine"]).starts_with("aurora") && is_in_cluster(instance) {
            instance["multiAzCluster"] = instance[CLUSTER].clone();
        }
    }

    /// A manifest with today's values would call off what waits for the maintenance window.
    fn tidy_imported(&self, kind: &Kind, instance: &mut Value) {
        let pending = instance["pendingModifiedValues"].clone();
        for at in plain_fields(kind).filter_map(|field| field.read.as_ref()) {
            if let Some(coming) = pending.get(path::split_last(at).1) {
                path::set(instance, at, coming.clone());
            }
        }
        if is_in_cluster(instance) {
            let inherited = OF_THE_CLUSTER.iter().chain(&["endpoint.port"]);
            inherited.for_each(|at| _ = path::take(instance, at));
        }
    }

    /// Compares with what the instance will be after its maintenance window. So a deferred change is
    /// not sent again, and one that the spec does not want is called off.
    fn adjust_comparison(
        &self,
        desired: &mut Desired,
        instance: &mut Value,
        related: &Related,
    ) -> Result<(), Obstacle> {
        let pending = path::take(instance, "pendingModifiedValues").unwrap_or_default();
        let mut deferred = Vec::new();
        // After a failover it stands by itself, and must still be managed.
        if related.exists && desired.values[SOURCE].is_string() && !is_replica(instance) {
            desired.ignored.push(SOURCE.into());
            desired
                .remarks
                .push(format!("It is no replica, as after a promotion, so {SOURCE} has no effect"));
        }
        for field in plain_fields(related.kind) {
            let Some(at) = &field.read else { continue };
            let Some((wanted, coming)) =
                desired.values.get(&field.name).zip(pending.get(path::split_last(at).1))
            else {
                continue;
            };
            let is_wanted = compare::same(field, wanted, Some(coming));
            if is_wanted && desired.values["applyImmediately"] == true {
                continue;
            }
            deferred.extend(
                (is_wanted && !compare::same(field, wanted, path::get(instance, at)))
                    .then_some(&*field.name),
            );
            match (&field.one_way, path::get(instance, at)) {
                // Naming the current value calls it off. The planner would never send one that goes back.
                (Some(way), Some(current)) if !is_wanted => {
                    if compare::order(way, wanted, current) != Some(Ordering::Greater) {
                        desired.values[&field.name] = path::take(instance, at).into();
                    }
                }
                _ => path::set(instance, at, coming.clone()),
            }
        }
        let wanted = |field: &str| desired.values.get(field).filter(|_| related.exists);
        // A ceiling at the size stops autoscaling, and AWS then shows none.
        if let Some(ceiling) = wanted("maxAllocatedStorage")
            && instance["maxAllocatedStorage"].is_null()
            && ceiling.as_i64() <= instance["allocatedStorage"].as_i64()
        {
            instance["maxAllocatedStorage"] = ceiling.clone();
        }
        // AWS shows no role while monitoring is off.
        if wanted("monitoringInterval").unwrap_or(&instance["monitoringInterval"]) == 0 {
            desired.ignored.push("monitoringRoleArn".into());
        }
        // A new version's parameter group comes with it, and AWS refuses that by itself.
        if let Some(group) =
            wanted("dbParameterGroupName").filter(|_| deferred.contains(&"engineVersion"))
        {
            path::set(instance, PARAMETER_GROUP, group.clone());
        }
        let port = path::get(instance, "endpoint.port").filter(|_| pending["port"].is_null());
        let moves = wanted("port").zip(port).is_some_and(|(wanted, port)| wanted != port);
        if moves
            && desired.values["applyImmediately"] != true
            && !desired.ignored.iter().any(|at| at.as_str() == "port")
        {
            desired.ignored.push("port".into());
            return Err(Obstacle::Refusal(
                "spec.forProvider.port: AWS restarts the database for it at once, and not in the maintenance window. To allow that, set applyImmediately".into(),
            ));
        }
        if deferred.is_empty() {
            return Ok(());
        }
        Err(Obstacle::Wait(format!(
            "AWS changes {} in the maintenance window, {}. To change it now, set applyImmediately",
            deferred.join(", "),
            text(&instance["preferredMaintenanceWindow"])
        )))
    }

    /// AWS reports the fixed speed of a small gp3 volume, and refuses to be told it.
    fn refine(&self, step: &mut Step, instance: &Value, related: &Related) -> Result<(), Obstacle> {
        if instance["dbInstanceStatus"] == "stopped" && step.call.operation == "ModifyDBInstance" {
            let fields = step.paths.join(", ");
            return Err(Obstacle::Refusal(format!(
                "AWS changes {fields} only once the instance is started"
            )));
        }
        let coming = |member| related.desired.get(member).unwrap_or(&instance[member]);
        let engine = text(coming("engine"));
        // AWS takes a new replica's group only for some engines. A later change sets it for the others.
        let takes_group = ["db2", "mysql", "oracle"].iter().any(|one| engine.starts_with(one));
        if !related.exists && coming(SOURCE).is_string() && !takes_group {
            path::take(&mut step.request, "dbParameterGroupName");
        }
        let adjustable_from = if engine.starts_with("sqlserver") {
            0
        } else if engine.starts_with("oracle") {
            200
        } else {
            400
        };
        let size = coming("allocatedStorage").as_i64().max(instance["allocatedStorage"].as_i64());
        // AWS refuses a lower ceiling, and for a new instance an equal one too.
        if step.request["maxAllocatedStorage"].as_i64().is_some_and(|most| Some(most) <= size) {
            path::take(&mut step.request, "maxAllocatedStorage");
            if related.exists {
                step.request["maxAllocatedStorage"] = size.into();
            }
        }
        let interval = step.request.get("monitoringInterval");
        if interval.map_or(!related.exists, |seconds| seconds == 0) {
            path::take(&mut step.request, "monitoringRoleArn");
        }
        if coming("storageType") == "gp3" && size < Some(adjustable_from) {
            for (member, fixed) in [("iops", 3000), ("storageThroughput", 125)] {
                if step.request[member] == fixed {
                    path::take(&mut step.request, member);
                }
            }
        } else if related.exists && ["gp3", "io1", "io2"].contains(&text(coming("storageType"))) {
            // AWS wants both where one changes. A speed of another type or size of volume is no guide.
            let keeps_speed = *coming("storageType") == instance["storageType"]
                && (instance["storageType"] != "gp3"
                    || instance["allocatedStorage"].as_i64() >= Some(adjustable_from));
            let pair = ["allocatedStorage", "iops"];
            if keeps_speed && pair.iter().any(|member| step.request.get(member).is_some()) {
                for member in pair {
                    if step.request.get(member).is_none() {
                        step.request[member] = instance[member].clone();
                    }
                }
            }
        }
        Ok(())
    }

    /// Clients outside the VPC reach it only through these.
    fn needs(&self, instance: &Value) -> Vec<String> {
        let group = &instance["dbSubnetGroup"];
        let subnets = items(&group["subnets"]).map(|subnet| &subnet["subnetIdentifier"]);
        match instance["publiclyAccessible"] == true {
            true => subnets.map(routes_of).chain([gateway_of(&group["vpcId"])]).collect(),
            false => subnets.map(links_of).collect(),
        }
    }

    fn refine_delete(
        &self,
        request: &mut Value,
        instance: &Value,
        may_have_data: bool,
    ) -> Result<(), String> {
        // The cluster has the data, and takes the final snapshot.
        if is_in_cluster(instance) {
            let own = ["skipFinalSnapshot", "finalDbSnapshotIdentifier", "deleteAutomatedBackups"];
            own.iter().for_each(|member| _ = path::take(request, member));
            return Ok(());
        }
        let is_replica = is_replica(instance);
        let state = text(&instance["dbInstanceStatus"]);
        let (is_broken, is_halted) = (BEYOND_SNAPSHOTS.contains(&state), HALTED.contains(&state));
        let (is_out, may_have_data) =
            (is_halted || OUT_OF_SERVICE.contains(&state), is_halted || may_have_data);
        let is_skipped = request["skipFinalSnapshot"] == true;
        if (is_broken || is_out) && may_have_data && !is_replica && !is_skipped {
            let remedy = if is_out { "Make it available, or" } else { "To delete it without one," };
            return Err(format!(
                "AWS takes no final snapshot of an instance that is {state}. {remedy} set spec.forProvider.skipFinalSnapshot: true"
            ));
        }
        if is_broken || is_out || is_replica {
            request["skipFinalSnapshot"] = true.into();
            // AWS would otherwise delete them at once, and they are all that is left.
            if request["deleteAutomatedBackups"].is_null() {
                request["deleteAutomatedBackups"] = false.into();
            }
        }
        if request["skipFinalSnapshot"] == true {
            path::take(request, "finalDbSnapshotIdentifier");
        } else if request["finalDbSnapshotIdentifier"].is_null() {
            // The resource id keeps it apart from that of an earlier instance of the name.
            let [name, id] = ["dbInstanceIdentifier", "dbiResourceId"]
                .map(|member| text(&instance[member]).to_lowercase());
            request["finalDbSnapshotIdentifier"] = format!("{name}-final-{id}").into();
        }
        Ok(())
    }
}

fn is_in_cluster(instance: &Value) -> bool {
    !text(&instance[CLUSTER]).is_empty()
}

fn is_replica(instance: &Value) -> bool {
    instance["readReplicaSourceDbInstanceIdentifier"].is_string()
}

fn plain_fields(kind: &Kind) -> impl Iterator<Item = &Field> {
    kind.spec.fields().iter().filter(|field| field.secret.is_none())
}
