# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: Permission
metadata:
  name: example
spec:
  forProvider:
    action: lambda:InvokeFunction
    functionName: example
    principal: events.amazonaws.com
    sourceAccount: "123456789012"
