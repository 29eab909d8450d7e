stories:
  - - domainName: shop.example.com
      subjectAlternativeNames: ["*.shop.example.com", till.example.com]
      validationMethod: DNS
      keyAlgorithm: EC_prime256v1
      options: {export: ENABLED}
      tags: {team: a, stage: test}
    - options.certificateTransparencyLoggingPreference: DISABLED
      tags: {team: b, cost: c}
    - {options.certificateTransparencyLoggingPreference: null, tags: null}
  - - domainName: mail.example.com
      validationMethod: EMAIL
      domainValidationOptions: [{domainName: mail.example.com, validationDomain: example.com}]
  - - domainName: internal.example.com
      certificateAuthorityArn: arn:aws:acm-pca:us-east-1:123456789012:certificate-authority/0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f
drift: [RemoveTagsFromCertificate, {CertificateArn: $id, Tags: [{Key: team}]}]
destroy: [[DeleteCertificate, {CertificateArn: $id}]]
smallEdit: {tags: {extra: e}}
