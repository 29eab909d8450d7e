# The order does not matter: the cluster waits for its configuration.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: shipments
spec:
  forProvider:
    region: eu-west-1
    clusterName: shipments
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.t3.small
      clientSubnets: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
      securityGroups: [sg-0123456789abcdef2]
      storageInfo:
        ebsStorageInfo:
          volumeSize: 20
    configurationInfo:
      # Without a revision, the cluster follows the latest.
      arnRef: {name: shipments}
    tags:
      team: logistics
  writeConnectionSecretToRef:
    name: shipments-brokers
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Configuration
metadata:
  name: shipments
spec:
  forProvider:
    region: eu-west-1
    kafkaVersions: [3.6.0]
    serverProperties: |
      auto.create.topics.enable=false
      num.partitions=6
