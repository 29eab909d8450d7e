# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    path: /apps/
