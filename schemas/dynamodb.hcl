service {
  error "ResourceNotFoundException" { class = "absent" }
  error "TableNotFoundException" { class = "absent" }
  error "ResourceInUseException" {
    operations = ["CreateTable"]
    class      = "duplicate"
  }
  error "ResourceInUseException" { class = "busy" }
  error "ContinuousBackupsUnavailableException" { class = "busy" }
  error "ValidationException" {
    message    = "per-table limit"
    operations = ["UpdateTable"]
    class      = "full"
    unmodelled = true
  }
  error "LimitExceededException" {
    message = ["simultaneously", "online index"]
    class   = "busy"
  }
  error "ValidationException" {
    message    = "modified multiple times" # the time to live changes once an hour
    class      = "busy"
    unmodelled = true
  }

  # Counters, and what is not managed: global tables, warm throughput and vector indexes.
  skip = [
    "EarliestRestorableDateTime", "IndexSizeBytes", "ItemCount", "LatestRestorableDateTime", "NumberOfDecreasesToday", "TableSizeBytes",
    "GlobalTableSettingsReplicationMode", "GlobalTableSourceArn", "GlobalTableWitnessUpdates", "ReplicaUpdates", "WarmThroughput",
    "VectorIndexes", "VectorIndexUpdates",
  ]
  shape "TagList" { codec = "pairs" }
  member "SSESpecification.KMSMasterKeyId" { pattern = "^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$" } # an alias reads back as its key

  permission {
    operations = ["CreateTable", "UpdateTable"]
    actions    = ["kms:CreateGrant", "kms:Decrypt", "kms:DescribeKey", "kms:Encrypt"]
    when       = { "kms:ViaService" = "dynamodb.*" }
  }

  tags {
    # In the other states, AWS answers that the table does not exist.
    read "ListTagsOfResource" {
      when  = { TableStatus = ["ACTIVE", "UPDATING", "INACCESSIBLE_ENCRYPTION_CREDENTIALS", "REPLICATION_NOT_AUTHORIZED"] }
      input = { ResourceArn = observed.TableArn }
      from  = "Tags"
      into  = "Tags"
    }
    update "UntagResource" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { ResourceArn = observed.TableArn, TagKeys = keys }
    }
    update "TagResource" {
      each  = "Tags"
      batch = 50
      input = { ResourceArn = observed.TableArn, Tags = items }
    }
  }
}
