# Generated from schemas/scheduler.schedule.hcl by `cargo xtask codegen`. Do not edit.
# Needs the iam.Role "example" in the same namespace.
apiVersion: scheduler.aws.ferrule.dev/v1alpha1
kind: Schedule
metadata:
  name: example
spec:
  forProvider:
    scheduleExpression: rate(1 day)
    target:
      arn: arn:aws:sqs:us-east-1:123456789012:orders
      roleArnRef:
        name: example
