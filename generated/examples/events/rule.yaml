# Generated from schemas/events.rule.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: events.aws.ferrule.dev/v1alpha1
kind: Rule
metadata:
  name: example
spec:
  forProvider:
    eventPattern: "{\"source\": [\"com.example.shop\"]}"
