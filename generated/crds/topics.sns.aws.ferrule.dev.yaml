# Generated from schemas/sns.topic.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "245"
  name: topics.sns.aws.ferrule.dev
spec:
  group: sns.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Topic
    plural: topics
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
        description: A standard or FIFO topic. Deleting it removes its subscriptions.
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
                  applicationFailureFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member ApplicationFailureFeedbackRoleArn.
                    type: string
                  applicationFailureFeedbackRoleArnRef:
                    description: Takes applicationFailureFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  applicationFailureFeedbackRoleArnSelector:
                    description: Takes applicationFailureFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  applicationSuccessFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member ApplicationSuccessFeedbackRoleArn.
                    type: string
                  applicationSuccessFeedbackRoleArnRef:
                    description: Takes applicationSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  applicationSuccessFeedbackRoleArnSelector:
                    description: Takes applicationSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  applicationSuccessFeedbackSampleRate:
                    description: AWS's default is 0. From 0 to 100. Updated by SetTopicAttributes. AWS member ApplicationSuccessFeedbackSampleRate.
                    format: int64
                    maximum: 100
                    minimum: 0
                    type: integer
                  archivePolicy:
                    description: For FIFO topics only. AWS deletes no topic that has one. AWS's default is "{}". A JSON document, compared by meaning. Updated by SetTopicAttributes. AWS member ArchivePolicy.
                    type: string
                  contentBasedDeduplication:
                    description: AWS's default is false. Updated by SetTopicAttributes. AWS member ContentBasedDeduplication.
                    type: boolean
                  deliveryPolicy:
                    description: A JSON document, compared by meaning. Updated by SetTopicAttributes. AWS member DeliveryPolicy.
                    type: string
                  displayName:
                    description: Updated by SetTopicAttributes. AWS member DisplayName.
                    type: string
                  fifoThroughputScope:
                    description: Topic or MessageGroup. For FIFO topics only. AWS's default is "Topic". Updated by SetTopicAttributes. Only moves from Topic to MessageGroup. AWS member FifoThroughputScope.
                    type: string
                  fifoTopic:
                    description: AWS's default is false. Immutable. AWS member FifoTopic.
                    type: boolean
                  firehoseFailureFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member FirehoseFailureFeedbackRoleArn.
                    type: string
                  firehoseFailureFeedbackRoleArnRef:
                    description: Takes firehoseFailureFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  firehoseFailureFeedbackRoleArnSelector:
                    description: Takes firehoseFailureFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  firehoseSuccessFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member FirehoseSuccessFeedbackRoleArn.
                    type: string
                  firehoseSuccessFeedbackRoleArnRef:
                    description: Takes firehoseSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  firehoseSuccessFeedbackRoleArnSelector:
                    description: Takes firehoseSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  firehoseSuccessFeedbackSampleRate:
                    description: AWS's default is 0. From 0 to 100. Updated by SetTopicAttributes. AWS member FirehoseSuccessFeedbackSampleRate.
                    format: int64
                    maximum: 100
                    minimum: 0
                    type: integer
                  httpFailureFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member HTTPFailureFeedbackRoleArn.
                    type: string
                  httpFailureFeedbackRoleArnRef:
                    description: Takes httpFailureFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  httpFailureFeedbackRoleArnSelector:
                    description: Takes httpFailureFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  httpSuccessFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member HTTPSuccessFeedbackRoleArn.
                    type: string
                  httpSuccessFeedbackRoleArnRef:
                    description: Takes httpSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  httpSuccessFeedbackRoleArnSelector:
                    description: Takes httpSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  httpSuccessFeedbackSampleRate:
                    description: AWS's default is 0. From 0 to 100. Updated by SetTopicAttributes. AWS member HTTPSuccessFeedbackSampleRate.
                    format: int64
                    maximum: 100
                    minimum: 0
                    type: integer
                  kmsMasterKeyId:
                    description: Updated by SetTopicAttributes. AWS member KmsMasterKeyId.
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
                  lambdaFailureFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member LambdaFailureFeedbackRoleArn.
                    type: string
                  lambdaFailureFeedbackRoleArnRef:
                    description: Takes lambdaFailureFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  lambdaFailureFeedbackRoleArnSelector:
                    description: Takes lambdaFailureFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  lambdaSuccessFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member LambdaSuccessFeedbackRoleArn.
                    type: string
                  lambdaSuccessFeedbackRoleArnRef:
                    description: Takes lambdaSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  lambdaSuccessFeedbackRoleArnSelector:
                    description: Takes lambdaSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  lambdaSuccessFeedbackSampleRate:
                    description: AWS's default is 0. From 0 to 100. Updated by SetTopicAttributes. AWS member LambdaSuccessFeedbackSampleRate.
                    format: int64
                    maximum: 100
                    minimum: 0
                    type: integer
                  name:
                    description: "That of a FIFO topic ends in .fifo. Defaults to metadata.name. Immutable. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/CreateTopic"
                    pattern: ^[A-Za-z0-9_-]{1,256}(\.fifo)?$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  policy:
                    description: Without one, it has AWS's default, which admits only its own account. An IAM policy document, compared by meaning. Updated by SetTopicAttributes. AWS member Policy.
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  signatureVersion:
                    description: AWS's default is 1. From 1 to 2. Updated by SetTopicAttributes. AWS member SignatureVersion.
                    format: int64
                    maximum: 2
                    minimum: 1
                    type: integer
                  sqsFailureFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member SQSFailureFeedbackRoleArn.
                    type: string
                  sqsFailureFeedbackRoleArnRef:
                    description: Takes sqsFailureFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  sqsFailureFeedbackRoleArnSelector:
                    description: Takes sqsFailureFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  sqsSuccessFeedbackRoleArn:
                    description: Updated by SetTopicAttributes. AWS member SQSSuccessFeedbackRoleArn.
                    type: string
                  sqsSuccessFeedbackRoleArnRef:
                    description: Takes sqsSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by name.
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
                  sqsSuccessFeedbackRoleArnSelector:
                    description: Takes sqsSuccessFeedbackRoleArn from atProvider.arn of iam.Role, by labels.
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
                  sqsSuccessFeedbackSampleRate:
                    description: AWS's default is 0. From 0 to 100. Updated by SetTopicAttributes. AWS member SQSSuccessFeedbackSampleRate.
                    format: int64
                    maximum: 100
                    minimum: 0
                    type: integer
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/CreateTopic"
                    type: object
                  tracingConfig:
                    description: PassThrough or Active. AWS's default is "PassThrough". Updated by SetTopicAttributes. AWS member TracingConfig.
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set at most one of applicationFailureFeedbackRoleArn, applicationFailureFeedbackRoleArnRef, applicationFailureFeedbackRoleArnSelector
                  rule: "(has(self.applicationFailureFeedbackRoleArn) ? 1 : 0) + (has(self.applicationFailureFeedbackRoleArnRef) ? 1 : 0) + (has(self.applicationFailureFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of applicationSuccessFeedbackRoleArn, applicationSuccessFeedbackRoleArnRef, applicationSuccessFeedbackRoleArnSelector
                  rule: "(has(self.applicationSuccessFeedbackRoleArn) ? 1 : 0) + (has(self.applicationSuccessFeedbackRoleArnRef) ? 1 : 0) + (has(self.applicationSuccessFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of firehoseFailureFeedbackRoleArn, firehoseFailureFeedbackRoleArnRef, firehoseFailureFeedbackRoleArnSelector
                  rule: "(has(self.firehoseFailureFeedbackRoleArn) ? 1 : 0) + (has(self.firehoseFailureFeedbackRoleArnRef) ? 1 : 0) + (has(self.firehoseFailureFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of firehoseSuccessFeedbackRoleArn, firehoseSuccessFeedbackRoleArnRef, firehoseSuccessFeedbackRoleArnSelector
                  rule: "(has(self.firehoseSuccessFeedbackRoleArn) ? 1 : 0) + (has(self.firehoseSuccessFeedbackRoleArnRef) ? 1 : 0) + (has(self.firehoseSuccessFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of httpFailureFeedbackRoleArn, httpFailureFeedbackRoleArnRef, httpFailureFeedbackRoleArnSelector
                  rule: "(has(self.httpFailureFeedbackRoleArn) ? 1 : 0) + (has(self.httpFailureFeedbackRoleArnRef) ? 1 : 0) + (has(self.httpFailureFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of httpSuccessFeedbackRoleArn, httpSuccessFeedbackRoleArnRef, httpSuccessFeedbackRoleArnSelector
                  rule: "(has(self.httpSuccessFeedbackRoleArn) ? 1 : 0) + (has(self.httpSuccessFeedbackRoleArnRef) ? 1 : 0) + (has(self.httpSuccessFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of kmsMasterKeyId, kmsMasterKeyIdRef, kmsMasterKeyIdSelector
                  rule: "(has(self.kmsMasterKeyId) ? 1 : 0) + (has(self.kmsMasterKeyIdRef) ? 1 : 0) + (has(self.kmsMasterKeyIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of lambdaFailureFeedbackRoleArn, lambdaFailureFeedbackRoleArnRef, lambdaFailureFeedbackRoleArnSelector
                  rule: "(has(self.lambdaFailureFeedbackRoleArn) ? 1 : 0) + (has(self.lambdaFailureFeedbackRoleArnRef) ? 1 : 0) + (has(self.lambdaFailureFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of lambdaSuccessFeedbackRoleArn, lambdaSuccessFeedbackRoleArnRef, lambdaSuccessFeedbackRoleArnSelector
                  rule: "(has(self.lambdaSuccessFeedbackRoleArn) ? 1 : 0) + (has(self.lambdaSuccessFeedbackRoleArnRef) ? 1 : 0) + (has(self.lambdaSuccessFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of sqsFailureFeedbackRoleArn, sqsFailureFeedbackRoleArnRef, sqsFailureFeedbackRoleArnSelector
                  rule: "(has(self.sqsFailureFeedbackRoleArn) ? 1 : 0) + (has(self.sqsFailureFeedbackRoleArnRef) ? 1 : 0) + (has(self.sqsFailureFeedbackRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of sqsSuccessFeedbackRoleArn, sqsSuccessFeedbackRoleArnRef, sqsSuccessFeedbackRoleArnSelector
                  rule: "(has(self.sqsSuccessFeedbackRoleArn) ? 1 : 0) + (has(self.sqsSuccessFeedbackRoleArnRef) ? 1 : 0) + (has(self.sqsSuccessFeedbackRoleArnSelector) ? 1 : 0) <= 1"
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
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  applicationFailureFeedbackRoleArn:
                    description: AWS member ApplicationFailureFeedbackRoleArn.
                    type: string
                  applicationSuccessFeedbackRoleArn:
                    description: AWS member ApplicationSuccessFeedbackRoleArn.
                    type: string
                  applicationSuccessFeedbackSampleRate:
                    description: AWS member ApplicationSuccessFeedbackSampleRate.
                    format: int64
                    type: integer
                  archivePolicy:
                    description: AWS member ArchivePolicy.
                    type: string
                  arn:
                    description: AWS member Arn.
                    type: string
                  contentBasedDeduplication:
                    description: AWS member ContentBasedDeduplication.
                    type: boolean
                  deliveryPolicy:
                    description: AWS member DeliveryPolicy.
                    type: string
                  displayName:
                    description: AWS member DisplayName.
                    type: string
                  fifoThroughputScope:
                    description: AWS member FifoThroughputScope.
                    type: string
                  fifoTopic:
                    description: AWS member FifoTopic.
                    type: boolean
                  firehoseFailureFeedbackRoleArn:
                    description: AWS member FirehoseFailureFeedbackRoleArn.
                    type: string
                  firehoseSuccessFeedbackRoleArn:
                    description: AWS member FirehoseSuccessFeedbackRoleArn.
                    type: string
                  firehoseSuccessFeedbackSampleRate:
                    description: AWS member FirehoseSuccessFeedbackSampleRate.
                    format: int64
                    type: integer
                  httpFailureFeedbackRoleArn:
                    description: AWS member HTTPFailureFeedbackRoleArn.
                    type: string
                  httpSuccessFeedbackRoleArn:
                    description: AWS member HTTPSuccessFeedbackRoleArn.
                    type: string
                  httpSuccessFeedbackSampleRate:
                    description: AWS member HTTPSuccessFeedbackSampleRate.
                    format: int64
                    type: integer
                  kmsMasterKeyId:
                    description: AWS member KmsMasterKeyId.
                    type: string
                  lambdaFailureFeedbackRoleArn:
                    description: AWS member LambdaFailureFeedbackRoleArn.
                    type: string
                  lambdaSuccessFeedbackRoleArn:
                    description: AWS member LambdaSuccessFeedbackRoleArn.
                    type: string
                  lambdaSuccessFeedbackSampleRate:
                    description: AWS member LambdaSuccessFeedbackSampleRate.
                    format: int64
                    type: integer
                  name:
                    description: AWS member Name.
                    type: string
                  policy:
                    description: AWS member Policy.
                    type: string
                  signatureVersion:
                    description: AWS member SignatureVersion.
                    format: int64
                    type: integer
                  sqsFailureFeedbackRoleArn:
                    description: AWS member SQSFailureFeedbackRoleArn.
                    type: string
                  sqsSuccessFeedbackRoleArn:
                    description: AWS member SQSSuccessFeedbackRoleArn.
                    type: string
                  sqsSuccessFeedbackSampleRate:
                    description: AWS member SQSSuccessFeedbackSampleRate.
                    format: int64
                    type: integer
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  tracingConfig:
                    description: AWS member TracingConfig.
                    type: string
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
        - fieldPath: .spec.forProvider.fifoTopic
          message: "spec.forProvider.fifoTopic is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'fifoTopic' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.fifoTopic) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.fifoTopic)) || self.spec.forProvider.fifoTopic == oldSelf.spec.forProvider.fifoTopic || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.name
          message: "spec.forProvider.name is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'name' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.name) ? self.spec.forProvider.name : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.name) ? oldSelf.spec.forProvider.name : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
