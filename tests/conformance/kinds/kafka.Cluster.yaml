needs:
  - {kind: kafka.Configuration, name: open}
  - {kind: kafka.Configuration, name: strict, with: {serverProperties: allow.everyone.if.no.acl.found=false}}
stories:
  - - clusterName: orders
      kafkaVersion: 3.5.1
      numberOfBrokerNodes: 2
      brokerNodeGroupInfo:
        instanceType: kafka.t3.small
        brokerAzDistribution: DEFAULT
        clientSubnets: &subnets [subnet-0b, subnet-0a]
        securityGroups: [sg-0b, sg-0a]
        zoneIds: [use1-az1, use1-az2]
        storageInfo: {ebsStorageInfo: {volumeSize: 20}}
      clientAuthentication: {unauthenticated: {enabled: true}}
      configurationInfo: {arnRef: {name: open}}
      encryptionInfo:
        encryptionAtRest: {dataVolumeKmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1111"}
        encryptionInTransit: {clientBroker: TLS_PLAINTEXT, inCluster: true}
      enhancedMonitoring: PER_BROKER
      tags: {team: a, stage: test}
    # Everything at once, so that only the right order works.
    - kafkaVersion: 3.6.0
      numberOfBrokerNodes: 18
      brokerNodeGroupInfo.instanceType: kafka.m5.4xlarge
      brokerNodeGroupInfo.storageInfo.ebsStorageInfo: {volumeSize: 40, provisionedThroughput: {enabled: true, volumeThroughput: 250}}
      brokerNodeGroupInfo.connectivityInfo: &reachable
        networkType: DUAL
        publicAccess: {type: SERVICE_PROVIDED_EIPS}
        vpcConnectivity:
          clientAuthentication: {sasl: {iam: {enabled: true}, scram: {enabled: true}}, tls: {enabled: true}}
      clientAuthentication: &authenticated
        unauthenticated: {enabled: false}
        sasl: {iam: {enabled: true}, scram: {enabled: true}}
        tls: {enabled: true, certificateAuthorityArnList: ["arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/1"]}
      configurationInfo: {arnRef: {name: strict}, revision: 1}
      encryptionInfo.encryptionInTransit.clientBroker: TLS
      enhancedMonitoring: PER_TOPIC_PER_BROKER
      openMonitoring: {prometheus: {jmxExporter: {enabledInBroker: true}, nodeExporter: {enabledInBroker: true}}}
      loggingInfo:
        brokerLogs: &sinks
          cloudWatchLogs: {enabled: true, logGroup: brokers}
          firehose: {enabled: true, deliveryStream: brokers}
          s3: {enabled: true, bucket: logs, prefix: brokers}
        authorizerLogs: *sinks
      storageMode: TIERED
      tags: {team: b, cost: c}
    # And back, which needs the opposite order.
    - brokerNodeGroupInfo.instanceType: kafka.m5.large
      brokerNodeGroupInfo.storageInfo: null
      brokerNodeGroupInfo.connectivityInfo: null
      clientAuthentication: {unauthenticated: {enabled: true}}
      configurationInfo: null
      encryptionInfo.encryptionInTransit.clientBroker: TLS_PLAINTEXT
      enhancedMonitoring: null
      openMonitoring: null
      loggingInfo: null
      storageMode: null
      tags: null
    - clientAuthentication: {sasl: {iam: {enabled: true}}}
      encryptionInfo.encryptionInTransit.clientBroker: null
  # The create call refuses public and multi-VPC access, so they follow it.
  - - kafkaVersion: 3.6.0
      numberOfBrokerNodes: 2
      brokerNodeGroupInfo: {instanceType: express.m7g.large, clientSubnets: *subnets, connectivityInfo: *reachable}
      clientAuthentication: *authenticated
      configurationInfo: {arnRef: {name: strict}}
    - rebalancing: {status: PAUSED}
    - rebalancing: null
    # One scheme goes off for multi-VPC access, then for the cluster, and only then can another come on.
    - clientAuthentication: &scram {sasl: {scram: {enabled: true}}}
      brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication: *scram
    - clientAuthentication: &iam {sasl: {iam: {enabled: true}}}
      brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication: *iam
drift: [UpdateMonitoring, {ClusterArn: $ClusterArn, CurrentVersion: $CurrentVersion, EnhancedMonitoring: DEFAULT}]
destroy: [[DeleteCluster, {ClusterArn: $ClusterArn}]]
smallEdit:
  enhancedMonitoring: PER_BROKER
  brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.tls.enabled: false
  clientAuthentication.tls.enabled: false
cannotBeUnset:
  - brokerNodeGroupInfo.connectivityInfo.networkType
  - brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize
  - configurationInfo.arn
  - configurationInfo.revision
  - storageMode
