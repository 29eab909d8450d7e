# Generated from schemas/eks.nodegroup.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "257"
  name: nodegroups.eks.aws.ferrule.dev
spec:
  group: eks.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Nodegroup
    plural: nodegroups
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
        description: A managed group of nodes. Changing its version, release or launch template version replaces the nodes.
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
                  amiType:
                    description: "Known values: AL2_x86_64, AL2_x86_64_GPU, AL2_ARM_64, CUSTOM, BOTTLEROCKET_ARM_64, BOTTLEROCKET_x86_64, BOTTLEROCKET_ARM_64_FIPS, BOTTLEROCKET_x86_64_FIPS, BOTTLEROCKET_ARM_64_NVIDIA, BOTTLEROCKET_x86_64_NVIDIA, BOTTLEROCKET_ARM_64_NVIDIA_FIPS, BOTTLEROCKET_x86_64_NVIDIA_FIPS, WINDOWS_CORE_2019_x86_64, WINDOWS_FULL_2019_x86_64, WINDOWS_CORE_2022_x86_64, WINDOWS_FULL_2022_x86_64, WINDOWS_CORE_2025_x86_64, WINDOWS_FULL_2025_x86_64, AL2023_x86_64_STANDARD, AL2023_ARM_64_STANDARD, AL2023_x86_64_NEURON, AL2023_x86_64_NVIDIA, AL2023_ARM_64_NVIDIA. Immutable. AWS member amiType: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  capacityType:
                    description: "Known values: ON_DEMAND, SPOT, CAPACITY_BLOCK. Immutable. AWS member capacityType: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  clusterName:
                    description: "Required. Immutable. AWS member clusterName: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  clusterNameRef:
                    description: Takes clusterName from atProvider.name of eks.Cluster, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - eks.Cluster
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
                  clusterNameSelector:
                    description: Takes clusterName from atProvider.name of eks.Cluster, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - eks.Cluster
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
                  diskSize:
                    description: "Immutable. AWS member diskSize: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    format: int64
                    type: integer
                  force:
                    description: "Replaces nodes even if a disruption budget keeps their pods from being drained. Sent with UpdateNodegroupVersion. Changing it causes no call. AWS member force: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/UpdateNodegroupVersion"
                    type: boolean
                  instanceTypes:
                    description: "Immutable. AWS member instanceTypes: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    items:
                      type: string
                    type: array
                  labels:
                    additionalProperties:
                      maxLength: 63
                      minLength: 1
                      type: string
                    description: "Updated by UpdateNodegroupConfig. AWS member labels: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: object
                  launchTemplate:
                    description: "Takes at most one of id, name. Updated by UpdateNodegroupVersion. AWS member launchTemplate: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      id:
                        description: "Immutable. AWS member id: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/LaunchTemplateSpecification"
                        type: string
                      idRef:
                        description: Takes id from atProvider.launchTemplateId of ec2.LaunchTemplate, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - ec2.LaunchTemplate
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
                      idSelector:
                        description: Takes id from atProvider.launchTemplateId of ec2.LaunchTemplate, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - ec2.LaunchTemplate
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
                        description: "Immutable. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/LaunchTemplateSpecification"
                        type: string
                      version:
                        description: "A number, and neither $Latest nor $Default. When unset, follows latestVersion of the object that id references. Updated by UpdateNodegroupVersion. AWS member version: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/LaunchTemplateSpecification"
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of id, idRef, idSelector
                      rule: "(has(self.id) ? 1 : 0) + (has(self.idRef) ? 1 : 0) + (has(self.idSelector) ? 1 : 0) <= 1"
                    - message: set at most one of id, idRef, idSelector, name
                      rule: "(has(self.id) ? 1 : 0) + (has(self.idRef) ? 1 : 0) + (has(self.idSelector) ? 1 : 0) + (has(self.name) ? 1 : 0) <= 1"
                  nodeRepairConfig:
                    description: "Updated by UpdateNodegroupConfig. AWS member nodeRepairConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      enabled:
                        description: "Updated by UpdateNodegroupConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        type: boolean
                      maxParallelNodesRepairedCount:
                        description: "At least 1. Updated by UpdateNodegroupConfig. AWS member maxParallelNodesRepairedCount: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        format: int64
                        minimum: 1
                        type: integer
                      maxParallelNodesRepairedPercentage:
                        description: "From 1 to 100. Updated by UpdateNodegroupConfig. AWS member maxParallelNodesRepairedPercentage: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        format: int64
                        maximum: 100
                        minimum: 1
                        type: integer
                      maxUnhealthyNodeThresholdCount:
                        description: "At least 1. Updated by UpdateNodegroupConfig. AWS member maxUnhealthyNodeThresholdCount: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        format: int64
                        minimum: 1
                        type: integer
                      maxUnhealthyNodeThresholdPercentage:
                        description: "From 1 to 100. Updated by UpdateNodegroupConfig. AWS member maxUnhealthyNodeThresholdPercentage: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        format: int64
                        maximum: 100
                        minimum: 1
                        type: integer
                      nodeRepairConfigOverrides:
                        description: "Updated by UpdateNodegroupConfig. AWS member nodeRepairConfigOverrides: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfig"
                        items:
                          properties:
                            minRepairWaitTimeMins:
                              description: "At least 1. Updated by UpdateNodegroupConfig. AWS member minRepairWaitTimeMins: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfigOverrides"
                              format: int64
                              minimum: 1
                              type: integer
                            nodeMonitoringCondition:
                              description: "Updated by UpdateNodegroupConfig. AWS member nodeMonitoringCondition: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfigOverrides"
                              type: string
                            nodeUnhealthyReason:
                              description: "Updated by UpdateNodegroupConfig. AWS member nodeUnhealthyReason: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfigOverrides"
                              type: string
                            repairAction:
                              description: "One of Replace, Reboot, NoAction. Updated by UpdateNodegroupConfig. AWS member repairAction: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeRepairConfigOverrides"
                              enum:
                              - Replace
                              - Reboot
                              - NoAction
                              type: string
                          type: object
                        maxItems: 100
                        type: array
                    type: object
                  nodeRole:
                    description: "Required. Immutable. AWS member nodeRole: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  nodeRoleRef:
                    description: Takes nodeRole from atProvider.arn of iam.Role, by name.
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
                  nodeRoleSelector:
                    description: Takes nodeRole from atProvider.arn of iam.Role, by labels.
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
                  nodegroupName:
                    description: "Defaults to metadata.name. Immutable. AWS member nodegroupName: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  releaseVersion:
                    description: "Updated by UpdateNodegroupVersion. AWS member releaseVersion: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  remoteAccess:
                    description: "Immutable. AWS member remoteAccess: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      ec2SshKey:
                        description: "Immutable. AWS member ec2SshKey: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemoteAccessConfig"
                        type: string
                      sourceSecurityGroupRefs:
                        description: Takes sourceSecurityGroups from atProvider.groupId of ec2.SecurityGroup, by name.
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
                      sourceSecurityGroupSelector:
                        description: Takes sourceSecurityGroups from atProvider.groupId of ec2.SecurityGroup, by labels.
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
                      sourceSecurityGroups:
                        description: "Order does not matter. Immutable. AWS member sourceSecurityGroups: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemoteAccessConfig"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of sourceSecurityGroups, sourceSecurityGroupRefs, sourceSecurityGroupSelector
                      rule: "(has(self.sourceSecurityGroups) ? 1 : 0) + (has(self.sourceSecurityGroupRefs) ? 1 : 0) + (has(self.sourceSecurityGroupSelector) ? 1 : 0) <= 1"
                  scalingConfig:
                    description: "Updated by UpdateNodegroupConfig. AWS member scalingConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      desiredSize:
                        description: "With an autoscaler, leave it out, or list it in ignoreChanges. A new group then starts at minSize, or at this size. At least 0. Updated by UpdateNodegroupConfig. AWS member desiredSize: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupScalingConfig"
                        format: int64
                        minimum: 0
                        type: integer
                      maxSize:
                        description: "At least 1. Updated by UpdateNodegroupConfig. AWS member maxSize: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupScalingConfig"
                        format: int64
                        minimum: 1
                        type: integer
                      minSize:
                        description: "At least 0. Updated by UpdateNodegroupConfig. AWS member minSize: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupScalingConfig"
                        format: int64
                        minimum: 0
                        type: integer
                    type: object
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
                    description: "Required. Order does not matter. Immutable. AWS member subnets: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  tags:
                    additionalProperties:
                      maxLength: 256
                      type: string
                    description: "Entries that others add are left alone. At most 50 entries. Updated by UntagResource, TagResource. AWS member tags: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    maxProperties: 50
                    type: object
                  taints:
                    description: "Items are matched by key and effect, in any order. Updated by UpdateNodegroupConfig. AWS member taints: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    items:
                      properties:
                        effect:
                          description: "Required. One of NO_SCHEDULE, NO_EXECUTE, PREFER_NO_SCHEDULE. Updated by UpdateNodegroupConfig. AWS member effect: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/Taint"
                          enum:
                          - NO_SCHEDULE
                          - NO_EXECUTE
                          - PREFER_NO_SCHEDULE
                          type: string
                        key:
                          description: "Required. From 1 to 63 characters. Updated by UpdateNodegroupConfig. AWS member key: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/Taint"
                          maxLength: 63
                          minLength: 1
                          type: string
                        value:
                          description: "At most 63 characters. Updated by UpdateNodegroupConfig. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/Taint"
                          maxLength: 63
                          minLength: 0
                          type: string
                      required:
                      - effect
                      - key
                      type: object
                    maxItems: 100
                    type: array
                  updateConfig:
                    description: "Takes at most one of maxUnavailable, maxUnavailablePercentage. Updated by UpdateNodegroupConfig. AWS member updateConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      maxUnavailable:
                        description: "At least 1. Updated by UpdateNodegroupConfig. AWS member maxUnavailable: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupUpdateConfig"
                        format: int64
                        minimum: 1
                        type: integer
                      maxUnavailablePercentage:
                        description: "From 1 to 100. Updated by UpdateNodegroupConfig. AWS member maxUnavailablePercentage: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupUpdateConfig"
                        format: int64
                        maximum: 100
                        minimum: 1
                        type: integer
                      updateStrategy:
                        description: "One of DEFAULT, MINIMAL. Updated by UpdateNodegroupConfig. AWS member updateStrategy: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodegroupUpdateConfig"
                        enum:
                        - DEFAULT
                        - MINIMAL
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of maxUnavailable, maxUnavailablePercentage
                      rule: "(has(self.maxUnavailable) ? 1 : 0) + (has(self.maxUnavailablePercentage) ? 1 : 0) <= 1"
                  version:
                    description: "The nodes' Kubernetes version. They follow the cluster up to it, one minor version at a time. Unset, they stay where they are. Updated by UpdateNodegroupVersion. Cannot go down, and more in AWS is not drift. AWS member version: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    type: string
                  warmPoolConfig:
                    description: "Updated by UpdateNodegroupConfig. AWS member warmPoolConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateNodegroup"
                    properties:
                      enabled:
                        description: "Updated by UpdateNodegroupConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/WarmPoolConfig"
                        type: boolean
                      maxGroupPreparedCapacity:
                        description: "Updated by UpdateNodegroupConfig. AWS member maxGroupPreparedCapacity: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/WarmPoolConfig"
                        format: int64
                        type: integer
                      minSize:
                        description: "At least 0. Updated by UpdateNodegroupConfig. AWS member minSize: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/WarmPoolConfig"
                        format: int64
                        minimum: 0
                        type: integer
                      poolState:
                        description: "One of STOPPED, RUNNING, HIBERNATED. Updated by UpdateNodegroupConfig. AWS member poolState: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/WarmPoolConfig"
                        enum:
                        - STOPPED
                        - RUNNING
                        - HIBERNATED
                        type: string
                      reuseOnScaleIn:
                        description: "Updated by UpdateNodegroupConfig. AWS member reuseOnScaleIn: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/WarmPoolConfig"
                        type: boolean
                    type: object
                type: object
                x-kubernetes-validations:
                - message: set at most one of clusterName, clusterNameRef, clusterNameSelector
                  rule: "(has(self.clusterName) ? 1 : 0) + (has(self.clusterNameRef) ? 1 : 0) + (has(self.clusterNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of nodeRole, nodeRoleRef, nodeRoleSelector
                  rule: "(has(self.nodeRole) ? 1 : 0) + (has(self.nodeRoleRef) ? 1 : 0) + (has(self.nodeRoleSelector) ? 1 : 0) <= 1"
                - message: set at most one of subnets, subnetRefs, subnetSelector
                  rule: "(has(self.subnets) ? 1 : 0) + (has(self.subnetRefs) ? 1 : 0) + (has(self.subnetSelector) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.clusterName or clusterNameRef or clusterNameSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.clusterName) || has(self.forProvider.clusterNameRef) || has(self.forProvider.clusterNameSelector)"
            - message: spec.forProvider.nodeRole or nodeRoleRef or nodeRoleSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.nodeRole) || has(self.forProvider.nodeRoleRef) || has(self.forProvider.nodeRoleSelector)"
            - message: spec.forProvider.subnets or subnetRefs or subnetSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.subnets) || has(self.forProvider.subnetRefs) || has(self.forProvider.subnetSelector)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  amiType:
                    description: AWS member amiType.
                    type: string
                  arn:
                    description: AWS member arn.
                    type: string
                  capacityType:
                    description: AWS member capacityType.
                    type: string
                  clusterName:
                    description: AWS member clusterName.
                    type: string
                  createdAt:
                    description: AWS member createdAt.
                    format: date-time
                    type: string
                  diskSize:
                    description: AWS member diskSize.
                    format: int64
                    type: integer
                  health:
                    description: AWS member health.
                    properties:
                      issues:
                        description: AWS member issues.
                        items:
                          properties:
                            code:
                              description: AWS member code.
                              type: string
                            message:
                              description: AWS member message.
                              type: string
                            resourceIds:
                              description: AWS member resourceIds.
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                    type: object
                  instanceTypes:
                    description: AWS member instanceTypes.
                    items:
                      type: string
                    type: array
                  labels:
                    additionalProperties:
                      type: string
                    description: AWS member labels.
                    type: object
                  launchTemplate:
                    description: AWS member launchTemplate.
                    properties:
                      id:
                        description: AWS member id.
                        type: string
                      name:
                        description: AWS member name.
                        type: string
                      version:
                        description: AWS member version.
                        type: string
                    type: object
                  nodeRepairConfig:
                    description: AWS member nodeRepairConfig.
                    properties:
                      enabled:
                        description: AWS member enabled.
                        type: boolean
                      maxParallelNodesRepairedCount:
                        description: AWS member maxParallelNodesRepairedCount.
                        format: int64
                        type: integer
                      maxParallelNodesRepairedPercentage:
                        description: AWS member maxParallelNodesRepairedPercentage.
                        format: int64
                        type: integer
                      maxUnhealthyNodeThresholdCount:
                        description: AWS member maxUnhealthyNodeThresholdCount.
                        format: int64
                        type: integer
                      maxUnhealthyNodeThresholdPercentage:
                        description: AWS member maxUnhealthyNodeThresholdPercentage.
                        format: int64
                        type: integer
                      nodeRepairConfigOverrides:
                        description: AWS member nodeRepairConfigOverrides.
                        items:
                          properties:
                            minRepairWaitTimeMins:
                              description: AWS member minRepairWaitTimeMins.
                              format: int64
                              type: integer
                            nodeMonitoringCondition:
                              description: AWS member nodeMonitoringCondition.
                              type: string
                            nodeUnhealthyReason:
                              description: AWS member nodeUnhealthyReason.
                              type: string
                            repairAction:
                              description: AWS member repairAction.
                              type: string
                          type: object
                        type: array
                    type: object
                  nodeRole:
                    description: AWS member nodeRole.
                    type: string
                  nodegroupArn:
                    description: AWS member nodegroupArn.
                    type: string
                  nodegroupName:
                    description: AWS member nodegroupName.
                    type: string
                  releaseVersion:
                    description: AWS member releaseVersion.
                    type: string
                  remoteAccess:
                    description: AWS member remoteAccess.
                    properties:
                      ec2SshKey:
                        description: AWS member ec2SshKey.
                        type: string
                      sourceSecurityGroups:
                        description: AWS member sourceSecurityGroups.
                        items:
                          type: string
                        type: array
                    type: object
                  resources:
                    description: AWS member resources.
                    properties:
                      autoScalingGroups:
                        description: AWS member autoScalingGroups.
                        items:
                          properties:
                            name:
                              description: AWS member name.
                              type: string
                          type: object
                        type: array
                      remoteAccessSecurityGroup:
                        description: AWS member remoteAccessSecurityGroup.
                        type: string
                    type: object
                  scalingConfig:
                    description: AWS member scalingConfig.
                    properties:
                      desiredSize:
                        description: AWS member desiredSize.
                        format: int64
                        type: integer
                      maxSize:
                        description: AWS member maxSize.
                        format: int64
                        type: integer
                      minSize:
                        description: AWS member minSize.
                        format: int64
                        type: integer
                    type: object
                  status:
                    description: AWS member status.
                    type: string
                  subnets:
                    description: AWS member subnets.
                    items:
                      type: string
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member tags.
                    type: object
                  taints:
                    description: AWS member taints.
                    items:
                      properties:
                        effect:
                          description: AWS member effect.
                          type: string
                        key:
                          description: AWS member key.
                          type: string
                        value:
                          description: AWS member value.
                          type: string
                      type: object
                    type: array
                  updateConfig:
                    description: AWS member updateConfig.
                    properties:
                      maxUnavailable:
                        description: AWS member maxUnavailable.
                        format: int64
                        type: integer
                      maxUnavailablePercentage:
                        description: AWS member maxUnavailablePercentage.
                        format: int64
                        type: integer
                      updateStrategy:
                        description: AWS member updateStrategy.
                        type: string
                    type: object
                  version:
                    description: AWS member version.
                    type: string
                  warmPoolConfig:
                    description: AWS member warmPoolConfig.
                    properties:
                      enabled:
                        description: AWS member enabled.
                        type: boolean
                      maxGroupPreparedCapacity:
                        description: AWS member maxGroupPreparedCapacity.
                        format: int64
                        type: integer
                      minSize:
                        description: AWS member minSize.
                        format: int64
                        type: integer
                      poolState:
                        description: AWS member poolState.
                        type: string
                      reuseOnScaleIn:
                        description: AWS member reuseOnScaleIn.
                        type: boolean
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
        - fieldPath: .spec.forProvider.amiType
          message: "spec.forProvider.amiType is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'amiType' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.amiType) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.amiType)) || self.spec.forProvider.amiType == oldSelf.spec.forProvider.amiType || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.capacityType
          message: "spec.forProvider.capacityType is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'capacityType' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.capacityType) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.capacityType)) || self.spec.forProvider.capacityType == oldSelf.spec.forProvider.capacityType || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.clusterName
          message: "spec.forProvider.clusterName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'clusterName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.clusterName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.clusterName)) || self.spec.forProvider.clusterName == oldSelf.spec.forProvider.clusterName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.diskSize
          message: "spec.forProvider.diskSize is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'diskSize' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.diskSize) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.diskSize)) || self.spec.forProvider.diskSize == oldSelf.spec.forProvider.diskSize || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.instanceTypes
          message: "spec.forProvider.instanceTypes is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'instanceTypes' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.instanceTypes) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.instanceTypes)) || self.spec.forProvider.instanceTypes == oldSelf.spec.forProvider.instanceTypes || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.launchTemplate.id
          message: "spec.forProvider.launchTemplate.id is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'launchTemplate.id' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.launchTemplate) && has(self.spec.forProvider.launchTemplate.id) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.launchTemplate) && has(oldSelf.spec.forProvider.launchTemplate.id)) || self.spec.forProvider.launchTemplate.id == oldSelf.spec.forProvider.launchTemplate.id || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.launchTemplate.name
          message: "spec.forProvider.launchTemplate.name is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'launchTemplate.name' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.launchTemplate) && has(self.spec.forProvider.launchTemplate.name) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.launchTemplate) && has(oldSelf.spec.forProvider.launchTemplate.name)) || self.spec.forProvider.launchTemplate.name == oldSelf.spec.forProvider.launchTemplate.name || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.nodeRole
          message: "spec.forProvider.nodeRole is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'nodeRole' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.nodeRole) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.nodeRole)) || self.spec.forProvider.nodeRole == oldSelf.spec.forProvider.nodeRole || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.nodegroupName
          message: "spec.forProvider.nodegroupName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'nodegroupName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.nodegroupName) ? self.spec.forProvider.nodegroupName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.nodegroupName) ? oldSelf.spec.forProvider.nodegroupName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.remoteAccess.ec2SshKey
          message: "spec.forProvider.remoteAccess.ec2SshKey is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'remoteAccess.ec2SshKey' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.remoteAccess) && has(self.spec.forProvider.remoteAccess.ec2SshKey) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.remoteAccess) && has(oldSelf.spec.forProvider.remoteAccess.ec2SshKey)) || self.spec.forProvider.remoteAccess.ec2SshKey == oldSelf.spec.forProvider.remoteAccess.ec2SshKey || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.remoteAccess.sourceSecurityGroups
          message: "spec.forProvider.remoteAccess.sourceSecurityGroups is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'remoteAccess.sourceSecurityGroups' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.remoteAccess) && has(self.spec.forProvider.remoteAccess.sourceSecurityGroups) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.remoteAccess) && has(oldSelf.spec.forProvider.remoteAccess.sourceSecurityGroups)) || self.spec.forProvider.remoteAccess.sourceSecurityGroups == oldSelf.spec.forProvider.remoteAccess.sourceSecurityGroups || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.subnets
          message: "spec.forProvider.subnets is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'subnets' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.subnets) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.subnets)) || self.spec.forProvider.subnets == oldSelf.spec.forProvider.subnets || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
