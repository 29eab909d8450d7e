//! Passes the types that are parts of another resource on to that service's own simulator.

use serde_json::{Value, json};

use super::Services;
use crate::error::AwsError;
use crate::json::{items, text, without};

fn policy_text(model: &Value) -> String {
    model["PolicyDocument"].as_str().map_or(model["PolicyDocument"].to_string(), String::from)
}

fn direction(type_name: &str) -> Option<&str> {
    type_name
        .strip_prefix("AWS::EC2::SecurityGroup")
        .filter(|rest| ["Ingress", "Egress"].contains(rest))
}

fn permission(model: &Value) -> Value {
    let either = |ending: &str| {
        let names = ["Source", "Destination"].map(|start| format!("{start}{ending}"));
        names.iter().find_map(|name| model.get(name))
    };
    let listed = |member: &str, value: Option<&Value>| {
        value.map(|value| json!([{member: value, "Description": model["Description"]}]))
    };
    json!({
        "IpProtocol": model["IpProtocol"],
        "FromPort": model["FromPort"],
        "ToPort": model["ToPort"],
        "IpRanges": listed("CidrIp", model.get("CidrIp")),
        "Ipv6Ranges": listed("CidrIpv6", model.get("CidrIpv6")),
        "PrefixListIds": listed("PrefixListId", either("PrefixListId")),
        "UserIdGroupPairs": listed("GroupId", either("SecurityGroupId")),
    })
}

const DESTINATIONS: [&str; 3] =
    ["DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId"];

/// For a part that its parent only lists: the calls that add and remove it, and the members that those take.
fn attachment(type_name: &str) -> Option<([&str; 2], &[&str])> {
    Some(match type_name {
        "AWS::EC2::SubnetRouteTableAssociation" => {
            (["AssociateRouteTable", "DisassociateRouteTable"], &["RouteTableId", "SubnetId"])
        }
        "AWS::EC2::VPCCidrBlock" => {
            (["AssociateVpcCidrBlock", "DisassociateVpcCidrBlock"], &["VpcId", "CidrBlock"])
        }
        "AWS::EC2::VPCGatewayAttachment" => {
            (["AttachInternetGateway", "DetachInternetGateway"], &["VpcId", "InternetGatewayId"])
        }
        _ => return None,
    })
}

/// Creates the part, or if it `exists` updates it. It adds to `model` the ids that the service assigns.
pub fn put(
    type_name: &str,
    model: &mut Value,
    exists: bool,
    call: Services,
) -> Result<(), AwsError> {
    match (type_name, direction(type_name)) {
        (_, Some(direction)) if !exists => {
            let request =
                json!({"GroupId": model["GroupId"], "IpPermissions": [permission(model)]});
            let reply = call("ec2", &format!("AuthorizeSecurityGroup{direction}"), request)?;
            model["Id"] = reply["SecurityGroupRules"][0]["SecurityGroupRuleId"].clone();
        }
        _ if let Some(([add, _], members)) = attachment(type_name).filter(|_| !exists) => {
            let reply = call("ec2", add, crate::json::pick(model, members))?;
            let mut ids = [&reply, &reply["CidrBlockAssociation"]]
                .map(|one| one.get("AssociationId"))
                .into_iter();
            ids.find_map(|id| id).inspect(|id| model["Id"] = (*id).clone());
        }
        ("AWS::EC2::Route", _) => {
            call(
                "ec2",
                if exists { "ReplaceRoute" } else { "CreateRoute" },
                without(model.clone(), &["CidrBlock"]),
            )?;
            model["CidrBlock"] =
                DESTINATIONS.iter().find_map(|name| model.get(name)).cloned().unwrap_or_default();
        }
        ("AWS::S3::BucketPolicy", _) => {
            call(
                "s3",
                "PutBucketPolicy",
                json!({"Bucket": model["Bucket"], "Policy": policy_text(model)}),
            )?;
        }
        ("AWS::IAM::RolePolicy", _) => {
            let request = json!({"RoleName": model["RoleName"], "PolicyName": model["PolicyName"], "PolicyDocument": policy_text(model)});
            call("iam", "PutRolePolicy", request)?;
        }
        _ => {}
    }
    Ok(())
}

/// Whether the service still has it, since its parent's calls can remove it.
pub fn is_there(type_name: &str, model: &Value, call: Services) -> bool {
    let read = match (type_name, direction(type_name)) {
        (_, Some(_)) => call(
            "ec2",
            "DescribeSecurityGroupRules",
            json!({"SecurityGroupRuleIds": [model["Id"]]}),
        ),
        ("AWS::EC2::Route", _) => {
            let reply = call(
                "ec2",
                "DescribeRouteTables",
                json!({"RouteTableIds": [model["RouteTableId"]]}),
            );
            let is_it = |route: &Value| {
                DESTINATIONS.iter().any(|name| text(&route[name]) == text(&model["CidrBlock"]))
            };
            return reply
                .is_ok_and(|reply| items(&reply["RouteTables"][0]["Routes"]).iter().any(is_it));
        }
        ("AWS::S3::BucketPolicy", _) => {
            call("s3", "GetBucketPolicy", json!({"Bucket": model["Bucket"]}))
        }
        ("AWS::IAM::RolePolicy", _) => {
            call("iam", "GetRolePolicy", without(model.clone(), &["PolicyDocument"]))
        }
        _ => return true,
    };
    read.is_ok()
}

pub fn delete(type_name: &str, model: &Value, call: Services) -> Result<(), AwsError> {
    let deleted = match (type_name, direction(type_name)) {
        (_, Some(direction)) => {
            let request =
                json!({"GroupId": model["GroupId"], "SecurityGroupRuleIds": [model["Id"]]});
            call("ec2", &format!("RevokeSecurityGroup{direction}"), request)
        }
        _ if let Some(([_, remove], members)) = attachment(type_name) => {
            let by_id = model.get("Id").map(|id| json!({"AssociationId": id}));
            call("ec2", remove, by_id.unwrap_or_else(|| crate::json::pick(model, members)))
        }
        ("AWS::EC2::Route", _) => call(
            "ec2",
            "DeleteRoute",
            crate::json::pick(model, &[&DESTINATIONS[..], &["RouteTableId"]].concat()),
        ),
        ("AWS::S3::BucketPolicy", _) => {
            call("s3", "DeleteBucketPolicy", json!({"Bucket": model["Bucket"]}))
        }
        ("AWS::IAM::RolePolicy", _) => {
            call("iam", "DeleteRolePolicy", without(model.clone(), &["PolicyDocument"]))
        }
        _ => return Ok(()),
    };
    deleted.map(drop)
}
