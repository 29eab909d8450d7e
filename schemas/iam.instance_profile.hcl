resource "InstanceProfile" {
  doc           = "Hands a role to EC2 instances."
  grace_seconds = 120

  identity {
    name        = "InstanceProfileName"
    arn         = "Arn"
    incarnation = "InstanceProfileId"
    external    = ["{InstanceProfileName}", "arn:instance-profile/{folder*}{InstanceProfileName}"]
    composed    = { Path = "/{folder}" }
  }

  list "ListInstanceProfiles" {
    items = "InstanceProfiles"
    id    = "InstanceProfileName"
  }
  create "CreateInstanceProfile" { repeated = "refused" }
  read "GetInstanceProfile" {
    from = "InstanceProfile"
    omit = ["Roles.AssumeRolePolicyDocument", "Roles.Tags"]
  }

  # There is room for one role.
  update "AddRoleToInstanceProfile" {
    on = ["set"]
    first "RemoveRoleFromInstanceProfile" { items = "Roles" }
  }
  update "RemoveRoleFromInstanceProfile" {
    on     = ["clear"]
    fields = ["RoleName"]
    input  = { RoleName = observed.Roles[0].RoleName }
  }
  delete "DeleteInstanceProfile" {
    first "RemoveRoleFromInstanceProfile" { items = "Roles" }
  }
  tags {
    update "UntagInstanceProfile" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { TagKeys = keys }
    }
    update "TagInstanceProfile" {
      each  = "Tags"
      batch = 50
      input = { Tags = items }
    }
  }

  error "InvalidParameterValue" {
    message    = "Invalid IAM Instance Profile name"
    class      = "propagating"
    unmodelled = true
  }

  connection { keys = ["Arn", "InstanceProfileName"] }

  field "InstanceProfileName" { compare = "caseless" }
  field "Path" {
    default   = "/"
    immutable = true
  }
  field "RoleName" {
    from           = "AddRoleToInstanceProfile.RoleName"
    read           = "Roles.0.RoleName"
    compare        = "caseless"
    references     = ["iam.Role"]
    reference_path = "RoleName"
  }

  example = {}

  permission {
    operations = ["AddRoleToInstanceProfile"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "ec2.amazonaws.com" }
  }

  terraform "aws_iam_instance_profile" {
    ignored = { name_prefix = "the name that it gave is used" }
  }
  provider_aws "InstanceProfile" {}
  ack "InstanceProfile" {}
}
