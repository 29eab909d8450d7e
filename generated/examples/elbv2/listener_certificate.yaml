# Generated from schemas/elbv2.listener_certificate.hcl by `cargo xtask codegen`. Do not edit.
# Needs the elbv2.Listener "example" in the same namespace.
apiVersion: elbv2.aws.ferrule.dev/v1alpha1
kind: ListenerCertificate
metadata:
  name: example
spec:
  forProvider:
    certificates:
    - certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f
    listenerArnRef:
      name: example
