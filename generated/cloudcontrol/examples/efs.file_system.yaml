# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: efs.aws.ferrule.dev/v1alpha1
kind: FileSystem
metadata:
  name: example
spec:
  forProvider:
    encrypted: true
