# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Stage
metadata:
  name: example
spec:
  forProvider:
    apiId: a1b2c3d4e5
    autoDeploy: true
