service {
  unique_in = "account"

  # Also for anything that a call names, and for detaching what is not attached.
  error "NoSuchEntity" {
    operations = [
      "DeletePolicyVersion",
      "DeleteRolePermissionsBoundary",
      "DeleteRolePolicy",
      "DetachRolePolicy",
      "RemoveRoleFromInstanceProfile",
    ]
    class = "unchanged"
  }
  error "NoSuchEntity" { class = "absent" }
  error "LimitExceeded" {
    operations = ["AddClientIDToOpenIDConnectProvider", "AttachRolePolicy", "PutRolePolicy"]
    class      = "full"
  }
  error "EntityAlreadyExists" { class = "duplicate" }
  error "DeleteConflict" { class = "busy" }
  error "ConcurrentModification" { class = "busy" }
  error "EntityTemporarilyUnmodifiable" { class = "busy" }
  error "MalformedPolicyDocument" {
    message = "Invalid principal in policy" # also for one that was just made
    class   = "propagating"
  }

  shape "tagListType" { codec = "pairs" }
  member "Role.AssumeRolePolicyDocument" { codec = "percent" }
  member "RoleDetail.AssumeRolePolicyDocument" { codec = "percent" }
  member "PolicyDetail.PolicyDocument" { codec = "percent" }
  member "PolicyVersion.Document" { codec = "percent" }
  member "GetRolePolicyResponse.PolicyDocument" { codec = "percent" }
  member "Role.RoleLastUsed" { skip = true } # moves with every use
  member "RoleDetail.InstanceProfileList" { skip = true }
  member "GetAccountAuthorizationDetailsResponse.UserDetailList" { skip = true }
  member "GetAccountAuthorizationDetailsResponse.GroupDetailList" { skip = true }
  member "GetAccountAuthorizationDetailsResponse.Policies" { skip = true }
}
