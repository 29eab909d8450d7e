{{- if .Values.providerConfig.create }}
apiVersion: aws.ferrule.dev/v1alpha1
kind: ClusterProviderConfig
metadata:
  name: {{ .Values.providerConfig.name | quote }}
  labels:
    {{- include "ferrule.labels" . | nindent 4 }}
  annotations:
    {{- include "ferrule.keptAnnotations" . | nindent 4 }}
    {{- if include "ferrule.isBootstrap" . }}
    helm.sh/hook: post-install,post-upgrade
    {{- end }}
spec:
  {{- toYaml .Values.providerConfig.spec | nindent 2 }}
{{- end }}
