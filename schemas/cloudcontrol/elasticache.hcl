type "AWS::ElastiCache::SubnetGroup" {
  property "SubnetIds" { references = ["ec2.Subnet.SubnetId"] }

  example = {
    description = "The private subnets"
    subnetIds   = ["subnet-0a1b2c3d4e5f60718", "subnet-1a1b2c3d4e5f60718"]
  }
}

type "AWS::ElastiCache::ParameterGroup" {
  property "CacheParameterGroupFamily" { compare = "caseless" }

  example = {
    cacheParameterGroupFamily = "valkey8"
    description               = "Evicts the least recently used"
    properties                = { "maxmemory-policy" = "allkeys-lru" }
  }
}

type "AWS::ElastiCache::ReplicationGroup" {
  connection = ["PrimaryEndPoint.Address", "PrimaryEndPoint.Port", "ReaderEndPoint.Address", "ConfigurationEndPoint.Address", "AuthToken"]

  property "CacheSubnetGroupName" { references = ["elasticache.SubnetGroup.CacheSubnetGroupName"] }
  property "SecurityGroupIds" { references = ["ec2.SecurityGroup.GroupId"] }
}
