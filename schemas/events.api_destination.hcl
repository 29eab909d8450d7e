resource "ApiDestination" {
  doc = "An HTTP endpoint that rules can have as their target."

  identity {
    name        = "Name"
    arn         = "ApiDestinationArn"
    incarnation = "ApiDestinationArn" # ends in a UUID
    external    = ["{Name}", "arn:api-destination/{Name}/{id}"]
  }

  list "ListApiDestinations" {
    items = "ApiDestinations"
    id    = "Name"
  }
  create "CreateApiDestination" { repeated = "refused" }
  read "DescribeApiDestination" {}
  update "UpdateApiDestination" {}
  delete "DeleteApiDestination" {}

  state "ApiDestinationState" {
    ready    = ["ACTIVE"]
    degraded = ["INACTIVE"] # while its connection is not authorized
  }

  connection { keys = ["ApiDestinationArn"] }

  field "ConnectionArn" { references = ["events.Connection"] }
  field "Description" { clear = "" }
  field "InvocationRateLimitPerSecond" { default = 300 }

  example = {
    connectionArnRef   = { name = "example" }
    httpMethod         = "POST"
    invocationEndpoint = "https://api.example.com/events"
  }

  terraform "aws_cloudwatch_event_api_destination" {}
}
