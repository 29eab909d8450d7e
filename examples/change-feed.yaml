# The trail, rules and queue of a change feed, for resources in eu-west-1 and for global ones.
# The trail's kind is installed on request: ferrule crds cloudtrail.Trail --install
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata:
  name: ferrule-changes
spec:
  values:
    queue: {kind: sqs.Queue, name: ferrule-changes, path: arn}
    rule: {kind: events.Rule, name: ferrule-changes, path: arn}
  forProvider:
    region: eu-west-1
    messageRetentionPeriod: 3600   # a poll has found an older change already
    sqsManagedSseEnabled: true
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "events.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "$(queue)",
          "Condition": {"ArnEquals": {"aws:SourceArn": "$(rule)"}}
        }]
      }
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: ferrule-changes
spec:
  forProvider:
    region: eu-west-1
    eventPattern: |
      {
        "detail-type": ["AWS API Call via CloudTrail", "AWS Service Event via CloudTrail"],
        "detail": {"readOnly": [false, {"exists": false}], "errorCode": [{"exists": false}]}
      }
    targets:
      - id: queue
        arnRef: {kind: sqs.Queue, name: ferrule-changes}
---
# The events of IAM, Route 53 and CloudFront arise only in us-east-1. Each further region needs a copy of this rule.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: ferrule-changes-us-east-1
spec:
  values:
    account: {kind: events.Rule, name: ferrule-changes, path: createdBy}
  forProvider:
    region: us-east-1
    eventPattern: |
      {
        "detail-type": ["AWS API Call via CloudTrail", "AWS Service Event via CloudTrail"],
        "detail": {"readOnly": [false, {"exists": false}], "errorCode": [{"exists": false}]}
      }
    targets:
      - id: bus
        arn: arn:aws:events:eu-west-1:$(account):event-bus/default
        roleArnRef: {name: ferrule-changes}
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata:
  name: ferrule-changes
spec:
  values:
    account: {kind: events.Rule, name: ferrule-changes, path: createdBy}
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    inlinePolicies:
      forward: |
        {
          "Version": "2012-10-17",
          "Statement": [{
            "Effect": "Allow",
            "Action": "events:PutEvents",
            "Resource": "arn:aws:events:eu-west-1:$(account):event-bus/default"
          }]
        }
---
# Leave out these two if a trail already logs the write management events of every region.
apiVersion: cloudtrail.aws.ferrule.dev/v1alpha1
kind: Trail
metadata:
  name: ferrule-changes
spec:
  forProvider:
    region: eu-west-1
    trailName: ferrule-changes
    s3BucketNameRef: {name: ferrule-trail}
    isLogging: true
    isMultiRegionTrail: true
    includeGlobalServiceEvents: true
    eventSelectors: [{readWriteType: WriteOnly, includeManagementEvents: true}]
---
apiVersion: s3.aws.ferrule.dev/v1alpha1
kind: Bucket
metadata:
  name: ferrule-trail
spec:
  values:
    account: {kind: events.Rule, name: ferrule-changes, path: createdBy}
  forProvider:
    region: eu-west-1
    bucket: ferrule-trail-$(account)
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "cloudtrail.amazonaws.com"},
          "Action": ["s3:GetBucketAcl", "s3:PutObject"],
          "Resource": ["arn:aws:s3:::ferrule-trail-$(account)", "arn:aws:s3:::ferrule-trail-$(account)/AWSLogs/$(account)/*"],
          "Condition": {"StringEquals": {"aws:SourceArn": "arn:aws:cloudtrail:eu-west-1:$(account):trail/ferrule-changes"}}
        }]
      }
