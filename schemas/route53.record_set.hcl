resource "RecordSet" {
  doc           = "The DNS records of one name and type in a hosted zone, or an alias."
  setting_of    = "HostedZoneId"
  checks_parent = true
  listed_within = "HostedZoneId"
  managed       = { TrafficPolicyInstanceId = "" }

  identity {
    scope    = ["Name", "HostedZoneId", "Type", "SetIdentifier"]
    external = ["{HostedZoneId}/{Name}/{Type}/{SetIdentifier*}", "{HostedZoneId}/{Name}/{Type}", "{Name*}"]
  }

  list "ListResourceRecordSets" {
    items = "ResourceRecordSets"
    id    = "Name"
  }
  create "ChangeResourceRecordSets" {
    repeated = "refused"
    input = {
      HostedZoneId = id.HostedZoneId
      ChangeBatch = { Changes = [{
        Action = "CREATE"
        ResourceRecordSet = {
          Name                 = id.Name
          Type                 = id.Type
          SetIdentifier        = id.SetIdentifier
          Region               = spec.LatencyRegion
          Weight               = spec.Weight
          GeoLocation          = spec.GeoLocation
          Failover             = spec.Failover
          MultiValueAnswer     = spec.MultiValueAnswer
          TTL                  = spec.TTL
          ResourceRecords      = spec.ResourceRecords
          AliasTarget          = spec.AliasTarget
          HealthCheckId        = spec.HealthCheckId
          CidrRoutingConfig    = spec.CidrRoutingConfig
          GeoProximityLocation = spec.GeoProximityLocation
        }
      }] }
    }
  }
  # The list starts at this record, or else at the one that follows it.
  read "ListResourceRecordSets" {
    input    = { StartRecordName = id.Name, StartRecordType = id.Type, StartRecordIdentifier = id.SetIdentifier, MaxItems = "1" }
    from     = "ResourceRecordSets"
    match    = { Name = id.Name, Type = id.Type, SetIdentifier = id.SetIdentifier }
    one_page = true
  }
  update "ChangeResourceRecordSets" {
    resets = true
    input = {
      ChangeBatch = { Changes = [{
        Action = "UPSERT"
        ResourceRecordSet = {
          Name                 = id.Name
          Type                 = id.Type
          SetIdentifier        = id.SetIdentifier
          Region               = spec.LatencyRegion
          Weight               = spec.Weight
          GeoLocation          = spec.GeoLocation
          Failover             = spec.Failover
          MultiValueAnswer     = spec.MultiValueAnswer
          TTL                  = spec.TTL
          ResourceRecords      = spec.ResourceRecords
          AliasTarget          = spec.AliasTarget
          HealthCheckId        = spec.HealthCheckId
          CidrRoutingConfig    = spec.CidrRoutingConfig
          GeoProximityLocation = spec.GeoProximityLocation
        }
      }] }
    }
  }
  # AWS deletes a record only if it is told all of it.
  delete "ChangeResourceRecordSets" {
    input = {
      ChangeBatch = { Changes = [{
        Action = "DELETE"
        ResourceRecordSet = {
          Name                 = id.Name
          Type                 = id.Type
          SetIdentifier        = id.SetIdentifier
          Region               = if_observed.Region
          Weight               = if_observed.Weight
          GeoLocation          = if_observed.GeoLocation
          Failover             = if_observed.Failover
          MultiValueAnswer     = if_observed.MultiValueAnswer
          TTL                  = if_observed.TTL
          ResourceRecords      = if_observed.ResourceRecords
          AliasTarget          = if_observed.AliasTarget
          HealthCheckId        = if_observed.HealthCheckId
          CidrRoutingConfig    = if_observed.CidrRoutingConfig
          GeoProximityLocation = if_observed.GeoProximityLocation
        }
      }] }
    }
  }

  error "InvalidChangeBatch" {
    message = "but it already exists"
    class   = "duplicate"
  }
  error "InvalidChangeBatch" {
    message = "but it was not found"
    class   = "absent"
  }
  error "InvalidChangeBatch" {
    message = "do not match the current values"
    class   = "busy"
  }

  connection { keys = ["Name"] }

  field "HostedZoneId" {
    from       = "ChangeResourceRecordSets.HostedZoneId"
    references = ["route53.HostedZone.Id"]
  }
  field "Name" {
    doc     = "The whole name, with that of the zone."
    from    = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.Name"
    compare = "dns-name"
  }
  field "Type" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.Type" }
  field "SetIdentifier" {
    doc     = "Tells apart the records that share a name and type under a routing policy."
    from    = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.SetIdentifier"
    default = ""
  }
  field "TTL" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.TTL" }
  field "ResourceRecords" {
    doc  = "A text for TXT or SPF that has no quotes gets them."
    from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.ResourceRecords"
    key  = ["Value"]
  }
  field "AliasTarget" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.AliasTarget" }
  field "AliasTarget.DNSName" {
    compare    = "dns-name"
    references = ["elbv2.LoadBalancer.DNSName", "cloudfront.Distribution.DomainName", "route53.RecordSet.Name"]
  }
  field "AliasTarget.HostedZoneId" {
    doc        = "That of the target. CloudFront's is Z2FDTNDATAQYW2."
    references = ["elbv2.LoadBalancer.CanonicalHostedZoneID", "route53.HostedZone.Id"]
  }
  field "HealthCheckId" {
    from       = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.HealthCheckId"
    references = ["route53.HealthCheck.HealthCheckId"]
  }
  field "LatencyRegion" {
    from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.Region"
    read = "Region"
  }
  field "Weight" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.Weight" }
  field "Failover" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.Failover" }
  field "MultiValueAnswer" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.MultiValueAnswer" }
  field "GeoLocation" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.GeoLocation" }
  field "GeoProximityLocation" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.GeoProximityLocation" }
  field "CidrRoutingConfig" { from = "ChangeResourceRecordSets.ChangeBatch.Changes.ResourceRecordSet.CidrRoutingConfig" }

  example = {
    hostedZoneIdRef = { name = "example" }
    name            = "www.example.com"
    type            = "A"
    ttl             = 300
    resourceRecords = [{ value = "192.0.2.1" }]
  }

  terraform "aws_route53_record" {
    id = "{fqdn}"
    fields = {
      zone_id                          = "HostedZoneId"
      records                          = "ResourceRecords"
      alias                            = "AliasTarget"
      "alias.name"                     = "DNSName"
      weighted_routing_policy          = ""
      latency_routing_policy           = ""
      "latency_routing_policy.region"  = "LatencyRegion"
      failover_routing_policy          = ""
      "failover_routing_policy.type"   = "Failover"
      multivalue_answer_routing_policy = "MultiValueAnswer"
      cidr_routing_policy              = "CidrRoutingConfig"
      geoproximity_routing_policy      = "GeoProximityLocation"
      geolocation_routing_policy       = "GeoLocation"
      continent                        = "ContinentCode"
      country                          = "CountryCode"
      subdivision                      = "SubdivisionCode"
    }
    stated     = { name = "fqdn" } # a name may leave out the zone's
    via        = { multivalue_answer_routing_policy = "positive" }
    attributes = { fqdn = "Name" }
    ignored    = { allow_overwrite = "the adoption policy says this" }
  }
  provider_aws "ResourceRecordSet" {
    fields = { zoneId = "HostedZoneId" }
  }
}
