# Generated from schemas/ec2.default_route_table.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "259"
  name: defaultroutetables.ec2.aws.ferrule.dev
spec:
  group: ec2.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: DefaultRouteTable
    plural: defaultroutetables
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
        description: The main route table that AWS makes with a VPC. It is taken over and never deleted. Deleting its object removes the declared routes and associations.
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
                  associations:
                    description: "The subnets, or the gateways, that use the table. Each can be in one table only. Takes exactly one of subnetId, gatewayId. Items are matched by subnetId and gatewayId, in any order. At most 1000 entries. Updated by AssociateRouteTable, DisassociateRouteTable. AWS member Associations: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateRouteTable"
                    items:
                      properties:
                        gatewayId:
                          description: "Updated by AssociateRouteTable. AWS member GatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateRouteTable"
                          type: string
                        gatewayIdRef:
                          description: Takes gatewayId from atProvider.internetGatewayId of ec2.InternetGateway, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.InternetGateway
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
                        gatewayIdSelector:
                          description: Takes gatewayId from atProvider.internetGatewayId of ec2.InternetGateway, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.InternetGateway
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
                        subnetId:
                          description: "Updated by AssociateRouteTable. AWS member SubnetId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/AssociateRouteTable"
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
                      - message: set at most one of gatewayId, gatewayIdRef, gatewayIdSelector
                        rule: "(has(self.gatewayId) ? 1 : 0) + (has(self.gatewayIdRef) ? 1 : 0) + (has(self.gatewayIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of subnetId, subnetIdRef, subnetIdSelector
                        rule: "(has(self.subnetId) ? 1 : 0) + (has(self.subnetIdRef) ? 1 : 0) + (has(self.subnetIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of subnetId, subnetIdRef, subnetIdSelector, gatewayId, gatewayIdRef, gatewayIdSelector
                        rule: "(has(self.subnetId) ? 1 : 0) + (has(self.subnetIdRef) ? 1 : 0) + (has(self.subnetIdSelector) ? 1 : 0) + (has(self.gatewayId) ? 1 : 0) + (has(self.gatewayIdRef) ? 1 : 0) + (has(self.gatewayIdSelector) ? 1 : 0) <= 1"
                      - message: subnetId or subnetIdRef or subnetIdSelector or gatewayId or gatewayIdRef or gatewayIdSelector is required
                        rule: has(self.subnetId) || has(self.subnetIdRef) || has(self.subnetIdSelector) || has(self.gatewayId) || has(self.gatewayIdRef) || has(self.gatewayIdSelector)
                    maxItems: 1000
                    type: array
                  propagatingGatewayIdRefs:
                    description: Takes propagatingGatewayIds from atProvider.vpnGatewayId of ec2.VpnGateway, by name.
                    items:
                      properties:
                        kind:
                          description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                          enum:
                          - ec2.VpnGateway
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
                  propagatingGatewayIdSelector:
                    description: Takes propagatingGatewayIds from atProvider.vpnGatewayId of ec2.VpnGateway, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.VpnGateway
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
                  propagatingGatewayIds:
                    description: "The virtual private gateways whose routes the table takes. Order does not matter. Updated by EnableVgwRoutePropagation, DisableVgwRoutePropagation. AWS member PropagatingGatewayIds: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/EnableVgwRoutePropagation"
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: set
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  routes:
                    description: "Each has one destination and one target. Takes exactly one of carrierGatewayId, coreNetworkArn, egressOnlyInternetGatewayId, gatewayId, instanceId, localGatewayId, natGatewayId, networkInterfaceId, odbNetworkArn, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId. Items are matched by destinationCidrBlock and destinationIpv6CidrBlock and destinationPrefixListId, in any order. At most 1000 entries. Updated by CreateRoute, ReplaceRoute, DeleteRoute. AWS member Routes: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                    items:
                      properties:
                        carrierGatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member CarrierGatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        coreNetworkArn:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member CoreNetworkArn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        destinationCidrBlock:
                          description: "An address range in CIDR notation. Updated by CreateRoute, ReplaceRoute, DeleteRoute. AWS member DestinationCidrBlock: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        destinationIpv6CidrBlock:
                          description: "An address range in CIDR notation. Updated by CreateRoute, ReplaceRoute, DeleteRoute. AWS member DestinationIpv6CidrBlock: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        destinationPrefixListId:
                          description: "Updated by CreateRoute, ReplaceRoute, DeleteRoute. AWS member DestinationPrefixListId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        egressOnlyInternetGatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member EgressOnlyInternetGatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        egressOnlyInternetGatewayIdRef:
                          description: Takes egressOnlyInternetGatewayId from atProvider.id of ec2.EgressOnlyInternetGateway, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.EgressOnlyInternetGateway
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
                        egressOnlyInternetGatewayIdSelector:
                          description: Takes egressOnlyInternetGatewayId from atProvider.id of ec2.EgressOnlyInternetGateway, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.EgressOnlyInternetGateway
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
                        gatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member GatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        gatewayIdRef:
                          description: Takes gatewayId from atProvider.internetGatewayId of ec2.InternetGateway, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.InternetGateway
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
                        gatewayIdSelector:
                          description: Takes gatewayId from atProvider.internetGatewayId of ec2.InternetGateway, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.InternetGateway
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
                        instanceId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member InstanceId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        localGatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member LocalGatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        natGatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member NatGatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        natGatewayIdRef:
                          description: Takes natGatewayId from atProvider.natGatewayId of ec2.NatGateway, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.NatGateway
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
                        natGatewayIdSelector:
                          description: Takes natGatewayId from atProvider.natGatewayId of ec2.NatGateway, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.NatGateway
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
                        networkInterfaceId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member NetworkInterfaceId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        networkInterfaceIdRef:
                          description: Takes networkInterfaceId from atProvider.id of ec2.NetworkInterface, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.NetworkInterface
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
                        networkInterfaceIdSelector:
                          description: Takes networkInterfaceId from atProvider.id of ec2.NetworkInterface, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.NetworkInterface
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
                        odbNetworkArn:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member OdbNetworkArn: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        transitGatewayId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member TransitGatewayId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        transitGatewayIdRef:
                          description: Takes transitGatewayId from atProvider.id of ec2.TransitGateway, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.TransitGateway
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
                        transitGatewayIdSelector:
                          description: Takes transitGatewayId from atProvider.id of ec2.TransitGateway, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.TransitGateway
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
                        vpcEndpointId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member VpcEndpointId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        vpcEndpointIdRef:
                          description: Takes vpcEndpointId from atProvider.id of ec2.VpcEndpoint, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.VpcEndpoint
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
                        vpcEndpointIdSelector:
                          description: Takes vpcEndpointId from atProvider.id of ec2.VpcEndpoint, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.VpcEndpoint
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
                        vpcPeeringConnectionId:
                          description: "Updated by CreateRoute, ReplaceRoute. AWS member VpcPeeringConnectionId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRoute"
                          type: string
                        vpcPeeringConnectionIdRef:
                          description: Takes vpcPeeringConnectionId from atProvider.id of ec2.VpcPeeringConnection, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.VpcPeeringConnection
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
                        vpcPeeringConnectionIdSelector:
                          description: Takes vpcPeeringConnectionId from atProvider.id of ec2.VpcPeeringConnection, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.VpcPeeringConnection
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
                      - message: set at most one of egressOnlyInternetGatewayId, egressOnlyInternetGatewayIdRef, egressOnlyInternetGatewayIdSelector
                        rule: "(has(self.egressOnlyInternetGatewayId) ? 1 : 0) + (has(self.egressOnlyInternetGatewayIdRef) ? 1 : 0) + (has(self.egressOnlyInternetGatewayIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of gatewayId, gatewayIdRef, gatewayIdSelector
                        rule: "(has(self.gatewayId) ? 1 : 0) + (has(self.gatewayIdRef) ? 1 : 0) + (has(self.gatewayIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of natGatewayId, natGatewayIdRef, natGatewayIdSelector
                        rule: "(has(self.natGatewayId) ? 1 : 0) + (has(self.natGatewayIdRef) ? 1 : 0) + (has(self.natGatewayIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of networkInterfaceId, networkInterfaceIdRef, networkInterfaceIdSelector
                        rule: "(has(self.networkInterfaceId) ? 1 : 0) + (has(self.networkInterfaceIdRef) ? 1 : 0) + (has(self.networkInterfaceIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of transitGatewayId, transitGatewayIdRef, transitGatewayIdSelector
                        rule: "(has(self.transitGatewayId) ? 1 : 0) + (has(self.transitGatewayIdRef) ? 1 : 0) + (has(self.transitGatewayIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of vpcEndpointId, vpcEndpointIdRef, vpcEndpointIdSelector
                        rule: "(has(self.vpcEndpointId) ? 1 : 0) + (has(self.vpcEndpointIdRef) ? 1 : 0) + (has(self.vpcEndpointIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of vpcPeeringConnectionId, vpcPeeringConnectionIdRef, vpcPeeringConnectionIdSelector
                        rule: "(has(self.vpcPeeringConnectionId) ? 1 : 0) + (has(self.vpcPeeringConnectionIdRef) ? 1 : 0) + (has(self.vpcPeeringConnectionIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of carrierGatewayId, coreNetworkArn, egressOnlyInternetGatewayId, egressOnlyInternetGatewayIdRef, egressOnlyInternetGatewayIdSelector, gatewayId, gatewayIdRef, gatewayIdSelector, instanceId, localGatewayId, natGatewayId, natGatewayIdRef, natGatewayIdSelector, networkInterfaceId, networkInterfaceIdRef, networkInterfaceIdSelector, odbNetworkArn, transitGatewayId, transitGatewayIdRef, transitGatewayIdSelector, vpcEndpointId, vpcEndpointIdRef, vpcEndpointIdSelector, vpcPeeringConnectionId, vpcPeeringConnectionIdRef, vpcPeeringConnectionIdSelector
                        rule: "(has(self.carrierGatewayId) ? 1 : 0) + (has(self.coreNetworkArn) ? 1 : 0) + (has(self.egressOnlyInternetGatewayId) ? 1 : 0) + (has(self.egressOnlyInternetGatewayIdRef) ? 1 : 0) + (has(self.egressOnlyInternetGatewayIdSelector) ? 1 : 0) + (has(self.gatewayId) ? 1 : 0) + (has(self.gatewayIdRef) ? 1 : 0) + (has(self.gatewayIdSelector) ? 1 : 0) + (has(self.instanceId) ? 1 : 0) + (has(self.localGatewayId) ? 1 : 0) + (has(self.natGatewayId) ? 1 : 0) + (has(self.natGatewayIdRef) ? 1 : 0) + (has(self.natGatewayIdSelector) ? 1 : 0) + (has(self.networkInterfaceId) ? 1 : 0) + (has(self.networkInterfaceIdRef) ? 1 : 0) + (has(self.networkInterfaceIdSelector) ? 1 : 0) + (has(self.odbNetworkArn) ? 1 : 0) + (has(self.transitGatewayId) ? 1 : 0) + (has(self.transitGatewayIdRef) ? 1 : 0) + (has(self.transitGatewayIdSelector) ? 1 : 0) + (has(self.vpcEndpointId) ? 1 : 0) + (has(self.vpcEndpointIdRef) ? 1 : 0) + (has(self.vpcEndpointIdSelector) ? 1 : 0) + (has(self.vpcPeeringConnectionId) ? 1 : 0) + (has(self.vpcPeeringConnectionIdRef) ? 1 : 0) + (has(self.vpcPeeringConnectionIdSelector) ? 1 : 0) <= 1"
                      - message: carrierGatewayId or coreNetworkArn or egressOnlyInternetGatewayId or egressOnlyInternetGatewayIdRef or egressOnlyInternetGatewayIdSelector or gatewayId or gatewayIdRef or gatewayIdSelector or instanceId or localGatewayId or natGatewayId or natGatewayIdRef or natGatewayIdSelector or networkInterfaceId or networkInterfaceIdRef or networkInterfaceIdSelector or odbNetworkArn or transitGatewayId or transitGatewayIdRef or transitGatewayIdSelector or vpcEndpointId or vpcEndpointIdRef or vpcEndpointIdSelector or vpcPeeringConnectionId or vpcPeeringConnectionIdRef or vpcPeeringConnectionIdSelector is required
                        rule: has(self.carrierGatewayId) || has(self.coreNetworkArn) || has(self.egressOnlyInternetGatewayId) || has(self.egressOnlyInternetGatewayIdRef) || has(self.egressOnlyInternetGatewayIdSelector) || has(self.gatewayId) || has(self.gatewayIdRef) || has(self.gatewayIdSelector) || has(self.instanceId) || has(self.localGatewayId) || has(self.natGatewayId) || has(self.natGatewayIdRef) || has(self.natGatewayIdSelector) || has(self.networkInterfaceId) || has(self.networkInterfaceIdRef) || has(self.networkInterfaceIdSelector) || has(self.odbNetworkArn) || has(self.transitGatewayId) || has(self.transitGatewayIdRef) || has(self.transitGatewayIdSelector) || has(self.vpcEndpointId) || has(self.vpcEndpointIdRef) || has(self.vpcEndpointIdSelector) || has(self.vpcPeeringConnectionId) || has(self.vpcPeeringConnectionIdRef) || has(self.vpcPeeringConnectionIdSelector)
                    maxItems: 1000
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by DeleteTags, CreateTags. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTags"
                    type: object
                  vpcId:
                    description: "Required. Immutable. AWS member VpcId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateRouteTable"
                    type: string
                  vpcIdRef:
                    description: Takes vpcId from atProvider.vpcId of ec2.Vpc, by name.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.Vpc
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
                  vpcIdSelector:
                    description: Takes vpcId from atProvider.vpcId of ec2.Vpc, by labels.
                    properties:
                      kind:
                        description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                        enum:
                        - ec2.Vpc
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
                - message: set at most one of propagatingGatewayIds, propagatingGatewayIdRefs, propagatingGatewayIdSelector
                  rule: "(has(self.propagatingGatewayIds) ? 1 : 0) + (has(self.propagatingGatewayIdRefs) ? 1 : 0) + (has(self.propagatingGatewayIdSelector) ? 1 : 0) <= 1"
                - message: set at most one of vpcId, vpcIdRef, vpcIdSelector
                  rule: "(has(self.vpcId) ? 1 : 0) + (has(self.vpcIdRef) ? 1 : 0) + (has(self.vpcIdSelector) ? 1 : 0) <= 1"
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
            - message: spec.forProvider.vpcId or vpcIdRef or vpcIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.vpcId) || has(self.forProvider.vpcIdRef) || has(self.forProvider.vpcIdSelector)"
          status:
            default: {}
            description: What Ferrule last saw and did.
            properties:
              atProvider:
                description: What AWS reports, without secrets.
                properties:
                  associations:
                    description: AWS member Associations.
                    items:
                      properties:
                        associationState:
                          description: AWS member AssociationState.
                          properties:
                            state:
                              description: AWS member State.
                              type: string
                            statusMessage:
                              description: AWS member StatusMessage.
                              type: string
                          type: object
                        gatewayId:
                          description: AWS member GatewayId.
                          type: string
                        main:
                          description: AWS member Main.
                          type: boolean
                        publicIpv4Pool:
                          description: AWS member PublicIpv4Pool.
                          type: string
                        routeTableAssociationId:
                          description: AWS member RouteTableAssociationId.
                          type: string
                        routeTableId:
                          description: AWS member RouteTableId.
                          type: string
                        subnetId:
                          description: AWS member SubnetId.
                          type: string
                      type: object
                    type: array
                  main:
                    description: AWS member Main.
                    type: boolean
                  ownerId:
                    description: AWS member OwnerId.
                    type: string
                  propagatingVgws:
                    description: AWS member PropagatingVgws.
                    items:
                      properties:
                        gatewayId:
                          description: AWS member GatewayId.
                          type: string
                      type: object
                    type: array
                  routeTableId:
                    description: AWS member RouteTableId.
                    type: string
                  routes:
                    description: AWS member Routes.
                    items:
                      properties:
                        carrierGatewayId:
                          description: AWS member CarrierGatewayId.
                          type: string
                        coreNetworkArn:
                          description: AWS member CoreNetworkArn.
                          type: string
                        destinationCidrBlock:
                          description: AWS member DestinationCidrBlock.
                          type: string
                        destinationIpv6CidrBlock:
                          description: AWS member DestinationIpv6CidrBlock.
                          type: string
                        destinationPrefixListId:
                          description: AWS member DestinationPrefixListId.
                          type: string
                        egressOnlyInternetGatewayId:
                          description: AWS member EgressOnlyInternetGatewayId.
                          type: string
                        gatewayId:
                          description: AWS member GatewayId.
                          type: string
                        igwFirewall:
                          description: AWS member IgwFirewall.
                          properties:
                            firewallArn:
                              description: AWS member FirewallArn.
                              type: string
                            status:
                              description: AWS member Status.
                              type: string
                          type: object
                        instanceId:
                          description: AWS member InstanceId.
                          type: string
                        instanceOwnerId:
                          description: AWS member InstanceOwnerId.
                          type: string
                        ipAddress:
                          description: AWS member IpAddress.
                          type: string
                        localGatewayId:
                          description: AWS member LocalGatewayId.
                          type: string
                        natGatewayId:
                          description: AWS member NatGatewayId.
                          type: string
                        networkInterfaceId:
                          description: AWS member NetworkInterfaceId.
                          type: string
                        odbNetworkArn:
                          description: AWS member OdbNetworkArn.
                          type: string
                        origin:
                          description: AWS member Origin.
                          type: string
                        state:
                          description: AWS member State.
                          type: string
                        transitGatewayId:
                          description: AWS member TransitGatewayId.
                          type: string
                        vpcEndpointId:
                          description: AWS member VpcEndpointId.
                          type: string
                        vpcPeeringConnectionId:
                          description: AWS member VpcPeeringConnectionId.
                          type: string
                      type: object
                    type: array
                  tags:
                    additionalProperties:
                      type: string
                    description: AWS member Tags.
                    type: object
                  vpcId:
                    description: AWS member VpcId.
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
        - fieldPath: .spec.forProvider.vpcId
          message: "spec.forProvider.vpcId is immutable: AWS cannot change it on an existing resource"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'vpcId' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.vpcId) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.vpcId)) || self.spec.forProvider.vpcId == oldSelf.spec.forProvider.vpcId"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region"
    served: true
    storage: true
    subresources:
      status: {}
