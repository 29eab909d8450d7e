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
    survey "DescribeVpcs" {
      input = { MaxResults = 200 }
      items = "Vpcs"
      id    = "VpcId"
    }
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

  error "CidrLimitExceeded" { class = "full" }
  error "CidrConflict" { class = "full" }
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

  permission {
    operations = ["CreateVpc"]
    actions    = ["ec2:AllocateIpamPoolCidr"]
  }

  example = { cidrBlock = "10.0.0.0/16" }

  terraform "aws_vpc" {
    fields = { assign_generated_ipv6_cidr_block = "AmazonProvidedIpv6CidrBlock" }
    unsupported = {
      ipv6_cidr_block                      = "only the IPv6 range that Amazon provides is managed"
      ipv6_cidr_block_network_border_group = "only the IPv6 range that Amazon provides is managed"
      ipv6_ipam_pool_id                    = "only the IPv6 range that Amazon provides is managed"
      ipv6_netmask_length                  = "only the IPv6 range that Amazon provides is managed"
    }
  }
  terraform "aws_default_vpc" {
    upjet       = "DefaultVPC"
    only_adopts = true
    fields      = { assign_generated_ipv6_cidr_block = "AmazonProvidedIpv6CidrBlock" }
    ignored     = { force_destroy = "deletionPolicy says this" }
    unsupported = {
      ipv6_cidr_block                      = "only the IPv6 range that Amazon provides is managed"
      ipv6_cidr_block_network_border_group = "only the IPv6 range that Amazon provides is managed"
      ipv6_ipam_pool_id                    = "only the IPv6 range that Amazon provides is managed"
      ipv6_netmask_length                  = "only the IPv6 range that Amazon provides is managed"
    }
  }
  terraform "aws_vpc_ipv4_cidr_block_association" {
    parent = { vpc_id = "VpcId" }
    fields = { cidr_block = "SecondaryCidrBlocks" }
    ignored = {
      ipv4_ipam_pool_id   = "the range that it gave is used"
      ipv4_netmask_length = "the range that it gave is used"
    }
  }
  provider_aws "VPC" {}
  provider_aws "VPCCIDRBlock" {
    parent = { vpcId = "VpcId" }
    fields = { cidrBlock = "SecondaryCidrBlocks" }
  }
  ack "VPC" {
    fields = { cidrBlocks = "SecondaryCidrBlocks" }
    first  = { cidrBlocks = "CidrBlock" }
  }
}
