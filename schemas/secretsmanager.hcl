service {
  error "ResourceNotFoundException" { class = "absent" }
  error "ResourceExistsException" { class = "duplicate" }
  error "InvalidRequestException" {
    message = ["scheduled for deletion", "marked for deletion", "was deleted"]
    class   = "busy"
  }
  error "MalformedPolicyDocumentException" {
    message = "unsupported principal" # also for one that was just made
    class   = "propagating"
  }

  skip = ["LastAccessedDate", "SecretBinary"] # the first moves with every use
  shape "TagListType" { codec = "pairs" }
  member "CreateSecretRequest.SecretString" { json = true }
  member "CreateSecretRequest.Name" { pattern = "^[A-Za-z0-9/_+=.@-]+$" }
  member "DeleteSecretRequest.RecoveryWindowInDays" {
    min = 7
    max = 30
  }

  permission {
    operations = ["CreateSecret", "UpdateSecret", "PutSecretValue"]
    actions    = ["kms:Decrypt", "kms:Encrypt", "kms:GenerateDataKey"]
    when       = { "kms:ViaService" = "secretsmanager.*" }
  }

  tags {
    update "UntagResource" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { SecretId = id.Name, TagKeys = keys }
    }
    update "TagResource" {
      each  = "Tags"
      batch = 50
      input = { SecretId = id.Name, Tags = items }
    }
  }
}
