service {
  unique_in = "partition"
  actions = {
    DeleteBucketAnalyticsConfiguration          = "PutAnalyticsConfiguration"
    DeleteBucketCors                            = "PutBucketCORS"
    DeleteBucketIntelligentTieringConfiguration = "PutIntelligentTieringConfiguration"
    DeleteBucketInventoryConfiguration          = "PutInventoryConfiguration"
    DeleteBucketLifecycle                       = "PutLifecycleConfiguration"
    DeleteBucketMetricsConfiguration            = "PutMetricsConfiguration"
    DeleteBucketReplication                     = "PutReplicationConfiguration"
    GetBucketAccelerateConfiguration            = "GetAccelerateConfiguration"
    GetBucketCors                               = "GetBucketCORS"
    GetBucketEncryption                         = "GetEncryptionConfiguration"
    GetBucketLifecycleConfiguration             = "GetLifecycleConfiguration"
    GetBucketNotificationConfiguration          = "GetBucketNotification"
    GetBucketReplication                        = "GetReplicationConfiguration"
    GetObjectLockConfiguration                  = "GetBucketObjectLockConfiguration"
    GetPublicAccessBlock                        = "GetBucketPublicAccessBlock"
    HeadBucket                                  = "ListBucket"
    ListBucketAnalyticsConfigurations           = "GetAnalyticsConfiguration"
    ListBucketIntelligentTieringConfigurations  = "GetIntelligentTieringConfiguration"
    ListBucketInventoryConfigurations           = "GetInventoryConfiguration"
    ListBucketMetricsConfigurations             = "GetMetricsConfiguration"
    ListBuckets                                 = "ListAllMyBuckets"
    PutBucketAccelerateConfiguration            = "PutAccelerateConfiguration"
    PutBucketAnalyticsConfiguration             = "PutAnalyticsConfiguration"
    PutBucketCors                               = "PutBucketCORS"
    PutBucketEncryption                         = "PutEncryptionConfiguration"
    PutBucketIntelligentTieringConfiguration    = "PutIntelligentTieringConfiguration"
    PutBucketInventoryConfiguration             = "PutInventoryConfiguration"
    PutBucketLifecycleConfiguration             = "PutLifecycleConfiguration"
    PutBucketMetricsConfiguration               = "PutMetricsConfiguration"
    PutBucketNotificationConfiguration          = "PutBucketNotification"
    PutBucketReplication                        = "PutReplicationConfiguration"
    PutObjectLockConfiguration                  = "PutBucketObjectLockConfiguration"
    PutPublicAccessBlock                        = "PutBucketPublicAccessBlock"
  }

  # Only HeadBucket says that a bucket is gone. Other calls say so of a new one too.
  error "NotFound" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchBucket" {
    operations = ["DeleteBucket"]
    class      = "absent"
  }
  error "NoSuchBucket" { class = "propagating" }
  error "BucketAlreadyOwnedByYou" { class = "duplicate" }
  error "BucketAlreadyExists" { class = "duplicate" }

  # A setting that is not set.
  error "NoSuchBucketPolicy" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchCORSConfiguration" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchLifecycleConfiguration" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchPublicAccessBlockConfiguration" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchWebsiteConfiguration" {
    class      = "absent"
    unmodelled = true
  }
  error "ReplicationConfigurationNotFoundError" {
    class      = "absent"
    unmodelled = true
  }
  error "NoSuchConfiguration" {
    class      = "unchanged"
    unmodelled = true
  }
  error "NoSuchTagSet" {
    class      = "absent"
    unmodelled = true
  }
  error "ObjectLockConfigurationNotFoundError" {
    class      = "absent"
    unmodelled = true
  }
  error "OwnershipControlsNotFoundError" {
    class      = "absent"
    unmodelled = true
  }
  error "ServerSideEncryptionConfigurationNotFoundError" {
    class      = "absent"
    unmodelled = true
  }

  error "OperationAborted" {
    class      = "busy"
    unmodelled = true
  }
  error "MalformedPolicy" {
    message    = "Invalid principal" # also for one that was just made
    class      = "propagating"
    unmodelled = true
  }
  error "InvalidArgument" {
    message    = "Unable to validate the following destination" # its policy may be on the way
    class      = "propagating"
    unmodelled = true
  }
  error "InvalidRequest" {
    message    = ["Destination bucket must", "Versioning must be"] # either may be on the way
    class      = "propagating"
    unmodelled = true
  }
  error "BucketNotEmpty" {
    class      = "needs-user"
    advice     = "Ferrule never empties a bucket"
    unmodelled = true
  }
  # HeadBucket's errors have no body.
  error "Http403" {
    class      = "needs-user"
    advice     = "Another account has this name, or s3:ListBucket is denied"
    unmodelled = true
  }
  error "Http301" {
    class      = "needs-user"
    advice     = "A bucket of this name is in another region"
    unmodelled = true
  }

  skip = ["TargetGrants", "MFADelete"]
  sdk_unions = ["AnalyticsFilter", "MetricsFilter"]
  shape "TagSet" { codec = "pairs" }
  shape "EventBridgeConfiguration" { codec = "presence" }
  shape "SimplePrefix" { codec = "presence" }
  member "ServerSideEncryptionByDefault.KMSMasterKeyID" { sensitive = false }
  shape "SSES3" { codec = "presence" }
  member "SSEKMS.KeyId" { sensitive = false }
  member "PutBucketAclRequest.ACL" { open = true }
  member "InventoryConfiguration.OptionalFields" { open = true }
  member "AnalyticsConfiguration.StorageClassAnalysis" { required = false }
  member "ReplicationConfiguration.Rules" { min = 1 }
  member "CreateBucketRequest.Bucket" { pattern = "^[a-zA-Z0-9][a-zA-Z0-9._-]{1,253}[a-zA-Z0-9]$" }
  member "CreateBucketConfiguration.LocationConstraint" { open = true }
  member "BucketLifecycleConfiguration.Rules" {
    min = 1
    max = 1000
  }
  member "CORSConfiguration.CORSRules" { min = 1 }
  member "ServerSideEncryptionConfiguration.Rules" {
    min = 1
    max = 1
  }
  member "OwnershipControls.Rules" {
    min = 1
    max = 1
  }
  member "S3KeyFilter.FilterRules" { max = 2 }
  member "LifecycleRule.Transitions" { max = 6 }
  member "LifecycleRule.NoncurrentVersionTransitions" { max = 6 }
  member "TopicConfiguration.Events" { open = true }
  member "QueueConfiguration.Events" { open = true }
  member "LambdaFunctionConfiguration.Events" { open = true }

  permission {
    operations = ["CreateBucket"]
    actions    = ["s3:TagResource", "s3:PutBucketObjectLockConfiguration"]
  }
  permission {
    operations = ["PutBucketReplication"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "s3.amazonaws.com" }
  }
  # For a bucket with attribute-based access control.
  permission {
    operations = ["PutBucketTagging"]
    actions    = ["s3:TagResource", "s3:UntagResource"]
  }
}
