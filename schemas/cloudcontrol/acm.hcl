type "AWS::CertificateManager::Certificate" {
  property "DomainValidationOptions.HostedZoneId" { references = ["route53.HostedZone.Id"] }
}
