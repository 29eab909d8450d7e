# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Instance
metadata:
  name: example
spec:
  forProvider:
    imageId: ami-0a1b2c3d4e5f60718
    instanceType: t3.micro
