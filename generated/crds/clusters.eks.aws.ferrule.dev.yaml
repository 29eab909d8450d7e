# Generated from schemas/eks.cluster.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "316"
  name: clusters.eks.aws.ferrule.dev
spec:
  group: eks.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Cluster
    plural: clusters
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
        description: An EKS control plane.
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
                  accessConfig:
                    description: "Updated by UpdateClusterConfig. AWS member accessConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      authenticationMode:
                        description: "AWS starts with CONFIG_MAP, under which there are no access entries. One of API, API_AND_CONFIG_MAP, CONFIG_MAP. Updated by UpdateClusterConfig. Only moves from CONFIG_MAP to API_AND_CONFIG_MAP to API. AWS member authenticationMode: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateAccessConfigRequest"
                        enum:
                        - API
                        - API_AND_CONFIG_MAP
                        - CONFIG_MAP
                        type: string
                      bootstrapClusterCreatorAdminPermissions:
                        description: "On by default. It gives the provider config's identity the access that the kubeconfig and Manifests use. Used only on create. AWS member bootstrapClusterCreatorAdminPermissions: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateAccessConfigRequest"
                        type: boolean
                    type: object
                  bootstrapSelfManagedAddons:
                    description: "Used only on create. AWS does not return it. AWS member bootstrapSelfManagedAddons: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    type: boolean
                  computeConfig:
                    description: "Auto Mode. Block storage and load balancing are switched with it. Updated by UpdateClusterConfig. AWS member computeConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      enabled:
                        description: "Updated by UpdateClusterConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ComputeConfigRequest"
                        type: boolean
                      nodePools:
                        description: "Order does not matter. Updated by UpdateClusterConfig. AWS member nodePools: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ComputeConfigRequest"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                      nodeRoleArn:
                        description: "Updated by UpdateClusterConfig. AWS member nodeRoleArn: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ComputeConfigRequest"
                        type: string
                      nodeRoleArnRef:
                        description: Takes nodeRoleArn from atProvider.arn of iam.Role, by name.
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
                      nodeRoleArnSelector:
                        description: Takes nodeRoleArn from atProvider.arn of iam.Role, by labels.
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
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of nodeRoleArn, nodeRoleArnRef, nodeRoleArnSelector
                      rule: "(has(self.nodeRoleArn) ? 1 : 0) + (has(self.nodeRoleArnRef) ? 1 : 0) + (has(self.nodeRoleArnSelector) ? 1 : 0) <= 1"
                  controlPlaneScalingConfig:
                    description: "Updated by UpdateClusterConfig. AWS member controlPlaneScalingConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      tier:
                        description: "AWS's default is \"standard\". Known values: standard, tier-xl, tier-2xl, tier-4xl, tier-8xl. Updated by UpdateClusterConfig. AWS member tier: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ControlPlaneScalingConfig"
                        type: string
                    type: object
                  deletionProtection:
                    description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member deletionProtection: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    type: boolean
                  encryptionConfig:
                    description: "It can be added once, and never be changed or removed. At most 1 entries. Updated by AssociateEncryptionConfig. AWS member encryptionConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    items:
                      properties:
                        provider:
                          description: "Updated by AssociateEncryptionConfig. AWS member provider: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/EncryptionConfig"
                          properties:
                            keyArn:
                              description: "A name or id and its ARN count as the same. Updated by AssociateEncryptionConfig. AWS member keyArn: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/Provider"
                              type: string
                            keyArnRef:
                              description: Takes keyArn from atProvider.arn of kms.Key, by name.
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
                            keyArnSelector:
                              description: Takes keyArn from atProvider.arn of kms.Key, by labels.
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
                          - message: set at most one of keyArn, keyArnRef, keyArnSelector
                            rule: "(has(self.keyArn) ? 1 : 0) + (has(self.keyArnRef) ? 1 : 0) + (has(self.keyArnSelector) ? 1 : 0) <= 1"
                        resources:
                          description: "Updated by AssociateEncryptionConfig. AWS member resources: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/EncryptionConfig"
                          items:
                            type: string
                          type: array
                      type: object
                    maxItems: 1
                    type: array
                  force:
                    description: "Upgrades despite the insights that block it. Sent with UpdateClusterVersion. Changing it causes no call. AWS member force: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/UpdateClusterVersion"
                    type: boolean
                  kubeApiServerConfig:
                    description: "Updated by UpdateClusterConfig. AWS member kubeApiServerConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      eventTtl:
                        description: "Updated by UpdateClusterConfig. AWS member eventTtl: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubeApiServerConfigRequest"
                        type: string
                      serviceNodePortRange:
                        description: "Updated by UpdateClusterConfig. AWS member serviceNodePortRange: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubeApiServerConfigRequest"
                        properties:
                          maxPort:
                            description: "Updated by UpdateClusterConfig. AWS member maxPort: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ServiceNodePortRange"
                            format: int64
                            type: integer
                          minPort:
                            description: "Updated by UpdateClusterConfig. AWS member minPort: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ServiceNodePortRange"
                            format: int64
                            type: integer
                        type: object
                    type: object
                  kubeControllerManagerConfig:
                    description: "Updated by UpdateClusterConfig. AWS member kubeControllerManagerConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      horizontalPodAutoscalerControllerConfig:
                        description: "Updated by UpdateClusterConfig. AWS member horizontalPodAutoscalerControllerConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubeControllerManagerConfigRequest"
                        properties:
                          horizontalPodAutoscalerSyncPeriod:
                            description: "Updated by UpdateClusterConfig. AWS member horizontalPodAutoscalerSyncPeriod: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/HorizontalPodAutoscalerControllerConfigRequest"
                            type: string
                        type: object
                      podGcControllerConfig:
                        description: "Updated by UpdateClusterConfig. AWS member podGcControllerConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubeControllerManagerConfigRequest"
                        properties:
                          terminatedPodGcThreshold:
                            description: "From 1 to 1000000. Updated by UpdateClusterConfig. AWS member terminatedPodGcThreshold: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/PodGcControllerConfigRequest"
                            format: int64
                            maximum: 1000000
                            minimum: 1
                            type: integer
                        type: object
                    type: object
                  kubeSchedulerConfig:
                    description: "Updated by UpdateClusterConfig. AWS member kubeSchedulerConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      nodeResourcesFit:
                        description: "Updated by UpdateClusterConfig. AWS member nodeResourcesFit: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubeSchedulerConfigRequest"
                        properties:
                          scoringStrategy:
                            description: "Updated by UpdateClusterConfig. AWS member scoringStrategy: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/NodeResourcesFitConfig"
                            properties:
                              resources:
                                description: "Items are matched by name, in any order. At most 100 entries. Updated by UpdateClusterConfig. AWS member resources: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ScoringStrategy"
                                items:
                                  properties:
                                    name:
                                      description: "From 1 to 253 characters. Updated by UpdateClusterConfig. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ResourceWeight"
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                    weight:
                                      description: "From 1 to 100. Updated by UpdateClusterConfig. AWS member weight: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ResourceWeight"
                                      format: int64
                                      maximum: 100
                                      minimum: 1
                                      type: integer
                                  type: object
                                maxItems: 100
                                type: array
                              type:
                                description: "One of LeastAllocated, MostAllocated. Updated by UpdateClusterConfig. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ScoringStrategy"
                                enum:
                                - LeastAllocated
                                - MostAllocated
                                type: string
                            type: object
                        type: object
                    type: object
                  kubernetesNetworkConfig:
                    description: "Updated by UpdateClusterConfig. AWS member kubernetesNetworkConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      elasticLoadBalancing:
                        description: "Updated by UpdateClusterConfig. AWS member elasticLoadBalancing: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubernetesNetworkConfigRequest"
                        properties:
                          enabled:
                            description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ElasticLoadBalancing"
                            type: boolean
                          gatewayApi:
                            description: "Updated by UpdateClusterConfig. AWS member gatewayApi: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ElasticLoadBalancing"
                            properties:
                              crds:
                                description: "Updated by UpdateClusterConfig. AWS member crds: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/GatewayApiConfiguration"
                                properties:
                                  managed:
                                    description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member managed: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CrdManagementConfiguration"
                                    type: boolean
                                type: object
                            type: object
                        type: object
                      ipFamily:
                        description: "One of ipv4, ipv6. Immutable. AWS member ipFamily: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubernetesNetworkConfigRequest"
                        enum:
                        - ipv4
                        - ipv6
                        type: string
                      serviceIpv4Cidr:
                        description: "An address range in CIDR notation. Immutable. AWS member serviceIpv4Cidr: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/KubernetesNetworkConfigRequest"
                        type: string
                    type: object
                  logging:
                    description: "Updated by UpdateClusterConfig. AWS member logging: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      clusterLogging:
                        description: "Every type that is not listed as enabled is switched off. Items are matched by enabled, in any order. Updated by UpdateClusterConfig. AWS member clusterLogging: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/Logging"
                        items:
                          properties:
                            enabled:
                              description: "Required. Updated by UpdateClusterConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/LogSetup"
                              type: boolean
                            types:
                              description: "Order does not matter. One of api, audit, authenticator, controllerManager, scheduler. Updated by UpdateClusterConfig. AWS member types: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/LogSetup"
                              items:
                                enum:
                                - api
                                - audit
                                - authenticator
                                - controllerManager
                                - scheduler
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                          required:
                          - enabled
                          type: object
                        maxItems: 100
                        type: array
                    type: object
                  name:
                    description: "Defaults to metadata.name. From 1 to 100 characters. Immutable. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    maxLength: 100
                    minLength: 1
                    pattern: ^[0-9A-Za-z][A-Za-z0-9\-_]*|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  remoteNetworkConfig:
                    description: "Updated by UpdateClusterConfig. AWS member remoteNetworkConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      remoteNodeNetworks:
                        description: "At most 1 entries. Updated by UpdateClusterConfig. AWS member remoteNodeNetworks: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemoteNetworkConfigRequest"
                        items:
                          properties:
                            cidrs:
                              description: "Address ranges in CIDR notation, in any order. Updated by UpdateClusterConfig. AWS member cidrs: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemoteNodeNetwork"
                              items:
                                type: string
                              type: array
                          type: object
                        maxItems: 1
                        type: array
                      remotePodNetworks:
                        description: "At most 1 entries. Updated by UpdateClusterConfig. AWS member remotePodNetworks: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemoteNetworkConfigRequest"
                        items:
                          properties:
                            cidrs:
                              description: "Address ranges in CIDR notation, in any order. Updated by UpdateClusterConfig. AWS member cidrs: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/RemotePodNetwork"
                              items:
                                type: string
                              type: array
                          type: object
                        maxItems: 1
                        type: array
                    type: object
                  resourcesVpcConfig:
                    description: "Required. Updated by UpdateClusterConfig. AWS member resourcesVpcConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      controlPlaneEgressMode:
                        description: "One of AWS_MANAGED, CUSTOMER_ROUTED, CUSTOMER_ISOLATED. Updated by UpdateClusterConfig. Only moves from AWS_MANAGED to CUSTOMER_ROUTED. AWS member controlPlaneEgressMode: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        enum:
                        - AWS_MANAGED
                        - CUSTOMER_ROUTED
                        - CUSTOMER_ISOLATED
                        type: string
                      endpointPrivateAccess:
                        description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member endpointPrivateAccess: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        type: boolean
                      endpointPublicAccess:
                        description: "AWS's default is true. Updated by UpdateClusterConfig. AWS member endpointPublicAccess: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        type: boolean
                      publicAccessCidrs:
                        description: "AWS's default is [\"0.0.0.0/0\"]. Address ranges in CIDR notation, in any order. Updated by UpdateClusterConfig. AWS member publicAccessCidrs: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        items:
                          type: string
                        type: array
                      securityGroupIdRefs:
                        description: Takes securityGroupIds from atProvider.groupId of ec2.SecurityGroup, by name.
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
                      securityGroupIdSelector:
                        description: Takes securityGroupIds from atProvider.groupId of ec2.SecurityGroup, by labels.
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
                      securityGroupIds:
                        description: "Order does not matter. Updated by UpdateClusterConfig. AWS member securityGroupIds: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                      subnetIdRefs:
                        description: Takes subnetIds from atProvider.subnetId of ec2.Subnet, by name.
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
                      subnetIdSelector:
                        description: Takes subnetIds from atProvider.subnetId of ec2.Subnet, by labels.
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
                      subnetIds:
                        description: "Required. Order does not matter. Updated by UpdateClusterConfig. AWS member subnetIds: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/VpcConfigRequest"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of securityGroupIds, securityGroupIdRefs, securityGroupIdSelector
                      rule: "(has(self.securityGroupIds) ? 1 : 0) + (has(self.securityGroupIdRefs) ? 1 : 0) + (has(self.securityGroupIdSelector) ? 1 : 0) <= 1"
                    - message: set at most one of subnetIds, subnetIdRefs, subnetIdSelector
                      rule: "(has(self.subnetIds) ? 1 : 0) + (has(self.subnetIdRefs) ? 1 : 0) + (has(self.subnetIdSelector) ? 1 : 0) <= 1"
                  roleArn:
                    description: "Required. Immutable. AWS member roleArn: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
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
                  storageConfig:
                    description: "Updated by UpdateClusterConfig. AWS member storageConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      blockStorage:
                        description: "Updated by UpdateClusterConfig. AWS member blockStorage: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/StorageConfigRequest"
                        properties:
                          enabled:
                            description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/BlockStorage"
                            type: boolean
                        type: object
                    type: object
                  tags:
                    additionalProperties:
                      maxLength: 256
                      type: string
                    description: "Entries that others add are left alone. At most 50 entries. Updated by UntagResource, TagResource. AWS member tags: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    maxProperties: 50
                    type: object
                  upgradePolicy:
                    description: "Updated by UpdateClusterConfig. AWS member upgradePolicy: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      supportType:
                        description: "AWS's default is \"EXTENDED\". One of STANDARD, EXTENDED. Updated by UpdateClusterConfig. AWS member supportType: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/UpgradePolicyRequest"
                        enum:
                        - STANDARD
                        - EXTENDED
                        type: string
                    type: object
                  version:
                    description: "Such as \"1.34\". A later one is reached one minor version at a time. Updated by UpdateClusterVersion. Cannot go down, and more in AWS is not drift. AWS member version: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    type: string
                  zonalShiftConfig:
                    description: "Updated by UpdateClusterConfig. AWS member zonalShiftConfig: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/CreateCluster"
                    properties:
                      enabled:
                        description: "AWS's default is false. Updated by UpdateClusterConfig. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/eks-2017-11-01/ZonalShiftConfigRequest"
                        type: boolean
                    type: object
                type: object
                x-kubernetes-validations:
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
            - message: spec.forProvider.resourcesVpcConfig is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.resourcesVpcConfig)"
            - message: spec.forProvider.roleArn or roleArnRef or roleArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.roleArn) || has(self.forProvider.roleArnRef) || has(self.forProvider.roleArnSelector)"
            - message: spec.forProvider.resourcesVpcConfig.subnetIds or subnetIdRefs or subnetIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.resourcesVpcConfig)) || has(self.forProvider.resourcesVpcConfig.subnetIds) || has(self.forProvider.resourcesVpcConfig.subnetIdRefs) || has(self.forProvider.resourcesVpcConfig.subnetIdSelector)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  accessConfig:
                    description: AWS member accessConfig.
                    properties:
                      authenticationMode:
                        description: AWS member authenticationMode.
                        type: string
                      bootstrapClusterCreatorAdminPermissions:
                        description: AWS member bootstrapClusterCreatorAdminPermissions.
                        type: boolean
                    type: object
                  arn:
                    description: AWS member arn.
                    type: string
                  certificateAuthority:
                    description: AWS member certificateAuthority.
                    properties:
                      active:
                        description: AWS member active.
                        properties:
                          activatedBy:
                            description: AWS member activatedBy.
                            type: string
                          id:
                            description: AWS member id.
                            type: string
                        type: object
                      data:
                        description: AWS member data.
                        type: string
                    type: object
                  computeConfig:
                    description: AWS member computeConfig.
                    properties:
                      enabled:
                        description: AWS member enabled.
                        type: boolean
                      nodePools:
                        description: AWS member nodePools.
                        items:
                          type: string
                        type: array
                      nodeRoleArn:
                        description: AWS member nodeRoleArn.
                        type: string
                    type: object
                  controlPlaneScalingConfig:
                    description: AWS member controlPlaneScalingConfig.
                    properties:
                      tier:
                        description: AWS member tier.
                        type: string
                    type: object
                  createdAt:
                    description: AWS member createdAt.
                    format: date-time
                    type: string
                  deletionProtection:
                    description: AWS member deletionProtection.
                    type: boolean
                  encryptionConfig:
                    description: AWS member encryptionConfig.
                    items:
                      properties:
                        provider:
                          description: AWS member provider.
                          properties:
                            keyArn:
                              description: AWS member keyArn.
                              type: string
                          type: object
                        resources:
                          description: AWS member resources.
                          items:
                            type: string
                          type: array
                      type: object
                    type: array
                  endpoint:
                    description: AWS member endpoint.
                    type: string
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
                  id:
                    description: AWS member id.
                    type: string
                  identity:
                    description: AWS member identity.
                    properties:
                      oidc:
                        description: AWS member oidc.
                        properties:
                          issuer:
                            description: AWS member issuer.
                            type: string
                        type: object
                    type: object
                  kubeApiServerConfig:
                    description: AWS member kubeApiServerConfig.
                    properties:
                      eventTtl:
                        description: AWS member eventTtl.
                        type: string
                      serviceNodePortRange:
                        description: AWS member serviceNodePortRange.
                        properties:
                          maxPort:
                            description: AWS member maxPort.
                            format: int64
                            type: integer
                          minPort:
                            description: AWS member minPort.
                            format: int64
                            type: integer
                        type: object
                    type: object
                  kubeControllerManagerConfig:
                    description: AWS member kubeControllerManagerConfig.
                    properties:
                      horizontalPodAutoscalerControllerConfig:
                        description: AWS member horizontalPodAutoscalerControllerConfig.
                        properties:
                          horizontalPodAutoscalerSyncPeriod:
                            description: AWS member horizontalPodAutoscalerSyncPeriod.
                            type: string
                        type: object
                      podGcControllerConfig:
                        description: AWS member podGcControllerConfig.
                        properties:
                          terminatedPodGcThreshold:
                            description: AWS member terminatedPodGcThreshold.
                            format: int64
                            type: integer
                        type: object
                    type: object
                  kubeSchedulerConfig:
                    description: AWS member kubeSchedulerConfig.
                    properties:
                      nodeResourcesFit:
                        description: AWS member nodeResourcesFit.
                        properties:
                          scoringStrategy:
                            description: AWS member scoringStrategy.
                            properties:
                              resources:
                                description: AWS member resources.
                                items:
                                  properties:
                                    name:
                                      description: AWS member name.
                                      type: string
                                    weight:
                                      description: AWS member weight.
                                      format: int64
                                      type: integer
                                  type: object
                                type: array
                              type:
                                description: AWS member type.
                                type: string
                            type: object
                        type: object
                    type: object
                  kubernetesNetworkConfig:
                    description: AWS member kubernetesNetworkConfig.
                    properties:
                      elasticLoadBalancing:
                        description: AWS member elasticLoadBalancing.
                        properties:
                          enabled:
                            description: AWS member enabled.
                            type: boolean
                          gatewayApi:
                            description: AWS member gatewayApi.
                            properties:
                              crds:
                                description: AWS member crds.
                                properties:
                                  managed:
                                    description: AWS member managed.
                                    type: boolean
                                type: object
                            type: object
                        type: object
                      ipFamily:
                        description: AWS member ipFamily.
                        type: string
                      serviceIpv4Cidr:
                        description: AWS member serviceIpv4Cidr.
                        type: string
                      serviceIpv6Cidr:
                        description: AWS member serviceIpv6Cidr.
                        type: string
                    type: object
                  logging:
                    description: AWS member logging.
                    properties:
                      clusterLogging:
                        description: AWS member clusterLogging.
                        items:
                          properties:
                            enabled:
                              description: AWS member enabled.
                              type: boolean
                            types:
                              description: AWS member types.
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                    type: object
                  name:
                    description: AWS member name.
                    type: string
                  platformVersion:
                    description: AWS member platformVersion.
                    type: string
                  remoteNetworkConfig:
                    description: AWS member remoteNetworkConfig.
                    properties:
                      remoteNodeNetworks:
                        description: AWS member remoteNodeNetworks.
                        items:
                          properties:
                            cidrs:
                              description: AWS member cidrs.
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                      remotePodNetworks:
                        description: AWS member remotePodNetworks.
                        items:
                          properties:
                            cidrs:
                              description: AWS member cidrs.
                              items:
                                type: string
                              type: array
                          type: object
                        type: array
                    type: object
                  resourcesVpcConfig:
                    description: AWS member resourcesVpcConfig.
                    properties:
                      clusterSecurityGroupId:
                        description: AWS member clusterSecurityGroupId.
                        type: string
                      controlPlaneEgressMode:
                        description: AWS member controlPlaneEgressMode.
                        type: string
                      endpointPrivateAccess:
                        description: AWS member endpointPrivateAccess.
                        type: boolean
                      endpointPublicAccess:
                        description: AWS member endpointPublicAccess.
                        type: boolean
                      publicAccessCidrs:
                        description: AWS member publicAccessCidrs.
                        items:
                          type: string
                        type: array
                      securityGroupIds:
                        description: AWS member securityGroupIds.
                        items:
                          type: string
                        type: array
                      subnetIds:
                        description: AWS member subnetIds.
                        items:
                          type: string
                        type: array
                      vpcId:
                        description: AWS member vpcId.
                        type: string
                    type: object
                  roleArn:
                    description: AWS member roleArn.
                    type: string
                  status:
                    description: AWS member status.
                    type: string
                  storageConfig:
                    description: AWS member storageConfig.
                    properties:
                      blockStorage:
                        description: AWS member blockStorage.
                        properties:
                          enabled:
                            description: AWS member enabled.
                            type: boolean
                        type: object
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member tags.
                    type: object
                  upgradePolicy:
                    description: AWS member upgradePolicy.
                    properties:
                      supportType:
                        description: AWS member supportType.
                        type: string
                    type: object
                  version:
                    description: AWS member version.
                    type: string
                  zonalShiftConfig:
                    description: AWS member zonalShiftConfig.
                    properties:
                      enabled:
                        description: AWS member enabled.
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
        - fieldPath: .spec.forProvider.kubernetesNetworkConfig.ipFamily
          message: "spec.forProvider.kubernetesNetworkConfig.ipFamily is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'kubernetesNetworkConfig.ipFamily' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.kubernetesNetworkConfig) && has(self.spec.forProvider.kubernetesNetworkConfig.ipFamily) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.kubernetesNetworkConfig) && has(oldSelf.spec.forProvider.kubernetesNetworkConfig.ipFamily)) || self.spec.forProvider.kubernetesNetworkConfig.ipFamily == oldSelf.spec.forProvider.kubernetesNetworkConfig.ipFamily || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr
          message: "spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'kubernetesNetworkConfig.serviceIpv4Cidr' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.kubernetesNetworkConfig) && has(self.spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.kubernetesNetworkConfig) && has(oldSelf.spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr)) || self.spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr == oldSelf.spec.forProvider.kubernetesNetworkConfig.serviceIpv4Cidr || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.name
          message: "spec.forProvider.name is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'name' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.name) ? self.spec.forProvider.name : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.name) ? oldSelf.spec.forProvider.name : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.roleArn
          message: "spec.forProvider.roleArn is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'roleArn' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.roleArn) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.roleArn)) || self.spec.forProvider.roleArn == oldSelf.spec.forProvider.roleArn || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
