# Generated from schemas/events.archive.hcl by `cargo xtask codegen`. Do not edit.
# Needs the events.EventBus "example" in the same namespace.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Archive
metadata:
  name: example
spec:
  forProvider:
    eventSourceArnRef:
      name: example
