# Generated from schemas/events.event_bus.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: EventBus
metadata:
  name: example
spec:
  forProvider: {}
