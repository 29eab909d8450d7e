type "AWS::S3::BucketPolicy" {
  setting_of = "Bucket"

  property "Bucket" { references = ["s3.Bucket.BucketName"] }

  shares "Policy" {}
}
