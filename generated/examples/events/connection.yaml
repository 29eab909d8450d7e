# Generated from schemas/events.connection.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: v1
kind: Secret
metadata:
  name: example
stringData:
  apiKey: replace-me
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Connection
metadata:
  name: example
spec:
  forProvider:
    authParameters:
      apiKeyAuthParameters:
        apiKeyName: x-api-key
        apiKeyValueSecretRef:
          key: apiKey
          name: example
    authorizationType: API_KEY
