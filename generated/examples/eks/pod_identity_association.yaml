# Generated from schemas/eks.pod_identity_association.hcl by `cargo xtask codegen`. Do not edit.
# Needs the eks.Cluster "example" in the same namespace.
# Needs the iam.Role "example" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: PodIdentityAssociation
metadata:
  name: example
spec:
  forProvider:
    clusterNameRef:
      name: example
    namespace: shop
    roleArnRef:
      name: example
    serviceAccount: checkout
