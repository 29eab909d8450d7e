# Generated from schemas/eks.nodegroup.hcl by `cargo xtask codegen`. Do not edit.
# Needs the eks.Cluster "example" in the same namespace.
# Needs the iam.Role "example" in the same namespace.
# Needs the ec2.Subnet "zone-a" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Nodegroup
metadata:
  name: example
spec:
  forProvider:
    clusterNameRef:
      name: example
    nodeRoleRef:
      name: example
    subnetRefs:
    - name: zone-a
