service {
  skip             = ["DryRun", "ElasticGpuSpecifications", "ElasticInferenceAccelerators"] # AWS has retired the last two
  terraform_prefix = "aws_"

  shape "TagList" { codec = "pairs" }
  member "SecurityGroupRuleRequest.IpProtocol" { required = true }

  # AWS takes a template's id or its name, and not both.
  member "DescribeLaunchTemplateVersionsRequest.LaunchTemplateName" { skip = true }
  member "RequestLaunchTemplateData.InstanceType" { open = true }
  member "RequestLaunchTemplateData.UserData" { plain = true }
  member "LaunchTemplateTagSpecificationRequest.ResourceType" { open = true }

  # "ID" and "Id" both occur.
  error "InvalidAddress.NotFound" { class = "absent" }
  error "InvalidAllocationID.NotFound" { class = "absent" }
  error "InvalidGroup.NotFound" { class = "absent" }
  error "InvalidInternetGatewayID.NotFound" { class = "absent" }
  error "InvalidLaunchTemplateId.NotFound" { class = "absent" }
  error "InvalidNetworkAclID.NotFound" { class = "absent" }
  error "InvalidNatGatewayID.NotFound" { class = "absent" }
  error "InvalidNetworkInterfaceID.NotFound" { class = "absent" }
  error "InvalidRouteTableID.NotFound" { class = "absent" }
  error "InvalidRouteTableId.NotFound" { class = "absent" }
  error "InvalidSecurityGroupID.NotFound" { class = "absent" }
  error "InvalidSubnetID.NotFound" { class = "absent" }
  error "InvalidSubnetId.NotFound" { class = "absent" }
  error "InvalidVpcID.NotFound" { class = "absent" }
  error "NatGatewayNotFound" { class = "absent" }

  # Network interfaces take a while to drain.
  error "DependencyViolation" { class = "busy" }
  # Another object may be about to let go.
  error "Resource.AlreadyAssociated" { class = "propagating" }

  tags {
    # With their values, so that a tag which has just been overwritten stays.
    update "DeleteTags" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { Resources = [id], Tags = items }
    }
    update "CreateTags" {
      each  = "Tags"
      batch = 50
      input = { Resources = [id], Tags = items }
    }
  }
}
