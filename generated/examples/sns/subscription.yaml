# Generated from schemas/sns.subscription.hcl by `cargo xtask codegen`. Do not edit.
# Needs the sns.Topic "example" in the same namespace.
apiVersion: sns.aws.ferrule.dev/v1alpha1
kind: Subscription
metadata:
  name: example
spec:
  forProvider:
    endpoint: arn:aws:sqs:us-east-1:123456789012:example
    protocol: sqs
    topicArnRef:
      name: example
