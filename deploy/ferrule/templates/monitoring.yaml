{{- define "ferrule.monitoringMetadata" -}}
name: {{ include "ferrule.fullname" .root }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- merge (include "ferrule.labels" .root | fromYaml) .labels | toYaml | nindent 2 }}
{{- end }}

{{- with .Values.metrics.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "ferrule.monitoringMetadata" (dict "root" $ "labels" .labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "ferrule.selectorLabels" $ | nindent 6 }}
  endpoints:
    - port: http
      interval: {{ .interval | quote }}
{{- end }}
{{- end }}

{{- with .Values.metrics.alerts }}
{{- if .enabled }}
{{- $jobs := list }}
{{- $absences := list }}
{{- range include "ferrule.shards" $ | fromJsonArray }}
  {{- $jobs = append $jobs .id }}
  {{- $absences = append $absences (printf `absent(ferrule_build_info{namespace=%q,job=%q})` $.Release.Namespace .id) }}
{{- end }}
{{- $alerts := $.Files.Get "files/alerts.yaml" | replace `absent(ferrule_build_info{job=~".*ferrule.*"})` (join " or " $absences) }}
{{- $own := printf `namespace=%q,job=~%q` $.Release.Namespace (join "|" $jobs) }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "ferrule.monitoringMetadata" (dict "root" $ "labels" .labels) | nindent 2 }}
spec:
  {{- $alerts | replace `job=~".*ferrule.*"` $own | fromYaml | toYaml | nindent 2 }}
{{- end }}
{{- end }}

{{- with .Values.metrics.dashboard }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "ferrule.monitoringMetadata" (dict "root" $ "labels" .labels) | nindent 2 }}
data:
  ferrule.json: {{ $.Files.Get "files/dashboard.json" | quote }}
{{- end }}
{{- end }}
