types {
  groups = {
    AmazonMQ                     = "mq"
    APS                          = "amp"
    BCM                          = "bcm-dashboards"
    Cases                        = "connectcases"
    Cassandra                    = "keyspaces"
    CertificateManager           = "acm"
    Cognito                      = "cognito-idp"
    "Cognito::IdentityPool"      = "cognito-identity"
    DirectoryService             = "ds"
    ElasticLoadBalancing         = "elb"
    ElasticLoadBalancingV2       = "elbv2"
    EventSchemas                 = "schemas"
    EventsV2                     = "eventbridgev2"
    HealthAgent                  = "connecthealth"
    HealthImaging                = "medical-imaging"
    InspectorV2                  = "inspector2"
    IoTCoreDeviceAdvisor         = "iotdeviceadvisor"
    KinesisFirehose              = "firehose"
    Lex                          = "lexv2-models"
    Macie                        = "macie2"
    MSK                          = "kafka"
    OpenSearchService            = "opensearch"
    RefactorSpaces               = "migration-hub-refactor-spaces"
    Route53RecoveryControl       = "route53-recovery-control-config"
    SCN                          = "supplychain"
    SMSVOICE                     = "pinpoint-sms-voice-v2"
    SSO                          = "sso-admin"
    SystemsManagerSAP            = "ssm-sap"
    Timestream                   = "timestream-write"
    "Timestream::InfluxDB"       = "timestream-influxdb"
    "Timestream::ScheduledQuery" = "timestream-query"
  }

  sdk_kinds = {
    "EC2::EIP"              = "ec2.ElasticIp"
    "IAM::ManagedPolicy"    = "iam.Policy"
    "IAM::OIDCProvider"     = "iam.OpenIdConnectProvider"
    "MSK::BatchScramSecret" = "kafka.ScramSecretAssociation"
  }

  global = ["CloudFront", "IAM", "Organizations", "Route53"]
}
