# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: application-autoscaling.aws.ferrule.dev/v1alpha1
kind: ScalingPolicy
metadata:
  name: example
spec:
  forProvider:
    policyName: cpu
    policyType: TargetTrackingScaling
    resourceId: service/example/web
    scalableDimension: ecs:service:DesiredCount
    serviceNamespace: ecs
    targetTrackingScalingPolicyConfiguration:
      predefinedMetricSpecification:
        predefinedMetricType: ECSServiceAverageCPUUtilization
      targetValue: 60
