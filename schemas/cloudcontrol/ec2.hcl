# A group that is named by its name could not be told from others, or be checked for its owner.
type "AWS::EC2::SecurityGroupIngress" {
  setting_of = "GroupId"
  skip       = ["GroupName", "SourceSecurityGroupName"]

  property "GroupId" { references = ["ec2.SecurityGroup.GroupId"] }
  property "SourceSecurityGroupId" { references = ["ec2.SecurityGroup.GroupId"] }
  property "SourcePrefixListId" { references = ["ec2.PrefixList.PrefixListId"] }
  property "CidrIp" { compare = "cidr" }
  property "CidrIpv6" { compare = "cidr" }

  shares "Ingress" {
    item = {
      IpProtocol        = "IpProtocol"
      FromPort          = "FromPort"
      ToPort            = "ToPort"
      CidrIpv4          = "CidrIp"
      CidrIpv6          = "CidrIpv6"
      PrefixListId      = "SourcePrefixListId"
      ReferencedGroupId = "SourceSecurityGroupId"
    }
  }

  example = {
    groupId    = "sg-0a1b2c3d4e5f60718"
    ipProtocol = "tcp"
    fromPort   = 443
    toPort     = 443
    cidrIp     = "10.0.0.0/16"
  }
}

type "AWS::EC2::SecurityGroupEgress" {
  setting_of = "GroupId"

  property "GroupId" { references = ["ec2.SecurityGroup.GroupId"] }
  property "DestinationSecurityGroupId" { references = ["ec2.SecurityGroup.GroupId"] }
  property "DestinationPrefixListId" { references = ["ec2.PrefixList.PrefixListId"] }
  property "CidrIp" { compare = "cidr" }
  property "CidrIpv6" { compare = "cidr" }

  shares "Egress" {
    item = {
      IpProtocol        = "IpProtocol"
      FromPort          = "FromPort"
      ToPort            = "ToPort"
      CidrIpv4          = "CidrIp"
      CidrIpv6          = "CidrIpv6"
      PrefixListId      = "DestinationPrefixListId"
      ReferencedGroupId = "DestinationSecurityGroupId"
    }
  }

  example = {
    groupId    = "sg-0a1b2c3d4e5f60718"
    ipProtocol = "tcp"
    fromPort   = 443
    toPort     = 443
    cidrIp     = "10.0.0.0/16"
  }
}

type "AWS::EC2::Route" {
  setting_of = "RouteTableId"

  property "RouteTableId" { references = ["ec2.RouteTable.RouteTableId"] }
  property "GatewayId" { references = ["ec2.InternetGateway.InternetGatewayId", "ec2.VpnGateway.VPNGatewayId"] }
  property "NatGatewayId" { references = ["ec2.NatGateway.NatGatewayId"] }
  property "DestinationCidrBlock" { compare = "cidr" }
  property "DestinationIpv6CidrBlock" { compare = "cidr" }

  shares "Routes" {
    item = {
      DestinationCidrBlock     = "DestinationCidrBlock"
      DestinationIpv6CidrBlock = "DestinationIpv6CidrBlock"
      DestinationPrefixListId  = "DestinationPrefixListId"
    }
  }
}

type "AWS::EC2::Instance" {
  connection = ["PrivateIp", "PrivateDnsName", "PublicIp", "PublicDnsName"]

  property "SubnetId" { references = ["ec2.Subnet.SubnetId"] }
  property "SecurityGroupIds" { references = ["ec2.SecurityGroup.GroupId"] }
  property "IamInstanceProfile" { references = ["iam.InstanceProfile.InstanceProfileName"] }
  property "KeyName" { references = ["ec2.KeyPair.KeyName"] }

  example = {
    imageId      = "ami-0a1b2c3d4e5f60718"
    instanceType = "t3.micro"
  }
}

type "AWS::EC2::VPCEndpoint" {
  connection = ["Id", "DnsEntries"]

  property "VpcId" { references = ["ec2.Vpc.VpcId"] }
  property "SubnetIds" { references = ["ec2.Subnet.SubnetId"] }
  property "SecurityGroupIds" { references = ["ec2.SecurityGroup.GroupId"] }
  property "RouteTableIds" { references = ["ec2.RouteTable.RouteTableId"] }

  example = {
    vpcId       = "vpc-0a1b2c3d4e5f60718"
    serviceName = "com.amazonaws.eu-west-1.s3"
  }
}

