# Generated from schemas/ec2.security_group.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "179"
  name: securitygroups.ec2.aws.ferrule.dev
spec:
  group: ec2.aws.ferrule.dev
  names:
    categories:
    - ferrule
    - managed
    - aws
    kind: SecurityGroup
    plural: securitygroups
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
        description: A security group with its rules, each for one peer.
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
                  description:
                    description: "Required. Immutable. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
                    type: string
                  egress:
                    description: "The outbound rules. While it is unset, AWS's rule that allows everything stays; [] allows nothing. Takes exactly one of cidrIpv4, cidrIpv6, prefixListId, referencedGroupId. Items are matched by ipProtocol and fromPort and toPort and cidrIpv4 and cidrIpv6 and prefixListId and referencedGroupId, in any order. At most 1000 entries. Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules, RevokeSecurityGroupEgress. AWS member Egress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleUpdate"
                    items:
                      properties:
                        cidrIpv4:
                          description: "An address range in CIDR notation. Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member CidrIpv4: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        cidrIpv6:
                          description: "An address range in CIDR notation. Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member CidrIpv6: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        description:
                          description: "Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        fromPort:
                          description: "Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member FromPort: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          format: int64
                          type: integer
                        ipProtocol:
                          description: "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all. Required. Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member IpProtocol: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        prefixListId:
                          description: "Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member PrefixListId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        referencedGroupId:
                          description: "Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member ReferencedGroupId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        referencedGroupIdRef:
                          description: Takes referencedGroupId from atProvider.groupId of ec2.SecurityGroup, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.SecurityGroup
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
                        referencedGroupIdSelector:
                          description: Takes referencedGroupId from atProvider.groupId of ec2.SecurityGroup, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.SecurityGroup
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
                        toPort:
                          description: "Updated by AuthorizeSecurityGroupEgress, ModifySecurityGroupRules. AWS member ToPort: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          format: int64
                          type: integer
                      required:
                      - ipProtocol
                      type: object
                      x-kubernetes-validations:
                      - message: set at most one of referencedGroupId, referencedGroupIdRef, referencedGroupIdSelector
                        rule: "(has(self.referencedGroupId) ? 1 : 0) + (has(self.referencedGroupIdRef) ? 1 : 0) + (has(self.referencedGroupIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of cidrIpv4, cidrIpv6, prefixListId, referencedGroupId, referencedGroupIdRef, referencedGroupIdSelector
                        rule: "(has(self.cidrIpv4) ? 1 : 0) + (has(self.cidrIpv6) ? 1 : 0) + (has(self.prefixListId) ? 1 : 0) + (has(self.referencedGroupId) ? 1 : 0) + (has(self.referencedGroupIdRef) ? 1 : 0) + (has(self.referencedGroupIdSelector) ? 1 : 0) <= 1"
                      - message: cidrIpv4 or cidrIpv6 or prefixListId or referencedGroupId or referencedGroupIdRef or referencedGroupIdSelector is required
                        rule: has(self.cidrIpv4) || has(self.cidrIpv6) || has(self.prefixListId) || has(self.referencedGroupId) || has(self.referencedGroupIdRef) || has(self.referencedGroupIdSelector)
                    maxItems: 1000
                    type: array
                  groupName:
                    description: "Defaults to metadata.name. Letter case does not matter. Immutable. AWS member GroupName: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
                    type: string
                  ingress:
                    description: "The inbound rules. Takes exactly one of cidrIpv4, cidrIpv6, prefixListId, referencedGroupId. Items are matched by ipProtocol and fromPort and toPort and cidrIpv4 and cidrIpv6 and prefixListId and referencedGroupId, in any order. At most 1000 entries. Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules, RevokeSecurityGroupIngress. AWS member Ingress: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleUpdate"
                    items:
                      properties:
                        cidrIpv4:
                          description: "An address range in CIDR notation. Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member CidrIpv4: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        cidrIpv6:
                          description: "An address range in CIDR notation. Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member CidrIpv6: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        description:
                          description: "Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member Description: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        fromPort:
                          description: "Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member FromPort: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          format: int64
                          type: integer
                        ipProtocol:
                          description: "tcp, udp, icmp, icmpv6, a protocol number, or \"-1\" for all. Required. Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member IpProtocol: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        prefixListId:
                          description: "Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member PrefixListId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        referencedGroupId:
                          description: "Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member ReferencedGroupId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          type: string
                        referencedGroupIdRef:
                          description: Takes referencedGroupId from atProvider.groupId of ec2.SecurityGroup, by name.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.SecurityGroup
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
                        referencedGroupIdSelector:
                          description: Takes referencedGroupId from atProvider.groupId of ec2.SecurityGroup, by labels.
                          properties:
                            kind:
                              description: The object's kind, written as service.Kind. The default is the first kind that the field lists.
                              enum:
                              - ec2.SecurityGroup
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
                        toPort:
                          description: "Updated by AuthorizeSecurityGroupIngress, ModifySecurityGroupRules. AWS member ToPort: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/SecurityGroupRuleRequest"
                          format: int64
                          type: integer
                      required:
                      - ipProtocol
                      type: object
                      x-kubernetes-validations:
                      - message: set at most one of referencedGroupId, referencedGroupIdRef, referencedGroupIdSelector
                        rule: "(has(self.referencedGroupId) ? 1 : 0) + (has(self.referencedGroupIdRef) ? 1 : 0) + (has(self.referencedGroupIdSelector) ? 1 : 0) <= 1"
                      - message: set at most one of cidrIpv4, cidrIpv6, prefixListId, referencedGroupId, referencedGroupIdRef, referencedGroupIdSelector
                        rule: "(has(self.cidrIpv4) ? 1 : 0) + (has(self.cidrIpv6) ? 1 : 0) + (has(self.prefixListId) ? 1 : 0) + (has(self.referencedGroupId) ? 1 : 0) + (has(self.referencedGroupIdRef) ? 1 : 0) + (has(self.referencedGroupIdSelector) ? 1 : 0) <= 1"
                      - message: cidrIpv4 or cidrIpv6 or prefixListId or referencedGroupId or referencedGroupIdRef or referencedGroupIdSelector is required
                        rule: has(self.cidrIpv4) || has(self.cidrIpv6) || has(self.prefixListId) || has(self.referencedGroupId) || has(self.referencedGroupIdRef) || has(self.referencedGroupIdSelector)
                    maxItems: 1000
                    type: array
                  region:
                    description: The AWS region. Defaults to the provider config's. Immutable.
                    maxLength: 32
                    pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                    type: string
                  tags:
                    additionalProperties:
                      type: string
                    description: "Entries that others add are left alone. Updated by DeleteTags, CreateTags. AWS member Tags: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateTags"
                    type: object
                  vpcId:
                    description: "Required. Immutable. AWS member VpcId: https://docs.aws.amazon.com/goto/WebAPI/ec2-2016-11-15/CreateSecurityGroup"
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
            - message: spec.forProvider.description is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.description)"
            - message: spec.forProvider.vpcId or vpcIdRef or vpcIdSelector is required
              rule: "!self.managementPolicies.exists(p, p == '*' || p == 'Create') || has(self.adoption) && has(self.adoption.policy) && self.adoption.policy == 'Required' || !(has(self.forProvider)) || has(self.forProvider.vpcId) || has(self.forProvider.vpcIdRef) || has(self.forProvider.vpcIdSelector)"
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
                  description:
                    description: AWS member Description.
                    type: string
                  egress:
                    description: AWS member Egress.
                    items:
                      properties:
                        cidrIpv4:
                          description: AWS member CidrIpv4.
                          type: string
                        cidrIpv6:
                          description: AWS member CidrIpv6.
                          type: string
                        description:
                          description: AWS member Description.
                          type: string
                        fromPort:
                          description: AWS member FromPort.
                          format: int64
                          type: integer
                        ipProtocol:
                          description: AWS member IpProtocol.
                          type: string
                        prefixListId:
                          description: AWS member PrefixListId.
                          type: string
                        referencedGroupInfo:
                          description: AWS member ReferencedGroupInfo.
                          properties:
                            groupId:
                              description: AWS member GroupId.
                              type: string
                            peeringStatus:
                              description: AWS member PeeringStatus.
                              type: string
                            userId:
                              description: AWS member UserId.
                              type: string
                            vpcId:
                              description: AWS member VpcId.
                              type: string
                            vpcPeeringConnectionId:
                              description: AWS member VpcPeeringConnectionId.
                              type: string
                          type: object
                        securityGroupRuleId:
                          description: AWS member SecurityGroupRuleId.
                          type: string
                        toPort:
                          description: AWS member ToPort.
                          format: int64
                          type: integer
                      type: object
                    type: array
                  groupId:
                    description: AWS member GroupId.
                    type: string
                  groupName:
                    description: AWS member GroupName.
                    type: string
                  ingress:
                    description: AWS member Ingress.
                    items:
                      properties:
                        cidrIpv4:
                          description: AWS member CidrIpv4.
                          type: string
                        cidrIpv6:
                          description: AWS member CidrIpv6.
                          type: string
                        description:
                          description: AWS member Description.
                          type: string
                        fromPort:
                          description: AWS member FromPort.
                          format: int64
                          type: integer
                        ipProtocol:
                          description: AWS member IpProtocol.
                          type: string
                        prefixListId:
                          description: AWS member PrefixListId.
                          type: string
                        referencedGroupInfo:
                          description: AWS member ReferencedGroupInfo.
                          properties:
                            groupId:
                              description: AWS member GroupId.
                              type: string
                            peeringStatus:
                              description: AWS member PeeringStatus.
                              type: string
                            userId:
                              description: AWS member UserId.
                              type: string
                            vpcId:
                              description: AWS member VpcId.
                              type: string
                            vpcPeeringConnectionId:
                              description: AWS member VpcPeeringConnectionId.
                              type: string
                          type: object
                        securityGroupRuleId:
                          description: AWS member SecurityGroupRuleId.
                          type: string
                        toPort:
                          description: AWS member ToPort.
                          format: int64
                          type: integer
                      type: object
                    type: array
                  maxRules:
                    description: AWS member MaxRules.
                    format: int64
                    type: integer
                  maxRulesUpdate:
                    description: AWS member MaxRulesUpdate.
                    properties:
                      message:
                        description: AWS member Message.
                        type: string
                      status:
                        description: AWS member Status.
                        type: string
                      value:
                        description: AWS member Value.
                        format: int64
                        type: integer
                    type: object
                  ownerId:
                    description: AWS member OwnerId.
                    type: string
                  securityGroupArn:
                    description: AWS member SecurityGroupArn.
                    type: string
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
        - fieldPath: .spec.forProvider.description
          message: "spec.forProvider.description is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'description' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.description) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.description)) || self.spec.forProvider.description == oldSelf.spec.forProvider.description || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.groupName
          message: "spec.forProvider.groupName is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'groupName' in oldSelf.status.frozenFields) || (has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.groupName) ? self.spec.forProvider.groupName : self.metadata.name) == (has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.groupName) ? oldSelf.spec.forProvider.groupName : self.metadata.name) || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.vpcId
          message: "spec.forProvider.vpcId is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'vpcId' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.vpcId) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.vpcId)) || self.spec.forProvider.vpcId == oldSelf.spec.forProvider.vpcId || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
        - fieldPath: .spec.forProvider.region
          message: "spec.forProvider.region is immutable: AWS cannot change it on an existing resource. To replace the resource, give spec.replacement a new text in the same edit"
          rule: "!(has(oldSelf.status) && has(oldSelf.status.frozenFields) && 'region' in oldSelf.status.frozenFields) || !(has(self.spec) && has(self.spec.forProvider) && has(self.spec.forProvider.region) && has(oldSelf.spec) && has(oldSelf.spec.forProvider) && has(oldSelf.spec.forProvider.region)) || self.spec.forProvider.region == oldSelf.spec.forProvider.region || (has(self.spec.replacement) && self.spec.replacement != '' && !(has(oldSelf.spec.replacement) && oldSelf.spec.replacement == self.spec.replacement))"
    served: true
    storage: true
    subresources:
      status: {}
