# Generated from crates/api/src/rbac.rs and schemas/ by `cargo xtask codegen`. Do not edit.
grants:
- reach: Cluster
  rule:
    apiGroups:
    - apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - list
    - watch
- reach: Cluster
  rule:
    apiGroups:
    - ""
    resourceNames:
    - kube-system
    - $namespaces
    resources:
    - namespaces
    verbs:
    - get
- reach: SeveralNamespaces
  rule:
    apiGroups:
    - ""
    resources:
    - namespaces
    verbs:
    - list
    - watch
- reach: Cluster
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - clusterproviderconfigs
    verbs:
    - list
    - watch
- reach: WholeCluster
  rule:
    apiGroups:
    - ""
    resources:
    - namespaces
    verbs:
    - get
    - list
    - watch
- reach: WholeCluster
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - clusterproviderconfigs
    - clusterproviderconfigs/status
    verbs:
    - patch
- reach: Home
  rule:
    apiGroups:
    - ""
    resources:
    - secrets
    verbs:
    - create
- reach: Home
  rule:
    apiGroups:
    - ""
    resourceNames:
    - ferrule-digest-key
    resources:
    - secrets
    verbs:
    - get
- reach: Home
  rule:
    apiGroups:
    - ""
    resources:
    - configmaps
    verbs:
    - get
    - list
    - create
    - update
    - delete
- reach: Home
  rule:
    apiGroups:
    - ""
    resources:
    - events
    verbs:
    - create
- reach: Election
  rule:
    apiGroups:
    - coordination.k8s.io
    resources:
    - leases
    verbs:
    - create
- reach: Election
  rule:
    apiGroups:
    - coordination.k8s.io
    resourceNames:
    - $lease
    resources:
    - leases
    verbs:
    - get
    - update
- reach: Objects
  rule:
    apiGroups:
    - ""
    resources:
    - secrets
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - patch
    - delete
- reach: Objects
  rule:
    apiGroups:
    - ""
    resources:
    - events
    verbs:
    - create
- reach: Objects
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - providerconfigs
    verbs:
    - patch
- reach: Objects
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - providerconfigs/status
    - outputs/status
    verbs:
    - patch
- reach: Objects
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - outputs
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - ""
    resources:
    - configmaps
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - delete
- reach: Readable
  rule:
    apiGroups:
    - aws.ferrule.dev
    resources:
    - referencegrants
    - providerconfigs
    verbs:
    - list
    - watch
- reach: Readable
  rule:
    apiGroups:
    - acm.aws.ferrule.dev
    resources:
    - certificates
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - acm.aws.ferrule.dev
    resources:
    - certificates
    verbs:
    - get
    - patch
  service: acm
- reach: Objects
  rule:
    apiGroups:
    - acm.aws.ferrule.dev
    resources:
    - certificates/status
    verbs:
    - patch
  service: acm
- reach: Readable
  rule:
    apiGroups:
    - dynamodb.aws.ferrule.dev
    resources:
    - tables
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - dynamodb.aws.ferrule.dev
    resources:
    - tables
    verbs:
    - get
    - patch
  service: dynamodb
- reach: Objects
  rule:
    apiGroups:
    - dynamodb.aws.ferrule.dev
    resources:
    - tables/status
    verbs:
    - patch
  service: dynamodb
- reach: Readable
  rule:
    apiGroups:
    - ec2.aws.ferrule.dev
    resources:
    - defaultnetworkacls
    - defaultroutetables
    - defaultsecuritygroups
    - elasticips
    - internetgateways
    - launchtemplates
    - natgateways
    - networkacls
    - routetables
    - securitygroups
    - subnets
    - tags
    - vpcs
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - ec2.aws.ferrule.dev
    resources:
    - defaultnetworkacls
    - defaultroutetables
    - defaultsecuritygroups
    - elasticips
    - internetgateways
    - launchtemplates
    - natgateways
    - networkacls
    - routetables
    - securitygroups
    - subnets
    - tags
    - vpcs
    verbs:
    - get
    - patch
  service: ec2
- reach: Objects
  rule:
    apiGroups:
    - ec2.aws.ferrule.dev
    resources:
    - defaultnetworkacls/status
    - defaultroutetables/status
    - defaultsecuritygroups/status
    - elasticips/status
    - internetgateways/status
    - launchtemplates/status
    - natgateways/status
    - networkacls/status
    - routetables/status
    - securitygroups/status
    - subnets/status
    - tags/status
    - vpcs/status
    verbs:
    - patch
  service: ec2
