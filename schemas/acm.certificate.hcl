resource "Certificate" {
  doc           = "A certificate that ACM issues. It is Ready once it is validated, and its validationRecords can be used before that."
  grace_seconds = 300
  managed       = { ManagedBy = "" }
  derived       = { ValidationMethod = "string", ValidationRecords = observed.DomainValidationOptions }
  early         = ["ValidationRecords"]

  identity {
    scope       = ["DomainName"]
    assigned    = "CertificateArn"
    arn         = "CertificateArn"
    incarnation = "CertificateArn"
    external    = ["arn:certificate/{id}"]
    composed    = { CertificateArn = "arn" }
  }

  # Without the key types, it lists only two of them.
  lookup "ListCertificates" {
    input = { Includes = { keyTypes = ["RSA_1024", "RSA_2048", "RSA_3072", "RSA_4096", "EC_prime256v1", "EC_secp384r1", "EC_secp521r1"] } }
    items = "CertificateSummaryList"
    match = { DomainName = id.DomainName }
  }
  create "RequestCertificate" {
    repeated = "duplicates"
    omit     = ["IdempotencyToken", "ManagedBy", "Options.ValidationMethod"]
  }
  read "DescribeCertificate" { from = "Certificate" }
  update "UpdateCertificateOptions" {}
  delete "DeleteCertificate" { waits_for = ["InUseBy"] }

  state "Status" {
    ready    = ["ISSUED"]
    degraded = ["PENDING_VALIDATION", "INACTIVE", "EXPIRED"]
    failed   = ["FAILED", "VALIDATION_TIMED_OUT", "REVOKED"]
    reason   = "FailureReason"
  }

  permission {
    operations = ["RequestCertificate"]
    actions    = ["acm-pca:GetCertificate", "acm-pca:IssueCertificate", "acm-pca:ListPermissions"]
  }

  connection { keys = ["CertificateArn"] }

  field "DomainName" { compare = "caseless" }
  field "SubjectAlternativeNames" {
    compare   = "caseless"
    immutable = true
  }
  field "ValidationMethod" {
    default      = "DNS"
    send_default = true # AWS's own is EMAIL
    immutable    = true
  }
  field "DomainValidationOptions" {
    doc         = "Where the emails for a validation go."
    create_only = true
  }
  field "KeyAlgorithm" {
    default   = "RSA_2048"
    immutable = true
  }
  field "CertificateAuthorityArn" {
    immutable  = true
    references = ["acm-pca.CertificateAuthority"]
  }
  field "Options.CertificateTransparencyLoggingPreference" { default = "ENABLED" }
  field "Options.Export" {
    default   = "DISABLED"
    immutable = true
  }

  example = { domainName = "www.example.com" }

  terraform "aws_acm_certificate" {
    fields  = { validation_option = "DomainValidationOptions" }
    unset   = { validation_method = "NONE" }
    ignored = { early_renewal_duration = "ACM renews it by itself" }
    unsupported = {
      certificate_body  = "importing a certificate is not managed"
      certificate_chain = "importing a certificate is not managed"
      private_key       = "importing a certificate is not managed"
    }
  }
  terraform "aws_acm_certificate_validation" {
    parent  = { certificate_arn = "CertificateArn" }
    ignored = { validation_record_fqdns = "the certificate is Ready only once it is issued" }
  }
  provider_aws "Certificate" {}
  ack "Certificate" {}
}
