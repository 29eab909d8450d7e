# Generated from schemas/sqs.queue.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata:
  name: example
spec:
  forProvider: {}
