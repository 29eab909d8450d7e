stories:
  - - name: shop
      description: first
      logConfig: {level: ERROR, includeDetail: NONE}
      policy: |
        {"Version": "2012-10-17", "Statement": [
          {"Sid": "a", "Effect": "Allow", "Principal": "*", "Action": "events:PutEvents", "Resource": "*"}
        ]}
      tags: {team: a, stage: test}
    - description: second
      kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/1111
      deadLetterConfig: {arn: "arn:aws:sqs:us-east-1:123456789012:lost"}
      logConfig: {level: TRACE, includeDetail: FULL}
      policy: |
        {"Version": "2012-10-17", "Statement": [
          {"Sid": "b", "Effect": "Deny", "Principal": "*", "Action": "events:PutRule", "Resource": "*"}
        ]}
      tags: {team: b, cost: c}
    - {description: null, kmsKeyIdentifier: null, deadLetterConfig: null, logConfig: null, policy: null, tags: null}
  - - name: aws.partner/example.com/shop
      eventSourceName: aws.partner/example.com/shop
drift: [RemovePermission, {EventBusName: $Name, RemoveAllPermissions: true}]
destroy: [[DeleteEventBus, {Name: $Name}]]
smallEdit: {logConfig.level: INFO}
