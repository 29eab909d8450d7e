needs:
  - {kind: events.EventBus, name: primary, with: {name: shop}}
  - {kind: events.EventBus, name: secondary, with: {name: shop, region: us-west-2}}
  - {kind: events.EventBus, name: third, with: {name: shop, region: us-east-2}}
stories:
  - - name: global
      description: first
      eventBuses: [{eventBusArnRef: {name: secondary}}, {eventBusArnRef: {name: primary}}]
      replicationConfig: {state: ENABLED}
      roleArn: arn:aws:iam::123456789012:role/first
      routingConfig.failoverConfig:
        primary: {healthCheck: "arn:aws:route53:::healthcheck/11111111-89ab-cdef-0123-456789abcdef"}
        secondary: {route: us-west-2}
    - description: second
      eventBuses: [{eventBusArnRef: {name: primary}}, {eventBusArnRef: {name: third}}]
      replicationConfig: {state: DISABLED}
      roleArn: arn:aws:iam::123456789012:role/second
      routingConfig.failoverConfig:
        primary: {healthCheck: "arn:aws:route53:::healthcheck/22222222-89ab-cdef-0123-456789abcdef"}
        secondary: {route: us-east-2}
    - {description: null, replicationConfig: null, roleArn: null}
drift: [UpdateEndpoint, {Name: $Name, Description: by hand}]
destroy: [[DeleteEndpoint, {Name: $Name}]]
smallEdit: {description: third}
cannotBeUnset: [roleArn]
