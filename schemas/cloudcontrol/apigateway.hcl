type "AWS::ApiGateway::Method" {
  # It takes a longer ARN around the function's, which `values` can give.
  property "Integration.Uri" { references = [] }
}

type "AWS::ApiGateway::Resource" {
  property "ParentId" { references = ["apigateway.Resource.ResourceId", "apigateway.RestApi.RootResourceId"] }
}

type "AWS::ApiGateway::DomainName" {
  property "CertificateArn" { references = ["acm.Certificate.CertificateArn"] }
  property "RegionalCertificateArn" { references = ["acm.Certificate.CertificateArn"] }
}
