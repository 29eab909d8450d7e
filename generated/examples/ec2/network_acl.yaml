# Generated from schemas/ec2.network_acl.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Vpc "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: NetworkAcl
metadata:
  name: example
spec:
  forProvider:
    vpcIdRef:
      name: example
