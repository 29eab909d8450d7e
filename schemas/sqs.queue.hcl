resource "Queue" {
  doc           = "A standard or FIFO queue."
  holds_data    = true
  tagging_type  = "sqs"
  grace_seconds = 90 # changes take up to a minute
  usual         = { SqsManagedSseEnabled = true }

  identity {
    name        = "QueueName"
    assigned    = "QueueUrl"
    arn         = "QueueArn"
    incarnation = "CreatedTimestamp"
    external    = ["{QueueName}", "arn:{QueueName}", "https://sqs.{region}.{domain}/{account}/{QueueName}", "{scheme}://{host}/{account}/{QueueName}"]
  }

  lookup "GetQueueUrl" {}
  list "ListQueues" {
    input = { MaxResults = 1000 } # without it, the rest is cut off
    items = "QueueUrls"
  }
  create "CreateQueue" {
    repeated = "overwrites"
    flatten  = ["Attributes"]
    omit     = ["Attributes.CreatedTimestamp", "Attributes.QueueArn"]
  }
  read "GetQueueAttributes" {
    input = { AttributeNames = ["All"] }
    from  = "Attributes"
  }

  # Apart, so that one that waits for a reference holds up no other, and a standard queue is never
  # sent a FIFO setting.
  update "SetQueueAttributes" {
    fields        = ["DelaySeconds", "MaximumMessageSize", "MessageRetentionPeriod", "ReceiveMessageWaitTimeSeconds", "VisibilityTimeout"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  update "SetQueueAttributes" {
    fields        = ["KmsDataKeyReusePeriodSeconds", "KmsMasterKeyId", "SqsManagedSseEnabled"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  update "SetQueueAttributes" {
    fields        = ["ContentBasedDeduplication", "DeduplicationScope", "FifoThroughputLimit"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  update "SetQueueAttributes" {
    fields        = ["Policy"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  update "SetQueueAttributes" {
    fields        = ["RedriveAllowPolicy"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  update "SetQueueAttributes" {
    fields        = ["RedrivePolicy"]
    flatten       = ["Attributes"]
    keeps_omitted = true
  }
  delete "DeleteQueue" {}

  connection { keys = ["QueueUrl", "QueueArn"] }

  field "QueueName" { doc = "That of a FIFO queue ends in .fifo." }
  field "DelaySeconds" { default = 0 }
  field "MaximumMessageSize" { default = 1048576 }
  field "MessageRetentionPeriod" { default = 345600 }
  field "ReceiveMessageWaitTimeSeconds" { default = 0 }
  field "VisibilityTimeout" { default = 30 }

  field "KmsDataKeyReusePeriodSeconds" { default = 300 }
  field "KmsMasterKeyId" {
    clear      = ""
    references = ["kms.Key", "kms.Alias"]
  }
  field "SqsManagedSseEnabled" {
    doc   = "Cannot be on together with kmsMasterKeyId. A queue whose key is removed gets it, unless it is false."
    clear = true
  }

  # AWS refuses these for a standard queue, even when they are false.
  field "FifoQueue" {
    default      = false
    omit_default = true
    immutable    = true
  }
  field "ContentBasedDeduplication" {
    default      = false
    omit_default = true
  }
  field "DeduplicationScope" {
    doc          = "queue or messageGroup. For FIFO queues only."
    default      = "queue"
    omit_default = true
  }
  field "FifoThroughputLimit" {
    doc          = "perQueue or perMessageGroupId. For FIFO queues only."
    default      = "perQueue"
    omit_default = true
  }

  # These two name the queue itself, or things that name it, so they wait until it exists.
  field "Policy" {
    compare      = "policy"
    clear        = ""
    after_create = true
  }
  field "RedriveAllowPolicy" {
    clear        = {}
    after_create = true
  }
  field "RedriveAllowPolicy.redrivePermission" {
    doc      = "allowAll, denyAll or byQueue."
    required = true
  }
  field "RedriveAllowPolicy.sourceQueueArns" {
    compare      = "set"
    clear        = null
    references   = ["sqs.Queue"]
    id_is_enough = true
  }

  field "RedrivePolicy" {
    clear        = {}
    after_create = true # the dead-letter queue may admit this one only once it has an ARN
  }
  field "RedrivePolicy.maxReceiveCount" { required = true }
  field "RedrivePolicy.deadLetterTargetArn" {
    required     = true
    references   = ["sqs.Queue"]
    id_is_enough = true
  }

  example = {}

  terraform "aws_sqs_queue" {
    name_is_argument = true
    fields = {
      max_message_size           = "MaximumMessageSize"
      message_retention_seconds  = "MessageRetentionPeriod"
      receive_wait_time_seconds  = "ReceiveMessageWaitTimeSeconds"
      visibility_timeout_seconds = "VisibilityTimeout"
    }
    defaults   = { max_message_size = 262144 }
    unsent     = { kms_data_key_reuse_period_seconds = { kms_master_key_id = [null] } }
    attributes = { url = "QueueUrl" }
    ignored    = { name_prefix = "the name that it gave is used" }
  }
  terraform "aws_sqs_queue_policy" {
    parent = { queue_url = "QueueUrl" }
  }
  terraform "aws_sqs_queue_redrive_policy" {
    parent = { queue_url = "QueueUrl" }
  }
  terraform "aws_sqs_queue_redrive_allow_policy" {
    parent = { queue_url = "QueueUrl" }
  }
  provider_aws "Queue" {
    fields = { sseEnabled = "SqsManagedSseEnabled" }
  }
  ack "Queue" {}
}
