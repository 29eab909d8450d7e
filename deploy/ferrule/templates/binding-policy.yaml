{{- /*
Kubernetes empties a deleted namespace in rounds, and would take the operator's RoleBinding in the
first, before the operator has finished with the objects. This refuses that until a whole round has
found nothing of Ferrule's left. A finalizer on the binding would instead outlast an uninstall, and
keep the operator's rights in a namespace that was taken out of the values.
*/}}
{{- $bindings := list }}
{{- range include "ferrule.shards" . | fromJsonArray }}
  {{- if .namespaces }}
    {{- $bindings = append $bindings (printf "%s:%s:objects" (include "ferrule.globalName" $) .name) }}
  {{- end }}
  {{- if .readNamespaces }}
    {{- $bindings = append $bindings (printf "%s:%s:read" (include "ferrule.globalName" $) .name) }}
  {{- end }}
{{- end }}
{{- if and .Values.rbac.create $bindings (include "ferrule.hasPolicies" .) }}
{{- /* Releases that share a namespace recognise each other's refusals, so the text must not change. */}}
{{- $refusal := "Ferrule needs this RoleBinding until its objects in the namespace are gone" }}
{{- include "ferrule.boundPolicy" (dict "root" . "name" (printf "%s.role-bindings" (include "ferrule.policyPrefix" .))) }}
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [rbac.authorization.k8s.io]
        apiVersions: ["*"]
        resources: [rolebindings]
        operations: [DELETE]
  matchConditions:
    - name: is-the-operators
      expression: {{ printf "oldObject.metadata.name in %s" (toJson $bindings) | quote }}
    {{- /* Kubernetes deletes the whole collection. Helm and kubectl name a binding, and are never refused. */}}
    - name: is-for-the-collection
      expression: request.?name.orValue('') == ''
  variables:
    {{- /* The namespace's conditions report on the last round. */}}
    - name: findings
      expression: namespaceObject.status.?conditions.orValue([]).filter(c, c.status == 'True')
    {{- /* A round may end early to wait for pods, and does not count the kinds that it failed to delete. */}}
    - name: isRoundComplete
      expression: >-
        variables.findings.exists(c, c.type == 'NamespaceDeletionContentFailure'
        && c.message.contains({{ quote $refusal }})
        && !c.message.matches('resource types, ([2-9]|[0-9]{2,}) remaining'))
    - name: isAnythingLeft
      expression: >-
        variables.findings.exists(c, c.type != 'NamespaceDeletionContentFailure'
        && c.message.contains('ferrule.dev'))
  validations:
    - expression: >-
        namespaceObject.status.phase != 'Terminating'
        || variables.isRoundComplete && !variables.isAnythingLeft
      reason: Forbidden
      message: {{ quote $refusal }}
{{- end }}
