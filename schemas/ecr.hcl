service {
  error "InvalidParameterException" {
    message = ["Invalid repository policy", "Principal not found"] # also for one that was just made
    class   = "propagating"
  }

  shape "TagList" { codec = "pairs" }
  member "EncryptionConfiguration.kmsKey" { pattern = "^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$" } # an alias reads back as its key

  permission {
    operations = ["CreateRepository", "DeleteRepository"]
    actions    = ["kms:CreateGrant", "kms:DescribeKey", "kms:RetireGrant"]
    when       = { "kms:ViaService" = "ecr.*" }
  }

  tags {
    read "ListTagsForResource" {
      input = { resourceArn = observed.repositoryArn }
    }
    update "UntagResource" {
      each  = "tags"
      batch = 50
      on    = ["remove"]
      input = { resourceArn = observed.repositoryArn, tagKeys = keys }
    }
    update "TagResource" {
      each  = "tags"
      batch = 50
      input = { resourceArn = observed.repositoryArn, tags = items }
    }
  }
}
