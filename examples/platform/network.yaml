# A VPC in two zones: public subnets with a NAT gateway, private ones for nodes and brokers, and a
# second range for pods. The region is the provider config's, and the zones are those of us-east-1.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Vpc
metadata: {name: platform}
spec:
  forProvider:
    cidrBlock: 10.20.0.0/16
    secondaryCidrBlocks: [100.64.0.0/16]
    enableDnsHostnames: true
    tags: {Name: platform}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: public-a}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 10.20.0.0/24
    availabilityZone: us-east-1a
    tags: {kubernetes.io/role/elb: "1"}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: public-b}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 10.20.1.0/24
    availabilityZone: us-east-1b
    tags: {kubernetes.io/role/elb: "1"}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: private-a}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 10.20.16.0/20
    availabilityZone: us-east-1a
    tags: {kubernetes.io/role/internal-elb: "1"}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: private-b}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 10.20.32.0/20
    availabilityZone: us-east-1b
    tags: {kubernetes.io/role/internal-elb: "1"}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: pods-a}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 100.64.0.0/17
    availabilityZone: us-east-1a
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata: {name: pods-b}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    cidrBlock: 100.64.128.0/17
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: InternetGateway
metadata: {name: platform}
spec:
  forProvider:
    vpcIdRef: {name: platform}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: ElasticIp
metadata: {name: nat}
spec:
  forProvider: {}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: NatGateway
metadata: {name: platform}
spec:
  forProvider:
    subnetIdRef: {name: public-a}
    allocationIdRef: {name: nat}
  # Its way out stays until it has gone.
  dependsOn: [{kind: ec2.RouteTable, name: public}]
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: RouteTable
metadata: {name: public}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    routes:
      - {destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: platform}}
    associations:
      - subnetIdRef: {name: public-a}
      - subnetIdRef: {name: public-b}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: RouteTable
metadata: {name: private}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    routes:
      - {destinationCidrBlock: 0.0.0.0/0, natGatewayIdRef: {name: platform}}
    associations:
      - subnetIdRef: {name: private-a}
      - subnetIdRef: {name: private-b}
      - subnetIdRef: {name: pods-a}
      - subnetIdRef: {name: pods-b}
---
# These two groups name each other.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroup
metadata: {name: pods}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    description: Pods
    egress:
      - {ipProtocol: tcp, fromPort: 9098, toPort: 9098, referencedGroupIdRef: {name: brokers}}
      - {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 0.0.0.0/0}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroup
metadata: {name: brokers}
spec:
  forProvider:
    vpcIdRef: {name: platform}
    description: Kafka brokers
    ingress:
      - {ipProtocol: tcp, fromPort: 9098, toPort: 9098, referencedGroupIdRef: {name: pods}, description: Kafka with IAM}
