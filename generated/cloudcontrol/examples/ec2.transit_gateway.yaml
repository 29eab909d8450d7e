# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: TransitGateway
metadata:
  name: example
spec:
  forProvider:
    description: Joins the VPCs of the region
