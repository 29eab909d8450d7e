resource "Nodegroup" {
  doc           = "A managed group of nodes. Changing its version, release or launch template version replaces the nodes."
  grace_seconds = 120
  listed_within = "clusterName"
  not_imported  = ["releaseVersion", "scalingConfig.desiredSize"]
  usual         = { capacityType = "ON_DEMAND", diskSize = 20, "updateConfig.maxUnavailable" = 1 }

  identity {
    name        = "nodegroupName"
    scope       = ["clusterName"]
    arn         = "nodegroupArn"
    incarnation = "nodegroupArn"
    external    = ["{clusterName}:{nodegroupName}", "{nodegroupName}", "arn:nodegroup/{clusterName}/{nodegroupName}/{id}"]
  }

  list "ListNodegroups" { items = "nodegroups" }
  create "CreateNodegroup" {
    repeated = "refused"
    input    = { clientRequestToken = token }
  }
  read "DescribeNodegroup" {
    from = "nodegroup"
    omit = ["modifiedAt"] # it moves whenever an autoscaler acts
  }
  read "DescribeCluster" {
    input         = { name = id.clusterName }
    from          = "cluster"
    into          = "cluster"
    hidden        = true
    before_create = "too"
  }
  delete "DeleteNodegroup" {}

  update "UpdateNodegroupConfig" { fields = ["scalingConfig"] }
  update "UpdateNodegroupConfig" { fields = ["updateConfig", "nodeRepairConfig", "warmPoolConfig"] }
  update "UpdateNodegroupConfig" {
    each  = "labels"
    batch = 50
    input = { labels = { addOrUpdateLabels = items } }
  }
  update "UpdateNodegroupConfig" {
    each  = "labels"
    on    = ["remove"]
    batch = 50
    input = { labels = { removeLabels = keys } }
  }
  update "UpdateNodegroupConfig" {
    each  = "taints"
    batch = 50
    input = { taints = { addOrUpdateTaints = items } }
  }
  update "UpdateNodegroupConfig" {
    each  = "taints"
    on    = ["remove"]
    batch = 50
    input = { taints = { removeTaints = items } }
  }
  # Reads give the template's id and name, and AWS refuses both together.
  update "UpdateNodegroupVersion" {
    input = { launchTemplate = { id = if_observed.launchTemplate.id, version = spec.launchTemplate.version } }
  }

  progress "DescribeUpdate" {
    id      = "update.id"
    input   = { name = id.clusterName, updateId = operation }
    state   = "update.status"
    done    = ["Successful"]
    failed  = ["Failed", "Cancelled"]
    code    = "update.errors.0.errorCode"
    message = "update.errors.0.errorMessage"
  }

  state "status" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING", "UPDATING"]
    degraded = ["DEGRADED"]
    failed   = ["CREATE_FAILED", "DELETE_FAILED"]
    deleting = ["DELETING"]
    reason   = "health.issues.0.message"
  }

  error "InvalidParameterException" {
    message = "at most"
    class   = "full"
  }

  connection { keys = ["nodegroupName", "arn"] }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
    changes_target = true
    id_is_enough   = true # an upgrade of the cluster may wait for this object, so a hook waits for ACTIVE instead
  }
  field "version" {
    doc     = "The nodes' Kubernetes version. They follow the cluster up to it, one minor version at a time. Unset, they stay where they are."
    one_way = "at-least"
  }
  field "force" {
    doc          = "Replaces nodes even if a disruption budget keeps their pods from being drained."
    from         = "UpdateNodegroupVersion.force"
    request_only = true
  }
  field "nodeRole" {
    immutable  = true
    references = ["iam.Role"]
  }
  field "subnets" {
    compare        = "set"
    immutable      = true
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }
  field "instanceTypes" { immutable = true }
  field "amiType" { immutable = true }
  field "capacityType" { immutable = true }
  field "diskSize" { immutable = true }
  field "remoteAccess" { immutable = true }
  field "remoteAccess.sourceSecurityGroups" {
    compare        = "set"
    references     = ["ec2.SecurityGroup"]
    reference_path = "GroupId"
  }
  field "launchTemplate" { at_most_one_of = ["id", "name"] }
  field "launchTemplate.id" {
    immutable  = true
    references = ["ec2.LaunchTemplate.LaunchTemplateId"]
  }
  field "launchTemplate.name" { immutable = true }
  field "launchTemplate.version" {
    doc     = "A number, and neither $Latest nor $Default."
    follows = { sibling = "id", path = "LatestVersion" }
  }
  field "scalingConfig.desiredSize" { doc = "With an autoscaler, leave it out, or list it in ignoreChanges. A new group then starts at minSize, or at this size." }
  field "taints" { key = ["key", "effect"] }
  field "updateConfig" { at_most_one_of = ["maxUnavailable", "maxUnavailablePercentage"] }
  field "nodeRepairConfig" { clear = { enabled = false } }
  field "warmPoolConfig" { clear = { enabled = false } }

  permission {
    operations = ["CreateNodegroup"]
    actions    = ["ec2:DescribeKeyPairs", "ec2:DescribeLaunchTemplates", "ec2:DescribeRouteTables", "ec2:DescribeSecurityGroups"]
  }

  example = {
    clusterNameRef = { name = "example" }
    nodeRoleRef    = { name = "example" }
    subnetRefs     = [{ name = "zone-a" }]
  }

  # ec2:RunInstances, which a launch template needs, is left out, since it would allow any instance.
  permission {
    operations = ["CreateNodegroup", "UpdateNodegroupVersion"]
    actions    = ["ec2:DescribeLaunchTemplateVersions"]
  }

  terraform "aws_eks_node_group" {
    fields  = { force_update_version = "force" }
    ignored = { node_group_name_prefix = "the name that it gave is used" }
  }
  provider_aws "NodeGroup" {}
  ack "Nodegroup" {
    ignored = { clientRequestToken = "Ferrule makes its own tokens" }
  }
}
