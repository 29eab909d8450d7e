# For the application team: a bucket, two queues, Postgres and a role, and the Deployment that uses them.
apiVersion: s3.aws.ferrule.dev/v1alpha1
kind: Bucket
metadata: {name: invoices, namespace: shop}
spec:
  forProvider:
    bucket: example-shop-invoices   # choose a name that nobody in AWS has
    serverSideEncryptionConfiguration:
      rules:
        - applyServerSideEncryptionByDefault:
            sseAlgorithm: aws:kms
            kmsMasterKeyIdRef: {namespace: platform, name: data}
---
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata: {name: jobs, namespace: shop}
spec:
  forProvider:
    queueName: shop-jobs
    redrivePolicy:
      deadLetterTargetArnRef: {name: failed}
      maxReceiveCount: 5
---
apiVersion: sqs.aws.ferrule.dev/v1alpha1
kind: Queue
metadata: {name: failed, namespace: shop}
spec:
  forProvider:
    queueName: shop-failed
---
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: SecurityGroup
metadata: {name: shop-database, namespace: shop}
spec:
  values:
    network: {kind: ec2.Vpc, namespace: platform, name: main, path: cidrBlock}
  forProvider:
    description: Postgres from inside the network
    vpcIdRef: {namespace: platform, name: main}
    ingress:
      - {ipProtocol: tcp, fromPort: 5432, toPort: 5432, cidrIpv4: $(network)}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbSubnetGroup
metadata: {name: shop, namespace: shop}
spec:
  forProvider:
    dbSubnetGroupDescription: The platform's private subnets
    subnetIdSelector:
      namespace: platform
      matchLabels: {tier: private}
---
apiVersion: rds.aws.ferrule.dev/v1alpha1
kind: DbInstance
metadata: {name: orders, namespace: shop}
spec:
  forProvider:
    engine: postgres
    engineVersion: "16"
    dbInstanceClass: db.t4g.micro
    allocatedStorage: 20
    dbName: orders
    masterUsername: shop
    masterUserPasswordSecretRef: {name: orders-login, key: password, generate: true}
    dbSubnetGroupNameRef: {name: shop}
    vpcSecurityGroupIdRefs: [{name: shop-database}]
    storageEncrypted: true
    kmsKeyIdRef: {namespace: platform, name: data}
  # This Secret takes a new password only once AWS has it.
  writeConnectionSecretToRef: {name: orders-connection}
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata: {name: shop, namespace: shop}
spec:
  values:
    bucket: {kind: s3.Bucket, name: invoices, path: arn}
    queue: {kind: sqs.Queue, name: jobs, path: arn}
    key: {kind: kms.Key, namespace: platform, name: data, path: arn}
  forProvider:
    # For EKS Pod Identity.
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"}, "Action": ["sts:AssumeRole", "sts:TagSession"]}]
      }
    inlinePolicies:
      shop: |
        {
          "Version": "2012-10-17",
          "Statement": [
            {"Effect": "Allow", "Action": ["s3:GetObject", "s3:PutObject"], "Resource": "$(bucket)/*"},
            {"Effect": "Allow", "Action": ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage"], "Resource": "$(queue)"},
            {"Effect": "Allow", "Action": ["kms:Decrypt", "kms:GenerateDataKey"], "Resource": "$(key)"}
          ]
        }
---
apiVersion: aws.ferrule.dev/v1alpha1
kind: Output
metadata: {name: shop, namespace: shop}
spec:
  values:
    bucket: {kind: s3.Bucket, name: invoices, path: arn, trimPrefix: "arn:aws:s3:::"}
    queue: {kind: sqs.Queue, name: jobs, path: queueUrl}
    role: {kind: iam.Role, name: shop, path: arn}
    host: {kind: rds.DbInstance, name: orders, path: endpoint.address}
    password: {secretKeyRef: {name: orders-connection, key: masterUserPassword}, escape: url}
  configMap:
    name: shop-aws
    data:
      BUCKET: $(bucket)
      QUEUE_URL: $(queue)
      ROLE_ARN: $(role)
  secret:
    name: shop-db
    data:
      DATABASE_URL: postgres://shop:$(password)@$(host)/orders
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: shop}
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - name: shop
          image: registry.example.com/shop:1.0.0
          envFrom:
            - configMapRef: {name: shop-aws}
            - secretRef: {name: shop-db}
