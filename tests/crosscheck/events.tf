resource "aws_cloudwatch_event_bus" "shop" {
  name        = "shop"
  description = local.note
  tags        = local.tags

  dead_letter_config {
    arn = "arn:aws:sqs:eu-west-1:${local.account}:${local.note}"
  }
  log_config {
    level          = var.edited ? "TRACE" : "ERROR"
    include_detail = "NONE"
  }
}

resource "aws_cloudwatch_event_bus" "secondary" {
  region = "us-west-2"
  name   = "shop"
}

resource "aws_cloudwatch_event_bus_policy" "shop" {
  event_bus_name = aws_cloudwatch_event_bus.shop.name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Sid       = local.note
      Effect    = "Allow"
      Principal = { AWS = "arn:aws:iam::210987654321:root" }
      Action    = "events:PutEvents"
      Resource  = aws_cloudwatch_event_bus.shop.arn
    }]
  })
}

resource "aws_cloudwatch_event_rule" "orders" {
  name           = "orders"
  event_bus_name = aws_cloudwatch_event_bus.shop.name
  description    = local.note
  event_pattern  = jsonencode({ source = [local.note], detail = { total = [{ numeric = [">", 0] }] } })
  state          = var.edited ? "DISABLED" : "ENABLED"
  tags           = local.tags
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = var.edited ? "cron(0 6 * * ? *)" : "rate(1 day)"
}

# More than fit on one page.
resource "aws_cloudwatch_event_target" "queues" {
  count          = var.edited ? 2 : 3
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.shop.name
  target_id      = "queue-${count.index}"
  arn            = "arn:aws:sqs:eu-west-1:${local.account}:queue-${count.index}"
  input          = jsonencode({ note = local.note })
}

resource "aws_cloudwatch_event_target" "hook" {
  rule           = aws_cloudwatch_event_rule.orders.name
  event_bus_name = aws_cloudwatch_event_bus.shop.name
  target_id      = "hook"
  arn            = aws_cloudwatch_event_api_destination.hook.arn
  role_arn       = local.role

  input_transformer {
    input_paths    = { id = "$.id" }
    input_template = "\"${local.note} <id>\""
  }
  retry_policy {
    maximum_event_age_in_seconds = 120
    maximum_retry_attempts       = var.edited ? 5 : 3
  }
  dead_letter_config {
    arn = "arn:aws:sqs:eu-west-1:${local.account}:lost"
  }
}

resource "aws_cloudwatch_event_connection" "oauth" {
  name               = "oauth"
  description        = local.note
  authorization_type = "OAUTH_CLIENT_CREDENTIALS"

  auth_parameters {
    oauth {
      authorization_endpoint = "https://login.example.com/token"
      http_method            = "POST"
      client_parameters {
        client_id     = "shop"
        client_secret = "${local.note}-secret"
      }
      oauth_http_parameters {
        body {
          key             = "password"
          value           = "${local.note}-phrase"
          is_value_secret = true
        }
        header {
          key   = "x-note"
          value = local.note
        }
      }
    }
  }
}

resource "aws_cloudwatch_event_connection" "switched" {
  name               = "switched"
  authorization_type = var.edited ? "API_KEY" : "BASIC"

  auth_parameters {
    dynamic "basic" {
      for_each = var.edited ? [] : [1]
      content {
        username = "shop"
        password = "phrase"
      }
    }
    dynamic "api_key" {
      for_each = var.edited ? [1] : []
      content {
        key   = "x-api-key"
        value = "key"
      }
    }
  }
}

resource "aws_cloudwatch_event_api_destination" "hook" {
  name                             = "hook"
  description                      = local.note
  connection_arn                   = aws_cloudwatch_event_connection.oauth.arn
  http_method                      = var.edited ? "PUT" : "POST"
  invocation_endpoint              = "https://api.example.com/${local.note}"
  invocation_rate_limit_per_second = var.edited ? 20 : null
}

resource "aws_cloudwatch_event_archive" "history" {
  name             = "history"
  description      = local.note
  event_source_arn = aws_cloudwatch_event_bus.shop.arn
  event_pattern    = jsonencode({ source = [local.note] })
  retention_days   = var.edited ? 30 : 7
}

resource "aws_cloudwatch_event_endpoint" "global" {
  name        = "global"
  description = local.note
  role_arn    = local.role

  event_bus {
    event_bus_arn = aws_cloudwatch_event_bus.shop.arn
  }
  event_bus {
    event_bus_arn = aws_cloudwatch_event_bus.secondary.arn
  }
  replication_config {
    state = var.edited ? "DISABLED" : "ENABLED"
  }
  routing_config {
    failover_config {
      primary {
        health_check = "arn:aws:route53:::healthcheck/01234567-89ab-cdef-0123-456789abcdef"
      }
      secondary {
        route = "us-west-2"
      }
    }
  }
}
