stories:
  - - clusterName: elastic
      clientAuthentication: {sasl: {iam: {enabled: true}}}
      vpcConfigs: [{subnetIds: [subnet-0b, subnet-0a], securityGroupIds: [sg-0a]}]
      tags: {team: a, stage: test}
    - tags: {team: b, cost: c}
    - tags: null
drift: [TagResource, {ResourceArn: $ClusterArn, Tags: {team: by hand}}]
destroy: [[DeleteCluster, {ClusterArn: $ClusterArn}]]
smallEdit: {tags: {extra: e}}
