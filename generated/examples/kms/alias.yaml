# Generated from schemas/kms.alias.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kms.Key "example" in the same namespace.
apiVersion: kms.aws.ferrule.dev/v1alpha1
kind: Alias
metadata:
  name: example
spec:
  forProvider:
    targetKeyIdRef:
      name: example