type "AWS::EC2::FlowLog" {
  property "ResourceId" { references = ["ec2.Vpc.VpcId", "ec2.Subnet.SubnetId", "ec2.TransitGateway.Id"] }
  property "LogDestination" { references = ["s3.Bucket.Arn", "logs.LogGroup.Arn", "firehose.DeliveryStream.Arn"] }
  property "DeliverLogsPermissionArn" { references = ["iam.Role.Arn"] }

  example = {
    resourceType       = "VPC"
    resourceId         = "vpc-0a1b2c3d4e5f60718"
    trafficType        = "ALL"
    logDestinationType = "s3"
    logDestination     = "arn:aws:s3:::example-logs"
  }
}

type "AWS::EC2::Volume" {
  connection = ["VolumeId"]

  property "KmsKeyId" { references = ["kms.Key.Arn"] }

  example = {
    availabilityZone = "eu-west-1a"
    size             = 20
    encrypted        = true
  }
}

type "AWS::EC2::EgressOnlyInternetGateway" {
  property "VpcId" { references = ["ec2.Vpc.VpcId"] }

  example = {
    vpcId = "vpc-0a1b2c3d4e5f60718"
  }
}

type "AWS::EC2::TransitGateway" {
  property "TransitGatewayCidrBlocks" { compare = "cidr" }

  example = {
    description = "Joins the VPCs of the region"
  }
}

# These two repeat their change with every patch. An edit of subnetIds does the same job.
type "AWS::EC2::TransitGatewayVpcAttachment" {
  skip = ["AddSubnetIds", "RemoveSubnetIds"]

  property "TransitGatewayId" { references = ["ec2.TransitGateway.Id"] }
  property "VpcId" { references = ["ec2.Vpc.VpcId"] }
  property "SubnetIds" { references = ["ec2.Subnet.SubnetId"] }

  example = {
    transitGatewayId = "tgw-0a1b2c3d4e5f60718"
    vpcId            = "vpc-0a1b2c3d4e5f60718"
    subnetIds        = ["subnet-0a1b2c3d4e5f60718", "subnet-1a1b2c3d4e5f60718"]
  }
}

type "AWS::EC2::VPCPeeringConnection" {
  property "VpcId" { references = ["ec2.Vpc.VpcId"] }
  property "PeerVpcId" { references = ["ec2.Vpc.VpcId"] }
  property "PeerRoleArn" { references = ["iam.Role.Arn"] }

  example = {
    vpcId     = "vpc-0a1b2c3d4e5f60718"
    peerVpcId = "vpc-1a1b2c3d4e5f60718"
  }
}

type "AWS::EC2::SubnetRouteTableAssociation" {
  setting_of = "RouteTableId"

  property "RouteTableId" { references = ["ec2.RouteTable.RouteTableId"] }
  property "SubnetId" { changes_target = true }

  shares "Associations" { item = { SubnetId = "SubnetId" } }
}

type "AWS::EC2::GatewayRouteTableAssociation" {
  setting_of = "RouteTableId"

  property "RouteTableId" { references = ["ec2.RouteTable.RouteTableId"] }
  property "GatewayId" {
    references     = ["ec2.InternetGateway.InternetGatewayId", "ec2.VpnGateway.VPNGatewayId"]
    changes_target = true
  }

  shares "Associations" { item = { GatewayId = "GatewayId" } }
}

type "AWS::EC2::VPCCidrBlock" {
  part_of = "VpcId"

  property "VpcId" { references = ["ec2.Vpc.VpcId"] }
  property "CidrBlock" { compare = "cidr" }

  shares "SecondaryCidrBlocks" { key = "CidrBlock" }
}

type "AWS::EC2::VPCGatewayAttachment" {
  part_of = "InternetGatewayId"

  property "InternetGatewayId" { references = ["ec2.InternetGateway.InternetGatewayId"] }
  property "VpcId" { changes_target = true }

  shares "VpcId" {}
}
