# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: FlowLog
metadata:
  name: example
spec:
  forProvider:
    logDestination: arn:aws:s3:::example-logs
    logDestinationType: s3
    resourceId: vpc-0a1b2c3d4e5f60718
    resourceType: VPC
    trafficType: ALL
