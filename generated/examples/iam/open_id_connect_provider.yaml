# Generated from schemas/iam.open_id_connect_provider.hcl by `cargo xtask codegen`. Do not edit.
apiVersion: iam.aws.ferrule.dev/v1alpha1
kind: OpenIdConnectProvider
metadata:
  name: example
spec:
  forProvider:
    clientIdList:
    - sts.amazonaws.com
    url: https://issuer.example.com/id/example
