# Generated from crates/api/src/output.rs by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    ferrule.dev/field-count: "35"
  name: outputs.aws.ferrule.dev
spec:
  group: aws.ferrule.dev
  names:
    categories:
    - ferrule
    - aws
    kind: Output
    plural: outputs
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
        description: A ConfigMap and a Secret with values from other objects, under an application's own keys.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: What to write, and from what.
            properties:
              configMap:
                description: A ConfigMap in this namespace that Ferrule creates. It cannot take a value from a Secret.
                properties:
                  data:
                    additionalProperties:
                      type: string
                    description: Its keys and their texts.
                    type: object
                  name:
                    description: Its name.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                required:
                - name
                - data
                type: object
              secret:
                description: A Secret in this namespace that Ferrule creates.
                properties:
                  data:
                    additionalProperties:
                      type: string
                    description: Its keys and their texts.
                    type: object
                  name:
                    description: Its name.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    type: string
                required:
                - name
                - data
                type: object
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
                description: Fields of other objects and keys of Secrets, each written as $(name) in the data. $$(name) stands for the text $(name).
                type: object
            type: object
            x-kubernetes-validations:
            - message: set configMap, secret or both
              rule: has(self.configMap) || has(self.secret)
          status:
            default: {}
            description: What Ferrule last did.
            properties:
              conditions:
                description: "Ready: the data is there. Synced: it has the current values. Stalled: only a person can fix it. Reconciling: present while Ferrule is waiting."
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
              observedGeneration:
                default: -1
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
