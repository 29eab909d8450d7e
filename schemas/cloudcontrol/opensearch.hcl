type "AWS::OpenSearchService::Domain" {
  connection = ["Arn", "DomainEndpoint"]

  property "VPCOptions.SubnetIds" { references = ["ec2.Subnet.SubnetId"] }
  property "VPCOptions.SecurityGroupIds" { references = ["ec2.SecurityGroup.GroupId"] }
  property "AdvancedSecurityOptions.MasterUserOptions.MasterUserPassword" { secret = true }
  property "AdvancedOptions" { shared = true }

  example = {
    engineVersion           = "OpenSearch_2.19"
    ebsOptions              = { ebsEnabled = true, volumeSize = 20 }
    encryptionAtRestOptions = { enabled = true }
  }
}
