# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
accessanalyzer:
  Analyzer: analyzers
  ArchiveRule: archiverules
account-access:
  Application: applications
  Entitlement: entitlements
acm:
  Account: accounts
  AcmeDomainValidation: acmedomainvalidations
  AcmeEndpoint: acmeendpoints
  AcmeExternalAccountBinding: acmeexternalaccountbindings
acm-pca:
  Certificate: certificates
  CertificateAuthority: certificateauthorities
  CertificateAuthorityActivation: certificateauthorityactivations
  Permission: permissions
agent-registry:
  Registry: registries
  RegistryRecord: registryrecords
aiops:
  InvestigationGroup: investigationgroups
amp:
  AnomalyDetector: anomalydetectors
  ResourcePolicy: resourcepolicies
  RuleGroupsNamespace: rulegroupsnamespaces
  Scraper: scrapers
  Workspace: workspaces
amplify:
  App: apps
  Branch: branches
  Domain: domains
  Webhook: webhooks
amplifyuibuilder:
  Component: components
  Form: forms
  Theme: themes
apigateway:
  Account: accounts
  ApiKey: apikeys
  Authorizer: authorizers
  BasePathMapping: basepathmappings
  BasePathMappingV2: basepathmappingv2s
  ClientCertificate: clientcertificates
  Deployment: deployments
  DocumentationPart: documentationparts
  DocumentationVersion: documentationversions
  DomainName: domainnames
  DomainNameAccessAssociation: domainnameaccessassociations
  DomainNameV2: domainnamev2s
  GatewayResponse: gatewayresponses
  Method: methods
  Model: models
  RequestValidator: requestvalidators
  Resource: resources
  RestApi: restapis
  Stage: stages
  UsagePlan: usageplans
  UsagePlanKey: usageplankeys
  VpcLink: vpclinks
apigatewayv2:
  Api: apis
  ApiGatewayManagedOverrides: apigatewaymanagedoverrideses
  ApiMapping: apimappings
  Authorizer: authorizers
  Deployment: deployments
  DomainName: domainnames
  Integration: integrations
  IntegrationResponse: integrationresponses
  Model: models
  PortalProduct: portalproducts
  Route: routes
  RouteResponse: routeresponses
  RoutingRule: routingrules
  Stage: stages
  VpcLink: vpclinks
appconfig:
  Application: applications
  ConfigurationProfile: configurationprofiles
  Deployment: deployments
  DeploymentStrategy: deploymentstrategies
  Environment: environments
  ExperimentDefinition: experimentdefinitions
  ExperimentRun: experimentruns
  Extension: extensions
  ExtensionAssociation: extensionassociations
  HostedConfigurationVersion: hostedconfigurationversions
appflow:
  Connector: connectors
  ConnectorProfile: connectorprofiles
  Flow: flows
appintegrations:
  Application: applications
  DataIntegration: dataintegrations
  EventIntegration: eventintegrations
application-autoscaling:
  ScalableTarget: scalabletargets
  ScalingPolicy: scalingpolicies
application-insights:
  Application: applications
application-signals:
  Discovery: discoveries
  GroupingConfiguration: groupingconfigurations
  ServiceLevelObjective: servicelevelobjectives
apprunner:
  AutoScalingConfiguration: autoscalingconfigurations
  ObservabilityConfiguration: observabilityconfigurations
  Service: services
  VpcConnector: vpcconnectors
  VpcIngressConnection: vpcingressconnections
appstream:
  AppBlock: appblocks
  AppBlockBuilder: appblockbuilders
  Application: applications
  ApplicationEntitlementAssociation: applicationentitlementassociations
  ApplicationFleetAssociation: applicationfleetassociations
  DirectoryConfig: directoryconfigs
  Entitlement: entitlements
  Fleet: fleets
  ImageBuilder: imagebuilders
  Stack: stacks
  StackFleetAssociation: stackfleetassociations
  StackUserAssociation: stackuserassociations
  User: users
appsync:
  Api: apis
  ApiCache: apicaches
  ChannelNamespace: channelnamespaces
  DataSource: datasources
  DomainName: domainnames
  DomainNameApiAssociation: domainnameapiassociations
  FunctionConfiguration: functionconfigurations
  GraphqlApi: graphqlapis
  Resolver: resolvers
  SourceApiAssociation: sourceapiassociations
  Type: types
arc-region-switch:
  Plan: plans
arc-zonal-shift:
  AutoshiftObserverNotificationStatus: autoshiftobservernotificationstatuses
  ZonalAutoshiftConfiguration: zonalautoshiftconfigurations
athena:
  CapacityReservation: capacityreservations
  DataCatalog: datacatalogs
  NamedQuery: namedqueries
  PreparedStatement: preparedstatements
  WorkGroup: workgroups
auditmanager:
  Assessment: assessments
  AssessmentFramework: assessmentframeworks
autoscaling:
  AutoScalingGroup: autoscalinggroups
  LaunchConfiguration: launchconfigurations
  LifecycleHook: lifecyclehooks
  ScalingPolicy: scalingpolicies
  ScheduledAction: scheduledactions
  WarmPool: warmpools
awsexternalanthropic:
  Workspace: workspaces
b2bi:
  Capability: capabilities
  Partnership: partnerships
  Profile: profiles
  Transformer: transformers
backup:
  BackupPlan: backupplans
  BackupSelection: backupselections
  BackupVault: backupvaults
  Framework: frameworks
  LegalHold: legalholds
  LogicallyAirGappedBackupVault: logicallyairgappedbackupvaults
  ReportPlan: reportplans
  RestoreTestingPlan: restoretestingplans
  RestoreTestingSelection: restoretestingselections
  TieringConfiguration: tieringconfigurations
backup-gateway:
  Hypervisor: hypervisors
batch:
  ComputeEnvironment: computeenvironments
  ConsumableResource: consumableresources
  JobDefinition: jobdefinitions
  JobQueue: jobqueues
  QuotaShare: quotashares
  SchedulingPolicy: schedulingpolicies
  ServiceEnvironment: serviceenvironments
bcm-dashboards:
  Dashboard: dashboards
  ScheduledReport: scheduledreports
bcm-data-exports:
  Export: exports
bcm-pricing-calculator:
  BillScenario: billscenarios
  WorkloadEstimate: workloadestimates
bedrock:
  Agent: agents
  AgentAlias: agentaliases
  ApplicationInferenceProfile: applicationinferenceprofiles
  AutomatedReasoningPolicy: automatedreasoningpolicies
  AutomatedReasoningPolicyVersion: automatedreasoningpolicyversions
  Blueprint: blueprints
  DataAutomationLibrary: dataautomationlibraries
  DataAutomationProject: dataautomationprojects
  DataSource: datasources
  EnforcedGuardrailConfiguration: enforcedguardrailconfigurations
  Flow: flows
  FlowAlias: flowaliases
  FlowVersion: flowversions
  Guardrail: guardrails
  GuardrailVersion: guardrailversions
  IntelligentPromptRouter: intelligentpromptrouters
  KnowledgeBase: knowledgebases
  KnowledgeBasePolicy: knowledgebasepolicies
  Prompt: prompts
  PromptVersion: promptversions
  ResourcePolicy: resourcepolicies
  Session: sessions
bedrock-agentcore:
  ApiKeyCredentialProvider: apikeycredentialproviders
  BrowserCustom: browsercustoms
  BrowserProfile: browserprofiles
  CapacityProvider: capacityproviders
  CodeInterpreterCustom: codeinterpretercustoms
  ConfigurationBundle: configurationbundles
  Dataset: datasets
  Evaluator: evaluators
  Gateway: gateways
  GatewayRateLimit: gatewayratelimits
  GatewayRule: gatewayrules
  GatewayTarget: gatewaytargets
  Harness: harnesses
  HarnessEndpoint: harnessendpoints
  Memory: memories
  Oauth2CredentialProvider: oauth2credentialproviders
  OnlineEvaluationConfig: onlineevaluationconfigs
  PaymentConnector: paymentconnectors
  PaymentCredentialProvider: paymentcredentialproviders
  PaymentManager: paymentmanagers
  Policy: policies
  PolicyEngine: policyengines
  ResourcePolicy: resourcepolicies
  Runtime: runtimes
  RuntimeEndpoint: runtimeendpoints
  WorkloadIdentity: workloadidentities
bedrockmantle:
  Project: projects
billing:
  BillingView: billingviews
