resource "NetworkAcl" {
  doc           = "A network ACL with its rules and subnets. A subnet that leaves it goes back to the VPC's default ACL."
  grace_seconds = 300
  drain         = ["SubnetIds"]
  derived       = { Ingress = observed.Entries, Egress = observed.Entries, SubnetIds = "strings" }

  identity {
    scope       = ["VpcId"]
    assigned    = "NetworkAclId"
    incarnation = "NetworkAclId"
    external    = ["acl-{id}", "arn:network-acl/acl-{id}"]
    composed    = { NetworkAclId = "acl-{id}" }
  }

  lookup "DescribeNetworkAcls" {
    input       = { Filters = [{ Name = "vpc-id", Values = [id.VpcId] }] }
    items       = "NetworkAcls"
    tag_filters = "Filters"
  }
  create "CreateNetworkAcl" {
    repeated = "duplicates"
    id       = "NetworkAcl.NetworkAclId"
    input    = { ClientToken = token, TagSpecifications = [{ ResourceType = "network-acl", Tags = spec.Tags }] }
  }
  read "DescribeNetworkAcls" {
    input = { NetworkAclIds = [id] }
    from  = "NetworkAcls.0"
    survey "DescribeNetworkAcls" {
      input = { MaxResults = 100 }
      items = "NetworkAcls"
      id    = "NetworkAclId"
    }
  }
  # Subnets come from it, and go back to it.
  read "DescribeNetworkAcls" {
    input         = { Filters = [{ Name = "default", Values = ["true"] }, { Name = "vpc-id", Values = [observed.VpcId] }] }
    from          = "NetworkAcls.0"
    into          = "DefaultAcl"
    before_update = "ReplaceNetworkAclAssociation"
    on_delete     = true
  }
  delete "DeleteNetworkAcl" { waits_for = ["SubnetIds"] }

  # The rules come before a subnet is put behind them.
  update "CreateNetworkAclEntry" {
    each  = "Ingress"
    on    = ["add"]
    input = { Egress = false }
  }
  update "ReplaceNetworkAclEntry" {
    each  = "Ingress"
    on    = ["set", "clear"]
    input = { Egress = false }
  }
  update "DeleteNetworkAclEntry" {
    each  = "Ingress"
    on    = ["remove"]
    input = { Egress = false }
  }
  update "CreateNetworkAclEntry" {
    each  = "Egress"
    on    = ["add"]
    input = { Egress = true }
  }
  update "ReplaceNetworkAclEntry" {
    each  = "Egress"
    on    = ["set", "clear"]
    input = { Egress = true }
  }
  update "DeleteNetworkAclEntry" {
    each  = "Egress"
    on    = ["remove"]
    input = { Egress = true }
  }
  update "ReplaceNetworkAclAssociation" {
    each  = "SubnetIds"
    input = { AssociationId = item } # a hook puts the subnet's association in its place
  }
  update "ReplaceNetworkAclAssociation" {
    each  = "SubnetIds"
    on    = ["remove"]
    input = { AssociationId = found.NetworkAclAssociationId, NetworkAclId = observed.DefaultAcl.NetworkAclId }
  }

  error "NetworkAclEntryLimitExceeded" { class = "full" }
  error "NetworkAclEntryAlreadyExists" { class = "propagating" }
  error "InvalidAssociationID.NotFound" { class = "propagating" }
  error "InvalidNetworkAclEntry.NotFound" {
    operations = ["DeleteNetworkAclEntry"]
    class      = "unchanged"
  }
  error "InvalidNetworkAclEntry.NotFound" { class = "propagating" }

  connection { keys = ["NetworkAclId"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "VpcId" {
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "Ingress" {
    doc            = "The inbound rules. The lowest number that matches decides, and what none matches is denied."
    from           = "CreateNetworkAclEntry"
    omit           = ["NetworkAclId", "Egress"]
    many           = "list"
    max            = 200
    key            = ["RuleNumber"]
    exactly_one_of = ["CidrBlock", "Ipv6CidrBlock"]
  }
  field "Ingress.Protocol" { doc = "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all." }
  field "Ingress.CidrBlock" { compare = "cidr" }
  field "Ingress.Ipv6CidrBlock" { compare = "cidr" }
  field "Ingress.PortRange.From" { required = true }
  field "Ingress.PortRange.To" { required = true }
  field "Ingress.IcmpTypeCode.Type" { required = true }
  field "Ingress.IcmpTypeCode.Code" { required = true }
  field "Egress" {
    doc            = "The outbound rules. The lowest number that matches decides, and what none matches is denied."
    from           = "CreateNetworkAclEntry"
    omit           = ["NetworkAclId", "Egress"]
    many           = "list"
    max            = 200
    key            = ["RuleNumber"]
    exactly_one_of = ["CidrBlock", "Ipv6CidrBlock"]
  }
  field "Egress.Protocol" { doc = "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all." }
  field "Egress.CidrBlock" { compare = "cidr" }
  field "Egress.Ipv6CidrBlock" { compare = "cidr" }
  field "Egress.PortRange.From" { required = true }
  field "Egress.PortRange.To" { required = true }
  field "Egress.IcmpTypeCode.Type" { required = true }
  field "Egress.IcmpTypeCode.Code" { required = true }
  field "SubnetIds" {
    doc            = "A subnet is taken only from the VPC's default ACL."
    type           = "strings"
    read           = "Associations"
    pluck          = "SubnetId"
    compare        = "set"
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
    changes_target = true
  }

  example = { vpcIdRef = { name = "example" } }

  terraform "aws_network_acl" {
    upjet = "NetworkACL"
    fields = {
      action    = "RuleAction"
      rule_no   = "RuleNumber"
      from_port = "PortRange.From"
      to_port   = "PortRange.To"
      icmp_code = "IcmpTypeCode.Code"
      icmp_type = "IcmpTypeCode.Type"
    }
  }
  terraform "aws_network_acl_rule" {
    upjet  = "NetworkACLRule"
    when   = { egress = "false" }
    parent = { network_acl_id = "NetworkAclId" }
    into   = "Ingress"
    fields = {
      from_port = "PortRange.From"
      to_port   = "PortRange.To"
      icmp_code = "IcmpTypeCode.Code"
      icmp_type = "IcmpTypeCode.Type"
    }
  }
  terraform "aws_network_acl_rule" {
    upjet  = "NetworkACLRule"
    when   = { egress = "true" }
    parent = { network_acl_id = "NetworkAclId" }
    into   = "Egress"
    fields = {
      from_port = "PortRange.From"
      to_port   = "PortRange.To"
      icmp_code = "IcmpTypeCode.Code"
      icmp_type = "IcmpTypeCode.Type"
    }
  }
  terraform "aws_network_acl_association" {
    parent = { network_acl_id = "NetworkAclId" }
  }
}
