type "AWS::CloudWatch::Alarm" {
  property "AlarmActions" { references = ["sns.Topic.Arn"] }
  property "OKActions" { references = ["sns.Topic.Arn"] }
  property "InsufficientDataActions" { references = ["sns.Topic.Arn"] }

  example = {
    namespace          = "AWS/SQS"
    metricName         = "ApproximateAgeOfOldestMessage"
    statistic          = "Maximum"
    period             = 60
    evaluationPeriods  = 5
    comparisonOperator = "GreaterThanThreshold"
    threshold          = 600
  }
}
