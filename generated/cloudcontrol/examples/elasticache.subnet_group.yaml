# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: elasticache.aws.ferrule.dev/v1alpha1
kind: SubnetGroup
metadata:
  name: example
spec:
  forProvider:
    description: The private subnets
    subnetIds:
    - subnet-0a1b2c3d4e5f60718
    - subnet-1a1b2c3d4e5f60718
