resource "Repository" {
  doc          = "A private image repository, with its access and lifecycle policies."
  holds_data   = true
  tagging_type = "ecr:repository"

  identity {
    name        = "repositoryName"
    arn         = "repositoryArn"
    incarnation = "createdAt"
    external    = ["{repositoryName*}", "arn:repository/{repositoryName*}"]
  }

  list "DescribeRepositories" {
    items = "repositories"
    id    = "repositoryName"
  }
  create "CreateRepository" {
    repeated = "refused"
    omit     = ["registryId"]
  }
  read "DescribeRepositories" {
    input = { repositoryNames = [id.repositoryName] }
    from  = "repositories.0"
    survey "DescribeRepositories" {
      items = "repositories"
      id    = "repositoryName"
    }
  }
  read "GetRepositoryPolicy" { optional = true }
  read "GetLifecyclePolicy" {
    omit     = ["lastEvaluatedAt"]
    optional = true
  }

  update "PutImageScanningConfiguration" {}
  update "PutImageTagMutability" {}
  update "SetRepositoryPolicy" { on = ["set"] }
  update "DeleteRepositoryPolicy" {
    on     = ["clear"]
    fields = ["policyText"]
  }
  update "PutLifecyclePolicy" { on = ["set"] }
  update "DeleteLifecyclePolicy" {
    on     = ["clear"]
    fields = ["lifecyclePolicyText"]
  }
  delete "DeleteRepository" {
    input = { force = spec.forceDelete }
  }

  error "RepositoryNotFoundException" { class = "absent" }
  error "RepositoryPolicyNotFoundException" { class = "absent" }
  error "LifecyclePolicyNotFoundException" { class = "absent" }
  error "RepositoryAlreadyExistsException" { class = "duplicate" }
  error "RepositoryNotEmptyException" {
    class  = "needs-user"
    advice = "To delete its images too, set spec.forProvider.forceDelete"
  }

  connection { keys = ["repositoryUri", "repositoryArn"] }

  field "imageTagMutability" { default = "MUTABLE" }
  field "imageTagMutabilityExclusionFilters" {
    key   = ["filter"]
    clear = null
  }
  field "imageScanningConfiguration.scanOnPush" { default = false }
  field "encryptionConfiguration" { immutable = true }
  field "encryptionConfiguration.encryptionType" { default = "AES256" }
  field "encryptionConfiguration.kmsKey" {
    doc        = "A key's id or ARN, and not an alias."
    compare    = "name-or-arn"
    references = ["kms.Key"]
  }
  field "policyText" {
    from    = "SetRepositoryPolicy.policyText"
    compare = "policy"
  }
  field "lifecyclePolicyText" {
    from    = "PutLifecyclePolicy.lifecyclePolicyText"
    compare = "json"
  }
  field "forceDelete" {
    doc          = "Deletes it even while it has images."
    from         = "DeleteRepository.force"
    request_only = true
  }

  example = {}

  terraform "aws_ecr_repository" {
    attributes = { repository_url = "repositoryUri" }
  }
  terraform "aws_ecr_repository_policy" {
    parent = { repository = "repositoryName" }
    fields = { policy = "policyText" }
  }
  terraform "aws_ecr_lifecycle_policy" {
    parent = { repository = "repositoryName" }
    fields = { policy = "lifecyclePolicyText" }
  }
  provider_aws "Repository" {}
  ack "Repository" {
    fields = { lifecyclePolicy = "lifecyclePolicyText", policy = "policyText" }
  }
}
