# With kro installed, this defines the kind WorkQueue: a queue, its dead-letter queue, and a ConfigMap with the URL.
apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata: {name: workqueue}
spec:
  schema:
    apiVersion: v1alpha1
    kind: WorkQueue
    spec:
      attempts: integer | default=5
    status:
      url: ${queue.status.atProvider.queueUrl}
  resources:
    - id: failed
      template:
        apiVersion: sqs.aws.ferrule.dev/v1alpha1
        kind: Queue
        metadata:
          name: ${schema.metadata.name}-failed
        spec:
          forProvider:
            messageRetentionPeriod: 1209600
    - id: queue
      readyWhen:
        - ${queue.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')}
      template:
        apiVersion: sqs.aws.ferrule.dev/v1alpha1
        kind: Queue
        metadata:
          name: ${schema.metadata.name}
        spec:
          forProvider:
            redrivePolicy:
              deadLetterTargetArnRef:
                name: ${failed.metadata.name}
              maxReceiveCount: ${schema.spec.attempts}
    - id: output
      readyWhen:
        - ${output.status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')}
      template:
        apiVersion: aws.ferrule.dev/v1alpha1
        kind: Output
        metadata:
          name: ${schema.metadata.name}
        spec:
          values:
            url:
              kind: sqs.Queue
              name: ${queue.metadata.name}
              path: queueUrl
          configMap:
            name: ${schema.metadata.name}
            data:
              QUEUE_URL: $(url)
