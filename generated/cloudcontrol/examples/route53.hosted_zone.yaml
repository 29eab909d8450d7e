# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: route53.aws.ferrule.dev/v1alpha1
kind: HostedZone
metadata:
  name: example
spec:
  forProvider:
    name: example.com
