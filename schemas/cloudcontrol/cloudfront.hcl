type "AWS::CloudFront::Distribution" {
  connection = ["Id", "DomainName"]

  property "DistributionConfig.WebACLId" { references = ["wafv2.WebAcl.Arn"] }
  property "DistributionConfig.Origins.OriginAccessControlId" { references = ["cloudfront.OriginAccessControl.Id"] }
  property "DistributionConfig.ViewerCertificate.AcmCertificateArn" { references = ["acm.Certificate.CertificateArn"] }
  property "DistributionConfig.Origins.DomainName" { references = ["elbv2.LoadBalancer.DNSName"] }

  # The published relationships would put a name or an ARN where a label or a host belongs.
  property "DistributionConfig.Origins.Id" { references = [] }
  property "DistributionConfig.DefaultCacheBehavior.TargetOriginId" { references = [] }
  property "DistributionConfig.Logging.Bucket" { references = [] }

  example = {
    distributionConfig = { enabled = true, origins = [{ id = "site", domainName = "origin.example.com", customOriginConfig = { originProtocolPolicy = "https-only" } }], defaultCacheBehavior = { targetOriginId = "site", viewerProtocolPolicy = "redirect-to-https", cachePolicyId = "658327ea-f89d-4fab-a63d-7e88639e58f6" } }
  }
}
