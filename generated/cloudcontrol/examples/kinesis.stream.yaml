# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: kinesis.aws.ferrule.dev/v1alpha1
kind: Stream
metadata:
  name: example
spec:
  forProvider:
    streamModeDetails:
      streamMode: ON_DEMAND
