type "AWS::APS::Workspace" {
  connection = ["WorkspaceId", "PrometheusEndpoint"]

  property "KmsKeyArn" { references = ["kms.Key.Arn"] }

  example = {
    alias = "example"
  }
}
