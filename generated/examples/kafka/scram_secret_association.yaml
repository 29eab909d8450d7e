# Generated from schemas/kafka.scram_secret_association.hcl by `cargo xtask codegen`. Do not edit.
# Needs the kafka.Cluster "example" in the same namespace.
apiVersion: kafka.aws.ferrule.dev/v1alpha1
kind: ScramSecretAssociation
metadata:
  name: example
spec:
  forProvider:
    clusterArnRef:
      name: example
    secretArnList:
    - arn:aws:secretsmanager:us-east-1:123456789012:secret:AmazonMSK_example-a1b2c3
