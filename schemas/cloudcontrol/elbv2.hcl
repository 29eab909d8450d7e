type "AWS::ElasticLoadBalancingV2::LoadBalancer" {
  connection = ["DNSName", "CanonicalHostedZoneID"]

  property "Subnets" { references = ["ec2.Subnet.SubnetId"] }
  property "SecurityGroups" { references = ["ec2.SecurityGroup.GroupId"] }

  example = {
    scheme  = "internal"
    subnets = ["subnet-0a1b2c3d4e5f60718", "subnet-1a1b2c3d4e5f60718"]
  }
}

type "AWS::ElasticLoadBalancingV2::TargetGroup" {
  property "VpcId" { references = ["ec2.Vpc.VpcId"] }
  property "Targets" { key = ["Id"] }

  example = {
    vpcId      = "vpc-0a1b2c3d4e5f60718"
    targetType = "ip"
    protocol   = "HTTP"
    port       = 8080
  }
}

type "AWS::ElasticLoadBalancingV2::Listener" {
  part_of   = "LoadBalancerArn"
  listed_by = ["LoadBalancerArn"]

  property "LoadBalancerArn" { references = ["elbv2.LoadBalancer.LoadBalancerArn"] }
  property "DefaultActions.TargetGroupArn" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "DefaultActions.ForwardConfig.TargetGroups.TargetGroupArn" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "DefaultActions.AuthenticateCognitoConfig.UserPoolClientId" { references = ["cognito-idp.UserPoolClient.ClientId"] }
  property "DefaultActions.AuthenticateOidcConfig.ClientSecret" { secret = true }

  example = {
    loadBalancerArn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/example/0a1b2c3d4e5f6071"
    protocol        = "HTTP"
    port            = 80
    defaultActions  = [{ type = "fixed-response", fixedResponseConfig = { statusCode = "404" } }]
  }
}

type "AWS::ElasticLoadBalancingV2::ListenerRule" {
  part_of   = "ListenerArn"
  listed_by = ["ListenerArn"]

  property "ListenerArn" { references = ["elbv2.Listener.ListenerArn"] }
  property "Actions.TargetGroupArn" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "Actions.ForwardConfig.TargetGroups.TargetGroupArn" { references = ["elbv2.TargetGroup.TargetGroupArn"] }
  property "Actions.AuthenticateOidcConfig.ClientSecret" { secret = true }

  example = {
    listenerArn = "arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/example/0a1b2c3d4e5f6071/1a1b2c3d4e5f6071"
    priority    = 10
    conditions  = [{ field = "path-pattern", values = ["/old/*"] }]
    actions     = [{ type = "fixed-response", fixedResponseConfig = { statusCode = "404" } }]
  }
}
