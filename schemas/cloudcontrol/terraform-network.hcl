terraform "aws_flow_log" {
  fields = {
    eni_id                        = "ResourceId"
    iam_role_arn                  = "DeliverLogsPermissionArn"
    regional_nat_gateway_id       = "ResourceId"
    subnet_id                     = "ResourceId"
    transit_gateway_attachment_id = "ResourceId"
    transit_gateway_id            = "ResourceId"
    vpc_id                        = "ResourceId"
  }
  sets = {
    eni_id                        = { ResourceType = "NetworkInterface" }
    regional_nat_gateway_id       = { ResourceType = "RegionalNatGateway" }
    subnet_id                     = { ResourceType = "Subnet" }
    transit_gateway_attachment_id = { ResourceType = "TransitGatewayAttachment" }
    transit_gateway_id            = { ResourceType = "TransitGateway" }
    vpc_id                        = { ResourceType = "VPC" }
  }
}

terraform "aws_vpc_block_public_access_options" { id = "{aws_account_id}" }

terraform "aws_vpc_dhcp_options" { type = "EC2::DHCPOptions" }

terraform "aws_vpc_endpoint" {
  fields  = { policy = "PolicyDocument" }
  values  = { private_dns_only_for_inbound_resolver_endpoint = { "true" = "OnlyInboundResolver", "false" = "AllResolvers" } }
  ignored = {
    auto_accept          = "the endpoint has been accepted"
    subnet_configuration = "the object only adopts the endpoint, whose interfaces keep their addresses"
  }
}

terraform "aws_vpc_peering_connection" {
  ignored = { auto_accept = "the connection has been accepted" }
}

terraform "aws_vpn_gateway" {
  always  = { Type = "ipsec.1" }
  ignored = { availability_zone = "AWS no longer uses it" }
}
terraform "aws_vpn_gateway" {
  type   = "EC2::VPCGatewayAttachment"
  only   = "vpc_id"
  id     = "VGW|{vpc_id}"
  fields = { id = "VpnGatewayId" }
}
terraform "aws_vpn_gateway_attachment" {
  type = "EC2::VPCGatewayAttachment"
  id   = "VGW|{vpc_id}"
}

terraform "aws_route53_zone" {
  type   = "Route53::HostedZone"
  fields = { comment = "HostedZoneConfig.Comment" }
}

terraform "aws_lb" {
  type    = "ElasticLoadBalancingV2::LoadBalancer"
  aliases = ["aws_alb"]
  upjet   = "LB"
  fields = {
    access_logs       = ""
    connection_logs   = ""
    health_check_logs = ""
    internal          = "Scheme"
    ipam_pools        = ""
  }
  values = { internal = { "true" = "internal", "false" = "internet-facing" } }
  pairs = {
    LoadBalancerAttributes = {
      "access_logs.bucket"                        = "access_logs.s3.bucket"
      "access_logs.enabled"                       = "access_logs.s3.enabled"
      "access_logs.prefix"                        = "access_logs.s3.prefix"
      "connection_logs.bucket"                    = "connection_logs.s3.bucket"
      "connection_logs.enabled"                   = "connection_logs.s3.enabled"
      "connection_logs.prefix"                    = "connection_logs.s3.prefix"
      "health_check_logs.bucket"                  = "health_check_logs.s3.bucket"
      "health_check_logs.enabled"                 = "health_check_logs.s3.enabled"
      "health_check_logs.prefix"                  = "health_check_logs.s3.prefix"
      client_keep_alive                           = "client_keep_alive.seconds"
      desync_mitigation_mode                      = "routing.http.desync_mitigation_mode"
      dns_record_client_routing_policy            = "dns_record.client_routing_policy"
      drop_invalid_header_fields                  = "routing.http.drop_invalid_header_fields.enabled"
      enable_cross_zone_load_balancing            = "load_balancing.cross_zone.enabled"
      enable_deletion_protection                  = "deletion_protection.enabled"
      enable_http2                                = "routing.http2.enabled"
      enable_tls_version_and_cipher_suite_headers = "routing.http.x_amzn_tls_version_and_cipher_suite.enabled"
      enable_waf_fail_open                        = "waf.fail_open.enabled"
      enable_xff_client_port                      = "routing.http.xff_client_port.enabled"
      enable_zonal_shift                          = "zonal_shift.config.enabled"
      idle_timeout                                = "idle_timeout.timeout_seconds"
      preserve_host_header                        = "routing.http.preserve_host_header.enabled"
      secondary_ips_auto_assigned_per_subnet      = "secondary_ips.auto_assigned.per_subnet"
      xff_header_processing_mode                  = "routing.http.xff_header_processing.mode"
    }
  }
}

