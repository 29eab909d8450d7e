# Generated from schemas/kafka.vpc_connection.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kafka.Cluster "example" in the same namespace.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: VpcConnection
metadata:
  name: example
spec:
  forProvider:
    authentication: SASL_IAM
    clientSubnets:
    - subnet-0123456789abcdef4
    - subnet-0123456789abcdef5
    securityGroups:
    - sg-0123456789abcdef6
    targetClusterArnRef:
      name: example
    vpcId: vpc-0123456789abcdef0
