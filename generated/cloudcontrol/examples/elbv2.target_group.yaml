# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: TargetGroup
metadata:
  name: example
spec:
  forProvider:
    port: 8080
    protocol: HTTP
    targetType: ip
    vpcId: vpc-0a1b2c3d4e5f60718
