# Generated from schemas/kms.key.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: kms.aws.ferrule.dev/v1alpha1
kind: Key
metadata:
  name: example
spec:
  forProvider: {}