billingconductor:
  BillingGroup: billinggroups
  CustomLineItem: customlineitems
  PricingPlan: pricingplans
  PricingRule: pricingrules
braket:
  SpendingLimit: spendinglimits
budgets:
  BudgetsAction: budgetsactions
ce:
  AnomalyMonitor: anomalymonitors
  AnomalySubscription: anomalysubscriptions
  CostCategory: costcategories
chatbot:
  CustomAction: customactions
  MicrosoftTeamsChannelConfiguration: microsoftteamschannelconfigurations
  SlackChannelConfiguration: slackchannelconfigurations
chime:
  AppInstance: appinstances
  AppInstanceBot: appinstancebots
  AppInstanceUser: appinstanceusers
  Channel: channels
  ChannelFlow: channelflows
  MediaInsightsPipelineConfiguration: mediainsightspipelineconfigurations
  MediaPipelineKinesisVideoStreamPool: mediapipelinekinesisvideostreampools
  SipMediaApplication: sipmediaapplications
  VoiceConnector: voiceconnectors
cleanrooms:
  AnalysisTemplate: analysistemplates
  Collaboration: collaborations
  ConfiguredTable: configuredtables
  ConfiguredTableAssociation: configuredtableassociations
  IdMappingTable: idmappingtables
  IdNamespaceAssociation: idnamespaceassociations
  IntermediateTable: intermediatetables
  Membership: memberships
  PrivacyBudgetTemplate: privacybudgettemplates
cleanroomsml:
  ConfiguredModelAlgorithm: configuredmodelalgorithms
  ConfiguredModelAlgorithmAssociation: configuredmodelalgorithmassociations
  TrainingDataset: trainingdatasets
cloud9:
  EnvironmentEc2: environmentec2s
cloudformation:
  ChangeSet: changesets
  GeneratedTemplate: generatedtemplates
  GuardHook: guardhooks
  HookDefaultVersion: hookdefaultversions
  HookTypeConfig: hooktypeconfigs
  HookVersion: hookversions
  LambdaHook: lambdahooks
  ModuleDefaultVersion: moduledefaultversions
  ModuleVersion: moduleversions
  PublicTypeVersion: publictypeversions
  Publisher: publishers
  ResourceDefaultVersion: resourcedefaultversions
  ResourceVersion: resourceversions
  Stack: stacks
  StackSet: stacksets
  TypeActivation: typeactivations
cloudfront:
  AnycastIpList: anycastiplists
  CachePolicy: cachepolicies
  CloudFrontOriginAccessIdentity: cloudfrontoriginaccessidentities
  ConnectionFunction: connectionfunctions
  ConnectionGroup: connectiongroups
  ContinuousDeploymentPolicy: continuousdeploymentpolicies
  Distribution: distributions
  DistributionTenant: distributiontenants
  FieldLevelEncryptionProfile: fieldlevelencryptionprofiles
  Function: functions
  KeyGroup: keygroups
  KeyValueStore: keyvaluestores
  MonitoringSubscription: monitoringsubscriptions
  OriginAccessControl: originaccesscontrols
  OriginRequestPolicy: originrequestpolicies
  PublicKey: publickeys
  RealtimeLogConfig: realtimelogconfigs
  ResponseHeadersPolicy: responseheaderspolicies
  TrustStore: truststores
  VpcOrigin: vpcorigins
cloudhsm:
  Cluster: clusters
cloudtrail:
  Channel: channels
  Dashboard: dashboards
  EventDataStore: eventdatastores
  ResourcePolicy: resourcepolicies
  Trail: trails
cloudwatch:
  Alarm: alarms
  AlarmMuteRule: alarmmuterules
  CompositeAlarm: compositealarms
  Dashboard: dashboards
  InsightRule: insightrules
  LogAlarm: logalarms
  MetricStream: metricstreams
  OTelEnrichment: otelenrichments
  View: views
codeartifact:
  Domain: domains
  PackageGroup: packagegroups
  Repository: repositories
codebuild:
  Fleet: fleets
  SourceCredential: sourcecredentials
codecommit:
  Repository: repositories
codeconnections:
  Connection: connections
  Host: hosts
codeguru-reviewer:
  RepositoryAssociation: repositoryassociations
codeguruprofiler:
  ProfilingGroup: profilinggroups
codepipeline:
  CustomActionType: customactiontypes
  Pipeline: pipelines
  Webhook: webhooks
codestar-connections:
  Connection: connections
  RepositoryLink: repositorylinks
  SyncConfiguration: syncconfigurations
codestar-notifications:
  NotificationRule: notificationrules
cognito-identity:
  IdentityPool: identitypools
  IdentityPoolPrincipalTag: identitypoolprincipaltags
  IdentityPoolRoleAttachment: identitypoolroleattachments
cognito-idp:
  LogDeliveryConfiguration: logdeliveryconfigurations
  ManagedLoginBranding: managedloginbrandings
  Terms: termses
  UserPool: userpools
  UserPoolClient: userpoolclients
  UserPoolDomain: userpooldomains
  UserPoolGroup: userpoolgroups
  UserPoolIdentityProvider: userpoolidentityproviders
  UserPoolRegionalConfigurationAttachment: userpoolregionalconfigurationattachments
  UserPoolReplica: userpoolreplicas
  UserPoolResourceServer: userpoolresourceservers
  UserPoolRiskConfigurationAttachment: userpoolriskconfigurationattachments
  UserPoolUiCustomizationAttachment: userpooluicustomizationattachments
  UserPoolUser: userpoolusers
  UserPoolUserToGroupAttachment: userpoolusertogroupattachments
comprehend:
  DocumentClassifier: documentclassifiers
  DocumentClassifierEndpoint: documentclassifierendpoints
  EntityRecognizer: entityrecognizers
  EntityRecognizerEndpoint: entityrecognizerendpoints
  Flywheel: flywheels
compute-optimizer:
  AutomationRule: automationrules
configservice:
  AggregationAuthorization: aggregationauthorizations
  ConfigRule: configrules
  ConfigurationAggregator: configurationaggregators
  ConfigurationRecorder: configurationrecorders
  ConformancePack: conformancepacks
  Connector: connectors
  DeliveryChannel: deliverychannels
  OrganizationConfigRule: organizationconfigrules
  OrganizationConformancePack: organizationconformancepacks
  RemediationConfiguration: remediationconfigurations
  StoredQuery: storedqueries
connect:
  AgentStatus: agentstatuses
  ApprovedOrigin: approvedorigins
  ContactFlow: contactflows
  ContactFlowModule: contactflowmodules
  ContactFlowModuleAlias: contactflowmodulealiases
  ContactFlowModuleVersion: contactflowmoduleversions
  ContactFlowVersion: contactflowversions
  DataLakeAssociation: datalakeassociations
  DataTable: datatables
  DataTableAttribute: datatableattributes
  DataTableRecord: datatablerecords
  EmailAddress: emailaddresses
  EvaluationForm: evaluationforms
  HoursOfOperation: hoursofoperations
  Instance: instances
  InstanceStorageConfig: instancestorageconfigs
  IntegrationAssociation: integrationassociations
  Metric: metrics
  Notification: notifications
  PhoneNumber: phonenumbers
  PredefinedAttribute: predefinedattributes
  Prompt: prompts
  Queue: queues
  QuickConnect: quickconnects
  RoutingProfile: routingprofiles
  Rule: rules
  SecurityKey: securitykeys
  SecurityProfile: securityprofiles
  TaskTemplate: tasktemplates
  TestCase: testcases
  TrafficDistributionGroup: trafficdistributiongroups
  UseCase: usecases
  User: users
  UserHierarchyGroup: userhierarchygroups
  UserHierarchyStructure: userhierarchystructures
  View: views
  ViewVersion: viewversions
  Vocabulary: vocabularies
  Workspace: workspaces
connectcampaigns:
  Campaign: campaigns
connectcampaignsv2:
  Campaign: campaigns
connectcases:
  Case: cases
  CaseRule: caserules
  Domain: domains
  Field: fields
  Layout: layouts
  RelatedItem: relateditems
  Template: templates
connecthealth:
  Domain: domains
controltower:
  EnabledBaseline: enabledbaselines
  EnabledControl: enabledcontrols
  LandingZone: landingzones
cur:
  ReportDefinition: reportdefinitions
