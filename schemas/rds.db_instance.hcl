resource "DbInstance" {
  doc           = "A database instance, a read replica, or an instance of an Aurora cluster. Deleting the first takes a final snapshot, unless skipFinalSnapshot is set."
  holds_data    = true
  grace_seconds = 120
  derived       = { MultiAZCluster = "string" }
  managed       = { MultiAZCluster = "" }
  not_imported  = ["CACertificateIdentifier", "LicenseModel", "OptionGroupName"]
  usual         = { AutoMinorVersionUpgrade = true, BackupRetentionPeriod = 1, DatabaseInsightsMode = "standard", NetworkType = "IPV4" }
  tagging_type  = "rds:db"

  identity {
    name        = "DBInstanceIdentifier"
    arn         = "DBInstanceArn"
    incarnation = "DbiResourceId"
    external    = ["{DBInstanceIdentifier}", "arn:db:{DBInstanceIdentifier}"]
  }

  list "DescribeDBInstances" {
    items = "DBInstances"
    id    = "DBInstanceIdentifier"
  }
  create "CreateDBInstance" {
    repeated = "refused"
    omit = [
      "AdditionalStorageVolumes", "BackupTarget", "CustomIamInstanceProfile", "DBCapacityReservationIdentifier", "DBSecurityGroups",
      "DBSystemId", "DedicatedLogVolume", "Domain", "DomainAuthSecretArn", "DomainDnsIps", "DomainFqdn", "DomainIAMRoleName", "DomainOu",
      "EnableCustomerOwnedIp", "MasterUserAuthenticationType", "MultiTenant", "ProcessorFeatures", "TagSpecifications",
      "TdeCredentialArn", "TdeCredentialPassword",
    ]
    instead "CreateDBInstanceReadReplica" { given = "SourceDBInstanceIdentifier" }
  }
  read "DescribeDBInstances" {
    from = "DBInstances.0"
    omit = ["TagList"]
    survey "DescribeDBInstances" {
      items = "DBInstances"
      id    = "DBInstanceIdentifier"
    }
  }

  # These members are checked against each other.
  update "ModifyDBInstance" {
    fields        = ["AllocatedStorage", "Iops", "StorageThroughput", "StorageType"]
    keeps_omitted = true
  }
  update "ModifyDBInstance" {
    fields        = ["MonitoringInterval", "MonitoringRoleArn"]
    keeps_omitted = true
  }
  update "ModifyDBInstance" {
    fields        = ["DatabaseInsightsMode", "EnablePerformanceInsights", "PerformanceInsightsKMSKeyId", "PerformanceInsightsRetentionPeriod"]
    keeps_omitted = true
  }
  update "ModifyDBInstance" {
    input        = { DBPortNumber = spec.Port }
    omit         = ["AllocatedStorage", "Iops", "StorageThroughput", "StorageType"]
    only_changed = true
  }
  update "ModifyDBInstance" {
    each  = "EnableCloudwatchLogsExports"
    batch = 20
    input = { CloudwatchLogsExportConfiguration = { EnableLogTypes = items } }
  }
  update "ModifyDBInstance" {
    each  = "EnableCloudwatchLogsExports"
    on    = ["remove"]
    batch = 20
    input = { CloudwatchLogsExportConfiguration = { DisableLogTypes = items } }
  }
  delete "DeleteDBInstance" { protected_by = "DeletionProtection" }

  state "DBInstanceStatus" {
    ready = ["available", "storage-optimization", "storage-initialization"]
    busy = [
      "backing-up", "configuring-enhanced-monitoring", "configuring-iam-database-auth", "configuring-log-exports", "converting-to-vpc",
      "creating", "delete-precheck", "maintenance", "modifying", "moving-to-vpc", "rebooting", "renaming", "resetting-master-credentials",
      "starting", "stopping", "storage-config-upgrade", "upgrading",
    ]
    degraded = [
      "inaccessible-encryption-credentials-recoverable", "incompatible-option-group", "incompatible-parameters", "insufficient-capacity",
      "stopped", "storage-full", "upgrade-failed",
    ]
    failed   = ["failed", "inaccessible-encryption-credentials", "incompatible-create", "incompatible-network", "incompatible-restore", "restore-error"]
    deleting = ["deleting"]
  }
  connection {
    keys = ["Endpoint.Address", "Endpoint.Port", "DBName", "Engine", "MasterUsername", "MasterUserPassword", "MasterUserSecret.SecretArn"]
  }

  error "DBInstanceNotFound" { class = "absent" }
  error "DBInstanceAlreadyExists" { class = "duplicate" }

  permission {
    operations = ["CreateDBInstance", "CreateDBInstanceReadReplica", "ModifyDBInstance"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = ["rds.amazonaws.com", "monitoring.rds.amazonaws.com"] }
  }
  permission {
    operations = ["CreateDBInstance"]
    actions    = ["iam:CreateServiceLinkedRole"]
    when       = { "iam:AWSServiceName" = "rds.amazonaws.com" }
  }
  permission {
    operations = ["CreateDBInstance", "ModifyDBInstance"]
    actions    = ["kms:CreateGrant", "kms:Decrypt", "kms:DescribeKey", "kms:GenerateDataKey"]
    when       = { "kms:ViaService" = ["rds.*", "secretsmanager.*"] }
  }
  permission {
    operations = ["CreateDBInstance", "ModifyDBInstance"]
    actions    = ["secretsmanager:CreateSecret", "secretsmanager:TagResource"]
    resources  = ["arn:*:secretsmanager:*:*:secret:rds!*"]
  }
  permission {
    operations = ["DeleteDBInstance"]
    actions    = ["rds:CreateDBSnapshot"]
  }

  field "DBInstanceIdentifier" { compare = "caseless" }
  field "Engine" {
    compare   = "caseless"
    immutable = true
  }
  field "EngineVersion" {
    compare = "version"
    one_way = "at-least"
  }
  field "AllocatedStorage" {
    doc     = "In GiB."
    one_way = "at-least"
  }
  field "SourceDBInstanceIdentifier" {
    doc        = "Makes it a read replica of that instance, which may be in another region if this is its ARN."
    from       = "CreateDBInstanceReadReplica.SourceDBInstanceIdentifier"
    read       = "ReadReplicaSourceDBInstanceIdentifier"
    compare    = "name-or-arn"
    immutable  = true
    references = ["rds.DbInstance"]
  }
  field "ReplicaMode" { from = "CreateDBInstanceReadReplica.ReplicaMode" }
  field "DBClusterIdentifier" {
    doc        = "Makes it an instance of that Aurora cluster, which has the storage, the login and the network settings."
    compare    = "caseless"
    immutable  = true
    references = ["rds.DbCluster.DBClusterIdentifier"]
    changes_target = true # it serves the cluster's data, at an address of its own
  }
  field "DBName" {
    compare   = "caseless" # Oracle's reads back in capitals
    immutable = true
  }
  field "MasterUsername" { immutable = true }
  field "CharacterSetName" { immutable = true }
  field "NcharCharacterSetName" { immutable = true }
  field "Timezone" { immutable = true }
  field "StorageEncrypted" { immutable = true }
  field "AvailabilityZone" { create_only = true } # a failover changes it
  field "KmsKeyId" {
    compare    = "name-or-arn"
    immutable  = true
    references = ["kms.Key"]
  }

  field "ManageMasterUserPassword" {
    doc       = "RDS keeps the password in Secrets Manager. Turning it off needs masterUserPasswordSecretRef."
    read      = "MasterUserSecret.SecretStatus"
    true_when = ["active", "creating", "impaired", "rotating"]
  }
  field "MasterUserSecretKmsKeyId" {
    read       = "MasterUserSecret.KmsKeyId"
    compare    = "name-or-arn"
    references = ["kms.Key"]
  }
  field "EnableIAMDatabaseAuthentication" {
    read    = "IAMDatabaseAuthenticationEnabled"
    default = false
  }

  field "Port" {
    doc  = "A change restarts the database at once, so it waits for applyImmediately."
    read = "Endpoint.Port"
  }
  field "DBSubnetGroupName" {
    read           = "DBSubnetGroup.DBSubnetGroupName"
    compare        = "caseless"
    immutable      = true
    references     = ["rds.DbSubnetGroup"]
    reference_path = "DBSubnetGroupName"
  }
  field "VpcSecurityGroupIds" {
    read           = "VpcSecurityGroups"
    pluck          = "VpcSecurityGroupId"
    compare        = "set"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
  }
  field "DBParameterGroupName" {
    read           = "DBParameterGroups.0.DBParameterGroupName"
    compare        = "caseless"
    references     = ["rds.DbParameterGroup"]
    reference_path = "DBParameterGroupName"
  }
  field "OptionGroupName" {
    read           = "OptionGroupMemberships.0.OptionGroupName"
    compare        = "caseless"
    references     = ["rds.OptionGroup"]
    reference_path = "OptionGroupName"
  }
  field "PreferredMaintenanceWindow" { compare = "caseless" }
  field "PubliclyAccessible" {
    default      = false
    send_default = true # AWS's own is true where there is no subnet group
  }
  field "MultiAZ" { default = false }
  field "CopyTagsToSnapshot" { default = false }
  field "DeletionProtection" { default = false }
  field "MaxAllocatedStorage" { doc = "Lets AWS grow the storage up to this. Set it to allocatedStorage to stop that." }

  field "MonitoringInterval" { default = 0 }
  field "MonitoringRoleArn" { references = ["iam.Role"] }
  field "EnablePerformanceInsights" {
    read    = "PerformanceInsightsEnabled"
    default = false
  }
  field "PerformanceInsightsKMSKeyId" {
    compare    = "name-or-arn"
    references = ["kms.Key"]
  }
  field "EnableCloudwatchLogsExports" {
    read    = "EnabledCloudwatchLogsExports"
    compare = "set"
  }

  field "ApplyImmediately" {
    doc          = "Without it, AWS keeps a change that needs downtime for the maintenance window, and the object is not Synced until then."
    from         = "ModifyDBInstance.ApplyImmediately"
    request_only = true
  }
  field "AllowMajorVersionUpgrade" {
    from         = "ModifyDBInstance.AllowMajorVersionUpgrade"
    request_only = true
  }
  field "SkipFinalSnapshot" {
    from         = "DeleteDBInstance.SkipFinalSnapshot"
    request_only = true
  }
  field "FinalDBSnapshotIdentifier" {
    doc          = "The default is the instance's identifier, -final- and its resource id."
    from         = "DeleteDBInstance.FinalDBSnapshotIdentifier"
    request_only = true
  }
  field "DeleteAutomatedBackups" {
    from         = "DeleteDBInstance.DeleteAutomatedBackups"
    request_only = true
  }

  example = {
    engine                      = "postgres"
    dbInstanceClass             = "db.t4g.micro"
    allocatedStorage            = 20
    masterUsername              = "app"
    masterUserPasswordSecretRef = { name = "example-login", key = "password" }
    dbSubnetGroupNameRef        = { name = "example" }
  }

  terraform "aws_db_instance" {
    name_is_argument = true
    fields = {
      backup_window                       = "PreferredBackupWindow"
      ca_cert_identifier                  = "CACertificateIdentifier"
      enabled_cloudwatch_logs_exports     = "EnableCloudwatchLogsExports"
      final_snapshot_identifier           = "FinalDBSnapshotIdentifier"
      iam_database_authentication_enabled = "EnableIAMDatabaseAuthentication"
      identifier                          = "DBInstanceIdentifier"
      instance_class                      = "DBInstanceClass"
      maintenance_window                  = "PreferredMaintenanceWindow"
      parameter_group_name                = "DBParameterGroupName"
      password                            = "MasterUserPassword"
      password_wo                         = "MasterUserPassword"
      performance_insights_enabled        = "EnablePerformanceInsights"
      replicate_source_db                 = "SourceDBInstanceIdentifier"
      username                            = "MasterUsername"
    }
    via = {
      iops                                  = "positive"
      max_allocated_storage                 = "positive"
      performance_insights_retention_period = "positive"
      restore_to_point_in_time              = "restores"
      s3_import                             = "restores"
      snapshot_identifier                   = "restores"
      storage_throughput                    = "positive"
    }
    defaults   = { delete_automated_backups = true }
    attributes = { address = "Endpoint.Address", resource_id = "DbiResourceId" }
    unsupported = {
      backup_target               = "Outposts are not managed"
      custom_iam_instance_profile = "RDS Custom is not managed"
      customer_owned_ip_enabled   = "Outposts are not managed"
      dedicated_log_volume        = "log volumes are not managed"
      domain                      = "directories are not managed"
      domain_auth_secret_arn      = "directories are not managed"
      domain_dns_ips              = "directories are not managed"
      domain_fqdn                 = "directories are not managed"
      domain_iam_role_name        = "directories are not managed"
      domain_ou                   = "directories are not managed"
    }
    ignored = {
      blue_green_update        = "updates are made in place"
      identifier_prefix        = "the name that it gave is used"
      password_wo_version      = "a change of the Secret is noticed"
      restore_to_point_in_time = "the object only adopts the instance"
      s3_import                = "the object only adopts the instance"
      snapshot_identifier      = "the object only adopts the instance"
      upgrade_storage_config   = "it is for making a replica or a restore"
    }
  }
  terraform "aws_rds_cluster_instance" {
    upjet            = "ClusterInstance"
    name_is_argument = true
    fields = {
      ca_cert_identifier           = "CACertificateIdentifier"
      cluster_identifier           = "DBClusterIdentifier"
      identifier                   = "DBInstanceIdentifier"
      instance_class               = "DBInstanceClass"
      performance_insights_enabled = "EnablePerformanceInsights"
    }
    via         = { performance_insights_retention_period = "positive" }
    defaults    = { promotion_tier = 0 }
    attributes  = { endpoint = "Endpoint.Address", port = "Endpoint.Port" }
    unsupported = { custom_iam_instance_profile = "RDS Custom is not managed" }
    ignored = {
      engine_version          = "the cluster has it"
      force_destroy           = "deletionPolicy says this"
      identifier_prefix       = "the name that it gave is used"
      preferred_backup_window = "the cluster has it"
    }
  }
  provider_aws "DBInstance" {}
  ack "DBInstance" {
    fields = { performanceInsightsEnabled = "EnablePerformanceInsights" }
  }
}
