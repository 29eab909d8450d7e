# Generated from schemas/events.connection.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "240"
  name: connections.events.aws.ferrule.dev
spec:
  group: events.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: Connection
    plural: connections
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Synced')].status
      name: SYNCED
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.conditions[?(@.type=='Synced')].reason
      name: REASON
      type: string
    - jsonPath: .status.externalName
      name: EXTERNAL-NAME
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .status.conditions[?(@.type=='Synced')].message
      name: MESSAGE
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The credentials with which EventBridge calls an HTTP API.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: The desired state. Ferrule never writes to it.
            properties:
              adoption:
                description: Whether and how this object takes over a resource that exists already.
                properties:
                  force:
                    description: With IfExists or Required, takes the resource from another object. The provider config must allow it.
                    type: boolean
                  matchTags:
                    additionalProperties:
                      type: string
                    description: Tags that the resource must have. They find one that the spec gives no unique name for.
                    type: object
                  policy:
                    description: Never; IfOwned, for what the same manifest made elsewhere; IfExists, also for what has no owner; or Required, which also never creates. Defaults to Required with an external name, and else to the provider config's.
                    enum:
                    - Never
                    - IfOwned
                    - IfExists
                    - Required
                    - null
                    type: string
                type: object
              deletionPolicy:
                description: Whether deleting this object deletes the AWS resource (Delete) or keeps it (Orphan). Unset here and in the provider config, what holds data, was adopted or is used by a kept resource is kept.
                enum:
                - Delete
                - Orphan
                - null
                type: string
              dependsOn:
                description: Objects that must be Ready before this one is created, and that are deleted after it.
                items:
                  properties:
                    kind:
                      description: The object's kind, written as service.Kind.
                      type: string
                    name:
                      description: The object's name.
                      type: string
                    namespace:
                      description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - kind
                  - name
                  type: object
                type: array
              forProvider:
                default: {}
                description: The settings of the AWS resource.
                properties:
                  authParameters:
                    description: "Required. Takes exactly one of basicAuthParameters, oauthParameters, apiKeyAuthParameters. Updated by UpdateConnection. AWS member AuthParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    properties:
                      apiKeyAuthParameters:
                        description: "Updated by UpdateConnection. AWS member ApiKeyAuthParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionAuthRequestParameters"
                        properties:
                          apiKeyName:
                            description: "Required. From 1 to 512 characters. Updated by UpdateConnection. AWS member ApiKeyName: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionApiKeyAuthRequestParameters"
                            maxLength: 512
                            minLength: 1
                            pattern: ^[ \t]*[^\x00-\x1F:\x7F]+([ \t]+[^\x00-\x1F:\x7F]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                          apiKeyValueSecretRef:
                            description: "Takes ApiKeyValue from a key of a Secret. Required. From 1 to 512 characters. Updated by UpdateConnection. AWS does not return it. AWS member ApiKeyValue: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionApiKeyAuthRequestParameters"
                            properties:
                              generate:
                                description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                type: boolean
                              key:
                                description: The key in the Secret that holds the value.
                                maxLength: 253
                                minLength: 1
                                type: string
                              name:
                                description: The Secret's name.
                                maxLength: 253
                                minLength: 1
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                type: string
                              namespace:
                                description: Accepted only when it is this object's own namespace.
                                type: string
                            required:
                            - name
                            - key
                            type: object
                        type: object
                      basicAuthParameters:
                        description: "Updated by UpdateConnection. AWS member BasicAuthParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionAuthRequestParameters"
                        properties:
                          passwordSecretRef:
                            description: "Takes Password from a key of a Secret. Required. From 1 to 512 characters. Updated by UpdateConnection. AWS does not return it. AWS member Password: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionBasicAuthRequestParameters"
                            properties:
                              generate:
                                description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                type: boolean
                              key:
                                description: The key in the Secret that holds the value.
                                maxLength: 253
                                minLength: 1
                                type: string
                              name:
                                description: The Secret's name.
                                maxLength: 253
                                minLength: 1
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                type: string
                              namespace:
                                description: Accepted only when it is this object's own namespace.
                                type: string
                            required:
                            - name
                            - key
                            type: object
                          username:
                            description: "Required. From 1 to 512 characters. Updated by UpdateConnection. AWS member Username: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionBasicAuthRequestParameters"
                            maxLength: 512
                            minLength: 1
                            pattern: ^[ \t]*[^\x00-\x1F:\x7F]+([ \t]+[^\x00-\x1F:\x7F]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                        type: object
                      connectivityParameters:
                        description: "Updated by UpdateConnection. AWS member ConnectivityParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionAuthRequestParameters"
                        properties:
                          resourceParameters:
                            description: "Required. Updated by UpdateConnection. AWS member ResourceParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectivityResourceParameters"
                            properties:
                              resourceConfigurationArn:
                                description: "Required. At most 2048 characters. Updated by UpdateConnection. AWS member ResourceConfigurationArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectivityResourceConfigurationArn"
                                maxLength: 2048
                                minLength: 0
                                pattern: ^(?:^arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:resourceconfiguration/rcfg-[0-9a-z]{17}$|^$)|\$\([A-Za-z][A-Za-z0-9_]*\)
                                type: string
                            type: object
                        type: object
                      invocationHttpParameters:
                        description: "Sent with each call to the API. Updated by UpdateConnection. AWS member InvocationHttpParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionAuthRequestParameters"
                        properties:
                          bodyParameters:
                            description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member BodyParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                            items:
                              properties:
                                isValueSecret:
                                  description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                  type: boolean
                                key:
                                  description: "Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                  type: string
                                value:
                                  description: "Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                  type: string
                                valueSecretRef:
                                  description: "Takes Value from a key of a Secret. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                  properties:
                                    generate:
                                      description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                      type: boolean
                                    key:
                                      description: The key in the Secret that holds the value.
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                    name:
                                      description: The Secret's name.
                                      maxLength: 253
                                      minLength: 1
                                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                      type: string
                                    namespace:
                                      description: Accepted only when it is this object's own namespace.
                                      type: string
                                  required:
                                  - name
                                  - key
                                  type: object
                              type: object
                              x-kubernetes-validations:
                              - message: set exactly one of value, valueSecretRef
                                rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                            maxItems: 100
                            minItems: 0
                            type: array
                          headerParameters:
                            description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member HeaderParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                            items:
                              properties:
                                isValueSecret:
                                  description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                  type: boolean
                                key:
                                  description: "At most 512 characters. Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                  maxLength: 512
                                  pattern: ^[!#$%&'*+-.^_`|~0-9a-zA-Z]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                  type: string
                                value:
                                  description: "At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                  maxLength: 512
                                  pattern: ^[ \t]*[\x20-\x7E]+([ \t]+[\x20-\x7E]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                  type: string
                                valueSecretRef:
                                  description: "Takes Value from a key of a Secret. At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                  properties:
                                    generate:
                                      description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                      type: boolean
                                    key:
                                      description: The key in the Secret that holds the value.
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                    name:
                                      description: The Secret's name.
                                      maxLength: 253
                                      minLength: 1
                                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                      type: string
                                    namespace:
                                      description: Accepted only when it is this object's own namespace.
                                      type: string
                                  required:
                                  - name
                                  - key
                                  type: object
                              type: object
                              x-kubernetes-validations:
                              - message: set exactly one of value, valueSecretRef
                                rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                            maxItems: 100
                            minItems: 0
                            type: array
                          queryStringParameters:
                            description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member QueryStringParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                            items:
                              properties:
                                isValueSecret:
                                  description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                  type: boolean
                                key:
                                  description: "At most 512 characters. Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                  maxLength: 512
                                  pattern: ^(?:[^\x00-\x1F\x7F]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                  type: string
                                value:
                                  description: "At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                  maxLength: 512
                                  pattern: ^(?:[^\x00-\x09\x0B\x0C\x0E-\x1F\x7F]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                  type: string
                                valueSecretRef:
                                  description: "Takes Value from a key of a Secret. At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                  properties:
                                    generate:
                                      description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                      type: boolean
                                    key:
                                      description: The key in the Secret that holds the value.
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                    name:
                                      description: The Secret's name.
                                      maxLength: 253
                                      minLength: 1
                                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                      type: string
                                    namespace:
                                      description: Accepted only when it is this object's own namespace.
                                      type: string
                                  required:
                                  - name
                                  - key
                                  type: object
                              type: object
                              x-kubernetes-validations:
                              - message: set exactly one of value, valueSecretRef
                                rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                            maxItems: 100
                            minItems: 0
                            type: array
                        type: object
                      oauthParameters:
                        description: "Updated by UpdateConnection. AWS member OAuthParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionAuthRequestParameters"
                        properties:
                          authorizationEndpoint:
                            description: "Required. From 1 to 2048 characters. Updated by UpdateConnection. AWS member AuthorizationEndpoint: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthRequestParameters"
                            maxLength: 2048
                            minLength: 1
                            pattern: ^((%[0-9A-Fa-f]{2}|[-()_.!~*';/?:@\x26=+$,A-Za-z0-9])+)([).!';/?:,])?$|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                          clientParameters:
                            description: "Required. Updated by UpdateConnection. AWS member ClientParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthRequestParameters"
                            properties:
                              clientId:
                                description: "Required. From 1 to 512 characters. Updated by UpdateConnection. AWS member ClientID: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthClientRequestParameters"
                                maxLength: 512
                                minLength: 1
                                pattern: ^[ \t]*[^\x00-\x1F:\x7F]+([ \t]+[^\x00-\x1F:\x7F]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                type: string
                              clientSecretSecretRef:
                                description: "Takes ClientSecret from a key of a Secret. Required. From 1 to 512 characters. Updated by UpdateConnection. AWS does not return it. AWS member ClientSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthClientRequestParameters"
                                properties:
                                  generate:
                                    description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                    type: boolean
                                  key:
                                    description: The key in the Secret that holds the value.
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    maxLength: 253
                                    minLength: 1
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                    type: string
                                  namespace:
                                    description: Accepted only when it is this object's own namespace.
                                    type: string
                                required:
                                - name
                                - key
                                type: object
                            type: object
                          httpMethod:
                            description: "Required. One of GET, POST, PUT. Updated by UpdateConnection. AWS member HttpMethod: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthRequestParameters"
                            enum:
                            - GET
                            - POST
                            - PUT
                            type: string
                          oauthHttpParameters:
                            description: "Sent with each request for a token. Updated by UpdateConnection. AWS member OAuthHttpParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnectionOAuthRequestParameters"
                            properties:
                              bodyParameters:
                                description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member BodyParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                                items:
                                  properties:
                                    isValueSecret:
                                      description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                      type: boolean
                                    key:
                                      description: "Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                      type: string
                                    value:
                                      description: "Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                      type: string
                                    valueSecretRef:
                                      description: "Takes Value from a key of a Secret. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionBodyParameter"
                                      properties:
                                        generate:
                                          description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                          type: boolean
                                        key:
                                          description: The key in the Secret that holds the value.
                                          maxLength: 253
                                          minLength: 1
                                          type: string
                                        name:
                                          description: The Secret's name.
                                          maxLength: 253
                                          minLength: 1
                                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                          type: string
                                        namespace:
                                          description: Accepted only when it is this object's own namespace.
                                          type: string
                                      required:
                                      - name
                                      - key
                                      type: object
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set exactly one of value, valueSecretRef
                                    rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                                maxItems: 100
                                minItems: 0
                                type: array
                              headerParameters:
                                description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member HeaderParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                                items:
                                  properties:
                                    isValueSecret:
                                      description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                      type: boolean
                                    key:
                                      description: "At most 512 characters. Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                      maxLength: 512
                                      pattern: ^[!#$%&'*+-.^_`|~0-9a-zA-Z]+$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                      type: string
                                    value:
                                      description: "At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                      maxLength: 512
                                      pattern: ^[ \t]*[\x20-\x7E]+([ \t]+[\x20-\x7E]+)*[ \t]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                      type: string
                                    valueSecretRef:
                                      description: "Takes Value from a key of a Secret. At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHeaderParameter"
                                      properties:
                                        generate:
                                          description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                          type: boolean
                                        key:
                                          description: The key in the Secret that holds the value.
                                          maxLength: 253
                                          minLength: 1
                                          type: string
                                        name:
                                          description: The Secret's name.
                                          maxLength: 253
                                          minLength: 1
                                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                          type: string
                                        namespace:
                                          description: Accepted only when it is this object's own namespace.
                                          type: string
                                      required:
                                      - name
                                      - key
                                      type: object
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set exactly one of value, valueSecretRef
                                    rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                                maxItems: 100
                                minItems: 0
                                type: array
                              queryStringParameters:
                                description: "Items are matched by key, in any order. At most 100 entries. Updated by UpdateConnection. AWS member QueryStringParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionHttpParameters"
                                items:
                                  properties:
                                    isValueSecret:
                                      description: "Defaults to whether valueSecretRef is used. Updated by UpdateConnection. AWS member IsValueSecret: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                      type: boolean
                                    key:
                                      description: "At most 512 characters. Updated by UpdateConnection. AWS member Key: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                      maxLength: 512
                                      pattern: ^(?:[^\x00-\x1F\x7F]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                      type: string
                                    value:
                                      description: "At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                      maxLength: 512
                                      pattern: ^(?:[^\x00-\x09\x0B\x0C\x0E-\x1F\x7F]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                                      type: string
                                    valueSecretRef:
                                      description: "Takes Value from a key of a Secret. At most 512 characters. Updated by UpdateConnection. AWS member Value: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectionQueryStringParameter"
                                      properties:
                                        generate:
                                          description: If the Secret is missing when the resource is created, Ferrule makes it with a random value.
                                          type: boolean
                                        key:
                                          description: The key in the Secret that holds the value.
                                          maxLength: 253
                                          minLength: 1
                                          type: string
                                        name:
                                          description: The Secret's name.
                                          maxLength: 253
                                          minLength: 1
                                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                          type: string
                                        namespace:
                                          description: Accepted only when it is this object's own namespace.
                                          type: string
                                      required:
                                      - name
                                      - key
                                      type: object
                                  type: object
                                  x-kubernetes-validations:
                                  - message: set exactly one of value, valueSecretRef
                                    rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) == 1"
                                maxItems: 100
                                minItems: 0
                                type: array
                            type: object
                        type: object
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of basicAuthParameters, oauthParameters, apiKeyAuthParameters
                      rule: "(has(self.basicAuthParameters) ? 1 : 0) + (has(self.oauthParameters) ? 1 : 0) + (has(self.apiKeyAuthParameters) ? 1 : 0) <= 1"
                  authorizationType:
                    description: "Which member of authParameters holds the credentials. Required. One of BASIC, OAUTH_CLIENT_CREDENTIALS, API_KEY. Updated by UpdateConnection. AWS member AuthorizationType: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    enum:
                    - BASIC
                    - OAUTH_CLIENT_CREDENTIALS
                    - API_KEY
                    type: string
                  description:
                    description: "At most 512 characters. Updated by UpdateConnection. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    maxLength: 512
                    pattern: ^(?:.*)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  invocationConnectivityParameters:
                    description: "Updated by UpdateConnection. AWS member InvocationConnectivityParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    properties:
                      resourceParameters:
                        description: "Required. Updated by UpdateConnection. AWS member ResourceParameters: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectivityResourceParameters"
                        properties:
                          resourceConfigurationArn:
                            description: "Required. At most 2048 characters. Updated by UpdateConnection. AWS member ResourceConfigurationArn: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/ConnectivityResourceConfigurationArn"
                            maxLength: 2048
                            minLength: 0
                            pattern: ^(?:^arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:resourceconfiguration/rcfg-[0-9a-z]{17}$|^$)|\$\([A-Za-z][A-Za-z0-9_]*\)
                            type: string
                        type: object
                    type: object
                  kmsKeyIdentifier:
                    description: "A name or id and its ARN count as the same. At most 2048 characters. Updated by UpdateConnection. AWS member KmsKeyIdentifier: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    maxLength: 2048
                    pattern: ^[a-zA-Z0-9_\-/:]*$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  kmsKeyIdentifierRef:
                    description: Takes kmsKeyIdentifier from atProvider.arn of kms.Key, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - kms.Key
                        type: string
                      name:
                        description: The object's name.
                        maxLength: 253
                        minLength: 1
                        type: string
                      namespace:
                        description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                        type: string
                    required:
                    - name
                    type: object
                  kmsKeyIdentifierSelector:
                    description: Takes kmsKeyIdentifier from atProvider.arn of kms.Key, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - kms.Key
                        type: string
                      matchControllerRef:
                        description: The object must have the same controller as this one in its ownerReferences.
                        type: boolean
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: Labels that the object must have.
                        type: object
                      namespace:
                        description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                        type: string
                    type: object
                  name:
                    description: "Defaults to metadata.name. From 1 to 64 characters. Immutable. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/eventbridge-2015-10-07/CreateConnection"
                    maxLength: 64
                    minLength: 1
                    pattern: ^(?:[\.\-_A-Za-z0-9]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set at most one of kmsKeyIdentifier, kmsKeyIdentifierRef, kmsKeyIdentifierSelector
                  rule: "(has(self.kmsKeyIdentifier) ? 1 : 0) + (has(self.kmsKeyIdentifierRef) ? 1 : 0) + (has(self.kmsKeyIdentifierSelector) ? 1 : 0) <= 1"
              ignoreChanges:
                description: Paths in forProvider that are sent on create and then left alone, such as tags or targets.input.
                items:
                  type: string
                type: array
              managementPolicies:
                default:
                - "*"
                description: "What Ferrule may do in AWS: \"*\", or Observe with any of Create, Update and Delete."
                items:
                  enum:
                  - "*"
                  - Observe
                  - Create
                  - Update
                  - Delete
                  type: string
                maxItems: 5
                minItems: 1
                type: array
              providerConfigRef:
                default:
                  kind: ClusterProviderConfig
                  name: default
                description: The provider config that supplies credentials and the default region.
                properties:
                  kind:
                    default: ClusterProviderConfig
                    description: The kind of the provider config.
                    enum:
                    - ClusterProviderConfig
                    - ProviderConfig
                    type: string
                  name:
                    default: default
                    description: The name of the provider config.
                    type: string
                type: object
              replacement:
                description: Any text. A new one lets immutable fields change in the same edit, and approves one replacement of the resource.
                maxLength: 256
                type: string
              sharedLists:
                description: Lists in forProvider that others also write, such as ingress. Only items that this object once declared are removed from them.
                items:
                  type: string
                type: array
              values:
                additionalProperties:
                  properties:
                    escape:
                      description: url percent-encodes the value, so that it can stand in any part of a URL.
                      enum:
                      - url
                      - null
                      type: string
                    kind:
                      description: The object's kind, written as service.Kind.
                      type: string
                    name:
                      description: The object's name.
                      type: string
                    namespace:
                      description: The object's namespace, if not this one. It must have a ReferenceGrant for this one.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    path:
                      description: A dotted path in the object's status.atProvider, such as arn.
                      type: string
                    secretKeyRef:
                      description: "In place of kind, name and path: a key of a Secret. A field that uses the value is never shown."
                      properties:
                        key:
                          description: The key in the Secret that holds the value.
                          maxLength: 253
                          minLength: 1
                          type: string
                        name:
                          description: The Secret's name.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          type: string
                        namespace:
                          description: Accepted only when it is this object's own namespace.
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    trimPrefix:
                      description: Text to drop from the start of the value.
                      type: string
                  type: object
                description: Fields of other objects and keys of Secrets, each written as $(name) in any string of forProvider. $$(name) stands for the text $(name).
                type: object
              writeConnectionSecretToRef:
                description: A Secret in this namespace that Ferrule creates and fills with connection details.
                properties:
                  name:
                    description: The Secret's name.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                  namespace:
                    description: Accepted only when it is this object's own namespace.
                    type: string
                required:
                - name
                type: object
            type: object
            x-kubernetes-validations:
            - message: managementPolicies must be ["*"], or Observe with any of Create, Update and Delete
              rule: self.managementPolicies == ['*'] || ('Observe' in self.managementPolicies && !('*' in self.managementPolicies))
            - message: a Connection has no tags for adoption.matchTags to match
              rule: "!has(self.adoption) || !has(self.adoption.matchTags) || size(self.adoption.matchTags) == 0"
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.authParameters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.authParameters)"
            - message: spec.forProvider.authorizationType is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.authorizationType)"
            - message: spec.forProvider.authParameters.basicAuthParameters or oauthParameters or apiKeyAuthParameters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters)) || has(self.forProvider.authParameters.basicAuthParameters) || has(self.forProvider.authParameters.oauthParameters) || has(self.forProvider.authParameters.apiKeyAuthParameters)"
            - message: spec.forProvider.authParameters.apiKeyAuthParameters.apiKeyName is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.apiKeyAuthParameters)) || has(self.forProvider.authParameters.apiKeyAuthParameters.apiKeyName)"
            - message: spec.forProvider.authParameters.apiKeyAuthParameters.apiKeyValueSecretRef is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.apiKeyAuthParameters)) || has(self.forProvider.authParameters.apiKeyAuthParameters.apiKeyValueSecretRef)"
            - message: spec.forProvider.authParameters.basicAuthParameters.passwordSecretRef is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.basicAuthParameters)) || has(self.forProvider.authParameters.basicAuthParameters.passwordSecretRef)"
            - message: spec.forProvider.authParameters.basicAuthParameters.username is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.basicAuthParameters)) || has(self.forProvider.authParameters.basicAuthParameters.username)"
            - message: spec.forProvider.authParameters.connectivityParameters.resourceParameters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.connectivityParameters)) || has(self.forProvider.authParameters.connectivityParameters.resourceParameters)"
            - message: spec.forProvider.authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.connectivityParameters) && has(self.forProvider.authParameters.connectivityParameters.resourceParameters)) || has(self.forProvider.authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn)"
            - message: spec.forProvider.authParameters.oauthParameters.authorizationEndpoint is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.oauthParameters)) || has(self.forProvider.authParameters.oauthParameters.authorizationEndpoint)"
            - message: spec.forProvider.authParameters.oauthParameters.clientParameters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.oauthParameters)) || has(self.forProvider.authParameters.oauthParameters.clientParameters)"
            - message: spec.forProvider.authParameters.oauthParameters.httpMethod is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.oauthParameters)) || has(self.forProvider.authParameters.oauthParameters.httpMethod)"
            - message: spec.forProvider.authParameters.oauthParameters.clientParameters.clientId is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.oauthParameters) && has(self.forProvider.authParameters.oauthParameters.clientParameters)) || has(self.forProvider.authParameters.oauthParameters.clientParameters.clientId)"
            - message: spec.forProvider.authParameters.oauthParameters.clientParameters.clientSecretSecretRef is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.authParameters) && has(self.forProvider.authParameters.oauthParameters) && has(self.forProvider.authParameters.oauthParameters.clientParameters)) || has(self.forProvider.authParameters.oauthParameters.clientParameters.clientSecretSecretRef)"
            - message: spec.forProvider.invocationConnectivityParameters.resourceParameters is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.invocationConnectivityParameters)) || has(self.forProvider.invocationConnectivityParameters.resourceParameters)"
            - message: spec.forProvider.invocationConnectivityParameters.resourceParameters.resourceConfigurationArn is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.invocationConnectivityParameters) && has(self.forProvider.invocationConnectivityParameters.resourceParameters)) || has(self.forProvider.invocationConnectivityParameters.resourceParameters.resourceConfigurationArn)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  arn:
                    description: AWS member Arn.
                    type: string
                  authParameters:
                    description: AWS member AuthParameters.
                    properties:
                      apiKeyAuthParameters:
                        description: AWS member ApiKeyAuthParameters.
                        properties:
                          apiKeyName:
                            description: AWS member ApiKeyName.
                            type: string
                        type: object
                      basicAuthParameters:
                        description: AWS member BasicAuthParameters.
                        properties:
                          username:
                            description: AWS member Username.
                            type: string
                        type: object
                      connectivityParameters:
                        description: AWS member ConnectivityParameters.
                        properties:
                          resourceParameters:
                            description: AWS member ResourceParameters.
                            properties:
                              resourceAssociationArn:
                                description: AWS member ResourceAssociationArn.
                                type: string
                              resourceConfigurationArn:
                                description: AWS member ResourceConfigurationArn.
                                type: string
                            type: object
                        type: object
                      invocationHttpParameters:
                        description: AWS member InvocationHttpParameters.
                        properties:
                          bodyParameters:
                            description: AWS member BodyParameters.
                            items:
                              properties:
                                isValueSecret:
                                  description: AWS member IsValueSecret.
                                  type: boolean
                                key:
                                  description: AWS member Key.
                                  type: string
                              type: object
                            type: array
                          headerParameters:
                            description: AWS member HeaderParameters.
                            items:
                              properties:
                                isValueSecret:
                                  description: AWS member IsValueSecret.
                                  type: boolean
                                key:
                                  description: AWS member Key.
                                  type: string
                              type: object
                            type: array
                          queryStringParameters:
                            description: AWS member QueryStringParameters.
                            items:
                              properties:
                                isValueSecret:
                                  description: AWS member IsValueSecret.
                                  type: boolean
                                key:
                                  description: AWS member Key.
                                  type: string
                              type: object
                            type: array
                        type: object
                      oauthParameters:
                        description: AWS member OAuthParameters.
                        properties:
                          authorizationEndpoint:
                            description: AWS member AuthorizationEndpoint.
                            type: string
                          clientParameters:
                            description: AWS member ClientParameters.
                            properties:
                              clientId:
                                description: AWS member ClientID.
                                type: string
                            type: object
                          httpMethod:
                            description: AWS member HttpMethod.
                            type: string
                          oauthHttpParameters:
                            description: AWS member OAuthHttpParameters.
                            properties:
                              bodyParameters:
                                description: AWS member BodyParameters.
                                items:
                                  properties:
                                    isValueSecret:
                                      description: AWS member IsValueSecret.
                                      type: boolean
                                    key:
                                      description: AWS member Key.
                                      type: string
                                  type: object
                                type: array
                              headerParameters:
                                description: AWS member HeaderParameters.
                                items:
                                  properties:
                                    isValueSecret:
                                      description: AWS member IsValueSecret.
                                      type: boolean
                                    key:
                                      description: AWS member Key.
                                      type: string
                                  type: object
                                type: array
                              queryStringParameters:
                                description: AWS member QueryStringParameters.
                                items:
                                  properties:
                                    isValueSecret:
                                      description: AWS member IsValueSecret.
                                      type: boolean
                                    key:
                                      description: AWS member Key.
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                    type: object
                  authorizationType:
                    description: AWS member AuthorizationType.
                    type: string
                  connectionArn:
                    description: AWS member ConnectionArn.
                    type: string
                  connectionState:
                    description: AWS member ConnectionState.
                    type: string
                  creationTime:
                    description: AWS member CreationTime.
                    format: date-time
                    type: string
                  description:
                    description: AWS member Description.
                    type: string
                  invocationConnectivityParameters:
                    description: AWS member InvocationConnectivityParameters.
                    properties:
                      resourceParameters:
                        description: AWS member ResourceParameters.
                        properties:
                          resourceAssociationArn:
                            description: AWS member ResourceAssociationArn.
                            type: string
                          resourceConfigurationArn:
                            description: AWS member ResourceConfigurationArn.
                            type: string
                        type: object
                    type: object
                  kmsKeyIdentifier:
                    description: AWS member KmsKeyIdentifier.
                    type: string
                  lastModifiedTime:
                    description: AWS member LastModifiedTime.
                    format: date-time
                    type: string
                  name:
                    description: AWS member Name.
                    type: string
                  secretArn:
                    description: AWS member SecretArn.
                    type: string
                  stateReason:
                    description: AWS member StateReason.
                    type: string
                type: object
              conditions:
                description: "Ready: usable now. Synced: AWS matches this generation. Stalled: only a person can fix it. Reconciling: present while Ferrule is working or waiting."
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition is about.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word.
                      type: string
                    status:
                      description: True or False.
                      type: string
                    type:
                      description: Ready, Synced, Stalled or Reconciling.
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  - observedGeneration
                  - lastTransitionTime
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              deletionPolicy:
                description: "What deleting this object would do now: delete the resource (Delete) or keep it (Orphan)."
                enum:
                - Delete
                - Orphan
                - null
                type: string
              externalName:
                description: The resource's id or ARN in AWS.
                type: string
              frozenFields:
                description: Immutable fields that have matched the live resource, and so can no longer be edited.
                items:
                  maxLength: 256
                  type: string
                maxItems: 128
                type: array
              lastDrift:
                description: The last change that was made in AWS behind Ferrule's back, and that Ferrule set out to repair.
                properties:
                  changedBy:
                    description: Who made the change, according to the change feed.
                    type: string
                  changes:
                    description: The fields that differed.
                    items:
                      properties:
                        desired:
                          description: What the spec asks for. Secret values are masked.
                          type: string
                        observed:
                          description: What AWS has. Secret values are masked.
                          type: string
                        operation:
                          description: The AWS operation that applies the change. Absent when none can.
                          type: string
                        path:
                          description: The field's path in forProvider.
                          type: string
                      required:
                      - path
                      type: object
                    type: array
                  eventId:
                    description: The id of that call's event in CloudTrail.
                    type: string
                  operation:
                    description: The AWS operation that they called.
                    type: string
                  time:
                    description: When Ferrule found it.
                    type: string
                required:
                - time
                - changes
                type: object
              observedGeneration:
                default: -1
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              pendingChanges:
                description: Differences between the spec and AWS that have not been applied yet.
                items:
                  properties:
                    desired:
                      description: What the spec asks for. Secret values are masked.
                      type: string
                    observed:
                      description: What AWS has. Secret values are masked.
                      type: string
                    operation:
                      description: The AWS operation that applies the change. Absent when none can.
                      type: string
                    path:
                      description: The field's path in forProvider.
                      type: string
                  required:
                  - path
                  type: object
                type: array
              record:
                description: Ferrule's own record of the resource's identity and of what it applied. Do not edit it.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              sharedItems:
                description: The items of spec.sharedLists that others have added, and that are left alone.
                items:
                  type: string
                type: array
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - fieldPath: .spec.forProvider.name
          message: "spec.forProvider.name is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'name' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.name) ? self.spec.forProvider.name : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.name) ? oldSelf.spec.forProvider.name : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
