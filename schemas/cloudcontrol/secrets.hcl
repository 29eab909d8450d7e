# The secrets that neither their names nor the services' models give away. The list is model-labelled.
types {
  secrets = {
    "Amplify::Webhook"                           = ["WebhookUrl"]
    "ApiGateway::ApiKey"                         = ["Value"]
    "CodeBuild::SourceCredential"                = ["Token"]
    "Cognito::UserPoolIdentityProvider"          = ["ProviderDetails"]
    "EC2::IpamExternalResourceVerificationToken" = ["TokenValue"]
    "IVS::IngestConfiguration"                   = ["StreamKey"]
    "IVS::StreamKey"                             = ["Value"]
    "Route53GlobalResolver::AccessToken"         = ["Value"]
    "Transfer::HostKey"                          = ["HostKeyBody"]

    "IoTWireless::WirelessDevice" = [
      "LoRaWAN.AbpV10x.SessionKeys.AppSKey", "LoRaWAN.AbpV10x.SessionKeys.NwkSKey", "LoRaWAN.AbpV11.SessionKeys.AppSKey",
      "LoRaWAN.AbpV11.SessionKeys.FNwkSIntKey", "LoRaWAN.AbpV11.SessionKeys.NwkSEncKey", "LoRaWAN.AbpV11.SessionKeys.SNwkSIntKey",
      "LoRaWAN.OtaaV10x.AppKey", "LoRaWAN.OtaaV11.AppKey", "LoRaWAN.OtaaV11.NwkKey",
    ]
  }
  sensitive = {
    "Amplify::App"      = ["EnvironmentVariables.Value", "AutoBranchCreationConfig.EnvironmentVariables.Value"]
    "Amplify::Branch"   = ["EnvironmentVariables.Value"]
    "Glue::Connection"  = ["ConnectionInput.ConnectionProperties"]
    "IoT::TopicRule"    = ["TopicRulePayload.Actions.Http.Headers.Value", "TopicRulePayload.ErrorAction.Http.Headers.Value"]
    "MWAA::Environment" = ["AirflowConfigurationOptions"]
  }
  left_out = {
    "AppSync::ApiKey" = "Its identifier is the secret itself, and the status would show it"
  }
}
