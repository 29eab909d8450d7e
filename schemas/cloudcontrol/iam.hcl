type "AWS::IAM::User" {
  property "ManagedPolicyArns" { references = ["iam.Policy.Arn"] }
  property "PermissionsBoundary" { references = ["iam.Policy.Arn"] }
  property "Groups" { references = ["iam.Group.GroupName"] }
  property "LoginProfile.Password" { secret = true }
  property "Policies" { key = ["PolicyName"] }

  example = {
    path = "/apps/"
  }
}

type "AWS::IAM::Group" {
  property "Policies" { key = ["PolicyName"] }
}

type "AWS::IAM::ServiceLinkedRole" {
  connection = ["RoleName"]

  example = {
    awsServiceName = "autoscaling.amazonaws.com"
    customSuffix   = "example"
  }
}

type "AWS::IAM::RolePolicy" {
  setting_of = "RoleName"

  property "RoleName" { references = ["iam.Role.RoleName"] }

  shares "InlinePolicies" { key = "PolicyName" }
}

type "AWS::IAM::UserPolicy" {
  setting_of = "UserName"

  property "UserName" { references = ["iam.User.UserName"] }

  shares "Policies" { item = { PolicyName = "PolicyName" } }
}

type "AWS::IAM::GroupPolicy" {
  setting_of = "GroupName"

  property "GroupName" { references = ["iam.Group.GroupName"] }

  shares "Policies" { item = { PolicyName = "PolicyName" } }
}
