# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbClusterParameterGroup
metadata:
  name: example
spec:
  forProvider:
    description: Requires TLS
    family: aurora-postgresql16
    parameters:
      rds.force_ssl: "1"
