# For `promtool test rules`. ALERTS is the series that Prometheus keeps of each alert.
rule_files: [../../deploy/ferrule/files/alerts.yaml]
evaluation_interval: 1m
tests:
  - name: a healthy leader beside a standby, with a slow create and a little throttling
    interval: 1m
    input_series:
      - {series: 'up{job="ferrule",pod="a"}', values: 1x180}
      - {series: 'up{job="ferrule",pod="b"}', values: 0x180}
      - {series: 'ferrule_build_info{job="ferrule",pod="a"}', values: 1x180}
      - {series: 'ferrule_leader{job="ferrule",pod="a"}', values: 1x180}
      - {series: 'ferrule_leader{job="ferrule",pod="b"}', values: 0x180}
      - {series: 'ferrule_kind_held{job="ferrule",kind="events.Rule",cause="CrdMismatch"}', values: 0x180}
      - {series: 'ferrule_queue_depth{job="ferrule"}', values: 0x160 40x10 0x10}
      - {series: 'ferrule_provider_configs{job="ferrule",ready="True"}', values: 1x180}
      - {series: 'ferrule_change_feeds{job="ferrule",state="Silent"}', values: 0x60 1x100 0x20}
      - {series: 'ferrule_object_conditions{job="ferrule",condition="Stalled",status="False"}', values: 9x180}
      - {series: 'ferrule_object_conditions{job="ferrule",condition="Reconciling",reason="Creating"}', values: 1x180}
      - {series: 'ferrule_aws_calls_total{job="ferrule",result="success"}', values: 0+100x180}
      - {series: 'ferrule_aws_calls_total{job="ferrule",result="transient"}', values: 0+5x180}
      - {series: 'ferrule_aws_throttled_total{job="ferrule"}', values: 0+1x180}
      - {series: 'ferrule_drift_total{job="ferrule"}', values: 0x150 1x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 3h, exp_samples: []}

  - name: nothing is scraped
    alert_rule_test:
      - alertname: FerruleDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No replica of Ferrule answers, so nothing is reconciled. Look at its pods."}

  - name: everything else is wrong
    interval: 1m
    input_series:
      - {series: 'ferrule_build_info{job="ferrule"}', values: 1x180}
      - {series: 'ferrule_leader{job="ferrule"}', values: 0x180}
      - {series: 'ferrule_kind_held{job="ferrule",kind="events.Rule",cause="CrdMismatch"}', values: 1x180}
      - {series: 'ferrule_watches_failing{job="ferrule"}', values: 2x180}
      - {series: 'ferrule_queue_depth{job="ferrule"}', values: 40x180}
      - {series: 'ferrule_provider_configs{job="ferrule",ready="False"}', values: 1x180}
      - {series: 'ferrule_change_feeds{job="ferrule",state="Failing"}', values: 1x180}
      - {series: 'ferrule_change_feeds{job="ferrule",state="Silent"}', values: 1x1500}
      - {series: 'ferrule_object_conditions{job="ferrule",kind="iam.Role",condition="Stalled",status="True",reason="AwsError"}', values: 2x180}
      - {series: 'ferrule_object_conditions{job="ferrule",condition="Reconciling",reason="WaitingForSecret"}', values: 1x180}
      - {series: 'ferrule_aws_calls_total{job="ferrule",result="success"}', values: 0+10x180}
      - {series: 'ferrule_aws_calls_total{job="ferrule",result="transient"}', values: 0+5x180}
      - {series: 'ferrule_aws_throttled_total{job="ferrule"}', values: 0+30x180}
      - {series: 'ferrule_drift_total{job="ferrule"}', values: 0+1x180}
    alert_rule_test:
      - alertname: FerruleObjectsStalled
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, job: ferrule, kind: iam.Role, reason: AwsError}
            exp_annotations: {summary: "2 of iam.Role need a person: AwsError. Run kubectl get managed -A -o wide."}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 3h
        exp_samples:
          - {labels: '{alertname="FerruleAwsErrors"}', value: 1}
          - {labels: '{alertname="FerruleBacklog"}', value: 1}
          - {labels: '{alertname="FerruleChangeFeedBroken"}', value: 1}
          - {labels: '{alertname="FerruleCredentialsFailing"}', value: 1}
          - {labels: '{alertname="FerruleKindHeld"}', value: 1}
          - {labels: '{alertname="FerruleNoLeader"}', value: 1}
          - {labels: '{alertname="FerruleObjectsStalled"}', value: 1}
          - {labels: '{alertname="FerruleObjectsWaiting"}', value: 1}
          - {labels: '{alertname="FerruleRepeatedDrift"}', value: 1}
          - {labels: '{alertname="FerruleThrottled"}', value: 1}
          - {labels: '{alertname="FerruleWatchFailing"}', value: 1}
      - expr: count by (alertname) (ALERTS{alertstate="firing",alertname="FerruleChangeFeedSilent"})
        eval_time: 25h
        exp_samples:
          - {labels: '{alertname="FerruleChangeFeedSilent"}', value: 1}
