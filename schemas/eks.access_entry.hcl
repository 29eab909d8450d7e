resource "AccessEntry" {
  doc             = "Lets an IAM role or user into a cluster, with access policies or as Kubernetes groups."
  setting_of      = "clusterName"
  interchangeable = ["accessPolicies", "kubernetesGroups"]
  grace_seconds   = 120
  listed_within   = "clusterName"

  identity {
    scope       = ["principalArn", "clusterName"]
    arn         = "accessEntryArn"
    incarnation = "accessEntryArn"
    # The entry's own ARN lacks the principal's path, so it serves only where there is none.
    external = ["arn:access-entry/{clusterName}/{type}/{owner}/{principal}/{id}", "{clusterName}:{principalArn*}", "{principalArn*}"]
    composed = { principalArn = "arn:{partition}:iam::{owner}:{type}/{principal}" }
  }

  list "ListAccessEntries" { items = "accessEntries" }
  create "CreateAccessEntry" {
    repeated = "refused"
    input    = { clientRequestToken = token }
  }
  read "DescribeAccessEntry" { from = "accessEntry" }
  read "ListAssociatedAccessPolicies" {
    from = "associatedAccessPolicies"
    into = "accessPolicies"
  }
  update "UpdateAccessEntry" {}
  update "AssociateAccessPolicy" { each = "accessPolicies" }
  update "DisassociateAccessPolicy" {
    each = "accessPolicies"
    on   = ["remove"]
  }
  delete "DeleteAccessEntry" {}

  # The cluster may be on its way to such a mode.
  error "InvalidRequestException" {
    message = "authentication mode must be set"
    class   = "propagating"
  }

  connection { keys = ["arn", "username"] }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
  }
  field "principalArn" { references = ["iam.Role"] }
  field "type" {
    default   = "STANDARD"
    immutable = true
  }
  field "kubernetesGroups" {
    compare = "set"
    clear   = []
  }
  field "accessPolicies" {
    from = "AssociateAccessPolicy"
    omit = ["clusterName", "principalArn"]
    many = "list"
    key  = ["policyArn", "accessScope.type", "accessScope.namespaces"]
    # AWS does not say that associating again changes the scope.
    one_per = "policyArn"
  }
  field "accessPolicies.accessScope.namespaces" { compare = "set" }

  example = { clusterNameRef = { name = "example" }, principalArnRef = { name = "example" } }

  terraform "aws_eks_access_entry" {}
  terraform "aws_eks_access_policy_association" {
    parent = { principal_arn = "principalArn", cluster_name = "clusterName" }
    into   = "accessPolicies"
  }
  ack "AccessEntry" {}
}
