# Generated from schemas/acm.certificate.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "202"
  name: certificates.acm.aws.ferrule.dev
spec:
  group: acm.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Certificate
    plural: certificates
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.conditions[?(@.type=='Synced')].reason
      name: REASON
      type: string
    - jsonPath: .status.externalName
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .status.conditions[?(@.type=='Synced')].message
      name: MESSAGE
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: A certificate that ACM issues. It is Ready once it is validated, and its validationRecords can be used before that.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: The desired state. Ferrule never writes to it.
            properties:
              adoption:
                description: Whether and how this object takes over a resource that exists already.
                properties:
                  force:
                    description: With IfExists or Required, takes the resource from another object. The provider config must allow it.
                    type: boolean
                  matchTags:
                    additionalProperties:
                      type: string
                    description: Tags that the resource must have. They find one that the spec gives no unique name for.
                    type: object
                  policy:
                    description: Never; IfOwned, for what the same manifest made elsewhere; IfExists, also for what has no owner; or Required, which also never creates. Defaults to Required with an external name, and else to the provider config's.
                    enum:
                    - Never
                    - IfOwned
                    - IfExists
                    - Required
                    - null
                    type: string
                type: object
              deletionPolicy:
                description: Whether deleting this object deletes the AWS resource (Delete) or keeps it (Orphan). Unset here and in the provider config, what holds data, was adopted or is used by a kept resource is kept.
                enum:
                - Delete
                - Orphan
                - null
                type: string
              dependsOn:
                description: Objects that must be Ready before this one is created, and that are deleted after it.
                items:
                  properties:
                    kind:
                      description: The object's kind, written as service.Kind.
                      type: string
                    name:
                      description: The object's name.
                      type: string
                    namespace:
                      description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
              forProvider:
                default: {}
                description: The settings of the AWS resource.
                properties:
                  certificateAuthorityArn:
                    description: "From 20 to 2048 characters. Immutable. AWS member CertificateAuthorityArn: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    maxLength: 2048
                    minLength: 20
                    pattern: ^(?:arn:[\w+=/,.@-]+:acm-pca:[\w+=/,.@-]*:[0-9]+:[\w+=,.@-]+(/[\w+=,.@-]+)*)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  certificateAuthorityArnRef:
                    description: Takes certificateAuthorityArn from atProvider.arn of acm-pca.CertificateAuthority, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - acm-pca.CertificateAuthority
                        type: string
                      name:
                        description: The object's name.
                        maxLength: 253
                        minLength: 1
                        type: string
                      namespace:
                        description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                        type: string
                    required:
                    - name
                    type: object
                  certificateAuthorityArnSelector:
                    description: Takes certificateAuthorityArn from atProvider.arn of acm-pca.CertificateAuthority, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - acm-pca.CertificateAuthority
                        type: string
                      matchControllerRef:
                        description: The object must have the same controller as this one in its ownerReferences.
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: Labels that the object must have.
                        type: object
                      namespace:
                        description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                        type: string
                    type: object
                  domainName:
                    description: "Required. Letter case does not matter. From 1 to 253 characters. Immutable. AWS member DomainName: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    maxLength: 253
                    minLength: 1
                    type: string
                  domainValidationOptions:
                    description: "Where the emails for a validation go. From 1 to 100 entries. Used only on create. AWS member DomainValidationOptions: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    items:
                      properties:
                        domainName:
                          description: "Required. From 1 to 253 characters. Used only on create. AWS member DomainName: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/DomainValidationOption"
                          maxLength: 253
                          minLength: 1
                          type: string
                        validationDomain:
                          description: "Required. From 1 to 253 characters. Used only on create. AWS member ValidationDomain: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/DomainValidationOption"
                          maxLength: 253
                          minLength: 1
                          type: string
                      required:
                      - domainName
                      - validationDomain
                      type: object
                    maxItems: 100
                    minItems: 1
                    type: array
                  keyAlgorithm:
                    description: "AWS's default is \"RSA_2048\". One of RSA_1024, RSA_2048, RSA_3072, RSA_4096, EC_prime256v1, EC_secp384r1, EC_secp521r1. Immutable. AWS member KeyAlgorithm: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    enum:
                    - RSA_1024
                    - RSA_2048
                    - RSA_3072
                    - RSA_4096
                    - EC_prime256v1
                    - EC_secp384r1
                    - EC_secp521r1
                    type: string
                  options:
                    description: "Updated by UpdateCertificateOptions. AWS member Options: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    properties:
                      certificateTransparencyLoggingPreference:
                        description: "AWS's default is \"ENABLED\". One of ENABLED, DISABLED. Updated by UpdateCertificateOptions. AWS member CertificateTransparencyLoggingPreference: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/CertificateOptions"
                        enum:
                        - ENABLED
                        - DISABLED
                        type: string
                      export:
                        description: "AWS's default is \"DISABLED\". One of ENABLED, DISABLED. Immutable. AWS member Export: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/CertificateOptions"
                        enum:
                        - ENABLED
                        - DISABLED
                        type: string
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  subjectAlternativeNames:
                    description: "Order and letter case do not matter. At most 100 entries. Immutable. AWS member SubjectAlternativeNames: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    items:
                      maxLength: 253
                      minLength: 1
                      type: string
                    maxItems: 100
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by RemoveTagsFromCertificate, AddTagsToCertificate. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    type: object
                  validationMethod:
                    description: "AWS's default is \"DNS\". One of EMAIL, DNS, HTTP. Immutable. AWS member ValidationMethod: https://docs.aws.amazon.com/goto/WebAPI/acm-2015-12-08/RequestCertificate"
                    enum:
                    - EMAIL
                    - DNS
                    - HTTP
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set at most one of certificateAuthorityArn, certificateAuthorityArnRef, certificateAuthorityArnSelector
                  rule: "(has(self.certificateAuthorityArn) ? 1 : 0) + (has(self.certificateAuthorityArnRef) ? 1 : 0) + (has(self.certificateAuthorityArnSelector) ? 1 : 0) <= 1"
              ignoreChanges:
                description: Paths in forProvider that are sent on create and then left alone, such as tags or targets.input.
                items:
                  type: string
                type: array
              managementPolicies:
                default:
                - "*"
                description: "What Ferrule may do in AWS: \"*\", or Observe with any of Create, Update and Delete."
                items:
                  enum:
                  - "*"
                  - Observe
                  - Create
                  - Update
                  - Delete
                  type: string
                maxItems: 5
                minItems: 1
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: The provider config that supplies credentials and the default region.
                properties:
                  kind:
                    default: ClusterProviderConfig
                    description: The kind of the provider config.
                    enum:
                    - ClusterProviderConfig
                    - ProviderConfig
                    type: string
                  name:
                    default: default
                    description: The name of the provider config.
                    type: string
                type: object
              replacement:
                description: Any text. A new one lets immutable fields change in the same edit, and approves one replacement of the resource.
                maxLength: 256
                type: string
              sharedLists:
                description: Lists in forProvider that others also write, such as ingress. Only items that this object once declared are removed from them.
                items:
                  type: string
                type: array
              values:
                additionalProperties:
                  properties:
                    escape:
                      description: url percent-encodes the value, so that it can stand in any part of a URL.
                      enum:
                      - url
                      - null
                      type: string
                    kind:
                      description: The object's kind, written as service.Kind.
                      type: string
                    name:
                      description: The object's name.
                      type: string
                    namespace:
                      description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    path:
                      description: A dotted path in the object's status.atProvider, such as arn.
                      type: string
                    secretKeyRef:
                      description: "In place of kind, name and path: a key of a Secret. A field that uses the value is never shown."
                      properties:
                        key:
                          description: The key in the Secret that holds the value.
                          maxLength: 253
                          minLength: 1
                          type: string
                        name:
                          description: The Secret's name.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          type: string
                        namespace:
                          description: Accepted only when it is this object's own namespace.
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    trimPrefix:
                      description: Text to drop from the start of the value.
                      type: string
                  type: object
                description: Fields of other objects and keys of Secrets, each written as $(name) in any string of forProvider. $$(name) stands for the text $(name).
                type: object
              writeConnectionSecretToRef:
                description: A Secret in this namespace that Ferrule creates and fills with connection details.
                properties:
                  name:
                    description: The Secret's name.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                  namespace:
                    description: Accepted only when it is this object's own namespace.
                    type: string
                required:
                - name
                type: object
            type: object
            x-kubernetes-validations:
            - message: managementPolicies must be ["*"], or Observe with any of Create, Update and Delete
              rule: self.managementPolicies == ['*'] || ('Observe' in self.managementPolicies && !('*' in self.managementPolicies))
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.domainName is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.domainName)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  acmeAccountId:
                    description: AWS member AcmeAccountId.
                    type: string
                  acmeEndpointArn:
                    description: AWS member AcmeEndpointArn.
                    type: string
                  arn:
                    description: AWS member Arn.
                    type: string
                  certificateArn:
                    description: AWS member CertificateArn.
                    type: string
                  certificateAuthorityArn:
                    description: AWS member CertificateAuthorityArn.
                    type: string
                  certificateKeyPairOrigin:
                    description: AWS member CertificateKeyPairOrigin.
                    type: string
                  createdAt:
                    description: AWS member CreatedAt.
                    format: date-time
                    type: string
                  domainName:
                    description: AWS member DomainName.
                    type: string
                  domainValidationOptions:
                    description: AWS member DomainValidationOptions.
                    items:
                      properties:
                        domainName:
                          description: AWS member DomainName.
                          type: string
                        httpRedirect:
                          description: AWS member HttpRedirect.
                          properties:
                            redirectFrom:
                              description: AWS member RedirectFrom.
                              type: string
                            redirectTo:
                              description: AWS member RedirectTo.
                              type: string
                          type: object
                        resourceRecord:
                          description: AWS member ResourceRecord.
                          properties:
                            name:
                              description: AWS member Name.
                              type: string
                            type:
                              description: AWS member Type.
                              type: string
                            value:
                              description: AWS member Value.
                              type: string
                          type: object
                        validationDomain:
                          description: AWS member ValidationDomain.
                          type: string
                        validationEmails:
                          description: AWS member ValidationEmails.
                          items:
                            type: string
                          type: array
                        validationMethod:
                          description: AWS member ValidationMethod.
                          type: string
                        validationStatus:
                          description: AWS member ValidationStatus.
                          type: string
                      type: object
                    type: array
                  extendedKeyUsages:
                    description: AWS member ExtendedKeyUsages.
                    items:
                      properties:
                        name:
                          description: AWS member Name.
                          type: string
                        oid:
                          description: AWS member OID.
                          type: string
                      type: object
                    type: array
                  failureReason:
                    description: AWS member FailureReason.
                    type: string
                  importedAt:
                    description: AWS member ImportedAt.
                    format: date-time
                    type: string
                  inUseBy:
                    description: AWS member InUseBy.
                    items:
                      type: string
                    type: array
                  issuedAt:
                    description: AWS member IssuedAt.
                    format: date-time
                    type: string
                  issuer:
                    description: AWS member Issuer.
                    type: string
                  keyAlgorithm:
                    description: AWS member KeyAlgorithm.
                    type: string
                  keyUsages:
                    description: AWS member KeyUsages.
                    items:
                      properties:
                        name:
                          description: AWS member Name.
                          type: string
                      type: object
                    type: array
                  managedBy:
                    description: AWS member ManagedBy.
                    type: string
                  notAfter:
                    description: AWS member NotAfter.
                    format: date-time
                    type: string
                  notBefore:
                    description: AWS member NotBefore.
                    format: date-time
                    type: string
                  options:
                    description: AWS member Options.
                    properties:
                      certificateTransparencyLoggingPreference:
                        description: AWS member CertificateTransparencyLoggingPreference.
                        type: string
                      export:
                        description: AWS member Export.
                        type: string
                      validationMethod:
                        description: AWS member ValidationMethod.
                        type: string
                    type: object
                  renewalEligibility:
                    description: AWS member RenewalEligibility.
                    type: string
                  renewalSummary:
                    description: AWS member RenewalSummary.
                    properties:
                      domainValidationOptions:
                        description: AWS member DomainValidationOptions.
                        items:
                          properties:
                            domainName:
                              description: AWS member DomainName.
                              type: string
                            httpRedirect:
                              description: AWS member HttpRedirect.
                              properties:
                                redirectFrom:
                                  description: AWS member RedirectFrom.
                                  type: string
                                redirectTo:
                                  description: AWS member RedirectTo.
                                  type: string
                              type: object
                            resourceRecord:
                              description: AWS member ResourceRecord.
                              properties:
                                name:
                                  description: AWS member Name.
                                  type: string
                                type:
                                  description: AWS member Type.
                                  type: string
                                value:
                                  description: AWS member Value.
                                  type: string
                              type: object
                            validationDomain:
                              description: AWS member ValidationDomain.
                              type: string
                            validationEmails:
                              description: AWS member ValidationEmails.
                              items:
                                type: string
                              type: array
                            validationMethod:
                              description: AWS member ValidationMethod.
                              type: string
                            validationStatus:
                              description: AWS member ValidationStatus.
                              type: string
                          type: object
                        type: array
                      renewalStatus:
                        description: AWS member RenewalStatus.
                        type: string
                      renewalStatusReason:
                        description: AWS member RenewalStatusReason.
                        type: string
                      updatedAt:
                        description: AWS member UpdatedAt.
                        format: date-time
                        type: string
                    type: object
                  revocationReason:
                    description: AWS member RevocationReason.
                    type: string
                  revokedAt:
                    description: AWS member RevokedAt.
                    format: date-time
                    type: string
                  serial:
                    description: AWS member Serial.
                    type: string
                  signatureAlgorithm:
                    description: AWS member SignatureAlgorithm.
                    type: string
                  status:
                    description: AWS member Status.
                    type: string
                  subject:
                    description: AWS member Subject.
                    type: string
                  subjectAlternativeNames:
                    description: AWS member SubjectAlternativeNames.
                    items:
                      type: string
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  type:
                    description: AWS member Type.
                    type: string
                  updateSummary:
                    description: AWS member UpdateSummary.
                    properties:
                      domainValidationMethodUpdateSummary:
                        description: AWS member DomainValidationMethodUpdateSummary.
                        properties:
                          from:
                            description: AWS member From.
                            type: string
                          to:
                            description: AWS member To.
                            type: string
                        type: object
                      requestedAt:
                        description: AWS member RequestedAt.
                        format: date-time
                        type: string
                      status:
                        description: AWS member Status.
                        type: string
                      type:
                        description: AWS member Type.
                        type: string
                      updatedAt:
                        description: AWS member UpdatedAt.
                        format: date-time
                        type: string
                    type: object
                  validationMethod:
                    description: AWS member ValidationMethod.
                    type: string
                  validationRecords:
                    description: AWS member ValidationRecords.
                    items:
                      properties:
                        domainName:
                          description: AWS member DomainName.
                          type: string
                        httpRedirect:
                          description: AWS member HttpRedirect.
                          properties:
                            redirectFrom:
                              description: AWS member RedirectFrom.
                              type: string
                            redirectTo:
                              description: AWS member RedirectTo.
                              type: string
                          type: object
                        resourceRecord:
                          description: AWS member ResourceRecord.
                          properties:
                            name:
                              description: AWS member Name.
                              type: string
                            type:
                              description: AWS member Type.
                              type: string
                            value:
                              description: AWS member Value.
                              type: string
                          type: object
                        validationDomain:
                          description: AWS member ValidationDomain.
                          type: string
                        validationEmails:
                          description: AWS member ValidationEmails.
                          items:
                            type: string
                          type: array
                        validationMethod:
                          description: AWS member ValidationMethod.
                          type: string
                        validationStatus:
                          description: AWS member ValidationStatus.
                          type: string
                      type: object
                    type: array
                type: object
              conditions:
                description: "Ready: usable now. Synced: AWS matches this generation. Stalled: only a person can fix it. Reconciling: present while Ferrule is working or waiting."
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition is about.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word.
                      type: string
                    status:
                      description: True or False.
                      type: string
                    type:
                      description: Ready, Synced, Stalled or Reconciling.
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  - observedGeneration
                  - lastTransitionTime
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              deletionPolicy:
                description: "What deleting this object would do now: delete the resource (Delete) or keep it (Orphan)."
                enum:
                - Delete
                - Orphan
                - null
                type: string
              externalName:
                description: The resource's id or ARN in AWS.
                type: string
              frozenFields:
                description: Immutable fields that have matched the live resource, and so can no longer be edited.
                items:
                  maxLength: 256
                  type: string
                maxItems: 128
                type: array
              lastDrift:
                description: The last change that was made in AWS behind Ferrule's back, and that Ferrule set out to repair.
                properties:
                  changedBy:
                    description: Who made the change, according to the change feed.
                    type: string
                  changes:
                    description: The fields that differed.
                    items:
                      properties:
                        desired:
                          description: What the spec asks for. Secret values are masked.
                          type: string
                        observed:
                          description: What AWS has. Secret values are masked.
                          type: string
                        operation:
                          description: The AWS operation that applies the change. Absent when none can.
                          type: string
                        path:
                          description: The field's path in forProvider.
                          type: string
                      required:
                      - path
                      type: object
                    type: array
                  eventId:
                    description: The id of that call's event in CloudTrail.
                    type: string
                  operation:
                    description: The AWS operation that they called.
                    type: string
                  time:
                    description: When Ferrule found it.
                    type: string
                required:
                - time
                - changes
                type: object
              observedGeneration:
                default: -1
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              pendingChanges:
                description: Differences between the spec and AWS that have not been applied yet.
                items:
                  properties:
                    desired:
                      description: What the spec asks for. Secret values are masked.
                      type: string
                    observed:
                      description: What AWS has. Secret values are masked.
                      type: string
                    operation:
                      description: The AWS operation that applies the change. Absent when none can.
                      type: string
                    path:
                      description: The field's path in forProvider.
                      type: string
                  required:
                  - path
                  type: object
                type: array
              record:
                description: Ferrule's own record of the resource's identity and of what it applied. Do not edit it.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              sharedItems:
                description: The items of spec.sharedLists that others have added, and that are left alone.
                items:
                  type: string
                type: array
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - fieldPath: .spec.forProvider.certificateAuthorityArn
          message: "spec.forProvider.certificateAuthorityArn is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'certificateAuthorityArn' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.certificateAuthorityArn) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.certificateAuthorityArn)) || self.spec.forProvider.certificateAuthorityArn == oldSelf.spec.forProvider.certificateAuthorityArn || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.domainName
          message: "spec.forProvider.domainName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'domainName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.domainName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.domainName)) || self.spec.forProvider.domainName == oldSelf.spec.forProvider.domainName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.keyAlgorithm
          message: "spec.forProvider.keyAlgorithm is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'keyAlgorithm' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.keyAlgorithm) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.keyAlgorithm)) || self.spec.forProvider.keyAlgorithm == oldSelf.spec.forProvider.keyAlgorithm || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.options.export
          message: "spec.forProvider.options.export is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'options.export' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.options) && has(self.spec.forProvider.options.export) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.options) && has(oldSelf.spec.forProvider.options.export)) || self.spec.forProvider.options.export == oldSelf.spec.forProvider.options.export || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.subjectAlternativeNames
          message: "spec.forProvider.subjectAlternativeNames is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'subjectAlternativeNames' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.subjectAlternativeNames) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.subjectAlternativeNames)) || self.spec.forProvider.subjectAlternativeNames == oldSelf.spec.forProvider.subjectAlternativeNames || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.validationMethod
          message: "spec.forProvider.validationMethod is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'validationMethod' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.validationMethod) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.validationMethod)) || self.spec.forProvider.validationMethod == oldSelf.spec.forProvider.validationMethod || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