customer-profiles:
  CalculatedAttributeDefinition: calculatedattributedefinitions
  Domain: domains
  DomainObjectType: domainobjecttypes
  EventStream: eventstreams
  EventTrigger: eventtriggers
  Integration: integrations
  ObjectType: objecttypes
  Recommender: recommenders
  RecommenderSchema: recommenderschemas
  SegmentDefinition: segmentdefinitions
databrew:
  Dataset: datasets
  Job: jobs
  Project: projects
  Recipe: recipes
  Ruleset: rulesets
  Schedule: schedules
dataexchange:
  DataSet: datasets
  EventAction: eventactions
datapipeline:
  Pipeline: pipelines
datasync:
  Agent: agents
  LocationAzureBlob: locationazureblobs
  LocationEfs: locationefses
  LocationFSxLustre: locationfsxlustres
  LocationFSxOntap: locationfsxontaps
  LocationFSxOpenZfs: locationfsxopenzfses
  LocationFSxWindows: locationfsxwindowses
  LocationHdfs: locationhdfses
  LocationNfs: locationnfses
  LocationObjectStorage: locationobjectstorages
  LocationS3: locations3s
  LocationSmb: locationsmbs
  Task: tasks
datazone:
  Connection: connections
  DataSource: datasources
  Domain: domains
  DomainUnit: domainunits
  Environment: environments
  EnvironmentActions: environmentactionses
  EnvironmentBlueprintConfiguration: environmentblueprintconfigurations
  EnvironmentProfile: environmentprofiles
  FormType: formtypes
  GroupProfile: groupprofiles
  Owner: owners
  PolicyGrant: policygrants
  Project: projects
  ProjectMembership: projectmemberships
  ProjectProfile: projectprofiles
  SubscriptionTarget: subscriptiontargets
  UserProfile: userprofiles
dax:
  ParameterGroup: parametergroups
deadline:
  Budget: budgets
  Farm: farms
  Fleet: fleets
  LicenseEndpoint: licenseendpoints
  Limit: limits
  MeteredProduct: meteredproducts
  Monitor: monitors
  Queue: queues
  QueueEnvironment: queueenvironments
  QueueFleetAssociation: queuefleetassociations
  QueueLimitAssociation: queuelimitassociations
  StorageProfile: storageprofiles
  Worker: workers
deploy:
  Application: applications
  DeploymentConfig: deploymentconfigs
  DeploymentGroup: deploymentgroups
detective:
  Graph: graphs
  MemberInvitation: memberinvitations
  OrganizationAdmin: organizationadmins
devops-agent:
  AgentSpace: agentspaces
  Asset: assets
  Association: associations
  PrivateConnection: privateconnections
  Service: services
  Trigger: triggers
devops-guru:
  LogAnomalyDetectionIntegration: loganomalydetectionintegrations
  NotificationChannel: notificationchannels
  ResourceCollection: resourcecollections
directconnect:
  Connection: connections
  DirectConnectGateway: directconnectgateways
  DirectConnectGatewayAssociation: directconnectgatewayassociations
  Lag: lags
  PrivateVirtualInterface: privatevirtualinterfaces
  PublicVirtualInterface: publicvirtualinterfaces
  TransitVirtualInterface: transitvirtualinterfaces
dlm:
  LifecyclePolicy: lifecyclepolicies
dms:
  Certificate: certificates
  DataMigration: datamigrations
  DataProvider: dataproviders
  Endpoint: endpoints
  EventSubscription: eventsubscriptions
  InstanceProfile: instanceprofiles
  MigrationProject: migrationprojects
  ReplicationConfig: replicationconfigs
  ReplicationSubnetGroup: replicationsubnetgroups
  ReplicationTask: replicationtasks
docdb:
  DbClusterParameterGroup: dbclusterparametergroups
  DbSubnetGroup: dbsubnetgroups
  EventSubscription: eventsubscriptions
  GlobalCluster: globalclusters
docdb-elastic:
  Cluster: clusters
  ClusterSnapshot: clustersnapshots
drs:
  LaunchConfigurationTemplate: launchconfigurationtemplates
  ReplicationConfigurationTemplate: replicationconfigurationtemplates
  SourceNetwork: sourcenetworks
ds:
  MicrosoftAd: microsoftads
  SimpleAd: simpleads
dsql:
  Cluster: clusters
dynamodb:
  GlobalTable: globaltables
ec2:
  ApplicationStatusCheck: applicationstatuschecks
  CapacityManagerDataExport: capacitymanagerdataexports
  CapacityReservation: capacityreservations
  CapacityReservationFleet: capacityreservationfleets
  CarrierGateway: carriergateways
  CustomerGateway: customergateways
  DhcpOptions: dhcpoptionses
  Ec2Fleet: ec2fleets
  EgressOnlyInternetGateway: egressonlyinternetgateways
  EipAssociation: eipassociations
  EnclaveCertificateIamRoleAssociation: enclavecertificateiamroleassociations
  FlowLog: flowlogs
  FpgaImage: fpgaimages
  GatewayRouteTableAssociation: gatewayroutetableassociations
  Host: hosts
  Instance: instances
  InstanceConnectEndpoint: instanceconnectendpoints
  InstanceEventWindow: instanceeventwindows
  IpPoolRouteTableAssociation: ippoolroutetableassociations
  Ipam: ipams
  IpamAllocation: ipamallocations
  IpamExternalResourceVerificationToken: ipamexternalresourceverificationtokens
  IpamPool: ipampools
  IpamPoolCidr: ipampoolcidrs
  IpamPrefixListResolver: ipamprefixlistresolvers
  IpamPrefixListResolverTarget: ipamprefixlistresolvertargets
  IpamResourceDiscovery: ipamresourcediscoveries
  IpamResourceDiscoveryAssociation: ipamresourcediscoveryassociations
  IpamScope: ipamscopes
  Ipv4Pool: ipv4pools
  KeyPair: keypairs
  LocalGatewayRoute: localgatewayroutes
  LocalGatewayRouteTable: localgatewayroutetables
  LocalGatewayRouteTableVirtualInterfaceGroupAssociation: localgatewayroutetablevirtualinterfacegroupassociations
  LocalGatewayRouteTableVpcAssociation: localgatewayroutetablevpcassociations
  LocalGatewayVirtualInterface: localgatewayvirtualinterfaces
  LocalGatewayVirtualInterfaceGroup: localgatewayvirtualinterfacegroups
  NetworkInsightsAccessScope: networkinsightsaccessscopes
  NetworkInsightsAccessScopeAnalysis: networkinsightsaccessscopeanalyses
  NetworkInsightsAnalysis: networkinsightsanalyses
  NetworkInsightsPath: networkinsightspaths
  NetworkInterface: networkinterfaces
  NetworkInterfaceAttachment: networkinterfaceattachments
  NetworkPerformanceMetricSubscription: networkperformancemetricsubscriptions
  PlacementGroup: placementgroups
  PrefixList: prefixlists
  Route: routes
  RouteServer: routeservers
  RouteServerAssociation: routeserverassociations
  RouteServerEndpoint: routeserverendpoints
  RouteServerPeer: routeserverpeers
  RouteServerPropagation: routeserverpropagations
  SecurityGroupEgress: securitygroupegresses
  SecurityGroupIngress: securitygroupingresses
  SecurityGroupVpcAssociation: securitygroupvpcassociations
  SnapshotBlockPublicAccess: snapshotblockpublicaccesses
  SpotFleet: spotfleets
  SqlHaStandbyDetectedInstance: sqlhastandbydetectedinstances
  SubnetCidrBlock: subnetcidrblocks
  SubnetCidrReservation: subnetcidrreservations
  SubnetNetworkAclAssociation: subnetnetworkaclassociations
  SubnetRouteTableAssociation: subnetroutetableassociations
  TrafficMirrorFilter: trafficmirrorfilters
  TrafficMirrorFilterRule: trafficmirrorfilterrules
  TrafficMirrorSession: trafficmirrorsessions
  TrafficMirrorTarget: trafficmirrortargets
  TransitGateway: transitgateways
  TransitGatewayAttachment: transitgatewayattachments
  TransitGatewayConnect: transitgatewayconnects
  TransitGatewayConnectPeer: transitgatewayconnectpeers
  TransitGatewayMeteringPolicy: transitgatewaymeteringpolicies
  TransitGatewayMeteringPolicyEntry: transitgatewaymeteringpolicyentries
  TransitGatewayMulticastDomain: transitgatewaymulticastdomains
  TransitGatewayMulticastDomainAssociation: transitgatewaymulticastdomainassociations
  TransitGatewayMulticastGroupMember: transitgatewaymulticastgroupmembers
  TransitGatewayMulticastGroupSource: transitgatewaymulticastgroupsources
  TransitGatewayPeeringAttachment: transitgatewaypeeringattachments
  TransitGatewayPolicyTable: transitgatewaypolicytables
  TransitGatewayPolicyTableAssociation: transitgatewaypolicytableassociations
  TransitGatewayPolicyTableEntry: transitgatewaypolicytableentries
  TransitGatewayRoute: transitgatewayroutes
  TransitGatewayRouteTable: transitgatewayroutetables
  TransitGatewayRouteTableAssociation: transitgatewayroutetableassociations
  TransitGatewayRouteTablePropagation: transitgatewayroutetablepropagations
  TransitGatewayVpcAttachment: transitgatewayvpcattachments
  VerifiedAccessEndpoint: verifiedaccessendpoints
  VerifiedAccessGroup: verifiedaccessgroups
  VerifiedAccessInstance: verifiedaccessinstances
  VerifiedAccessTrustProvider: verifiedaccesstrustproviders
  Volume: volumes
  VolumeAttachment: volumeattachments
  VpcBlockPublicAccessExclusion: vpcblockpublicaccessexclusions
  VpcBlockPublicAccessOptions: vpcblockpublicaccessoptionses
  VpcCidrBlock: vpccidrblocks
  VpcEncryptionControl: vpcencryptioncontrols
  VpcEndpoint: vpcendpoints
  VpcEndpointConnectionNotification: vpcendpointconnectionnotifications
  VpcEndpointService: vpcendpointservices
  VpcEndpointServicePermissions: vpcendpointservicepermissionses
  VpcGatewayAttachment: vpcgatewayattachments
  VpcPeeringConnection: vpcpeeringconnections
  VpcdhcpOptionsAssociation: vpcdhcpoptionsassociations
  VpnConcentrator: vpnconcentrators
  VpnConnection: vpnconnections
  VpnConnectionRoute: vpnconnectionroutes
  VpnGateway: vpngateways
