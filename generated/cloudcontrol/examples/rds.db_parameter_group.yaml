# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbParameterGroup
metadata:
  name: example
spec:
  forProvider:
    description: Logs slow statements
    family: postgres16
    parameters:
      log_min_duration_statement: "500"