- reach: Readable
  rule:
    apiGroups:
    - ecr.aws.ferrule.dev
    resources:
    - repositories
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - ecr.aws.ferrule.dev
    resources:
    - repositories
    verbs:
    - get
    - patch
  service: ecr
- reach: Objects
  rule:
    apiGroups:
    - ecr.aws.ferrule.dev
    resources:
    - repositories/status
    verbs:
    - patch
  service: ecr
- reach: Readable
  rule:
    apiGroups:
    - ecs.aws.ferrule.dev
    resources:
    - taskdefinitions
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - ecs.aws.ferrule.dev
    resources:
    - taskdefinitions
    verbs:
    - get
    - patch
  service: ecs
- reach: Objects
  rule:
    apiGroups:
    - ecs.aws.ferrule.dev
    resources:
    - taskdefinitions/status
    verbs:
    - patch
  service: ecs
- reach: Readable
  rule:
    apiGroups:
    - eks.aws.ferrule.dev
    resources:
    - accessentries
    - addons
    - clusters
    - fargateprofiles
    - manifests
    - nodegroups
    - podidentityassociations
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - eks.aws.ferrule.dev
    resources:
    - accessentries
    - addons
    - clusters
    - fargateprofiles
    - manifests
    - nodegroups
    - podidentityassociations
    verbs:
    - get
    - patch
  service: eks
- reach: Objects
  rule:
    apiGroups:
    - eks.aws.ferrule.dev
    resources:
    - accessentries/status
    - addons/status
    - clusters/status
    - fargateprofiles/status
    - manifests/status
    - nodegroups/status
    - podidentityassociations/status
    verbs:
    - patch
  service: eks
- reach: Readable
  rule:
    apiGroups:
    - elbv2.aws.ferrule.dev
    resources:
    - listenercertificates
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - elbv2.aws.ferrule.dev
    resources:
    - listenercertificates
    verbs:
    - get
    - patch
  service: elbv2
- reach: Objects
  rule:
    apiGroups:
    - elbv2.aws.ferrule.dev
    resources:
    - listenercertificates/status
    verbs:
    - patch
  service: elbv2
- reach: Readable
  rule:
    apiGroups:
    - events.aws.ferrule.dev
    resources:
    - apidestinations
    - archives
    - connections
    - endpoints
    - eventbuses
    - rules
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - events.aws.ferrule.dev
    resources:
    - apidestinations
    - archives
    - connections
    - endpoints
    - eventbuses
    - rules
    verbs:
    - get
    - patch
  service: events
- reach: Objects
  rule:
    apiGroups:
    - events.aws.ferrule.dev
    resources:
    - apidestinations/status
    - archives/status
    - connections/status
    - endpoints/status
    - eventbuses/status
    - rules/status
    verbs:
    - patch
  service: events
- reach: Readable
  rule:
    apiGroups:
    - iam.aws.ferrule.dev
    resources:
    - instanceprofiles
    - openidconnectproviders
    - policies
    - roles
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - iam.aws.ferrule.dev
    resources:
    - instanceprofiles
    - openidconnectproviders
    - policies
    - roles
    verbs:
    - get
    - patch
  service: iam
- reach: Objects
  rule:
    apiGroups:
    - iam.aws.ferrule.dev
    resources:
    - instanceprofiles/status
    - openidconnectproviders/status
    - policies/status
    - roles/status
    verbs:
    - patch
  service: iam
- reach: Readable
  rule:
    apiGroups:
    - kafka.aws.ferrule.dev
    resources:
    - clusters
    - clusterpolicies
    - configurations
    - replicators
    - scramsecretassociations
    - serverlessclusters
    - topics
    - vpcconnections
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - kafka.aws.ferrule.dev
    resources:
    - clusters
    - clusterpolicies
    - configurations
    - replicators
    - scramsecretassociations
    - serverlessclusters
    - topics
    - vpcconnections
    verbs:
    - get
    - patch
  service: kafka
- reach: Objects
  rule:
    apiGroups:
    - kafka.aws.ferrule.dev
    resources:
    - clusters/status
    - clusterpolicies/status
    - configurations/status
    - replicators/status
    - scramsecretassociations/status
    - serverlessclusters/status
    - topics/status
    - vpcconnections/status
    verbs:
    - patch
  service: kafka
- reach: Readable
  rule:
    apiGroups:
    - kms.aws.ferrule.dev
    resources:
    - aliases
    - keys
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - kms.aws.ferrule.dev
    resources:
    - aliases
    - keys
    verbs:
    - get
    - patch
  service: kms
