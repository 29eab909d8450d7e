type "AWS::RDS::DBCluster" {
  connection = ["Endpoint.Address", "Endpoint.Port", "ReadEndpoint.Address", "DatabaseName", "MasterUsername", "MasterUserPassword", "MasterUserSecret.SecretArn"]

  property "DBSubnetGroupName" { references = ["rds.DbSubnetGroup.DBSubnetGroupName"] }
  property "VpcSecurityGroupIds" { references = ["ec2.SecurityGroup.GroupId"] }
  property "DBClusterParameterGroupName" { references = ["rds.DbClusterParameterGroup.DBClusterParameterGroupName"] }
  property "KmsKeyId" { references = ["kms.Key.Arn"] }
  property "MasterUserPassword" { secret = true }

  example = {
    engine                      = "aurora-postgresql"
    masterUsername              = "app"
    masterUserPasswordSecretRef = { name = "example-login", key = "password" }
    storageEncrypted            = true
  }
}

type "AWS::RDS::DBParameterGroup" {
  property "Family" { compare = "caseless" }

  example = {
    family      = "postgres16"
    description = "Logs slow statements"
    parameters  = { log_min_duration_statement = "500" }
  }
}

type "AWS::RDS::DBClusterParameterGroup" {
  property "Family" { compare = "caseless" }

  example = {
    family      = "aurora-postgresql16"
    description = "Requires TLS"
    parameters  = { "rds.force_ssl" = "1" }
  }
}
