resource "FargateProfile" {
  doc           = "Says which pods run on Fargate. Only its tags can change, and deleting it deletes those pods."
  grace_seconds = 120
  listed_within = "clusterName"

  identity {
    name        = "fargateProfileName"
    scope       = ["clusterName"]
    arn         = "fargateProfileArn"
    incarnation = "fargateProfileArn"
    external    = ["{clusterName}:{fargateProfileName}", "{fargateProfileName}", "arn:fargateprofile/{clusterName}/{fargateProfileName}/{id}"]
  }

  list "ListFargateProfiles" { items = "fargateProfileNames" }
  create "CreateFargateProfile" {
    repeated = "refused"
    input    = { clientRequestToken = token }
  }
  read "DescribeFargateProfile" { from = "fargateProfile" }
  delete "DeleteFargateProfile" {}

  state "status" {
    ready    = ["ACTIVE"]
    busy     = ["CREATING"]
    failed   = ["CREATE_FAILED", "DELETE_FAILED"]
    deleting = ["DELETING"]
    reason   = "health.issues.0.message"
  }

  connection { keys = ["fargateProfileName", "arn"] }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
    changes_target = true
  }
  field "podExecutionRoleArn" {
    immutable  = true
    references = ["iam.Role"]
  }
  field "subnets" {
    compare        = "set"
    doc            = "Private subnets only."
    immutable      = true
    references     = ["ec2.Subnet"]
    reference_path = "SubnetId"
  }
  field "selectors" {
    required  = true
    max       = 5
    key       = ["namespace", "labels"]
    immutable = true
  }

  example = {
    clusterNameRef         = { name = "example" }
    podExecutionRoleArnRef = { name = "example" }
    selectors              = [{ namespace = "batch" }]
  }

  terraform "aws_eks_fargate_profile" {}
  provider_aws "FargateProfile" {}
  ack "FargateProfile" {
    ignored = { clientRequestToken = "Ferrule makes its own tokens" }
  }
}
