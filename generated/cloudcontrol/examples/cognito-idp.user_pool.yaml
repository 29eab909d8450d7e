# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: cognito-idp.aws.ferrule.dev/v1alpha1
kind: UserPool
metadata:
  name: example
spec:
  forProvider:
    deletionProtection: INACTIVE
    userPoolName: example
