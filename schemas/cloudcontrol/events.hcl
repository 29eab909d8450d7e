type "AWS::Events::EventBusPolicy" {
  setting_of = "EventBusName"

  property "EventBusName" { references = ["events.EventBus.Name"] }

  shares "Policy" {}
}
