type "AWS::StepFunctions::StateMachine" {
  connection = ["Arn", "Name"]

  property "RoleArn" { references = ["iam.Role.Arn"] }

  example = {
    roleArn          = "arn:aws:iam::123456789012:role/example"
    definitionString = "{\"StartAt\": \"Done\", \"States\": {\"Done\": {\"Type\": \"Succeed\"}}}"
  }
}
