stories:
  - - cidrBlock: 10.0.0.0/16
      amazonProvidedIpv6CidrBlock: true
      instanceTenancy: dedicated
      enableDnsHostnames: true
      secondaryCidrBlocks: [100.64.0.0/16]
      tags: {team: a, stage: test}
    - instanceTenancy: default
      enableDnsSupport: false
      enableDnsHostnames: false
      enableNetworkAddressUsageMetrics: true
      secondaryCidrBlocks: [100.66.0.0/16, 100.65.0.0/16]
      tags: {team: b, cost: c}
    - instanceTenancy: null
      enableDnsSupport: null
      enableDnsHostnames: true
      enableNetworkAddressUsageMetrics: null
      secondaryCidrBlocks: null
      tags: null
    - enableDnsHostnames: null
  - - {ipv4IpamPoolId: ipam-pool-0a, ipv4NetmaskLength: 20}
drift: [ModifyVpcAttribute, {VpcId: $VpcId, EnableDnsHostnames: {Value: false}}]
destroy: [[DeleteVpc, {VpcId: $VpcId}]]
smallEdit: {tags: {extra: e}}
cannotBeUnset: [instanceTenancy]
lists:
  secondaryCidrBlocks: {item: 10.$n.0.0/16, quota: 4}
