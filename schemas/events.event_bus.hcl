resource "EventBus" {
  doc = "A custom or partner event bus, with its resource policy."

  identity {
    name        = "Name"
    arn         = "Arn"
    incarnation = "CreationTime"
    external    = ["{Name*}", "arn:event-bus/{Name*}"]
  }

  list "ListEventBuses" {
    items = "EventBuses"
    id    = "Name"
  }
  create "CreateEventBus" { repeated = "refused" }
  read "DescribeEventBus" {}
  update "UpdateEventBus" {}
  update "PutPermission" {
    on    = ["set"]
    input = { EventBusName = id.Name }
  }
  update "RemovePermission" {
    on     = ["clear"]
    fields = ["Policy"]
    input  = { EventBusName = id.Name, RemoveAllPermissions = true }
  }
  delete "DeleteEventBus" {}

  connection { keys = ["Name", "Arn"] }

  field "Policy" {
    doc     = "The whole policy: statements that were added one by one are removed."
    from    = "PutPermission.Policy"
    compare = "policy"
  }
  field "Description" { clear = "" }
  field "EventSourceName" {
    immutable  = true
    write_only = true
  }
  field "KmsKeyIdentifier" {
    compare    = "name-or-arn"
    clear      = null
    references = ["kms.Key"]
  }
  field "DeadLetterConfig" { clear = null }
  field "DeadLetterConfig.Arn" {
    references   = ["sqs.Queue"]
    id_is_enough = true # the queue's policy names this bus
  }

  # An update needs both.
  field "LogConfig.Level" {
    default      = "OFF"
    send_default = true
  }
  field "LogConfig.IncludeDetail" {
    default      = "NONE"
    send_default = true
  }

  example = {}

  terraform "aws_cloudwatch_event_bus" {}
  terraform "aws_cloudwatch_event_bus_policy" {
    parent = { event_bus_name = "Name" }
  }
  ack "EventBus" {}
}
