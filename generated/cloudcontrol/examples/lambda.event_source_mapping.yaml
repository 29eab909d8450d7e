# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: EventSourceMapping
metadata:
  name: example
spec:
  forProvider:
    eventSourceArn: arn:aws:sqs:eu-west-1:123456789012:jobs
    functionName: example
