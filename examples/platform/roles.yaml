apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata: {name: platform-cluster}
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    managedPolicyArns:
      - arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata: {name: platform-nodes}
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
    managedPolicyArns:
      - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
      - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
      - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
---
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: OpenIdConnectProvider
metadata: {name: platform}
spec:
  values:
    issuer: {kind: eks.Cluster, name: platform, path: identity.oidc.issuer}
  forProvider:
    url: $(issuer)
    clientIdList: [sts.amazonaws.com]
---
# For the service account shop/checkout, through IRSA.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata: {name: platform-checkout}
spec:
  values:
    issuer: {kind: eks.Cluster, name: platform, path: identity.oidc.issuer, trimPrefix: "https://"}
    provider: {kind: iam.OpenIdConnectProvider, name: platform, path: arn}
    kafka: {kind: kafka.Cluster, name: events, path: arn}
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Federated": "$(provider)"},
          "Action": "sts:AssumeRoleWithWebIdentity",
          "Condition": {"StringEquals": {
            "$(issuer):aud": "sts.amazonaws.com",
            "$(issuer):sub": "system:serviceaccount:shop:checkout"
          }}
        }]
      }
    inlinePolicies:
      kafka: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "kafka-cluster:Connect", "Resource": "$(kafka)"}]}
