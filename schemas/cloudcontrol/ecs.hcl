type "AWS::ECS::Cluster" {
  connection = ["Arn", "ClusterName"]

  property "CapacityProviders" { references = [] }

  example = {
    clusterSettings = [{ name = "containerInsights", value = "enabled" }]
  }
}

# Without a cluster, a list has only the services of the default one.
type "AWS::ECS::Service" {
  part_of   = "Cluster"
  listed_by = ["Cluster"]

  property "Cluster" { references = ["ecs.Cluster.ClusterName"] }
  property "TaskDefinition" { references = ["ecs.TaskDefinition.taskDefinitionArn"] }
  property "LoadBalancers.TargetGroupArn" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "NetworkConfiguration.AwsvpcConfiguration.Subnets" { references = ["ec2.Subnet.SubnetId"] }
  property "NetworkConfiguration.AwsvpcConfiguration.SecurityGroups" { references = ["ec2.SecurityGroup.GroupId"] }

  example = {
    cluster              = "example"
    taskDefinition       = "arn:aws:ecs:eu-west-1:123456789012:task-definition/example:1"
    launchType           = "FARGATE"
    desiredCount         = 2
    networkConfiguration = { awsvpcConfiguration = { subnets = ["subnet-0a1b2c3d4e5f60718", "subnet-1a1b2c3d4e5f60718"] } }
  }
}
