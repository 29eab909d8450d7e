# Generated from schemas/ec2.internet_gateway.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Vpc "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: InternetGateway
metadata:
  name: example
spec:
  forProvider:
    vpcIdRef:
      name: example
