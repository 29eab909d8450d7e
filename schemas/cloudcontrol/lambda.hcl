type "AWS::Lambda::Function" {
  connection = ["Arn", "FunctionName"]

  property "Role" { references = ["iam.Role.Arn"] }
  property "Code.S3Bucket" { references = ["s3.Bucket.BucketName"] }
  property "Code.ZipFile" { secret = false }
  property "DeadLetterConfig.TargetArn" { references = ["sqs.Queue.Arn", "sns.Topic.Arn"] }

  example = {
    role    = "arn:aws:iam::123456789012:role/example"
    runtime = "python3.13"
    handler = "index.handler"
    code    = { s3Bucket = "example-code", s3Key = "function.zip" }
  }
}

type "AWS::Lambda::Permission" {
  setting_of = "FunctionName"

  property "FunctionName" { references = ["lambda.Function.FunctionName"] }
  property "SourceArn" { references = ["events.Rule.Arn", "sns.Topic.Arn", "s3.Bucket.Arn", "elbv2.TargetGroup.TargetGroupArn"] }

  example = {
    functionName  = "example"
    action        = "lambda:InvokeFunction"
    principal     = "events.amazonaws.com"
    sourceAccount = "123456789012"
  }
}

type "AWS::Lambda::EventSourceMapping" {
  property "FunctionName" { references = ["lambda.Function.FunctionName"] }
  property "EventSourceArn" { references = ["sqs.Queue.Arn", "kinesis.Stream.Arn", "kafka.Cluster.Arn", "dynamodb.Table.LatestStreamArn"] }

  example = {
    functionName   = "example"
    eventSourceArn = "arn:aws:sqs:eu-west-1:123456789012:jobs"
  }
}
