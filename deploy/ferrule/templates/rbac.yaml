{{- /* A role and its binding. Without a namespace, they are the cluster's. */}}
{{- define "ferrule.role" }}
{{- $kind := ternary "Role" "ClusterRole" (not (empty .namespace)) }}
{{- $metadata := dict "name" .name "labels" (include "ferrule.labels" .root | fromYaml) }}
{{- if .namespace }}
  {{- $_ := set $metadata "namespace" .namespace }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  {{- toYaml .rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ .name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "ferrule.serviceAccount" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{- if .Values.rbac.create }}
{{- range $shard := include "ferrule.shards" . | fromJsonArray }}
  {{- $rules := dict "Objects" list "Cluster" list "WholeCluster" list "Home" list "Election" list }}
  {{- range ($.Files.Get "generated/rbac.yaml" | fromYaml).grants }}
    {{- if or (not .service) (has .service $shard.managed) }}
      {{- $rule := .rule }}
      {{- with $rule.resourceNames }}
        {{- $names := without . "$lease" "$namespaces" }}
        {{- $names = concat $names (ternary (list $shard.id) list (has "$lease" .)) }}
        {{- $names = concat $names (ternary $shard.namespaces list (has "$namespaces" .)) }}
        {{- $_ := set $rule "resourceNames" $names }}
      {{- end }}
      {{- $_ := set $rules .reach (append (get $rules .reach) $rule) }}
    {{- end }}
  {{- end }}

  {{- $name := printf "%s:%s" (include "ferrule.globalName" $) $shard.name }}
  {{- $role := dict "root" $ "name" $name }}
  {{- $home := dict "name" (printf "%s:home" $name) "namespace" $.Release.Namespace }}
  {{- include "ferrule.role" (merge (dict "rules" (concat $rules.Home $rules.Election)) $home $role) }}
  {{- if not $shard.namespaces }}
    {{- include "ferrule.role" (merge (dict "rules" (concat $rules.Cluster $rules.WholeCluster $rules.Objects)) $role) }}
  {{- else }}
    {{- include "ferrule.role" (merge (dict "rules" $rules.Cluster) $role) }}
    {{- range $shard.namespaces }}
      {{- include "ferrule.role" (merge (dict "namespace" . "rules" $rules.Objects) $role) }}
    {{- end }}
    {{- $credentials := $.Values.providerConfig.spec.credentials }}
    {{- $secret := $credentials.secretRef | default (dig "webIdentity" "tokenSecretRef" nil $credentials) }}
    {{- if and $.Values.providerConfig.create $secret $secret.namespace }}
      {{- $rule := dict "apiGroups" (list "") "resources" (list "secrets") "resourceNames" (list $secret.name) "verbs" (list "get") }}
      {{- include "ferrule.role" (merge (dict "name" (printf "%s:credentials" $name) "namespace" $secret.namespace "rules" (list $rule)) $role) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
