secrets: {script: ZWNobyB0d28=}
stories:
  - - launchTemplateName: nodes
      instanceType: t3.small
      metadataOptions: {httpTokens: required, httpPutResponseHopLimit: 2}
      tags: {team: a, stage: test}
    - instanceType: t3.large
      blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 40, encrypted: true}}]
      monitoring: {enabled: true}
      tags: {team: b, cost: c}
    - {defaultVersion: "2"}
    - {userDataSecretRef: {name: values, key: script}}
    - {userDataSecretRef: null, blockDeviceMappings: null, defaultVersion: null, tags: null}
  # AWS checks a template's values only when an instance is launched.
  - - {launchTemplateName: everything, instanceType: t3.small}
    - blockDeviceMappings:
        - deviceName: device-name
          ebs:
            deleteOnTermination: true
            ebsCardIndex: 2
            encrypted: true
            iops: 2
            kmsKeyId: kms-key-id
            multiAvailabilityZoneConfiguration:
              configurationType: multi-az-1
              standbyAvailabilityZones: [{availabilityZone: availability-zone, availabilityZoneId: availability-zone-id}]
            snapshotId: snapshot-id
            throughput: 2
            volumeInitializationRate: 2
            volumeSize: 2
            volumeType: standard
          noDevice: no-device
          virtualName: virtual-name
      capacityReservationSpecification:
        capacityReservationPreference: capacity-reservations-only
        capacityReservationTarget:
          capacityReservationId: capacity-reservation-id
          capacityReservationResourceGroupArn: capacity-reservation-resource-group-arn
      cpuOptions: {amdSevSnp: enabled, coreCount: 2, nestedVirtualization: enabled, threadsPerCore: 2}
      creditSpecification: {cpuCredits: cpu-credits}
      disableApiStop: true
      disableApiTermination: true
      ebsOptimized: true
      enclaveOptions: {enabled: true}
      hibernationOptions: {configured: true}
      iamInstanceProfile: {arn: arn}
      imageId: image-id
      instanceInitiatedShutdownBehavior: stop
      instanceMarketOptions:
        marketType: spot
        spotOptions:
          blockDurationMinutes: 2
          instanceInterruptionBehavior: hibernate
          maxPrice: max-price
          spotInstanceType: one-time
          validUntil: "2040-01-01T00:00:00Z"
      instanceRequirements:
        acceleratorCount: {max: 4, min: 2}
        acceleratorManufacturers: [amazon-web-services]
        acceleratorNames: [a100]
        acceleratorTotalMemoryMib: {max: 4, min: 2}
        acceleratorTypes: [gpu]
        allowedInstanceTypes: [allowed-instance-types]
        bareMetal: included
        baselineEbsBandwidthMbps: {max: 4, min: 2}
        baselinePerformanceFactors: {cpu: {references: [{instanceFamily: instance-family}]}}
        burstablePerformance: included
        cpuManufacturers: [intel]
        excludedInstanceTypes: [excluded-instance-types]
        instanceGenerations: [current]
        localStorage: included
        localStorageTypes: [hdd]
        maxSpotPriceAsPercentageOfOptimalOnDemandPrice: 2
        memoryGibPerVCpu: {max: 4, min: 2}
        memoryMib: {max: 4, min: 2}
        networkBandwidthGbps: {max: 4, min: 2}
        networkInterfaceCount: {max: 4, min: 2}
        onDemandMaxPricePercentageOverLowestPrice: 2
        requireEncryptionInTransit: true
        requireHibernateSupport: true
        spotMaxPricePercentageOverLowestPrice: 2
        totalLocalStorageGb: {max: 4, min: 2}
        vCpuCount: {max: 4, min: 2}
      instanceType: m6i.large
      kernelId: kernel-id
      keyName: key-name
      licenseSpecifications: [{licenseConfigurationArn: license-configuration-arn}]
      maintenanceOptions: {autoRecovery: default}
      metadataOptions:
        httpEndpoint: disabled
        httpProtocolIpv6: disabled
        httpPutResponseHopLimit: 2
        httpTokens: optional
        instanceMetadataTags: disabled
      monitoring: {enabled: true, metricCategoryIds: [metric-category-ids]}
      networkInterfaces:
        - associateCarrierIpAddress: true
          associatePublicIpAddress: true
          connectionTrackingSpecification: {tcpEstablishedTimeout: 2, udpStreamTimeout: 2, udpTimeout: 2}
          deleteOnTermination: true
          description: description
          deviceIndex: 2
          enaQueueCount: 2
          enaSrdSpecification: {enaSrdEnabled: true, enaSrdUdpSpecification: {enaSrdUdpEnabled: true}}
          groups: [groups]
          interfaceType: interface-type
          ipv4PrefixCount: 2
          ipv4Prefixes: [{ipv4Prefix: ipv4-prefix}]
          ipv6AddressCount: 2
          ipv6Addresses: [{ipv6Address: ipv6-address}]
          ipv6PrefixCount: 2
          ipv6Prefixes: [{ipv6Prefix: ipv6-prefix}]
          networkCardIndex: 2
          networkInterfaceId: network-interface-id
          primaryIpv6: true
          privateIpAddress: private-ip-address
          privateIpAddresses: [{primary: true, privateIpAddress: private-ip-address}]
          secondaryPrivateIpAddressCount: 2
          subnetId: subnet-id
      networkPerformanceOptions: {bandwidthWeighting: default}
      placement:
        affinity: affinity
        availabilityZone: availability-zone
        availabilityZoneId: availability-zone-id
        groupId: group-id
        groupName: group-name
        hostId: host-id
        hostResourceGroupArn: host-resource-group-arn
        partitionNumber: 2
        spreadDomain: spread-domain
        tenancy: default
      privateDnsNameOptions: {enableResourceNameDnsAaaaRecord: true, enableResourceNameDnsARecord: true, hostnameType: ip-name}
      ramDiskId: ram-disk-id
      secondaryInterfaces:
        - deleteOnTermination: true
          deviceIndex: 2
          enaQueueCount: 2
          interfaceType: secondary
          ipv6AddressCount: 2
          ipv6Addresses: [{ipv6Address: ipv6-address}]
          networkCardIndex: 2
          privateIpAddressCount: 2
          privateIpAddresses: [{privateIpAddress: private-ip-address}]
          secondarySubnetId: secondary-subnet-id
          vlanMode: access
      securityGroupIds: [security-group-ids]
      securityGroups: [security-groups]
      tagSpecifications: [{resourceType: volume, tags: {team: a}}]
      userData: "ZWNobyBvbmU="
      versionDescription: version-description
    - {iamInstanceProfile: {name: nodes}}
    - blockDeviceMappings: null
      capacityReservationSpecification: null
      cpuOptions: null
      creditSpecification: null
      disableApiStop: null
      disableApiTermination: null
      ebsOptimized: null
      enclaveOptions: null
      hibernationOptions: null
      iamInstanceProfile: null
      imageId: null
      instanceInitiatedShutdownBehavior: null
      instanceMarketOptions: null
      instanceRequirements: null
      kernelId: null
      keyName: null
      licenseSpecifications: null
      maintenanceOptions: null
      metadataOptions: null
      monitoring: null
      networkInterfaces: null
      networkPerformanceOptions: null
      placement: null
      privateDnsNameOptions: null
      ramDiskId: null
      secondaryInterfaces: null
      securityGroupIds: null
      securityGroups: null
      tagSpecifications: null
      userData: null
      versionDescription: null
      instanceType: null
drift: [CreateLaunchTemplateVersion, {LaunchTemplateId: $id, LaunchTemplateData: {InstanceType: t3.nano, MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: 2}}}]
destroy: [[DeleteLaunchTemplate, {LaunchTemplateId: $id}]]
smallEdit: {ebsOptimized: true}
cannotBeUnset: [defaultVersion]
