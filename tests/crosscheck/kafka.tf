locals {
  subnets = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]
  groups  = ["sg-0123456789abcdef2"]
}

resource "aws_msk_configuration" "tuned" {
  name              = "tuned"
  description       = local.note
  server_properties = "allow.everyone.if.no.acl.found=false\nnum.partitions=${var.edited ? 6 : 3}\n"
}

# Its edit takes most of the update operations.
resource "aws_msk_cluster" "source" {
  cluster_name           = "source"
  kafka_version          = var.edited ? "3.7.x" : "3.6.0"
  number_of_broker_nodes = var.edited ? 4 : 2
  enhanced_monitoring    = var.edited ? "PER_BROKER" : "DEFAULT"
  storage_mode           = var.edited ? "TIERED" : "LOCAL"
  tags                   = local.tags

  broker_node_group_info {
    instance_type   = var.edited ? "kafka.m5.xlarge" : "kafka.m5.large"
    client_subnets  = local.subnets
    security_groups = local.groups
    storage_info {
      ebs_storage_info {
        volume_size = var.edited ? 40 : 20
      }
    }
    connectivity_info {
      public_access {
        type = var.edited ? "SERVICE_PROVIDED_EIPS" : "DISABLED"
      }
    }
  }
  client_authentication {
    sasl {
      iam   = var.edited
      scram = true
    }
  }
  configuration_info {
    arn      = aws_msk_configuration.tuned.arn
    revision = aws_msk_configuration.tuned.latest_revision
  }
  logging_info {
    broker_logs {
      cloudwatch_logs {
        enabled   = true
        log_group = local.note
      }
    }
  }
}

resource "aws_msk_cluster" "target" {
  cluster_name           = "target"
  kafka_version          = "3.6.0"
  number_of_broker_nodes = 2

  broker_node_group_info {
    instance_type   = "express.m7g.large"
    client_subnets  = local.subnets
    security_groups = local.groups
    connectivity_info {
      vpc_connectivity {
        client_authentication {
          sasl {
            iam = true
          }
        }
      }
    }
  }
  client_authentication {
    sasl {
      iam = true
    }
  }
  rebalancing {
    status = var.edited ? "PAUSED" : "ACTIVE"
  }
}

resource "aws_msk_serverless_cluster" "elastic" {
  cluster_name = "elastic"
  tags         = local.tags

  vpc_config {
    subnet_ids = local.subnets
  }
  client_authentication {
    sasl {
      iam {
        enabled = true
      }
    }
  }
}

resource "aws_msk_cluster_policy" "target" {
  cluster_arn = aws_msk_cluster.target.arn
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Sid       = local.note
      Effect    = "Allow"
      Principal = { AWS = "arn:aws:iam::210987654321:root" }
      Action    = ["kafka:CreateVpcConnection", "kafka:DescribeCluster"]
      Resource  = aws_msk_cluster.target.arn
    }]
  })
}

resource "aws_msk_scram_secret_association" "users" {
  cluster_arn = aws_msk_cluster.source.arn
  secret_arn_list = [
    for user in ["a", "b", local.note] : "arn:aws:secretsmanager:eu-west-1:${local.account}:secret:AmazonMSK_${user}"
  ]
}

# Only one setting changes, because the provider does not wait between two updates, and MSK refuses the second.
resource "aws_msk_topic" "orders" {
  cluster_arn        = aws_msk_cluster.source.arn
  name               = "orders"
  partition_count    = 6
  replication_factor = 2
  configs            = jsonencode({ "retention.ms" = var.edited ? "2000" : "1000" })
}

resource "aws_msk_vpc_connection" "private" {
  target_cluster_arn = aws_msk_cluster.target.arn
  authentication     = "SASL_IAM"
  vpc_id             = "vpc-0123456789abcdef0"
  client_subnets     = local.subnets
  security_groups    = local.groups
  tags               = local.tags
}

resource "aws_msk_replicator" "mirror" {
  replicator_name            = "mirror"
  description                = "copies orders"
  service_execution_role_arn = local.role
  tags                       = local.tags

  dynamic "kafka_cluster" {
    for_each = [aws_msk_cluster.source.arn, aws_msk_cluster.target.arn]
    content {
      amazon_msk_cluster {
        msk_cluster_arn = kafka_cluster.value
      }
      vpc_config {
        subnet_ids          = local.subnets
        security_groups_ids = local.groups
      }
    }
  }
  replication_info_list {
    source_kafka_cluster_arn = aws_msk_cluster.source.arn
    target_kafka_cluster_arn = aws_msk_cluster.target.arn
    target_compression_type  = "NONE"
    topic_replication {
      topics_to_replicate = [local.note]
    }
    consumer_group_replication {
      consumer_groups_to_replicate = [".*"]
    }
  }
}
