resource "Addon" {
  doc           = "Software that EKS installs and keeps in a cluster, such as vpc-cni. Deleting it removes that software."
  part_of       = "clusterName"
  grace_seconds = 120
  derived       = { clusterVersion = "string", fitsCluster = "boolean", podIdentities = spec.podIdentityAssociations }
  listed_within = "clusterName"

  identity {
    name        = "addonName"
    scope       = ["clusterName"]
    arn         = "addonArn"
    incarnation = "addonArn"
    external    = ["{clusterName}:{addonName}", "{addonName}", "arn:addon/{clusterName}/{addonName}/{id}"]
  }

  list "ListAddons" { items = "addons" }
  create "CreateAddon" {
    repeated = "refused"
    input    = { clientRequestToken = token }
  }
  read "DescribeAddon" { from = "addon" }
  read "DescribeCluster" {
    input         = { name = id.clusterName }
    from          = "cluster"
    into          = "cluster"
    hidden        = true
    before_create = "too"
  }
  read "DescribeAddonVersions" {
    input         = { kubernetesVersion = observed.cluster.version }
    from          = "addons"
    into          = "offers"
    hidden        = true
    before_create = "too"
  }
  read "DescribePodIdentityAssociation" {
    each   = "podIdentityAssociations"
    input  = { associationId = item_id }
    from   = "association"
    into   = "associations"
    hidden = true
  }
  update "UpdateAddon" {}
  delete "DeleteAddon" {}

  progress "DescribeUpdate" {
    id      = "update.id"
    input   = { name = id.clusterName, updateId = operation }
    state   = "update.status"
    done    = ["Successful"]
    failed  = ["Failed", "Cancelled"]
    code    = "update.errors.0.errorCode"
    message = "update.errors.0.errorMessage"
  }

  # An update repairs a failed add-on. Deleting one could remove the software that it was to take over.
  state "status" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING", "UPDATING"]
    degraded = ["DEGRADED", "CREATE_FAILED", "UPDATE_FAILED"]
    failed   = ["DELETE_FAILED"]
    deleting = ["DELETING"]
    reason   = "health.issues.0.message"
  }

  connection { keys = ["addonName", "addonVersion", "arn"] }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
    id_is_enough   = true # an upgrade of the cluster may wait for this object, so a hook waits for ACTIVE instead
  }
  field "addonVersion" { doc = "Unset, it is the default for the cluster's Kubernetes version, and follows upgrades." }
  field "resolveConflicts" {
    doc          = "OVERWRITE takes over the copy that a cluster starts with."
    request_only = true
  }
  field "serviceAccountRoleArn" {
    clear      = null
    references = ["iam.Role"]
  }
  field "configurationValues" {
    compare = "yaml"
    default = "{}"
  }
  field "podIdentityAssociations" {
    read  = "podIdentities"
    key   = ["serviceAccount"]
    clear = []
  }
  field "podIdentityAssociations.roleArn" { references = ["iam.Role"] }
  field "namespaceConfig" { immutable = true }

  example = { clusterNameRef = { name = "example" }, addonName = "kube-proxy" }

  permission {
    operations = ["CreateAddon", "UpdateAddon", "DeleteAddon"]
    actions    = ["eks:CreatePodIdentityAssociation", "eks:DeletePodIdentityAssociation", "eks:UpdatePodIdentityAssociation"]
  }

  terraform "aws_eks_addon" {
    fields = { resolve_conflicts_on_update = "resolveConflicts" }
    ignored = {
      preserve                    = "it says how to delete, and the object orphans"
      resolve_conflicts_on_create = "it applied to the create, and resolveConflicts would apply to updates too"
    }
  }
  provider_aws "Addon" {}
  ack "Addon" {
    ignored = { clientRequestToken = "Ferrule makes its own tokens" }
  }
}
