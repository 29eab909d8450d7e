# Generated from schemas/eks.cluster.hcl by `cargo xtask codegen`. Do not edit.
# Needs the ec2.Subnet "zone-a" in the same namespace.
# Needs the ec2.Subnet "zone-b" in the same namespace.
# Needs the iam.Role "example" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    resourcesVpcConfig:
      subnetIdRefs:
      - name: zone-a
      - name: zone-b
    roleArnRef:
      name: example
