# A Prometheus rule file. The chart narrows the job selector to its own release.
groups:
  - name: ferrule
    rules:
      - alert: FerruleDown
        expr: absent(ferrule_build_info{job=~".*ferrule.*"}) or max by (namespace, job) (up{job=~".*ferrule.*"}) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of Ferrule answers, so nothing is reconciled. Look at its pods.
      - alert: FerruleNoLeader
        expr: max by (namespace, job) (ferrule_leader{job=~".*ferrule.*"}) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.job }} is at work. Read its log, and run ferrule doctor.
      - alert: FerruleKindHeld
        expr: max by (namespace, job, kind, cause) (ferrule_kind_held{job=~".*ferrule.*"}) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.kind }} is not reconciled: {{ $labels.cause }}. Run ferrule doctor."
      - alert: FerruleWatchFailing
        expr: max by (namespace, job) (ferrule_watches_failing{job=~".*ferrule.*"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} cannot list some kinds, and deletes nothing meanwhile. Read its log."
      - alert: FerruleCredentialsFailing
        expr: max by (namespace, job) (ferrule_provider_configs{job=~".*ferrule.*",ready="False"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A provider config cannot sign in. Run ferrule doctor.
      - alert: FerruleChangeFeedBroken
        expr: max by (namespace, job, state) (ferrule_change_feeds{job=~".*ferrule.*",state=~"Failing|MissingEvents|NeedsQueue"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A change feed is in the state {{ $labels.state }}, so only polls find drift. Run ferrule doctor."
      # A quiet account has no events either, so this one waits longer.
      - alert: FerruleChangeFeedSilent
        expr: max by (namespace, job) (ferrule_change_feeds{job=~".*ferrule.*",state="Silent"}) > 0
        for: 1d
        labels: {severity: info}
        annotations:
          summary: A change feed has had no event for a day. Check that its trail is logging, and that its rule may send to the queue.
      - alert: FerruleObjectsStalled
        expr: sum by (namespace, job, kind, reason) (ferrule_object_conditions{job=~".*ferrule.*",condition="Stalled",status="True"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} of {{ $labels.kind }} need a person: {{ $labels.reason }}. Run kubectl get managed -A -o wide."
      # An MSK cluster takes an hour or more to create or update, so those are left out.
      - alert: FerruleObjectsWaiting
        expr: sum by (namespace, job, kind, reason) (ferrule_object_conditions{job=~".*ferrule.*",condition="Reconciling",reason!~"Creating|Updating|Paused"}) > 0
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} of {{ $labels.kind }} keep waiting: {{ $labels.reason }}. Run kubectl get managed -A -o wide."
      - alert: FerruleAwsErrors
        expr: |
          sum by (namespace, job, service) (rate(ferrule_aws_calls_total{job=~".*ferrule.*",result="transient"}[15m]))
            / sum by (namespace, job, service) (rate(ferrule_aws_calls_total{job=~".*ferrule.*"}[15m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over a fifth of the calls to {{ $labels.service }} fail or get no answer.
      - alert: FerruleThrottled
        expr: sum by (namespace, job, service) (rate(ferrule_aws_throttled_total{job=~".*ferrule.*"}[5m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: AWS keeps throttling calls to {{ $labels.service }}. Lower rateLimit, or raise pollInterval.
      - alert: FerruleBacklog
        expr: max by (namespace, job) (ferrule_queue_depth{job=~".*ferrule.*"}) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} is not keeping up. Raise pollInterval or rateLimit, or add shards."
      - alert: FerruleRepeatedDrift
        expr: sum by (namespace, job, kind) (increase(ferrule_drift_total{job=~".*ferrule.*"}[1h])) > 3
        labels: {severity: info}
        annotations:
          summary: Something else keeps changing {{ $labels.kind }} resources. See the Drifted Events.
