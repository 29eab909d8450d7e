{{- /*
The chart is too small to carry the CRDs of Cloud Control, so a hook has the image install them. It has an
account of its own, which lasts only as long as it runs: the operator's cannot write CRDs. Helm does not own
these CRDs, so no upgrade or uninstall removes one.
*/}}
{{- if and .Values.crds.install .Values.kinds }}
{{- $name := printf "%s-crds" (include "ferrule.fullname" .) }}
{{- $role := printf "%s:crds" (include "ferrule.globalName" .) }}
{{- $ids := list }}
{{- $crds := list }}
{{- range $service, $kinds := include "ferrule.kinds" . | fromJson }}
  {{- range $kind, $plural := $kinds }}
    {{- $ids = append $ids (printf "%s.%s" $service $kind) }}
    {{- $crds = append $crds (printf "%s.%s.aws.ferrule.dev" $plural $service) }}
  {{- end }}
{{- end }}
{{- $hook := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $shared := dict "labels" (include "ferrule.labels" . | fromYaml) "annotations" (merge (dict "helm.sh/hook-weight" "-1") $hook) }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- merge (dict "name" $name "namespace" .Release.Namespace) $shared | toYaml | nindent 2 }}
{{- if .Values.rbac.create }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- merge (dict "name" $role) $shared | toYaml | nindent 2 }}
rules:
  # An apply that creates is checked by name too.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: {{ toJson $crds }}
    verbs: [create, patch, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  {{- merge (dict "name" $role) $shared | toYaml | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ quote $role }}}
subjects:
  - {kind: ServiceAccount, name: {{ quote $name }}, namespace: {{ quote .Release.Namespace }}}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- dict "name" $name "namespace" .Release.Namespace "labels" $shared.labels "annotations" $hook | toYaml | nindent 2 }}
spec:
  backoffLimit: 2
  template:
    spec:
      serviceAccountName: {{ quote $name }}
      restartPolicy: Never
      enableServiceLinks: false
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- with pick .Values "imagePullSecrets" "nodeSelector" "tolerations" }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      containers:
        - name: crds
          image: {{ include "ferrule.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: {{ concat (list "crds" "--install" "--no-provider-configs") $ids | toJson }}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
{{- end }}
