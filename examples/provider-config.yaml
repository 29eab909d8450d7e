# Credentials come from the AWS SDK's chain: IRSA, Pod Identity or the operator's environment.
apiVersion: aws.ferrule.dev/v1alpha1
kind: ClusterProviderConfig
metadata:
  name: default
spec:
  region: us-east-1
  credentials:
    source: Default
