resource "VpcConnection" {
  doc = "Private access from a VPC to an MSK cluster that has multi-VPC connectivity on. Only its tags can change."

  identity {
    scope       = ["TargetClusterArn", "VpcId", "Authentication"]
    assigned    = "VpcConnectionArn"
    arn         = "VpcConnectionArn"
    incarnation = "VpcConnectionArn"
    external    = ["arn:vpc-connection/{owner}/{cluster}/{id}"]
    composed    = { VpcConnectionArn = "arn" }
  }

  lookup "ListVpcConnections" {
    items = "VpcConnections"
    match = { TargetClusterArn = id.TargetClusterArn, VpcId = id.VpcId, Authentication = id.Authentication }
  }
  create "CreateVpcConnection" { repeated = "duplicates" }
  read "DescribeVpcConnection" {
    input = { Arn = id.VpcConnectionArn }
  }
  delete "DeleteVpcConnection" {
    input = { Arn = id.VpcConnectionArn }
  }

  state "State" {
    ready    = ["AVAILABLE"]
    busy     = ["CREATING", "DEACTIVATING", "REJECTING"]
    failed   = ["FAILED", "INACTIVE", "REJECTED"]
    deleting = ["DELETING"]
  }

  connection { keys = ["VpcConnectionArn"] }

  field "TargetClusterArn" { references = ["kafka.Cluster"] }
  field "Authentication" { doc = "Such as SASL_IAM." }
  field "VpcId" {
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "ClientSubnets" {
    read           = "Subnets"
    compare        = "set"
    immutable      = true
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }
  field "SecurityGroups" {
    compare        = "set"
    immutable      = true
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
  }

  permission {
    operations = ["CreateVpcConnection"]
    actions    = ["kms:CreateGrant", "kms:DescribeKey"]
    when       = { "kms:ViaService" = "kafka.*" }
  }

  example = {
    targetClusterArnRef = { name = "example" }
    authentication      = "SASL_IAM"
    vpcId               = "vpc-0123456789abcdef0"
    clientSubnets       = ["subnet-0123456789abcdef4", "subnet-0123456789abcdef5"]
    securityGroups      = ["sg-0123456789abcdef6"]
  }

  permission {
    operations = ["CreateVpcConnection", "DeleteVpcConnection"]
    actions = [
      "ec2:AcceptVpcEndpointConnections",
      "ec2:DescribeVpcEndpointConnections",
      "ec2:RejectVpcEndpointConnections",
    ]
  }

  terraform "aws_msk_vpc_connection" {}
  ack "VPCConnection" {}
}
