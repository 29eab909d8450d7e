# Generated from schemas/ec2.tag.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Subnet "example" in the same namespace.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Tag
metadata:
  name: example
spec:
  forProvider:
    key: karpenter.sh/discovery
    resourceIdRef:
      name: example
    value: example
