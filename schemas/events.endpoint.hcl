resource "Endpoint" {
  doc           = "A global endpoint, which fails over between buses of one name in two regions."
  grace_seconds = 120

  identity {
    name        = "Name"
    arn         = "Arn"
    incarnation = "CreationTime"
    external    = ["{Name}", "arn:endpoint/{Name}"]
  }

  list "ListEndpoints" {
    items = "Endpoints"
    id    = "Name"
  }
  create "CreateEndpoint" { repeated = "refused" }
  read "DescribeEndpoint" {}
  update "UpdateEndpoint" {}
  delete "DeleteEndpoint" {}

  state "State" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING", "UPDATING"]
    degraded = ["UPDATE_FAILED"]
    failed   = ["CREATE_FAILED", "DELETE_FAILED"]
    deleting = ["DELETING"]
    reason   = "StateReason"
  }

  connection { keys = ["EndpointId", "EndpointUrl"] }

  field "Description" { clear = "" }
  field "RoleArn" { references = ["iam.Role"] }
  field "EventBuses" { key = ["EventBusArn"] }
  field "EventBuses.EventBusArn" { references = ["events.EventBus"] }
  field "ReplicationConfig.State" {
    doc     = "ENABLED needs roleArn."
    default = "ENABLED"
  }
  field "RoutingConfig.FailoverConfig.Secondary.Route" { doc = "The secondary region." }

  example = {
    eventBuses        = [{ eventBusArnRef = { name = "primary" } }, { eventBusArnRef = { name = "secondary" } }]
    replicationConfig = { state = "DISABLED" }
    routingConfig = {
      failoverConfig = {
        primary   = { healthCheck = "arn:aws:route53:::healthcheck/01234567-89ab-cdef-0123-456789abcdef" }
        secondary = { route = "us-west-2" }
      }
    }
  }

  permission {
    operations = ["CreateEndpoint", "UpdateEndpoint"]
    actions    = ["route53:GetHealthCheck"]
  }

  terraform "aws_cloudwatch_event_endpoint" {
    fields = { event_bus = "EventBuses" }
  }
  ack "Endpoint" {}
}
