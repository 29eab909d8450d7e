# Generated from schemas/ecr.repository.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ecr.aws.ferrule.dev/v1alpha1
kind: Repository
metadata:
  name: example
spec:
  forProvider: {}
