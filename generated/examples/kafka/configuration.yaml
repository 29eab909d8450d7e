# Generated from schemas/kafka.configuration.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    serverProperties: |
      auto.create.topics.enable=false
