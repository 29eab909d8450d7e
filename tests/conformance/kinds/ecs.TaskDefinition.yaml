secrets: {token: hunter-one}
stories:
  - - family: shop
      networkMode: awsvpc
      containerDefinitions:
        - name: web
          image: registry.example.com/web:1
          memory: 512
          portMappings: [{containerPort: 8080}]
          environment: [{name: A, value: one}, {name: B, value: two}]
      tags: {team: a, stage: test}
    - requiresCompatibilities: [FARGATE]
      cpu: "256"
      memory: "1024"
      containerDefinitions:
        - name: web
          image: registry.example.com/web:2
          portMappings: [{containerPort: 8443}]
          environment: [{name: A, value: three}]
          healthCheck: {command: [CMD, /ready], retries: 5}
    - {tags: {team: b, cost: c}}
    - containerDefinitions:
        - {name: web, image: registry.example.com/web:2, portMappings: [{containerPort: 8443}], environment: [{name: TOKEN, valueSecretRef: {name: values, key: token}}]}
    - {tags: null}
  - - {family: shop-everything, containerDefinitions: [{name: web, image: "registry.example.com/web:1", memory: 512}]}
    - containerDefinitions:
        - command: [command]
          cpu: 2
          credentialSpecs: [credential-specs]
          dependsOn: [{condition: START, containerName: container-name}]
          disableNetworking: true
          dnsSearchDomains: [dns-search-domains]
          dnsServers: [dns-servers]
          dockerLabels: {key: value}
          dockerSecurityOptions: [docker-security-options]
          entryPoint: [entry-point]
          environment: [{name: name, value: value}]
          environmentFiles: [{type: s3, value: value}]
          essential: true
          extraHosts: [{hostname: hostname, ipAddress: ip-address}]
          firelensConfiguration: {options: {key: value}, type: fluentd}
          healthCheck: {command: [command], interval: 2, retries: 2, startPeriod: 2, timeout: 2}
          hostname: hostname
          image: image
          interactive: true
          links: [links]
          linuxParameters:
            capabilities: {add: [add], drop: [drop]}
            devices: [{containerPath: container-path, hostPath: host-path, permissions: [read]}]
            initProcessEnabled: true
            maxSwap: 2
            sharedMemorySize: 2
            swappiness: 2
            tmpfs: [{containerPath: container-path, mountOptions: [mount-options], size: 2}]
          logConfiguration: {logDriver: json-file, options: {key: value}, secretOptions: [{name: name, valueFrom: value-from}]}
          memory: 2
          memoryReservation: 2
          mountPoints: [{containerPath: container-path, readOnly: true, sourceVolume: source-volume}]
          name: name
          portMappings:
            - {appProtocol: http, containerPort: 80, hostPort: 8080, name: name, protocol: udp}
            - {containerPortRange: "9000-9010", protocol: tcp}
          privileged: true
          pseudoTerminal: true
          readonlyRootFilesystem: true
          repositoryCredentials: {credentialsParameter: credentials-parameter}
          resourceRequirements: [{type: GPU, value: value}]
          restartPolicy: {enabled: true, ignoredExitCodes: [2], restartAttemptPeriod: 2}
          secrets: [{name: name, valueFrom: value-from}]
          startTimeout: 2
          stopTimeout: 2
          systemControls: [{namespace: namespace, value: value}]
          ulimits: [{hardLimit: 2, name: core, softLimit: 2}]
          user: user
          versionConsistency: enabled
          volumesFrom: [{readOnly: true, sourceContainer: source-container}]
          workingDirectory: working-directory
        - {name: web, image: "registry.example.com/web:1", memory: 512, essential: false}
      cpu: cpu
      enableFaultInjection: true
      ephemeralStorage: {sizeInGib: 2}
      executionRoleArn: "arn:aws:iam::123456789012:role/execution"
      ipcMode: host
      memory: memory
      networkMode: bridge
      pidMode: host
      placementConstraints: [{expression: expression, type: memberOf}]
      proxyConfiguration: {containerName: container-name, properties: [{name: name, value: value}], type: APPMESH}
      requiresCompatibilities: [EC2]
      runtimePlatform: {cpuArchitecture: X86_64, operatingSystemFamily: WINDOWS_SERVER_2019_FULL}
      taskRoleArn: "arn:aws:iam::123456789012:role/task"
      volumes:
        - configuredAtLaunch: true
          dockerVolumeConfiguration: {autoprovision: true, driver: driver, driverOpts: {key: value}, labels: {key: value}, scope: task}
          efsVolumeConfiguration:
            authorizationConfig: {accessPointId: access-point-id, iam: ENABLED}
            fileSystemId: file-system-id
            rootDirectory: root-directory
            transitEncryption: ENABLED
            transitEncryptionPort: 2
          fsxWindowsFileServerVolumeConfiguration:
            authorizationConfig: {credentialsParameter: credentials-parameter, domain: domain}
            fileSystemId: file-system-id
            rootDirectory: root-directory
          host: {sourcePath: source-path}
          name: name
          s3filesVolumeConfiguration:
            accessPointArn: access-point-arn
            fileSystemArn: file-system-arn
            rootDirectory: root-directory
            transitEncryptionPort: 2
    - containerDefinitions: [{name: web, image: "registry.example.com/web:1", memory: 512}]
      cpu: null
      enableFaultInjection: null
      ephemeralStorage: null
      executionRoleArn: null
      ipcMode: null
      memory: null
      networkMode: null
      pidMode: null
      placementConstraints: null
      proxyConfiguration: null
      requiresCompatibilities: null
      runtimePlatform: null
      taskRoleArn: null
      volumes: null
    - {memory: "512", containerDefinitions: [{name: web, image: "registry.example.com/web:1"}]}
drift:
  - RegisterTaskDefinition
  - {family: $id, networkMode: host, containerDefinitions: $containerDefinitions}
destroy: [[DeregisterTaskDefinition, {taskDefinition: $taskDefinitionArn}]]
smallEdit: {ephemeralStorage: {sizeInGib: 30}}
