resource "Bucket" {
  doc           = "A general purpose bucket and its settings. Deleting it never empties it: AWS refuses while it has objects."
  holds_data    = true
  grace_seconds = 300
  derived       = { "AccessControlPolicy.ACL" = "string" }
  usual = {
    "OwnershipControls.Rules"                              = [{ ObjectOwnership = "BucketOwnerEnforced" }]
    "PublicAccessBlockConfiguration.BlockPublicAcls"       = true
    "PublicAccessBlockConfiguration.BlockPublicPolicy"     = true
    "PublicAccessBlockConfiguration.IgnorePublicAcls"      = true
    "PublicAccessBlockConfiguration.RestrictPublicBuckets" = true
  }

  identity {
    name          = "Bucket"
    arn_from_name = true
    external      = ["{Bucket}", "arn:{Bucket}"]
  }

  list "ListBuckets" {
    input = { BucketRegion = region, MaxBuckets = 1000 }
    items = "Buckets"
    id    = "Name"
  }
  create "CreateBucket" {
    repeated = "refused" # in us-east-1 only because it has tags
    flatten  = ["CreateBucketConfiguration"]
    input    = { "CreateBucketConfiguration.LocationConstraint" = location }
    omit = [
      "ACL", "GrantFullControl", "GrantRead", "GrantReadACP", "GrantWrite", "GrantWriteACP", "ObjectOwnership",
      "BucketNamespace", "CreateBucketConfiguration.Bucket", "CreateBucketConfiguration.Location",
    ]
  }
  read "HeadBucket" {
    input = { ExpectedBucketOwner = account }
    omit  = ["AccessPointAlias", "BucketArn", "BucketLocationName", "BucketLocationType"]
  }
  read "GetBucketVersioning" { into = "VersioningConfiguration" }
  read "GetBucketEncryption" { optional = true }
  read "GetBucketPolicy" { optional = true }
  read "GetPublicAccessBlock" { optional = true }
  read "GetBucketOwnershipControls" { optional = true }
  read "GetBucketLifecycleConfiguration" {
    into     = "LifecycleConfiguration"
    optional = true
  }
  read "GetBucketCors" {
    into     = "CORSConfiguration"
    optional = true
  }
  read "GetObjectLockConfiguration" { optional = true }
  read "GetBucketLogging" {}
  read "GetBucketNotificationConfiguration" { into = "NotificationConfiguration" }

  # Few buckets have these, and each costs a call and a permission.
  read "GetBucketAcl" {
    into       = "AccessControlPolicy"
    for_fields = ["ACL", "Grants"]
  }
  read "GetBucketAccelerateConfiguration" {
    into       = "AccelerateConfiguration"
    for_fields = ["AccelerateConfiguration"]
  }
  read "GetBucketRequestPayment" {
    into       = "RequestPaymentConfiguration"
    for_fields = ["RequestPaymentConfiguration"]
  }
  read "GetBucketWebsite" {
    into       = "WebsiteConfiguration"
    for_fields = ["WebsiteConfiguration"]
    optional   = true
  }
  read "GetBucketReplication" {
    from       = "ReplicationConfiguration"
    into       = "ReplicationConfiguration"
    for_fields = ["ReplicationConfiguration"]
    optional   = true
  }
  read "ListBucketAnalyticsConfigurations" {
    from       = "AnalyticsConfigurationList"
    into       = "AnalyticsConfigurations"
    for_fields = ["AnalyticsConfigurations"]
    optional   = true
  }
  read "ListBucketIntelligentTieringConfigurations" {
    from       = "IntelligentTieringConfigurationList"
    into       = "IntelligentTieringConfigurations"
    for_fields = ["IntelligentTieringConfigurations"]
    optional   = true
  }
  read "ListBucketInventoryConfigurations" {
    from       = "InventoryConfigurationList"
    into       = "InventoryConfigurations"
    for_fields = ["InventoryConfigurations"]
    optional   = true
  }
  read "ListBucketMetricsConfigurations" {
    from       = "MetricsConfigurationList"
    into       = "MetricsConfigurations"
    for_fields = ["MetricsConfigurations"]
    optional   = true
  }

  update "PutBucketEncryption" {}
  # ACLs can be switched off only once they grant nothing, and versioning only without replication.
  update "PutBucketAcl" {
    on     = ["off"]
    fields = ["ACL"]
  }
  update "PutBucketAcl" {
    on     = ["clear"]
    fields = ["Grants"]
    input  = { ACL = "private" }
  }
  update "PutBucketOwnershipControls" {}
  update "DeleteBucketReplication" {
    on     = ["clear"]
    fields = ["ReplicationConfiguration"]
  }
  update "PutBucketVersioning" {}
  update "PutBucketReplication" {}
  update "PutObjectLockConfiguration" { resets = true }
  # A public policy or ACL needs the block relaxed first.
  update "PutPublicAccessBlock" {}
  update "PutBucketAcl" { fields = ["ACL"] }
  update "PutBucketAcl" {
    fields = ["Grants"]
    input  = { AccessControlPolicy = { Grants = spec.Grants } }
  }
  update "PutBucketPolicy" { on = ["set"] }
  update "DeleteBucketPolicy" {
    on     = ["clear"]
    fields = ["Policy"]
  }
  update "DeleteBucketLifecycle" {
    on     = ["clear"]
    fields = ["LifecycleConfiguration.Rules"]
    along  = ["TransitionDefaultMinimumObjectSize"]
  }
  update "PutBucketLifecycleConfiguration" {}
  update "DeleteBucketCors" {
    on     = ["clear"]
    fields = ["CORSConfiguration.CORSRules"]
  }
  update "PutBucketCors" {}
  update "PutBucketLogging" {
    on     = ["clear"]
    fields = ["LoggingEnabled"]
    input  = { BucketLoggingStatus = {} }
  }
  update "PutBucketLogging" { flatten = ["BucketLoggingStatus"] }
  update "PutBucketNotificationConfiguration" {}
  update "PutBucketAccelerateConfiguration" {}
  update "PutBucketRequestPayment" {}
  update "DeleteBucketWebsite" {
    on     = ["clear"]
    fields = ["WebsiteConfiguration"]
  }
  update "PutBucketWebsite" { resets = true }
  update "PutBucketAnalyticsConfiguration" {
    each  = "AnalyticsConfigurations"
    input = { AnalyticsConfiguration = item }
  }
  update "DeleteBucketAnalyticsConfiguration" {
    each = "AnalyticsConfigurations"
    on   = ["remove"]
  }
  update "PutBucketIntelligentTieringConfiguration" {
    each  = "IntelligentTieringConfigurations"
    input = { IntelligentTieringConfiguration = item }
  }
  update "DeleteBucketIntelligentTieringConfiguration" {
    each = "IntelligentTieringConfigurations"
    on   = ["remove"]
  }
  update "PutBucketInventoryConfiguration" {
    each  = "InventoryConfigurations"
    input = { InventoryConfiguration = item }
  }
  update "DeleteBucketInventoryConfiguration" {
    each = "InventoryConfigurations"
    on   = ["remove"]
  }
  update "PutBucketMetricsConfiguration" {
    each  = "MetricsConfigurations"
    input = { MetricsConfiguration = item }
  }
  update "DeleteBucketMetricsConfiguration" {
    each = "MetricsConfigurations"
    on   = ["remove"]
  }
  delete "DeleteBucket" {}

  tags {
    read "GetBucketTagging" {
      from     = "TagSet"
      into     = "Tags"
      optional = true
    }
    update "PutBucketTagging" {
      input    = { Tagging = { TagSet = spec.Tags } }
      replaces = true
    }
  }

  connection { keys = ["Bucket", "BucketRegion", "Arn"] }

  field "Bucket" { doc = "Its name, which no other account may have." }
  field "ObjectLockEnabledForBucket" {
    immutable = true
    read      = "ObjectLockConfiguration.ObjectLockEnabled"
    true_when = ["Enabled"]
  }
  field "VersioningConfiguration" { from = "PutBucketVersioning.VersioningConfiguration" }
  field "Policy" {
    doc     = "Name a CloudFront origin access identity by its ARN, since S3 stores a CanonicalUser principal as that."
    from    = "PutBucketPolicy.Policy"
    compare = "policy"
  }

  # Removing one of these three restores what a new bucket has.
  field "ServerSideEncryptionConfiguration" { from = "PutBucketEncryption.ServerSideEncryptionConfiguration" }
  field "ServerSideEncryptionConfiguration.Rules" {
    clear = [{
      ApplyServerSideEncryptionByDefault = { SSEAlgorithm = "AES256" }
      BlockedEncryptionTypes             = { EncryptionType = ["SSE-C"] }
      BucketKeyEnabled                   = false
    }]
  }
  field "ServerSideEncryptionConfiguration.Rules.ApplyServerSideEncryptionByDefault.KMSMasterKeyID" {
    references = ["kms.Key", "kms.Alias"]
  }
  field "ServerSideEncryptionConfiguration.Rules.BlockedEncryptionTypes.EncryptionType" {
    compare = "set"
    clear   = ["SSE-C"]
  }
  field "PublicAccessBlockConfiguration" {
    from  = "PutPublicAccessBlock.PublicAccessBlockConfiguration"
    clear = { BlockPublicAcls = true, BlockPublicPolicy = true, IgnorePublicAcls = true, RestrictPublicBuckets = true }
  }
  field "OwnershipControls" { from = "PutBucketOwnershipControls.OwnershipControls" }
  field "OwnershipControls.Rules" { clear = [{ ObjectOwnership = "BucketOwnerEnforced" }] }

  field "LifecycleConfiguration" {
    from = "PutBucketLifecycleConfiguration.LifecycleConfiguration"
    omit = ["Rules.Prefix"] # Filter.Prefix says the same
  }
  field "TransitionDefaultMinimumObjectSize" {
    doc     = "For the lifecycle rules."
    from    = "PutBucketLifecycleConfiguration.TransitionDefaultMinimumObjectSize"
    read    = "LifecycleConfiguration.TransitionDefaultMinimumObjectSize"
    default = "all_storage_classes_128K"
  }
  field "LifecycleConfiguration.Rules" { key = ["ID"] }
  field "LifecycleConfiguration.Rules.ID" { required = true }
  field "LifecycleConfiguration.Rules.Filter" {
    doc            = "Without it, the rule is for every object."
    at_most_one_of = ["And", "ObjectSizeGreaterThan", "ObjectSizeLessThan", "Prefix", "Tag"]
  }
  field "LifecycleConfiguration.Rules.Expiration" { at_most_one_of = ["Date", "Days", "ExpiredObjectDeleteMarker"] }
  field "LifecycleConfiguration.Rules.Transitions" {
    key            = ["StorageClass"]
    at_most_one_of = ["Date", "Days"]
  }
  field "LifecycleConfiguration.Rules.Transitions.StorageClass" { required = true }
  field "LifecycleConfiguration.Rules.NoncurrentVersionTransitions" { key = ["StorageClass"] }
  field "LifecycleConfiguration.Rules.NoncurrentVersionTransitions.StorageClass" { required = true }

  field "CORSConfiguration" {
    doc  = "The first rule that matches a request decides."
    from = "PutBucketCors.CORSConfiguration"
  }
  field "CORSConfiguration.CORSRules.AllowedHeaders" { compare = "set" }
  field "CORSConfiguration.CORSRules.AllowedMethods" { compare = "set" }
  field "CORSConfiguration.CORSRules.AllowedOrigins" { compare = "set" }
  field "CORSConfiguration.CORSRules.ExposeHeaders" { compare = "set" }

  field "LoggingEnabled" { from = "PutBucketLogging.BucketLoggingStatus.LoggingEnabled" }
  field "LoggingEnabled.TargetBucket" {
    references     = ["s3.Bucket"]
    reference_path = "Bucket"
    id_is_enough   = true
  }
  field "LoggingEnabled.TargetObjectKeyFormat" { at_most_one_of = ["PartitionedPrefix", "SimplePrefix"] }
  field "LoggingEnabled.TargetObjectKeyFormat.SimplePrefix" { clear = null }
  field "LoggingEnabled.TargetObjectKeyFormat.PartitionedPrefix" { clear = null }

  # A destination's policy names the bucket, so neither waits for the other.
  field "NotificationConfiguration" { from = "PutBucketNotificationConfiguration.NotificationConfiguration" }
  field "NotificationConfiguration.EventBridgeConfiguration" {
    doc     = "Sends every event to EventBridge."
    default = false
  }
  field "NotificationConfiguration.LambdaFunctionConfigurations" {
    key   = ["Id"]
    clear = []
  }
  field "NotificationConfiguration.LambdaFunctionConfigurations.Id" { required = true }
  field "NotificationConfiguration.LambdaFunctionConfigurations.LambdaFunctionArn" { references = ["lambda.Function"] }
  field "NotificationConfiguration.LambdaFunctionConfigurations.Events" { compare = "set" }
  field "NotificationConfiguration.LambdaFunctionConfigurations.Filter.Key.FilterRules" { key = ["Name"] }
  field "NotificationConfiguration.QueueConfigurations" {
    key   = ["Id"]
    clear = []
  }
  field "NotificationConfiguration.QueueConfigurations.Id" { required = true }
  field "NotificationConfiguration.QueueConfigurations.Events" { compare = "set" }
  field "NotificationConfiguration.QueueConfigurations.Filter.Key.FilterRules" { key = ["Name"] }
  field "NotificationConfiguration.QueueConfigurations.QueueArn" {
    references   = ["sqs.Queue"]
    id_is_enough = true
  }
  field "NotificationConfiguration.TopicConfigurations" {
    key   = ["Id"]
    clear = []
  }
  field "NotificationConfiguration.TopicConfigurations.Id" { required = true }
  field "NotificationConfiguration.TopicConfigurations.Events" { compare = "set" }
  field "NotificationConfiguration.TopicConfigurations.Filter.Key.FilterRules" { key = ["Name"] }
  field "NotificationConfiguration.TopicConfigurations.TopicArn" {
    references   = ["sns.Topic"]
    id_is_enough = true
  }

  field "ACL" {
    doc     = "A canned ACL, which may also be log-delivery-write. It needs ownershipControls that allow ACLs."
    from    = "PutBucketAcl.ACL"
    read    = "AccessControlPolicy.ACL"
    default = "private"
  }
  field "Grants" {
    doc  = "Instead of acl. The owner always has full control."
    from = "PutBucketAcl.AccessControlPolicy.Grants"
    omit = ["Grantee.DisplayName", "Grantee.EmailAddress"] # AWS has retired both
    read = "AccessControlPolicy.Grants"
    key  = ["Grantee.ID", "Grantee.URI", "Permission"]
  }
  field "ObjectLockConfiguration" {
    doc  = "Object Lock needs versioning, and can never be switched off again."
    from = "PutObjectLockConfiguration.ObjectLockConfiguration"
  }
  field "ObjectLockConfiguration.ObjectLockEnabled" {
    required = true
    one_way  = ["Enabled"]
  }
  field "ObjectLockConfiguration.Rule.DefaultRetention" { at_most_one_of = ["Days", "Years"] }
  field "AccelerateConfiguration" { from = "PutBucketAccelerateConfiguration.AccelerateConfiguration" }
  field "AccelerateConfiguration.Status" { default = "Suspended" }
  field "RequestPaymentConfiguration" { from = "PutBucketRequestPayment.RequestPaymentConfiguration" }
  field "RequestPaymentConfiguration.Payer" { default = "BucketOwner" }
  field "WebsiteConfiguration" {
    from           = "PutBucketWebsite.WebsiteConfiguration"
    at_most_one_of = ["IndexDocument", "RedirectAllRequestsTo"]
  }

  field "ReplicationConfiguration" { from = "PutBucketReplication.ReplicationConfiguration" }
  field "ReplicationConfiguration.Role" { references = ["iam.Role"] }
  field "ReplicationConfiguration.Rules" { key = ["ID"] }
  field "ReplicationConfiguration.Rules.ID" { required = true }
  field "ReplicationConfiguration.Rules.Filter" { at_most_one_of = ["And", "Not", "Prefix", "Tag"] }
  field "ReplicationConfiguration.Rules.Prefix" { doc = "For a rule of the older form, which has no filter." }
  field "ReplicationConfiguration.Rules.DeleteMarkerReplication.Status" { default = "Disabled" }
  field "ReplicationConfiguration.Rules.Destination.Bucket" {
    references   = ["s3.Bucket"]
    id_is_enough = true # two buckets may replicate to each other
  }
  field "ReplicationConfiguration.Rules.Destination.EncryptionConfiguration.ReplicaKmsKeyID" { references = ["kms.Key"] }

  field "AnalyticsConfigurations" {
    from = "PutBucketAnalyticsConfiguration.AnalyticsConfiguration"
    many = "list"
    max  = 1000
    key  = ["Id"]
  }
  field "IntelligentTieringConfigurations" {
    from = "PutBucketIntelligentTieringConfiguration.IntelligentTieringConfiguration"
    many = "list"
    max  = 1000
    key  = ["Id"]
  }
  field "InventoryConfigurations" {
    from = "PutBucketInventoryConfiguration.InventoryConfiguration"
    many = "list"
    max  = 1000
    key  = ["Id"]
  }
  field "MetricsConfigurations" {
    from = "PutBucketMetricsConfiguration.MetricsConfiguration"
    many = "list"
    max  = 1000
    key  = ["Id"]
  }
  field "AnalyticsConfigurations.Filter" { exactly_one_of = ["And", "Prefix", "Tag"] }
  field "MetricsConfigurations.Filter" { exactly_one_of = ["AccessPointArn", "And", "Prefix", "Tag"] }
  field "IntelligentTieringConfigurations.Filter" { at_most_one_of = ["And", "Prefix", "Tag"] }
  field "IntelligentTieringConfigurations.Tierings" { key = ["AccessTier"] }
  field "InventoryConfigurations.OptionalFields" { compare = "set" }
  field "InventoryConfigurations.Destination.S3BucketDestination.Encryption.SSEKMS.KeyId" { references = ["kms.Key"] }
  field "InventoryConfigurations.Destination.S3BucketDestination.Bucket" {
    references   = ["s3.Bucket"]
    id_is_enough = true
  }
  field "AnalyticsConfigurations.StorageClassAnalysis.DataExport.Destination.S3BucketDestination.Bucket" {
    references   = ["s3.Bucket"]
    id_is_enough = true
  }

  example = {}

  terraform "aws_s3_bucket" {
    fields = {
      acceleration_status = "AccelerateConfiguration.Status"
      object_lock_enabled = "ObjectLockEnabledForBucket"
      request_payer       = "RequestPaymentConfiguration.Payer"
      cors_rule           = "CORSConfiguration.CORSRules"
      logging             = "LoggingEnabled"
      versioning          = "VersioningConfiguration"
      enabled             = "Status"

      "grant.id"          = "Grantee.ID"
      "grant.type"        = "Grantee.Type"
      "grant.uri"         = "Grantee.URI"
      "grant.permissions" = "Permission"

      website                  = "WebsiteConfiguration"
      "website.error_document" = "ErrorDocument.Key"
      "website.index_document" = "IndexDocument.Suffix"

      lifecycle_rule                         = "LifecycleConfiguration.Rules"
      "lifecycle_rule.prefix"                = "Filter.And.Prefix"
      "lifecycle_rule.tags"                  = "Filter.And.Tags"
      abort_incomplete_multipart_upload_days = "AbortIncompleteMultipartUpload.DaysAfterInitiation"
      "noncurrent_version_expiration.days"   = "NoncurrentDays"
      "noncurrent_version_transition.days"   = "NoncurrentDays"

      "filter.prefix"                  = "And.Prefix"
      "filter.tags"                    = "And.Tags"
      account_id                       = "Account"
      delete_marker_replication_status = "DeleteMarkerReplication.Status"
      replica_kms_key_id               = "EncryptionConfiguration.ReplicaKmsKeyID"
      "metrics.minutes"                = "EventThreshold.Minutes"
      "replication_time.minutes"       = "Time.Minutes"
    }
    values   = { enabled = { "true" = "Enabled", "false" = "Disabled" } }
    spread   = ["permissions"]
    via      = { expired_object_delete_marker = "positive", max_age_seconds = "positive", target_prefix = "keeps-empty" }
    unset    = { "versioning.enabled" = false }
    computed = ["lifecycle_rule.id", "replication_configuration.rules.id"]
    mirrored = [
      "acceleration_status", "acl", "cors_rule", "grant", "lifecycle_rule", "logging", "object_lock_configuration",
      "replication_configuration", "request_payer", "server_side_encryption_configuration", "versioning", "website",
    ]
    ignored = {
      bucket_prefix = "the name that it gave is used"
      force_destroy = "Ferrule never empties a bucket"
    }
    unsupported = {
      bucket_namespace         = "only the global namespace is managed"
      mfa_delete               = "it needs a person's device"
      redirect_all_requests_to = "it is converted only from a resource aws_s3_bucket_website_configuration"
    }
  }
  terraform "aws_s3_bucket_acl" {
    upjet   = "BucketACL"
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    fields  = { access_control_policy = "" }
    unsent  = { access_control_policy = { acl = ["private", "public-read", "public-read-write", "authenticated-read", "log-delivery-write"] } }
    ignored = {
      expected_bucket_owner = "the owner is always checked"
      owner                 = "the owner always has full control"
    }
    unsupported = { email_address = "AWS has retired grants by email address" }
  }
  terraform "aws_s3_bucket_accelerate_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    fields  = { status = "AccelerateConfiguration.Status" }
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_request_payment_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    fields  = { payer = "RequestPaymentConfiguration.Payer" }
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_website_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "WebsiteConfiguration"
    mirrored = ["routing_rules"] # the same as routing_rule
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_object_lock_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "ObjectLockConfiguration"
    defaults = { object_lock_enabled = "Enabled" }
    via     = { days = "positive", years = "positive" }
    ignored = { expected_bucket_owner = "the owner is always checked", token = "AWS no longer asks for it" }
  }
  terraform "aws_s3_bucket_replication_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "ReplicationConfiguration"
    ignored = { token = "AWS no longer asks for it" }
  }
  terraform "aws_s3_bucket_metric" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "MetricsConfigurations"
    fields  = { name = "Id", prefix = "And.Prefix", tags = "And.Tags", access_point = "And.AccessPointArn" }
  }
  terraform "aws_s3_bucket_intelligent_tiering_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "IntelligentTieringConfigurations"
    fields  = { name = "Id", prefix = "And.Prefix", tags = "And.Tags" }
    defaults = { status = "Enabled" }
  }
  terraform "aws_s3_bucket_analytics_configuration" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "AnalyticsConfigurations"
    fields  = { name = "Id", "filter.prefix" = "And.Prefix", tags = "And.Tags" }
    defaults = { "storage_class_analysis.data_export.output_schema_version" = "V_1", "storage_class_analysis.data_export.destination.s3_bucket_destination.format" = "CSV" }
  }
  terraform "aws_s3_bucket_inventory" {
    id      = "{bucket}"
    parent  = { bucket = "Bucket" }
    into    = "InventoryConfigurations"
    fields  = { name = "Id", enabled = "IsEnabled", "destination.bucket" = "S3BucketDestination" }
    via     = { sse_s3 = "present" }
    defaults = { enabled = true }
  }
  terraform "aws_s3_bucket_policy" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
  }
  terraform "aws_s3_bucket_versioning" {
    id = "{bucket}"
    parent      = { bucket = "Bucket" }
    unset       = { mfa_delete = "Disabled", status = "Disabled" }
    unsupported = { mfa = "it needs a person's device", mfa_delete = "it needs a person's device" }
    ignored     = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_server_side_encryption_configuration" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = {
      rule                     = "ServerSideEncryptionConfiguration.Rules"
      blocked_encryption_types = "BlockedEncryptionTypes.EncryptionType"
    }
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_public_access_block" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = {
      block_public_acls       = "PublicAccessBlockConfiguration.BlockPublicAcls"
      block_public_policy     = "PublicAccessBlockConfiguration.BlockPublicPolicy"
      ignore_public_acls      = "PublicAccessBlockConfiguration.IgnorePublicAcls"
      restrict_public_buckets = "PublicAccessBlockConfiguration.RestrictPublicBuckets"
    }
    defaults = { block_public_acls = false, block_public_policy = false, ignore_public_acls = false, restrict_public_buckets = false }
    ignored  = { skip_destroy = "deletionPolicy says this" }
  }
  terraform "aws_s3_bucket_ownership_controls" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = { rule = "OwnershipControls.Rules" }
  }
  terraform "aws_s3_bucket_lifecycle_configuration" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = {
      rule          = "LifecycleConfiguration.Rules"
      "rule.prefix" = "Filter.Prefix"
    }
    via = {
      "expiration.days"            = "positive"
      expired_object_delete_marker = "positive"
      object_size_greater_than     = "positive"
      object_size_less_than        = "positive"
      "tag.value"                  = "keeps-empty"
    }
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_cors_configuration" {
    id = "{bucket}"
    parent  = { bucket = "Bucket" }
    fields  = { cors_rule = "CORSConfiguration.CORSRules" }
    via     = { max_age_seconds = "positive" }
    ignored = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_logging" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = {
      target_bucket            = "LoggingEnabled.TargetBucket"
      target_object_key_format = "LoggingEnabled.TargetObjectKeyFormat"
      target_prefix            = "LoggingEnabled.TargetPrefix"
    }
    via         = { simple_prefix = "present", target_prefix = "keeps-empty" }
    unsupported = { target_grant = "grants on the logs are not managed" }
    ignored     = { expected_bucket_owner = "the owner is always checked" }
  }
  terraform "aws_s3_bucket_notification" {
    id = "{bucket}"
    parent = { bucket = "Bucket" }
    fields = {
      eventbridge     = "NotificationConfiguration.EventBridgeConfiguration"
      filter_prefix   = "Filter.Key.FilterRules"
      filter_suffix   = "Filter.Key.FilterRules"
      lambda_function = "NotificationConfiguration.LambdaFunctionConfigurations"
      queue           = "NotificationConfiguration.QueueConfigurations"
      topic           = "NotificationConfiguration.TopicConfigurations"
    }
    wraps = {
      filter_prefix = { name = "prefix", value = "$" }
      filter_suffix = { name = "suffix", value = "$" }
    }
  }
  ack "Bucket" {
    fields = {
      cors              = "CORSConfiguration"
      encryption        = "ServerSideEncryptionConfiguration"
      lifecycle         = "LifecycleConfiguration"
      logging           = ""
      notification      = "NotificationConfiguration"
      publicAccessBlock = "PublicAccessBlockConfiguration"
      tagging           = ""
      tagSet            = "Tags"
      versioning        = "VersioningConfiguration"
    }
  }
}
