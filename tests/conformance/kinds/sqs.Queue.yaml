needs:
  - {kind: sqs.Queue, name: lost}
  - {kind: sqs.Queue, name: other}
stories:
  - - queueName: orders
      fifoQueue: false
      contentBasedDeduplication: false
      visibilityTimeout: 60
      redrivePolicy: {deadLetterTargetArnRef: {name: lost}, maxReceiveCount: 3}
      policy: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "sqs:SendMessage", "Resource": "*"}]}
      tags: {team: a, stage: test}
    - delaySeconds: 5
      maximumMessageSize: 2048
      messageRetentionPeriod: 600
      receiveMessageWaitTimeSeconds: 10
      visibilityTimeout: 0
      kmsMasterKeyId: alias/queues
      kmsDataKeyReusePeriodSeconds: 600
      redrivePolicy: {deadLetterTargetArnRef: {name: other}, maxReceiveCount: 5}
      redriveAllowPolicy: {redrivePermission: byQueue, sourceQueueArnRefs: [{name: other}, {name: lost}]}
      policy: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Principal": "*", "Action": "sqs:PurgeQueue", "Resource": "*"}]}
      tags: {team: b, cost: c}
    - {kmsMasterKeyId: null, kmsDataKeyReusePeriodSeconds: null, sqsManagedSseEnabled: false, redriveAllowPolicy: {redrivePermission: denyAll}}
    - delaySeconds: null
      maximumMessageSize: null
      messageRetentionPeriod: null
      receiveMessageWaitTimeSeconds: null
      visibilityTimeout: null
      sqsManagedSseEnabled: null
      redrivePolicy: null
      redriveAllowPolicy: null
      policy: null
      tags: null
  - - {queueName: orders.fifo, fifoQueue: true}
    - {contentBasedDeduplication: true, deduplicationScope: messageGroup, fifoThroughputLimit: perMessageGroupId}
    - {contentBasedDeduplication: null, deduplicationScope: null, fifoThroughputLimit: null}
drift: [SetQueueAttributes, {QueueUrl: $id, Attributes: {VisibilityTimeout: "1"}}]
destroy: [[DeleteQueue, {QueueUrl: $id}]]
smallEdit: {delaySeconds: 7, kmsDataKeyReusePeriodSeconds: 900}
