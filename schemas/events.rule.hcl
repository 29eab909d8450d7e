resource "Rule" {
  doc           = "Sends the events that match a pattern, or events on a schedule, to targets."
  grace_seconds = 120
  drain         = ["Targets"]
  managed       = { ManagedBy = "" }
  listed_within = "EventBusName"

  identity {
    name     = "Name"
    scope    = ["EventBusName"]
    arn      = "Arn"
    external = ["{Name}", "arn:rule/{Name}", "arn:rule/{EventBusName*}/{Name}"]
  }

  list "ListRules" {
    items = "Rules"
    id    = "Name"
  }
  create "PutRule" { repeated = "overwrites" }
  read "DescribeRule" {}
  read "ListTargetsByRule" {
    input = { Rule = id.Name }
  }
  update "PutRule" {}

  # Removing goes first, since there is room for only five.
  update "RemoveTargets" {
    each     = "Targets"
    on       = ["remove"]
    batch    = 10
    input    = { Rule = id.Name, Ids = keys }
    failures = { list = "FailedEntries", item = "TargetId", code = "ErrorCode", message = "ErrorMessage" }
  }
  update "PutTargets" {
    each     = "Targets"
    batch    = 10
    input    = { Rule = id.Name, Targets = items }
    failures = { list = "FailedEntries", item = "TargetId", code = "ErrorCode", message = "ErrorMessage" }
  }
  delete "DeleteRule" {}

  connection { keys = ["Name", "Arn"] }

  field "EventBusName" {
    default        = "default"
    compare        = "name-or-arn"
    references     = ["events.EventBus"]
    reference_path = "Name"
  }
  field "Description" { clear = null }
  field "RoleArn" {
    clear      = null
    references = ["iam.Role"]
  }
  field "ScheduleExpression" {
    doc   = "Works only on the default bus."
    clear = null
  }
  field "EventPattern" {
    compare = "json"
    clear   = null
  }
  field "State" {
    default      = "ENABLED"
    send_default = true
  }

  field "Targets" {
    from = "PutTargets.Targets"
    key  = ["Id"]
  }
  field "Targets.Arn" { references = "*" }
  field "Targets.RoleArn" { references = ["iam.Role"] }
  field "Targets.Input" { compare = "json" }
  field "Targets.DeadLetterConfig.Arn" { references = ["sqs.Queue"] }
  field "Targets.EcsParameters.TaskCount" { default = 1 }
  field "Targets.EcsParameters.NetworkConfiguration.awsvpcConfiguration.Subnets" {
    compare        = "set"
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }
  field "Targets.EcsParameters.NetworkConfiguration.awsvpcConfiguration.SecurityGroups" {
    compare        = "set"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
  }

  example = { eventPattern = "{\"source\": [\"com.example.shop\"]}" }
}
