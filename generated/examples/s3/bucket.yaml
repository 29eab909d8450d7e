# Generated from schemas/s3.bucket.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: s3.aws.ferrule.dev/v1alpha1
kind: Bucket
metadata:
  name: example
spec:
  forProvider: {}
