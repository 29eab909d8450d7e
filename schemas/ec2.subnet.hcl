resource "Subnet" {
  doc           = "A subnet of a VPC, in one availability zone."
  grace_seconds = 300
  derived       = { Ipv6CidrBlock = "string" }
  not_imported  = ["AvailabilityZoneId"]

  identity {
    scope       = ["VpcId", "CidrBlock"]
    assigned    = "SubnetId"
    arn         = "SubnetArn"
    incarnation = "SubnetId"
    external    = ["subnet-{id}", "arn:subnet/subnet-{id}"]
    composed    = { SubnetId = "subnet-{id}" }
  }

  lookup "DescribeSubnets" {
    input = { Filters = [{ Name = "vpc-id", Values = [id.VpcId] }, { Name = "cidr-block", Values = [id.CidrBlock] }] }
    items = "Subnets"
    match = { CidrBlock = id.CidrBlock }
  }
  create "CreateSubnet" {
    repeated = "refused"
    id       = "Subnet.SubnetId"
    input    = { TagSpecifications = [{ ResourceType = "subnet", Tags = spec.Tags }] }
    omit     = ["Ipv4IpamPoolId", "Ipv4NetmaskLength", "Ipv6IpamPoolId", "Ipv6Native", "Ipv6NetmaskLength", "OutpostArn"]
  }
  read "DescribeSubnets" {
    input = { SubnetIds = [id] }
    from  = "Subnets.0"
    omit  = ["AvailableIpAddressCount"]
    survey "DescribeSubnets" {
      input = { MaxResults = 200 }
      items = "Subnets"
      id    = "SubnetId"
    }
  }
  read "DescribeNetworkInterfaces" {
    input     = { Filters = [{ Name = "subnet-id", Values = [id] }], IncludeManagedResources = true }
    from      = "NetworkInterfaces"
    pluck     = "NetworkInterfaceId"
    into      = "NetworkInterfaces"
    on_delete = true
  }
  delete "DeleteSubnet" { waits_for = ["NetworkInterfaces"] }

  # One attribute per call.
  update "ModifySubnetAttribute" {
    fields = ["MapPublicIpOnLaunch"]
    input  = { MapPublicIpOnLaunch = { Value = spec.MapPublicIpOnLaunch } }
  }
  update "ModifySubnetAttribute" {
    fields = ["AssignIpv6AddressOnCreation"]
    input  = { AssignIpv6AddressOnCreation = { Value = spec.AssignIpv6AddressOnCreation } }
  }
  update "ModifySubnetAttribute" {
    fields = ["EnableDns64"]
    input  = { EnableDns64 = { Value = spec.EnableDns64 } }
  }
  update "ModifySubnetAttribute" {
    fields = ["EnableResourceNameDnsARecordOnLaunch"]
    input  = { EnableResourceNameDnsARecordOnLaunch = { Value = spec.EnableResourceNameDnsARecordOnLaunch } }
  }
  update "ModifySubnetAttribute" {
    fields = ["EnableResourceNameDnsAAAARecordOnLaunch"]
    input  = { EnableResourceNameDnsAAAARecordOnLaunch = { Value = spec.EnableResourceNameDnsAAAARecordOnLaunch } }
  }
  update "ModifySubnetAttribute" { fields = ["PrivateDnsHostnameTypeOnLaunch"] }

  state "State" {
    ready    = ["available"]
    busy     = ["pending"]
    degraded = ["unavailable"]
    failed   = ["failed", "failed-insufficient-capacity"]
  }

  # Neither is `duplicate`: the range in the way may be another, or on its way out, and the VPC's
  # secondary range may be on its way in.
  error "InvalidSubnet.Conflict" { class = "propagating" }
  error "InvalidSubnet.Range" { class = "propagating" }

  connection { keys = ["SubnetId", "AvailabilityZone", "CidrBlock"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "VpcId" {
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "CidrBlock" {
    doc     = "From /16 to /28, inside one of the VPC's ranges."
    compare = "cidr"
  }
  field "Ipv6CidrBlock" {
    compare   = "cidr"
    immutable = true
  }
  field "AvailabilityZone" { immutable = true }
  field "AvailabilityZoneId" {
    doc       = "Instead of availabilityZone."
    immutable = true
  }
  field "MapPublicIpOnLaunch" {
    from    = "ModifySubnetAttribute.MapPublicIpOnLaunch.Value"
    default = false
  }
  field "AssignIpv6AddressOnCreation" {
    from    = "ModifySubnetAttribute.AssignIpv6AddressOnCreation.Value"
    default = false
  }
  field "EnableDns64" {
    from    = "ModifySubnetAttribute.EnableDns64.Value"
    default = false
  }
  field "EnableResourceNameDnsARecordOnLaunch" {
    from    = "ModifySubnetAttribute.EnableResourceNameDnsARecordOnLaunch.Value"
    read    = "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsARecord"
    default = false
  }
  field "EnableResourceNameDnsAAAARecordOnLaunch" {
    from    = "ModifySubnetAttribute.EnableResourceNameDnsAAAARecordOnLaunch.Value"
    read    = "PrivateDnsNameOptionsOnLaunch.EnableResourceNameDnsAAAARecord"
    default = false
  }
  field "PrivateDnsHostnameTypeOnLaunch" {
    from    = "ModifySubnetAttribute.PrivateDnsHostnameTypeOnLaunch"
    read    = "PrivateDnsNameOptionsOnLaunch.HostnameType"
    default = "ip-name"
  }

  example = { vpcIdRef = { name = "example" }, cidrBlock = "10.0.0.0/24", availabilityZone = "us-east-1a" }

  terraform "aws_subnet" {
    unsupported = {
      customer_owned_ipv4_pool        = "Outposts are not supported"
      enable_lni_at_device_index      = "Outposts are not supported"
      map_customer_owned_ip_on_launch = "Outposts are not supported"
      outpost_arn                     = "Outposts are not supported"
      ipv4_ipam_pool_id               = "a subnet needs a literal range"
      ipv4_netmask_length             = "a subnet needs a literal range"
      ipv6_ipam_pool_id               = "a subnet needs a literal range"
      ipv6_netmask_length             = "a subnet needs a literal range"
      ipv6_native                     = "a subnet needs an IPv4 range"
    }
  }
  provider_aws "Subnet" {}
  ack "Subnet" {
    fields = {
      enableResourceNameDNSARecord    = "EnableResourceNameDnsARecordOnLaunch"
      enableResourceNameDNSAAAARecord = "EnableResourceNameDnsAAAARecordOnLaunch"
      hostnameType                    = "PrivateDnsHostnameTypeOnLaunch"
    }
  }
}
