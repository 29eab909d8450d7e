resource "aws_dynamodb_table" "orders" {
  name             = "orders"
  billing_mode     = "PAY_PER_REQUEST"
  hash_key         = "customer"
  range_key        = "placed"
  stream_enabled   = true
  stream_view_type = "NEW_IMAGE"
  # The provider reads only the first page of a table's tags. The simulator's have two, so this one sorts before Ferrule's.
  tags = { cost = local.note }

  dynamic "attribute" {
    for_each = { customer = "S", placed = "N", total = "N", store = "S" }
    content {
      name = attribute.key
      type = attribute.value
    }
  }
  local_secondary_index {
    name            = "by-total"
    range_key       = "total"
    projection_type = "KEYS_ONLY"
  }
  global_secondary_index {
    name            = "by-store"
    hash_key        = "store"
    projection_type = "ALL"
  }
  ttl {
    attribute_name = "expires"
    enabled        = true
  }
  point_in_time_recovery { enabled = var.edited }
}

resource "aws_db_subnet_group" "main" {
  name       = "crosscheck"
  subnet_ids = [for subnet in aws_subnet.zone : subnet.id]
  tags       = local.tags
}

resource "aws_db_instance" "main" {
  identifier              = "crosscheck"
  engine                  = "postgres"
  engine_version          = "16"
  instance_class          = "db.t4g.micro"
  allocated_storage       = 20
  username                = "app"
  password                = "sample-password"
  db_subnet_group_name    = aws_db_subnet_group.main.name
  vpc_security_group_ids  = [aws_security_group.flat.id]
  backup_retention_period = var.edited ? 7 : 3
  apply_immediately       = true
  skip_final_snapshot     = true
  tags                    = local.tags
}
