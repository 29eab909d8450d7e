# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroupEgress
metadata:
  name: example
spec:
  forProvider:
    cidrIp: 10.0.0.0/16
    fromPort: 443
    groupId: sg-0a1b2c3d4e5f60718
    ipProtocol: tcp
    toPort: 443
