# For the platform team: a network and a key, and the grant that shares them.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Vpc
metadata: {name: main, namespace: platform}
spec:
  forProvider:
    cidrBlock: 10.0.0.0/16
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: private-a
  namespace: platform
  labels: {tier: private}
spec:
  forProvider:
    vpcIdRef: {name: main}
    cidrBlock: 10.0.0.0/24
    availabilityZone: us-east-1a
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: private-b
  namespace: platform
  labels: {tier: private}
spec:
  forProvider:
    vpcIdRef: {name: main}
    cidrBlock: 10.0.1.0/24
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: private-c
  namespace: platform
  labels: {tier: private}
spec:
  forProvider:
    vpcIdRef: {name: main}
    cidrBlock: 10.0.2.0/24
    availabilityZone: us-east-1c
---
apiVersion: kms.aws.ferrule.dev/v1alpha1
kind: Key
metadata: {name: data, namespace: platform}
spec:
  forProvider:
    description: Encrypts the applications' data
    keyRotationEnabled: true
---
apiVersion: aws.ferrule.dev/v1alpha1
kind: ReferenceGrant
metadata: {name: shop, namespace: platform}
spec:
  from:
    namespaceSelector:
      matchLabels: {team: shop}
  to:
    - {kind: ec2.Vpc, name: main}
    - {kind: ec2.Subnet, selector: {matchLabels: {tier: private}}}
    - {kind: kms.Key, name: data}
