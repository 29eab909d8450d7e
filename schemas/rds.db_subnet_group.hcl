resource "DbSubnetGroup" {
  doc          = "The subnets in which database instances are placed, in at least two zones."
  tagging_type = "rds:subgrp"

  identity {
    name     = "DBSubnetGroupName"
    arn      = "DBSubnetGroupArn"
    external = ["{DBSubnetGroupName}", "arn:subgrp:{DBSubnetGroupName}"]
  }

  list "DescribeDBSubnetGroups" {
    items = "DBSubnetGroups"
    id    = "DBSubnetGroupName"
  }
  create "CreateDBSubnetGroup" { repeated = "refused" }
  read "DescribeDBSubnetGroups" {
    from = "DBSubnetGroups.0"
    survey "DescribeDBSubnetGroups" {
      items = "DBSubnetGroups"
      id    = "DBSubnetGroupName"
    }
  }
  update "ModifyDBSubnetGroup" {}
  delete "DeleteDBSubnetGroup" {}

  error "DBSubnetGroupNotFoundFault" { class = "absent" }
  error "DBSubnetGroupAlreadyExists" { class = "duplicate" }

  permission {
    operations = ["CreateDBSubnetGroup"]
    actions    = ["iam:CreateServiceLinkedRole"]
    when       = { "iam:AWSServiceName" = "rds.amazonaws.com" }
  }

  field "DBSubnetGroupName" { compare = "caseless" }
  field "SubnetIds" {
    read           = "Subnets"
    pluck          = "SubnetIdentifier"
    compare        = "set"
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }

  example = {
    dbSubnetGroupDescription = "example"
    subnetIdRefs             = [{ name = "private-a" }, { name = "private-b" }]
  }

  terraform "aws_db_subnet_group" {
    fields   = { description = "DBSubnetGroupDescription" }
    defaults = { description = "Managed by Terraform" }
    ignored  = { name_prefix = "the name that it gave is used" }
  }
  provider_aws "DBSubnetGroup" {
    fields = { description = "DBSubnetGroupDescription" }
  }
  ack "DBSubnetGroup" {
    fields = { description = "DBSubnetGroupDescription" }
  }
}
