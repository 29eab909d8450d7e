# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: ServiceLinkedRole
metadata:
  name: example
spec:
  forProvider:
    awsServiceName: autoscaling.amazonaws.com
    customSuffix: example