ecr:
  PublicRepository: publicrepositories
  PullThroughCacheRule: pullthroughcacherules
  PullTimeUpdateExclusion: pulltimeupdateexclusions
  RegistryPolicy: registrypolicies
  RegistryScanningConfiguration: registryscanningconfigurations
  ReplicationConfiguration: replicationconfigurations
  RepositoryCreationTemplate: repositorycreationtemplates
  SigningConfiguration: signingconfigurations
ecs:
  CapacityProvider: capacityproviders
  Cluster: clusters
  ClusterCapacityProviderAssociations: clustercapacityproviderassociationses
  Daemon: daemons
  DaemonTaskDefinition: daemontaskdefinitions
  ExpressGatewayService: expressgatewayservices
  PrimaryTaskSet: primarytasksets
  Service: services
  TaskSet: tasksets
efs:
  AccessPoint: accesspoints
  FileSystem: filesystems
  MountTarget: mounttargets
eks:
  Capability: capabilities
  CertificateAuthority: certificateauthorities
  IdentityProviderConfig: identityproviderconfigs
elasticache:
  CacheCluster: cacheclusters
  GlobalReplicationGroup: globalreplicationgroups
  ParameterGroup: parametergroups
  ReplicationGroup: replicationgroups
  ServerlessCache: serverlesscaches
  ServerlessCacheSnapshot: serverlesscachesnapshots
  Snapshot: snapshots
  SubnetGroup: subnetgroups
  User: users
  UserGroup: usergroups
elasticbeanstalk:
  Application: applications
  ApplicationVersion: applicationversions
  ConfigurationTemplate: configurationtemplates
  Environment: environments
elb:
  LoadBalancer: loadbalancers
elbv2:
  Listener: listeners
  ListenerRule: listenerrules
  LoadBalancer: loadbalancers
  TargetGroup: targetgroups
  TrustStore: truststores
  TrustStoreRevocation: truststorerevocations
elementalinference:
  Dictionary: dictionaries
  Feed: feeds
emr:
  InstanceGroupConfig: instancegroupconfigs
  SecurityConfiguration: securityconfigurations
  Step: steps
  Studio: studios
  StudioSessionMapping: studiosessionmappings
  WalWorkspace: walworkspaces
emr-containers:
  Endpoint: endpoints
  JobTemplate: jobtemplates
  SecurityConfiguration: securityconfigurations
  VirtualCluster: virtualclusters
emr-serverless:
  Application: applications
entityresolution:
  IdMappingWorkflow: idmappingworkflows
  IdNamespace: idnamespaces
  MatchingWorkflow: matchingworkflows
  PolicyStatement: policystatements
  SchemaMapping: schemamappings
eventbridgev2:
  EventBus: eventbuses
  EventSource: eventsources
  ResourcePolicy: resourcepolicies
  Subscriber: subscribers
events:
  EventBusPolicy: eventbuspolicies
evs:
  Environment: environments
firehose:
  DeliveryStream: deliverystreams
fis:
  ExperimentTemplate: experimenttemplates
  TargetAccountConfiguration: targetaccountconfigurations
fms:
  ApplicationsList: applicationslists
  NotificationChannel: notificationchannels
  Policy: policies
  ProtocolsList: protocolslists
  ResourceSet: resourcesets
forecast:
  Dataset: datasets
  DatasetGroup: datasetgroups
frauddetector:
  Detector: detectors
  EntityType: entitytypes
  EventType: eventtypes
  Label: labels
  List: lists
  Outcome: outcomes
  Variable: variables
fsx:
  Backup: backups
  DataRepositoryAssociation: datarepositoryassociations
  FileCache: filecaches
  S3AccessPointAttachment: s3accesspointattachments
gamelift:
  Alias: aliases
  Build: builds
  ContainerFleet: containerfleets
  ContainerGroupDefinition: containergroupdefinitions
  Fleet: fleets
  GameServerGroup: gameservergroups
  GameSessionQueue: gamesessionqueues
  Location: locations
  MatchmakingConfiguration: matchmakingconfigurations
  MatchmakingRuleSet: matchmakingrulesets
  Script: scripts
globalaccelerator:
  Accelerator: accelerators
  CrossAccountAttachment: crossaccountattachments
  EndpointGroup: endpointgroups
  Listener: listeners
glue:
  Blueprint: blueprints
  Catalog: catalogs
  Classifier: classifiers
  Connection: connections
  ConnectionType: connectiontypes
  Crawler: crawlers
  CustomEntityType: customentitytypes
  DataCatalogEncryptionSettings: datacatalogencryptionsettingses
  DataQualityRuleset: dataqualityrulesets
  Database: databases
  IdentityCenterConfiguration: identitycenterconfigurations
  Integration: integrations
  IntegrationResourceProperty: integrationresourceproperties
  Job: jobs
  MlTransform: mltransforms
  Partition: partitions
  Registry: registries
  Schema: schemas
  SchemaVersion: schemaversions
  SchemaVersionMetadata: schemaversionmetadatas
  SecurityConfiguration: securityconfigurations
  Session: sessions
  TableOptimizer: tableoptimizers
  Trigger: triggers
  UsageProfile: usageprofiles
  UserDefinedFunction: userdefinedfunctions
  Workflow: workflows
grafana:
  Workspace: workspaces
greengrassv2:
  ComponentVersion: componentversions
  Deployment: deployments
groundstation:
  Config: configs
  DataflowEndpointGroup: dataflowendpointgroups
  DataflowEndpointGroupV2: dataflowendpointgroupv2s
  MissionProfile: missionprofiles
guardduty:
  CustomDetectionRuleAssociation: customdetectionruleassociations
  Detector: detectors
  Filter: filters
  IpSet: ipsets
  MalwareProtectionPlan: malwareprotectionplans
  Master: masters
  Member: members
  PublishingDestination: publishingdestinations
  ThreatEntitySet: threatentitysets
  ThreatIntelSet: threatintelsets
  TrustedEntitySet: trustedentitysets
healthlake:
  DataTransformationProfile: datatransformationprofiles
  FhirDatastore: fhirdatastores
iam:
  Group: groups
  GroupPolicy: grouppolicies
  RolePolicy: rolepolicies
  SamlProvider: samlproviders
  ServerCertificate: servercertificates
  ServiceLinkedRole: servicelinkedroles
  User: users
  UserPolicy: userpolicies
  VirtualMfaDevice: virtualmfadevices
identitystore:
  Group: groups
  GroupMembership: groupmemberships
  User: users
