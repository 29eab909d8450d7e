# Generated from schemas/ec2.subnet.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Vpc "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: example
spec:
  forProvider:
    availabilityZone: us-east-1a
    cidrBlock: 10.0.0.0/24
    vpcIdRef:
      name: example
