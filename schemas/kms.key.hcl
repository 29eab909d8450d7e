resource "Key" {
  doc           = "A customer managed key. Deleting it schedules its deletion, and the object does not wait for that."
  holds_data    = true
  grace_seconds = 600
  managed       = { KeyManager = "AWS" }
  usual         = { Enabled = true }

  identity {
    assigned     = "KeyId"
    arn          = "Arn"
    incarnation  = "CreationDate"
    external     = ["{KeyId}", "arn:key/{KeyId}", "alias/{name*}", "arn:alias/{name*}"]
    composed     = { KeyId = "alias/{name}" }
    alias_prefix = "alias/"
  }

  lookup "ListKeys" {
    input = { Limit = 1000 }
    items = "Keys"
  }
  create "CreateKey" {
    repeated = "duplicates"
    omit     = ["CustomKeyStoreId", "XksKeyId"]
    id       = "KeyMetadata.KeyId"
  }
  read "DescribeKey" { from = "KeyMetadata" }
  read "GetKeyPolicy" {
    input = { PolicyName = "default" }
    from  = "Policy"
    into  = "Policy"
  }
  read "GetKeyRotationStatus" {
    when = { Origin = "AWS_KMS" }
    omit = ["OnDemandRotationStartDate"]
  }

  # Rotation changes only on an enabled key.
  update "EnableKey" {
    when = { Enabled = true }
  }
  update "UpdateKeyDescription" {}
  update "PutKeyPolicy" {
    input = { PolicyName = "default" }
  }
  update "EnableKeyRotation" {
    when = { KeyRotationEnabled = true }
  }
  update "DisableKeyRotation" {
    when  = { KeyRotationEnabled = false }
    along = ["RotationPeriodInDays"]
  }
  update "DisableKey" {
    when = { Enabled = false }
  }
  delete "ScheduleKeyDeletion" {}

  state "KeyState" {
    ready    = ["Enabled", "Disabled"]
    busy     = ["Creating", "Updating"]
    degraded = ["PendingImport", "Unavailable"]
    gone     = ["PendingDeletion", "PendingReplicaDeletion"]
  }
  connection { keys = ["KeyId", "Arn"] }

  field "Description" { clear = "" }
  field "Policy" {
    doc     = "Without one, AWS attaches its own."
    compare = "policy"
  }
  field "BypassPolicyLockoutSafetyCheck" { request_only = true }
  field "KeySpec" {
    default   = "SYMMETRIC_DEFAULT"
    immutable = true
  }
  field "KeyUsage" {
    default   = "ENCRYPT_DECRYPT"
    immutable = true
  }
  field "Origin" {
    default   = "AWS_KMS"
    immutable = true
  }
  field "MultiRegion" { immutable = true }
  field "Enabled" {
    type    = "boolean"
    default = true
  }
  field "KeyRotationEnabled" {
    type    = "boolean"
    default = false
  }
  field "RotationPeriodInDays" {
    from    = "EnableKeyRotation.RotationPeriodInDays"
    default = 365
  }
  field "PendingWindowInDays" {
    doc          = "For how many days a deleted key can be brought back: 7 to 30, and 30 by default."
    from         = "ScheduleKeyDeletion.PendingWindowInDays"
    request_only = true
  }

  permission {
    operations = ["CreateKey"]
    actions    = ["iam:CreateServiceLinkedRole"]
    when       = { "iam:AWSServiceName" = "mrk.kms.amazonaws.com" }
  }

  example = {}

  terraform "aws_kms_key" {
    fields = {
      customer_master_key_spec = "KeySpec"
      deletion_window_in_days  = "PendingWindowInDays"
      enable_key_rotation      = "KeyRotationEnabled"
      is_enabled               = "Enabled"
    }
    via      = { rotation_period_in_days = "positive" }
    defaults = { is_enabled = true }
    unsent   = { rotation_period_in_days = { enable_key_rotation = [false, null] } }
    unsupported = {
      custom_key_store_id = "custom key stores are not managed"
      xks_key_id          = "custom key stores are not managed"
    }
  }
  terraform "aws_kms_key_policy" {
    parent = { key_id = "KeyId" }
  }
  provider_aws "Key" {
    fields = { customerMasterKeySpec = "KeySpec", enableKeyRotation = "KeyRotationEnabled" }
  }
  ack "Key" {
    fields = { enableKeyRotation = "KeyRotationEnabled" }
  }
}
