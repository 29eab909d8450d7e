# Generated from schemas/events.api_destination.hcl by `cargo xtask codegen`. Do not edit.
# Needs the events.Connection "example" in the same namespace.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: ApiDestination
metadata:
  name: example
spec:
  forProvider:
    connectionArnRef:
      name: example
    httpMethod: POST
    invocationEndpoint: https://api.example.com/events
