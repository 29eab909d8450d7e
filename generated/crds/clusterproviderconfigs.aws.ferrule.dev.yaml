# Generated from api/src/provider_config.rs by `cargo xtask codegen`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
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
    - jsonPath: .spec.region
      name: REGION
      type: string
    - jsonPath: .spec.credentials.source
      name: SOURCE
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The credentials and the default region with which Ferrule reaches AWS.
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
              credentials:
                description: Where the credentials come from.
                properties:
                  source:
                    description: "Default is the AWS SDK's chain: IRSA, Pod Identity or the operator's environment."
                    enum:
                    - Default
                    type: string
                required:
                - source
                type: object
              region:
                description: The region of objects that name none.
                maxLength: 32
                pattern: ^[a-z]{2,4}(-[a-z]+)+-[0-9]{1,2}$
                type: string
            required:
            - credentials
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
