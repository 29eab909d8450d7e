# Generated from schemas/ec2.vpc.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Vpc
metadata:
  name: example
spec:
  forProvider:
    cidrBlock: 10.0.0.0/16
