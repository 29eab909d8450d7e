needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.Subnet, name: a}
  - {kind: ec2.Subnet, name: b, with: {cidrBlock: 10.0.1.0/24}}
  - {kind: ec2.InternetGateway, name: example}
  - {kind: ec2.NatGateway, name: example, with: {subnetIdRef: {name: a}, allocationIdRef: null, connectivityType: private}}
stories:
  - - vpcIdRef: {name: example}
      routes:
        - {destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: example}}
        - {destinationCidrBlock: 192.0.2.0/24, transitGatewayId: tgw-0a}
      associations: [{subnetIdRef: {name: a}}]
      tags: {team: a, stage: test}
    - routes:
        - {destinationCidrBlock: 0.0.0.0/0, natGatewayIdRef: {name: example}}
        - {destinationCidrBlock: 172.16.0.0/24, vpcEndpointId: vpce-0a}
        - {destinationIpv6CidrBlock: "::/0", egressOnlyInternetGatewayId: eigw-0a}
        - {destinationPrefixListId: pl-0a, transitGatewayId: tgw-0b}
      associations: [{subnetIdRef: {name: b}}, {gatewayIdRef: {name: example}}]
      propagatingGatewayIds: [vgw-0a]
      tags: {team: b, cost: c}
    - routes:
        - {destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: example}}
        - {destinationCidrBlock: 172.16.0.0/24, carrierGatewayId: cagw-0a}
        - {destinationCidrBlock: 172.16.1.0/24, coreNetworkArn: "arn:aws:networkmanager::123456789012:core-network/core-network-0a"}
        - {destinationCidrBlock: 172.16.2.0/24, instanceId: i-0a}
        - {destinationCidrBlock: 172.16.3.0/24, localGatewayId: lgw-0a}
        - {destinationCidrBlock: 172.16.4.0/24, networkInterfaceId: eni-0a}
        - {destinationCidrBlock: 172.16.5.0/24, odbNetworkArn: "arn:aws:odb:us-east-1:123456789012:odb-network/odbnet_0a"}
        - {destinationCidrBlock: 172.16.6.0/24, vpcPeeringConnectionId: pcx-0a}
    - {routes: null, associations: null, propagatingGatewayIds: null, tags: null}
drift: [DeleteRoute, {RouteTableId: $RouteTableId, DestinationCidrBlock: 192.0.2.0/24}]
destroy:
  - [DisassociateRouteTable, {AssociationId: $Associations.0.RouteTableAssociationId}]
  - [DeleteRouteTable, {RouteTableId: $RouteTableId}]
smallEdit: {tags: {extra: e}}
lists:
  routes: {item: {destinationCidrBlock: 172.16.$n.0/24, transitGatewayId: tgw-0a}, quota: 12}
  associations: {items: [{subnetId: $a}, {subnetId: $b}]}
  propagatingGatewayIds: {items: [vgw-0a, vgw-0b]}
