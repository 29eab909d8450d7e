# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: wafv2.aws.ferrule.dev/v1alpha1
kind: WebAcl
metadata:
  name: example
spec:
  forProvider:
    defaultAction:
      allow: {}
    name: example
    scope: REGIONAL
    visibilityConfig:
      cloudWatchMetricsEnabled: true
      metricName: example
      sampledRequestsEnabled: false
