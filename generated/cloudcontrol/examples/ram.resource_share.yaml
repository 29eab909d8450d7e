# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ram.aws.ferrule.dev/v1alpha1
kind: ResourceShare
metadata:
  name: example
spec:
  forProvider:
    allowExternalPrincipals: false
    name: example
