type "AWS::Route53::HostedZone" {
  connection = ["Id", "NameServers"]

  property "VPCs.VPCId" { references = ["ec2.Vpc.VpcId"] }
  property "VPCs" { key = ["VPCId"] }

  example = {
    name = "example.com"
  }
}

type "AWS::Route53::RecordSet" {
  property "AliasTarget.DNSName" { references = ["elbv2.LoadBalancer.DNSName", "cloudfront.Distribution.DomainName"] }
  property "AliasTarget.HostedZoneId" { references = ["elbv2.LoadBalancer.CanonicalHostedZoneID", "route53.HostedZone.Id"] }
}
