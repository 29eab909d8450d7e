# Adds health.lua to Argo CD's settings. Only this key takes a wildcard.
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-cm
data:
  resource.customizations: |
    "*aws.ferrule.dev/*":
      health.lua: |
        -- Argo CD's health check for Ferrule's kinds and provider configs.
        local status = obj.status or {}
        local conditions = {}
        for _, condition in ipairs(status.conditions or {}) do
          conditions[condition.type] = condition
        end

        local function holds(name)
          return conditions[name] ~= nil and conditions[name].status == "True"
        end

        local function verdict(health, condition)
          local message = condition.reason
          if condition.message ~= nil and condition.message ~= "" then
            message = message .. ": " .. condition.message
          end
          return { status = health, message = message }
        end

        if obj.kind == "ReferenceGrant" then
          return { status = "Healthy", message = "It has no status" }
        end

        local ready = conditions.Ready
        local is_config = obj.kind == "ClusterProviderConfig" or obj.kind == "ProviderConfig"
        if ready == nil and obj.kind == "ClusterProviderConfig" then
          -- An operator that is limited to some namespaces never writes this status.
          return { status = "Healthy", message = "Not checked" }
        end
        if ready == nil or status.observedGeneration ~= obj.metadata.generation then
          return { status = "Progressing", message = "Waiting for Ferrule to see this generation" }
        end
        if is_config then
          local failing = ready.reason == "WaitingForSecret" and "Progressing" or "Degraded"
          return verdict(holds("Ready") and "Healthy" or failing, ready)
        end

        local synced = conditions.Synced or ready
        if holds("Stalled") then
          return verdict("Degraded", conditions.Stalled)
        end
        if synced.reason == "Paused" then
          return verdict("Suspended", synced)
        end
        local is_done = holds("Ready") and ready.observedGeneration == obj.metadata.generation
        if holds("Reconciling") or not is_done or obj.metadata.deletionTimestamp ~= nil then
          return verdict("Progressing", synced)
        end
        return verdict("Healthy", synced)
