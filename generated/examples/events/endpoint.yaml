# Generated from schemas/events.endpoint.hcl by `cargo xtask codegen`. Do not edit.
# Needs the events.EventBus "primary" in the same namespace.
# Needs the events.EventBus "secondary" in the same namespace.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Endpoint
metadata:
  name: example
spec:
  forProvider:
    eventBuses:
    - eventBusArnRef:
        name: primary
    - eventBusArnRef:
        name: secondary
    replicationConfig:
      state: DISABLED
    routingConfig:
      failoverConfig:
        primary:
          healthCheck: arn:aws:route53:::healthcheck/01234567-89ab-cdef-0123-456789abcdef
        secondary:
          route: us-west-2
