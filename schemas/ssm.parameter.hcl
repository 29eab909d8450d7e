resource "Parameter" {
  doc          = "A parameter in Parameter Store."
  holds_data   = true
  tagging_type = "ssm:parameter"

  identity {
    name     = "Name"
    arn      = "ARN"
    external = ["{Name*}", "arn:parameter/{Name}", "arn:parameter{Name*}"]
  }

  list "DescribeParameters" {
    input = { MaxResults = 50 }
    items = "Parameters"
    id    = "Name"
  }
  create "PutParameter" {
    repeated = "refused"
    omit     = ["Overwrite", "Policies"]
  }
  read "DescribeParameters" {
    input = { ParameterFilters = [{ Key = "Name", Option = "Equals", Values = [id.Name] }], MaxResults = 50 }
    from  = "Parameters.0"
    survey "DescribeParameters" {
      input = { MaxResults = 50 }
      items = "Parameters"
      id    = "Name"
    }
  }
  # Each new value is a new version.
  read "GetParameter" {
    when    = { Type = ["String", "StringList"] }
    from    = "Parameter.Value"
    into    = "Value"
    hidden  = true
    implied = true
  }
  # Every update sends a value, and one that is left alone must go back as it is.
  read "GetParameter" {
    when          = { Type = "SecureString" }
    input         = { WithDecryption = true }
    from          = "Parameter.Value"
    into          = "Value"
    for_secret    = "Value"
    before_update = "PutParameter"
    implied       = true
  }
  update "PutParameter" {
    input       = { Overwrite = true, Type = observed.Type, DataType = if_observed.DataType }
    omit        = ["Tags"]
    accumulates = true
  }
  delete "DeleteParameter" {}

  tags {
    read "ListTagsForResource" {
      input    = { ResourceType = "Parameter", ResourceId = id.Name }
      from     = "TagList"
      into     = "Tags"
      optional = true
    }
    update "RemoveTagsFromResource" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { ResourceType = "Parameter", ResourceId = id.Name, TagKeys = keys }
    }
    update "AddTagsToResource" {
      each  = "Tags"
      batch = 50
      input = { ResourceType = "Parameter", ResourceId = id.Name, Tags = items }
    }
  }

  connection { keys = ["Name", "ARN"] }

  field "Value" { doc = "Kept in step, also against changes in AWS. To seed it once, name value in ignoreChanges." }
  field "Type" {
    required  = true
    immutable = true
  }
  field "DataType" {
    default   = "text"
    immutable = true
  }
  field "Description" { clear = "" }
  field "AllowedPattern" { clear = "" }
  field "KeyId" {
    doc        = "For a SecureString only."
    default    = "alias/aws/ssm"
    references = ["kms.Key", "kms.Alias"]
  }
  field "Tier" {
    wildcard = "Intelligent-Tiering"
    one_way  = ["Standard", "Advanced"]
  }
  usual = { Tier = "Standard" }

  example = { type = "String", value = "example" }

  terraform "aws_ssm_parameter" {
    fields = { insecure_value = "Value", value_wo = "Value" }
    unsent = { key_id = { type = ["String", "StringList"] } }
    ignored = {
      arn              = "AWS chooses it"
      overwrite        = "adoption says this"
      value_wo_version = "a change of the value is noticed"
    }
  }
  ack "Parameter" {}
}
