# Generated from schemas/iam.role.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: Role
metadata:
  name: example
spec:
  forProvider:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sts:AssumeRole"}]
      }
