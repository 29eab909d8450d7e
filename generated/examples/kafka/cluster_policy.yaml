# Generated from schemas/kafka.cluster_policy.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kafka.Cluster "example" in the same namespace.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ClusterPolicy
metadata:
  name: example
spec:
  forProvider:
    clusterArnRef:
      name: example
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "kafka.amazonaws.com"},
          "Action": "kafka:DescribeClusterV2",
          "Resource": "*"
        }]
      }
