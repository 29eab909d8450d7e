# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: secretsmanager.aws.ferrule.dev/v1alpha1
kind: RotationSchedule
metadata:
  name: example
spec:
  forProvider:
    rotationLambdaArn: arn:aws:lambda:eu-west-1:123456789012:function:rotate
    rotationRules:
      automaticallyAfterDays: 30
    secretId: arn:aws:secretsmanager:eu-west-1:123456789012:secret:example-a1b2c3
