needs:
  - {kind: events.EventBus, name: shop}
  - {kind: events.EventBus, name: audit}
secrets:
  query: select secret-4f1a9c
stories:
  - - name: orders
      eventBusNameRef: {name: shop}
      description: first
      eventPattern: |
        {"source": ["shop"], "detail": {"total": [{"numeric": [">", 0]}]}}
      state: ENABLED
      tags: {team: a}
      targets:
        - {id: a, arn: "arn:aws:sqs:us-east-1:123456789012:a"}
        - {id: b, arnRef: {kind: events.EventBus, name: audit}, roleArn: &role "arn:aws:iam::123456789012:role/deliver"}
        - {id: c, arn: "arn:aws:sqs:us-east-1:123456789012:c"}
    - description: second
      eventPattern: '{"source": ["till"]}'
      roleArn: arn:aws:iam::123456789012:role/rule
      state: DISABLED
      tags: {cost: c}
      targets:
        - id: a
          arn: arn:aws:sqs:us-east-1:123456789012:a.fifo
          input: '{ "fixed": true }'
          sqsParameters: {messageGroupId: g}
          deadLetterConfig: {arn: "arn:aws:sqs:us-east-1:123456789012:lost"}
          retryPolicy: {maximumRetryAttempts: 3, maximumEventAgeInSeconds: 120}
        - id: stream
          arn: arn:aws:kinesis:us-east-1:123456789012:stream/s
          roleArn: arn:aws:iam::123456789012:role/stream
          inputPath: $.detail
          kinesisParameters: {partitionKeyPath: $.id}
        - id: api
          arn: arn:aws:execute-api:us-east-1:123456789012:a1/prod/POST/*
          inputTransformer: {inputPathsMap: {id: $.id}, inputTemplate: "id is <id>"}
          httpParameters: {pathParameterValues: [p], headerParameters: {h: "1"}, queryStringParameters: {q: "2"}}
        - id: task
          arn: arn:aws:ecs:us-east-1:123456789012:cluster/c
          roleArn: *role
          ecsParameters:
            taskDefinitionArn: arn:aws:ecs:us-east-1:123456789012:task-definition/t:1
            taskCount: 2
            launchType: FARGATE
            platformVersion: 1.4.0
            group: g
            referenceId: r
            propagateTags: TASK_DEFINITION
            enableEcsManagedTags: true
            enableExecuteCommand: true
            tags: {run: nightly}
            networkConfiguration:
              awsvpcConfiguration: {subnets: [subnet-b, subnet-a], securityGroups: [sg-a], assignPublicIp: DISABLED}
            capacityProviderStrategy: [{capacityProvider: p, weight: 2, base: 1}]
            placementConstraints: [{type: memberOf, expression: "attribute:a exists"}]
            placementStrategy: [{type: spread, field: instanceId}]
        - id: job
          arn: arn:aws:batch:us-east-1:123456789012:job-queue/q
          roleArn: *role
          batchParameters: {jobDefinition: d, jobName: j, arrayProperties: {size: 2}, retryStrategy: {attempts: 2}}
    # Five targets give way to four others, and the one that stays loses its settings.
    - targets:
        - {id: a, arn: "arn:aws:sqs:us-east-1:123456789012:a"}
        - id: command
          arn: arn:aws:ssm:us-east-1:123456789012:document/d
          roleArn: *role
          runCommandParameters: {runCommandTargets: [{key: InstanceIds, values: [i-0a]}]}
        - id: sql
          arn: arn:aws:redshift:us-east-1:123456789012:cluster:c
          roleArn: *role
          redshiftDataParameters:
            {database: d, dbUser: u, sqlSecretRef: {name: values, key: query}, statementName: s, withEvent: true}
        - id: pipeline
          arn: arn:aws:sagemaker:us-east-1:123456789012:pipeline/p
          roleArn: *role
          sageMakerPipelineParameters: {pipelineParameterList: [{name: size, value: large}]}
        - id: graph
          arn: arn:aws:appsync:us-east-1:123456789012:endpoints/graphql-api/g
          roleArn: *role
          appSyncParameters: {graphqlOperation: "mutation { ping }"}
    - targets.2.redshiftDataParameters:
        {database: d, secretManagerArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:db-a1b2c3", sqls: [one, two]}
    - {description: null, roleArn: null, state: null, tags: null, targets: null}
  - - scheduleExpression: rate(5 minutes)
      eventPattern: '{"source": ["shop"]}'
      targets: [{id: a, arn: "arn:aws:sqs:us-east-1:123456789012:a"}]
    - {scheduleExpression: cron(0 6 * * ? *), eventPattern: null}
    - {scheduleExpression: null, eventPattern: '{"source": ["shop"]}'}
drift: [RemoveTargets, {Rule: $Name, EventBusName: shop, Ids: [c]}]
destroy:
  - [RemoveTargets, {Rule: $Name, EventBusName: shop, Ids: [a, b, c]}]
  - [DeleteRule, {Name: $Name, EventBusName: shop}]
smallEdit: {eventPattern: '{"source": ["other"]}'}
lists:
  targets: {item: {id: target-$n, arn: "arn:aws:sqs:us-east-1:123456789012:jobs"}, quota: 5}
