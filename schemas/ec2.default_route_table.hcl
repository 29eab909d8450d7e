resource "DefaultRouteTable" {
  doc     = "The main route table that AWS makes with a VPC. It is taken over and never deleted. Deleting its object removes the declared routes and associations."
  like    = "RouteTable"
  without = ["create", "delete"]
  drain   = ["Associations", "Routes", "PropagatingGatewayIds"]

  setting_of          = "VpcId"
  checks_parent       = true
  imported_on_request = true

  lookup "DescribeRouteTables" {
    input = { Filters = [{ Name = "association.main", Values = ["true"] }, { Name = "vpc-id", Values = [id.VpcId] }] }
    items = "RouteTables"
  }

  field "VpcId" {
    from           = "CreateRouteTable.VpcId"
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
  }

  example = { vpcIdRef = { name = "example" } }

  terraform "aws_default_route_table" {
    fields = {
      default_route_table_id = "VpcId"
      cidr_block             = "DestinationCidrBlock"
      ipv6_cidr_block        = "DestinationIpv6CidrBlock"
      egress_only_gateway_id = "EgressOnlyInternetGatewayId"
      propagating_vgws       = "PropagatingGatewayIds"
    }
    stated = { default_route_table_id = "vpc_id" }
    via    = { default_route_table_id = "owner" }
  }
}
