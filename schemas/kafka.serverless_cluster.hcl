resource "ServerlessCluster" {
  doc        = "A serverless MSK cluster. Only its tags can change."
  holds_data = true

  identity {
    name        = "ClusterName"
    assigned    = "ClusterArn"
    arn         = "ClusterArn"
    incarnation = "ClusterArn"
    external    = ["arn:cluster/{ClusterName}/{id}"]
    composed    = { ClusterArn = "arn" }
  }

  lookup "ListClustersV2" {
    input = { ClusterNameFilter = id.ClusterName } # a prefix
    items = "ClusterInfoList"
    match = { ClusterName = id.ClusterName, ClusterType = "SERVERLESS" }
  }
  create "CreateClusterV2" {
    repeated = "refused"
    flatten  = ["Serverless"]
    omit     = ["Provisioned"]
  }
  read "DescribeClusterV2" {
    from    = "ClusterInfo"
    flatten = ["Serverless"]
    omit    = ["Provisioned"]
  }
  delete "DeleteCluster" {}

  state "State" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING", "UPDATING", "HEALING", "MAINTENANCE", "REBOOTING_BROKER"]
    failed   = ["FAILED"]
    deleting = ["DELETING"]
    reason   = "StateInfo.Message"
  }

  connection {
    keys = ["ClusterArn"]
    call "GetBootstrapBrokers" {}
  }

  field "VpcConfigs" { immutable = true }
  field "VpcConfigs.SubnetIds" {
    compare        = "set"
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }
  field "VpcConfigs.SecurityGroupIds" {
    compare        = "set"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
  }
  field "ClientAuthentication" { immutable = true }
  field "ClientAuthentication.Sasl.Iam.Enabled" {
    default      = true
    send_default = true # AWS demands it
  }

  example = { vpcConfigs = [{ subnetIds = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"] }] }

  terraform "aws_msk_serverless_cluster" {}
  ack "ServerlessCluster" {
    fields      = { serverless = "" }
    unsupported = { provisioned = "that is a kafka.Cluster, which ferrule import can write" }
  }
}
