type "AWS::Route53::HostedZone" {
  connection = ["Id", "NameServers"]

  property "VPCs.VPCId" { references = ["ec2.Vpc.VpcId"] }
  property "VPCs" { key = ["VPCId"] }

  example = {
    name = "example.com"
  }
}
