# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: opensearch.aws.ferrule.dev/v1alpha1
kind: Domain
metadata:
  name: example
spec:
  forProvider:
    ebsOptions:
      ebsEnabled: true
      volumeSize: 20
    encryptionAtRestOptions:
      enabled: true
    engineVersion: OpenSearch_2.19
