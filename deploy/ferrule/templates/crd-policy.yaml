{{- /*
A rollback runs nothing of the chart that it leaves, so only the API server can refuse it. Helm
removes this policy only after every update has succeeded, so a refusal leaves it in place.
*/}}
{{- if and .Values.crds.install (include "ferrule.hasPolicies" .) }}
{{- $name := printf "%s.crd-fields" (include "ferrule.policyPrefix" .) }}
{{- include "ferrule.boundPolicy" (dict "root" . "name" $name) }}
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: [apiextensions.k8s.io]
        apiVersions: ["*"]
        resources: [customresourcedefinitions]
        operations: [UPDATE]
  matchConditions:
    - name: is-ferrules
      expression: oldObject.metadata.name.endsWith('.aws.ferrule.dev')
  variables:
    - name: counts
      expression: >-
        [oldObject, object]
        .map(crd, crd.metadata.?annotations[?'ferrule.dev/field-count'].orValue(''))
        .map(count, count.matches('^[0-9]{1,18}$') ? int(count) : 0)
  validations:
    - expression: variables.counts[1] >= variables.counts[0]
      reason: Forbidden
      message: >-
        this CRD is older than the installed one (its ferrule.dev/field-count is lower or missing).
        Kubernetes would drop the newer fields from every object and apply the older defaults, which can delete data in AWS.
        After a refused `helm rollback`, roll back to the revision that you came from.
        To go ahead on purpose, follow "Rolling back" in docs/install.md, which ends with
        `kubectl delete validatingadmissionpolicybinding {{ $name }}`
{{- end }}
