resource "Subscription" {
  doc           = "Delivers a topic's messages to one endpoint. One that its endpoint must confirm is not Ready until then, and AWS cannot delete it meanwhile."
  setting_of    = "TopicArn"
  grace_seconds = 120
  listed_within = "TopicArn"

  identity {
    scope    = ["TopicArn", "Protocol", "Endpoint"]
    assigned = "SubscriptionArn"
    arn      = "SubscriptionArn"
    external = ["arn:{topic}:{id}"]
    composed = { SubscriptionArn = "arn", TopicArn = "arn:{topic}" }
  }
  parent "ListTagsForResource" {
    input = { ResourceArn = id.TopicArn }
  }

  lookup "ListSubscriptionsByTopic" {
    items = "Subscriptions"
    match = { Protocol = id.Protocol, Endpoint = id.Endpoint }
  }
  create "Subscribe" {
    repeated = "overwrites"
    input    = { ReturnSubscriptionArn = true }
    flatten  = ["Attributes"]
    omit     = ["Attributes.Endpoint", "Attributes.PendingConfirmation", "Attributes.Protocol", "Attributes.TopicArn"]
  }
  read "GetSubscriptionAttributes" { from = "Attributes" }
  # The read above can still answer after a delete.
  read "ListSubscriptionsByTopic" {
    input    = { TopicArn = observed.TopicArn }
    from     = "Subscriptions"
    match    = { Protocol = observed.Protocol, Endpoint = observed.Endpoint }
    into     = "Listed"
    hidden   = true
    confirms = true
    survey "ListSubscriptionsByTopic" {
      items = "Subscriptions"
      id    = "SubscriptionArn"
    }
  }

  # A nested filter is valid only for the body, so that scope comes before it and leaves after it.
  update "SetSubscriptionAttributes" {
    attribute = { name = "AttributeName", value = "AttributeValue" }
    fields    = ["FilterPolicyScope"]
    when      = { FilterPolicyScope = "MessageBody" }
  }
  update "SetSubscriptionAttributes" {
    attribute = { name = "AttributeName", value = "AttributeValue" }
    fields    = ["FilterPolicy", "FilterPolicyScope", "DeliveryPolicy", "RawMessageDelivery", "RedrivePolicy", "SubscriptionRoleArn"]
  }
  delete "Unsubscribe" {}

  field "TopicArn" { references = ["sns.Topic"] }
  field "Protocol" { doc = "sqs, lambda, firehose, http, https, email, email-json, sms or application." }
  field "Endpoint" {
    references   = ["sqs.Queue"]
    id_is_enough = true
  }
  field "FilterPolicy" {
    compare      = "json"
    default      = "{}"
    omit_default = true
  }
  field "FilterPolicyScope" {
    doc          = "MessageAttributes or MessageBody."
    default      = "MessageAttributes"
    omit_default = true
  }
  field "DeliveryPolicy" {
    compare = "json"
    clear   = ""
  }
  field "RawMessageDelivery" {
    default      = false
    omit_default = true
  }
  field "RedrivePolicy" { clear = null }
  field "RedrivePolicy.deadLetterTargetArn" {
    required     = true
    references   = ["sqs.Queue"]
    id_is_enough = true
  }
  field "SubscriptionRoleArn" { references = ["iam.Role"] }

  example = {
    topicArnRef = { name = "example" }
    protocol    = "sqs"
    endpoint    = "arn:aws:sqs:us-east-1:123456789012:example"
  }

  terraform "aws_sns_topic_subscription" {
    defaults    = { raw_message_delivery = false }
    unsupported = { replay_policy = "a replay is an action, and not a setting" }
    ignored = {
      confirmation_timeout_in_minutes = "the object waits for as long as it takes"
      endpoint_auto_confirms          = "the object waits for any confirmation"
    }
  }
  provider_aws "Subscription" {}
  ack "Subscription" {}
}
