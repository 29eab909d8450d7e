service {
  error "ParameterNotFound" { class = "absent" }
  error "InvalidResourceId" { class = "absent" }
  error "ParameterAlreadyExists" { class = "duplicate" }
  error "TooManyUpdates" { class = "busy" }

  shape "TagList" { codec = "pairs" }
  member "PutParameterRequest.Value" { plain = true }
  member "PutParameterRequest.Name" { pattern = "^[A-Za-z0-9/_.-]+$" }

  permission {
    operations = ["PutParameter"]
    actions    = ["kms:Decrypt", "kms:Encrypt", "kms:GenerateDataKey"]
    when       = { "kms:ViaService" = "ssm.*" }
  }
}
