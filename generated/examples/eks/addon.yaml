# Generated from schemas/eks.addon.hcl by `cargo xtask codegen`. Do not edit.
# Needs the eks.Cluster "example" in the same namespace.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Addon
metadata:
  name: example
spec:
  forProvider:
    addonName: kube-proxy
    clusterNameRef:
      name: example
