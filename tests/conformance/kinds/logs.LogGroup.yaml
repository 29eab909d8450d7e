needs:
  - {kind: kms.Key, name: example}
  # Its name starts with the subject's.
  - {kind: logs.LogGroup, name: longer, with: {logGroupName: /shop/orders-archive}}
stories:
  - - {logGroupName: /shop/orders, logGroupClass: INFREQUENT_ACCESS, retentionInDays: 7, tags: {team: a, stage: test}}
    - {retentionInDays: 30, kmsKeyIdRef: {name: example}, tags: {team: b, cost: c}}
    - {retentionInDays: null, kmsKeyIdRef: null, tags: null}
  - - {logGroupName: audit}
    - deletionProtectionEnabled: true
    - deletionProtectionEnabled: null
drift: [PutRetentionPolicy, {logGroupName: $id, retentionInDays: 1}]
destroy: [[DeleteLogGroup, {logGroupName: $id}]]
smallEdit: {retentionInDays: 90}
