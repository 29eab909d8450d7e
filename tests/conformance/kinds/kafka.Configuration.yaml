stories:
  - - name: tuned
      description: first
      kafkaVersions: [3.6.0, 3.5.1]
      serverProperties: "num.partitions=3\n"
    - description: second
      serverProperties: "num.partitions=6\r\nlog.retention.hours=24\r\n"
    - description: null
drift: [UpdateConfiguration, {Arn: $Arn, ServerProperties: bnVtLnBhcnRpdGlvbnM9OQ==}]
destroy: [[DeleteConfiguration, {Arn: $Arn}]]
smallEdit: {serverProperties: num.partitions=9}
