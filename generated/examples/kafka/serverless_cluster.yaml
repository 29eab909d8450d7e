# Generated from schemas/kafka.serverless_cluster.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ServerlessCluster
metadata:
  name: example
spec:
  forProvider:
    vpcConfigs:
    - subnetIds:
      - subnet-0123456789abcdef0
      - subnet-0123456789abcdef1
