resource "Topic" {
  doc           = "A standard or FIFO topic. Deleting it removes its subscriptions."
  tagging_type  = "sns"
  grace_seconds = 120

  identity {
    name          = "Name"
    arn_from_name = true
    external      = ["{Name}", "arn:{Name}"]
  }

  list "ListTopics" {
    items = "Topics"
    id    = "TopicArn"
  }
  create "CreateTopic" {
    repeated = "overwrites"
    flatten  = ["Attributes"]
    omit     = ["DataProtectionPolicy"]
  }
  read "GetTopicAttributes" {
    input = { TopicArn = observed.Arn }
    from  = "Attributes"
  }
  update "SetTopicAttributes" {
    input     = { TopicArn = observed.Arn }
    attribute = { name = "AttributeName", value = "AttributeValue" }
    fields = [
      "Policy", "DisplayName", "DeliveryPolicy", "KmsMasterKeyId", "SignatureVersion", "TracingConfig",
      "ArchivePolicy", "ContentBasedDeduplication", "FifoThroughputScope",
      "ApplicationFailureFeedbackRoleArn", "ApplicationSuccessFeedbackRoleArn", "ApplicationSuccessFeedbackSampleRate",
      "FirehoseFailureFeedbackRoleArn", "FirehoseSuccessFeedbackRoleArn", "FirehoseSuccessFeedbackSampleRate",
      "HTTPFailureFeedbackRoleArn", "HTTPSuccessFeedbackRoleArn", "HTTPSuccessFeedbackSampleRate",
      "LambdaFailureFeedbackRoleArn", "LambdaSuccessFeedbackRoleArn", "LambdaSuccessFeedbackSampleRate",
      "SQSFailureFeedbackRoleArn", "SQSSuccessFeedbackRoleArn", "SQSSuccessFeedbackSampleRate",
    ]
  }
  read "ListSubscriptionsByTopic" {
    input     = { TopicArn = observed.Arn }
    from      = "Subscriptions"
    into      = "Subscriptions"
    on_delete = true
  }
  # AWS would delete the subscriptions with it.
  delete "DeleteTopic" {
    input        = { TopicArn = observed.Arn }
    waits_for    = ["Subscriptions.SubscriptionArn"]
    protected_by = "ArchivePolicy"
  }

  connection { keys = ["Arn"] }

  field "Name" { doc = "That of a FIFO topic ends in .fifo." }
  field "DisplayName" { clear = "" }
  field "SignatureVersion" { default = 1 }
  field "TracingConfig" {
    doc     = "PassThrough or Active."
    default = "PassThrough"
  }
  field "Policy" {
    doc          = "Without one, it has AWS's default, which admits only its own account."
    compare      = "policy"
    clear        = "" # the hooks send that default
    after_create = true # it names the topic
  }
  field "DeliveryPolicy" {
    compare = "json"
    clear   = ""
  }
  field "KmsMasterKeyId" {
    clear      = ""
    references = ["kms.Key", "kms.Alias"]
  }

  # AWS refuses these for a standard topic, even at their defaults.
  field "FifoTopic" {
    default      = false
    omit_default = true
    immutable    = true
  }
  field "ContentBasedDeduplication" {
    default      = false
    omit_default = true
  }
  field "FifoThroughputScope" {
    doc          = "Topic or MessageGroup. For FIFO topics only."
    default      = "Topic"
    one_way      = ["Topic", "MessageGroup"]
    omit_default = true
  }
  field "ArchivePolicy" {
    doc          = "For FIFO topics only. AWS deletes no topic that has one."
    compare      = "json"
    default      = "{}"
    omit_default = true
  }

  field "ApplicationFailureFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "ApplicationSuccessFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "FirehoseFailureFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "FirehoseSuccessFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "HTTPFailureFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "HTTPSuccessFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "LambdaFailureFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "LambdaSuccessFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "SQSFailureFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "SQSSuccessFeedbackRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "ApplicationSuccessFeedbackSampleRate" { default = 0 }
  field "FirehoseSuccessFeedbackSampleRate" { default = 0 }
  field "HTTPSuccessFeedbackSampleRate" { default = 0 }
  field "LambdaSuccessFeedbackSampleRate" { default = 0 }
  field "SQSSuccessFeedbackSampleRate" { default = 0 }

  example = {}

  terraform "aws_sns_topic" {
    ignored          = { name_prefix = "the name that it gave is used" }
  }
  terraform "aws_sns_topic_policy" {
    parent = { arn = "Arn" }
  }
  provider_aws "Topic" {}
  ack "Topic" {}
}
