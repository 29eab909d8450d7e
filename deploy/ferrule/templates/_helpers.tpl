{{- define "ferrule.fullname" -}}
{{- $name := ternary .Release.Name (printf "%s-ferrule" .Release.Name) (contains "ferrule" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | replace "." "-" | trunc 42 | trimSuffix "-" -}}
{{- end }}

{{/* For what is shared with other namespaces, where releases may have the same name. */}}
{{- define "ferrule.globalName" -}}
{{ .Release.Namespace }}:{{ include "ferrule.fullname" . }}
{{- end }}

{{- define "ferrule.serviceAccount" -}}
{{- if and (not .Values.serviceAccount.create) (not .Values.serviceAccount.name) }}
{{- fail "serviceAccount.name is needed when serviceAccount.create is false" }}
{{- end }}
{{- .Values.serviceAccount.name | default (include "ferrule.fullname" .) -}}
{{- end }}

{{- define "ferrule.selectorLabels" -}}
app.kubernetes.io/name: ferrule
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "ferrule.labels" -}}
{{ include "ferrule.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "ferrule.image" -}}
{{- $version := printf ":%s" (.Values.image.tag | default .Chart.AppVersion) }}
{{- with .Values.image.digest }}
  {{- $version = printf "@%s" . }}
{{- end }}
{{- print .Values.image.repository $version }}
{{- end }}

{{/* The kinds of Cloud Control that `kinds` chooses, as JSON: for each service, its kinds with their plurals. */}}
{{- define "ferrule.kinds" -}}
{{- $chosen := dict }}
{{- $all := ternary (dict) (.Files.Get "generated/kinds.yaml" | fromYaml) (empty .Values.kinds) }}
{{- range $pattern := .Values.kinds }}
  {{- $form := printf "(?i)^%s$" (regexQuoteMeta $pattern | replace "\\*" ".*") }}
  {{- $start := regexFind "^[^*.]*" $pattern | lower }}
  {{- $isUsed := false }}
  {{- range $service, $kinds := $all }}
    {{- if hasPrefix $start $service }}
      {{- range $kind, $plural := $kinds }}
        {{- if regexMatch $form (printf "%s.%s" $service $kind) }}
          {{- $isUsed = true }}
          {{- $_ := set $chosen $service (merge (dict $kind $plural) (get $chosen $service | default dict)) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if not $isUsed }}
    {{- fail (printf "kinds: %q matches no kind of Cloud Control; `ferrule kinds` lists them. SDK kinds are chosen by `services`" $pattern) }}
  {{- end }}
{{- end }}
{{- toJson $chosen }}
{{- end }}

{{/* What the operator asks of Kubernetes, as a JSON list. A chosen kind needs what an SDK kind does. */}}
{{- define "ferrule.grants" -}}
{{- $grants := (.Files.Get "generated/rbac.yaml" | fromYaml).grants }}
{{- range $service, $kinds := include "ferrule.kinds" . | fromJson }}
  {{- $group := list (printf "%s.aws.ferrule.dev" $service) }}
  {{- $plurals := values $kinds | sortAlpha }}
  {{- $statuses := printf "%s/status" (join "/status " $plurals) | splitList " " }}
  {{- $grants = append $grants (dict "reach" "Readable" "rule" (dict "apiGroups" $group "resources" $plurals "verbs" (list "list" "watch"))) }}
  {{- $grants = append $grants (dict "reach" "Objects" "service" $service "rule" (dict "apiGroups" $group "resources" $plurals "verbs" (list "get" "patch"))) }}
  {{- $grants = append $grants (dict "reach" "Objects" "service" $service "rule" (dict "apiGroups" $group "resources" $statuses "verbs" (list "patch"))) }}
{{- end }}
{{- toJson $grants }}
{{- end }}

{{/* The shards with their defaults filled in, as a JSON list. */}}
{{- define "ferrule.shards" -}}
{{- $onRequest := include "ferrule.kinds" . | fromJson | keys | sortAlpha }}
{{- $known := concat (.Files.Get "generated/rbac.yaml" | fromYaml).services $onRequest | uniq }}
{{- $shards := list }}
{{- $names := list }}
{{- range .Values.shards | default (list dict) }}
  {{- $shard := dict "name" "main" "id" (include "ferrule.fullname" $) }}
  {{- if .name }}
    {{- $shard = dict "name" .name "id" (printf "%s-%s" $shard.id .name) }}
  {{- end }}
  {{- if has $shard.name $names }}
    {{- fail (printf "two shards are named %q" $shard.name) }}
  {{- end }}
  {{- $names = append $names $shard.name }}
  {{- $given := . }}
  {{- range list "services" "namespaces" "readNamespaces" "selector" "replicas" "resources" }}
    {{- $_ := set $shard . (ternary (get $given .) (index $.Values .) (hasKey $given .)) }}
  {{- end }}
  {{- $onlyRead := list }}
  {{- range $shard.readNamespaces }}
    {{- if and $shard.namespaces (not (has . $shard.namespaces)) }}
      {{- $onlyRead = append $onlyRead . }}
    {{- end }}
  {{- end }}
  {{- $_ := set $shard "readNamespaces" $onlyRead }}
  {{- range $shard.services }}
    {{- if not (has . $known) }}
      {{- fail (printf "unknown service %q; this chart has %s" . (join ", " $known)) }}
    {{- end }}
  {{- end }}
  {{- $_ := set $shard "managed" (concat ($shard.services | default $known) (ternary list $onRequest (hasKey $given "services")) | uniq) }}
  {{- range $other := $shards }}
    {{- $services := concat $shard.managed $other.managed }}
    {{- $namespaces := concat $shard.namespaces $other.namespaces }}
    {{- $sharesService := lt (len (uniq $services)) (len $services) }}
    {{- $sharesNamespace := or (not $shard.namespaces) (not $other.namespaces) (lt (len (uniq $namespaces)) (len $namespaces)) }}
    {{- $sharesLabels := or (not $shard.selector) (not $other.selector) (eq $shard.selector $other.selector) }}
    {{- if and $sharesService $sharesNamespace $sharesLabels }}
      {{- fail (printf "the shards %q and %q would manage the same objects" $other.name $shard.name) }}
    {{- end }}
  {{- end }}
  {{- $shards = append $shards $shard }}
{{- end }}
{{- range $service := $onRequest }}
  {{- $isManaged := false }}
  {{- range $shards }}
    {{- $isManaged = or $isManaged (has $service .managed) }}
  {{- end }}
  {{- if not $isManaged }}
    {{- fail (printf "kinds has a kind of %q, and no shard has that in its services" $service) }}
  {{- end }}
{{- end }}
{{- toJson $shards }}
{{- end }}

{{/* Every service that a shard manages, as a JSON list. */}}
{{- define "ferrule.services" -}}
{{- $services := list }}
{{- range include "ferrule.shards" . | fromJsonArray }}
  {{- $services = concat $services .managed }}
{{- end }}
{{- $services | uniq | toJson }}
{{- end }}

{{/*
Helm cannot install an object together with its CRD. So the first time, the provider config's CRD is
a hook before the release and the config is one after it. Both carry Helm's marks of ownership, and
are ordinary resources from the first upgrade on.

Helm 3 would drop that upgrade's changes to them, so there the config waits for it instead.
`lookup` finds nothing in `helm template`, whose users have their own ways to order resources.
*/}}
{{- define "ferrule.bootstrap" -}}
{{- if and .Values.providerConfig.create .Values.crds.install .Values.crds.providerConfigs (lookup "v1" "Namespace" "" "kube-system") }}
{{- if not (.Capabilities.APIVersions.Has "aws.ferrule.dev/v1alpha1/ClusterProviderConfig") }}
{{- ternary "hooks" "later" (semverCompare ">=4.0.0-0" .Capabilities.HelmVersion.Version) }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes "pre" or "post". */}}
{{- define "ferrule.hookAnnotations" -}}
helm.sh/hook: {{ . }}-install,{{ . }}-upgrade,{{ . }}-rollback
{{- /* Helm's default is to delete a hook's resource first, and any other value replaces that. */}}
helm.sh/hook-delete-policy: never
{{- end }}

{{- define "ferrule.keptAnnotations" -}}
helm.sh/resource-policy: keep
meta.helm.sh/release-name: {{ .Release.Name | quote }}
meta.helm.sh/release-namespace: {{ .Release.Namespace | quote }}
argocd.argoproj.io/sync-options: Delete=false,Prune=false,SkipDryRunOnMissingResource=true
{{- end }}

{{/* Not empty where the cluster serves admission policies, as Kubernetes does from 1.30 on. The version decides, since `helm template` knows no APIs. */}}
{{- define "ferrule.hasPolicies" -}}
{{- if semverCompare ">=1.30.0-0" .Capabilities.KubeVersion.Version }}true{{ end }}
{{- end }}

{{/* What the names of the release's policies start with. They cannot have a colon. */}}
{{- define "ferrule.policyPrefix" -}}
{{ include "ferrule.globalName" . | replace ":" "." }}
{{- end }}

{{/* Takes `root` and `name`. It binds the policy, and begins it, so the policy's `spec` must follow. */}}
{{- define "ferrule.boundPolicy" }}
{{- $metadata := dict "name" .name "labels" (include "ferrule.labels" .root | fromYaml) }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  policyName: {{ quote .name }}
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  {{- toYaml $metadata | nindent 2 }}
{{- end }}
