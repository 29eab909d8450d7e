type "AWS::ApiGatewayV2::Api" {
  connection = ["ApiId", "ApiEndpoint"]

  property "Target" { references = ["lambda.Function.Arn"] }
  property "CredentialsArn" { references = ["iam.Role.Arn"] }

  example = {
    name         = "example"
    protocolType = "HTTP"
  }
}

type "AWS::ApiGatewayV2::Stage" {
  part_of = "ApiId"

  property "ApiId" { references = ["apigatewayv2.Api.ApiId"] }

  example = {
    apiId      = "a1b2c3d4e5"
    autoDeploy = true
  }
}

type "AWS::ApiGatewayV2::Route" {
  part_of = "ApiId"

  property "ApiId" { references = ["apigatewayv2.Api.ApiId"] }
  # It takes `integrations/` and an id, which `values` can give.
  property "Target" { references = [] }

  example = {
    apiId             = "a1b2c3d4e5"
    routeKey          = "GET /orders"
    authorizationType = "AWS_IAM"
  }
}

type "AWS::ApiGatewayV2::Integration" {
  part_of = "ApiId"

  property "ApiId" { references = ["apigatewayv2.Api.ApiId"] }
  property "IntegrationUri" { references = ["lambda.Function.Arn", "elbv2.Listener.ListenerArn"] }
  property "CredentialsArn" { references = ["iam.Role.Arn"] }

  example = {
    apiId                = "a1b2c3d4e5"
    integrationType      = "AWS_PROXY"
    integrationUri       = "arn:aws:lambda:eu-west-1:123456789012:function:example"
    payloadFormatVersion = "2.0"
  }
}

type "AWS::ApiGatewayV2::DomainName" {
  property "DomainNameConfigurations.CertificateArn" { references = ["acm.Certificate.CertificateArn"] }
}
