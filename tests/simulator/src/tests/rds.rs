//! Final snapshots, and what a database holds in its network.

use serde_json::json;

use super::ec2::{internet_gateway, network};
use super::{Console, INSTANT};

#[tokio::test]
async fn a_snapshot_needs_an_available_instance_and_a_public_one_holds_the_gateway() {
    let ec2 = Console::start("ec2", INSTANT).await;
    let [vpc, a, b] = network(&ec2).await;
    let attachment = internet_gateway(&ec2, &vpc).await;
    let rds = ec2.turn_to("rds");
    let group = json!({ "DBSubnetGroupName": "main", "DBSubnetGroupDescription": "main", "SubnetIds": [a, b] });
    rds.ok("CreateDBSubnetGroup", group).await;
    let instance = json!({
        "DBInstanceIdentifier": "shop",
        "DBInstanceClass": "db.t4g.micro",
        "DBSubnetGroupName": "main",
        "Engine": "postgres",
        "AllocatedStorage": 20,
        "MasterUsername": "app",
        "MasterUserPassword": "correct-horse",
        "PubliclyAccessible": true,
    });
    let created = rds.ok("CreateDBInstance", instance).await;
    let arn = created["DBInstance"]["DBInstanceArn"].as_str().unwrap();
    let ec2 = rds.turn_to("ec2");
    ec2.refused("DetachInternetGateway", attachment.clone(), "DependencyViolation").await;

    let rds = ec2.turn_to("rds");
    let delete = json!({ "DBInstanceIdentifier": "shop", "FinalDBSnapshotIdentifier": "last" });
    for state in
        ["failed", "incompatible-create", "incompatible-network", "stopped", "storage-full"]
    {
        assert!(rds.gateway.set_state(arn, state, None));
        rds.refused("DeleteDBInstance", delete.clone(), "InvalidDBInstanceState").await;
    }
    assert!(rds.gateway.set_state(arn, "available", None));
    rds.ok("DeleteDBInstance", delete).await;
    rds.turn_to("ec2").ok("DetachInternetGateway", attachment).await;
}
