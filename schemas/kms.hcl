service {
  error "NotFoundException" {
    operations = ["CreateAlias", "UpdateAlias"] # of a key that was just made
    class      = "propagating"
  }
  error "NotFoundException" { class = "absent" }
  error "AlreadyExistsException" { class = "duplicate" }
  error "MalformedPolicyDocumentException" {
    message = "invalid principals" # also for one that was just made
    class   = "propagating"
  }
  error "KMSInvalidStateException" {
    operations = ["ScheduleKeyDeletion"]
    message    = "pending deletion"
    class      = "absent"
  }
  error "DisabledException" {
    class  = "needs-user"
    advice = "Rotation changes only while the key is enabled"
  }

  skip = ["CustomerMasterKeySpec"] # the old name of KeySpec
  shape "TagList" { codec = "pairs" }
  member "CreateKeyRequest.KeySpec" { open = true }
  member "CreateAliasRequest.AliasName" { pattern = "^alias/[a-zA-Z0-9/_-]+$" }

  tags {
    read "ListResourceTags" { omit = ["Truncated"] }
    update "UntagResource" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { TagKeys = keys }
    }
    update "TagResource" {
      each  = "Tags"
      batch = 50
      input = { Tags = items }
    }
  }
}
