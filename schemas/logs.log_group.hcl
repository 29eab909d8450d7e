resource "LogGroup" {
  doc          = "A log group. Deleting it deletes its logs."
  holds_data   = true
  tagging_type = "logs:log-group"

  identity {
    name        = "logGroupName"
    arn         = "logGroupArn"
    incarnation = "creationTime"
    external    = ["{logGroupName*}", "arn:log-group:{logGroupName*}:*", "arn:log-group:{logGroupName*}"]
  }

  list "DescribeLogGroups" {
    items = "logGroups"
    id    = "logGroupName"
  }
  create "CreateLogGroup" { repeated = "refused" }
  read "DescribeLogGroups" {
    input = { logGroupNamePrefix = id.logGroupName }
    omit  = ["metricFilterCount", "storedBytes"]
    from  = "logGroups"
    match = { logGroupName = id.logGroupName }
    survey "DescribeLogGroups" {
      items = "logGroups"
      id    = "logGroupName"
    }
  }

  update "PutRetentionPolicy" { on = ["set"] }
  update "DeleteRetentionPolicy" {
    on     = ["clear"]
    fields = ["retentionInDays"]
  }
  update "AssociateKmsKey" { on = ["set"] }
  update "DisassociateKmsKey" {
    on     = ["clear"]
    fields = ["kmsKeyId"]
  }
  update "PutLogGroupDeletionProtection" {
    input = { logGroupIdentifier = id.logGroupName }
  }
  delete "DeleteLogGroup" { protected_by = "deletionProtectionEnabled" }

  connection { keys = ["logGroupName", "arn"] }

  field "retentionInDays" {
    doc  = "Without it, logs are kept for ever. AWS takes only certain values, such as 1, 7, 30, 90, 365 and 3653."
    from = "PutRetentionPolicy.retentionInDays"
  }
  field "kmsKeyId" { references = ["kms.Key"] }
  field "deletionProtectionEnabled" { default = false }
  field "logGroupClass" {
    default   = "STANDARD"
    immutable = true
  }

  example = {}

  terraform "aws_cloudwatch_log_group" {
    via = { retention_in_days = "positive" }
    ignored = {
      name_prefix  = "the name that it gave is used"
      skip_destroy = "deletionPolicy says this"
    }
  }
  provider_aws "LogGroup" {}
  ack "LogGroup" {
    fields = { retentionDays = "retentionInDays" }
  }
}
