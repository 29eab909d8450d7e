# Generated from schemas/dynamodb.table.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "269"
  name: tables.dynamodb.aws.ferrule.dev
spec:
  group: dynamodb.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Table
    plural: tables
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
        description: A table, with its indexes, time to live and point-in-time recovery.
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
                  attributeDefinitions:
                    description: "The type of each attribute that is in a key, and of no other. Required. Sent with CreateTable, UpdateTable. Changing it causes no call. AWS member AttributeDefinitions: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    items:
                      properties:
                        attributeName:
                          description: "Required. From 1 to 255 characters. Used only on create. AWS member AttributeName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/AttributeDefinition"
                          maxLength: 255
                          minLength: 1
                          type: string
                        attributeType:
                          description: "Required. One of S, N, B. Used only on create. AWS member AttributeType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/AttributeDefinition"
                          enum:
                          - S
                          - "N"
                          - B
                          type: string
                      required:
                      - attributeName
                      - attributeType
                      type: object
                    maxItems: 100
                    type: array
                  billingMode:
                    description: "AWS creates a table as PROVISIONED, which needs provisionedThroughput for it and for each global index. One of PROVISIONED, PAY_PER_REQUEST. Updated by UpdateTable. AWS member BillingMode: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    enum:
                    - PROVISIONED
                    - PAY_PER_REQUEST
                    type: string
                  deletionProtectionEnabled:
                    description: "AWS's default is false. Updated by UpdateTable. AWS member DeletionProtectionEnabled: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    type: boolean
                  globalSecondaryIndexes:
                    description: "Items are matched by indexName, in any order. Updated by UpdateTable. AWS member GlobalSecondaryIndexes: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    items:
                      properties:
                        indexName:
                          description: "Required. From 3 to 255 characters. Updated by UpdateTable. AWS member IndexName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/GlobalSecondaryIndex"
                          maxLength: 255
                          minLength: 3
                          pattern: ^(?:[a-zA-Z0-9_.-]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                          type: string
                        keySchema:
                          description: "Required. At least 1 entries. Immutable. AWS member KeySchema: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/GlobalSecondaryIndex"
                          items:
                            properties:
                              attributeName:
                                description: "Required. From 1 to 255 characters. Immutable. AWS member AttributeName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                                maxLength: 255
                                minLength: 1
                                type: string
                              keyType:
                                description: "Required. One of HASH, RANGE. Immutable. AWS member KeyType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                                enum:
                                - HASH
                                - RANGE
                                type: string
                            required:
                            - attributeName
                            - keyType
                            type: object
                          maxItems: 100
                          minItems: 1
                          type: array
                        onDemandThroughput:
                          description: "Updated by UpdateTable. AWS member OnDemandThroughput: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/GlobalSecondaryIndex"
                          properties:
                            maxReadRequestUnits:
                              description: "AWS's default is -1. Updated by UpdateTable. AWS member MaxReadRequestUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/OnDemandThroughput"
                              format: int64
                              type: integer
                            maxWriteRequestUnits:
                              description: "AWS's default is -1. Updated by UpdateTable. AWS member MaxWriteRequestUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/OnDemandThroughput"
                              format: int64
                              type: integer
                          type: object
                        projection:
                          description: "Required. Immutable. AWS member Projection: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/GlobalSecondaryIndex"
                          properties:
                            nonKeyAttributes:
                              description: "Order does not matter. From 1 to 20 entries. Immutable. AWS member NonKeyAttributes: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/Projection"
                              items:
                                maxLength: 255
                                minLength: 1
                                type: string
                              maxItems: 20
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: set
                            projectionType:
                              description: "One of ALL, KEYS_ONLY, INCLUDE. Immutable. AWS member ProjectionType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/Projection"
                              enum:
                              - ALL
                              - KEYS_ONLY
                              - INCLUDE
                              type: string
                          type: object
                        provisionedThroughput:
                          description: "Updated by UpdateTable. AWS member ProvisionedThroughput: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/GlobalSecondaryIndex"
                          properties:
                            readCapacityUnits:
                              description: "Required. At least 1. Updated by UpdateTable. AWS member ReadCapacityUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/ProvisionedThroughput"
                              format: int64
                              minimum: 1
                              type: integer
                            writeCapacityUnits:
                              description: "Required. At least 1. Updated by UpdateTable. AWS member WriteCapacityUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/ProvisionedThroughput"
                              format: int64
                              minimum: 1
                              type: integer
                          required:
                          - readCapacityUnits
                          - writeCapacityUnits
                          type: object
                      required:
                      - indexName
                      - keySchema
                      - projection
                      type: object
                    maxItems: 100
                    type: array
                  keySchema:
                    description: "Required. At least 1 entries. Immutable. AWS member KeySchema: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    items:
                      properties:
                        attributeName:
                          description: "Required. From 1 to 255 characters. Immutable. AWS member AttributeName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                          maxLength: 255
                          minLength: 1
                          type: string
                        keyType:
                          description: "Required. One of HASH, RANGE. Immutable. AWS member KeyType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                          enum:
                          - HASH
                          - RANGE
                          type: string
                      required:
                      - attributeName
                      - keyType
                      type: object
                    maxItems: 100
                    minItems: 1
                    type: array
                  localSecondaryIndexes:
                    description: "Items are matched by indexName, in any order. At most 5 entries. Immutable. AWS member LocalSecondaryIndexes: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    items:
                      properties:
                        indexName:
                          description: "Required. From 3 to 255 characters. Immutable. AWS member IndexName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/LocalSecondaryIndex"
                          maxLength: 255
                          minLength: 3
                          pattern: ^(?:[a-zA-Z0-9_.-]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                          type: string
                        keySchema:
                          description: "The table's hash key may be left out. Required. At least 1 entries. Immutable. AWS member KeySchema: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/LocalSecondaryIndex"
                          items:
                            properties:
                              attributeName:
                                description: "Required. From 1 to 255 characters. Immutable. AWS member AttributeName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                                maxLength: 255
                                minLength: 1
                                type: string
                              keyType:
                                description: "Required. One of HASH, RANGE. Immutable. AWS member KeyType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/KeySchemaElement"
                                enum:
                                - HASH
                                - RANGE
                                type: string
                            required:
                            - attributeName
                            - keyType
                            type: object
                          maxItems: 100
                          minItems: 1
                          type: array
                        projection:
                          description: "Required. Immutable. AWS member Projection: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/LocalSecondaryIndex"
                          properties:
                            nonKeyAttributes:
                              description: "Order does not matter. From 1 to 20 entries. Immutable. AWS member NonKeyAttributes: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/Projection"
                              items:
                                maxLength: 255
                                minLength: 1
                                type: string
                              maxItems: 20
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: set
                            projectionType:
                              description: "One of ALL, KEYS_ONLY, INCLUDE. Immutable. AWS member ProjectionType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/Projection"
                              enum:
                              - ALL
                              - KEYS_ONLY
                              - INCLUDE
                              type: string
                          type: object
                      required:
                      - indexName
                      - keySchema
                      - projection
                      type: object
                    maxItems: 5
                    type: array
                  onDemandThroughput:
                    description: "Updated by UpdateTable. AWS member OnDemandThroughput: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    properties:
                      maxReadRequestUnits:
                        description: "AWS's default is -1. Updated by UpdateTable. AWS member MaxReadRequestUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/OnDemandThroughput"
                        format: int64
                        type: integer
                      maxWriteRequestUnits:
                        description: "AWS's default is -1. Updated by UpdateTable. AWS member MaxWriteRequestUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/OnDemandThroughput"
                        format: int64
                        type: integer
                    type: object
                  pointInTimeRecoverySpecification:
                    description: "Updated by UpdateContinuousBackups. AWS member PointInTimeRecoverySpecification: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/UpdateContinuousBackups"
                    properties:
                      pointInTimeRecoveryEnabled:
                        description: "Required. AWS's default is false. Updated by UpdateContinuousBackups. AWS member PointInTimeRecoveryEnabled: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/PointInTimeRecoverySpecification"
                        type: boolean
                      recoveryPeriodInDays:
                        description: "AWS's default is 35. From 1 to 35. Updated by UpdateContinuousBackups. AWS member RecoveryPeriodInDays: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/PointInTimeRecoverySpecification"
                        format: int64
                        maximum: 35
                        minimum: 1
                        type: integer
                    type: object
                  provisionedThroughput:
                    description: "With auto scaling, name it in ignoreChanges. Updated by UpdateTable. AWS member ProvisionedThroughput: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    properties:
                      readCapacityUnits:
                        description: "Required. At least 1. Updated by UpdateTable. AWS member ReadCapacityUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/ProvisionedThroughput"
                        format: int64
                        minimum: 1
                        type: integer
                      writeCapacityUnits:
                        description: "Required. At least 1. Updated by UpdateTable. AWS member WriteCapacityUnits: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/ProvisionedThroughput"
                        format: int64
                        minimum: 1
                        type: integer
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  sseSpecification:
                    description: "Updated by UpdateTable. AWS member SSESpecification: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    properties:
                      enabled:
                        description: "Encrypts with a key in KMS instead of one that AWS owns. AWS's default is false. Updated by UpdateTable. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/SSESpecification"
                        type: boolean
                      kmsMasterKeyId:
                        description: "A key's id or ARN, and not an alias. A name or id and its ARN count as the same. Updated by UpdateTable. AWS member KMSMasterKeyId: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/SSESpecification"
                        pattern: ^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                        type: string
                      kmsMasterKeyIdRef:
                        description: Takes kmsMasterKeyId from atProvider.arn of kms.Key, by name.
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
                      kmsMasterKeyIdSelector:
                        description: Takes kmsMasterKeyId from atProvider.arn of kms.Key, by labels.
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
                    - message: set at most one of kmsMasterKeyId, kmsMasterKeyIdRef, kmsMasterKeyIdSelector
                      rule: "(has(self.kmsMasterKeyId) ? 1 : 0) + (has(self.kmsMasterKeyIdRef) ? 1 : 0) + (has(self.kmsMasterKeyIdSelector) ? 1 : 0) <= 1"
                  streamSpecification:
                    description: "Updated by UpdateTable. AWS member StreamSpecification: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    properties:
                      streamEnabled:
                        description: "Required. AWS's default is false. Updated by UpdateTable. AWS member StreamEnabled: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/StreamSpecification"
                        type: boolean
                      streamViewType:
                        description: "Changes only while the stream is off. One of NEW_IMAGE, OLD_IMAGE, NEW_AND_OLD_IMAGES, KEYS_ONLY. Updated by UpdateTable. AWS member StreamViewType: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/StreamSpecification"
                        enum:
                        - NEW_IMAGE
                        - OLD_IMAGE
                        - NEW_AND_OLD_IMAGES
                        - KEYS_ONLY
                        type: string
                    type: object
                  tableClass:
                    description: "AWS's default is \"STANDARD\". One of STANDARD, STANDARD_INFREQUENT_ACCESS. Updated by UpdateTable. AWS member TableClass: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    enum:
                    - STANDARD
                    - STANDARD_INFREQUENT_ACCESS
                    type: string
                  tableName:
                    description: "Defaults to metadata.name. From 1 to 1024 characters. Immutable. AWS member TableName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    maxLength: 1024
                    minLength: 1
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/CreateTable"
                    type: object
                  timeToLiveSpecification:
                    description: "Updated by UpdateTimeToLive. AWS member TimeToLiveSpecification: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/UpdateTimeToLive"
                    properties:
                      attributeName:
                        description: "Changes only while it is off. From 1 to 255 characters. Updated by UpdateTimeToLive. AWS member AttributeName: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/TimeToLiveSpecification"
                        maxLength: 255
                        minLength: 1
                        type: string
                      enabled:
                        description: "Required. AWS's default is false. Updated by UpdateTimeToLive. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/dynamodb-2012-08-10/TimeToLiveSpecification"
                        type: boolean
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
            - message: spec.forProvider.attributeDefinitions is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.attributeDefinitions)"
            - message: spec.forProvider.keySchema is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.keySchema)"
            - message: spec.forProvider.pointInTimeRecoverySpecification.pointInTimeRecoveryEnabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.pointInTimeRecoverySpecification)) || has(self.forProvider.pointInTimeRecoverySpecification.pointInTimeRecoveryEnabled)"
            - message: spec.forProvider.provisionedThroughput.readCapacityUnits is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.provisionedThroughput)) || has(self.forProvider.provisionedThroughput.readCapacityUnits)"
            - message: spec.forProvider.provisionedThroughput.writeCapacityUnits is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.provisionedThroughput)) || has(self.forProvider.provisionedThroughput.writeCapacityUnits)"
            - message: spec.forProvider.streamSpecification.streamEnabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.streamSpecification)) || has(self.forProvider.streamSpecification.streamEnabled)"
            - message: spec.forProvider.timeToLiveSpecification.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.timeToLiveSpecification)) || has(self.forProvider.timeToLiveSpecification.enabled)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  archivalSummary:
                    description: AWS member ArchivalSummary.
                    properties:
                      archivalBackupArn:
                        description: AWS member ArchivalBackupArn.
                        type: string
                      archivalDateTime:
                        description: AWS member ArchivalDateTime.
                        format: date-time
                        type: string
                      archivalReason:
                        description: AWS member ArchivalReason.
                        type: string
                    type: object
                  arn:
                    description: AWS member Arn.
                    type: string
                  attributeDefinitions:
                    description: AWS member AttributeDefinitions.
                    items:
                      properties:
                        attributeName:
                          description: AWS member AttributeName.
                          type: string
                        attributeType:
                          description: AWS member AttributeType.
                          type: string
                      type: object
                    type: array
                  billingModeSummary:
                    description: AWS member BillingModeSummary.
                    properties:
                      billingMode:
                        description: AWS member BillingMode.
                        type: string
                      lastUpdateToPayPerRequestDateTime:
                        description: AWS member LastUpdateToPayPerRequestDateTime.
                        format: date-time
                        type: string
                    type: object
                  continuousBackupsStatus:
                    description: AWS member ContinuousBackupsStatus.
                    type: string
                  creationDateTime:
                    description: AWS member CreationDateTime.
                    format: date-time
                    type: string
                  deletionProtectionEnabled:
                    description: AWS member DeletionProtectionEnabled.
                    type: boolean
                  disassociationProtectionEnabled:
                    description: AWS member DisassociationProtectionEnabled.
                    type: boolean
                  globalSecondaryIndexes:
                    description: AWS member GlobalSecondaryIndexes.
                    items:
                      properties:
                        backfilling:
                          description: AWS member Backfilling.
                          type: boolean
                        indexArn:
                          description: AWS member IndexArn.
                          type: string
                        indexName:
                          description: AWS member IndexName.
                          type: string
                        indexStatus:
                          description: AWS member IndexStatus.
                          type: string
                        keySchema:
                          description: AWS member KeySchema.
                          items:
                            properties:
                              attributeName:
                                description: AWS member AttributeName.
                                type: string
                              keyType:
                                description: AWS member KeyType.
                                type: string
                            type: object
                          type: array
                        onDemandThroughput:
                          description: AWS member OnDemandThroughput.
                          properties:
                            maxReadRequestUnits:
                              description: AWS member MaxReadRequestUnits.
                              format: int64
                              type: integer
                            maxWriteRequestUnits:
                              description: AWS member MaxWriteRequestUnits.
                              format: int64
                              type: integer
                          type: object
                        projection:
                          description: AWS member Projection.
                          properties:
                            nonKeyAttributes:
                              description: AWS member NonKeyAttributes.
                              items:
                                type: string
                              type: array
                            projectionType:
                              description: AWS member ProjectionType.
                              type: string
                          type: object
                        provisionedThroughput:
                          description: AWS member ProvisionedThroughput.
                          properties:
                            lastDecreaseDateTime:
                              description: AWS member LastDecreaseDateTime.
                              format: date-time
                              type: string
                            lastIncreaseDateTime:
                              description: AWS member LastIncreaseDateTime.
                              format: date-time
                              type: string
                            readCapacityUnits:
                              description: AWS member ReadCapacityUnits.
                              format: int64
                              type: integer
                            writeCapacityUnits:
                              description: AWS member WriteCapacityUnits.
                              format: int64
                              type: integer
                          type: object
                      type: object
                    type: array
                  globalTableVersion:
                    description: AWS member GlobalTableVersion.
                    type: string
                  globalTableWitnesses:
                    description: AWS member GlobalTableWitnesses.
                    items:
                      properties:
                        regionName:
                          description: AWS member RegionName.
                          type: string
                        witnessStatus:
                          description: AWS member WitnessStatus.
                          type: string
                      type: object
                    type: array
                  keySchema:
                    description: AWS member KeySchema.
                    items:
                      properties:
                        attributeName:
                          description: AWS member AttributeName.
                          type: string
                        keyType:
                          description: AWS member KeyType.
                          type: string
                      type: object
                    type: array
                  latestStreamArn:
                    description: AWS member LatestStreamArn.
                    type: string
                  latestStreamLabel:
                    description: AWS member LatestStreamLabel.
                    type: string
                  localSecondaryIndexes:
                    description: AWS member LocalSecondaryIndexes.
                    items:
                      properties:
                        indexArn:
                          description: AWS member IndexArn.
                          type: string
                        indexName:
                          description: AWS member IndexName.
                          type: string
                        keySchema:
                          description: AWS member KeySchema.
                          items:
                            properties:
                              attributeName:
                                description: AWS member AttributeName.
                                type: string
                              keyType:
                                description: AWS member KeyType.
                                type: string
                            type: object
                          type: array
                        projection:
                          description: AWS member Projection.
                          properties:
                            nonKeyAttributes:
                              description: AWS member NonKeyAttributes.
                              items:
                                type: string
                              type: array
                            projectionType:
                              description: AWS member ProjectionType.
                              type: string
                          type: object
                      type: object
                    type: array
                  multiRegionConsistency:
                    description: AWS member MultiRegionConsistency.
                    type: string
                  onDemandThroughput:
                    description: AWS member OnDemandThroughput.
                    properties:
                      maxReadRequestUnits:
                        description: AWS member MaxReadRequestUnits.
                        format: int64
                        type: integer
                      maxWriteRequestUnits:
                        description: AWS member MaxWriteRequestUnits.
                        format: int64
                        type: integer
                    type: object
                  pointInTimeRecoveryDescription:
                    description: AWS member PointInTimeRecoveryDescription.
                    properties:
                      pointInTimeRecoveryStatus:
                        description: AWS member PointInTimeRecoveryStatus.
                        type: string
                      recoveryPeriodInDays:
                        description: AWS member RecoveryPeriodInDays.
                        format: int64
                        type: integer
                    type: object
                  provisionedThroughput:
                    description: AWS member ProvisionedThroughput.
                    properties:
                      lastDecreaseDateTime:
                        description: AWS member LastDecreaseDateTime.
                        format: date-time
                        type: string
                      lastIncreaseDateTime:
                        description: AWS member LastIncreaseDateTime.
                        format: date-time
                        type: string
                      readCapacityUnits:
                        description: AWS member ReadCapacityUnits.
                        format: int64
                        type: integer
                      writeCapacityUnits:
                        description: AWS member WriteCapacityUnits.
                        format: int64
                        type: integer
                    type: object
                  replicas:
                    description: AWS member Replicas.
                    items:
                      properties:
                        globalSecondaryIndexes:
                          description: AWS member GlobalSecondaryIndexes.
                          items:
                            properties:
                              indexName:
                                description: AWS member IndexName.
                                type: string
                              onDemandThroughputOverride:
                                description: AWS member OnDemandThroughputOverride.
                                properties:
                                  maxReadRequestUnits:
                                    description: AWS member MaxReadRequestUnits.
                                    format: int64
                                    type: integer
                                type: object
                              provisionedThroughputOverride:
                                description: AWS member ProvisionedThroughputOverride.
                                properties:
                                  readCapacityUnits:
                                    description: AWS member ReadCapacityUnits.
                                    format: int64
                                    type: integer
                                type: object
                            type: object
                          type: array
                        kmsMasterKeyId:
                          description: AWS member KMSMasterKeyId.
                          type: string
                        onDemandThroughputOverride:
                          description: AWS member OnDemandThroughputOverride.
                          properties:
                            maxReadRequestUnits:
                              description: AWS member MaxReadRequestUnits.
                              format: int64
                              type: integer
                          type: object
                        provisionedThroughputOverride:
                          description: AWS member ProvisionedThroughputOverride.
                          properties:
                            readCapacityUnits:
                              description: AWS member ReadCapacityUnits.
                              format: int64
                              type: integer
                          type: object
                        regionName:
                          description: AWS member RegionName.
                          type: string
                        replicaArn:
                          description: AWS member ReplicaArn.
                          type: string
                        replicaInaccessibleDateTime:
                          description: AWS member ReplicaInaccessibleDateTime.
                          format: date-time
                          type: string
                        replicaStatus:
                          description: AWS member ReplicaStatus.
                          type: string
                        replicaStatusDescription:
                          description: AWS member ReplicaStatusDescription.
                          type: string
                        replicaStatusPercentProgress:
                          description: AWS member ReplicaStatusPercentProgress.
                          type: string
                        replicaTableClassSummary:
                          description: AWS member ReplicaTableClassSummary.
                          properties:
                            lastUpdateDateTime:
                              description: AWS member LastUpdateDateTime.
                              format: date-time
                              type: string
                            tableClass:
                              description: AWS member TableClass.
                              type: string
                          type: object
                      type: object
                    type: array
                  restoreSummary:
                    description: AWS member RestoreSummary.
                    properties:
                      restoreDateTime:
                        description: AWS member RestoreDateTime.
                        format: date-time
                        type: string
                      restoreInProgress:
                        description: AWS member RestoreInProgress.
                        type: boolean
                      sourceBackupArn:
                        description: AWS member SourceBackupArn.
                        type: string
                      sourceTableArn:
                        description: AWS member SourceTableArn.
                        type: string
                    type: object
                  sseDescription:
                    description: AWS member SSEDescription.
                    properties:
                      inaccessibleEncryptionDateTime:
                        description: AWS member InaccessibleEncryptionDateTime.
                        format: date-time
                        type: string
                      kmsMasterKeyArn:
                        description: AWS member KMSMasterKeyArn.
                        type: string
                      sseType:
                        description: AWS member SSEType.
                        type: string
                      status:
                        description: AWS member Status.
                        type: string
                    type: object
                  streamSpecification:
                    description: AWS member StreamSpecification.
                    properties:
                      streamEnabled:
                        description: AWS member StreamEnabled.
                        type: boolean
                      streamViewType:
                        description: AWS member StreamViewType.
                        type: string
                    type: object
                  tableArn:
                    description: AWS member TableArn.
                    type: string
                  tableClassSummary:
                    description: AWS member TableClassSummary.
                    properties:
                      lastUpdateDateTime:
                        description: AWS member LastUpdateDateTime.
                        format: date-time
                        type: string
                      tableClass:
                        description: AWS member TableClass.
                        type: string
                    type: object
                  tableId:
                    description: AWS member TableId.
                    type: string
                  tableName:
                    description: AWS member TableName.
                    type: string
                  tableStatus:
                    description: AWS member TableStatus.
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  timeToLiveDescription:
                    description: AWS member TimeToLiveDescription.
                    properties:
                      attributeName:
                        description: AWS member AttributeName.
                        type: string
                      timeToLiveStatus:
                        description: AWS member TimeToLiveStatus.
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
        - fieldPath: .spec.forProvider.keySchema
          message: "spec.forProvider.keySchema is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'keySchema' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.keySchema) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.keySchema)) || self.spec.forProvider.keySchema == oldSelf.spec.forProvider.keySchema || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.localSecondaryIndexes
          message: "spec.forProvider.localSecondaryIndexes is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'localSecondaryIndexes' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.localSecondaryIndexes) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.localSecondaryIndexes)) || self.spec.forProvider.localSecondaryIndexes == oldSelf.spec.forProvider.localSecondaryIndexes || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.tableName
          message: "spec.forProvider.tableName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'tableName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.tableName) ? self.spec.forProvider.tableName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.tableName) ? oldSelf.spec.forProvider.tableName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
