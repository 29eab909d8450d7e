# Generated from schemas/iam.policy.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::example/*"}]
      }
