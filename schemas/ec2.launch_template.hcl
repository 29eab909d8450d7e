resource "LaunchTemplate" {
  doc           = "A template for instances. The spec describes its latest version, and each change adds one."
  grace_seconds = 300
  managed       = { "Operator.Principal" = "" }
  derived       = { LatestVersion = "string", DefaultVersion = "string" }
  not_imported  = ["DefaultVersion", "UserData"] # user data may hold secrets

  identity {
    name        = "LaunchTemplateName"
    assigned    = "LaunchTemplateId"
    incarnation = "LaunchTemplateId"
    external    = ["lt-{id}", "arn:launch-template/lt-{id}"]
    composed    = { LaunchTemplateId = "lt-{id}" }
  }

  lookup "DescribeLaunchTemplates" {
    input = { Filters = [{ Name = "launch-template-name", Values = [id.LaunchTemplateName] }] }
    items = "LaunchTemplates"
    match = { LaunchTemplateName = id.LaunchTemplateName }
  }
  create "CreateLaunchTemplate" {
    repeated = "refused"
    id       = "LaunchTemplate.LaunchTemplateId"
    flatten  = ["LaunchTemplateData"]
    input    = { ClientToken = token, TagSpecifications = [{ ResourceType = "launch-template", Tags = spec.Tags }] }
    omit     = ["Operator", "LaunchTemplateData.Operator"]
  }
  read "DescribeLaunchTemplates" {
    input = { LaunchTemplateIds = [id] }
    from  = "LaunchTemplates.0"
    omit  = ["LatestVersionNumber"] # the next read has the one that goes with its data
  }
  read "DescribeLaunchTemplateVersions" {
    input   = { Versions = ["$Latest"] }
    from    = "LaunchTemplateVersions.0"
    flatten = ["LaunchTemplateData"]
    omit    = ["DefaultVersion"]
  }
  update "CreateLaunchTemplateVersion" {
    flatten     = ["LaunchTemplateData"]
    omit        = ["LaunchTemplateName"]
    resets      = true
    accumulates = true
  }
  update "ModifyLaunchTemplate" { omit = ["LaunchTemplateName"] }
  delete "DeleteLaunchTemplate" { omit = ["LaunchTemplateName"] }

  error "InvalidLaunchTemplateName.AlreadyExistsException" { class = "duplicate" }
  error "InvalidLaunchTemplateId.VersionNotFound" { class = "propagating" }

  connection { keys = ["LaunchTemplateId", "LatestVersion"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "DefaultVersion" {
    doc  = "A number, or $Latest to move it along with each change."
    from = "ModifyLaunchTemplate.DefaultVersion"
  }
  field "UserData" { doc = "In base64." }
  field "TagSpecifications" {
    doc = "Tags for what is launched from the template."
    key = ["ResourceType"]
  }
  field "BlockDeviceMappings" { key = ["DeviceName"] }
  field "BlockDeviceMappings.Ebs.KmsKeyId" { references = ["kms.Key", "kms.Alias"] }
  field "IamInstanceProfile" { at_most_one_of = ["Arn", "Name"] }
  field "IamInstanceProfile.Arn" { references = ["iam.InstanceProfile"] }
  field "KeyName" { references = ["ec2.KeyPair.KeyName"] }
  field "Placement.GroupName" { references = ["ec2.PlacementGroup.GroupName"] }
  field "SecurityGroups" { compare = "set" }
  field "SecurityGroupIds" {
    compare    = "set"
    references = ["ec2.SecurityGroup.GroupId", "eks.Cluster.resourcesVpcConfig.clusterSecurityGroupId"]
  }
  field "NetworkInterfaces.Groups" {
    compare    = "set"
    references = ["ec2.SecurityGroup.GroupId", "eks.Cluster.resourcesVpcConfig.clusterSecurityGroupId"]
  }
  field "NetworkInterfaces.SubnetId" { references = ["ec2.Subnet.SubnetId"] }

  example = { metadataOptions = { httpTokens = "required" } }

  terraform "aws_launch_template" {
    name_is_argument = true
    fields = {
      description                          = "VersionDescription"
      update_default_version               = "DefaultVersion"
      security_group_names                 = "SecurityGroups"
      vpc_security_group_ids               = "SecurityGroupIds"
      "network_interfaces.security_groups" = "Groups"
      ipv4_address_count                   = "SecondaryPrivateIpAddressCount"
      ipv4_addresses                       = "PrivateIpAddresses"
    }
    values     = { update_default_version = { "true" = "$Latest" } }
    via        = { update_default_version = "positive" }
    attributes = { default_version = "DefaultVersion", latest_version = "LatestVersion" }
    ignored    = { name_prefix = "the name that it gave is used" }
  }
  ack "LaunchTemplate" {
    fields = { data = "" }
  }
}
