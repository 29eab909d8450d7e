# Generated from crates/api/src/provider_config.rs by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "62"
  name: clusterproviderconfigs.aws.ferrule.dev
spec:
  group: aws.ferrule.dev
  names:
    categories:
    - ferrule
    - aws
    kind: ClusterProviderConfig
    plural: clusterproviderconfigs
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: READY
      type: string
    - jsonPath: .status.accountId
      name: ACCOUNT
      type: string
    - jsonPath: .spec.region
      name: REGION
      type: string
    - jsonPath: .spec.credentials.source
      name: SOURCE
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - jsonPath: .status.conditions[?(@.type=='Ready')].message
      name: MESSAGE
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The credentials and the defaults with which Ferrule reaches AWS.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: How Ferrule reaches AWS.
            properties:
              accountId:
                description: The account that the credentials must be for.
                pattern: ^[0-9]{12}$
                type: string
              adoption:
                default:
                  limit: IfExists
                  policy: Never
                description: What objects adopt by default and at most, and this cluster's epoch.
                properties:
                  epoch:
                    description: A resource passes only to a cluster with a higher epoch. Defaults to when kube-system was created, in Unix seconds.
                    format: int64
                    minimum: 0
                    type: integer
                  limit:
                    default: IfExists
                    description: The most that an object may ask for. Required counts as IfExists.
                    enum:
                    - Never
                    - IfOwned
                    - IfExists
                    - Force
                    type: string
                  policy:
                    default: Never
                    description: The policy of objects that give none.
                    enum:
                    - Never
                    - IfOwned
                    - IfExists
                    - Required
                    type: string
                type: object
              assumeRoleChain:
                description: Roles to assume in order, starting with those credentials.
                items:
                  properties:
                    externalId:
                      description: The external id that the role's trust policy asks for.
                      type: string
                    roleArn:
                      description: The role's ARN.
                      maxLength: 2048
                      pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                      type: string
                    sessionName:
                      description: The session's name in CloudTrail, if not ferrule.
                      type: string
                  required:
                  - roleArn
                  type: object
                maxItems: 8
                type: array
              changeFeed:
                description: A queue of CloudTrail's events, by which drift is repaired in seconds.
                properties:
                  queueUrl:
                    description: The URL of an SQS queue. Ferrule deletes every message that it reads there.
                    maxLength: 2048
                    pattern: ^https?://[!-~]+$
                    type: string
                  shardQueueUrls:
                    additionalProperties:
                      type: string
                    description: A queue for each shard, by the shard's name, since a message reaches only one reader.
                    type: object
                type: object
              credentials:
                description: Where the credentials come from.
                properties:
                  secretRef:
                    description: A Secret with access keys or a credentials file.
                    properties:
                      key:
                        description: The key that holds a credentials file. Without it, the Secret has AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and perhaps AWS_SESSION_TOKEN, or a file under credentials.
                        type: string
                      name:
                        description: The Secret's name.
                        maxLength: 253
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        type: string
                      namespace:
                        description: Required in a ClusterProviderConfig. A ProviderConfig can use only its own.
                        type: string
                      profile:
                        description: The profile in that file, if not default.
                        type: string
                    required:
                    - name
                    type: object
                  source:
                    description: "Default is the AWS SDK's chain: IRSA, Pod Identity or the operator's environment. Secret needs secretRef, and WebIdentity needs webIdentity."
                    enum:
                    - Default
                    - Secret
                    - WebIdentity
                    type: string
                  webIdentity:
                    description: A role to assume with an OpenID Connect token.
                    properties:
                      roleArn:
                        description: The role's ARN.
                        maxLength: 2048
                        pattern: ^arn:[a-z-]+:iam::[0-9]{12}:role/[!-~]+$
                        type: string
                      sessionName:
                        description: The session's name in CloudTrail, if not ferrule.
                        type: string
                      tokenFile:
                        description: The token's path in the operator's pod. Only for a ClusterProviderConfig.
                        type: string
                      tokenSecretRef:
                        description: The Secret that holds the token.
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
                    required:
                    - roleArn
                    type: object
                required:
                - source
                type: object
              defaultTags:
                additionalProperties:
                  type: string
                description: Tags for every resource that takes tags. An object's own win.
                type: object
              deletionPolicy:
                description: The deletionPolicy of objects that give none.
                enum:
                - Delete
                - Orphan
                - null
                type: string
              endpoint:
                description: A URL that takes the place of AWS's for every service.
                maxLength: 2048
                pattern: ^https?://[!-~]+$
                type: string
              namespaceSelector:
                description: Only objects in the namespaces that match may use this config.
                properties:
                  matchExpressions:
                    description: Conditions that its labels must meet.
                    items:
                      properties:
                        key:
                          description: The label's key.
                          type: string
                        operator:
                          description: How the label relates to the values.
                          enum:
                          - In
                          - NotIn
                          - Exists
                          - DoesNotExist
                          type: string
                        values:
                          description: For In and NotIn.
                          items:
                            type: string
                          type: array
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: Labels that the namespace must have.
                    type: object
                type: object
              observeOnly:
                description: Every object only observes, as on a standby cluster.
                type: boolean
              region:
                description: The region of objects that name none. Ferrule also signs in there.
                maxLength: 32
                pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                type: string
            required:
            - credentials
            type: object
            x-kubernetes-validations:
            - message: credentials.secretRef goes with the source Secret
              rule: (self.credentials.source == 'Secret') == has(self.credentials.secretRef)
            - message: credentials.webIdentity goes with the source WebIdentity
              rule: (self.credentials.source == 'WebIdentity') == has(self.credentials.webIdentity)
            - message: set exactly one of tokenFile, tokenSecretRef
              rule: "!has(self.credentials.webIdentity) || has(self.credentials.webIdentity.tokenFile) != has(self.credentials.webIdentity.tokenSecretRef)"
          status:
            description: Whom the credentials turned out to be.
            properties:
              accountId:
                description: The AWS account.
                type: string
              arn:
                description: The user or the assumed role.
                type: string
              conditions:
                description: "Ready: the credentials work. ChangeFeed: events arrive. A shard adds a dash and its name to that."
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
              epoch:
                default: 0
                description: This cluster's epoch for the objects that use the config.
                format: int64
                type: integer
              observedGeneration:
                default: 0
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
