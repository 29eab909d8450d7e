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
  - - {bucket: shop-site}
    - accelerateConfiguration: {status: Enabled}
      requestPaymentConfiguration: {payer: Requester}
      websiteConfiguration:
        indexDocument: {suffix: index.html}
        errorDocument: {key: error.html}
        routingRules:
          - {condition: {keyPrefixEquals: old/}, redirect: {replaceKeyPrefixWith: new/}}
          - condition: {httpErrorCodeReturnedEquals: "404"}
            redirect: {hostName: shop.example, httpRedirectCode: "302", protocol: https, replaceKeyWith: gone.html}
      ownershipControls: {rules: [{objectOwnership: ObjectWriter}]}
      acl: log-delivery-write
      analyticsConfigurations:
        - filter: {and: {prefix: prefix, tags: {a: b, c: d}}}
          id: item-0
          storageClassAnalysis:
            dataExport:
              destination: {s3BucketDestination: {bucket: "arn:aws:s3:::logs", bucketAccountId: "123456789012", format: CSV, prefix: prefix}}
              outputSchemaVersion: V_1
        - {filter: {prefix: prefix}, id: item-1}
        - {filter: {tag: {key: key, value: value}}, id: item-2}
      intelligentTieringConfigurations:
        - {filter: {and: {prefix: prefix, tags: {a: b, c: d}}}, id: item-0, status: Enabled, tierings: [{accessTier: ARCHIVE_ACCESS, days: 90}]}
        - {filter: {prefix: prefix}, id: item-1, status: Enabled, tierings: [{accessTier: ARCHIVE_ACCESS, days: 90}]}
        - {filter: {tag: {key: key, value: value}}, id: item-2, status: Enabled, tierings: [{accessTier: ARCHIVE_ACCESS, days: 90}]}
      inventoryConfigurations:
        - destination:
            s3BucketDestination:
              accountId: "123456789012"
              bucket: "arn:aws:s3:::logs"
              encryption: {ssekms: {keyId: key-id}}
              format: CSV
              prefix: prefix
          filter: {prefix: prefix}
          id: item-0
          includedObjectVersions: All
          isEnabled: true
          optionalFields: [Size]
          schedule: {frequency: Daily}
        - id: plain
          isEnabled: false
          includedObjectVersions: Current
          schedule: {frequency: Weekly}
          destination: {s3BucketDestination: {bucket: "arn:aws:s3:::logs", format: ORC, encryption: {sses3: true}}}
      metricsConfigurations:
        - {filter: {accessPointArn: "arn:aws:s3:us-east-1:123456789012:accesspoint/web"}, id: item-0}
        - {filter: {and: {accessPointArn: "arn:aws:s3:us-east-1:123456789012:accesspoint/web", prefix: prefix, tags: {a: b, c: d}}}, id: item-1}
        - {filter: {prefix: prefix}, id: item-2}
        - {filter: {tag: {key: key, value: value}}, id: item-3}
    - acl: null
      grants:
        - {grantee: {type: Group, uri: "http://acs.amazonaws.com/groups/s3/LogDelivery"}, permission: READ}
        - {grantee: {type: CanonicalUser, id: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, permission: READ_ACP}
      websiteConfiguration: {redirectAllRequestsTo: {hostName: shop.example, protocol: https}}
    - accelerateConfiguration: null
      requestPaymentConfiguration: null
      websiteConfiguration: null
      ownershipControls: null
      analyticsConfigurations: null
      intelligentTieringConfigurations: null
      inventoryConfigurations: null
      metricsConfigurations: null
      grants: null
      tags: {team: c}
  - - {bucket: shop-records, versioningConfiguration: {status: Enabled}}
    - replicationConfiguration:
        role: "arn:aws:iam::123456789012:role/replication"
        rules:
          - deleteMarkerReplication: {status: Enabled}
            destination:
              accessControlTranslation: {owner: Destination}
              account: "210987654321"
              bucket: "arn:aws:s3:::logs"
              encryptionConfiguration: {replicaKmsKeyId: replica-kms-key-id, useSourceMultiRegionKey: {status: Enabled}}
              metrics: {eventThreshold: {minutes: 15}, status: Enabled}
              replicationTime: {status: Enabled, time: {minutes: 15}}
              storageClass: STANDARD
            existingObjectReplication: {status: Enabled}
            filter:
              and:
                not: {or: {prefixes: [prefixes], tags: {a: b, c: d}}, prefix: prefix, tag: {key: key, value: value}}
                prefix: prefix
                tags: {a: b, c: d}
            id: item-0
            priority: 2
            sourceSelectionCriteria: {replicaModifications: {status: Enabled}, sseKmsEncryptedObjects: {status: Enabled}}
            status: Enabled
          - filter: {not: {or: {prefixes: [prefixes], tags: {a: b, c: d}}, prefix: prefix, tag: {key: key, value: value}}}
            id: item-1
            status: Enabled
            destination: {bucket: "arn:aws:s3:::logs"}
            priority: 3
          - {filter: {prefix: prefix}, id: item-2, status: Enabled, destination: {bucket: "arn:aws:s3:::logs"}, priority: 4}
          - {filter: {tag: {key: key, value: value}}, id: item-3, status: Enabled, destination: {bucket: "arn:aws:s3:::logs"}, priority: 5}
      objectLockConfiguration: {objectLockEnabled: Enabled, rule: {defaultRetention: {mode: GOVERNANCE, days: 3, defaultEventHold: {days: 5}}}}
    - replicationConfiguration.rules: [{id: older, status: Enabled, prefix: old/, destination: {bucketRef: {name: logs}}}]
      objectLockConfiguration.rule: {defaultRetention: {mode: GOVERNANCE, years: 1, defaultEventHold: {years: 2}}}
    - {replicationConfiguration: null, objectLockConfiguration.rule: null, tags: {team: c}}
drift: [PutBucketVersioning, {Bucket: $id, VersioningConfiguration: {Status: Suspended}}]
destroy: [[DeleteBucket, {Bucket: $id}]]
smallEdit: {publicAccessBlockConfiguration.blockPublicAcls: true, tags: {extra: e}}
cannotBeUnset: [versioningConfiguration]
lists:
  analyticsConfigurations: {item: {id: item-$n}}
  intelligentTieringConfigurations: {item: {id: item-$n, status: Enabled, tierings: [{accessTier: ARCHIVE_ACCESS, days: 90}]}}
  inventoryConfigurations:
    item: {id: item-$n, isEnabled: true, includedObjectVersions: All, schedule: {frequency: Daily}, destination: {s3BucketDestination: {bucket: "arn:aws:s3:::logs", format: CSV}}}
  metricsConfigurations: {item: {id: item-$n}}
