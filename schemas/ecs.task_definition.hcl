resource "TaskDefinition" {
  doc     = "A family of task definitions. The spec describes its latest revision, and each change adds one. Deleting it deregisters them all."
  derived = { familyArn = "string" }

  identity {
    name        = "family"
    arn         = "familyArn"
    incarnation = "family" # a revision that another registers is drift
    external    = ["{family}", "arn:task-definition/{family}:{revision}", "arn:task-definition/{family}"]
  }

  list "ListTaskDefinitionFamilies" {
    input = { status = "ACTIVE" }
    items = "families"
  }
  create "RegisterTaskDefinition" { repeated = "overwrites" }
  read "DescribeTaskDefinition" {
    input   = { taskDefinition = id.family, include = ["TAGS"] }
    flatten = ["taskDefinition"]
    omit    = ["taskDefinition.requiresAttributes"]
  }
  read "ListTaskDefinitions" {
    input     = { familyPrefix = id.family, status = "ACTIVE" }
    from      = "taskDefinitionArns"
    into      = "earlierRevisions"
    on_delete = true
  }
  update "RegisterTaskDefinition" {
    resets      = true
    accumulates = true
  }
  delete "DeregisterTaskDefinition" {
    input = { taskDefinition = observed.taskDefinitionArn }
    first "DeregisterTaskDefinition" {
      items = "earlierRevisions"
      input = { taskDefinition = item }
    }
  }

  error "ClientException" {
    message = "Unable to describe task definition"
    class   = "absent"
  }

  permission {
    operations = ["RegisterTaskDefinition"]
    actions    = ["iam:PassRole"]
    when       = { "iam:PassedToService" = "ecs-tasks.amazonaws.com" }
  }

  connection { keys = ["family", "taskDefinitionArn"] }

  field "executionRoleArn" {
    compare    = "name-or-arn"
    references = ["iam.Role"]
  }
  field "taskRoleArn" {
    compare    = "name-or-arn"
    references = ["iam.Role"]
  }
  field "requiresCompatibilities" { compare = "set" }
  field "volumes" { key = ["name"] }
  field "containerDefinitions" { key = ["name"] }
  field "containerDefinitions.image" { required = true }
  field "containerDefinitions.dependsOn" { key = ["containerName"] }
  field "containerDefinitions.environment" { key = ["name"] }
  field "containerDefinitions.mountPoints" { key = ["containerPath"] }
  field "containerDefinitions.secrets" { key = ["name"] }
  field "containerDefinitions.ulimits" { key = ["name"] }
  field "containerDefinitions.logConfiguration.secretOptions" { key = ["name"] }
  field "containerDefinitions.portMappings" { key = ["containerPort", "containerPortRange", "protocol"] }
  field "proxyConfiguration.properties" { key = ["name"] }
  field "volumes.efsVolumeConfiguration.fileSystemId" { references = ["efs.FileSystem.FileSystemId"] }
  field "volumes.efsVolumeConfiguration.rootDirectory" { default = "/" }
  field "containerDefinitions.secrets.valueFrom" { references = ["secretsmanager.Secret", "ssm.Parameter"] }
  field "containerDefinitions.essential" { default = true }
  field "containerDefinitions.healthCheck.interval" { default = 30 }
  field "containerDefinitions.healthCheck.retries" { default = 3 }
  field "containerDefinitions.healthCheck.timeout" { default = 5 }

  example = { containerDefinitions = [{ name = "web", image = "registry.example.com/web:1", memory = 512 }] }

  terraform "aws_ecs_task_definition" {
    id               = "{family}"
    name_is_argument = true
    fields           = { configure_at_launch = "configuredAtLaunch", host_path = "host.sourcePath" }
    attributes       = { arn = "taskDefinitionArn", arn_without_revision = "familyArn" }
    ignored = {
      skip_destroy = "earlier revisions stay until the object is deleted"
      track_latest = "the spec always describes the latest revision"
    }
  }
  provider_aws "TaskDefinition" {}
  ack "TaskDefinition" {}
}
