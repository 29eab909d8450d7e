# An OAuth login whose secret values sit deep inside lists.
apiVersion: v1
kind: Secret
metadata:
  name: billing-login
stringData:
  clientSecret: sample-client-41d8
  grantType: sample-grant-b6f2
  account: sample-account-09ce
  passphrase: "sample \"ü&+ phrase-7a35"
---
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Connection
metadata:
  name: billing
spec:
  forProvider:
    region: eu-west-1
    description: Signs in to the billing API
    authorizationType: OAUTH_CLIENT_CREDENTIALS
    authParameters:
      oauthParameters:
        authorizationEndpoint: https://billing.example.com/token
        httpMethod: POST
        clientParameters:
          clientId: billing-events
          clientSecretSecretRef: {name: billing-login, key: clientSecret}
        oauthHttpParameters:
          bodyParameters:
            - key: grant_type
              isValueSecret: true
              valueSecretRef: {name: billing-login, key: grantType}
            - key: username
              isValueSecret: true
              valueSecretRef: {name: billing-login, key: account}
            - key: password
              valueSecretRef: {name: billing-login, key: passphrase}
            - key: scope
              value: invoices