terraform "aws_lb_listener" {
  aliases = ["aws_alb_listener"]
  fields  = { "forward.stickiness" = "TargetGroupStickinessConfig", "stickiness.duration" = "DurationSeconds", "target_group.arn" = "TargetGroupArn" }
  pairs = {
    ListenerAttributes = {
      routing_http_response_server_enabled = "routing.http.response.server.enabled"
      tcp_idle_timeout_seconds             = "tcp.idle_timeout.seconds"
    }
  }
}

terraform "aws_lb_listener_rule" {
  aliases = ["aws_alb_listener_rule"]
  fields  = { "forward.stickiness" = "TargetGroupStickinessConfig", "stickiness.duration" = "DurationSeconds", "target_group.arn" = "TargetGroupArn" }
}

terraform "aws_lb_target_group" {
  aliases = ["aws_alb_target_group"]
  fields = {
    health_check            = ""
    "health_check.enabled"  = "HealthCheckEnabled"
    "health_check.path"     = "HealthCheckPath"
    "health_check.port"     = "HealthCheckPort"
    "health_check.protocol" = "HealthCheckProtocol"
    healthy_threshold       = "HealthyThresholdCount"
    interval                = "HealthCheckIntervalSeconds"
    matcher                 = "Matcher.HttpCode"
    stickiness              = ""
    target_health_state     = ""
    timeout                 = "HealthCheckTimeoutSeconds"
    unhealthy_threshold     = "UnhealthyThresholdCount"
  }
  pairs = {
    TargetGroupAttributes = {
      "stickiness.enabled"                    = "stickiness.enabled"
      "stickiness.type"                       = "stickiness.type"
      connection_termination                  = "deregistration_delay.connection_termination.enabled"
      deregistration_delay                    = "deregistration_delay.timeout_seconds"
      enable_unhealthy_connection_termination = "target_health_state.unhealthy.connection_termination.enabled"
      lambda_multi_value_headers_enabled      = "lambda.multi_value_headers.enabled"
      load_balancing_algorithm_type           = "load_balancing.algorithm.type"
      load_balancing_anomaly_mitigation       = "load_balancing.algorithm.anomaly_mitigation"
      load_balancing_cross_zone_enabled       = "load_balancing.cross_zone.enabled"
      preserve_client_ip                      = "preserve_client_ip.enabled"
      proxy_protocol_v2                       = "proxy_protocol_v2.enabled"
      slow_start                              = "slow_start.duration_seconds"
      unhealthy_draining_interval             = "target_health_state.unhealthy.draining_interval_seconds"
    }
  }
}

terraform "aws_lb_target_group_attachment" {
  type    = "ElasticLoadBalancingV2::TargetGroup"
  aliases = ["aws_alb_target_group_attachment"]
  parent  = { target_group_arn = "TargetGroupArn" }
  into    = "Targets"
  fields  = { target_id = "Id" }
}

terraform "aws_vpc_security_group_vpc_association" { id = "{security_group_id}|{vpc_id}" }

terraform "aws_api_gateway_usage_plan_key" { id = "{key_id}:{usage_plan_id}" }
