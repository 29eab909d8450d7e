needs:
  - {kind: kafka.Cluster, name: source}
  - {kind: kafka.Cluster, name: target}
stories:
  - - replicatorName: mirror
      description: copies orders
      serviceExecutionRoleArn: &role arn:aws:iam::123456789012:role/replicator
      kafkaClusters:
        - amazonMskCluster: {mskClusterArnRef: {name: source}}
          vpcConfig: &network {subnetIds: [subnet-0b, subnet-0a], securityGroupIds: [sg-0a]}
        - &target
          amazonMskCluster: {mskClusterArnRef: {name: target}}
          vpcConfig: *network
      replicationInfoList:
        - sourceKafkaClusterArnRef: {name: source}
          targetKafkaClusterArnRef: {name: target}
          targetCompressionType: GZIP
          topicReplication:
            topicsToReplicate: [orders]
            startingPosition: {type: EARLIEST}
            topicNameConfiguration: {type: IDENTICAL}
          consumerGroupReplication: {consumerGroupsToReplicate: [billing], consumerGroupOffsetSyncMode: ENHANCED}
      tags: {team: a, stage: test}
    - replicationInfoList.0.topicReplication.topicsToReplicate: [returns, orders]
      replicationInfoList.0.topicReplication.topicsToExclude: [drafts]
      replicationInfoList.0.topicReplication.copyAccessControlListsForTopics: false
      replicationInfoList.0.topicReplication.copyTopicConfigurations: false
      replicationInfoList.0.topicReplication.detectAndCopyNewTopics: false
      replicationInfoList.0.consumerGroupReplication.consumerGroupsToReplicate: [shipping]
      replicationInfoList.0.consumerGroupReplication.consumerGroupsToExclude: [scratch]
      replicationInfoList.0.consumerGroupReplication.detectAndCopyNewConsumerGroups: false
      replicationInfoList.0.consumerGroupReplication.synchroniseConsumerGroupOffsets: false
      logDelivery.replicatorLogDelivery:
        cloudWatchLogs: {enabled: true, logGroup: mirror}
        firehose: {enabled: true, deliveryStream: mirror}
        s3: {enabled: true, bucket: logs, prefix: mirror}
      tags: {team: b, cost: c}
    - replicationInfoList.0.topicReplication.topicsToExclude: null
      replicationInfoList.0.topicReplication.copyAccessControlListsForTopics: null
      replicationInfoList.0.topicReplication.copyTopicConfigurations: null
      replicationInfoList.0.topicReplication.detectAndCopyNewTopics: null
      replicationInfoList.0.consumerGroupReplication.consumerGroupsToExclude: null
      replicationInfoList.0.consumerGroupReplication.detectAndCopyNewConsumerGroups: null
      replicationInfoList.0.consumerGroupReplication.synchroniseConsumerGroupOffsets: null
      logDelivery: null
      tags: null
  # Self-managed clusters go by id.
  - - serviceExecutionRoleArn: *role
      kafkaClusters:
        - &own
          apacheKafkaCluster: {apacheKafkaClusterId: own, bootstrapBrokerString: "kafka.example.com:9096"}
          clientAuthentication:
            saslScram: {mechanism: SHA512, secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:own-a1b2c3"}
          encryptionInTransit: {encryptionType: TLS}
        - *target
      replicationInfoList:
        - sourceKafkaClusterId: own
          targetKafkaClusterArnRef: {name: target}
          targetCompressionType: NONE
          topicReplication: {topicsToReplicate: [orders]}
          consumerGroupReplication: {consumerGroupsToReplicate: [billing]}
    - replicationInfoList.0.topicReplication.topicsToReplicate: [returns]
  - - serviceExecutionRoleArn: *role
      kafkaClusters: [*target, *own]
      replicationInfoList:
        - sourceKafkaClusterArnRef: {name: target}
          targetKafkaClusterId: own
          targetCompressionType: NONE
          topicReplication: {topicsToReplicate: [orders]}
          consumerGroupReplication: {consumerGroupsToReplicate: [billing]}
drift: [TagResource, {ResourceArn: $ReplicatorArn, Tags: {team: by hand}}]
destroy: [[DeleteReplicator, {ReplicatorArn: $ReplicatorArn}]]
smallEdit:
  logDelivery.replicatorLogDelivery.s3.prefix: other
