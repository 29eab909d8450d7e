# Generated from schemas/route53.record_set.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "181"
  name: recordsets.route53.aws.ferrule.dev
spec:
  group: route53.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: RecordSet
    plural: recordsets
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
        description: The DNS records of one name and type in a hosted zone, or an alias.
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
                  aliasTarget:
                    description: "Updated by ChangeResourceRecordSets. AWS member AliasTarget: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    properties:
                      dnsName:
                        description: "Required. Letter case and the last dot do not matter. At most 1024 characters. Updated by ChangeResourceRecordSets. AWS member DNSName: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/AliasTarget"
                        maxLength: 1024
                        type: string
                      dnsNameRef:
                        description: Takes dnsName from atProvider.dnsName of elbv2.LoadBalancer or cloudfront.Distribution or route53.RecordSet, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - elbv2.LoadBalancer
                            - cloudfront.Distribution
                            - route53.RecordSet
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
                      dnsNameSelector:
                        description: Takes dnsName from atProvider.dnsName of elbv2.LoadBalancer or cloudfront.Distribution or route53.RecordSet, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - elbv2.LoadBalancer
                            - cloudfront.Distribution
                            - route53.RecordSet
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
                      evaluateTargetHealth:
                        description: "Updated by ChangeResourceRecordSets. AWS member EvaluateTargetHealth: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/AliasTarget"
                        type: boolean
                      hostedZoneId:
                        description: "That of the target. CloudFront's is Z2FDTNDATAQYW2. Required. At most 32 characters. Updated by ChangeResourceRecordSets. AWS member HostedZoneId: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/AliasTarget"
                        maxLength: 32
                        type: string
                      hostedZoneIdRef:
                        description: Takes hostedZoneId from atProvider.canonicalHostedZoneId of elbv2.LoadBalancer or route53.HostedZone, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - elbv2.LoadBalancer
                            - route53.HostedZone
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
                      hostedZoneIdSelector:
                        description: Takes hostedZoneId from atProvider.canonicalHostedZoneId of elbv2.LoadBalancer or route53.HostedZone, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - elbv2.LoadBalancer
                            - route53.HostedZone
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
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of dnsName, dnsNameRef, dnsNameSelector
                      rule: "(has(self.dnsName) ? 1 : 0) + (has(self.dnsNameRef) ? 1 : 0) + (has(self.dnsNameSelector) ? 1 : 0) <= 1"
                    - message: set at most one of hostedZoneId, hostedZoneIdRef, hostedZoneIdSelector
                      rule: "(has(self.hostedZoneId) ? 1 : 0) + (has(self.hostedZoneIdRef) ? 1 : 0) + (has(self.hostedZoneIdSelector) ? 1 : 0) <= 1"
                  cidrRoutingConfig:
                    description: "Updated by ChangeResourceRecordSets. AWS member CidrRoutingConfig: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    properties:
                      collectionId:
                        description: "Required. Updated by ChangeResourceRecordSets. AWS member CollectionId: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CidrRoutingConfig"
                        pattern: ^(?:[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12})$|\$\([A-Za-z][A-Za-z0-9_]*\)
                        type: string
                      locationName:
                        description: "Required. From 1 to 16 characters. Updated by ChangeResourceRecordSets. AWS member LocationName: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/CidrRoutingConfig"
                        maxLength: 16
                        minLength: 1
                        pattern: ^(?:[0-9A-Za-z_\-\*]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                        type: string
                    type: object
                  failover:
                    description: "One of PRIMARY, SECONDARY. Updated by ChangeResourceRecordSets. AWS member Failover: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    enum:
                    - PRIMARY
                    - SECONDARY
                    type: string
                  geoLocation:
                    description: "Updated by ChangeResourceRecordSets. AWS member GeoLocation: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    properties:
                      continentCode:
                        description: "Exactly 2 characters. Updated by ChangeResourceRecordSets. AWS member ContinentCode: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoLocation"
                        maxLength: 2
                        minLength: 2
                        type: string
                      countryCode:
                        description: "From 1 to 2 characters. Updated by ChangeResourceRecordSets. AWS member CountryCode: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoLocation"
                        maxLength: 2
                        minLength: 1
                        type: string
                      subdivisionCode:
                        description: "From 1 to 3 characters. Updated by ChangeResourceRecordSets. AWS member SubdivisionCode: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoLocation"
                        maxLength: 3
                        minLength: 1
                        type: string
                    type: object
                  geoProximityLocation:
                    description: "Updated by ChangeResourceRecordSets. AWS member GeoProximityLocation: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    properties:
                      awsRegion:
                        description: "From 1 to 64 characters. Updated by ChangeResourceRecordSets. AWS member AWSRegion: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoProximityLocation"
                        maxLength: 64
                        minLength: 1
                        type: string
                      bias:
                        description: "From -99 to 99. Updated by ChangeResourceRecordSets. AWS member Bias: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoProximityLocation"
                        format: int64
                        maximum: 99
                        minimum: -99
                        type: integer
                      coordinates:
                        description: "Updated by ChangeResourceRecordSets. AWS member Coordinates: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoProximityLocation"
                        properties:
                          latitude:
                            description: "Required. From 1 to 6 characters. Updated by ChangeResourceRecordSets. AWS member Latitude: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/Coordinates"
                            maxLength: 6
                            minLength: 1
                            pattern: ^(?:[-+]?[0-9]{1,2}(\.[0-9]{0,2})?)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                          longitude:
                            description: "Required. From 1 to 7 characters. Updated by ChangeResourceRecordSets. AWS member Longitude: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/Coordinates"
                            maxLength: 7
                            minLength: 1
                            pattern: ^(?:[-+]?[0-9]{1,3}(\.[0-9]{0,2})?)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                        type: object
                      localZoneGroup:
                        description: "From 1 to 64 characters. Updated by ChangeResourceRecordSets. AWS member LocalZoneGroup: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/GeoProximityLocation"
                        maxLength: 64
                        minLength: 1
                        type: string
                    type: object
                  healthCheckId:
                    description: "At most 64 characters. Updated by ChangeResourceRecordSets. AWS member HealthCheckId: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    maxLength: 64
                    type: string
                  healthCheckIdRef:
                    description: Takes healthCheckId from atProvider.healthCheckId of route53.HealthCheck, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - route53.HealthCheck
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
                  healthCheckIdSelector:
                    description: Takes healthCheckId from atProvider.healthCheckId of route53.HealthCheck, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - route53.HealthCheck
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
                  hostedZoneId:
                    description: "Required. At most 32 characters. Immutable. AWS member HostedZoneId: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ChangeResourceRecordSets"
                    maxLength: 32
                    type: string
                  hostedZoneIdRef:
                    description: Takes hostedZoneId from atProvider.id of route53.HostedZone, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - route53.HostedZone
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
                  hostedZoneIdSelector:
                    description: Takes hostedZoneId from atProvider.id of route53.HostedZone, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - route53.HostedZone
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
                  latencyRegion:
                    description: "From 1 to 64 characters. Known values: us-east-1, us-east-2, us-west-1, us-west-2, ca-central-1, eu-west-1, eu-west-2, eu-west-3, eu-central-1, eu-central-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-northeast-1, ap-northeast-2, ap-northeast-3, eu-north-1, sa-east-1, cn-north-1, cn-northwest-1, ap-east-1, me-south-1, me-central-1, ap-south-1, ap-south-2, af-south-1, eu-south-1, eu-south-2, ap-southeast-4, il-central-1, ca-west-1, ap-southeast-5, mx-central-1, ap-southeast-7, us-gov-east-1, us-gov-west-1, ap-east-2, ap-southeast-6, eusc-de-east-1, sa-west-1. Updated by ChangeResourceRecordSets. AWS member LatencyRegion: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    maxLength: 64
                    minLength: 1
                    type: string
                  multiValueAnswer:
                    description: "Updated by ChangeResourceRecordSets. AWS member MultiValueAnswer: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    type: boolean
                  name:
                    description: "The whole name, with that of the zone. Required. Letter case and the last dot do not matter. At most 1024 characters. Immutable. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    maxLength: 1024
                    type: string
                  region:
                    description: "Has no effect: the resource belongs to the whole account."
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  resourceRecords:
                    description: "A text for TXT or SPF that has no quotes gets them. Items are matched by value, in any order. Updated by ChangeResourceRecordSets. AWS member ResourceRecords: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    items:
                      properties:
                        value:
                          description: "Required. At most 4000 characters. Updated by ChangeResourceRecordSets. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecord"
                          maxLength: 4000
                          type: string
                      required:
                      - value
                      type: object
                    maxItems: 100
                    type: array
                  setIdentifier:
                    description: "Tells apart the records that share a name and type under a routing policy. AWS's default is \"\". From 1 to 128 characters. Immutable. AWS member SetIdentifier: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    maxLength: 128
                    minLength: 1
                    type: string
                  ttl:
                    description: "From 0 to 2147483647. Updated by ChangeResourceRecordSets. AWS member TTL: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    format: int64
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  type:
                    description: "Required. One of SOA, A, TXT, NS, CNAME, MX, NAPTR, PTR, SRV, SPF, AAAA, CAA, DS, TLSA, SSHFP, SVCB, HTTPS. Immutable. AWS member Type: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    enum:
                    - SOA
                    - A
                    - TXT
                    - NS
                    - CNAME
                    - MX
                    - NAPTR
                    - PTR
                    - SRV
                    - SPF
                    - AAAA
                    - CAA
                    - DS
                    - TLSA
                    - SSHFP
                    - SVCB
                    - HTTPS
                    type: string
                  weight:
                    description: "From 0 to 255. Updated by ChangeResourceRecordSets. AWS member Weight: https://docs.aws.amazon.com/goto/WebAPI/route53-2013-04-01/ResourceRecordSet"
                    format: int64
                    maximum: 255
                    minimum: 0
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set at most one of healthCheckId, healthCheckIdRef, healthCheckIdSelector
                  rule: "(has(self.healthCheckId) ? 1 : 0) + (has(self.healthCheckIdRef) ? 1 : 0) + (has(self.healthCheckIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of hostedZoneId, hostedZoneIdRef, hostedZoneIdSelector
                  rule: "(has(self.hostedZoneId) ? 1 : 0) + (has(self.hostedZoneIdRef) ? 1 : 0) + (has(self.hostedZoneIdSelector) ? 1 : 0) <= 1"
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
            - message: a RecordSet has no tags for adoption.matchTags to match
              rule: "!has(self.adoption) || !has(self.adoption.matchTags) || size(self.adoption.matchTags) == 0"
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.hostedZoneId or hostedZoneIdRef or hostedZoneIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.hostedZoneId) || has(self.forProvider.hostedZoneIdRef) || has(self.forProvider.hostedZoneIdSelector)"
            - message: spec.forProvider.name is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.name)"
            - message: spec.forProvider.type is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.type)"
            - message: spec.forProvider.aliasTarget.dnsName or dnsNameRef or dnsNameSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.aliasTarget)) || has(self.forProvider.aliasTarget.dnsName) || has(self.forProvider.aliasTarget.dnsNameRef) || has(self.forProvider.aliasTarget.dnsNameSelector)"
            - message: spec.forProvider.aliasTarget.hostedZoneId or hostedZoneIdRef or hostedZoneIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.aliasTarget)) || has(self.forProvider.aliasTarget.hostedZoneId) || has(self.forProvider.aliasTarget.hostedZoneIdRef) || has(self.forProvider.aliasTarget.hostedZoneIdSelector)"
            - message: spec.forProvider.cidrRoutingConfig.collectionId is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.cidrRoutingConfig)) || has(self.forProvider.cidrRoutingConfig.collectionId)"
            - message: spec.forProvider.cidrRoutingConfig.locationName is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.cidrRoutingConfig)) || has(self.forProvider.cidrRoutingConfig.locationName)"
            - message: spec.forProvider.geoProximityLocation.coordinates.latitude is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.geoProximityLocation) && has(self.forProvider.geoProximityLocation.coordinates)) || has(self.forProvider.geoProximityLocation.coordinates.latitude)"
            - message: spec.forProvider.geoProximityLocation.coordinates.longitude is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.geoProximityLocation) && has(self.forProvider.geoProximityLocation.coordinates)) || has(self.forProvider.geoProximityLocation.coordinates.longitude)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  aliasTarget:
                    description: AWS member AliasTarget.
                    properties:
                      dnsName:
                        description: AWS member DNSName.
                        type: string
                      evaluateTargetHealth:
                        description: AWS member EvaluateTargetHealth.
                        type: boolean
                      hostedZoneId:
                        description: AWS member HostedZoneId.
                        type: string
                    type: object
                  cidrRoutingConfig:
                    description: AWS member CidrRoutingConfig.
                    properties:
                      collectionId:
                        description: AWS member CollectionId.
                        type: string
                      locationName:
                        description: AWS member LocationName.
                        type: string
                    type: object
                  failover:
                    description: AWS member Failover.
                    type: string
                  geoLocation:
                    description: AWS member GeoLocation.
                    properties:
                      continentCode:
                        description: AWS member ContinentCode.
                        type: string
                      countryCode:
                        description: AWS member CountryCode.
                        type: string
                      subdivisionCode:
                        description: AWS member SubdivisionCode.
                        type: string
                    type: object
                  geoProximityLocation:
                    description: AWS member GeoProximityLocation.
                    properties:
                      awsRegion:
                        description: AWS member AWSRegion.
                        type: string
                      bias:
                        description: AWS member Bias.
                        format: int64
                        type: integer
                      coordinates:
                        description: AWS member Coordinates.
                        properties:
                          latitude:
                            description: AWS member Latitude.
                            type: string
                          longitude:
                            description: AWS member Longitude.
                            type: string
                        type: object
                      localZoneGroup:
                        description: AWS member LocalZoneGroup.
                        type: string
                    type: object
                  healthCheckId:
                    description: AWS member HealthCheckId.
                    type: string
                  hostedZoneId:
                    description: AWS member HostedZoneId.
                    type: string
                  multiValueAnswer:
                    description: AWS member MultiValueAnswer.
                    type: boolean
                  name:
                    description: AWS member Name.
                    type: string
                  region:
                    description: AWS member Region.
                    type: string
                  resourceRecords:
                    description: AWS member ResourceRecords.
                    items:
                      properties:
                        value:
                          description: AWS member Value.
                          type: string
                      type: object
                    type: array
                  setIdentifier:
                    description: AWS member SetIdentifier.
                    type: string
                  trafficPolicyInstanceId:
                    description: AWS member TrafficPolicyInstanceId.
                    type: string
                  ttl:
                    description: AWS member TTL.
                    format: int64
                    type: integer
                  type:
                    description: AWS member Type.
                    type: string
                  weight:
                    description: AWS member Weight.
                    format: int64
                    type: integer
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
        - fieldPath: .spec.forProvider.hostedZoneId
          message: "spec.forProvider.hostedZoneId is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'hostedZoneId' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.hostedZoneId) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.hostedZoneId)) || self.spec.forProvider.hostedZoneId == oldSelf.spec.forProvider.hostedZoneId || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.name
          message: "spec.forProvider.name is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'name' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.name) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.name)) || self.spec.forProvider.name == oldSelf.spec.forProvider.name || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.setIdentifier
          message: "spec.forProvider.setIdentifier is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'setIdentifier' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.setIdentifier) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.setIdentifier)) || self.spec.forProvider.setIdentifier == oldSelf.spec.forProvider.setIdentifier || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.type
          message: "spec.forProvider.type is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'type' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.type) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.type)) || self.spec.forProvider.type == oldSelf.spec.forProvider.type || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
