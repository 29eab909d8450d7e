apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: main
  labels: {tier: core, crossplane.io/composite: shop}
  annotations: {crossplane.io/external-name: vpc-0aa1}
spec:
  deletionPolicy: Delete
  providerConfigRef: {name: default}
  forProvider:
    region: eu-west-1
    cidrBlock: 10.0.0.0/16
    instanceTenancy: default
    tags: {Name: main, crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: main}
status:
  atProvider: {id: vpc-0aa1, ownerId: "123456789012"}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata: {name: web}
spec:
  forProvider: {region: eu-west-1, name: web, vpcIdSelector: {matchLabels: {tier: core}}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupRule
metadata: {name: https}
spec:
  forProvider:
    region: eu-west-1
    securityGroupIdRef: {name: web}
    type: ingress
    protocol: tcp
    fromPort: 443
    toPort: 443
    cidrBlocks: [10.0.0.0/8, 192.0.2.0/24]
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: nodes
  annotations: {crossplane.io/external-name: EksNodes}
spec:
  forProvider: {assumeRolePolicy: "{}"}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata: {name: worker}
spec:
  forProvider: {roleRef: {name: nodes}, policyArn: "arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy"}
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: NodeGroup
metadata: {name: listed}
spec:
  initProvider:
    scalingConfig: [{desiredSize: 2}]
  forProvider:
    region: eu-west-1
    clusterName: main
    nodeRoleArnRef: {name: nodes}
    subnetIds: [subnet-0bb1]
    subnetIdRefs: [{name: elsewhere}]
    scalingConfig: [{minSize: 0, maxSize: 3}]
---
apiVersion: cloudwatchevents.aws.m.upbound.io/v1beta1
kind: Rule
metadata: {name: orders, namespace: shop}
spec:
  forProvider: {region: eu-west-1, scheduleExpression: rate(1 day)}
---
apiVersion: cloudwatchevents.aws.m.upbound.io/v1beta1
kind: Target
metadata: {name: queue, namespace: shop}
spec:
  forProvider:
    region: eu-west-1
    ruleRef: {name: orders}
    targetId: queue
    arn: arn:aws:sqs:eu-west-1:123456789012:orders.fifo
    sqsTarget: {messageGroupId: all}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: other}
