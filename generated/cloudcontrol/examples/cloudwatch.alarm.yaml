# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: cloudwatch.aws.ferrule.dev/v1alpha1
kind: Alarm
metadata:
  name: example
spec:
  forProvider:
    comparisonOperator: GreaterThanThreshold
    evaluationPeriods: 5
    metricName: ApproximateAgeOfOldestMessage
    namespace: AWS/SQS
    period: 60
    statistic: Maximum
    threshold: 600
