# Generated from schemas/secretsmanager.secret.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: v1
kind: Secret
metadata:
  name: example-value
stringData:
  value: replace-me
---
apiVersion: secretsmanager.aws.ferrule.dev/v1alpha1
kind: Secret
metadata:
  name: example
spec:
  forProvider:
    secretStringSecretRef:
      key: value
      name: example-value
