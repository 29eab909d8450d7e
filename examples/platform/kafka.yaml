apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata: {name: events}
spec:
  forProvider:
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.m5.large
      clientSubnetRefs: [{name: private-a}, {name: private-b}]
      securityGroupRefs: [{name: brokers}]
      storageInfo: {ebsStorageInfo: {volumeSize: 100}}
    clientAuthentication: {sasl: {iam: {enabled: true}}}
  writeConnectionSecretToRef: {name: events-brokers}
