# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: Service
metadata:
  name: example
spec:
  forProvider:
    cluster: example
    desiredCount: 2
    launchType: FARGATE
    networkConfiguration:
      awsvpcConfiguration:
        subnets:
        - subnet-0a1b2c3d4e5f60718
        - subnet-1a1b2c3d4e5f60718
    taskDefinition: arn:aws:ecs:eu-west-1:123456789012:task-definition/example:1