imagebuilder:
  Component: components
  ContainerRecipe: containerrecipes
  DistributionConfiguration: distributionconfigurations
  Image: images
  ImagePipeline: imagepipelines
  ImageRecipe: imagerecipes
  InfrastructureConfiguration: infrastructureconfigurations
  LifecyclePolicy: lifecyclepolicies
  Workflow: workflows
inspector2:
  CisScanConfiguration: cisscanconfigurations
  CodeSecurityIntegration: codesecurityintegrations
  CodeSecurityScanConfiguration: codesecurityscanconfigurations
  Connector: connectors
  Filter: filters
interconnect:
  Connection: connections
internetmonitor:
  Monitor: monitors
invoicing:
  InvoiceUnit: invoiceunits
  ProcurementPortalPreference: procurementportalpreferences
iot:
  AccountAuditConfiguration: accountauditconfigurations
  Authorizer: authorizers
  BillingGroup: billinggroups
  CaCertificate: cacertificates
  Certificate: certificates
  CertificateProvider: certificateproviders
  Command: commands
  CustomMetric: custommetrics
  Dimension: dimensions
  DomainConfiguration: domainconfigurations
  EncryptionConfiguration: encryptionconfigurations
  FleetMetric: fleetmetrics
  Job: jobs
  JobTemplate: jobtemplates
  Logging: loggings
  MitigationAction: mitigationactions
  Policy: policies
  ProvisioningTemplate: provisioningtemplates
  ResourceSpecificLogging: resourcespecificloggings
  RoleAlias: rolealiases
  ScheduledAudit: scheduledaudits
  SecurityProfile: securityprofiles
  SoftwarePackage: softwarepackages
  SoftwarePackageVersion: softwarepackageversions
  Stream: streams
  Thing: things
  ThingGroup: thinggroups
  ThingPrincipalAttachment: thingprincipalattachments
  ThingType: thingtypes
  TopicRule: topicrules
  TopicRuleDestination: topicruledestinations
iotdeviceadvisor:
  SuiteDefinition: suitedefinitions
iotevents:
  AlarmModel: alarmmodels
  DetectorModel: detectormodels
  Input: inputs
iotfleetwise:
  Campaign: campaigns
  DecoderManifest: decodermanifests
  Fleet: fleets
  ModelManifest: modelmanifests
  SignalCatalog: signalcatalogs
  StateTemplate: statetemplates
  Vehicle: vehicles
iotsecuretunneling:
  Tunnel: tunnels
iotsitewise:
  AccessPolicy: accesspolicies
  Application: applications
  Asset: assets
  AssetModel: assetmodels
  ComputationModel: computationmodels
  Dashboard: dashboards
  Dataset: datasets
  Gateway: gateways
  Pipeline: pipelines
  Portal: portals
  Project: projects
  Task: tasks
  Workspace: workspaces
iottwinmaker:
  ComponentType: componenttypes
  Entity: entities
  Scene: scenes
  SyncJob: syncjobs
  Workspace: workspaces
iotwireless:
  Destination: destinations
  DeviceProfile: deviceprofiles
  FuotaTask: fuotatasks
  MulticastGroup: multicastgroups
  NetworkAnalyzerConfiguration: networkanalyzerconfigurations
  PartnerAccount: partneraccounts
  ServiceProfile: serviceprofiles
  TaskDefinition: taskdefinitions
  WirelessDevice: wirelessdevices
  WirelessDeviceImportTask: wirelessdeviceimporttasks
  WirelessGateway: wirelessgateways
ivs:
  Channel: channels
  EncoderConfiguration: encoderconfigurations
  IngestConfiguration: ingestconfigurations
  PlaybackKeyPair: playbackkeypairs
  PlaybackRestrictionPolicy: playbackrestrictionpolicies
  PublicKey: publickeys
  RecordingConfiguration: recordingconfigurations
  Stage: stages
  StorageConfiguration: storageconfigurations
  StreamKey: streamkeys
ivschat:
  LoggingConfiguration: loggingconfigurations
  Room: rooms
kafka:
  Channel: channels
kafkaconnect:
  Connector: connectors
  CustomPlugin: customplugins
  WorkerConfiguration: workerconfigurations
kendra:
  DataSource: datasources
  Faq: faqs
  FeaturedResultsSet: featuredresultssets
  Index: indexes
  QuerySuggestionsBlockList: querysuggestionsblocklists
  Thesaurus: thesauruses
kendra-ranking:
  ExecutionPlan: executionplans
keyspaces:
  Keyspace: keyspaces
  Table: tables
  Type: types
kinesis:
  Channel: channels
  ResourcePolicy: resourcepolicies
  Stream: streams
  StreamConsumer: streamconsumers
kinesisanalyticsv2:
  Application: applications
kinesisvideo:
  SignalingChannel: signalingchannels
  Stream: streams
kms:
  ReplicaKey: replicakeys
lakeformation:
  DataCellsFilter: datacellsfilters
  PrincipalPermissions: principalpermissionses
  Tag: tags
  TagAssociation: tagassociations
lambda:
  Alias: aliases
  CapacityProvider: capacityproviders
  CodeSigningConfig: codesigningconfigs
  EventInvokeConfig: eventinvokeconfigs
  EventSourceMapping: eventsourcemappings
  Function: functions
  LayerVersion: layerversions
  LayerVersionPermission: layerversionpermissions
  MicrovmImage: microvmimages
  NetworkConnector: networkconnectors
  Permission: permissions
  ResourcePolicy: resourcepolicies
  Url: urls
  Version: versions
  WebFunction: webfunctions
  WebFunctionEndpoint: webfunctionendpoints
  WebFunctionRevision: webfunctionrevisions
launch-wizard:
  Deployment: deployments
lexv2-models:
  Bot: bots
  BotAlias: botaliases
  BotVersion: botversions
  ResourcePolicy: resourcepolicies
license-manager:
  Grant: grants
  License: licenses
  LicenseAssetGroup: licenseassetgroups
  LicenseAssetRuleSet: licenseassetrulesets
lightsail:
  Alarm: alarms
  Bucket: buckets
  Certificate: certificates
  ContactMethod: contactmethods
  Container: containers
  Database: databases
  DatabaseSnapshot: databasesnapshots
  Disk: disks
  DiskSnapshot: disksnapshots
  Distribution: distributions
  Domain: domains
  Instance: instances
  InstanceSnapshot: instancesnapshots
  KeyPair: keypairs
  LoadBalancer: loadbalancers
  LoadBalancerTlsCertificate: loadbalancertlscertificates
  StaticIp: staticips
location:
  ApiKey: apikeys
  GeofenceCollection: geofencecollections
  Map: maps
  PlaceIndex: placeindexes
  RouteCalculator: routecalculators
  Tracker: trackers
  TrackerConsumer: trackerconsumers
logs:
  AccountPolicy: accountpolicies
  Delivery: deliveries
  DeliveryDestination: deliverydestinations
  DeliverySource: deliverysources
  Destination: destinations
  Integration: integrations
  LogAnomalyDetector: loganomalydetectors
  LogStream: logstreams
  MetricFilter: metricfilters
  QueryDefinition: querydefinitions
  ResourcePolicy: resourcepolicies
  ScheduledQuery: scheduledqueries
  StorageTierPolicy: storagetierpolicies
  SubscriptionFilter: subscriptionfilters
  Transformer: transformers
lookoutequipment:
  InferenceScheduler: inferenceschedulers
lookoutvision:
  Project: projects
m2:
  Application: applications
  Deployment: deployments
  Environment: environments
macie2:
  AllowList: allowlists
  CustomDataIdentifier: customdataidentifiers
  FindingsFilter: findingsfilters
  Member: members
  Session: sessions
managedblockchain:
  Accessor: accessors
mediaconnect:
  Bridge: bridges
  BridgeOutput: bridgeoutputs
  BridgeSource: bridgesources
  Flow: flows
  FlowEntitlement: flowentitlements
  FlowMediaStream: flowmediastreams
  FlowOutput: flowoutputs
  FlowSource: flowsources
  FlowVpcInterface: flowvpcinterfaces
  Gateway: gateways
  RouterInput: routerinputs
  RouterNetworkInterface: routernetworkinterfaces
  RouterOutput: routeroutputs
mediaconvert:
  JobTemplate: jobtemplates
  Preset: presets
  Queue: queues
