# Generated from schemas/ec2.security_group.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Vpc "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroup
metadata:
  name: example
spec:
  forProvider:
    description: An example
    vpcIdRef:
      name: example
