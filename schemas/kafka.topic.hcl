resource "Topic" {
  doc              = "A topic of a provisioned MSK cluster with Kafka 3.6.0 or later."
  holds_data       = true
  grace_seconds    = 180 # reads trail a write by about a minute
  listed_within    = "ClusterArn"

  identity {
    name     = "TopicName"
    scope    = ["ClusterArn"]
    arn      = "TopicArn"
    external = ["{TopicName}", "arn:topic/{cluster}/{id}/{TopicName}"]
    composed = { ClusterArn = "arn:cluster/{cluster}/{id}" }
  }
  parent "ListTagsForResource" {
    input = { ResourceArn = id.ClusterArn }
  }

  list "ListTopics" {
    items = "Topics"
    id    = "TopicName"
  }
  create "CreateTopic" { repeated = "refused" }
  read "DescribeTopic" {}
  # DescribeTopic mixes the topic's own settings with inherited ones, which an update must not pin.
  read "DescribeCluster" {
    input         = { ClusterArn = id.ClusterArn }
    from          = "ClusterInfo"
    into          = "Cluster"
    before_update = "UpdateTopic"
  }
  read "DescribeConfigurationRevision" {
    input = {
      Arn      = observed.Cluster.CurrentBrokerSoftwareInfo.ConfigurationArn
      Revision = observed.Cluster.CurrentBrokerSoftwareInfo.ConfigurationRevision
    }
    from          = "ServerProperties"
    into          = "ServerProperties"
    optional      = true # a cluster need not have a configuration
    before_update = "UpdateTopic"
  }

  # AWS takes only one of the two in a call.
  update "UpdateTopic" { fields = ["Configs"] }
  update "UpdateTopic" { fields = ["PartitionCount"] }
  delete "DeleteTopic" {}

  state "Status" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING", "UPDATING"]
    deleting = ["DELETING"]
  }

  # The create says the first of a factor that is too large for good.
  error "BadRequestException" {
    message    = ["larger than available brokers", "a topic in"]
    operations = ["UpdateTopic"]
    class      = "busy"
  }
  error "BadRequestException" {
    message    = "associated Channel"
    operations = ["DeleteTopic"]
    class      = "busy"
  }
  error "TopicExistsException" { class = "duplicate" }
  error "UnknownTopicOrPartitionException" { class = "absent" }
  error "ReassignmentInProgressException" { class = "busy" }
  error "ClusterConnectivityException" { class = "transient" }
  error "ControllerMovedException" { class = "transient" }
  error "KafkaTimeoutException" { class = "transient" }
  error "NotControllerException" { class = "transient" }

  connection { keys = ["TopicName", "TopicArn"] }

  field "ClusterArn" {
    references     = ["kafka.Cluster"]
    changes_target = true
  }
  field "Configs" {
    doc    = "Settings such as retention.ms. Other keys keep their values, and inherited ones stay inherited."
    shared = true
  }
  field "PartitionCount" { one_way = "up" }
  field "ReplicationFactor" { immutable = true }

  example = { clusterArnRef = { name = "example" }, partitionCount = 3, replicationFactor = 2 }

  # The topic calls are authorised as a Kafka client's would be.
  permission {
    operations = ["DescribeTopic"]
    actions = [
      "kafka-cluster:Connect",
      "kafka-cluster:DescribeTopic",
      "kafka-cluster:DescribeTopicDynamicConfiguration",
    ]
  }
  permission {
    operations = ["CreateTopic", "UpdateTopic", "DeleteTopic"]
    actions = [
      "kafka-cluster:AlterTopic",
      "kafka-cluster:AlterTopicDynamicConfiguration",
      "kafka-cluster:CreateTopic",
      "kafka-cluster:DeleteTopic",
    ]
  }

  terraform "aws_msk_topic" {}
}
