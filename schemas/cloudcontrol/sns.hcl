type "AWS::SNS::TopicInlinePolicy" {
  setting_of = "TopicArn"

  property "TopicArn" { references = ["sns.Topic.Arn"] }

  shares "Policy" {}
}
