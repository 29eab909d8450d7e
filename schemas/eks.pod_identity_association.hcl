resource "PodIdentityAssociation" {
  doc           = "Gives the pods of a service account an IAM role."
  setting_of    = "clusterName"
  grace_seconds = 120
  managed       = { ownerArn = "" }
  listed_within = "clusterName"

  identity {
    scope       = ["clusterName", "namespace", "serviceAccount"]
    assigned    = "associationId"
    arn         = "associationArn"
    incarnation = "associationId"
    external    = ["{clusterName}:a-{id}", "a-{id}", "arn:podidentityassociation/{clusterName}/a-{id}"]
    composed    = { associationId = "a-{id}" }
  }

  lookup "ListPodIdentityAssociations" { items = "associations" }
  create "CreatePodIdentityAssociation" {
    repeated = "refused"
    id       = "association.associationId"
    input    = { clientRequestToken = token }
  }
  read "DescribePodIdentityAssociation" { from = "association" }
  update "UpdatePodIdentityAssociation" {}
  delete "DeletePodIdentityAssociation" {}

  connection { keys = ["associationId", "arn", "externalId"] }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
  }
  field "roleArn" {
    doc        = "It must trust pods.eks.amazonaws.com."
    references = ["iam.Role"]
  }
  field "targetRoleArn" {
    clear      = ""
    references = ["iam.Role"]
  }
  field "disableSessionTags" { default = false }
  field "policy" {
    compare = "policy"
    clear   = ""
  }

  example = {
    clusterNameRef = { name = "example" }
    namespace      = "shop"
    serviceAccount = "checkout"
    roleArnRef     = { name = "example" }
  }

  terraform "aws_eks_pod_identity_association" {}
  ack "PodIdentityAssociation" {
    ignored = { clientRequestToken = "Ferrule makes its own tokens" }
  }
}
