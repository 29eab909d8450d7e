{{- /* Without a namespace, it is a ClusterRole. */}}
{{- define "ferrule.role" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not .namespace }}Cluster{{ end }}Role
{{ include "ferrule.roleMetadata" . }}
rules:
  {{- toYaml .rules | nindent 2 }}
{{- end }}

{{- /* `isShared` binds a ClusterRole within the namespace. */}}
{{- define "ferrule.binding" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not .namespace }}Cluster{{ end }}RoleBinding
{{ include "ferrule.roleMetadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ if or .isShared (not .namespace) }}Cluster{{ end }}Role
  name: {{ .name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "ferrule.serviceAccount" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end }}

{{- define "ferrule.boundRole" }}
{{- include "ferrule.role" . }}
{{- include "ferrule.binding" . }}
{{- end }}

{{- /* Bound only in its `namespaces`. A ClusterRole, so that it outlives one that is deleted. */}}
{{- define "ferrule.namespacedRole" }}
{{- include "ferrule.role" . }}
{{- range .namespaces }}
  {{- /* Nothing can be created in a namespace that is being deleted, and trying would fail the release. */}}
  {{- $isEnding := eq (lookup "v1" "Namespace" "" . | dig "status" "phase" "") "Terminating" }}
  {{- if or (not $isEnding) (lookup "rbac.authorization.k8s.io/v1" "RoleBinding" . $.name) }}
    {{- include "ferrule.binding" (dict "root" $.root "name" $.name "namespace" . "isShared" true) }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "ferrule.roleMetadata" -}}
metadata:
  name: {{ .name | quote }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    {{- include "ferrule.labels" .root | nindent 4 }}
{{- end }}

{{- if .Values.rbac.create }}
{{- range $shard := include "ferrule.shards" . | fromJsonArray }}
  {{- $rules := dict "Objects" list "Readable" list "Cluster" list "SeveralNamespaces" list "WholeCluster" list "Home" list "Election" list }}
  {{- range include "ferrule.grants" $ | fromJsonArray }}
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
  {{- include "ferrule.boundRole" (dict "root" $ "name" (print $name ":home") "namespace" $.Release.Namespace "rules" (concat $rules.Home $rules.Election)) }}
  {{- if not $shard.namespaces }}
    {{- include "ferrule.boundRole" (dict "root" $ "name" $name "rules" (concat $rules.Cluster $rules.WholeCluster $rules.Objects $rules.Readable)) }}
  {{- else }}
    {{- $hasSeveral := gt (len (concat $shard.namespaces $shard.readNamespaces)) 1 }}
    {{- include "ferrule.boundRole" (dict "root" $ "name" $name "rules" (concat $rules.Cluster (ternary $rules.SeveralNamespaces list $hasSeveral))) }}
    {{- include "ferrule.namespacedRole" (dict "root" $ "name" (print $name ":objects") "rules" (concat $rules.Objects $rules.Readable) "namespaces" $shard.namespaces) }}
    {{- if $shard.readNamespaces }}
      {{- include "ferrule.namespacedRole" (dict "root" $ "name" (print $name ":read") "rules" $rules.Readable "namespaces" $shard.readNamespaces) }}
    {{- end }}
    {{- $credentials := $.Values.providerConfig.spec.credentials }}
    {{- $secret := $credentials.secretRef | default (dig "webIdentity" "tokenSecretRef" nil $credentials) }}
    {{- if and $.Values.providerConfig.create $secret $secret.namespace }}
      {{- $rule := dict "apiGroups" (list "") "resources" (list "secrets") "resourceNames" (list $secret.name) "verbs" (list "get") }}
      {{- include "ferrule.boundRole" (dict "root" $ "name" (print $name ":credentials") "namespace" $secret.namespace "rules" (list $rule)) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}
