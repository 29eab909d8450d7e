# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: Listener
metadata:
  name: example
spec:
  forProvider:
    defaultActions:
    - fixedResponseConfig:
        statusCode: "404"
      type: fixed-response
    loadBalancerArn: arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/example/0a1b2c3d4e5f6071
    port: 80
    protocol: HTTP
