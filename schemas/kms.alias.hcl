resource "Alias" {
  doc           = "A name for a key."
  part_of       = "TargetKeyId"
  grace_seconds = 120
  managed       = { AliasName = "alias/aws/" }

  identity {
    name        = "AliasName"
    prefix      = "alias/"
    arn         = "AliasArn"
    incarnation = "CreationDate"
    external    = ["{AliasName*}", "arn:{AliasName*}"]
  }

  list "ListAliases" {
    input = { Limit = 100 }
    items = "Aliases"
    id    = "AliasName"
  }
  create "CreateAlias" { repeated = "refused" }
  read "ListAliases" {
    input = { Limit = 100 }
    from  = "Aliases"
    match = { AliasName = id.AliasName }
    survey "ListAliases" {
      input = { Limit = 100 }
      items = "Aliases"
      id    = "AliasName"
    }
  }
  update "UpdateAlias" {}
  delete "DeleteAlias" {}

  connection { keys = ["AliasName", "Arn"] }

  field "TargetKeyId" {
    compare        = "name-or-arn"
    references     = ["kms.Key"]
    reference_path = "KeyId"
  }

  example = { targetKeyIdRef = { name = "example" } }

  terraform "aws_kms_alias" {
    ignored = { name_prefix = "the name that it gave is used" }
  }
  provider_aws "Alias" {}
  ack "Alias" {}
}
