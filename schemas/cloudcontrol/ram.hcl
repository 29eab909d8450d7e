type "AWS::RAM::ResourceShare" {
  property "ResourceArns" { references = ["ec2.Subnet.Arn", "ec2.TransitGateway.Arn"] }

  example = {
    name                    = "example"
    allowExternalPrincipals = false
  }
}
