needs:
  - kind: kafka.Cluster
    name: example
    with:
      brokerNodeGroupInfo.instanceType: kafka.m5.large
      brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.iam.enabled: true
      clientAuthentication.sasl.iam.enabled: true
stories:
  - - targetClusterArnRef: {name: example}
      authentication: SASL_IAM
      vpcId: vpc-0a
      clientSubnets: [subnet-0d, subnet-0c]
      securityGroups: [sg-0c]
      tags: {team: a, stage: test}
    - tags: {team: b, cost: c}
    - tags: null
drift: [UntagResource, {ResourceArn: $VpcConnectionArn, TagKeys: [team]}]
destroy: [[DeleteVpcConnection, {Arn: $VpcConnectionArn}]]
smallEdit: {tags: {extra: e}}
