resource "DefaultSecurityGroup" {
  doc     = "The security group that AWS makes with a VPC. It is taken over and never deleted. Deleting its object removes the declared rules."
  like    = "SecurityGroup"
  without = ["create", "delete", "read.DescribeNetworkInterfaces", "field.GroupName", "field.Description"]

  setting_of          = "VpcId"
  checks_parent       = true
  imported_on_request = true

  identity {
    scope       = ["VpcId"]
    assigned    = "GroupId"
    arn         = "SecurityGroupArn"
    incarnation = "GroupId"
    external    = ["sg-{id}", "arn:security-group/sg-{id}"]
    composed    = { GroupId = "sg-{id}" }
  }
  lookup "DescribeSecurityGroups" {
    input = { Filters = [{ Name = "group-name", Values = ["default"] }, { Name = "vpc-id", Values = [id.VpcId] }] }
    items = "SecurityGroups"
    match = { GroupName = "default" }
  }

  field "VpcId" {
    from           = "CreateSecurityGroup.VpcId"
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "Ingress.ReferencedGroupId" {
    read           = "ReferencedGroupInfo.GroupId"
    references     = ["ec2.SecurityGroup", "ec2.DefaultSecurityGroup"]
    reference_path = "GroupId"
    id_is_enough   = true
  }
  field "Egress.ReferencedGroupId" {
    read           = "ReferencedGroupInfo.GroupId"
    references     = ["ec2.SecurityGroup", "ec2.DefaultSecurityGroup"]
    reference_path = "GroupId"
    id_is_enough   = true
  }

  example = { vpcIdRef = { name = "example" }, ingress = [], egress = [] }

  terraform "aws_default_security_group" {
    fields = {
      protocol         = "IpProtocol"
      cidr_blocks      = "CidrIpv4"
      ipv6_cidr_blocks = "CidrIpv6"
      self             = "ReferencedGroupId"
      security_groups  = "ReferencedGroupId"
    }
    via     = { self = "own-id", security_groups = "without-account" }
    spread  = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "self", "security_groups"]
    ignored = { revoke_rules_on_delete = "it says how to delete, and the object orphans" }
  }
}
