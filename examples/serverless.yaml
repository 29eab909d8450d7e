# A function behind an HTTP API, with a queue, a table and a state machine.
# Install its kinds first: ferrule crds -f examples/serverless.yaml --install
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    visibilityTimeout: 60
---
apiVersion: dynamodb.aws.ferrule.dev/v1alpha1
kind: Table
metadata:
  name: orders
spec:
  forProvider:
    billingMode: PAY_PER_REQUEST
    attributeDefinitions: [{attributeName: id, attributeType: S}]
    keySchema: [{attributeName: id, keyType: HASH}]
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata:
  name: orders-function
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]}
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: RolePolicy
metadata:
  name: orders-function
spec:
  values:
    queue: {kind: sqs.Queue, name: orders, path: arn}
    table: {kind: dynamodb.Table, name: orders, path: arn}
  forProvider:
    roleNameRef: {name: orders-function}
    policyDocument:
      Version: "2012-10-17"
      Statement:
        - {Effect: Allow, Action: ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"], Resource: $(queue)}
        - {Effect: Allow, Action: ["dynamodb:PutItem"], Resource: $(table)}
---
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: Function
metadata:
  name: orders
spec:
  values:
    table: {kind: dynamodb.Table, name: orders, path: tableName}
  forProvider:
    roleRef: {name: orders-function}
    runtime: python3.13
    handler: index.handler
    code:
      zipFile: |
        def handler(event, context):
            return {"statusCode": 202}
    environment:
      variables: {TABLE: $(table)}
---
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: EventSourceMapping
metadata:
  name: orders
spec:
  # Lambda checks at once that the function may read the queue.
  dependsOn: [{kind: iam.RolePolicy, name: orders-function}]
  forProvider:
    functionNameRef: {name: orders}
    eventSourceArnRef: {name: orders}
---
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Api
metadata:
  name: orders
spec:
  writeConnectionSecretToRef: {name: orders-api}
  forProvider:
    name: orders
    protocolType: HTTP
---
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Integration
metadata:
  name: orders
spec:
  forProvider:
    apiIdRef: {name: orders}
    integrationType: AWS_PROXY
    integrationUriRef: {name: orders}
    payloadFormatVersion: "2.0"
---
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Route
metadata:
  name: orders
spec:
  values:
    integration: {kind: apigatewayv2.Integration, name: orders, path: integrationId}
  forProvider:
    apiIdRef: {name: orders}
    routeKey: POST /orders
    authorizationType: AWS_IAM
    target: integrations/$(integration)
---
apiVersion: apigatewayv2.aws.ferrule.dev/v1alpha1
kind: Stage
metadata:
  name: live
spec:
  forProvider:
    apiIdRef: {name: orders}
    autoDeploy: true
---
apiVersion: lambda.aws.ferrule.dev/v1alpha1
kind: Permission
metadata:
  name: orders-api
spec:
  values:
    api: {kind: apigatewayv2.Api, name: orders, path: executeApiArn}
  forProvider:
    functionNameRef: {name: orders}
    action: lambda:InvokeFunction
    principal: apigateway.amazonaws.com
    sourceArn: $(api)/*
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata:
  name: orders-workflow
spec:
  values:
    function: {kind: lambda.Function, name: orders, path: arn}
  forProvider:
    assumeRolePolicyDocument: |
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "states.amazonaws.com"}}]}
    inlinePolicies:
      invoke: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "lambda:InvokeFunction", "Resource": "$(function)"}]}
---
apiVersion: stepfunctions.aws.ferrule.dev/v1alpha1
kind: StateMachine
metadata:
  name: orders
spec:
  values:
    function: {kind: lambda.Function, name: orders, path: arn}
  forProvider:
    roleArnRef: {name: orders-workflow}
    definition:
      StartAt: Process
      States:
        Process: {Type: Task, Resource: $(function), End: true}
