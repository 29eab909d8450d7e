//! Instances whose data is another's: read replicas within a region, and the instances of an Aurora cluster.

use serde_json::{Value, json};

use super::credentials::PASSWORD;
use super::{Rds, bad_mix_if, refuse_if};
use crate::ec2::Ec2;
use crate::error::Outcome;
use crate::json::{merge, pick, text, with_defaults, without};
use crate::kms::Kms;
use crate::request::Request;

const FROM_THE_SOURCE: [&str; 9] = [
    "AllocatedStorage",
    "DBInstanceClass",
    "DBName",
    "DBSubnetGroupName",
    "Engine",
    "EngineVersion",
    "KmsKeyId",
    "MasterUsername",
    "StorageEncrypted",
];

const OF_THE_CLUSTER: [&str; 8] = [
    "AllocatedStorage",
    "BackupRetentionPeriod",
    "DBName",
    "DeletionProtection",
    "MasterUsername",
    PASSWORD,
    "PreferredBackupWindow",
    "VpcSecurityGroupIds",
];

impl Rds {
    pub(super) fn create_replica(&mut self, request: &Request, ec2: &Ec2, kms: &Kms) -> Outcome {
        let input = &json!({ "DBInstanceIdentifier": request.input["SourceDBInstanceIdentifier"] });
        let (name, source) = self.named(&Request { input, ..*request })?;
        let is_fit =
            source.life.is_in(&["available"]) && source.fields["BackupRetentionPeriod"] != 0;
        refuse_if(
            !is_fit,
            "InvalidDBInstanceState",
            "The source must be available and have automated backups.",
        )?;
        bad_mix_if(
            request.has("DBParameterGroupName") && source.fields["Engine"] == "postgres",
            "A parameter group can't be specified during Read Replica creation for the following DB engine: postgres",
        )?;
        let inherited = with_defaults(
            &pick(&source.fields, &FROM_THE_SOURCE),
            json!({ "BackupRetentionPeriod": 0 }),
        );
        self.create_from(
            request,
            inherited,
            json!({ "ReadReplicaSourceDBInstanceIdentifier": name }),
            ec2,
            kms,
        )
    }

    /// The cluster is taken to exist, in the first subnet group.
    pub(super) fn create_member(&mut self, request: &Request, ec2: &Ec2, kms: &Kms) -> Outcome {
        bad_mix_if(
            !request.text("Engine").starts_with("aurora"),
            "Only Aurora clusters take instances.",
        )?;
        for member in OF_THE_CLUSTER {
            bad_mix_if(
                request.has(member),
                format!(
                    "The requested DB Instance will be a member of a DB Cluster. Set {member} for the DB Cluster."
                ),
            )?;
        }
        let inherited = json!({ "AllocatedStorage": 20, "MasterUsername": "app", "DBSubnetGroupName": self.groups.keys().next() });
        let own = json!({
            "DBClusterIdentifier": request.text("DBClusterIdentifier").to_lowercase(),
            "PromotionTier": request.input.get("PromotionTier").unwrap_or(&json!(1)),
        });
        self.create_from(request, inherited, own, ec2, kms)
    }

    fn create_from(
        &mut self,
        request: &Request,
        mut inherited: Value,
        own: Value,
        ec2: &Ec2,
        kms: &Kms,
    ) -> Outcome {
        inherited[PASSWORD] = "inherited".into();
        let input =
            &with_defaults(&without(request.input.clone(), &["DBClusterIdentifier"]), inherited);
        let mut reply = self.create_instance(
            &Request { operation: "CreateDBInstance", input, ..*request },
            ec2,
            kms,
        )?;
        let created = self.instances.get_mut(text(&reply["DBInstance"]["DBInstanceIdentifier"]));
        merge(&mut created.expect("it has just been stored").fields, &own);
        merge(&mut reply["DBInstance"], &own);
        Ok(reply)
    }
}
