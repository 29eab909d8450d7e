stories:
  - - address: 198.51.100.7
      domain: vpc
      publicIpv4Pool: ipv4pool-ec2-0a
      networkBorderGroup: us-east-1-bos-1
      ipamPoolId: ipam-pool-0a
      tags: {team: a, stage: test}
    - tags: {team: b, cost: c}
    - tags: null
drift: [DeleteTags, {Resources: [$AllocationId], Tags: [{Key: team}]}]
destroy: [[ReleaseAddress, {AllocationId: $AllocationId, NetworkBorderGroup: $NetworkBorderGroup}]]
smallEdit: {tags: {extra: e}}
