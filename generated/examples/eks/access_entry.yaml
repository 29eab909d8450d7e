# Generated from schemas/eks.access_entry.hcl by `cargo xtask codegen`. Do not edit.
# Needs the eks.Cluster "example" in the same namespace.
# Needs the iam.Role "example" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: AccessEntry
metadata:
  name: example
spec:
  forProvider:
    clusterNameRef:
      name: example
    principalArnRef:
      name: example
