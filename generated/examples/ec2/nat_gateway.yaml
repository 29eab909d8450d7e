# Generated from schemas/ec2.nat_gateway.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.ElasticIp "example" in the same namespace.
# Needs the ec2.Subnet "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: NatGateway
metadata:
  name: example
spec:
  forProvider:
    allocationIdRef:
      name: example
    subnetIdRef:
      name: example
