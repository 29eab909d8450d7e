# Generated from schemas/kafka.replicator.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kafka.Cluster "source" in the same namespace.
# Needs the kafka.Cluster "target" in the same namespace.
# Needs the kafka.Cluster "source" in the same namespace.
# Needs the kafka.Cluster "target" in the same namespace.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Replicator
metadata:
  name: example
spec:
  forProvider:
    kafkaClusters:
    - amazonMskCluster:
        mskClusterArnRef:
          name: source
      vpcConfig:
        subnetIds:
        - subnet-0123456789abcdef0
        - subnet-0123456789abcdef1
    - amazonMskCluster:
        mskClusterArnRef:
          name: target
      vpcConfig:
        subnetIds:
        - subnet-0123456789abcdef0
        - subnet-0123456789abcdef1
    replicationInfoList:
    - consumerGroupReplication:
        consumerGroupsToReplicate:
        - .*
      sourceKafkaClusterArnRef:
        name: source
      targetCompressionType: NONE
      targetKafkaClusterArnRef:
        name: target
      topicReplication:
        topicsToReplicate:
        - .*
    serviceExecutionRoleArn: arn:aws:iam::123456789012:role/replicator
