# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: application-autoscaling.aws.ferrule.dev/v1alpha1
kind: ScalableTarget
metadata:
  name: example
spec:
  forProvider:
    maxCapacity: 4
    minCapacity: 1
    resourceId: service/example/web
    scalableDimension: ecs:service:DesiredCount
    serviceNamespace: ecs
