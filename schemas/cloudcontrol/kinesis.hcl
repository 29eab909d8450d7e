type "AWS::Kinesis::Stream" {
  connection = ["Arn", "Name"]

  property "StreamEncryption.KeyId" { references = ["kms.Key.Arn"] }

  example = {
    streamModeDetails = { streamMode = "ON_DEMAND" }
  }
}

type "AWS::KinesisFirehose::DeliveryStream" {
  connection = ["Arn", "DeliveryStreamName"]

  property "ExtendedS3DestinationConfiguration.BucketARN" { references = ["s3.Bucket.Arn"] }
  property "ExtendedS3DestinationConfiguration.RoleARN" { references = ["iam.Role.Arn"] }
  property "KinesisStreamSourceConfiguration.KinesisStreamARN" { references = ["kinesis.Stream.Arn"] }
  property "HttpEndpointDestinationConfiguration.EndpointConfiguration.AccessKey" { secret = true }
  property "SplunkDestinationConfiguration.HECToken" { secret = true }

  example = {
    extendedS3DestinationConfiguration = { bucketArn = "arn:aws:s3:::example-events", roleArn = "arn:aws:iam::123456789012:role/example" }
  }
}
