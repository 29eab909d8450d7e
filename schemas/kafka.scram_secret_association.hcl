resource "ScramSecretAssociation" {
  doc           = "Lets the users in some Secrets Manager secrets sign in to an MSK cluster. A cluster can have several."
  setting_of    = "ClusterArn"
  drain         = ["SecretArnList"]
  listed_within = "ClusterArn"

  identity {
    scope    = ["ClusterArn"]
    external = ["arn:cluster/{name}/{id}"]
    composed = { ClusterArn = "arn" }
  }
  parent "ListTagsForResource" {
    input = { ResourceArn = id.ClusterArn }
  }

  read "ListScramSecrets" {}
  update "BatchAssociateScramSecret" {
    each     = "SecretArnList"
    batch    = 10
    input    = { SecretArnList = items }
    failures = { list = "UnprocessedScramSecrets", item = "SecretArn", code = "ErrorCode", message = "ErrorMessage" }
  }
  update "BatchDisassociateScramSecret" {
    each     = "SecretArnList"
    on       = ["remove"]
    batch    = 10
    input    = { SecretArnList = items }
    failures = { list = "UnprocessedScramSecrets", item = "SecretArn", code = "ErrorCode", message = "ErrorMessage" }
  }

  error "BadRequestException" {
    message = "at most"
    class   = "full"
  }
  # One code covers a wrong name, a repeated call and a secret that MSK cannot read yet.
  error "InvalidSecretArn" {
    class      = "propagating"
    unmodelled = true
  }

  field "ClusterArn" {
    from       = "BatchAssociateScramSecret.ClusterArn"
    references = ["kafka.Cluster"]
  }
  field "SecretArnList" {
    doc        = "Each secret's name starts with AmazonMSK_, and it has a customer-managed key."
    from       = "BatchAssociateScramSecret.SecretArnList"
    required   = true
    compare    = "set"
    shared     = true
    references = ["secretsmanager.Secret"]
  }

  example = {
    clusterArnRef = { name = "example" }
    secretArnList = ["arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_example-a1b2c3"]
  }

  permission {
    operations = ["BatchAssociateScramSecret"]
    actions    = ["secretsmanager:GetSecretValue"]
    resources  = ["arn:*:secretsmanager:*:*:secret:AmazonMSK_*"]
  }

  terraform "aws_msk_scram_secret_association" {}
  terraform "aws_msk_single_scram_secret_association" {}
  ack "Cluster" {
    only   = "associatedSCRAMSecrets"
    fields = { id = "ClusterArn", associatedSCRAMSecrets = "SecretArnList" }
  }
}
