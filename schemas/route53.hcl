service {
  unique_in = "account"

  # The SDK has a number where the model has a text.
  member "ListResourceRecordSetsResponse.MaxItems" { skip = true }
  member "ResourceRecordSet.Region" { open = true }
  member "ResourceRecordSet.AZAffinity" { skip = true }
  member "AliasTarget.EvaluateTargetHealth" { required = false }

  error "NoSuchHostedZone" { class = "absent" }
  error "PriorRequestNotComplete" { class = "throttled" }
}
