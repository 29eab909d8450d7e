# The secrets that neither their names nor the services' models give away. The list is model-labelled.
types {
  secrets = {
    "Amplify::Webhook"                           = ["WebhookUrl"]
    "ApiGateway::ApiKey"                         = ["Value"]
    "AppSync::ApiKey"                            = ["ApiKey"]
    "CodeBuild::SourceCredential"                = ["Token"]
    "Cognito::UserPoolIdentityProvider"          = ["ProviderDetails"]
    "EC2::IpamExternalResourceVerificationToken" = ["TokenValue"]
    "IVS::IngestConfiguration"                   = ["StreamKey"]
    "IVS::StreamKey"                             = ["Value"]
    "Route53GlobalResolver::AccessToken"         = ["Value"]
    "Transfer::HostKey"                          = ["HostKeyBody"]
  }
}
