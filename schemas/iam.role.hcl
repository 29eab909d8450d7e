resource "Role" {
  doc             = "A role with its trust policy, boundary, and attached and inline policies. Those go with it when it is deleted."
  interchangeable = ["ManagedPolicyArns", "InlinePolicies", "PermissionsBoundary"] # the boundary outlasts what it limits
  grace_seconds   = 120
  drain           = ["ManagedPolicyArns", "InlinePolicies"]
  managed         = { Path = "/aws-service-role/", RoleName = "AWSReservedSSO_" }

  identity {
    name        = "RoleName"
    arn         = "Arn"
    incarnation = "RoleId"
    external    = ["{RoleName}", "arn:role/{folder*}{RoleName}"]
    composed    = { Path = "/{folder}" }
  }

  list "ListRoles" {
    items = "Roles"
    id    = "RoleName"
  }
  create "CreateRole" { repeated = "refused" }
  read "GetRole" {
    from = "Role"
    survey "ListRoles" {
      input = { MaxItems = 1000 }
      items = "Roles"
      id    = "RoleName"
      lacks = ["PermissionsBoundary", "Tags"]
    }
    survey "GetAccountAuthorizationDetails" {
      input = { Filter = ["Role"], MaxItems = 1000 }
      items = "RoleDetailList"
      id    = "RoleName"
    }
  }
  read "ListAttachedRolePolicies" {
    from  = "AttachedPolicies"
    pluck = "PolicyArn"
    into  = "ManagedPolicyArns"
    survey "GetAccountAuthorizationDetails" {
      input = { Filter = ["Role"], MaxItems = 1000 }
      items = "RoleDetailList"
      id    = "RoleName"
      from  = "AttachedManagedPolicies"
      pluck = "PolicyArn"
    }
  }
  read "ListRolePolicies" {
    from = "PolicyNames"
    into = "PolicyNames"
    survey "GetAccountAuthorizationDetails" {
      input = { Filter = ["Role"], MaxItems = 1000 }
      items = "RoleDetailList"
      id    = "RoleName"
      from  = "RolePolicyList"
      pluck = "PolicyName"
    }
  }
  read "GetRolePolicy" {
    each  = "PolicyNames"
    input = { PolicyName = item }
    from  = "PolicyDocument"
    into  = "InlinePolicies"
    survey "GetAccountAuthorizationDetails" {
      input = { Filter = ["Role"], MaxItems = 1000 }
      items = "RoleDetailList"
      id    = "RoleName"
      from  = "RolePolicyList"
      key   = "PolicyName"
      pluck = "PolicyDocument"
    }
  }
  read "ListInstanceProfilesForRole" {
    from      = "InstanceProfiles"
    into      = "InstanceProfiles"
    on_delete = true
  }

  # The boundary comes before the permissions that it limits, and goes after them.
  update "PutRolePermissionsBoundary" { on = ["set"] }
  update "UpdateAssumeRolePolicy" {
    input = { PolicyDocument = spec.AssumeRolePolicyDocument }
  }
  update "UpdateRole" {
    on     = ["clear"]
    fields = ["MaxSigninSessionDuration"]
    input  = { ResetMaxSigninSessionDuration = true, MaxSessionDuration = observed.MaxSessionDuration }
  }
  update "UpdateRole" {}

  update "AttachRolePolicy" {
    each  = "ManagedPolicyArns"
    input = { PolicyArn = item }
  }
  update "PutRolePolicy" {
    each  = "InlinePolicies"
    input = { PolicyName = key, PolicyDocument = item }
  }
  update "DetachRolePolicy" {
    each  = "ManagedPolicyArns"
    on    = ["remove"]
    input = { PolicyArn = item }
  }
  update "DeleteRolePolicy" {
    each  = "InlinePolicies"
    on    = ["remove"]
    input = { PolicyName = key }
  }
  update "DeleteRolePermissionsBoundary" {
    on     = ["clear"]
    fields = ["PermissionsBoundary"]
  }
  delete "DeleteRole" { waits_for = ["InstanceProfiles.InstanceProfileName"] }
  tags {
    update "UntagRole" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { TagKeys = keys }
    }
    update "TagRole" {
      each  = "Tags"
      batch = 50
      input = { Tags = items }
    }
  }

  connection { keys = ["Arn", "RoleName"] }

  field "RoleName" { compare = "caseless" }
  field "AssumeRolePolicyDocument" { compare = "policy" }
  field "Description" { clear = "" }
  field "MaxSessionDuration" { default = 3600 }
  field "Path" {
    default   = "/"
    immutable = true
  }
  field "PermissionsBoundary" {
    read       = "PermissionsBoundary.PermissionsBoundaryArn"
    references = ["iam.Policy"]
  }
  field "ManagedPolicyArns" {
    doc        = "The attached policies."
    from       = "AttachRolePolicy.PolicyArn"
    many       = "list"
    compare    = "set"
    references = ["iam.Policy"]
  }
  field "InlinePolicies" {
    from    = "PutRolePolicy.PolicyDocument"
    many    = "map"
    compare = "policy"
  }

  example = {
    assumeRolePolicyDocument = <<-JSON
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    JSON
  }

  terraform "aws_iam_role" {
    computed = ["inline_policy"]

    fields = { assume_role_policy = "AssumeRolePolicyDocument" }
    entry  = ["name", "policy"]
    ignored = {
      name_prefix           = "the name that it gave is used"
      force_detach_policies = "it says how to delete, and the object orphans"
    }
  }
  terraform "aws_iam_role_policy" {
    parent  = { role = "RoleName" }
    into    = "InlinePolicies"
    entry   = ["name", "policy"]
    ignored = { name_prefix = "the name that it gave is used" }
  }
  terraform "aws_iam_role_policy_attachment" {
    parent = { role = "RoleName" }
    fields = { policy_arn = "ManagedPolicyArns" }
  }
  terraform "aws_iam_policy_attachment" {
    parent      = { roles = "RoleName" }
    fields      = { policy_arn = "ManagedPolicyArns" }
    unsupported = { groups = "only roles are managed", users = "only roles are managed" }
    ignored     = { name = "AWS never hears of it" }
  }
  provider_aws "Role" {}
  provider_aws "RolePolicy" {
    parent = { roleName = "RoleName" }
    into   = "InlinePolicies"
    entry  = ["name", "document"]
  }
  provider_aws "RolePolicyAttachment" {
    parent = { roleName = "RoleName" }
    fields = { policyArn = "ManagedPolicyArns" }
  }
  ack "Role" {
    fields = { policies = "ManagedPolicyArns" }
  }
}
