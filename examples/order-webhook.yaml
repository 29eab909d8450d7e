# Orders go to an HTTP API, and what cannot be delivered goes to a queue.
# The rule names the queue and the queue's policy names the rule. One apply is enough, in any order.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: orders
spec:
  forProvider:
    region: eu-west-1
    eventBusNameRef: {name: shop}
    eventPattern: |
      {"source": ["com.example.shop"], "detail-type": ["Order placed"]}
    targets:
      - id: warehouse
        arnRef: {kind: events.ApiDestination, name: warehouse}
        # Needs events:InvokeApiDestination.
        roleArn: arn:aws:iam::123456789012:role/invoke-warehouse
        retryPolicy: {maximumRetryAttempts: 5, maximumEventAgeInSeconds: 3600}
        deadLetterConfig:
          arnRef: {name: undelivered-orders}
---
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata:
  name: undelivered-orders
spec:
  values:
    queue: {kind: sqs.Queue, name: undelivered-orders, path: arn}
    rule: {kind: events.Rule, name: orders, path: arn}
  forProvider:
    region: eu-west-1
    messageRetentionPeriod: 1209600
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
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: ApiDestination
metadata:
  name: warehouse
spec:
  forProvider:
    region: eu-west-1
    connectionArnRef: {name: warehouse}
    httpMethod: POST
    invocationEndpoint: https://warehouse.example.com/orders
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Connection
metadata:
  name: warehouse
spec:
  forProvider:
    region: eu-west-1
    authorizationType: OAUTH_CLIENT_CREDENTIALS
    authParameters:
      oauthParameters:
        authorizationEndpoint: https://warehouse.example.com/token
        httpMethod: POST
        clientParameters:
          clientId: shop
          clientSecretSecretRef: {name: warehouse-login, key: clientSecret}
        oauthHttpParameters:
          bodyParameters:
            - {key: grant_type, value: client_credentials}
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: EventBus
metadata:
  name: shop
spec:
  forProvider:
    region: eu-west-1
---
apiVersion: v1
kind: Secret
metadata:
  name: warehouse-login
stringData:
  clientSecret: sample-client-93fa
