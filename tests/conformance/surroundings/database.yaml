# Subnets in three zones.
- {kind: ec2.Vpc, name: example}
- {kind: ec2.Subnet, name: private-a}
- {kind: ec2.Subnet, name: private-b, with: {cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b}}
- {kind: ec2.Subnet, name: private-c, with: {cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1c}}
