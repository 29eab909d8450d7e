apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: orders
spec:
  forProvider:
    description: {{ .Values.description | quote }}
    eventPattern: '{"source": ["shop"]}'
