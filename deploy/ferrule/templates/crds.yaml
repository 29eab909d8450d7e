{{- /* Templates, since Helm never upgrades what is in a crds/ folder. */}}
{{- if .Values.crds.install }}
{{- $groups := ternary (list "aws.ferrule.dev") list .Values.crds.providerConfigs }}
{{- range include "ferrule.services" . | fromJsonArray }}
  {{- $groups = append $groups (printf "%s.aws.ferrule.dev" .) }}
{{- end }}
{{- $files := .Files.Glob "files/crds/*.yaml" }}
{{- if not $files }}
  {{- fail "files/crds is empty. In a checkout it is a symbolic link to generated/crds" }}
{{- end }}
{{- range $path, $_ := $files }}
{{- $crd := $.Files.Get $path | fromYaml }}
{{- if has $crd.spec.group $groups }}
{{- $marks := include "ferrule.keptAnnotations" $ | fromYaml }}
{{- if and (eq $crd.spec.names.kind "ClusterProviderConfig") (eq (include "ferrule.bootstrap" $) "hooks") }}
  {{- $_ := merge $marks (include "ferrule.hookAnnotations" "pre" | fromYaml) }}
{{- end }}
{{- $_ := merge $crd.metadata (dict "annotations" $marks "labels" (include "ferrule.labels" $ | fromYaml)) }}
---
{{ toYaml $crd }}
{{- end }}
{{- end }}
{{- end }}
