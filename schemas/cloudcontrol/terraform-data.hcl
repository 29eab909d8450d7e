terraform "aws_acmpca_certificate_authority" {
  fields = { certificate_authority_configuration = "" }
  unset  = { enabled = true }
}

terraform "aws_cloudformation_stack" {
  fields  = { iam_role_arn = "RoleARN" }
  ignored = { on_failure = "it only says what a failed create does" }
}

terraform "aws_cloudtrail" {
  type     = "CloudTrail::Trail"
  upjet    = "Trail"
  fields   = { cloud_watch_logs_group_arn = "CloudWatchLogsLogGroupArn", enable_logging = "IsLogging" }
  defaults = { enable_logging = true }
}

terraform "aws_cloudwatch_event_permission" { type = "Events::EventBusPolicy" }

terraform "aws_cloudwatch_log_delivery" {
  fields = {
    enable_hive_compatible_path = "S3EnableHiveCompatiblePath"
    s3_delivery_configuration   = ""
    suffix_path                 = "S3SuffixPath"
  }
}

terraform "aws_cloudwatch_log_delivery_destination" {
  fields = { delivery_destination_configuration = "" }
}

terraform "aws_cloudwatch_metric_alarm" {
  type   = "CloudWatch::Alarm"
  fields = { metric_query = "Metrics" }
}

terraform "aws_db_option_group" {
  fields = { version = "OptionVersion" }
}

terraform "aws_db_parameter_group" { entry = ["name", "value"] }

terraform "aws_efs_file_system" {
  fields  = { replication_overwrite = "ReplicationOverwriteProtection" }
  ignored = { creation_token = "it only keeps a create from being repeated" }
}

terraform "aws_efs_backup_policy" {
  type   = "EFS::FileSystem"
  parent = { file_system_id = "FileSystemId" }
}

terraform "aws_efs_file_system_policy" {
  type   = "EFS::FileSystem"
  parent = { file_system_id = "FileSystemId" }
  fields = { policy = "FileSystemPolicy" }
}

terraform "aws_iam_group_policy_attachment" {
  type   = "IAM::Group"
  parent = { group = "GroupName" }
  fields = { policy_arn = "ManagedPolicyArns" }
}

terraform "aws_iam_user_policy" {
  fields = { policy = "PolicyDocument" }
}

terraform "aws_kinesis_stream" {
  fields = {
    kms_key_id          = "StreamEncryption.KeyId"
    retention_period    = "RetentionPeriodHours"
    shard_level_metrics = "DesiredShardLevelMetrics"
  }
  unset   = { encryption_type = "NONE" }
  ignored = { arn = "AWS assigns it" }
}

terraform "aws_mskconnect_custom_plugin" {
  fields = { s3 = "S3Location" }
}

terraform "aws_rds_cluster" {
  id = "{cluster_identifier}"
  fields = {
    cluster_identifier              = "DBClusterIdentifier"
    enabled_cloudwatch_logs_exports = "EnableCloudwatchLogsExports"
    master_password                 = "MasterUserPassword"
    master_user_secret_kms_key_id   = "MasterUserSecret.KmsKeyId"
  }
  via     = { snapshot_identifier = "restores" }
  ignored = { cluster_members = "each instance names its cluster" }
}

terraform "aws_rds_cluster_parameter_group" { entry = ["name", "value"] }

terraform "aws_redshift_subnet_group" {
  ignored = { name = "it is the external name, and AWS names a new group" }
}

terraform "aws_s3_directory_bucket" {
  type   = "S3Express::DirectoryBucket"
  fields = { location = "", "location.name" = "LocationName" }
  ignored = {
    "location.type" = "the location's name says this"
  }
  unset = { type = "Directory" }
}

terraform "aws_secretsmanager_secret_rotation" {
  type   = "SecretsManager::RotationSchedule"
  fields = { rotate_immediately = "RotateImmediatelyOnUpdate" }
}

terraform "aws_ssoadmin_permission_set" {
  fields = { relay_state = "RelayStateType" }
}

terraform "aws_ssoadmin_permission_set_inline_policy" {
  type    = "SSO::PermissionSet"
  parent  = { permission_set_arn = "PermissionSetArn" }
  ignored = { instance_arn = "the permission set names it" }
}

terraform "aws_ssoadmin_managed_policy_attachment" {
  type    = "SSO::PermissionSet"
  parent  = { permission_set_arn = "PermissionSetArn" }
  fields  = { managed_policy_arn = "ManagedPolicies" }
  ignored = { instance_arn = "the permission set names it" }
}
