# Generated from schemas/sns.topic.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: sns.aws.ferrule.dev/v1alpha1
kind: Topic
metadata:
  name: example
spec:
  forProvider: {}
