# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: amp.aws.ferrule.dev/v1alpha1
kind: Workspace
metadata:
  name: example
spec:
  forProvider:
    alias: example
