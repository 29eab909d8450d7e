# With Crossplane 2 and function-patch-and-transform installed, this defines the kind WorkQueue: a queue and its
# dead-letter queue.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: workqueues.example.org}
spec:
  scope: Namespaced
  group: example.org
  names: {kind: WorkQueue, plural: workqueues}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                attempts: {type: integer, default: 5}
            status:
              type: object
              properties:
                url: {type: string}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: workqueue}
spec:
  compositeTypeRef: {apiVersion: example.org/v1alpha1, kind: WorkQueue}
  mode: Pipeline
  pipeline:
    - step: queues
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        # Each object gets a fixed name, which its owner tag needs when the cluster is rebuilt.
        resources:
          - name: failed
            base:
              apiVersion: sqs.aws.ferrule.dev/v1alpha1
              kind: Queue
              metadata:
                labels: {role: failed}
              spec:
                forProvider:
                  messageRetentionPeriod: 1209600
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: metadata.name
                transforms: [{type: string, string: {type: Format, fmt: "%s-failed"}}]
          - name: queue
            base:
              apiVersion: sqs.aws.ferrule.dev/v1alpha1
              kind: Queue
              spec:
                forProvider:
                  redrivePolicy:
                    deadLetterTargetArnSelector:
                      matchControllerRef: true
                      matchLabels: {role: failed}
            patches:
              - type: FromCompositeFieldPath
                fromFieldPath: metadata.name
                toFieldPath: metadata.name
              - type: FromCompositeFieldPath
                fromFieldPath: spec.attempts
                toFieldPath: spec.forProvider.redrivePolicy.maxReceiveCount
              - type: ToCompositeFieldPath
                fromFieldPath: status.atProvider.queueUrl
                toFieldPath: status.url
