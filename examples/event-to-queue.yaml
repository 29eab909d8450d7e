# Events from store.orders go to a queue, whose URL an application finds in the Secret placed-orders.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: EventBus
metadata:
  name: store
spec:
  forProvider:
    region: eu-west-1
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: placed-orders
spec:
  forProvider:
    region: eu-west-1
    eventBusNameRef: {name: store}
    eventPattern: '{"source": ["store.orders"]}'
    targets:
      - id: queue
        arnRef: {kind: sqs.Queue, name: placed-orders}
---
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata:
  name: placed-orders
spec:
  values:
    queue: {kind: sqs.Queue, name: placed-orders, path: arn}
    rule: {kind: events.Rule, name: placed-orders, path: arn}
  forProvider:
    region: eu-west-1
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "events.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "$(queue)",
          "Condition": {"ArnEquals": {"aws:SourceArn": "$(rule)"}}
        }]
      }
  writeConnectionSecretToRef:
    name: placed-orders
