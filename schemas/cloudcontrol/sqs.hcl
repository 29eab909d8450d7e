type "AWS::SQS::QueueInlinePolicy" {
  setting_of = "Queue"

  property "Queue" { references = ["sqs.Queue.QueueUrl"] }

  shares "Policy" {}
}
