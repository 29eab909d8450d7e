{{- /* None can write status, where the record of each resource is kept. */}}
{{- if and .Values.rbac.aggregateWrite (not (and .Values.rbac.create .Values.rbac.aggregate)) }}
  {{- fail "rbac.aggregateWrite needs rbac.create and rbac.aggregate" }}
{{- end }}
{{- if and (or .Values.rbac.kro .Values.rbac.crossplane) (not .Values.rbac.create) }}
  {{- fail "rbac.kro and rbac.crossplane need rbac.create" }}
{{- end }}
{{- if .Values.rbac.create }}
{{- $services := include "ferrule.services" . | fromJsonArray }}
{{- $read := list "get" "list" "watch" }}
{{- $write := concat $read (list "create" "update" "patch" "delete" "deletecollection") }}
{{- $own := list "providerconfigs" "outputs" "referencegrants" }}
{{- $roles := dict "view" (dict "verbs" $read "own" $own "label" (ternary "rbac.authorization.k8s.io/aggregate-to-view" "" (not (not .Values.rbac.aggregate)))) }}
{{- $_ := set $roles "edit" (dict "verbs" $write "own" $own "label" (ternary "rbac.authorization.k8s.io/aggregate-to-edit" "" (not (not .Values.rbac.aggregateWrite)))) }}
{{- /* A composition gets no say over credentials or grants. */}}
{{- range $tool, $label := dict "kro" "rbac.kro.run/aggregate-to-controller" "crossplane" "rbac.crossplane.io/aggregate-to-crossplane" }}
  {{- if get $.Values.rbac $tool }}
    {{- $_ := set $roles $tool (dict "verbs" $write "own" (list "outputs") "label" $label) }}
  {{- end }}
{{- end }}
{{- range $name, $role := $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "%s-%s" (include "ferrule.globalName" $) $name | quote }}
  labels:
    {{- include "ferrule.labels" $ | nindent 4 }}
    {{- with $role.label }}
    {{ . }}: "true"
    {{- end }}
rules:
  - apiGroups: [aws.ferrule.dev]
    resources: {{ toJson $role.own }}
    verbs: {{ toJson $role.verbs }}
  {{- range include "ferrule.grants" $ | fromJsonArray }}
  {{- if and (has .service $services) (has "get" .rule.verbs) }}
  - apiGroups: {{ toJson .rule.apiGroups }}
    resources: {{ toJson .rule.resources }}
    verbs: {{ toJson $role.verbs }}
  {{- end }}
  {{- end }}
{{- end }}
{{- end }}
