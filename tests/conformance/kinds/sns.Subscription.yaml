needs:
  - {kind: sns.Topic, name: example}
stories:
  - - topicArnRef: {name: example}
      protocol: sqs
      endpoint: arn:aws:sqs:us-east-1:123456789012:orders
      filterPolicy: '{"store": ["north"]}'
    - filterPolicyScope: MessageBody
      filterPolicy: '{"order": {"store": ["south"]}}'
      rawMessageDelivery: true
      deliveryPolicy: '{"healthyRetryPolicy": {"numRetries": 5}}'
      redrivePolicy: {deadLetterTargetArn: "arn:aws:sqs:us-east-1:123456789012:lost"}
    - {filterPolicyScope: null, filterPolicy: '{"store": ["east"]}', rawMessageDelivery: null, deliveryPolicy: null, redrivePolicy: null}
    - filterPolicy: null
  - - topicArnRef: {name: example}
      protocol: firehose
      endpoint: arn:aws:firehose:us-east-1:123456789012:deliverystream/orders
      subscriptionRoleArn: arn:aws:iam::123456789012:role/first
    - subscriptionRoleArn: arn:aws:iam::123456789012:role/second
    - subscriptionRoleArn: null
drift: [SetSubscriptionAttributes, {SubscriptionArn: $id, AttributeName: FilterPolicy, AttributeValue: '{"store": ["west"]}'}]
destroy: [[Unsubscribe, {SubscriptionArn: $id}]]
smallEdit: {deliveryPolicy: '{"healthyRetryPolicy": {"numRetries": 7}}'}
cannotBeUnset: [subscriptionRoleArn]
