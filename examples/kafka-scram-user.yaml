# An application reads its brokers from the Secret payments-brokers, and signs in with checkout-kafka.
apiVersion: v1
kind: Secret
metadata:
  name: checkout-kafka
stringData:
  username: checkout
  password: sample-password-52c9
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: payments
spec:
  forProvider:
    region: eu-west-1
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.t3.small
      clientSubnets: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
    clientAuthentication:
      sasl:
        scram: {enabled: true}
  writeConnectionSecretToRef:
    name: payments-brokers
---
# MSK takes no secret that has the default key.
apiVersion: kms.aws.ferrule.dev/v1alpha1
kind: Key
metadata:
  name: kafka-users
spec:
  forProvider:
    region: eu-west-1
    description: Kafka users
    keyRotationEnabled: true
---
apiVersion: secretsmanager.aws.ferrule.dev/v1alpha1
kind: Secret
metadata:
  name: checkout-kafka
spec:
  forProvider:
    region: eu-west-1
    name: AmazonMSK_checkout
    kmsKeyIdRef: {name: kafka-users}
    secretStringJsonSecretRefs:
      username: {name: checkout-kafka, key: username}
      password: {name: checkout-kafka, key: password}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ScramSecretAssociation
metadata:
  name: checkout
spec:
  forProvider:
    region: eu-west-1
    clusterArnRef: {name: payments}
    secretArnRefs: [{name: checkout-kafka}]