- reach: Objects
  rule:
    apiGroups:
    - kms.aws.ferrule.dev
    resources:
    - aliases/status
    - keys/status
    verbs:
    - patch
  service: kms
- reach: Readable
  rule:
    apiGroups:
    - logs.aws.ferrule.dev
    resources:
    - loggroups
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - logs.aws.ferrule.dev
    resources:
    - loggroups
    verbs:
    - get
    - patch
  service: logs
- reach: Objects
  rule:
    apiGroups:
    - logs.aws.ferrule.dev
    resources:
    - loggroups/status
    verbs:
    - patch
  service: logs
- reach: Readable
  rule:
    apiGroups:
    - rds.aws.ferrule.dev
    resources:
    - dbinstances
    - dbsubnetgroups
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - rds.aws.ferrule.dev
    resources:
    - dbinstances
    - dbsubnetgroups
    verbs:
    - get
    - patch
  service: rds
- reach: Objects
  rule:
    apiGroups:
    - rds.aws.ferrule.dev
    resources:
    - dbinstances/status
    - dbsubnetgroups/status
    verbs:
    - patch
  service: rds
- reach: Readable
  rule:
    apiGroups:
    - route53.aws.ferrule.dev
    resources:
    - recordsets
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - route53.aws.ferrule.dev
    resources:
    - recordsets
    verbs:
    - get
    - patch
  service: route53
- reach: Objects
  rule:
    apiGroups:
    - route53.aws.ferrule.dev
    resources:
    - recordsets/status
    verbs:
    - patch
  service: route53
- reach: Readable
  rule:
    apiGroups:
    - s3.aws.ferrule.dev
    resources:
    - buckets
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - s3.aws.ferrule.dev
    resources:
    - buckets
    verbs:
    - get
    - patch
  service: s3
- reach: Objects
  rule:
    apiGroups:
    - s3.aws.ferrule.dev
    resources:
    - buckets/status
    verbs:
    - patch
  service: s3
- reach: Readable
  rule:
    apiGroups:
    - scheduler.aws.ferrule.dev
    resources:
    - schedules
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - scheduler.aws.ferrule.dev
    resources:
    - schedules
    verbs:
    - get
    - patch
  service: scheduler
- reach: Objects
  rule:
    apiGroups:
    - scheduler.aws.ferrule.dev
    resources:
    - schedules/status
    verbs:
    - patch
  service: scheduler
- reach: Readable
  rule:
    apiGroups:
    - secretsmanager.aws.ferrule.dev
    resources:
    - secrets
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - secretsmanager.aws.ferrule.dev
    resources:
    - secrets
    verbs:
    - get
    - patch
  service: secretsmanager
- reach: Objects
  rule:
    apiGroups:
    - secretsmanager.aws.ferrule.dev
    resources:
    - secrets/status
    verbs:
    - patch
  service: secretsmanager
- reach: Readable
  rule:
    apiGroups:
    - sns.aws.ferrule.dev
    resources:
    - subscriptions
    - topics
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - sns.aws.ferrule.dev
    resources:
    - subscriptions
    - topics
    verbs:
    - get
    - patch
  service: sns
- reach: Objects
  rule:
    apiGroups:
    - sns.aws.ferrule.dev
    resources:
    - subscriptions/status
    - topics/status
    verbs:
    - patch
  service: sns
- reach: Readable
  rule:
    apiGroups:
    - sqs.aws.ferrule.dev
    resources:
    - queues
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - sqs.aws.ferrule.dev
    resources:
    - queues
    verbs:
    - get
    - patch
  service: sqs
- reach: Objects
  rule:
    apiGroups:
    - sqs.aws.ferrule.dev
    resources:
    - queues/status
    verbs:
    - patch
  service: sqs
- reach: Readable
  rule:
    apiGroups:
    - ssm.aws.ferrule.dev
    resources:
    - parameters
    verbs:
    - list
    - watch
- reach: Objects
  rule:
    apiGroups:
    - ssm.aws.ferrule.dev
    resources:
    - parameters
    verbs:
    - get
    - patch
  service: ssm
- reach: Objects
  rule:
    apiGroups:
    - ssm.aws.ferrule.dev
    resources:
    - parameters/status
    verbs:
    - patch
  service: ssm
services:
- acm
- dynamodb
- ec2
- ecr
- ecs
- eks
- elbv2
- events
- iam
- kafka
- kms
- logs
- rds
- route53
- s3
- scheduler
- secretsmanager
- sns
- sqs
- ssm
