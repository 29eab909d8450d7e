# What the conformance stories need to run in a real account. `$run` starts every name of one kind's trial.

# These, and the kinds that need them, are charged by the hour.
costly: [ec2.NatGateway, eks.Cluster, kafka.Cluster, kafka.ServerlessCluster, kinesis.Stream, rds.DbInstance]

# Replaced in every text, so that nobody else gets access and no name is shared.
texts:
  '"Principal": "*"': '"Principal": {"AWS": "arn:aws:iam::123456789012:root"}'
  '"Principal":"*"': '"Principal":{"AWS":"arn:aws:iam::123456789012:root"}'
  '{"AWS": "*"}': '{"AWS": "arn:aws:iam::123456789012:root"}'
  "210987654321": "123456789012"
  policy/AdministratorAccess: policy/AWSDenyAll
  ":::shop.orders": ":::$run-shop.orders"
  issuer.example.com: issuer.example.com/$run
  other.example.com: other.example.com/$run

# Made-up ids that get a real resource. A field with any other is left out, and so is a list's item.
substitutes:
  - {ids: [vpc-0a], need: {kind: ec2.Vpc, name: real}}
  - ids: [subnet-0a, subnet-0123456789abcdef0]
    need: {kind: ec2.Subnet, name: real-a, with: {vpcIdRef: null, vpcId: vpc-0a}}
  - ids: [subnet-0b, subnet-0123456789abcdef1]
    need: {kind: ec2.Subnet, name: real-b, with: {vpcIdRef: null, vpcId: vpc-0a, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b}}
  - ids: [subnet-0c]
    need: {kind: ec2.Subnet, name: real-c, with: {vpcIdRef: null, vpcId: vpc-0a, cidrBlock: 10.0.2.0/24}}
  - ids: [subnet-0d]
    need: {kind: ec2.Subnet, name: real-d, with: {vpcIdRef: null, vpcId: vpc-0a, cidrBlock: 10.0.3.0/24, availabilityZone: us-east-1b}}
  - {ids: [sg-0a, sg-0c], need: {kind: ec2.SecurityGroup, name: real-a, with: {vpcIdRef: null, vpcId: vpc-0a}}}
  - {ids: [sg-0b], need: {kind: ec2.SecurityGroup, name: real-b, with: {vpcIdRef: null, vpcId: vpc-0a}}}
  - ids: ["arn:aws:sqs:us-east-1:123456789012:a", "arn:aws:sqs:us-east-1:123456789012:orders"]
    need: {kind: sqs.Queue, name: real}
  - {ids: ["arn:aws:sqs:us-east-1:123456789012:lost"], need: {kind: sqs.Queue, name: real-lost}}
  - ids: ["arn:aws:sqs:us-east-1:123456789012:a.fifo"]
    need: {kind: sqs.Queue, name: real-fifo, with: {queueName: real.fifo, fifoQueue: true, contentBasedDeduplication: true}}
  - {ids: [alias/queues, alias/users], need: {kind: kms.Key, name: real}}
  - ids: ["arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_a"]
    need: {kind: secretsmanager.Secret, name: user-a, with: {name: AmazonMSK_$run-a, kmsKeyId: alias/users}}
  - ids: ["arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_b"]
    need: {kind: secretsmanager.Secret, name: user-b, with: {name: AmazonMSK_$run-b, kmsKeyId: alias/users}}
  - ids: ["arn:aws:iam::123456789012:role/replicator"]
    need:
      kind: iam.Role
      name: replicator
      with:
        assumeRolePolicyDocument: |
          {"Version": "2012-10-17", "Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "kafka.amazonaws.com"}}}
        managedPolicyArns: ["arn:aws:iam::aws:policy/service-role/AWSMSKReplicatorExecutionRole"]
  - ids: ["arn:aws:iam::123456789012:role/function"]
    need:
      kind: iam.Role
      name: function
      with:
        assumeRolePolicyDocument: |
          {"Version": "2012-10-17", "Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}}

# For each kind:
#   lacks:   why it cannot run
#   edits:   for a reviewed kind of Cloud Control, what follows its example. Without them, such a kind does not run
#   stories: the positions of those that can run, if not all
#   keepsName: its name is one of AWS's, and only its parent bears the run's
#   skip:    fields that leave out a version which has one
#   needs:   more objects around it, each in the place of one of the same kind and name
#   instead: values for the fields that a version has, where null leaves the field out
#   always:  fields that every object has, mostly so that deleting it leaves nothing
kinds:
  acm.Certificate:
    lacks: a domain that ACM can validate
  dynamodb.Table:
    # It can be changed once in an hour.
    instead: {timeToLiveSpecification: null}
  ec2.ElasticIp:
    instead: {address: null, networkBorderGroup: null}
  ec2.DefaultRouteTable:
    instead: {associations: [{subnetIdRef: {name: b}}]}
  ec2.LaunchTemplate:
    # The other has values that exclude each other.
    stories: [0]
  ec2.RouteTable:
    # A gateway's table takes only routes within the VPC.
    instead: {associations: [{subnetIdRef: {name: b}}]}
  ec2.Subnet:
    # AWS chooses the IPv6 range, and each region has its own zone ids.
    instead:
      ipv6CidrBlock: null
      assignIpv6AddressOnCreation: null
      enableDns64: null
      enableResourceNameDnsAaaaRecordOnLaunch: null
      availabilityZoneId: null
  ec2.Vpc:
    stories: [0]
  ec2.Tag:
    keepsName: true
  ecs.TaskDefinition:
    # The other has values that exclude each other.
    stories: [0]
  eks.Addon:
    keepsName: true
  eks.Cluster:
    # EKS refuses the ranges that are reserved for examples, and the tier is the dearest part.
    instead: {resourcesVpcConfig.publicAccessCidrs: null, controlPlaneScalingConfig: null}
  eks.Nodegroup:
    stories: [0]
    instead: {remoteAccess: null, releaseVersion: null}
    # Nodes join only with these policies and a way to the internet.
    needs:
      - {kind: ec2.Subnet, name: zone-a, with: {mapPublicIpOnLaunch: true}}
      - {kind: ec2.Subnet, name: zone-b, with: {cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b, mapPublicIpOnLaunch: true}}
      - kind: iam.Role
        name: example
        with:
          assumeRolePolicyDocument: |
            {"Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": ["eks.amazonaws.com", "ec2.amazonaws.com"]}}}
          managedPolicyArns:
            - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
            - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
            - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
            - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
      - {kind: ec2.InternetGateway, name: example}
      - kind: ec2.RouteTable
        name: example
        with:
          routes: [{destinationCidrBlock: 0.0.0.0/0, gatewayIdRef: {name: example}}]
          associations: [{subnetIdRef: {name: zone-a}}, {subnetIdRef: {name: zone-b}}]
  elbv2.ListenerCertificate:
    lacks: a domain that ACM can validate
  events.Connection:
    # EventBridge signs in at the endpoint, which does not exist.
    skip: [authParameters.oauthParameters]
  events.Endpoint:
    lacks: a Route 53 health check, which Ferrule cannot create
  events.EventBus:
    # A partner's bus needs a partner.
    stories: [0]
  iam.InstanceProfile:
    instead: {roleName: $run-blue}
  iam.OpenIdConnectProvider:
    # The other needs Identity Center.
    stories: [0]
    # Without one, IAM asks the issuer, which does not exist.
    always: {thumbprintList: [9e99a48a9960b14926bb7f3b02e22da2b0ab7280]}
  kafka.Cluster:
    # Express brokers need three zones.
    stories: [0]
    # These would open the brokers to the internet, or need a private CA and places to send logs to.
    instead:
      numberOfBrokerNodes: 2
      brokerNodeGroupInfo.zoneIds: null
      brokerNodeGroupInfo.connectivityInfo.networkType: null
      brokerNodeGroupInfo.connectivityInfo.publicAccess: null
      brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.tls: null
      clientAuthentication.tls: null
      loggingInfo: null
  kafka.Replicator:
    # The others need a Kafka cluster outside MSK.
    stories: [0]
    instead: {logDelivery: null}
  kms.Key:
    always: {pendingWindowInDays: 7}
  logs.LogGroup:
    # The key's policy would have to admit the service.
    instead: {kmsKeyIdRef: null}
  rds.DbInstance:
    # The others need licences.
    stories: [0]
    instead: {dbParameterGroupName: null, optionGroupName: null, monitoringInterval: null}
    always: {skipFinalSnapshot: true, deleteAutomatedBackups: true}
  route53.RecordSet:
    lacks: a domain, since Route 53 makes no zone for one that is reserved for examples
  s3.Bucket:
    # The others name a role and accounts that do not exist.
    stories: [0, 1]
    # The policies of these would have to admit S3.
    instead: {notificationConfiguration.topicConfigurations: null, notificationConfiguration.queueConfigurations: null}
  scheduler.Schedule:
    # The other has the parameters of every sort of target at once.
    stories: [0]
  secretsmanager.Secret:
    always: {forceDeleteWithoutRecovery: true}

  amp.Workspace:
    edits: [{alias: edited, tags: {team: shop}}]
  apigatewayv2.Api:
    edits: [{description: Edited, corsConfiguration: {allowOrigins: ["https://example.com"]}}, {description: Again}]
  cloudwatch.Alarm:
    edits: [{threshold: 900, tags: {team: shop}}, {tags: null}]
  cognito-idp.UserPool:
    edits: [{policies: {passwordPolicy: {minimumLength: 16}}}]
  ecs.Cluster:
    edits: [{clusterSettings: [{name: containerInsights, value: disabled}]}]
  efs.FileSystem:
    edits: [{lifecyclePolicies: [{transitionToIa: AFTER_30_DAYS}]}]
  elasticache.SubnetGroup:
    instead: {subnetIds: [subnet-0a, subnet-0b]}
    edits: [{description: Edited}]
  elbv2.TargetGroup:
    instead: {vpcId: vpc-0a}
    edits: [{healthCheckPath: /ready, targetGroupAttributes: [{key: deregistration_delay.timeout_seconds, value: "30"}]}]
  iam.User:
    edits: [{tags: {team: shop}}]
  kinesis.Stream:
    edits: [{retentionPeriodHours: 48}]
  lambda.Function:
    instead: {role: "arn:aws:iam::123456789012:role/function", code: {zipFile: "def handler(event, context): pass"}}
    edits: [{timeout: 10, environment: {variables: {STAGE: test}}}, {environment: null}]
  ram.ResourceShare:
    edits: [{name: edited}]
  rds.DbClusterParameterGroup:
    edits: [{tags: {team: shop}}]
  rds.DbParameterGroup:
    edits: [{parameters: {log_min_duration_statement: "900"}}]
