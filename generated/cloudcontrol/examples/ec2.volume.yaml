# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Volume
metadata:
  name: example
spec:
  forProvider:
    availabilityZone: eu-west-1a
    encrypted: true
    size: 20
