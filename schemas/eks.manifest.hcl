resource "Manifest" {
  doc     = "Keeps a bundle of Kubernetes objects applied in an EKS cluster that a Cluster object of its namespace holds."
  part_of = "clusterName"
  bundle  = true
  derived = { clusterArn = "string", objects = "strings" }

  identity {
    scope    = ["clusterName"]
    external = []
  }

  read "DescribeCluster" {
    input  = { name = id.clusterName }
    from   = "cluster"
    into   = "cluster"
    hidden = true
  }

  field "clusterName" {
    references     = ["eks.Cluster"]
    reference_path = "name"
    from           = "DescribeCluster.name"
  }
  field "content" {
    doc      = "The objects, as YAML or JSON documents. One without a namespace goes into default."
    type     = "string"
    required = true
    max      = 1048576
    compare  = "yaml"
  }
  field "force" {
    doc  = "Takes over fields that another manager owns, instead of reporting a conflict."
    type = "boolean"
  }

  example = {
    clusterNameRef = { name = "example" }
    content        = <<-YAML
      apiVersion: v1
      kind: Namespace
      metadata: {name: shop}
    YAML
  }
}
