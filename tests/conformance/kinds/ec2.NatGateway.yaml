needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.Subnet, name: example}
  - {kind: ec2.InternetGateway, name: example}
  - {kind: ec2.ElasticIp, name: example}
stories:
  - - {subnetIdRef: {name: example}, allocationIdRef: {name: example}, tags: {team: a, stage: test}}
    - tags: {team: b, cost: c}
    - tags: null
  - - {subnetIdRef: {name: example}, connectivityType: private, privateIpAddress: 10.0.0.77}
drift: [DeleteTags, {Resources: [$NatGatewayId], Tags: [{Key: team}]}]
destroy: [[DeleteNatGateway, {NatGatewayId: $NatGatewayId}]]
smallEdit: {tags: {extra: e}}
