resource "SecurityGroup" {
  doc           = "A security group with its rules, each for one peer."
  grace_seconds = 300
  drain         = ["Ingress", "Egress"] # groups that name each other could never be deleted
  derived       = { Egress = observed.Ingress }
  usual         = { Egress = [{ IpProtocol = "-1", CidrIpv4 = "0.0.0.0/0" }] }

  identity {
    name        = "GroupName"
    scope       = ["VpcId"]
    assigned    = "GroupId"
    arn         = "SecurityGroupArn"
    incarnation = "GroupId"
    external    = ["sg-{id}", "arn:security-group/sg-{id}"]
    composed    = { GroupId = "sg-{id}" }
  }

  lookup "DescribeSecurityGroups" {
    input = { Filters = [{ Name = "vpc-id", Values = [id.VpcId] }] }
    items = "SecurityGroups"
    match = { GroupName = id.GroupName } # the filter for it minds letter case
    exact "DescribeSecurityGroups" {
      input = { Filters = [{ Name = "vpc-id", Values = [id.VpcId] }, { Name = "group-name", Values = [id.GroupName] }] }
    }
  }
  create "CreateSecurityGroup" {
    repeated = "refused"
    input    = { TagSpecifications = [{ ResourceType = "security-group", Tags = spec.Tags }] }
    omit     = ["MaxRules"]
  }
  read "DescribeSecurityGroups" {
    input = { GroupIds = [id] }
    from  = "SecurityGroups.0"
    omit  = ["IpPermissions", "IpPermissionsEgress"]
    survey "DescribeSecurityGroups" {
      input = { MaxResults = 200 }
      items = "SecurityGroups"
      id    = "GroupId"
    }
  }
  # Both directions, which a hook parts.
  read "DescribeSecurityGroupRules" {
    input = { Filters = [{ Name = "group-id", Values = [id] }] }
    from  = "SecurityGroupRules"
    into  = "Ingress"
    omit  = ["GroupId", "GroupOwnerId", "IsEgress", "SecurityGroupRuleArn", "Tags"]
    survey "DescribeSecurityGroupRules" {
      input = { MaxResults = 200 }
      items = "SecurityGroupRules"
      id    = "GroupId"
    }
  }
  read "DescribeNetworkInterfaces" {
    input     = { Filters = [{ Name = "group-id", Values = [id] }], IncludeManagedResources = true }
    from      = "NetworkInterfaces"
    pluck     = "NetworkInterfaceId"
    into      = "NetworkInterfaces"
    on_delete = true
  }
  delete "DeleteSecurityGroup" {
    omit      = ["GroupName"]
    waits_for = ["NetworkInterfaces"]
  }

  # A hook moves the description to the rule's peer.
  update "AuthorizeSecurityGroupIngress" {
    each  = "Ingress"
    on    = ["add"]
    batch = 100
    omit  = ["GroupName", "IpProtocol", "FromPort", "ToPort"]
    input = {
      IpPermissions = [{
        IpProtocol       = item.IpProtocol
        FromPort         = item.FromPort
        ToPort           = item.ToPort
        IpRanges         = [{ CidrIp = item.CidrIpv4 }]
        Ipv6Ranges       = [{ CidrIpv6 = item.CidrIpv6 }]
        PrefixListIds    = [{ PrefixListId = item.PrefixListId }]
        UserIdGroupPairs = [{ GroupId = item.ReferencedGroupId, Description = item.Description }]
      }]
    }
  }
  update "ModifySecurityGroupRules" {
    each  = "Ingress"
    on    = ["set", "clear"]
    batch = 100
    input = { SecurityGroupRules = [{ SecurityGroupRuleId = found.SecurityGroupRuleId, SecurityGroupRule = item }] }
  }
  update "RevokeSecurityGroupIngress" {
    each  = "Ingress"
    on    = ["remove"]
    batch = 100
    omit  = ["GroupName", "IpProtocol", "FromPort", "ToPort"]
    input = { SecurityGroupRuleIds = [found.SecurityGroupRuleId] }
  }
  update "AuthorizeSecurityGroupEgress" {
    each  = "Egress"
    on    = ["add"]
    batch = 100
    omit  = ["IpProtocol", "FromPort", "ToPort"]
    input = {
      IpPermissions = [{
        IpProtocol       = item.IpProtocol
        FromPort         = item.FromPort
        ToPort           = item.ToPort
        IpRanges         = [{ CidrIp = item.CidrIpv4 }]
        Ipv6Ranges       = [{ CidrIpv6 = item.CidrIpv6 }]
        PrefixListIds    = [{ PrefixListId = item.PrefixListId }]
        UserIdGroupPairs = [{ GroupId = item.ReferencedGroupId, Description = item.Description }]
      }]
    }
  }
  update "ModifySecurityGroupRules" {
    each  = "Egress"
    on    = ["set", "clear"]
    batch = 100
    input = { SecurityGroupRules = [{ SecurityGroupRuleId = found.SecurityGroupRuleId, SecurityGroupRule = item }] }
  }
  update "RevokeSecurityGroupEgress" {
    each  = "Egress"
    on    = ["remove"]
    batch = 100
    omit  = ["IpProtocol", "FromPort", "ToPort"]
    input = { SecurityGroupRuleIds = [found.SecurityGroupRuleId] }
  }

  error "RulesPerSecurityGroupLimitExceeded" { class = "full" }
  error "InvalidGroup.Duplicate" { class = "duplicate" }
  error "InvalidGroup.InUse" { class = "busy" }
  error "InvalidPermission.Duplicate" { class = "unchanged" }
  error "InvalidPermission.NotFound" { class = "unchanged" }
  error "InvalidSecurityGroupRuleId.NotFound" { class = "unchanged" }

  connection { keys = ["GroupId"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "VpcId" {
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "GroupName" { compare = "caseless" }
  field "Description" { immutable = true }
  field "Ingress" {
    doc            = "The inbound rules."
    from           = "ModifySecurityGroupRules.SecurityGroupRules.SecurityGroupRule"
    many           = "list"
    max            = 1000
    key            = ["IpProtocol", "FromPort", "ToPort", "CidrIpv4", "CidrIpv6", "PrefixListId", "ReferencedGroupId"]
    exactly_one_of = ["CidrIpv4", "CidrIpv6", "PrefixListId", "ReferencedGroupId"]
  }
  field "Ingress.IpProtocol" { doc = "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all." }
  field "Ingress.CidrIpv4" { compare = "cidr" }
  field "Ingress.CidrIpv6" { compare = "cidr" }
  field "Ingress.ReferencedGroupId" {
    read           = "ReferencedGroupInfo.GroupId"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
    id_is_enough   = true # groups name each other, and themselves
  }
  field "Egress" {
    doc            = "The outbound rules. While it is unset, AWS's rule that allows everything stays; [] allows nothing."
    from           = "ModifySecurityGroupRules.SecurityGroupRules.SecurityGroupRule"
    many           = "list"
    max            = 1000
    key            = ["IpProtocol", "FromPort", "ToPort", "CidrIpv4", "CidrIpv6", "PrefixListId", "ReferencedGroupId"]
    exactly_one_of = ["CidrIpv4", "CidrIpv6", "PrefixListId", "ReferencedGroupId"]
  }
  field "Egress.IpProtocol" { doc = "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all." }
  field "Egress.CidrIpv4" { compare = "cidr" }
  field "Egress.CidrIpv6" { compare = "cidr" }
  field "Egress.ReferencedGroupId" {
    read           = "ReferencedGroupInfo.GroupId"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
    id_is_enough   = true # groups name each other, and themselves
  }

  example = { vpcIdRef = { name = "example" }, description = "An example" }

  terraform "aws_security_group" {
    name_is_argument = true
    fields = {
      protocol         = "IpProtocol"
      cidr_blocks      = "CidrIpv4"
      ipv6_cidr_blocks = "CidrIpv6"
      self             = "ReferencedGroupId"
      security_groups  = "ReferencedGroupId"
    }
    via      = { self = "own-id", security_groups = "without-account" }
    spread   = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "self", "security_groups"]
    defaults = { description = "Managed by Terraform", egress = [] }
    ignored = {
      name_prefix            = "the name that it gave is used"
      revoke_rules_on_delete = "it says how to delete, and the object orphans"
    }
  }
  terraform "aws_security_group_rule" {
    when   = { type = "ingress" }
    parent = { security_group_id = "GroupId" }
    into   = "Ingress"
    fields = {
      protocol                 = "IpProtocol"
      cidr_blocks              = "CidrIpv4"
      ipv6_cidr_blocks         = "CidrIpv6"
      self                     = "ReferencedGroupId"
      source_security_group_id = "ReferencedGroupId"
    }
    via    = { self = "own-id", source_security_group_id = "without-account" }
    spread = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "self", "source_security_group_id"]
  }
  terraform "aws_security_group_rule" {
    when   = { type = "egress" }
    parent = { security_group_id = "GroupId" }
    into   = "Egress"
    fields = {
      protocol                 = "IpProtocol"
      cidr_blocks              = "CidrIpv4"
      ipv6_cidr_blocks         = "CidrIpv6"
      self                     = "ReferencedGroupId"
      source_security_group_id = "ReferencedGroupId"
    }
    via    = { self = "own-id", source_security_group_id = "without-account" }
    spread = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "self", "source_security_group_id"]
  }
  terraform "aws_vpc_security_group_ingress_rule" {
    upjet       = "SecurityGroupIngressRule"
    parent      = { security_group_id = "GroupId" }
    into        = "Ingress"
    fields      = { referenced_security_group_id = "ReferencedGroupId" }
    via         = { referenced_security_group_id = "without-account" }
    unsupported = { tags = "a rule's own tags are left alone" }
  }
  terraform "aws_vpc_security_group_egress_rule" {
    upjet       = "SecurityGroupEgressRule"
    parent      = { security_group_id = "GroupId" }
    into        = "Egress"
    fields      = { referenced_security_group_id = "ReferencedGroupId" }
    via         = { referenced_security_group_id = "without-account" }
    unsupported = { tags = "a rule's own tags are left alone" }
  }
  provider_aws "SecurityGroup" {
    fields = {
      ipRanges         = ""
      ipv6Ranges       = ""
      prefixListIds    = ""
      userIdGroupPairs = ""
      cidrIp           = "CidrIpv4"
      groupId          = "ReferencedGroupId"
      ignoreIngress    = "Ingress"
      ignoreEgress     = "Egress"
    }
    via     = { ignoreIngress = "omits", ignoreEgress = "omits" }
    spread  = ["ipRanges", "ipv6Ranges", "prefixListIds", "userIdGroupPairs"]
    ignored = { userId = "the group's id is enough" }
  }
  provider_aws "SecurityGroupRule" {
    when   = { type = "ingress" }
    parent = { securityGroupId = "GroupId" }
    into   = "Ingress"
    fields = {
      protocol              = "IpProtocol"
      cidrBlock             = "CidrIpv4"
      ipv6CidrBlock         = "CidrIpv6"
      sourceSecurityGroupId = "ReferencedGroupId"
    }
  }
  provider_aws "SecurityGroupRule" {
    when   = { type = "egress" }
    parent = { securityGroupId = "GroupId" }
    into   = "Egress"
    fields = {
      protocol              = "IpProtocol"
      cidrBlock             = "CidrIpv4"
      ipv6CidrBlock         = "CidrIpv6"
      sourceSecurityGroupId = "ReferencedGroupId"
    }
  }
  ack "SecurityGroup" {
    fields = {
      ingressRules     = "Ingress"
      egressRules      = "Egress"
      ipRanges         = ""
      ipv6Ranges       = ""
      prefixListIds    = ""
      userIdGroupPairs = ""
      cidrIp           = "CidrIpv4"
      groupId          = "ReferencedGroupId"
    }
    spread = ["ipRanges", "ipv6Ranges", "prefixListIds", "userIdGroupPairs"]
    ignored = {
      userId                   = "the group's id is enough"
      peeringStatus            = "the group's id is enough"
      vpcPeeringConnectionId   = "the group's id is enough"
      "userIdGroupPairs.vpcId" = "the group's id is enough"
    }
  }
}
