variable "name" { type = string }
variable "senders" { type = list(string) }
variable "tags" { type = map(string) }

resource "aws_sqs_queue" "lost" {
  name_prefix               = "${var.name}-lost-"
  message_retention_seconds = 14 * 24 * 3600
}

resource "aws_sqs_queue" "this" {
  name                       = var.name
  visibility_timeout_seconds = 120
  tags                       = merge(var.tags, { queue = upper(var.name) })
}

resource "aws_sqs_queue_redrive_policy" "this" {
  queue_url      = aws_sqs_queue.this.url
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.lost.arn, maxReceiveCount = 5 })
}

data "aws_iam_policy_document" "send" {
  statement {
    actions   = ["sqs:SendMessage"]
    resources = [aws_sqs_queue.this.arn]
    principals {
      type        = "Service"
      identifiers = ["events.amazonaws.com"]
    }
    condition {
      test     = "ArnEquals"
      variable = "aws:SourceArn"
      values   = var.senders
    }
  }
}

resource "aws_sqs_queue_policy" "send" {
  count     = length(var.senders) > 0 ? 1 : 0
  queue_url = aws_sqs_queue.this.id
  policy    = data.aws_iam_policy_document.send.json
}
