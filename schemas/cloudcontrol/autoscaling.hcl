type "AWS::AutoScaling::AutoScalingGroup" {
  property "VPCZoneIdentifier" { references = ["ec2.Subnet.SubnetId"] }
  property "TargetGroupARNs" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "LaunchTemplate.LaunchTemplateId" { references = ["ec2.LaunchTemplate.LaunchTemplateId"] }

  example = {
    minSize           = "1"
    maxSize           = "3"
    launchTemplate    = { launchTemplateId = "lt-0a1b2c3d4e5f60718", version = "1" }
    vpcZoneIdentifier = ["subnet-0a1b2c3d4e5f60718", "subnet-1a1b2c3d4e5f60718"]
  }
}

type "AWS::ApplicationAutoScaling::ScalableTarget" {
  property "RoleARN" { references = ["iam.Role.Arn"] }

  example = {
    serviceNamespace  = "ecs"
    resourceId        = "service/example/web"
    scalableDimension = "ecs:service:DesiredCount"
    minCapacity       = 1
    maxCapacity       = 4
  }
}

type "AWS::ApplicationAutoScaling::ScalingPolicy" {
  listed_by = ["ServiceNamespace"]

  property "ResourceId" { references = ["application-autoscaling.ScalableTarget.ResourceId"] }

  example = {
    policyName                               = "cpu"
    policyType                               = "TargetTrackingScaling"
    serviceNamespace                         = "ecs"
    resourceId                               = "service/example/web"
    scalableDimension                        = "ecs:service:DesiredCount"
    targetTrackingScalingPolicyConfiguration = { targetValue = 60, predefinedMetricSpecification = { predefinedMetricType = "ECSServiceAverageCPUUtilization" } }
  }
}
