# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Api
metadata:
  name: example
spec:
  forProvider:
    name: example
    protocolType: HTTP
