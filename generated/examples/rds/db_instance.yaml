# Generated from schemas/rds.db_instance.hcl by `cargo xtask codegen`. Do not edit.
# Needs the rds.DbSubnetGroup "example" in the same namespace.
apiVersion: v1
kind: Secret
metadata:
  name: example-login
stringData:
  password: replace-me
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbInstance
metadata:
  name: example
spec:
  forProvider:
    allocatedStorage: 20
    dbInstanceClass: db.t4g.micro
    dbSubnetGroupNameRef:
      name: example
    engine: postgres
    masterUserPasswordSecretRef:
      key: password
      name: example-login
    masterUsername: app
