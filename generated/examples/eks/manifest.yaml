# Generated from schemas/eks.manifest.hcl by `cargo xtask codegen`. Do not edit.
# Needs the eks.Cluster "example" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Manifest
metadata:
  name: example
spec:
  forProvider:
    clusterNameRef:
      name: example
    content: |
      apiVersion: v1
      kind: Namespace
      metadata: {name: shop}
