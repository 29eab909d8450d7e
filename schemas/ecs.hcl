service {
  shape "Tags" { codec = "pairs" }

  member "RegisterTaskDefinitionRequest.family" { pattern = "^[A-Za-z0-9_-]{1,255}$" }
  member "ContainerDefinition.name" { required = true }
  # It names a secret, and is none.
  member "ContainerDefinition.repositoryCredentials" { sensitive = false }
  member "KeyValuePair.name" {
    sensitive = false
    required  = true
  }
  member "KeyValuePair.value" { plain = true }
  member "ResourceRequirement.sharingStrategy" { skip = true } # a union
  skip = ["inferenceAccelerators"] # AWS has retired them

  tags {
    update "UntagResource" {
      each  = "tags"
      on    = ["remove"]
      batch = 50
      input = { resourceArn = observed.taskDefinitionArn, tagKeys = keys }
    }
    update "TagResource" {
      each  = "tags"
      batch = 50
      input = { resourceArn = observed.taskDefinitionArn, tags = items }
    }
  }
}
