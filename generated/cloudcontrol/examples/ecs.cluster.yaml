# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    clusterSettings:
    - name: containerInsights
      value: enabled
