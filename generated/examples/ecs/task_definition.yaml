# Generated from schemas/ecs.task_definition.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ecs.aws.ferrule.dev/v1alpha1
kind: TaskDefinition
metadata:
  name: example
spec:
  forProvider:
    containerDefinitions:
    - image: registry.example.com/web:1
      memory: 512
      name: web
