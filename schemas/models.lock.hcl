botocore {
  version = "1.45.8"
  sha256  = "5f17347946d1d13293c2ffba1b8c3ea614adf7a1e55f15190db1325527f05464"
}

# `skip` lists members that the model has and the pinned SDK crate lacks.

service "ec2" {
  api_version = "2016-11-15"
  sdk_crate   = "aws-sdk-ec2"
  sdk_version = "1.291.0"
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

service "sqs" {
  api_version = "2012-11-05"
  sdk_crate   = "aws-sdk-sqs"
  sdk_version = "1.126.0"
}
