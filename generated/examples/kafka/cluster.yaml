# Generated from schemas/kafka.cluster.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    brokerNodeGroupInfo:
      clientSubnets:
      - subnet-0123456789abcdef0
      - subnet-0123456789abcdef1
      instanceType: kafka.t3.small
    kafkaVersion: "3.6.0"
    numberOfBrokerNodes: 2
