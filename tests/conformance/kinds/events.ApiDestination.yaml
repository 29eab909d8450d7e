needs:
  - {kind: events.Connection, name: example}
  - {kind: events.Connection, name: other}
stories:
  - - name: hook
      connectionArnRef: {name: example}
      description: first
      httpMethod: POST
      invocationEndpoint: https://api.example.com/a
      invocationRateLimitPerSecond: 10
    - connectionArnRef: {name: other}
      description: second
      httpMethod: PUT
      invocationEndpoint: https://api.example.com/b/*
      invocationRateLimitPerSecond: 20
    - {description: null, invocationRateLimitPerSecond: null}
drift: [UpdateApiDestination, {Name: $Name, HttpMethod: GET}]
destroy: [[DeleteApiDestination, {Name: $Name}]]
smallEdit: {httpMethod: PATCH}
