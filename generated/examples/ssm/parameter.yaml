# Generated from schemas/ssm.parameter.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ssm.aws.ferrule.dev/v1alpha1
kind: Parameter
metadata:
  name: example
spec:
  forProvider:
    type: String
    value: example
