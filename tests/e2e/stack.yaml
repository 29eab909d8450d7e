# With examples/order-webhook.yaml, an object of every kind of EventBridge, MSK, IAM and SQS.
{apiVersion: kafka.aws.ferrule.dev/v1alpha1, kind: Configuration, metadata: {name: tuned}, spec: {forProvider: {serverProperties: allow.everyone.if.no.acl.found=false}}}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata: {name: main}
spec:
  forProvider:
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.m5.large
      clientSubnets: [subnet-0a, subnet-0b]
      connectivityInfo: {vpcConnectivity: {clientAuthentication: {sasl: {iam: {enabled: true}}}}}
    clientAuthentication: {sasl: {iam: {enabled: true}, scram: {enabled: true}}}
    configurationInfo: {arnRef: {name: tuned}}
  writeConnectionSecretToRef: {name: brokers}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ServerlessCluster
metadata: {name: elastic}
spec: {forProvider: {vpcConfigs: [{subnetIds: [subnet-0a, subnet-0b]}]}}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Topic
metadata: {name: orders}
spec: {forProvider: {clusterArnRef: {name: main}, partitionCount: 1, replicationFactor: 2}}
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ClusterPolicy
metadata: {name: main}
spec:
  forProvider:
    clusterArnRef: {name: main}
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "kafka:Get*", "Resource": "*"}]}'
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ScramSecretAssociation
metadata: {name: users}
spec:
  forProvider:
    clusterArnRef: {name: main}
    secretArnList: ["arn:aws:secretsmanager:eu-west-1:123456789012:secret:AmazonMSK_a"]
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: VpcConnection
metadata: {name: private}
spec:
  forProvider:
    targetClusterArnRef: {name: main}
    authentication: SASL_IAM
    vpcId: vpc-0a
    clientSubnets: [subnet-0c, subnet-0d]
    securityGroups: [sg-0a]
---
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: Replicator
metadata: {name: mirror}
spec:
  forProvider:
    serviceExecutionRoleArnRef: {name: worker}
    kafkaClusters:
      - {amazonMskCluster: {mskClusterArnRef: {name: main}}, vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}}
      - {amazonMskCluster: {mskClusterArnRef: &elastic {kind: kafka.ServerlessCluster, name: elastic}}, vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}}
    replicationInfoList:
      - sourceKafkaClusterArnRef: {name: main}
        targetKafkaClusterArnRef: *elastic
        targetCompressionType: NONE
        topicReplication: {topicsToReplicate: [orders]}
        consumerGroupReplication: {consumerGroupsToReplicate: [billing]}
---
{apiVersion: events.aws.ferrule.dev/v1alpha1, kind: Archive, metadata: {name: history}, spec: {forProvider: {eventSourceArnRef: {name: shop}}}}
---
{apiVersion: events.aws.ferrule.dev/v1alpha1, kind: EventBus, metadata: {name: standby}, spec: {forProvider: {name: shop, region: us-west-2}}}
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Endpoint
metadata: {name: global}
spec:
  forProvider:
    eventBuses: [{eventBusArnRef: {name: shop}}, {eventBusArnRef: {name: standby}}]
    roleArnRef: {name: worker}
    routingConfig:
      failoverConfig:
        primary: {healthCheck: "arn:aws:route53:::healthcheck/01234567-89ab-cdef-0123-456789abcdef"}
        secondary: {route: us-west-2}
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Policy
metadata: {name: read}
spec: {forProvider: {policyDocument: '{"Statement": {"Effect": "Allow", "Action": "s3:Get*", "Resource": "*"}}'}}
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata: {name: worker}
spec:
  values: {issuer: {kind: iam.OpenIdConnectProvider, name: issuer, path: arn}}
  forProvider:
    assumeRolePolicyDocument: '{"Statement": {"Effect": "Allow", "Principal": {"Federated": "$(issuer)"}, "Action": "sts:AssumeRoleWithWebIdentity"}}'
    managedPolicyArnRefs: [{name: read}]
---
{apiVersion: iam.aws.ferrule.dev/v1alpha1, kind: InstanceProfile, metadata: {name: worker}, spec: {forProvider: {roleNameRef: {name: worker}}}}
---
{apiVersion: iam.aws.ferrule.dev/v1alpha1, kind: OpenIdConnectProvider, metadata: {name: issuer}, spec: {forProvider: {url: "https://issuer.example.com"}}}
