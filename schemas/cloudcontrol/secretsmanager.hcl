type "AWS::SecretsManager::RotationSchedule" {
  setting_of = "SecretId"

  property "SecretId" { references = ["secretsmanager.Secret.Arn"] }
  property "RotationLambdaARN" { references = ["lambda.Function.Arn"] }

  example = {
    secretId          = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-a1b2c3"
    rotationLambdaArn = "arn:aws:lambda:eu-west-1:123456789012:function:rotate"
    rotationRules     = { automaticallyAfterDays = 30 }
  }
}

type "AWS::SecretsManager::ResourcePolicy" {
  setting_of = "SecretId"

  property "SecretId" { references = ["secretsmanager.Secret.Arn"] }

  shares "ResourcePolicy" {}
}
