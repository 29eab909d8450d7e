# Generated from schemas/kafka.topic.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kafka.Cluster "example" in the same namespace.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Topic
metadata:
  name: example
spec:
  forProvider:
    clusterArnRef:
      name: example
    partitionCount: 3
    replicationFactor: 2
