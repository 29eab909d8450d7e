# Generated from crates/api/src/grant.rs by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "29"
  name: referencegrants.aws.ferrule.dev
spec:
  group: aws.ferrule.dev
  names:
    categories:
    - ferrule
    - aws
    kind: ReferenceGrant
    plural: referencegrants
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Lets objects of other namespaces refer to some of this one's.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: Who may refer to what.
            properties:
              from:
                description: The namespaces whose objects may refer to this one's.
                properties:
                  namespaceSelector:
                    description: Matches namespaces by their labels. Each has its name in the label kubernetes.io/metadata.name.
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
                required:
                - namespaceSelector
                type: object
              to:
                description: The objects of this namespace that they may refer to.
                items:
                  properties:
                    allowMove:
                      description: The other namespace may also take the resource over, once it is released or moved.
                      type: boolean
                    kind:
                      description: The objects' kind, written as service.Kind. Without a name or a selector, all of that kind are granted.
                      maxLength: 253
                      minLength: 1
                      type: string
                    name:
                      description: Only the object of this name.
                      maxLength: 253
                      minLength: 1
                      type: string
                    selector:
                      description: Only the objects whose labels match.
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
                  required:
                  - kind
                  type: object
                maxItems: 100
                minItems: 1
                type: array
            required:
            - from
            - to
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
