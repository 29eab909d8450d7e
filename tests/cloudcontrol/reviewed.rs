//! The example of each reviewed kind, through a real API server.

use crate::kinds;
use ferrule_harness::*;
use ferrule_properties::files_in;
use serde_json::json;
use std::path::Path;

#[test]
fn each_example_is_created_is_quiet_and_is_deleted() {
    let is_reviewed = |one: &&ferrule_core::Registered| {
        one.kind.cloud_control.as_ref().is_some_and(|control| control.reviewed)
    };
    let ids = Vec::from_iter(kinds().filter(is_reviewed).map(|one| one.kind.id()));
    assert_eq!(ids.len(), 48);
    let mut stage = crate::stage(&(ids.join(" ") + " ec2.SecurityGroup ec2.Vpc"));
    stage.configure("region: eu-west-1");
    // The simulator passes a part on to its parent's service, so those parents must exist.
    let vpc = stage.aws.by_hand("ec2:CreateVpc", json!({"CidrBlock": "10.0.0.0/16"}));
    let group = json!({"GroupName": "web", "Description": "web", "VpcId": vpc["Vpc"]["VpcId"]});
    let group = stage.aws.by_hand("ec2:CreateSecurityGroup", group);
    let before = stage.aws.resources().len();

    let (mut objects, mut secrets) = (Vec::new(), Vec::new());
    for file in files_in(Path::new("generated/cloudcontrol/examples")) {
        let text = read(file.to_str().unwrap());
        let text = text.replace("sg-0a1b2c3d4e5f60718", group["GroupId"].as_str().unwrap());
        let mut manifest = documents(&text).pop().unwrap();
        manifest["spec"]["deletionPolicy"] = "Delete".into();
        secrets.extend(secrets_for(&manifest).iter().map(|secret| stage.put(secret)));
        objects.push(stage.put(&manifest));
    }
    objects.iter().for_each(|object| _ = object.wait_synced());
    assert_eq!(stage.aws.resources().len(), before + ids.len());
    stage.assert_quiet(&Vec::from_iter(&objects));
    secrets.iter().chain(&objects).for_each(|object| _ = object.delete());
    objects.iter().for_each(Managed::wait_gone);
    assert_eq!(stage.aws.resources().len(), before);
}
