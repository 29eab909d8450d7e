# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: ListenerRule
metadata:
  name: example
spec:
  forProvider:
    actions:
    - fixedResponseConfig:
        statusCode: "404"
      type: fixed-response
    conditions:
    - field: path-pattern
      values:
      - /old/*
    listenerArn: arn:aws:elasticloadbalancing:eu-west-1:123456789012:listener/app/example/0a1b2c3d4e5f6071/1a1b2c3d4e5f6071
    priority: 10