medialive:
  ChannelPlacementGroup: channelplacementgroups
  CloudWatchAlarmTemplate: cloudwatchalarmtemplates
  CloudWatchAlarmTemplateGroup: cloudwatchalarmtemplategroups
  Cluster: clusters
  EventBridgeRuleTemplate: eventbridgeruletemplates
  EventBridgeRuleTemplateGroup: eventbridgeruletemplategroups
  Multiplex: multiplexes
  Multiplexprogram: multiplexprograms
  Network: networks
  Node: nodes
  SdiSource: sdisources
  SignalMap: signalmaps
mediapackage:
  Asset: assets
  Channel: channels
  OriginEndpoint: originendpoints
  PackagingConfiguration: packagingconfigurations
  PackagingGroup: packaginggroups
mediapackagev2:
  Channel: channels
  ChannelGroup: channelgroups
  ChannelPolicy: channelpolicies
  OriginEndpoint: originendpoints
  OriginEndpointPolicy: originendpointpolicies
mediatailor:
  Channel: channels
  ChannelPolicy: channelpolicies
  Function: functions
  LiveSource: livesources
  PlaybackConfiguration: playbackconfigurations
  PrefetchSchedule: prefetchschedules
  Program: programs
  SourceLocation: sourcelocations
  VodSource: vodsources
medical-imaging:
  Datastore: datastores
memorydb:
  Acl: acls
  Cluster: clusters
  MultiRegionCluster: multiregionclusters
  ParameterGroup: parametergroups
  Snapshot: snapshots
  SubnetGroup: subnetgroups
  User: users
mgn:
  Connector: connectors
  LaunchConfigurationTemplate: launchconfigurationtemplates
  NetworkMigrationDefinition: networkmigrationdefinitions
migration-hub-refactor-spaces:
  Application: applications
  Environment: environments
  Route: routes
  Service: services
mpa:
  ApprovalTeam: approvalteams
  IdentitySource: identitysources
mq:
  Broker: brokers
  Configuration: configurations
mwaa:
  Environment: environments
mwaa-serverless:
  Workflow: workflows
neptune:
  DbCluster: dbclusters
  DbClusterParameterGroup: dbclusterparametergroups
  DbInstance: dbinstances
  DbParameterGroup: dbparametergroups
  DbSubnetGroup: dbsubnetgroups
  EventSubscription: eventsubscriptions
  GlobalCluster: globalclusters
neptune-graph:
  Graph: graphs
  GraphSnapshot: graphsnapshots
  PrivateGraphEndpoint: privategraphendpoints
network-firewall:
  ContainerAssociation: containerassociations
  Firewall: firewalls
  FirewallPolicy: firewallpolicies
  LoggingConfiguration: loggingconfigurations
  RuleGroup: rulegroups
  TlsInspectionConfiguration: tlsinspectionconfigurations
  VpcEndpointAssociation: vpcendpointassociations
network-security-manager:
  Deployment: deployments
  Rule: rules
  Scope: scopes
  Template: templates
networkflowmonitor:
  Monitor: monitors
  Scope: scopes
networkmanager:
  ConnectAttachment: connectattachments
  ConnectPeer: connectpeers
  CoreNetwork: corenetworks
  CoreNetworkPrefixListAssociation: corenetworkprefixlistassociations
  CustomerGatewayAssociation: customergatewayassociations
  Device: devices
  DirectConnectGatewayAttachment: directconnectgatewayattachments
  GlobalNetwork: globalnetworks
  Link: links
  LinkAssociation: linkassociations
  Site: sites
  SiteToSiteVpnAttachment: sitetositevpnattachments
  TransitGatewayPeering: transitgatewaypeerings
  TransitGatewayRegistration: transitgatewayregistrations
  TransitGatewayRouteTableAttachment: transitgatewayroutetableattachments
  VpcAttachment: vpcattachments
networkmonitor:
  Monitor: monitors
notifications:
  ChannelAssociation: channelassociations
  EventRule: eventrules
  ManagedNotificationAccountContactAssociation: managednotificationaccountcontactassociations
  ManagedNotificationAdditionalChannelAssociation: managednotificationadditionalchannelassociations
  NotificationConfiguration: notificationconfigurations
  NotificationHub: notificationhubs
  OrganizationalUnitAssociation: organizationalunitassociations
notificationscontacts:
  EmailContact: emailcontacts
nova-act:
  WorkflowDefinition: workflowdefinitions
oam:
  Link: links
  Sink: sinks
observabilityadmin:
  DatasetIntegration: datasetintegrations
  OrganizationCentralizationRule: organizationcentralizationrules
  OrganizationTelemetryRule: organizationtelemetryrules
  S3TableIntegration: s3tableintegrations
  TelemetryEnrichment: telemetryenrichments
  TelemetryPipelines: telemetrypipelineses
  TelemetryRule: telemetryrules
odb:
  CloudAutonomousVmCluster: cloudautonomousvmclusters
  CloudExadataInfrastructure: cloudexadatainfrastructures
  CloudVmCluster: cloudvmclusters
  OdbNetwork: odbnetworks
  OdbPeeringConnection: odbpeeringconnections
omics:
  AnnotationStore: annotationstores
  Configuration: configurations
  ReferenceStore: referencestores
  RunCache: runcaches
  RunGroup: rungroups
  SequenceStore: sequencestores
  VariantStore: variantstores
  Workflow: workflows
  WorkflowVersion: workflowversions
opensearch:
  Application: applications
  DataSource: datasources
  Domain: domains
opensearchserverless:
  AccessPolicy: accesspolicies
  Collection: collections
  CollectionGroup: collectiongroups
  CollectionIndex: collectionindexes
  Index: indexes
  LifecyclePolicy: lifecyclepolicies
  SecurityConfig: securityconfigs
  SecurityPolicy: securitypolicies
  VpcEndpoint: vpcendpoints
organizations:
  Account: accounts
  Organization: organizations
  OrganizationalUnit: organizationalunits
  Policy: policies
  ResourcePolicy: resourcepolicies
osis:
  Pipeline: pipelines
outposts:
  Outpost: outposts
  Site: sites
payment-cryptography:
  Alias: aliases
  Key: keys
pca-connector-ad:
  Connector: connectors
  DirectoryRegistration: directoryregistrations
  ServicePrincipalName: serviceprincipalnames
  Template: templates
  TemplateGroupAccessControlEntry: templategroupaccesscontrolentries
pca-connector-scep:
  Challenge: challenges
  Connector: connectors
pcs:
  Cluster: clusters
  ComputeNodeGroup: computenodegroups
  Queue: queues
personalize:
  Dataset: datasets
  DatasetGroup: datasetgroups
  EventTracker: eventtrackers
  Filter: filters
  MetricAttribution: metricattributions
  Schema: schemas
  Solution: solutions
pi:
  PerfReports: perfreportses
pinpoint:
  InAppTemplate: inapptemplates
pinpoint-sms-voice-v2:
  ConfigurationSet: configurationsets
  OptOutList: optoutlists
  PhoneNumber: phonenumbers
  Pool: pools
  ProtectConfiguration: protectconfigurations
  Registration: registrations
  RegistrationAttachment: registrationattachments
  ResourcePolicy: resourcepolicies
  SenderId: senderids
  VerifiedDestinationNumber: verifieddestinationnumbers
pipes:
  Pipe: pipes
pricing-plan-manager:
  Subscription: subscriptions
proton:
  EnvironmentAccountConnection: environmentaccountconnections
  EnvironmentTemplate: environmenttemplates
  ServiceTemplate: servicetemplates
qbusiness:
  Application: applications
  DataAccessor: dataaccessors
  DataSource: datasources
  Index: indexes
  Permission: permissions
  Plugin: plugins
  Retriever: retrievers
  WebExperience: webexperiences
quicksight:
  ActionConnector: actionconnectors
  Agent: agents
  Analysis: analyses
  ApprovalPolicy: approvalpolicies
  CustomPermissions: custompermissionses
  Customization: customizations
  Dashboard: dashboards
  DataSet: datasets
  DataSource: datasources
  DlpSetting: dlpsettings
  Flow: flows
  Folder: folders
  KnowledgeBase: knowledgebases
  LimitsProfile: limitsprofiles
  OauthClientApplication: oauthclientapplications
  RefreshSchedule: refreshschedules
  Space: spaces
  Template: templates
  Theme: themes
  Topic: topics
  TopicV2: topicv2s
  VpcConnection: vpcconnections
