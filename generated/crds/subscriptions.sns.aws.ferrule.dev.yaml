# Generated from schemas/sns.subscription.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "141"
  name: subscriptions.sns.aws.ferrule.dev
spec:
  group: sns.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Subscription
    plural: subscriptions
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
        description: Delivers a topic's messages to one endpoint. One that its endpoint must confirm is not Ready until then, and AWS cannot delete it meanwhile.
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
                  deliveryPolicy:
                    description: A JSON document, compared by meaning. Updated by SetSubscriptionAttributes. AWS member DeliveryPolicy.
                    type: string
                  endpoint:
                    description: "Required. Immutable. AWS member Endpoint: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/Subscribe"
                    type: string
                  endpointRef:
                    description: Takes endpoint from atProvider.arn of sqs.Queue, by name.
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
                  endpointSelector:
                    description: Takes endpoint from atProvider.arn of sqs.Queue, by labels.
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
                  filterPolicy:
                    description: AWS's default is "{}". A JSON document, compared by meaning. Updated by SetSubscriptionAttributes. AWS member FilterPolicy.
                    type: string
                  filterPolicyScope:
                    description: MessageAttributes or MessageBody. AWS's default is "MessageAttributes". Updated by SetSubscriptionAttributes. AWS member FilterPolicyScope.
                    type: string
                  protocol:
                    description: "sqs, lambda, firehose, http, https, email, email-json, sms or application. Required. Immutable. AWS member Protocol: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/Subscribe"
                    type: string
                  rawMessageDelivery:
                    description: AWS's default is false. Updated by SetSubscriptionAttributes. AWS member RawMessageDelivery.
                    type: boolean
                  redrivePolicy:
                    description: Updated by SetSubscriptionAttributes. AWS member RedrivePolicy.
                    properties:
                      deadLetterTargetArn:
                        description: Required. Updated by SetSubscriptionAttributes. AWS member deadLetterTargetArn.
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
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of deadLetterTargetArn, deadLetterTargetArnRef, deadLetterTargetArnSelector
                      rule: "(has(self.deadLetterTargetArn) ? 1 : 0) + (has(self.deadLetterTargetArnRef) ? 1 : 0) + (has(self.deadLetterTargetArnSelector) ? 1 : 0) <= 1"
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  subscriptionRoleArn:
                    description: Updated by SetSubscriptionAttributes. AWS member SubscriptionRoleArn.
                    type: string
                  subscriptionRoleArnRef:
                    description: Takes subscriptionRoleArn from atProvider.arn of iam.Role, by name.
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
                  subscriptionRoleArnSelector:
                    description: Takes subscriptionRoleArn from atProvider.arn of iam.Role, by labels.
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
                  topicArn:
                    description: "Required. Immutable. AWS member TopicArn: https://docs.aws.amazon.com/goto/WebAPI/sns-2010-03-31/Subscribe"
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
                type: object
                x-kubernetes-validations:
                - message: set at most one of endpoint, endpointRef, endpointSelector
                  rule: "(has(self.endpoint) ? 1 : 0) + (has(self.endpointRef) ? 1 : 0) + (has(self.endpointSelector) ? 1 : 0) <= 1"
                - message: set at most one of subscriptionRoleArn, subscriptionRoleArnRef, subscriptionRoleArnSelector
                  rule: "(has(self.subscriptionRoleArn) ? 1 : 0) + (has(self.subscriptionRoleArnRef) ? 1 : 0) + (has(self.subscriptionRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of topicArn, topicArnRef, topicArnSelector
                  rule: "(has(self.topicArn) ? 1 : 0) + (has(self.topicArnRef) ? 1 : 0) + (has(self.topicArnSelector) ? 1 : 0) <= 1"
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
            - message: a Subscription has no connection details to write
              rule: "!has(self.writeConnectionSecretToRef)"
            - message: a Subscription has no tags for adoption.matchTags to match
              rule: "!has(self.adoption) || !has(self.adoption.matchTags) || size(self.adoption.matchTags) == 0"
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.endpoint or endpointRef or endpointSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.endpoint) || has(self.forProvider.endpointRef) || has(self.forProvider.endpointSelector)"
            - message: spec.forProvider.protocol is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.protocol)"
            - message: spec.forProvider.topicArn or topicArnRef or topicArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.topicArn) || has(self.forProvider.topicArnRef) || has(self.forProvider.topicArnSelector)"
            - message: spec.forProvider.redrivePolicy.deadLetterTargetArn or deadLetterTargetArnRef or deadLetterTargetArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.redrivePolicy)) || has(self.forProvider.redrivePolicy.deadLetterTargetArn) || has(self.forProvider.redrivePolicy.deadLetterTargetArnRef) || has(self.forProvider.redrivePolicy.deadLetterTargetArnSelector)"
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
                  deliveryPolicy:
                    description: AWS member DeliveryPolicy.
                    type: string
                  endpoint:
                    description: AWS member Endpoint.
                    type: string
                  filterPolicy:
                    description: AWS member FilterPolicy.
                    type: string
                  filterPolicyScope:
                    description: AWS member FilterPolicyScope.
                    type: string
                  pendingConfirmation:
                    description: AWS member PendingConfirmation.
                    type: boolean
                  protocol:
                    description: AWS member Protocol.
                    type: string
                  rawMessageDelivery:
                    description: AWS member RawMessageDelivery.
                    type: boolean
                  redrivePolicy:
                    description: AWS member RedrivePolicy.
                    properties:
                      deadLetterTargetArn:
                        description: AWS member deadLetterTargetArn.
                        type: string
                    type: object
                  subscriptionArn:
                    description: AWS member SubscriptionArn.
                    type: string
                  subscriptionRoleArn:
                    description: AWS member SubscriptionRoleArn.
                    type: string
                  topicArn:
                    description: AWS member TopicArn.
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
        - fieldPath: .spec.forProvider.endpoint
          message: "spec.forProvider.endpoint is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'endpoint' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.endpoint) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.endpoint)) || self.spec.forProvider.endpoint == oldSelf.spec.forProvider.endpoint || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.protocol
          message: "spec.forProvider.protocol is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'protocol' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.protocol) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.protocol)) || self.spec.forProvider.protocol == oldSelf.spec.forProvider.protocol || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.topicArn
          message: "spec.forProvider.topicArn is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'topicArn' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.topicArn) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.topicArn)) || self.spec.forProvider.topicArn == oldSelf.spec.forProvider.topicArn || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
