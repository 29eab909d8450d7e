# Generated from schemas/ec2.launch_template.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "606"
  name: launchtemplates.ec2.aws.ferrule.dev
spec:
  group: ec2.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: LaunchTemplate
    plural: launchtemplates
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
        description: A template for instances. The spec describes its latest version, and each change adds one.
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
                  blockDeviceMappings:
                    description: "Items are matched by deviceName, in any order. Updated by CreateLaunchTemplateVersion. AWS member BlockDeviceMappings: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      properties:
                        deviceName:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member DeviceName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateBlockDeviceMappingRequest"
                          type: string
                        ebs:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ebs: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateBlockDeviceMappingRequest"
                          properties:
                            deleteOnTermination:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member DeleteOnTermination: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              type: boolean
                            ebsCardIndex:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member EbsCardIndex: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              format: int64
                              type: integer
                            encrypted:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member Encrypted: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              type: boolean
                            iops:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member Iops: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              format: int64
                              type: integer
                            kmsKeyId:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member KmsKeyId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              type: string
                            kmsKeyIdRef:
                              description: Takes kmsKeyId from atProvider.arn of kms.Key or kms.Alias, by name.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - kms.Key
                                  - kms.Alias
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
                            kmsKeyIdSelector:
                              description: Takes kmsKeyId from atProvider.arn of kms.Key or kms.Alias, by labels.
                              properties:
                                kind:
                                  description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                  enum:
                                  - kms.Key
                                  - kms.Alias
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
                            multiAvailabilityZoneConfiguration:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member MultiAvailabilityZoneConfiguration: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              properties:
                                configurationType:
                                  description: "One of multi-az-1. Updated by CreateLaunchTemplateVersion. AWS member ConfigurationType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MultiAvailabilityZoneVolumeConfigurationRequest"
                                  enum:
                                  - multi-az-1
                                  type: string
                                standbyAvailabilityZones:
                                  description: "Updated by CreateLaunchTemplateVersion. AWS member StandbyAvailabilityZones: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MultiAvailabilityZoneVolumeConfigurationRequest"
                                  items:
                                    properties:
                                      availabilityZone:
                                        description: "Updated by CreateLaunchTemplateVersion. AWS member AvailabilityZone: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/StandbyVolumeAvailabilityZoneRequest"
                                        type: string
                                      availabilityZoneId:
                                        description: "Updated by CreateLaunchTemplateVersion. AWS member AvailabilityZoneId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/StandbyVolumeAvailabilityZoneRequest"
                                        type: string
                                    type: object
                                  maxItems: 100
                                  type: array
                              type: object
                            snapshotId:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member SnapshotId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              type: string
                            throughput:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member Throughput: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              format: int64
                              type: integer
                            volumeInitializationRate:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member VolumeInitializationRate: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              format: int64
                              type: integer
                            volumeSize:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member VolumeSize: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              format: int64
                              type: integer
                            volumeType:
                              description: "One of standard, io1, io2, gp2, sc1, st1, gp3, gp3a, io2a. Updated by CreateLaunchTemplateVersion. AWS member VolumeType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEbsBlockDeviceRequest"
                              enum:
                              - standard
                              - io1
                              - io2
                              - gp2
                              - sc1
                              - st1
                              - gp3
                              - gp3a
                              - io2a
                              type: string
                          type: object
                          x-kubernetes-validations:
                          - message: set at most one of kmsKeyId, kmsKeyIdRef, kmsKeyIdSelector
                            rule: "(has(self.kmsKeyId) ? 1 : 0) + (has(self.kmsKeyIdRef) ? 1 : 0) + (has(self.kmsKeyIdSelector) ? 1 : 0) <= 1"
                        noDevice:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member NoDevice: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateBlockDeviceMappingRequest"
                          type: string
                        virtualName:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member VirtualName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateBlockDeviceMappingRequest"
                          type: string
                      type: object
                    maxItems: 100
                    type: array
                  capacityReservationSpecification:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member CapacityReservationSpecification: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      capacityReservationPreference:
                        description: "One of capacity-reservations-only, open, none. Updated by CreateLaunchTemplateVersion. AWS member CapacityReservationPreference: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCapacityReservationSpecificationRequest"
                        enum:
                        - capacity-reservations-only
                        - open
                        - none
                        type: string
                      capacityReservationTarget:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member CapacityReservationTarget: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCapacityReservationSpecificationRequest"
                        properties:
                          capacityReservationId:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member CapacityReservationId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CapacityReservationTarget"
                            type: string
                          capacityReservationResourceGroupArn:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member CapacityReservationResourceGroupArn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CapacityReservationTarget"
                            type: string
                        type: object
                    type: object
                  cpuOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member CpuOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      amdSevSnp:
                        description: "One of enabled, disabled. Updated by CreateLaunchTemplateVersion. AWS member AmdSevSnp: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCpuOptionsRequest"
                        enum:
                        - enabled
                        - disabled
                        type: string
                      coreCount:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member CoreCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCpuOptionsRequest"
                        format: int64
                        type: integer
                      nestedVirtualization:
                        description: "One of enabled, disabled. Updated by CreateLaunchTemplateVersion. AWS member NestedVirtualization: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCpuOptionsRequest"
                        enum:
                        - enabled
                        - disabled
                        type: string
                      threadsPerCore:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member ThreadsPerCore: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateCpuOptionsRequest"
                        format: int64
                        type: integer
                    type: object
                  creditSpecification:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member CreditSpecification: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      cpuCredits:
                        description: "Required. Updated by CreateLaunchTemplateVersion. AWS member CpuCredits: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreditSpecificationRequest"
                        type: string
                    type: object
                  defaultVersion:
                    description: "A number, or $Latest to move it along with each change. Updated by ModifyLaunchTemplate. AWS member DefaultVersion: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ModifyLaunchTemplate"
                    type: string
                  disableApiStop:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member DisableApiStop: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: boolean
                  disableApiTermination:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member DisableApiTermination: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: boolean
                  ebsOptimized:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member EbsOptimized: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: boolean
                  enclaveOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member EnclaveOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      enabled:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateEnclaveOptionsRequest"
                        type: boolean
                    type: object
                  hibernationOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member HibernationOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      configured:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Configured: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateHibernationOptionsRequest"
                        type: boolean
                    type: object
                  iamInstanceProfile:
                    description: "Takes at most one of arn, name. Updated by CreateLaunchTemplateVersion. AWS member IamInstanceProfile: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      arn:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Arn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateIamInstanceProfileSpecificationRequest"
                        type: string
                      arnRef:
                        description: Takes arn from atProvider.arn of iam.InstanceProfile, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - iam.InstanceProfile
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
                      arnSelector:
                        description: Takes arn from atProvider.arn of iam.InstanceProfile, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - iam.InstanceProfile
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
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Name: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateIamInstanceProfileSpecificationRequest"
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of arn, arnRef, arnSelector
                      rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) <= 1"
                    - message: set at most one of arn, arnRef, arnSelector, name
                      rule: "(has(self.arn) ? 1 : 0) + (has(self.arnRef) ? 1 : 0) + (has(self.arnSelector) ? 1 : 0) + (has(self.name) ? 1 : 0) <= 1"
                  imageId:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member ImageId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  instanceInitiatedShutdownBehavior:
                    description: "One of stop, terminate. Updated by CreateLaunchTemplateVersion. AWS member InstanceInitiatedShutdownBehavior: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    enum:
                    - stop
                    - terminate
                    type: string
                  instanceMarketOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member InstanceMarketOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      marketType:
                        description: "One of spot, capacity-block, interruptible-capacity-reservation, on-demand. Updated by CreateLaunchTemplateVersion. AWS member MarketType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMarketOptionsRequest"
                        enum:
                        - spot
                        - capacity-block
                        - interruptible-capacity-reservation
                        - on-demand
                        type: string
                      spotOptions:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member SpotOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMarketOptionsRequest"
                        properties:
                          blockDurationMinutes:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member BlockDurationMinutes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSpotMarketOptionsRequest"
                            format: int64
                            type: integer
                          instanceInterruptionBehavior:
                            description: "One of hibernate, stop, terminate. Updated by CreateLaunchTemplateVersion. AWS member InstanceInterruptionBehavior: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSpotMarketOptionsRequest"
                            enum:
                            - hibernate
                            - stop
                            - terminate
                            type: string
                          maxPrice:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member MaxPrice: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSpotMarketOptionsRequest"
                            type: string
                          spotInstanceType:
                            description: "One of one-time, persistent. Updated by CreateLaunchTemplateVersion. AWS member SpotInstanceType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSpotMarketOptionsRequest"
                            enum:
                            - one-time
                            - persistent
                            type: string
                          validUntil:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member ValidUntil: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSpotMarketOptionsRequest"
                            format: date-time
                            type: string
                        type: object
                    type: object
                  instanceRequirements:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member InstanceRequirements: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      acceleratorCount:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member AcceleratorCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AcceleratorCountRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AcceleratorCountRequest"
                            format: int64
                            type: integer
                        type: object
                      acceleratorManufacturers:
                        description: "One of amazon-web-services, amd, nvidia, xilinx, habana. Updated by CreateLaunchTemplateVersion. AWS member AcceleratorManufacturers: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - amazon-web-services
                          - amd
                          - nvidia
                          - xilinx
                          - habana
                          type: string
                        type: array
                      acceleratorNames:
                        description: "One of a100, inferentia, k520, k80, m60, radeon-pro-v520, t4, vu9p, v100, a10g, h100, t4g, l40s, l4, gaudi-hl-205, inferentia2, trainium, trainium2, u30. Updated by CreateLaunchTemplateVersion. AWS member AcceleratorNames: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - a100
                          - inferentia
                          - k520
                          - k80
                          - m60
                          - radeon-pro-v520
                          - t4
                          - vu9p
                          - v100
                          - a10g
                          - h100
                          - t4g
                          - l40s
                          - l4
                          - gaudi-hl-205
                          - inferentia2
                          - trainium
                          - trainium2
                          - u30
                          type: string
                        type: array
                      acceleratorTotalMemoryMib:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member AcceleratorTotalMemoryMiB: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AcceleratorTotalMemoryMiBRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AcceleratorTotalMemoryMiBRequest"
                            format: int64
                            type: integer
                        type: object
                      acceleratorTypes:
                        description: "One of gpu, fpga, inference, media. Updated by CreateLaunchTemplateVersion. AWS member AcceleratorTypes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - gpu
                          - fpga
                          - inference
                          - media
                          type: string
                        type: array
                      allowedInstanceTypes:
                        description: "At most 400 entries. Updated by CreateLaunchTemplateVersion. AWS member AllowedInstanceTypes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          maxLength: 30
                          minLength: 1
                          pattern: ^(?:[a-zA-Z0-9\.\*\-]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                          type: string
                        maxItems: 400
                        minItems: 0
                        type: array
                      bareMetal:
                        description: "One of included, required, excluded. Updated by CreateLaunchTemplateVersion. AWS member BareMetal: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        enum:
                        - included
                        - required
                        - excluded
                        type: string
                      baselineEbsBandwidthMbps:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member BaselineEbsBandwidthMbps: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/BaselineEbsBandwidthMbpsRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/BaselineEbsBandwidthMbpsRequest"
                            format: int64
                            type: integer
                        type: object
                      baselinePerformanceFactors:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member BaselinePerformanceFactors: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          cpu:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Cpu: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/BaselinePerformanceFactorsRequest"
                            properties:
                              references:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member References: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CpuPerformanceFactorRequest"
                                items:
                                  properties:
                                    instanceFamily:
                                      description: "Updated by CreateLaunchTemplateVersion. AWS member InstanceFamily: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/PerformanceFactorReferenceRequest"
                                      type: string
                                  type: object
                                maxItems: 100
                                type: array
                            type: object
                        type: object
                      burstablePerformance:
                        description: "One of included, required, excluded. Updated by CreateLaunchTemplateVersion. AWS member BurstablePerformance: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        enum:
                        - included
                        - required
                        - excluded
                        type: string
                      cpuManufacturers:
                        description: "One of intel, amd, amazon-web-services, apple. Updated by CreateLaunchTemplateVersion. AWS member CpuManufacturers: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - intel
                          - amd
                          - amazon-web-services
                          - apple
                          type: string
                        type: array
                      excludedInstanceTypes:
                        description: "At most 400 entries. Updated by CreateLaunchTemplateVersion. AWS member ExcludedInstanceTypes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          maxLength: 30
                          minLength: 1
                          pattern: ^(?:[a-zA-Z0-9\.\*\-]+)$|\$\([A-Za-z][A-Za-z0-9_]*\)
                          type: string
                        maxItems: 400
                        minItems: 0
                        type: array
                      instanceGenerations:
                        description: "One of current, previous. Updated by CreateLaunchTemplateVersion. AWS member InstanceGenerations: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - current
                          - previous
                          type: string
                        type: array
                      localStorage:
                        description: "One of included, required, excluded. Updated by CreateLaunchTemplateVersion. AWS member LocalStorage: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        enum:
                        - included
                        - required
                        - excluded
                        type: string
                      localStorageTypes:
                        description: "One of hdd, ssd. Updated by CreateLaunchTemplateVersion. AWS member LocalStorageTypes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        items:
                          enum:
                          - hdd
                          - ssd
                          type: string
                        type: array
                      maxSpotPriceAsPercentageOfOptimalOnDemandPrice:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member MaxSpotPriceAsPercentageOfOptimalOnDemandPrice: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        format: int64
                        type: integer
                      memoryGibPerVCpu:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member MemoryGiBPerVCpu: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MemoryGiBPerVCpuRequest"
                            type: number
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MemoryGiBPerVCpuRequest"
                            type: number
                        type: object
                      memoryMib:
                        description: "Required. Updated by CreateLaunchTemplateVersion. AWS member MemoryMiB: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MemoryMiBRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Required. Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/MemoryMiBRequest"
                            format: int64
                            type: integer
                        type: object
                      networkBandwidthGbps:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkBandwidthGbps: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/NetworkBandwidthGbpsRequest"
                            type: number
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/NetworkBandwidthGbpsRequest"
                            type: number
                        type: object
                      networkInterfaceCount:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkInterfaceCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/NetworkInterfaceCountRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/NetworkInterfaceCountRequest"
                            format: int64
                            type: integer
                        type: object
                      onDemandMaxPricePercentageOverLowestPrice:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member OnDemandMaxPricePercentageOverLowestPrice: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        format: int64
                        type: integer
                      requireEncryptionInTransit:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member RequireEncryptionInTransit: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        type: boolean
                      requireHibernateSupport:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member RequireHibernateSupport: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        type: boolean
                      spotMaxPricePercentageOverLowestPrice:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member SpotMaxPricePercentageOverLowestPrice: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        format: int64
                        type: integer
                      totalLocalStorageGb:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member TotalLocalStorageGB: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/TotalLocalStorageGBRequest"
                            type: number
                          min:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/TotalLocalStorageGBRequest"
                            type: number
                        type: object
                      vCpuCount:
                        description: "Required. Updated by CreateLaunchTemplateVersion. AWS member VCpuCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceRequirementsRequest"
                        properties:
                          max:
                            description: "Updated by CreateLaunchTemplateVersion. AWS member Max: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/VCpuCountRangeRequest"
                            format: int64
                            type: integer
                          min:
                            description: "Required. Updated by CreateLaunchTemplateVersion. AWS member Min: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/VCpuCountRangeRequest"
                            format: int64
                            type: integer
                        type: object
                    type: object
                  instanceType:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member InstanceType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  kernelId:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member KernelId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  keyName:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member KeyName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  keyNameRef:
                    description: Takes keyName from atProvider.keyName of ec2.KeyPair, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.KeyPair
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
                  keyNameSelector:
                    description: Takes keyName from atProvider.keyName of ec2.KeyPair, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.KeyPair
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
                  launchTemplateName:
                    description: "Defaults to metadata.name. Immutable. AWS member LaunchTemplateName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateLaunchTemplate"
                    type: string
                  licenseSpecifications:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member LicenseSpecifications: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      properties:
                        licenseConfigurationArn:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member LicenseConfigurationArn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateLicenseConfigurationRequest"
                          type: string
                      type: object
                    maxItems: 100
                    type: array
                  maintenanceOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member MaintenanceOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      autoRecovery:
                        description: "One of default, disabled. Updated by CreateLaunchTemplateVersion. AWS member AutoRecovery: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMaintenanceOptionsRequest"
                        enum:
                        - default
                        - disabled
                        type: string
                    type: object
                  metadataOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member MetadataOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      httpEndpoint:
                        description: "One of disabled, enabled. Updated by CreateLaunchTemplateVersion. AWS member HttpEndpoint: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMetadataOptionsRequest"
                        enum:
                        - disabled
                        - enabled
                        type: string
                      httpProtocolIpv6:
                        description: "One of disabled, enabled. Updated by CreateLaunchTemplateVersion. AWS member HttpProtocolIpv6: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMetadataOptionsRequest"
                        enum:
                        - disabled
                        - enabled
                        type: string
                      httpPutResponseHopLimit:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member HttpPutResponseHopLimit: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMetadataOptionsRequest"
                        format: int64
                        type: integer
                      httpTokens:
                        description: "One of optional, required. Updated by CreateLaunchTemplateVersion. AWS member HttpTokens: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMetadataOptionsRequest"
                        enum:
                        - optional
                        - required
                        type: string
                      instanceMetadataTags:
                        description: "One of disabled, enabled. Updated by CreateLaunchTemplateVersion. AWS member InstanceMetadataTags: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceMetadataOptionsRequest"
                        enum:
                        - disabled
                        - enabled
                        type: string
                    type: object
                  monitoring:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member Monitoring: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      enabled:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Enabled: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatesMonitoringRequest"
                        type: boolean
                      metricCategoryIds:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member MetricCategoryIds: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatesMonitoringRequest"
                        items:
                          type: string
                        type: array
                    type: object
                  networkInterfaces:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkInterfaces: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      properties:
                        associateCarrierIpAddress:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member AssociateCarrierIpAddress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: boolean
                        associatePublicIpAddress:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member AssociatePublicIpAddress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: boolean
                        connectionTrackingSpecification:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member ConnectionTrackingSpecification: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          properties:
                            tcpEstablishedTimeout:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member TcpEstablishedTimeout: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ConnectionTrackingSpecificationRequest"
                              format: int64
                              type: integer
                            udpStreamTimeout:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member UdpStreamTimeout: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ConnectionTrackingSpecificationRequest"
                              format: int64
                              type: integer
                            udpTimeout:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member UdpTimeout: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/ConnectionTrackingSpecificationRequest"
                              format: int64
                              type: integer
                          type: object
                        deleteOnTermination:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member DeleteOnTermination: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: boolean
                        description:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: string
                        deviceIndex:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member DeviceIndex: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        enaQueueCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member EnaQueueCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        enaSrdSpecification:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member EnaSrdSpecification: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          properties:
                            enaSrdEnabled:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member EnaSrdEnabled: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnaSrdSpecificationRequest"
                              type: boolean
                            enaSrdUdpSpecification:
                              description: "Updated by CreateLaunchTemplateVersion. AWS member EnaSrdUdpSpecification: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnaSrdSpecificationRequest"
                              properties:
                                enaSrdUdpEnabled:
                                  description: "Updated by CreateLaunchTemplateVersion. AWS member EnaSrdUdpEnabled: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnaSrdUdpSpecificationRequest"
                                  type: boolean
                              type: object
                          type: object
                        groupRefs:
                          description: Takes groups from atProvider.groupId of ec2.SecurityGroup or eks.Cluster, by name.
                          items:
                            properties:
                              kind:
                                description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                                enum:
                                - ec2.SecurityGroup
                                - eks.Cluster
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
                          type: array
                        groupSelector:
                          description: Takes groups from atProvider.groupId of ec2.SecurityGroup or eks.Cluster, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.SecurityGroup
                              - eks.Cluster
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
                        groups:
                          description: "Order does not matter. Updated by CreateLaunchTemplateVersion. AWS member Groups: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: set
                        interfaceType:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member InterfaceType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: string
                        ipv4PrefixCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv4PrefixCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        ipv4Prefixes:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv4Prefixes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          items:
                            properties:
                              ipv4Prefix:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv4Prefix: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/Ipv4PrefixSpecificationRequest"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        ipv6AddressCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6AddressCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        ipv6Addresses:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Addresses: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          items:
                            properties:
                              ipv6Address:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Address: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/InstanceIpv6AddressRequest"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        ipv6PrefixCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6PrefixCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        ipv6Prefixes:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Prefixes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          items:
                            properties:
                              ipv6Prefix:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Prefix: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/Ipv6PrefixSpecificationRequest"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        networkCardIndex:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkCardIndex: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        networkInterfaceId:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkInterfaceId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: string
                        primaryIpv6:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member PrimaryIpv6: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: boolean
                        privateIpAddress:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: string
                        privateIpAddresses:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddresses: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          items:
                            properties:
                              primary:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member Primary: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/PrivateIpAddressSpecification"
                                type: boolean
                              privateIpAddress:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/PrivateIpAddressSpecification"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        secondaryPrivateIpAddressCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member SecondaryPrivateIpAddressCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        subnetId:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member SubnetId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceNetworkInterfaceSpecificationRequest"
                          type: string
                        subnetIdRef:
                          description: Takes subnetId from atProvider.subnetId of ec2.Subnet, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.Subnet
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
                        subnetIdSelector:
                          description: Takes subnetId from atProvider.subnetId of ec2.Subnet, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.Subnet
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
                      type: object
                      x-kubernetes-validations:
                      - message: set at most one of groups, groupRefs, groupSelector
                        rule: "(has(self.groups) ? 1 : 0) + (has(self.groupRefs) ? 1 : 0) + (has(self.groupSelector) ? 1 : 0) <= 1"
                      - message: set at most one of subnetId, subnetIdRef, subnetIdSelector
                        rule: "(has(self.subnetId) ? 1 : 0) + (has(self.subnetIdRef) ? 1 : 0) + (has(self.subnetIdSelector) ? 1 : 0) <= 1"
                    maxItems: 100
                    type: array
                  networkPerformanceOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkPerformanceOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      bandwidthWeighting:
                        description: "One of default, vpc-1, ebs-1. Updated by CreateLaunchTemplateVersion. AWS member BandwidthWeighting: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateNetworkPerformanceOptionsRequest"
                        enum:
                        - default
                        - vpc-1
                        - ebs-1
                        type: string
                    type: object
                  placement:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member Placement: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      affinity:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member Affinity: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      availabilityZone:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member AvailabilityZone: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      availabilityZoneId:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member AvailabilityZoneId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      groupId:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member GroupId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      groupName:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member GroupName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      groupNameRef:
                        description: Takes groupName from atProvider.groupName of ec2.PlacementGroup, by name.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - ec2.PlacementGroup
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
                      groupNameSelector:
                        description: Takes groupName from atProvider.groupName of ec2.PlacementGroup, by labels.
                        properties:
                          kind:
                            description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                            enum:
                            - ec2.PlacementGroup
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
                      hostId:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member HostId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      hostResourceGroupArn:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member HostResourceGroupArn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      partitionNumber:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member PartitionNumber: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        format: int64
                        type: integer
                      spreadDomain:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member SpreadDomain: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        type: string
                      tenancy:
                        description: "One of default, dedicated, host. Updated by CreateLaunchTemplateVersion. AWS member Tenancy: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePlacementRequest"
                        enum:
                        - default
                        - dedicated
                        - host
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set at most one of groupName, groupNameRef, groupNameSelector
                      rule: "(has(self.groupName) ? 1 : 0) + (has(self.groupNameRef) ? 1 : 0) + (has(self.groupNameSelector) ? 1 : 0) <= 1"
                  privateDnsNameOptions:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateDnsNameOptions: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    properties:
                      enableResourceNameDnsARecord:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member EnableResourceNameDnsARecord: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePrivateDnsNameOptionsRequest"
                        type: boolean
                      enableResourceNameDnsAaaaRecord:
                        description: "Updated by CreateLaunchTemplateVersion. AWS member EnableResourceNameDnsAAAARecord: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePrivateDnsNameOptionsRequest"
                        type: boolean
                      hostnameType:
                        description: "One of ip-name, resource-name. Updated by CreateLaunchTemplateVersion. AWS member HostnameType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplatePrivateDnsNameOptionsRequest"
                        enum:
                        - ip-name
                        - resource-name
                        type: string
                    type: object
                  ramDiskId:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member RamDiskId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  secondaryInterfaces:
                    description: "Updated by CreateLaunchTemplateVersion. AWS member SecondaryInterfaces: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      properties:
                        deleteOnTermination:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member DeleteOnTermination: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          type: boolean
                        deviceIndex:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member DeviceIndex: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        enaQueueCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member EnaQueueCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        interfaceType:
                          description: "One of secondary. Updated by CreateLaunchTemplateVersion. AWS member InterfaceType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          enum:
                          - secondary
                          type: string
                        ipv6AddressCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6AddressCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        ipv6Addresses:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Addresses: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          items:
                            properties:
                              ipv6Address:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member Ipv6Address: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateSecondaryInterfaceIpv6AddressRequest"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        networkCardIndex:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member NetworkCardIndex: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        privateIpAddressCount:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddressCount: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          format: int64
                          type: integer
                        privateIpAddresses:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddresses: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          items:
                            properties:
                              privateIpAddress:
                                description: "Updated by CreateLaunchTemplateVersion. AWS member PrivateIpAddress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecondaryInterfacePrivateIpAddressSpecificationRequest"
                                type: string
                            type: object
                          maxItems: 100
                          type: array
                        secondarySubnetId:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member SecondarySubnetId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          type: string
                        vlanMode:
                          description: "One of access. Updated by CreateLaunchTemplateVersion. AWS member VlanMode: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateInstanceSecondaryInterfaceSpecificationRequest"
                          enum:
                          - access
                          type: string
                      type: object
                    maxItems: 100
                    type: array
                  securityGroupIdRefs:
                    description: Takes securityGroupIds from atProvider.groupId of ec2.SecurityGroup or eks.Cluster, by name.
                    items:
                      properties:
                        kind:
                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                          enum:
                          - ec2.SecurityGroup
                          - eks.Cluster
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
                    type: array
                  securityGroupIdSelector:
                    description: Takes securityGroupIds from atProvider.groupId of ec2.SecurityGroup or eks.Cluster, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.SecurityGroup
                        - eks.Cluster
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
                  securityGroupIds:
                    description: "Order does not matter. Updated by CreateLaunchTemplateVersion. AWS member SecurityGroupIds: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  securityGroups:
                    description: "Order does not matter. Updated by CreateLaunchTemplateVersion. AWS member SecurityGroups: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  tagSpecifications:
                    description: "Tags for what is launched from the template. Items are matched by resourceType, in any order. Updated by CreateLaunchTemplateVersion. AWS member TagSpecifications: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    items:
                      properties:
                        resourceType:
                          description: "Updated by CreateLaunchTemplateVersion. AWS member ResourceType: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateTagSpecificationRequest"
                          type: string
                        tags:
                          additionalProperties:
                            type: string
                          description: "Updated by CreateLaunchTemplateVersion. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/LaunchTemplateTagSpecificationRequest"
                          type: object
                      type: object
                    maxItems: 100
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by DeleteTags, CreateTags. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTags"
                    type: object
                  userData:
                    description: "In base64. Updated by CreateLaunchTemplateVersion. AWS member UserData: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
                    type: string
                  userDataSecretRef:
                    description: "Takes UserData from a key of a Secret. In base64. Updated by CreateLaunchTemplateVersion. AWS member UserData: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/RequestLaunchTemplateData"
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
                  versionDescription:
                    description: "At most 255 characters. Updated by CreateLaunchTemplateVersion. AWS member VersionDescription: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateLaunchTemplate"
                    maxLength: 255
                    minLength: 0
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set at most one of keyName, keyNameRef, keyNameSelector
                  rule: "(has(self.keyName) ? 1 : 0) + (has(self.keyNameRef) ? 1 : 0) + (has(self.keyNameSelector) ? 1 : 0) <= 1"
                - message: set at most one of securityGroupIds, securityGroupIdRefs, securityGroupIdSelector
                  rule: "(has(self.securityGroupIds) ? 1 : 0) + (has(self.securityGroupIdRefs) ? 1 : 0) + (has(self.securityGroupIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of userData, userDataSecretRef
                  rule: "(has(self.userData) ? 1 : 0) + (has(self.userDataSecretRef) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.creditSpecification.cpuCredits is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.creditSpecification)) || has(self.forProvider.creditSpecification.cpuCredits)"
            - message: spec.forProvider.instanceRequirements.memoryMib is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.instanceRequirements)) || has(self.forProvider.instanceRequirements.memoryMib)"
            - message: spec.forProvider.instanceRequirements.vCpuCount is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.instanceRequirements)) || has(self.forProvider.instanceRequirements.vCpuCount)"
            - message: spec.forProvider.instanceRequirements.memoryMib.min is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.instanceRequirements) && has(self.forProvider.instanceRequirements.memoryMib)) || has(self.forProvider.instanceRequirements.memoryMib.min)"
            - message: spec.forProvider.instanceRequirements.vCpuCount.min is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider) && has(self.forProvider.instanceRequirements) && has(self.forProvider.instanceRequirements.vCpuCount)) || has(self.forProvider.instanceRequirements.vCpuCount.min)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  blockDeviceMappings:
                    description: AWS member BlockDeviceMappings.
                    items:
                      properties:
                        deviceName:
                          description: AWS member DeviceName.
                          type: string
                        ebs:
                          description: AWS member Ebs.
                          properties:
                            deleteOnTermination:
                              description: AWS member DeleteOnTermination.
                              type: boolean
                            ebsCardIndex:
                              description: AWS member EbsCardIndex.
                              format: int64
                              type: integer
                            encrypted:
                              description: AWS member Encrypted.
                              type: boolean
                            iops:
                              description: AWS member Iops.
                              format: int64
                              type: integer
                            kmsKeyId:
                              description: AWS member KmsKeyId.
                              type: string
                            multiAvailabilityZoneConfiguration:
                              description: AWS member MultiAvailabilityZoneConfiguration.
                              properties:
                                configurationType:
                                  description: AWS member ConfigurationType.
                                  type: string
                                standbyAvailabilityZones:
                                  description: AWS member StandbyAvailabilityZones.
                                  items:
                                    properties:
                                      availabilityZone:
                                        description: AWS member AvailabilityZone.
                                        type: string
                                      availabilityZoneId:
                                        description: AWS member AvailabilityZoneId.
                                        type: string
                                    type: object
                                  type: array
                              type: object
                            snapshotId:
                              description: AWS member SnapshotId.
                              type: string
                            throughput:
                              description: AWS member Throughput.
                              format: int64
                              type: integer
                            volumeInitializationRate:
                              description: AWS member VolumeInitializationRate.
                              format: int64
                              type: integer
                            volumeSize:
                              description: AWS member VolumeSize.
                              format: int64
                              type: integer
                            volumeType:
                              description: AWS member VolumeType.
                              type: string
                          type: object
                        noDevice:
                          description: AWS member NoDevice.
                          type: string
                        virtualName:
                          description: AWS member VirtualName.
                          type: string
                      type: object
                    type: array
                  capacityReservationSpecification:
                    description: AWS member CapacityReservationSpecification.
                    properties:
                      capacityReservationPreference:
                        description: AWS member CapacityReservationPreference.
                        type: string
                      capacityReservationTarget:
                        description: AWS member CapacityReservationTarget.
                        properties:
                          capacityReservationId:
                            description: AWS member CapacityReservationId.
                            type: string
                          capacityReservationResourceGroupArn:
                            description: AWS member CapacityReservationResourceGroupArn.
                            type: string
                        type: object
                    type: object
                  cpuOptions:
                    description: AWS member CpuOptions.
                    properties:
                      amdSevSnp:
                        description: AWS member AmdSevSnp.
                        type: string
                      coreCount:
                        description: AWS member CoreCount.
                        format: int64
                        type: integer
                      nestedVirtualization:
                        description: AWS member NestedVirtualization.
                        type: string
                      threadsPerCore:
                        description: AWS member ThreadsPerCore.
                        format: int64
                        type: integer
                    type: object
                  createTime:
                    description: AWS member CreateTime.
                    format: date-time
                    type: string
                  createdBy:
                    description: AWS member CreatedBy.
                    type: string
                  creditSpecification:
                    description: AWS member CreditSpecification.
                    properties:
                      cpuCredits:
                        description: AWS member CpuCredits.
                        type: string
                    type: object
                  defaultVersion:
                    description: AWS member DefaultVersion.
                    type: string
                  defaultVersionNumber:
                    description: AWS member DefaultVersionNumber.
                    format: int64
                    type: integer
                  disableApiStop:
                    description: AWS member DisableApiStop.
                    type: boolean
                  disableApiTermination:
                    description: AWS member DisableApiTermination.
                    type: boolean
                  ebsOptimized:
                    description: AWS member EbsOptimized.
                    type: boolean
                  enclaveOptions:
                    description: AWS member EnclaveOptions.
                    properties:
                      enabled:
                        description: AWS member Enabled.
                        type: boolean
                    type: object
                  hibernationOptions:
                    description: AWS member HibernationOptions.
                    properties:
                      configured:
                        description: AWS member Configured.
                        type: boolean
                    type: object
                  iamInstanceProfile:
                    description: AWS member IamInstanceProfile.
                    properties:
                      arn:
                        description: AWS member Arn.
                        type: string
                      name:
                        description: AWS member Name.
                        type: string
                    type: object
                  imageId:
                    description: AWS member ImageId.
                    type: string
                  instanceInitiatedShutdownBehavior:
                    description: AWS member InstanceInitiatedShutdownBehavior.
                    type: string
                  instanceMarketOptions:
                    description: AWS member InstanceMarketOptions.
                    properties:
                      marketType:
                        description: AWS member MarketType.
                        type: string
                      spotOptions:
                        description: AWS member SpotOptions.
                        properties:
                          blockDurationMinutes:
                            description: AWS member BlockDurationMinutes.
                            format: int64
                            type: integer
                          instanceInterruptionBehavior:
                            description: AWS member InstanceInterruptionBehavior.
                            type: string
                          maxPrice:
                            description: AWS member MaxPrice.
                            type: string
                          spotInstanceType:
                            description: AWS member SpotInstanceType.
                            type: string
                          validUntil:
                            description: AWS member ValidUntil.
                            format: date-time
                            type: string
                        type: object
                    type: object
                  instanceRequirements:
                    description: AWS member InstanceRequirements.
                    properties:
                      acceleratorCount:
                        description: AWS member AcceleratorCount.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                      acceleratorManufacturers:
                        description: AWS member AcceleratorManufacturers.
                        items:
                          type: string
                        type: array
                      acceleratorNames:
                        description: AWS member AcceleratorNames.
                        items:
                          type: string
                        type: array
                      acceleratorTotalMemoryMib:
                        description: AWS member AcceleratorTotalMemoryMiB.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                      acceleratorTypes:
                        description: AWS member AcceleratorTypes.
                        items:
                          type: string
                        type: array
                      allowedInstanceTypes:
                        description: AWS member AllowedInstanceTypes.
                        items:
                          type: string
                        type: array
                      bareMetal:
                        description: AWS member BareMetal.
                        type: string
                      baselineEbsBandwidthMbps:
                        description: AWS member BaselineEbsBandwidthMbps.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                      baselinePerformanceFactors:
                        description: AWS member BaselinePerformanceFactors.
                        properties:
                          cpu:
                            description: AWS member Cpu.
                            properties:
                              references:
                                description: AWS member References.
                                items:
                                  properties:
                                    instanceFamily:
                                      description: AWS member InstanceFamily.
                                      type: string
                                  type: object
                                type: array
                            type: object
                        type: object
                      burstablePerformance:
                        description: AWS member BurstablePerformance.
                        type: string
                      cpuManufacturers:
                        description: AWS member CpuManufacturers.
                        items:
                          type: string
                        type: array
                      excludedInstanceTypes:
                        description: AWS member ExcludedInstanceTypes.
                        items:
                          type: string
                        type: array
                      instanceGenerations:
                        description: AWS member InstanceGenerations.
                        items:
                          type: string
                        type: array
                      localStorage:
                        description: AWS member LocalStorage.
                        type: string
                      localStorageTypes:
                        description: AWS member LocalStorageTypes.
                        items:
                          type: string
                        type: array
                      maxSpotPriceAsPercentageOfOptimalOnDemandPrice:
                        description: AWS member MaxSpotPriceAsPercentageOfOptimalOnDemandPrice.
                        format: int64
                        type: integer
                      memoryGibPerVCpu:
                        description: AWS member MemoryGiBPerVCpu.
                        properties:
                          max:
                            description: AWS member Max.
                            type: number
                          min:
                            description: AWS member Min.
                            type: number
                        type: object
                      memoryMib:
                        description: AWS member MemoryMiB.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                      networkBandwidthGbps:
                        description: AWS member NetworkBandwidthGbps.
                        properties:
                          max:
                            description: AWS member Max.
                            type: number
                          min:
                            description: AWS member Min.
                            type: number
                        type: object
                      networkInterfaceCount:
                        description: AWS member NetworkInterfaceCount.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                      onDemandMaxPricePercentageOverLowestPrice:
                        description: AWS member OnDemandMaxPricePercentageOverLowestPrice.
                        format: int64
                        type: integer
                      requireEncryptionInTransit:
                        description: AWS member RequireEncryptionInTransit.
                        type: boolean
                      requireHibernateSupport:
                        description: AWS member RequireHibernateSupport.
                        type: boolean
                      spotMaxPricePercentageOverLowestPrice:
                        description: AWS member SpotMaxPricePercentageOverLowestPrice.
                        format: int64
                        type: integer
                      totalLocalStorageGb:
                        description: AWS member TotalLocalStorageGB.
                        properties:
                          max:
                            description: AWS member Max.
                            type: number
                          min:
                            description: AWS member Min.
                            type: number
                        type: object
                      vCpuCount:
                        description: AWS member VCpuCount.
                        properties:
                          max:
                            description: AWS member Max.
                            format: int64
                            type: integer
                          min:
                            description: AWS member Min.
                            format: int64
                            type: integer
                        type: object
                    type: object
                  instanceType:
                    description: AWS member InstanceType.
                    type: string
                  kernelId:
                    description: AWS member KernelId.
                    type: string
                  keyName:
                    description: AWS member KeyName.
                    type: string
                  latestVersion:
                    description: AWS member LatestVersion.
                    type: string
                  launchTemplateId:
                    description: AWS member LaunchTemplateId.
                    type: string
                  launchTemplateName:
                    description: AWS member LaunchTemplateName.
                    type: string
                  licenseSpecifications:
                    description: AWS member LicenseSpecifications.
                    items:
                      properties:
                        licenseConfigurationArn:
                          description: AWS member LicenseConfigurationArn.
                          type: string
                      type: object
                    type: array
                  maintenanceOptions:
                    description: AWS member MaintenanceOptions.
                    properties:
                      autoRecovery:
                        description: AWS member AutoRecovery.
                        type: string
                    type: object
                  metadataOptions:
                    description: AWS member MetadataOptions.
                    properties:
                      httpEndpoint:
                        description: AWS member HttpEndpoint.
                        type: string
                      httpProtocolIpv6:
                        description: AWS member HttpProtocolIpv6.
                        type: string
                      httpPutResponseHopLimit:
                        description: AWS member HttpPutResponseHopLimit.
                        format: int64
                        type: integer
                      httpTokens:
                        description: AWS member HttpTokens.
                        type: string
                      instanceMetadataTags:
                        description: AWS member InstanceMetadataTags.
                        type: string
                      state:
                        description: AWS member State.
                        type: string
                    type: object
                  monitoring:
                    description: AWS member Monitoring.
                    properties:
                      enabled:
                        description: AWS member Enabled.
                        type: boolean
                      metricCategoryIds:
                        description: AWS member MetricCategoryIds.
                        items:
                          type: string
                        type: array
                    type: object
                  networkInterfaces:
                    description: AWS member NetworkInterfaces.
                    items:
                      properties:
                        associateCarrierIpAddress:
                          description: AWS member AssociateCarrierIpAddress.
                          type: boolean
                        associatePublicIpAddress:
                          description: AWS member AssociatePublicIpAddress.
                          type: boolean
                        connectionTrackingSpecification:
                          description: AWS member ConnectionTrackingSpecification.
                          properties:
                            tcpEstablishedTimeout:
                              description: AWS member TcpEstablishedTimeout.
                              format: int64
                              type: integer
                            udpStreamTimeout:
                              description: AWS member UdpStreamTimeout.
                              format: int64
                              type: integer
                            udpTimeout:
                              description: AWS member UdpTimeout.
                              format: int64
                              type: integer
                          type: object
                        deleteOnTermination:
                          description: AWS member DeleteOnTermination.
                          type: boolean
                        description:
                          description: AWS member Description.
                          type: string
                        deviceIndex:
                          description: AWS member DeviceIndex.
                          format: int64
                          type: integer
                        enaQueueCount:
                          description: AWS member EnaQueueCount.
                          format: int64
                          type: integer
                        enaSrdSpecification:
                          description: AWS member EnaSrdSpecification.
                          properties:
                            enaSrdEnabled:
                              description: AWS member EnaSrdEnabled.
                              type: boolean
                            enaSrdUdpSpecification:
                              description: AWS member EnaSrdUdpSpecification.
                              properties:
                                enaSrdUdpEnabled:
                                  description: AWS member EnaSrdUdpEnabled.
                                  type: boolean
                              type: object
                          type: object
                        groups:
                          description: AWS member Groups.
                          items:
                            type: string
                          type: array
                        interfaceType:
                          description: AWS member InterfaceType.
                          type: string
                        ipv4PrefixCount:
                          description: AWS member Ipv4PrefixCount.
                          format: int64
                          type: integer
                        ipv4Prefixes:
                          description: AWS member Ipv4Prefixes.
                          items:
                            properties:
                              ipv4Prefix:
                                description: AWS member Ipv4Prefix.
                                type: string
                            type: object
                          type: array
                        ipv6AddressCount:
                          description: AWS member Ipv6AddressCount.
                          format: int64
                          type: integer
                        ipv6Addresses:
                          description: AWS member Ipv6Addresses.
                          items:
                            properties:
                              ipv6Address:
                                description: AWS member Ipv6Address.
                                type: string
                              isPrimaryIpv6:
                                description: AWS member IsPrimaryIpv6.
                                type: boolean
                            type: object
                          type: array
                        ipv6PrefixCount:
                          description: AWS member Ipv6PrefixCount.
                          format: int64
                          type: integer
                        ipv6Prefixes:
                          description: AWS member Ipv6Prefixes.
                          items:
                            properties:
                              ipv6Prefix:
                                description: AWS member Ipv6Prefix.
                                type: string
                            type: object
                          type: array
                        networkCardIndex:
                          description: AWS member NetworkCardIndex.
                          format: int64
                          type: integer
                        networkInterfaceId:
                          description: AWS member NetworkInterfaceId.
                          type: string
                        primaryIpv6:
                          description: AWS member PrimaryIpv6.
                          type: boolean
                        privateIpAddress:
                          description: AWS member PrivateIpAddress.
                          type: string
                        privateIpAddresses:
                          description: AWS member PrivateIpAddresses.
                          items:
                            properties:
                              primary:
                                description: AWS member Primary.
                                type: boolean
                              privateIpAddress:
                                description: AWS member PrivateIpAddress.
                                type: string
                            type: object
                          type: array
                        secondaryPrivateIpAddressCount:
                          description: AWS member SecondaryPrivateIpAddressCount.
                          format: int64
                          type: integer
                        subnetId:
                          description: AWS member SubnetId.
                          type: string
                      type: object
                    type: array
                  networkPerformanceOptions:
                    description: AWS member NetworkPerformanceOptions.
                    properties:
                      bandwidthWeighting:
                        description: AWS member BandwidthWeighting.
                        type: string
                    type: object
                  operator:
                    description: AWS member Operator.
                    properties:
                      hiddenByDefault:
                        description: AWS member HiddenByDefault.
                        type: boolean
                      managed:
                        description: AWS member Managed.
                        type: boolean
                      principal:
                        description: AWS member Principal.
                        type: string
                    type: object
                  placement:
                    description: AWS member Placement.
                    properties:
                      affinity:
                        description: AWS member Affinity.
                        type: string
                      availabilityZone:
                        description: AWS member AvailabilityZone.
                        type: string
                      availabilityZoneId:
                        description: AWS member AvailabilityZoneId.
                        type: string
                      groupId:
                        description: AWS member GroupId.
                        type: string
                      groupName:
                        description: AWS member GroupName.
                        type: string
                      hostId:
                        description: AWS member HostId.
                        type: string
                      hostResourceGroupArn:
                        description: AWS member HostResourceGroupArn.
                        type: string
                      partitionNumber:
                        description: AWS member PartitionNumber.
                        format: int64
                        type: integer
                      spreadDomain:
                        description: AWS member SpreadDomain.
                        type: string
                      tenancy:
                        description: AWS member Tenancy.
                        type: string
                    type: object
                  privateDnsNameOptions:
                    description: AWS member PrivateDnsNameOptions.
                    properties:
                      enableResourceNameDnsARecord:
                        description: AWS member EnableResourceNameDnsARecord.
                        type: boolean
                      enableResourceNameDnsAaaaRecord:
                        description: AWS member EnableResourceNameDnsAAAARecord.
                        type: boolean
                      hostnameType:
                        description: AWS member HostnameType.
                        type: string
                    type: object
                  ramDiskId:
                    description: AWS member RamDiskId.
                    type: string
                  secondaryInterfaces:
                    description: AWS member SecondaryInterfaces.
                    items:
                      properties:
                        deleteOnTermination:
                          description: AWS member DeleteOnTermination.
                          type: boolean
                        deviceIndex:
                          description: AWS member DeviceIndex.
                          format: int64
                          type: integer
                        enaQueueCount:
                          description: AWS member EnaQueueCount.
                          format: int64
                          type: integer
                        interfaceType:
                          description: AWS member InterfaceType.
                          type: string
                        ipv6AddressCount:
                          description: AWS member Ipv6AddressCount.
                          format: int64
                          type: integer
                        ipv6Addresses:
                          description: AWS member Ipv6Addresses.
                          items:
                            properties:
                              ipv6Address:
                                description: AWS member Ipv6Address.
                                type: string
                            type: object
                          type: array
                        networkCardIndex:
                          description: AWS member NetworkCardIndex.
                          format: int64
                          type: integer
                        privateIpAddressCount:
                          description: AWS member PrivateIpAddressCount.
                          format: int64
                          type: integer
                        privateIpAddresses:
                          description: AWS member PrivateIpAddresses.
                          items:
                            properties:
                              privateIpAddress:
                                description: AWS member PrivateIpAddress.
                                type: string
                            type: object
                          type: array
                        secondarySubnetId:
                          description: AWS member SecondarySubnetId.
                          type: string
                        vlanMode:
                          description: AWS member VlanMode.
                          type: string
                      type: object
                    type: array
                  securityGroupIds:
                    description: AWS member SecurityGroupIds.
                    items:
                      type: string
                    type: array
                  securityGroups:
                    description: AWS member SecurityGroups.
                    items:
                      type: string
                    type: array
                  tagSpecifications:
                    description: AWS member TagSpecifications.
                    items:
                      properties:
                        resourceType:
                          description: AWS member ResourceType.
                          type: string
                        tags:
                          additionalProperties:
                            type: string
                          description: AWS member Tags.
                          type: object
                      type: object
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  versionDescription:
                    description: AWS member VersionDescription.
                    type: string
                  versionNumber:
                    description: AWS member VersionNumber.
                    format: int64
                    type: integer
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
        - fieldPath: .spec.forProvider.launchTemplateName
          message: "spec.forProvider.launchTemplateName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'launchTemplateName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.launchTemplateName) ? self.spec.forProvider.launchTemplateName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.launchTemplateName) ? oldSelf.spec.forProvider.launchTemplateName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
