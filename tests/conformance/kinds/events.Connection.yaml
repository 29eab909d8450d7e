secrets:
  first: first-secret-5d21
  second: second-secret-c7e3
stories:
  - - name: partner
      description: first
      authorizationType: BASIC
      authParameters:
        basicAuthParameters: {username: a, passwordSecretRef: &first {name: values, key: first}}
        invocationHttpParameters: &parameters
          headerParameters:
            - {key: h1, value: header, isValueSecret: false}
            - {key: h2, valueSecretRef: *first, isValueSecret: true}
          queryStringParameters:
            - {key: q1, value: query, isValueSecret: false}
            - {key: q2, valueSecretRef: {name: values, key: second}, isValueSecret: true}
          bodyParameters:
            - {key: b1, value: body, isValueSecret: false}
            - {key: b2, valueSecretRef: *first, isValueSecret: true}
    - description: second
      kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/1111
      authParameters.basicAuthParameters: {username: b, passwordSecretRef: &second {name: values, key: second}}
      authParameters.invocationHttpParameters: null
    - authorizationType: OAUTH_CLIENT_CREDENTIALS
      authParameters:
        oauthParameters:
          authorizationEndpoint: https://login.example.com/token
          httpMethod: POST
          clientParameters: {clientId: c, clientSecretSecretRef: *second}
          oauthHttpParameters: *parameters
        invocationHttpParameters: *parameters
    - authParameters.oauthParameters.oauthHttpParameters: null
      authParameters.invocationHttpParameters.headerParameters: null
      description: null
      kmsKeyIdentifier: null
    - authorizationType: API_KEY
      authParameters:
        apiKeyAuthParameters: {apiKeyName: k, apiKeyValueSecretRef: *first}
  - - authorizationType: OAUTH_CLIENT_CREDENTIALS
      authParameters.oauthParameters:
        authorizationEndpoint: https://login.example.com/token
        httpMethod: GET
        clientParameters: {clientId: c, clientSecretSecretRef: *first}
    - authParameters.connectivityParameters: &private
        resourceParameters:
          resourceConfigurationArn: arn:aws:vpc-lattice:us-east-1:123456789012:resourceconfiguration/rcfg-0123456789abcdef0
      invocationConnectivityParameters: *private
    - authParameters.connectivityParameters: null
      invocationConnectivityParameters: null
drift: [UpdateConnection, {Name: $Name, Description: by hand}]
destroy: [[DeleteConnection, {Name: $Name}]]
smallEdit: {description: third}
cannotBeUnset:
  - kmsKeyIdentifier
  - authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn
  - invocationConnectivityParameters.resourceParameters.resourceConfigurationArn
