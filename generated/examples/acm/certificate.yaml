# Generated from schemas/acm.certificate.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: acm.aws.ferrule.dev/v1alpha1
kind: Certificate
metadata:
  name: example
spec:
  forProvider:
    domainName: www.example.com
