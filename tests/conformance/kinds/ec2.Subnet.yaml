needs:
  - {kind: ec2.Vpc, name: example, with: {amazonProvidedIpv6CidrBlock: true}}
stories:
  - - vpcIdRef: {name: example}
      cidrBlock: 10.0.1.0/24
      ipv6CidrBlock: 2001:db8:0:ff01::/64
      availabilityZone: us-east-1b
      mapPublicIpOnLaunch: true
      tags: {team: a, stage: test}
    - mapPublicIpOnLaunch: false
      assignIpv6AddressOnCreation: true
      enableDns64: true
      enableResourceNameDnsARecordOnLaunch: true
      enableResourceNameDnsAaaaRecordOnLaunch: true
      privateDnsHostnameTypeOnLaunch: resource-name
      tags: {team: b, cost: c}
    - mapPublicIpOnLaunch: null
      assignIpv6AddressOnCreation: null
      enableDns64: null
      enableResourceNameDnsARecordOnLaunch: null
      enableResourceNameDnsAaaaRecordOnLaunch: null
      privateDnsHostnameTypeOnLaunch: null
      tags: null
  - - {vpcIdRef: {name: example}, cidrBlock: 10.0.2.0/24, availabilityZoneId: use1-az3}
drift: [ModifySubnetAttribute, {SubnetId: $SubnetId, MapPublicIpOnLaunch: {Value: false}}]
destroy: [[DeleteSubnet, {SubnetId: $SubnetId}]]
smallEdit: {mapPublicIpOnLaunch: true}
