# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: autoscaling.aws.ferrule.dev/v1alpha1
kind: AutoScalingGroup
metadata:
  name: example
spec:
  forProvider:
    launchTemplate:
      launchTemplateId: lt-0a1b2c3d4e5f60718
      version: "1"
    maxSize: "3"
    minSize: "1"
    vpcZoneIdentifier:
    - subnet-0a1b2c3d4e5f60718
    - subnet-1a1b2c3d4e5f60718
