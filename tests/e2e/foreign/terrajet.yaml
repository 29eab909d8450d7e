apiVersion: events.aws.jet.crossplane.io/v1alpha1
kind: Connection
metadata: {name: ledger}
spec:
  forProvider:
    region: eu-west-1
    name: ledger
    authorizationType: OAUTH_CLIENT_CREDENTIALS
    authParameters:
      - oauth:
          - authorizationEndpoint: https://id.example.com/token
            httpMethod: POST
            clientParameters:
              - clientId: ledger
                clientSecretSecretRef: {name: ledger, namespace: sales, key: client}
            oauthHttpParameters:
              - body:
                  - {key: password, isValueSecret: True, valueSecretRef: {name: ledger, namespace: sales, key: phrase}}
                  - {key: audience, isValueSecret: False, value: books}
