resource "Schedule" {
  doc = "A schedule of EventBridge Scheduler, in any group."

  identity {
    name     = "Name"
    scope    = ["GroupName"]
    arn      = "Arn"
    external = ["{GroupName}/{Name}", "{Name}", "arn:schedule/{GroupName}/{Name}"]
  }

  list "ListSchedules" {
    items = "Schedules"
    id    = "Name"
  }
  create "CreateSchedule" {
    repeated = "refused"
    input    = { ClientToken = token }
  }
  read "GetSchedule" {}
  update "UpdateSchedule" { resets = true }
  delete "DeleteSchedule" {}

  error "ConflictException" {
    operations = ["CreateSchedule"]
    class      = "duplicate"
  }
  error "ConflictException" { class = "busy" }

  permission {
    operations = ["CreateSchedule", "UpdateSchedule"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "scheduler.amazonaws.com" }
  }

  connection { keys = ["Arn"] }

  field "GroupName" {
    default    = "default"
    references = ["scheduler.ScheduleGroup.Name"]
  }
  field "State" { default = "ENABLED" }
  field "ScheduleExpressionTimezone" { default = "UTC" }
  field "ActionAfterCompletion" {
    doc     = "DELETE is refused, since the schedule would then be created again."
    default = "NONE"
  }
  field "KmsKeyArn" { references = ["kms.Key"] }
  field "FlexibleTimeWindow" { required = false }
  field "FlexibleTimeWindow.Mode" {
    required     = false
    default      = "OFF"
    send_default = true
  }
  field "Target.Arn" { references = ["*"] }
  field "Target.RoleArn" { references = ["iam.Role"] }
  field "Target.DeadLetterConfig.Arn" { references = ["sqs.Queue"] }
  field "Target.RetryPolicy.MaximumEventAgeInSeconds" { default = 86400 }
  field "Target.RetryPolicy.MaximumRetryAttempts" { default = 185 }
  field "Target.EcsParameters.TaskDefinitionArn" { references = ["ecs.TaskDefinition.taskDefinitionArn"] }
  field "Target.EcsParameters.TaskCount" { default = 1 }
  field "Target.EcsParameters.NetworkConfiguration.awsvpcConfiguration.Subnets" {
    compare    = "set"
    references = ["ec2.Subnet.SubnetId"]
  }
  field "Target.EcsParameters.NetworkConfiguration.awsvpcConfiguration.SecurityGroups" {
    compare    = "set"
    references = ["ec2.SecurityGroup.GroupId"]
  }

  example = {
    scheduleExpression = "rate(1 day)"
    target = {
      arn        = "arn:aws:sqs:us-east-1:123456789012:orders"
      roleArnRef = { name = "example" }
    }
  }

  terraform "aws_scheduler_schedule" {
    name_is_argument = true
    fields      = { network_configuration = "NetworkConfiguration.awsvpcConfiguration" }
    via         = { maximum_window_in_minutes = "positive" }
    ignored     = { name_prefix = "the name that it gave is used" }
    unsupported = { "ecs_parameters.tags" = "AWS takes them in another form" }
  }
}
