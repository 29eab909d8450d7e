needs:
  - {kind: kafka.Cluster, name: example}
stories:
  - - clusterArnRef: {name: example}
      topicName: orders.v1
      partitionCount: 3
      replicationFactor: 1
      configs: {retention.ms: "1000"}
    - partitionCount: 6
      configs: {retention.ms: "2000", cleanup.policy: compact}
    - configs: null
drift: [UpdateTopic, {ClusterArn: $ClusterArn, TopicName: $TopicName, Configs: eyJyZXRlbnRpb24ubXMiOiI1In0=}]
destroy: [[DeleteTopic, {ClusterArn: $ClusterArn, TopicName: $TopicName}]]
smallEdit: {configs: {segment.ms: "5000"}}
cannotBeUnset: [configs]
