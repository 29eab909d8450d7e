resource "RouteTable" {
  doc           = "A route table with its routes and associations. Routes that AWS keeps by itself are left alone."
  grace_seconds = 300
  drain         = ["Associations"]
  derived       = { Main = "boolean", "Routes.VpcEndpointId" = "string" }

  identity {
    scope       = ["VpcId"]
    assigned    = "RouteTableId"
    incarnation = "RouteTableId"
    external    = ["rtb-{id}", "arn:route-table/rtb-{id}"]
    composed    = { RouteTableId = "rtb-{id}" }
  }

  lookup "DescribeRouteTables" {
    input       = { Filters = [{ Name = "vpc-id", Values = [id.VpcId] }] }
    items       = "RouteTables"
    tag_filters = "Filters"
  }
  create "CreateRouteTable" {
    repeated = "duplicates"
    id       = "RouteTable.RouteTableId"
    input    = { ClientToken = token, TagSpecifications = [{ ResourceType = "route-table", Tags = spec.Tags }] }
  }
  read "DescribeRouteTables" {
    input = { RouteTableIds = [id] }
    from  = "RouteTables.0"
    survey "DescribeRouteTables" {
      input = { MaxResults = 100 }
      items = "RouteTables"
      id    = "RouteTableId"
    }
  }
  delete "DeleteRouteTable" { waits_for = ["Associations"] }

  # New routes come before a subnet is sent to them.
  update "CreateRoute" {
    each = "Routes"
    on   = ["add"]
  }
  update "ReplaceRoute" {
    each = "Routes"
    on   = ["set", "clear"]
  }
  update "DeleteRoute" {
    each = "Routes"
    on   = ["remove"]
  }
  update "AssociateRouteTable" { each = "Associations" }
  update "DisassociateRouteTable" {
    each  = "Associations"
    on    = ["remove"]
    input = { AssociationId = found.RouteTableAssociationId }
  }

  update "EnableVgwRoutePropagation" {
    each  = "PropagatingGatewayIds"
    input = { GatewayId = item }
  }
  update "DisableVgwRoutePropagation" {
    each  = "PropagatingGatewayIds"
    on    = ["remove"]
    input = { GatewayId = item }
  }

  error "Gateway.NotAttached" { class = "propagating" }
  error "RouteLimitExceeded" { class = "full" }
  error "InvalidAssociationID.NotFound" { class = "unchanged" }
  error "InvalidRoute.NotFound" {
    operations = ["DeleteRoute"]
    class      = "unchanged"
  }
  error "InvalidRoute.NotFound" { class = "propagating" }
  error "RouteAlreadyExists" { class = "propagating" }
  error "InvalidGatewayID.NotFound" { class = "propagating" }
  error "InvalidParameterException" { class = "propagating" }
  error "InvalidTransitGatewayID.NotFound" { class = "propagating" }

  connection { keys = ["RouteTableId"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "VpcId" {
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }
  field "Routes" {
    doc  = "Each has one destination and one target."
    from = "CreateRoute"
    omit = ["RouteTableId"]
    many = "list"
    max  = 1000
    key  = ["DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId"]
    exactly_one_of = [
      "CarrierGatewayId", "CoreNetworkArn", "EgressOnlyInternetGatewayId", "GatewayId", "InstanceId", "LocalGatewayId",
      "NatGatewayId", "NetworkInterfaceId", "OdbNetworkArn", "TransitGatewayId", "VpcEndpointId", "VpcPeeringConnectionId",
    ]
  }
  field "Routes.DestinationCidrBlock" { compare = "cidr" }
  field "Routes.DestinationIpv6CidrBlock" { compare = "cidr" }
  field "Routes.GatewayId" {
    references     = ["ec2.InternetGateway"]
    reference_path = "InternetGatewayId"
  }
  field "Routes.NatGatewayId" {
    references     = ["ec2.NatGateway"]
    reference_path = "NatGatewayId"
  }
  field "Routes.EgressOnlyInternetGatewayId" {
    references     = ["ec2.EgressOnlyInternetGateway"]
    reference_path = "Id"
  }
  field "Routes.NetworkInterfaceId" {
    references     = ["ec2.NetworkInterface"]
    reference_path = "Id"
  }
  field "Routes.TransitGatewayId" {
    references     = ["ec2.TransitGateway"]
    reference_path = "Id"
  }
  field "Routes.VpcEndpointId" {
    references     = ["ec2.VpcEndpoint"]
    reference_path = "Id"
  }
  field "Routes.VpcPeeringConnectionId" {
    references     = ["ec2.VpcPeeringConnection"]
    reference_path = "Id"
  }
  field "Associations" {
    doc            = "The subnets, or the gateways, that use the table. Each can be in one table only."
    from           = "AssociateRouteTable"
    omit           = ["RouteTableId", "PublicIpv4Pool"]
    many           = "list"
    max            = 1000
    key            = ["SubnetId", "GatewayId"]
    exactly_one_of = ["SubnetId", "GatewayId"]
  }
  field "Associations.SubnetId" {
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
    changes_target = true
  }
  field "Associations.GatewayId" {
    references     = ["ec2.InternetGateway"]
    reference_path = "InternetGatewayId"
    changes_target = true
  }

  field "PropagatingGatewayIds" {
    doc            = "The virtual private gateways whose routes the table takes."
    from           = "EnableVgwRoutePropagation.GatewayId"
    many           = "list"
    read           = "PropagatingVgws"
    pluck          = "GatewayId"
    compare        = "set"
    references     = ["ec2.VpnGateway"]
    reference_path = "VPNGatewayId"
  }

  example = { vpcIdRef = { name = "example" } }

  terraform "aws_route_table" {
    fields = {
      cidr_block             = "DestinationCidrBlock"
      ipv6_cidr_block        = "DestinationIpv6CidrBlock"
      egress_only_gateway_id = "EgressOnlyInternetGatewayId"
      propagating_vgws       = "PropagatingGatewayIds"
    }
  }
  terraform "aws_vpn_gateway_route_propagation" {
    upjet  = "VPNGatewayRoutePropagation"
    parent = { route_table_id = "RouteTableId" }
    fields = { vpn_gateway_id = "PropagatingGatewayIds" }
  }
  terraform "aws_route" {
    parent = { route_table_id = "RouteTableId" }
    into   = "Routes"
    fields = { egress_only_gateway_id = "EgressOnlyInternetGatewayId" }
  }
  terraform "aws_route_table_association" {
    parent = { route_table_id = "RouteTableId" }
    into   = "Associations"
  }
  provider_aws "RouteTable" {
    fields = { ignoreRoutes = "Routes" }
    via    = { ignoreRoutes = "omits" }
  }
  provider_aws "Route" {
    parent = { routeTableId = "RouteTableId" }
    into   = "Routes"
  }
  ack "RouteTable" {}
  ack "Subnet" {
    only   = "routeTables"
    parent = { routeTables = "RouteTableId" }
    into   = "Associations"
    fields = { id = "SubnetId" }
  }
  ack "InternetGateway" {
    only   = "routeTables"
    parent = { routeTables = "RouteTableId" }
    into   = "Associations"
    fields = { id = "GatewayId" }
  }
}
