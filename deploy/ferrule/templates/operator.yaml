{{- range $shard := include "ferrule.shards" . | fromJsonArray }}
{{- $values := $.Values }}
{{- $pods := merge (dict "ferrule.dev/shard" $shard.name) (include "ferrule.selectorLabels" $ | fromYaml) }}
{{- $labels := merge (include "ferrule.labels" $ | fromYaml) $pods }}
{{- $metadata := dict "name" $shard.id "namespace" $.Release.Namespace "labels" $labels }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  replicas: {{ $shard.replicas }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- toYaml $pods | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge dict $labels $values.podLabels | toYaml | nindent 8 }}
      {{- with $values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "ferrule.serviceAccount" $ | quote }}
      # Above --drain-timeout, with time to release the Lease.
      terminationGracePeriodSeconds: 30
      enableServiceLinks: false
      securityContext:
        {{- toYaml $values.podSecurityContext | nindent 8 }}
      containers:
        - name: ferrule
          image: {{ include "ferrule.image" $ | quote }}
          imagePullPolicy: {{ $values.image.pullPolicy }}
          args:
            - run
            - --leader-elect
            - --lease={{ $shard.id }}
            - --listen=:{{ $values.metrics.port }}
            - --installation={{ $values.installation }}
            - {{ print "--poll-interval=" $values.pollInterval | quote }}
            - --rate-limit={{ int $values.rateLimit }}
            - --log-level={{ $values.log.level }}
            - --log-format={{ $values.log.format }}
            {{- with $values.clusterId }}
            - --cluster-id={{ . }}
            {{- end }}
            - --services={{ join "," $shard.managed }}
            {{- with $shard.namespaces }}
            - --namespace={{ join "," . }}
            {{- end }}
            {{- with $shard.readNamespaces }}
            - --read-namespaces={{ join "," . }}
            {{- end }}
            {{- with $shard.selector }}
            - {{ print "--selector=" . | quote }}
            {{- end }}
            {{- range $values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: AWS_EC2_METADATA_DISABLED
              value: {{ not $values.instanceMetadata | quote }}
            {{- /* The same as the flags, for `kubectl exec ... ferrule doctor`. */}}
            - {name: FERRULE_LEADER_ELECT, value: "true"}
            - {name: FERRULE_LEASE, value: {{ quote $shard.id }}}
            - {name: FERRULE_SERVICES, value: {{ join "," $shard.managed | quote }}}
            {{- if $values.shards }}
            - {name: FERRULE_SHARD, value: {{ quote $shard.name }}}
            {{- end }}
            {{- with $shard.namespaces }}
            - {name: FERRULE_NAMESPACES, value: {{ join "," . | quote }}}
            {{- end }}
            {{- with $shard.readNamespaces }}
            - {name: FERRULE_READ_NAMESPACES, value: {{ join "," . | quote }}}
            {{- end }}
            {{- with $values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: http, containerPort: {{ $values.metrics.port }}}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            {{- toYaml $shard.resources | nindent 12 }}
          securityContext:
            {{- toYaml $values.securityContext | nindent 12 }}
          {{- with $values.volumeMounts }}
          volumeMounts:
            {{- toYaml . | nindent 12 }}
          {{- end }}
      affinity:
        {{- if $values.affinity }}
        {{- toYaml $values.affinity | nindent 8 }}
        {{- else }}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {{ toJson $pods }}
        {{- end }}
      {{- $nodes := deepCopy ($values.nodeSelector | default dict) }}
      {{- with $.Files.Get "files/architecture" }}
      {{- $nodes = merge $nodes (dict "kubernetes.io/arch" .) }}
      {{- end }}
      {{- with $nodes }}
      nodeSelector: {{ toJson . }}
      {{- end }}
      {{- range $key := list "imagePullSecrets" "priorityClassName" "tolerations" "volumes" }}
      {{- with index $values $key }}
      {{ $key }}: {{ toJson . }}
      {{- end }}
      {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  clusterIP: None
  # A replica that is not ready has the most to say.
  publishNotReadyAddresses: true
  selector:
    {{- toYaml $pods | nindent 4 }}
  ports:
    - {name: http, port: {{ $values.metrics.port }}, targetPort: http}
{{- if gt (int $shard.replicas) 1 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- toYaml $metadata | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- toYaml $pods | nindent 6 }}
{{- end }}
{{- end }}
