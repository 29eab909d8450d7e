# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: stepfunctions.aws.ferrule.dev/v1alpha1
kind: StateMachine
metadata:
  name: example
spec:
  forProvider:
    definitionString: "{\"StartAt\": \"Done\", \"States\": {\"Done\": {\"Type\": \"Succeed\"}}}"
    roleArn: arn:aws:iam::123456789012:role/example
