# Generated from schemas/ecs.task_definition.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "523"
  name: taskdefinitions.ecs.aws.ferrule.dev
spec:
  group: ecs.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: TaskDefinition
    plural: taskdefinitions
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
        description: A family of task definitions. The spec describes its latest revision, and each change adds one. Deleting it deregisters them all.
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
                  containerDefinitions:
                    description: "Required. Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member containerDefinitions: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    items:
                      properties:
                        command:
                          description: "Updated by RegisterTaskDefinition. AWS member command: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        cpu:
                          description: "Updated by RegisterTaskDefinition. AWS member cpu: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          format: int64
                          type: integer
                        credentialSpecs:
                          description: "Updated by RegisterTaskDefinition. AWS member credentialSpecs: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        dependsOn:
                          description: "Items are matched by containerName, in any order. Updated by RegisterTaskDefinition. AWS member dependsOn: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              condition:
                                description: "Required. One of START, COMPLETE, SUCCESS, HEALTHY. Updated by RegisterTaskDefinition. AWS member condition: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDependency"
                                enum:
                                - START
                                - COMPLETE
                                - SUCCESS
                                - HEALTHY
                                type: string
                              containerName:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member containerName: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDependency"
                                type: string
                            required:
                            - condition
                            - containerName
                            type: object
                          maxItems: 100
                          type: array
                        disableNetworking:
                          description: "Updated by RegisterTaskDefinition. AWS member disableNetworking: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        dnsSearchDomains:
                          description: "Updated by RegisterTaskDefinition. AWS member dnsSearchDomains: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        dnsServers:
                          description: "Updated by RegisterTaskDefinition. AWS member dnsServers: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        dockerLabels:
                          additionalProperties:
                            type: string
                          description: "Updated by RegisterTaskDefinition. AWS member dockerLabels: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: object
                        dockerSecurityOptions:
                          description: "Updated by RegisterTaskDefinition. AWS member dockerSecurityOptions: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        entryPoint:
                          description: "Updated by RegisterTaskDefinition. AWS member entryPoint: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        environment:
                          description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member environment: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              name:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KeyValuePair"
                                type: string
                              value:
                                description: "Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KeyValuePair"
                                type: string
                              valueSecretRef:
                                description: "Takes value from a key of a Secret. Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KeyValuePair"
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
                            required:
                            - name
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of value, valueSecretRef
                              rule: "(has(self.value) ? 1 : 0) + (has(self.valueSecretRef) ? 1 : 0) <= 1"
                          maxItems: 100
                          type: array
                        environmentFiles:
                          description: "Updated by RegisterTaskDefinition. AWS member environmentFiles: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              type:
                                description: "Required. One of s3. Updated by RegisterTaskDefinition. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EnvironmentFile"
                                enum:
                                - s3
                                type: string
                              value:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EnvironmentFile"
                                type: string
                            required:
                            - type
                            - value
                            type: object
                          maxItems: 100
                          type: array
                        essential:
                          description: "AWS's default is true. Updated by RegisterTaskDefinition. AWS member essential: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        extraHosts:
                          description: "Updated by RegisterTaskDefinition. AWS member extraHosts: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              hostname:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member hostname: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HostEntry"
                                type: string
                              ipAddress:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member ipAddress: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HostEntry"
                                type: string
                            required:
                            - hostname
                            - ipAddress
                            type: object
                          maxItems: 100
                          type: array
                        firelensConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member firelensConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            options:
                              additionalProperties:
                                type: string
                              description: "Updated by RegisterTaskDefinition. AWS member options: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FirelensConfiguration"
                              type: object
                            type:
                              description: "Required. One of fluentd, fluentbit. Updated by RegisterTaskDefinition. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FirelensConfiguration"
                              enum:
                              - fluentd
                              - fluentbit
                              type: string
                          required:
                          - type
                          type: object
                        healthCheck:
                          description: "Updated by RegisterTaskDefinition. AWS member healthCheck: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            command:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member command: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HealthCheck"
                              items:
                                type: string
                              type: array
                            interval:
                              description: "AWS's default is 30. Updated by RegisterTaskDefinition. AWS member interval: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HealthCheck"
                              format: int64
                              type: integer
                            retries:
                              description: "AWS's default is 3. Updated by RegisterTaskDefinition. AWS member retries: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HealthCheck"
                              format: int64
                              type: integer
                            startPeriod:
                              description: "Updated by RegisterTaskDefinition. AWS member startPeriod: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HealthCheck"
                              format: int64
                              type: integer
                            timeout:
                              description: "AWS's default is 5. Updated by RegisterTaskDefinition. AWS member timeout: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HealthCheck"
                              format: int64
                              type: integer
                          required:
                          - command
                          type: object
                        hostname:
                          description: "Updated by RegisterTaskDefinition. AWS member hostname: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: string
                        image:
                          description: "Required. Updated by RegisterTaskDefinition. AWS member image: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: string
                        interactive:
                          description: "Updated by RegisterTaskDefinition. AWS member interactive: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        links:
                          description: "Updated by RegisterTaskDefinition. AWS member links: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            type: string
                          type: array
                        linuxParameters:
                          description: "Updated by RegisterTaskDefinition. AWS member linuxParameters: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            capabilities:
                              description: "Updated by RegisterTaskDefinition. AWS member capabilities: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              properties:
                                add:
                                  description: "Updated by RegisterTaskDefinition. AWS member add: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KernelCapabilities"
                                  items:
                                    type: string
                                  type: array
                                drop:
                                  description: "Updated by RegisterTaskDefinition. AWS member drop: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KernelCapabilities"
                                  items:
                                    type: string
                                  type: array
                              type: object
                            devices:
                              description: "Updated by RegisterTaskDefinition. AWS member devices: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              items:
                                properties:
                                  containerPath:
                                    description: "Updated by RegisterTaskDefinition. AWS member containerPath: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Device"
                                    type: string
                                  hostPath:
                                    description: "Required. Updated by RegisterTaskDefinition. AWS member hostPath: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Device"
                                    type: string
                                  permissions:
                                    description: "One of read, write, mknod. Updated by RegisterTaskDefinition. AWS member permissions: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Device"
                                    items:
                                      enum:
                                      - read
                                      - write
                                      - mknod
                                      type: string
                                    type: array
                                required:
                                - hostPath
                                type: object
                              maxItems: 100
                              type: array
                            initProcessEnabled:
                              description: "Updated by RegisterTaskDefinition. AWS member initProcessEnabled: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              type: boolean
                            maxSwap:
                              description: "Updated by RegisterTaskDefinition. AWS member maxSwap: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              format: int64
                              type: integer
                            sharedMemorySize:
                              description: "Updated by RegisterTaskDefinition. AWS member sharedMemorySize: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              format: int64
                              type: integer
                            swappiness:
                              description: "Updated by RegisterTaskDefinition. AWS member swappiness: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              format: int64
                              type: integer
                            tmpfs:
                              description: "Updated by RegisterTaskDefinition. AWS member tmpfs: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LinuxParameters"
                              items:
                                properties:
                                  containerPath:
                                    description: "Required. Updated by RegisterTaskDefinition. AWS member containerPath: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Tmpfs"
                                    type: string
                                  mountOptions:
                                    description: "Updated by RegisterTaskDefinition. AWS member mountOptions: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Tmpfs"
                                    items:
                                      type: string
                                    type: array
                                  size:
                                    description: "Required. Updated by RegisterTaskDefinition. AWS member size: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Tmpfs"
                                    format: int64
                                    type: integer
                                required:
                                - containerPath
                                - size
                                type: object
                              maxItems: 100
                              type: array
                          type: object
                        logConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member logConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            logDriver:
                              description: "Required. One of json-file, syslog, journald, gelf, fluentd, awslogs, splunk, awsfirelens. Updated by RegisterTaskDefinition. AWS member logDriver: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LogConfiguration"
                              enum:
                              - json-file
                              - syslog
                              - journald
                              - gelf
                              - fluentd
                              - awslogs
                              - splunk
                              - awsfirelens
                              type: string
                            options:
                              additionalProperties:
                                type: string
                              description: "Updated by RegisterTaskDefinition. AWS member options: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LogConfiguration"
                              type: object
                            secretOptions:
                              description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member secretOptions: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/LogConfiguration"
                              items:
                                properties:
                                  name:
                                    description: "Required. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Secret"
                                    type: string
                                  valueFrom:
                                    description: "Required. Updated by RegisterTaskDefinition. AWS member valueFrom: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Secret"
                                    type: string
                                required:
                                - name
                                - valueFrom
                                type: object
                              maxItems: 100
                              type: array
                          required:
                          - logDriver
                          type: object
                        memory:
                          description: "Updated by RegisterTaskDefinition. AWS member memory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          format: int64
                          type: integer
                        memoryReservation:
                          description: "Updated by RegisterTaskDefinition. AWS member memoryReservation: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          format: int64
                          type: integer
                        mountPoints:
                          description: "Items are matched by containerPath, in any order. Updated by RegisterTaskDefinition. AWS member mountPoints: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              containerPath:
                                description: "Updated by RegisterTaskDefinition. AWS member containerPath: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/MountPoint"
                                type: string
                              readOnly:
                                description: "Updated by RegisterTaskDefinition. AWS member readOnly: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/MountPoint"
                                type: boolean
                              sourceVolume:
                                description: "Updated by RegisterTaskDefinition. AWS member sourceVolume: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/MountPoint"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        name:
                          description: "Required. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: string
                        portMappings:
                          description: "Items are matched by containerPort and containerPortRange and protocol, in any order. Updated by RegisterTaskDefinition. AWS member portMappings: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              appProtocol:
                                description: "One of http, http2, grpc. Updated by RegisterTaskDefinition. AWS member appProtocol: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                enum:
                                - http
                                - http2
                                - grpc
                                type: string
                              containerPort:
                                description: "Updated by RegisterTaskDefinition. AWS member containerPort: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                format: int64
                                type: integer
                              containerPortRange:
                                description: "Updated by RegisterTaskDefinition. AWS member containerPortRange: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                type: string
                              hostPort:
                                description: "Updated by RegisterTaskDefinition. AWS member hostPort: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                format: int64
                                type: integer
                              name:
                                description: "Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                type: string
                              protocol:
                                description: "One of tcp, udp. Updated by RegisterTaskDefinition. AWS member protocol: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/PortMapping"
                                enum:
                                - tcp
                                - udp
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        privileged:
                          description: "Updated by RegisterTaskDefinition. AWS member privileged: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        pseudoTerminal:
                          description: "Updated by RegisterTaskDefinition. AWS member pseudoTerminal: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        readonlyRootFilesystem:
                          description: "Updated by RegisterTaskDefinition. AWS member readonlyRootFilesystem: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: boolean
                        repositoryCredentials:
                          description: "Updated by RegisterTaskDefinition. AWS member repositoryCredentials: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            credentialsParameter:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member credentialsParameter: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RepositoryCredentials"
                              type: string
                          required:
                          - credentialsParameter
                          type: object
                        resourceRequirements:
                          description: "Updated by RegisterTaskDefinition. AWS member resourceRequirements: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              type:
                                description: "Required. One of GPU, InferenceAccelerator, NeuronDevice. Updated by RegisterTaskDefinition. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ResourceRequirement"
                                enum:
                                - GPU
                                - InferenceAccelerator
                                - NeuronDevice
                                type: string
                              value:
                                description: "Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ResourceRequirement"
                                type: string
                            required:
                            - type
                            type: object
                          maxItems: 100
                          type: array
                        restartPolicy:
                          description: "Updated by RegisterTaskDefinition. AWS member restartPolicy: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          properties:
                            enabled:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member enabled: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerRestartPolicy"
                              type: boolean
                            ignoredExitCodes:
                              description: "Updated by RegisterTaskDefinition. AWS member ignoredExitCodes: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerRestartPolicy"
                              items:
                                format: int64
                                type: integer
                              type: array
                            restartAttemptPeriod:
                              description: "Updated by RegisterTaskDefinition. AWS member restartAttemptPeriod: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerRestartPolicy"
                              format: int64
                              type: integer
                          required:
                          - enabled
                          type: object
                        secrets:
                          description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member secrets: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              name:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Secret"
                                type: string
                              valueFrom:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member valueFrom: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Secret"
                                type: string
                              valueFromRef:
                                description: Takes valueFrom from atProvider.arn of secretsmanager.Secret or ssm.Parameter, by name.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - secretsmanager.Secret
                                    - ssm.Parameter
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
                              valueFromSelector:
                                description: Takes valueFrom from atProvider.arn of secretsmanager.Secret or ssm.Parameter, by labels.
                                properties:
                                  kind:
                                    description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                    enum:
                                    - secretsmanager.Secret
                                    - ssm.Parameter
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
                            required:
                            - name
                            type: object
                            x-kubernetes-validations:
                            - message: set at most one of valueFrom, valueFromRef, valueFromSelector
                              rule: "(has(self.valueFrom) ? 1 : 0) + (has(self.valueFromRef) ? 1 : 0) + (has(self.valueFromSelector) ? 1 : 0) <= 1"
                            - message: valueFrom or valueFromRef or valueFromSelector is required
                              rule: has(self.valueFrom) || has(self.valueFromRef) || has(self.valueFromSelector)
                          maxItems: 100
                          type: array
                        startTimeout:
                          description: "Updated by RegisterTaskDefinition. AWS member startTimeout: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          format: int64
                          type: integer
                        stopTimeout:
                          description: "Updated by RegisterTaskDefinition. AWS member stopTimeout: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          format: int64
                          type: integer
                        systemControls:
                          description: "Updated by RegisterTaskDefinition. AWS member systemControls: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              namespace:
                                description: "Updated by RegisterTaskDefinition. AWS member namespace: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/SystemControl"
                                type: string
                              value:
                                description: "Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/SystemControl"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        ulimits:
                          description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member ulimits: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              hardLimit:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member hardLimit: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Ulimit"
                                format: int64
                                type: integer
                              name:
                                description: "Required. One of core, cpu, data, fsize, locks, memlock, msgqueue, nice, nofile, nproc, rss, rtprio, rttime, sigpending, stack. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Ulimit"
                                enum:
                                - core
                                - cpu
                                - data
                                - fsize
                                - locks
                                - memlock
                                - msgqueue
                                - nice
                                - nofile
                                - nproc
                                - rss
                                - rtprio
                                - rttime
                                - sigpending
                                - stack
                                type: string
                              softLimit:
                                description: "Required. Updated by RegisterTaskDefinition. AWS member softLimit: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Ulimit"
                                format: int64
                                type: integer
                            required:
                            - hardLimit
                            - name
                            - softLimit
                            type: object
                          maxItems: 100
                          type: array
                        user:
                          description: "Updated by RegisterTaskDefinition. AWS member user: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: string
                        versionConsistency:
                          description: "One of enabled, disabled. Updated by RegisterTaskDefinition. AWS member versionConsistency: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          enum:
                          - enabled
                          - disabled
                          type: string
                        volumesFrom:
                          description: "Updated by RegisterTaskDefinition. AWS member volumesFrom: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          items:
                            properties:
                              readOnly:
                                description: "Updated by RegisterTaskDefinition. AWS member readOnly: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/VolumeFrom"
                                type: boolean
                              sourceContainer:
                                description: "Updated by RegisterTaskDefinition. AWS member sourceContainer: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/VolumeFrom"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        workingDirectory:
                          description: "Updated by RegisterTaskDefinition. AWS member workingDirectory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ContainerDefinition"
                          type: string
                      required:
                      - image
                      - name
                      type: object
                    maxItems: 100
                    type: array
                  cpu:
                    description: "Updated by RegisterTaskDefinition. AWS member cpu: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: string
                  enableFaultInjection:
                    description: "Updated by RegisterTaskDefinition. AWS member enableFaultInjection: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: boolean
                  ephemeralStorage:
                    description: "Updated by RegisterTaskDefinition. AWS member ephemeralStorage: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    properties:
                      sizeInGib:
                        description: "Required. Updated by RegisterTaskDefinition. AWS member sizeInGiB: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EphemeralStorage"
                        format: int64
                        type: integer
                    type: object
                  executionRoleArn:
                    description: "A name or id and its ARN count as the same. Updated by RegisterTaskDefinition. AWS member executionRoleArn: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: string
                  executionRoleArnRef:
                    description: Takes executionRoleArn from atProvider.arn of iam.Role, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - iam.Role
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
                  executionRoleArnSelector:
                    description: Takes executionRoleArn from atProvider.arn of iam.Role, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - iam.Role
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
                  family:
                    description: "Defaults to metadata.name. Immutable. AWS member family: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    pattern: ^[A-Za-z0-9_-]{1,255}$|\$\([A-Za-z][A-Za-z0-9_]*\)
                    type: string
                  ipcMode:
                    description: "One of host, task, none. Updated by RegisterTaskDefinition. AWS member ipcMode: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    enum:
                    - host
                    - task
                    - none
                    type: string
                  memory:
                    description: "Updated by RegisterTaskDefinition. AWS member memory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: string
                  networkMode:
                    description: "One of bridge, host, awsvpc, none. Updated by RegisterTaskDefinition. AWS member networkMode: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    enum:
                    - bridge
                    - host
                    - awsvpc
                    - none
                    type: string
                  pidMode:
                    description: "One of host, task. Updated by RegisterTaskDefinition. AWS member pidMode: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    enum:
                    - host
                    - task
                    type: string
                  placementConstraints:
                    description: "Updated by RegisterTaskDefinition. AWS member placementConstraints: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    items:
                      properties:
                        expression:
                          description: "Updated by RegisterTaskDefinition. AWS member expression: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/TaskDefinitionPlacementConstraint"
                          type: string
                        type:
                          description: "One of memberOf. Updated by RegisterTaskDefinition. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/TaskDefinitionPlacementConstraint"
                          enum:
                          - memberOf
                          type: string
                      type: object
                    maxItems: 100
                    type: array
                  proxyConfiguration:
                    description: "Updated by RegisterTaskDefinition. AWS member proxyConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    properties:
                      containerName:
                        description: "Required. Updated by RegisterTaskDefinition. AWS member containerName: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ProxyConfiguration"
                        type: string
                      properties:
                        description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member properties: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ProxyConfiguration"
                        items:
                          properties:
                            name:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KeyValuePair"
                              type: string
                            value:
                              description: "Updated by RegisterTaskDefinition. AWS member value: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/KeyValuePair"
                              type: string
                          required:
                          - name
                          type: object
                        maxItems: 100
                        type: array
                      type:
                        description: "One of APPMESH. Updated by RegisterTaskDefinition. AWS member type: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/ProxyConfiguration"
                        enum:
                        - APPMESH
                        type: string
                    type: object
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  requiresCompatibilities:
                    description: "Order does not matter. One of EC2, FARGATE, EXTERNAL, MANAGED_INSTANCES. Updated by RegisterTaskDefinition. AWS member requiresCompatibilities: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    items:
                      enum:
                      - EC2
                      - FARGATE
                      - EXTERNAL
                      - MANAGED_INSTANCES
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  runtimePlatform:
                    description: "Updated by RegisterTaskDefinition. AWS member runtimePlatform: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    properties:
                      cpuArchitecture:
                        description: "One of X86_64, ARM64. Updated by RegisterTaskDefinition. AWS member cpuArchitecture: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RuntimePlatform"
                        enum:
                        - X86_64
                        - ARM64
                        type: string
                      operatingSystemFamily:
                        description: "One of WINDOWS_SERVER_2019_FULL, WINDOWS_SERVER_2019_CORE, WINDOWS_SERVER_2016_FULL, WINDOWS_SERVER_2004_CORE, WINDOWS_SERVER_2022_CORE, WINDOWS_SERVER_2022_FULL, WINDOWS_SERVER_2025_CORE, WINDOWS_SERVER_2025_FULL, WINDOWS_SERVER_20H2_CORE, LINUX. Updated by RegisterTaskDefinition. AWS member operatingSystemFamily: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RuntimePlatform"
                        enum:
                        - WINDOWS_SERVER_2019_FULL
                        - WINDOWS_SERVER_2019_CORE
                        - WINDOWS_SERVER_2016_FULL
                        - WINDOWS_SERVER_2004_CORE
                        - WINDOWS_SERVER_2022_CORE
                        - WINDOWS_SERVER_2022_FULL
                        - WINDOWS_SERVER_2025_CORE
                        - WINDOWS_SERVER_2025_FULL
                        - WINDOWS_SERVER_20H2_CORE
                        - LINUX
                        type: string
                    type: object
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by UntagResource, TagResource. AWS member tags: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: object
                  taskRoleArn:
                    description: "A name or id and its ARN count as the same. Updated by RegisterTaskDefinition. AWS member taskRoleArn: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    type: string
                  taskRoleArnRef:
                    description: Takes taskRoleArn from atProvider.arn of iam.Role, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - iam.Role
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
                  taskRoleArnSelector:
                    description: Takes taskRoleArn from atProvider.arn of iam.Role, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - iam.Role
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
                  volumes:
                    description: "Items are matched by name, in any order. Updated by RegisterTaskDefinition. AWS member volumes: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/RegisterTaskDefinition"
                    items:
                      properties:
                        configuredAtLaunch:
                          description: "Updated by RegisterTaskDefinition. AWS member configuredAtLaunch: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          type: boolean
                        dockerVolumeConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member dockerVolumeConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          properties:
                            autoprovision:
                              description: "Updated by RegisterTaskDefinition. AWS member autoprovision: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DockerVolumeConfiguration"
                              type: boolean
                            driver:
                              description: "Updated by RegisterTaskDefinition. AWS member driver: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DockerVolumeConfiguration"
                              type: string
                            driverOpts:
                              additionalProperties:
                                type: string
                              description: "Updated by RegisterTaskDefinition. AWS member driverOpts: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DockerVolumeConfiguration"
                              type: object
                            labels:
                              additionalProperties:
                                type: string
                              description: "Updated by RegisterTaskDefinition. AWS member labels: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DockerVolumeConfiguration"
                              type: object
                            scope:
                              description: "One of task, shared. Updated by RegisterTaskDefinition. AWS member scope: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/DockerVolumeConfiguration"
                              enum:
                              - task
                              - shared
                              type: string
                          type: object
                        efsVolumeConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member efsVolumeConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          properties:
                            authorizationConfig:
                              description: "Updated by RegisterTaskDefinition. AWS member authorizationConfig: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSVolumeConfiguration"
                              properties:
                                accessPointId:
                                  description: "Updated by RegisterTaskDefinition. AWS member accessPointId: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSAuthorizationConfig"
                                  type: string
                                iam:
                                  description: "One of ENABLED, DISABLED. Updated by RegisterTaskDefinition. AWS member iam: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSAuthorizationConfig"
                                  enum:
                                  - ENABLED
                                  - DISABLED
                                  type: string
                              type: object
                            fileSystemId:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member fileSystemId: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSVolumeConfiguration"
                              type: string
                            fileSystemIdRef:
                              description: Takes fileSystemId from atProvider.fileSystemId of efs.FileSystem, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - efs.FileSystem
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
                            fileSystemIdSelector:
                              description: Takes fileSystemId from atProvider.fileSystemId of efs.FileSystem, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - efs.FileSystem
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
                            rootDirectory:
                              description: "AWS's default is \"/\". Updated by RegisterTaskDefinition. AWS member rootDirectory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSVolumeConfiguration"
                              type: string
                            transitEncryption:
                              description: "One of ENABLED, DISABLED. Updated by RegisterTaskDefinition. AWS member transitEncryption: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSVolumeConfiguration"
                              enum:
                              - ENABLED
                              - DISABLED
                              type: string
                            transitEncryptionPort:
                              description: "Updated by RegisterTaskDefinition. AWS member transitEncryptionPort: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/EFSVolumeConfiguration"
                              format: int64
                              type: integer
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of fileSystemId, fileSystemIdRef, fileSystemIdSelector
                            rule: "(has(self.fileSystemId) ? 1 : 0) + (has(self.fileSystemIdRef) ? 1 : 0) + (has(self.fileSystemIdSelector) ? 1 : 0) <= 1"
                          - message: fileSystemId or fileSystemIdRef or fileSystemIdSelector is required
                            rule: has(self.fileSystemId) || has(self.fileSystemIdRef) || has(self.fileSystemIdSelector)
                        fsxWindowsFileServerVolumeConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member fsxWindowsFileServerVolumeConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          properties:
                            authorizationConfig:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member authorizationConfig: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FSxWindowsFileServerVolumeConfiguration"
                              properties:
                                credentialsParameter:
                                  description: "Required. Updated by RegisterTaskDefinition. AWS member credentialsParameter: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FSxWindowsFileServerAuthorizationConfig"
                                  type: string
                                domain:
                                  description: "Required. Updated by RegisterTaskDefinition. AWS member domain: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FSxWindowsFileServerAuthorizationConfig"
                                  type: string
                              required:
                              - credentialsParameter
                              - domain
                              type: object
                            fileSystemId:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member fileSystemId: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FSxWindowsFileServerVolumeConfiguration"
                              type: string
                            rootDirectory:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member rootDirectory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/FSxWindowsFileServerVolumeConfiguration"
                              type: string
                          required:
                          - authorizationConfig
                          - fileSystemId
                          - rootDirectory
                          type: object
                        host:
                          description: "Updated by RegisterTaskDefinition. AWS member host: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          properties:
                            sourcePath:
                              description: "Updated by RegisterTaskDefinition. AWS member sourcePath: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/HostVolumeProperties"
                              type: string
                          type: object
                        name:
                          description: "Updated by RegisterTaskDefinition. AWS member name: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          type: string
                        s3filesVolumeConfiguration:
                          description: "Updated by RegisterTaskDefinition. AWS member s3filesVolumeConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/Volume"
                          properties:
                            accessPointArn:
                              description: "Updated by RegisterTaskDefinition. AWS member accessPointArn: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/S3FilesVolumeConfiguration"
                              type: string
                            fileSystemArn:
                              description: "Required. Updated by RegisterTaskDefinition. AWS member fileSystemArn: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/S3FilesVolumeConfiguration"
                              type: string
                            rootDirectory:
                              description: "Updated by RegisterTaskDefinition. AWS member rootDirectory: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/S3FilesVolumeConfiguration"
                              type: string
                            transitEncryptionPort:
                              description: "Updated by RegisterTaskDefinition. AWS member transitEncryptionPort: https://docs.aws.amazon.com/goto/WebAPI/ecs-2014-11-13/S3FilesVolumeConfiguration"
                              format: int64
                              type: integer
                          required:
                          - fileSystemArn
                          type: object
                      type: object
                    maxItems: 100
                    type: array
                type: object
                x-kubernetes-validations:
                - message: set at most one of executionRoleArn, executionRoleArnRef, executionRoleArnSelector
                  rule: "(has(self.executionRoleArn) ? 1 : 0) + (has(self.executionRoleArnRef) ? 1 : 0) + (has(self.executionRoleArnSelector) ? 1 : 0) <= 1"
                - message: set at most one of taskRoleArn, taskRoleArnRef, taskRoleArnSelector
                  rule: "(has(self.taskRoleArn) ? 1 : 0) + (has(self.taskRoleArnRef) ? 1 : 0) + (has(self.taskRoleArnSelector) ? 1 : 0) <= 1"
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
            - message: spec.replacement cannot go with the adoption policy Required, which never creates
              rule: "!has(self.replacement) || self.replacement == '' || !(has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required')"
            - message: spec.forProvider.containerDefinitions is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.containerDefinitions)"
            - message: spec.forProvider.ephemeralStorage.sizeInGib is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.ephemeralStorage)) || has(self.forProvider.ephemeralStorage.sizeInGib)"
            - message: spec.forProvider.proxyConfiguration.containerName is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.proxyConfiguration)) || has(self.forProvider.proxyConfiguration.containerName)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  arn:
                    description: AWS member arn.
                    type: string
                  compatibilities:
                    description: AWS member compatibilities.
                    items:
                      type: string
                    type: array
                  containerDefinitions:
                    description: AWS member containerDefinitions.
                    items:
                      properties:
                        command:
                          description: AWS member command.
                          items:
                            type: string
                          type: array
                        cpu:
                          description: AWS member cpu.
                          format: int64
                          type: integer
                        credentialSpecs:
                          description: AWS member credentialSpecs.
                          items:
                            type: string
                          type: array
                        dependsOn:
                          description: AWS member dependsOn.
                          items:
                            properties:
                              condition:
                                description: AWS member condition.
                                type: string
                              containerName:
                                description: AWS member containerName.
                                type: string
                            type: object
                          type: array
                        disableNetworking:
                          description: AWS member disableNetworking.
                          type: boolean
                        dnsSearchDomains:
                          description: AWS member dnsSearchDomains.
                          items:
                            type: string
                          type: array
                        dnsServers:
                          description: AWS member dnsServers.
                          items:
                            type: string
                          type: array
                        dockerLabels:
                          additionalProperties:
                            type: string
                          description: AWS member dockerLabels.
                          type: object
                        dockerSecurityOptions:
                          description: AWS member dockerSecurityOptions.
                          items:
                            type: string
                          type: array
                        entryPoint:
                          description: AWS member entryPoint.
                          items:
                            type: string
                          type: array
                        environment:
                          description: AWS member environment.
                          items:
                            properties:
                              name:
                                description: AWS member name.
                                type: string
                            type: object
                          type: array
                        environmentFiles:
                          description: AWS member environmentFiles.
                          items:
                            properties:
                              type:
                                description: AWS member type.
                                type: string
                              value:
                                description: AWS member value.
                                type: string
                            type: object
                          type: array
                        essential:
                          description: AWS member essential.
                          type: boolean
                        extraHosts:
                          description: AWS member extraHosts.
                          items:
                            properties:
                              hostname:
                                description: AWS member hostname.
                                type: string
                              ipAddress:
                                description: AWS member ipAddress.
                                type: string
                            type: object
                          type: array
                        firelensConfiguration:
                          description: AWS member firelensConfiguration.
                          properties:
                            options:
                              additionalProperties:
                                type: string
                              description: AWS member options.
                              type: object
                            type:
                              description: AWS member type.
                              type: string
                          type: object
                        healthCheck:
                          description: AWS member healthCheck.
                          properties:
                            command:
                              description: AWS member command.
                              items:
                                type: string
                              type: array
                            interval:
                              description: AWS member interval.
                              format: int64
                              type: integer
                            retries:
                              description: AWS member retries.
                              format: int64
                              type: integer
                            startPeriod:
                              description: AWS member startPeriod.
                              format: int64
                              type: integer
                            timeout:
                              description: AWS member timeout.
                              format: int64
                              type: integer
                          type: object
                        hostname:
                          description: AWS member hostname.
                          type: string
                        image:
                          description: AWS member image.
                          type: string
                        interactive:
                          description: AWS member interactive.
                          type: boolean
                        links:
                          description: AWS member links.
                          items:
                            type: string
                          type: array
                        linuxParameters:
                          description: AWS member linuxParameters.
                          properties:
                            capabilities:
                              description: AWS member capabilities.
                              properties:
                                add:
                                  description: AWS member add.
                                  items:
                                    type: string
                                  type: array
                                drop:
                                  description: AWS member drop.
                                  items:
                                    type: string
                                  type: array
                              type: object
                            devices:
                              description: AWS member devices.
                              items:
                                properties:
                                  containerPath:
                                    description: AWS member containerPath.
                                    type: string
                                  hostPath:
                                    description: AWS member hostPath.
                                    type: string
                                  permissions:
                                    description: AWS member permissions.
                                    items:
                                      type: string
                                    type: array
                                type: object
                              type: array
                            initProcessEnabled:
                              description: AWS member initProcessEnabled.
                              type: boolean
                            maxSwap:
                              description: AWS member maxSwap.
                              format: int64
                              type: integer
                            sharedMemorySize:
                              description: AWS member sharedMemorySize.
                              format: int64
                              type: integer
                            swappiness:
                              description: AWS member swappiness.
                              format: int64
                              type: integer
                            tmpfs:
                              description: AWS member tmpfs.
                              items:
                                properties:
                                  containerPath:
                                    description: AWS member containerPath.
                                    type: string
                                  mountOptions:
                                    description: AWS member mountOptions.
                                    items:
                                      type: string
                                    type: array
                                  size:
                                    description: AWS member size.
                                    format: int64
                                    type: integer
                                type: object
                              type: array
                          type: object
                        logConfiguration:
                          description: AWS member logConfiguration.
                          properties:
                            logDriver:
                              description: AWS member logDriver.
                              type: string
                            options:
                              additionalProperties:
                                type: string
                              description: AWS member options.
                              type: object
                            secretOptions:
                              description: AWS member secretOptions.
                              items:
                                properties:
                                  name:
                                    description: AWS member name.
                                    type: string
                                  valueFrom:
                                    description: AWS member valueFrom.
                                    type: string
                                type: object
                              type: array
                          type: object
                        memory:
                          description: AWS member memory.
                          format: int64
                          type: integer
                        memoryReservation:
                          description: AWS member memoryReservation.
                          format: int64
                          type: integer
                        mountPoints:
                          description: AWS member mountPoints.
                          items:
                            properties:
                              containerPath:
                                description: AWS member containerPath.
                                type: string
                              readOnly:
                                description: AWS member readOnly.
                                type: boolean
                              sourceVolume:
                                description: AWS member sourceVolume.
                                type: string
                            type: object
                          type: array
                        name:
                          description: AWS member name.
                          type: string
                        portMappings:
                          description: AWS member portMappings.
                          items:
                            properties:
                              appProtocol:
                                description: AWS member appProtocol.
                                type: string
                              containerPort:
                                description: AWS member containerPort.
                                format: int64
                                type: integer
                              containerPortRange:
                                description: AWS member containerPortRange.
                                type: string
                              hostPort:
                                description: AWS member hostPort.
                                format: int64
                                type: integer
                              name:
                                description: AWS member name.
                                type: string
                              protocol:
                                description: AWS member protocol.
                                type: string
                            type: object
                          type: array
                        privileged:
                          description: AWS member privileged.
                          type: boolean
                        pseudoTerminal:
                          description: AWS member pseudoTerminal.
                          type: boolean
                        readonlyRootFilesystem:
                          description: AWS member readonlyRootFilesystem.
                          type: boolean
                        repositoryCredentials:
                          description: AWS member repositoryCredentials.
                          properties:
                            credentialsParameter:
                              description: AWS member credentialsParameter.
                              type: string
                          type: object
                        resourceRequirements:
                          description: AWS member resourceRequirements.
                          items:
                            properties:
                              type:
                                description: AWS member type.
                                type: string
                              value:
                                description: AWS member value.
                                type: string
                            type: object
                          type: array
                        restartPolicy:
                          description: AWS member restartPolicy.
                          properties:
                            enabled:
                              description: AWS member enabled.
                              type: boolean
                            ignoredExitCodes:
                              description: AWS member ignoredExitCodes.
                              items:
                                format: int64
                                type: integer
                              type: array
                            restartAttemptPeriod:
                              description: AWS member restartAttemptPeriod.
                              format: int64
                              type: integer
                          type: object
                        secrets:
                          description: AWS member secrets.
                          items:
                            properties:
                              name:
                                description: AWS member name.
                                type: string
                              valueFrom:
                                description: AWS member valueFrom.
                                type: string
                            type: object
                          type: array
                        startTimeout:
                          description: AWS member startTimeout.
                          format: int64
                          type: integer
                        stopTimeout:
                          description: AWS member stopTimeout.
                          format: int64
                          type: integer
                        systemControls:
                          description: AWS member systemControls.
                          items:
                            properties:
                              namespace:
                                description: AWS member namespace.
                                type: string
                              value:
                                description: AWS member value.
                                type: string
                            type: object
                          type: array
                        ulimits:
                          description: AWS member ulimits.
                          items:
                            properties:
                              hardLimit:
                                description: AWS member hardLimit.
                                format: int64
                                type: integer
                              name:
                                description: AWS member name.
                                type: string
                              softLimit:
                                description: AWS member softLimit.
                                format: int64
                                type: integer
                            type: object
                          type: array
                        user:
                          description: AWS member user.
                          type: string
                        versionConsistency:
                          description: AWS member versionConsistency.
                          type: string
                        volumesFrom:
                          description: AWS member volumesFrom.
                          items:
                            properties:
                              readOnly:
                                description: AWS member readOnly.
                                type: boolean
                              sourceContainer:
                                description: AWS member sourceContainer.
                                type: string
                            type: object
                          type: array
                        workingDirectory:
                          description: AWS member workingDirectory.
                          type: string
                      type: object
                    type: array
                  cpu:
                    description: AWS member cpu.
                    type: string
                  deleteRequestedAt:
                    description: AWS member deleteRequestedAt.
                    format: date-time
                    type: string
                  deregisteredAt:
                    description: AWS member deregisteredAt.
                    format: date-time
                    type: string
                  enableFaultInjection:
                    description: AWS member enableFaultInjection.
                    type: boolean
                  ephemeralStorage:
                    description: AWS member ephemeralStorage.
                    properties:
                      sizeInGib:
                        description: AWS member sizeInGiB.
                        format: int64
                        type: integer
                    type: object
                  executionRoleArn:
                    description: AWS member executionRoleArn.
                    type: string
                  family:
                    description: AWS member family.
                    type: string
                  familyArn:
                    description: AWS member familyArn.
                    type: string
                  ipcMode:
                    description: AWS member ipcMode.
                    type: string
                  memory:
                    description: AWS member memory.
                    type: string
                  networkMode:
                    description: AWS member networkMode.
                    type: string
                  pidMode:
                    description: AWS member pidMode.
                    type: string
                  placementConstraints:
                    description: AWS member placementConstraints.
                    items:
                      properties:
                        expression:
                          description: AWS member expression.
                          type: string
                        type:
                          description: AWS member type.
                          type: string
                      type: object
                    type: array
                  proxyConfiguration:
                    description: AWS member proxyConfiguration.
                    properties:
                      containerName:
                        description: AWS member containerName.
                        type: string
                      properties:
                        description: AWS member properties.
                        items:
                          properties:
                            name:
                              description: AWS member name.
                              type: string
                            value:
                              description: AWS member value.
                              type: string
                          type: object
                        type: array
                      type:
                        description: AWS member type.
                        type: string
                    type: object
                  registeredAt:
                    description: AWS member registeredAt.
                    format: date-time
                    type: string
                  registeredBy:
                    description: AWS member registeredBy.
                    type: string
                  requiresCompatibilities:
                    description: AWS member requiresCompatibilities.
                    items:
                      type: string
                    type: array
                  revision:
                    description: AWS member revision.
                    format: int64
                    type: integer
                  runtimePlatform:
                    description: AWS member runtimePlatform.
                    properties:
                      cpuArchitecture:
                        description: AWS member cpuArchitecture.
                        type: string
                      operatingSystemFamily:
                        description: AWS member operatingSystemFamily.
                        type: string
                    type: object
                  status:
                    description: AWS member status.
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member tags.
                    type: object
                  taskDefinitionArn:
                    description: AWS member taskDefinitionArn.
                    type: string
                  taskRoleArn:
                    description: AWS member taskRoleArn.
                    type: string
                  volumes:
                    description: AWS member volumes.
                    items:
                      properties:
                        configuredAtLaunch:
                          description: AWS member configuredAtLaunch.
                          type: boolean
                        dockerVolumeConfiguration:
                          description: AWS member dockerVolumeConfiguration.
                          properties:
                            autoprovision:
                              description: AWS member autoprovision.
                              type: boolean
                            driver:
                              description: AWS member driver.
                              type: string
                            driverOpts:
                              additionalProperties:
                                type: string
                              description: AWS member driverOpts.
                              type: object
                            labels:
                              additionalProperties:
                                type: string
                              description: AWS member labels.
                              type: object
                            scope:
                              description: AWS member scope.
                              type: string
                          type: object
                        efsVolumeConfiguration:
                          description: AWS member efsVolumeConfiguration.
                          properties:
                            authorizationConfig:
                              description: AWS member authorizationConfig.
                              properties:
                                accessPointId:
                                  description: AWS member accessPointId.
                                  type: string
                                iam:
                                  description: AWS member iam.
                                  type: string
                              type: object
                            fileSystemId:
                              description: AWS member fileSystemId.
                              type: string
                            rootDirectory:
                              description: AWS member rootDirectory.
                              type: string
                            transitEncryption:
                              description: AWS member transitEncryption.
                              type: string
                            transitEncryptionPort:
                              description: AWS member transitEncryptionPort.
                              format: int64
                              type: integer
                          type: object
                        fsxWindowsFileServerVolumeConfiguration:
                          description: AWS member fsxWindowsFileServerVolumeConfiguration.
                          properties:
                            authorizationConfig:
                              description: AWS member authorizationConfig.
                              properties:
                                credentialsParameter:
                                  description: AWS member credentialsParameter.
                                  type: string
                                domain:
                                  description: AWS member domain.
                                  type: string
                              type: object
                            fileSystemId:
                              description: AWS member fileSystemId.
                              type: string
                            rootDirectory:
                              description: AWS member rootDirectory.
                              type: string
                          type: object
                        host:
                          description: AWS member host.
                          properties:
                            sourcePath:
                              description: AWS member sourcePath.
                              type: string
                          type: object
                        name:
                          description: AWS member name.
                          type: string
                        s3filesVolumeConfiguration:
                          description: AWS member s3filesVolumeConfiguration.
                          properties:
                            accessPointArn:
                              description: AWS member accessPointArn.
                              type: string
                            fileSystemArn:
                              description: AWS member fileSystemArn.
                              type: string
                            rootDirectory:
                              description: AWS member rootDirectory.
                              type: string
                            transitEncryptionPort:
                              description: AWS member transitEncryptionPort.
                              format: int64
                              type: integer
                          type: object
                      type: object
                    type: array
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
        - fieldPath: .spec.forProvider.family
          message: "spec.forProvider.family is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'family' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.family) ? self.spec.forProvider.family : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.family) ? oldSelf.spec.forProvider.family : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
