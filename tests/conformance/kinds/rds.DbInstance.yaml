secrets: {first: hunter-one, second: hunter-two}
surroundings: database
needs:
  - {kind: rds.DbSubnetGroup, name: example}
  - {kind: ec2.SecurityGroup, name: example}
  - {kind: ec2.SecurityGroup, name: other}
  - {kind: kms.Key, name: example}
  - {kind: rds.DbInstance, name: source, with: {engine: oracle-ee, skipFinalSnapshot: true}}
storedAs:
  dbParameterGroupName: dbParameterGroups.dbParameterGroupName
  optionGroupName: optionGroupMemberships.optionGroupName
stories:
  - - dbInstanceIdentifier: shop
      applyImmediately: true
      engine: postgres
      engineVersion: "16.3"
      dbInstanceClass: db.t4g.micro
      allocatedStorage: 20
      dbName: shop
      masterUsername: app
      masterUserPasswordSecretRef: {name: values, key: first}
      dbSubnetGroupNameRef: {name: example}
      vpcSecurityGroupIdRefs: [{name: example}]
      availabilityZone: us-east-1a
      storageEncrypted: true
      kmsKeyIdRef: {name: example}
      tags: {team: a, stage: test}
    - engineVersion: "16.6"
      dbInstanceClass: db.m6g.large
      allocatedStorage: 400
      storageType: gp3
      iops: 13000
      storageThroughput: 600
      maxAllocatedStorage: 800
      masterUserPasswordSecretRef: {name: values, key: second}
      vpcSecurityGroupIdRefs: [{name: other}]
      port: 6543
      multiAz: true
      publiclyAccessible: false
      networkType: IPV4
      licenseModel: postgresql-license
      autoMinorVersionUpgrade: false
      backupRetentionPeriod: 7
      preferredBackupWindow: 01:00-02:00
      preferredMaintenanceWindow: sun:03:00-sun:04:00
      dbParameterGroupName: tuned
      optionGroupName: options
      caCertificateIdentifier: rds-ca-ecc384-g1
      copyTagsToSnapshot: true
      enableIamDatabaseAuthentication: true
      engineLifecycleSupport: open-source-rds-extended-support-disabled
      monitoringInterval: 60
      monitoringRoleArn: arn:aws:iam::123456789012:role/monitoring
      enablePerformanceInsights: true
      databaseInsightsMode: standard
      performanceInsightsKmsKeyIdRef: {name: example}
      performanceInsightsRetentionPeriod: 31
      enableCloudwatchLogsExports: [postgresql, upgrade]
      tags: {team: b, cost: c}
    - engineVersion: null
      allocatedStorage: null
      storageType: null
      iops: null
      storageThroughput: null
      maxAllocatedStorage: null
      vpcSecurityGroupIdRefs: null
      port: null
      multiAz: null
      publiclyAccessible: null
      networkType: null
      licenseModel: null
      autoMinorVersionUpgrade: null
      backupRetentionPeriod: null
      preferredBackupWindow: null
      preferredMaintenanceWindow: null
      dbParameterGroupName: null
      optionGroupName: null
      caCertificateIdentifier: null
      copyTagsToSnapshot: null
      enableIamDatabaseAuthentication: null
      engineLifecycleSupport: null
      monitoringInterval: null
      monitoringRoleArn: null
      enablePerformanceInsights: null
      databaseInsightsMode: null
      performanceInsightsKmsKeyIdRef: null
      performanceInsightsRetentionPeriod: null
      enableCloudwatchLogsExports: null
      tags: null
  - - dbInstanceIdentifier: ledger
      skipFinalSnapshot: true
      engine: oracle-ee
      dbInstanceClass: db.t4g.micro
      allocatedStorage: 20
      masterUsername: app
      masterUserPasswordSecretRef: {name: values, key: first}
      dbSubnetGroupNameRef: {name: example}
      characterSetName: AL32UTF8
      ncharCharacterSetName: UTF8
    - {masterUserPasswordSecretRef: null, manageMasterUserPassword: true, masterUserSecretKmsKeyIdRef: {name: example}, deletionProtection: true}
    - {manageMasterUserPassword: null, masterUserSecretKmsKeyIdRef: null, deletionProtection: null}
  - - dbInstanceIdentifier: reports
      engine: sqlserver-ex
      timezone: UTC
      dbInstanceClass: db.t3.small
      allocatedStorage: 20
      masterUsername: app
      manageMasterUserPassword: true
      dbSubnetGroupNameRef: {name: example}
  - - dbInstanceIdentifier: copy
      sourceDbInstanceIdentifier: source
      applyImmediately: true
      engine: oracle-ee
      dbInstanceClass: db.t4g.small
      backupRetentionPeriod: 3
    - {replicaMode: mounted}
    - {replicaMode: null}
  - - {dbInstanceIdentifier: reader, dbClusterIdentifier: orders, engine: aurora-postgresql, dbInstanceClass: db.r6g.large, applyImmediately: true}
    - {promotionTier: 5}
    - {promotionTier: null}
drift: [RemoveTagsFromResource, {ResourceName: $DBInstanceArn, TagKeys: [team]}]
destroy: [[DeleteDBInstance, {DBInstanceIdentifier: $id, SkipFinalSnapshot: true}]]
smallEdit: {backupRetentionPeriod: 8}
cannotBeUnset:
  - allocatedStorage
  - autoMinorVersionUpgrade
  - backupRetentionPeriod
  - caCertificateIdentifier
  - databaseInsightsMode
  - dbParameterGroupName
  - engineLifecycleSupport
  - engineVersion
  - iops
  - licenseModel
  - manageMasterUserPassword
  - masterUserSecretKmsKeyId
  - maxAllocatedStorage
  - monitoringRoleArn
  - networkType
  - optionGroupName
  - performanceInsightsKmsKeyId
  - performanceInsightsRetentionPeriod
  - port
  - preferredBackupWindow
  - preferredMaintenanceWindow
  - promotionTier
  - replicaMode
  - storageThroughput
  - storageType
  - vpcSecurityGroupIds
lists:
  enableCloudwatchLogsExports: {items: [postgresql, upgrade]}
