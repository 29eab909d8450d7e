# Generated from schemas/iam.instance_profile.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: InstanceProfile
metadata:
  name: example
spec:
  forProvider: {}
