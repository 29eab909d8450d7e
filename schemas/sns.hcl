service {
  error "NotFound" { class = "absent" }
  error "ResourceNotFound" { class = "absent" }
  error "ConcurrentAccess" { class = "busy" }
  error "StaleTag" { class = "busy" }
  error "Throttled" { class = "throttled" }
  error "InvalidParameter" {
    message = ["already exists with different"]
    class   = "duplicate"
  }
  error "InvalidParameter" {
    message = ["PrincipalNotFound", "is not a valid role"] # also for one that was just made
    class   = "propagating"
  }

  shape "TagList" { codec = "pairs" }
  shape "TopicAttributesMap" {
    codec = "attributes"
    members = {
      ApplicationFailureFeedbackRoleArn    = "string"
      ApplicationSuccessFeedbackRoleArn    = "string"
      ApplicationSuccessFeedbackSampleRate = [0, 100]
      ArchivePolicy                        = "string"
      ContentBasedDeduplication            = "boolean"
      DeliveryPolicy                       = "string"
      DisplayName                          = "string"
      FifoThroughputScope                  = "string"
      FifoTopic                            = "boolean"
      FirehoseFailureFeedbackRoleArn       = "string"
      FirehoseSuccessFeedbackRoleArn       = "string"
      FirehoseSuccessFeedbackSampleRate    = [0, 100]
      HTTPFailureFeedbackRoleArn           = "string"
      HTTPSuccessFeedbackRoleArn           = "string"
      HTTPSuccessFeedbackSampleRate        = [0, 100]
      KmsMasterKeyId                       = "string"
      LambdaFailureFeedbackRoleArn         = "string"
      LambdaSuccessFeedbackRoleArn         = "string"
      LambdaSuccessFeedbackSampleRate      = [0, 100]
      Policy                               = "string"
      SignatureVersion                     = [1, 2]
      SQSFailureFeedbackRoleArn            = "string"
      SQSSuccessFeedbackRoleArn            = "string"
      SQSSuccessFeedbackSampleRate         = [0, 100]
      TracingConfig                        = "string"
    }
  }
  shape "SubscriptionAttributesMap" {
    codec = "attributes"
    members = {
      DeliveryPolicy      = "string"
      Endpoint            = "string"
      FilterPolicy        = "string"
      FilterPolicyScope   = "string"
      PendingConfirmation = "boolean"
      Protocol            = "string"
      RawMessageDelivery  = "boolean"
      RedrivePolicy       = { deadLetterTargetArn = "string" }
      SubscriptionRoleArn = "string"
      TopicArn            = "string"
    }
  }
  member "CreateTopicInput.Name" { pattern = "^[A-Za-z0-9_-]{1,256}(\\.fifo)?$" }

  permission {
    operations = ["CreateTopic", "SetTopicAttributes", "Subscribe", "SetSubscriptionAttributes"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "sns.amazonaws.com" }
  }

  tags {
    read "ListTagsForResource" {
      input = { ResourceArn = observed.Arn }
    }
    update "UntagResource" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { ResourceArn = observed.Arn, TagKeys = keys }
    }
    update "TagResource" {
      each  = "Tags"
      batch = 50
      input = { ResourceArn = observed.Arn, Tags = items }
    }
  }
}
