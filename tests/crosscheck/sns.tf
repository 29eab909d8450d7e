resource "aws_sns_topic" "orders" {
  name         = "orders"
  display_name = local.note
  tags         = local.tags
}

resource "aws_sns_topic_subscription" "orders" {
  topic_arn            = aws_sns_topic.orders.arn
  protocol             = "sqs"
  endpoint             = "arn:aws:sqs:eu-west-1:${local.account}:orders"
  raw_message_delivery = var.edited
  filter_policy        = jsonencode({ store = [local.note] })
}
