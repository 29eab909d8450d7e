terraform "aws_appautoscaling_policy" { type = "ApplicationAutoScaling::ScalingPolicy" }

terraform "aws_appautoscaling_target" { type = "ApplicationAutoScaling::ScalableTarget" }

terraform "aws_autoscaling_group" {
  upjet = "AutoscalingGroup"
  fields = {
    default_cooldown       = "Cooldown"
    initial_lifecycle_hook = "LifecycleHookSpecificationList"
    "launch_template.id"   = "LaunchTemplateId"
    "launch_template.name" = "LaunchTemplateName"
    protect_from_scale_in  = "NewInstancesProtectedFromScaleIn"
  }
  ignored = { instance_refresh = "it only says how Terraform applies a change" }
}

terraform "aws_codedeploy_deployment_group" {
  id     = "{app_name}|{deployment_group_name}"
  fields = { app_name = "ApplicationName" }
}

terraform "aws_ecs_cluster" {
  fields = { setting = "ClusterSettings" }
}

terraform "aws_ecs_service" {
  fields = {
    alarms                             = "DeploymentConfiguration.Alarms"
    deployment_maximum_percent         = "DeploymentConfiguration.MaximumPercent"
    deployment_minimum_healthy_percent = "DeploymentConfiguration.MinimumHealthyPercent"
    elb_name                           = "LoadBalancerName"
    iam_role                           = "Role"
    ordered_placement_strategy         = "PlacementStrategies"
  }
}

terraform "aws_eks_identity_provider_config" {
  id      = "{oidc.identity_provider_config_name}|{cluster_name}|oidc"
  always  = { Type = "oidc" }
  ignored = { identity_provider_config_name = "it is the start of the external name" }
}

terraform "aws_instance" {
  fields = {
    ami                    = "ImageId"
    private_ip             = "PrivateIpAddress"
    user_data_base64       = "UserData"
    vpc_security_group_ids = "SecurityGroupIds"
  }
  unsupported = { user_data = "it is not managed as plain text, so give user_data_base64" }
  ignored     = { get_password_data = "it only makes Terraform read a password" }
}

terraform "aws_key_pair" {
  fields = { public_key = "PublicKeyMaterial" }
}

terraform "aws_lambda_function" {
  unset = { reserved_concurrent_executions = -1 }
  unsupported = {
    filename = "a manifest cannot hold a local file, so the deployed code stays until you name one in S3"
    publish  = "a version is an object of its own, a lambda.Version"
  }
  ignored = {
    code_sha256      = "it only tells Terraform that the code has changed"
    source_code_hash = "it only tells Terraform that the code has changed"
  }
}

terraform "aws_lambda_function_event_invoke_config" {
  type     = "Lambda::EventInvokeConfig"
  defaults = { qualifier = "$LATEST" }
}

terraform "aws_lambda_function_recursion_config" {
  type   = "Lambda::Function"
  parent = { function_name = "FunctionName" }
}

terraform "aws_lambda_function_url" {
  type   = "Lambda::Url"
  fields = { authorization_type = "AuthType", function_name = "TargetFunctionArn" }
}

terraform "aws_lambda_layer_version" {
  unsupported = { filename = "a manifest cannot hold a local file, so the deployed code stays until you name one in S3" }
  ignored     = { source_code_hash = "it only tells Terraform that the code has changed" }
}

terraform "aws_lambda_permission" {
  id      = "{function_name}|{statement_id}"
  ignored = { statement_id = "it is the end of the external name" }
  unsupported = { qualifier = "Ferrule takes it as the end of the function's ARN, so put it there" }
}

terraform "aws_placement_group" {
  ignored = { name = "it is the external name, and AWS names a new group" }
}

terraform "aws_sfn_state_machine" {
  fields = {
    definition      = "DefinitionString"
    log_destination = "Destinations.CloudWatchLogsLogGroup.LogGroupArn"
  }
  unsupported = { publish = "a version is an object of its own, a stepfunctions.StateMachineVersion" }
}
