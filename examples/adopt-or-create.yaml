# The same file works on any account: it creates the policy, or takes it over and corrects it.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Policy
metadata:
  name: read-invoices
spec:
  adoption:
    policy: IfExists
  forProvider:
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": {"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "arn:aws:s3:::invoices/*"}
      }
