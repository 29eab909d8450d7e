# Generated from schemas/scheduler.schedule.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "297"
  name: schedules.scheduler.aws.ferrule.dev
spec:
  group: scheduler.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Schedule
    plural: schedules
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
        description: A schedule of EventBridge Scheduler, in any group.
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
                  actionAfterCompletion:
                    description: "DELETE is refused, since the schedule would then be created again. AWS's default is \"NONE\". One of NONE, DELETE. Updated by UpdateSchedule. AWS member ActionAfterCompletion: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    enum:
                    - NONE
                    - DELETE
                    type: string
                  description:
                    description: "At most 512 characters. Updated by UpdateSchedule. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 512
                    minLength: 0
                    type: string
                  endDate:
                    description: "Updated by UpdateSchedule. AWS member EndDate: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    format: date-time
                    type: string
                  flexibleTimeWindow:
                    description: "Updated by UpdateSchedule. AWS member FlexibleTimeWindow: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    properties:
                      maximumWindowInMinutes:
                        description: "From 1 to 1440. Updated by UpdateSchedule. AWS member MaximumWindowInMinutes: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/FlexibleTimeWindow"
                        format: int64
                        maximum: 1440
                        minimum: 1
                        type: integer
                      mode:
                        description: "AWS's default is \"OFF\". One of OFF, FLEXIBLE. Updated by UpdateSchedule. AWS member Mode: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/FlexibleTimeWindow"
                        enum:
                        - "OFF"
                        - FLEXIBLE
                        type: string
                    type: object
                  groupName:
                    description: "AWS's default is \"default\". From 1 to 64 characters. Immutable. AWS member GroupName: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 64
                    minLength: 1
                    pattern: ^(?:[0-9a-zA-Z-_.]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  groupNameRef:
                    description: Takes groupName from atProvider.name of scheduler.ScheduleGroup, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - scheduler.ScheduleGroup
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
                  groupNameSelector:
                    description: Takes groupName from atProvider.name of scheduler.ScheduleGroup, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - scheduler.ScheduleGroup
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
                  kmsKeyArn:
                    description: "From 1 to 2048 characters. Updated by UpdateSchedule. AWS member KmsKeyArn: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 2048
                    minLength: 1
                    pattern: ^(?:arn:aws[a-z-]*:kms:[a-z0-9\-]+:\d{12}:(key|alias)\/[0-9a-zA-Z-_]*)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  kmsKeyArnRef:
                    description: Takes kmsKeyArn from atProvider.arn of kms.Key, by name.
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
                  kmsKeyArnSelector:
                    description: Takes kmsKeyArn from atProvider.arn of kms.Key, by labels.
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
                  name:
                    description: "Defaults to metadata.name. From 1 to 64 characters. Immutable. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 64
                    minLength: 1
                    pattern: ^(?:[0-9a-zA-Z-_.]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  scheduleExpression:
                    description: "Required. From 1 to 256 characters. Updated by UpdateSchedule. AWS member ScheduleExpression: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 256
                    minLength: 1
                    type: string
                  scheduleExpressionTimezone:
                    description: "AWS's default is \"UTC\". From 1 to 50 characters. Updated by UpdateSchedule. AWS member ScheduleExpressionTimezone: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    maxLength: 50
                    minLength: 1
                    type: string
                  startDate:
                    description: "Updated by UpdateSchedule. AWS member StartDate: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    format: date-time
                    type: string
                  state:
                    description: "AWS's default is \"ENABLED\". One of ENABLED, DISABLED. Updated by UpdateSchedule. AWS member State: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    enum:
                    - ENABLED
                    - DISABLED
                    type: string
                  target:
                    description: "Required. Updated by UpdateSchedule. AWS member Target: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CreateSchedule"
                    properties:
                      arn:
                        description: "Required. From 1 to 1600 characters. Updated by UpdateSchedule. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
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
                      deadLetterConfig:
                        description: "Updated by UpdateSchedule. AWS member DeadLetterConfig: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          arn:
                            description: "From 1 to 1600 characters. Updated by UpdateSchedule. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/DeadLetterConfig"
                            maxLength: 1600
                            minLength: 1
                            pattern: ^(?:arn:aws[a-z-]*:sqs:[a-z0-9\-]+:\d{12}:[a-zA-Z0-9\-_]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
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
                        description: "Updated by UpdateSchedule. AWS member EcsParameters: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          capacityProviderStrategy:
                            description: "At most 6 entries. Updated by UpdateSchedule. AWS member CapacityProviderStrategy: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            items:
                              properties:
                                base:
                                  description: "From 0 to 100000. Updated by UpdateSchedule. AWS member base: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CapacityProviderStrategyItem"
                                  format: int64
                                  maximum: 100000
                                  minimum: 0
                                  type: integer
                                capacityProvider:
                                  description: "Required. From 1 to 255 characters. Updated by UpdateSchedule. AWS member capacityProvider: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CapacityProviderStrategyItem"
                                  maxLength: 255
                                  minLength: 1
                                  type: string
                                weight:
                                  description: "From 0 to 1000. Updated by UpdateSchedule. AWS member weight: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/CapacityProviderStrategyItem"
                                  format: int64
                                  maximum: 1000
                                  minimum: 0
                                  type: integer
                              required:
                              - capacityProvider
                              type: object
                            maxItems: 6
                            minItems: 0
                            type: array
                          enableEcsManagedTags:
                            description: "Updated by UpdateSchedule. AWS member EnableECSManagedTags: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            type: boolean
                          enableExecuteCommand:
                            description: "Updated by UpdateSchedule. AWS member EnableExecuteCommand: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            type: boolean
                          group:
                            description: "From 1 to 255 characters. Updated by UpdateSchedule. AWS member Group: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            maxLength: 255
                            minLength: 1
                            type: string
                          launchType:
                            description: "One of EC2, FARGATE, EXTERNAL. Updated by UpdateSchedule. AWS member LaunchType: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            enum:
                            - EC2
                            - FARGATE
                            - EXTERNAL
                            type: string
                          networkConfiguration:
                            description: "Updated by UpdateSchedule. AWS member NetworkConfiguration: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            properties:
                              awsvpcConfiguration:
                                description: "Updated by UpdateSchedule. AWS member awsvpcConfiguration: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/NetworkConfiguration"
                                properties:
                                  assignPublicIp:
                                    description: "One of ENABLED, DISABLED. Updated by UpdateSchedule. AWS member AssignPublicIp: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/AwsVpcConfiguration"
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
                                    description: "Order does not matter. From 1 to 5 entries. Updated by UpdateSchedule. AWS member SecurityGroups: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/AwsVpcConfiguration"
                                    items:
                                      maxLength: 1000
                                      minLength: 1
                                      type: string
                                    maxItems: 5
                                    minItems: 1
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
                                    description: "Required. Order does not matter. From 1 to 16 entries. Updated by UpdateSchedule. AWS member Subnets: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/AwsVpcConfiguration"
                                    items:
                                      maxLength: 1000
                                      minLength: 1
                                      type: string
                                    maxItems: 16
                                    minItems: 1
                                    type: array
                                    x-kubernetes-list-type: set
                                type: object
                                x-kubernetes-validations:
                                - message: set at most one of securityGroups, securityGroupRefs, securityGroupSelector
                                  rule: "(has(self.securityGroups) ? 1 : 0) + (has(self.securityGroupRefs) ? 1 : 0) + (has(self.securityGroupSelector) ? 1 : 0) <= 1"
                                - message: set at most one of subnets, subnetRefs, subnetSelector
                                  rule: "(has(self.subnets) ? 1 : 0) + (has(self.subnetRefs) ? 1 : 0) + (has(self.subnetSelector) ? 1 : 0) <= 1"
                            type: object
                          placementConstraints:
                            description: "At most 10 entries. Updated by UpdateSchedule. AWS member PlacementConstraints: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            items:
                              properties:
                                expression:
                                  description: "At most 2000 characters. Updated by UpdateSchedule. AWS member expression: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/PlacementConstraint"
                                  maxLength: 2000
                                  minLength: 0
                                  type: string
                                type:
                                  description: "One of distinctInstance, memberOf. Updated by UpdateSchedule. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/PlacementConstraint"
                                  enum:
                                  - distinctInstance
                                  - memberOf
                                  type: string
                              type: object
                            maxItems: 10
                            minItems: 0
                            type: array
                          placementStrategy:
                            description: "At most 5 entries. Updated by UpdateSchedule. AWS member PlacementStrategy: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            items:
                              properties:
                                field:
                                  description: "At most 255 characters. Updated by UpdateSchedule. AWS member field: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/PlacementStrategy"
                                  maxLength: 255
                                  minLength: 0
                                  type: string
                                type:
                                  description: "One of random, spread, binpack. Updated by UpdateSchedule. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/PlacementStrategy"
                                  enum:
                                  - random
                                  - spread
                                  - binpack
                                  type: string
                              type: object
                            maxItems: 5
                            minItems: 0
                            type: array
                          platformVersion:
                            description: "From 1 to 64 characters. Updated by UpdateSchedule. AWS member PlatformVersion: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            maxLength: 64
                            minLength: 1
                            type: string
                          propagateTags:
                            description: "One of TASK_DEFINITION. Updated by UpdateSchedule. AWS member PropagateTags: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            enum:
                            - TASK_DEFINITION
                            type: string
                          referenceId:
                            description: "At most 1024 characters. Updated by UpdateSchedule. AWS member ReferenceId: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            maxLength: 1024
                            minLength: 0
                            type: string
                          tags:
                            description: "At most 50 entries. Updated by UpdateSchedule. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            items:
                              additionalProperties:
                                maxLength: 256
                                minLength: 1
                                type: string
                              type: object
                            maxItems: 50
                            minItems: 0
                            type: array
                          taskCount:
                            description: "AWS's default is 1. From 1 to 10. Updated by UpdateSchedule. AWS member TaskCount: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            format: int64
                            maximum: 10
                            minimum: 1
                            type: integer
                          taskDefinitionArn:
                            description: "Required. From 1 to 1600 characters. Updated by UpdateSchedule. AWS member TaskDefinitionArn: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EcsParameters"
                            maxLength: 1600
                            minLength: 1
                            type: string
                          taskDefinitionArnRef:
                            description: Takes taskDefinitionArn from atProvider.taskDefinitionArn of ecs.TaskDefinition, by name.
                            properties:
                              kind:
                                description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                enum:
                                - ecs.TaskDefinition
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
                          taskDefinitionArnSelector:
                            description: Takes taskDefinitionArn from atProvider.taskDefinitionArn of ecs.TaskDefinition, by labels.
                            properties:
                              kind:
                                description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                enum:
                                - ecs.TaskDefinition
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
                        - message: set at most one of taskDefinitionArn, taskDefinitionArnRef, taskDefinitionArnSelector
                          rule: "(has(self.taskDefinitionArn) ? 1 : 0) + (has(self.taskDefinitionArnRef) ? 1 : 0) + (has(self.taskDefinitionArnSelector) ? 1 : 0) <= 1"
                      eventBridgeParameters:
                        description: "Updated by UpdateSchedule. AWS member EventBridgeParameters: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          detailType:
                            description: "Required. From 1 to 128 characters. Updated by UpdateSchedule. AWS member DetailType: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EventBridgeParameters"
                            maxLength: 128
                            minLength: 1
                            type: string
                          source:
                            description: "Required. From 1 to 256 characters. Updated by UpdateSchedule. AWS member Source: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/EventBridgeParameters"
                            maxLength: 256
                            minLength: 1
                            type: string
                        type: object
                      input:
                        description: "At least 1 characters. Updated by UpdateSchedule. AWS member Input: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        minLength: 1
                        type: string
                      kinesisParameters:
                        description: "Updated by UpdateSchedule. AWS member KinesisParameters: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          partitionKey:
                            description: "Required. From 1 to 256 characters. Updated by UpdateSchedule. AWS member PartitionKey: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/KinesisParameters"
                            maxLength: 256
                            minLength: 1
                            type: string
                        type: object
                      retryPolicy:
                        description: "Updated by UpdateSchedule. AWS member RetryPolicy: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          maximumEventAgeInSeconds:
                            description: "AWS's default is 86400. From 60 to 86400. Updated by UpdateSchedule. AWS member MaximumEventAgeInSeconds: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/RetryPolicy"
                            format: int64
                            maximum: 86400
                            minimum: 60
                            type: integer
                          maximumRetryAttempts:
                            description: "AWS's default is 185. From 0 to 185. Updated by UpdateSchedule. AWS member MaximumRetryAttempts: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/RetryPolicy"
                            format: int64
                            maximum: 185
                            minimum: 0
                            type: integer
                        type: object
                      roleArn:
                        description: "Required. From 1 to 1600 characters. Updated by UpdateSchedule. AWS member RoleArn: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        maxLength: 1600
                        minLength: 1
                        pattern: ^(?:arn:aws[a-z-]*:iam::\d{12}:role\/[\w+=,.@\/-]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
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
                      sageMakerPipelineParameters:
                        description: "Updated by UpdateSchedule. AWS member SageMakerPipelineParameters: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          pipelineParameterList:
                            description: "At most 200 entries. Updated by UpdateSchedule. AWS member PipelineParameterList: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/SageMakerPipelineParameters"
                            items:
                              properties:
                                name:
                                  description: "Required. From 1 to 256 characters. Updated by UpdateSchedule. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/SageMakerPipelineParameter"
                                  maxLength: 256
                                  minLength: 1
                                  pattern: ^(?:[A-Za-z0-9\-_]*)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                  type: string
                                value:
                                  description: "Required. From 1 to 1024 characters. Updated by UpdateSchedule. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/SageMakerPipelineParameter"
                                  maxLength: 1024
                                  minLength: 1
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
                        description: "Updated by UpdateSchedule. AWS member SqsParameters: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/Target"
                        properties:
                          messageGroupId:
                            description: "From 1 to 128 characters. Updated by UpdateSchedule. AWS member MessageGroupId: https://docs.aws.amazon.com/goto/WebAPI/scheduler-2021-06-30/SqsParameters"
                            maxLength: 128
                            minLength: 1
                            type: string
                        type: object
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of arn, arnRef, arnSelector
                      rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) <= 1"
                    - message: set at most one of roleArn, roleArnRef, roleArnSelector
                      rule: "(has(self.roleArn) ? 1 : 0) + (has(self.roleArnRef) ? 1 : 0) + (has(self.roleArnSelector) ? 1 : 0) <= 1"
                type: object
                x-kubernetes-validations:
                - message: set at most one of groupName, groupNameRef, groupNameSelector
                  rule: "(has(self.groupName) ? 1 : 0) + (has(self.groupNameRef) ? 1 : 0) + (has(self.groupNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of kmsKeyArn, kmsKeyArnRef, kmsKeyArnSelector
                  rule: "(has(self.kmsKeyArn) ? 1 : 0) + (has(self.kmsKeyArnRef) ? 1 : 0) + (has(self.kmsKeyArnSelector) ? 1 : 0) <= 1"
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
            - message: a Schedule has no tags for adoption.matchTags to match
              rule: "!has(self.adoption) || !has(self.adoption.matchTags) || size(self.adoption.matchTags) == 0"
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.scheduleExpression is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.scheduleExpression)"
            - message: spec.forProvider.target is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.target)"
            - message: spec.forProvider.target.arn or arnRef or arnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target)) || has(self.forProvider.target.arn) || has(self.forProvider.target.arnRef) || has(self.forProvider.target.arnSelector)"
            - message: spec.forProvider.target.roleArn or roleArnRef or roleArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target)) || has(self.forProvider.target.roleArn) || has(self.forProvider.target.roleArnRef) || has(self.forProvider.target.roleArnSelector)"
            - message: spec.forProvider.target.ecsParameters.taskDefinitionArn or taskDefinitionArnRef or taskDefinitionArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target) && has(self.forProvider.target.ecsParameters)) || has(self.forProvider.target.ecsParameters.taskDefinitionArn) || has(self.forProvider.target.ecsParameters.taskDefinitionArnRef) || has(self.forProvider.target.ecsParameters.taskDefinitionArnSelector)"
            - message: spec.forProvider.target.ecsParameters.networkConfiguration.awsvpcConfiguration.subnets or subnetRefs or subnetSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target) && has(self.forProvider.target.ecsParameters) && has(self.forProvider.target.ecsParameters.networkConfiguration) && has(self.forProvider.target.ecsParameters.networkConfiguration.awsvpcConfiguration)) || has(self.forProvider.target.ecsParameters.networkConfiguration.awsvpcConfiguration.subnets) || has(self.forProvider.target.ecsParameters.networkConfiguration.awsvpcConfiguration.subnetRefs) || has(self.forProvider.target.ecsParameters.networkConfiguration.awsvpcConfiguration.subnetSelector)"
            - message: spec.forProvider.target.eventBridgeParameters.detailType is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target) && has(self.forProvider.target.eventBridgeParameters)) || has(self.forProvider.target.eventBridgeParameters.detailType)"
            - message: spec.forProvider.target.eventBridgeParameters.source is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target) && has(self.forProvider.target.eventBridgeParameters)) || has(self.forProvider.target.eventBridgeParameters.source)"
            - message: spec.forProvider.target.kinesisParameters.partitionKey is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.target) && has(self.forProvider.target.kinesisParameters)) || has(self.forProvider.target.kinesisParameters.partitionKey)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  actionAfterCompletion:
                    description: AWS member ActionAfterCompletion.
                    type: string
                  arn:
                    description: AWS member Arn.
                    type: string
                  creationDate:
                    description: AWS member CreationDate.
                    format: date-time
                    type: string
                  description:
                    description: AWS member Description.
                    type: string
                  endDate:
                    description: AWS member EndDate.
                    format: date-time
                    type: string
                  flexibleTimeWindow:
                    description: AWS member FlexibleTimeWindow.
                    properties:
                      maximumWindowInMinutes:
                        description: AWS member MaximumWindowInMinutes.
                        format: int64
                        type: integer
                      mode:
                        description: AWS member Mode.
                        type: string
                    type: object
                  groupName:
                    description: AWS member GroupName.
                    type: string
                  kmsKeyArn:
                    description: AWS member KmsKeyArn.
                    type: string
                  lastModificationDate:
                    description: AWS member LastModificationDate.
                    format: date-time
                    type: string
                  name:
                    description: AWS member Name.
                    type: string
                  scheduleExpression:
                    description: AWS member ScheduleExpression.
                    type: string
                  scheduleExpressionTimezone:
                    description: AWS member ScheduleExpressionTimezone.
                    type: string
                  startDate:
                    description: AWS member StartDate.
                    format: date-time
                    type: string
                  state:
                    description: AWS member State.
                    type: string
                  target:
                    description: AWS member Target.
                    properties:
                      arn:
                        description: AWS member Arn.
                        type: string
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
                            description: AWS member Tags.
                            items:
                              additionalProperties:
                                type: string
                              type: object
                            type: array
                          taskCount:
                            description: AWS member TaskCount.
                            format: int64
                            type: integer
                          taskDefinitionArn:
                            description: AWS member TaskDefinitionArn.
                            type: string
                        type: object
                      eventBridgeParameters:
                        description: AWS member EventBridgeParameters.
                        properties:
                          detailType:
                            description: AWS member DetailType.
                            type: string
                          source:
                            description: AWS member Source.
                            type: string
                        type: object
                      input:
                        description: AWS member Input.
                        type: string
                      kinesisParameters:
                        description: AWS member KinesisParameters.
                        properties:
                          partitionKey:
                            description: AWS member PartitionKey.
                            type: string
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
        - fieldPath: .spec.forProvider.groupName
          message: "spec.forProvider.groupName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'groupName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.groupName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.groupName)) || self.spec.forProvider.groupName == oldSelf.spec.forProvider.groupName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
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
