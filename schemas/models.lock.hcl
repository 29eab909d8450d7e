botocore {
  version = "1.45.8"
  sha256  = "5f17347946d1d13293c2ffba1b8c3ea614adf7a1e55f15190db1325527f05464"
}

# `skip` lists members that the model has and the pinned SDK crate lacks.

service "acm" {
  api_version = "2015-12-08"
  sdk_crate   = "aws-sdk-acm"
  sdk_version = "1.126.0"
  skip = [
    "CertificateDetail.CertificateUsage",
    "CertificateDetail.RootHierarchyType",
    "CertificateSummary.CertificateUsage",
    "CertificateSummary.RootHierarchyType",
    "ListCertificatesRequest.RootHierarchyTypes",
    "RequestCertificateRequest.CertificateUsage",
    "RequestCertificateRequest.RootHierarchyType",
  ]
}

service "dynamodb" {
  api_version = "2012-08-10"
  sdk_crate   = "aws-sdk-dynamodb"
  sdk_version = "1.145.0"
}

service "ec2" {
  api_version = "2016-11-15"
  sdk_crate   = "aws-sdk-ec2"
  sdk_version = "1.291.0"
}

service "ecr" {
  api_version = "2015-09-21"
  sdk_crate   = "aws-sdk-ecr"
  sdk_version = "1.138.0"
}

service "ecs" {
  api_version = "2014-11-13"
  sdk_crate   = "aws-sdk-ecs"
  sdk_version = "1.157.0"
  skip = [
    "RegisterTaskDefinitionRequest.trustedExecutionConfiguration",
    "TaskDefinition.trustedExecutionConfiguration",
  ]
}

service "eks" {
  api_version = "2017-11-01"
  sdk_crate   = "aws-sdk-eks"
  sdk_version = "1.160.0"
  skip = [
    "CreatePodIdentityAssociationRequest.workloadIdentityConfig",
    "PodIdentityAssociation.workloadIdentityConfig",
    "UpdatePodIdentityAssociationRequest.workloadIdentityConfig",
  ]
}

service "elbv2" {
  api_version = "2015-12-01"
  sdk_crate   = "aws-sdk-elasticloadbalancingv2"
  sdk_version = "1.143.0"
}

service "events" {
  api_version = "2015-10-07"
  sdk_crate   = "aws-sdk-eventbridge"
  sdk_version = "1.127.0"
}

service "iam" {
  api_version = "2010-05-08"
  sdk_crate   = "aws-sdk-iam"
  sdk_version = "1.145.1"
}

service "kafka" {
  api_version = "2018-11-14"
  sdk_crate   = "aws-sdk-kafka"
  sdk_version = "1.134.0"
  skip = [
    "ClusterOperationInfo.BrokerTypeUpgradeInfo",
    "DescribeTopicResponse.ReplicaIds",
    "TopicInfo.ReplicaIds",
    "UpdateBrokerTypeRequest.TopicReassignment",
  ]
}

service "kms" {
  api_version = "2014-11-01"
  sdk_crate   = "aws-sdk-kms"
  sdk_version = "1.137.0"
}

service "logs" {
  api_version = "2014-03-28"
  sdk_crate   = "aws-sdk-cloudwatchlogs"
  sdk_version = "1.172.0"
}

service "rds" {
  api_version = "2014-10-31"
  sdk_crate   = "aws-sdk-rds"
  sdk_version = "1.159.0"
  skip = [
    "DBInstance.PrimaryEndpoint",
    "DBInstance.VPCNetworkingEnabled",
  ]
}

service "route53" {
  api_version = "2013-04-01"
  sdk_crate   = "aws-sdk-route53"
  sdk_version = "1.132.0"
}

service "s3" {
  api_version = "2006-03-01"
  sdk_crate   = "aws-sdk-s3"
  sdk_version = "1.167.0"
}

service "scheduler" {
  api_version = "2021-06-30"
  sdk_crate   = "aws-sdk-scheduler"
  sdk_version = "1.119.0"
  skip = [
    "Target.EventBridgePutEventsV2Parameters",
    "Target.EventBridgePutRawEventsParameters",
  ]
}

service "secretsmanager" {
  api_version = "2017-10-17"
  sdk_crate   = "aws-sdk-secretsmanager"
  sdk_version = "1.133.0"
}

service "sns" {
  api_version = "2010-03-31"
  sdk_crate   = "aws-sdk-sns"
  sdk_version = "1.128.0"
}

service "sqs" {
  api_version = "2012-11-05"
  sdk_crate   = "aws-sdk-sqs"
  sdk_version = "1.126.0"
}

service "ssm" {
  api_version = "2014-11-06"
  sdk_crate   = "aws-sdk-ssm"
  sdk_version = "1.143.0"
}
