# Generated from schemas/sqs.queue.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "159"
  name: queues.sqs.aws.ferrule.dev
spec:
  group: sqs.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Queue
    plural: queues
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
        description: A standard or FIFO queue.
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
                  contentBasedDeduplication:
                    description: AWS's default is false. Updated by SetQueueAttributes. AWS member ContentBasedDeduplication.
                    type: boolean
                  deduplicationScope:
                    description: queue or messageGroup. For FIFO queues only. AWS's default is "queue". Updated by SetQueueAttributes. AWS member DeduplicationScope.
                    type: string
                  delaySeconds:
                    description: AWS's default is 0. From 0 to 900. Updated by SetQueueAttributes. AWS member DelaySeconds.
                    format: int64
                    maximum: 900
                    minimum: 0
                    type: integer
                  fifoQueue:
                    description: AWS's default is false. Immutable. AWS member FifoQueue.
                    type: boolean
                  fifoThroughputLimit:
                    description: perQueue or perMessageGroupId. For FIFO queues only. AWS's default is "perQueue". Updated by SetQueueAttributes. AWS member FifoThroughputLimit.
                    type: string
                  kmsDataKeyReusePeriodSeconds:
                    description: AWS's default is 300. From 60 to 86400. Updated by SetQueueAttributes. AWS member KmsDataKeyReusePeriodSeconds.
                    format: int64
                    maximum: 86400
                    minimum: 60
                    type: integer
                  kmsMasterKeyId:
                    description: Updated by SetQueueAttributes. AWS member KmsMasterKeyId.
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
                  maximumMessageSize:
                    description: AWS's default is 1048576. From 1024 to 1048576. Updated by SetQueueAttributes. AWS member MaximumMessageSize.
                    format: int64
                    maximum: 1048576
                    minimum: 1024
                    type: integer
                  messageRetentionPeriod:
                    description: AWS's default is 345600. From 60 to 1209600. Updated by SetQueueAttributes. AWS member MessageRetentionPeriod.
                    format: int64
                    maximum: 1209600
                    minimum: 60
                    type: integer
                  policy:
                    description: An IAM policy document, compared by meaning. Updated by SetQueueAttributes. AWS member Policy.
                    type: string
                  queueName:
                    description: "That of a FIFO queue ends in .fifo. Defaults to metadata.name. Immutable. AWS member QueueName: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/CreateQueue"
                    type: string
                  receiveMessageWaitTimeSeconds:
                    description: AWS's default is 0. From 0 to 20. Updated by SetQueueAttributes. AWS member ReceiveMessageWaitTimeSeconds.
                    format: int64
                    maximum: 20
                    minimum: 0
                    type: integer
                  redriveAllowPolicy:
                    description: Updated by SetQueueAttributes. AWS member RedriveAllowPolicy.
                    properties:
                      redrivePermission:
                        description: allowAll, denyAll or byQueue. Required. Updated by SetQueueAttributes. AWS member redrivePermission.
                        type: string
                      sourceQueueArnRefs:
                        description: Takes sourceQueueArns from atProvider.arn of sqs.Queue, by name.
                        items:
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
                        type: array
                      sourceQueueArnSelector:
                        description: Takes sourceQueueArns from atProvider.arn of sqs.Queue, by labels.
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
                      sourceQueueArns:
                        description: Order does not matter. Updated by SetQueueAttributes. AWS member sourceQueueArns.
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of sourceQueueArns, sourceQueueArnRefs, sourceQueueArnSelector
                      rule: "(has(self.sourceQueueArns) ? 1 : 0) + (has(self.sourceQueueArnRefs) ? 1 : 0) + (has(self.sourceQueueArnSelector) ? 1 : 0) <= 1"
                  redrivePolicy:
                    description: Updated by SetQueueAttributes. AWS member RedrivePolicy.
                    properties:
                      deadLetterTargetArn:
                        description: Required. Updated by SetQueueAttributes. AWS member deadLetterTargetArn.
                        type: string
                      deadLetterTargetArnRef:
                        description: Takes deadLetterTargetArn from atProvider.arn of sqs.Queue, by name.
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
                      deadLetterTargetArnSelector:
                        description: Takes deadLetterTargetArn from atProvider.arn of sqs.Queue, by labels.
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
                      maxReceiveCount:
                        description: Required. From 1 to 1000. Updated by SetQueueAttributes. AWS member maxReceiveCount.
                        format: int64
                        maximum: 1000
                        minimum: 1
                        type: integer
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of deadLetterTargetArn, deadLetterTargetArnRef, deadLetterTargetArnSelector
                      rule: "(has(self.deadLetterTargetArn) ? 1 : 0) + (has(self.deadLetterTargetArnRef) ? 1 : 0) + (has(self.deadLetterTargetArnSelector) ? 1 : 0) <= 1"
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  sqsManagedSseEnabled:
                    description: Cannot be on together with kmsMasterKeyId. A queue whose key is removed gets it, unless it is false. Updated by SetQueueAttributes. AWS member SqsManagedSseEnabled.
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagQueue, TagQueue. AWS member tags: https://docs.aws.amazon.com/goto/WebAPI/sqs-2012-11-05/CreateQueue"
                    type: object
                  visibilityTimeout:
                    description: AWS's default is 30. From 0 to 43200. Updated by SetQueueAttributes. AWS member VisibilityTimeout.
                    format: int64
                    maximum: 43200
                    minimum: 0
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set at most one of kmsMasterKeyId, kmsMasterKeyIdRef, kmsMasterKeyIdSelector
                  rule: "(has(self.kmsMasterKeyId) ? 1 : 0) + (has(self.kmsMasterKeyIdRef) ? 1 : 0) + (has(self.kmsMasterKeyIdSelector) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.redriveAllowPolicy.redrivePermission is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.redriveAllowPolicy)) || has(self.forProvider.redriveAllowPolicy.redrivePermission)"
            - message: spec.forProvider.redrivePolicy.deadLetterTargetArn or deadLetterTargetArnRef or deadLetterTargetArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.redrivePolicy)) || has(self.forProvider.redrivePolicy.deadLetterTargetArn) || has(self.forProvider.redrivePolicy.deadLetterTargetArnRef) || has(self.forProvider.redrivePolicy.deadLetterTargetArnSelector)"
            - message: spec.forProvider.redrivePolicy.maxReceiveCount is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.redrivePolicy)) || has(self.forProvider.redrivePolicy.maxReceiveCount)"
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
                  contentBasedDeduplication:
                    description: AWS member ContentBasedDeduplication.
                    type: boolean
                  createdTimestamp:
                    description: AWS member CreatedTimestamp.
                    format: int64
                    type: integer
                  deduplicationScope:
                    description: AWS member DeduplicationScope.
                    type: string
                  delaySeconds:
                    description: AWS member DelaySeconds.
                    format: int64
                    type: integer
                  fifoQueue:
                    description: AWS member FifoQueue.
                    type: boolean
                  fifoThroughputLimit:
                    description: AWS member FifoThroughputLimit.
                    type: string
                  kmsDataKeyReusePeriodSeconds:
                    description: AWS member KmsDataKeyReusePeriodSeconds.
                    format: int64
                    type: integer
                  kmsMasterKeyId:
                    description: AWS member KmsMasterKeyId.
                    type: string
                  maximumMessageSize:
                    description: AWS member MaximumMessageSize.
                    format: int64
                    type: integer
                  messageRetentionPeriod:
                    description: AWS member MessageRetentionPeriod.
                    format: int64
                    type: integer
                  policy:
                    description: AWS member Policy.
                    type: string
                  queueArn:
                    description: AWS member QueueArn.
                    type: string
                  queueName:
                    description: AWS member QueueName.
                    type: string
                  queueUrl:
                    description: AWS member QueueUrl.
                    type: string
                  receiveMessageWaitTimeSeconds:
                    description: AWS member ReceiveMessageWaitTimeSeconds.
                    format: int64
                    type: integer
                  redriveAllowPolicy:
                    description: AWS member RedriveAllowPolicy.
                    properties:
                      redrivePermission:
                        description: AWS member redrivePermission.
                        type: string
                      sourceQueueArns:
                        description: AWS member sourceQueueArns.
                        items:
                          type: string
                        type: array
                    type: object
                  redrivePolicy:
                    description: AWS member RedrivePolicy.
                    properties:
                      deadLetterTargetArn:
                        description: AWS member deadLetterTargetArn.
                        type: string
                      maxReceiveCount:
                        description: AWS member maxReceiveCount.
                        format: int64
                        type: integer
                    type: object
                  sqsManagedSseEnabled:
                    description: AWS member SqsManagedSseEnabled.
                    type: boolean
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  visibilityTimeout:
                    description: AWS member VisibilityTimeout.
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
        - fieldPath: .spec.forProvider.fifoQueue
          message: "spec.forProvider.fifoQueue is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'fifoQueue' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.fifoQueue) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.fifoQueue)) || self.spec.forProvider.fifoQueue == oldSelf.spec.forProvider.fifoQueue || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.queueName
          message: "spec.forProvider.queueName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'queueName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.queueName) ? self.spec.forProvider.queueName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.queueName) ? oldSelf.spec.forProvider.queueName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
