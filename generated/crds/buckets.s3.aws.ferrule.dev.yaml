# Generated from schemas/s3.bucket.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "381"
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
            - message: spec.forProvider.ownershipControls.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.ownershipControls)) || has(self.forProvider.ownershipControls.rules)"
            - message: spec.forProvider.serverSideEncryptionConfiguration.rules is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.serverSideEncryptionConfiguration)) || has(self.forProvider.serverSideEncryptionConfiguration.rules)"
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
