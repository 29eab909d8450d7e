resource "Tag" {
  doc           = "One tag on an EC2 resource that another manages, such as the security group of an EKS cluster."
  grace_seconds = 300
  managed       = { Key = "aws:" }
  listed_within = "ResourceId"

  setting_of          = "ResourceId"
  checks_parent       = true
  imported_on_request = true

  identity {
    name     = "Key"
    scope    = ["ResourceId"]
    external = ["{type}-{id},{Key*}", "{Key*}"]
    composed = { ResourceId = "{type}-{id}" }
  }

  list "DescribeTags" {
    input = { Filters = [{ Name = "resource-id", Values = [id.ResourceId] }] }
    items = "Tags"
    id    = "Key"
  }
  create "CreateTags" {
    repeated = "overwrites"
    input    = { Resources = [id.ResourceId], Tags = { Key = id.Key, Value = spec.Value } }
  }
  # The filter for a key would take `*` for a wildcard.
  read "DescribeTags" {
    input = { Filters = [{ Name = "resource-id", Values = [id.ResourceId] }] }
    from  = "Tags"
    match = { Key = id.Key }
  }
  update "CreateTags" {
    input = { Resources = [id.ResourceId], Tags = { Key = id.Key, Value = spec.Value } }
  }
  delete "DeleteTags" {
    input = { Resources = [id.ResourceId], Tags = { Key = id.Key } }
  }

  field "ResourceId" {
    doc  = "An eks.Cluster stands for the security group that EKS makes for it."
    type = "string"
    references = [
      "ec2.Subnet.SubnetId", "ec2.Vpc.VpcId", "ec2.SecurityGroup.GroupId", "ec2.RouteTable.RouteTableId", "ec2.NetworkAcl.NetworkAclId",
      "ec2.InternetGateway.InternetGatewayId", "ec2.NatGateway.NatGatewayId", "ec2.ElasticIp.AllocationId",
      "ec2.LaunchTemplate.LaunchTemplateId", "eks.Cluster.resourcesVpcConfig.clusterSecurityGroupId",
    ]
  }
  field "Key" {
    type = "string"
    max  = 128
  }
  field "Value" {
    type         = "string"
    max          = 256
    default      = ""
    send_default = true
  }

  example = { resourceIdRef = { name = "example" }, key = "karpenter.sh/discovery", value = "example" }

  terraform "aws_ec2_tag" {
    upjet            = "Tag"
    id               = "{key}"
    name_is_argument = true
  }
}
