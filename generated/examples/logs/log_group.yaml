# Generated from schemas/logs.log_group.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: logs.aws.ferrule.dev/v1alpha1
kind: LogGroup
metadata:
  name: example
spec:
  forProvider: {}
