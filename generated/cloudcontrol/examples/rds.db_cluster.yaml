# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: v1
kind: Secret
metadata:
  name: example-login
stringData:
  password: replace-me
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbCluster
metadata:
  name: example
spec:
  forProvider:
    engine: aurora-postgresql
    masterUserPasswordSecretRef:
      key: password
      name: example-login
    masterUsername: app
    storageEncrypted: true
