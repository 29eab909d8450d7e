needs:
  - {kind: kms.Key, name: example}
  - {kind: s3.Bucket, name: logs}
  - {kind: sns.Topic, name: example}
storedAs: {bucket: name, transitionDefaultMinimumObjectSize: transitionDefaultMinimumObjectSize}
stories:
  - - bucket: shop.orders
      objectLockEnabledForBucket: false
      versioningConfiguration: {status: Enabled}
      tags: {team: a, stage: test}
    - versioningConfiguration: {status: Suspended}
      serverSideEncryptionConfiguration:
        rules:
          - applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms", kmsMasterKeyIdRef: {name: example}}
            bucketKeyEnabled: true
            blockedEncryptionTypes: {encryptionType: [NONE]}
      publicAccessBlockConfiguration: {blockPublicAcls: false, blockPublicPolicy: false, ignorePublicAcls: false, restrictPublicBuckets: false}
      policy: |
        {"Statement":[{"Action":"s3:GetObject","Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::shop.orders/*"}],"Version":"2012-10-17"}
      ownershipControls: {rules: [{objectOwnership: BucketOwnerPreferred}]}
      loggingEnabled: {targetBucketRef: {name: logs}, targetPrefix: orders/, targetObjectKeyFormat: {simplePrefix: true}}
      corsConfiguration:
        corsRules:
          - {id: web, allowedMethods: [GET, PUT], allowedOrigins: ["https://shop.example"], allowedHeaders: [authorization], exposeHeaders: [etag], maxAgeSeconds: 60}
      tags: {team: b, cost: c}
    - loggingEnabled.targetObjectKeyFormat: {partitionedPrefix: {partitionDateSource: EventTime}}
    - versioningConfiguration: null
      serverSideEncryptionConfiguration: null
      publicAccessBlockConfiguration: null
      policy: null
      ownershipControls: null
      loggingEnabled: null
      corsConfiguration: null
      tags: null
  - - {bucket: shop-events}
    - transitionDefaultMinimumObjectSize: varies_by_storage_class
      lifecycleConfiguration:
        rules:
          - id: everything
            status: Enabled
            abortIncompleteMultipartUpload: {daysAfterInitiation: 3}
            expiration: {expiredObjectDeleteMarker: true}
            noncurrentVersionExpiration: {noncurrentDays: 400, newerNoncurrentVersions: 4}
          - id: logs
            status: Disabled
            filter: {prefix: logs/}
            expiration: {days: 365}
            transitions: [{days: 30, storageClass: STANDARD_IA}, {days: 90, storageClass: GLACIER}]
            noncurrentVersionTransitions: [{noncurrentDays: 31, newerNoncurrentVersions: 2, storageClass: GLACIER_IR}]
          - id: dated
            status: Enabled
            filter: {tag: {key: keep, value: briefly}}
            expiration: {date: "2040-01-01T00:00:00Z"}
            transitions: [{date: "2035-01-01T00:00:00Z", storageClass: DEEP_ARCHIVE}]
          - {id: large, status: Enabled, filter: {objectSizeGreaterThan: 5000}, expiration: {days: 5}}
          - {id: small, status: Enabled, filter: {objectSizeLessThan: 50}, expiration: {days: 6}}
          - id: several
            status: Enabled
            filter: {and: {prefix: tmp/, tags: {a: b}, objectSizeGreaterThan: 10, objectSizeLessThan: 20}}
            expiration: {days: 7}
      notificationConfiguration:
        eventBridgeConfiguration: true
        topicConfigurations:
          - {id: topic, topicArnRef: {name: example}, events: ["s3:ObjectCreated:*"], filter: {key: {filterRules: [{name: prefix, value: a/}, {name: suffix, value: .png}]}}}
        queueConfigurations:
          - {id: queue, queueArn: "arn:aws:sqs:us-east-1:123456789012:orders", events: ["s3:ObjectRemoved:*"], filter: {key: {filterRules: [{name: prefix, value: b/}]}}}
        lambdaFunctionConfigurations:
          - {id: function, lambdaFunctionArn: "arn:aws:lambda:us-east-1:123456789012:function:scan", events: ["s3:ObjectTagging:Put"], filter: {key: {filterRules: [{name: prefix, value: c/}]}}}
    - lifecycleConfiguration.rules: [{id: logs, status: Enabled, filter: {objectSizeLessThan: 70}, expiration: {days: 9}}]
      notificationConfiguration.queueConfigurations: null
    # With a tag, so that it is read again. A reply without its members is also what S3 says of no notifications.
    - {transitionDefaultMinimumObjectSize: null, lifecycleConfiguration: null, notificationConfiguration: null, tags: {team: c}}
drift: [PutBucketVersioning, {Bucket: $id, VersioningConfiguration: {Status: Suspended}}]
destroy: [[DeleteBucket, {Bucket: $id}]]
smallEdit: {publicAccessBlockConfiguration.blockPublicAcls: true, tags: {extra: e}}
cannotBeUnset: [versioningConfiguration]
