# Generated from schemas/kafka.replicator.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "379"
  name: replicators.kafka.aws.ferrule.dev
spec:
  group: kafka.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Replicator
    plural: replicators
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
        description: Copies topics and consumer groups from one Kafka cluster to another. It lives in the target's region.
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
                    description: "At most 1024 characters. Immutable. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    maxLength: 1024
                    type: string
                  kafkaClusters:
                    description: "Required. Items are matched by amazonMskCluster.mskClusterArn and apacheKafkaCluster.apacheKafkaClusterId, in any order. Immutable. AWS member KafkaClusters: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    items:
                      properties:
                        amazonMskCluster:
                          description: "Immutable. AWS member AmazonMskCluster: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaCluster"
                          properties:
                            mskClusterArn:
                              description: "Required. Immutable. AWS member MskClusterArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/AmazonMskCluster"
                              type: string
                            mskClusterArnRef:
                              description: Takes mskClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - kafka.Cluster
                                  - kafka.ServerlessCluster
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
                            mskClusterArnSelector:
                              description: Takes mskClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - kafka.Cluster
                                  - kafka.ServerlessCluster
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
                          - message: set at most one of mskClusterArn, mskClusterArnRef, mskClusterArnSelector
                            rule: "(has(self.mskClusterArn) ? 1 : 0) + (has(self.mskClusterArnRef) ? 1 : 0) + (has(self.mskClusterArnSelector) ? 1 : 0) <= 1"
                          - message: mskClusterArn or mskClusterArnRef or mskClusterArnSelector is required
                            rule: has(self.mskClusterArn) || has(self.mskClusterArnRef) || has(self.mskClusterArnSelector)
                        apacheKafkaCluster:
                          description: "Immutable. AWS member ApacheKafkaCluster: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaCluster"
                          properties:
                            apacheKafkaClusterId:
                              description: "Required. Immutable. AWS member ApacheKafkaClusterId: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ApacheKafkaCluster"
                              type: string
                            bootstrapBrokerString:
                              description: "Required. Immutable. AWS member BootstrapBrokerString: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ApacheKafkaCluster"
                              type: string
                          required:
                          - apacheKafkaClusterId
                          - bootstrapBrokerString
                          type: object
                        clientAuthentication:
                          description: "Immutable. AWS member ClientAuthentication: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaCluster"
                          properties:
                            mtls:
                              description: "Immutable. AWS member MTLS: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterClientAuthentication"
                              properties:
                                secretArn:
                                  description: "Required. Immutable. AWS member SecretArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterMTLSAuthentication"
                                  type: string
                                secretArnRef:
                                  description: Takes secretArn from atProvider.arn of secretsmanager.Secret, by name.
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
                                secretArnSelector:
                                  description: Takes secretArn from atProvider.arn of secretsmanager.Secret, by labels.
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
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of secretArn, secretArnRef, secretArnSelector
                                rule: "(has(self.secretArn) ? 1 : 0) + (has(self.secretArnRef) ? 1 : 0) + (has(self.secretArnSelector) ? 1 : 0) <= 1"
                              - message: secretArn or secretArnRef or secretArnSelector is required
                                rule: has(self.secretArn) || has(self.secretArnRef) || has(self.secretArnSelector)
                            saslOauthBearer:
                              description: "Immutable. AWS member SaslOAuthBearer: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterClientAuthentication"
                              properties:
                                clientCredentials:
                                  description: "Immutable. AWS member ClientCredentials: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  properties:
                                    tokenRequestSecretArn:
                                      description: "Required. Immutable. AWS member TokenRequestSecretArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthClientCredentials"
                                      type: string
                                    tokenRequestSecretArnRef:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by name.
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
                                    tokenRequestSecretArnSelector:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by labels.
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
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set at most one of tokenRequestSecretArn, tokenRequestSecretArnRef, tokenRequestSecretArnSelector
                                    rule: "(has(self.tokenRequestSecretArn) ? 1 : 0) + (has(self.tokenRequestSecretArnRef) ? 1 : 0) + (has(self.tokenRequestSecretArnSelector) ? 1 : 0) <= 1"
                                  - message: tokenRequestSecretArn or tokenRequestSecretArnRef or tokenRequestSecretArnSelector is required
                                    rule: has(self.tokenRequestSecretArn) || has(self.tokenRequestSecretArnRef) || has(self.tokenRequestSecretArnSelector)
                                clientCredentialsAssertion:
                                  description: "Immutable. AWS member ClientCredentialsAssertion: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  properties:
                                    audience:
                                      description: "Required. Immutable. AWS member Audience: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthClientCredentialsAssertion"
                                      type: string
                                    signingAlgorithm:
                                      description: "Required. One of RS256, ES384. Immutable. AWS member SigningAlgorithm: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthClientCredentialsAssertion"
                                      enum:
                                      - RS256
                                      - ES384
                                      type: string
                                    tokenRequestSecretArn:
                                      description: "Immutable. AWS member TokenRequestSecretArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthClientCredentialsAssertion"
                                      type: string
                                    tokenRequestSecretArnRef:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by name.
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
                                    tokenRequestSecretArnSelector:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by labels.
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
                                  required:
                                  - audience
                                  - signingAlgorithm
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set at most one of tokenRequestSecretArn, tokenRequestSecretArnRef, tokenRequestSecretArnSelector
                                    rule: "(has(self.tokenRequestSecretArn) ? 1 : 0) + (has(self.tokenRequestSecretArnRef) ? 1 : 0) + (has(self.tokenRequestSecretArnSelector) ? 1 : 0) <= 1"
                                iamJwtBearer:
                                  description: "Immutable. AWS member IamJwtBearer: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  properties:
                                    audience:
                                      description: "Required. Immutable. AWS member Audience: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthIamJwtBearer"
                                      type: string
                                    signingAlgorithm:
                                      description: "Required. One of RS256, ES384. Immutable. AWS member SigningAlgorithm: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthIamJwtBearer"
                                      enum:
                                      - RS256
                                      - ES384
                                      type: string
                                    tokenRequestSecretArn:
                                      description: "Immutable. AWS member TokenRequestSecretArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterOAuthIamJwtBearer"
                                      type: string
                                    tokenRequestSecretArnRef:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by name.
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
                                    tokenRequestSecretArnSelector:
                                      description: Takes tokenRequestSecretArn from atProvider.arn of secretsmanager.Secret, by labels.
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
                                  required:
                                  - audience
                                  - signingAlgorithm
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set at most one of tokenRequestSecretArn, tokenRequestSecretArnRef, tokenRequestSecretArnSelector
                                    rule: "(has(self.tokenRequestSecretArn) ? 1 : 0) + (has(self.tokenRequestSecretArnRef) ? 1 : 0) + (has(self.tokenRequestSecretArnSelector) ? 1 : 0) <= 1"
                                scope:
                                  description: "Immutable. AWS member Scope: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  type: string
                                tokenEndpointAuthenticationMethod:
                                  description: "Required. One of POST, BASIC, NONE. Immutable. AWS member TokenEndpointAuthenticationMethod: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  enum:
                                  - POST
                                  - BASIC
                                  - NONE
                                  type: string
                                tokenEndpointTlsCertificateArn:
                                  description: "Immutable. AWS member TokenEndpointTlsCertificateArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  type: string
                                tokenEndpointUrl:
                                  description: "Required. Immutable. AWS member TokenEndpointUrl: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslOAuthBearerAuthentication"
                                  type: string
                              required:
                              - tokenEndpointAuthenticationMethod
                              - tokenEndpointUrl
                              type: object
                            saslScram:
                              description: "Immutable. AWS member SaslScram: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterClientAuthentication"
                              properties:
                                mechanism:
                                  description: "Required. One of SHA256, SHA512. Immutable. AWS member Mechanism: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslScramAuthentication"
                                  enum:
                                  - SHA256
                                  - SHA512
                                  type: string
                                secretArn:
                                  description: "Required. Immutable. AWS member SecretArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterSaslScramAuthentication"
                                  type: string
                                secretArnRef:
                                  description: Takes secretArn from atProvider.arn of secretsmanager.Secret, by name.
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
                                secretArnSelector:
                                  description: Takes secretArn from atProvider.arn of secretsmanager.Secret, by labels.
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
                              required:
                              - mechanism
                              type: object
                              x-kubernetes-validations:
                              - message: set at most one of secretArn, secretArnRef, secretArnSelector
                                rule: "(has(self.secretArn) ? 1 : 0) + (has(self.secretArnRef) ? 1 : 0) + (has(self.secretArnSelector) ? 1 : 0) <= 1"
                              - message: secretArn or secretArnRef or secretArnSelector is required
                                rule: has(self.secretArn) || has(self.secretArnRef) || has(self.secretArnSelector)
                          type: object
                        encryptionInTransit:
                          description: "Immutable. AWS member EncryptionInTransit: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaCluster"
                          properties:
                            encryptionType:
                              description: "Required. One of TLS. Immutable. AWS member EncryptionType: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterEncryptionInTransit"
                              enum:
                              - TLS
                              type: string
                            rootCaCertificate:
                              description: "Immutable. AWS member RootCaCertificate: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterEncryptionInTransit"
                              type: string
                          required:
                          - encryptionType
                          type: object
                        vpcConfig:
                          description: "Immutable. AWS member VpcConfig: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaCluster"
                          properties:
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
                              description: "Order does not matter. Immutable. AWS member SecurityGroupIds: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterClientVpcConfig"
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
                              description: "Required. Order does not matter. Immutable. AWS member SubnetIds: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/KafkaClusterClientVpcConfig"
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
                          - message: subnetIds or subnetIdRefs or subnetIdSelector is required
                            rule: has(self.subnetIds) || has(self.subnetIdRefs) || has(self.subnetIdSelector)
                      type: object
                    maxItems: 100
                    type: array
                  logDelivery:
                    description: "Updated by UpdateReplicationInfo. AWS member LogDelivery: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    properties:
                      replicatorLogDelivery:
                        description: "Updated by UpdateReplicationInfo. AWS member ReplicatorLogDelivery: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/LogDelivery"
                        properties:
                          cloudWatchLogs:
                            description: "Updated by UpdateReplicationInfo. AWS member CloudWatchLogs: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorLogDelivery"
                            properties:
                              enabled:
                                description: "Required. Updated by UpdateReplicationInfo. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorCloudWatchLogs"
                                type: boolean
                              logGroup:
                                description: "Updated by UpdateReplicationInfo. AWS member LogGroup: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorCloudWatchLogs"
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
                            description: "Updated by UpdateReplicationInfo. AWS member Firehose: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorLogDelivery"
                            properties:
                              deliveryStream:
                                description: "Updated by UpdateReplicationInfo. AWS member DeliveryStream: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorFirehose"
                                type: string
                              enabled:
                                description: "Required. Updated by UpdateReplicationInfo. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorFirehose"
                                type: boolean
                            type: object
                          s3:
                            description: "Updated by UpdateReplicationInfo. AWS member S3: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorLogDelivery"
                            properties:
                              bucket:
                                description: "Updated by UpdateReplicationInfo. AWS member Bucket: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorS3"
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
                                description: "Required. Updated by UpdateReplicationInfo. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorS3"
                                type: boolean
                              prefix:
                                description: "Updated by UpdateReplicationInfo. AWS member Prefix: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicatorS3"
                                type: string
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of bucket, bucketRef, bucketSelector
                              rule: "(has(self.bucket) ? 1 : 0) + (has(self.bucketRef) ? 1 : 0) + (has(self.bucketSelector) ? 1 : 0) <= 1"
                        type: object
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  replicationInfoList:
                    description: "Required. At most 1 entries. Updated by UpdateReplicationInfo. AWS member ReplicationInfoList: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    items:
                      properties:
                        consumerGroupReplication:
                          description: "Required. Updated by UpdateReplicationInfo. AWS member ConsumerGroupReplication: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          properties:
                            consumerGroupOffsetSyncMode:
                              description: "One of LEGACY, ENHANCED. Immutable. AWS member ConsumerGroupOffsetSyncMode: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConsumerGroupReplication"
                              enum:
                              - LEGACY
                              - ENHANCED
                              type: string
                            consumerGroupsToExclude:
                              description: "AWS's default is []. Order does not matter. Updated by UpdateReplicationInfo. AWS member ConsumerGroupsToExclude: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConsumerGroupReplication"
                              items:
                                maxLength: 256
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            consumerGroupsToReplicate:
                              description: "Required. Order does not matter. Updated by UpdateReplicationInfo. AWS member ConsumerGroupsToReplicate: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConsumerGroupReplication"
                              items:
                                maxLength: 256
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            detectAndCopyNewConsumerGroups:
                              description: "AWS's default is true. Updated by UpdateReplicationInfo. AWS member DetectAndCopyNewConsumerGroups: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConsumerGroupReplication"
                              type: boolean
                            synchroniseConsumerGroupOffsets:
                              description: "AWS's default is true. Updated by UpdateReplicationInfo. AWS member SynchroniseConsumerGroupOffsets: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ConsumerGroupReplication"
                              type: boolean
                          required:
                          - consumerGroupsToReplicate
                          type: object
                        sourceKafkaClusterArn:
                          description: "Immutable. AWS does not return it. AWS member SourceKafkaClusterArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          type: string
                        sourceKafkaClusterArnRef:
                          description: Takes sourceKafkaClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - kafka.Cluster
                              - kafka.ServerlessCluster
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
                        sourceKafkaClusterArnSelector:
                          description: Takes sourceKafkaClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - kafka.Cluster
                              - kafka.ServerlessCluster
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
                        sourceKafkaClusterId:
                          description: "Immutable. AWS does not return it. AWS member SourceKafkaClusterId: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          type: string
                        targetCompressionType:
                          description: "Required. One of NONE, GZIP, SNAPPY, LZ4, ZSTD. Immutable. AWS member TargetCompressionType: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          enum:
                          - NONE
                          - GZIP
                          - SNAPPY
                          - LZ4
                          - ZSTD
                          type: string
                        targetKafkaClusterArn:
                          description: "Immutable. AWS does not return it. AWS member TargetKafkaClusterArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          type: string
                        targetKafkaClusterArnRef:
                          description: Takes targetKafkaClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - kafka.Cluster
                              - kafka.ServerlessCluster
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
                        targetKafkaClusterArnSelector:
                          description: Takes targetKafkaClusterArn from atProvider.arn of kafka.Cluster or kafka.ServerlessCluster, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - kafka.Cluster
                              - kafka.ServerlessCluster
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
                        targetKafkaClusterId:
                          description: "Immutable. AWS does not return it. AWS member TargetKafkaClusterId: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          type: string
                        topicReplication:
                          description: "Required. Updated by UpdateReplicationInfo. AWS member TopicReplication: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationInfo"
                          properties:
                            copyAccessControlListsForTopics:
                              description: "AWS's default is true. Updated by UpdateReplicationInfo. AWS member CopyAccessControlListsForTopics: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              type: boolean
                            copyTopicConfigurations:
                              description: "AWS's default is true. Updated by UpdateReplicationInfo. AWS member CopyTopicConfigurations: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              type: boolean
                            detectAndCopyNewTopics:
                              description: "AWS's default is true. Updated by UpdateReplicationInfo. AWS member DetectAndCopyNewTopics: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              type: boolean
                            startingPosition:
                              description: "Immutable. AWS member StartingPosition: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              properties:
                                type:
                                  description: "One of LATEST, EARLIEST. Immutable. AWS member Type: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationStartingPosition"
                                  enum:
                                  - LATEST
                                  - EARLIEST
                                  type: string
                              type: object
                            topicNameConfiguration:
                              description: "Immutable. AWS member TopicNameConfiguration: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              properties:
                                type:
                                  description: "One of PREFIXED_WITH_SOURCE_CLUSTER_ALIAS, IDENTICAL. Immutable. AWS member Type: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/ReplicationTopicNameConfiguration"
                                  enum:
                                  - PREFIXED_WITH_SOURCE_CLUSTER_ALIAS
                                  - IDENTICAL
                                  type: string
                              type: object
                            topicsToExclude:
                              description: "AWS's default is []. Order does not matter. Updated by UpdateReplicationInfo. AWS member TopicsToExclude: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              items:
                                maxLength: 249
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            topicsToReplicate:
                              description: "Required. Order does not matter. Updated by UpdateReplicationInfo. AWS member TopicsToReplicate: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/TopicReplication"
                              items:
                                maxLength: 249
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                          required:
                          - topicsToReplicate
                          type: object
                      required:
                      - consumerGroupReplication
                      - targetCompressionType
                      - topicReplication
                      type: object
                      x-kubernetes-validations:
                      - message: set at most one of sourceKafkaClusterArn, sourceKafkaClusterArnRef, sourceKafkaClusterArnSelector
                        rule: "(has(self.sourceKafkaClusterArn) ? 1 : 0) + (has(self.sourceKafkaClusterArnRef) ? 1 : 0) + (has(self.sourceKafkaClusterArnSelector) ? 1 : 0) <= 1"
                      - message: set at most one of targetKafkaClusterArn, targetKafkaClusterArnRef, targetKafkaClusterArnSelector
                        rule: "(has(self.targetKafkaClusterArn) ? 1 : 0) + (has(self.targetKafkaClusterArnRef) ? 1 : 0) + (has(self.targetKafkaClusterArnSelector) ? 1 : 0) <= 1"
                    maxItems: 1
                    type: array
                  replicatorName:
                    description: "Defaults to metadata.name. From 1 to 128 characters. Immutable. AWS member ReplicatorName: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    maxLength: 128
                    minLength: 1
                    pattern: ^[0-9A-Za-z][0-9A-Za-z-]{0,}$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  serviceExecutionRoleArn:
                    description: "Required. Immutable. AWS member ServiceExecutionRoleArn: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    type: string
                  serviceExecutionRoleArnRef:
                    description: Takes serviceExecutionRoleArn from atProvider.arn of iam.Role, by name.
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
                  serviceExecutionRoleArnSelector:
                    description: Takes serviceExecutionRoleArn from atProvider.arn of iam.Role, by labels.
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
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/kafka-2018-11-14/CreateReplicator"
                    type: object
                type: object
                x-kubernetes-validations:
                - message: set at most one of serviceExecutionRoleArn, serviceExecutionRoleArnRef, serviceExecutionRoleArnSelector
                  rule: "(has(self.serviceExecutionRoleArn) ? 1 : 0) + (has(self.serviceExecutionRoleArnRef) ? 1 : 0) + (has(self.serviceExecutionRoleArnSelector) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.kafkaClusters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.kafkaClusters)"
            - message: spec.forProvider.replicationInfoList is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.replicationInfoList)"
            - message: spec.forProvider.serviceExecutionRoleArn or serviceExecutionRoleArnRef or serviceExecutionRoleArnSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.serviceExecutionRoleArn) || has(self.forProvider.serviceExecutionRoleArnRef) || has(self.forProvider.serviceExecutionRoleArnSelector)"
            - message: spec.forProvider.logDelivery.replicatorLogDelivery.cloudWatchLogs.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.logDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery.cloudWatchLogs)) || has(self.forProvider.logDelivery.replicatorLogDelivery.cloudWatchLogs.enabled)"
            - message: spec.forProvider.logDelivery.replicatorLogDelivery.firehose.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.logDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery.firehose)) || has(self.forProvider.logDelivery.replicatorLogDelivery.firehose.enabled)"
            - message: spec.forProvider.logDelivery.replicatorLogDelivery.s3.enabled is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.logDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery) && has(self.forProvider.logDelivery.replicatorLogDelivery.s3)) || has(self.forProvider.logDelivery.replicatorLogDelivery.s3.enabled)"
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
                  creationTime:
                    description: AWS member CreationTime.
                    format: date-time
                    type: string
                  currentVersion:
                    description: AWS member CurrentVersion.
                    type: string
                  isReplicatorReference:
                    description: AWS member IsReplicatorReference.
                    type: boolean
                  kafkaClusters:
                    description: AWS member KafkaClusters.
                    items:
                      properties:
                        amazonMskCluster:
                          description: AWS member AmazonMskCluster.
                          properties:
                            mskClusterArn:
                              description: AWS member MskClusterArn.
                              type: string
                          type: object
                        apacheKafkaCluster:
                          description: AWS member ApacheKafkaCluster.
                          properties:
                            apacheKafkaClusterId:
                              description: AWS member ApacheKafkaClusterId.
                              type: string
                            bootstrapBrokerString:
                              description: AWS member BootstrapBrokerString.
                              type: string
                          type: object
                        clientAuthentication:
                          description: AWS member ClientAuthentication.
                          properties:
                            mtls:
                              description: AWS member MTLS.
                              properties:
                                secretArn:
                                  description: AWS member SecretArn.
                                  type: string
                              type: object
                            saslOauthBearer:
                              description: AWS member SaslOAuthBearer.
                              properties:
                                clientCredentials:
                                  description: AWS member ClientCredentials.
                                  properties:
                                    tokenRequestSecretArn:
                                      description: AWS member TokenRequestSecretArn.
                                      type: string
                                  type: object
                                clientCredentialsAssertion:
                                  description: AWS member ClientCredentialsAssertion.
                                  properties:
                                    audience:
                                      description: AWS member Audience.
                                      type: string
                                    signingAlgorithm:
                                      description: AWS member SigningAlgorithm.
                                      type: string
                                    tokenRequestSecretArn:
                                      description: AWS member TokenRequestSecretArn.
                                      type: string
                                  type: object
                                iamJwtBearer:
                                  description: AWS member IamJwtBearer.
                                  properties:
                                    audience:
                                      description: AWS member Audience.
                                      type: string
                                    signingAlgorithm:
                                      description: AWS member SigningAlgorithm.
                                      type: string
                                    tokenRequestSecretArn:
                                      description: AWS member TokenRequestSecretArn.
                                      type: string
                                  type: object
                                scope:
                                  description: AWS member Scope.
                                  type: string
                                tokenEndpointAuthenticationMethod:
                                  description: AWS member TokenEndpointAuthenticationMethod.
                                  type: string
                                tokenEndpointTlsCertificateArn:
                                  description: AWS member TokenEndpointTlsCertificateArn.
                                  type: string
                                tokenEndpointUrl:
                                  description: AWS member TokenEndpointUrl.
                                  type: string
                              type: object
                            saslScram:
                              description: AWS member SaslScram.
                              properties:
                                mechanism:
                                  description: AWS member Mechanism.
                                  type: string
                                secretArn:
                                  description: AWS member SecretArn.
                                  type: string
                              type: object
                          type: object
                        encryptionInTransit:
                          description: AWS member EncryptionInTransit.
                          properties:
                            encryptionType:
                              description: AWS member EncryptionType.
                              type: string
                            rootCaCertificate:
                              description: AWS member RootCaCertificate.
                              type: string
                          type: object
                        kafkaClusterAlias:
                          description: AWS member KafkaClusterAlias.
                          type: string
                        vpcConfig:
                          description: AWS member VpcConfig.
                          properties:
                            securityGroupIds:
                              description: AWS member SecurityGroupIds.
                              items:
                                type: string
                              type: array
                            subnetIds:
                              description: AWS member SubnetIds.
                              items:
                                type: string
                              type: array
                          type: object
                      type: object
                    type: array
                  logDelivery:
                    description: AWS member LogDelivery.
                    properties:
                      replicatorLogDelivery:
                        description: AWS member ReplicatorLogDelivery.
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
                  replicationInfoList:
                    description: AWS member ReplicationInfoList.
                    items:
                      properties:
                        consumerGroupReplication:
                          description: AWS member ConsumerGroupReplication.
                          properties:
                            consumerGroupOffsetSyncMode:
                              description: AWS member ConsumerGroupOffsetSyncMode.
                              type: string
                            consumerGroupsToExclude:
                              description: AWS member ConsumerGroupsToExclude.
                              items:
                                type: string
                              type: array
                            consumerGroupsToReplicate:
                              description: AWS member ConsumerGroupsToReplicate.
                              items:
                                type: string
                              type: array
                            detectAndCopyNewConsumerGroups:
                              description: AWS member DetectAndCopyNewConsumerGroups.
                              type: boolean
                            synchroniseConsumerGroupOffsets:
                              description: AWS member SynchroniseConsumerGroupOffsets.
                              type: boolean
                          type: object
                        sourceKafkaClusterAlias:
                          description: AWS member SourceKafkaClusterAlias.
                          type: string
                        targetCompressionType:
                          description: AWS member TargetCompressionType.
                          type: string
                        targetKafkaClusterAlias:
                          description: AWS member TargetKafkaClusterAlias.
                          type: string
                        topicReplication:
                          description: AWS member TopicReplication.
                          properties:
                            copyAccessControlListsForTopics:
                              description: AWS member CopyAccessControlListsForTopics.
                              type: boolean
                            copyTopicConfigurations:
                              description: AWS member CopyTopicConfigurations.
                              type: boolean
                            detectAndCopyNewTopics:
                              description: AWS member DetectAndCopyNewTopics.
                              type: boolean
                            startingPosition:
                              description: AWS member StartingPosition.
                              properties:
                                type:
                                  description: AWS member Type.
                                  type: string
                              type: object
                            topicNameConfiguration:
                              description: AWS member TopicNameConfiguration.
                              properties:
                                type:
                                  description: AWS member Type.
                                  type: string
                              type: object
                            topicsToExclude:
                              description: AWS member TopicsToExclude.
                              items:
                                type: string
                              type: array
                            topicsToReplicate:
                              description: AWS member TopicsToReplicate.
                              items:
                                type: string
                              type: array
                          type: object
                      type: object
                    type: array
                  replicatorArn:
                    description: AWS member ReplicatorArn.
                    type: string
                  replicatorDescription:
                    description: AWS member ReplicatorDescription.
                    type: string
                  replicatorName:
                    description: AWS member ReplicatorName.
                    type: string
                  replicatorResourceArn:
                    description: AWS member ReplicatorResourceArn.
                    type: string
                  replicatorState:
                    description: AWS member ReplicatorState.
                    type: string
                  serviceExecutionRoleArn:
                    description: AWS member ServiceExecutionRoleArn.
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
        - fieldPath: .spec.forProvider.description
          message: "spec.forProvider.description is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'description' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.description) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.description)) || self.spec.forProvider.description == oldSelf.spec.forProvider.description || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.kafkaClusters
          message: "spec.forProvider.kafkaClusters is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'kafkaClusters' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.kafkaClusters) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.kafkaClusters)) || self.spec.forProvider.kafkaClusters == oldSelf.spec.forProvider.kafkaClusters || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.replicatorName
          message: "spec.forProvider.replicatorName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'replicatorName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.replicatorName) ? self.spec.forProvider.replicatorName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.replicatorName) ? oldSelf.spec.forProvider.replicatorName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.serviceExecutionRoleArn
          message: "spec.forProvider.serviceExecutionRoleArn is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'serviceExecutionRoleArn' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.serviceExecutionRoleArn) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.serviceExecutionRoleArn)) || self.spec.forProvider.serviceExecutionRoleArn == oldSelf.spec.forProvider.serviceExecutionRoleArn || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
