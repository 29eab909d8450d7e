# Generated from schemas/kafka.cluster.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "344"
  name: clusters.kafka.aws.ferrule.dev
spec:
  group: kafka.aws.ferrule.dev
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
        description: A provisioned MSK cluster.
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
                  brokerNodeGroupInfo:
                    description: "Required. Updated by UpdateConnectivity, UpdateStorage, UpdateBrokerType. AWS member BrokerNodeGroupInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      brokerAzDistribution:
                        description: "One of DEFAULT. Immutable. AWS member BrokerAZDistribution: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        enum:
                        - DEFAULT
                        type: string
                      clientSubnetRefs:
                        description: Takes clientSubnets from atProvider.subnetId of ec2.Subnet, by name.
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
                      clientSubnetSelector:
                        description: Takes clientSubnets from atProvider.subnetId of ec2.Subnet, by labels.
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
                      clientSubnets:
                        description: "Two or three subnets, each in another availability zone. Required. Order does not matter. Immutable. AWS member ClientSubnets: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                      connectivityInfo:
                        description: "Updated by UpdateConnectivity. AWS member ConnectivityInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        properties:
                          networkType:
                            description: "One of IPV4, DUAL. Updated by UpdateConnectivity. Only moves from IPV4 to DUAL. AWS member NetworkType: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConnectivityInfo"
                            enum:
                            - IPV4
                            - DUAL
                            type: string
                          publicAccess:
                            description: "Updated by UpdateConnectivity. AWS member PublicAccess: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConnectivityInfo"
                            properties:
                              type:
                                description: "DISABLED or SERVICE_PROVIDED_EIPS. AWS's default is \"DISABLED\". Updated by UpdateConnectivity. AWS member Type: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/PublicAccess"
                                type: string
                            type: object
                          vpcConnectivity:
                            description: "Updated by UpdateConnectivity. AWS member VpcConnectivity: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConnectivityInfo"
                            properties:
                              clientAuthentication:
                                description: "Updated by UpdateConnectivity. AWS member ClientAuthentication: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivity"
                                properties:
                                  sasl:
                                    description: "Updated by UpdateConnectivity. AWS member Sasl: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivityClientAuthentication"
                                    properties:
                                      iam:
                                        description: "Updated by UpdateConnectivity. AWS member Iam: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivitySasl"
                                        properties:
                                          enabled:
                                            description: "AWS's default is false. Updated by UpdateConnectivity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivityIam"
                                            type: boolean
                                        type: object
                                      scram:
                                        description: "Updated by UpdateConnectivity. AWS member Scram: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivitySasl"
                                        properties:
                                          enabled:
                                            description: "AWS's default is false. Updated by UpdateConnectivity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivityScram"
                                            type: boolean
                                        type: object
                                    type: object
                                  tls:
                                    description: "Updated by UpdateConnectivity. AWS member Tls: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivityClientAuthentication"
                                    properties:
                                      enabled:
                                        description: "AWS's default is false. Updated by UpdateConnectivity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/VpcConnectivityTls"
                                        type: boolean
                                    type: object
                                type: object
                            type: object
                        type: object
                      instanceType:
                        description: "Required. From 5 to 64 characters. Updated by UpdateBrokerType. AWS member InstanceType: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        maxLength: 64
                        minLength: 5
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
                        description: "Order does not matter. Immutable. AWS member SecurityGroups: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                      storageInfo:
                        description: "Updated by UpdateStorage. AWS member StorageInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        properties:
                          ebsStorageInfo:
                            description: "Updated by UpdateStorage. AWS member EbsStorageInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/StorageInfo"
                            properties:
                              provisionedThroughput:
                                description: "Updated by UpdateStorage. AWS member ProvisionedThroughput: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EBSStorageInfo"
                                properties:
                                  enabled:
                                    description: "Updated by UpdateStorage. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ProvisionedThroughput"
                                    type: boolean
                                  volumeThroughput:
                                    description: "Updated by UpdateStorage. AWS member VolumeThroughput: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ProvisionedThroughput"
                                    format: int64
                                    type: integer
                                type: object
                              volumeSize:
                                description: "In GiB, per broker. AWS wants steps of at least 10, and six hours between them. From 1 to 16384. Updated by UpdateStorage. Cannot go down, and more in AWS is not drift. AWS member VolumeSize: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EBSStorageInfo"
                                format: int64
                                maximum: 16384
                                minimum: 1
                                type: integer
                            type: object
                        type: object
                      zoneIds:
                        description: "Order does not matter. Immutable. AWS member ZoneIds: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerNodeGroupInfo"
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: set
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of clientSubnets, clientSubnetRefs, clientSubnetSelector
                      rule: "(has(self.clientSubnets) ? 1 : 0) + (has(self.clientSubnetRefs) ? 1 : 0) + (has(self.clientSubnetSelector) ? 1 : 0) <= 1"
                    - message: set at most one of securityGroups, securityGroupRefs, securityGroupSelector
                      rule: "(has(self.securityGroups) ? 1 : 0) + (has(self.securityGroupRefs) ? 1 : 0) + (has(self.securityGroupSelector) ? 1 : 0) <= 1"
                  clientAuthentication:
                    description: "Updated by UpdateSecurity. AWS member ClientAuthentication: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      sasl:
                        description: "Updated by UpdateSecurity. AWS member Sasl: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ClientAuthentication"
                        properties:
                          iam:
                            description: "Updated by UpdateSecurity. AWS member Iam: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Sasl"
                            properties:
                              enabled:
                                description: "AWS's default is false. Updated by UpdateSecurity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Iam"
                                type: boolean
                            type: object
                          scram:
                            description: "Updated by UpdateSecurity. AWS member Scram: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Sasl"
                            properties:
                              enabled:
                                description: "AWS's default is false. Updated by UpdateSecurity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Scram"
                                type: boolean
                            type: object
                        type: object
                      tls:
                        description: "Updated by UpdateSecurity. AWS member Tls: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ClientAuthentication"
                        properties:
                          certificateAuthorityArnList:
                            description: "Order does not matter. Updated by UpdateSecurity. AWS member CertificateAuthorityArnList: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Tls"
                            items:
                              type: string
                            type: array
                            x-kubernetes-list-type: set
                          enabled:
                            description: "Updated by UpdateSecurity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Tls"
                            type: boolean
                        type: object
                      unauthenticated:
                        description: "Updated by UpdateSecurity. AWS member Unauthenticated: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ClientAuthentication"
                        properties:
                          enabled:
                            description: "AWS's default is false. Updated by UpdateSecurity. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Unauthenticated"
                            type: boolean
                        type: object
                    type: object
                  clusterName:
                    description: "Defaults to metadata.name. From 1 to 64 characters. Immutable. AWS member ClusterName: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    maxLength: 64
                    minLength: 1
                    type: string
                  configurationInfo:
                    description: "Updated by UpdateClusterConfiguration. AWS member ConfigurationInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      arn:
                        description: "Required. Updated by UpdateClusterConfiguration. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConfigurationInfo"
                        type: string
                      arnRef:
                        description: Takes arn from atProvider.arn of kafka.Configuration, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - kafka.Configuration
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
                        description: Takes arn from atProvider.arn of kafka.Configuration, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - kafka.Configuration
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
                      revision:
                        description: "When unset, follows latestRevision.revision of the object that arn references. Updated by UpdateClusterConfiguration. AWS member Revision: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConfigurationInfo"
                        format: int64
                        type: integer
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of arn, arnRef, arnSelector
                      rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) <= 1"
                  encryptionInfo:
                    description: "Updated by UpdateSecurity. AWS member EncryptionInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      encryptionAtRest:
                        description: "Immutable. AWS member EncryptionAtRest: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EncryptionInfo"
                        properties:
                          dataVolumeKmsKeyId:
                            description: "Required. A name or id and its ARN count as the same. Immutable. AWS member DataVolumeKMSKeyId: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EncryptionAtRest"
                            type: string
                          dataVolumeKmsKeyIdRef:
                            description: Takes dataVolumeKmsKeyId from atProvider.arn of kms.Key, by name.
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
                          dataVolumeKmsKeyIdSelector:
                            description: Takes dataVolumeKmsKeyId from atProvider.arn of kms.Key, by labels.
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
                        - message: set at most one of dataVolumeKmsKeyId, dataVolumeKmsKeyIdRef, dataVolumeKmsKeyIdSelector
                          rule: "(has(self.dataVolumeKmsKeyId) ? 1 : 0) + (has(self.dataVolumeKmsKeyIdRef) ? 1 : 0) + (has(self.dataVolumeKmsKeyIdSelector) ? 1 : 0) <= 1"
                      encryptionInTransit:
                        description: "Updated by UpdateSecurity. AWS member EncryptionInTransit: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EncryptionInfo"
                        properties:
                          clientBroker:
                            description: "AWS's default is \"TLS\". One of TLS, TLS_PLAINTEXT, PLAINTEXT. Updated by UpdateSecurity. AWS member ClientBroker: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EncryptionInTransit"
                            enum:
                            - TLS
                            - TLS_PLAINTEXT
                            - PLAINTEXT
                            type: string
                          inCluster:
                            description: "Immutable. AWS member InCluster: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/EncryptionInTransit"
                            type: boolean
                        type: object
                    type: object
                  enhancedMonitoring:
                    description: "AWS's default is \"DEFAULT\". One of DEFAULT, PER_BROKER, PER_TOPIC_PER_BROKER, PER_TOPIC_PER_PARTITION. Updated by UpdateMonitoring. AWS member EnhancedMonitoring: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    enum:
                    - DEFAULT
                    - PER_BROKER
                    - PER_TOPIC_PER_BROKER
                    - PER_TOPIC_PER_PARTITION
                    type: string
                  kafkaVersion:
                    description: "Required. From 1 to 128 characters. Updated by UpdateClusterKafkaVersion. Cannot go down. AWS member KafkaVersion: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    maxLength: 128
                    minLength: 1
                    type: string
                  loggingInfo:
                    description: "Updated by UpdateMonitoring. AWS member LoggingInfo: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      authorizerLogs:
                        description: "Updated by UpdateMonitoring. AWS member AuthorizerLogs: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/LoggingInfo"
                        properties:
                          cloudWatchLogs:
                            description: "Updated by UpdateMonitoring. AWS member CloudWatchLogs: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/AuthorizerLogs"
                            properties:
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CloudWatchLogs"
                                type: boolean
                              logGroup:
                                description: "Updated by UpdateMonitoring. AWS member LogGroup: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CloudWatchLogs"
                                type: string
                              logGroupRef:
                                description: Takes logGroup from atProvider.logGroupName of logs.LogGroup, by name.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - logs.LogGroup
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
                              logGroupSelector:
                                description: Takes logGroup from atProvider.logGroupName of logs.LogGroup, by labels.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - logs.LogGroup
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
                            - message: set at most one of logGroup, logGroupRef, logGroupSelector
                              rule: "(has(self.logGroup) ? 1 : 0) + (has(self.logGroupRef) ? 1 : 0) + (has(self.logGroupSelector) ? 1 : 0) <= 1"
                          firehose:
                            description: "Updated by UpdateMonitoring. AWS member Firehose: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/AuthorizerLogs"
                            properties:
                              deliveryStream:
                                description: "Updated by UpdateMonitoring. AWS member DeliveryStream: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Firehose"
                                type: string
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Firehose"
                                type: boolean
                            type: object
                          s3:
                            description: "Updated by UpdateMonitoring. AWS member S3: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/AuthorizerLogs"
                            properties:
                              bucket:
                                description: "Updated by UpdateMonitoring. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: string
                              bucketRef:
                                description: Takes bucket from atProvider.bucket of s3.Bucket, by name.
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
                                description: Takes bucket from atProvider.bucket of s3.Bucket, by labels.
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
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: boolean
                              prefix:
                                description: "Updated by UpdateMonitoring. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: string
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of bucket, bucketRef, bucketSelector
                              rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                        type: object
                      brokerLogs:
                        description: "Required. Updated by UpdateMonitoring. AWS member BrokerLogs: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/LoggingInfo"
                        properties:
                          cloudWatchLogs:
                            description: "Updated by UpdateMonitoring. AWS member CloudWatchLogs: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerLogs"
                            properties:
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CloudWatchLogs"
                                type: boolean
                              logGroup:
                                description: "Updated by UpdateMonitoring. AWS member LogGroup: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CloudWatchLogs"
                                type: string
                              logGroupRef:
                                description: Takes logGroup from atProvider.logGroupName of logs.LogGroup, by name.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - logs.LogGroup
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
                              logGroupSelector:
                                description: Takes logGroup from atProvider.logGroupName of logs.LogGroup, by labels.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - logs.LogGroup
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
                            - message: set at most one of logGroup, logGroupRef, logGroupSelector
                              rule: "(has(self.logGroup) ? 1 : 0) + (has(self.logGroupRef) ? 1 : 0) + (has(self.logGroupSelector) ? 1 : 0) <= 1"
                          firehose:
                            description: "Updated by UpdateMonitoring. AWS member Firehose: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerLogs"
                            properties:
                              deliveryStream:
                                description: "Updated by UpdateMonitoring. AWS member DeliveryStream: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Firehose"
                                type: string
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Firehose"
                                type: boolean
                            type: object
                          s3:
                            description: "Updated by UpdateMonitoring. AWS member S3: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/BrokerLogs"
                            properties:
                              bucket:
                                description: "Updated by UpdateMonitoring. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: string
                              bucketRef:
                                description: Takes bucket from atProvider.bucket of s3.Bucket, by name.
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
                                description: Takes bucket from atProvider.bucket of s3.Bucket, by labels.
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
                              enabled:
                                description: "Required. Updated by UpdateMonitoring. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: boolean
                              prefix:
                                description: "Updated by UpdateMonitoring. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/S3"
                                type: string
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of bucket, bucketRef, bucketSelector
                              rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                        type: object
                    type: object
                  numberOfBrokerNodes:
                    description: "A multiple of the number of client subnets. Lower it by one broker per subnet at a time, once those are drained. Required. At least 1. Updated by UpdateBrokerCount. AWS member NumberOfBrokerNodes: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    format: int64
                    minimum: 1
                    type: integer
                  openMonitoring:
                    description: "Updated by UpdateMonitoring. AWS member OpenMonitoring: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      prometheus:
                        description: "Required. Updated by UpdateMonitoring. AWS member Prometheus: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/OpenMonitoringInfo"
                        properties:
                          jmxExporter:
                            description: "Updated by UpdateMonitoring. AWS member JmxExporter: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/PrometheusInfo"
                            properties:
                              enabledInBroker:
                                description: "Required. AWS's default is false. Updated by UpdateMonitoring. AWS member EnabledInBroker: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/JmxExporterInfo"
                                type: boolean
                            type: object
                          nodeExporter:
                            description: "Updated by UpdateMonitoring. AWS member NodeExporter: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/PrometheusInfo"
                            properties:
                              enabledInBroker:
                                description: "Required. AWS's default is false. Updated by UpdateMonitoring. AWS member EnabledInBroker: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/NodeExporterInfo"
                                type: boolean
                            type: object
                        type: object
                    type: object
                  rebalancing:
                    description: "For Express brokers only. Updated by UpdateRebalancing. AWS member Rebalancing: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    properties:
                      status:
                        description: "AWS's default is \"ACTIVE\". One of PAUSED, ACTIVE. Updated by UpdateRebalancing. AWS member Status: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/Rebalancing"
                        enum:
                        - PAUSED
                        - ACTIVE
                        type: string
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  storageMode:
                    description: "One of LOCAL, TIERED. Updated by UpdateStorage. Only moves from LOCAL to TIERED. AWS member StorageMode: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
                    enum:
                    - LOCAL
                    - TIERED
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateCluster"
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
            - message: spec.forProvider.brokerNodeGroupInfo is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.brokerNodeGroupInfo)"
            - message: spec.forProvider.kafkaVersion is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.kafkaVersion)"
            - message: spec.forProvider.numberOfBrokerNodes is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.numberOfBrokerNodes)"
            - message: spec.forProvider.brokerNodeGroupInfo.clientSubnets or clientSubnetRefs or clientSubnetSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.brokerNodeGroupInfo)) || has(self.forProvider.brokerNodeGroupInfo.clientSubnets) || has(self.forProvider.brokerNodeGroupInfo.clientSubnetRefs) || has(self.forProvider.brokerNodeGroupInfo.clientSubnetSelector)"
            - message: spec.forProvider.brokerNodeGroupInfo.instanceType is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.brokerNodeGroupInfo)) || has(self.forProvider.brokerNodeGroupInfo.instanceType)"
            - message: spec.forProvider.configurationInfo.arn or arnRef or arnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.configurationInfo)) || has(self.forProvider.configurationInfo.arn) || has(self.forProvider.configurationInfo.arnRef) || has(self.forProvider.configurationInfo.arnSelector)"
            - message: spec.forProvider.configurationInfo.revision or arnRef or arnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.configurationInfo)) || has(self.forProvider.configurationInfo.revision) || has(self.forProvider.configurationInfo.arnRef) || has(self.forProvider.configurationInfo.arnSelector)"
            - message: spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId or dataVolumeKmsKeyIdRef or dataVolumeKmsKeyIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.encryptionInfo) && has(self.forProvider.encryptionInfo.encryptionAtRest)) || has(self.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId) || has(self.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyIdRef) || has(self.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyIdSelector)"
            - message: spec.forProvider.loggingInfo.brokerLogs is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo)) || has(self.forProvider.loggingInfo.brokerLogs)"
            - message: spec.forProvider.loggingInfo.authorizerLogs.cloudWatchLogs.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.authorizerLogs) && has(self.forProvider.loggingInfo.authorizerLogs.cloudWatchLogs)) || has(self.forProvider.loggingInfo.authorizerLogs.cloudWatchLogs.enabled)"
            - message: spec.forProvider.loggingInfo.authorizerLogs.firehose.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.authorizerLogs) && has(self.forProvider.loggingInfo.authorizerLogs.firehose)) || has(self.forProvider.loggingInfo.authorizerLogs.firehose.enabled)"
            - message: spec.forProvider.loggingInfo.authorizerLogs.s3.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.authorizerLogs) && has(self.forProvider.loggingInfo.authorizerLogs.s3)) || has(self.forProvider.loggingInfo.authorizerLogs.s3.enabled)"
            - message: spec.forProvider.loggingInfo.brokerLogs.cloudWatchLogs.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.brokerLogs) && has(self.forProvider.loggingInfo.brokerLogs.cloudWatchLogs)) || has(self.forProvider.loggingInfo.brokerLogs.cloudWatchLogs.enabled)"
            - message: spec.forProvider.loggingInfo.brokerLogs.firehose.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.brokerLogs) && has(self.forProvider.loggingInfo.brokerLogs.firehose)) || has(self.forProvider.loggingInfo.brokerLogs.firehose.enabled)"
            - message: spec.forProvider.loggingInfo.brokerLogs.s3.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.loggingInfo) && has(self.forProvider.loggingInfo.brokerLogs) && has(self.forProvider.loggingInfo.brokerLogs.s3)) || has(self.forProvider.loggingInfo.brokerLogs.s3.enabled)"
            - message: spec.forProvider.openMonitoring.prometheus is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.openMonitoring)) || has(self.forProvider.openMonitoring.prometheus)"
            - message: spec.forProvider.openMonitoring.prometheus.jmxExporter.enabledInBroker is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.openMonitoring) && has(self.forProvider.openMonitoring.prometheus) && has(self.forProvider.openMonitoring.prometheus.jmxExporter)) || has(self.forProvider.openMonitoring.prometheus.jmxExporter.enabledInBroker)"
            - message: spec.forProvider.openMonitoring.prometheus.nodeExporter.enabledInBroker is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.openMonitoring) && has(self.forProvider.openMonitoring.prometheus) && has(self.forProvider.openMonitoring.prometheus.nodeExporter)) || has(self.forProvider.openMonitoring.prometheus.nodeExporter.enabledInBroker)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  activeOperationArn:
                    description: AWS member ActiveOperationArn.
                    type: string
                  arn:
                    description: AWS member Arn.
                    type: string
                  brokerNodeGroupInfo:
                    description: AWS member BrokerNodeGroupInfo.
                    properties:
                      brokerAzDistribution:
                        description: AWS member BrokerAZDistribution.
                        type: string
                      clientSubnets:
                        description: AWS member ClientSubnets.
                        items:
                          type: string
                        type: array
                      connectivityInfo:
                        description: AWS member ConnectivityInfo.
                        properties:
                          networkType:
                            description: AWS member NetworkType.
                            type: string
                          publicAccess:
                            description: AWS member PublicAccess.
                            properties:
                              type:
                                description: AWS member Type.
                                type: string
                            type: object
                          vpcConnectivity:
                            description: AWS member VpcConnectivity.
                            properties:
                              clientAuthentication:
                                description: AWS member ClientAuthentication.
                                properties:
                                  sasl:
                                    description: AWS member Sasl.
                                    properties:
                                      iam:
                                        description: AWS member Iam.
                                        properties:
                                          enabled:
                                            description: AWS member Enabled.
                                            type: boolean
                                        type: object
                                      scram:
                                        description: AWS member Scram.
                                        properties:
                                          enabled:
                                            description: AWS member Enabled.
                                            type: boolean
                                        type: object
                                    type: object
                                  tls:
                                    description: AWS member Tls.
                                    properties:
                                      enabled:
                                        description: AWS member Enabled.
                                        type: boolean
                                    type: object
                                type: object
                            type: object
                        type: object
                      instanceType:
                        description: AWS member InstanceType.
                        type: string
                      securityGroups:
                        description: AWS member SecurityGroups.
                        items:
                          type: string
                        type: array
                      storageInfo:
                        description: AWS member StorageInfo.
                        properties:
                          ebsStorageInfo:
                            description: AWS member EbsStorageInfo.
                            properties:
                              provisionedThroughput:
                                description: AWS member ProvisionedThroughput.
                                properties:
                                  enabled:
                                    description: AWS member Enabled.
                                    type: boolean
                                  volumeThroughput:
                                    description: AWS member VolumeThroughput.
                                    format: int64
                                    type: integer
                                type: object
                              volumeSize:
                                description: AWS member VolumeSize.
                                format: int64
                                type: integer
                            type: object
                        type: object
                      zoneIds:
                        description: AWS member ZoneIds.
                        items:
                          type: string
                        type: array
                    type: object
                  clientAuthentication:
                    description: AWS member ClientAuthentication.
                    properties:
                      sasl:
                        description: AWS member Sasl.
                        properties:
                          iam:
                            description: AWS member Iam.
                            properties:
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                            type: object
                          scram:
                            description: AWS member Scram.
                            properties:
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                            type: object
                        type: object
                      tls:
                        description: AWS member Tls.
                        properties:
                          certificateAuthorityArnList:
                            description: AWS member CertificateAuthorityArnList.
                            items:
                              type: string
                            type: array
                          enabled:
                            description: AWS member Enabled.
                            type: boolean
                        type: object
                      unauthenticated:
                        description: AWS member Unauthenticated.
                        properties:
                          enabled:
                            description: AWS member Enabled.
                            type: boolean
                        type: object
                    type: object
                  clusterArn:
                    description: AWS member ClusterArn.
                    type: string
                  clusterName:
                    description: AWS member ClusterName.
                    type: string
                  creationTime:
                    description: AWS member CreationTime.
                    format: date-time
                    type: string
                  currentBrokerSoftwareInfo:
                    description: AWS member CurrentBrokerSoftwareInfo.
                    properties:
                      configurationArn:
                        description: AWS member ConfigurationArn.
                        type: string
                      configurationRevision:
                        description: AWS member ConfigurationRevision.
                        format: int64
                        type: integer
                      kafkaVersion:
                        description: AWS member KafkaVersion.
                        type: string
                    type: object
                  currentVersion:
                    description: AWS member CurrentVersion.
                    type: string
                  customerActionStatus:
                    description: AWS member CustomerActionStatus.
                    type: string
                  encryptionInfo:
                    description: AWS member EncryptionInfo.
                    properties:
                      encryptionAtRest:
                        description: AWS member EncryptionAtRest.
                        properties:
                          dataVolumeKmsKeyId:
                            description: AWS member DataVolumeKMSKeyId.
                            type: string
                        type: object
                      encryptionInTransit:
                        description: AWS member EncryptionInTransit.
                        properties:
                          clientBroker:
                            description: AWS member ClientBroker.
                            type: string
                          inCluster:
                            description: AWS member InCluster.
                            type: boolean
                        type: object
                    type: object
                  enhancedMonitoring:
                    description: AWS member EnhancedMonitoring.
                    type: string
                  loggingInfo:
                    description: AWS member LoggingInfo.
                    properties:
                      authorizerLogs:
                        description: AWS member AuthorizerLogs.
                        properties:
                          cloudWatchLogs:
                            description: AWS member CloudWatchLogs.
                            properties:
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                              logGroup:
                                description: AWS member LogGroup.
                                type: string
                            type: object
                          firehose:
                            description: AWS member Firehose.
                            properties:
                              deliveryStream:
                                description: AWS member DeliveryStream.
                                type: string
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                            type: object
                          s3:
                            description: AWS member S3.
                            properties:
                              bucket:
                                description: AWS member Bucket.
                                type: string
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                              prefix:
                                description: AWS member Prefix.
                                type: string
                            type: object
                        type: object
                      brokerLogs:
                        description: AWS member BrokerLogs.
                        properties:
                          cloudWatchLogs:
                            description: AWS member CloudWatchLogs.
                            properties:
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                              logGroup:
                                description: AWS member LogGroup.
                                type: string
                            type: object
                          firehose:
                            description: AWS member Firehose.
                            properties:
                              deliveryStream:
                                description: AWS member DeliveryStream.
                                type: string
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                            type: object
                          s3:
                            description: AWS member S3.
                            properties:
                              bucket:
                                description: AWS member Bucket.
                                type: string
                              enabled:
                                description: AWS member Enabled.
                                type: boolean
                              prefix:
                                description: AWS member Prefix.
                                type: string
                            type: object
                        type: object
                    type: object
                  numberOfBrokerNodes:
                    description: AWS member NumberOfBrokerNodes.
                    format: int64
                    type: integer
                  openMonitoring:
                    description: AWS member OpenMonitoring.
                    properties:
                      prometheus:
                        description: AWS member Prometheus.
                        properties:
                          jmxExporter:
                            description: AWS member JmxExporter.
                            properties:
                              enabledInBroker:
                                description: AWS member EnabledInBroker.
                                type: boolean
                            type: object
                          nodeExporter:
                            description: AWS member NodeExporter.
                            properties:
                              enabledInBroker:
                                description: AWS member EnabledInBroker.
                                type: boolean
                            type: object
                        type: object
                    type: object
                  rebalancing:
                    description: AWS member Rebalancing.
                    properties:
                      status:
                        description: AWS member Status.
                        type: string
                    type: object
                  state:
                    description: AWS member State.
                    type: string
                  stateInfo:
                    description: AWS member StateInfo.
                    properties:
                      code:
                        description: AWS member Code.
                        type: string
                      message:
                        description: AWS member Message.
                        type: string
                    type: object
                  storageMode:
                    description: AWS member StorageMode.
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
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
        - fieldPath: .spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution
          message: "spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'brokerNodeGroupInfo.brokerAzDistribution' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.brokerNodeGroupInfo) && has(self.spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution)) || self.spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution == oldSelf.spec.forProvider.brokerNodeGroupInfo.brokerAzDistribution || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.brokerNodeGroupInfo.clientSubnets
          message: "spec.forProvider.brokerNodeGroupInfo.clientSubnets is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'brokerNodeGroupInfo.clientSubnets' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.brokerNodeGroupInfo) && has(self.spec.forProvider.brokerNodeGroupInfo.clientSubnets) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo.clientSubnets)) || self.spec.forProvider.brokerNodeGroupInfo.clientSubnets == oldSelf.spec.forProvider.brokerNodeGroupInfo.clientSubnets || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.brokerNodeGroupInfo.securityGroups
          message: "spec.forProvider.brokerNodeGroupInfo.securityGroups is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'brokerNodeGroupInfo.securityGroups' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.brokerNodeGroupInfo) && has(self.spec.forProvider.brokerNodeGroupInfo.securityGroups) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo.securityGroups)) || self.spec.forProvider.brokerNodeGroupInfo.securityGroups == oldSelf.spec.forProvider.brokerNodeGroupInfo.securityGroups || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.brokerNodeGroupInfo.zoneIds
          message: "spec.forProvider.brokerNodeGroupInfo.zoneIds is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'brokerNodeGroupInfo.zoneIds' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.brokerNodeGroupInfo) && has(self.spec.forProvider.brokerNodeGroupInfo.zoneIds) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo) && has(oldSelf.spec.forProvider.brokerNodeGroupInfo.zoneIds)) || self.spec.forProvider.brokerNodeGroupInfo.zoneIds == oldSelf.spec.forProvider.brokerNodeGroupInfo.zoneIds || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.clusterName
          message: "spec.forProvider.clusterName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'clusterName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.clusterName) ? self.spec.forProvider.clusterName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.clusterName) ? oldSelf.spec.forProvider.clusterName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId
          message: "spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.encryptionInfo) && has(self.spec.forProvider.encryptionInfo.encryptionAtRest) && has(self.spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.encryptionInfo) && has(oldSelf.spec.forProvider.encryptionInfo.encryptionAtRest) && has(oldSelf.spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId)) || self.spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId == oldSelf.spec.forProvider.encryptionInfo.encryptionAtRest.dataVolumeKmsKeyId || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.encryptionInfo.encryptionInTransit.inCluster
          message: "spec.forProvider.encryptionInfo.encryptionInTransit.inCluster is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'encryptionInfo.encryptionInTransit.inCluster' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.encryptionInfo) && has(self.spec.forProvider.encryptionInfo.encryptionInTransit) && has(self.spec.forProvider.encryptionInfo.encryptionInTransit.inCluster) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.encryptionInfo) && has(oldSelf.spec.forProvider.encryptionInfo.encryptionInTransit) && has(oldSelf.spec.forProvider.encryptionInfo.encryptionInTransit.inCluster)) || self.spec.forProvider.encryptionInfo.encryptionInTransit.inCluster == oldSelf.spec.forProvider.encryptionInfo.encryptionInTransit.inCluster || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
