resource "Bucket" {
  doc           = "A general purpose bucket and its settings. Deleting it never empties it: AWS refuses while it has objects."
  holds_data    = true
  grace_seconds = 300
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

  update "PutBucketEncryption" {}
  update "PutBucketOwnershipControls" {}
  update "PutBucketVersioning" {}
  # A public policy needs the block relaxed first.
  update "PutPublicAccessBlock" {}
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

  example = {}

  terraform "aws_s3_bucket" {
    fields = { object_lock_enabled = "ObjectLockEnabledForBucket" }
    unset  = { request_payer = "BucketOwner" }
    computed = [
      "cors_rule", "grant", "lifecycle_rule", "logging", "object_lock_configuration", "replication_configuration",
      "server_side_encryption_configuration", "versioning", "website",
    ]
    ignored = {
      bucket_prefix = "the name that it gave is used"
      force_destroy = "Ferrule never empties a bucket"
    }
    unsupported = {
      acceleration_status                  = "acceleration is not managed"
      acl                                  = "ACLs are not managed"
      bucket_namespace                     = "only the global namespace is managed"
      cors_rule                            = "it is converted only from a resource aws_s3_bucket_cors_configuration"
      grant                                = "ACLs are not managed"
      lifecycle_rule                       = "it is converted only from a resource aws_s3_bucket_lifecycle_configuration"
      logging                              = "it is converted only from a resource aws_s3_bucket_logging"
      object_lock_configuration            = "retention rules are not managed"
      replication_configuration            = "replication is not managed"
      request_payer                        = "who pays is not managed"
      server_side_encryption_configuration = "it is converted only from a resource aws_s3_bucket_server_side_encryption_configuration"
      versioning                           = "it is converted only from a resource aws_s3_bucket_versioning"
      website                              = "websites are not managed"
    }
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
    unsupported = { target_grant = "ACLs are not managed" }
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
