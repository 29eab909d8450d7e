service {
  shape "TagList" { codec = "pairs" }

  member "RequestCertificateRequest.SubjectAlternativeNames" { min = null }

  error "ResourceNotFoundException" { class = "absent" }
  error "ResourceInUseException" { class = "busy" }

  tags {
    read "ListTagsForCertificate" {
      from = "Tags"
      into = "Tags"
    }
    update "RemoveTagsFromCertificate" {
      each  = "Tags"
      on    = ["remove"]
      batch = 50
      input = { Tags = items }
    }
    update "AddTagsToCertificate" {
      each  = "Tags"
      batch = 50
      input = { Tags = items }
    }
  }
}
