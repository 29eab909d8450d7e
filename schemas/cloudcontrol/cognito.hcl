# A pool shows the standard attributes beside the declared ones.
type "AWS::Cognito::UserPool" {
  connection = ["UserPoolId", "ProviderURL"]

  property "Schema" {
    key    = ["Name"]
    shared = true
  }
  property "LambdaConfig.PreSignUp" { references = ["lambda.Function.Arn"] }
  property "LambdaConfig.PostConfirmation" { references = ["lambda.Function.Arn"] }

  example = {
    userPoolName       = "example"
    deletionProtection = "INACTIVE"
  }
}

type "AWS::Cognito::UserPoolClient" {
  property "TokenValidityUnits.AccessToken" { secret = false }
  property "TokenValidityUnits.RefreshToken" { secret = false }
}

type "AWS::Cognito::UserPoolDomain" {
  property "CustomDomainConfig.CertificateArn" { references = ["acm.Certificate.CertificateArn"] }
}
