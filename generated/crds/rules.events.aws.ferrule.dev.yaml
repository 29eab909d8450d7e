# Generated from schemas/events.rule.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "369"
  name: rules.events.aws.ferrule.dev
spec:
  group: events.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Rule
    plural: rules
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
        description: Sends the events that match a pattern, or events on a schedule, to targets.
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
                  description:
                    description: "At most 512 characters. Updated by PutRule. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 512
                    type: string
                  eventBusName:
                    description: "AWS's default is \"default\". A name or id and its ARN count as the same. From 1 to 1600 characters. Immutable. AWS member EventBusName: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 1600
                    minLength: 1
                    pattern: ^(?:(arn:aws[\w-]*:events:[a-z]+-[a-z]+-[\w-]+:[0-9]{12}:event-bus\/)?[/\.\-_A-Za-z0-9]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  eventBusNameRef:
                    description: Takes eventBusName from atProvider.name of events.EventBus, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - events.EventBus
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
                  eventBusNameSelector:
                    description: Takes eventBusName from atProvider.name of events.EventBus, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - events.EventBus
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
                  eventPattern:
                    description: "A JSON document, compared by meaning. At most 4096 characters. Updated by PutRule. AWS member EventPattern: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 4096
                    type: string
                  name:
                    description: "Defaults to metadata.name. From 1 to 64 characters. Immutable. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 64
                    minLength: 1
                    pattern: ^(?:[\.\-_A-Za-z0-9]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  roleArn:
                    description: "From 1 to 1600 characters. Updated by PutRule. AWS member RoleArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 1600
                    minLength: 1
                    type: string
                  roleArnRef:
                    description: Takes roleArn from atProvider.arn of iam.Role, by name.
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
                  roleArnSelector:
                    description: Takes roleArn from atProvider.arn of iam.Role, by labels.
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
                  scheduleExpression:
                    description: "Works only on the default bus. At most 256 characters. Updated by PutRule. AWS member ScheduleExpression: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    maxLength: 256
                    type: string
                  state:
                    description: "AWS's default is \"ENABLED\". One of ENABLED, DISABLED, ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS. Updated by PutRule. AWS member State: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    enum:
                    - ENABLED
                    - DISABLED
                    - ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutRule"
                    type: object
                  targets:
                    description: "Items are matched by id, in any order. At most 5 entries. Updated by RemoveTargets, PutTargets. AWS member Targets: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PutTargets"
                    items:
                      properties:
                        appSyncParameters:
                          description: "Updated by PutTargets. AWS member AppSyncParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            graphqlOperation:
                              description: "From 1 to 1048576 characters. Updated by PutTargets. AWS member GraphQLOperation: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/AppSyncParameters"
                              maxLength: 1048576
                              minLength: 1
                              type: string
                            graphqlOperationSecretRef:
                              description: "Takes GraphQLOperation from a key of a Secret. From 1 to 1048576 characters. Updated by PutTargets. AWS member GraphQLOperation: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/AppSyncParameters"
                              properties:
                                generate:
                                  description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                  type: boolean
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
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of graphqlOperation, graphqlOperationSecretRef
                            rule: "(has(self.graphqlOperation) ? 1 : 0) + (has(self.graphqlOperationSecretRef) ? 1 : 0) <= 1"
                        arn:
                          description: "Required. From 1 to 1600 characters. Updated by PutTargets. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          maxLength: 1600
                          minLength: 1
                          type: string
                        arnRef:
                          description: Takes arn from atProvider.arn of any kind with an ARN, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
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
                          - kind
                          type: object
                        arnSelector:
                          description: Takes arn from atProvider.arn of any kind with an ARN, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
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
                          required:
                          - kind
                          type: object
                        batchParameters:
                          description: "Updated by PutTargets. AWS member BatchParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            arrayProperties:
                              description: "Updated by PutTargets. AWS member ArrayProperties: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchParameters"
                              properties:
                                size:
                                  description: "Updated by PutTargets. AWS member Size: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchArrayProperties"
                                  format: int64
                                  type: integer
                              type: object
                            jobDefinition:
                              description: "Required. Updated by PutTargets. AWS member JobDefinition: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchParameters"
                              type: string
                            jobName:
                              description: "Required. Updated by PutTargets. AWS member JobName: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchParameters"
                              type: string
                            retryStrategy:
                              description: "Updated by PutTargets. AWS member RetryStrategy: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchParameters"
                              properties:
                                attempts:
                                  description: "Updated by PutTargets. AWS member Attempts: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/BatchRetryStrategy"
                                  format: int64
                                  type: integer
                              type: object
                          required:
                          - jobDefinition
                          - jobName
                          type: object
                        deadLetterConfig:
                          description: "Updated by PutTargets. AWS member DeadLetterConfig: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            arn:
                              description: "From 1 to 1600 characters. Updated by PutTargets. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/DeadLetterConfig"
                              maxLength: 1600
                              minLength: 1
                              type: string
                            arnRef:
                              description: Takes arn from atProvider.arn of sqs.Queue, by name.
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
                            arnSelector:
                              description: Takes arn from atProvider.arn of sqs.Queue, by labels.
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
                          - message: set at most one of arn, arnRef, arnSelector
                            rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) <= 1"
                        ecsParameters:
                          description: "Updated by PutTargets. AWS member EcsParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            capacityProviderStrategy:
                              description: "At most 6 entries. Updated by PutTargets. AWS member CapacityProviderStrategy: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              items:
                                properties:
                                  base:
                                    description: "From 0 to 100000. Updated by PutTargets. AWS member base: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CapacityProviderStrategyItem"
                                    format: int64
                                    maximum: 100000
                                    minimum: 0
                                    type: integer
                                  capacityProvider:
                                    description: "Required. From 1 to 255 characters. Updated by PutTargets. AWS member capacityProvider: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CapacityProviderStrategyItem"
                                    maxLength: 255
                                    minLength: 1
                                    type: string
                                  weight:
                                    description: "From 0 to 1000. Updated by PutTargets. AWS member weight: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CapacityProviderStrategyItem"
                                    format: int64
                                    maximum: 1000
                                    minimum: 0
                                    type: integer
                                required:
                                - capacityProvider
                                type: object
                              maxItems: 6
                              type: array
                            enableEcsManagedTags:
                              description: "Updated by PutTargets. AWS member EnableECSManagedTags: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              type: boolean
                            enableExecuteCommand:
                              description: "Updated by PutTargets. AWS member EnableExecuteCommand: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              type: boolean
                            group:
                              description: "Updated by PutTargets. AWS member Group: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              type: string
                            launchType:
                              description: "One of EC2, FARGATE, EXTERNAL. Updated by PutTargets. AWS member LaunchType: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              enum:
                              - EC2
                              - FARGATE
                              - EXTERNAL
                              type: string
                            networkConfiguration:
                              description: "Updated by PutTargets. AWS member NetworkConfiguration: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              properties:
                                awsvpcConfiguration:
                                  description: "Updated by PutTargets. AWS member awsvpcConfiguration: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/NetworkConfiguration"
                                  properties:
                                    assignPublicIp:
                                      description: "One of ENABLED, DISABLED. Updated by PutTargets. AWS member AssignPublicIp: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/AwsVpcConfiguration"
                                      enum:
                                      - ENABLED
                                      - DISABLED
                                      type: string
                                    securityGroupRefs:
                                      description: Takes securityGroups from atProvider.groupId of ec2.SecurityGroup, by name.
                                      items:
                                        properties:
                                          kind:
                                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                            enum:
                                            - ec2.SecurityGroup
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
                                    securityGroupSelector:
                                      description: Takes securityGroups from atProvider.groupId of ec2.SecurityGroup, by labels.
                                      properties:
                                        kind:
                                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                          enum:
                                          - ec2.SecurityGroup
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
                                    securityGroups:
                                      description: "Order does not matter. Updated by PutTargets. AWS member SecurityGroups: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/AwsVpcConfiguration"
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: set
                                    subnetRefs:
                                      description: Takes subnets from atProvider.subnetId of ec2.Subnet, by name.
                                      items:
                                        properties:
                                          kind:
                                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                            enum:
                                            - ec2.Subnet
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
                                    subnetSelector:
                                      description: Takes subnets from atProvider.subnetId of ec2.Subnet, by labels.
                                      properties:
                                        kind:
                                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                          enum:
                                          - ec2.Subnet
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
                                    subnets:
                                      description: "Required. Order does not matter. Updated by PutTargets. AWS member Subnets: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/AwsVpcConfiguration"
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: set
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set at most one of securityGroups, securityGroupRefs, securityGroupSelector
                                    rule: "(has(self.securityGroups) ? 1 : 0) + (has(self.securityGroupRefs) ? 1 : 0) + (has(self.securityGroupSelector) ? 1 : 0) <= 1"
                                  - message: set at most one of subnets, subnetRefs, subnetSelector
                                    rule: "(has(self.subnets) ? 1 : 0) + (has(self.subnetRefs) ? 1 : 0) + (has(self.subnetSelector) ? 1 : 0) <= 1"
                                  - message: subnets or subnetRefs or subnetSelector is required
                                    rule: has(self.subnets) || has(self.subnetRefs) || has(self.subnetSelector)
                              type: object
                            placementConstraints:
                              description: "At most 10 entries. Updated by PutTargets. AWS member PlacementConstraints: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              items:
                                properties:
                                  expression:
                                    description: "At most 2000 characters. Updated by PutTargets. AWS member expression: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PlacementConstraint"
                                    maxLength: 2000
                                    type: string
                                  type:
                                    description: "One of distinctInstance, memberOf. Updated by PutTargets. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PlacementConstraint"
                                    enum:
                                    - distinctInstance
                                    - memberOf
                                    type: string
                                type: object
                              maxItems: 10
                              type: array
                            placementStrategy:
                              description: "At most 5 entries. Updated by PutTargets. AWS member PlacementStrategy: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              items:
                                properties:
                                  field:
                                    description: "At most 255 characters. Updated by PutTargets. AWS member field: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PlacementStrategy"
                                    maxLength: 255
                                    type: string
                                  type:
                                    description: "One of random, spread, binpack. Updated by PutTargets. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/PlacementStrategy"
                                    enum:
                                    - random
                                    - spread
                                    - binpack
                                    type: string
                                type: object
                              maxItems: 5
                              type: array
                            platformVersion:
                              description: "Updated by PutTargets. AWS member PlatformVersion: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              type: string
                            propagateTags:
                              description: "One of TASK_DEFINITION. Updated by PutTargets. AWS member PropagateTags: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              enum:
                              - TASK_DEFINITION
                              type: string
                            referenceId:
                              description: "At most 1024 characters. Updated by PutTargets. AWS member ReferenceId: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              maxLength: 1024
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              description: "Updated by PutTargets. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              type: object
                            taskCount:
                              description: "AWS's default is 1. At least 1. Updated by PutTargets. AWS member TaskCount: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              format: int64
                              minimum: 1
                              type: integer
                            taskDefinitionArn:
                              description: "Required. From 1 to 1600 characters. Updated by PutTargets. AWS member TaskDefinitionArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/EcsParameters"
                              maxLength: 1600
                              minLength: 1
                              type: string
                          required:
                          - taskDefinitionArn
                          type: object
                        httpParameters:
                          description: "Updated by PutTargets. AWS member HttpParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            headerParameters:
                              additionalProperties:
                                maxLength: 512
                                pattern: ^[ \t]*[\x20-\x7E]+([ \t]+[\x20-\x7E]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                type: string
                              description: "Updated by PutTargets. AWS member HeaderParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/HttpParameters"
                              type: object
                            pathParameterValues:
                              description: "Updated by PutTargets. AWS member PathParameterValues: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/HttpParameters"
                              items:
                                type: string
                              type: array
                            queryStringParameters:
                              additionalProperties:
                                maxLength: 512
                                pattern: ^(?:[^\x00-\x09\x0B\x0C\x0E-\x1F\x7F]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                type: string
                              description: "Updated by PutTargets. AWS member QueryStringParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/HttpParameters"
                              type: object
                          type: object
                        id:
                          description: "Required. From 1 to 64 characters. Updated by PutTargets. AWS member Id: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          maxLength: 64
                          minLength: 1
                          pattern: ^(?:[\.\-_A-Za-z0-9]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                          type: string
                        input:
                          description: "A JSON document, compared by meaning. At most 8192 characters. Updated by PutTargets. AWS member Input: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          maxLength: 8192
                          type: string
                        inputPath:
                          description: "At most 256 characters. Updated by PutTargets. AWS member InputPath: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          maxLength: 256
                          type: string
                        inputTransformer:
                          description: "Updated by PutTargets. AWS member InputTransformer: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            inputPathsMap:
                              additionalProperties:
                                maxLength: 256
                                type: string
                              description: "At most 100 entries. Updated by PutTargets. AWS member InputPathsMap: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/InputTransformer"
                              maxProperties: 100
                              type: object
                            inputTemplate:
                              description: "Required. From 1 to 8192 characters. Updated by PutTargets. AWS member InputTemplate: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/InputTransformer"
                              maxLength: 8192
                              minLength: 1
                              type: string
                          required:
                          - inputTemplate
                          type: object
                        kinesisParameters:
                          description: "Updated by PutTargets. AWS member KinesisParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            partitionKeyPath:
                              description: "Required. At most 256 characters. Updated by PutTargets. AWS member PartitionKeyPath: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/KinesisParameters"
                              maxLength: 256
                              type: string
                          required:
                          - partitionKeyPath
                          type: object
                        redshiftDataParameters:
                          description: "Updated by PutTargets. AWS member RedshiftDataParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            database:
                              description: "Required. From 1 to 64 characters. Updated by PutTargets. AWS member Database: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              maxLength: 64
                              minLength: 1
                              type: string
                            dbUser:
                              description: "From 1 to 128 characters. Updated by PutTargets. AWS member DbUser: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              maxLength: 128
                              minLength: 1
                              type: string
                            secretManagerArn:
                              description: "From 1 to 1600 characters. Updated by PutTargets. AWS member SecretManagerArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              maxLength: 1600
                              minLength: 1
                              pattern: ^(?:(^arn:aws([a-z]|\-)*:secretsmanager:[a-z0-9-.]+:.*)|(\$(\.[\w_-]+(\[(\d+|\*)\])*)*))$|\$\([A-Za-z][A-Za-z0-9_]*\)
                              type: string
                            secretManagerArnRef:
                              description: Takes secretManagerArn from atProvider.arn of secretsmanager.Secret, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - secretsmanager.Secret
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
                            secretManagerArnSelector:
                              description: Takes secretManagerArn from atProvider.arn of secretsmanager.Secret, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - secretsmanager.Secret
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
                            sql:
                              description: "From 1 to 100000 characters. Updated by PutTargets. AWS member Sql: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              maxLength: 100000
                              minLength: 1
                              type: string
                            sqlSecretRef:
                              description: "Takes Sql from a key of a Secret. From 1 to 100000 characters. Updated by PutTargets. AWS member Sql: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              properties:
                                generate:
                                  description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                  type: boolean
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
                            sqls:
                              description: "At most 40 entries. Updated by PutTargets. AWS member Sqls: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              items:
                                maxLength: 100000
                                minLength: 1
                                type: string
                              maxItems: 40
                              minItems: 0
                              type: array
                            sqlsSecretRefs:
                              description: "Takes Sqls from a key of a Secret. At most 40 entries. Updated by PutTargets. AWS member Sqls: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              items:
                                properties:
                                  generate:
                                    description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                    type: boolean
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
                              type: array
                            statementName:
                              description: "From 1 to 500 characters. Updated by PutTargets. AWS member StatementName: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              maxLength: 500
                              minLength: 1
                              type: string
                            withEvent:
                              description: "Updated by PutTargets. AWS member WithEvent: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RedshiftDataParameters"
                              type: boolean
                          required:
                          - database
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of secretManagerArn, secretManagerArnRef, secretManagerArnSelector
                            rule: "(has(self.secretManagerArn) ? 1 : 0) + (has(self.secretManagerArnRef) ? 1 : 0) + (has(self.secretManagerArnSelector) ? 1 : 0) <= 1"
                          - message: set at most one of sql, sqlSecretRef
                            rule: "(has(self.sql) ? 1 : 0) + (has(self.sqlSecretRef) ? 1 : 0) <= 1"
                          - message: set at most one of sqls, sqlsSecretRefs
                            rule: "(has(self.sqls) ? 1 : 0) + (has(self.sqlsSecretRefs) ? 1 : 0) <= 1"
                        retryPolicy:
                          description: "Updated by PutTargets. AWS member RetryPolicy: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            maximumEventAgeInSeconds:
                              description: "From 60 to 86400. Updated by PutTargets. AWS member MaximumEventAgeInSeconds: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RetryPolicy"
                              format: int64
                              maximum: 86400
                              minimum: 60
                              type: integer
                            maximumRetryAttempts:
                              description: "From 0 to 185. Updated by PutTargets. AWS member MaximumRetryAttempts: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RetryPolicy"
                              format: int64
                              maximum: 185
                              minimum: 0
                              type: integer
                          type: object
                        roleArn:
                          description: "From 1 to 1600 characters. Updated by PutTargets. AWS member RoleArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          maxLength: 1600
                          minLength: 1
                          type: string
                        roleArnRef:
                          description: Takes roleArn from atProvider.arn of iam.Role, by name.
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
                        roleArnSelector:
                          description: Takes roleArn from atProvider.arn of iam.Role, by labels.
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
                        runCommandParameters:
                          description: "Updated by PutTargets. AWS member RunCommandParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            runCommandTargets:
                              description: "Required. From 1 to 5 entries. Updated by PutTargets. AWS member RunCommandTargets: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RunCommandParameters"
                              items:
                                properties:
                                  key:
                                    description: "Required. From 1 to 128 characters. Updated by PutTargets. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RunCommandTarget"
                                    maxLength: 128
                                    minLength: 1
                                    pattern: ^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                    type: string
                                  values:
                                    description: "Required. From 1 to 50 entries. Updated by PutTargets. AWS member Values: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/RunCommandTarget"
                                    items:
                                      maxLength: 256
                                      minLength: 1
                                      type: string
                                    maxItems: 50
                                    minItems: 1
                                    type: array
                                required:
                                - key
                                - values
                                type: object
                              maxItems: 5
                              minItems: 1
                              type: array
                          required:
                          - runCommandTargets
                          type: object
                        sageMakerPipelineParameters:
                          description: "Updated by PutTargets. AWS member SageMakerPipelineParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            pipelineParameterList:
                              description: "At most 200 entries. Updated by PutTargets. AWS member PipelineParameterList: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/SageMakerPipelineParameters"
                              items:
                                properties:
                                  name:
                                    description: "Required. From 1 to 256 characters. Updated by PutTargets. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/SageMakerPipelineParameter"
                                    maxLength: 256
                                    minLength: 1
                                    pattern: ^[a-zA-Z0-9](-*[a-zA-Z0-9])*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                    type: string
                                  value:
                                    description: "Required. At most 1024 characters. Updated by PutTargets. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/SageMakerPipelineParameter"
                                    maxLength: 1024
                                    type: string
                                required:
                                - name
                                - value
                                type: object
                              maxItems: 200
                              minItems: 0
                              type: array
                          type: object
                        sqsParameters:
                          description: "Updated by PutTargets. AWS member SqsParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/Target"
                          properties:
                            messageGroupId:
                              description: "At most 100 characters. Updated by PutTargets. AWS member MessageGroupId: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/SqsParameters"
                              maxLength: 100
                              type: string
                          type: object
                      required:
                      - id
                      type: object
                      x-kubernetes-validations:
                      - message: set at most one of arn, arnRef, arnSelector
                        rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) <= 1"
                      - message: set at most one of roleArn, roleArnRef, roleArnSelector
                        rule: "(has(self.roleArn) ? 1 : 0) + (has(self.roleArnRef) ? 1 : 0) + (has(self.roleArnSelector) ? 1 : 0) <= 1"
                      - message: arn or arnRef or arnSelector is required
                        rule: has(self.arn) || has(self.arnRef) || has(self.arnSelector)
                    maxItems: 5
                    type: array
                type: object
                x-kubernetes-validations:
                - message: set at most one of eventBusName, eventBusNameRef, eventBusNameSelector
                  rule: "(has(self.eventBusName) ? 1 : 0) + (has(self.eventBusNameRef) ? 1 : 0) + (has(self.eventBusNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of roleArn, roleArnRef, roleArnSelector
                  rule: "(has(self.roleArn) ? 1 : 0) + (has(self.roleArnRef) ? 1 : 0) + (has(self.roleArnSelector) ? 1 : 0) <= 1"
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
                  arn:
                    description: AWS member Arn.
                    type: string
                  createdBy:
                    description: AWS member CreatedBy.
                    type: string
                  description:
                    description: AWS member Description.
                    type: string
                  eventBusName:
                    description: AWS member EventBusName.
                    type: string
                  eventPattern:
                    description: AWS member EventPattern.
                    type: string
                  managedBy:
                    description: AWS member ManagedBy.
                    type: string
                  name:
                    description: AWS member Name.
                    type: string
                  roleArn:
                    description: AWS member RoleArn.
                    type: string
                  scheduleExpression:
                    description: AWS member ScheduleExpression.
                    type: string
                  state:
                    description: AWS member State.
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  targets:
                    description: AWS member Targets.
                    items:
                      properties:
                        appSyncParameters:
                          description: AWS member AppSyncParameters.
                          properties: {}
                          type: object
                        arn:
                          description: AWS member Arn.
                          type: string
                        batchParameters:
                          description: AWS member BatchParameters.
                          properties:
                            arrayProperties:
                              description: AWS member ArrayProperties.
                              properties:
                                size:
                                  description: AWS member Size.
                                  format: int64
                                  type: integer
                              type: object
                            jobDefinition:
                              description: AWS member JobDefinition.
                              type: string
                            jobName:
                              description: AWS member JobName.
                              type: string
                            retryStrategy:
                              description: AWS member RetryStrategy.
                              properties:
                                attempts:
                                  description: AWS member Attempts.
                                  format: int64
                                  type: integer
                              type: object
                          type: object
                        deadLetterConfig:
                          description: AWS member DeadLetterConfig.
                          properties:
                            arn:
                              description: AWS member Arn.
                              type: string
                          type: object
                        ecsParameters:
                          description: AWS member EcsParameters.
                          properties:
                            capacityProviderStrategy:
                              description: AWS member CapacityProviderStrategy.
                              items:
                                properties:
                                  base:
                                    description: AWS member base.
                                    format: int64
                                    type: integer
                                  capacityProvider:
                                    description: AWS member capacityProvider.
                                    type: string
                                  weight:
                                    description: AWS member weight.
                                    format: int64
                                    type: integer
                                type: object
                              type: array
                            enableEcsManagedTags:
                              description: AWS member EnableECSManagedTags.
                              type: boolean
                            enableExecuteCommand:
                              description: AWS member EnableExecuteCommand.
                              type: boolean
                            group:
                              description: AWS member Group.
                              type: string
                            launchType:
                              description: AWS member LaunchType.
                              type: string
                            networkConfiguration:
                              description: AWS member NetworkConfiguration.
                              properties:
                                awsvpcConfiguration:
                                  description: AWS member awsvpcConfiguration.
                                  properties:
                                    assignPublicIp:
                                      description: AWS member AssignPublicIp.
                                      type: string
                                    securityGroups:
                                      description: AWS member SecurityGroups.
                                      items:
                                        type: string
                                      type: array
                                    subnets:
                                      description: AWS member Subnets.
                                      items:
                                        type: string
                                      type: array
                                  type: object
                              type: object
                            placementConstraints:
                              description: AWS member PlacementConstraints.
                              items:
                                properties:
                                  expression:
                                    description: AWS member expression.
                                    type: string
                                  type:
                                    description: AWS member type.
                                    type: string
                                type: object
                              type: array
                            placementStrategy:
                              description: AWS member PlacementStrategy.
                              items:
                                properties:
                                  field:
                                    description: AWS member field.
                                    type: string
                                  type:
                                    description: AWS member type.
                                    type: string
                                type: object
                              type: array
                            platformVersion:
                              description: AWS member PlatformVersion.
                              type: string
                            propagateTags:
                              description: AWS member PropagateTags.
                              type: string
                            referenceId:
                              description: AWS member ReferenceId.
                              type: string
                            tags:
                              additionalProperties:
                                type: string
                              description: AWS member Tags.
                              type: object
                            taskCount:
                              description: AWS member TaskCount.
                              format: int64
                              type: integer
                            taskDefinitionArn:
                              description: AWS member TaskDefinitionArn.
                              type: string
                          type: object
                        httpParameters:
                          description: AWS member HttpParameters.
                          properties:
                            headerParameters:
                              additionalProperties:
                                type: string
                              description: AWS member HeaderParameters.
                              type: object
                            pathParameterValues:
                              description: AWS member PathParameterValues.
                              items:
                                type: string
                              type: array
                            queryStringParameters:
                              additionalProperties:
                                type: string
                              description: AWS member QueryStringParameters.
                              type: object
                          type: object
                        id:
                          description: AWS member Id.
                          type: string
                        input:
                          description: AWS member Input.
                          type: string
                        inputPath:
                          description: AWS member InputPath.
                          type: string
                        inputTransformer:
                          description: AWS member InputTransformer.
                          properties:
                            inputPathsMap:
                              additionalProperties:
                                type: string
                              description: AWS member InputPathsMap.
                              type: object
                            inputTemplate:
                              description: AWS member InputTemplate.
                              type: string
                          type: object
                        kinesisParameters:
                          description: AWS member KinesisParameters.
                          properties:
                            partitionKeyPath:
                              description: AWS member PartitionKeyPath.
                              type: string
                          type: object
                        redshiftDataParameters:
                          description: AWS member RedshiftDataParameters.
                          properties:
                            database:
                              description: AWS member Database.
                              type: string
                            dbUser:
                              description: AWS member DbUser.
                              type: string
                            secretManagerArn:
                              description: AWS member SecretManagerArn.
                              type: string
                            statementName:
                              description: AWS member StatementName.
                              type: string
                            withEvent:
                              description: AWS member WithEvent.
                              type: boolean
                          type: object
                        retryPolicy:
                          description: AWS member RetryPolicy.
                          properties:
                            maximumEventAgeInSeconds:
                              description: AWS member MaximumEventAgeInSeconds.
                              format: int64
                              type: integer
                            maximumRetryAttempts:
                              description: AWS member MaximumRetryAttempts.
                              format: int64
                              type: integer
                          type: object
                        roleArn:
                          description: AWS member RoleArn.
                          type: string
                        runCommandParameters:
                          description: AWS member RunCommandParameters.
                          properties:
                            runCommandTargets:
                              description: AWS member RunCommandTargets.
                              items:
                                properties:
                                  key:
                                    description: AWS member Key.
                                    type: string
                                  values:
                                    description: AWS member Values.
                                    items:
                                      type: string
                                    type: array
                                type: object
                              type: array
                          type: object
                        sageMakerPipelineParameters:
                          description: AWS member SageMakerPipelineParameters.
                          properties:
                            pipelineParameterList:
                              description: AWS member PipelineParameterList.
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
                        sqsParameters:
                          description: AWS member SqsParameters.
                          properties:
                            messageGroupId:
                              description: AWS member MessageGroupId.
                              type: string
                          type: object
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
        - fieldPath: .spec.forProvider.eventBusName
          message: "spec.forProvider.eventBusName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'eventBusName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.eventBusName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.eventBusName)) || self.spec.forProvider.eventBusName == oldSelf.spec.forProvider.eventBusName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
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