ram:
  Permission: permissions
  PermissionAssociation: permissionassociations
  PrincipalAssociation: principalassociations
  ResourceAssociation: resourceassociations
  ResourceShare: resourceshares
  SourceAssociation: sourceassociations
rbin:
  Rule: rules
rds:
  ClusterSnapshot: clustersnapshots
  CustomDbEngineVersion: customdbengineversions
  DbCluster: dbclusters
  DbClusterParameterGroup: dbclusterparametergroups
  DbParameterGroup: dbparametergroups
  DbProxy: dbproxies
  DbProxyEndpoint: dbproxyendpoints
  DbProxyTargetGroup: dbproxytargetgroups
  DbShardGroup: dbshardgroups
  DbSnapshot: dbsnapshots
  EventSubscription: eventsubscriptions
  GlobalCluster: globalclusters
  Integration: integrations
  OptionGroup: optiongroups
redshift:
  Cluster: clusters
  ClusterParameterGroup: clusterparametergroups
  ClusterSubnetGroup: clustersubnetgroups
  EndpointAccess: endpointaccesses
  EndpointAuthorization: endpointauthorizations
  EventSubscription: eventsubscriptions
  Integration: integrations
  Qev2IdcApplication: qev2idcapplications
  RedshiftIdcApplication: redshiftidcapplications
  ScheduledAction: scheduledactions
  Snapshot: snapshots
  SnapshotCopyGrant: snapshotcopygrants
  SnapshotSchedule: snapshotschedules
  UsageLimit: usagelimits
redshift-serverless:
  Namespace: namespaces
  Snapshot: snapshots
  Workgroup: workgroups
rekognition:
  Collection: collections
  Dataset: datasets
  Project: projects
  StreamProcessor: streamprocessors
resiliencehub:
  App: apps
  ResiliencyPolicy: resiliencypolicies
resiliencehubv2:
  Policy: policies
  Service: services
  ServiceFunction: servicefunctions
  System: systems
  UserJourney: userjourneys
resource-explorer-2:
  DefaultViewAssociation: defaultviewassociations
  Index: indexes
  View: views
resource-groups:
  Group: groups
  TagSyncTask: tagsynctasks
rolesanywhere:
  Crl: crls
  Profile: profiles
  TrustAnchor: trustanchors
route53:
  CidrCollection: cidrcollections
  DelegationSet: delegationsets
  Dnssec: dnssecs
  HealthCheck: healthchecks
  HostedZone: hostedzones
  KeySigningKey: keysigningkeys
  QueryLoggingConfig: queryloggingconfigs
  TrafficPolicy: trafficpolicies
  TrafficPolicyInstance: trafficpolicyinstances
route53-recovery-control-config:
  Cluster: clusters
  ControlPanel: controlpanels
  RoutingControl: routingcontrols
  SafetyRule: safetyrules
route53-recovery-readiness:
  Cell: cells
  ReadinessCheck: readinesschecks
  RecoveryGroup: recoverygroups
  ResourceSet: resourcesets
route53globalresolver:
  AccessSource: accesssources
  AccessToken: accesstokens
  DnsView: dnsviews
  FirewallDomainList: firewalldomainlists
  FirewallRule: firewallrules
  GlobalResolver: globalresolvers
  HostedZoneAssociation: hostedzoneassociations
route53profiles:
  Profile: profiles
  ProfileAssociation: profileassociations
  ProfileResourceAssociation: profileresourceassociations
route53resolver:
  FirewallDomainList: firewalldomainlists
  FirewallRuleGroup: firewallrulegroups
  FirewallRuleGroupAssociation: firewallrulegroupassociations
  OutpostResolver: outpostresolvers
  ResolverConfig: resolverconfigs
  ResolverDnssecConfig: resolverdnssecconfigs
  ResolverEndpoint: resolverendpoints
  ResolverQueryLoggingConfig: resolverqueryloggingconfigs
  ResolverQueryLoggingConfigAssociation: resolverqueryloggingconfigassociations
  ResolverRule: resolverrules
  ResolverRuleAssociation: resolverruleassociations
rtbfabric:
  InboundExternalLink: inboundexternallinks
  Link: links
  LinkRoutingRule: linkroutingrules
  OutboundExternalLink: outboundexternallinks
  RequesterGateway: requestergateways
  ResponderGateway: respondergateways
rum:
  AppMonitor: appmonitors
s3:
  AccessGrant: accessgrants
  AccessGrantsInstance: accessgrantsinstances
  AccessGrantsLocation: accessgrantslocations
  AccessPoint: accesspoints
  BucketPolicy: bucketpolicies
  MultiRegionAccessPoint: multiregionaccesspoints
  MultiRegionAccessPointPolicy: multiregionaccesspointpolicies
  StorageLens: storagelenses
  StorageLensGroup: storagelensgroups
s3express:
  AccessPoint: accesspoints
  BucketPolicy: bucketpolicies
  DirectoryBucket: directorybuckets
s3files:
  AccessPoint: accesspoints
  FileSystem: filesystems
  FileSystemPolicy: filesystempolicies
  MountTarget: mounttargets
s3objectlambda:
  AccessPoint: accesspoints
  AccessPointPolicy: accesspointpolicies
s3outposts:
  AccessPoint: accesspoints
  Bucket: buckets
  BucketPolicy: bucketpolicies
  Endpoint: endpoints
s3tables:
  Namespace: namespaces
  Table: tables
  TableBucket: tablebuckets
  TableBucketPolicy: tablebucketpolicies
  TablePolicy: tablepolicies
s3vectors:
  Index: indexes
  VectorBucket: vectorbuckets
  VectorBucketPolicy: vectorbucketpolicies
sagemaker:
  Action: actions
  AiWorkloadConfig: aiworkloadconfigs
  Algorithm: algorithms
  App: apps
  AppImageConfig: appimageconfigs
  Artifact: artifacts
  Cluster: clusters
  ClusterSchedulerConfig: clusterschedulerconfigs
  CodeRepository: coderepositories
  Context: contexts
  DataQualityJobDefinition: dataqualityjobdefinitions
  Device: devices
  DeviceFleet: devicefleets
  Domain: domains
  Endpoint: endpoints
  EndpointConfig: endpointconfigs
  Experiment: experiments
  FeatureGroup: featuregroups
  Hub: hubs
  HumanTaskUi: humantaskuis
  Image: images
  ImageVersion: imageversions
  InferenceComponent: inferencecomponents
  InferenceExperiment: inferenceexperiments
  MlflowApp: mlflowapps
  MlflowTrackingServer: mlflowtrackingservers
  Model: models
  ModelBiasJobDefinition: modelbiasjobdefinitions
  ModelCard: modelcards
  ModelExplainabilityJobDefinition: modelexplainabilityjobdefinitions
  ModelPackage: modelpackages
  ModelPackageGroup: modelpackagegroups
  ModelQualityJobDefinition: modelqualityjobdefinitions
  MonitoringSchedule: monitoringschedules
  NotebookInstance: notebookinstances
  NotebookInstanceLifecycleConfig: notebookinstancelifecycleconfigs
  PartnerApp: partnerapps
  Pipeline: pipelines
  ProcessingJob: processingjobs
  Project: projects
  Space: spaces
  StudioLifecycleConfig: studiolifecycleconfigs
  TrialComponent: trialcomponents
  UserProfile: userprofiles
  Workforce: workforces
  Workteam: workteams
scheduler:
  ScheduleGroup: schedulegroups
schemas:
  Discoverer: discoverers
  Registry: registries
  RegistryPolicy: registrypolicies
  Schema: schemas
sdb:
  Domain: domains
secretsmanager:
  ResourcePolicy: resourcepolicies
  RotationSchedule: rotationschedules
  SecretTargetAttachment: secrettargetattachments
securityagent:
  AgentSpace: agentspaces
  Application: applications
  Artifact: artifacts
  Pentest: pentests
  SecurityRequirementPack: securityrequirementpacks
  TargetDomain: targetdomains
securityhub:
  AggregatorV2: aggregatorv2s
  AutomationRule: automationrules
  AutomationRuleV2: automationrulev2s
  ConfigurationPolicy: configurationpolicies
  Connector: connectors
  ConnectorV2: connectorv2s
  DelegatedAdmin: delegatedadmins
  FindingAggregator: findingaggregators
  Hub: hubs
  HubV2: hubv2s
  Insight: insights
  OrganizationConfiguration: organizationconfigurations
  PolicyAssociation: policyassociations
  ProductSubscription: productsubscriptions
  SecurityControl: securitycontrols
  Standard: standards
