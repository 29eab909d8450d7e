resource "Archive" {
  doc        = "Keeps a bus's events, so that they can be replayed."
  holds_data = true

  identity {
    name        = "ArchiveName"
    arn         = "ArchiveArn"
    incarnation = "CreationTime"
    external    = ["{ArchiveName}", "arn:archive/{ArchiveName}"]
  }

  list "ListArchives" {
    items = "Archives"
    id    = "ArchiveName"
  }
  create "CreateArchive" { repeated = "refused" }
  read "DescribeArchive" { omit = ["EventCount", "SizeBytes"] }
  update "UpdateArchive" {}
  delete "DeleteArchive" {}

  state "State" {
    ready    = ["ENABLED"]
    busy     = ["CREATING", "UPDATING"]
    degraded = ["DISABLED", "UPDATE_FAILED"]
    failed   = ["CREATE_FAILED"]
    reason   = "StateReason"
  }

  connection { keys = ["ArchiveArn"] }

  field "EventSourceArn" {
    references = ["events.EventBus"]
    immutable  = true
  }
  field "Description" { clear = "" }
  field "EventPattern" {
    compare = "json"
    clear   = ""
  }
  field "KmsKeyIdentifier" {
    compare    = "name-or-arn"
    clear      = ""
    references = ["kms.Key"]
  }
  field "RetentionDays" {
    doc          = "0 keeps events for ever."
    default      = 0
    send_default = true # AWS refuses an update that has only the name
  }

  example = { eventSourceArnRef = { name = "example" } }

  terraform "aws_cloudwatch_event_archive" {}
  ack "Archive" {}
}
