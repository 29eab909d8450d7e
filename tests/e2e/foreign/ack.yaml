apiVersion: v1
kind: List
items:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata: {name: main, namespace: net}
    spec:
      cidrBlocks: [10.0.0.0/16, 100.64.0.0/16]
      enableDNSHostnames: true
      tags: [{key: services.k8s.aws/namespace, value: net}]
    status:
      vpcID: vpc-0aa1
      ackResourceMetadata: {ownerAccountID: "123456789012", region: eu-west-1}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: RouteTable
    metadata: {name: private, namespace: net}
    spec:
      vpcRef: {from: {name: main}}
      routes: [{destinationCIDRBlock: 0.0.0.0/0, natGatewayID: nat-0cc1}]
    status: {routeTableID: rtb-0dd1}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata: {name: zone-a, namespace: net}
    spec:
      vpcRef: {from: {name: main}}
      cidrBlock: 10.0.0.0/24
      routeTableRefs: [{from: {name: private}}]
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      name: jobs
      namespace: net
      annotations: {services.k8s.aws/region: us-west-2}
    spec:
      queueName: jobs.fifo
      fifoQueue: "true"
      delaySeconds: "5"
      redrivePolicy: '{"deadLetterTargetArn": "arn:aws:sqs:us-west-2:123456789012:lost.fifo", "maxReceiveCount": "3"}'
  - apiVersion: kafka.services.k8s.aws/v1alpha1
    kind: Configuration
    metadata: {name: tuned, namespace: net}
    spec: {name: tuned, serverProperties: bnVtLnBhcnRpdGlvbnM9Mw==}
  - apiVersion: kafka.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata: {name: orders, namespace: net}
    spec:
      name: orders
      kafkaVersion: 3.6.0
      numberOfBrokerNodes: 2
      brokerNodeGroupInfo: {instanceType: kafka.t3.small, clientSubnets: [subnet-0bb1, subnet-0bb2]}
      associatedSCRAMSecrets: ["arn:aws:secretsmanager:eu-west-1:123456789012:secret:AmazonMSK_a"]
