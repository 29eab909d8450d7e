resource "aws_vpc" "main" {
  cidr_block           = "10.0.0.0/16"
  enable_dns_hostnames = var.edited
  tags                 = local.tags
}

resource "aws_vpc_ipv4_cidr_block_association" "pods" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "100.64.0.0/16"
}

resource "aws_subnet" "zone" {
  for_each                = { a = "10.0.0.0/24", b = "100.64.0.0/24" }
  vpc_id                  = aws_vpc_ipv4_cidr_block_association.pods.vpc_id
  cidr_block              = each.value
  availability_zone       = "eu-west-1${each.key}"
  map_public_ip_on_launch = var.edited && each.key == "b"
  tags                    = local.tags
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
  tags   = local.tags
}

resource "aws_eip" "nat" {
  domain = "vpc"
  tags   = local.tags
}

resource "aws_nat_gateway" "main" {
  subnet_id     = aws_subnet.zone["b"].id
  allocation_id = aws_eip.nat.id
  tags          = local.tags
  depends_on    = [aws_internet_gateway.main]
}

resource "aws_route_table" "main" {
  vpc_id = aws_vpc.main.id
  tags   = local.tags
  route {
    cidr_block     = "0.0.0.0/0"
    gateway_id     = var.edited ? null : aws_internet_gateway.main.id
    nat_gateway_id = var.edited ? aws_nat_gateway.main.id : null
  }
}

resource "aws_route_table_association" "main" {
  route_table_id = aws_route_table.main.id
  subnet_id      = aws_subnet.zone["a"].id
}

resource "aws_security_group" "merged" {
  name   = "merged"
  vpc_id = aws_vpc.main.id
  tags   = local.tags
  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = var.edited ? ["10.0.0.0/8", "192.0.2.0/24"] : ["10.0.0.0/8"]
    self        = true
  }
}

resource "aws_security_group" "flat" {
  name   = "flat"
  vpc_id = aws_vpc.main.id
}

resource "aws_vpc_security_group_egress_rule" "flat" {
  security_group_id            = aws_security_group.flat.id
  referenced_security_group_id = aws_security_group.merged.id
  ip_protocol                  = "-1"
  description                  = local.note
}

resource "aws_route_table" "public" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "internet" {
  route_table_id         = aws_route_table.public.id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_security_group_rule" "flat" {
  security_group_id = aws_security_group.flat.id
  type              = "ingress"
  protocol          = "-1"
  from_port         = 0
  to_port           = 0
  cidr_blocks       = [for index in range(2) : cidrsubnet(aws_vpc.main.cidr_block, 8, index)]
}
