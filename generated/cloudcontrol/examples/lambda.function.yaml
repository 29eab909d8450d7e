# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: Function
metadata:
  name: example
spec:
  forProvider:
    code:
      s3Bucket: example-code
      s3Key: function.zip
    handler: index.handler
    role: arn:aws:iam::123456789012:role/example
    runtime: python3.13
