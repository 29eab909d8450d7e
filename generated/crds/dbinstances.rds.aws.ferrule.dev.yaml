# Generated from schemas/rds.db_instance.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "445"
  name: dbinstances.rds.aws.ferrule.dev
spec:
  group: rds.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: DbInstance
    plural: dbinstances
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
        description: A database instance, a read replica, or an instance of an Aurora cluster. Deleting the first takes a final snapshot, unless skipFinalSnapshot is set.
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
                  allocatedStorage:
                    description: "In GiB. Updated by ModifyDBInstance. Cannot go down, and more in AWS is not drift. AWS member AllocatedStorage: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  allowMajorVersionUpgrade:
                    description: "Sent with ModifyDBInstance. Changing it causes no call. AWS member AllowMajorVersionUpgrade: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/ModifyDBInstance"
                    type: boolean
                  applyImmediately:
                    description: "Without it, AWS keeps a change that needs downtime for the maintenance window, and the object is not Synced until then. Sent with ModifyDBInstance. Changing it causes no call. AWS member ApplyImmediately: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/ModifyDBInstance"
                    type: boolean
                  autoMinorVersionUpgrade:
                    description: "Updated by ModifyDBInstance. AWS member AutoMinorVersionUpgrade: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  availabilityZone:
                    description: "Used only on create. AWS member AvailabilityZone: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  backupRetentionPeriod:
                    description: "Updated by ModifyDBInstance. AWS member BackupRetentionPeriod: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  caCertificateIdentifier:
                    description: "Updated by ModifyDBInstance. AWS member CACertificateIdentifier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  characterSetName:
                    description: "Immutable. AWS member CharacterSetName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  copyTagsToSnapshot:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member CopyTagsToSnapshot: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  databaseInsightsMode:
                    description: "One of standard, advanced. Updated by ModifyDBInstance. AWS member DatabaseInsightsMode: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    enum:
                    - standard
                    - advanced
                    type: string
                  dbClusterIdentifier:
                    description: "Makes it an instance of that Aurora cluster, which has the storage, the login and the network settings. Letter case does not matter. Immutable. AWS member DBClusterIdentifier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  dbClusterIdentifierRef:
                    description: Takes dbClusterIdentifier from atProvider.dbClusterIdentifier of rds.DbCluster, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbCluster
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
                  dbClusterIdentifierSelector:
                    description: Takes dbClusterIdentifier from atProvider.dbClusterIdentifier of rds.DbCluster, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbCluster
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
                  dbInstanceClass:
                    description: "Required. Updated by ModifyDBInstance. AWS member DBInstanceClass: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  dbInstanceIdentifier:
                    description: "Defaults to metadata.name. Letter case does not matter. Immutable. AWS member DBInstanceIdentifier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    pattern: ^[A-Za-z](-?[A-Za-z0-9]){0,62}$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  dbName:
                    description: "Letter case does not matter. Immutable. AWS member DBName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  dbParameterGroupName:
                    description: "Letter case does not matter. Updated by ModifyDBInstance. AWS member DBParameterGroupName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  dbParameterGroupNameRef:
                    description: Takes dbParameterGroupName from atProvider.dbParameterGroupName of rds.DbParameterGroup, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbParameterGroup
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
                  dbParameterGroupNameSelector:
                    description: Takes dbParameterGroupName from atProvider.dbParameterGroupName of rds.DbParameterGroup, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbParameterGroup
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
                  dbSubnetGroupName:
                    description: "Letter case does not matter. Immutable. AWS member DBSubnetGroupName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  dbSubnetGroupNameRef:
                    description: Takes dbSubnetGroupName from atProvider.dbSubnetGroupName of rds.DbSubnetGroup, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbSubnetGroup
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
                  dbSubnetGroupNameSelector:
                    description: Takes dbSubnetGroupName from atProvider.dbSubnetGroupName of rds.DbSubnetGroup, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbSubnetGroup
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
                  deleteAutomatedBackups:
                    description: "Sent with DeleteDBInstance. Changing it causes no call. AWS member DeleteAutomatedBackups: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBInstance"
                    type: boolean
                  deletionProtection:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member DeletionProtection: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  enableCloudwatchLogsExports:
                    description: "Order does not matter. Updated by ModifyDBInstance. AWS member EnableCloudwatchLogsExports: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  enableIamDatabaseAuthentication:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member EnableIAMDatabaseAuthentication: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  enablePerformanceInsights:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member EnablePerformanceInsights: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  engine:
                    description: "Required. Letter case does not matter. Immutable. AWS member Engine: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  engineLifecycleSupport:
                    description: "Updated by ModifyDBInstance. AWS member EngineLifecycleSupport: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  engineVersion:
                    description: "Any version that starts with it matches. Updated by ModifyDBInstance. Cannot go down, and more in AWS is not drift. AWS member EngineVersion: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  finalDbSnapshotIdentifier:
                    description: "The default is the instance's identifier, -final- and its resource id. Sent with DeleteDBInstance. Changing it causes no call. AWS member FinalDBSnapshotIdentifier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBInstance"
                    type: string
                  iops:
                    description: "Updated by ModifyDBInstance. AWS member Iops: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  kmsKeyId:
                    description: "A name or id and its ARN count as the same. Immutable. AWS member KmsKeyId: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    pattern: ^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  kmsKeyIdRef:
                    description: Takes kmsKeyId from atProvider.arn of kms.Key, by name.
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
                  kmsKeyIdSelector:
                    description: Takes kmsKeyId from atProvider.arn of kms.Key, by labels.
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
                  licenseModel:
                    description: "Updated by ModifyDBInstance. AWS member LicenseModel: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  manageMasterUserPassword:
                    description: "RDS keeps the password in Secrets Manager. Turning it off needs masterUserPasswordSecretRef. Updated by ModifyDBInstance. AWS member ManageMasterUserPassword: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  masterUserPasswordSecretRef:
                    description: "Takes MasterUserPassword from a key of a Secret. Updated by ModifyDBInstance. AWS does not return it. AWS member MasterUserPassword: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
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
                  masterUserSecretKmsKeyId:
                    description: "A name or id and its ARN count as the same. Updated by ModifyDBInstance. AWS member MasterUserSecretKmsKeyId: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    pattern: ^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  masterUserSecretKmsKeyIdRef:
                    description: Takes masterUserSecretKmsKeyId from atProvider.arn of kms.Key, by name.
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
                  masterUserSecretKmsKeyIdSelector:
                    description: Takes masterUserSecretKmsKeyId from atProvider.arn of kms.Key, by labels.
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
                  masterUsername:
                    description: "Immutable. AWS member MasterUsername: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  maxAllocatedStorage:
                    description: "Lets AWS grow the storage up to this. Set it to allocatedStorage to stop that. Updated by ModifyDBInstance. AWS member MaxAllocatedStorage: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  monitoringInterval:
                    description: "AWS's default is 0. Updated by ModifyDBInstance. AWS member MonitoringInterval: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  monitoringRoleArn:
                    description: "Updated by ModifyDBInstance. AWS member MonitoringRoleArn: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  monitoringRoleArnRef:
                    description: Takes monitoringRoleArn from atProvider.arn of iam.Role, by name.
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
                  monitoringRoleArnSelector:
                    description: Takes monitoringRoleArn from atProvider.arn of iam.Role, by labels.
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
                  multiAz:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member MultiAZ: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  ncharCharacterSetName:
                    description: "Immutable. AWS member NcharCharacterSetName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  networkType:
                    description: "Updated by ModifyDBInstance. AWS member NetworkType: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  optionGroupName:
                    description: "Letter case does not matter. Updated by ModifyDBInstance. AWS member OptionGroupName: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  optionGroupNameRef:
                    description: Takes optionGroupName from atProvider.optionGroupName of rds.OptionGroup, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.OptionGroup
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
                  optionGroupNameSelector:
                    description: Takes optionGroupName from atProvider.optionGroupName of rds.OptionGroup, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.OptionGroup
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
                  performanceInsightsKmsKeyId:
                    description: "A name or id and its ARN count as the same. Updated by ModifyDBInstance. AWS member PerformanceInsightsKMSKeyId: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    pattern: ^(arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]+:key/)?[A-Za-z0-9-]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  performanceInsightsKmsKeyIdRef:
                    description: Takes performanceInsightsKmsKeyId from atProvider.arn of kms.Key, by name.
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
                  performanceInsightsKmsKeyIdSelector:
                    description: Takes performanceInsightsKmsKeyId from atProvider.arn of kms.Key, by labels.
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
                  performanceInsightsRetentionPeriod:
                    description: "Updated by ModifyDBInstance. AWS member PerformanceInsightsRetentionPeriod: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  port:
                    description: "A change restarts the database at once, so it waits for applyImmediately. Updated by ModifyDBInstance. AWS member Port: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  preferredBackupWindow:
                    description: "Updated by ModifyDBInstance. AWS member PreferredBackupWindow: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  preferredMaintenanceWindow:
                    description: "Letter case does not matter. Updated by ModifyDBInstance. AWS member PreferredMaintenanceWindow: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  promotionTier:
                    description: "Updated by ModifyDBInstance. AWS member PromotionTier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  publiclyAccessible:
                    description: "AWS's default is false. Updated by ModifyDBInstance. AWS member PubliclyAccessible: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  replicaMode:
                    description: "One of open-read-only, mounted. Updated by ModifyDBInstance. AWS member ReplicaMode: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstanceReadReplica"
                    enum:
                    - open-read-only
                    - mounted
                    type: string
                  skipFinalSnapshot:
                    description: "Sent with DeleteDBInstance. Changing it causes no call. AWS member SkipFinalSnapshot: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/DeleteDBInstance"
                    type: boolean
                  sourceDbInstanceIdentifier:
                    description: "Makes it a read replica of that instance, which may be in another region if this is its ARN. A name or id and its ARN count as the same. Immutable. AWS member SourceDBInstanceIdentifier: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstanceReadReplica"
                    type: string
                  sourceDbInstanceIdentifierRef:
                    description: Takes sourceDbInstanceIdentifier from atProvider.arn of rds.DbInstance, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbInstance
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
                  sourceDbInstanceIdentifierSelector:
                    description: Takes sourceDbInstanceIdentifier from atProvider.arn of rds.DbInstance, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - rds.DbInstance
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
                  storageEncrypted:
                    description: "Immutable. AWS member StorageEncrypted: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: boolean
                  storageThroughput:
                    description: "Updated by ModifyDBInstance. AWS member StorageThroughput: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    format: int64
                    type: integer
                  storageType:
                    description: "Updated by ModifyDBInstance. AWS member StorageType: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by RemoveTagsFromResource, AddTagsToResource. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: object
                  timezone:
                    description: "Immutable. AWS member Timezone: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    type: string
                  vpcSecurityGroupIdRefs:
                    description: Takes vpcSecurityGroupIds from atProvider.groupId of ec2.SecurityGroup, by name.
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
                  vpcSecurityGroupIdSelector:
                    description: Takes vpcSecurityGroupIds from atProvider.groupId of ec2.SecurityGroup, by labels.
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
                  vpcSecurityGroupIds:
                    description: "Order does not matter. Updated by ModifyDBInstance. AWS member VpcSecurityGroupIds: https://docs.aws.amazon.com/goto/WebAPI/rds-2014-10-31/CreateDBInstance"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                type: object
                x-kubernetes-validations:
                - message: set at most one of dbClusterIdentifier, dbClusterIdentifierRef, dbClusterIdentifierSelector
                  rule: "(has(self.dbClusterIdentifier) ? 1 : 0) + (has(self.dbClusterIdentifierRef) ? 1 : 0) + (has(self.dbClusterIdentifierSelector) ? 1 : 0) <= 1"
                - message: set at most one of dbParameterGroupName, dbParameterGroupNameRef, dbParameterGroupNameSelector
                  rule: "(has(self.dbParameterGroupName) ? 1 : 0) + (has(self.dbParameterGroupNameRef) ? 1 : 0) + (has(self.dbParameterGroupNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of dbSubnetGroupName, dbSubnetGroupNameRef, dbSubnetGroupNameSelector
                  rule: "(has(self.dbSubnetGroupName) ? 1 : 0) + (has(self.dbSubnetGroupNameRef) ? 1 : 0) + (has(self.dbSubnetGroupNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of kmsKeyId, kmsKeyIdRef, kmsKeyIdSelector
                  rule: "(has(self.kmsKeyId) ? 1 : 0) + (has(self.kmsKeyIdRef) ? 1 : 0) + (has(self.kmsKeyIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of masterUserSecretKmsKeyId, masterUserSecretKmsKeyIdRef, masterUserSecretKmsKeyIdSelector
                  rule: "(has(self.masterUserSecretKmsKeyId) ? 1 : 0) + (has(self.masterUserSecretKmsKeyIdRef) ? 1 : 0) + (has(self.masterUserSecretKmsKeyIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of monitoringRoleArn, monitoringRoleArnRef, monitoringRoleArnSelector
                  rule: "(has(self.monitoringRoleArn) ? 1 : 0) + (has(self.monitoringRoleArnRef) ? 1 : 0) + (has(self.monitoringRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of optionGroupName, optionGroupNameRef, optionGroupNameSelector
                  rule: "(has(self.optionGroupName) ? 1 : 0) + (has(self.optionGroupNameRef) ? 1 : 0) + (has(self.optionGroupNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of performanceInsightsKmsKeyId, performanceInsightsKmsKeyIdRef, performanceInsightsKmsKeyIdSelector
                  rule: "(has(self.performanceInsightsKmsKeyId) ? 1 : 0) + (has(self.performanceInsightsKmsKeyIdRef) ? 1 : 0) + (has(self.performanceInsightsKmsKeyIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of sourceDbInstanceIdentifier, sourceDbInstanceIdentifierRef, sourceDbInstanceIdentifierSelector
                  rule: "(has(self.sourceDbInstanceIdentifier) ? 1 : 0) + (has(self.sourceDbInstanceIdentifierRef) ? 1 : 0) + (has(self.sourceDbInstanceIdentifierSelector) ? 1 : 0) <= 1"
                - message: set at most one of vpcSecurityGroupIds, vpcSecurityGroupIdRefs, vpcSecurityGroupIdSelector
                  rule: "(has(self.vpcSecurityGroupIds) ? 1 : 0) + (has(self.vpcSecurityGroupIdRefs) ? 1 : 0) + (has(self.vpcSecurityGroupIdSelector) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.dbInstanceClass is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.dbInstanceClass)"
            - message: spec.forProvider.engine is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.engine)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  activityStreamEngineNativeAuditFieldsIncluded:
                    description: AWS member ActivityStreamEngineNativeAuditFieldsIncluded.
                    type: boolean
                  activityStreamKinesisStreamName:
                    description: AWS member ActivityStreamKinesisStreamName.
                    type: string
                  activityStreamKmsKeyId:
                    description: AWS member ActivityStreamKmsKeyId.
                    type: string
                  activityStreamMode:
                    description: AWS member ActivityStreamMode.
                    type: string
                  activityStreamPolicyStatus:
                    description: AWS member ActivityStreamPolicyStatus.
                    type: string
                  activityStreamStatus:
                    description: AWS member ActivityStreamStatus.
                    type: string
                  additionalStorageVolumes:
                    description: AWS member AdditionalStorageVolumes.
                    items:
                      properties:
                        allocatedStorage:
                          description: AWS member AllocatedStorage.
                          format: int64
                          type: integer
                        iops:
                          description: AWS member IOPS.
                          format: int64
                          type: integer
                        maxAllocatedStorage:
                          description: AWS member MaxAllocatedStorage.
                          format: int64
                          type: integer
                        storageOperationStatus:
                          description: AWS member StorageOperationStatus.
                          type: string
                        storageThroughput:
                          description: AWS member StorageThroughput.
                          format: int64
                          type: integer
                        storageType:
                          description: AWS member StorageType.
                          type: string
                        storageVolumeStatus:
                          description: AWS member StorageVolumeStatus.
                          type: string
                        volumeName:
                          description: AWS member VolumeName.
                          type: string
                      type: object
                    type: array
                  allocatedStorage:
                    description: AWS member AllocatedStorage.
                    format: int64
                    type: integer
                  arn:
                    description: AWS member Arn.
                    type: string
                  associatedRoles:
                    description: AWS member AssociatedRoles.
                    items:
                      properties:
                        featureName:
                          description: AWS member FeatureName.
                          type: string
                        roleArn:
                          description: AWS member RoleArn.
                          type: string
                        status:
                          description: AWS member Status.
                          type: string
                      type: object
                    type: array
                  autoMinorVersionUpgrade:
                    description: AWS member AutoMinorVersionUpgrade.
                    type: boolean
                  automaticRestartTime:
                    description: AWS member AutomaticRestartTime.
                    format: date-time
                    type: string
                  automationMode:
                    description: AWS member AutomationMode.
                    type: string
                  availabilityZone:
                    description: AWS member AvailabilityZone.
                    type: string
                  awsBackupRecoveryPointArn:
                    description: AWS member AwsBackupRecoveryPointArn.
                    type: string
                  backupRetentionPeriod:
                    description: AWS member BackupRetentionPeriod.
                    format: int64
                    type: integer
                  backupTarget:
                    description: AWS member BackupTarget.
                    type: string
                  caCertificateIdentifier:
                    description: AWS member CACertificateIdentifier.
                    type: string
                  certificateDetails:
                    description: AWS member CertificateDetails.
                    properties:
                      caIdentifier:
                        description: AWS member CAIdentifier.
                        type: string
                      validTill:
                        description: AWS member ValidTill.
                        format: date-time
                        type: string
                    type: object
                  characterSetName:
                    description: AWS member CharacterSetName.
                    type: string
                  copyTagsToSnapshot:
                    description: AWS member CopyTagsToSnapshot.
                    type: boolean
                  customIamInstanceProfile:
                    description: AWS member CustomIamInstanceProfile.
                    type: string
                  customerOwnedIpEnabled:
                    description: AWS member CustomerOwnedIpEnabled.
                    type: boolean
                  databaseInsightsMode:
                    description: AWS member DatabaseInsightsMode.
                    type: string
                  dbCapacityReservationIdentifier:
                    description: AWS member DBCapacityReservationIdentifier.
                    type: string
                  dbClusterIdentifier:
                    description: AWS member DBClusterIdentifier.
                    type: string
                  dbInstanceArn:
                    description: AWS member DBInstanceArn.
                    type: string
                  dbInstanceAutomatedBackupsReplications:
                    description: AWS member DBInstanceAutomatedBackupsReplications.
                    items:
                      properties:
                        dbInstanceAutomatedBackupsArn:
                          description: AWS member DBInstanceAutomatedBackupsArn.
                          type: string
                      type: object
                    type: array
                  dbInstanceClass:
                    description: AWS member DBInstanceClass.
                    type: string
                  dbInstanceIdentifier:
                    description: AWS member DBInstanceIdentifier.
                    type: string
                  dbInstancePort:
                    description: AWS member DbInstancePort.
                    format: int64
                    type: integer
                  dbInstanceStatus:
                    description: AWS member DBInstanceStatus.
                    type: string
                  dbName:
                    description: AWS member DBName.
                    type: string
                  dbParameterGroups:
                    description: AWS member DBParameterGroups.
                    items:
                      properties:
                        dbParameterGroupName:
                          description: AWS member DBParameterGroupName.
                          type: string
                        parameterApplyStatus:
                          description: AWS member ParameterApplyStatus.
                          type: string
                      type: object
                    type: array
                  dbSecurityGroups:
                    description: AWS member DBSecurityGroups.
                    items:
                      properties:
                        dbSecurityGroupName:
                          description: AWS member DBSecurityGroupName.
                          type: string
                        status:
                          description: AWS member Status.
                          type: string
                      type: object
                    type: array
                  dbSubnetGroup:
                    description: AWS member DBSubnetGroup.
                    properties:
                      dbSubnetGroupArn:
                        description: AWS member DBSubnetGroupArn.
                        type: string
                      dbSubnetGroupDescription:
                        description: AWS member DBSubnetGroupDescription.
                        type: string
                      dbSubnetGroupName:
                        description: AWS member DBSubnetGroupName.
                        type: string
                      subnetGroupStatus:
                        description: AWS member SubnetGroupStatus.
                        type: string
                      subnets:
                        description: AWS member Subnets.
                        items:
                          properties:
                            subnetAvailabilityZone:
                              description: AWS member SubnetAvailabilityZone.
                              properties:
                                name:
                                  description: AWS member Name.
                                  type: string
                              type: object
                            subnetIdentifier:
                              description: AWS member SubnetIdentifier.
                              type: string
                            subnetOutpost:
                              description: AWS member SubnetOutpost.
                              properties:
                                arn:
                                  description: AWS member Arn.
                                  type: string
                              type: object
                            subnetStatus:
                              description: AWS member SubnetStatus.
                              type: string
                          type: object
                        type: array
                      supportedNetworkTypes:
                        description: AWS member SupportedNetworkTypes.
                        items:
                          type: string
                        type: array
                      vpcId:
                        description: AWS member VpcId.
                        type: string
                    type: object
                  dbSystemId:
                    description: AWS member DBSystemId.
                    type: string
                  dbiResourceId:
                    description: AWS member DbiResourceId.
                    type: string
                  dedicatedLogVolume:
                    description: AWS member DedicatedLogVolume.
                    type: boolean
                  deletionProtection:
                    description: AWS member DeletionProtection.
                    type: boolean
                  domainMemberships:
                    description: AWS member DomainMemberships.
                    items:
                      properties:
                        authSecretArn:
                          description: AWS member AuthSecretArn.
                          type: string
                        dnsIps:
                          description: AWS member DnsIps.
                          items:
                            type: string
                          type: array
                        domain:
                          description: AWS member Domain.
                          type: string
                        fqdn:
                          description: AWS member FQDN.
                          type: string
                        iamRoleName:
                          description: AWS member IAMRoleName.
                          type: string
                        ou:
                          description: AWS member OU.
                          type: string
                        status:
                          description: AWS member Status.
                          type: string
                      type: object
                    type: array
                  enabledCloudwatchLogsExports:
                    description: AWS member EnabledCloudwatchLogsExports.
                    items:
                      type: string
                    type: array
                  endpoint:
                    description: AWS member Endpoint.
                    properties:
                      address:
                        description: AWS member Address.
                        type: string
                      hostedZoneId:
                        description: AWS member HostedZoneId.
                        type: string
                      port:
                        description: AWS member Port.
                        format: int64
                        type: integer
                    type: object
                  engine:
                    description: AWS member Engine.
                    type: string
                  engineLifecycleSupport:
                    description: AWS member EngineLifecycleSupport.
                    type: string
                  engineVersion:
                    description: AWS member EngineVersion.
                    type: string
                  enhancedMonitoringResourceArn:
                    description: AWS member EnhancedMonitoringResourceArn.
                    type: string
                  iamDatabaseAuthenticationEnabled:
                    description: AWS member IAMDatabaseAuthenticationEnabled.
                    type: boolean
                  instanceCreateTime:
                    description: AWS member InstanceCreateTime.
                    format: date-time
                    type: string
                  iops:
                    description: AWS member Iops.
                    format: int64
                    type: integer
                  isStorageConfigUpgradeAvailable:
                    description: AWS member IsStorageConfigUpgradeAvailable.
                    type: boolean
                  kmsKeyId:
                    description: AWS member KmsKeyId.
                    type: string
                  licenseModel:
                    description: AWS member LicenseModel.
                    type: string
                  listenerEndpoint:
                    description: AWS member ListenerEndpoint.
                    properties:
                      address:
                        description: AWS member Address.
                        type: string
                      hostedZoneId:
                        description: AWS member HostedZoneId.
                        type: string
                      port:
                        description: AWS member Port.
                        format: int64
                        type: integer
                    type: object
                  masterUserSecret:
                    description: AWS member MasterUserSecret.
                    properties:
                      kmsKeyId:
                        description: AWS member KmsKeyId.
                        type: string
                      secretArn:
                        description: AWS member SecretArn.
                        type: string
                      secretStatus:
                        description: AWS member SecretStatus.
                        type: string
                    type: object
                  masterUsername:
                    description: AWS member MasterUsername.
                    type: string
                  maxAllocatedStorage:
                    description: AWS member MaxAllocatedStorage.
                    format: int64
                    type: integer
                  monitoringInterval:
                    description: AWS member MonitoringInterval.
                    format: int64
                    type: integer
                  monitoringRoleArn:
                    description: AWS member MonitoringRoleArn.
                    type: string
                  multiAz:
                    description: AWS member MultiAZ.
                    type: boolean
                  multiAzCluster:
                    description: AWS member MultiAZCluster.
                    type: string
                  multiTenant:
                    description: AWS member MultiTenant.
                    type: boolean
                  ncharCharacterSetName:
                    description: AWS member NcharCharacterSetName.
                    type: string
                  networkType:
                    description: AWS member NetworkType.
                    type: string
                  optionGroupMemberships:
                    description: AWS member OptionGroupMemberships.
                    items:
                      properties:
                        optionGroupName:
                          description: AWS member OptionGroupName.
                          type: string
                        status:
                          description: AWS member Status.
                          type: string
                      type: object
                    type: array
                  pendingModifiedValues:
                    description: AWS member PendingModifiedValues.
                    properties:
                      additionalStorageVolumes:
                        description: AWS member AdditionalStorageVolumes.
                        items:
                          properties:
                            allocatedStorage:
                              description: AWS member AllocatedStorage.
                              format: int64
                              type: integer
                            iops:
                              description: AWS member IOPS.
                              format: int64
                              type: integer
                            maxAllocatedStorage:
                              description: AWS member MaxAllocatedStorage.
                              format: int64
                              type: integer
                            storageThroughput:
                              description: AWS member StorageThroughput.
                              format: int64
                              type: integer
                            storageType:
                              description: AWS member StorageType.
                              type: string
                            volumeName:
                              description: AWS member VolumeName.
                              type: string
                          type: object
                        type: array
                      allocatedStorage:
                        description: AWS member AllocatedStorage.
                        format: int64
                        type: integer
                      automationMode:
                        description: AWS member AutomationMode.
                        type: string
                      backupRetentionPeriod:
                        description: AWS member BackupRetentionPeriod.
                        format: int64
                        type: integer
                      caCertificateIdentifier:
                        description: AWS member CACertificateIdentifier.
                        type: string
                      dbCapacityReservationIdentifier:
                        description: AWS member DBCapacityReservationIdentifier.
                        type: string
                      dbInstanceClass:
                        description: AWS member DBInstanceClass.
                        type: string
                      dbInstanceIdentifier:
                        description: AWS member DBInstanceIdentifier.
                        type: string
                      dbSubnetGroupName:
                        description: AWS member DBSubnetGroupName.
                        type: string
                      dedicatedLogVolume:
                        description: AWS member DedicatedLogVolume.
                        type: boolean
                      engine:
                        description: AWS member Engine.
                        type: string
                      engineVersion:
                        description: AWS member EngineVersion.
                        type: string
                      iamDatabaseAuthenticationEnabled:
                        description: AWS member IAMDatabaseAuthenticationEnabled.
                        type: boolean
                      iops:
                        description: AWS member Iops.
                        format: int64
                        type: integer
                      licenseModel:
                        description: AWS member LicenseModel.
                        type: string
                      multiAz:
                        description: AWS member MultiAZ.
                        type: boolean
                      multiTenant:
                        description: AWS member MultiTenant.
                        type: boolean
                      pendingCloudwatchLogsExports:
                        description: AWS member PendingCloudwatchLogsExports.
                        properties:
                          logTypesToDisable:
                            description: AWS member LogTypesToDisable.
                            items:
                              type: string
                            type: array
                          logTypesToEnable:
                            description: AWS member LogTypesToEnable.
                            items:
                              type: string
                            type: array
                        type: object
                      port:
                        description: AWS member Port.
                        format: int64
                        type: integer
                      processorFeatures:
                        description: AWS member ProcessorFeatures.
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
                      resumeFullAutomationModeTime:
                        description: AWS member ResumeFullAutomationModeTime.
                        format: date-time
                        type: string
                      storageThroughput:
                        description: AWS member StorageThroughput.
                        format: int64
                        type: integer
                      storageType:
                        description: AWS member StorageType.
                        type: string
                    type: object
                  performanceInsightsEnabled:
                    description: AWS member PerformanceInsightsEnabled.
                    type: boolean
                  performanceInsightsKmsKeyId:
                    description: AWS member PerformanceInsightsKMSKeyId.
                    type: string
                  performanceInsightsRetentionPeriod:
                    description: AWS member PerformanceInsightsRetentionPeriod.
                    format: int64
                    type: integer
                  preferredBackupWindow:
                    description: AWS member PreferredBackupWindow.
                    type: string
                  preferredMaintenanceWindow:
                    description: AWS member PreferredMaintenanceWindow.
                    type: string
                  processorFeatures:
                    description: AWS member ProcessorFeatures.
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
                  promotionTier:
                    description: AWS member PromotionTier.
                    format: int64
                    type: integer
                  publiclyAccessible:
                    description: AWS member PubliclyAccessible.
                    type: boolean
                  readReplicaDbClusterIdentifiers:
                    description: AWS member ReadReplicaDBClusterIdentifiers.
                    items:
                      type: string
                    type: array
                  readReplicaDbInstanceIdentifiers:
                    description: AWS member ReadReplicaDBInstanceIdentifiers.
                    items:
                      type: string
                    type: array
                  readReplicaSourceDbClusterIdentifier:
                    description: AWS member ReadReplicaSourceDBClusterIdentifier.
                    type: string
                  readReplicaSourceDbInstanceIdentifier:
                    description: AWS member ReadReplicaSourceDBInstanceIdentifier.
                    type: string
                  replicaMode:
                    description: AWS member ReplicaMode.
                    type: string
                  resumeFullAutomationModeTime:
                    description: AWS member ResumeFullAutomationModeTime.
                    format: date-time
                    type: string
                  secondaryAvailabilityZone:
                    description: AWS member SecondaryAvailabilityZone.
                    type: string
                  statusInfos:
                    description: AWS member StatusInfos.
                    items:
                      properties:
                        message:
                          description: AWS member Message.
                          type: string
                        normal:
                          description: AWS member Normal.
                          type: boolean
                        status:
                          description: AWS member Status.
                          type: string
                        statusType:
                          description: AWS member StatusType.
                          type: string
                      type: object
                    type: array
                  storageEncrypted:
                    description: AWS member StorageEncrypted.
                    type: boolean
                  storageEncryptionType:
                    description: AWS member StorageEncryptionType.
                    type: string
                  storageOperationStatus:
                    description: AWS member StorageOperationStatus.
                    type: string
                  storageThroughput:
                    description: AWS member StorageThroughput.
                    format: int64
                    type: integer
                  storageType:
                    description: AWS member StorageType.
                    type: string
                  storageVolumeStatus:
                    description: AWS member StorageVolumeStatus.
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  tdeCredentialArn:
                    description: AWS member TdeCredentialArn.
                    type: string
                  timezone:
                    description: AWS member Timezone.
                    type: string
                  upgradeRolloutOrder:
                    description: AWS member UpgradeRolloutOrder.
                    type: string
                  vpcSecurityGroups:
                    description: AWS member VpcSecurityGroups.
                    items:
                      properties:
                        status:
                          description: AWS member Status.
                          type: string
                        vpcSecurityGroupId:
                          description: AWS member VpcSecurityGroupId.
                          type: string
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
        - fieldPath: .spec.forProvider.characterSetName
          message: "spec.forProvider.characterSetName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'characterSetName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.characterSetName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.characterSetName)) || self.spec.forProvider.characterSetName == oldSelf.spec.forProvider.characterSetName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.dbClusterIdentifier
          message: "spec.forProvider.dbClusterIdentifier is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'dbClusterIdentifier' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.dbClusterIdentifier) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.dbClusterIdentifier)) || self.spec.forProvider.dbClusterIdentifier == oldSelf.spec.forProvider.dbClusterIdentifier || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.dbInstanceIdentifier
          message: "spec.forProvider.dbInstanceIdentifier is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'dbInstanceIdentifier' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.dbInstanceIdentifier) ? self.spec.forProvider.dbInstanceIdentifier : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.dbInstanceIdentifier) ? oldSelf.spec.forProvider.dbInstanceIdentifier : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.dbName
          message: "spec.forProvider.dbName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'dbName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.dbName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.dbName)) || self.spec.forProvider.dbName == oldSelf.spec.forProvider.dbName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.dbSubnetGroupName
          message: "spec.forProvider.dbSubnetGroupName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'dbSubnetGroupName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.dbSubnetGroupName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.dbSubnetGroupName)) || self.spec.forProvider.dbSubnetGroupName == oldSelf.spec.forProvider.dbSubnetGroupName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.engine
          message: "spec.forProvider.engine is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'engine' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.engine) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.engine)) || self.spec.forProvider.engine == oldSelf.spec.forProvider.engine || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.kmsKeyId
          message: "spec.forProvider.kmsKeyId is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'kmsKeyId' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.kmsKeyId) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.kmsKeyId)) || self.spec.forProvider.kmsKeyId == oldSelf.spec.forProvider.kmsKeyId || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.masterUsername
          message: "spec.forProvider.masterUsername is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'masterUsername' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.masterUsername) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.masterUsername)) || self.spec.forProvider.masterUsername == oldSelf.spec.forProvider.masterUsername || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.ncharCharacterSetName
          message: "spec.forProvider.ncharCharacterSetName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'ncharCharacterSetName' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.ncharCharacterSetName) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.ncharCharacterSetName)) || self.spec.forProvider.ncharCharacterSetName == oldSelf.spec.forProvider.ncharCharacterSetName || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.sourceDbInstanceIdentifier
          message: "spec.forProvider.sourceDbInstanceIdentifier is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'sourceDbInstanceIdentifier' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.sourceDbInstanceIdentifier) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.sourceDbInstanceIdentifier)) || self.spec.forProvider.sourceDbInstanceIdentifier == oldSelf.spec.forProvider.sourceDbInstanceIdentifier || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.storageEncrypted
          message: "spec.forProvider.storageEncrypted is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'storageEncrypted' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.storageEncrypted) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.storageEncrypted)) || self.spec.forProvider.storageEncrypted == oldSelf.spec.forProvider.storageEncrypted || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.timezone
          message: "spec.forProvider.timezone is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'timezone' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.timezone) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.timezone)) || self.spec.forProvider.timezone == oldSelf.spec.forProvider.timezone || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
