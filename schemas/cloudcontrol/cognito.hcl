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
