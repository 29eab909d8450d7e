module "queue" {
  source   = "./modules/queue"
  for_each = toset(["orders", "refunds"])
  name     = each.key
  senders  = each.key == "orders" ? [aws_cloudwatch_event_rule.orders.arn] : []
  tags     = local.tags
}
