{{- /* Neither can write status, where the record of each resource is kept. */}}
{{- if and .Values.rbac.aggregateWrite (not (and .Values.rbac.create .Values.rbac.aggregate)) }}
  {{- fail "rbac.aggregateWrite needs rbac.create and rbac.aggregate" }}
{{- end }}
{{- if .Values.rbac.create }}
{{- $isAggregated := dict "view" .Values.rbac.aggregate "edit" .Values.rbac.aggregateWrite }}
{{- $services := include "ferrule.services" . | fromJsonArray }}
{{- $verbs := dict "view" (list "get" "list" "watch") "edit" (list "get" "list" "watch" "create" "update" "patch" "delete" "deletecollection") }}
{{- range $role, $verbs := $verbs }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "%s-%s" (include "ferrule.globalName" $) $role | quote }}
  labels:
    {{- include "ferrule.labels" $ | nindent 4 }}
    {{- if get $isAggregated $role }}
    rbac.authorization.k8s.io/aggregate-to-{{ $role }}: "true"
    {{- end }}
rules:
  - apiGroups: [aws.ferrule.dev]
    resources: [providerconfigs]
    verbs: {{ toJson $verbs }}
  {{- range include "ferrule.grants" $ | fromJsonArray }}
  {{- if and (has .service $services) (has "get" .rule.verbs) }}
  - apiGroups: {{ toJson .rule.apiGroups }}
    resources: {{ toJson .rule.resources }}
    verbs: {{ toJson $verbs }}
  {{- end }}
  {{- end }}
{{- end }}
{{- end }}
