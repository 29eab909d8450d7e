# A web service on ECS behind an internal load balancer, with Aurora, a cache, a private zone and an alarm.
# The zones are those of us-east-1.
# Install its kinds first: ferrule crds -f examples/web-service.yaml --install
# To serve requests, it also needs your image, and a way to its registry.
apiVersion: v1
kind: Secret
metadata:
  name: shop-login
stringData:
  password: replace-this-password
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Vpc
metadata:
  name: shop
spec:
  forProvider:
    cidrBlock: 10.1.0.0/16
    enableDnsHostnames: true
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: shop-a
spec:
  forProvider:
    vpcIdRef: {name: shop}
    cidrBlock: 10.1.0.0/24
    availabilityZone: us-east-1a
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: Subnet
metadata:
  name: shop-b
spec:
  forProvider:
    vpcIdRef: {name: shop}
    cidrBlock: 10.1.1.0/24
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroup
metadata:
  name: shop
spec:
  forProvider:
    vpcIdRef: {name: shop}
    description: The load balancer, the tasks and their stores
    ingress:
      - {ipProtocol: tcp, fromPort: 80, toPort: 80, cidrIpv4: 10.1.0.0/16}
    egress:
      - {ipProtocol: "-1", cidrIpv4: 0.0.0.0/0}
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroupIngress
metadata:
  name: shop-members
spec:
  forProvider:
    groupIdRef: {name: shop}
    sourceSecurityGroupIdRef: {name: shop}
    ipProtocol: tcp
    fromPort: 1024
    toPort: 65535
---
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: LoadBalancer
metadata:
  name: shop
spec:
  forProvider:
    scheme: internal
    subnetRefs: [{name: shop-a}, {name: shop-b}]
    securityGroupRefs: [{name: shop}]
    loadBalancerAttributes:
      - {key: idle_timeout.timeout_seconds, value: "120"}
---
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: TargetGroup
metadata:
  name: shop
spec:
  forProvider:
    vpcIdRef: {name: shop}
    targetType: ip
    protocol: HTTP
    port: 8080
---
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: Listener
metadata:
  name: shop
spec:
  forProvider:
    loadBalancerArnRef: {name: shop}
    protocol: HTTP
    port: 80
    defaultActions:
      - {type: forward, targetGroupArnRef: {name: shop}}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbSubnetGroup
metadata:
  name: shop
spec:
  forProvider:
    dbSubnetGroupDescription: The subnets of the shop
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbCluster
metadata:
  name: shop
spec:
  writeConnectionSecretToRef: {name: shop-database}
  forProvider:
    engine: aurora-postgresql
    databaseName: shop
    masterUsername: shop
    masterUserPasswordSecretRef: {name: shop-login, key: password}
    storageEncrypted: true
    dbSubnetGroupNameRef: {name: shop}
    vpcSecurityGroupIdRefs: [{name: shop}]
    serverlessV2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 4}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbInstance
metadata:
  name: shop-1
spec:
  forProvider:
    dbClusterIdentifierRef: {name: shop}
    engine: aurora-postgresql
    dbInstanceClass: db.serverless
---
apiVersion: elasticache.aws.ferrule.dev/v1alpha1
kind: SubnetGroup
metadata:
  name: shop
spec:
  forProvider:
    description: The subnets of the shop
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: elasticache.aws.ferrule.dev/v1alpha1
kind: ReplicationGroup
metadata:
  name: shop
spec:
  forProvider:
    replicationGroupDescription: The sessions of the shop
    engine: valkey
    cacheNodeType: cache.t4g.micro
    numCacheClusters: 2
    transitEncryptionEnabled: true
    cacheSubnetGroupNameRef: {name: shop}
    securityGroupIdRefs: [{name: shop}]
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata:
  name: shop-tasks
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ecs-tasks.amazonaws.com"}}]}
---
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata:
  name: shop
spec:
  forProvider: {}
---
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: TaskDefinition
metadata:
  name: shop
spec:
  values:
    database: {kind: rds.DbCluster, name: shop, path: endpoint.address}
    cache: {kind: elasticache.ReplicationGroup, name: shop, path: primaryEndPoint.address}
  forProvider:
    family: shop
    requiresCompatibilities: [FARGATE]
    networkMode: awsvpc
    cpu: "256"
    memory: "512"
    executionRoleArnRef: {name: shop-tasks}
    containerDefinitions:
      - name: web
        image: registry.example.com/shop:1
        portMappings: [{containerPort: 8080}]
        environment:
          - {name: DATABASE_HOST, value: $(database)}
          - {name: CACHE_HOST, value: $(cache)}
---
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: Service
metadata:
  name: shop
spec:
  # ECS takes a target group only once a listener forwards to it.
  dependsOn: [{kind: elbv2.Listener, name: shop}]
  forProvider:
    clusterRef: {name: shop}
    taskDefinitionRef: {name: shop}
    launchType: FARGATE
    desiredCount: 2
    loadBalancers:
      - {containerName: web, containerPort: 8080, targetGroupArnRef: {name: shop}}
    networkConfiguration:
      awsvpcConfiguration:
        subnetRefs: [{name: shop-a}, {name: shop-b}]
        securityGroupRefs: [{name: shop}]
---
apiVersion: route53.aws.ferrule.dev/v1alpha1
kind: HostedZone
metadata:
  name: shop
spec:
  forProvider:
    name: shop.internal
    vpcs:
      - {vpcIdRef: {name: shop}, vpcRegion: us-east-1}
---
apiVersion: route53.aws.ferrule.dev/v1alpha1
kind: RecordSet
metadata:
  name: shop-www
spec:
  forProvider:
    hostedZoneIdRef: {name: shop}
    name: www.shop.internal
    type: A
    aliasTarget:
      dnsNameRef: {kind: elbv2.LoadBalancer, name: shop}
      hostedZoneIdRef: {kind: elbv2.LoadBalancer, name: shop}
      evaluateTargetHealth: false
---
apiVersion: sns.aws.ferrule.dev/v1alpha1
kind: Topic
metadata:
  name: shop-alarms
spec:
  forProvider: {}
---
apiVersion: cloudwatch.aws.ferrule.dev/v1alpha1
kind: Alarm
metadata:
  name: shop-errors
spec:
  values:
    balancer: {kind: elbv2.LoadBalancer, name: shop, path: loadBalancerFullName}
  forProvider:
    namespace: AWS/ApplicationELB
    metricName: HTTPCode_Target_5XX_Count
    dimensions: [{name: LoadBalancer, value: $(balancer)}]
    statistic: Sum
    period: 60
    evaluationPeriods: 5
    comparisonOperator: GreaterThanThreshold
    threshold: 10
    alarmActionRefs: [{name: shop-alarms}]
