# Generated from schemas/rds.db_subnet_group.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Subnet "private-a" in the same namespace.
# Needs the ec2.Subnet "private-b" in the same namespace.
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbSubnetGroup
metadata:
  name: example
spec:
  forProvider:
    dbSubnetGroupDescription: example
    subnetIdRefs:
    - name: private-a
    - name: private-b
