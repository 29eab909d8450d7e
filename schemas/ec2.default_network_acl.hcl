resource "DefaultNetworkAcl" {
  doc     = "The network ACL that AWS makes with a VPC, for every subnet without another. It is taken over and never deleted. Deleting its object leaves the rules."
  like    = "NetworkAcl"
  without = ["create", "delete", "drain", "update.ReplaceNetworkAclAssociation", "field.SubnetIds"]

  setting_of          = "VpcId"
  checks_parent       = true
  imported_on_request = true

  lookup "DescribeNetworkAcls" {
    input = { Filters = [{ Name = "default", Values = ["true"] }, { Name = "vpc-id", Values = [id.VpcId] }] }
    items = "NetworkAcls"
    match = { IsDefault = true }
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

  field "VpcId" {
    from           = "CreateNetworkAcl.VpcId"
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }

  example = { vpcIdRef = { name = "example" } }

  terraform "aws_default_network_acl" {
    upjet = "DefaultNetworkACL"
    fields = {
      default_network_acl_id = "VpcId"

      action    = "RuleAction"
      rule_no   = "RuleNumber"
      from_port = "PortRange.From"
      to_port   = "PortRange.To"
      icmp_code = "IcmpTypeCode.Code"
      icmp_type = "IcmpTypeCode.Type"
    }
    stated  = { default_network_acl_id = "vpc_id" }
    via     = { default_network_acl_id = "owner" }
    ignored = { subnet_ids = "it has every subnet that no other ACL has" }
  }
}
