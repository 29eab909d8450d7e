resource "Vpc" {
  doc           = "A VPC with its address ranges and DNS settings."
  grace_seconds = 300
  usual         = { InstanceTenancy = "default" }
  derived       = { SecondaryCidrBlocks = "strings", AmazonProvidedIpv6CidrBlock = "boolean" }

  identity {
    assigned    = "VpcId"
    incarnation = "VpcId"
    external    = ["vpc-{id}", "arn:vpc/vpc-{id}"]
    composed    = { VpcId = "vpc-{id}" }
  }

  lookup "DescribeVpcs" {
    items       = "Vpcs"
    tag_filters = "Filters"
  }
  create "CreateVpc" {
    repeated = "duplicates"
    id       = "Vpc.VpcId"
    input    = { TagSpecifications = [{ ResourceType = "vpc", Tags = spec.Tags }] }
    omit = [
      "Ipv6CidrBlock", "Ipv6CidrBlockNetworkBorderGroup", "Ipv6IpamPoolId", "Ipv6NetmaskLength", "Ipv6Pool",
      "VpcEncryptionControl",
    ]
  }
  read "DescribeVpcs" {
    input = { VpcIds = [id] }
    from  = "Vpcs.0"
    omit  = ["EncryptionControl"]
  }
  read "DescribeVpcAttribute" {
    input = { Attribute = "enableDnsSupport" }
    from  = "EnableDnsSupport.Value"
    into  = "EnableDnsSupport"
  }
  read "DescribeVpcAttribute" {
    input = { Attribute = "enableDnsHostnames" }
    from  = "EnableDnsHostnames.Value"
    into  = "EnableDnsHostnames"
  }
  read "DescribeVpcAttribute" {
    input = { Attribute = "enableNetworkAddressUsageMetrics" }
    from  = "EnableNetworkAddressUsageMetrics.Value"
    into  = "EnableNetworkAddressUsageMetrics"
  }
  delete "DeleteVpc" {}

  # One attribute per call. Hostnames need DNS support, so they go off before it and on after it.
  update "ModifyVpcAttribute" {
    on    = ["off"]
    input = { EnableDnsHostnames = { Value = spec.EnableDnsHostnames } }
  }
  update "ModifyVpcAttribute" {
    input = { EnableDnsSupport = { Value = spec.EnableDnsSupport } }
  }
  update "ModifyVpcAttribute" {
    input = { EnableDnsHostnames = { Value = spec.EnableDnsHostnames } }
  }
  update "ModifyVpcAttribute" {
    input = { EnableNetworkAddressUsageMetrics = { Value = spec.EnableNetworkAddressUsageMetrics } }
  }
  update "ModifyVpcTenancy" {}

  update "AssociateVpcCidrBlock" {
    each  = "SecondaryCidrBlocks"
    input = { CidrBlock = item }
  }
  update "DisassociateVpcCidrBlock" {
    each  = "SecondaryCidrBlocks"
    on    = ["remove"]
    input = { AssociationId = item } # a hook puts the range's id in its place
  }

  state "State" {
    ready    = ["available"]
    busy     = ["pending"]
    deleting = ["deleting"]
  }

  error "InvalidCidrBlock.InUse" { class = "busy" }
  error "InvalidVpcCidrBlockAssociationID.NotFound" { class = "unchanged" }

  connection { keys = ["VpcId", "CidrBlock"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "CidrBlock" {
    doc       = "The primary range, from /16 to /28. Needed unless it comes from an IPAM pool."
    compare   = "cidr"
    immutable = true
  }
  field "Ipv4IpamPoolId" { create_only = true }
  field "Ipv4NetmaskLength" { create_only = true }
  field "AmazonProvidedIpv6CidrBlock" { immutable = true }
  field "InstanceTenancy" { one_way = ["dedicated", "default"] }
  field "SecondaryCidrBlocks" {
    doc     = "Further IPv4 ranges, such as one for pods."
    from    = "AssociateVpcCidrBlock.CidrBlock"
    many    = "list"
    compare = "cidr"
  }
  field "EnableDnsSupport" {
    from    = "ModifyVpcAttribute.EnableDnsSupport.Value"
    default = true
  }
  field "EnableDnsHostnames" {
    doc     = "EKS needs it."
    from    = "ModifyVpcAttribute.EnableDnsHostnames.Value"
    default = false
  }
  field "EnableNetworkAddressUsageMetrics" {
    from    = "ModifyVpcAttribute.EnableNetworkAddressUsageMetrics.Value"
    default = false
  }

  example = { cidrBlock = "10.0.0.0/16" }
}
