# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Integration
metadata:
  name: example
spec:
  forProvider:
    apiId: a1b2c3d4e5
    integrationType: AWS_PROXY
    integrationUri: arn:aws:lambda:eu-west-1:123456789012:function:example
    payloadFormatVersion: "2.0"
