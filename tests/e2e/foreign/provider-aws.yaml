apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPC
metadata:
  name: main
  annotations: {crossplane.io/external-name: vpc-0aa1}
spec:
  forProvider:
    region: eu-west-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostNames: True
    tags: [{key: Name, value: main}]
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata: {name: web}
spec:
  forProvider:
    region: eu-west-1
    groupName: web
    description: the shop
    vpcId: vpc-0aa1
    ingress:
      - ipProtocol: tcp
        fromPort: 443
        toPort: 443
        ipRanges: [{cidrIp: 10.0.0.0/8, description: office}]
        userIdGroupPairs: [{groupIdRef: {name: web}}]
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Role
metadata: {name: worker}
spec:
  forProvider: {assumeRolePolicyDocument: "{}"}
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: RolePolicy
metadata: {name: logs}
spec:
  forProvider:
    roleNameRef: {name: worker}
    document: {Version: "2012-10-17"}
---
apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Configuration
metadata:
  name: settings
  annotations: {crossplane.io/external-name: "arn:aws:kafka:eu-west-1:123456789012:configuration/tuned/1-2"}
spec:
  forProvider: {region: eu-west-1, properties: [num.partitions=3, log.retention.hours=1]}
