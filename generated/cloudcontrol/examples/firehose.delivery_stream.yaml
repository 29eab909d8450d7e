# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: firehose.aws.ferrule.dev/v1alpha1
kind: DeliveryStream
metadata:
  name: example
spec:
  forProvider:
    extendedS3DestinationConfiguration:
      bucketArn: arn:aws:s3:::example-events
      roleArn: arn:aws:iam::123456789012:role/example