securitylake:
  AwsLogSource: awslogsources
  DataLake: datalakes
  Subscriber: subscribers
  SubscriberNotification: subscribernotifications
serverlessrepo:
  Application: applications
servicecatalog:
  AcceptedPortfolioShare: acceptedportfolioshares
  CloudFormationProduct: cloudformationproducts
  CloudFormationProvisionedProduct: cloudformationprovisionedproducts
  LaunchNotificationConstraint: launchnotificationconstraints
  LaunchRoleConstraint: launchroleconstraints
  LaunchTemplateConstraint: launchtemplateconstraints
  Portfolio: portfolios
  PortfolioPrincipalAssociation: portfolioprincipalassociations
  PortfolioProductAssociation: portfolioproductassociations
  PortfolioShare: portfolioshares
  ResourceUpdateConstraint: resourceupdateconstraints
  ServiceAction: serviceactions
  ServiceActionAssociation: serviceactionassociations
  StackSetConstraint: stacksetconstraints
  TagOption: tagoptions
  TagOptionAssociation: tagoptionassociations
servicecatalog-appregistry:
  Application: applications
  AttributeGroup: attributegroups
  AttributeGroupAssociation: attributegroupassociations
  ResourceAssociation: resourceassociations
servicediscovery:
  HttpNamespace: httpnamespaces
  Instance: instances
  PrivateDnsNamespace: privatednsnamespaces
  PublicDnsNamespace: publicdnsnamespaces
  Service: services
ses:
  ConfigurationSet: configurationsets
  ConfigurationSetEventDestination: configurationseteventdestinations
  ContactList: contactlists
  CustomVerificationEmailTemplate: customverificationemailtemplates
  DedicatedIpPool: dedicatedippools
  EmailIdentity: emailidentities
  EmailIdentityCertificate: emailidentitycertificates
  MailManagerAddonInstance: mailmanageraddoninstances
  MailManagerAddonSubscription: mailmanageraddonsubscriptions
  MailManagerAddressList: mailmanageraddresslists
  MailManagerArchive: mailmanagerarchives
  MailManagerIngressPoint: mailmanageringresspoints
  MailManagerRelay: mailmanagerrelays
  MailManagerRuleSet: mailmanagerrulesets
  MailManagerTrafficPolicy: mailmanagertrafficpolicies
  MultiRegionEndpoint: multiregionendpoints
  ReceiptFilter: receiptfilters
  ReceiptRule: receiptrules
  ReceiptRuleSet: receiptrulesets
  Template: templates
  Tenant: tenants
  VdmAttributes: vdmattributeses
shield:
  DrtAccess: drtaccesses
  ProactiveEngagement: proactiveengagements
  Protection: protections
  ProtectionGroup: protectiongroups
signer:
  ProfilePermission: profilepermissions
  SigningProfile: signingprofiles
sns:
  TopicInlinePolicy: topicinlinepolicies
sqs:
  QueueInlinePolicy: queueinlinepolicies
ssm:
  Association: associations
  CloudConnector: cloudconnectors
  Document: documents
  MaintenanceWindow: maintenancewindows
  MaintenanceWindowTarget: maintenancewindowtargets
  MaintenanceWindowTask: maintenancewindowtasks
  OpsItem: opsitems
  PatchBaseline: patchbaselines
  ResourceDataSync: resourcedatasyncs
  ResourcePolicy: resourcepolicies
  ServiceSetting: servicesettings
ssm-contacts:
  Contact: contacts
  ContactChannel: contactchannels
  Plan: plans
  Rotation: rotations
ssm-guiconnect:
  Preferences: preferenceses
ssm-incidents:
  ReplicationSet: replicationsets
  ResponsePlan: responseplans
ssm-quicksetup:
  ConfigurationManager: configurationmanagers
  LifecycleAutomation: lifecycleautomations
ssm-sap:
  Application: applications
sso-admin:
  Application: applications
  ApplicationAssignment: applicationassignments
  Assignment: assignments
  Instance: instances
  InstanceAccessControlAttributeConfiguration: instanceaccesscontrolattributeconfigurations
  PermissionSet: permissionsets
stepfunctions:
  Activity: activities
  StateMachine: statemachines
  StateMachineAlias: statemachinealiases
  StateMachineVersion: statemachineversions
storagegateway:
  Tape: tapes
  TapePool: tapepools
  Volume: volumes
supplychain:
  DataIntegrationFlow: dataintegrationflows
  Dataset: datasets
  Namespace: namespaces
support-app:
  AccountAlias: accountaliases
  SlackChannelConfiguration: slackchannelconfigurations
  SlackWorkspaceConfiguration: slackworkspaceconfigurations
supportauthz:
  SupportPermit: supportpermits
synthetics:
  Canary: canaries
  Group: groups
textract:
  Adapter: adapters
timestream-influxdb:
  InfluxDbCluster: influxdbclusters
  InfluxDbInstance: influxdbinstances
timestream-query:
  ScheduledQuery: scheduledqueries
timestream-write:
  Database: databases
  Table: tables
transcribe:
  CallAnalyticsCategory: callanalyticscategories
  MedicalVocabulary: medicalvocabularies
  Vocabulary: vocabularies
  VocabularyFilter: vocabularyfilters
transfer:
  Agreement: agreements
  Certificate: certificates
  Connector: connectors
  HostKey: hostkeys
  Profile: profiles
  Server: servers
  User: users
  WebApp: webapps
  Workflow: workflows
translate:
  ParallelData: paralleldatas
  Terminology: terminologies
uxc:
  AccountCustomization: accountcustomizations
verifiedpermissions:
  IdentitySource: identitysources
  Policy: policies
  PolicyStore: policystores
  PolicyStoreAlias: policystorealiases
  PolicyTemplate: policytemplates
vpc-lattice:
  AccessLogSubscription: accesslogsubscriptions
  AuthPolicy: authpolicies
  DomainVerification: domainverifications
  Listener: listeners
  ResourceConfiguration: resourceconfigurations
  ResourceGateway: resourcegateways
  ResourcePolicy: resourcepolicies
  Rule: rules
  Service: services
  ServiceNetwork: servicenetworks
  ServiceNetworkResourceAssociation: servicenetworkresourceassociations
  ServiceNetworkServiceAssociation: servicenetworkserviceassociations
  ServiceNetworkVpcAssociation: servicenetworkvpcassociations
  TargetGroup: targetgroups
wafv2:
  IpSet: ipsets
  LoggingConfiguration: loggingconfigurations
  RegexPatternSet: regexpatternsets
  RuleGroup: rulegroups
  WebAcl: webacls
  WebAclAssociation: webaclassociations
wellarchitected:
  AgentContext: agentcontexts
  AgentGoal: agentgoals
  AgentProfile: agentprofiles
  Lens: lenses
  Profile: profiles
  ReviewTemplate: reviewtemplates
  Workload: workloads
wickr:
  Network: networks
wisdom:
  AiAgent: aiagents
  AiAgentVersion: aiagentversions
  AiGuardrail: aiguardrails
  AiGuardrailVersion: aiguardrailversions
  AiPrompt: aiprompts
  AiPromptVersion: aipromptversions
  Assistant: assistants
  AssistantAssociation: assistantassociations
  Content: contents
  ContentAssociation: contentassociations
  KnowledgeBase: knowledgebases
  MessageTemplate: messagetemplates
  MessageTemplateVersion: messagetemplateversions
  QuickResponse: quickresponses
workspaces:
  ConnectionAlias: connectionaliases
  Workspace: workspaces
  WorkspaceIpGroup: workspaceipgroups
  WorkspacesPool: workspacespools
workspaces-instances:
  Volume: volumes
  VolumeAssociation: volumeassociations
  WorkspaceInstance: workspaceinstances
workspaces-thin-client:
  Environment: environments
workspaces-web:
  BrowserSettings: browsersettingses
  DataProtectionSettings: dataprotectionsettingses
  IdentityProvider: identityproviders
  IpAccessSettings: ipaccesssettingses
  NetworkSettings: networksettingses
  Portal: portals
  SessionLogger: sessionloggers
  TrustStore: truststores
  UserAccessLoggingSettings: useraccessloggingsettingses
  UserSettings: usersettingses
xray:
  Group: groups
  ResourcePolicy: resourcepolicies
  SamplingRule: samplingrules
  TransactionSearchConfig: transactionsearchconfigs
