# Generated from schemas/ec2.launch_template.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: ec2.aws.ferrule.dev/v1alpha1
kind: LaunchTemplate
metadata:
  name: example
spec:
  forProvider:
    metadataOptions:
      httpTokens: required
