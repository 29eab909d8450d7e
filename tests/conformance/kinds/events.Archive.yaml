needs:
  - {kind: events.EventBus, name: example}
stories:
  - - archiveName: history
      eventSourceArnRef: {name: example}
      description: first
      eventPattern: '{ "source": ["shop"] }'
      retentionDays: 7
    - description: second
      eventPattern: '{ "source": ["till"] }'
      kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/1111
      retentionDays: 30
    - {description: null, eventPattern: null, kmsKeyIdentifier: null, retentionDays: null}
drift: [UpdateArchive, {ArchiveName: $ArchiveName, RetentionDays: 1}]
destroy: [[DeleteArchive, {ArchiveName: $ArchiveName}]]
smallEdit: {description: third}
