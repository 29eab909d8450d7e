needs:
  - {kind: kms.Key, name: example}
stories:
  - - tableName: Orders
      billingMode: PAY_PER_REQUEST
      attributeDefinitions: &attributes
        - {attributeName: customer, attributeType: S}
        - {attributeName: placed, attributeType: "N"}
        - {attributeName: total, attributeType: "N"}
      keySchema: [{attributeName: customer, keyType: HASH}, {attributeName: placed, keyType: RANGE}]
      localSecondaryIndexes:
        - indexName: by-total
          keySchema: [{attributeName: customer, keyType: HASH}, {attributeName: total, keyType: RANGE}]
          projection: {projectionType: INCLUDE, nonKeyAttributes: [note]}
      tags: {team: a, stage: test}
    - onDemandThroughput: {maxReadRequestUnits: 100, maxWriteRequestUnits: 50}
      streamSpecification: {streamEnabled: true, streamViewType: NEW_IMAGE}
      sseSpecification: {enabled: true, kmsMasterKeyIdRef: {name: example}}
      tableClass: STANDARD_INFREQUENT_ACCESS
      timeToLiveSpecification: {enabled: true, attributeName: expires}
      pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7}
      tags: {team: b, cost: c}
    - onDemandThroughput: null
      streamSpecification: null
      sseSpecification: null
      tableClass: null
      timeToLiveSpecification: null
      pointInTimeRecoverySpecification: null
      tags: null
  - - tableName: stock
      attributeDefinitions: [&item {attributeName: item, attributeType: S}, {attributeName: shelf, attributeType: S}]
      keySchema: [{attributeName: item, keyType: HASH}]
      provisionedThroughput: {readCapacityUnits: 5, writeCapacityUnits: 5}
      globalSecondaryIndexes:
        - indexName: by-shelf
          keySchema: [{attributeName: shelf, keyType: HASH}]
          projection: {projectionType: INCLUDE, nonKeyAttributes: [count]}
          provisionedThroughput: {readCapacityUnits: 1, writeCapacityUnits: 1}
    - provisionedThroughput: {readCapacityUnits: 6, writeCapacityUnits: 7}
      globalSecondaryIndexes.0.provisionedThroughput: {readCapacityUnits: 2, writeCapacityUnits: 3}
      deletionProtectionEnabled: true
    - billingMode: PAY_PER_REQUEST
      provisionedThroughput: null
      deletionProtectionEnabled: null
      attributeDefinitions: [*item, {attributeName: maker, attributeType: B}]
      globalSecondaryIndexes:
        - indexName: by-maker
          keySchema: [{attributeName: maker, keyType: HASH}]
          projection: {projectionType: INCLUDE, nonKeyAttributes: [count]}
          onDemandThroughput: {maxReadRequestUnits: 10, maxWriteRequestUnits: 20}
    - billingMode: PROVISIONED
      provisionedThroughput: {readCapacityUnits: 8, writeCapacityUnits: 9}
      globalSecondaryIndexes.0.onDemandThroughput: null
      globalSecondaryIndexes.0.provisionedThroughput: {readCapacityUnits: 4, writeCapacityUnits: 4}
    - {billingMode: null, globalSecondaryIndexes: null, attributeDefinitions: [*item]}
drift: [UntagResource, {ResourceArn: $TableArn, TagKeys: [team]}]
destroy: [[DeleteTable, {TableName: $id}]]
smallEdit: {onDemandThroughput.maxReadRequestUnits: 200}
cannotBeUnset: [billingMode, provisionedThroughput]
lists:
  globalSecondaryIndexes:
    item: {indexName: index-$n, keySchema: [{attributeName: id, keyType: HASH}], projection: {projectionType: ALL}}
    quota: 20
