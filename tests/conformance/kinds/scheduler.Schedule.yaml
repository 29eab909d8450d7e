needs:
  - {kind: iam.Role, name: example, with: {assumeRolePolicyDocument: '{"Statement":{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"scheduler.amazonaws.com"}}}'}}
  - {kind: kms.Key, name: example}
stories:
  - - name: nightly
      scheduleExpression: rate(1 day)
      target: {arn: "arn:aws:sqs:us-east-1:123456789012:orders", roleArnRef: {name: example}}
    - scheduleExpression: cron(0 3 * * ? *)
      scheduleExpressionTimezone: Europe/Paris
      description: Counts the stock
      state: DISABLED
      startDate: "2040-01-01T00:00:00Z"
      endDate: "2041-01-01T00:00:00Z"
      actionAfterCompletion: NONE
      flexibleTimeWindow: {mode: FLEXIBLE, maximumWindowInMinutes: 15}
    - {scheduleExpressionTimezone: null, description: null, state: null, startDate: null, endDate: null, actionAfterCompletion: null, flexibleTimeWindow: null}
  - - name: report
      groupName: reports
      scheduleExpression: "rate(1 hour)"
      target: {arn: "arn:aws:sqs:us-east-1:123456789012:a", roleArnRef: {name: example}}
    - kmsKeyArnRef: {name: example}
      target:
        arn: "arn:aws:ecs:us-east-1:123456789012:cluster/shop"
        deadLetterConfig: {arn: "arn:aws:sqs:us-east-1:123456789012:lost"}
        ecsParameters:
          capacityProviderStrategy: [{base: 2, capacityProvider: capacity-provider, weight: 2}]
          enableEcsManagedTags: true
          enableExecuteCommand: true
          group: group
          launchType: EC2
          networkConfiguration: {awsvpcConfiguration: {assignPublicIp: ENABLED, securityGroups: [security-groups], subnets: [subnets]}}
          placementConstraints: [{expression: expression, type: distinctInstance}]
          placementStrategy: [{field: memory, type: random}]
          platformVersion: platform-version
          propagateTags: TASK_DEFINITION
          referenceId: reference-id
          tags: [{key: value}]
          taskCount: 2
          taskDefinitionArn: "arn:aws:ecs:us-east-1:123456789012:task-definition/report:1"
        eventBridgeParameters: {detailType: detail-type, source: shop}
        input: input
        kinesisParameters: {partitionKey: partition-key}
        retryPolicy: {maximumEventAgeInSeconds: 60, maximumRetryAttempts: 2}
        roleArn: "arn:aws:iam::123456789012:role/scheduler"
        sageMakerPipelineParameters: {pipelineParameterList: [{name: name, value: value}]}
        sqsParameters: {messageGroupId: message-group-id}
    - {kmsKeyArnRef: null, target: {arn: "arn:aws:sqs:us-east-1:123456789012:a", roleArn: "arn:aws:iam::123456789012:role/scheduler"}}
drift: [UpdateSchedule, {Name: $id, ScheduleExpression: rate(2 days), Target: $Target, FlexibleTimeWindow: $FlexibleTimeWindow}]
destroy: [[DeleteSchedule, {Name: $id}]]
smallEdit: {scheduleExpression: rate(3 days)}
