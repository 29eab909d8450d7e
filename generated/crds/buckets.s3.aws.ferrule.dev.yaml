# Generated from schemas/s3.bucket.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "622"
  name: buckets.s3.aws.ferrule.dev
spec:
  group: s3.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Bucket
    plural: buckets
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
        description: "A general purpose bucket and its settings. Deleting it never empties it: AWS refuses while it has objects."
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
                  accelerateConfiguration:
                    description: "Updated by PutBucketAccelerateConfiguration. AWS member AccelerateConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketAccelerateConfiguration"
                    properties:
                      status:
                        description: "AWS's default is \"Suspended\". One of Enabled, Suspended. Updated by PutBucketAccelerateConfiguration. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AccelerateConfiguration"
                        enum:
                        - Enabled
                        - Suspended
                        type: string
                    type: object
                  acl:
                    description: "A canned ACL, which may also be log-delivery-write. It needs ownershipControls that allow ACLs. AWS's default is \"private\". Known values: private, public-read, public-read-write, authenticated-read. Updated by PutBucketAcl. AWS member ACL: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketAcl"
                    type: string
                  analyticsConfigurations:
                    description: "Items are matched by id, in any order. At most 1000 entries. Updated by PutBucketAnalyticsConfiguration, DeleteBucketAnalyticsConfiguration. AWS member AnalyticsConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketAnalyticsConfiguration"
                    items:
                      properties:
                        filter:
                          description: "Takes exactly one of and, prefix, tag. Updated by PutBucketAnalyticsConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsConfiguration"
                          properties:
                            and:
                              description: "Updated by PutBucketAnalyticsConfiguration. AWS member And: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsFilter"
                              properties:
                                prefix:
                                  description: "Updated by PutBucketAnalyticsConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsAndOperator"
                                  type: string
                                tags:
                                  additionalProperties:
                                    type: string
                                  description: "Updated by PutBucketAnalyticsConfiguration. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsAndOperator"
                                  type: object
                              type: object
                            prefix:
                              description: "Updated by PutBucketAnalyticsConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsFilter"
                              type: string
                            tag:
                              description: "Updated by PutBucketAnalyticsConfiguration. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsFilter"
                              properties:
                                key:
                                  description: "Required. At least 1 characters. Updated by PutBucketAnalyticsConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  minLength: 1
                                  type: string
                                value:
                                  description: "Required. Updated by PutBucketAnalyticsConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  type: string
                              required:
                              - key
                              - value
                              type: object
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of and, prefix, tag
                            rule: "(has(self.and) ? 1 : 0) + (has(self.prefix) ? 1 : 0) + (has(self.tag) ? 1 : 0) <= 1"
                          - message: and or prefix or tag is required
                            rule: has(self.and) || has(self.prefix) || has(self.tag)
                        id:
                          description: "Required. Updated by PutBucketAnalyticsConfiguration, DeleteBucketAnalyticsConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsConfiguration"
                          type: string
                        storageClassAnalysis:
                          description: "Updated by PutBucketAnalyticsConfiguration. AWS member StorageClassAnalysis: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsConfiguration"
                          properties:
                            dataExport:
                              description: "Updated by PutBucketAnalyticsConfiguration. AWS member DataExport: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/StorageClassAnalysis"
                              properties:
                                destination:
                                  description: "Required. Updated by PutBucketAnalyticsConfiguration. AWS member Destination: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/StorageClassAnalysisDataExport"
                                  properties:
                                    s3BucketDestination:
                                      description: "Required. Updated by PutBucketAnalyticsConfiguration. AWS member S3BucketDestination: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsExportDestination"
                                      properties:
                                        bucket:
                                          description: "Required. Updated by PutBucketAnalyticsConfiguration. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsS3BucketDestination"
                                          type: string
                                        bucketAccountId:
                                          description: "Updated by PutBucketAnalyticsConfiguration. AWS member BucketAccountId: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsS3BucketDestination"
                                          type: string
                                        bucketRef:
                                          description: Takes bucket from atProvider.arn of s3.Bucket, by name.
                                          properties:
                                            kind:
                                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                              enum:
                                              - s3.Bucket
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
                                        bucketSelector:
                                          description: Takes bucket from atProvider.arn of s3.Bucket, by labels.
                                          properties:
                                            kind:
                                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                              enum:
                                              - s3.Bucket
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
                                        format:
                                          description: "Required. One of CSV. Updated by PutBucketAnalyticsConfiguration. AWS member Format: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsS3BucketDestination"
                                          enum:
                                          - CSV
                                          type: string
                                        prefix:
                                          description: "Updated by PutBucketAnalyticsConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AnalyticsS3BucketDestination"
                                          type: string
                                      required:
                                      - format
                                      type: object
                                      x-kubernetes-validations:
                                      - message: set at most one of bucket, bucketRef, bucketSelector
                                        rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                                      - message: bucket or bucketRef or bucketSelector is required
                                        rule: has(self.bucket) || has(self.bucketRef) || has(self.bucketSelector)
                                  required:
                                  - s3BucketDestination
                                  type: object
                                outputSchemaVersion:
                                  description: "Required. One of V_1. Updated by PutBucketAnalyticsConfiguration. AWS member OutputSchemaVersion: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/StorageClassAnalysisDataExport"
                                  enum:
                                  - V_1
                                  type: string
                              required:
                              - destination
                              - outputSchemaVersion
                              type: object
                          type: object
                      required:
                      - id
                      type: object
                    maxItems: 1000
                    type: array
                  bucket:
                    description: "Its name, which no other account may have. Defaults to metadata.name. Immutable. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucket"
                    pattern: ^[a-zA-Z0-9][a-zA-Z0-9._-]{1,253}[a-zA-Z0-9]$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  corsConfiguration:
                    description: "The first rule that matches a request decides. Updated by DeleteBucketCors, PutBucketCors. AWS member CORSConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketCors"
                    properties:
                      corsRules:
                        description: "Required. At least 1 entries. Updated by DeleteBucketCors, PutBucketCors. AWS member CORSRules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSConfiguration"
                        items:
                          properties:
                            allowedHeaders:
                              description: "Order does not matter. Updated by PutBucketCors. AWS member AllowedHeaders: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            allowedMethods:
                              description: "Required. Order does not matter. Updated by PutBucketCors. AWS member AllowedMethods: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            allowedOrigins:
                              description: "Required. Order does not matter. Updated by PutBucketCors. AWS member AllowedOrigins: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            exposeHeaders:
                              description: "Order does not matter. Updated by PutBucketCors. AWS member ExposeHeaders: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            id:
                              description: "Updated by PutBucketCors. AWS member ID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              type: string
                            maxAgeSeconds:
                              description: "Updated by PutBucketCors. AWS member MaxAgeSeconds: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CORSRule"
                              format: int64
                              type: integer
                          required:
                          - allowedMethods
                          - allowedOrigins
                          type: object
                        maxItems: 100
                        minItems: 1
                        type: array
                    type: object
                  grants:
                    description: "Instead of acl. The owner always has full control. Items are matched by grantee.id and grantee.uri and permission, in any order. Updated by PutBucketAcl. AWS member Grants: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AccessControlPolicy"
                    items:
                      properties:
                        grantee:
                          description: "Updated by PutBucketAcl. AWS member Grantee: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Grant"
                          properties:
                            id:
                              description: "Updated by PutBucketAcl. AWS member ID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Grantee"
                              type: string
                            type:
                              description: "Required. One of CanonicalUser, AmazonCustomerByEmail, Group. Updated by PutBucketAcl. AWS member Type: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Grantee"
                              enum:
                              - CanonicalUser
                              - AmazonCustomerByEmail
                              - Group
                              type: string
                            uri:
                              description: "Updated by PutBucketAcl. AWS member URI: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Grantee"
                              type: string
                          required:
                          - type
                          type: object
                        permission:
                          description: "One of FULL_CONTROL, WRITE, WRITE_ACP, READ, READ_ACP. Updated by PutBucketAcl. AWS member Permission: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Grant"
                          enum:
                          - FULL_CONTROL
                          - WRITE
                          - WRITE_ACP
                          - READ
                          - READ_ACP
                          type: string
                      type: object
                    maxItems: 100
                    type: array
                  intelligentTieringConfigurations:
                    description: "Items are matched by id, in any order. At most 1000 entries. Updated by PutBucketIntelligentTieringConfiguration, DeleteBucketIntelligentTieringConfiguration. AWS member IntelligentTieringConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketIntelligentTieringConfiguration"
                    items:
                      properties:
                        filter:
                          description: "Takes at most one of and, prefix, tag. Updated by PutBucketIntelligentTieringConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringConfiguration"
                          properties:
                            and:
                              description: "Updated by PutBucketIntelligentTieringConfiguration. AWS member And: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringFilter"
                              properties:
                                prefix:
                                  description: "Updated by PutBucketIntelligentTieringConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringAndOperator"
                                  type: string
                                tags:
                                  additionalProperties:
                                    type: string
                                  description: "Updated by PutBucketIntelligentTieringConfiguration. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringAndOperator"
                                  type: object
                              type: object
                            prefix:
                              description: "Updated by PutBucketIntelligentTieringConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringFilter"
                              type: string
                            tag:
                              description: "Updated by PutBucketIntelligentTieringConfiguration. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringFilter"
                              properties:
                                key:
                                  description: "Required. At least 1 characters. Updated by PutBucketIntelligentTieringConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  minLength: 1
                                  type: string
                                value:
                                  description: "Required. Updated by PutBucketIntelligentTieringConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  type: string
                              required:
                              - key
                              - value
                              type: object
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of and, prefix, tag
                            rule: "(has(self.and) ? 1 : 0) + (has(self.prefix) ? 1 : 0) + (has(self.tag) ? 1 : 0) <= 1"
                        id:
                          description: "Required. Updated by PutBucketIntelligentTieringConfiguration, DeleteBucketIntelligentTieringConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringConfiguration"
                          type: string
                        status:
                          description: "Required. One of Enabled, Disabled. Updated by PutBucketIntelligentTieringConfiguration. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringConfiguration"
                          enum:
                          - Enabled
                          - Disabled
                          type: string
                        tierings:
                          description: "Required. Items are matched by accessTier, in any order. Updated by PutBucketIntelligentTieringConfiguration. AWS member Tierings: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IntelligentTieringConfiguration"
                          items:
                            properties:
                              accessTier:
                                description: "Required. One of ARCHIVE_ACCESS, DEEP_ARCHIVE_ACCESS. Updated by PutBucketIntelligentTieringConfiguration. AWS member AccessTier: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tiering"
                                enum:
                                - ARCHIVE_ACCESS
                                - DEEP_ARCHIVE_ACCESS
                                type: string
                              days:
                                description: "Required. Updated by PutBucketIntelligentTieringConfiguration. AWS member Days: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tiering"
                                format: int64
                                type: integer
                            required:
                            - accessTier
                            - days
                            type: object
                          maxItems: 100
                          type: array
                      required:
                      - id
                      - status
                      - tierings
                      type: object
                    maxItems: 1000
                    type: array
                  inventoryConfigurations:
                    description: "Items are matched by id, in any order. At most 1000 entries. Updated by PutBucketInventoryConfiguration, DeleteBucketInventoryConfiguration. AWS member InventoryConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketInventoryConfiguration"
                    items:
                      properties:
                        destination:
                          description: "Required. Updated by PutBucketInventoryConfiguration. AWS member Destination: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          properties:
                            s3BucketDestination:
                              description: "Required. Updated by PutBucketInventoryConfiguration. AWS member S3BucketDestination: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryDestination"
                              properties:
                                accountId:
                                  description: "Updated by PutBucketInventoryConfiguration. AWS member AccountId: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryS3BucketDestination"
                                  type: string
                                bucket:
                                  description: "Required. Updated by PutBucketInventoryConfiguration. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryS3BucketDestination"
                                  type: string
                                bucketRef:
                                  description: Takes bucket from atProvider.arn of s3.Bucket, by name.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - s3.Bucket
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
                                bucketSelector:
                                  description: Takes bucket from atProvider.arn of s3.Bucket, by labels.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - s3.Bucket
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
                                encryption:
                                  description: "Updated by PutBucketInventoryConfiguration. AWS member Encryption: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryS3BucketDestination"
                                  properties:
                                    ssekms:
                                      description: "Updated by PutBucketInventoryConfiguration. AWS member SSEKMS: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryEncryption"
                                      properties:
                                        keyId:
                                          description: "Required. Updated by PutBucketInventoryConfiguration. AWS member KeyId: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/SSEKMS"
                                          type: string
                                        keyIdRef:
                                          description: Takes keyId from atProvider.arn of kms.Key, by name.
                                          properties:
                                            kind:
                                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                              enum:
                                              - kms.Key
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
                                        keyIdSelector:
                                          description: Takes keyId from atProvider.arn of kms.Key, by labels.
                                          properties:
                                            kind:
                                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                              enum:
                                              - kms.Key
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
                                      - message: set at most one of keyId, keyIdRef, keyIdSelector
                                        rule: "(has(self.keyId) ? 1 : 0) + (has(self.keyIdRef) ? 1 : 0) + (has(self.keyIdSelector) ? 1 : 0) <= 1"
                                      - message: keyId or keyIdRef or keyIdSelector is required
                                        rule: has(self.keyId) || has(self.keyIdRef) || has(self.keyIdSelector)
                                    sses3:
                                      description: "Updated by PutBucketInventoryConfiguration. AWS member SSES3: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryEncryption"
                                      type: boolean
                                  type: object
                                format:
                                  description: "Required. One of CSV, ORC, Parquet. Updated by PutBucketInventoryConfiguration. AWS member Format: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryS3BucketDestination"
                                  enum:
                                  - CSV
                                  - ORC
                                  - Parquet
                                  type: string
                                prefix:
                                  description: "Updated by PutBucketInventoryConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryS3BucketDestination"
                                  type: string
                              required:
                              - format
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of bucket, bucketRef, bucketSelector
                                rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                              - message: bucket or bucketRef or bucketSelector is required
                                rule: has(self.bucket) || has(self.bucketRef) || has(self.bucketSelector)
                          required:
                          - s3BucketDestination
                          type: object
                        filter:
                          description: "Updated by PutBucketInventoryConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          properties:
                            prefix:
                              description: "Required. Updated by PutBucketInventoryConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryFilter"
                              type: string
                          required:
                          - prefix
                          type: object
                        id:
                          description: "Required. Updated by PutBucketInventoryConfiguration, DeleteBucketInventoryConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          type: string
                        includedObjectVersions:
                          description: "Required. One of All, Current. Updated by PutBucketInventoryConfiguration. AWS member IncludedObjectVersions: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          enum:
                          - All
                          - Current
                          type: string
                        isEnabled:
                          description: "Required. Updated by PutBucketInventoryConfiguration. AWS member IsEnabled: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          type: boolean
                        optionalFields:
                          description: "Order does not matter. Known values: Size, LastModifiedDate, StorageClass, ETag, IsMultipartUploaded, ReplicationStatus, EncryptionStatus, ObjectLockRetainUntilDate, ObjectLockMode, ObjectLockLegalHoldStatus, ObjectLockEventHoldStatus, ObjectLockEventHoldDuration, IntelligentTieringAccessTier, BucketKeyStatus, ChecksumAlgorithm, ObjectAccessControlList, ObjectOwner, LifecycleExpirationDate, IntelligentTieringReferenceDate. Updated by PutBucketInventoryConfiguration. AWS member OptionalFields: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        schedule:
                          description: "Required. Updated by PutBucketInventoryConfiguration. AWS member Schedule: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventoryConfiguration"
                          properties:
                            frequency:
                              description: "Required. One of Daily, Weekly. Updated by PutBucketInventoryConfiguration. AWS member Frequency: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/InventorySchedule"
                              enum:
                              - Daily
                              - Weekly
                              type: string
                          required:
                          - frequency
                          type: object
                      required:
                      - destination
                      - id
                      - includedObjectVersions
                      - isEnabled
                      - schedule
                      type: object
                    maxItems: 1000
                    type: array
                  lifecycleConfiguration:
                    description: "Updated by DeleteBucketLifecycle, PutBucketLifecycleConfiguration. AWS member LifecycleConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketLifecycleConfiguration"
                    properties:
                      rules:
                        description: "Required. Items are matched by id, in any order. From 1 to 1000 entries. Updated by DeleteBucketLifecycle, PutBucketLifecycleConfiguration. AWS member Rules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/BucketLifecycleConfiguration"
                        items:
                          properties:
                            abortIncompleteMultipartUpload:
                              description: "Updated by PutBucketLifecycleConfiguration. AWS member AbortIncompleteMultipartUpload: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              properties:
                                daysAfterInitiation:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member DaysAfterInitiation: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AbortIncompleteMultipartUpload"
                                  format: int64
                                  type: integer
                              type: object
                            expiration:
                              description: "Takes at most one of date, days, expiredObjectDeleteMarker. Updated by PutBucketLifecycleConfiguration. AWS member Expiration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              properties:
                                date:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member Date: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleExpiration"
                                  format: date-time
                                  type: string
                                days:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member Days: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleExpiration"
                                  format: int64
                                  type: integer
                                expiredObjectDeleteMarker:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member ExpiredObjectDeleteMarker: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleExpiration"
                                  type: boolean
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of date, days, expiredObjectDeleteMarker
                                rule: "(has(self.date) ? 1 : 0) + (has(self.days) ? 1 : 0) + (has(self.expiredObjectDeleteMarker) ? 1 : 0) <= 1"
                            filter:
                              description: "Without it, the rule is for every object. Takes at most one of and, objectSizeGreaterThan, objectSizeLessThan, prefix, tag. Updated by PutBucketLifecycleConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              properties:
                                and:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member And: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleFilter"
                                  properties:
                                    objectSizeGreaterThan:
                                      description: "Updated by PutBucketLifecycleConfiguration. AWS member ObjectSizeGreaterThan: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleAndOperator"
                                      format: int64
                                      type: integer
                                    objectSizeLessThan:
                                      description: "Updated by PutBucketLifecycleConfiguration. AWS member ObjectSizeLessThan: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleAndOperator"
                                      format: int64
                                      type: integer
                                    prefix:
                                      description: "Updated by PutBucketLifecycleConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleAndOperator"
                                      type: string
                                    tags:
                                      additionalProperties:
                                        type: string
                                      description: "Updated by PutBucketLifecycleConfiguration. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleAndOperator"
                                      type: object
                                  type: object
                                objectSizeGreaterThan:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member ObjectSizeGreaterThan: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleFilter"
                                  format: int64
                                  type: integer
                                objectSizeLessThan:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member ObjectSizeLessThan: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleFilter"
                                  format: int64
                                  type: integer
                                prefix:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleFilter"
                                  type: string
                                tag:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRuleFilter"
                                  properties:
                                    key:
                                      description: "Required. At least 1 characters. Updated by PutBucketLifecycleConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                      minLength: 1
                                      type: string
                                    value:
                                      description: "Required. Updated by PutBucketLifecycleConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                      type: string
                                  required:
                                  - key
                                  - value
                                  type: object
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of and, objectSizeGreaterThan, objectSizeLessThan, prefix, tag
                                rule: "(has(self.and) ? 1 : 0) + (has(self.objectSizeGreaterThan) ? 1 : 0) + (has(self.objectSizeLessThan) ? 1 : 0) + (has(self.prefix) ? 1 : 0) + (has(self.tag) ? 1 : 0) <= 1"
                            id:
                              description: "Required. Updated by PutBucketLifecycleConfiguration. AWS member ID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              type: string
                            noncurrentVersionExpiration:
                              description: "Updated by PutBucketLifecycleConfiguration. AWS member NoncurrentVersionExpiration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              properties:
                                newerNoncurrentVersions:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member NewerNoncurrentVersions: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NoncurrentVersionExpiration"
                                  format: int64
                                  type: integer
                                noncurrentDays:
                                  description: "Updated by PutBucketLifecycleConfiguration. AWS member NoncurrentDays: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NoncurrentVersionExpiration"
                                  format: int64
                                  type: integer
                              type: object
                            noncurrentVersionTransitions:
                              description: "Items are matched by storageClass, in any order. At most 6 entries. Updated by PutBucketLifecycleConfiguration. AWS member NoncurrentVersionTransitions: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              items:
                                properties:
                                  newerNoncurrentVersions:
                                    description: "Updated by PutBucketLifecycleConfiguration. AWS member NewerNoncurrentVersions: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NoncurrentVersionTransition"
                                    format: int64
                                    type: integer
                                  noncurrentDays:
                                    description: "Updated by PutBucketLifecycleConfiguration. AWS member NoncurrentDays: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NoncurrentVersionTransition"
                                    format: int64
                                    type: integer
                                  storageClass:
                                    description: "Required. One of GLACIER, STANDARD_IA, ONEZONE_IA, INTELLIGENT_TIERING, DEEP_ARCHIVE, GLACIER_IR. Updated by PutBucketLifecycleConfiguration. AWS member StorageClass: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NoncurrentVersionTransition"
                                    enum:
                                    - GLACIER
                                    - STANDARD_IA
                                    - ONEZONE_IA
                                    - INTELLIGENT_TIERING
                                    - DEEP_ARCHIVE
                                    - GLACIER_IR
                                    type: string
                                required:
                                - storageClass
                                type: object
                              maxItems: 6
                              type: array
                            status:
                              description: "Required. One of Enabled, Disabled. Updated by PutBucketLifecycleConfiguration. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              enum:
                              - Enabled
                              - Disabled
                              type: string
                            transitions:
                              description: "Takes at most one of date, days. Items are matched by storageClass, in any order. At most 6 entries. Updated by PutBucketLifecycleConfiguration. AWS member Transitions: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LifecycleRule"
                              items:
                                properties:
                                  date:
                                    description: "Updated by PutBucketLifecycleConfiguration. AWS member Date: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Transition"
                                    format: date-time
                                    type: string
                                  days:
                                    description: "Updated by PutBucketLifecycleConfiguration. AWS member Days: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Transition"
                                    format: int64
                                    type: integer
                                  storageClass:
                                    description: "Required. One of GLACIER, STANDARD_IA, ONEZONE_IA, INTELLIGENT_TIERING, DEEP_ARCHIVE, GLACIER_IR. Updated by PutBucketLifecycleConfiguration. AWS member StorageClass: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Transition"
                                    enum:
                                    - GLACIER
                                    - STANDARD_IA
                                    - ONEZONE_IA
                                    - INTELLIGENT_TIERING
                                    - DEEP_ARCHIVE
                                    - GLACIER_IR
                                    type: string
                                required:
                                - storageClass
                                type: object
                                x-kubernetes-validations:
                                - message: set at most one of date, days
                                  rule: "(has(self.date) ? 1 : 0) + (has(self.days) ? 1 : 0) <= 1"
                              maxItems: 6
                              type: array
                          required:
                          - id
                          - status
                          type: object
                        maxItems: 1000
                        minItems: 1
                        type: array
                    type: object
                  loggingEnabled:
                    description: "Updated by PutBucketLogging. AWS member LoggingEnabled: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/BucketLoggingStatus"
                    properties:
                      targetBucket:
                        description: "Required. Updated by PutBucketLogging. AWS member TargetBucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LoggingEnabled"
                        type: string
                      targetBucketRef:
                        description: Takes targetBucket from atProvider.bucket of s3.Bucket, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - s3.Bucket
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
                      targetBucketSelector:
                        description: Takes targetBucket from atProvider.bucket of s3.Bucket, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - s3.Bucket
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
                      targetObjectKeyFormat:
                        description: "Takes at most one of partitionedPrefix, simplePrefix. Updated by PutBucketLogging. AWS member TargetObjectKeyFormat: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LoggingEnabled"
                        properties:
                          partitionedPrefix:
                            description: "Updated by PutBucketLogging. AWS member PartitionedPrefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TargetObjectKeyFormat"
                            properties:
                              partitionDateSource:
                                description: "One of EventTime, DeliveryTime. Updated by PutBucketLogging. AWS member PartitionDateSource: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PartitionedPrefix"
                                enum:
                                - EventTime
                                - DeliveryTime
                                type: string
                            type: object
                          simplePrefix:
                            description: "Updated by PutBucketLogging. AWS member SimplePrefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TargetObjectKeyFormat"
                            type: boolean
                        type: object
                        x-kubernetes-validations:
                        - message: set at most one of partitionedPrefix, simplePrefix
                          rule: "(has(self.partitionedPrefix) ? 1 : 0) + (has(self.simplePrefix) ? 1 : 0) <= 1"
                      targetPrefix:
                        description: "Required. Updated by PutBucketLogging. AWS member TargetPrefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LoggingEnabled"
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of targetBucket, targetBucketRef, targetBucketSelector
                      rule: "(has(self.targetBucket) ? 1 : 0) + (has(self.targetBucketRef) ? 1 : 0) + (has(self.targetBucketSelector) ? 1 : 0) <= 1"
                  metricsConfigurations:
                    description: "Items are matched by id, in any order. At most 1000 entries. Updated by PutBucketMetricsConfiguration, DeleteBucketMetricsConfiguration. AWS member MetricsConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketMetricsConfiguration"
                    items:
                      properties:
                        filter:
                          description: "Takes exactly one of accessPointArn, and, prefix, tag. Updated by PutBucketMetricsConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsConfiguration"
                          properties:
                            accessPointArn:
                              description: "Updated by PutBucketMetricsConfiguration. AWS member AccessPointArn: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsFilter"
                              type: string
                            and:
                              description: "Updated by PutBucketMetricsConfiguration. AWS member And: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsFilter"
                              properties:
                                accessPointArn:
                                  description: "Updated by PutBucketMetricsConfiguration. AWS member AccessPointArn: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsAndOperator"
                                  type: string
                                prefix:
                                  description: "Updated by PutBucketMetricsConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsAndOperator"
                                  type: string
                                tags:
                                  additionalProperties:
                                    type: string
                                  description: "Updated by PutBucketMetricsConfiguration. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsAndOperator"
                                  type: object
                              type: object
                            prefix:
                              description: "Updated by PutBucketMetricsConfiguration. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsFilter"
                              type: string
                            tag:
                              description: "Updated by PutBucketMetricsConfiguration. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsFilter"
                              properties:
                                key:
                                  description: "Required. At least 1 characters. Updated by PutBucketMetricsConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  minLength: 1
                                  type: string
                                value:
                                  description: "Required. Updated by PutBucketMetricsConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                  type: string
                              required:
                              - key
                              - value
                              type: object
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of accessPointArn, and, prefix, tag
                            rule: "(has(self.accessPointArn) ? 1 : 0) + (has(self.and) ? 1 : 0) + (has(self.prefix) ? 1 : 0) + (has(self.tag) ? 1 : 0) <= 1"
                          - message: accessPointArn or and or prefix or tag is required
                            rule: has(self.accessPointArn) || has(self.and) || has(self.prefix) || has(self.tag)
                        id:
                          description: "Required. Updated by PutBucketMetricsConfiguration, DeleteBucketMetricsConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/MetricsConfiguration"
                          type: string
                      required:
                      - id
                      type: object
                    maxItems: 1000
                    type: array
                  notificationConfiguration:
                    description: "Updated by PutBucketNotificationConfiguration. AWS member NotificationConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketNotificationConfiguration"
                    properties:
                      eventBridgeConfiguration:
                        description: "Sends every event to EventBridge. AWS's default is false. Updated by PutBucketNotificationConfiguration. AWS member EventBridgeConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfiguration"
                        type: boolean
                      lambdaFunctionConfigurations:
                        description: "Items are matched by id, in any order. Updated by PutBucketNotificationConfiguration. AWS member LambdaFunctionConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfiguration"
                        items:
                          properties:
                            events:
                              description: "Required. Order does not matter. Known values: s3:ReducedRedundancyLostObject, s3:ObjectCreated:*, s3:ObjectCreated:Put, s3:ObjectCreated:Post, s3:ObjectCreated:Copy, s3:ObjectCreated:CompleteMultipartUpload, s3:ObjectRemoved:*, s3:ObjectRemoved:Delete, s3:ObjectRemoved:DeleteMarkerCreated, s3:ObjectRestore:*, s3:ObjectRestore:Post, s3:ObjectRestore:Completed, s3:Replication:*, s3:Replication:OperationFailedReplication, s3:Replication:OperationNotTracked, s3:Replication:OperationMissedThreshold, s3:Replication:OperationReplicatedAfterThreshold, s3:ObjectRestore:Delete, s3:LifecycleTransition, s3:IntelligentTiering, s3:ObjectAcl:Put, s3:LifecycleExpiration:*, s3:LifecycleExpiration:Delete, s3:LifecycleExpiration:DeleteMarkerCreated, s3:ObjectTagging:*, s3:ObjectTagging:Put, s3:ObjectTagging:Delete, s3:ObjectAnnotation:*, s3:ObjectAnnotation:Put, s3:ObjectAnnotation:Delete, s3:ObjectRetention:Put, s3:MultipartUpload:*, s3:MultipartUpload:PartUploaded, s3:MultipartUpload:PartCopied, s3:MultipartUpload:Aborted. Updated by PutBucketNotificationConfiguration. AWS member Events: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LambdaFunctionConfiguration"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            filter:
                              description: "Updated by PutBucketNotificationConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LambdaFunctionConfiguration"
                              properties:
                                key:
                                  description: "Updated by PutBucketNotificationConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfigurationFilter"
                                  properties:
                                    filterRules:
                                      description: "Items are matched by name, in any order. At most 2 entries. Updated by PutBucketNotificationConfiguration. AWS member FilterRules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/S3KeyFilter"
                                      items:
                                        properties:
                                          name:
                                            description: "One of prefix, suffix. Updated by PutBucketNotificationConfiguration. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            enum:
                                            - prefix
                                            - suffix
                                            type: string
                                          value:
                                            description: "Updated by PutBucketNotificationConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            type: string
                                        type: object
                                      maxItems: 2
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LambdaFunctionConfiguration"
                              type: string
                            lambdaFunctionArn:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member LambdaFunctionArn: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/LambdaFunctionConfiguration"
                              type: string
                            lambdaFunctionArnRef:
                              description: Takes lambdaFunctionArn from atProvider.arn of lambda.Function, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - lambda.Function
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
                            lambdaFunctionArnSelector:
                              description: Takes lambdaFunctionArn from atProvider.arn of lambda.Function, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - lambda.Function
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
                          required:
                          - events
                          - id
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of lambdaFunctionArn, lambdaFunctionArnRef, lambdaFunctionArnSelector
                            rule: "(has(self.lambdaFunctionArn) ? 1 : 0) + (has(self.lambdaFunctionArnRef) ? 1 : 0) + (has(self.lambdaFunctionArnSelector) ? 1 : 0) <= 1"
                          - message: lambdaFunctionArn or lambdaFunctionArnRef or lambdaFunctionArnSelector is required
                            rule: has(self.lambdaFunctionArn) || has(self.lambdaFunctionArnRef) || has(self.lambdaFunctionArnSelector)
                        maxItems: 100
                        type: array
                      queueConfigurations:
                        description: "Items are matched by id, in any order. Updated by PutBucketNotificationConfiguration. AWS member QueueConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfiguration"
                        items:
                          properties:
                            events:
                              description: "Required. Order does not matter. Known values: s3:ReducedRedundancyLostObject, s3:ObjectCreated:*, s3:ObjectCreated:Put, s3:ObjectCreated:Post, s3:ObjectCreated:Copy, s3:ObjectCreated:CompleteMultipartUpload, s3:ObjectRemoved:*, s3:ObjectRemoved:Delete, s3:ObjectRemoved:DeleteMarkerCreated, s3:ObjectRestore:*, s3:ObjectRestore:Post, s3:ObjectRestore:Completed, s3:Replication:*, s3:Replication:OperationFailedReplication, s3:Replication:OperationNotTracked, s3:Replication:OperationMissedThreshold, s3:Replication:OperationReplicatedAfterThreshold, s3:ObjectRestore:Delete, s3:LifecycleTransition, s3:IntelligentTiering, s3:ObjectAcl:Put, s3:LifecycleExpiration:*, s3:LifecycleExpiration:Delete, s3:LifecycleExpiration:DeleteMarkerCreated, s3:ObjectTagging:*, s3:ObjectTagging:Put, s3:ObjectTagging:Delete, s3:ObjectAnnotation:*, s3:ObjectAnnotation:Put, s3:ObjectAnnotation:Delete, s3:ObjectRetention:Put, s3:MultipartUpload:*, s3:MultipartUpload:PartUploaded, s3:MultipartUpload:PartCopied, s3:MultipartUpload:Aborted. Updated by PutBucketNotificationConfiguration. AWS member Events: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/QueueConfiguration"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            filter:
                              description: "Updated by PutBucketNotificationConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/QueueConfiguration"
                              properties:
                                key:
                                  description: "Updated by PutBucketNotificationConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfigurationFilter"
                                  properties:
                                    filterRules:
                                      description: "Items are matched by name, in any order. At most 2 entries. Updated by PutBucketNotificationConfiguration. AWS member FilterRules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/S3KeyFilter"
                                      items:
                                        properties:
                                          name:
                                            description: "One of prefix, suffix. Updated by PutBucketNotificationConfiguration. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            enum:
                                            - prefix
                                            - suffix
                                            type: string
                                          value:
                                            description: "Updated by PutBucketNotificationConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            type: string
                                        type: object
                                      maxItems: 2
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/QueueConfiguration"
                              type: string
                            queueArn:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member QueueArn: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/QueueConfiguration"
                              type: string
                            queueArnRef:
                              description: Takes queueArn from atProvider.arn of sqs.Queue, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - sqs.Queue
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
                            queueArnSelector:
                              description: Takes queueArn from atProvider.arn of sqs.Queue, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - sqs.Queue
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
                          required:
                          - events
                          - id
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of queueArn, queueArnRef, queueArnSelector
                            rule: "(has(self.queueArn) ? 1 : 0) + (has(self.queueArnRef) ? 1 : 0) + (has(self.queueArnSelector) ? 1 : 0) <= 1"
                          - message: queueArn or queueArnRef or queueArnSelector is required
                            rule: has(self.queueArn) || has(self.queueArnRef) || has(self.queueArnSelector)
                        maxItems: 100
                        type: array
                      topicConfigurations:
                        description: "Items are matched by id, in any order. Updated by PutBucketNotificationConfiguration. AWS member TopicConfigurations: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfiguration"
                        items:
                          properties:
                            events:
                              description: "Required. Order does not matter. Known values: s3:ReducedRedundancyLostObject, s3:ObjectCreated:*, s3:ObjectCreated:Put, s3:ObjectCreated:Post, s3:ObjectCreated:Copy, s3:ObjectCreated:CompleteMultipartUpload, s3:ObjectRemoved:*, s3:ObjectRemoved:Delete, s3:ObjectRemoved:DeleteMarkerCreated, s3:ObjectRestore:*, s3:ObjectRestore:Post, s3:ObjectRestore:Completed, s3:Replication:*, s3:Replication:OperationFailedReplication, s3:Replication:OperationNotTracked, s3:Replication:OperationMissedThreshold, s3:Replication:OperationReplicatedAfterThreshold, s3:ObjectRestore:Delete, s3:LifecycleTransition, s3:IntelligentTiering, s3:ObjectAcl:Put, s3:LifecycleExpiration:*, s3:LifecycleExpiration:Delete, s3:LifecycleExpiration:DeleteMarkerCreated, s3:ObjectTagging:*, s3:ObjectTagging:Put, s3:ObjectTagging:Delete, s3:ObjectAnnotation:*, s3:ObjectAnnotation:Put, s3:ObjectAnnotation:Delete, s3:ObjectRetention:Put, s3:MultipartUpload:*, s3:MultipartUpload:PartUploaded, s3:MultipartUpload:PartCopied, s3:MultipartUpload:Aborted. Updated by PutBucketNotificationConfiguration. AWS member Events: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TopicConfiguration"
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            filter:
                              description: "Updated by PutBucketNotificationConfiguration. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TopicConfiguration"
                              properties:
                                key:
                                  description: "Updated by PutBucketNotificationConfiguration. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/NotificationConfigurationFilter"
                                  properties:
                                    filterRules:
                                      description: "Items are matched by name, in any order. At most 2 entries. Updated by PutBucketNotificationConfiguration. AWS member FilterRules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/S3KeyFilter"
                                      items:
                                        properties:
                                          name:
                                            description: "One of prefix, suffix. Updated by PutBucketNotificationConfiguration. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            enum:
                                            - prefix
                                            - suffix
                                            type: string
                                          value:
                                            description: "Updated by PutBucketNotificationConfiguration. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/FilterRule"
                                            type: string
                                        type: object
                                      maxItems: 2
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TopicConfiguration"
                              type: string
                            topicArn:
                              description: "Required. Updated by PutBucketNotificationConfiguration. AWS member TopicArn: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/TopicConfiguration"
                              type: string
                            topicArnRef:
                              description: Takes topicArn from atProvider.arn of sns.Topic, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - sns.Topic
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
                            topicArnSelector:
                              description: Takes topicArn from atProvider.arn of sns.Topic, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - sns.Topic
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
                          required:
                          - events
                          - id
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of topicArn, topicArnRef, topicArnSelector
                            rule: "(has(self.topicArn) ? 1 : 0) + (has(self.topicArnRef) ? 1 : 0) + (has(self.topicArnSelector) ? 1 : 0) <= 1"
                          - message: topicArn or topicArnRef or topicArnSelector is required
                            rule: has(self.topicArn) || has(self.topicArnRef) || has(self.topicArnSelector)
                        maxItems: 100
                        type: array
                    type: object
                  objectLockConfiguration:
                    description: "Object Lock needs versioning, and can never be switched off again. Updated by PutObjectLockConfiguration. AWS member ObjectLockConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutObjectLockConfiguration"
                    properties:
                      objectLockEnabled:
                        description: "Required. One of Enabled. Updated by PutObjectLockConfiguration. Once it is set, it stays. AWS member ObjectLockEnabled: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ObjectLockConfiguration"
                        enum:
                        - Enabled
                        type: string
                      rule:
                        description: "Updated by PutObjectLockConfiguration. AWS member Rule: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ObjectLockConfiguration"
                        properties:
                          defaultRetention:
                            description: "Takes at most one of days, years. Updated by PutObjectLockConfiguration. AWS member DefaultRetention: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ObjectLockRule"
                            properties:
                              days:
                                description: "Updated by PutObjectLockConfiguration. AWS member Days: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DefaultRetention"
                                format: int64
                                type: integer
                              defaultEventHold:
                                description: "Updated by PutObjectLockConfiguration. AWS member DefaultEventHold: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DefaultRetention"
                                properties:
                                  days:
                                    description: "Updated by PutObjectLockConfiguration. AWS member Days: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/EventHoldDuration"
                                    format: int64
                                    type: integer
                                  years:
                                    description: "Updated by PutObjectLockConfiguration. AWS member Years: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/EventHoldDuration"
                                    format: int64
                                    type: integer
                                type: object
                              mode:
                                description: "One of GOVERNANCE, COMPLIANCE. Updated by PutObjectLockConfiguration. AWS member Mode: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DefaultRetention"
                                enum:
                                - GOVERNANCE
                                - COMPLIANCE
                                type: string
                              years:
                                description: "Updated by PutObjectLockConfiguration. AWS member Years: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DefaultRetention"
                                format: int64
                                type: integer
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of days, years
                              rule: "(has(self.days) ? 1 : 0) + (has(self.years) ? 1 : 0) <= 1"
                        type: object
                    type: object
                  objectLockEnabledForBucket:
                    description: "Immutable. AWS member ObjectLockEnabledForBucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucket"
                    type: boolean
                  ownershipControls:
                    description: "Updated by PutBucketOwnershipControls. AWS member OwnershipControls: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketOwnershipControls"
                    properties:
                      rules:
                        description: "Required. Exactly 1 entries. Updated by PutBucketOwnershipControls. AWS member Rules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/OwnershipControls"
                        items:
                          properties:
                            objectOwnership:
                              description: "Required. One of BucketOwnerPreferred, ObjectWriter, BucketOwnerEnforced. Updated by PutBucketOwnershipControls. AWS member ObjectOwnership: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/OwnershipControlsRule"
                              enum:
                              - BucketOwnerPreferred
                              - ObjectWriter
                              - BucketOwnerEnforced
                              type: string
                          required:
                          - objectOwnership
                          type: object
                        maxItems: 1
                        minItems: 1
                        type: array
                    type: object
                  policy:
                    description: "Name a CloudFront origin access identity by its ARN, since S3 stores a CanonicalUser principal as that. An IAM policy document, compared by meaning. Updated by PutBucketPolicy, DeleteBucketPolicy. AWS member Policy: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketPolicy"
                    type: string
                  publicAccessBlockConfiguration:
                    description: "Updated by PutPublicAccessBlock. AWS member PublicAccessBlockConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutPublicAccessBlock"
                    properties:
                      blockPublicAcls:
                        description: "Updated by PutPublicAccessBlock. AWS member BlockPublicAcls: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PublicAccessBlockConfiguration"
                        type: boolean
                      blockPublicPolicy:
                        description: "Updated by PutPublicAccessBlock. AWS member BlockPublicPolicy: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PublicAccessBlockConfiguration"
                        type: boolean
                      ignorePublicAcls:
                        description: "Updated by PutPublicAccessBlock. AWS member IgnorePublicAcls: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PublicAccessBlockConfiguration"
                        type: boolean
                      restrictPublicBuckets:
                        description: "Updated by PutPublicAccessBlock. AWS member RestrictPublicBuckets: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PublicAccessBlockConfiguration"
                        type: boolean
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  replicationConfiguration:
                    description: "Updated by DeleteBucketReplication, PutBucketReplication. AWS member ReplicationConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketReplication"
                    properties:
                      role:
                        description: "Required. Updated by PutBucketReplication. AWS member Role: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationConfiguration"
                        type: string
                      roleRef:
                        description: Takes role from atProvider.arn of iam.Role, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - iam.Role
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
                      roleSelector:
                        description: Takes role from atProvider.arn of iam.Role, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - iam.Role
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
                      rules:
                        description: "Required. Items are matched by id, in any order. At least 1 entries. Updated by PutBucketReplication. AWS member Rules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationConfiguration"
                        items:
                          properties:
                            deleteMarkerReplication:
                              description: "Updated by PutBucketReplication. AWS member DeleteMarkerReplication: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              properties:
                                status:
                                  description: "AWS's default is \"Disabled\". One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/DeleteMarkerReplication"
                                  enum:
                                  - Enabled
                                  - Disabled
                                  type: string
                              type: object
                            destination:
                              description: "Required. Updated by PutBucketReplication. AWS member Destination: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              properties:
                                accessControlTranslation:
                                  description: "Updated by PutBucketReplication. AWS member AccessControlTranslation: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  properties:
                                    owner:
                                      description: "Required. One of Destination. Updated by PutBucketReplication. AWS member Owner: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/AccessControlTranslation"
                                      enum:
                                      - Destination
                                      type: string
                                  required:
                                  - owner
                                  type: object
                                account:
                                  description: "Updated by PutBucketReplication. AWS member Account: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  type: string
                                bucket:
                                  description: "Required. Updated by PutBucketReplication. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  type: string
                                bucketRef:
                                  description: Takes bucket from atProvider.arn of s3.Bucket, by name.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - s3.Bucket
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
                                bucketSelector:
                                  description: Takes bucket from atProvider.arn of s3.Bucket, by labels.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - s3.Bucket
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
                                encryptionConfiguration:
                                  description: "Updated by PutBucketReplication. AWS member EncryptionConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  properties:
                                    replicaKmsKeyId:
                                      description: "Updated by PutBucketReplication. AWS member ReplicaKmsKeyID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/EncryptionConfiguration"
                                      type: string
                                    replicaKmsKeyIdRef:
                                      description: Takes replicaKmsKeyId from atProvider.arn of kms.Key, by name.
                                      properties:
                                        kind:
                                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                          enum:
                                          - kms.Key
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
                                    replicaKmsKeyIdSelector:
                                      description: Takes replicaKmsKeyId from atProvider.arn of kms.Key, by labels.
                                      properties:
                                        kind:
                                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                          enum:
                                          - kms.Key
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
                                    useSourceMultiRegionKey:
                                      description: "Updated by PutBucketReplication. AWS member UseSourceMultiRegionKey: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/EncryptionConfiguration"
                                      properties:
                                        status:
                                          description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/UseSourceMultiRegionKey"
                                          enum:
                                          - Enabled
                                          - Disabled
                                          type: string
                                      required:
                                      - status
                                      type: object
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set at most one of replicaKmsKeyId, replicaKmsKeyIdRef, replicaKmsKeyIdSelector
                                    rule: "(has(self.replicaKmsKeyId) ? 1 : 0) + (has(self.replicaKmsKeyIdRef) ? 1 : 0) + (has(self.replicaKmsKeyIdSelector) ? 1 : 0) <= 1"
                                metrics:
                                  description: "Updated by PutBucketReplication. AWS member Metrics: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  properties:
                                    eventThreshold:
                                      description: "Updated by PutBucketReplication. AWS member EventThreshold: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Metrics"
                                      properties:
                                        minutes:
                                          description: "Updated by PutBucketReplication. AWS member Minutes: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationTimeValue"
                                          format: int64
                                          type: integer
                                      type: object
                                    status:
                                      description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Metrics"
                                      enum:
                                      - Enabled
                                      - Disabled
                                      type: string
                                  required:
                                  - status
                                  type: object
                                replicationTime:
                                  description: "Updated by PutBucketReplication. AWS member ReplicationTime: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  properties:
                                    status:
                                      description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationTime"
                                      enum:
                                      - Enabled
                                      - Disabled
                                      type: string
                                    time:
                                      description: "Required. Updated by PutBucketReplication. AWS member Time: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationTime"
                                      properties:
                                        minutes:
                                          description: "Updated by PutBucketReplication. AWS member Minutes: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationTimeValue"
                                          format: int64
                                          type: integer
                                      type: object
                                  required:
                                  - status
                                  - time
                                  type: object
                                storageClass:
                                  description: "One of STANDARD, REDUCED_REDUNDANCY, STANDARD_IA, ONEZONE_IA, INTELLIGENT_TIERING, GLACIER, DEEP_ARCHIVE, OUTPOSTS, GLACIER_IR, SNOW, EXPRESS_ONEZONE, FSX_OPENZFS, FSX_ONTAP, AWS_BACKUP_WARM, AWS_BACKUP_LOW_COST_WARM. Updated by PutBucketReplication. AWS member StorageClass: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Destination"
                                  enum:
                                  - STANDARD
                                  - REDUCED_REDUNDANCY
                                  - STANDARD_IA
                                  - ONEZONE_IA
                                  - INTELLIGENT_TIERING
                                  - GLACIER
                                  - DEEP_ARCHIVE
                                  - OUTPOSTS
                                  - GLACIER_IR
                                  - SNOW
                                  - EXPRESS_ONEZONE
                                  - FSX_OPENZFS
                                  - FSX_ONTAP
                                  - AWS_BACKUP_WARM
                                  - AWS_BACKUP_LOW_COST_WARM
                                  type: string
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of bucket, bucketRef, bucketSelector
                                rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                              - message: bucket or bucketRef or bucketSelector is required
                                rule: has(self.bucket) || has(self.bucketRef) || has(self.bucketSelector)
                            existingObjectReplication:
                              description: "Updated by PutBucketReplication. AWS member ExistingObjectReplication: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              properties:
                                status:
                                  description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ExistingObjectReplication"
                                  enum:
                                  - Enabled
                                  - Disabled
                                  type: string
                              required:
                              - status
                              type: object
                            filter:
                              description: "Takes at most one of and, not, prefix, tag. Updated by PutBucketReplication. AWS member Filter: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              properties:
                                and:
                                  description: "Updated by PutBucketReplication. AWS member And: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleFilter"
                                  properties:
                                    not:
                                      description: "Updated by PutBucketReplication. AWS member Not: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleAndOperator"
                                      properties:
                                        or:
                                          description: "Updated by PutBucketReplication. AWS member Or: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                          properties:
                                            prefixes:
                                              description: "Updated by PutBucketReplication. AWS member Prefixes: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleOrOperator"
                                              items:
                                                type: string
                                              type: array
                                            tags:
                                              additionalProperties:
                                                type: string
                                              description: "Updated by PutBucketReplication. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleOrOperator"
                                              type: object
                                          type: object
                                        prefix:
                                          description: "Updated by PutBucketReplication. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                          type: string
                                        tag:
                                          description: "Updated by PutBucketReplication. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                          properties:
                                            key:
                                              description: "Required. At least 1 characters. Updated by PutBucketReplication. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                              minLength: 1
                                              type: string
                                            value:
                                              description: "Required. Updated by PutBucketReplication. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                              type: string
                                          required:
                                          - key
                                          - value
                                          type: object
                                      type: object
                                    prefix:
                                      description: "Updated by PutBucketReplication. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleAndOperator"
                                      type: string
                                    tags:
                                      additionalProperties:
                                        type: string
                                      description: "Updated by PutBucketReplication. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleAndOperator"
                                      type: object
                                  type: object
                                not:
                                  description: "Updated by PutBucketReplication. AWS member Not: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleFilter"
                                  properties:
                                    or:
                                      description: "Updated by PutBucketReplication. AWS member Or: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                      properties:
                                        prefixes:
                                          description: "Updated by PutBucketReplication. AWS member Prefixes: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleOrOperator"
                                          items:
                                            type: string
                                          type: array
                                        tags:
                                          additionalProperties:
                                            type: string
                                          description: "Updated by PutBucketReplication. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleOrOperator"
                                          type: object
                                      type: object
                                    prefix:
                                      description: "Updated by PutBucketReplication. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                      type: string
                                    tag:
                                      description: "Updated by PutBucketReplication. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleNotOperator"
                                      properties:
                                        key:
                                          description: "Required. At least 1 characters. Updated by PutBucketReplication. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                          minLength: 1
                                          type: string
                                        value:
                                          description: "Required. Updated by PutBucketReplication. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                          type: string
                                      required:
                                      - key
                                      - value
                                      type: object
                                  type: object
                                prefix:
                                  description: "Updated by PutBucketReplication. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleFilter"
                                  type: string
                                tag:
                                  description: "Updated by PutBucketReplication. AWS member Tag: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRuleFilter"
                                  properties:
                                    key:
                                      description: "Required. At least 1 characters. Updated by PutBucketReplication. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                      minLength: 1
                                      type: string
                                    value:
                                      description: "Required. Updated by PutBucketReplication. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Tag"
                                      type: string
                                  required:
                                  - key
                                  - value
                                  type: object
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of and, not, prefix, tag
                                rule: "(has(self.and) ? 1 : 0) + (has(self.not) ? 1 : 0) + (has(self.prefix) ? 1 : 0) + (has(self.tag) ? 1 : 0) <= 1"
                            id:
                              description: "Required. Updated by PutBucketReplication. AWS member ID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              type: string
                            prefix:
                              description: "For a rule of the older form, which has no filter. Updated by PutBucketReplication. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              type: string
                            priority:
                              description: "Updated by PutBucketReplication. AWS member Priority: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              format: int64
                              type: integer
                            sourceSelectionCriteria:
                              description: "Updated by PutBucketReplication. AWS member SourceSelectionCriteria: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              properties:
                                replicaModifications:
                                  description: "Updated by PutBucketReplication. AWS member ReplicaModifications: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/SourceSelectionCriteria"
                                  properties:
                                    status:
                                      description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicaModifications"
                                      enum:
                                      - Enabled
                                      - Disabled
                                      type: string
                                  required:
                                  - status
                                  type: object
                                sseKmsEncryptedObjects:
                                  description: "Updated by PutBucketReplication. AWS member SseKmsEncryptedObjects: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/SourceSelectionCriteria"
                                  properties:
                                    status:
                                      description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/SseKmsEncryptedObjects"
                                      enum:
                                      - Enabled
                                      - Disabled
                                      type: string
                                  required:
                                  - status
                                  type: object
                              type: object
                            status:
                              description: "Required. One of Enabled, Disabled. Updated by PutBucketReplication. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ReplicationRule"
                              enum:
                              - Enabled
                              - Disabled
                              type: string
                          required:
                          - destination
                          - id
                          - status
                          type: object
                        maxItems: 100
                        minItems: 1
                        type: array
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of role, roleRef, roleSelector
                      rule: "(has(self.role) ? 1 : 0) + (has(self.roleRef) ? 1 : 0) + (has(self.roleSelector) ? 1 : 0) <= 1"
                  requestPaymentConfiguration:
                    description: "Updated by PutBucketRequestPayment. AWS member RequestPaymentConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketRequestPayment"
                    properties:
                      payer:
                        description: "Required. AWS's default is \"BucketOwner\". One of Requester, BucketOwner. Updated by PutBucketRequestPayment. AWS member Payer: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/RequestPaymentConfiguration"
                        enum:
                        - Requester
                        - BucketOwner
                        type: string
                    type: object
                  serverSideEncryptionConfiguration:
                    description: "Updated by PutBucketEncryption. AWS member ServerSideEncryptionConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketEncryption"
                    properties:
                      rules:
                        description: "Required. Exactly 1 entries. Updated by PutBucketEncryption. AWS member Rules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionConfiguration"
                        items:
                          properties:
                            applyServerSideEncryptionByDefault:
                              description: "Updated by PutBucketEncryption. AWS member ApplyServerSideEncryptionByDefault: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionRule"
                              properties:
                                kmsMasterKeyId:
                                  description: "Updated by PutBucketEncryption. AWS member KMSMasterKeyID: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionByDefault"
                                  type: string
                                kmsMasterKeyIdRef:
                                  description: Takes kmsMasterKeyId from atProvider.arn of kms.Key or kms.Alias, by name.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - kms.Key
                                      - kms.Alias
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
                                kmsMasterKeyIdSelector:
                                  description: Takes kmsMasterKeyId from atProvider.arn of kms.Key or kms.Alias, by labels.
                                  properties:
                                    kind:
                                      description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                      enum:
                                      - kms.Key
                                      - kms.Alias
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
                                sseAlgorithm:
                                  description: "Required. One of AES256, aws:fsx, aws:backup, aws:kms, aws:kms:dsse. Updated by PutBucketEncryption. AWS member SSEAlgorithm: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionByDefault"
                                  enum:
                                  - AES256
                                  - aws:fsx
                                  - aws:backup
                                  - aws:kms
                                  - aws:kms:dsse
                                  type: string
                              required:
                              - sseAlgorithm
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of kmsMasterKeyId, kmsMasterKeyIdRef, kmsMasterKeyIdSelector
                                rule: "(has(self.kmsMasterKeyId) ? 1 : 0) + (has(self.kmsMasterKeyIdRef) ? 1 : 0) + (has(self.kmsMasterKeyIdSelector) ? 1 : 0) <= 1"
                            blockedEncryptionTypes:
                              description: "Updated by PutBucketEncryption. AWS member BlockedEncryptionTypes: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionRule"
                              properties:
                                encryptionType:
                                  description: "Order does not matter. One of NONE, SSE-C. Updated by PutBucketEncryption. AWS member EncryptionType: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/BlockedEncryptionTypes"
                                  items:
                                    enum:
                                    - NONE
                                    - SSE-C
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: set
                              type: object
                            bucketKeyEnabled:
                              description: "Updated by PutBucketEncryption. AWS member BucketKeyEnabled: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ServerSideEncryptionRule"
                              type: boolean
                          type: object
                        maxItems: 1
                        minItems: 1
                        type: array
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by PutBucketTagging. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/CreateBucketConfiguration"
                    type: object
                  transitionDefaultMinimumObjectSize:
                    description: "For the lifecycle rules. AWS's default is \"all_storage_classes_128K\". One of varies_by_storage_class, all_storage_classes_128K. Updated by PutBucketLifecycleConfiguration. AWS member TransitionDefaultMinimumObjectSize: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketLifecycleConfiguration"
                    enum:
                    - varies_by_storage_class
                    - all_storage_classes_128K
                    type: string
                  versioningConfiguration:
                    description: "Updated by PutBucketVersioning. AWS member VersioningConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketVersioning"
                    properties:
                      status:
                        description: "One of Enabled, Suspended. Updated by PutBucketVersioning. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/VersioningConfiguration"
                        enum:
                        - Enabled
                        - Suspended
                        type: string
                    type: object
                  websiteConfiguration:
                    description: "Takes at most one of indexDocument, redirectAllRequestsTo. Updated by DeleteBucketWebsite, PutBucketWebsite. AWS member WebsiteConfiguration: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/PutBucketWebsite"
                    properties:
                      errorDocument:
                        description: "Updated by PutBucketWebsite. AWS member ErrorDocument: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/WebsiteConfiguration"
                        properties:
                          key:
                            description: "Required. At least 1 characters. Updated by PutBucketWebsite. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/ErrorDocument"
                            minLength: 1
                            type: string
                        type: object
                      indexDocument:
                        description: "Updated by PutBucketWebsite. AWS member IndexDocument: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/WebsiteConfiguration"
                        properties:
                          suffix:
                            description: "Required. Updated by PutBucketWebsite. AWS member Suffix: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/IndexDocument"
                            type: string
                        type: object
                      redirectAllRequestsTo:
                        description: "Updated by PutBucketWebsite. AWS member RedirectAllRequestsTo: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/WebsiteConfiguration"
                        properties:
                          hostName:
                            description: "Required. Updated by PutBucketWebsite. AWS member HostName: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/RedirectAllRequestsTo"
                            type: string
                          protocol:
                            description: "One of http, https. Updated by PutBucketWebsite. AWS member Protocol: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/RedirectAllRequestsTo"
                            enum:
                            - http
                            - https
                            type: string
                        type: object
                      routingRules:
                        description: "Updated by PutBucketWebsite. AWS member RoutingRules: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/WebsiteConfiguration"
                        items:
                          properties:
                            condition:
                              description: "Updated by PutBucketWebsite. AWS member Condition: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/RoutingRule"
                              properties:
                                httpErrorCodeReturnedEquals:
                                  description: "Updated by PutBucketWebsite. AWS member HttpErrorCodeReturnedEquals: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Condition"
                                  type: string
                                keyPrefixEquals:
                                  description: "Updated by PutBucketWebsite. AWS member KeyPrefixEquals: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Condition"
                                  type: string
                              type: object
                            redirect:
                              description: "Required. Updated by PutBucketWebsite. AWS member Redirect: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/RoutingRule"
                              properties:
                                hostName:
                                  description: "Updated by PutBucketWebsite. AWS member HostName: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Redirect"
                                  type: string
                                httpRedirectCode:
                                  description: "Updated by PutBucketWebsite. AWS member HttpRedirectCode: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Redirect"
                                  type: string
                                protocol:
                                  description: "One of http, https. Updated by PutBucketWebsite. AWS member Protocol: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Redirect"
                                  enum:
                                  - http
                                  - https
                                  type: string
                                replaceKeyPrefixWith:
                                  description: "Updated by PutBucketWebsite. AWS member ReplaceKeyPrefixWith: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Redirect"
                                  type: string
                                replaceKeyWith:
                                  description: "Updated by PutBucketWebsite. AWS member ReplaceKeyWith: https://docs.aws.amazon.com/goto/WebAPI/s3-2006-03-01/Redirect"
                                  type: string
                              type: object
                          required:
                          - redirect
                          type: object
                        maxItems: 100
                        type: array
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of indexDocument, redirectAllRequestsTo
                      rule: "(has(self.indexDocument) ? 1 : 0) + (has(self.redirectAllRequestsTo) ? 1 : 0) <= 1"
                type: object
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
            - message: spec.forProvider.corsConfiguration.corsRules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.corsConfiguration)) || has(self.forProvider.corsConfiguration.corsRules)"
            - message: spec.forProvider.lifecycleConfiguration.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.lifecycleConfiguration)) || has(self.forProvider.lifecycleConfiguration.rules)"
            - message: spec.forProvider.loggingEnabled.targetBucket or targetBucketRef or targetBucketSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingEnabled)) || has(self.forProvider.loggingEnabled.targetBucket) || has(self.forProvider.loggingEnabled.targetBucketRef) || has(self.forProvider.loggingEnabled.targetBucketSelector)"
            - message: spec.forProvider.loggingEnabled.targetPrefix is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingEnabled)) || has(self.forProvider.loggingEnabled.targetPrefix)"
            - message: spec.forProvider.objectLockConfiguration.objectLockEnabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.objectLockConfiguration)) || has(self.forProvider.objectLockConfiguration.objectLockEnabled)"
            - message: spec.forProvider.ownershipControls.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.ownershipControls)) || has(self.forProvider.ownershipControls.rules)"
            - message: spec.forProvider.replicationConfiguration.role or roleRef or roleSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.replicationConfiguration)) || has(self.forProvider.replicationConfiguration.role) || has(self.forProvider.replicationConfiguration.roleRef) || has(self.forProvider.replicationConfiguration.roleSelector)"
            - message: spec.forProvider.replicationConfiguration.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.replicationConfiguration)) || has(self.forProvider.replicationConfiguration.rules)"
            - message: spec.forProvider.requestPaymentConfiguration.payer is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.requestPaymentConfiguration)) || has(self.forProvider.requestPaymentConfiguration.payer)"
            - message: spec.forProvider.serverSideEncryptionConfiguration.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.serverSideEncryptionConfiguration)) || has(self.forProvider.serverSideEncryptionConfiguration.rules)"
            - message: spec.forProvider.websiteConfiguration.errorDocument.key is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.websiteConfiguration) && has(self.forProvider.websiteConfiguration.errorDocument)) || has(self.forProvider.websiteConfiguration.errorDocument.key)"
            - message: spec.forProvider.websiteConfiguration.indexDocument.suffix is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.websiteConfiguration) && has(self.forProvider.websiteConfiguration.indexDocument)) || has(self.forProvider.websiteConfiguration.indexDocument.suffix)"
            - message: spec.forProvider.websiteConfiguration.redirectAllRequestsTo.hostName is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.websiteConfiguration) && has(self.forProvider.websiteConfiguration.redirectAllRequestsTo)) || has(self.forProvider.websiteConfiguration.redirectAllRequestsTo.hostName)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  arn:
                    description: AWS member Arn.
                    type: string
                  bucket:
                    description: AWS member Bucket.
                    type: string
                  bucketRegion:
                    description: AWS member BucketRegion.
                    type: string
                  corsConfiguration:
                    description: AWS member CORSConfiguration.
                    properties:
                      corsRules:
                        description: AWS member CORSRules.
                        items:
                          properties:
                            allowedHeaders:
                              description: AWS member AllowedHeaders.
                              items:
                                type: string
                              type: array
                            allowedMethods:
                              description: AWS member AllowedMethods.
                              items:
                                type: string
                              type: array
                            allowedOrigins:
                              description: AWS member AllowedOrigins.
                              items:
                                type: string
                              type: array
                            exposeHeaders:
                              description: AWS member ExposeHeaders.
                              items:
                                type: string
                              type: array
                            id:
                              description: AWS member ID.
                              type: string
                            maxAgeSeconds:
                              description: AWS member MaxAgeSeconds.
                              format: int64
                              type: integer
                          type: object
                        type: array
                    type: object
                  lifecycleConfiguration:
                    description: AWS member LifecycleConfiguration.
                    properties:
                      rules:
                        description: AWS member Rules.
                        items:
                          properties:
                            abortIncompleteMultipartUpload:
                              description: AWS member AbortIncompleteMultipartUpload.
                              properties:
                                daysAfterInitiation:
                                  description: AWS member DaysAfterInitiation.
                                  format: int64
                                  type: integer
                              type: object
                            expiration:
                              description: AWS member Expiration.
                              properties:
                                date:
                                  description: AWS member Date.
                                  format: date-time
                                  type: string
                                days:
                                  description: AWS member Days.
                                  format: int64
                                  type: integer
                                expiredObjectDeleteMarker:
                                  description: AWS member ExpiredObjectDeleteMarker.
                                  type: boolean
                              type: object
                            filter:
                              description: AWS member Filter.
                              properties:
                                and:
                                  description: AWS member And.
                                  properties:
                                    objectSizeGreaterThan:
                                      description: AWS member ObjectSizeGreaterThan.
                                      format: int64
                                      type: integer
                                    objectSizeLessThan:
                                      description: AWS member ObjectSizeLessThan.
                                      format: int64
                                      type: integer
                                    prefix:
                                      description: AWS member Prefix.
                                      type: string
                                    tags:
                                      additionalProperties:
                                        type: string
                                      description: AWS member Tags.
                                      type: object
                                  type: object
                                objectSizeGreaterThan:
                                  description: AWS member ObjectSizeGreaterThan.
                                  format: int64
                                  type: integer
                                objectSizeLessThan:
                                  description: AWS member ObjectSizeLessThan.
                                  format: int64
                                  type: integer
                                prefix:
                                  description: AWS member Prefix.
                                  type: string
                                tag:
                                  description: AWS member Tag.
                                  properties:
                                    key:
                                      description: AWS member Key.
                                      type: string
                                    value:
                                      description: AWS member Value.
                                      type: string
                                  type: object
                              type: object
                            id:
                              description: AWS member ID.
                              type: string
                            noncurrentVersionExpiration:
                              description: AWS member NoncurrentVersionExpiration.
                              properties:
                                newerNoncurrentVersions:
                                  description: AWS member NewerNoncurrentVersions.
                                  format: int64
                                  type: integer
                                noncurrentDays:
                                  description: AWS member NoncurrentDays.
                                  format: int64
                                  type: integer
                              type: object
                            noncurrentVersionTransitions:
                              description: AWS member NoncurrentVersionTransitions.
                              items:
                                properties:
                                  newerNoncurrentVersions:
                                    description: AWS member NewerNoncurrentVersions.
                                    format: int64
                                    type: integer
                                  noncurrentDays:
                                    description: AWS member NoncurrentDays.
                                    format: int64
                                    type: integer
                                  storageClass:
                                    description: AWS member StorageClass.
                                    type: string
                                type: object
                              type: array
                            prefix:
                              description: AWS member Prefix.
                              type: string
                            status:
                              description: AWS member Status.
                              type: string
                            transitions:
                              description: AWS member Transitions.
                              items:
                                properties:
                                  date:
                                    description: AWS member Date.
                                    format: date-time
                                    type: string
                                  days:
                                    description: AWS member Days.
                                    format: int64
                                    type: integer
                                  storageClass:
                                    description: AWS member StorageClass.
                                    type: string
                                type: object
                              type: array
                          type: object
                        type: array
                      transitionDefaultMinimumObjectSize:
                        description: AWS member TransitionDefaultMinimumObjectSize.
                        type: string
                    type: object
                  loggingEnabled:
                    description: AWS member LoggingEnabled.
                    properties:
                      targetBucket:
                        description: AWS member TargetBucket.
                        type: string
                      targetObjectKeyFormat:
                        description: AWS member TargetObjectKeyFormat.
                        properties:
                          partitionedPrefix:
                            description: AWS member PartitionedPrefix.
                            properties:
                              partitionDateSource:
                                description: AWS member PartitionDateSource.
                                type: string
                            type: object
                          simplePrefix:
                            description: AWS member SimplePrefix.
                            type: boolean
                        type: object
                      targetPrefix:
                        description: AWS member TargetPrefix.
                        type: string
                    type: object
                  notificationConfiguration:
                    description: AWS member NotificationConfiguration.
                    properties:
                      eventBridgeConfiguration:
                        description: AWS member EventBridgeConfiguration.
                        type: boolean
                      lambdaFunctionConfigurations:
                        description: AWS member LambdaFunctionConfigurations.
                        items:
                          properties:
                            events:
                              description: AWS member Events.
                              items:
                                type: string
                              type: array
                            filter:
                              description: AWS member Filter.
                              properties:
                                key:
                                  description: AWS member Key.
                                  properties:
                                    filterRules:
                                      description: AWS member FilterRules.
                                      items:
                                        properties:
                                          name:
                                            description: AWS member Name.
                                            type: string
                                          value:
                                            description: AWS member Value.
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: AWS member Id.
                              type: string
                            lambdaFunctionArn:
                              description: AWS member LambdaFunctionArn.
                              type: string
                          type: object
                        type: array
                      queueConfigurations:
                        description: AWS member QueueConfigurations.
                        items:
                          properties:
                            events:
                              description: AWS member Events.
                              items:
                                type: string
                              type: array
                            filter:
                              description: AWS member Filter.
                              properties:
                                key:
                                  description: AWS member Key.
                                  properties:
                                    filterRules:
                                      description: AWS member FilterRules.
                                      items:
                                        properties:
                                          name:
                                            description: AWS member Name.
                                            type: string
                                          value:
                                            description: AWS member Value.
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: AWS member Id.
                              type: string
                            queueArn:
                              description: AWS member QueueArn.
                              type: string
                          type: object
                        type: array
                      topicConfigurations:
                        description: AWS member TopicConfigurations.
                        items:
                          properties:
                            events:
                              description: AWS member Events.
                              items:
                                type: string
                              type: array
                            filter:
                              description: AWS member Filter.
                              properties:
                                key:
                                  description: AWS member Key.
                                  properties:
                                    filterRules:
                                      description: AWS member FilterRules.
                                      items:
                                        properties:
                                          name:
                                            description: AWS member Name.
                                            type: string
                                          value:
                                            description: AWS member Value.
                                            type: string
                                        type: object
                                      type: array
                                  type: object
                              type: object
                            id:
                              description: AWS member Id.
                              type: string
                            topicArn:
                              description: AWS member TopicArn.
                              type: string
                          type: object
                        type: array
                    type: object
                  objectLockConfiguration:
                    description: AWS member ObjectLockConfiguration.
                    properties:
                      objectLockEnabled:
                        description: AWS member ObjectLockEnabled.
                        type: string
                      rule:
                        description: AWS member Rule.
                        properties:
                          defaultRetention:
                            description: AWS member DefaultRetention.
                            properties:
                              days:
                                description: AWS member Days.
                                format: int64
                                type: integer
                              defaultEventHold:
                                description: AWS member DefaultEventHold.
                                properties:
                                  days:
                                    description: AWS member Days.
                                    format: int64
                                    type: integer
                                  years:
                                    description: AWS member Years.
                                    format: int64
                                    type: integer
                                type: object
                              mode:
                                description: AWS member Mode.
                                type: string
                              years:
                                description: AWS member Years.
                                format: int64
                                type: integer
                            type: object
                        type: object
                    type: object
                  ownershipControls:
                    description: AWS member OwnershipControls.
                    properties:
                      rules:
                        description: AWS member Rules.
                        items:
                          properties:
                            objectOwnership:
                              description: AWS member ObjectOwnership.
                              type: string
                          type: object
                        type: array
                    type: object
                  policy:
                    description: AWS member Policy.
                    type: string
                  publicAccessBlockConfiguration:
                    description: AWS member PublicAccessBlockConfiguration.
                    properties:
                      blockPublicAcls:
                        description: AWS member BlockPublicAcls.
                        type: boolean
                      blockPublicPolicy:
                        description: AWS member BlockPublicPolicy.
                        type: boolean
                      ignorePublicAcls:
                        description: AWS member IgnorePublicAcls.
                        type: boolean
                      restrictPublicBuckets:
                        description: AWS member RestrictPublicBuckets.
                        type: boolean
                    type: object
                  serverSideEncryptionConfiguration:
                    description: AWS member ServerSideEncryptionConfiguration.
                    properties:
                      rules:
                        description: AWS member Rules.
                        items:
                          properties:
                            applyServerSideEncryptionByDefault:
                              description: AWS member ApplyServerSideEncryptionByDefault.
                              properties:
                                kmsMasterKeyId:
                                  description: AWS member KMSMasterKeyID.
                                  type: string
                                sseAlgorithm:
                                  description: AWS member SSEAlgorithm.
                                  type: string
                              type: object
                            blockedEncryptionTypes:
                              description: AWS member BlockedEncryptionTypes.
                              properties:
                                encryptionType:
                                  description: AWS member EncryptionType.
                                  items:
                                    type: string
                                  type: array
                              type: object
                            bucketKeyEnabled:
                              description: AWS member BucketKeyEnabled.
                              type: boolean
                          type: object
                        type: array
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  versioningConfiguration:
                    description: AWS member VersioningConfiguration.
                    properties:
                      status:
                        description: AWS member Status.
                        type: string
                    type: object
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
        - fieldPath: .spec.forProvider.bucket
          message: "spec.forProvider.bucket is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'bucket' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.bucket) ? self.spec.forProvider.bucket : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.bucket) ? oldSelf.spec.forProvider.bucket : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.objectLockEnabledForBucket
          message: "spec.forProvider.objectLockEnabledForBucket is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'objectLockEnabledForBucket' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.objectLockEnabledForBucket) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.objectLockEnabledForBucket)) || self.spec.forProvider.objectLockEnabledForBucket == oldSelf.spec.forProvider.objectLockEnabledForBucket || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
