resource "Configuration" {
  doc = "Broker settings that MSK clusters can use. Each change adds a revision, and AWS allows 50."

  identity {
    name        = "Name"
    assigned    = "Arn"
    arn         = "Arn"
    incarnation = "Arn"
    external    = ["arn:configuration/{Name}/{id}"]
    composed    = { Arn = "arn" }
  }

  lookup "ListConfigurations" {
    items = "Configurations"
    match = { Name = id.Name }
  }
  create "CreateConfiguration" { repeated = "refused" }
  read "DescribeConfiguration" {}
  read "DescribeConfigurationRevision" {
    input = { Revision = observed.LatestRevision.Revision }
    omit  = ["Arn", "CreationTime", "Description", "Revision"]
  }
  update "UpdateConfiguration" { accumulates = true }
  delete "DeleteConfiguration" {}

  state "State" {
    ready    = ["ACTIVE"]
    failed   = ["DELETE_FAILED"]
    deleting = ["DELETING"]
  }

  error "BadRequestException" {
    message = "Configuration ARN does not exist"
    class   = "absent"
  }

  connection { keys = ["Arn"] }

  field "Description" {
    read  = "LatestRevision.Description" # the top-level one stays as it was created
    clear = ""
  }
  field "KafkaVersions" {
    compare   = "set"
    immutable = true
  }
  field "ServerProperties" { doc = "The contents of a server.properties file, as plain text." }

  example = { serverProperties = "auto.create.topics.enable=false\n" }

  terraform "aws_msk_configuration" {
    attributes = { latest_revision = "LatestRevision.Revision" }
  }
  provider_aws "Configuration" {
    fields = { properties = "ServerProperties" }
    via    = { properties = "lines" }
  }
  ack "Configuration" {
    via = { serverProperties = "base64" }
  }
}
