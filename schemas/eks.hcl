service {
  error "ResourceNotFoundException" { class = "absent" }
  error "NotFoundException" { class = "absent" }
  error "ClientException" {
    message = "No cluster found for name"
    class   = "absent"
  }

  # Only the message tells a duplicate from a resource that is busy or has children.
  error "ResourceInUseException" {
    message = ["already exists", "is already in use", "already associated with a different IAM role"]
    class   = "duplicate"
  }
  error "ResourceInUseException" { class = "busy" }
  error "InvalidRequestException" {
    message = "is not in ACTIVE status"
    class   = "busy"
  }
  error "InvalidParameterException" {
    message = ["already at the desired configuration", "No changes needed"]
    class   = "unchanged"
  }

  # A new IAM role takes a while to reach EKS. The words are the same when the role is wrong.
  error "InvalidParameterException" {
    message = [
      "does not exist",
      "Error in role params",
      "Role could not be assumed",
      "have the Amazon EKS Managed Policies",
      "policy must include",
      "Misconfigured PodExecutionRole Trust Policy",
      "invalid principal",
      "Trust policy of the role provided is invalid",
    ]
    class = "propagating"
  }
  error "ClientException" {
    message    = "not authorized"
    operations = ["CreateCluster", "CreateNodegroup"]
    class      = "propagating"
  }
  error "ResourcePropagationDelayException" { class = "propagating" }

  member "CreateNodegroupRequest.amiType" { open = true }
  member "CreateNodegroupRequest.capacityType" { open = true }
  member "ControlPlaneScalingConfig.tier" { open = true }
  member "ConnectorConfigResponse.activationCode" { sensitive = true }
  member "AccessScope.type" { required = true }
  member "FargateProfileSelector.namespace" { required = true }
  member "LogSetup.enabled" { required = true }
  member "Taint.key" { required = true }
  member "Taint.effect" { required = true }

  tags {
    update "UntagResource" {
      each  = "tags"
      on    = ["remove"]
      batch = 50
      input = { resourceArn = observed.arn, tagKeys = keys }
    }
    update "TagResource" {
      each  = "tags"
      batch = 50
      input = { resourceArn = observed.arn, tags = items }
    }
  }

  permission {
    operations = ["CreateCluster", "UpdateClusterConfig", "CreateNodegroup", "CreateFargateProfile", "CreateAddon", "UpdateAddon"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = ["eks.amazonaws.com", "eks-fargate-pods.amazonaws.com", "ec2.amazonaws.com"] }
  }
  permission {
    operations = ["CreatePodIdentityAssociation", "UpdatePodIdentityAssociation", "CreateAddon", "UpdateAddon"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "pods.eks.amazonaws.com" }
  }
  permission {
    operations = ["CreateCluster", "CreateNodegroup", "CreateFargateProfile", "CreateAddon", "CreatePodIdentityAssociation"]
    actions    = ["iam:GetRole"]
  }
  permission {
    operations = ["CreateCluster", "CreateNodegroup"]
    actions    = ["ec2:DescribeSubnets", "ec2:DescribeVpcs", "iam:ListAttachedRolePolicies"]
  }
  permission {
    operations = ["CreateCluster", "CreateNodegroup", "CreateFargateProfile"]
    actions    = ["iam:CreateServiceLinkedRole"]
    when       = { "iam:AWSServiceName" = ["eks.amazonaws.com", "eks-nodegroup.amazonaws.com", "eks-fargate.amazonaws.com"] }
  }
}
