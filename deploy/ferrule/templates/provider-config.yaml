{{- $bootstrap := include "ferrule.bootstrap" . }}
{{- if and .Values.providerConfig.create (ne $bootstrap "later") }}
{{- $crd := .Files.Get "files/crds/clusterproviderconfigs.aws.ferrule.dev.yaml" | fromYaml }}
{{- $known := (first $crd.spec.versions).schema.openAPIV3Schema.properties.spec.properties }}
{{- range keys .Values.providerConfig.spec }}
  {{- if not (hasKey $known .) }}
    {{- fail (printf "providerConfig.spec has no %q; it takes %s" . (keys $known | sortAlpha | join ", ")) }}
  {{- end }}
{{- end }}
apiVersion: aws.ferrule.dev/v1alpha1
kind: ClusterProviderConfig
metadata:
  name: {{ .Values.providerConfig.name | quote }}
  labels:
    {{- include "ferrule.labels" . | nindent 4 }}
  annotations:
    {{- include "ferrule.keptAnnotations" . | nindent 4 }}
    {{- if eq $bootstrap "hooks" }}
    {{- include "ferrule.hookAnnotations" "post" | nindent 4 }}
    {{- end }}
spec:
  {{- toYaml .Values.providerConfig.spec | nindent 2 }}
{{- end }}
