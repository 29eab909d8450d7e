# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: LoadBalancer
metadata:
  name: example
spec:
  forProvider:
    scheme: internal
    subnets:
    - subnet-0a1b2c3d4e5f60718
    - subnet-1a1b2c3d4e5f60718
