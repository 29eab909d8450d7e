resource "ClusterPolicy" {
  doc           = "The resource policy of an MSK cluster, which has at most one."
  setting_of    = "ClusterArn"
  listed_within = "ClusterArn"

  identity {
    scope    = ["ClusterArn"]
    external = ["arn:cluster/{name}/{id}"]
    composed = { ClusterArn = "arn" }
  }
  parent "ListTagsForResource" {
    input = { ResourceArn = id.ClusterArn }
  }

  create "PutClusterPolicy" {
    repeated = "refused"
    omit     = ["CurrentVersion"]
  }
  read "GetClusterPolicy" {}
  update "PutClusterPolicy" {
    input = { CurrentVersion = observed.CurrentVersion }
  }
  delete "DeleteClusterPolicy" {}

  error "BadRequestException" {
    message = "policy version needed"
    class   = "duplicate"
  }
  error "BadRequestException" {
    message = "The IAM Principal was not found"
    class   = "propagating"
  }

  field "ClusterArn" { references = ["kafka.Cluster", "kafka.ServerlessCluster"] }
  field "Policy" { compare = "policy" }

  example = {
    clusterArnRef = { name = "example" }
    policy        = <<-JSON
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "kafka.amazonaws.com"},
          "Action": "kafka:DescribeClusterV2",
          "Resource": "*"
        }]
      }
    JSON
  }

  terraform "aws_msk_cluster_policy" {}
  ack "ServerlessCluster" {
    only   = "policy"
    fields = { id = "ClusterArn" }
  }
}
